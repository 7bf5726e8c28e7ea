"""The two passes over a project after a save: a sketch with no search in it, then the whole of `check`."""

import json
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playproof.authoring.checking import Project, is_readable
from playproof.authoring.kinds import Kinds, kind_of
from playproof.authoring.memory import forget_games
from playproof.authoring.playing.played import fingerprint
from playproof.authoring.preview.boards import Board, Opening
from playproof.authoring.preview.problems import Problem, problems
from playproof.authoring.printing import packs
from playproof.authoring.printing.cards.home import pdf_with_cards
from playproof.authoring.printing.fitting import check_project
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import typesetting
from playproof.schemas.language import Language, Phrase, listed, quoted, say
from playproof.validators import house_rules
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import files, printing

_BEST_SEEN_ON_THE_PAGE = (printing.OVERFLOW, printing.MISSING_GLYPH)

_WINNING_GAME = Phrase("The winning game", "La partie gagnante")


@dataclass(frozen=True)
class Job:
    """What the page is to show."""

    kinds: Kinds
    path: Path
    root: Path | None
    options: PrintOptions
    # Whether it is the studio, which may change the folder.
    is_editable: bool = False

    @property
    def language(self) -> Language:
        return self.options.fallback_language


@dataclass(frozen=True)
class Sketch:
    """The result of the quick pass: the pictures, and the mistakes that need no search."""

    problems: list[Problem]
    # The files that were read, or that were looked for.
    sources: set[Path]
    # Both are None while a file is broken. The PDF is empty if nothing here prints by itself.
    pdf: bytes | None = None
    boards: bytes | None = None
    # The system refused to open a file, as Windows does while another program holds it.
    is_locked_out: bool = False
    # Names the documents that would print, but that the folder's pack leaves out.
    left_out: str = ""


@dataclass(frozen=True)
class Review:
    """The result of the whole of `check`, with the boards that show its winning games."""

    problems: list[Problem]
    verdicts: list[dict[str, str]]
    boards: bytes | None


def sketch(job: Job) -> Sketch:
    project = Project.open(job.kinds, [job.path], job.root)
    project.read()
    pdf = boards = None
    if not _is_broken(project):
        try:
            pdf, boards = _pack(project, job), _boards(project, job.language)
        except MistakeError as mistake:
            project.failures.append(mistake.finding)
    # Some mistakes, such as a missing picture, show only once the pages are made.
    if _is_broken(project):
        pdf = boards = None
    findings = project.findings()
    is_locked_out = any(found.rule is files.UNREADABLE for found in findings)
    return Sketch(
        problems(findings, job.language, job.is_editable),
        set(_sources(project)),
        pdf,
        boards,
        is_locked_out,
        _left_out(project, job),
    )


def review_apart(job: Job, scratch: str) -> Review:
    """For the process that searches. It may be killed at any time, so its temporary files go in the caller's folder."""
    tempfile.tempdir = scratch
    result = review(job)
    free_memory()
    return result


def review(job: Job) -> Review:
    project = check_project(Project.open(job.kinds, [job.path], job.root), job.language)
    verdicts = [
        {
            "file": _name(document, job.language),
            "verdict": proof.verdict,
            "reason": say(proof.reason, job.language),
            "assumed": say(proof.assumed, job.language),
            "caveat": say(house_rules.caveat_sentence(document), job.language),
        }
        for document in project.everything
        if (proof := document.proof)
    ]
    is_whole = not project.failures and all(map(is_readable, project.everything))
    return Review(
        problems(project.findings(), job.language, job.is_editable),
        verdicts,
        _boards(project, job.language) if is_whole else None,
    )


def _is_broken(project: Project) -> bool:
    faults = [found for found in project.findings() if found.is_error and found.rule not in _BEST_SEEN_ON_THE_PAGE]
    return bool(faults) or not all(map(is_readable, project.everything))


def _printed(project: Project) -> list[Document[Any]]:
    own_packs = [document for document in project.documents if document.model.kind == "pack"]
    return [document for document in own_packs or project.outermost if kind_of(document).printer]


def _left_out(project: Project, job: Job) -> str:
    printed = _printed(project)
    names = [quoted(one.path.name) for one in project.outermost if kind_of(one).printer and one not in printed]
    hint = Phrase(
        "No pages for {names}: add that to the `contents` of {pack}.",
        "Aucune page pour {names} : ajoutez cela aux `contents` de {pack}.",
    )
    return say(hint(names=listed(names, most=5), pack=quoted(printed[0].path.name)), job.language) if names else ""


def _pack(project: Project, job: Job) -> bytes:
    if not (printable := _printed(project)):
        return b""
    press = Press(job.options, packs.language_of(printable, job.options))
    pack = packs.assemble(printable, job.path, press)
    with typesetting(press) as typesetter:
        return pdf_with_cards(pack.sections(press), pack.printout.title, typesetter).read_bytes()


def _name(document: Document[Any], language: Language) -> str:
    """A title with a mistake in it was replaced when it was read."""
    titles = (getattr(document.model, key, None) for key in ("title", "name") if document.is_whole(key))
    return next((say(title.phrase, language) for title in titles if title), document.path.stem)


def _boards(project: Project, language: Language) -> bytes:
    """A map or a floor that a scenario uses is shown in that scenario."""
    drawn = [document for document in project.everything if kind_of(document).board]
    inner = {linked for document in drawn for linked in document.linked.values()}
    boards = [
        _board(document, draw(document, language), language)
        for document in drawn
        if document not in inner and (draw := kind_of(document).board)
    ]
    return json.dumps(
        boards, default=lambda value: say(value, language) if isinstance(value, Phrase) else vars(value)
    ).encode()


def _board(document: Document[Any], board: Board, language: Language) -> dict[str, object]:
    """Only a scenario, which can be played, has a fingerprint."""
    won = document.proof and document.proof.record
    return vars(board) | {
        "name": _name(document, language),
        "file": str(document.path),
        "fingerprint": fingerprint(document) if kind_of(document).tabletop else "",
        "openings": [*([Opening(_WINNING_GAME, won)] if won else []), *board.openings],
    }


def _sources(project: Project) -> Iterator[Path]:
    for document in project.everything:
        if not document.stock or document in project.documents:
            yield from (document.path, *document.assets.values())
    for found in project.findings():
        if found.is_error:
            yield (holder := Path(found.span.source.name))
            if found.rule is files.NOT_FOUND:
                yield Path(os.path.normpath(holder.parent / found.span.text.strip("\"' ").replace("\\", "/")))


def free_memory(keep_last_pages: bool = False) -> None:
    """Frees what a pass leaves behind. Keeping Typst's work on the last pages makes the next ones quicker."""
    with typesetting(Press(PrintOptions(), "en")) as typesetter:
        typesetter.forget(keep_last_pages)
    forget_games()
