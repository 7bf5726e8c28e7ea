"""A fresh hex map: ranges of mountains, lakes in the lowlands, woods on the slopes, and cities well apart."""

import heapq
from collections.abc import Callable, Mapping
from random import Random
from statistics import fmean

from playproof.authoring.kinds import Size
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import TERRAIN_SYMBOLS, Terrain, usual_days
from playproof.schemas.language import Language

# Shares of the board, close to those of the stock maps.
_MOUNTAINS, _LAKES, _FORESTS, _CITIES = 0.10, 0.09, 0.23, 0.05
_FEWEST_CITIES, _CITY_SPACING = 4, 4
_ZONES = "ABC"


def draw(size: Size, random: Random, language: Language) -> dict[str, object]:
    board = HexBoard([Position(column, row) for row in range(size.rows) for column in range(size.columns)], *size)
    terrain = _terrain(board, random)
    symbols = {cell: symbol for symbol, name in TERRAIN_SYMBOLS.items() for cell in cells_in(terrain[name])}
    return {
        "days": usual_days(len(symbols)),
        "grid": _drawing(board, symbols),
        "zones": _drawing(board, _zones(board, terrain["lake"], random)),
    }


def _terrain(board: HexBoard, random: Random) -> dict[Terrain, Mask]:
    cells = len(board.positions)
    mountains = _ranges(board, round(cells * _MOUNTAINS), random)
    slopes, foothills = board.within(mountains, 1), board.within(mountains, 2)
    height, damp = _noise(board, random, 2), _noise(board, random, 1)
    lowest = sorted(cells_in(board.everywhere & ~slopes), key=lambda cell: height[cell] + 0.05 * holds(foothills, cell))
    lakes = mask_of(lowest[: round(cells * _LAKES)])
    # Land that is cut off could never be played on, so it joins whatever encloses it.
    land, *pockets = board.pieces(board.everywhere & ~mountains & ~lakes)
    mountains |= union(pocket for pocket in pockets if board.beside(pocket) & mountains)
    lakes |= union(pockets) & ~mountains
    wettest = sorted(cells_in(land), key=lambda cell: -damp[cell] - 0.07 * holds(slopes, cell))
    forests = mask_of(wettest[: round(cells * _FORESTS)])
    shores = board.beside(lakes)
    cities = _well_apart(
        board,
        land & ~forests,
        max(_FEWEST_CITIES, round(cells * _CITIES)),
        _CITY_SPACING,
        lambda cell: random.random() + 0.4 * holds(shores, cell) + 0.2 * len(board.neighbours[cell]),
    )
    fields = land & ~forests & ~mask_of(cities)
    return {"field": fields, "forest": forests, "city": mask_of(cities), "lake": lakes, "mountain": mountains}


def _noise(board: HexBoard, random: Random, smoothings: int) -> dict[Cell, float]:
    values = {cell: random.random() for cell in board.positions}
    for _ in range(smoothings):
        values = {cell: fmean(values[near] for near in (cell, *board.neighbours[cell])) for cell in values}
    return values


def _ranges(board: HexBoard, wanted: int, random: Random) -> Mask:
    """Short walks that mostly keep their heading, with passes left between them."""
    mountains = 0
    while mountains.bit_count() < wanted and (free := board.everywhere & ~board.within(mountains, 2)):
        cell, heading = random.choice(list(cells_in(free))), random.randrange(6)
        for _ in range(min(random.randint(3, 7), max(2, wanted - mountains.bit_count()))):
            mountains |= 1 << cell
            ahead = [cell + board.directions[(heading + bend) % 6] for bend in (-1, 0, 0, 1)]
            if not (ahead := [step for step in ahead if step in board.positions and holds(free, step)]):
                break
            cell = random.choice(ahead)
    return mountains


def _well_apart(board: HexBoard, among: Mask, count: int, enough: int, appeal: Callable[[Cell], float]) -> list[Cell]:
    """Each is the cell with the best sum of its appeal and of its distance from the earlier ones, up to `enough`."""
    appeals = {cell: appeal(cell) for cell in cells_in(among)}
    room = dict.fromkeys(appeals, enough)
    chosen: list[Cell] = []
    while room and len(chosen) < count:
        chosen.append(best := max(room, key=lambda cell: room[cell] + appeals[cell]))
        room = {cell: min(gap, board.distance(cell, best)) for cell, gap in room.items() if cell != best}
    return chosen


def _zones(board: HexBoard, lakes: Mask, random: Random) -> dict[Cell, str]:
    """The zones take turns to grow, so each is whole and they are of a size. Lakes slow them, and draw the rivers."""
    rough = _noise(board, random, 1)
    seeds = _well_apart(board, board.everywhere, len(_ZONES), len(rough), lambda cell: 2 * random.random())
    seeds.sort(key=lambda cell: sum(board.positions[cell]))
    edges = {zone: [(0.0, seed)] for zone, seed in zip(_ZONES, seeds, strict=True)}
    zones: dict[Cell, str] = {}
    while any(edges.values()):
        for zone, edge in edges.items():
            while edge and edge[0][1] in zones:
                heapq.heappop(edge)
            if edge:
                cost, cell = heapq.heappop(edge)
                zones[cell] = zone
                for near in board.neighbours[cell]:
                    heapq.heappush(edge, (cost + rough[near] + 0.4 * holds(lakes, near), near))
    # A cell that juts into another zone would make its river loop.
    for cell, around in board.neighbours.items():
        others = [zones[near] for near in around if zones[near] != zones[cell]]
        if len(around) - len(others) == 1 < len(others):
            zones[cell] = max(others, key=others.count)
    return zones


def _drawing(board: HexBoard, symbols: Mapping[Cell, str]) -> str:
    def line(row: int) -> str:
        cells = (board.cell_at[Position(column, row)] for column in range(board.columns))
        return " " * (row % 2) + " ".join(symbols[cell] for cell in cells) + "\n"

    return "".join(map(line, range(board.rows)))
