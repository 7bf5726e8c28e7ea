"""Spreads a picture that is larger than the paper over the fewest sheets."""

import math
from dataclasses import dataclass

# Room for any printer's own margin, the cutting marks and a caption, in millimetres.
MARGIN = 12
# The picture runs this far past each cut, so that a wandering blade leaves no white line.
OVERRUN = 2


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

    def tiles(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]
