"""Typesets many cards a batch at a time, which bounds Typst's memory and lets progress be shown."""

from collections.abc import Iterator, Sequence

from playproof.authoring.printing.cards.marks import Face
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import CARDS_AT_ONCE, Page, Placed, page_data
from playproof.authoring.printing.press import Section
from playproof.authoring.printing.typesetter import Typesetter
from playproof.engine.core import progress
from playproof.schemas.language import Phrase
from playproof.schemas.measures import INCH

_PICTURES_AT_ONCE = 24
_TYPESETTING = Phrase("Typesetting cards", "Composition des cartes")


def batches(
    card_set: CardSet, pages: Sequence[Page], typesetter: Typesetter, cards: int = CARDS_AT_ONCE, **extra: object
) -> Iterator[Section]:
    step = max(1, cards // max((len(page.placed) for page in pages), default=1))
    with progress.task(_TYPESETTING, len(pages)) as advance:
        for start in range(0, len(pages), step):
            if start and cards == CARDS_AT_ONCE:
                typesetter.forget()
            batch = pages[start : start + step]
            yield Section("cards", page_data(card_set, batch) | extra)
            advance(len(batch))


def measure(card_set: CardSet, typesetter: Typesetter) -> None:
    """For the sake of what overflows, on the backs too."""
    cards = card_set.with_backs() if card_set.has_backs else card_set.cards
    texts = dict.fromkeys(mark for card in cards for mark in (*card.front, *card.back) if mark.sort == "text")
    placed = [Placed((mark,), 0, 0) for mark in texts]
    pages = [Page(card_set.size, placed[start : start + 100]) for start in range(0, len(placed), 100)]
    for batch in batches(card_set, pages, typesetter):
        typesetter.measure([batch])


def upright(card_set: CardSet) -> tuple[float, float]:
    """Shops and virtual tables hold every card upright."""
    return min(card_set.size), max(card_set.size)


def alone(card_set: CardSet, face: Face, is_back: bool, size: tuple[float, float]) -> Page:
    turn = 90 if card_set.size.width > card_set.size.height else 0
    return Page(size, [Placed(face, size[0] / 2, size[1] / 2, -turn if is_back else turn)])


def pictures(
    card_set: CardSet, faces: Sequence[tuple[Face, bool]], pixels: tuple[int, int], ppi: float, typesetter: Typesetter
) -> Iterator[bytes]:
    """A PNG of exactly so many pixels for each face, which is told to be a back or not."""
    size = pixels[0] * INCH / ppi, pixels[1] * INCH / ppi
    pages = [alone(card_set, face, is_back, size) for face, is_back in faces]
    for batch in batches(card_set, pages, typesetter, _PICTURES_AT_ONCE):
        yield from typesetter.pngs([batch], ppi)
