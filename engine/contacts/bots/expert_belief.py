"""The chance that the Alien is on each cell, and where it will go next, if it plays well."""

import sys
from collections import Counter
from collections.abc import Mapping
from math import ceil
from random import Random
from typing import NamedTuple

from playproof.engine.contacts.bots.alien import Candidates, Temper, Threats, candidates_among, threats_on
from playproof.engine.contacts.bots.belief import Belief
from playproof.engine.contacts.bots.mission_guide import MissionGuide, any_cell
from playproof.engine.contacts.knowledge import SeenMove
from playproof.engine.contacts.solo_game import Phase
from playproof.engine.contacts.table import Table
from playproof.engine.core.board import Cell, cells_in, holds

# A good Alien makes haste, and will camp within the Agents' reach to do so, since they can't search all of it.
SKILLED = Temper(progress=10, day_to_spare=3.5, catchable=0.06, scannable=0.8)
_MOST_FOLLOWED = 120
# The chance that is left to any camp that keeps the mission within reach, and to any legal one.
_SURPRISE = 0.02


class Whereabouts(NamedTuple):
    cell: Cell
    phase: Phase
    weight: float


class Forecast(NamedTuple):
    """Some games as they might go on, were no Agent in the way."""

    # For each, the camps that the Alien could choose from tomorrow.
    choices: list[list[Candidates]]
    # How often each cell is camped on, as shares that add up to 1.
    camps: Mapping[Cell, float]


class ThoroughBelief(Belief):
    """The casual Agents' belief, without its short cuts."""

    most_phases = most_phases_of_routes = 8
    most_retraced = sys.maxsize


class SharpBelief(ThoroughBelief):
    """It follows each cell and each stage of the mission with a weight of its own."""

    def __init__(self, guide: MissionGuide, random: Random, temper: Temper = SKILLED) -> None:
        """`temper` is how it expects the Alien to choose its camps."""
        super().__init__(guide)
        self._random, self._temper = random, temper
        self._followed = [
            Whereabouts(cell, guide.solo.start, temper.day_to_spare**spare)
            for cells, spare in guide.by_days_to_spare(0, guide.solo.start, guide.starts)
            for cell in cells_in(cells)
        ]
        # By cell, the chance that it has not been camped on before yesterday.
        self._unused: dict[Cell, float] = {}
        self._unhindered: dict[tuple[int, Cell, Phase], list[Candidates]] = {}

    def _still_possible(self) -> list[Whereabouts]:
        return [one for one in self._followed if holds(self.possible, one.cell)]

    def chances(self) -> dict[Cell, float]:
        followed = self._still_possible()
        total = sum(one.weight for one in followed)
        chances = dict.fromkeys(cells_in(self.possible), (_SURPRISE if followed else 1) / self.possible.bit_count())
        for cell, _, weight in followed:
            chances[cell] += (1 - _SURPRISE) * weight / total
        return chances

    def _drawn(self, most: int) -> list[Whereabouts]:
        """At most that many, drawn at even steps through their weights, which add up to 1."""
        every = self._still_possible()
        others = [(cell, phase) for phase, cells in self.on_course.items() for cell in cells_in(cells & self.possible)]
        spare = _SURPRISE * sum(one.weight for one in every) or 1
        every += [Whereabouts(cell, phase, spare / len(others)) for cell, phase in others]
        total, reached, drawn = sum(one.weight for one in every), self._random.random(), []
        for cell, phase, weight in every:
            before, reached = reached, reached + most * weight / total
            if times := int(reached) - int(before):
                drawn.append(Whereabouts(cell, phase, times / most))
        return drawn

    def _candidates(self, day: int, move: SeenMove, cell: Cell, phase: Phase, threats: Threats) -> list[Candidates]:
        found = self.camps_from(day, move, phase, 1 << cell, ~move.occupied & ~(1 << cell))
        return candidates_among(found, threats, self._temper, self.guide.automaton.distance(phase[0]))

    def move(self, view: Table, move: SeenMove) -> None:
        before, yesterday = self._drawn(_MOST_FOLLOWED), self.chances() if self.possible else {}
        super().move(view, move)
        table = view.copy()
        table.this_turn = ()
        threats, after = threats_on(table), dict[Phase, dict[Cell, float]]()
        for cell, phase, weight in before:
            groups = self._candidates(self.day, move, cell, phase, threats)
            total = sum(group.odds for group in groups)
            for odds, cells, camps in groups:
                weights, each = after.setdefault(camps.phase, {}), weight * odds / total / cells.bit_count()
                for camp in cells_in(cells):
                    weights[camp] = weights.get(camp, 0) + each
        unused = {} if move.rules.camp_again else self._unused
        self._followed = [
            Whereabouts(cell, phase, weight * unused.get(cell, 1))
            for phase, weights in after.items()
            for cell, weight in weights.items()
        ]
        self._unused = self._unused | {
            cell: self._unused.get(cell, 1) * max(1 - chance, _SURPRISE) for cell, chance in yesterday.items()
        }
        if self.possible:
            self.weights = self.scales.of_counts({cell: ceil(1000 * one) for cell, one in self.chances().items()})

    def forecast(self, view: Table, games: int, days: int) -> Forecast:
        random, choices, camps = self._random, [], Counter[Cell]()
        for cell, phase, weight in self._drawn(games):
            for _ in range(round(weight * games)):
                here, reached = cell, phase
                for day in range(self.day + 1, min(self.day + days, self.scenario.days) + 1):
                    if (groups := self._unhindered.get((day, here, reached))) is None:
                        move = SeenMove(self.scenario.move_rules(day, view.missions), 0, 0)
                        groups = self._candidates(day, move, here, reached, Threats(0, 0))
                        self._unhindered[day, here, reached] = groups
                    if not groups:
                        break
                    choices += [groups] * (day == self.day + 1)
                    group = random.choices(groups, [group.odds for group in groups])[0]
                    here, reached = any_cell(group.cells, random), group.camps.phase
                    camps[here] += 1
        # An Alien that has no hope left still has to be found.
        camps = camps or Counter(cells_in(self.possible))
        return Forecast(choices, {cell: count / camps.total() for cell, count in camps.items()})
