"""Draws a hex map as SVG, whole or a window of it, with whatever a page lays over it."""

import math
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from playproof.authoring.games.contacts.printing.terrain_art import BANK, DRAWINGS, FILLS, WATER, own_terrain_art
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import GREEN, INK, WHITE, ink_on, is_dark, tinted
from playproof.authoring.printing.svg import Window, svg_disc, svg_document, svg_picture, svg_text
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.core.board import Cell, Mask, cells_in, holds
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.cells import Position, column_name
from playproof.schemas.contacts.hex_map import Terrain

# Lengths are in hundredths of the width of a hex.
HEX = 100
# In print, across the flats: a 20 mm pawn and a small marker fit side by side with the cell's name showing.
HEX_MM = 28
_RADIUS = HEX / math.sqrt(3)
# The frame is this much wider than its names are tall.
_FRAME_GAP = 8
# A piece of the map runs this far past its cut, so that wandering scissors leave no white line.
OVERRUN = 5
_TOKEN_FACE = "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0Z"
Point = tuple[float, float]


@dataclass(frozen=True)
class MapArt:
    """Links to a designer's pictures: the one under the grid, and those of terrains and of types of token."""

    ground: str | None = None
    terrains: Mapping[Terrain, str] = field(default_factory=dict)
    tokens: Mapping[str, str] = field(default_factory=dict)

    def terrain(self, name: Terrain) -> str:
        """Its hex about 0, 0, in a picture that has the `definitions`."""
        return f'<use href="#terrain{list(self.terrains).index(name)}"/>'

    def token(self, name: str, x: float, y: float) -> str:
        return f'<use href="#token{list(self.tokens).index(name)}" x="{x:.1f}" y="{y:.1f}"/>'

    def definitions(self, outline: str, body: str) -> str:
        """Those of the pictures that `body` uses. `outline` is that of a hex about 0, 0."""
        shapes = {"terrain": (self.terrains, 58, outline), "token": (self.tokens, 25, _TOKEN_FACE)}
        pictures = (
            svg_picture(f"{sort}{index}", link, (-half, -half, 2 * half, 2 * half), edge)
            for sort, (links, half, edge) in shapes.items()
            for index, link in enumerate(links.values())
            if f'"#{sort}{index}"' in body
        )
        return f"<defs>{''.join(pictures)}</defs>"


