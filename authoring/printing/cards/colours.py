"""Colours by name, and which ink can be read on which."""

import re
from collections.abc import Mapping
from functools import cache

from playproof.authoring.printing.cards.card import Place
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.values import canonical_name
from playproof.validators.diagnostics import did_you_mean, nearest
from playproof.validators.rules import values

INK, WHITE, BLACK = "#1d2733", "#ffffff", "#000000"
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
    "ink encre": INK,
    "black noir": BLACK,
    "white blanc": WHITE,
}
STOCK_COLOURS = {name: shade for names, shade in _SHADES.items() for name in names.split()}


def find_colour(word: str, palette: Mapping[str, str], place: Place) -> str | None:
    """As `#rrggbb`. An unknown one is reported at `place`."""
    if known := palette.get(canonical_name(word)):
        return known
    if found := re.fullmatch(r"#([0-9a-f]{3})|#?([0-9a-f]{6})", word.lower()):
        return "#" + (found[2] or "".join(digit * 2 for digit in found[1]))
    fix = Phrase(
        'write a name such as `red`, or `"#b8382b"`, or add it to the layout\'s `colours`',
        'écrivez un nom comme `rouge`, ou `"#b8382b"`, ou ajoutez-le aux `colours` de la maquette',
    )
    fix = did_you_mean(close) if (close := nearest(word, palette, 0.75)) else fix
    what = Phrase("a colour", "une couleur")
    place.document.report(values.UNKNOWN_NAME, place.path, name=quoted(word), what=what, fix=fix)
    return None


@cache
def tinted(colour: str, percent: float) -> str:
    return "#" + bytes(round(part + (255 - part) * percent / 100) for part in bytes.fromhex(colour[1:])).hex()


@cache
def is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 150
