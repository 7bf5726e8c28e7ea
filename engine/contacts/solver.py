"""Whether the Alien can meet its mission with the Agents off the board: from where, how soon, and by which line."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from playproof.engine.contacts.game import Action, Hunt, HuntState, Move, Start
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.search import Line, Search
from playproof.engine.core import goals, records
from playproof.engine.core.board import Mask, first_cell
from playproof.engine.core.goals import Goal
from playproof.engine.core.verdicts import Budget, OutOfBudgetError, Verdict


@dataclass(frozen=True)
class Win:
    """A game that the rules have replayed to the Alien's victory."""

    record: str
    state: HuntState

    @property
    def met_on(self) -> int:
        return self.state.mission_met_on or 0


@dataclass
class Answer:
    verdict: Verdict = "undecided"
    win: Win | None = None
    winning_starts: Mask = 0
    # Starts that the budget left unsettled.
    open_starts: Mask = 0
    # None until it is proved that no game is quicker.
    earliest_day: int | None = None


def solve(scenario: Scenario, budget: Budget) -> Answer:
    answer = Answer(open_starts=scenario.starts)
    with suppress(OutOfBudgetError):
        _settle_starts(scenario, budget, answer)
        _hurry(scenario, budget, answer)
    return answer


def _settle_starts(scenario: Scenario, budget: Budget, answer: Answer) -> None:
    search = Search(scenario, scenario.goal, budget)
    answer.open_starts = search.hopeful_starts()
    while answer.open_starts:
        start = first_cell(answer.open_starts)
        if line := search.line_from(start):
            answer.win = answer.win or replayed(scenario, line)
            answer.verdict = "solvable"
            answer.winning_starts |= search.starts_sharing(line)
        answer.open_starts &= ~(answer.winning_starts | 1 << start)
    if not answer.win:
        answer.verdict = "unsolvable"


def _hurry(scenario: Scenario, budget: Budget, answer: Answer) -> None:
    while answer.win and answer.earliest_day is None:
        day = answer.win.met_on
        if line := Search(scenario, goals.due_by(scenario.goal, day - 1), budget).any_line() if day else None:
            answer.win = replayed(scenario, line)
        else:
            answer.earliest_day = day


def can_meet(scenario: Scenario, goal: Goal, budget: Budget) -> bool:
    return Search(scenario, goal, budget).any_line() is not None


def find_win(scenario: Scenario, budget: Budget) -> Win | None:
    line = Search(scenario, scenario.goal, budget).any_line()
    return replayed(scenario, line) if line else None


def replayed(scenario: Scenario, line: Line) -> Win:
    """Writes the line as a record, and plays that text through the rules, which trust nothing of the search."""
    actions: list[Action] = [Start(line[0].camp)]
    for day, (before, leg) in enumerate(pairwise(line), 1):
        actions.append(Move(leg.route or scenario.walks[day].route(before.camp, leg.camp)))
    game = Hunt(scenario)
    record = records.write(game, actions)
    state = records.replay(game, records.Record.parse(record))
    if not isinstance(state, HuntState) or state.outcome != "alien":
        raise AssertionError(f"the solver's line does not win:\n{record}")
    return Win(record, state)
