"""Lengths and card sizes, which are kept in millimetres."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from playproof.schemas import limits
from playproof.schemas.language import Phrase
from playproof.schemas.model import NotAValueError, UnknownWordError
from playproof.schemas.values import Keyword, any_case

INCH = 25.4
# In millimetres: the narrowest and the widest cell of a printed tile.
CELL_SIZES = (15, 80)
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_NUMBER = r"(-?(?:\d{1,4}(?:[.,]\d*)?|[.,]\d+))"
_LENGTH = rf'{_NUMBER}\s*(mm|cm|inches|inch|in|")?'


class Size(NamedTuple):
    width: float
    height: float

    def turned(self, orientation: str | None) -> "Size":
        return Size(*sorted(self, reverse=orientation == "landscape")) if orientation else self


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "square": Size(3.5 * INCH, 3.5 * INCH),
}


def _millimetres(number: str, unit: str | None) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit or "mm"]


def length(value: object) -> float:
    if not (found := re.fullmatch(_LENGTH, str(value).strip().lower())):
        raise NotAValueError(Phrase("a length, in mm or with `in`", "une longueur, en mm ou suivie de `in`"), "12.5")
    return _millimetres(*found.groups())


def number_in(cell: str) -> float | None:
    """The number that a cell holds, with a point or a comma, or None if it holds anything else."""
    found = re.fullmatch(r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)", cell.strip())
    return float(found[0].replace(",", ".").replace("−", "-")) if found else None


def _number(value: object) -> float:
    if not (found := re.fullmatch(rf"{_NUMBER}\s*(?:pt|%|°)?", str(value).strip().lower())):
        raise NotAValueError(Phrase("a number", "un nombre"), "10")
    return float(found[1].replace(",", "."))


def _size(value: object) -> Size:
    text = (" x ".join(map(str, value)) if isinstance(value, list) else str(value)).strip().lower()
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    if text.isalpha():
        raise UnknownWordError([*CARD_SIZES, "63 x 88 mm"])
    least, most = limits.CARD_MILLIMETRES
    if found := re.fullmatch(rf"{_LENGTH}\s*[x×*]\s*{_LENGTH}", text):
        size = Size(_millimetres(found[1], found[2] or found[4]), _millimetres(found[3], found[4] or found[2]))
        if all(least <= side <= most for side in size):
            return size
    expected = Phrase(
        "a size's name, or width x height in `mm` or `in`, each from {least} to {most} mm",
        "le nom d’un format, ou largeur x hauteur en `mm` ou en `in`, de {least} à {most} mm chacune",
    )
    raise NotAValueError(expected(least=least, most=most), "2.5 x 3.5 in")


_NUMERIC = WithJsonSchema({"type": ["number", "string"]})
_SIZE = {"anyOf": [any_case(list(CARD_SIZES)), {"type": "string", "pattern": r"\d"}, {"type": "array"}]}
Length = Annotated[float, BeforeValidator(length), _NUMERIC]
Number = Annotated[float, BeforeValidator(_number), _NUMERIC]
CardSize = Annotated[Size, PlainValidator(_size), WithJsonSchema(_SIZE)]
Orientation = Annotated[Literal["portrait", "landscape"], Keyword()]
