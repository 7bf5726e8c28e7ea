"""Spreads a picture that is larger than the paper, or many small ones, over the fewest sheets."""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

# Room for any printer's own margin, the cutting marks and a caption, in millimetres.
MARGIN = 12
# The picture runs this far past each cut, so that a wandering blade leaves no white line.
OVERRUN = 2
# A piece that is cut along its cells needs no marks: only room for the printer's margin, and for a caption above it.
EDGE, CAPTION = 7, 4

Key = TypeVar("Key")
# A rectangle's index, its left and its top, and whether it is turned.
Placing = tuple[int, float, float, bool]


@dataclass(frozen=True)
class Tiling:
    landscape: bool
    columns: int
    rows: int
    tile_width: float
    tile_height: float

    @classmethod
    def of(cls, width: float, height: float, paper: tuple[float, float], cell: float | None = None) -> "Tiling":
        """Given the side of a `cell`, the cuts fall between cells, and the last column and row may be smaller."""

        def cut(length: float, sheet: float) -> tuple[int, float]:
            room = sheet - 2 * MARGIN
            parts = math.ceil(length / (room // cell * cell if cell else room))
            return parts, math.ceil(length / cell / parts) * cell if cell else length / parts

        def on(sheet_width: float, sheet_height: float) -> Tiling:
            (columns, across), (rows, down) = cut(width, sheet_width), cut(height, sheet_height)
            return cls(sheet_width > sheet_height, columns, rows, across, down)

        return min(on(*paper), on(*paper[::-1]), key=lambda tiling: tiling.sheets)

    @property
    def sheets(self) -> int:
        return self.columns * self.rows


def between_cells(
    centres: Mapping[Key, tuple[float, float]], cell: tuple[float, float], paper: tuple[float, float]
) -> tuple[list[list[Key]], bool]:
    """Shares whole cells, of any shape, among the fewest sheets. Also says whether those lie landscape.

    `cell` is the width and height of one, in the millimetres of `centres`.
    """

    def bands(axis: int, room: float) -> dict[Key, int]:
        lines = sorted({round(centre[axis], 3) for centre in centres.values()})
        for parts in range(1, len(lines) + 1):
            each = math.ceil(len(lines) / parts)
            runs = [lines[start : start + each] for start in range(0, len(lines), each)]
            if all(run[-1] - run[0] + cell[axis] <= room + 0.01 for run in runs):
                break
        band_of = {line: number for number, run in enumerate(runs) for line in run}
        return {key: band_of[round(centre[axis], 3)] for key, centre in centres.items()}

    def on(width: float, height: float) -> tuple[list[list[Key]], bool]:
        across, down = bands(0, width - 2 * EDGE), bands(1, height - 2 * EDGE - CAPTION)
        pieces: dict[tuple[int, int], list[Key]] = {}
        for key in centres:
            pieces.setdefault((down[key], across[key]), []).append(key)
        return [pieces[place] for place in sorted(pieces)], width > height

    return min(on(*paper), on(*paper[::-1]), key=lambda choice: len(choice[0]))


def packed(
    sizes: Sequence[tuple[float, float]], room: tuple[float, float], gap: float, upright: Container[int] = ()
) -> list[list[Placing]]:
    """Shares rectangles among few sheets.

    Those that must stay `upright` go first, in order, and then the largest. Each goes into the first free space
    that takes it, and straight cuts can always part them.
    """
    return min((_packed(sizes, room, gap, upright, wide) for wide in (True, False)), key=len)


def _packed(
    sizes: Sequence[tuple[float, float]], room: tuple[float, float], gap: float, upright: Container[int], wide: bool
) -> list[list[Placing]]:
    """A rectangle that fits either way lies `wide`, or else stands tall."""
    sheets: list[list[Placing]] = []
    # Each is a sheet's index, then a top, a left, a width and a height that include the gap.
    spaces: list[tuple[int, float, float, float, float]] = []
    for index in sorted(
        range(len(sizes)), key=lambda index: -math.inf if index in upright else -math.prod(sizes[index])
    ):
        across, down = (length + gap for length in sizes[index])
        ways = [(across, down, False), *[(down, across, True)] * (index not in upright)]
        fresh = (len(sheets), 0.0, 0.0, room[0] + gap, room[1] + gap)
        for space in (*sorted(spaces), fresh):
            sheet, top, left, width, height = space
            if fitting := [way for way in ways if way[0] <= width + 0.01 and way[1] <= height + 0.01]:
                break
        across, down, turned = max(fitting or ways, key=lambda way: way[0 if wide else 1])
        if space is fresh:
            sheets.append([])
        else:
            spaces.remove(space)
        sheets[sheet].append((index, left, top, turned))
        beside = (sheet, top, left + across, width - across, down)
        below = (sheet, top + down, left, width, height - down)
        spaces += [rest for rest in (beside, below) if min(rest[3:]) > gap]
    return sheets
