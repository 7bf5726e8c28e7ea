"""A study as tables for a terminal or a page, and as the lines that a pack's post quotes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.authoring.balancing import wording
from playproof.authoring.balancing.options import DEFAULT_STRENGTH, BalanceOptions
from playproof.authoring.balancing.studies import Contrast, Study, Survey, rate_of, survey
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.results import Rate
from playproof.schemas import nouns
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted, joined

# Fewer games than this in a group say little.
ENOUGH_GAMES = 10


class Row(NamedTuple):
    name: Phrase | str
    rate: Rate
    # The size of its group, if that is not all the games.
    games: int | None = None


class Table(NamedTuple):
    title: Phrase
    rows: Sequence[Row]


def heading(study: Study) -> Phrase:
    arena = study.subject.arena
    played = wording.who_played(study.tally.games, study.bots, arena.players, arena.match)
    cut = Phrase(" (interrupted)", " (interrompu)") if study.interrupted else ""
    return played + Phrase(", seed {n}", ", graine {n}")(n=study.options.seed) + cut


def length(study: Study) -> Phrase:
    lengths = study.tally.lengths
    return Phrase(
        "Length in {unit}s: {mean} on average, from {least} to {most}",
        "Durée en {unit}s : {mean} en moyenne, de {least} à {most}",
    )(
        unit=study.subject.arena.unit,
        mean=wording.decimal(study.tally.mean_length),
        least=min(lengths, default=0),
        most=max(lengths, default=0),
    )


def outcomes(study: Study) -> Table:
    rows = [Row(name, study.tally.rate(key)) for key, name in study.subject.arena.outcomes.items()]
    return Table(Phrase("Outcomes", "Issues"), rows)


def endings(study: Study) -> Table:
    causes, tally = study.subject.arena.causes, study.tally
    rows = [Row(causes[cause], rate_of(count, tally.games)) for cause, count in tally.causes.most_common()]
    return Table(wording.ENDINGS, rows)


def breakdowns(study: Study, most: int) -> Iterator[Table]:
    """Of a breakdown with more than `most` groups, the best and the worst among those that were played enough."""
    arena = study.subject.arena
    for key, breakdown in arena.breakdowns.items():
        outcome, name = next(iter(breakdown.outcomes.items()))
        rows = [
            Row(arena.group_name(key, group), rate_of(counts[outcome], counts.total()), counts.total())
            for group, counts in study.tally.groups_of(key).items()
        ]
        title = joined([breakdown.title, name], COLON)
        if len(rows) > most:
            rows = sorted((row for row in rows if (row.games or 0) >= ENOUGH_GAMES), key=lambda row: -row.rate.rate)
            rows[most // 2 : max(most // 2, len(rows) - most // 2)] = []
            title += Phrase(" (highest and lowest)", " (les extrêmes)")
        if len(rows) > 1 and breakdown.is_in_summary:
            yield Table(title, rows)


def tables(study: Study) -> list[Table]:
    return [outcomes(study), endings(study), *breakdowns(study, study.subject.arena.listed)]


def plans(study: Study) -> Iterator[Phrase]:
    """A sentence for each plan that is worth telling, with each seat's wins beside those between the bots."""
    sentence = Phrase(
        "A plain plan: {plan}. In {games} with it, {rates}.", "Un plan simple : {plan}. Sur {games} ainsi, {rates}."
    )
    beside = Phrase("{outcome} {rate}, against {bots} between bots", "{outcome} {rate}, contre {bots} entre robots")
    arena = study.subject.arena
    for (_, plan), tally in study.plans:
        rates = (
            beside(
                outcome=arena.outcomes[seat],
                rate=wording.with_interval(tally.rate(seat)),
                bots=wording.percent(study.tally.rate(seat).rate),
            )
            for seat in arena.seats
        )
        yield sentence(plan=plan, games=counted(tally.games, wording.GAME), rates=joined(rates, SEMICOLON))


