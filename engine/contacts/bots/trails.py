"""The expert Agents' belief: trails drawn by playing the Alien's side, and dropped when a clue rules them out."""

from collections import Counter
from random import Random
from typing import NamedTuple

from playproof.engine.contacts.bots.alien import CASUAL, Threats, lots_among, threats_on
from playproof.engine.contacts.bots.belief import Belief
from playproof.engine.contacts.bots.plans import Plan, any_cell
from playproof.engine.contacts.bots.weights import Stack
from playproof.engine.contacts.clues import Stride
from playproof.engine.contacts.course import Phase
from playproof.engine.contacts.views import View
from playproof.engine.core.board import Cell, Mask, holds

_TRAILS = 400
# The share of them that is drawn afresh each day, in case the Alien does not play as expected.
_FRESH = 0.1


class Trail(NamedTuple):
    cell: Cell
    phase: Phase
    camps: Mask


class Trails(Belief):
    def __init__(self, plan: Plan, random: Random) -> None:
        super().__init__(plan)
        self._random = random
        self._trails: list[Trail] = []
        self._forecast: Stack | None = None
        self._last: Stride | None = None

    def move(self, view: View, stride: Stride) -> None:
        before = self._survivors()
        super().move(view, stride)
        table = view.table(self.plan.scenario)
        table.this_turn = ()
        self._trails = self._extended(before, self.day, stride, threats_on(table))
        self._forecast, self._last = None, stride
        if self._trails:
            sampled = self.scales.of_counts(Counter(trail.cell for trail in self._trails))
            self.weights = (sampled | self.scales.stack(self.possible, 1)) & self.scales.stack(self.possible)

    def forecast(self) -> Stack:
        """Where the Alien would like to camp tomorrow."""
        if self._forecast is None:
            self._forecast = 0
            if self._last and self.day < self.plan.scenario.days:
                unhindered = Stride(self._last.pace, 0, 0)
                trails = self._extended(self._survivors()[::2], self.day + 1, unhindered, Threats(0, 0))
                self._forecast = self.scales.of_counts(Counter(trail.cell for trail in trails))
        return self._forecast

    def _survivors(self) -> list[Trail]:
        """As many trails as ever, each of which fits the clues."""
        random = self._random
        kept = [trail for trail in self._trails if holds(self.possible, trail.cell)]
        trails = random.choices(kept, k=round(_TRAILS * (1 - _FRESH))) if kept else []
        if parts := [(phase, left) for phase, cells in self.on_course.items() if (left := cells & self.possible)]:
            for phase, cells in random.choices(
                parts, [cells.bit_count() for _, cells in parts], k=_TRAILS - len(trails)
            ):
                cell = any_cell(cells, random)
                trails.append(Trail(cell, phase, 1 << cell))
        return trails

    def _extended(self, trails: list[Trail], day: int, stride: Stride, threats: Threats) -> list[Trail]:
        plan, random, longer = self.plan, self._random, []
        alike: dict[tuple[Cell, Phase], list[Mask]] = {}
        for cell, phase, camps in trails:
            alike.setdefault((cell, phase), []).append(camps)
        for (cell, phase), histories in alike.items():
            waves = plan.waves(day, self.walk(day, stride, phase), stride.closed, phase[0], 1 << cell)
            found = plan.within_reach(day, waves, phase, ~stride.occupied & ~(1 << cell))
            if not (lots := lots_among(found, threats, CASUAL, plan.automaton.distance(phase[0]))):
                continue
            drawn = random.choices(lots, [lot.odds for lot in lots], k=len(histories))
            for camps, lot in zip(histories, drawn, strict=True):
                camp = any_cell(lot.cells, random)
                if stride.pace.camp_again or not holds(camps, camp):
                    longer.append(Trail(camp, lot.camps.phase, camps | 1 << camp))
        return longer
