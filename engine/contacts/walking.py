"""How the Alien walks: terrain costs steps, and a stargate that it enters always sends it to the twin."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from playproof.engine.core.board import Cell, Mask, cells_in, first_cell, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard

# The cells that a move enters, in order. After a stargate comes its twin.
Route = tuple[Cell, ...]


@dataclass(frozen=True, eq=False)
class Walk:
    """One day's movement."""

    board: HexBoard
    steps: int
    # The cells that cost each number of steps to enter. No other cell can be entered.
    costs: Mapping[int, Mask]
    twins: Mapping[Cell, Cell]
    _reaches: dict[Cell, Mask] = field(default_factory=dict, init=False)

    @cached_property
    def open_cells(self) -> Mask:
        return union(self.costs.values())

    @cached_property
    def gates(self) -> Mask:
        return mask_of(self.twins)

    def cost(self, cell: Cell) -> int | None:
        return next((steps for steps, cells in self.costs.items() if holds(cells, cell)), None)

    def jump(self, entered: Mask) -> Mask:
        """Where entering those cells leaves the Alien. Gates come in pairs, so this is also its own reverse."""
        if gates := entered & self.gates:
            return entered ^ gates | mask_of(self.twins[gate] for gate in cells_in(gates))
        return entered

    def entering(self, cell: Cell) -> Route:
        return (cell, self.twins[cell]) if cell in self.twins else (cell,)

    def strides(self, cell: Cell, steps: int) -> Iterator[tuple[Route, int]]:
        """Each single step from `cell` that `steps` pays for, with its cost."""
        for neighbour in self.board.neighbours[cell]:
            if (cost := self.cost(neighbour)) is not None and cost <= steps:
                yield self.entering(neighbour), cost

    def waves(self, origins: Mask) -> list[Mask]:
        """Where the Alien can be after spending exactly 0, 1, 2… steps."""
        waves, fronts = [origins], [self.board.beside(origins)]
        for spent in range(1, self.steps + 1):
            entered = 0
            for cost, cells in self.costs.items():
                if cost <= spent:
                    entered |= fronts[spent - cost] & cells
            waves.append(self.jump(entered))
            fronts.append(self.board.beside(waves[-1]))
        return waves

    def reach(self, origins: Mask) -> Mask:
        """Where a move from one of `origins` can end."""
        return union(self.waves(origins)[1:])

    def reach_from(self, origin: Cell) -> Mask:
        if origin not in self._reaches:
            self._reaches[origin] = self.reach(1 << origin)
        return self._reaches[origin]

    def origins(self, ends: Mask) -> Mask:
        """The cells from which a move can end on one of `ends`."""
        with_left = [ends]
        found = 0
        for left in range(1, self.steps + 1):
            entries = (self.jump(with_left[left - cost]) & cells for cost, cells in self.costs.items() if cost <= left)
            found = self.board.beside(union(entries))
            with_left.append(found | ends)
        return found

    def route(self, origin: Cell, end: Cell, waves: list[Mask] | None = None) -> Route:
        """A cheapest way to `end`, which must be within reach."""
        waves = waves or self.waves(1 << origin)
        spent = next(spent for spent, wave in enumerate(waves) if spent and holds(wave, end))
        route: Route = ()
        while spent:
            entered = self.twins.get(end, end)
            route = self.entering(entered) + route
            spent -= self.cost(entered) or 0
            end = first_cell(self.board.beside(1 << entered) & waves[spent])
        return route
