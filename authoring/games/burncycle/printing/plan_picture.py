"""Draws a floor, or one room of it, as SVG. No text of a user's goes into it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import BLUE, INK, MUTED, RED, WHITE
from playproof.authoring.printing.svg import Window, svg_disc, svg_document, svg_text
from playproof.engine.burncycle.floor import Cells, Edge, Floor, Post, Room
from playproof.engine.burncycle.scenario import Level
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase
from playproof.validators.burncycle.shapes import walls_of

CELL = 100
YELLOW, GREEN = "#f0c02e", "#2b9660"
# One for each agent, with its name for a caption.
TRAIL_COLOURS = {
    BLUE: Phrase("blue", "bleu"),
    GREEN: Phrase("green", "vert"),
    "#d9731a": Phrase("orange", "orange"),
    "#8a56b8": Phrase("purple", "violet"),
}
CHIP_COLOURS = {"physical": "#8a56b8", "tech": "#2b9660", "utility": "#2f7fc9"}
_OUTSIDE, _CORRIDOR, _SAFE = "#56616e", "#e6eaee", "#fdf3c8"
_ROOM_COLOURS = ("#cfe4f2", "#d9ecd6", "#f3dfd0", "#e3daf0", "#d2ebe8", "#f2d9e0")
_FRAME = 55


def badge(icon: str, x: float, y: float, size: float, fill: str) -> str:
    return svg_disc(x, y, size / 2, fill) + icon_svg(icon, x, y, size * 0.62, "white")


def _post(x: float, y: float, facing: int, text: str, colour: str, scale: float = 1) -> str:
    arrow = f'<path d="M0 -44L15 -25H-15Z" fill="{colour}" transform="rotate({90 * facing})"/>'
    body = (
        arrow
        + svg_disc(0, 0, 25, colour)
        + (svg_text(text, 0, 0, 34, "white") if text else icon_svg("shield", 0, 0, 28, "white"))
    )
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


def _door(x: float, y: float, upright: bool, colour: str = RED) -> str:
    outline = "M-29 -9H-14L0 -23L14 -9H29V9H14L0 23L-14 9H-29Z"
    shape = f'<path d="{outline}" fill="{colour}" stroke="white" stroke-width="3"/>'
    return f'<g transform="translate({x} {y}) rotate({90 * upright})">{shape}</g>'


def _join(one: tuple[float, float], other: tuple[float, float], letter: str) -> str:
    """A dashed line between two cells and, given a letter, a disc across it."""
    x, y, upright = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2, one[1] == other[1]
    across, down = (0, 1) if upright else (1, 0)
    line = f"M{x - 50 * across} {y - 50 * down}l{100 * across} {100 * down}"
    body = f'<path d="{line}" stroke="{MUTED}" stroke-width="2" stroke-dasharray="6 4"/>'
    if letter:
        body += svg_disc(x, y, 14, "white", MUTED, 1.5)
        body += "".join(svg_text(letter, x + side * down, y + side * across, 11, INK) for side in (-6.5, 6.5))
    return body


_MARKS = {
    "terminals": ("terminal", "#17797f"),
    "caches": ("box", "#b5651d"),
    "objectives": ("target", BLUE),
    "hiding": ("hiding", "#56616e"),
}
_TOKENS = {"mainframe": ("star", GREEN), "marker": ("flag", BLUE), "captive": ("robot", GREEN), "action": ("gear", RED)}


def swatch(name: str, low_ink: bool) -> str:
    """One entry of the legend."""
    if look := (_MARKS | _TOKENS | {chip: (chip, colour) for chip, colour in CHIP_COLOURS.items()}).get(name):
        body = badge(look[0], 0, 0, 84, look[1])
    else:
        body = {
            "door": _door(0, 0, False),
            "unlocked": _door(0, 0, False, GREEN),
            "post": _post(0, 6, 0, "1", RED),
            "mandatory": _post(0, 6, 0, "!", RED),
            "room-post": _post(0, 6, 0, "", "#8792a0"),
            "guard": _post(0, 6, 0, "I", INK),
            "captain": _post(0, 6, 0, "C", INK),
            "safe": f'<path d="M-36 -36H36V36H-36Z" fill="{_SAFE}" stroke="{YELLOW}" stroke-width="10"/>',
            "outside": f'<path d="M-40 -40H40V40H-40Z" fill="{_CORRIDOR if low_ink else _OUTSIDE}"/>',
        }[name]
    return svg_document((-50, -50, 100, 100), body)


class PlanPicture:
    def __init__(self, floor: Floor, low_ink: bool = False) -> None:
        self.floor = floor
        # Whether corridors and rooms are left white, and the outside pale.
        self.low_ink = low_ink
        self._under: list[str] = []
        self.overlays: list[str] = []
        # The names, as `swatch` knows them, of what the mission has laid over the plan.
        self._added: set[str] = set()

    def centre(self, cell: Cell) -> tuple[float, float]:
        column, row = self.floor.board.positions[cell]
        return (column + 0.5) * CELL, (row + 0.5) * CELL

    def _outline(self, cells: Cells, paint: str) -> str:
        rings = walls_of(self.floor.board.positions[cell] for cell in cells) if cells else []
        data = "".join("M" + "L".join(f"{x * CELL:.0f} {y * CELL:.0f}" for x, y in ring) + "Z" for ring in rings)
        return f'<path d="{data}" fill-rule="evenodd" {paint}/>' if data else ""

    def _grid(self, cells: Iterable[Cell]) -> str:
        data = "".join(f"M{x - 50:.0f} {y + 50:.0f}v-100h100" for x, y in map(self.centre, sorted(cells)))
        return f'<path d="{data}" fill="none" stroke="{INK}" stroke-opacity="0.22" stroke-width="1.5"/>'

    def _ground(self, room: Room, number: int) -> str:
        colour = WHITE if self.low_ink else _ROOM_COLOURS[number % len(_ROOM_COLOURS)]
        return self._outline(room.cells, f'fill="{colour}"') + self._outline(room.safe, f'fill="{_SAFE}"')

    def _walls(self, room: Room) -> str:
        wall = f'fill="none" stroke="{INK}" stroke-width="9"'
        stripes = f'fill="none" stroke="{YELLOW}" stroke-width="9" stroke-dasharray="14 11"'
        return self._outline(room.cells, wall) + self._outline(room.safe, wall) + self._outline(room.safe, stripes)

    def _fittings(self, room: Room) -> Iterable[str]:
        posts: dict[Cell, Post] = {post.cell: post for post in room.posts}
        for cell in sorted(room.terminals | room.caches | room.objectives | room.hiding | posts.keys()):
            marks = [name for name in _MARKS if cell in getattr(room, name)]
            count, (x, y) = len(marks) + (cell in posts), self.centre(cell)
            spots = [(0, 0)] if count == 1 else [(19, -19), (-19, 19), (21, 21), (-21, -21), (0, 0)]
            for name, (right, down) in zip(marks, spots, strict=False):
                yield badge(_MARKS[name][0], x + right, y + down, 60 if count == 1 else 46, _MARKS[name][1])
            if post := posts.get(cell):
                text = "!" if post.mandatory else "ABCD"[post.number : post.number + 1]
                right, down = spots[count - 1]
                colour = RED if post.mandatory else "#8792a0"
                yield _post(x + right, y + down, post.facing, text, colour, 1 if count == 1 else 0.65)

    def door(self, edge: Edge, colour: str = RED) -> str:
        (x, y), (other_x, other_y) = map(self.centre, edge)
        return _door((x + other_x) / 2, (y + other_y) / 2, y == other_y, colour)

    def mark_door(self, edge: Edge, colour: str) -> None:
        self.overlays.append(self.door(edge, colour))

    def mark(self, cell: Cell, icon: str, colour: str) -> None:
        x, y = self.centre(cell)
        self.overlays.append(badge(icon, x + 24, y + 24, 44, colour))

    def guard(self, cell: Cell, facing: int, level: int | None) -> None:
        """With no level, the captain."""
        self.overlays.append(_post(*self.centre(cell), facing, "I" * level if level else "C", INK))

    def shade(self, cells: Cells, colour: str) -> None:
        self._under.append(self._outline(cells, f'fill="{colour}" fill-opacity="0.24"'))

    def trail(self, cells: Sequence[Cell], colour: str, shift: float = 0) -> None:
        points = [(x + shift, y + shift) for x, y in map(self.centre, cells)]
        line, (end_x, end_y) = " ".join(f"{x},{y}" for x, y in points), points[-1]
        paint = f'fill="none" stroke="{colour}" stroke-width="7" stroke-linejoin="round" stroke-linecap="round"'
        self.overlays += [f'<polyline points="{line}" {paint}/>', svg_disc(*points[0], 12, colour)]
        self.overlays.append(svg_disc(end_x, end_y, 11, "white", colour, 6))

    def set_up(self, level: Level) -> None:
        floor, setup = self.floor, level.setup
        for door in setup.unlocked:
            self.mark_door(floor.edge_at(door), GREEN)
            self._added.add("unlocked")
        loose = [level.markers[marker.name] for marker in setup.markers if not marker.held_by]
        tokens = {"mainframe": [floor.board.cell_at[at] for at in setup.mainframes], "marker": loose}
        tokens |= {"captive": list(level.captives.values()), "action": sorted(level.action_cells)}
        for name, cells in tokens.items():
            for cell in cells:
                self.mark(cell, *_TOKENS[name])
                self._added.add(name)
        for guard in setup.guards:
            rank = None if guard.captain else guard.level or floor.number
            self.guard(floor.board.cell_at[guard.at], SIDES.index(guard.facing), rank)
            self._added.add("guard" if rank else "captain")

    def symbols(self) -> set[str]:
        """The names of all that is on the plan."""
        floor = self.floor
        drawn = {name: getattr(floor, name) for name in (*_MARKS, "safe", "outside")}
        drawn |= {"door": floor.doors, "post": floor.posts}
        posts = {"mandatory" if post.mandatory else "room-post" for room in floor.rooms for post in room.posts}
        return {name for name in drawn if drawn[name]} | posts | set(floor.icons.values()) | self._added

    @property
    def overlay(self) -> str:
        """All that has been laid over the plan, without the plan."""
        return "".join(self.overlays)

    def svg(self) -> str:
        floor, board = self.floor, self.floor.board
        width, height = board.columns * CELL, board.rows * CELL
        corridor, outside = (WHITE, _CORRIDOR) if self.low_ink else (_CORRIDOR, _OUTSIDE)
        body = [f'<rect width="{width}" height="{height}" fill="{corridor}"/>']
        body.append(self._outline(floor.outside, f'fill="{outside}"'))
        body += [self._ground(room, number) for number, room in enumerate(floor.rooms)]
        body += [*self._under, self._grid(board.positions)]
        body.append(
            self._outline(frozenset(board.positions) - floor.outside, f'fill="none" stroke="{INK}" stroke-width="9"')
        )
        body += [part for room in floor.rooms for part in (self._walls(room), *self._fittings(room))]
        body += [self.door(door) for door in sorted(floor.doors)]
        body += [_post(*self.centre(post.cell), post.facing, str(post.number), RED) for post in floor.posts]
        body += [badge(chip, *self.centre(cell), 60, CHIP_COLOURS[chip]) for cell, chip in floor.icons.items()]
        for number, room in enumerate(floor.rooms, 1):
            x, y = (length - 31 for length in self.centre(min(room.cells)))
            body += [
                f'<rect x="{x - 19}" y="{y - 19}" width="36" height="36" fill="{INK}"/>',
                svg_text(number, x - 2, y - 2, 31, "white"),
            ]
        body += [svg_text(column_name(at), (at + 0.5) * CELL, -30, 32, MUTED) for at in range(board.columns)]
        body += [svg_text(at + 1, -32, (at + 0.5) * CELL, 32, MUTED) for at in range(board.rows)]
        window = -_FRAME, -_FRAME, width + _FRAME + 10, height + _FRAME + 10
        return svg_document(window, "".join(body) + self.overlay)

    def window(self, cells: Iterable[Cell]) -> Window:
        """In cells."""
        columns, rows = zip(*(self.floor.board.positions[cell] for cell in cells), strict=True)
        return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1

    def tile(self, room: Room, number: int, pieces: Iterable[Cells], joins: Mapping[Edge, str]) -> Iterator[str]:
        """A picture of each piece of a room. A join's letter stands on both sides of its edge."""
        ground = self._ground(room, number)
        fittings = "".join([self._walls(room), *self._fittings(room), *map(self.door, sorted(room.doors))])
        for cells in pieces:
            edges = [edge for edge in joins if not cells.isdisjoint(edge)]
            marks = "".join(_join(self.centre(a), self.centre(b), joins[a, b]) for a, b in edges)
            clip = f'<clipPath id="tile">{self._outline(cells, "").replace("fill-rule", "clip-rule")}</clipPath>'
            body = f'{clip}<g clip-path="url(#tile)">{ground}{self._grid(cells)}{fittings}{marks}</g>'
            left, top, width, height = (length * CELL for length in self.window(cells))
            yield svg_document((left, top, width, height), body)
