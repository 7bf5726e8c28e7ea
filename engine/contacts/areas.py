"""The cells that a skill can act on, from where an Agent stands."""

from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import priced
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import BaseRules

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Reach
    from playproof.schemas.contacts.goal import Shape

# Each cell of a shape, as steps from its first cell in two neighbouring directions.
SHAPES: "dict[Shape, tuple[tuple[int, int], ...]]" = {
    "cell": ((0, 0),),
    "pair": ((0, 0), (1, 0)),
    "triangle": ((0, 0), (1, 0), (0, 1)),
    "rhombus": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "row": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "flower": ((0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
}

# For each way to aim a skill, the cells that a record names and the cells that it covers.
Aims = dict[tuple[Cell, ...], Mask]


class Vantage(NamedTuple):
    landscape: Landscape
    rules: BaseRules
    cell: Cell
    # The cells just walked through or flown over.
    path: Mask = 0
    scan_range: int = 0


@lru_cache(maxsize=4096)
def aims(reach: "Reach", vantage: Vantage) -> Aims:
    board, cell = vantage.landscape.board, vantage.cell
    if reach.anywhere:
        return laid_anywhere(board, reach.anywhere)
    if reach.trail:
        return _dog_walks(vantage, reach.trail)
    if reach.lines:
        found = _sight_lines(vantage, reach.lines)
    elif reach.scan:
        level = max(0, reach.scan + vantage.scan_range) if reach.scan > 1 else reach.scan
        found = {(): scanned(vantage.landscape, cell, level, vantage.rules.shadow == "straight")}
    else:
        found = {(): board.within(1 << cell, reach.around) if reach.around else vantage.path}
    if reach.pick:
        return {(one,): 1 << one for one in cells_in(union(found.values()) & ~(1 << cell))}
    return found


def _seen_along(landscape: Landscape, origin: Cell, direction: int) -> tuple[list[Cell], list[Cell]]:
    """A straight line, cut after its first mountain into what is seen and what is hidden."""
    line = landscape.board.line(origin, direction)
    seen = next((index + 1 for index, cell in enumerate(line) if holds(landscape.terrain["mountain"], cell)), len(line))
    return line[:seen], line[seen:]


@lru_cache(maxsize=4096)
def scanned(landscape: Landscape, origin: Cell, level: int, shadow: bool) -> Mask:
    hidden = (_seen_along(landscape, origin, direction)[1] for direction in landscape.board.directions if shadow)
    return landscape.board.within(1 << origin, level) & ~union(map(mask_of, hidden))


def _sight_lines(vantage: Vantage, count: int) -> Aims:
    """A record names each line by its first cell."""
    lines = [
        _seen_along(vantage.landscape, vantage.cell, direction)[0] for direction in vantage.landscape.board.directions
    ]
    groups = list(combinations(range(6), count))
    if vantage.rules.lines == "adjacent":
        groups = [tuple((first + turn) % 6 for turn in range(count)) for first in range(6)]
    elif vantage.rules.lines == "opposite" and count == 2:
        groups = [(first, first + 3) for first in range(3)]
    chosen = ([lines[index] for index in group if lines[index]] for group in groups)
    return {tuple(sorted(line[0] for line in group)): union(map(mask_of, group)) for group in chosen if group}


@lru_cache(maxsize=32)
def laid_anywhere(board: HexBoard, shape: "Shape") -> Aims:
    found = {}
    for turn in range(6):
        one, other = board.directions[turn], board.directions[(turn + 1) % 6]
        for first in board.positions:
            cells = sorted(first + along * one + across * other for along, across in SHAPES[shape])
            if all(cell in board.positions for cell in cells):
                found[tuple(cells)] = mask_of(cells)
    return found


def _dog_walks(vantage: Vantage, steps: int) -> Aims:
    return _walks_from(vantage.landscape, tuple(priced(vantage.rules.dog_costs).items()), vantage.cell, steps)


@lru_cache(maxsize=256)
def _walks_from(landscape: Landscape, costs: tuple[tuple[Terrain, int], ...], origin: Cell, steps: int) -> Aims:
    """One unbroken walk that sniffs no cell twice."""
    found: Aims = {}

    def onward(walk: tuple[Cell, ...], sniffed: Mask, left: int) -> None:
        for cell in landscape.board.neighbours[walk[-1] if walk else origin]:
            cost = next((cost for terrain, cost in costs if holds(landscape.terrain[terrain], cell)), left + 1)
            if cost <= left and cell not in walk:
                found[*walk, cell] = sniffed | 1 << cell
                onward((*walk, cell), sniffed | 1 << cell, left - cost)

    onward((), 0, steps)
    return found
