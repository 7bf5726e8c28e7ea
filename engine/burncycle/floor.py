"""A floor as tables: its areas, the walls and doors between them, and what can be seen from where."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playproof.engine.core.board import Board, Cell
from playproof.schemas.burncycle.rooms import SIDES, DoorPlace
from playproof.schemas.language import Phrase

# The two cells on either side of a wall or a door, the lower first.
Edge = tuple[Cell, Cell]
Cells = frozenset[Cell]


def edge_between(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


class Post(NamedTuple):
    cell: Cell
    # An index into SIDES.
    facing: int
    # A corridor post's number, or the rank in which a room's posts fill.
    number: int
    mandatory: bool = False


class Exit(NamedTuple):
    to: Cell
    facing: int
    # None between two cells of one area.
    edge: Edge | None


class Sight(NamedTuple):
    """What a guard sees from where it stands."""

    # All in the guard's own area.
    cells: Cells
    # The steps out of that area, from and to, that it would see a detected robot take if a door were there.
    crossings: frozenset[tuple[Cell, Cell]]


@dataclass(frozen=True, eq=False)
class Room:
    name: Phrase
    # All that a goal may call it, as canonical names.
    aliases: frozenset[str]
    cells: Cells
    safe: Cells
    terminals: Cells
    caches: Cells
    hiding: Cells
    objectives: Cells
    posts: tuple[Post, ...]
    inspection: int
    reserve: tuple[str, ...]
    doors: frozenset[Edge]
    tile: str | None = None
    turn: int = 0
    # As it is printed on the plan and on the tile.
    number: int = 0


class Floor:
    def __init__(
        self,
        number: int,
        board: Board,
        outside: Cells,
        icons: Mapping[Cell, str],
        doors: Iterable[Edge],
        posts: Sequence[Post],
        rooms: Sequence[Room],
    ) -> None:
        self.number = number
        self.board = board
        self.outside = outside
        self.icons = icons
        self.posts = posts
        self.rooms = rooms
        self.room_at = {cell: room for room in rooms for cell in room.cells}
        self.corridors = frozenset(board.positions) - outside - frozenset(self.room_at)
        self.safe = frozenset(cell for room in rooms for cell in room.safe)
        self.terminals = frozenset(cell for room in rooms for cell in room.terminals)
        self.caches = frozenset(cell for room in rooms for cell in room.caches)
        self.hiding = frozenset(cell for room in rooms for cell in room.hiding)
        self.objectives = frozenset(cell for room in rooms for cell in room.objectives)
        self.walkable = frozenset(board.positions) - (frozenset() if number == 1 else outside)
        self.drawn_doors = frozenset([*doors, *(door for room in rooms for door in room.doors)])
        self.doors = frozenset(door for door in self.drawn_doors if self.walkable.issuperset(door))
        self.names = {cell: str(position) for cell, position in board.positions.items()}
        self.cell_named = {name: cell for cell, name in self.names.items()}
        parts = [outside, self.corridors, *(part for room in rooms for part in (room.cells - room.safe, room.safe))]
        self.areas = [piece for part in parts for piece in self._pieces(part)]
        self.area_at = {cell: index for index, area in enumerate(self.areas) for cell in area}
        self.exits = {cell: self._exits(cell) for cell in sorted(self.walkable)}
        self._beside: dict[tuple[Cell, frozenset[Edge]], list[Cell]] = {}
        self._sights: dict[tuple[Cell, int, int], Sight] = {}

    def _pieces(self, cells: Cells) -> list[Cells]:
        left, pieces = set(cells), []
        for seed in sorted(cells):
            if seed in left:
                left.remove(seed)
                piece = [seed]
                for cell in piece:
                    found = left.intersection(self.board.neighbours[cell])
                    left -= found
                    piece += found
                pieces.append(frozenset(piece))
        return pieces

    def _exits(self, cell: Cell) -> list[Exit]:
        area = self.area_at[cell]
        return [
            Exit(to, facing, None if self.area_at[to] == area else edge_between(cell, to))
            for facing, offset in enumerate(self.board.directions)
            if (to := cell + offset) in self.walkable
        ]

    @property
    def safe_zones(self) -> list[Cells]:
        return [area for area in self.areas if area <= self.safe]

    def openings(self, cell: Cell, broken: frozenset[Edge]) -> list[Exit]:
        """The ways to adjacent cells: a wall parts two cells, and a door, even locked, does not."""
        return [way for way in self.exits[cell] if not way.edge or way.edge in self.doors or way.edge in broken]

    def beside(self, cell: Cell, broken: frozenset[Edge]) -> list[Cell]:
        key = cell, broken.intersection(way.edge for way in self.exits[cell]) if broken else broken
        if key not in self._beside:
            self._beside[key] = [way.to for way in self.openings(*key)]
        return self._beside[key]

    def ahead(self, cell: Cell, facing: int) -> Cell:
        return cell + self.board.directions[facing]

    def facing(self, cell: Cell, neighbour: Cell) -> int:
        return self.board.directions.index(neighbour - cell)

    def edge_at(self, door: DoorPlace) -> Edge:
        cell = self.board.cell_at[door.at]
        return edge_between(cell, self.ahead(cell, SIDES.index(door.side)))

    def door_place(self, edge: Edge) -> tuple[Cell, str]:
        """The cell on a door's indoor side and the side of that cell, as plans write it."""
        beyond, cell = sorted(edge, key=lambda side: (side in self.room_at, side not in self.outside, -side))
        return cell, SIDES[self.facing(cell, beyond)]

    def door_name(self, edge: Edge) -> str:
        cell, side = self.door_place(edge)
        return f"{self.names[cell]} {side}"

    def apart(self, one: Cell, other: Cell) -> int:
        """In orthogonal steps, whatever stands between."""
        (column, row), (other_column, other_row) = self.board.positions[one], self.board.positions[other]
        return abs(column - other_column) + abs(row - other_row)

    def sight(self, cell: Cell, facing: int, reach: int) -> Sight:
        """What a guard with a range of `reach` sees, straight ahead and around it."""
        if (cell, facing, reach) not in self._sights:
            seen, crossings, rim = {cell}, set[tuple[Cell, Cell]](), [cell]
            for _ in range(reach // 2):
                ways = [way for at in rim for way in self.exits[at]]
                crossings.update((at, way.to) for at in rim for way in self.exits[at] if way.edge)
                rim = list({way.to for way in ways if not way.edge} - seen)
                seen.update(rim)
            at = cell
            for _ in range(reach):
                before, at = at, self.ahead(at, facing)
                if self.area_at.get(at) != self.area_at[cell]:
                    crossings.add((before, at))
                    break
                seen.add(at)
            self._sights[cell, facing, reach] = Sight(frozenset(seen), frozenset(crossings))
        return self._sights[cell, facing, reach]
