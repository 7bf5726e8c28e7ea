"""How the Alien walks: terrain costs steps, and a stargate that it enters always sends it to the twin."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from playproof.engine.contacts.landscape import Landscape
from playproof.engine.core.board import Cell, Mask, cells_in, first_cell, mask_of, split, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.contacts.effects import Costs, Effect
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import BaseRules

# The cells that a move enters, in order. After a stargate comes its twin.
Route = tuple[Cell, ...]


class MoveRules(NamedTuple):
    """What the rules in force allow the Alien on one move."""

    # Before what it carries is counted. It may be below 1.
    steps: int
    costs: tuple[tuple[Terrain, int], ...]
    reveals: tuple[Terrain, ...] = ()
    through_agents: bool = False
    camp_again: bool = False


class Played(NamedTuple):
    """The effect of a card or of a face of the die."""

    effect: Effect
    by_agents: bool = False


def priced(costs: Costs) -> dict[Terrain, int]:
    return costs.by_terrain


def move_rules_under(rules: BaseRules, event: Sequence[Effect], played: Iterable[Played]) -> MoveRules:
    """The Alien's move under the event's rules, then under what has been played.

    Where two effects set the same thing, the later one holds. Gains and losses add up. A cost on one of the Agents'
    cards never opens terrain that the event has closed.
    """
    closed = {terrain for effect in event for terrain in effect.alien_cannot_enter}
    steps, extra, costs = rules.alien_steps, 0, priced(rules.alien_costs)
    reveals: tuple[Terrain, ...] = ()
    through_agents = camp_again = False
    for effect, by_agents in (*map(Played, event), *played):
        steps, extra = effect.alien_steps or steps, extra + effect.alien_extra_steps
        for terrain, cost in priced(effect.alien_costs).items() if effect.alien_costs else ():
            if terrain in costs or not (by_agents and terrain in closed):
                costs[terrain] = cost
        for terrain in effect.alien_cannot_enter:
            costs.pop(terrain, None)
        reveals += effect.alien_reveals
        through_agents |= effect.through_agents
        camp_again |= effect.camp_again
    return MoveRules(steps + extra, tuple(costs.items()), reveals, through_agents, camp_again)


@dataclass(frozen=True, eq=False)
class Walk:
    """One day's movement."""

    board: HexBoard
    steps: int
    # The cells that cost each number of steps to enter. No other cell can be entered.
    costs: Mapping[int, Mask]
    twins: Mapping[Cell, Cell]
    _reaches: dict[Cell, Mask] = field(default_factory=dict, init=False)
    _jumps: dict[Mask, Mask] = field(default_factory=dict, init=False)

    @staticmethod
    @lru_cache(maxsize=2048)
    def over(
        landscape: Landscape, steps: int, costs: tuple[tuple[Terrain, int], ...], gates: tuple[Mask, ...], closed: Mask
    ) -> "Walk":
        by_cost: dict[int, Mask] = {}
        for terrain, cost in costs:
            by_cost[cost] = by_cost.get(cost, 0) | landscape.terrain[terrain]
        twins = {end: first_cell(ends ^ 1 << end) for ends in gates for end in cells_in(ends)}
        walk = Walk(landscape.board, steps, by_cost, twins)
        return walk.without(walk.gates & ~walk.open_cells | closed)

    def without(self, closed: Mask) -> "Walk":
        """A stargate is closed at both ends when either is."""
        if not closed:
            return self
        closed |= self.jump(closed)
        return Walk(self.board, self.steps, {cost: cells & ~closed for cost, cells in self.costs.items()}, self.twins)

    @cached_property
    def open_cells(self) -> Mask:
        return union(self.costs.values())

    @cached_property
    def gates(self) -> Mask:
        return mask_of(self.twins)

    def cost(self, cell: Cell) -> int | None:
        for steps, cells in self.costs.items():
            if cells >> cell & 1:
                return steps
        return None

    def jump(self, entered: Mask) -> Mask:
        """Where entering those cells leaves the Alien. Gates come in pairs, so this is also its own reverse."""
        if self.twins and (gates := entered & self.gates):
            if gates not in self._jumps:
                self._jumps[gates] = mask_of(self.twins[gate] for gate in cells_in(gates))
            return entered ^ gates | self._jumps[gates]
        return entered

    def entering(self, cell: Cell) -> Route:
        return (cell, self.twins[cell]) if cell in self.twins else (cell,)

    def entered(self, route: Route) -> Iterator[Cell]:
        """The cells of a legal route that are paid for: all but the far ends of jumps."""
        cells = iter(route)
        for cell in cells:
            yield cell
            if cell in self.twins:
                next(cells)

    def spent_on(self, route: Route) -> int:
        spent = 0
        for cell in self.entered(route) if self.twins else route:
            spent += self.cost(cell) or 0
        return spent

    def single_steps(self, cell: Cell, steps: int) -> Iterator[tuple[Route, int]]:
        """Each single step from `cell` that `steps` pays for, with its cost."""
        for neighbour in self.board.neighbours[cell]:
            if (cost := self.cost(neighbour)) is not None and cost <= steps:
                yield self.entering(neighbour), cost

    def waves(self, origins: Mask, closed: Mask = 0) -> list[Mask]:
        """Where the Alien can be after spending exactly 0, 1, 2… steps."""
        # This is the bots' innermost loop, so it spells out `board.beside`.
        slant, twins, steps = self.board.directions[2], self.twins, self.steps
        free = ~(closed | self.jump(closed)) if twins else ~closed
        wave, waves, (cheap, dearer) = origins, [origins] + [0] * steps, self._cheap_and_dearer
        for spent in range(1, steps + 1):
            after, before = wave << 1, wave >> 1
            front = (after | before | (wave | after) << slant | (wave | before) >> slant) & free
            for more, cells in dearer:
                if spent + more <= steps:
                    waves[spent + more] |= front & cells
            wave = waves[spent] | front & cheap
            waves[spent] = wave = self.jump(wave) if twins else wave
        return waves

    @cached_property
    def _cheap_and_dearer(self) -> tuple[Mask, list[tuple[int, Mask]]]:
        """The cells that cost one step, and the others by how many more they cost."""
        return self.costs.get(1, 0), [(cost - 1, cells) for cost, cells in self.costs.items() if cost > 1 and cells]

    def waves_through(self, origins: Mask, watched: Sequence[Mask]) -> list[dict[int, Mask]]:
        """Like `waves`, apart for each set of the `watched` areas that the route has entered, given as bits."""
        areas = [area | self.jump(area) for area in watched]
        entries = [
            (part, cost, mask_of(bit for bit, area in enumerate(areas) if area & part))
            for cost, cells in self.costs.items()
            for part in split(cells, areas)
        ]
        waves: list[dict[int, Mask]] = [{0: origins}, *({} for _ in range(self.steps))]
        for spent, wave in enumerate(waves[:-1]):
            for entered, cells in wave.items():
                front = self.board.beside(cells)
                for part, cost, more in entries:
                    if spent + cost <= self.steps and front & part:
                        later = waves[spent + cost]
                        later[entered | more] = later.get(entered | more, 0) | self.jump(front & part)
        return waves

    def reach(self, origins: Mask, closed: Mask = 0) -> Mask:
        """Where a move from one of `origins` can end."""
        return union(self.waves(origins, closed)[1:])

    def reach_from(self, origin: Cell) -> Mask:
        if origin not in self._reaches:
            self._reaches[origin] = self.reach(1 << origin)
        return self._reaches[origin]

    def origins(self, ends: Mask, steps: int | None = None) -> Mask:
        """The cells from which a move can end on one of `ends`."""
        entering, found = [self.jump(ends)], 0
        for left in range(1, (self.steps if steps is None else steps) + 1 if ends else 0):
            entries = 0
            for cost, cells in self.costs.items():
                if cost <= left:
                    entries |= entering[left - cost] & cells
            found = self.board.beside(entries)
            entering.append(self.jump(found | ends))
        return found

    def routes(self, origin: Cell) -> dict[Cell, Route]:
        """A cheapest route to each other cell within reach."""
        found: dict[Cell, Route] = {origin: ()}
        waves, reached = self.waves(1 << origin), 1 << origin
        for spent, wave in enumerate(waves):
            for end in cells_in(wave & ~reached):
                entered = self.twins.get(end, end)
                before = first_cell(self.board.beside(1 << entered) & waves[spent - (self.cost(entered) or 0)])
                found[end] = found[before] + self.entering(entered)
            reached |= wave
        del found[origin]
        return found
