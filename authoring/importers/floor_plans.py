"""Writes an orthogonal Tiled map as a `floor-plan`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playproof.authoring.importers.tiled_files import GID_BITS, Object, Part
from playproof.authoring.importers.tiled_maps import Choices, TiledMap, Vocabulary, as_yaml
from playproof.engine.core.board import cells_in, mask_of
from playproof.engine.core.squares import square_board
from playproof.schemas.burncycle.rooms import CHIPS, SIDES
from playproof.schemas.cells import Position, Rectangle
from playproof.schemas.language import OR, Phrase, listed, quoted

_GROUNDS = {"corridor": ("couloir",), "outside": ("-", "extérieur"), "room": ("salle",), "safe": ("safe-room",)}
_FITTINGS = {"terminal": "terminals", "cache": "caches", "hiding": "hiding", "objective": "objectives"}
_SIDED = [f"{thing}-{side}" for thing in ("door", "post") for side in SIDES]
WORDS = Vocabulary({**_GROUNDS, **dict.fromkeys([*_FITTINGS, *CHIPS, *_SIDED], ())})


class Laid(NamedTuple):
    """A tile or an object, on one cell."""

    word: str
    at: Position
    part: Part
    # What neighbouring cells share when they are one room.
    identity: object


def floor_plan(tiled: TiledMap, choices: Choices) -> Iterator[Phrase | str]:
    everything = _everything(tiled, choices)
    ground = {laid.at: laid for laid in everything if laid.word in _GROUNDS}
    marks = sorted((laid for laid in everything if laid.word not in _GROUNDS), key=lambda laid: laid.at[::-1])
    rooms = _rooms(tiled, ground.values())
    room_at = {at: index for index, room in enumerate(rooms) for at in room}
    marks_in: dict[int | None, list[Laid]] = defaultdict(list)
    for mark in marks:
        marks_in[None if mark.word in CHIPS else room_at.get(mark.at)].append(mark)
    if stray := [f"{quoted(mark.word)} {mark.at}" for mark in marks_in[None] if mark.word in _FITTINGS]:
        raise tiled.refusal(
            Phrase("only a room can hold {things}", "seule une salle peut contenir {things}")(
                things=listed(stray, most=8)
            ),
            Phrase(
                "move each into a room, or paint a room under it",
                "placez-les dans une salle, ou peignez-en une dessous",
            ),
        )
    everywhere = Rectangle(Position(0, 0), Position(tiled.columns - 1, tiled.rows - 1)).positions()
    floor = tiled.file.properties.get("floor") or "1"
    yield "kind: floor-plan"
    yield f"name: {as_yaml(tiled.name)}"
    yield f"floor: {floor if floor.isdecimal() else as_yaml(floor)}"
    yield f"size: {{columns: {tiled.columns}, rows: {tiled.rows}}}"
    yield from _row("outside", _rectangles(at for at in everywhere if at not in ground or ground[at].word == "outside"))
    icons = (line for chip in CHIPS for line in _row(chip, (mark.at for mark in marks if mark.word == chip)))
    yield from _block("icons", icons)
    yield from _doors_and_posts(marks_in[None], in_a_room=False)
    yield from ["rooms:"] if rooms else []
    for index, room in enumerate(rooms):
        laid = ground[room[0]]
        name = laid.part.properties.get("name") or laid.part.name
        yield f"  - name: {as_yaml(name)}" if name else Phrase("  - name: Room ", "  - name: Salle ") + str(index + 1)
        lines = [*_row("area", _rectangles(room)), *(["safe: true"] if laid.word == "safe" else [])]
        for word, key in _FITTINGS.items():
            lines += _row(key, (mark.at for mark in marks_in[index] if mark.word == word))
        yield from (f"    {line}" for line in [*lines, *_doors_and_posts(marks_in[index], in_a_room=True)])


def _everything(tiled: TiledMap, choices: Choices) -> list[Laid]:
    """From the bottom up."""
    layers = [(layer, tiles) for layer, tiles in tiled.layers if layer.visible]
    objects = [(thing, _cells_under(tiled, thing)) for layer, _ in layers for thing in layer.objects if thing.visible]
    used = [placed for _, tiles in layers for placed in tiles.items()]
    used += [(cells[0], thing.gid & GID_BITS) for thing, cells in objects if thing.gid and not WORDS.of_part(thing)]
    meanings = tiled.meanings(used, WORDS, choices)
    found = [Laid(meanings[gid], at, tiled.tile(gid), gid) for _, tiles in layers for at, gid in tiles.items()]
    unknown = []
    for thing, cells in objects:
        if word := WORDS.of_part(thing) or meanings.get(thing.gid & GID_BITS):
            found += [Laid(word, at, thing, id(thing)) for at in cells]
        else:
            unknown.append(f"{quoted(thing.class_ or thing.name or '?')} {cells[0]}")
    if unknown:
        problem = Phrase("these objects stand for nothing: {things}", "ces objets ne représentent rien : {things}")
        fix = Phrase("hide them, or give each the class {words}", "masquez-les, ou donnez à chacun la classe {words}")
        raise tiled.refusal(problem(things=listed(unknown, most=20)), fix(words=listed(map(quoted, WORDS.words), OR)))
    return found


def _cells_under(tiled: TiledMap, thing: Object) -> list[Position]:
    """Those whose middle it covers or, if it is too small for that, the one under its own middle."""

    def covered(start: float, length: float, step: float, origin: int) -> tuple[int, int]:
        first, last = math.ceil(start / step - 0.5), math.ceil(start / step + length / step - 0.5) - 1
        if first > last:
            first = last = math.floor(start / step + length / step / 2)
        return first - origin, last - origin

    # A tile object hangs from its bottom left corner.
    top = thing.y - thing.height * bool(thing.gid)
    columns = covered(thing.x, thing.width, tiled.file.tilewidth, tiled.origin.column)
    rows = covered(top, thing.height, tiled.file.tileheight, tiled.origin.row)
    area = Rectangle(Position(columns[0], rows[0]), Position(columns[1], rows[1]))
    if thing.rotation or thing.polygon or not all(map(tiled.holds, area)):
        problem = Phrase(
            "the object {name} is turned, is a polygon, or lies off the map",
            "l’objet {name} est pivoté, est un polygone, ou sort de la carte",
        )
        fix = Phrase("use upright rectangles and points on the map", "utilisez des rectangles droits et des points")
        raise tiled.refusal(problem(name=quoted(thing.name or thing.class_ or "?")), fix)
    return area.positions()


def _rooms(tiled: TiledMap, ground: Iterable[Laid]) -> list[list[Position]]:
    board, alike = square_board(tiled.columns, tiled.rows), defaultdict(list)
    for laid in ground:
        if laid.word in ("room", "safe"):
            alike[laid.word, laid.part.properties.get("name") or laid.identity].append(board.cell_at[laid.at])
    pieces = [list(cells_in(piece)) for cells in alike.values() for piece in board.pieces(mask_of(cells))]
    return [[board.positions[cell] for cell in piece] for piece in sorted(pieces)]


def _rectangles(cells: Iterable[Position]) -> Iterator[Rectangle]:
    left = set(cells)
    for first in sorted(left, key=lambda at: at[::-1]):
        if first in left:
            column, row = first
            while (column + 1, row) in left:
                column += 1
            while all((across, row + 1) in left for across in range(first.column, column + 1)):
                row += 1
            yield (rectangle := Rectangle(first, Position(column, row)))
            left.difference_update(rectangle.positions())


def _doors_and_posts(marks: list[Laid], in_a_room: bool) -> Iterator[str]:
    doors: list[str] = []
    posts: list[str] = []
    for mark in marks:
        thing, _, side = mark.word.partition("-")
        if thing == "door":
            doors.append(f"{mark.at} {side}")
        elif thing == "post":
            number = mark.part.properties.get("number") or str(len(posts) % 9 + 1)
            rest = f", number: {number if number.isdecimal() else as_yaml(number)}"
            if in_a_room:
                rest = ", mandatory: true" * (mark.part.properties.get("mandatory", "").lower() == "true")
            posts.append(f"- {{at: {mark.at}, facing: {side}{rest}}}")
    yield from _row("doors", doors)
    yield from _block("posts", posts)


def _row(key: str, values: Iterable[object]) -> list[str]:
    items = ", ".join(dict.fromkeys(map(str, values)))
    return [f"{key}: [{items}]"] if items else []


def _block(key: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return [f"{key}:", *indented] if indented else []