def comparison_title(one: str, other: str) -> Phrase:
    title = Phrase("From {one} to {other}, on the same seeds", "De {one} à {other}, sur les mêmes graines")
    return title(one=one, other=other)


def skill_verdict(contrast: Contrast) -> Phrase:
    """Says in a sentence whether skill changes the answer."""
    casual, expert = contrast.casual.lean, contrast.expert.lean
    if casual.key == expert.key:
        same = Phrase(
            "In these games, both levels give the same answer: {lean}.",
            "Dans ces parties, les deux niveaux donnent la même réponse sur ce scénario : {lean}.",
        )
        return same(lean=casual.wording)
    if contrast.changes_answer:
        words = Phrase(
            "Skill changes the answer: with casual bots {casual}, and with expert bots {expert}.",
            "Le niveau de jeu change la réponse sur ce scénario : avec des robots amateurs {casual}, "
            "et avec des experts {expert}.",
        )
    else:
        words = Phrase(
            "With casual bots {casual}, and with expert bots {expert}, but the gap could be chance: play more games.",
            "Avec des robots amateurs {casual}, et avec des experts {expert}, mais l’écart peut tenir au hasard : "
            "jouez plus de parties.",
        )
    return words(casual=casual.wording, expert=expert.wording)


def shortfall(level: Survey) -> Phrase:
    """Says that `--games` ran out before the intervals were as narrow as `--within` asked. Otherwise it is empty."""
    within = level.studies[0].options.within
    if not within or level.studies[0].interrupted or level.is_within(within):
        return NOTHING
    return Phrase(
        "After {played}, the intervals are still wider than ±{within} points: raise --games, or leave it out.",
        "Après {played}, les intervalles dépassent encore ±{within} points : augmentez --games, ou retirez-le.",
    )(played=wording.who_played(level.pairs.total(), level.studies[0].bots), within=wording.decimal(within, "g"))


def quoted_figures(project: Project, options: PrintOptions) -> list[Phrase]:
    """A few lines for each scenario that can be won. A label that they contradict is reported to its document."""
    chosen, lines = BalanceOptions(games=options.balance, bots=options.bots or DEFAULT_STRENGTH), []
    for document in project.everything:
        arena_of, is_a_pack = kind_of(document).arena, document.model.kind == "pack"
        # An episode that is handed cards or counters is played in its campaign, and any other scenario by itself.
        if document.is_an_episode or (is_a_pack and not any(part.is_an_episode for part in document.family())):
            continue
        if not arena_of or (document.proof and document.proof.verdict == "unsolvable"):
            continue
        (study,) = survey([Subject.of(arena_of(document, None), None)], chosen, with_plans=False).studies
        if study.interrupted:
            raise KeyboardInterrupt
        document.findings += study.contested_labels()
        lines.append(joined([document.model.title.phrase, heading(study)], COLON))
        lines += _rates_by_episode(study) if is_a_pack else _rates_by_players(study)
    return [*lines, wording.INTERVALS + " " + wording.CAVEAT] if lines else []


def _rates_by_players(study: Study) -> Iterator[Phrase]:
    for players, counts in (study.tally.groups_of("players") or {"": study.tally.outcomes}).items():
        at = counted(int(players), nouns.PLAYER) + COLON if players else ""
        yield joined(["• ", at, _rates(study.subject.arena.outcomes, counts)], "")


def _rates_by_episode(study: Study) -> Iterator[Phrase]:
    arena = study.subject.arena
    for key, breakdown in arena.breakdowns.items():
        for group, counts in study.tally.groups_of(key).items() if key.startswith("episode") else ():
            yield joined(["• ", arena.group_name(key, group), COLON, _rates(breakdown.outcomes, counts)], "")


def _rates(outcomes: Mapping[str, Phrase], counts: Counter[str]) -> Phrase:
    return joined(
        (
            name + " " + wording.with_interval(rate_of(counts[outcome], counts.total()))
            for outcome, name in outcomes.items()
            if counts[outcome]
        ),
        ", ",
    )
