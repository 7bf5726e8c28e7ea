"""The `deck` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.schemas.deck import Deck
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.decks.reading import ReadDeck
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[Deck]) -> "ReadDeck | None":
    from playproof.authoring.decks.reading import read_deck

    return read_deck(document)


def _print(document: Document[Deck], press: "Press") -> "Printout":
    from playproof.authoring.printing.cards.decks import print_deck

    return print_deck(document, document.sound(_read), press)


KIND = Kind(Deck, _read, printer=_print)
