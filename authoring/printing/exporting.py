"""Checks a project, builds its files in memory, and writes them only if all is well."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.authoring.checking import Project, is_readable
from playproof.authoring.printing import packs, sharing
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.output import write_files
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import typesetting
from playproof.validators.diagnostics import Finding, MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import printing, verdicts

_COVER_PPI = 150
_ALLOWED_IN_A_DRAFT = (verdicts.UNSOLVABLE, printing.OVERFLOW)


@dataclass(frozen=True)
class Exported:
    documents: list[Document[Any]]
    findings: list[Finding]
    # Empty if the export failed.
    files: list[Path] = field(default_factory=list)


def export_project(path: Path, folder: Path, root: Path | None, strict: bool, options: PrintOptions) -> Exported:
    project = Project.open([path], root)
    project.review()
    contents: dict[str, bytes] = {}
    try:
        if project.documents and all(map(is_readable, project.everything)):
            press = Press(options, packs.language_of(project.outermost, options))
            contents = _pack(project, path.resolve().stem, press)
        findings = project.findings()
        faults = [found for found in findings if not (options.draft and found.rule in _ALLOWED_IN_A_DRAFT)]
        if any(strict or found.is_error for found in faults):
            return Exported(project.everything, findings)
        return Exported(project.everything, findings, write_files(folder, contents, _sources(project)))
    except MistakeError as mistake:
        return Exported(project.everything, [*project.findings(), mistake.finding])


def _sources(project: Project) -> list[Path]:
    """Without the stock files that they refer to, which come with playproof."""
    own = [document for document in project.everything if not document.stock or document in project.outermost]
    return [path for document in own for path in (document.path, *document.assets.values())]


def _pack(project: Project, name: str, press: Press) -> dict[str, bytes]:
    pack = packs.assemble(project.outermost, name, press)
    title = pack.printout.title
    with typesetting(press) as typesetter:
        contents = {
            "pack.pdf": typesetter.pdf(pack.sections(), title),
            "cover.png": typesetter.pngs([pack.cover], _COVER_PPI)[0],
            "bgg.txt": sharing.bgg_post(pack, press),
            "source.zip": sharing.source_archive(_sources(project)),
        }
        if press.options.notes and pack.printout.notes:
            contents["notes.pdf"] = typesetter.pdf(pack.printout.notes, title)
    return contents
