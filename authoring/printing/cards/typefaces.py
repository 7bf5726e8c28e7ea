"""A designer's own font files."""

import hashlib
import io
import logging
from typing import NamedTuple

from fontTools.ttLib import TTFont

from playproof.authoring.loading.assets import attach
from playproof.authoring.printing import glyphs
from playproof.authoring.printing.cards.card import Place
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import cards

STYLES = {(False, False): "regular", (True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}
_FAMILY_NAME_IDS = (1, 16, 21)

# It logs harmless oddities of old fonts, which would land among the diagnostics.
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typeface(NamedTuple):
    family: str
    content: bytes
    characters: frozenset[str]


def find_typeface(target: str, place: Place) -> Typeface | None:
    """Reports what is wrong with it at `place`."""
    try:
        return _renamed(attach(place.document, target, place.span).read_bytes())
    except MistakeError as mistake:
        place.document.findings.append(mistake.finding)
    except Exception:  # fontTools fails in many ways on a damaged file.
        cause = Phrase("it is not a whole TTF or OTF font", "ce n’est pas une police TTF ou OTF entière")
        fix = Phrase("use the font's .ttf or .otf file", "prenez le fichier .ttf ou .otf de la police")
        place.document.report(cards.BAD_ASSET, place.path, file=quoted(target), cause=cause, fix=fix)
    return None


def _renamed(content: bytes) -> Typeface:
    """Typst picks fonts by family and trims their names, so each file becomes a family of its own."""
    family = f"own{hashlib.sha256(content).hexdigest()[:12]}"
    font = TTFont(io.BytesIO(content), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
    if not all(table in font for table in ("head", "hhea", "hmtx")):
        raise ValueError(family)
    for name_id in _FAMILY_NAME_IDS:
        font["name"].removeNames(nameID=name_id)
    font["name"].setName(family, 1, 3, 1, 0x409)
    font.flavor = None
    font.save(renamed := io.BytesIO())
    return Typeface(family, renamed.getvalue(), glyphs.characters_of(font))
