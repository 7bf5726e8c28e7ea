"""The Python API. Faults in the content come back as diagnostics; a wrong argument or a full disk raises."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from playproof.authoring import jobs, results
from playproof.authoring.balancing.options import DEFAULT_STRENGTH, BalanceOptions
from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.checking import Project
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.results import Balance, Loaded, Report, Solution
from playproof.engine.core.match import Match
from playproof.engine.core.records import Line, Record, RefusedLineError
from playproof.schemas.language import SEMICOLON, Language, say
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
    project = Project.open(KINDS, [_file(path)], _folder(root))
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


def play(
    path: AnyPath,
    players: int | None = None,
    settings: Mapping[str, object] | None = None,
    *,
    root: AnyPath | None = None,
    lang: Language = "en",
) -> Match:
    """Begins a game of a scenario, given by its file or its stock name. `settings` are as at the top of a record."""
    stock = None if Path(path).is_file() else stock_documents(*KINDS).get(str(path).lower())
    asked = {**(settings or {}), **({} if players is None else {"players": players})}
    record = Record({key.lower(): Line(0, str(value).lower()) for key, value in asked.items()}, [])
    project, findings = jobs.open_scenario(stock or _file(path), _folder(root))
    if findings:
        first = results.diagnostics(findings, lang)[0]
        raise ValueError(f"{first.file}:{first.line}: {first.message}")
    try:
        return Match(jobs.begin(project.documents[0], record), lang)
    except RefusedLineError as refused:
        raise ValueError(say(refused.cause.problem + SEMICOLON + refused.cause.fix, lang)) from None


def balance(
    path: AnyPath,
    *,
    root: AnyPath | None = None,
    games: int | None = None,
    seed: int = 1,
    jobs: int = 1,
    bots: str = DEFAULT_STRENGTH,
    players: int | None = None,
    within: float | None = None,
    lang: Language = "en",
) -> Balance:
    """Lets bots play one scenario. `jobs` is the number of processes to play in."""
    from playproof.authoring.balancing.figures import balance_of
    from playproof.authoring.balancing.studies import survey
    from playproof.authoring.balancing.subjects import Subject, UnplayableError

    options = BalanceOptions(games=games, seed=seed, jobs=jobs, bots=bots, within=within)
    try:
        subject = Subject.open(KINDS, _file(path), _folder(root), players)
    except UnplayableError as error:
        return Balance(str(path), 0, seed, diagnostics=results.diagnostics(error.findings, lang))
    return balance_of(survey([subject], options), 0, lang)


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
        KINDS, Path(path), Path(out), _folder(root), strict, PrintOptions(fallback_language=lang, **options)
    )
    return Report(bool(exported.files), results.diagnostics(exported.findings, lang), exported.files)
