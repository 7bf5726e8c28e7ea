"""Defence rolls, and the exact chance of a capture."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from operator import add

from playproof.engine.core.chance import Throws
from playproof.engine.dark_agent.scenario import Settings
from playproof.engine.dark_agent.table import Action


def defence(settings: Settings, faces: Sequence[int]) -> int:
    """The attack that it takes to beat this roll."""
    if settings.capture == "total":
        return sum(faces)
    return max(faces) + (settings.capture == "each-die-below")


@cache
def _defences(settings: Settings, dice: int) -> Counter[int]:
    """For each attack, the number of rolls that take just that much to beat."""
    ways, join = Counter({0: 1}), add if settings.capture == "total" else max
    for _ in range(dice):
        before, ways = ways, Counter()
        for value, number in before.items():
            for face in settings.die:
                ways[join(value, defence(settings, (face,)))] += number
    return ways


@cache
def capture_odds(settings: Settings, dice: int, attack: int) -> Fraction:
    ways = _defences(settings, dice)
    return Fraction(sum(number for value, number in ways.items() if value <= attack), ways.total())


def sure_attack(settings: Settings, dice: int) -> int:
    return max(_defences(settings, dice))


class Rolls(Throws[int, Action]):
    @classmethod
    def of(cls, die: Sequence[int], dice: int) -> "Rolls":
        """From the lowest roll to the highest."""
        return cls((tuple(sorted(die)),) * dice)

    def action(self, faces: Sequence[int]) -> Action:
        return Action("roll", tuple(faces))