@dataclass
class MapPicture:
    landscape: Landscape
    # Washed out, to be written on.
    pale: bool = False
    # The size of each cell's name; 0 for none.
    name_size: float = 13
    # Whether columns and rows are named round the edge.
    framed: bool = True
    # The size of those names.
    frame_size: float = 22
    # Whether cells are outlined in their terrain's colour, instead of filled.
    low_ink: bool = False
    overlays: list[tuple[Cell | None, str]] = field(default_factory=list)
    art: MapArt = field(default_factory=MapArt)

    @cached_property
    def centres(self) -> dict[Cell, Point]:
        return {cell: self.centre_of(at) for cell, at in self.landscape.board.positions.items()}

    def centre_of(self, at: Position) -> Point:
        x, y = self.landscape.board.centre(at)
        return x * HEX, y * HEX

    @cached_property
    def bounds(self) -> Window:
        board = self.landscape.board
        edge = [
            Position(c, r)
            for c in (0, 1, board.columns - 2, board.columns - 1)
            for r in (0, 1, board.rows - 2, board.rows - 1)
        ]
        xs, ys = zip(
            *(self.centre_of(at) for at in edge if 0 <= at.column < board.columns and 0 <= at.row < board.rows),
            strict=True,
        )
        frame = self.frame_size + _FRAME_GAP if self.framed else 3
        wide, tall = (side / 2 for side in self.cell_size)
        left, top = min(xs) - wide - frame, min(ys) - tall - frame
        return left, top, max(xs) + wide + frame - left, max(ys) + tall + frame - top

    @property
    def cell_size(self) -> Point:
        return (2 * _RADIUS, HEX) if self.landscape.board.flat else (HEX, 2 * _RADIUS)

    @property
    def ground_window(self) -> Window:
        """The rectangle round the hexes, which the picture under the grid fills."""
        return self.window_on(self.centres, 0)

    @property
    def _has_ground(self) -> bool:
        return bool(self.art.ground) and not self.pale

    def window_on(self, cells: Collection[Cell], margin: float) -> Window:
        xs, ys = zip(*(self.centres[cell] for cell in cells), strict=True)
        wide, tall = (side + 2 * margin for side in self.cell_size)
        return min(xs) - wide / 2, min(ys) - tall / 2, max(xs) - min(xs) + wide, max(ys) - min(ys) + tall

    def marker(self, cell: Cell, terrain: Terrain) -> None:
        """A small hexagon of the terrain that a cell turns into."""
        x, y = self.centres[cell]
        art = _swatch(self.landscape, terrain, self.outline((0, 0)), self.low_ink, self.art, rim=7)
        self.overlays.append((cell, f'<g transform="translate({x:.1f} {y:.1f}) scale(.7)">{art}</g>'))

    def label(self, cell: Cell) -> None:
        """A cell's name, large enough for a small map."""
        (x, y), name = self.centres[cell], self.landscape.board.name(cell)
        half = 9 * len(name) + 6
        tag = f'<rect x="{x - half:.1f}" y="{y - 56:.1f}" width="{2 * half}" height="36" rx="9" fill="#fff"'
        self.overlays.append((cell, f'{tag} stroke="{INK}" stroke-width="2"/>' + svg_text(name, x, y - 38, 35, INK)))

    def token(self, cell: Cell, icon: str, colour: str, mark: str = "", sort: str = "") -> None:
        """If there is a picture for that `sort` of token, it takes the icon's place."""
        x, y = self.centres[cell]
        face = (
            self.art.token(sort, x, y + 6) if sort in self.art.tokens else icon_svg(icon, x, y + 6, 36, ink_on(colour))
        )
        self.overlays.append((cell, svg_disc(x, y + 6, 27, colour, rim_width=4) + face))
        if mark:
            self.badge(cell, mark, INK, radius=11, shift=(23, 25))

    def spot(self, cell: Cell, icon: str, colour: str, size: float = 1) -> None:
        """Where a loose token starts, or may be placed."""
        x, y = self.centres[cell]
        style = f'fill="#fff" fill-opacity=".75" stroke="{colour}" stroke-width="2.5" stroke-dasharray="6 4.5"'
        ring = f'<circle cx="{x:.1f}" cy="{y + 6:.1f}" r="{22 * size:g}" {style}/>'
        self.overlays.append((cell, ring + icon_svg(icon, x, y + 6, 26 * size, colour)))

    def badge(self, cell: Cell, text: str, colour: str, radius: float = 21, shift: Point = (0, 4)) -> None:
        x, y = self.centres[cell][0] + shift[0], self.centres[cell][1] + shift[1]
        self.overlays.append((cell, svg_disc(x, y, radius, colour) + svg_text(text, x, y, radius * 1.4, "#fff")))

    def highlight(self, cells: Mask, colour: str) -> None:
        style = f'fill="{colour}" fill-opacity=".22" stroke="{colour}" stroke-width="5" stroke-linejoin="round"'
        for cell in cells_in(cells):
            self.overlays.append((cell, f'<path d="{self.outline(self.centres[cell], 0.86)}" {style}/>'))

    def region(self, cells: Mask, colour: str, dashes: str = "none") -> None:
        """One line round some cells, which leaves their terrain in sight."""
        border = "".join(
            "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*_side(self.centres[cell], facing))
            for cell in cells_in(cells)
            for direction, facing in _bearings(self.landscape.board).items()
            if cell + direction not in self.centres or not holds(cells, cell + direction)
        )
        style = f'fill="none" stroke="{colour}" stroke-width="8" stroke-linecap="round" stroke-dasharray="{dashes}"'
        self.overlays += [(None, f'<path d="{border}" {style}/>')] if cells else []

    def dot(self, cells: Mask, colour: str) -> None:
        """A quiet mark, for a set of cells that may be most of the map."""
        for cell in cells_in(cells):
            x, y = self.centres[cell]
            disc = f'<circle cx="{x - 27:.1f}" cy="{y - 12:.1f}" r="11" fill="{colour}"/>'
            self.overlays.append((cell, disc + icon_svg("check", x - 27, y - 12, 13, "#fff")))

    def trail(self, cells: Sequence[Cell], colour: str) -> None:
        """A line through `cells`, dotted where it jumps."""
        for one, other in pairwise(cells):
            (x, y), (to_x, to_y) = self.centres[one], self.centres[other]
            line = f'd="M{x:.1f} {y + 4:.1f}L{to_x:.1f} {to_y + 4:.1f}" stroke-linecap="round"'
            dots = "" if other in self.landscape.board.neighbours[one] else ' stroke-dasharray="1 14"'
            self.overlays.append((None, f'<path {line} stroke="{colour}" stroke-width="8"{dots}/>'))

    @property
    def overlay(self) -> str:
        """All that has been laid over the map, without the map."""
        return "".join(overlay for _, overlay in self.overlays)

    def routes(self, routes: Sequence[Sequence[Cell]]) -> None:
        """The Alien's moves, with the number of each day on its camp."""
        self.trail([cell for route in routes for cell in route], INK)
        for day, route in enumerate(routes):
            self.badge(route[-1], str(day), INK if day else GREEN, radius=18)

    def svg(self, piece: Collection[Cell] = ()) -> str:
        """The whole map or, with the line to cut along, a `piece` of it."""
        left, top, width, height = self.window_on(piece, OVERRUN) if piece else self.bounds
        shown = {
            cell: (x, y)
            for cell, (x, y) in self.centres.items()
            if left - HEX < x < left + width + HEX and top - HEX < y < top + height + HEX
        }
        terrain = [self._hex(cell, centre) for cell, centre in shown.items()]
        wash = f'<path d="M{left:.1f} {top:.1f}h{width:.1f}v{height:.1f}H{left:.1f}z" fill="#fff" opacity=".55"/>'
        grid = "".join(self.outline(centre) for centre in shown.values())
        layers = [
            _definitions(),
            self._ground(shown) if self._has_ground else "",
            *terrain,
            wash if self.pale else "",
            f'<path d="{grid}" fill="none" stroke="#5b5546" stroke-opacity=".5" stroke-width="1.1"/>',
            *self._borders(shown),
            *(self._name(cell, centre) for cell, centre in shown.items() if self.name_size),
            *(self._zone_badge(zone, cell) for zone, cell in self._zone_hearts if cell in shown),
            *(self._frame_names() if self.framed else ()),
            *(overlay for cell, overlay in self.overlays if cell is None or cell in shown),
        ]
        body = "".join(layers)
        body = self.art.definitions(self.outline((0, 0), 1.005), body) + body
        return svg_document((left, top, width, height), self._cut_out(body, set(piece)) if piece else body)

    def _ground(self, shown: dict[Cell, Point]) -> str:
        """The picture under the grid, and a light line under the grid's, which a dark picture would hide."""
        shape = "".join(self.outline(centre, 1.005) for centre in shown.values())
        picture = svg_picture("ground", str(self.art.ground), self.ground_window, shape)
        return f'{picture}<path d="{shape}" fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="2"/>'

    def _cut_out(self, body: str, piece: set[Cell]) -> str:
        shape = "".join(self.outline(self.centres[cell], 1 + OVERRUN / _RADIUS) for cell in sorted(piece))
        seam = "".join(
            "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*_side(self.centres[cell], facing))
            for cell in sorted(piece)
            for direction, facing in _bearings(self.landscape.board).items()
            if cell + direction in self.centres and cell + direction not in piece
        )
        return (
            f'<clipPath id="piece"><path d="{shape}"/></clipPath><g clip-path="url(#piece)">{body}</g>'
            f'<path d="{seam}" fill="none" stroke="{INK}" stroke-width="1.2" stroke-dasharray="6 4"/>'
        )

    def _corners(self, centre: Point, scale: float = 1) -> list[Point]:
        angles = (math.radians(60 * corner + (0 if self.landscape.board.flat else 30)) for corner in range(6))
        return [(centre[0] + _RADIUS * scale * math.cos(a), centre[1] + _RADIUS * scale * math.sin(a)) for a in angles]

    def outline(self, centre: Point, scale: float = 1) -> str:
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in self._corners(centre, scale)) + "Z"

    def _hex(self, cell: Cell, centre: Point) -> str:
        terrain, luck = self.landscape.terrain_at(cell), zlib.crc32(self.landscape.board.name(cell).encode()) >> 3
        if self._has_ground:
            # A painting may leave a cell's terrain in doubt, and the rules can't.
            badge = _swatch(self.landscape, terrain, self.outline((0, 0)), self.low_ink, self.art, rim=6)
            place = f"translate({centre[0]:.1f} {centre[1] + 27:.1f}) scale(.32)"
            return "" if terrain == "field" else f'<g transform="{place}">{badge}</g>'
        if terrain in self.art.terrains:
            return f'<g transform="translate({centre[0]:.1f} {centre[1]:.1f})">{self.art.terrain(terrain)}</g>'
        if terrain not in FILLS:
            art = own_terrain_art(self.landscape, terrain, self.outline((0, 0)), self.low_ink)
            return f'<g transform="translate({centre[0]:.1f} {centre[1]:.1f})">{art}</g>'
        fill = f'<path d="{self.outline(centre, 1.005)}" fill="{FILLS[terrain][luck % len(FILLS[terrain])]}"/>'
        if self.low_ink:
            fill = _outlined(terrain, self.outline(centre, 0.94))
        if terrain == "field" and cell in dict(self._zone_hearts).values():
            return fill
        return f'{fill}<use href="#{terrain}{luck % len(DRAWINGS[terrain])}" x="{centre[0]:.1f}" y="{centre[1]:.1f}"/>'

    def _name(self, cell: Cell, centre: Point) -> str:
        terrain, name = self.landscape.terrain_at(cell), self.landscape.board.name(cell)
        ground = self.landscape.look(terrain).colour
        colour = WHITE if ground and is_dark(ground) and not (self.pale or self.low_ink) else "#3a3f45"
        height = centre[1] - 40 + self.name_size / 2
        if not self.pale and (self._has_ground or terrain in self.art.terrains):
            half = self.name_size * (0.25 * len(name) + 0.2)
            box = (
                f'x="{centre[0] - half:.1f}" y="{centre[1] - 40:.1f}" width="{2 * half:.1f}" height="{self.name_size}"'
            )
            tag = f'<rect {box} rx="4" fill="#fff" fill-opacity=".8"/>'
            return tag + svg_text(name, centre[0], height, self.name_size, INK)
        return svg_text(name, centre[0], height, self.name_size, colour)

    def _borders(self, shown: dict[Cell, Point]) -> Iterator[str]:
        """The map's edge, and a river wherever two zones meet."""
        board, zone_at = self.landscape.board, self.landscape.zone_at
        edge, rivers = "", ""
        for cell, (x, y) in shown.items():
            for direction, facing in _bearings(board).items():
                from_x, from_y, to_x, to_y = _side((x, y), facing)
                if cell + direction not in self.centres:
                    edge += f"M{from_x:.1f} {from_y:.1f}L{to_x:.1f} {to_y:.1f}"
                elif direction > 0 and zone_at(cell) != zone_at(cell + direction):
                    bend = 45.5 + zlib.crc32(f"{cell} {direction}".encode()) % 10
                    bend_x, bend_y = x + bend * math.cos(facing), y + bend * math.sin(facing)
                    rivers += f"M{from_x:.1f} {from_y:.1f}Q{bend_x:.1f} {bend_y:.1f} {to_x:.1f} {to_y:.1f}"
        for path, colour, width in ((rivers, BANK, 13), (rivers, WATER, 8), (edge, INK, 3)):
            if path:
                yield f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'

    @cached_property
    def _zone_hearts(self) -> list[tuple[str, Cell]]:
        """For each piece of each zone, a cell for its letter: a free field near its middle, if it has one."""
        taken = {cell for cell, _ in self.overlays}
        hearts = []
        for zone, cells in self.landscape.zones.items():
            for piece in self.landscape.board.pieces(cells):
                xs, ys = zip(*(self.centres[cell] for cell in cells_in(piece)), strict=True)
                middle = sum(xs) / len(xs), sum(ys) / len(ys)
                fields = [cell for cell in cells_in(piece & self.landscape.terrain["field"]) if cell not in taken]
                _, heart = min((math.dist(self.centres[cell], middle), cell) for cell in fields or cells_in(piece))
                hearts.append((zone, heart))
        return hearts

    def _zone_badge(self, zone: str, cell: Cell) -> str:
        x, y = self.centres[cell]
        style = f'fill="#fff" fill-opacity=".7" stroke="{WATER}" stroke-width="3.5"'
        ring = f'<circle cx="{x:.1f}" cy="{y + 6:.1f}" r="24" {style}/>'
        return ring + svg_text(zone, x, y + 6, 36, "#1f6ca3")

    def _frame_names(self) -> Iterator[str]:
        board, (left, top, width, height) = self.landscape.board, self.bounds
        size, inset = self.frame_size, (self.frame_size + _FRAME_GAP) / 2
        for column in range(board.columns):
            for row, y in ((0, top + inset), (board.rows - 1, top + height - inset)):
                yield svg_text(column_name(column), self.centre_of(Position(column, row))[0], y, size, INK)
        for row in range(board.rows):
            for column, x in ((0, left + inset), (board.columns - 1, left + width - inset)):
                yield svg_text(str(row + 1), x, self.centre_of(Position(column, row))[1], size, INK)


