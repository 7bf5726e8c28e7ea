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
    def of(cls, width: float, height: float, paper: tuple[float, float]) -> "Tiling":
        def on(sheet_width: float, sheet_height: float) -> Tiling:
            columns = math.ceil(width / (sheet_width - 2 * MARGIN))
            rows = math.ceil(height / (sheet_height - 2 * MARGIN))
            return cls(sheet_width > sheet_height, columns, rows, width / columns, height / rows)

        return min(on(*paper), on(*paper[::-1]), key=lambda tiling: tiling.sheets)

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    def tiles(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]
