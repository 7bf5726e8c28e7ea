"""`playproof tune`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playproof.authoring import results
from playproof.authoring.balancing.options import BOTH, BalanceOptions, Target
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import bot_options, options, terminal
from playproof.authoring.commands.bot_options import said
from playproof.authoring.commands.entry import INTERRUPTED
from playproof.authoring.loading.stock import called
from playproof.authoring.loading.workspace import unsuited
from playproof.authoring.printing.output import not_written
from playproof.schemas.language import COLON, SEMICOLON, Phrase, counted, joined
from playproof.validators.diagnostics import Finding, MistakeError

if TYPE_CHECKING:
    from playproof.authoring.balancing.studies import Study
    from playproof.authoring.balancing.tuning import Proposal, Tuning

_COLOURS = {"+": "green", "-": "red", "@": "blue"}


@click.command()
@click.argument("file", type=options.ScenarioPath())
@click.option("--target", metavar="OUTCOME=RATE", required=True, help="The rate that you want, such as alien=50%.")
@click.option("--write", metavar="N", type=click.IntRange(1, 3), help="Apply this proposal to the file.")
@click.option("--games", type=int, help="The most games to play in all. The default depends on the game.")
@bot_options.playing(BOTH)
@options.as_json
@options.root
@options.lang
def tune(
    file: Path, target: str, write: int | None, players: int | None, as_json: bool, root: Path | None, **choices: Any
) -> None:
    """Look for the smallest changes that bring a win rate, in bots' games, to the one that you want."""
    from playproof.authoring.balancing import tuning
    from playproof.authoring.balancing.subjects import Subject, UnplayableError

    with bot_options.refusing(as_json):
        wanted, chosen = Target.parse(target), BalanceOptions(**choices)
        subject = Subject.open(KINDS, file, root, players)
        if subject.arena.document.model.kind == "pack":
            raise UnplayableError([unsuited(subject.arena.document, lambda kind: kind.episode)])
        if write and subject.arena.document.stock:
            raise options.refuse(
                Phrase(
                    "--write does not change a stock scenario: tune a copy of it",
                    "--write ne modifie pas un scénario fourni : réglez-en une copie",
                )
            )
        found = tuning.tune(subject, wanted, chosen)
    written = write if write and not found.interrupted and not found.is_on_target else None
    failures = _write(found, written) if written else []
    written = None if failures else written
    if as_json:
        terminal.print_json({**_as_json(found), "written": written, "diagnostics": _diagnostics(failures)})
    else:
        _print(found)
        terminal.print_findings(failures, options.language())
        if written:
            options.tell(
                Phrase("wrote proposal {n} in {file}", "proposition {n} écrite dans {file}")(n=write, file=file)
            )
        elif found.proposals and not write:
            options.tell(
                Phrase(
                    "To apply one, run the same command with --write and its number.",
                    "Pour en appliquer une, relancez la même commande avec --write et son numéro.",
                )
            )
    sys.exit(INTERRUPTED if found.interrupted else int(not (written or found.is_reached) or bool(failures)))


def _write(found: "Tuning", number: int) -> list[Finding]:
    from playproof.authoring.editing import save

    recipe = found.current.subject.recipe
    try:
        if number > len(found.proposals):
            raise not_written(
                recipe.path, Phrase("there is no proposal {n}", "il n’y a pas de proposition {n}")(n=number)
            )
        save(recipe.path, recipe.text, found.proposals[number - 1].text)
    except MistakeError as mistake:
        return [mistake.finding]
    return []


def _diagnostics(findings: list[Finding]) -> list[dict[str, object]]:
    return results.diagnostics_json(findings, options.language())


def _diff(found: "Tuning", proposal: "Proposal") -> str:
    from playproof.authoring.editing import diff

    return diff(found.current.file, found.current.subject.recipe.text, proposal.text)


def _figures(found: "Tuning", study: "Study") -> dict[str, object]:
    from playproof.authoring.balancing.tuning import Standing

    def figure(level: "Study") -> dict[str, object]:
        return {"games": level.tally.games, **asdict(level.tally.rate(found.target.outcome))}

    holds = found.standing(study) == Standing.HOLDS
    return {**figure(study), "expert": {**figure(study.expert), "holds": holds} if study.expert else None}


def _as_json(found: "Tuning") -> dict[str, object]:
    current = found.current
    proposals = [
        {
            "changes": [said(change.wording) for change in proposal.changes],
            **_figures(found, proposal.study),
            "diff": _diff(found, proposal),
            "diagnostics": _diagnostics(list(proposal.warnings)),
        }
        for proposal in found.proposals
    ]
    return {
        "file": current.file,
        "games": found.games,
        "expert_games": found.expert_games,
        "seed": current.options.seed,
        "bots": current.bots,
        "interrupted": found.interrupted,
        "not_played": current.not_played(options.language()),
        "target": asdict(found.target),
        "current": _figures(found, current),
        "reached": found.is_reached,
        "proposals": proposals,
    }


def _print(found: "Tuning") -> None:
    from playproof.authoring.balancing import summary, tuning_words, wording

    current = found.current
    click.secho(said(called(current.file)) + said(COLON + summary.heading(current)), bold=True)
    if current.caveat:
        click.secho(said(current.caveat), fg="yellow")
    click.echo(said(tuning_words.as_it_stands(found)))
    _print_experts(found, current, "")
    click.echo(f"\n{said(tuning_words.conclusion(found))}\n")
    for number, proposal in enumerate(found.proposals, 1):
        click.secho(f"{number}. {said(joined((one.wording for one in proposal.changes), SEMICOLON))}", bold=True)
        click.echo(f"   {said(tuning_words.confirmation(proposal))}")
        _print_experts(found, proposal.study, "   ")
        for line in _diff(found, proposal).splitlines()[2:]:
            click.secho(f"   {said(line)}", fg=_COLOURS.get(line[:1]))
        for warning in proposal.warnings:
            click.secho(f"   [{warning.rule.code}] {said(warning.message)}", fg="yellow")
        click.echo()
    if found.too_few_games:
        rough = Phrase(
            "Some figures rest on only {games}, too few to go by: raise --games, or leave it out.",
            "Certains chiffres ne reposent que sur {games}, trop peu pour s’y fier : augmentez --games, ou retirez-le.",
        )
        click.secho(said(rough(games=counted(found.too_few_games, wording.GAME))), fg="yellow")
    spent = Phrase("{games} in all", "{games} en tout")(games=counted(found.games, wording.GAME))
    if found.expert_games:
        spent += Phrase(", {n} of them by expert bots", ", dont {n} de robots experts")(n=found.expert_games)
    click.secho(said(joined([spent + ".", wording.INTERVALS, wording.CAVEAT], " ")), dim=True)


def _print_experts(found: "Tuning", study: "Study", indent: str) -> None:
    from playproof.authoring.balancing.tuning import Standing
    from playproof.authoring.balancing.tuning_words import among_experts

    if line := among_experts(found, study):
        click.secho(indent + said(line), fg=None if found.standing(study) == Standing.HOLDS else "yellow")
