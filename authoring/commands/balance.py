"""`playproof balance`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playproof.authoring import results
from playproof.authoring.balancing.options import BalanceOptions
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import bot_options, options, terminal
from playproof.authoring.commands.bot_options import said
from playproof.authoring.commands.entry import INTERRUPTED
from playproof.authoring.loading.file_names import identity
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.printing.output import write_files
from playproof.schemas.language import COLON, Phrase, counted
from playproof.validators.diagnostics import Finding, MistakeError

if TYPE_CHECKING:
    from playproof.authoring.balancing.studies import Survey
    from playproof.authoring.balancing.summary import Table

_BAR = 20
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=options.ScenarioPath())
@click.argument("other", required=False, type=options.ScenarioPath())
@click.option("--games", type=int, help="How many games to play. The default depends on the game.")
@bot_options.playing
@click.option("--csv", type=_OUTPUT, help="Write every figure in this file, for a spreadsheet.")
@click.option("--pdf", type=_OUTPUT, help="Write charts and heat maps in this file.")
@options.paper
@options.strict
@options.as_json
@options.root
@options.lang
def balance(
    file: Path,
    other: Path | None,
    csv: Path | None,
    pdf: Path | None,
    paper: str,
    players: int | None,
    strict: bool,
    as_json: bool,
    root: Path | None,
    **choices: Any,
) -> None:
    """Let bots play a scenario, and say who wins. Given two, compare them on the same seeds."""
    from playproof.authoring.balancing import figures, studies
    from playproof.authoring.balancing.subjects import Subject

    if any(path and path.suffix.lower() in SUFFIXES for path in (csv, pdf)) or (
        csv and pdf and identity(csv) == identity(pdf)
    ):
        raise options.refuse(
            Phrase(
                "--csv and --pdf each take a file of their own, and not a YAML one",
                "--csv et --pdf attendent chacun leur propre fichier, qui ne soit pas un YAML",
            )
        )
    language = options.language()
    with bot_options.refusing(as_json):
        chosen = BalanceOptions(**choices)
        survey = studies.survey([Subject.open(KINDS, path, root, players) for path in (file, other) if path], chosen)
    written, failures = _write(survey, csv, pdf, paper)
    findings = survey.findings() + failures
    if as_json:
        diagnostics = results.diagnostics_json(findings, language)
        terminal.print_json({**figures.survey_json(survey, language), "diagnostics": diagnostics})
    else:
        _print_survey(survey)
        terminal.print_findings(findings, language)
        for path in written:
            options.tell(terminal.WROTE(file=path))
    sys.exit(INTERRUPTED if survey.studies[0].interrupted else int(not results.passes(findings, strict)))


def _write(survey: "Survey", csv: Path | None, pdf: Path | None, paper: str) -> tuple[list[Path], list[Finding]]:
    from playproof.authoring.balancing.figures import survey_csv

    contents = {csv: survey_csv(survey, options.language())} if csv else {}
    if pdf:
        from playproof.authoring.balancing.pages import survey_pdf

        contents[pdf] = survey_pdf(survey, options.language(), paper)
    sources = [source for study in survey.studies for source in study.subject.sources]
    written, failures = [], []
    for path, content in contents.items() if survey.pairs else ():
        try:
            written += write_files(path.parent, {path.name: content}, sources)
        except MistakeError as mistake:
            failures.append(mistake.finding)
    return written, failures


def _print_survey(survey: "Survey") -> None:
    from playproof.authoring.balancing import summary, wording

    for study in survey.studies:
        click.secho(said(study.file) + said(COLON + summary.heading(study)), bold=True)
        if study.caveat:
            click.secho(said(study.caveat), fg="yellow")
        if study.tally.games:
            outcomes, *others = summary.tables(study)
            _print_table(outcomes)
            click.echo(f"\n{said(summary.length(study))}")
            for table in others[:1] if survey.studies[1:] else others:
                _print_table(table)
        click.echo()
    if differences := survey.differences():
        click.secho(said(summary.comparison_title(*(study.file for study in survey.studies))), bold=True)
        for outcome, change in differences.items():
            click.echo(f"  {said(survey.outcomes[outcome] + COLON + wording.difference(change))}")
        click.echo()
    click.secho(f"{said(wording.INTERVALS)} {said(wording.CAVEAT)}\n", dim=True)


def _print_table(table: "Table") -> None:
    from playproof.authoring.balancing import wording

    click.echo(f"\n{said(table.title)}")
    width = max(len(said(row.name)) for row in table.rows)
    for row in table.rows:
        bar = click.style(f"{'#' * round(_BAR * row.rate.rate):.<{_BAR}}", fg="green")
        figures = f"{said(wording.percent(row.rate.rate)):>5} {said(wording.interval(row.rate)):>9}"
        games = f"  {said(counted(row.games, wording.GAME))}" if row.games else ""
        click.echo(f"  {said(row.name):<{width}}  {bar} {figures}{games}")
