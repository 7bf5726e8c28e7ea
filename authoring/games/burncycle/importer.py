"""Writes an orthogonal Tiled map as a `floor-plan`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playproof.authoring.importers.tiled_files import GID_BITS, Object, Part
from playproof.authoring.importers.tiled_maps import Choices, Placed, TiledMap, Vocabulary, as_yaml
from playproof.engine.core.board import cells_in, mask_of
from playproof.engine.core.squares import square_board
from playproof.schemas.burncycle.rooms import CHIPS, STEP_TO
from playproof.schemas.cells import Position, Rectangle
from playproof.schemas.language import OR, SEMICOLON, Phrase, joined, listed, quoted
from playproof.validators.burncycle.shapes import rectangles

_GROUNDS = {
    "corridor": ("couloir",),
    "outside": ("-", "extérieur"),
    "room": ("salle",),
    "safe": ("safe-room", "zone-sécurisée"),
}
_FITTINGS = {"terminal": "terminals", "cache": "caches", "hiding": "hiding", "objective": "objectives"}
_FRENCH = {"hiding": "cachette", "objective": "objectif", "physical": "physique", "utility": "utilitaire"}
_FRENCH |= {
    f"{thing}-{side}": f"{french}-{french_side}"
    for thing, french in (("door", "porte"), ("post", "poste"))
    for side, french_side in (("north", "nord"), ("east", "est"), ("south", "sud"), ("west", "ouest"))
}
WORDS = Vocabulary({**_GROUNDS, **{word: (_FRENCH.get(word, word),) for word in [*_FITTINGS, *CHIPS, *_FRENCH]}})
# What is wrong with some objects, and the fix.
_MISSHAPEN = (
    Phrase(
        "objects that are slanted, are polygons or lines, or lie off the map: {things}",
        "objets de biais, en polygone, en ligne ou hors de la carte : {things}",
    ),
    Phrase("use points, tiles and rectangles on the map", "posez sur la carte des points, tuiles ou rectangles"),
)
_MEANINGLESS = (
    Phrase("objects that stand for nothing: {things}", "objets qui ne représentent rien : {things}"),
    Phrase(
        "hide what stands for nothing, or give it the class {words}",
        "masquez ce qui ne représente rien, ou donnez-lui la classe {words}",
    )(words=listed(map(quoted, WORDS.words), OR)),
)
_TURNED = (
    Phrase(
        "objects turned away from the side that their class names: {things}",
        "objets tournés vers un autre côté que celui de leur classe : {things}",
    ),
    Phrase("undo the turn or the flip", "annulez la rotation ou le retournement"),
)

_SIDES = {step: side for side, step in STEP_TO.items()}
_FLIPPED_ACROSS, _FLIPPED_DOWN, _FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
# Of a cell. A door that is this near to a wall is in that wall, whichever side of it its middle is on.
_WALL = 1 / 8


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
    yield f"name: {as_yaml(tiled.name)}"
    yield f"floor: {as_yaml(floor)}"
    yield f"size: {{columns: {tiled.columns}, rows: {tiled.rows}}}"
    yield from _row("outside", rectangles(at for at in everywhere if at not in ground or ground[at].word == "outside"))
    icons = (line for chip in CHIPS for line in _row(chip, (mark.at for mark in marks if mark.word == chip)))
    yield from _block("icons", icons)
    yield from _doors_and_posts(marks_in[None], in_a_room=False)
    yield from ["rooms:"] if rooms else []
    for index, room in enumerate(rooms):
        laid = ground[room[0]]
        name = laid.part.properties.get("name") or laid.part.name
        yield f"  - name: {as_yaml(name)}" if name else Phrase("  - name: Room ", "  - name: Salle ") + str(index + 1)
        lines = [*_row("area", rectangles(room)), *(["safe: true"] if laid.word == "safe" else [])]
        for word, key in _FITTINGS.items():
            lines += _row(key, (mark.at for mark in marks_in[index] if mark.word == word))
        yield from (f"    {line}" for line in [*lines, *_doors_and_posts(marks_in[index], in_a_room=True)])


def _everything(tiled: TiledMap, choices: Choices) -> list[Laid]:
    """From the bottom up."""
    layers = [(layer, tiles) for layer, tiles in tiled.layers if layer.visible and tiles]
    tiled.require_on_grid(layer for layer, _ in layers)
    tiles = [placed for _, laid in layers for placed in laid.items()]
    objects = [(placed, WORDS.of_part(placed.thing), area_of(tiled, placed)) for placed in tiled.objects()]
    used = [(area[0], placed.thing.gid) for placed, word, area in objects if area and placed.thing.gid and not word]
    meanings = tiled.meanings([*tiles, *used], WORDS, choices)
    found = [Laid(turned(meanings[gid & GID_BITS], gid), at, tiled.tile(gid), gid & GID_BITS) for at, gid in tiles]
    faults: dict[tuple[Phrase, Phrase], list[str]] = defaultdict(list)
    # The objects' cells are counted before they are listed, since there may be far too many.
    spread, count = [], len(found)
    for placed, own_word, area in objects:
        thing, tile = placed.thing, tiled.tile(placed.thing.gid)
        said = own_word or meanings.get(thing.gid & GID_BITS, "")
        upright = unturned(said, placed.template) if own_word and placed.template else said
        word = turned(upright, thing.gid, thing.rotation)
        label = quoted(thing.class_ or thing.name or tile.class_ or "?") + (
            f" {area[0]}" if area else f" (ID {thing.id})"
        )
        if not (area := area_of(tiled, placed, word)):
            faults[_MISSHAPEN].append(label)
        elif not word:
            faults[_MEANINGLESS].append(label)
        elif word != said and WORDS.of_part(placed.as_saved):
            faults[_TURNED].append(label)
        else:
            part = thing.model_copy(update={"properties": tile.properties | thing.properties})
            spread.append((word, area, part, id(thing)))
            count += area.size
            tiled.limit_tiles(count)
    if faults:
        problems = (problem(things=listed(things, most=20)) for (problem, _), things in faults.items())
        raise tiled.refusal(joined(problems, SEMICOLON), joined((fix for _, fix in faults), SEMICOLON))
    return found + [Laid(word, at, part, source) for word, area, part, source in spread for at in area.positions()]


def _rooms(tiled: TiledMap, ground: Iterable[Laid]) -> list[list[Position]]:
    board, alike = square_board(tiled.columns, tiled.rows), defaultdict(list)
    for laid in ground:
        if laid.word in ("room", "safe"):
            alike[laid.word, laid.part.properties.get("name") or laid.identity].append(board.cell_at[laid.at])
    pieces = [list(cells_in(piece)) for cells in alike.values() for piece in board.pieces(mask_of(cells))]
    return [[board.positions[cell] for cell in piece] for piece in sorted(pieces)]


def _doors_and_posts(marks: list[Laid], in_a_room: bool) -> Iterator[str]:
    doors: list[str] = []
    posts: list[str] = []
    for mark in marks:
        thing, _, side = mark.word.partition("-")
        if thing == "door":
            doors.append(f"{mark.at} {side}")
        elif thing == "post":
            number = mark.part.properties.get("number") or str(len(posts) % 9 + 1)
            rest = f", number: {as_yaml(number)}"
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


def turned(word: str, gid: int, rotation: float = 0) -> str:
    """`door-north` on a tile that is shown upside down is `door-south`."""
    thing, _, side = word.partition("-")
    if not side:
        return word
    x, y = STEP_TO[side][:: -1 if gid & _FLIPPED_DIAGONALLY else 1]
    across, down = _rotated(-x if gid & _FLIPPED_ACROSS else x, -y if gid & _FLIPPED_DOWN else y, rotation)
    return f"{thing}-{_SIDES[int(across), int(down)]}"


def unturned(word: str, template: Object) -> str:
    """A template's class names the side that it shows, and it may be turned itself."""
    choices = (f"{word.partition('-')[0]}-{side}" for side in STEP_TO)
    return next((choice for choice in choices if turned(choice, template.gid, template.rotation) == word), word)


