"""Reads a table as rows of text. Row N is line N of its source, so that diagnostics name the spreadsheet's own row."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, islice
from pathlib import Path

from playproof.authoring.loading.cell_formats import Formatted
from playproof.authoring.loading.reading import read_source
from playproof.schemas import limits
from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import decks, files
from playproof.validators.source import Source, Span

# How many of a row's cells are headers that the deck knows.
Score = Callable[[Sequence[str]], int]

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_WHOLE_NUMBER = re.compile(r"([-+]?\d+)[.,]0")
_ENCODING_FIX = Phrase(
    "save it as “CSV UTF-8”, or name its encoding in the deck, such as `encoding: windows-1252` or `encoding: utf-16`",
    "enregistrez-le en « CSV UTF-8 », ou indiquez son encodage dans le paquet : `encoding: windows-1252` ou `utf-16`",
)
# As Excel, LibreOffice and Google Sheets write them, in English and in French.
_ERROR = re.compile(
    r"#(N/[AD]|(NAME|NOM)\s?\?|(DIV/0|NULL?|NUM|NOMBRE|REF|VALUE|VALEUR|SPILL|EPARS|PROPAGATION|CALC|ERROR)\s?!)"
    r"|Err\s?:[57]\d\d"
)
FAILED = (
    Phrase("this cell holds a spreadsheet error", "cette cellule contient une erreur du tableur"),
    Phrase(
        "correct its formula or, for a text that starts with +, - or =, type an apostrophe first",
        "corrigez sa formule ou, pour un texte qui commence par +, - ou =, tapez d’abord une apostrophe",
    ),
)
_REMOVE_ENCODING = Phrase(
    "if the table is saved as “CSV UTF-8”, remove `encoding` from the deck",
    "si le tableau est enregistré en « CSV UTF-8 », retirez `encoding` du paquet",
)
# What would be printed on the cards when `encoding` is wrong, with the fix: Ã© for é, or a control for œ.
_GARBLED = {
    r"^ï»¿|â[€\x80]|[ÃÅ][\x80-\xbf€‚‡ˆ‰Š’“”™]": _REMOVE_ENCODING,
    r"[\x80-\x9f]": Phrase("write `encoding: windows-1252`", "écrivez `encoding: windows-1252`"),
}


@dataclass
class Table:
    name: str
    rows: list[list[str]]
    # None for a workbook, whose cells can't run into each other.
    separator: str | None = None
    # The cells that have no value to give, by row and column, each with its problem and its fix.
    faults: dict[tuple[int, int], tuple[Phrase, Phrase]] = field(default_factory=dict)
    # Likewise, those that will not be printed as they look.
    doubts: dict[tuple[int, int], tuple[Phrase, Phrase]] = field(default_factory=dict)
    # For each row that holds nothing but one merged cell, the columns that it covers.
    banners: dict[int, slice] = field(default_factory=dict)

    @cached_property
    def source(self) -> Source:
        lines = ((self.separator or "|").join(row).replace("\n", " ") for row in self.rows)
        return Source(self.name, "\n".join(lines))

    def spans(self, row: int) -> list[Span]:
        cells = self.rows[row]
        starts = accumulate((len(cell) + 1 for cell in cells), initial=self.source.line(row + 1).start)
        return [Span(self.source, start, start + len(cell)) for start, cell in zip(starts, cells, strict=False)]

    def header(self, score: Score) -> tuple[int, int]:
        """The index of the row of headers, and its score. Titles and notes may stand above it."""
        filled = (index for index, row in enumerate(self.rows) if any(cell.strip() for cell in row))

        def merit(index: int) -> tuple[int, bool]:
            points = score(self.rows[index])
            return points, points > 0 and sum(map(bool, self.rows[index])) > 1

        best = max(islice(filled, _ROWS_ABOVE_HEADER), key=merit, default=None)
        return (0, 0) if best is None else (best, score(self.rows[best]))


def tidy_cell(cell: str) -> str:
    """A whole number that was saved as 2.0 is 2."""
    if isinstance(cell, Formatted):
        return cell
    found = _WHOLE_NUMBER.fullmatch(cell := cell.strip())
    return found[1] if found else cell


def too_large(name: str) -> MistakeError:
    limit = Phrase("{rows} rows and {cells} cells in a table", "{rows} lignes et {cells} cellules par tableau")
    sizes = {"rows": limits.TABLE_ROWS, "cells": limits.TABLE_CELLS}
    return MistakeError(files.OVER_LIMIT.at(Span(Source(name)), limit=limit(**sizes)))


def _read_as(path: Path, encoding: str) -> Source:
    problem = Phrase("the deck's `encoding` does not suit this table", "l’`encoding` du paquet ne va pas à ce tableau")
    try:
        source = read_source(path, str(path), encoding)
    except MistakeError as mistake:
        if mistake.finding.rule is not files.NOT_UTF8:
            raise
        raise MistakeError(decks.BAD_TABLE.at(mistake.finding.span, problem=problem, fix=_REMOVE_ENCODING)) from None
    for sign, fix in _GARBLED.items():
        if found := re.search(sign, source.text):
            raise MistakeError(decks.BAD_TABLE.at(Span(source, *found.span()), problem=problem, fix=fix))
    return source


def read_delimited(path: Path, encoding: str | None, score: Score, has_plain_quotes: bool = False) -> Table:
    """The separator is the one under which the headers make most sense."""
    source = _read_as(path, encoding) if encoding else read_source(path, str(path), fix=_ENCODING_FIX)
    text = source.text.removeprefix("\ufeff")
    # A spreadsheet may save a million empty rows under the last card.
    text = text[: text.find("\n", len(text.rstrip(f"{_SEPARATORS} \n"))) + 1 or None]

    def merit(reading: tuple[Table, bool]) -> tuple[int, int, bool, bool]:
        table, is_whole = reading
        index, points = table.header(score)
        width = len(table.rows[index]) if table.rows else 0
        return points, width, is_whole, all(len(row) <= width for row in table.rows[index:])

    table, is_whole = max(
        (_split(str(path), text, separator, has_plain_quotes) for separator in _SEPARATORS), key=merit
    )
    filled = [row for row in table.rows if any(row)]
    if len(filled) > limits.TABLE_ROWS or sum(map(len, filled)) > limits.TABLE_CELLS:
        raise too_large(str(path))
    if not is_whole:
        problem = Phrase("a cell's quotes are not closed properly", "les guillemets d’une cellule sont mal refermés")
        fix = Phrase(
            'put quotes around the whole cell, and double those inside it: """Run"", she said"',
            'entourez toute la cellule de guillemets, et doublez ceux de l’intérieur : """Cours"", dit-elle"',
        )
        if table.separator == "\t":
            fix += Phrase("; or add `quotes: text` to the deck", " ; ou ajoutez `quotes: text` au paquet")
        raise MistakeError(decks.BAD_TABLE.at(table.source.line(len(table.rows)), problem=problem, fix=fix))
    for number, row in enumerate(table.rows):
        table.faults |= {(number, index): FAILED for index, cell in enumerate(row) if _ERROR.fullmatch(cell.strip())}
    return table


def _split(name: str, text: str, separator: str, has_plain_quotes: bool) -> tuple[Table, bool]:
    """If it can't be read to its end, the last row is the line at fault."""
    table, lines_read = Table(name, [], separator), 0
    quote = None if has_plain_quotes else '"'
    reader = csv.reader(io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            table.rows.append(row)
            lines_read = reader.line_num
    except csv.Error:
        table.rows.append([text.split("\n")[lines_read]])
        return table, False
    return table, True
