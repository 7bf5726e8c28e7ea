"""Lets the planner play seed after seed, until it wins a game that the rules then replay."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.journal import Journal, journal_of
from playproof.engine.burncycle.objectives import Task
from playproof.engine.burncycle.planner import attempt
from playproof.engine.burncycle.planner.policy import Planner
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.rules.objectives import ends_well
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.table import WON, Table
from playproof.engine.core import records
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Options
from playproof.engine.core.progress import Advance
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

MOST_ATTEMPTS = 200


class Ending(NamedTuple):
    """Where an attempt died."""

    floor: int
    round: int
    cause: str
    # The floor's index in the mission, and the task that was forfeited or, if none was, the first that was not met.
    storey: int
    task: Task | None


@dataclass
class Search:
    losses: list[Ending] = field(default_factory=list)
    record: str | None = None
    journal: Journal | None = None

    @property
    def attempts(self) -> int:
        return len(self.losses) + bool(self.record)


def search(scenarios: Sequence[Scenario], budget: Budget, advance: Advance) -> list[Search]:
    """The scenarios that are not won yet take turns, so that a hard one gets the steps that the others leave."""
    contests = [(Infiltration.begin(scenario), Routes(scenario), Search()) for scenario in scenarios]
    for seed in range(MOST_ATTEMPTS):
        for start, routes, found in contests:
            if not found.record and not (found.losses and found.losses[-1].cause == "budget"):
                before = budget.left
                _try_once(start, routes, seed, budget, found)
                advance(before - budget.left)
    return [found for _, _, found in contests]


def _try_once(start: Table, routes: Routes, seed: int, budget: Budget, found: Search) -> None:
    table, lines = start.copy(), list[str]()
    try:
        planned_game(table, routes, seed, budget, lines)
    except OutOfBudgetError:
        found.losses.append(_ending(table, "budget"))
        return
    if table.outcome != WON:
        found.losses.append(_ending(table, table.cause or "stalled"))
        return
    found.record = records.text_of(start, lines)
    replayed = records.tables_of(start, records.Record.parse(found.record))
    if replayed[-1].outcome != WON:
        raise AssertionError("a won game did not replay")
    found.journal = journal_of(replayed)


def _ending(table: Table, cause: str) -> Ending:
    stages = [pair for pair in zip(table.level.tasks, table.stages, strict=True) if not pair[0].is_optional]
    lost = [task for task, stage in stages if stage == task.automaton.lost]
    unmet = (task for task, stage in stages if not task.automaton.is_met(stage) or not ends_well(table, task))
    return Ending(table.floor.number, table.round, cause, table.storey, lost[0] if lost else next(unmet, None))


class _PaidPlanner(Planner):
    """A planner that pays for its decisions, and for the rules' work, from the budget of its routes."""

    _last_round = 0

    def choose(self, view: Table, options: Options) -> Action:
        action = super().choose(view, options)
        self._routes.budget.spend()
        # The rules follow every goal, and in each round each guard may search the floor for its way.
        self._routes.charge(sum(task.weight for task in view.level.tasks) // 2)
        self._routes.charge((view.round - self._last_round) * len(view.guards) * len(view.floor.walkable))
        self._last_round = view.round
        return action


def planned_game(
    table: Table, routes: Routes, seed: int, budget: Budget, lines: list[str] | None = None
) -> list[Action]:
    """Lets the planner play on `table`, and returns the actions. It never sees the generator that rolls the dice.

    The game is written down in `lines` as it goes, which spares playing it again to make its record.
    """
    routes.budget, before, actions = budget, table.copy(), []
    for action in attempt(table, _PaidPlanner(routes, Random(f"temper {seed}")), Random(f"dice {seed}")):
        actions.append(action)
        if lines is not None:
            records.add_line(lines, before, action)
            before = table.copy()
    return actions
