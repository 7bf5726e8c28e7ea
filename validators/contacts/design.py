"""Warnings about a Secret File that can be won, but would make a poor game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from playproof.engine.contacts import flaws, placements
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.solver import Answer, Case, Win, replayed
from playproof.engine.core import goals
from playproof.engine.core.board import Mask, mask_of, union
from playproof.engine.core.goals import Tally
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.language import NOTHING, OR, Phrase, listed
from playproof.validators.contacts import codes
from playproof.validators.contacts.solvability import placed_in_words
from playproof.validators.contacts.unplayed import Unplayed
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document
from playproof.validators.house_rules import house_rules_of

_STEPS_FOR_EACH_CHECK = 60_000
_TELLING_STARTS = 2


@dataclass(frozen=True)
class Flaw:
    """A warning, with what to draw for it."""

    finding: Finding
    scenario: Scenario
    cells: Mask
    win: Win | None = None


def find_flaws(document: Document[SecretFile], answer: Answer) -> list[Flaw]:
    """Only what is proved: a check is silent if it runs out of budget, or if a rule that it ignores could refute it."""
    scenario, found = answer.cases[0].scenario, list[Flaw]()
    is_settled = all(case.verdict != "undecided" and not case.open_starts for case in answer.cases)
    if not (answer.win and is_settled and _is_as_written(document, scenario)) or house_rules_of(document):
        return found
    unplayed = Unplayed(scenario)
    in_doubt = {
        _ambush: unplayed.may_refute_an_ambush,
        _refuge: unplayed.may_refute_a_refuge,
        _giveaways: bool(unplayed.may_help),
        _foregone: unplayed.may_fail_a_sure_mission,
    }
    for check in (check for check, is_in_doubt in in_doubt.items() if not is_in_doubt):
        with suppress(OutOfBudgetError):
            found += check(document, answer.cases, Budget(_STEPS_FOR_EACH_CHECK))
    return found + ([] if unplayed.may_help else list(_no_day_to_spare(document, answer, answer.win)))


def _is_as_written(document: Document[SecretFile], scenario: Scenario) -> bool:
    """A verdict does without the Agents' side of the file. A flaw needs it whole: a misspelt Agent is left out."""
    is_whole = all(document.is_whole(key) for key in ("agents", "agents_mission", "equipment"))
    return is_whole and scenario.file.agents == document.model.agents


def _setting(case: Case, placement: Placement) -> Phrase:
    """The tokens' cells, for a flaw that may be elsewhere when they are."""
    matter = placements.bearing(case.scenario)
    if not (placed := tuple(pair for pair in placement if pair[0] in matter)):
        return NOTHING
    return Phrase(" (with {tokens})", " (avec {tokens})")(tokens=placed_in_words(case.scenario, placed))


def _ambush(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    if ambush := flaws.ambush(cases, budget):
        case, cells, day, on_that_day = ambush
        when = Phrase("on day {day}", "au jour {day}")
        if not on_that_day:
            when = Phrase("on day {day} or later", "au jour {day} ou plus tard")
        tallies = [part for part in goals.demands(case.goal) if isinstance(part, Tally) and union(part.targets) & cells]
        cause = min(tallies, key=lambda tally: union(tally.targets).bit_count(), default=None)
        span = document.span(*cause.at) if cause else document.tree.key_span(*GOAL_PATH)
        when = when(day=day) + _setting(case, flaws.known_to_agents(case))
        unless = NOTHING
        if flaws.may_draw_an_escape(case.scenario):
            unless = Phrase(
                ", unless the Alien is dealt a card that holds them back",
                ", sauf si l’Alien reçoit une carte qui les retient",
            )
        names = listed(case.scenario.board.names(cells), OR)
        finding = codes.AMBUSH.at(span, cells=names, when=when, unless=unless)
        yield Flaw(finding, case.scenario, cells, case.win)


def _refuge(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    if found := flaws.refuge(cases, budget):
        case, line = found
        camps = listed(map(case.scenario.board.name, line.camps[1:])) + _setting(case, case.scenario.placement)
        finding = codes.REFUGE.at(document.span("agents"), cells=camps)
        yield Flaw(finding, case.scenario, mask_of(line.camps[1:]), replayed(case.scenario, line))


def _giveaways(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    won = [case for case in cases if case.win]
    scenario, board = won[0].scenario, won[0].scenario.board
    span = document.span("event", "start") if scenario.file.event.start else document.tree.key_span(*GOAL_PATH)
    allowed, winning = union(case.scenario.starts for case in won), union(case.winning_starts for case in won)
    for zone, cells in scenario.landscape.zones.items():
        if 0 < (winning & cells).bit_count() <= _TELLING_STARTS:
            starts = listed(board.names(winning & cells), OR)
            yield Flaw(codes.GIVEAWAY.at(span, zone=zone, cells=starts), scenario, winning & cells)
        elif allowed & cells and not winning & cells:
            starts = listed(board.names(allowed & cells), most=6)
            yield Flaw(codes.HOPELESS_ZONE.at(span, zone=zone, cells=starts), scenario, allowed & cells)


def _foregone(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    won = [case for case in cases if case.win]
    scenario = won[0].scenario
    is_meant = any(goal.stay_free for _, goal in scenario.file.mission.goal.walk(GOAL_PATH))
    if not (scenario.file.mission.ends_game or is_meant) and flaws.cannot_be_failed(won, budget):
        tallies = (part for part in goals.demands(won[0].goal) if isinstance(part, Tally))
        cells = (union(union(tally.targets) for tally in tallies) or -1) & won[0].mobility.in_play
        names = listed(scenario.board.names(cells), most=6)
        yield Flaw(codes.FOREGONE.at(document.tree.key_span(*GOAL_PATH), cells=names), scenario, cells)


def _no_day_to_spare(document: Document[SecretFile], answer: Answer, win: Win) -> Iterator[Flaw]:
    scenario = win.table.scenario
    is_meant = any(goal.on_day == scenario.days for _, goal in scenario.file.mission.goal.walk(GOAL_PATH))
    if answer.earliest_day == scenario.days and not is_meant:
        camps = listed(map(scenario.board.name, win.line.camps))
        finding = codes.NO_SLACK.at(document.tree.key_span(*GOAL_PATH), day=scenario.days, cells=camps)
        yield Flaw(finding, scenario, mask_of(win.line.camps[1:]), win)
