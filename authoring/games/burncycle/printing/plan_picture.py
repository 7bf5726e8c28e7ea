"""Draws a floor, or one room of it, as SVG. No text of a user's goes into it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from playproof.authoring.games.burncycle.printing.mats import Underlay
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import BLUE, INK, MUTED, RED, WHITE
from playproof.authoring.printing.svg import Window, svg_disc, svg_document, svg_text
from playproof.engine.burncycle.floor import Cells, Edge, Floor, Post, Room, edge_between
from playproof.engine.burncycle.scenario import Level
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.rooms import SIDES, STEP_TO, Side
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase
from playproof.validators.burncycle.shapes import next_to, walls_of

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
_ROOM_COLOURS = ("#cfe4f2", "#d9ecd6", "#f3dfd0", "#e3daf0", "#d2ebe8", "#f2d9e0", "#dfe3b8")
_NAMED = f'fill="none" stroke="{BLUE}" stroke-width="6" stroke-dasharray="14 8"'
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


def _blank(x: float, y: float, side: float = 62) -> str:
    paint = f'fill="white" stroke="{MUTED}" stroke-width="3"'
    return f'<rect x="{x - side / 2}" y="{y - side / 2}" width="{side}" height="{side}" {paint}/>'


def label_cells(floor: Floor, room: Room) -> list[Cell]:
    """The one or two cells along whose top a tile bears its number and name, however the tile is turned.

    They are the first on the tile that leave every door and every post's arrow in sight.
    """
    board, up = floor.board, room.turn // 90
    north, east = SIDES[up], SIDES[(up + 1) % 4]

    def reading_order(cell: Cell) -> list[int]:
        column, row = board.positions[cell]
        return [way * (STEP_TO[side][0] * column + STEP_TO[side][1] * row) for way, side in ((-1, north), (1, east))]

    def beyond(cell: Cell, side: Side) -> Cell:
        return board.cell_at.get(next_to(board.positions[cell], side), -1)

    cells, arrows = sorted(room.cells, key=reading_order), {post.cell for post in room.posts if post.facing == up}
    clear = [cell for cell in cells if cell not in arrows and edge_between(cell, beyond(cell, north)) not in room.doors]
    first = (clear or cells)[0]
    return [first, *[cell for cell in clear if cell == beyond(first, east)]]


def swatch(name: str, low_ink: bool, framed: bool = False) -> str:
    """One entry of the legend or, if it is `framed`, a marker to cut out."""
    if look := (_MARKS | _TOKENS | {chip: (chip, colour) for chip, colour in CHIP_COLOURS.items()}).get(name):
        icon, colour = look
        hollow = svg_disc(0, 0, 40, WHITE, colour, 4) + icon_svg(icon, 0, 0, 52, colour)
        body = hollow if low_ink and framed else badge(icon, 0, 0, 84, colour)
    elif name.startswith("post-"):
        body = _post(0, 8, 0, name[-1], RED, 1.2)
    else:
        body = {
            "blank": "" if framed else _blank(0, 0),
            "named": f'<path d="M-34 -34H34V34H-34Z" {_NAMED}/>',
            "door": f'<g transform="scale({1.5 if framed else 1})">{_door(0, 0, False)}</g>',
            "unlocked": _door(0, 0, False, GREEN),
            "post": _post(0, 6, 0, "1", RED),
            "mandatory": _post(0, 6, 0, "!", RED),
            "room-post": _post(0, 6, 0, "", "#8792a0"),
            "guard": _post(0, 6, 0, "I", INK),
            "captain": _post(0, 6, 0, "C", INK),
            "safe": f'<path d="M-36 -36H36V36H-36Z" fill="{_SAFE}" stroke="{YELLOW}" stroke-width="10"/>',
            "outside": f'<path d="M-40 -40H40V40H-40Z" fill="{_CORRIDOR if low_ink else _OUTSIDE}"/>',
        }[name]
    frame = f'<path d="M-49.5 -49.5h99v99h-99Z" fill="none" stroke="{MUTED}" stroke-width="1"/>' * framed
    return svg_document((-50, -50, 100, 100), frame + body)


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

    def _ground(self, room: Room) -> str:
        colour = WHITE if self.low_ink else _ROOM_COLOURS[room.number % len(_ROOM_COLOURS)]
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
            spots = [(0, 0)] if count == 1 else [(23, -4), (-23, 22), (23, 28), (-23, -6), (0, 10)]
            for name, (right, down) in zip(marks, spots, strict=False):
                yield badge(
                    _MARKS[name][0],
                    x + right,
                    y + down,
                    60 if count == 1 else 46 if count == 2 else 36,
                    _MARKS[name][1],
                )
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

    def lie_on(self, under: Underlay) -> None:
        """Shows where the mat's own posts, icons and doors are covered."""
        self.overlays += [_blank(*self.centre(cell)) for cell in sorted(under.covered)]
        for (x, y), (other_x, other_y) in (map(self.centre, door) for door in sorted(under.walled)):
            self.overlays.append(_blank((x + other_x) / 2, (y + other_y) / 2, 40))
        self._added |= {"blank"} & under.markers.keys()

    def outline(self, cells: Cells) -> None:
        """Rings the cells that a rule names, since the mat has no coordinates to find them by."""
        if cells:
            self.overlays.append(self._outline(cells, _NAMED))
            self._added.add("named")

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

    def _mat(self, is_pale: bool) -> str:
        board = self.floor.board
        corridor, outside = (WHITE, _CORRIDOR) if is_pale else (_CORRIDOR, _OUTSIDE)
        ground = f'<rect width="{board.columns * CELL}" height="{board.rows * CELL}" fill="{corridor}"/>'
        return ground + self._outline(self.floor.outside, f'fill="{outside}"')

    def _outer_wall(self) -> str:
        inside = frozenset(self.floor.board.positions) - self.floor.outside
        return self._outline(inside, f'fill="none" stroke="{INK}" stroke-width="9"')

    def _doors_posts_and_icons(self) -> Iterator[str]:
        floor = self.floor
        yield from map(self.door, sorted(floor.doors))
        yield from (_post(*self.centre(post.cell), post.facing, str(post.number), RED) for post in floor.posts)
        yield from (badge(chip, *self.centre(cell), 60, CHIP_COLOURS[chip]) for cell, chip in floor.icons.items())

    def _number(self, room: Room) -> str:
        """In the corner where the tile has it, which shows how the tile is turned."""
        x, y = self.centre(label_cells(self.floor, room)[0])
        right, down = ((-1, -1), (1, -1), (1, 1), (-1, 1))[room.turn // 90]
        width = 14 + 12 * len(str(room.number))
        x, y = x + right * (50 - width / 2), y + down * 36
        plate = f'<rect x="{x - width / 2}" y="{y - 14}" width="{width}" height="28" fill="{INK}"/>'
        return plate + svg_text(room.number, x, y, 26, "white")

    def svg(self) -> str:
        floor, board = self.floor, self.floor.board
        body = [self._mat(self.low_ink), *map(self._ground, floor.rooms), *self._under]
        body += [self._grid(board.positions), self._outer_wall()]
        body += [part for room in floor.rooms for part in (self._walls(room), *self._fittings(room))]
        body += [*self._doors_posts_and_icons(), *map(self._number, floor.rooms)]
        body += [svg_text(column_name(at), (at + 0.5) * CELL, -30, 32, MUTED) for at in range(board.columns)]
        body += [svg_text(at + 1, -32, (at + 0.5) * CELL, 32, MUTED) for at in range(board.rows)]
        window = -_FRAME, -_FRAME, board.columns * CELL + _FRAME + 10, board.rows * CELL + _FRAME + 10
        return svg_document(window, "".join(body) + self.overlay)

    def window(self, cells: Iterable[Cell]) -> Window:
        """In cells."""
        columns, rows = zip(*(self.floor.board.positions[cell] for cell in cells), strict=True)
        return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1

    def cut_out(self, room: Room | None, pieces: Iterable[Cells], joins: Mapping[Edge, str]) -> Iterator[str]:
        """A picture of each piece of a room, or else of the mat. A join's letter stands on both sides of its edge."""
        if room:
            ground = self._ground(room)
            fittings = "".join([self._walls(room), *self._fittings(room), *map(self.door, sorted(room.doors))])
        else:
            edge = self._outline(frozenset(self.floor.board.positions), f'fill="none" stroke="{INK}" stroke-width="2"')
            ground, fittings = self._mat(True), "".join([edge, self._outer_wall(), *self._doors_posts_and_icons()])
        for cells in pieces:
            edges = [edge for edge in joins if not cells.isdisjoint(edge)]
            marks = "".join(_join(self.centre(a), self.centre(b), joins[a, b]) for a, b in edges)
            for cell in () if room else sorted(cells):
                x, y = self.centre(cell)
                marks += svg_text(self.floor.names[cell], x - 33, y - 37, 11, MUTED)
            clip = f'<clipPath id="tile">{self._outline(cells, "").replace("fill-rule", "clip-rule")}</clipPath>'
            body = f'{clip}<g clip-path="url(#tile)">{ground}{self._grid(cells)}{fittings}{marks}</g>'
            left, top, width, height = (length * CELL for length in self.window(cells))
            yield svg_document((left, top, width, height), body)
