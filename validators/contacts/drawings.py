"""Reads a map's two drawings, keeping the place of every symbol."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from playproof.schemas import limits, nouns
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, TERRAIN_SYMBOLS, HexMap
from playproof.schemas.language import Phrase, counted, listed, quoted
from playproof.validators.document import Document
from playproof.validators.rules import contacts_maps, files
from playproof.validators.source import Span

_SYMBOL = Phrase("symbol", "symbole")
_TERRAIN_KEY = Phrase(
    "write `.` field, `f` forest, `c` city, `l` lake, `m` mountain, or `-` for no cell",
    "écrivez `.` champ, `f` forêt, `c` ville, `l` lac, `m` montagne, ou `-` pour aucune case",
)
_ZONE_KEY = Phrase("write the zone as one letter or digit", "écrivez la zone en une lettre ou un chiffre")


@dataclass
class Drawing:
    """Where the designer's drawing was faulty, the rows are patched so that the other checks can go on."""

    document: Document[HexMap]
    key: str
    rows: list[str]
    # For each symbol, its index in the drawing's text.
    indices: list[list[int]]
    _spans: dict[int, Span] | None = None

    def span(self, at: Position) -> Span:
        if self._spans is None:
            self._spans = self.document.tree.at(self.key).character_spans()
        row = self.indices[at.row]
        return self._spans[row[min(at.column, len(row) - 1)]]

    def row_span(self, row: int) -> Span:
        return self.span(Position(0, row)).until(self.span(Position(len(self.indices[row]), row)))


def read_grid(document: Document[HexMap]) -> Drawing | None:
    grid = _read(document, "grid", document.model.grid.lower())
    if not grid:
        return None
    faulty = _replace_strangers(grid, lambda symbol: symbol in TERRAIN_SYMBOLS or symbol == NO_CELL, ".", _TERRAIN_KEY)
    # The zones have a say too, in case half the rows of the grid are wrong.
    zone_rows = ["".join(line.split()) for line in document.model.zones.split("\n")]
    lengths = Counter(len(row) for row in grid.rows)
    lengths.update({length: sum(len(row) == length for row in zone_rows) for length in lengths})
    _even_out(grid, lengths.most_common(1)[0][0], faulty, ".")
    if all(set(row) == {NO_CELL} for row in grid.rows):
        problem = Phrase("this map has no cells", "ce plan n’a aucune case")
        document.report(contacts_maps.SHAPE, ("grid",), problem=problem, fix=_TERRAIN_KEY)
        return None
    return grid


def read_zones(document: Document[HexMap], grid: Drawing) -> Drawing | None:
    zones = _read(document, "zones", "".join(c.upper() if c.isascii() else c for c in document.model.zones))
    if not zones:
        return None
    faulty = _replace_strangers(zones, lambda s: (s.isascii() and s.isalnum()) or s in "-.", "?", _ZONE_KEY)
    width, height = Counter(map(len, zones.rows)).most_common(1)[0][0], len(zones.rows)
    if (width, height) != (len(grid.rows[0]), len(grid.rows)):
        size = Phrase("{rows} of {symbols}", "{rows} de {symbols}")
        problem = Phrase("`zones` has {found}, and `grid` has {wanted}", "`zones` a {found}, et `grid` a {wanted}")(
            found=size(rows=counted(height, nouns.ROW), symbols=counted(width, _SYMBOL)),
            wanted=size(rows=counted(len(grid.rows), nouns.ROW), symbols=counted(len(grid.rows[0]), _SYMBOL)),
        )
        fix = Phrase("give both drawings the same size", "donnez la même taille aux deux dessins")
        document.findings.append(contacts_maps.SHAPE.at(document.tree.key_span("zones"), problem=problem, fix=fix))
        return None
    _even_out(zones, width, faulty, "?")
    return zones


def report_bare_cells(grid: Drawing, zones: Drawing) -> None:
    bare = [
        Position(column, row)
        for row, line in enumerate(zones.rows)
        for column, zone in enumerate(line)
        if zone in "-." and grid.rows[row][column] != NO_CELL
    ]
    if bare:
        zones.document.findings.append(contacts_maps.NO_ZONE.at(zones.span(bare[0]), cells=listed(bare, most=6)))


def _read(document: Document[HexMap], key: str, text: str) -> Drawing | None:
    node = document.tree.at(key)
    if node.damaged:
        return None
    lines = [line for line in re.finditer("[^\n]+", text) if line[0].strip()]
    rows = ["".join(line[0].split()) for line in lines]
    if len(rows) * max(map(len, rows)) > limits.BOARD_CELLS:
        limit = Phrase("{n} cells on a board", "{n} cases par plateau")(n=f"{limits.BOARD_CELLS:,}".replace(",", " "))
        document.report(files.OVER_LIMIT, (key,), limit=limit)
        return None
    if node.style != "|" and node.span.text.strip().count("\n") > (node.style == ">") and "\\n" not in node.span.text:
        problem = Phrase("YAML runs these rows together into one", "YAML fond ces rangées en une seule")
        fix = Phrase("write `{key}: |`, with the bar", "écrivez `{key}: |`, avec la barre")(key=key)
        document.findings.append(contacts_maps.SHAPE.at(document.tree.key_span(key), problem=problem, fix=fix))
        return None
    indices = [[line.start() + symbol.start() for symbol in re.finditer(r"\S", line[0])] for line in lines]
    return Drawing(document, key, rows, indices)


def _replace_strangers(drawing: Drawing, is_known: Callable[[str], bool], patch: str, fix: Phrase) -> set[int]:
    """Reports the first unknown symbol of each run of them. Returns the rows that had one."""
    faulty = set()
    for row, line in enumerate(drawing.rows):
        for column, symbol in enumerate(line):
            if not is_known(symbol) and "#" not in line[:column] and (not column or is_known(line[column - 1])):
                span = drawing.span(Position(column, row))
                drawing.document.findings.append(contacts_maps.SYMBOL.at(span, symbol=quoted(span.text), fix=fix))
                faulty.add(row)
        if row in faulty:
            drawing.rows[row] = "".join(symbol if is_known(symbol) else patch for symbol in line)
    return faulty


def _even_out(drawing: Drawing, width: int, faulty: set[int], patch: str) -> None:
    for row, line in enumerate(drawing.rows):
        if len(line) != width and row not in faulty:
            problem = Phrase("row {row} has {found}, not {width}", "la rangée {row} a {found}, et non {width}")
            fix = Phrase(
                "give every row {width}; write `-` where there is no cell",
                "donnez-en {width} à chaque rangée ; écrivez `-` là où il n’y a pas de case",
            )
            problem = problem(row=row + 1, found=counted(len(line), _SYMBOL), width=width)
            finding = contacts_maps.SHAPE.at(drawing.row_span(row), problem=problem, fix=fix(width=width))
            drawing.document.findings.append(finding)
        drawing.rows[row] = line[:width].ljust(width, patch)
