"""The Python API. Faults in the content come back as diagnostics; only a wrong argument raises."""

from os import PathLike
from pathlib import Path
from typing import Any

from playproof.authoring import jobs, results
from playproof.authoring.checking import Project
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.results import Loaded, Report, Solution
from playproof.schemas.language import Language
from playproof.validators.solution import SolveOptions

AnyPath = str | PathLike[str]


def _folder(root: AnyPath | None) -> Path | None:
    return None if root is None else Path(root)


def _file(path: AnyPath) -> Path:
    if Path(path).is_dir():
        raise IsADirectoryError(path)
    return Path(path)


def load(path: AnyPath, *, root: AnyPath | None = None, lang: Language = "en") -> Loaded:
    """Reads one document, with the checks that need no search and no typesetting."""
    project = Project.open([_file(path)], _folder(root))
    project.read()
    found = results.diagnostics(project.findings(), lang)
    if not project.documents:
        return Loaded(None, None, found)
    return Loaded(project.documents[0].model.kind, project.documents[0].tree.plain(), found)


def check(*paths: AnyPath, root: AnyPath | None = None, strict: bool = False, lang: Language = "en") -> Report:
    """Runs every check on files or folders."""
    findings = jobs.check([Path(path) for path in paths], _folder(root), lang).findings()
    return Report(results.passes(findings, strict), results.diagnostics(findings, lang))


def solve(
    path: AnyPath,
    *,
    root: AnyPath | None = None,
    players: int | None = None,
    seconds: float | None = None,
    explain: bool = False,
    lang: Language = "en",
) -> Solution:
    """Decides whether one scenario can be won."""
    (solved,) = jobs.solve(_file(path), _folder(root), SolveOptions(seconds, players, explain))
    return results.solution(solved, lang)


def export(
    path: AnyPath,
    out: AnyPath,
    *,
    root: AnyPath | None = None,
    strict: bool = False,
    lang: Language = "en",
    **options: Any,
) -> Report:
    """Checks a file or a folder, then writes it to the folder `out`. `options` are the command's, by name."""
    from playproof.authoring.printing.exporting import export_project

    exported = export_project(
        Path(path), Path(out), _folder(root), strict, PrintOptions(fallback_language=lang, **options)
    )
    return Report(bool(exported.files), results.diagnostics(exported.findings, lang), exported.files)
