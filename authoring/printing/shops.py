"""What each print shop asks for, in pixels at 300 dpi."""

from typing import NamedTuple

from playproof.schemas.measures import INCH

DPI = 300


class Shop(NamedTuple):
    bleed_pixels: float
    # From the edge of the picture, bleed included.
    safe_pixels: float
    nicknames: tuple[str, ...]

    @property
    def bleed(self) -> float:
        return self.bleed_pixels * INCH / DPI

    @property
    def safe_margin(self) -> float:
        return (self.safe_pixels - self.bleed_pixels) * INCH / DPI


SHOPS = {
    "the-game-crafter": Shop(37.5, 75, ("thegamecrafter", "gamecrafter", "tgc")),
    "makeplayingcards": Shop(36, 72, ("makeplayingcards", "mpc")),
}


def shop_named(typed: str) -> str:
    letters = "".join(filter(str.isalpha, typed.lower()))
    return next((name for name, shop in SHOPS.items() if letters in shop.nicknames), typed)
