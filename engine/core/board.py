"""Boards as tables over integer bit sets. A cell is a bit's index; a set of cells is a mask."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from playproof.schemas.cells import Position, Rectangle

Cell = int
Mask = int


def cells_in(mask: Mask) -> Iterator[Cell]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(cells: Iterable[Cell]) -> Mask:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def union(masks: Iterable[Mask]) -> Mask:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def holds(mask: Mask, cell: Cell) -> bool:
    return bool(mask >> cell & 1)


def first_cell(mask: Mask) -> Cell:
    return (mask & -mask).bit_length() - 1


def split(mask: Mask, dividers: Iterable[Mask]) -> list[Mask]:
    """The parts of `mask` that are wholly inside or wholly outside each divider."""
    parts = [mask] if mask else []
    for divider in dividers:
        parts = [side for part in parts for side in (part & divider, part & ~divider) if side]
    return parts


class Board:
    """Cells are numbered so that each direction is a constant offset, which moves a whole mask in one shift."""

    def __init__(self, cell_at: Mapping[Position, Cell], directions: Sequence[int], columns: int, rows: int) -> None:
        self.cell_at = cell_at
        self.positions = {cell: position for position, cell in cell_at.items()}
        self.directions = tuple(directions)
        self.columns = columns
        self.rows = rows
        self.everywhere = mask_of(self.positions)
        self._shifts = [offset for offset in directions if offset > 0]

    def name(self, cell: Cell) -> str:
        return str(self.positions[cell])

    def names(self, mask: Mask) -> list[str]:
        """By column, then by row."""
        return [str(position) for position in sorted(self.positions[cell] for cell in cells_in(mask))]

    def area(self, rectangle: Rectangle) -> Mask:
        """Empty if a corner lies beyond the board's edges."""
        if rectangle[0] == rectangle[1] and rectangle[0] in self.cell_at:
            return 1 << self.cell_at[rectangle[0]]
        if not all(0 <= corner.column < self.columns and 0 <= corner.row < self.rows for corner in rectangle):
            return 0
        return mask_of(self.cell_at[at] for at in rectangle.positions() if at in self.cell_at)

    @cached_property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        cells = self.positions
        return {cell: [cell + offset for offset in self.directions if cell + offset in cells] for cell in cells}

    def beside(self, mask: Mask) -> Mask:
        """The cells next to a cell of `mask`."""
        spread = 0
        for shift in self._shifts:
            spread |= mask << shift | mask >> shift
        return spread & self.everywhere

    def flood(self, seeds: Mask, through: Mask, steps: int | None = None) -> Mask:
        """`seeds`, and the cells of `through` that can be walked to from them."""
        reached = edge = seeds
        for _ in range(len(self.positions) if steps is None else steps):
            edge = self.beside(edge) & through & ~reached
            if not edge:
                break
            reached |= edge
        return reached

    def pieces(self, mask: Mask) -> list[Mask]:
        """The connected parts of `mask`, largest first."""
        found = []
        while mask:
            found.append(self.flood(mask & -mask, mask))
            mask &= ~found[-1]
        return sorted(found, key=int.bit_count, reverse=True)
