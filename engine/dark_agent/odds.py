"""Defence rolls, and the exact chance of a capture."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import overload

from playproof.engine.dark_agent.scenario import Settings
from playproof.engine.dark_agent.table import Action


def defence(settings: Settings, faces: Sequence[int]) -> int:
    """The attack that it takes to beat this roll."""
    return sum(faces) if settings.capture == "total" else max(faces)


@cache
def _defences(settings: Settings, dice: int) -> Counter[int]:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for value, number in before.items():
            for face in settings.die:
                ways[defence(settings, (value, face))] += number
    return ways


@cache
def capture_odds(settings: Settings, dice: int, attack: int) -> Fraction:
    ways = _defences(settings, dice)
    return Fraction(sum(number for value, number in ways.items() if value <= attack), ways.total())


def sure_attack(settings: Settings, dice: int) -> int:
    return max(_defences(settings, dice))


class Rolls(Sequence[Action]):
    """Every roll of some dice, made on demand: four dice have 1,296."""

    def __init__(self, die: Sequence[int], dice: int) -> None:
        self._die, self._dice = sorted(die), dice

    def __len__(self) -> int:
        return int(len(self._die) ** self._dice)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        """From the lowest roll to the highest."""
        chosen, sides = range(len(self))[index], len(self._die)
        if isinstance(chosen, range):
            return [self[number] for number in chosen]
        return Action("roll", tuple(self._die[chosen // sides**place % sides] for place in range(self._dice)))
