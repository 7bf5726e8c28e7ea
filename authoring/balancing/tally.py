"""Counts of games, and rates with their 95% intervals. A tally's size depends on the scenario, not on the games."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from playproof.authoring.balancing.arena import Played
from playproof.authoring.results import Rate

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4


def rate_of(count: int, games: int) -> Rate:
    """Wilson's interval, which holds near 0% and 100%, and for few games."""
    if not games:
        return Rate(0, 0, 1)
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return _rounded(count / games, max(0, centre - margin), min(1, centre + margin))


def paired_difference(pairs: Counter[tuple[str, str]], outcome: str) -> Rate:
    """The second file's rate less the first's, on the same seeds, with Agresti and Min's interval."""
    gained = sum(count for (first, second), count in pairs.items() if first != outcome == second)
    lost = sum(count for (first, second), count in pairs.items() if first == outcome != second)
    padded = pairs.total() + 2
    centre = (gained - lost) / padded
    margin = _Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return _rounded((gained - lost) / max(1, pairs.total()), max(-1, centre - margin), min(1, centre + margin))


def _rounded(*values: float) -> Rate:
    return Rate(*(round(float(value), _DIGITS) for value in values))


def in_natural_order(names: Iterable[str]) -> list[str]:
    """A2 before A10."""
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(6), name))


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    groups: dict[str, dict[str, Counter[str]]] = field(default_factory=dict)
    places: dict[str, Counter[str]] = field(default_factory=dict)

    def add(self, game: Played) -> None:
        self.outcomes[game.outcome] += 1
        self.lengths[game.length] += 1
        self.causes[game.cause] += 1
        for breakdown, group, outcome in game.groups:
            self.groups.setdefault(breakdown, {}).setdefault(group, Counter())[outcome] += 1
        for heat_map, cell in game.places:
            self.places.setdefault(heat_map, Counter())[cell] += 1

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def mean_length(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / max(1, self.games)

    def rate(self, outcome: str) -> Rate:
        return rate_of(self.outcomes[outcome], self.games)

    def groups_of(self, breakdown: str) -> dict[str, Counter[str]]:
        groups = self.groups.get(breakdown, {})
        return {group: groups[group] for group in in_natural_order(groups)}
