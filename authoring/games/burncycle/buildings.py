"""A fresh ground floor: corridors that cut a building into blocks, and rooms that open onto them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from playproof.authoring.games.burncycle.reading import stock_kit
from playproof.authoring.kinds import Size
from playproof.schemas.burncycle.components import Tile, title_of
from playproof.schemas.burncycle.rooms import CHIPS, SIDES, DoorPlace, Side
from playproof.schemas.cells import Position, Rectangle
from playproof.schemas.language import Language, say
from playproof.validators.burncycle.shapes import next_to

_NARROWEST, _WIDEST = 2, 4
_POSTS = 3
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
        room: fitter.stairs(room) if room == stairs else fitter.room(room) for room in random.sample(rooms, len(rooms))
    }
    return {
        "size": size._asdict(),
        "outside": _names(streets),
        "icons": {chip: _names(icons[index::3]) for index, chip in enumerate(CHIPS)},
        "doors": _names(entrances),
        "posts": list(_posts(corridors, entrances, random)),
        "rooms": [{key: value for key, value in furnished[room].items() if value} for room in rooms],
    }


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
    return min(abs(at.column - other.column) + abs(at.row - other.row) for other in others)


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
    for number in range(1, _POSTS + 1):
        taken.append(at := max(sorted(corridors), key=lambda cell: _gap(cell, taken) + random.random()))
        yield {"at": str(at), "facing": _longest_view(at, corridors), "number": number}


class _Fitter:
    """Names and furnishes each room after a stock tile of about its size, while the box has tokens left."""

    def __init__(self, corridors: set[Position], random: Random, language: Language) -> None:
        self._corridors, self._random, self._language = corridors, random, language
        self._tiles = stock_kit().rooms
        self._tokens = {str(sort): count for sort, count in stock_kit().numbers.items()}
        self._uses = Counter[str]()

    def stairs(self, block: _Block) -> dict[str, object]:
        doors = _doors(block.cells, self._corridors, self._random, 1)
        return {"name": self._name("stairs"), "area": str(block), "doors": _names(doors), "safe": True}

    def room(self, block: _Block) -> dict[str, object]:
        key = min(
            (key for key, tile in self._tiles.items() if not tile.safe),
            key=lambda key: (
                100 * self._uses[key] + abs(_area(self._tiles[key]) - len(block.cells)) + self._random.random()
            ),
        )
        tile = self._tiles[key]
        doors = _doors(block.cells, self._corridors, self._random, max(1, len(tile.doors)))
        # Furniture takes the back half of the room, and never a doorway.
        free = [at for at in block.cells if _gap(at, [door.at for door in doors])]
        free.sort(key=lambda at: _gap(at, [door.at for door in doors]) + 3 * self._random.random())
        del free[: -(len(block.cells) + 1) // 2]
        room: dict[str, object] = {"name": self._name(key), "area": str(block), "doors": _names(doors)}
        for sort in ("terminals", "caches", "hiding", "objectives"):
            count = min(len(getattr(tile, sort)), len(free), self._tokens.get(sort, len(free)))
            if sort in self._tokens:
                self._tokens[sort] -= count
            room[sort] = _names(sorted(free.pop() for _ in range(count)))
        if tile.posts and free:
            room["posts"] = {"at": str(free[-1]), "facing": _longest_view(free[-1], set(block.cells))}
        return room | {"inspection": tile.inspection, "reserve": list(tile.reserve)}

    def _name(self, key: str) -> str:
        self._uses[key] += 1
        name = say(title_of(key, self._tiles[key].name), self._language)
        return name if self._uses[key] == 1 else f"{name} {self._uses[key]}"


def _area(tile: Tile) -> int:
    return sum(len(area.positions()) for area in tile.area)


def _names(places: Iterable[object]) -> list[str]:
    return [str(place) for place in places]