def area_of(tiled: TiledMap, placed: Placed, word: str = "") -> Rectangle | None:
    """The cells whose middle it covers or, if it is too small for that, the one under its own middle.

    None if it is no rectangle of the map's cells."""
    layer, thing = placed.layer, placed.thing
    if thing.polygon or thing.rotation % 90:
        return None
    steps = tiled.file.tilewidth, tiled.file.tileheight
    left, top, width, height = 0.0, 0.0, thing.width, thing.height
    if thing.gid:
        width, height = width or steps[0], height or steps[1]
        across, down = _anchor(tiled.links.sheet(thing.gid).alignment)
        left, top = -across * width, -down * height
    corners = _rotated(left, top, thing.rotation), _rotated(left + width, top + height, thing.rotation)
    outwards = STEP_TO[word.removeprefix("door-")] if word.startswith("door-") else (0, 0)
    ends = []
    for axis, start in enumerate((layer.offsetx + thing.x, layer.offsety + thing.y)):
        low, high = sorted((start + corner[axis]) / steps[axis] - _WALL * outwards[axis] for corner in corners)
        if not math.isfinite(low + high):
            return None
        first, last = math.ceil(low - 0.5), math.ceil(high - 0.5) - 1
        ends.append((first, last) if first <= last else (math.floor((low + high) / 2),) * 2)
    area = Rectangle(*(tiled.moved(Position(*corner)) for corner in zip(*ends, strict=True)))
    return area if all(map(tiled.holds, area)) else None


def _anchor(alignment: str) -> tuple[float, float]:
    """The point of a tile object that its position gives, in shares of its size."""
    if alignment in ("", "unspecified"):
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _rotated(x: float, y: float, degrees: float) -> tuple[float, float]:
    """Clockwise, by quarter turns."""
    for _ in range(round(degrees / 90) % 4):
        x, y = -y, x
    return x, y
