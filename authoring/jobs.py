"""The work behind each command, with its messages still in both languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.workspace import unsuited
from playproof.authoring.results import Solved
from playproof.engine.core import records
from playproof.engine.core.flow import Table
from playproof.schemas.language import Language
from playproof.validators import house_rules
from playproof.validators.diagnostics import Finding, MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import files, syntax
from playproof.validators.solution import SolveOptions
from playproof.validators.source import Span


def check(paths: Sequence[Path], root: Path | None, language: Language) -> Project:
    from playproof.authoring.printing.fitting import check_project

    return check_project(Project.open(KINDS, paths, root), language)


def solve(path: Path, root: Path | None, options: SolveOptions) -> list[Solved]:
    """One result for a file; for a folder, one for each scenario in it."""
    project = Project.open(KINDS, [path], root)
    scenarios = [document for document in project.documents if reader_of(document).solver]
    results = [Solved(str(path), None, project.failures)] if project.failures else []
    return [*results, *(_solved(document, options) for document in scenarios or project.documents[:1])]


def _solved(document: Document[Any], options: SolveOptions) -> Solved:
    findings = _read_scenario(document)
    if errors := _errors(findings):
        return Solved(str(document.path), None, errors)
    solver = reader_of(document).solver
    assert solver
    proof = solver(document, options)
    # With a key lost in a text, the verdict is on another scenario than the designer meant.
    lost_keys = [found for found in findings if found.rule is syntax.KEY_IN_TEXT]
    verdict = [house_rules.with_caveat(document, proof.finding)] if proof.finding else []
    return Solved(str(document.path), proof, [*verdict, *lost_keys], house_rules.not_played(document))


def _read_scenario(document: Document[Any]) -> list[Finding]:
    if not reader_of(document).solver:
        return [unsuited(document, lambda kind: kind.reader().solver)]
    project = Project([document])
    project.read()
    return project.findings()


def _errors(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.is_error]


def open_scenario(path: Path, root: Path | None) -> tuple[Project, list[Finding]]:
    """With the errors that keep it from being played."""
    project = Project.open(KINDS, [path], root)
    return project, project.failures or errors_in(project.documents[0])


def errors_in(document: Document[Any]) -> list[Finding]:
    return _errors(_read_scenario(document))


def begin(document: Document[Any], record: records.Record) -> Table:
    """The table before the first line of `record`."""
    set_up = reader_of(document).game
    assert set_up
    return set_up(document, record)


@dataclass(frozen=True)
class Replayed:
    # None if the scenario or the record is at fault.
    table: Table | None
    findings: list[Finding]


def replay(path: Path, record_path: Path, root: Path | None, pdf: Path | None, language: Language) -> Replayed:
    """With `pdf`, a legal record is also drawn in that file."""
    project, findings = open_scenario(path, root)
    if findings:
        return Replayed(None, findings)
    document = project.documents[0]
    try:
        source = read_source(record_path, str(record_path))
        record = records.Record.parse(source.text)
        table = records.replay(start := begin(document, record), record)
        if pdf:
            from playproof.authoring.printing.exporting import draw_record

            draw_record(
                document, start, record, pdf, [record_path, *(used.path for used in project.everything)], language
            )
        return Replayed(table, [])
    except MistakeError as mistake:
        return Replayed(None, [mistake.finding])
    except records.RefusedLineError as refusal:
        line = source.line(refusal.line.number)
        typed = line.text.partition("#")[0].rstrip()
        span = Span(source, line.start + len(typed) - len(typed.lstrip()), line.start + len(typed))
        return Replayed(None, [files.ILLEGAL_RECORD.at(span, problem=refusal.cause.problem, fix=refusal.cause.fix)])
