"""A designer's own art on any page: pictures, and a pack's colours and fonts. All of it passes the decks' checks.

On a card, give the `image` field and let the layout show it. Anywhere else, and when `press.measuring` too:

    file = own_picture(Place(document, ("image",)), document.model.image, press, 80, 40)

which a template shows with `image(file, width: 80mm, height: 40mm, fit: "cover")`.
"""

from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.pictures import Room, check_sharpness, find_picture
from playproof.authoring.printing.cards.typefaces import STYLES, find_typeface
from playproof.authoring.printing.press import Look, Press, Section
from playproof.schemas.language import quoted
from playproof.schemas.pack import Bundle
from playproof.validators.document import Document
from playproof.validators.rules import cards


def own_picture(
    place: Place, target: str | None, press: Press, width: float, height: float, fit: str = "cover"
) -> str | None:
    """The file that templates know a picture by, made ready for a box of so many mm. Faults are reported at `place`."""
    room = Room(width, height, fit, is_printed=not press.measuring)
    if not target or not (picture := find_picture(target, place, {}, room=room)):
        return None
    check_sharpness(picture, target, place, room)
    return press.file(picture.content, picture.suffix)


def cover_picture(place: Place, target: str | None, press: Press) -> Section | None:
    """A picture as a cover's illustration, whole."""
    picture = find_picture(target, place, {}) if target else None
    return Section("picture", {"file": press.file(picture.content, picture.suffix)}) if picture else None


def take_look(document: Document[Bundle], press: Press) -> None:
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
