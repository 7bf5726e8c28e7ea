"""A map as the engine sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from playproof.engine.contacts import words
from playproof.engine.core.board import Cell, Mask, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, STOCK_TERRAINS, HexMap, OwnTerrain, Terrain
from playproof.schemas.language import Phrase, inflected, verbatim


class TerrainLook(NamedTuple):
    """How a terrain is named and drawn. The rulebook's have drawings of their own, and so no colour or icon."""

    # As in a legend, and with its article: "a forest", "a cell of ice".
    name: Phrase
    one: Phrase
    colour: str | None = None
    icon: str | None = None


def terrain_look(terrain: Terrain, own: Mapping[Terrain, OwnTerrain]) -> TerrainLook:
    """A terrain that is not among `own` goes by its word, as in a components file that is printed by itself."""
    if terrain in STOCK_TERRAINS:
        return TerrainLook(inflected(1, words.TERRAIN[terrain]), words.A_TERRAIN[terrain])
    defined = own.get(terrain) or OwnTerrain()
    name = defined.name.phrase if defined.name else verbatim(terrain.replace("-", " "))
    one = Phrase("a cell of {name}", "une case « {name} »")(name=name)
    return TerrainLook(name, one, defined.colour, defined.icon)


@dataclass(frozen=True, eq=False)
class Landscape:
    board: HexBoard
    terrain: Mapping[Terrain, Mask]
    zones: Mapping[str, Mask]
    days: int
    own_terrains: Mapping[Terrain, OwnTerrain]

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
        terrain: dict[Terrain, list[Cell]] = {name: [] for name in (*STOCK_TERRAINS, *model.terrains)}
        drawn_by = model.symbols
        in_zone: dict[str, list[Cell]] = {}
        for at, symbol in symbols.items():
            terrain[drawn_by[symbol]].append(board.cell_at[at])
            in_zone.setdefault(zones[at.row][at.column], []).append(board.cell_at[at])
        return cls(
            board,
            {name: mask_of(cells) for name, cells in terrain.items()},
            {zone: mask_of(in_zone[zone]) for zone in sorted(in_zone)},
            model.days,
            model.terrains,
        )

    def knowing(self, own: Mapping[Terrain, OwnTerrain]) -> "Landscape":
        """With all the own terrains of a scenario. Those that the map does not draw have no cells yet."""
        terrain = {name: self.terrain.get(name, 0) for name in (*self.terrain, *own)}
        return replace(self, terrain=terrain, own_terrains=own) if own else self

    def look(self, terrain: Terrain) -> TerrainLook:
        return terrain_look(terrain, self.own_terrains)

    def of(self, terrains: Sequence[Terrain]) -> Mask:
        return union(self.terrain.get(name, 0) for name in terrains)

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
