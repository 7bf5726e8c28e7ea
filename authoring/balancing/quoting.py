"""The figures that a pack's post quotes."""

from collections import Counter

from playproof.authoring.balancing import summary, wording
from playproof.authoring.balancing.options import DEFAULT_STRENGTH, BalanceOptions
from playproof.authoring.balancing.studies import Study, survey
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.balancing.tally import rate_of
from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.authoring.printing.options import PrintOptions
from playproof.schemas import nouns
from playproof.schemas.language import COLON, Phrase, counted, joined


def quoted_figures(project: Project, options: PrintOptions) -> list[Phrase]:
    """A few lines for each scenario that can be won. A label that they contradict is reported to its document."""
    chosen, lines = BalanceOptions(games=options.balance, bots=options.bots or DEFAULT_STRENGTH), []
    for document in project.everything:
        arena_of = kind_of(document).arena
        if not arena_of or (document.proof and document.proof.verdict == "unsolvable"):
            continue
        (study,) = survey([Subject.of(arena_of(document, None), None)], chosen).studies
        if study.interrupted:
            raise KeyboardInterrupt
        document.findings += study.findings()
        lines.append(joined([document.model.title.phrase, summary.heading(study)], COLON))
        for players, counts in (study.tally.groups_of("players") or {"": study.tally.outcomes}).items():
            at = counted(int(players), nouns.PLAYER) + COLON if players else ""
            lines.append(joined(["• ", at, _rates(study, counts)], ""))
    return [*lines, wording.INTERVALS + " " + wording.CAVEAT] if lines else []


def _rates(study: Study, counts: Counter[str]) -> Phrase:
    return joined(
        (
            name + " " + wording.with_interval(rate_of(counts[outcome], counts.total()))
            for outcome, name in study.subject.arena.outcomes.items()
            if counts[outcome]
        ),
        ", ",
    )
