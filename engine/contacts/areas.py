"""The cells that a skill can act on, from where an Agent stands."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, compress
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import priced
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import BaseRules

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Reach, Skill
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


class Aims(dict[tuple[Cell, ...], Mask]):
    """For each way to aim a skill, the cells that a record names and the cells that it covers.

    There may be thousands, so what is worked out from them is kept with them.
    """

    @cached_property
    def extent(self) -> tuple[Mask, int]:
        """All the cells that they cover, and the most that one does."""
        return union(self.values()), max(map(int.bit_count, self.values()), default=0)

    @cached_property
    def _by_cell(self) -> dict[Cell, list[tuple[Cell, ...]]]:
        return {}

    def covering(self, cell: Cell) -> list[tuple[Cell, ...]]:
        if (found := self._by_cell.get(cell)) is None:
            found = self._by_cell[cell] = list(compress(self, map((1 << cell).__and__, self.values())))
        return found


class Vantage(NamedTuple):
    landscape: Landscape
    rules: BaseRules
    cell: Cell
    # The cells just walked through or flown over.
    path: Mask = 0
    scan_range: int = 0


@dataclass(frozen=True, eq=False)
class CompiledSkill:
    """A skill as play reads it. It is hashed by identity, so that its aims from a cell are quick to find again."""

    verb: str
    when_on: tuple[Terrain, ...]
    is_scan: bool
    is_trail: bool
    follows_path: bool
    is_path_alone: bool
    # Whether it has the same aims wherever the Agent stands.
    is_anywhere: bool
    # Read only to work out aims that are not known yet.
    reach: "Reach"
    rules: BaseRules

    def aims(self, landscape: Landscape, cell: Cell, path: Mask, scan_range: int) -> Aims:
        """There are none where the skill can't be used."""
        if self.is_path_alone:
            return Aims({(): path})
        if self.is_anywhere:
            cell = 0
        return _aims_of(self, landscape, cell, path * self.follows_path, scan_range * self.is_scan)


def compiled(skills: "Iterable[Skill]", rules: BaseRules) -> tuple[CompiledSkill, ...]:
    return tuple(_compiled(skill, rules) for skill in skills)


@lru_cache(maxsize=256)
def _compiled(skill: "Skill", rules: BaseRules) -> CompiledSkill:
    reach = skill.reach
    is_path_alone = reach.path and not (reach.pick or skill.when_on)
    is_scan, is_trail, is_anywhere = bool(reach.scan), bool(reach.trail), bool(reach.anywhere) and not skill.when_on
    return CompiledSkill(
        skill.verb, skill.when_on, is_scan, is_trail, reach.path, is_path_alone, is_anywhere, reach, rules
    )


@lru_cache(maxsize=8192)
def _aims_of(skill: CompiledSkill, landscape: Landscape, cell: Cell, path: Mask, scan_range: int) -> Aims:
    if skill.when_on and not holds(landscape.of(skill.when_on), cell):
        return Aims()
    return aims(skill.reach, Vantage(landscape, skill.rules, cell, path, scan_range))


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
        found = {(one,): 1 << one for one in cells_in(union(found.values()) & ~(1 << cell))}
    return Aims(found)


@lru_cache(maxsize=4096)
def lines_from(board: HexBoard, origin: Cell) -> list[dict[Cell, Mask]]:
    """The six straight lines. Each gives its cells in order, with the part of the line that ends on each."""
    lines = [board.line(origin, direction) for direction in board.directions]
    return [dict(zip(line, accumulate(1 << cell for cell in line), strict=True)) for line in lines]


def _seen_and_hidden(landscape: Landscape, line: dict[Cell, Mask]) -> tuple[Mask, Mask]:
    """A straight line, cut after its first mountain."""
    mountains, whole = landscape.terrain["mountain"], next(reversed(line.values()), 0)
    seen = next(part for part in line.values() if part & mountains) if whole & mountains else whole
    return seen, whole ^ seen


@lru_cache(maxsize=4096)
def scanned(landscape: Landscape, origin: Cell, level: int, shadow: bool) -> Mask:
    near = landscape.board.within(1 << origin, level)
    if not (shadow and near & landscape.terrain["mountain"]):
        return near
    return near & ~union(_seen_and_hidden(landscape, line)[1] for line in lines_from(landscape.board, origin))


def _sight_lines(vantage: Vantage, count: int) -> dict[tuple[Cell, ...], Mask]:
    """A record names each line by its first cell."""
    lines = [
        (next(iter(line)), _seen_and_hidden(vantage.landscape, line)[0]) if line else None
        for line in lines_from(vantage.landscape.board, vantage.cell)
    ]
    groups = list(combinations(range(6), count))
    if vantage.rules.lines == "adjacent":
        groups = [tuple((first + turn) % 6 for turn in range(count)) for first in range(6)]
    elif vantage.rules.lines == "opposite" and count == 2:
        groups = [(first, first + 3) for first in range(3)]
    chosen = (dict(line for index in group if (line := lines[index])) for group in groups)
    return {tuple(sorted(group)): union(group.values()) for group in chosen if group}


@lru_cache(maxsize=32)
def laid_anywhere(board: HexBoard, shape: "Shape") -> Aims:
    found = Aims()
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
    near, neighbours = landscape.board.within(1 << origin, steps), landscape.board.neighbours
    cost_of = {cell: cost for terrain, cost in costs for cell in cells_in(landscape.terrain[terrain] & near)}
    found = Aims()

    def onward(walk: tuple[Cell, ...], here: Cell, sniffed: Mask, left: int) -> None:
        for cell in neighbours[here]:
            if cell in cost_of and cost_of[cell] <= left and cell not in walk:
                found[longer := (*walk, cell)] = more = sniffed | 1 << cell
                if left > cost_of[cell]:
                    onward(longer, cell, more, left - cost_of[cell])

    onward((), origin, 0, steps)
    return found