def _side(centre: Point, facing: float) -> tuple[float, float, float, float]:
    """The two ends of the side of a hex that faces that way."""
    (x, y), before, after = centre, facing - math.pi / 6, facing + math.pi / 6
    return (
        x + _RADIUS * math.cos(before),
        y + _RADIUS * math.sin(before),
        x + _RADIUS * math.cos(after),
        y + _RADIUS * math.sin(after),
    )


def _bearings(board: HexBoard) -> dict[int, float]:
    """The angle at which each direction is drawn."""
    turns = zip(board.directions, range(0, 360, 60), strict=True)
    return {direction: math.radians(90 - angle if board.flat else angle) for direction, angle in turns}


def compass(board: HexBoard) -> str:
    """Which way each face of a die points."""
    body = ""
    for face, direction in enumerate(board.clockwise, 1):
        angle = _bearings(board)[direction]
        x, y = 66 * math.cos(angle), 66 * math.sin(angle)
        body += f'<path d="M38 0L0-11V11Z" fill="{GREEN}" transform="rotate({math.degrees(angle):.0f})"/>'
        body += f'<rect x="{x - 22:.1f}" y="{y - 22:.1f}" width="44" height="44" rx="9" fill="{INK}"/>'
        body += svg_text(face, x, y, 38, WHITE)
    return svg_document((-90, -90, 180, 180), body)


