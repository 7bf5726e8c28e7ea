"""Where the objects of an orthogonal Tiled map lie, and which way its flipped tiles face."""

import math

from playproof.authoring.importers.tiled_files import Object
from playproof.authoring.importers.tiled_maps import Placed, TiledMap
from playproof.schemas.burncycle.rooms import STEP_TO
from playproof.schemas.cells import Position, Rectangle

_SIDES = {step: side for side, step in STEP_TO.items()}
_FLIPPED_ACROSS, _FLIPPED_DOWN, _FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
# Of a cell. A door that is this near to a wall is in that wall, whichever side of it its middle is on.
_WALL = 1 / 8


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
