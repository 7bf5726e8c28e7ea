"""Lets the planner play seed after seed, until it wins a game that the rules then replay."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from playproof.engine.burncycle.game import Infiltration, Play
from playproof.engine.burncycle.objectives import Task
from playproof.engine.burncycle.planner.policy import Policy
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.rules.asking import TEAM
from playproof.engine.burncycle.rules.table import WON, Table
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core import records
from playproof.engine.core.chance import roll_on
from playproof.engine.core.progress import Advance
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

MOST_ATTEMPTS = 200
# Hubs can hold the threat back for ever, so a game that lasts this long on one floor is given up.
MOST_ROUNDS_A_FLOOR = 40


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

    @property
    def attempts(self) -> int:
        return len(self.losses) + bool(self.record)


def search(scenarios: Sequence[Scenario], budget: Budget, advance: Advance) -> list[Search]:
    """The scenarios that are not won yet take turns, so that a hard one gets the steps that the others leave."""
    contests = [(Infiltration(scenario), Routes(scenario), Search()) for scenario in scenarios]
    for seed in range(MOST_ATTEMPTS):
        for game, routes, found in contests:
            if not found.record and not (found.losses and found.losses[-1].cause == "budget"):
                before = budget.left
                _try_once(game, routes, seed, budget, found)
                advance(before - budget.left)
    return [found for _, _, found in contests]


def _try_once(game: Infiltration, routes: Routes, seed: int, budget: Budget, found: Search) -> None:
    state = game.new_state()
    try:
        lines = attempt(state, routes, seed, budget)
    except OutOfBudgetError:
        found.losses.append(_ending(state.table, "budget"))
        return
    if state.outcome != WON:
        found.losses.append(_ending(state.table, state.table.cause or "stalled"))
        return
    record = records.write(game, _with_steps_joined(lines))
    if records.replay(game, records.Record.parse(record)).outcome != WON:
        raise AssertionError("a won game did not replay")
    found.record = record


def _ending(table: Table, cause: str) -> Ending:
    stages = list(zip(table.level.tasks, table.stages, strict=True))
    lost = [task for task, stage in stages if stage == task.automaton.lost]
    unmet = (task for task, stage in stages if not task.automaton.is_met(stage))
    return Ending(table.floor.number, table.round, cause, table.storey, lost[0] if lost else next(unmet, None))


def attempt(state: Play, routes: Routes, seed: int, budget: Budget) -> list[str]:
    """The planner is given the team's view, and never the generator that rolls the dice."""
    dice, policy = Random(f"dice {seed}"), Policy(routes, Random(f"temper {seed}"))
    lines, arrivals = roll_on(state, dice), dict[int, int]()
    routes.budget, last_round = budget, 0
    while state.outcome is None:
        if state.table.round - arrivals.setdefault(state.table.storey, state.table.round) > MOST_ROUNDS_A_FLOOR:
            break
        lines.append(policy.choose(state.view(TEAM)))
        budget.spend()
        # The rules work too: they follow every goal, and in each round each guard may search the floor for its way.
        table = state.table
        routes.charge(sum(task.weight for task in table.level.tasks) // 2)
        routes.charge((table.round - last_round) * len(table.guards) * len(table.floor.walkable))
        last_round = table.round
        state.apply(lines[-1])
        lines += roll_on(state, dice)
    return lines


def _with_steps_joined(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for line in lines:
        start, _, cell = line.rpartition(" ")
        if line.startswith("step ") and joined and joined[-1].startswith(f"{start} "):
            joined[-1] += f" {cell}"
        else:
            joined.append(line)
    return joined