def terrain_swatch(landscape: Landscape, terrain: Terrain, low_ink: bool, own: MapArt) -> str:
    corners = "M0-57.7L50-28.9V28.9L0 57.7L-50 28.9V-28.9Z"
    # Alone, so that two scenarios' swatches of one terrain are the same file.
    own = MapArt(terrains={name: link for name, link in own.terrains.items() if name == terrain})
    body = _swatch(landscape, terrain, corners, low_ink, own, rim=2)
    return svg_document((-52, -60, 104, 120), own.definitions(corners, body) + body)


def _swatch(landscape: Landscape, terrain: Terrain, corners: str, low_ink: bool, own: MapArt, rim: float) -> str:
    if terrain in own.terrains:
        art = own.terrain(terrain)
    elif terrain in FILLS:
        art = _outlined(terrain, corners) if low_ink else f'<path d="{corners}" fill="{FILLS[terrain][0]}"/>'
        art += f'<g transform="translate(0 -5)">{DRAWINGS[terrain][0]}</g>'
    else:
        art = own_terrain_art(landscape, terrain, corners, low_ink, drop=0)
    return f'{art}<path d="{corners}" fill="none" stroke="{INK}" stroke-width="{rim}"/>'


def _outlined(terrain: Terrain, outline: str) -> str:
    """The ground of a stock terrain, in little ink. Fields, which are most of a map, get none."""
    colour = "none" if terrain == "field" else FILLS[terrain][0]
    # A lake's waves are white.
    ground = tinted(colour, 60) if terrain == "lake" else WHITE
    return f'<path d="{outline}" fill="{ground}" stroke="{colour}" stroke-width="5"/>'


def _definitions() -> str:
    groups = (f'<g id="{name}{index}">{art}</g>' for name, arts in DRAWINGS.items() for index, art in enumerate(arts))
    return f"<defs>{''.join(groups)}</defs>"
