"""Cell names: a column letter and a row number. A1 is top left, AA follows Z, B2-D5 is a rectangle."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from playproof.schemas.language import Phrase
from playproof.schemas.model import NotAValueError
from playproof.schemas.values import OneOrMore

_CELL = "([A-Za-z]{1,3}) ?([0-9]{1,5})"
_RANGE = f"{_CELL}(?: *[-–:] *{_CELL})?"


class Position(NamedTuple):
    """Both count from 0."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"


class Rectangle(NamedTuple):
    first: Position
    last: Position

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"

    @property
    def size(self) -> int:
        return (abs(self.last.column - self.first.column) + 1) * (abs(self.last.row - self.first.row) + 1)

    def positions(self) -> list[Position]:
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(self.first, self.last, strict=True))
        return [Position(column, row) for row in rows for column in columns]


def column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def _position(letters: str, digits: str) -> Position:
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return Position(column - 1, int(digits) - 1)


def parse_cell(value: object) -> Position:
    found = re.fullmatch(_CELL, value.strip()) if isinstance(value, str) else None
    if not found:
        raise NotAValueError(
            Phrase("a cell: a column letter, then a row number", "une case : la lettre de colonne, puis la rangée"),
            "E5",
        )
    return _position(*found.groups())


def _rectangle(value: object) -> Rectangle:
    found = re.fullmatch(_RANGE, value.strip()) if isinstance(value, str) else None
    if found and found[3]:
        return Rectangle(_position(found[1], found[2]), _position(found[3], found[4]))
    return Rectangle(parse_cell(value), parse_cell(value))


_BETWEEN_CELLS = r"\s*[,;]\s*|(?<=\d)\s+(?=[A-Za-z])"

Cell = Annotated[Position, PlainValidator(parse_cell), WithJsonSchema({"type": "string", "pattern": f"^{_CELL}$"})]
Area = Annotated[Rectangle, PlainValidator(_rectangle), WithJsonSchema({"type": "string", "pattern": f"^{_RANGE}$"})]
Cells = Annotated[tuple[Cell, ...], OneOrMore(split=_BETWEEN_CELLS)]
Areas = Annotated[tuple[Area, ...], OneOrMore(split=_BETWEEN_CELLS)]
