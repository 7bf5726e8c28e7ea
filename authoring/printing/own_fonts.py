"""Gives a designer's font a name of its own, and draws all of it once. This runs within a trial."""

import hashlib
import io
import re
from pathlib import Path

from fontTools.pens.basePen import NullPen
from fontTools.ttLib import TTFont, getTableModule

from playproof.authoring.printing import glyphs
from playproof.authoring.printing.glyphs import Typeface
from playproof.authoring.printing.trials import UnusableError, draw

_FAMILY_ID, _POSTSCRIPT_ID, _OTHER_FAMILY_IDS = 1, 6, (16, 21)
_FULL_NAME_ID = 4
# The bits for italic and for oblique.
_SLANTED = 0x201
_WINDOWS_ENGLISH = (3, 1, 0x409)
_PRIVATE_USE, _AFTER_LATIN = 0xF0000, 0x180
_LINE, _SAMPLE_PPI = 60, 72


def ready_font(content: bytes, folder: Path, member: tuple[str, str] | None = None) -> Typeface:
    family = member[0] if member else f"own{hashlib.sha256(content).hexdigest()[:12]}"
    font = _opened(content)
    if not all(table in font for table in ("head", "hhea", "hmtx")):
        raise UnusableError
    if member:
        _declare_style(font, member[1])
    renamed = _saved_as(family, font)
    characters = glyphs.characters_of(font)
    _read_outlines(_opened(content))
    # Ligatures and other variants have no character, so a copy of the font gives one to every glyph.
    every_glyph = _spell_every_glyph(copy := _opened(content))
    (folder / "font.otf").write_bytes(renamed)
    (folder / "copy.otf").write_bytes(_saved_as("copy", copy))
    samples = {family: "".join(sorted(filter(str.isprintable, characters))), "copy": every_glyph}
    lines = {name: re.findall(f".{{1,{_LINE}}}", sample) for name, sample in samples.items()}
    draw(folder, {"samples": lines}, _SAMPLE_PPI)
    return Typeface(family, renamed, characters)


def _opened(content: bytes) -> TTFont:
    return TTFont(io.BytesIO(content), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)


def _saved_as(family: str, font: TTFont) -> bytes:
    """Typst picks fonts by family, trims their names, and files some by their PostScript name: all three are ours."""
    names = font["name"]
    postscript = re.sub(r"[^A-Za-z0-9-]", "", names.getDebugName(_POSTSCRIPT_ID) or "")[:40]
    for name_id in (_FAMILY_ID, _POSTSCRIPT_ID, *_OTHER_FAMILY_IDS):
        names.removeNames(nameID=name_id)
    names.setName(family, _FAMILY_ID, *_WINDOWS_ENGLISH)
    names.setName(f"{postscript}-{family}", _POSTSCRIPT_ID, *_WINDOWS_ENGLISH)
    font.flavor = None
    font.save(saved := io.BytesIO())
    return saved.getvalue()


def _declare_style(font: TTFont, style: str) -> None:
    """Within a family, Typst picks the file that says it has the style. A designer's choice overrides the file's."""
    metrics, is_italic = font["OS/2"], "italic" in style
    metrics.usWeightClass, metrics.usWidthClass = 700 if "bold" in style else 400, 5
    metrics.fsSelection = metrics.fsSelection & ~_SLANTED | is_italic
    font["name"].removeNames(nameID=_FULL_NAME_ID)
    if not is_italic and "post" in font:
        font["post"].italicAngle = 0


def _read_outlines(font: TTFont) -> None:
    """Typst prints a damaged letter as a blank. Only the Latin ones are read, since fontTools is slow."""
    shapes = font.getGlyphSet()
    for code, name in (font.getBestCmap() or {}).items():
        if code < _AFTER_LATIN and name in shapes:
            shapes[name].draw(NullPen())


def _spell_every_glyph(font: TTFont) -> str:
    font.setGlyphOrder(names := [str(number) for number in range(font["maxp"].numGlyphs)])
    table = getTableModule("cmap").CmapSubtable.newSubtable(12)
    table.platformID, table.platEncID, table.language = 3, 10, 0
    table.cmap = dict(enumerate(names[1:], _PRIVATE_USE))
    font["cmap"].tables = [table]
    return "".join(map(chr, table.cmap))
