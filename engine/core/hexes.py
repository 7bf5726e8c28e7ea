"""Hex boards, pointy or flat, with the even or the odd lines shifted."""

from collections.abc import Iterable
from functools import cached_property
from math import sqrt

from playproof.engine.core.board import Board, Cell, Mask, cells_in, holds, mask_of
from playproof.schemas.cells import Position


class HexBoard(Board):
    def __init__(
        self, positions: Iterable[Position], columns: int, rows: int, flat: bool = False, odd_shifted: bool = False
    ) -> None:
        self.flat = flat
        self.odd_shifted = odd_shifted
        # Two spare bits after each line keep a shift from wrapping round to the far edge.
        stride = (rows if flat else columns) + 2
        cell_at = {}
        for position in positions:
            along, line = self._axial(position)
            cell_at[position] = line * stride + along
        # In order round the hex.
        directions = (1, stride, stride - 1, -1, -stride, 1 - stride)
        super().__init__(cell_at, directions, columns, rows)
        self._coordinates = {cell: self._axial(position) for position, cell in cell_at.items()}
        self._stars: dict[Cell, Mask] = {}
        self._frame = sum(
            (1 << stride - 2) - 1 << line * stride - (line + odd_shifted) // 2
            for line in range(columns if flat else rows)
        )

    def _axial(self, position: Position) -> tuple[int, int]:
        line, along = position if self.flat else position[::-1]
        return along - (line + self.odd_shifted) // 2, line

    @cached_property
    def clockwise(self) -> list[int]:
        """The six directions as they are drawn, from the first one at or after twelve o'clock."""
        return [self.directions[at] for at in ((3, 2, 1, 0, 5, 4) if self.flat else (5, 0, 1, 2, 3, 4))]

    @cached_property
    def edge(self) -> Mask:
        """The cells with fewer than six neighbours."""
        return mask_of(cell for cell, near in self.neighbours.items() if len(near) < len(self.directions))

    def beside(self, mask: Mask) -> Mask:
        """The two neighbours on each of the lines above and below are side by side, so one shift reaches both."""
        after, before, slant = mask << 1, mask >> 1, self.directions[2]
        return (after | before | (mask | after) << slant | (mask | before) >> slant) & self.everywhere

    def distance(self, one: Cell, other: Cell) -> int:
        (along, line), (other_along, other_line) = self._coordinates[one], self._coordinates[other]
        across, down = along - other_along, line - other_line
        return max(abs(across), abs(down), abs(across + down))

    def within(self, mask: Mask, hexes: int) -> Mask:
        """The cells at most `hexes` from one of `mask`, as the crow flies: gaps in the board are no obstacle."""
        for _ in range(min(hexes, self.columns + self.rows)):
            spread = mask
            for shift in self._shifts:
                spread |= mask << shift | mask >> shift
            mask = spread & self._frame
        return mask & self.everywhere

    def line(self, origin: Cell, direction: int) -> list[Cell]:
        """The cells in a straight line from `origin`, which is left out, across any gap and up to the edge."""
        cells = []
        while (origin := origin + direction) >= 0 and holds(self._frame, origin):
            if origin in self.positions:
                cells.append(origin)
        return cells

    def star(self, origin: Cell) -> Mask:
        """The six lines from `origin` together."""
        if origin not in self._stars:
            self._stars[origin] = mask_of(cell for way in self.directions for cell in self.line(origin, way))
        return self._stars[origin]

    def routes(self, origin: Cell, through: Mask, steps: int, all_up_to: int) -> list[tuple[Cell, ...]]:
        """Every walk of at most `all_up_to` steps that enters no cell twice, and one walk to each cell beyond."""
        found: list[tuple[Cell, ...]] = []
        newest: list[tuple[Cell, ...]] = [(origin,)]
        reached = {origin}
        for length in range(1, steps + 1):
            longer = []
            for walk in newest:
                for cell in self.neighbours[walk[-1]]:
                    if holds(through, cell) and cell not in (walk if length <= all_up_to else reached):
                        longer.append((*walk, cell))
                        reached.add(cell)
            found += [walk[1:] for walk in longer]
            newest = longer
        return found

    def nearest_first(self, mask: Mask, to: Cell) -> list[Cell]:
        return sorted(cells_in(mask), key=lambda cell: self.distance(cell, to))

    def centre(self, position: Position) -> tuple[float, float]:
        """Where to draw a hex, in units of the distance between two neighbours."""
        along, line = self._axial(position)
        x, y = along + (line + self.odd_shifted) / 2, line * sqrt(3) / 2
        return (y, x) if self.flat else (x, y)
