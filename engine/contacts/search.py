"""Finds a whole winning game from one start, or proves that there is none.

The outlook guides a depth-first search, which adds the one rule that the outlook ignores: no camp twice on a cell.
Enforcing it on every cell would make each dead end depend on the whole line before it. So it is enforced only on
cells where a line was seen to break it, and the search starts again each time one more is found. A dead end then
blames few camps, and what it teaches holds for every later line that has used those camps, from any start.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import dropwhile
from typing import NamedTuple

from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.outlook import Outlook
from playproof.engine.contacts.solo_game import Phase, SoloGame, WayToMove
from playproof.engine.contacts.walking import Route
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.verdicts import Budget

# The outlook recurses a few times for each step of each day. These are Python frames, which use no C stack.
_DEEPEST_RECURSION = 20_000


class PlannedMove(NamedTuple):
    """One day of a winning line."""

    # If a trigger gives the Alien the game in the morning, this is the camp that it is still on.
    camp: Cell
    way: WayToMove
    # None where any route to the camp is as good.
    route: Route | None


class WinningLine(NamedTuple):
    """A start and a move for each day, which meet the goal."""

    start: Cell
    moves: list[PlannedMove]

    @property
    def camps(self) -> list[Cell]:
        """By day, the start camp first."""
        return [self.start, *(move.camp for move in self.moves)]


class Search:
    def __init__(self, solo: SoloGame) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _DEEPEST_RECURSION))
        self.solo = solo
        self.automaton = solo.automaton
        self.budget = solo.automaton.budget
        self.outlook = Outlook(solo, self.budget)
        # For a day and a phase: given that these earlier camps are used up, a camp on those cells loses.
        self._dead_ends: dict[tuple[int, Phase], dict[Mask, Mask]] = {}
        self._enforced: Mask = 0
        self._forbidden: Sequence[Mask] = [0] * (solo.days + 1)
        self._is_eased = False
        self._eased: Search | None = None
        if not solo.mobility.referee.is_idle and solo.closing_only_hinders:
            self._eased = self.avoiding(self._forbidden, self.budget)
            self._eased._is_eased = True

    def avoiding(self, forbidden: Sequence[Mask], budget: Budget) -> "Search":
        """A search for lines that keep their camps off some cells, given by day. It shares this one's outlook."""
        other = copy(self)
        other._dead_ends, other._forbidden, other._eased = {}, forbidden, None
        other.budget = self.outlook.budget = self.automaton.budget = budget
        return other

    def hopeful_starts(self) -> Mask:
        """No other start can win."""
        return self.solo.scenario.starts & self.outlook.camped(0, self.solo.start)

    def any_line(self) -> WinningLine | None:
        return next(filter(None, map(self.line_from, cells_in(self.hopeful_starts()))), None)

    def line_from(self, start: Cell) -> WinningLine | None:
        # Lines that close different cells share no dead end, so most losses are far quicker to prove without those.
        if self._eased and not self._eased.line_from(start):
            return None
        self._enforced = 0
        while isinstance(moves := self._extend(0, start, self.solo.start, 1 << start), list):
            line = WinningLine(start, moves)
            camps = line.camps
            repeated = mask_of(
                move.camp
                for day, move in enumerate(moves, 1)
                if move.camp in camps[:day] and not (move.way.camp_again or move.way.state.winner)
            )
            if not repeated:
                return line
            if not self._enforced and not self._has_room(start):
                break
            self._enforced |= repeated
        return None

    def starts_sharing(self, line: WinningLine) -> Mask:
        """The starts that win with this same line, because they can reach its first camp and it never uses them."""
        camp, way, route = line.moves[0]
        if self.solo.counts_steps or way.state.winner:
            return 1 << line.start
        walk, ends, steps, beside_route = way.walk, 1 << camp, way.walk.steps, 0
        if route:
            # Another start must cross the same cells that count, so it joins the route just before the first.
            watched = self.automaton.watched(self.automaton.start, Happening.CROSS, 1, self.solo.places(1, way.state))
            entered = walk.entered(route)
            walk = walk.without(watched)
            if counted := list(dropwhile(lambda cell: holds(walk.open_cells, cell), entered)):
                ends = beside_route = walk.board.beside(1 << counted[0])
                steps -= sum(way.walk.cost(cell) or 0 for cell in counted)
        others = (walk.origins(ends, steps) | beside_route) & way.origins
        return self.solo.scenario.starts & others & ~mask_of(line.camps) | 1 << line.start

    def _extend(self, day: int, cell: Cell, phase: Phase, used: Mask) -> list[PlannedMove] | Mask:
        """The rest of a line from this camp or, if there is none, the earlier camps that are to blame."""
        if self.solo.is_over(day, phase):
            return [] if self.solo.is_won(phase) else 0
        self.budget.spend()
        ways = self.solo.ways(day + 1, phase[1], 1 << cell if phase[1].is_local else -1)
        ways = [way for way in ways if holds(way.origins, cell)]
        for way in ways:
            if way.state.winner and self.solo.wins_in_the_morning(day + 1, phase[0], way):
                return [PlannedMove(cell, way, None)]
        blame = 0
        for cells, evening, way, route in self._landings(day + 1, cell, phase, ways, used):
            spent = 0 if way.camp_again else cells & used & self._enforced
            blame, cells = blame | spent, cells & ~spent
            known = self._dead_ends.get((day + 1, evening), {})
            self.budget.spend(len(known) // 20)
            for cause, dead in known.items():
                if cells & dead and not cause & ~used:
                    cells &= ~dead
                    blame |= cause
            for camp in cells_in(cells):
                rest = self._extend(day + 1, camp, evening, used | 1 << camp)
                if isinstance(rest, list):
                    return [PlannedMove(camp, way, route), *rest]
                blame |= rest
        known = self._dead_ends.setdefault((day, phase), {})
        blame &= ~(1 << cell)
        known[blame] = known.get(blame, 0) | 1 << cell
        return blame

    def _landings(
        self, day: int, origin: Cell, phase: Phase, ways: list[WayToMove], used: Mask
    ) -> Iterator[tuple[Mask, Phase, WayToMove, Route | None]]:
        """Hopeful camps for `day`, with the phase after them. Cells that the line has used come last."""
        again, allowed = [], ~(self._forbidden[day] | 1 << origin)
        for offered in (way for way in ways if not way.state.winner):
            plain = self.solo.plain_walk(day, phase[0], offered)
            way = offered if plain in (None, offered.walk) else offered._replace(walk=plain or offered.walk)
            moves: Iterable[tuple[Mask, Stage, Route | None]]
            moves = [(plain.reach_from(origin), phase[0], None)] if plain else self._routes(day, origin, phase[0], way)
            for ends, crossed, route in moves:
                for cells, evening in self.outlook.camps_among(day, (crossed, way.state), ends & allowed):
                    if self._is_eased:
                        evening = evening[0], self.solo.without_closures(evening[1])
                    if cells & ~used:
                        yield cells & ~used, evening, way, route
                    if cells & used:
                        again.append((cells & used, evening, way, route))
        yield from sorted(again, key=lambda landing: not landing[2].camp_again)

    def _routes(
        self, day: int, origin: Cell, stage: Stage, way: WayToMove
    ) -> Iterator[tuple[Mask, Stage, Route | None]]:
        walk, solo, places = way.walk, self.solo, self.solo.places(day, way.state)
        most_left: dict[tuple[Cell, Stage, int], int] = {}

        def onward(cell: Cell, stage: Stage, steps: int, route: Route) -> Iterator[tuple[Mask, Stage, Route]]:
            self.budget.spend()
            strides = [
                (solo.after_crossing(day, stage, entered, places), steps - cost, entered)
                for entered, cost in walk.single_steps(cell, steps)
            ]
            for crossed, left, entered in sorted(strides, key=lambda stride: self.automaton.distance(stride[0])):
                # Where the length of a move counts, more steps left are not always better.
                end, before = entered[-1], most_left.get(key := (entered[-1], crossed, left * solo.counts_steps), -1)
                if left > before and holds(
                    self.outlook.under_way(day, walk, self.automaton.blurred(crossed), way.state, left), end
                ):
                    most_left[key] = left
                    yield from onward(end, crossed, left, route + entered)
                    if before < 0:
                        yield 1 << end, solo.after_spending(day, crossed, walk.steps - left), route + entered

        yield from onward(origin, stage, walk.steps, ())

    def _has_room(self, start: Cell) -> bool:
        """Whether enough cells are in play for a camp a day. Search alone is slow to prove that they are not."""
        solo, days = self.solo, self.solo.days
        if solo.sudden or solo.mobility.may_camp_again or Happening.WIN in self.automaton.events:
            return True
        if Happening.CROSS in self.automaton.events or not solo.mobility.referee.is_idle:
            return union(solo.mobility.spreading(1 << start)).bit_count() > days
        fronts, in_play = {solo.start: 1 << start}, 1 << start
        for day in range(1, days + 1):
            ahead: dict[Phase, Mask] = {}
            for (stage, state), cells in fronts.items():
                for way in solo.mobility.ways(day, state):
                    self.budget.spend()
                    ends = way.walk.reach(cells)
                    for camps, evening in self.outlook.camps(day, (stage, way.state)):
                        if ends & camps:
                            ahead[evening] = ahead.get(evening, 0) | ends & camps
            fronts, in_play = ahead, in_play | union(ahead.values())
            if in_play.bit_count() > days:
                return True
        return False
