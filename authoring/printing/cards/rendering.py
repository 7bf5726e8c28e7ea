"""Typesets many cards a batch at a time, which bounds Typst's memory and lets progress be shown."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from playproof.authoring.printing.cards.marks import Face, characters_in
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import CARDS_AT_ONCE, CHARACTERS_AT_ONCE, Page, Placed, page_data
from playproof.authoring.printing.press import Section
from playproof.authoring.printing.typesetter import Typesetter
from playproof.engine.core import progress
from playproof.schemas.language import Phrase
from playproof.schemas.measures import INCH

_PICTURES_AT_ONCE = 24
_TYPESETTING = Phrase("Typesetting cards", "Composition des cartes")

Item = TypeVar("Item")


def _groups(items: Sequence[Item], most: int, characters: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Runs of `most` items, or of fewer where their texts are long."""
    group: list[Item] = []
    total = 0
    for item in items:
        length = characters(item)
        if group and (len(group) == most or total + length > CHARACTERS_AT_ONCE):
            yield group
            group, total = [], 0
        group.append(item)
        total += length
    if group:
        yield group


def batches(
    card_set: CardSet, pages: Sequence[Page], typesetter: Typesetter, cards: int = CARDS_AT_ONCE, **extra: object
) -> Iterator[Section]:
    step = max(1, cards // max((len(page.placed) for page in pages), default=1))
    with progress.task(_TYPESETTING, len(pages)) as advance:
        unfreed = 0
        for number, batch in enumerate(_groups(pages, step, lambda page: page.characters)):
            length = sum(page.characters for page in batch)
            if number and (cards == CARDS_AT_ONCE or unfreed + length > CHARACTERS_AT_ONCE):
                typesetter.forget()
                unfreed = 0
            unfreed += length
            yield Section("cards", page_data(card_set, batch) | extra)
            advance(len(batch))


def measure(card_set: CardSet, typesetter: Typesetter) -> None:
    """For the sake of what overflows, on the backs too."""
    cards = card_set.with_backs() if card_set.has_backs else card_set.cards
    texts = dict.fromkeys(mark for card in cards for mark in (*card.front, *card.back) if mark.sort == "text")
    placed = [Placed((mark,), 0, 0) for mark in texts]
    pages = [Page(card_set.size, group) for group in _groups(placed, 100, lambda text: characters_in(text.face))]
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
