"""Reads a board that is drawn with one symbol for each cell, keeping the place of every symbol."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from playproof.schemas import nouns
from playproof.schemas.cells import Position
from playproof.schemas.language import Phrase, counted, quoted
from playproof.validators.document import Document
from playproof.validators.rules import drawings, files
from playproof.validators.source import Span

SYMBOL = Phrase("symbol", "symbole")
# A row as a spreadsheet or a Markdown table writes it. Elsewhere, a comma is more likely a slip for a symbol.
_SEPARATED = re.compile(r"\s*\|?\s*[^\s,;|](\s*[,;|]\s*[^\s,;|])+[\s,;|]*")
_CELL, _SEPARATED_CELL = re.compile(r"\S"), re.compile(r"[^\s,;|]")


@dataclass
class Drawing:
    """Where the designer's drawing is faulty, its rows are patched so that the other checks can go on."""

    document: Document[Any]
    key: str
    # For each symbol, its index in the drawing's text.
    indices: list[list[int]]
    rows: list[str]
    _faulty_rows: set[int] = field(default_factory=set)

    @cached_property
    def _spans(self) -> dict[int, Span]:
        return self.document.tree.at(self.key).character_spans()

    def span(self, at: Position) -> Span:
        row = self.indices[at.row]
        return self._spans[row[min(at.column, len(row) - 1)]]

    @property
    def widths(self) -> Counter[int]:
        return Counter(map(len, self.rows))

    def refuse(self, problem: Phrase, fix: Phrase) -> None:
        self.document.findings.append(
            drawings.SHAPE.at(self.document.tree.key_span(self.key), problem=problem, fix=fix)
        )

    def replace_strangers(self, is_known: Callable[[str], bool], patch: str, fix: Phrase) -> None:
        for row, line in enumerate(self.rows):
            for first, last in self._strangers(row, is_known):
                span = self.span(Position(first, row)).until(self.span(Position(last, row)))
                self.document.findings.append(drawings.SYMBOL.at(span, symbol=quoted(span.text), fix=fix))
                self._faulty_rows.add(row)
            if row in self._faulty_rows:
                self.rows[row] = "".join(symbol if is_known(symbol) else patch for symbol in line)

    def _strangers(self, row: int, is_known: Callable[[str], bool]) -> list[list[int]]:
        """The first and last column of each mistake: a run of unknown symbols, a word, or a comment."""
        line, indices = self.rows[row], self.indices[row]
        is_spaced = indices[-1] - indices[0] >= len(indices)
        mistakes: list[list[int]] = []
        for column in (column for column, symbol in enumerate(line) if not is_known(symbol)):
            if mistakes:
                first, last = mistakes[-1]
                is_one_word = is_spaced and indices[column] - indices[last] == column - last
                if column == last + 1 or is_one_word or line[first] == "#":
                    mistakes[-1][1] = column
                    continue
            mistakes.append([column, column])
        return mistakes

    def even_out(self, width: int, patch: str, fix: Phrase) -> None:
        """`fix` has a blank for the {width}."""
        problem = Phrase("row {row} has {found}, not {width}", "la rangée {row} a {found}, et non {width}")
        for row, line in enumerate(self.rows):
            if len(line) != width and row not in self._faulty_rows:
                span = self.span(Position(0, row)).until(self.span(Position(len(line), row)))
                found = problem(row=row + 1, found=counted(len(line), SYMBOL), width=width)
                self.document.findings.append(drawings.SHAPE.at(span, problem=found, fix=fix(width=width)))
            self.rows[row] = line[:width].ljust(width, patch)

    @property
    def size(self) -> Phrase:
        return Phrase("{rows} of {symbols}", "{rows} de {symbols}")(
            rows=counted(len(self.rows), nouns.ROW), symbols=counted(self.widths.most_common(1)[0][0], SYMBOL)
        )


def read_drawing(
    document: Document[Any], key: str, case: Callable[[str], str], fits: Callable[[int, int], bool], limit: Phrase
) -> Drawing | None:
    """Its letters are put in one `case`. `fits` says whether so many columns and rows are within the `limit`."""
    node = document.tree.at(key)
    if node.damaged:
        return None
    text: str = getattr(document.model, key)
    if node.style != "|" and node.span.text.strip().count("\n") > (node.style == ">") and "\\n" not in node.span.text:
        problem = Phrase("YAML runs these rows together into one", "YAML fond ces rangées en une seule")
        fix = Phrase("write `{key}: |`, with the bar", "écrivez `{key}: |`, avec la barre")(key=key)
        Drawing(document, key, [], []).refuse(problem, fix)
        return None
    lines = [
        (line, _SEPARATED_CELL if _SEPARATED.fullmatch(line[0]) else _CELL)
        for line in re.finditer("[^\n]+", text)
        if line[0].strip()
    ]
    rows = ["".join(cell.findall(line[0])) for line, cell in lines]
    if not fits(max(map(len, rows)), len(rows)):
        document.report(files.OVER_LIMIT, (key,), limit=limit)
        return None
    indices = [[found.start() for found in cell.finditer(text, *line.span())] for line, cell in lines]
    return Drawing(document, key, indices, [re.sub("[a-zA-Z]+", lambda run: case(run[0]), row) for row in rows])
