"""Finds a whole winning game from one start, or proves that there is none.

The outlook guides a depth-first search, which adds the one rule that the outlook ignores: no camp twice on a cell.
Enforcing it on every cell would make each dead end depend on the whole line before it. So it is enforced only on
cells where a line was seen to break it, and the search starts again each time one more is found. A dead end then
blames few camps, and what it teaches holds for every later line that has used those camps, from any start.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from playproof.engine.contacts.outlook import Outlook
from playproof.engine.contacts.scenario import CAMP, CROSS, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of
from playproof.engine.core.goals import Goal
from playproof.engine.core.verdicts import Budget

# The outlook recurses a few times for each step of each day. These are Python frames, which use no C stack.
_DEEPEST_RECURSION = 10_000


class Leg(NamedTuple):
    """One day of a line. Without a route, any way to the camp is as good."""

    camp: Cell
    route: Route | None = None


Line = list[Leg]


def camps_of(line: Line) -> Mask:
    return mask_of(leg.camp for leg in line)


class Search:
    def __init__(self, scenario: Scenario, goal: Goal, budget: Budget) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _DEEPEST_RECURSION))
        self.scenario = scenario
        self.budget = budget
        self.automaton = Automaton(scenario.within_reach(goal), once_a_period=CAMP)
        self.outlook = Outlook(scenario, self.automaton, budget)
        # For a day and a stage: given that these earlier camps are used up, a camp on those cells loses.
        self._dead_ends: dict[tuple[int, Stage], dict[Mask, Mask]] = {}
        self._enforced: Mask = 0

    def hopeful_starts(self) -> Mask:
        """No other start can win."""
        return self.scenario.starts & self.outlook.camped(0, self.automaton.start)

    def any_line(self) -> Line | None:
        return next(filter(None, map(self.line_from, cells_in(self.hopeful_starts()))), None)

    def line_from(self, start: Cell) -> Line | None:
        """The start camp, then each day's."""
        self._enforced = 0
        while isinstance(rest := self._extend(0, start, self.automaton.start, 1 << start), list):
            line = [Leg(start), *rest]
            camps = [leg.camp for leg in line]
            repeated = mask_of(camp for day, camp in enumerate(camps) if camp in camps[:day])
            if not repeated:
                return line
            if not self._enforced and not self._has_room(start):
                break
            self._enforced |= repeated
        return None

    def starts_sharing(self, line: Line) -> Mask:
        """The starts that win with this same line, because they can reach its first camp and it never uses them."""
        if line[1].route is not None:
            return 1 << line[0].camp
        return self.scenario.starts & self.scenario.walks[1].origins(1 << line[1].camp) & ~camps_of(line[1:])

    def _extend(self, day: int, cell: Cell, stage: Stage, used: Mask) -> Line | Mask:
        """The rest of a line from this camp or, if there is none, the earlier camps that are to blame."""
        if day == self.scenario.days:
            return []
        self.budget.spend()
        blame = 0
        for cells, evening, route in self._landings(day + 1, cell, stage, used):
            blame |= cells & used & self._enforced
            cells &= ~(used & self._enforced)
            known = self._dead_ends.get((day + 1, evening), {})
            self.budget.spend(len(known) // 20)
            for cause, dead in known.items():
                if cells & dead and not cause & ~used:
                    cells &= ~dead
                    blame |= cause
            for camp in cells_in(cells):
                rest = self._extend(day + 1, camp, evening, used | 1 << camp)
                if isinstance(rest, list):
                    return [Leg(camp, route), *rest]
                blame |= rest
        blame &= ~(1 << cell)
        known = self._dead_ends.setdefault((day, stage), {})
        known[blame] = known.get(blame, 0) | 1 << cell
        return blame

    def _landings(self, day: int, origin: Cell, stage: Stage, used: Mask) -> Iterator[tuple[Mask, Stage, Route | None]]:
        """Hopeful camps for `day`, with the stage after them. Cells that the line has used come last."""
        again = []
        for ends, crossed, route in self._moves(day, origin, stage):
            for cells, evening in self.outlook.camps(day, crossed):
                if ends & cells & ~used:
                    yield ends & cells & ~used, evening, route
                if ends & cells & used:
                    again.append((ends & cells & used, evening, route))
        yield from again

    def _moves(self, day: int, origin: Cell, stage: Stage) -> Iterator[tuple[Mask, Stage, Route | None]]:
        walk = self.scenario.walks[day]
        if not self.automaton.watched(stage, CROSS, day):
            yield walk.reach_from(origin), stage, None
            return
        most_left: dict[tuple[Cell, Stage], int] = {}

        def onward(cell: Cell, stage: Stage, steps: int, route: Route) -> Iterator[tuple[Mask, Stage, Route]]:
            self.budget.spend()
            strides = [
                (self.outlook.after_crossing(day, stage, entered), steps - cost, entered)
                for entered, cost in walk.strides(cell, steps)
            ]
            for crossed, left, entered in sorted(strides, key=lambda stride: self.automaton.distance(stride[0])):
                end, before = entered[-1], most_left.get((entered[-1], crossed), -1)
                if left > before and holds(self.outlook.under_way(day, crossed, left), end):
                    most_left[end, crossed] = left
                    yield from onward(end, crossed, left, route + entered)
                    if before < 0:
                        yield 1 << end, crossed, route + entered

        yield from onward(origin, stage, walk.steps, ())

    def _has_room(self, start: Cell) -> bool:
        """Whether enough cells are in play for a camp a day. Search alone is slow to prove that they are not."""
        fronts = {self.automaton.blurred(self.automaton.start): 1 << start}
        in_play = 1 << start
        for day in range(1, self.scenario.days + 1):
            walk, ahead = self.scenario.walks[day], dict[Stage, Mask]()
            for stage, cells in fronts.items():
                if self.automaton.watched(stage, CROSS, day):
                    return self.scenario.roaming(1 << start).bit_count() > self.scenario.days
                self.budget.spend()
                ends = walk.reach(cells)
                for camps, evening in self.outlook.camps(day, stage):
                    if ends & camps:
                        ahead[evening] = ahead.get(evening, 0) | ends & camps
                        in_play |= ends & camps
            if in_play.bit_count() > self.scenario.days:
                return True
            fronts = ahead
        return False
