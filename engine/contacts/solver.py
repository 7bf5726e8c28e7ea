"""Whether the Alien can meet its mission with the Agents off the board: from where, how soon, and by which line."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from playproof.engine.contacts import missions, placements
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.search import Search, WinningLine
from playproof.engine.contacts.solo_game import Mobility, SoloGame
from playproof.engine.core import goals, records
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Mask, cells_in, first_cell, union
from playproof.engine.core.goals import ALREADY_MET, Goal
from playproof.engine.core.verdicts import Budget, OutOfBudgetError, Verdict
from playproof.schemas.model import KeyPath


@dataclass(frozen=True)
class Win:
    """A game that the rules have replayed to the Alien's victory."""

    record: str
    table: Hunt
    line: WinningLine
    met_on: int


@dataclass
class Case:
    """One placement of the tokens."""

    mobility: Mobility
    verdict: Verdict = "undecided"
    search: Search | None = None
    win: Win | None = None
    lines: list[WinningLine] = field(default_factory=list)
    winning_starts: Mask = 0
    # Starts that the budget left unsettled.
    open_starts: Mask = 0

    @property
    def scenario(self) -> Scenario:
        return self.mobility.scenario

    @cached_property
    def goal(self) -> Goal:
        return missions.alien_goal(self.scenario, self.scenario.given_missions, self.mobility.may_camp_again)


@dataclass
class Answer:
    cases: list[Case]
    # The quickest that was found.
    win: Win | None = None
    # None until it is proved that no game is quicker.
    earliest_day: int | None = None

    @property
    def verdict(self) -> Verdict:
        if self.win:
            return "solvable"
        return "unsolvable" if all(case.verdict == "unsolvable" for case in self.cases) else "undecided"

    @property
    def winning_starts(self) -> Mask:
        return union(case.winning_starts for case in self.cases)

    @property
    def open_starts(self) -> Mask:
        return union(case.open_starts for case in self.cases) & ~self.winning_starts


def cases_of(scenario: Scenario) -> Iterator[Case]:
    for placement in placements.placements(scenario):
        placed = scenario.placed(placement)
        yield Case(Mobility(placed), open_starts=placed.starts)


def solve(scenario: Scenario, budget: Budget, quickest: bool = True) -> Answer:
    answer = Answer(list(cases_of(scenario)))
    with suppress(OutOfBudgetError):
        try:
            for case in answer.cases:
                _settle_starts(case, budget)
        finally:
            answer.win = min(
                filter(None, (case.win for case in answer.cases)), key=lambda win: win.met_on, default=None
            )
        if quickest:
            for case in answer.cases:
                _hurry(case, answer, budget)
            answer.earliest_day = answer.win.met_on if answer.win else None
    return answer


def _settle_starts(case: Case, budget: Budget) -> None:
    search = case.search = Search(SoloGame(case.mobility, case.goal, budget))
    case.open_starts = search.hopeful_starts()
    while case.open_starts:
        start = first_cell(case.open_starts)
        if line := search.line_from(start):
            if not case.win:
                # A replay works out a few stages of the goal for each day.
                budget.spend(2 * case.scenario.days * search.automaton.stage_cost)
                case.win = replayed(case.scenario, line)
            case.verdict = "solvable"
            case.lines.append(line)
            case.winning_starts |= search.starts_sharing(line)
        case.open_starts &= ~(case.winning_starts | 1 << start)
    if not case.win:
        case.verdict = "unsolvable"


def _hurry(case: Case, answer: Answer, budget: Budget) -> None:
    soonest = int(case.scenario.file.mission.ends_game)
    while case.win and answer.win and answer.win.met_on > soonest:
        if not (line := Search(SoloGame(case.mobility, case.goal, budget, answer.win.met_on - 1)).any_line()):
            return
        answer.win = replayed(case.scenario, line)


def can_meet(cases: list[Case], goal_of: Callable[[Case], Goal], budget: Budget, deadline: int | None = None) -> bool:
    return any(Search(SoloGame(case.mobility, goal_of(case), budget, deadline)).any_line() for case in cases)


def find_win(scenario: Scenario, budget: Budget) -> Win | None:
    for case in cases_of(scenario):
        if line := Search(SoloGame(case.mobility, case.goal, budget)).any_line():
            return replayed(case.scenario, line)
    return None


def replayed(scenario: Scenario, line: WinningLine) -> Win:
    """Writes the line as a record, and plays that text through the rules, which trust nothing of the search."""
    actions = [
        Action("place", names=(scenario.tokens[index][0].label,), cells=(cell,))
        for index, cells in scenario.placement
        for cell in cells_in(cells)
    ]
    actions.append(Action("start", cells=(line.start,)))
    for origin, (camp, way, route) in zip(line.camps, line.moves, strict=False):
        actions += [Action("roll", names=(str(face),)) for face in way.rolls]
        if way.state.winner:
            break
        actions += [Action("roll", names=(str(way.face),))] if way.face else []
        actions += [Action("play", names=(way.card,))] if way.card else []
        actions.append(Action("move", cells=route or way.walk.routes(origin)[camp]))
    record, table = records.proved(Hunt.begin(scenario, with_agents=False), actions)
    if table.outcome != "alien" or table.mission_met_on is None:
        raise AssertionError(f"the solver's line does not win:\n{record}")
    return Win(record, table, line, table.mission_met_on)


def only(goal: Goal, kept: Collection[KeyPath]) -> Goal:
    """`goal` with all its other demands granted."""
    return goals.rewritten(goal, lambda demand: demand if demand.at in kept else ALREADY_MET)


def smallest_conflict(cases: list[Case], budget: Budget) -> list[KeyPath]:
    """For cases that are all unsolvable. Empty if no game can be played to its end, whatever the goal.

    What comes back is always a proved conflict; if the budget runs out, it may not be the smallest.
    """
    everything = [demand.at for demand in goals.demands(cases[0].goal)]
    conflict = everything

    def clash(kept: Collection[KeyPath]) -> bool:
        return not can_meet(cases, lambda case: only(case.goal, kept), budget)

    with suppress(OutOfBudgetError):
        for kept in (kept for size in (0, 1) for kept in combinations(everything, size)):
            if len(kept) == len(everything) or clash(kept):
                return list(kept)
        # Dropping one part at a time finds a small conflict fast. Only smaller sets are then left to try.
        for demand in everything if len(everything) > 2 else ():
            if clash(rest := [other for other in conflict if other != demand]):
                conflict = rest
        if len(conflict) < len(everything):
            smaller = (kept for size in range(2, len(conflict)) for kept in combinations(everything, size))
            return list(next(filter(clash, smaller), conflict))
    return conflict
