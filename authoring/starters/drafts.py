"""The text of a new project's files, made from a starter or from a stock document and all that it refers to."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from playproof.authoring.catalogue import GENERATORS
from playproof.authoring.checking import Project
from playproof.authoring.editing import Editor
from playproof.authoring.kinds import kind_of
from playproof.authoring.loading.stock import CONTENT
from playproof.authoring.starters.boards import Size
from playproof.schemas.language import Language, Phrase, say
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


def starter_path(kind: str, language: Language) -> Path:
    return CONTENT / "starters" / language / f"{kind}.yaml"


def copies_of(path: Path) -> list[Draft]:
    """The document comes first. Its references lead to the other copies."""
    (top,) = Project.open([path]).documents
    return [Draft(found.path.name, found.model.kind, _relinked(found), found is top) for found in top.family()]


def _relinked(document: Document[Any]) -> str:
    names = {at: linked.path.name for at, linked in document.linked.items()}
    return Editor(document.span().source.text).updated(names).text


def gathering(drafts: list[Draft], folder: Path) -> list[Draft]:
    """A new pack in a folder that has something to print lists that, in place of its own samples."""
    if drafts[0].kind != "pack" or not folder.is_dir():
        return drafts
    parts = [
        found for found in Project.open([folder]).outermost if kind_of(found).printer and found.model.kind != "pack"
    ]
    names = [part.path.relative_to(folder).as_posix() for part in parts]
    return [drafts[0].with_entries({"contents": names})] if names else drafts


def with_fresh_board(
    drafts: list[Draft], board: Draft, size: Size, seed: int, language: Language
) -> list[Draft] | None:
    """Draws `board` again until the checks find nothing in any of the drafts. None if that never happens."""
    generator, random = GENERATORS[board.kind], Random(seed)
    origin = Phrase("# Drawn with --seed {seed} --size {size}\n", "# Dessiné avec --seed {seed} --size {size}\n")
    for _ in range(_ATTEMPTS):
        entries = {"name": say(generator.name(seed=seed), language), **generator.draw(size, random, language)}
        drawn = board.with_entries(entries)
        drawn = replace(drawn, text=say(origin(seed=seed, size=size), language) + drawn.text)
        attempt = [drawn if draft is board else draft for draft in drafts]
        if _is_flawless(attempt):
            return attempt
    return None


def _is_flawless(drafts: list[Draft]) -> bool:
    texts = {Path(".unwritten", draft.name): draft.text for draft in drafts}
    project = Project.open(list(texts), unsaved=texts)
    project.review()
    return not project.findings()
