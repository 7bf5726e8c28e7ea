"""Fresh floors: corridors that cut a building into blocks, and rooms that open onto them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import shapely

from playproof.authoring.games.burncycle.reading import floor_of, stock_kit
from playproof.authoring.kinds import Size, Upstairs
from playproof.authoring.loading.stock import called
from playproof.authoring.usage import OptionError
from playproof.schemas.burncycle.components import Tile, title_of
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.rooms import CHIPS, SIDES, DoorPlace, Side
from playproof.schemas.cells import Position, Rectangle
from playproof.schemas.language import Language, Phrase, quoted, say
from playproof.validators.burncycle.shapes import next_to, positions_in, rectangles, shape_of
from playproof.validators.document import Document

_NARROWEST, _WIDEST = 2, 4
_POSTS = 3
_TOP_FLOOR = 3
# The shortest side that `_blocks` can cut.
_SMALLEST_BUILDING = 6
# Four agents and the command module must fit in the safe zone.
_WHOLE_TEAM = 5


class _Block(NamedTuple):
    columns: range
    rows: range

    def __str__(self) -> str:
        return str(Rectangle(self.cells[0], self.cells[-1]))

    @property
    def cells(self) -> list[Position]:
        return [Position(column, row) for row in self.rows for column in self.columns]

    def part(self, axis: int, start: int, stop: int | None = None) -> "_Block":
        cut = self[axis][start:stop]
        return _Block(self.columns, cut) if axis else _Block(cut, self.rows)


def draw(size: Size, random: Random, language: Language) -> dict[str, object]:
    """A ground floor."""
    # The street runs down the left and along the bottom, as on the stock floors.
    building = _Block(range(1, size.columns), range(size.rows - 1))
    streets = [_Block(range(1), range(size.rows)), _Block(building.columns, range(size.rows - 1, size.rows))]
    outside = [cell for street in streets for cell in street.cells]
    blocks = list(_blocks(building, random))
    corridors = set(building.cells).difference(*(block.cells for block in blocks))
    rooms = [room for block in blocks for room in _rooms(block, corridors, random)]
    entrances = _doors(sorted(corridors), set(outside), random)
    stairs = max(
        [room for room in rooms if len(room.cells) >= _WHOLE_TEAM] or rooms,
        key=lambda room: _gap(room.cells[0], [door.at for door in entrances]) - 2 * len(room.cells),
    )
    icons = outside[1 :: len(outside) // 8]
    fitter = _Fitter(corridors, random, language)
    # In no set order, so that the tokens don't all go to one wing.
    furnished = {
        room: fitter.safe_zone(room.cells) if room == stairs else fitter.room(room.cells)
        for room in random.sample(rooms, len(rooms))
    }
    return {
        "size": size._asdict(),
        "outside": _names(streets),
        "icons": {chip: _names(icons[index::3]) for index, chip in enumerate(CHIPS)},
        "doors": _names(entrances),
        "posts": list(_posts(corridors, entrances, random)),
        "rooms": [furnished[room] for room in rooms],
    }


def upstairs(plan: Document[FloorPlan]) -> Upstairs:
    floor, file = floor_of(plan), quoted(called(plan.path))
    if floor.number == _TOP_FLOOR:
        problem = Phrase(
            "{file} is floor {n}, and a mission goes no higher", "{file} est l’étage {n}, le plus haut d’une mission"
        )
        raise OptionError(problem(file=file, n=_TOP_FLOOR))
    if not floor.safe:
        problem = Phrase(
            "{file} has no safe zone to go up from: give one of its rooms `safe: true`",
            "{file} n’a pas de zone sécurisée d’où monter : mettez `safe: true` à l’une de ses salles",
        )
        raise OptionError(problem(file=file))
    return Upstairs(floor.number + 1, Size(floor.board.columns, floor.board.rows), partial(_draw_above, plan))


def _draw_above(plan: Document[FloorPlan], size: Size, random: Random, language: Language) -> dict[str, object]:
    """The outer walls and the safe zones are those of the floor below, and all else is laid out afresh."""
    below = floor_of(plan)
    at = below.board.positions
    # So that one seed gives each floor a layout of its own.
    random = Random(random.getrandbits(32) + below.number)
    mat = _Block(range(size.columns), range(size.rows))
    indoors = set(mat.cells) - {at[cell] for cell in below.outside}
    building = _Block(*(range(min(along), max(along) + 1) for along in zip(*indoors, strict=True)))
    blocks = list(_blocks(building if min(map(len, building)) >= _SMALLEST_BUILDING else mat, random))
    planned = set(mat.cells).difference(*(block.cells for block in blocks))
    zones = [sorted(at[cell] for cell in zone) for zone in below.safe_zones]
    free = indoors.difference(*zones)
    rooms = [free.intersection(room.cells) for block in blocks for room in _rooms(block, planned, random)]
    corridors = _dug(planned & free, rooms, zones, free, set(mat.cells).difference(*zones))
    kept = _left_of(rooms, corridors)
    corridors |= free.difference(*kept)
    fitter = _Fitter(corridors, random, language)
    furnished = {min(room): fitter.room(room) for room in random.sample(kept, len(kept))}
    for zone, cells in zip(below.safe_zones, zones, strict=True):
        room = below.room_at[min(zone)]
        furnished[min(cells)] = fitter.safe_zone(cells, room.name if room.safe == room.cells else None)
    return {
        "name": say(title_of("", plan.model.name), language),
        "floor": below.number + 1,
        "size": size._asdict(),
        "outside": _names(rectangles(set(mat.cells) - indoors - corridors)),
        "icons": {},
        "doors": [],
        "posts": list(_posts(corridors, [door for zone in zones for door in _walls(zone, corridors)], random)),
        "rooms": [furnished[corner] for corner in sorted(furnished)],
    }


def _dug(
    corridors: set[Position],
    rooms: list[set[Position]],
    zones: list[list[Position]],
    indoors: set[Position],
    anywhere: set[Position],
) -> set[Position]:
    """The corridors, lengthened until they are all one and pass every room and safe zone.

    Only where there is no way indoors does one go outside, as a footbridge.
    """
    while corridors:
        hall = max(map(set, _pieces(corridors)), key=len)
        cut_off = [part for part in (*zones, *_left_of(rooms, corridors)) if not _walls(part, hall)]
        goals = (corridors - hall).union(*cut_off)
        if not (way := _way(hall, goals, indoors) or _way(hall, goals, anywhere)):
            break
        corridors = corridors.union(way)
    return corridors


def _way(hall: set[Position], goals: set[Position], through: set[Position]) -> list[Position]:
    """The fewest cells that lead from the hall to the side of a goal. Empty if there is no way."""
    ways: dict[Position, list[Position]] = {at: [] for at in sorted(hall)}
    reached = list(ways)
    for at in reached:
        for ahead in (next_to(at, side) for side in SIDES):
            if ahead in goals:
                return ways[at]
            if ahead in through and ahead not in ways:
                ways[ahead] = [*ways[at], ahead]
                reached.append(ahead)
    return []


def _left_of(rooms: list[set[Position]], corridors: set[Position]) -> list[list[Position]]:
    """The rooms that remain once corridors have cut through them. One cell is too little for a room."""
    return [piece for room in rooms for piece in _pieces(room - corridors) if len(piece) > 1]


def _pieces(cells: set[Position]) -> list[list[Position]]:
    shape = shape_of(Rectangle(at, at) for at in sorted(cells))
    return sorted(filter(None, map(positions_in, shapely.get_parts(shape))))


def _blocks(block: _Block, random: Random, across: int | None = None) -> Iterator[_Block]:
    """Each corridor runs across the one before it, and so meets it."""
    axis = int(len(block.rows) + random.randint(-3, 4) > len(block.columns)) if across is None else 1 - across
    length = len(block[axis])
    # A shallow block is one row of rooms along the corridor that made it.
    if across is not None and (length <= _WIDEST + 1 or len(block[across]) <= _WIDEST):
        yield block
        return
    width = random.randint(1, 2) if across is None else 1
    margin = max(_NARROWEST, (length - width) // 2 - 2)
    cut = random.randint(margin, length - width - margin)
    for part in (block.part(axis, 0, cut), block.part(axis, cut + width)):
        yield from _blocks(part, random, across=axis)


def _rooms(block: _Block, corridors: set[Position], random: Random) -> list[_Block]:
    """Cuts a block for as long as each part still touches a corridor."""
    cuts = [
        (block.part(axis, 0, cut), block.part(axis, cut))
        for axis in (0, 1)
        if len(block[axis]) > _WIDEST or len(block.cells) > random.choice((8, 12))
        for cut in range(_NARROWEST, len(block[axis]) - _NARROWEST + 1)
    ]
    cuts = [parts for parts in cuts if all(_walls(part.cells, corridors) for part in parts)]
    if not cuts:
        return [block]
    squarest = min(cuts, key=lambda parts: max(len(side) for part in parts for side in part) + 1.5 * random.random())
    return [room for part in squarest for room in _rooms(part, corridors, random)]


def _walls(cells: Iterable[Position], beyond: set[Position]) -> list[DoorPlace]:
    return [DoorPlace(at, side) for at in cells for side in SIDES if next_to(at, side) in beyond]


def _doors(cells: Sequence[Position], beyond: set[Position], random: Random, most: int = 2) -> list[DoorPlace]:
    """Each in a different wall."""
    walls = _walls(cells, beyond)
    random.shuffle(walls)
    return list({door.side: door for door in walls}.values())[:most]


def _gap(at: Position, others: Iterable[Position]) -> int:
    return min((abs(at.column - other.column) + abs(at.row - other.row) for other in others), default=0)


def _longest_view(at: Position, cells: set[Position]) -> Side:
    def view(side: Side) -> int:
        length, ahead = 0, at
        while (ahead := next_to(ahead, side)) in cells:
            length += 1
        return length

    return max(SIDES, key=view)


def _posts(corridors: set[Position], entrances: list[DoorPlace], random: Random) -> Iterator[dict[str, object]]:
    """Away from the entrances, and from each other."""
    taken = [door.at for door in entrances]
    for number in range(1, min(_POSTS, len(corridors)) + 1):
        taken.append(at := max(sorted(corridors), key=lambda cell: _gap(cell, taken) + random.random()))
        yield {"at": str(at), "facing": _longest_view(at, corridors), "number": number}


class _Fitter:
    """Names and furnishes each room after a stock tile of about its size, while the box has tokens left."""

    def __init__(self, corridors: set[Position], random: Random, language: Language) -> None:
        self._corridors, self._random, self._language = corridors, random, language
        self._tiles = stock_kit().rooms
        self._tokens = {str(sort): count for sort, count in stock_kit().numbers.items()}
        self._uses = Counter[str]()

    def safe_zone(self, cells: list[Position], name: Phrase | None = None) -> dict[str, object]:
        """Stairs, unless it has another `name`. If other safe zones shut it in, it opens onto them."""
        around = {next_to(at, side) for at in cells for side in SIDES}.difference(cells)
        doors = _doors(cells, self._corridors, self._random, 1) or _doors(cells, around, self._random, len(SIDES))
        title = say(name, self._language) if name else self._name("stairs")
        return {"name": title, "area": _area_of(cells), "doors": _names(doors), "safe": True}

    def room(self, cells: list[Position]) -> dict[str, object]:
        key = min(
            (key for key, tile in self._tiles.items() if not tile.safe),
            key=lambda key: 100 * self._uses[key] + abs(_area(self._tiles[key]) - len(cells)) + self._random.random(),
        )
        tile = self._tiles[key]
        doors = _doors(cells, self._corridors, self._random, max(1, len(tile.doors)))
        # Furniture takes the back half of the room, and never a doorway.
        free = [at for at in cells if _gap(at, [door.at for door in doors])]
        free.sort(key=lambda at: _gap(at, [door.at for door in doors]) + 3 * self._random.random())
        del free[: -(len(cells) + 1) // 2]
        room: dict[str, object] = {"name": self._name(key), "area": _area_of(cells), "doors": _names(doors)}
        for sort in ("terminals", "caches", "hiding", "objectives"):
            count = min(len(getattr(tile, sort)), len(free), self._tokens.get(sort, len(free)))
            if sort in self._tokens:
                self._tokens[sort] -= count
            room[sort] = _names(sorted(free.pop() for _ in range(count)))
        if tile.posts and free:
            room["posts"] = {"at": str(free[-1]), "facing": _longest_view(free[-1], set(cells))}
        room |= {"inspection": tile.inspection, "reserve": list(tile.reserve)}
        return {key: value for key, value in room.items() if value}

    def _name(self, key: str) -> str:
        self._uses[key] += 1
        name = say(title_of(key, self._tiles[key].name), self._language)
        return name if self._uses[key] == 1 else f"{name} {self._uses[key]}"


def _area(tile: Tile) -> int:
    return sum(len(area.positions()) for area in tile.area)


def _area_of(cells: list[Position]) -> str | list[str]:
    parts = _names(rectangles(cells))
    return parts if parts[1:] else parts[0]


def _names(places: Iterable[object]) -> list[str]:
    return [str(place) for place in places]
