"""Reads a map's two drawings: its terrain and its zones."""

from collections.abc import Callable

from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, HexMap
from playproof.schemas.language import Phrase, joined, listed, quoted
from playproof.validators.cells import BOARD_LIMIT
from playproof.validators.contacts import codes
from playproof.validators.document import Document
from playproof.validators.drawings import Drawing, read_drawing

_TERRAIN_KEY = Phrase(
    "write `.` field, `f` forest, `c` city, `l` lake, `m` mountain, {own}or `-` for no cell",
    "écrivez `.` champ, `f` forêt, `c` ville, `l` lac, `m` montagne, {own}ou `-` pour aucune case",
)
_ZONE_KEY = Phrase("write the zone as one letter or digit", "écrivez la zone en une lettre ou un chiffre")
_EVEN_ROWS = Phrase(
    "give every row {width}; write `-` where there is no cell",
    "donnez-en {width} à chaque rangée ; écrivez `-` là où il n’y a pas de case",
)


def _read(document: Document[HexMap], key: str, case: Callable[[str], str]) -> Drawing | None:
    return read_drawing(document, key, case, lambda columns, rows: columns * rows <= limits.BOARD_CELLS, BOARD_LIMIT)


def read_grid(document: Document[HexMap]) -> Drawing | None:
    if not (grid := _read(document, "grid", str.lower)):
        return None
    symbols, own = document.model.symbols, document.model.terrains
    key = _TERRAIN_KEY(own=joined((f"{quoted(one.symbol)} {name}, " for name, one in own.items() if one.symbol), ""))
    if not document.is_whole("terrains"):
        # An unknown symbol may be that of a terrain that could not be read.
        grid.rows = ["".join(one if one in symbols or one == NO_CELL else "." for one in row) for row in grid.rows]
    grid.replace_strangers(lambda symbol: symbol in symbols or symbol == NO_CELL, ".", key)
    # The zones have a say too, in case half the rows of the grid are wrong.
    zone_rows = ["".join(line.split()) for line in document.model.zones.split("\n")]
    widths = grid.widths
    widths.update({width: sum(len(row) == width for row in zone_rows) for width in widths})
    grid.even_out(widths.most_common(1)[0][0], ".", _EVEN_ROWS)
    if all(set(row) == {NO_CELL} for row in grid.rows):
        grid.refuse(Phrase("this map has no cells", "ce plan n’a aucune case"), key)
        return None
    return grid


def read_zones(document: Document[HexMap], grid: Drawing) -> Drawing | None:
    if not (zones := _read(document, "zones", str.upper)):
        return None
    zones.replace_strangers(lambda symbol: (symbol.isascii() and symbol.isalnum()) or symbol in "-.", "?", _ZONE_KEY)
    if zones.size != grid.size:
        problem = Phrase("`zones` has {found}, and `grid` has {wanted}", "`zones` a {found}, et `grid` a {wanted}")
        fix = Phrase("give both drawings the same size", "donnez la même taille aux deux dessins")
        zones.refuse(problem(found=zones.size, wanted=grid.size), fix)
        return None
    zones.even_out(len(grid.rows[0]), "?", _EVEN_ROWS)
    bare = [
        Position(column, row)
        for row, line in enumerate(zones.rows)
        for column, zone in enumerate(line)
        if zone in "-." and grid.rows[row][column] != NO_CELL
    ]
    if bare:
        document.findings.append(codes.NO_ZONE.at(zones.span(bare[0]), cells=listed(bare, most=6)))
    return zones
