"""Decides whether some legal game captures the required objectives in time."""

from contextlib import suppress
from fractions import Fraction
from itertools import chain, cycle, islice, repeat
from math import prod
from random import Random
from typing import NamedTuple

from playproof.engine.core import records
from playproof.engine.core.actions import Action, Throws
from playproof.engine.core.flow import Event
from playproof.engine.core.verdicts import Budget, OutOfBudgetError, Verdict
from playproof.engine.dark_agent import captures
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.obstacles import Bounds, bounds_of
from playproof.engine.dark_agent.planner import CARDS_A_STEP, Planner
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.table import Happening, Table
from playproof.engine.dark_agent.turns import Defence

STEPS = 100_000
_EXHAUSTIVE_STEPS = 25_000
# The least odds of an attack in the first games that are planned: a win that needs little luck says more.
_ATTEMPTS = (0.4, 0.4, 0.1, *[0.0] * 9)
# A win whose rolls are less likely than this is a long shot, and a likelier one is looked for.
LONG_SHOT = Fraction(1, 100)
_STEPS_FOR_BETTER_ODDS = 60_000
# The planner's caution in each game of that search, in turn.
_CAUTIONS = (20, 35, 10, 28, 60, 3)


class Attack(NamedTuple):
    """One attack of a game: the table just before the roll, the target's cell, and what the roll made happen."""

    table: Table
    cell: int
    odds: Fraction
    result: Event


class Answer(NamedTuple):
    scenario: Scenario
    verdict: Verdict
    bounds: Bounds
    captures: tuple[Attack, ...] = ()
    record: str | None = None
    # The chance that every attack of the win turns out as it does there.
    luck: Fraction = Fraction(0)
    # The table at the end of the win.
    last: Table | None = None
    # Its attacks that took no card.
    failures: tuple[Attack, ...] = ()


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
    actions, luck = _likeliest(scenario, actions, budget.allowance(_STEPS_FOR_BETTER_ODDS))
    record, last = records.proved(Espionage.begin(scenario), actions)
    assert last.is_won and last.outcome
    attacks = _attacks(scenario, actions)
    won = tuple(attack for attack in attacks if attack.result.kind == Happening.CAPTURED)
    others = tuple(attack for attack in attacks if attack.result.kind != Happening.CAPTURED)
    return Answer(scenario, "solvable", bounds, won, record, luck, last, others)


def _attacks(scenario: Scenario, actions: list[Action]) -> list[Attack]:
    table, attacks = Espionage.begin(scenario), []
    for action in actions:
        before = table.copy()
        table.play(action)
        if isinstance(defence := before.question, Defence):
            attacks.append(Attack(before, defence.cell, captures.odds_on(before, defence.cell), table.events[0]))
    return attacks


def luck_of(scenario: Scenario, actions: list[Action]) -> Fraction:
    """The chance that each attack of a game ends as it did. The cards dealt and a tied vote's die are not counted."""
    return Fraction(prod(captures.chance_of(attack.result.kind, attack.odds) for attack in _attacks(scenario, actions)))


def _likeliest(scenario: Scenario, win: list[Action], budget: Budget) -> tuple[list[Action], Fraction]:
    """A win and its luck: the first that is no long shot, or else the likeliest found within the budget."""
    luck, leanings = luck_of(scenario, win), enumerate(cycle(_CAUTIONS))
    with suppress(OutOfBudgetError):
        while luck < LONG_SHOT:
            seed, caution = next(leanings)
            # A hair above the best so far, so that rounding does not let the same odds through again.
            other = Planner(scenario, Random(seed), 0, caution, float(luck) * 1.001).game(budget)
            if other and (its_luck := luck_of(scenario, other)) > luck:
                win, luck = other, its_luck
    return win, luck


def _search(scenario: Scenario, budget: Budget) -> list[Action] | None:
    """A win, if there is one. It plans a few games, tries every game in case there are few, then plans more."""
    leanings = enumerate(chain(_ATTEMPTS, repeat(0.0)))
    planned = (Planner(scenario, Random(seed), odds).game(budget) for seed, odds in leanings)
    if actions := next(filter(None, islice(planned, len(_ATTEMPTS))), None):
        return actions
    try:
        return try_everything(scenario, budget.allowance(_EXHAUSTIVE_STEPS))
    except OutOfBudgetError:
        return next(filter(None, planned))


def is_won_quickly(scenario: Scenario, budget: Budget) -> bool:
    """Whether a few planned games find a win, for trying out a fix. False proves nothing."""
    try:
        games = (Planner(scenario, Random(seed), 0).game(budget) for seed in range(len(_ATTEMPTS)))
        return not is_ruled_out(bounds_of(scenario)) and any(games)
    except OutOfBudgetError:
        return False


def is_ruled_out(bounds: Bounds) -> bool:
    return lacks_objectives(bounds) or lacks_time(bounds)


def lacks_objectives(bounds: Bounds) -> bool:
    return not bounds.scenario.has_unmodelled_help and bounds.capturable()[1] < bounds.scenario.required


def lacks_time(bounds: Bounds) -> bool:
    scenario = bounds.scenario
    most = bounds.objectives_a_turn * scenario.players * scenario.rounds
    return not scenario.has_unmodelled_help and most < scenario.required


def _choices(table: Table) -> list[Action]:
    legal = table.options()
    # A roll has two results at most, and the lowest and the highest give both.
    return [legal[-1], legal[0]] if isinstance(legal, Throws) else list(dict.fromkeys(reversed(legal)))


def try_everything(scenario: Scenario, budget: Budget) -> list[Action] | None:
    """A winning game, or None once every position has been visited."""
    start = Espionage.begin(scenario)
    seen, stack = {start.snapshot()}, [(start, _choices(start))]
    while stack:
        table, choices = stack[-1]
        if not choices:
            stack.pop()
            continue
        budget.spend(1 + sum(map(len, table.decks)) // CARDS_A_STEP)
        after = table.copy()
        after.play(choices[-1])
        if after.outcome and after.is_won:
            return [left[-1] for _, left in stack]
        # An action stays on the stack while it is followed. On the way back its result has been seen.
        if (snapshot := after.snapshot()) in seen:
            choices.pop()
        else:
            seen.add(snapshot)
            stack.append((after, _choices(after)))
            budget.spend(len(stack[-1][1]) // 10)
    return None
