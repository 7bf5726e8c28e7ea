"""Makes sure that a designer's picture can be printed, and that it pulls in no other file."""

import warnings
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from playproof.authoring.loading.assets import attach
from playproof.authoring.printing.cards.card import Place
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import cards, files

_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_EMBEDDED = tuple(f"data:image/{sort}" for sort in ("png", "jpeg", "jpg", "gif", "webp"))
_EXIF_ORIENTATION = 0x0112
_NOT_A_PICTURE = (
    Phrase("it is not a whole PNG, JPEG or SVG picture", "ce n’est pas une image PNG, JPEG ou SVG entière"),
    Phrase("save it again in one of those formats", "enregistrez-la de nouveau dans l’un de ces formats"),
)
_LINKED = (
    Phrase("it links to another file", "il renvoie à un autre fichier"),
    Phrase("embed its pictures in it, or save it as PNG", "incorporez-y ses images, ou enregistrez-le en PNG"),
)


class Picture(NamedTuple):
    content: Path | bytes
    suffix: str
    # None for a drawing, which is sharp at any size.
    pixels: tuple[int, int] | None = None


def find_picture(
    target: str, place: Place, known: dict[Path, Picture | None], holder: Document[Any] | None = None
) -> Picture | None:
    """Reports what is wrong at `place`, whose folder the path starts from unless there is another `holder`."""
    try:
        path = attach(holder or place.document, target, place.span)
        if path not in known:
            known[path] = None
            known[path] = _drawing(path, place) if path.suffix.lower() == ".svg" else _photograph(path, place)
    except MistakeError as mistake:
        if place.document.intact(*place.path):
            place.document.findings.append(mistake.finding)
        return None
    return known[path]


def _unusable(path: Path, place: Place, cause: Phrase, fix: Phrase) -> MistakeError:
    return MistakeError(cards.BAD_ASSET.at(place.span, file=quoted(path.name), cause=cause, fix=fix))


def _photograph(path: Path, place: Place) -> Picture:
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG", "GIF", "WEBP"]) as image,
        ):
            width, height = image.size
            if width * height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (1, 1))
            image.load()
            is_turned = image.getexif().get(_EXIF_ORIENTATION) in (5, 6, 7, 8)
            picture = Picture(path, _SUFFIXES[str(image.format)], (height, width) if is_turned else (width, height))
        if picture.suffix == ".png":
            # Decoding skips the checksums, on which Typst insists.
            with Image.open(path) as image:
                image.verify()
    except Image.DecompressionBombError:
        limit = Phrase("{n} megapixels", "{n} mégapixels")(n=limits.IMAGE_PIXELS // 1_000_000)
        raise MistakeError(files.OVER_LIMIT.at(place.span, limit=limit)) from None
    except (OSError, SyntaxError, ValueError):
        raise _unusable(path, place, *_NOT_A_PICTURE) from None
    return picture


def _drawing(path: Path, place: Place) -> Picture:
    import typst

    try:
        svg = path.read_text(encoding="utf-8-sig")
        elements = [(element.tag.rpartition("}")[2], element) for element in ElementTree.fromstring(svg).iter()]
        for tag, element in elements:
            links = [link.strip() for key, link in element.items() if key.rpartition("}")[2] == "href"]
            inside = _EMBEDDED if tag == "image" else ("#", *_EMBEDDED)
            if tag != "a" and not all(link.startswith(inside) for link in links):
                raise _unusable(path, place, *_LINKED)
        # Only Typst knows which drawings it can read.
        trial = b'#image(bytes(sys.inputs.svg), format: "svg")'
        typst.compile(trial, sys_inputs={"svg": svg}, font_paths=typst.Fonts(False, False, []), format="svg")
    except (OSError, ValueError, ElementTree.ParseError, typst.TypstError):
        raise _unusable(path, place, *_NOT_A_PICTURE) from None
    if any(tag in ("text", "flowRoot") and "".join(element.itertext()).strip() for tag, element in elements):
        place.document.report(cards.SVG_TEXT, place.path, file=quoted(path.name))
    return Picture(svg.encode(), ".svg")
