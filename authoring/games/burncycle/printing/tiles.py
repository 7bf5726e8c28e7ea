"""Room tiles, mats and markers at play size, on the fewest sheets. What is larger than one is cut between cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from playproof.authoring.games.burncycle.printing.plan_picture import CHIP_COLOURS, PlanPicture, label_cells, swatch
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import MUTED
from playproof.authoring.printing.press import Piece, Press, Section, pooled
from playproof.authoring.printing.tiling import Tiling, packed
from playproof.engine.burncycle.floor import Cells, Edge, Floor, Room
from playproof.engine.core.board import Cell
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase, joined, listed

# Assumed: a cell takes a 39 mm chip.
CELL_MM = 40
# In millimetres: round the sheet, between two pieces, and above one for its caption.
_MARGIN, _GAP, _CAPTION = 8, 2, 7
# A marker's side, in cells.
_MARKER = 0.7
_Piece = dict[str, Any]


@dataclass
class CutOuts:
    """What one document needs. Each tile and mat is under a key that is the same wherever it is the same."""

    title: str
    # As its components give it.
    cell_size: float | None
    # Each with its floor and its name.
    tiles: dict[object, tuple[Floor, Room, str]] = field(default_factory=dict)
    mats: dict[object, Floor] = field(default_factory=dict)
    markers: Counter[str] = field(default_factory=Counter)

    @property
    def sections(self) -> list[Section]:
        """Its place on the sheets, which a whole pack shares."""
        return [pooled(_shared_sheets, self)] if self.tiles or self.mats or self.markers else []


def _joins(floor: Floor, pieces: Sequence[Sequence[Cell]]) -> dict[Edge, str]:
    """The edges along which pieces meet. The middle one of each unbroken run bears a letter."""
    piece_at = {cell: index for index, cells in enumerate(pieces) for cell in cells}
    seams: dict[object, list[list[Edge]]] = {}
    for cell, piece in piece_at.items():
        for other in floor.board.neighbours[cell]:
            if cell < other and piece_at.get(other, piece) != piece:
                runs = seams.setdefault((piece, piece_at[other]), [])
                if not runs or floor.apart(runs[-1][-1][0], cell) > 1:
                    runs.append([])
                runs[-1].append((cell, other))
    return {
        edge: column_name(number) if edge == run[len(run) // 2] else ""
        for number, run in enumerate(run for runs in seams.values() for run in runs)
        for edge in run
    }


def _pieces(floor: Floor, room: Room | None, name: Phrase | str, cell_mm: float, press: Press) -> Iterator[_Piece]:
    """Those of a room or, with no room, of the mat itself."""
    positions, picture = floor.board.positions, PlanPicture(floor, press.options.low_ink)
    whole: Cells = room.cells if room else frozenset(positions)
    left, top, columns, rows = picture.window(whole)
    tiling = Tiling.of(columns * cell_mm, rows * cell_mm, press.paper, cell_mm)
    across, down = round(tiling.tile_width / cell_mm), round(tiling.tile_height / cell_mm)
    pieces: dict[object, list[Cell]] = {}
    for cell in sorted(whole):
        column, row = positions[cell]
        pieces.setdefault(((column - left) // across, (row - top) // down), []).append(cell)
    joins = _joins(floor, list(pieces.values()))
    caption = Phrase(
        "{name}, piece {n} of {total}: cut along the dashes too, and tape like letters together.",
        "{name}, morceau {n} sur {total} : coupez aussi les pointillés, et scotchez lettre contre lettre.",
    )
    labelled = label_cells(floor, room) if room else []
    svgs = picture.cut_out(room, map(frozenset, pieces.values()), joins)
    for index, (cells, svg) in enumerate(zip(pieces.values(), svgs, strict=True), 1):
        x, y, width, height = picture.window(cells)
        bar = None
        if room and labelled[0] in cells:
            column, row = positions[labelled[0]]
            icons = [*[("die", MUTED)] * room.inspection, *((chip, CHIP_COLOURS[chip]) for chip in room.reserve)]
            bar = {"name": name, "number": room.number, "icons": icons, "x": column - x, "y": row - y}
            bar["cells"] = sum(cell in cells for cell in labelled)
        column, row = positions[cells[-1]]
        yield {
            "name": name + (f" ({index}/{len(pieces)})" if joins else ""),
            "stamp": ((column - x + 0.5) * cell_mm, (row - y + 0.92) * cell_mm),
            "picture": press.picture(svg),
            "width": width * cell_mm,
            "height": height * cell_mm,
            "turned": bool(joins) and tiling.landscape,
            "bar": bar,
            "caption": caption(name=name, n=index, total=len(pieces)) if joins else None,
        }


def _laid_out(pieces: Sequence[_Piece], press: Press) -> list[list[_Piece]]:
    """Each sheet's pieces, with their places. One that has a caption takes the whole width."""
    room = press.paper[0] - 2 * _MARGIN, press.paper[1] - 2 * _MARGIN
    sizes = [
        (room[0], _CAPTION + piece["width" if piece["turned"] else "height"])
        if piece["caption"]
        else (piece["width"], piece["height"])
        for piece in pieces
    ]
    fixed = {index for index, piece in enumerate(pieces) if piece["caption"]}
    return [
        [pieces[index] | {"x": x, "y": y, "turned": turned or pieces[index]["turned"]} for index, x, y, turned in sheet]
        for sheet in packed(sizes, room, _GAP, fixed)
    ]


