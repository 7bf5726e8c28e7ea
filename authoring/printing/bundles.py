"""What a `pack` document prints: its parts, under its own name, picture and credits."""

from collections.abc import Sequence
from typing import Any

from playproof.authoring.printing import packs
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.pictures import find_picture
from playproof.authoring.printing.press import Press, Printout, Section
from playproof.schemas.language import verbatim
from playproof.schemas.pack import Bundle
from playproof.validators.document import Document


def print_bundle(document: Document[Bundle], parts: Sequence[Document[Any]], press: Press) -> Printout:
    pack = document.model
    printout = packs.bundle(press.text(document, ("name",), pack.name), parts, press, packs.credits_of(document, press))
    printout.description = press.text(document, ("description",), pack.description)
    printout.credits[:0] = [verbatim(press.text(document, ("credits", n), line)) for n, line in enumerate(pack.credits)]
    if pack.cover and (picture := find_picture(pack.cover, Place(document, ("cover",)), {})):
        printout.art = Section("picture", {"file": press.file(picture.content, picture.suffix)})
    return printout
