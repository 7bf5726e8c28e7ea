"""The colours that pages share, as in templates/style.typ, and which ink can be read on which."""

from functools import cache

from playproof.schemas.colours import MID_BRIGHTNESS, brightness

INK, MUTED, WHITE = "#1d2733", "#66717d", "#ffffff"
CREAM = "#f7f0dc"
GREEN, RED, BLUE, AMBER = "#1f8a5b", "#c8402f", "#27619f", "#d19a12"


@cache
def tinted(colour: str, percent: float) -> str:
    return "#" + bytes(round(part + (255 - part) * percent / 100) for part in bytes.fromhex(colour[1:])).hex()


@cache
def is_dark(colour: str) -> bool:
    return brightness(colour) < MID_BRIGHTNESS


def ink_on(ground: str) -> str:
    return WHITE if is_dark(ground) else INK
