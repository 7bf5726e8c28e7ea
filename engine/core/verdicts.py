"""Verdicts, and the budget within which a search must reach one."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Verdict = Literal["solvable", "unsolvable", "undecided"]

DEFAULT_STEPS = 600_000

_divisor = ContextVar("divisor", default=1)


@contextmanager
def budgets_divided_by(divisor: int) -> Iterator[None]:
    """Makes the searches inside it give up sooner. It takes no number of steps, since each game has its own sort."""
    token = _divisor.set(divisor)
    try:
        yield
    finally:
        _divisor.reset(token)


class OutOfBudgetError(Exception):
    """The search gave up. It has proved nothing by doing so."""


class Budget:
    """Counts steps, so that a verdict is the same on every machine. A time limit only cuts a search short."""

    def __init__(self, steps: int = DEFAULT_STEPS, seconds: float | None = None) -> None:
        self.left = steps // _divisor.get()
        self._deadline = None if seconds is None else time.monotonic() + seconds

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        # On Windows the clock moves in steps of 16 ms, so a limit of 0 would never be passed, only reached.
        if self.left < 0 or (self._deadline is not None and time.monotonic() >= self._deadline):
            raise OutOfBudgetError

    def allowance(self, steps: int) -> "Budget":
        """Steps of its own for a side question, within the same time limit."""
        extra = Budget(steps)
        extra._deadline = self._deadline
        return extra
