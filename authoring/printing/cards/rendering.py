"""Typesets many cards a batch at a time, which bounds Typst's memory and lets progress be shown.

The batches' PDFs are then bound together, by pikepdf, which is imported only when there is work for it.
"""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar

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


def numbered_name(number: int, digits: int, title: str) -> str:
    """A file name that is valid on Windows and in an address, whatever a card is called.

    The number keeps two cards of one title apart, and a card called CON from being a device.
    """
    letters = unicodedata.normalize("NFKD", title.casefold().replace("œ", "oe").replace("æ", "ae"))
    words = re.findall(r"[a-z0-9]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))
    return "-".join([f"{number:0{digits}}", *words])[:48].rstrip("-")


def _opened(pdf: bytes, stack: ExitStack) -> Any:
    import pikepdf

    return stack.enter_context(pikepdf.open(io.BytesIO(pdf)))


def _saved(document: Any) -> bytes:
    document.save(output := io.BytesIO(), deterministic_id=True)
    return output.getvalue()


def bound(parts: Sequence[bytes], order: Sequence[int] | None = None, bleed: float | None = None) -> bytes:
    """The pages of `parts` as one PDF, in an `order` that may repeat them. With `bleed`, each has its boxes."""
    if len(parts) == 1 and order is None and bleed is None:
        return parts[0]
    with ExitStack() as stack:
        whole, *others = (_opened(part, stack) for part in parts)
        for other in others:
            whole.pages.extend(other.pages)
        pages = [page.obj for page in whole.pages]
        if bleed is not None:
            for page in pages:
                inset, (_, _, width, height) = bleed / INCH * 72, map(float, page.MediaBox)
                page.BleedBox, page.TrimBox = [0, 0, width, height], [inset, inset, width - inset, height - inset]
        if order is not None:
            # Copies share their contents. Appending them one by one would take quadratic time.
            tree = whole.Root.Pages
            tree.Kids, tree.Count = [whole.make_indirect(dict(pages[number].items())) for number in order], len(order)
        return _saved(whole)


def filled_in(pdf: bytes, sheets: Mapping[int, Sequence[bytes]]) -> bytes:
    """From each page number of `sheets` on, the pages take what those PDFs show. Bookmarks still lead to them."""
    with ExitStack() as stack:
        whole = _opened(pdf, stack)
        blanks = list(whole.pages)
        for start, parts in sheets.items():
            pages = [page for part in parts for page in _opened(part, stack).pages]
            for blank, page in zip(blanks[start - 1 :], pages, strict=False):
                copy = whole.copy_foreign(page.obj)
                blank.obj.Contents, blank.obj.Resources = copy.Contents, copy.Resources
        return _saved(whole)
