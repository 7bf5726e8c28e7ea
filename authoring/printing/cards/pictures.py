"""Finds a designer's picture, has it made ready for its box, and says what is wrong with it."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from playproof.authoring.loading.workspace import attach
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.svg import svg_document, svg_text
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.measures import INCH
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import cards, files

_LOWEST_DPI, _GOOD_DPI = 200, 300
_NOT_DRAWN = replace(files.NOT_FOUND, allowed_in_a_draft=True)
_NOT_A_PICTURE = (
    Phrase("it is not a whole PNG, JPEG or SVG picture", "ce n’est pas une image PNG, JPEG ou SVG entière"),
    Phrase("save it again in one of those formats", "enregistrez-la de nouveau dans l’un de ces formats"),
)
_DAMAGED_INSIDE = (
    Phrase("a picture inside it is damaged", "une image qu’il contient est abîmée"),
    Phrase("embed that picture again, or save it as PNG", "incorporez-la de nouveau, ou enregistrez-le en PNG"),
)
_LINKED = (
    Phrase("it links to another file", "il renvoie à un autre fichier"),
    Phrase("embed its pictures in it, or save it as PNG", "incorporez-y ses images, ou enregistrez-le en PNG"),
)
_SIMPLIFY = Phrase(
    "simplify its patterns and filters, or save it as a PNG of the size that it is printed at",
    "simplifiez ses motifs et ses filtres, ou enregistrez-le en PNG à la taille où il est imprimé",
)


class Room(NamedTuple):
    """The box that a picture is printed in, in millimetres."""

    width: float
    height: float
    fit: str = "contain"
    # False if the picture is only being checked, which spares reducing a photograph.
    is_printed: bool = True


# As in templates/cover.typ, on the taller paper.
_COVER = Room(170, 133)


class Picture(NamedTuple):
    content: Path | bytes
    suffix: str
    # As it was saved. None for a drawing, which is sharp at any size.
    pixels: tuple[int, int] | None = None


# Each file as it was made ready for each box; None for one that has been reported.
KnownPictures = dict[Path, dict[Room, Picture] | None]


def find_picture(
    target: str, place: Place, known: KnownPictures, holder: Document[Any] | None = None, room: Room = _COVER
) -> Picture | None:
    """Reports what is wrong at `place`, whose folder the path starts from unless there is another `holder`."""
    try:
        path = attach(holder or place.document, target, place.span)
        if (ready := known.get(path, {})) is None:
            return None
        if room not in ready:
            known[path] = None
            ready[room], has_text = _made_ready(path, place, room)
            known[path] = ready
            if has_text and len(ready) == 1:
                place.document.report(cards.SVG_TEXT, place.path, file=quoted(path.name))
    except MistakeError as mistake:
        is_absent = mistake.finding.rule is files.NOT_FOUND
        if place.document.intact(*place.path):
            place.document.findings.append(replace(mistake.finding, rule=_NOT_DRAWN) if is_absent else mistake.finding)
        return _placeholder(target, room) if is_absent else None
    return ready[room]


def _placeholder(name: str, room: Room) -> Picture:
    """A crossed frame with the file's name, which only a draft gets to print."""
    width, height, label = room.width, room.height, "".join(filter(str.isprintable, name))[-40:]
    frame = f'<path d="M0 0H{width}V{height}H0ZL{width} {height}M0 {height}L{width} 0" fill="#f1f3f5" stroke="#c5cbd1"'
    words = svg_text(label, width / 2, height / 2, min(4, 2 * width / max(len(label), 1)), "#66717d")
    return Picture(svg_document((0, 0, width, height), f'{frame} stroke-width="0.3"/>{words}').encode(), ".svg")


def check_sharpness(picture: Picture, name: str, place: Place, room: Room) -> None:
    """Warns of a picture that has too few pixels for its box."""
    if picture.pixels:
        width, height = picture.pixels
        dpi = INCH * (min if room.fit == "cover" else max)(width / room.width, height / room.height)
        if dpi < _LOWEST_DPI:
            wanted = {"width": round(width * _GOOD_DPI / dpi), "height": round(height * _GOOD_DPI / dpi)}
            place.document.report(cards.LOW_RESOLUTION, place.path, file=quoted(name), dpi=int(dpi), **wanted)


def _made_ready(path: Path, place: Place, room: Room) -> tuple[Picture, bool]:
    """The picture, and whether it holds text."""
    from playproof.authoring.printing import reducing, trials

    try:
        content = path.read_bytes()
    except OSError:
        content = b""
    try:
        if path.suffix.lower() == ".svg":
            ready = trials.tried(reducing.ready_drawing, content, room.width, room.height, room.fit)
        else:
            ready = trials.tried(reducing.ready_photograph, content, *room)
    except reducing.TooManyPixelsError:
        limit = Phrase("{n} megapixels", "{n} mégapixels")(n=limits.IMAGE_PIXELS // 1_000_000)
        raise MistakeError(files.OVER_LIMIT.at(place.span, limit=limit)) from None
    except trials.TooHeavyError:
        limit = cards.drawing_limit(path.name)
        raise MistakeError(files.OVER_LIMIT.at(place.span, limit=limit, help=_SIMPLIFY)) from None
    except trials.UnusableError as error:
        known = {reducing.LinkedError: _LINKED, reducing.DamagedInsideError: _DAMAGED_INSIDE}
        cause, fix = known.get(type(error), _NOT_A_PICTURE)
        raise MistakeError(cards.BAD_ASSET.at(place.span, file=quoted(path.name), cause=cause, fix=fix)) from None
    return Picture(ready.content or path, ready.suffix, ready.pixels), ready.has_text
