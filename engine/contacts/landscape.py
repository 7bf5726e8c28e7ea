"""A map as the engine sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from playproof.engine.core.board import Cell, Mask, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, TERRAIN_SYMBOLS, HexMap, Terrain


@dataclass(frozen=True, eq=False)
class Landscape:
    board: HexBoard
    terrain: Mapping[Terrain, Mask]
    zones: Mapping[str, Mask]
    days: int

    @classmethod
    def drawn(cls, model: HexMap, grid: Sequence[str], zones: Sequence[str]) -> "Landscape":
        """From the two drawings, as rows of symbols."""
        symbols = {
            Position(column, row): symbol
            for row, line in enumerate(grid)
            for column, symbol in enumerate(line)
            if symbol != NO_CELL
        }
        board = HexBoard(symbols, len(grid[0]), len(grid), model.hexes == "flat", model.shifted == "odd")
        terrain: dict[Terrain, list[Cell]] = {name: [] for name in TERRAIN_SYMBOLS.values()}
        in_zone: dict[str, list[Cell]] = {}
        for at, symbol in symbols.items():
            terrain[TERRAIN_SYMBOLS[symbol]].append(board.cell_at[at])
            in_zone.setdefault(zones[at.row][at.column], []).append(board.cell_at[at])
        return cls(
            board,
            {name: mask_of(cells) for name, cells in terrain.items()},
            {zone: mask_of(in_zone[zone]) for zone in sorted(in_zone)},
            model.days,
        )

    def of(self, terrains: Sequence[Terrain]) -> Mask:
        return union(self.terrain[name] for name in terrains)

    def with_terrain(self, cells: Mask, terrain: Terrain) -> "Landscape":
        return _with_terrain(self, cells, terrain)

    def terrain_at(self, cell: Cell) -> Terrain:
        return next(name for name, mask in self.terrain.items() if holds(mask, cell))

    def zone_at(self, cell: Cell) -> str:
        return next(zone for zone, mask in self.zones.items() if holds(mask, cell))


# The same change gives the same object, so that what was worked out for it is found again.
@lru_cache(maxsize=2048)
def _with_terrain(landscape: Landscape, cells: Mask, terrain: Terrain) -> Landscape:
    changed = {name: mask | cells if name == terrain else mask & ~cells for name, mask in landscape.terrain.items()}
    return replace(landscape, terrain=changed)
