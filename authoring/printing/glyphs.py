"""The fonts that come with playproof, and which characters a font has."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "fonts"
# The stock font has all that French and English need, so most texts are checked without opening it.
EVERYDAY = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])).union("ŒœŸ‘’“”–—…•€−")


class Typeface(NamedTuple):
    family: str
    content: bytes
    characters: frozenset[str]


def characters_of(font: "TTFont") -> frozenset[str]:
    # Numbered glyphs spare fontTools from decoding every glyph's name, which takes far longer than the cmap.
    font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    return frozenset(map(chr, font.getBestCmap() or ()))


@cache
def stock_characters() -> frozenset[str]:
    """Every template falls back on this family, whose four faces have the same characters."""
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / "SourceSans3-Regular.otf", lazy=True) as font:
        return characters_of(font)


def missing_characters(text: str, *besides: frozenset[str]) -> list[str]:
    if text.isascii() and text.replace("\n", "").isprintable():
        return []
    unusual = (character for character in dict.fromkeys(text) if character not in EVERYDAY)
    return [character for character in unusual if not _can_print(character, besides)]


def _can_print(character: str, besides: tuple[frozenset[str], ...]) -> bool:
    is_invisible = (
        (character.isspace() and character not in "\x1c\x1d\x1e\x1f")
        or unicodedata.category(character) == "Cf"
        or character in "\ufe0e\ufe0f"
    )
    return is_invisible or any(character in font for font in (*besides, stock_characters()))


def named(characters: list[str]) -> str:
    return ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in characters[:6])