def _shared_sheets(needs: list[CutOuts], press: Press) -> list[Section]:
    by_size: dict[float, list[CutOuts]] = {}
    for need in needs:
        by_size.setdefault(press.options.cell_size or need.cell_size or CELL_MM, []).append(need)
    return [_sheets(alike, cell_mm, press) for cell_mm, alike in by_size.items()]


def _sheets(needs: list[CutOuts], cell_mm: float, press: Press) -> Section:
    tiles = {key: tile for need in needs for key, tile in need.tiles.items()}.values()
    mats = {key: mat for need in needs for key, mat in need.mats.items()}.values()
    markers = Counter[str]()
    for need in needs:
        markers |= need.markers
    pieces = [piece for tile in tiles for piece in _pieces(*tile, cell_mm, press)]
    for number, mat in enumerate(mats, 1):
        name = Phrase("Mat", "Tapis") + f" {number}" * (len(mats) > 1) + f" ({mat.board.columns} × {mat.board.rows})"
        pieces += _pieces(mat, None, name, cell_mm, press)
    square: _Piece = {
        "width": _MARKER * cell_mm,
        "height": _MARKER * cell_mm,
        "turned": False,
        "bar": None,
        "caption": None,
    }
    square |= {"name": Phrase("marker", "marqueur"), "stamp": (_MARKER * cell_mm / 2, _MARKER * cell_mm - 2)}
    for sort, count in sorted(markers.items()):
        pieces += [{"picture": press.picture(swatch(sort, press.options.low_ink, framed=True)), **square}] * count
    data = {
        "sheets": _laid_out(pieces, press),
        "margin": _MARGIN,
        "cell": cell_mm,
        "icons": curves_of(["die", *CHIP_COLOURS]),
    }
    advice = Phrase(
        "Cut each one out along its outline. A cell is {mm} mm wide.",
        "Découpez chaque pièce le long de son contour. Une case mesure {mm} mm.",
    )(mm=Phrase(f"{cell_mm:g}", f"{cell_mm:g}".replace(".", ",")))
    if any(piece["caption"] for piece in pieces):
        advice += Phrase(
            " What is larger than the paper comes in pieces, to tape together.",
            " Ce qui dépasse la feuille vient en morceaux, à scotcher.",
        )
    sorts = [
        *[Phrase("room tiles", "tuiles de salle")] * bool(tiles),
        *[Phrase("floor mat", "tapis Étage")] * bool(mats),
        *[Phrase("markers", "marqueurs")] * bool(markers),
    ]
    titles = joined(dict.fromkeys(need.title for need in needs), " · ")
    heading = Phrase("{sorts}: {titles}", "{sorts} : {titles}")(sorts=listed(sorts).capitalised(), titles=titles)
    return Section(
        "burncycle-tiles",
        data,
        heading,
        advice,
        pieces=[Piece(piece["name"], piece) for piece in pieces],
        lay_out=lambda kept: {"sheets": _laid_out([piece.data for piece in kept], press)},
    )
