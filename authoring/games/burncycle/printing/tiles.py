"""Room tiles at play size. One that is larger than the paper is cut between cells."""

from collections.abc import Iterator, Sequence

from playproof.authoring.games.burncycle.printing.plan_picture import CHIP_COLOURS, PlanPicture
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import MUTED
from playproof.authoring.printing.press import Press, Section, pooled
from playproof.authoring.printing.tiling import Tiling
from playproof.engine.burncycle.floor import Edge, Floor, Room
from playproof.engine.core.board import Cell
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase, joined

# Assumed: a cell takes a 39 mm chip.
CELL_MM = 40
# Each with its floor and its name, under a key that is the same wherever it is the same tile.
Tiles = dict[object, tuple[Floor, Room, str]]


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


def _pieces(floor: Floor, room: Room, name: str, number: int, press: Press) -> Iterator[dict[str, object]]:
    positions, picture = floor.board.positions, PlanPicture(floor, press.options.low_ink)
    left, top, columns, rows = picture.window(room.cells)
    tiling = Tiling.of(columns * CELL_MM, rows * CELL_MM, press.paper, CELL_MM)
    across, down = tiling.tile_width / CELL_MM, tiling.tile_height / CELL_MM
    pieces: dict[object, list[Cell]] = {}
    for cell in sorted(room.cells):
        column, row = positions[cell]
        pieces.setdefault(((column - left) // across, (row - top) // down), []).append(cell)
    joins = _joins(floor, list(pieces.values()))
    icons = [*[("die", MUTED)] * room.inspection, *((chip, CHIP_COLOURS[chip]) for chip in room.reserve)]
    caption = Phrase(
        "{name}, piece {n} of {total}: cut along the dashes too, and tape like letters together.",
        "{name}, morceau {n} sur {total} : coupez aussi les pointillés, et scotchez lettre contre lettre.",
    )
    svgs = picture.tile(room, number, map(frozenset, pieces.values()), joins)
    for index, (cells, svg) in enumerate(zip(pieces.values(), svgs, strict=True)):
        box = picture.window(cells)
        # The info bar lies along the top row.
        bar = {"name": name, "x": (positions[cells[0]].column - box[0]) * CELL_MM, "icons": icons}
        bar["width"] = CELL_MM * (1 + (cells[0] + 1 in cells))
        yield {
            "picture": press.picture(svg),
            "width": box[2] * CELL_MM,
            "height": box[3] * CELL_MM,
            "landscape": tiling.landscape,
            "bar": None if index else bar,
            "caption": caption(name=name, n=index + 1, total=len(pieces)) if joins else None,
        }


def tile_sections(tiles: Tiles, title: str) -> list[Section]:
    """A document's place on the sheets of tiles, which a whole pack shares."""
    return [pooled(_shared_tiles, (tiles, title))] if tiles else []


def _shared_tiles(needs: list[tuple[Tiles, str]], press: Press) -> list[Section]:
    rooms = {key: room for tiles, _ in needs for key, room in tiles.items()}.values()
    title = joined(dict.fromkeys(title for _, title in needs), " · ")
    by_height = sorted(
        enumerate(rooms), key=lambda item: -len({item[1][0].board.positions[cell].row for cell in item[1][1].cells})
    )
    pieces = [piece for number, room in by_height for piece in _pieces(*room, number, press)]
    data = {"pieces": pieces, "icons": curves_of(["die", *CHIP_COLOURS])}
    advice = Phrase(
        "Cut each one out along its outer wall. A cell is {mm} mm wide.",
        "Découpez chacune le long de son mur extérieur. Une case mesure {mm} mm.",
    )
    if any(piece["caption"] for piece in pieces):
        advice += Phrase(
            " A room that is larger than the paper comes in pieces, to tape together.",
            " Une salle plus grande que la feuille vient en morceaux, à scotcher.",
        )
    heading = Phrase("Room tiles: {title}", "Tuiles de salle : {title}")
    return [Section("burncycle-tiles", data, heading(title=title), advice(mm=CELL_MM))]
