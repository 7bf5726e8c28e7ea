"""`playproof solve` and `playproof replay`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from playproof.authoring import jobs, results
from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.commands import options, terminal
from playproof.authoring.loading.stock import called
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.results import Solved
from playproof.schemas.language import COLON, SEMICOLON, Phrase, say
from playproof.validators.diagnostics import MistakeError
from playproof.validators.solution import Proof, SolveOptions

_VERDICTS = {
    "solvable": (Phrase("solvable", "faisable"), "green"),
    "unsolvable": (Phrase("unsolvable", "infaisable"), "red"),
    "undecided": (Phrase("undecided", "indécis"), "yellow"),
}


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.DocumentPath())
@click.option("--record", type=click.Path(dir_okay=False, path_type=Path), help="Save the winning game in this file.")
@click.option("--players", type=click.IntRange(min=1), help="The number of players, in a game where it matters.")
@click.option("--seconds", type=click.FloatRange(min=0), help="Give up on a file after so many seconds.")
@click.option(
    "--explain", is_flag=True, help="List every guess and, for an unsolvable scenario, look for the nearest fixes."
)
@options.as_json
@options.root
@options.lang
def solve(
    files: tuple[Path, ...],
    record: Path | None,
    players: int | None,
    seconds: float | None,
    explain: bool,
    as_json: bool,
    root: Path | None,
) -> None:
    """Say whether scenarios can be won, and show a winning game."""
    if record and (len(files) > 1 or files[0].is_dir()):
        raise options.refuse(Phrase("--record takes one scenario at a time", "--record prend un scénario à la fois"))
    if record and record.suffix.lower() in SUFFIXES and record.exists():
        raise options.refuse(
            Phrase(
                "--record will not replace a YAML file; use .txt", "--record ne remplace pas un YAML ; utilisez .txt"
            )
        )
    statuses = set()
    for path in files:
        for solved in jobs.solve(path, root, SolveOptions(seconds, players, explain)):
            if record:
                _save(solved, record, root)
            if as_json:
                terminal.print_json(results.solution_json(results.solution(solved, options.language())))
            else:
                _print_solved(solved, explain)
            undecided = solved.proof and solved.proof.verdict == "undecided"
            statuses.add(3 if undecided else int(not results.passes(solved.findings, strict=False)))
    sys.exit(1 if 1 in statuses else max(statuses))


def _save(solved: Solved, record: Path, root: Path | None) -> None:
    try:
        if solved.proof and solved.proof.record:
            from playproof.authoring.printing.output import write_files

            sources = [document.path for document in Project.open(KINDS, [Path(solved.file)], root).everything]
            write_files(record.parent, {record.name: solved.proof.record.encode()}, sources)
    except MistakeError as mistake:
        solved.findings.append(mistake.finding)


def _print_solved(solved: Solved, in_full: bool) -> None:
    terminal.print_findings(solved.findings, options.language())
    if solved.proof:
        print_verdict(solved.file, solved.proof, solved.not_played, in_full)
        for line in solved.proof.account:
            click.echo("  " + terminal.harmless(say(line, options.language())))


def print_verdict(file: str, proof: Proof, not_played: Sequence[Phrase], in_full: bool = False) -> None:
    language = options.language()
    word, colour = _VERDICTS[proof.verdict]
    verdict = click.style(say(word, language), fg=colour, bold=True)
    reason = "" if proof.verdict != "solvable" else say(COLON + proof.reason, language)
    click.echo(f"{terminal.harmless(called(file))}{say(COLON, language)}{verdict}{terminal.harmless(reason)}")
    assumed = say(proof.assumed, language)
    if proof.abridged:
        long, brief = (say(words, language) for words in proof.abridged)
        assumed = assumed.replace(say(SEMICOLON, language), "\n    ") if in_full else assumed.replace(long, brief)
    click.secho(say(Phrase("  assumed: ", "  hypothèses : "), language) + terminal.harmless(assumed), dim=True)
    for rule in not_played:
        line = Phrase("house rule, not played: {rule}", "règle maison, non jouée : {rule}")(rule=rule)
        click.secho("  " + terminal.harmless(" ".join(say(line, language).split())), fg="yellow")


@click.command()
@click.argument("file", type=options.ScenarioPath())
@click.argument("record", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--pdf", type=click.Path(dir_okay=False, path_type=Path), help="Draw the game, day by day, in this file.")
@options.as_json
@options.root
@options.lang
def replay(file: Path, record: Path, pdf: Path | None, as_json: bool, root: Path | None) -> None:
    """Play a recorded game through the rules, and name the first line that breaks one."""
    language = options.language()
    replayed = jobs.replay(file, record, root, pdf, language)
    table, ok = replayed.table, not replayed.findings
    if as_json:
        report = results.report_json(ok, replayed.findings, language)
        terminal.print_json({**report, "outcome": table.outcome if table else None})
    else:
        terminal.print_findings(replayed.findings, language)
        if table:
            options.tell(Phrase("every line is legal; ", "toutes les lignes sont permises ; ") + table.summary())
    sys.exit(0 if ok else 1)
