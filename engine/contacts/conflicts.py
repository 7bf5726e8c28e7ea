"""The smallest set of a goal's parts that can't be met together."""

from collections.abc import Collection
from contextlib import suppress
from itertools import combinations

from playproof.engine.contacts.solver import Case, can_meet
from playproof.engine.core import goals
from playproof.engine.core.goals import ALREADY_MET, Goal
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.model import KeyPath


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
