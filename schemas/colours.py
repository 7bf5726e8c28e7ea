"""Colours, by name in either language or as `#rrggbb`."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from playproof.schemas.language import Phrase
from playproof.schemas.model import NotAValueError
from playproof.schemas.values import canonical_name

_SHADES = {
    "red rouge": "#b8382b",
    "orange": "#d9731a",
    "yellow jaune": "#f0c02e",
    "gold or": "#c9971c",
    "green vert": "#2b7d4f",
    "teal turquoise": "#17797f",
    "blue bleu": "#27619f",
    "purple violet": "#6b4596",
    "pink rose": "#d9648f",
    "brown marron brun": "#7a5233",
    "grey gray gris": "#66717d",
    "slate ardoise": "#34465a",
    "cream crème": "#f7f0dc",
    "ink encre": "#1d2733",
    "black noir": "#000000",
    "white blanc": "#ffffff",
}
# White can be read on what is darker than this.
MID_BRIGHTNESS = 150
STOCK_COLOURS = {name: shade for names, shade in _SHADES.items() for name in names.split()}


def shade_of(word: str, palette: Mapping[str, str] = STOCK_COLOURS) -> str | None:
    """As `#rrggbb`."""
    if known := palette.get(canonical_name(word)):
        return known
    found = re.fullmatch(r"#([0-9a-f]{3})|#?([0-9a-f]{6})", word.strip().lower())
    return "#" + (found[2] or "".join(digit * 2 for digit in found[1])) if found else None


def brightness(shade: str) -> float:
    """How light a `#rrggbb` looks, from 0 to 255."""
    red, green, blue = bytes.fromhex(shade[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _colour(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or not (shade := shade_of(value)):
        expected = Phrase("a colour: a name such as `red`, or a code", "une couleur : un nom tel `rouge`, ou un code")
        raise NotAValueError(expected, '"#2f6fc4"')
    return shade


Colour = Annotated[str, PlainValidator(_colour), WithJsonSchema({"type": "string", "examples": list(STOCK_COLOURS)})]
