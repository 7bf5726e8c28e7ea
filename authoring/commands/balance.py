"""`playproof balance`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playproof.authoring import results
from playproof.authoring.balancing.options import DEFAULT_STRENGTH, BalanceOptions, points
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import bot_options, options, terminal
from playproof.authoring.commands.bot_options import said
from playproof.authoring.commands.entry import INTERRUPTED
from playproof.authoring.kinds import kind_of
from playproof.authoring.loading.file_names import identity
from playproof.authoring.loading.stock import called
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.printing.output import write_files
from playproof.schemas.language import COLON, Phrase, counted
from playproof.validators.diagnostics import Finding, MistakeError

if TYPE_CHECKING:
    from playproof.authoring.balancing.people import PeoplesGames
    from playproof.authoring.balancing.studies import Survey
    from playproof.authoring.balancing.summary import Table

_BAR = 20
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=options.ScenarioOrPackPath())
@click.argument("other", required=False, type=options.ScenarioOrPackPath())
@click.option("--games", type=int, help="How many games to play. The default depends on the game.")
@click.option(
    "--within",
    metavar="POINTS",
    help="Play until each outcome is known to so many points, such as 5.",
)
@bot_options.playing(DEFAULT_STRENGTH)
@click.option(
    "--played",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Show people's results too, from the games saved in this folder.",
)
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
    played: Path | None,
    csv: Path | None,
    pdf: Path | None,
    paper: str,
    players: int | None,
    within: str | None,
    strict: bool,
    as_json: bool,
    root: Path | None,
    **choices: Any,
) -> None:
    """Let bots play a scenario or a pack, and say who wins. Given two, compare them on the same seeds."""
    from playproof.authoring.balancing import figures, people, studies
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
        chosen = BalanceOptions(within=None if within is None else points(within), **choices)
        subjects = [Subject.open(KINDS, path, root, players) for path in (file, other) if path]
        if played and (other or not kind_of(subjects[0].arena.document).tabletop):
            raise options.refuse(Phrase("--played takes one scenario", "--played ne vaut que pour un seul scénario"))
        games = played and people.read_played(subjects[0].arena, played)
        survey = studies.survey(subjects, chosen)
    written, failures = _write(survey, csv, pdf, paper)
    findings = survey.findings() + failures + (games.findings if games else [])
    if as_json:
        diagnostics = results.diagnostics_json(findings, language)
        theirs = {"played": games.as_json()} if games else {}
        terminal.print_json({**figures.survey_json(survey, language), **theirs, "diagnostics": diagnostics})
    else:
        _print_survey(survey)
        if games:
            _print_people(games)
        terminal.print_findings(findings, language)
        for path in written:
            options.tell(terminal.WROTE(file=path))
    sys.exit(INTERRUPTED if survey.interrupted else int(not results.passes(findings, strict)))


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

    for level in survey.levels:
        _print_level(level, is_brief=level is not survey or len(level.studies) > 1)
    for study in survey.studies:
        if contrast := study.contrast:
            title = wording.FROM_CASUAL_TO_EXPERT + (f" ({called(study.file)})" if survey.studies[1:] else "")
            _print_differences(title, survey, contrast.differences())
            verdict = said(summary.skill_verdict(contrast))
            click.secho(f"{verdict}\n", bold=True, fg="yellow" if contrast.changes_answer else None)
    click.secho(f"{said(wording.INTERVALS)} {said(wording.CAVEAT)}\n", dim=True)


def _print_people(games: "PeoplesGames") -> None:
    for table, remarks in games.tables():
        _print_table(table)
        for remark in remarks:
            click.echo(f"  > {terminal.harmless(' '.join(remark.split()))}")
    none = Phrase(
        "That folder has no finished game of this scenario.", "Ce dossier n’a aucune partie finie de ce scénario."
    )
    click.echo("" if games.outcomes else said(none))


def _print_level(level: "Survey", is_brief: bool) -> None:
    from playproof.authoring.balancing import summary

    for study in level.studies:
        click.secho(said(called(study.file)) + said(COLON + summary.heading(study)), bold=True)
        if study.caveat:
            click.secho(said(study.caveat), fg="yellow")
        if study.tally.games:
            outcomes, *others = summary.tables(study)
            _print_table(outcomes)
            for plan in summary.plans(study):
                click.echo(f"\n{said(plan)}")
            click.echo(f"\n{said(summary.length(study))}")
            for table in others[:1] if is_brief else others:
                _print_table(table)
        click.echo()
    if differences := level.differences():
        _print_differences(
            summary.comparison_title(*(called(study.file) for study in level.studies)), level, differences
        )
    if shortfall := summary.shortfall(level):
        click.secho(f"{said(shortfall)}\n", fg="yellow")


def _print_differences(title: Phrase, survey: "Survey", differences: dict[str, results.Rate]) -> None:
    from playproof.authoring.balancing import wording

    click.secho(said(title), bold=True)
    for outcome, change in differences.items():
        click.echo(f"  {said(survey.outcomes[outcome] + COLON + wording.difference(change))}")
    click.echo()


def _print_table(table: "Table") -> None:
    from playproof.authoring.balancing import wording

    click.echo(f"\n{terminal.harmless(said(table.title))}")
    width = max(len(said(row.name)) for row in table.rows)
    for row in table.rows:
        bar = click.style(f"{'#' * round(_BAR * row.rate.rate):.<{_BAR}}", fg="green")
        figures = f"{said(wording.percent(row.rate.rate)):>5} {said(wording.interval(row.rate)):>9}"
        games = f"  {said(counted(row.games, wording.GAME))}" if row.games else ""
        click.echo(f"  {said(row.name):<{width}}  {bar} {figures}{games}")
