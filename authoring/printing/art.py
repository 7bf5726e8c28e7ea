"""A designer's own art on any page: pictures, and a pack's colours and fonts. All of it passes the decks' checks.

On a card, give the `image` field and let the layout show it. Anywhere else, and when `press.measuring` too:

    file = own_picture(Place(document, ("image",)), document.model.image, press, 80, 40)

which a template shows with `image(file, width: 80mm, height: 40mm, fit: "cover")`.
"""

import base64
import io
from typing import TYPE_CHECKING, Any

from playproof.authoring.loading.workspace import attach
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.pictures import Room, check_sharpness, find_picture
from playproof.authoring.printing.cards.typefaces import STYLES, find_typeface
from playproof.authoring.printing.press import Look, Press, Section, bytes_of
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import cards

if TYPE_CHECKING:
    from playproof.schemas.pack import Bundle

# In mm. A larger box gets no more pixels than one of this length, so that a board stays within the limits on drawing.
_LONGEST_SIDE = 300


def own_picture(
    place: Place, target: str | None, press: Press, width: float, height: float, fit: str = "cover"
) -> str | None:
    """The file that templates know a picture by, made ready for a box of so many mm. Faults are reported at `place`."""
    scale = min(1, _LONGEST_SIDE / max(width, height))
    room = Room(width * scale, height * scale, fit, is_printed=not press.measuring)
    if not target or not (picture := find_picture(target, place, {}, room=room)):
        return None
    check_sharpness(picture, target, place, Room(width, height, fit))
    return press.file(picture.content, picture.suffix)


def svg_link(file: str, press: Press) -> str:
    """What an SVG of ours puts in `href` to show one of `own_picture`'s files."""
    if press.measuring:
        return file
    content = bytes_of(press.files[file])
    if file.endswith(".svg"):
        # Typst follows a link to a photograph, but not to a drawing.
        return f"data:image/svg+xml;base64,{base64.b64encode(content).decode()}"
    upright = _upright(content)
    return press.file(*upright) if upright else file


def _upright(content: bytes) -> tuple[bytes, str] | None:
    """A photograph that its camera marked as turned, turned for good: inside an SVG that mark is ignored."""
    from PIL import ExifTags, Image, ImageOps

    image = Image.open(io.BytesIO(content))
    if "exif" not in image.info or image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
        return None
    sort = "jpeg" if image.format in ("JPEG", "MPO") else "png"
    ImageOps.exif_transpose(image).save(saved := io.BytesIO(), sort, quality=93)
    return saved.getvalue(), f".{sort}"


def keep_images(document: Document[Any]) -> None:
    """Counts the picture of every piece among the sources, printed or not, so that source.zip passes `check`."""
    for member in document.family():
        for key, pieces in member.model if isinstance(member.model, ComponentsModel) else ():
            for name, piece in pieces.items() if isinstance(pieces, dict) else ():
                try:
                    if target := getattr(piece, "image", None):
                        attach(member, target, member.span(key, name, "image"))
                except MistakeError as mistake:
                    member.findings.append(mistake.finding)


def cover_picture(place: Place, target: str | None, press: Press) -> Section | None:
    """A picture as a cover's illustration, whole."""
    picture = find_picture(target, place, {}) if target else None
    return Section("picture", {"file": press.file(picture.content, picture.suffix)}) if picture else None


def take_look(document: "Document[Bundle]", press: Press) -> None:
    """Gives every page the pack's colours and fonts. Of several packs printed together, the first to have any wins."""
    pack, families, characters = document.model, {}, []
    faces = [("display", "bold", pack.fonts.display, Place(document, ("fonts", "display")))]
    if body := pack.fonts.body:
        for style in STYLES.values():
            faces.append(("body", style, getattr(body, style), Place(document, ("fonts", "body", style))))
        # Every pack has text in these two.
        for style in ("bold", "italic"):
            if not getattr(body, style):
                document.report(cards.MISSING_STYLE, ("fonts", "body"), font=quoted("body"), style=style)
    found = [
        (use, typeface)
        for use, style, target, place in faces
        if target and (typeface := find_typeface(target, place, (f"pack{use}", style)))
    ]
    if press.look != Look():
        return
    for use, typeface in found:
        families[use] = typeface.family
        press.fonts.append(typeface.content)
        characters += [typeface.characters] * (use == "body")
    colours = pack.colours.model_dump(exclude_none=True)
    press.look = Look(colours, families, frozenset.intersection(*characters) if characters else frozenset())
