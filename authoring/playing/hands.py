"""A scenario's cards as they print, one to a page, for the hands that the page shows."""

from typing import Any, NamedTuple

from playproof.authoring.kinds import kind_of
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import Page, Placed, page_data
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Pooled, Press, Section
from playproof.authoring.printing.typesetter import typesetting
from playproof.schemas.language import Language
from playproof.validators.document import Document

# After a card's id, it names that card's other side.
BACK = "/back"


class PrintedCards(NamedTuple):
    pdf: bytes
    # For each card's id, its page from 0.
    pages: dict[str, int]


def printed_cards(document: Document[Any], language: Language) -> PrintedCards:
    printer, press = kind_of(document).printer, Press(PrintOptions(target="tts", components="all"), language)
    needs = [one.need for one in printer(document, press).sections if isinstance(one, Pooled)] if printer else []
    sections, pages = [], dict[str, int]()
    for card_set in (need for need in needs if isinstance(need, CardSet)):
        faces = {
            name: face
            for card in card_set.cards
            for side, face in (("", card.front), (BACK, card.back))
            if face and (name := str(card.source.fields.get("id", "")) + side) not in pages
        }
        width, height = card_set.size
        laid = [Page(card_set.size, [Placed(face, width / 2, height / 2)]) for face in faces.values()]
        sections += [Section("cards", page_data(card_set, laid))] if laid else []
        pages |= {name: page for page, name in enumerate(faces, len(pages))}
    with typesetting(press) as typesetter:
        return PrintedCards(typesetter.pdf(sections) if sections else b"", pages)
