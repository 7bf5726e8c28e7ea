"""The expert Agents: they search the rest of their turn, and look to tomorrow, over sampled trails of the Alien."""

from collections import Counter
from random import Random
from typing import NamedTuple

from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import CASUAL, Threats, candidates_among, threats_on
from playproof.engine.contacts.bots.belief import Belief, Stack
from playproof.engine.contacts.bots.mission_guide import MissionGuide, any_cell
from playproof.engine.contacts.bots.repertoire import Option, legal_options, repertoire
from playproof.engine.contacts.knowledge import SeenMove
from playproof.engine.contacts.solo_game import Phase
from playproof.engine.contacts.table import Table
from playproof.engine.core.board import Cell, Mask, holds

_TRAILS = 400
# The share of them that is drawn afresh each day, in case the Alien does not play as expected.
_FRESH = 0.1


class Trail(NamedTuple):
    cell: Cell
    phase: Phase
    camps: Mask


class Trails(Belief):
    """A belief made of trails that are drawn by playing the Alien's side, and dropped when a clue rules them out."""

    def __init__(self, guide: MissionGuide, random: Random) -> None:
        super().__init__(guide)
        self._random = random
        self._trails: list[Trail] = []
        self._forecast: Stack | None = None
        self._last: SeenMove | None = None

    def move(self, view: Table, move: SeenMove) -> None:
        before = self._survivors()
        super().move(view, move)
        table = view.copy()
        table.this_turn = ()
        self._trails = self._extended(before, self.day, move, threats_on(table))
        self._forecast, self._last = None, move
        if self._trails:
            sampled = self.scales.of_counts(Counter(trail.cell for trail in self._trails))
            self.weights = (sampled | self.scales.stack(self.possible, 1)) & self.scales.stack(self.possible)

    def forecast(self) -> Stack:
        """Where the Alien would like to camp tomorrow."""
        if self._forecast is None:
            self._forecast = 0
            if self._last and self.day < self.guide.scenario.days:
                unhindered = SeenMove(self._last.rules, 0, 0)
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

    def _extended(self, trails: list[Trail], day: int, move: SeenMove, threats: Threats) -> list[Trail]:
        guide, random, longer = self.guide, self._random, []
        alike: dict[tuple[Cell, Phase], list[Mask]] = {}
        for cell, phase, camps in trails:
            alike.setdefault((cell, phase), []).append(camps)
        for (cell, phase), histories in alike.items():
            found = self.camps_from(day, move, phase, 1 << cell, ~move.occupied & ~(1 << cell))
            if not (candidates := candidates_among(found, threats, CASUAL, guide.automaton.distance(phase[0]))):
                continue
            drawn = random.choices(candidates, [group.odds for group in candidates], k=len(histories))
            for camps, group in zip(histories, drawn, strict=True):
                camp = any_cell(group.cells, random)
                if move.rules.camp_again or not holds(camps, camp):
                    longer.append(Trail(camp, group.camps.phase, camps | 1 << camp))
        return longer


_MOVES_SEARCHED = 12
# What it is worth, in chances of a capture today, to have all of tomorrow's camps within reach.
_COVERING_TOMORROW = 0.1


class ExpertAgents(CasualAgents):
    most_options = 400
    most_plays = 12
    belief: Trails

    def new_belief(self, guide: MissionGuide) -> Trails:
        return Trails(guide, self.random)

    def best_option(self, table: Table, slot: int) -> Option:
        ranked = self.ranked(table, slot)
        if self.errands.too_soon:
            return ranked[0][1]
        others = [other for other in range(len(table.team)) if other != slot]
        followers = [legal_options(table, other) for other in others if other not in table.acted]
        covered = 0
        for other in others:
            covered |= repertoire(table, other).catches if other in table.acted else 0
        forecast, scales = self.belief.forecast(), self.belief.scales
        uncovered = forecast & ~scales.stack(covered)

        def worth(first_look: float, option: Option) -> float:
            reach = scales.stack(repertoire(table, slot, option.end).catches)
            tomorrow = ((forecast & reach).bit_count() + (uncovered & reach).bit_count()) / (forecast.bit_count() or 1)
            return first_look + self._left_to(followers, option) + _COVERING_TOMORROW * tomorrow

        best_by_end: dict[int, tuple[float, Option]] = {}
        for pair in ranked:
            best_by_end.setdefault(pair[1].end, pair)
        return max(list(best_by_end.values())[:_MOVES_SEARCHED], key=lambda pair: worth(*pair))[1]

    def _left_to(self, followers: list[list[Option]], option: Option) -> float:
        """The chance that those who have yet to move capture the Alien, once this Agent has had its answer."""
        weights = self.belief.weights & ~option.lands
        answers = [weights]
        if _takes_all(option.catch.cells, option.catch.size):
            answers = [weights & ~option.catch.stack]
        elif _takes_all(option.scan.cells, option.scan.size):
            answers = [weights & option.scan.stack, weights & ~option.scan.stack]
        return sum(_caught(followers, left) for left in answers) / self.belief.weights.bit_count()


def _takes_all(cells: int, size: int) -> bool:
    return 0 < size == cells.bit_count()


def _caught(followers: list[list[Option]], weights: Stack) -> int:
    left = weights
    for options in followers:
        nets = (
            lands | catch.stack if _takes_all(catch.cells, catch.size) else lands for _, _, lands, catch, _ in options
        )
        left ^= max((left & net for net in nets), key=int.bit_count)
    return (weights ^ left).bit_count()
