"""What `playproof new` writes: starters, copies of stock documents with all that they refer to, and fresh boards."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from playproof.authoring import completions
from playproof.authoring.checking import Project
from playproof.authoring.editing import Editor
from playproof.authoring.kinds import Draw, Kinds, Size, kind_of
from playproof.authoring.loading.stock import CONTENT, called, stock_files
from playproof.authoring.loading.workspace import unsuited
from playproof.authoring.printing.output import EXISTS, not_written, write_files
from playproof.authoring.usage import OptionError
from playproof.schemas.language import Language, Phrase, quoted, say
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document

_ATTEMPTS = 20


@dataclass(frozen=True)
class Draft:
    name: str
    kind: str
    text: str
    # If not, a file of this name that is in the folder already serves in its place.
    is_essential: bool

    def with_entries(self, entries: Mapping[str, object]) -> "Draft":
        """With other values for some top-level keys."""
        edited = Editor(self.text).updated({(key,): value for key, value in entries.items()})
        return replace(self, text=edited.text, is_essential=True)


def starter_path(kind: str, language: Language) -> Path | None:
    return stock_files(f"**/starters/{language}").get(kind)


def copies_of(kinds: Kinds, path: Path) -> list[Draft]:
    """The document comes first. Its references lead to the other copies, but a starter leaves stock in its place."""
    (top,) = Project.open(kinds, [path], CONTENT).documents
    copied = [found for found in top.family() if _is_starter(found) == _is_starter(top)]
    return [Draft(found.path.name, found.model.kind, _relinked(found, copied), found is top) for found in copied]


def _is_starter(document: Document[Any]) -> bool:
    return document.path.parent.parent.name == "starters"


def _relinked(document: Document[Any], copied: Sequence[Document[Any]]) -> str:
    names = {at: linked.path.name for at, linked in document.linked.items() if linked in copied}
    return Editor(document.source.text).updated(names).text


def gathering(kinds: Kinds, drafts: list[Draft], folder: Path) -> list[Draft]:
    """A new pack in a folder that has something to print lists that, in place of its own samples."""
    if drafts[0].kind != "pack" or not folder.is_dir():
        return drafts
    parts = [
        found
        for found in Project.open(kinds, [folder]).outermost
        if kind_of(found).printer and found.model.kind != "pack"
    ]
    names = [part.path.relative_to(folder).as_posix() for part in parts]
    return [drafts[0].with_entries({"contents": names})] if names else drafts


def with_fresh_board(
    kinds: Kinds, drafts: list[Draft], board: Draft, size: Size, seed: int, language: Language
) -> list[Draft] | None:
    """Draws `board` again until the checks find nothing in any of the drafts. None if that never happens."""
    generator = kinds[board.kind].generator
    assert generator
    origin = Phrase("# Drawn with --seed {seed} --size {size}\n", "# Dessiné avec --seed {seed} --size {size}\n")
    named = board.with_entries({"name": say(generator.name(seed=seed), language)})
    for drawn in _attempts(named, generator.draw, size, seed, origin(seed=seed, size=size), language):
        attempt = [drawn if draft is board else draft for draft in drafts]
        if _is_flawless(kinds, attempt):
            return attempt
    return None


def floor_above(kinds: Kinds, below: Path, seed: int, language: Language) -> Draft:
    """A fresh floor that lines up with the one in the file `below`.

    Raises MistakeError with the first error of that file, and OptionError if no floor can be drawn over it.
    """
    project = Project.open(kinds, [below])
    project.read()
    if errors := [finding for finding in project.findings() if finding.is_error]:
        raise MistakeError(errors[0])
    plan, file = project.documents[0], called(below)
    generator = kind_of(plan).generator
    if not generator or not generator.upstairs:
        raise MistakeError(unsuited(plan, lambda kind: kind.generator and kind.generator.upstairs))
    number, size, draw = generator.upstairs(plan)
    least, most = generator.shortest_side, generator.longest_side
    if min(size) < least or max(size) > most:
        problem = Phrase(
            "{file} is {size}, and each side of a fresh floor is from {least} to {most}",
            "{file} mesure {size}, et chaque côté d’un nouvel étage va de {least} à {most}",
        )
        raise OptionError(problem(file=quoted(file), size=size, least=least, most=most))
    starter = starter_path(plan.model.kind, language)
    assert starter
    blank = replace(copies_of(kinds, starter)[0], name=f"{starter.stem}-{number}.yaml")
    origin = Phrase("# Drawn with --seed {seed} --above {file}\n", "# Dessiné avec --seed {seed} --above {file}\n")
    # A line break in the name would end the comment.
    origin = origin(seed=seed, file=" ".join(Path(file).name.split()))
    for drawn in _attempts(blank, draw, size, seed, origin, language):
        if _is_flawless(kinds, [drawn]):
            return drawn
    problem = Phrase(
        "nothing drawn from seed {seed} fits above {file}: try another seed, or leave more room indoors",
        "rien de ce que donne la graine {seed} ne tient sur {file} : changez-en, ou agrandissez le bâtiment",
    )
    raise OptionError(problem(seed=seed, file=quoted(file)))


def _attempts(board: Draft, draw: Draw, size: Size, seed: int, origin: Phrase, language: Language) -> Iterator[Draft]:
    random = Random(seed)
    for _ in range(_ATTEMPTS):
        drawn = board.with_entries(draw(size, random, language))
        yield replace(drawn, text=say(origin, language) + drawn.text)


def _is_flawless(kinds: Kinds, drafts: list[Draft]) -> bool:
    texts = {Path(".unwritten", draft.name): draft.text for draft in drafts}
    project = Project.open(kinds, list(texts), unsaved=texts)
    project.review()
    return not project.findings()


def write_drafts(kinds: Kinds, drafts: Sequence[Draft], folder: Path, language: Language) -> list[Draft]:
    """Writes new files, each linked to a local copy of its schema. Gives those that were not there already."""
    new = [draft for draft in drafts if not os.path.lexists(folder / draft.name)]
    if taken := next((draft for draft in drafts if draft.is_essential and draft not in new), None):
        fix = Phrase(
            "choose another folder, or rename that file; nothing was changed",
            "choisissez un autre dossier, ou renommez ce fichier ; rien n’a été modifié",
        )
        raise not_written(folder / taken.name, EXISTS, fix)
    contents = {draft.name: f"{completions.schema_comment(draft.kind)}\n{draft.text}".encode() for draft in new}
    for kind in dict.fromkeys(draft.kind for draft in new):
        if not os.path.lexists(folder / completions.schema_file(kind)):
            contents[completions.schema_file(kind)] = completions.json_schema(kinds, kind, language).encode()
    write_files(folder, contents, ())
    return new
