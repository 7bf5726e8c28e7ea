"""Decides whether some legal game captures the required objectives in time."""

from dataclasses import dataclass
from itertools import chain, islice, repeat
from random import Random

from playproof.engine.core import records
from playproof.engine.core.verdicts import Budget, OutOfBudgetError, Verdict
from playproof.engine.dark_agent.game import Match, MatchState
from playproof.engine.dark_agent.obstacles import Bounds, bounds_of
from playproof.engine.dark_agent.odds import Rolls
from playproof.engine.dark_agent.planner import Planner
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.table import Action

STEPS = 100_000
_EXHAUSTIVE_STEPS = 25_000
# The least odds of an attack in the first games that are planned: a win that needs little luck says more.
_ATTEMPTS = (0.4, 0.4, 0.1, *[0.0] * 9)


@dataclass(frozen=True)
class Answer:
    scenario: Scenario
    verdict: Verdict
    bounds: Bounds
    actions: tuple[Action, ...] = ()
    record: str | None = None


def solve(scenario: Scenario, budget: Budget) -> Answer:
    bounds = bounds_of(scenario)
    if is_ruled_out(bounds):
        return Answer(scenario, "unsolvable", bounds)
    try:
        actions = _search(scenario, budget)
    except OutOfBudgetError:
        return Answer(scenario, "undecided", bounds)
    if actions is None:
        return Answer(scenario, "unsolvable", bounds)
    match = Match(scenario)
    record = records.write(match, actions)
    last = records.replay(match, records.Record.parse(record))
    assert isinstance(last, MatchState) and last.is_won and last.outcome
    return Answer(scenario, "solvable", bounds, tuple(actions), record)


def _search(scenario: Scenario, budget: Budget) -> list[Action] | None:
    """A few planned games; then every game, in case there are few; then planned games while the budget lasts."""
    leanings = enumerate(chain(_ATTEMPTS, repeat(0.0)))
    planned = (Planner(scenario, Random(seed), odds).game(budget) for seed, odds in leanings)
    if actions := next(filter(None, islice(planned, len(_ATTEMPTS))), None):
        return actions
    try:
        return try_everything(scenario, budget.allowance(_EXHAUSTIVE_STEPS))
    except OutOfBudgetError:
        return next(filter(None, planned))


def is_won_quickly(scenario: Scenario, budget: Budget) -> bool:
    """For trying out a fix. False proves nothing."""
    try:
        games = (Planner(scenario, Random(seed), 0).game(budget) for seed in range(len(_ATTEMPTS)))
        return not is_ruled_out(bounds_of(scenario)) and any(games)
    except OutOfBudgetError:
        return False


def is_ruled_out(bounds: Bounds) -> bool:
    return min(bounds.capturable()[1], most_in_time(bounds)) < bounds.scenario.required


def most_in_time(bounds: Bounds) -> int:
    return bounds.objectives_a_turn * bounds.scenario.players * bounds.scenario.rounds


def _choices(state: MatchState) -> list[Action]:
    legal = state.legal_actions()
    # A roll has two results at most, and the lowest and the highest give both.
    return [legal[-1], legal[0]] if isinstance(legal, Rolls) else list(dict.fromkeys(reversed(legal)))


def try_everything(scenario: Scenario, budget: Budget) -> list[Action] | None:
    """A winning game, or None once every position has been visited."""
    start = Match(scenario).new_state()
    seen, stack = {start.table.snapshot()}, [(start, _choices(start))]
    while stack:
        state, choices = stack[-1]
        if not choices:
            stack.pop()
            continue
        budget.spend()
        after = state.copy()
        after.apply(choices[-1])
        if after.outcome and after.is_won:
            return [left[-1] for _, left in stack]
        # An action stays on the stack while it is followed. On the way back its result has been seen.
        if (snapshot := after.table.snapshot()) in seen:
            choices.pop()
        else:
            seen.add(snapshot)
            stack.append((after, _choices(after)))
            budget.spend(len(stack[-1][1]) // 10)
    return None
