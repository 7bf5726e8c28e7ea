"""Typesets many cards a batch at a time, which bounds Typst's memory and lets progress be shown.

The batches' PDFs wait on the disk. They are then bound together, by pypdf, which is imported only when needed.
"""

import itertools
import re
import unicodedata
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from playproof.authoring.printing.cards.marks import Face, weight_of
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import CARDS_AT_ONCE, WEIGHT_AT_ONCE, Page, Placed, page_data
from playproof.authoring.printing.press import Section
from playproof.authoring.printing.typesetter import Typesetter
from playproof.engine.core import progress
from playproof.schemas.language import Phrase
from playproof.schemas.measures import INCH

if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter
    from pypdf.generic import DictionaryObject

_PICTURES_AT_ONCE = 24
_TYPESETTING = Phrase("Typesetting cards", "Composition des cartes")

Item = TypeVar("Item")


def _groups(items: Sequence[Item], most: int, weigh: Callable[[Item], float]) -> Iterator[list[Item]]:
    """Runs of `most` items, or of fewer where they are heavy."""
    group: list[Item] = []
    total = 0.0
    for item in items:
        weight = weigh(item)
        if group and (len(group) == most or total + weight > WEIGHT_AT_ONCE):
            yield group
            group, total = [], 0
        group.append(item)
        total += weight
    if group:
        yield group


def batches(
    card_set: CardSet, pages: Sequence[Page], typesetter: Typesetter, cards: int = CARDS_AT_ONCE, **extra: object
) -> Iterator[Section]:
    step = max(1, cards // max((len(page.placed) for page in pages), default=1))
    with progress.task(_TYPESETTING, len(pages)) as advance:
        unfreed = 0.0
        for number, batch in enumerate(_groups(pages, step, lambda page: page.weight)):
            weight = sum(page.weight for page in batch)
            if number and (cards == CARDS_AT_ONCE or unfreed + weight > WEIGHT_AT_ONCE):
                typesetter.forget()
                unfreed = 0
            unfreed += weight
            yield Section("cards", page_data(card_set, batch) | extra)
            advance(len(batch))


def measure(card_set: CardSet, typesetter: Typesetter) -> None:
    """For the sake of what overflows, on the backs too."""
    cards = card_set.with_backs() if card_set.has_backs else card_set.cards
    texts = dict.fromkeys(mark for card in cards for mark in (*card.front, *card.back) if mark.sort == "text")
    placed = [Placed((mark,), 0, 0) for mark in texts]
    pages = [Page(card_set.size, group) for group in _groups(placed, 100, lambda text: weight_of(text.face))]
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


def _pages(parts: Sequence[Path]) -> Generator["PageObject", None, None]:
    """Each must be copied before the next is asked for, while its file is open."""
    from pypdf import PdfReader

    for part in parts:
        with part.open("rb") as file:
            yield from PdfReader(file).pages


def _copy(keys: Sequence[str], source: "DictionaryObject", to: "DictionaryObject", within: "PdfWriter") -> None:
    to.update({key: value.clone(within) for key, value in source.items() if key in keys})


def bound(parts: Sequence[Path], order: Sequence[int] | None = None, bleed: float | None = None) -> Path:
    """The pages of `parts` as one PDF, in an `order` that may go back to earlier ones. With `bleed`, they get boxes."""
    if len(parts) == 1 and order is None and bleed is None:
        return parts[0]
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import RectangleObject

    whole, added = PdfWriter(), dict[int, "PageObject"]()
    with parts[0].open("rb") as file:
        whole.metadata = (first := PdfReader(file)).metadata
        _copy(("/Lang", "/Metadata", "/ViewerPreferences"), first.root_object, whole.root_object, whole)
    with closing(_pages(parts)) as coming:
        for number in itertools.count() if order is None else order:
            if (page := added[number] if number in added else next(coming, None)) is None:
                break
            # Copies of a page share its contents.
            page = added[number] = whole.add_page(page)
            if bleed is not None:
                inset, width, height = bleed / INCH * 72, page.mediabox.width, page.mediabox.height
                page.bleedbox = RectangleObject((0, 0, width, height))
                page.trimbox = RectangleObject((inset, inset, width - inset, height - inset))
    whole.write(parts[0])
    return parts[0]


def filled_in(pdf: Path, sheets: Mapping[int, Sequence[Path]]) -> Path:
    """From each page number of `sheets` on, the pages take what those PDFs show. Bookmarks still lead to them."""
    from pypdf import PdfReader, PdfWriter

    # `full` copies object by object, where following the links between them could recurse too deep.
    whole = PdfWriter(PdfReader(pdf), full=True)
    blanks = list(whole.pages)
    for start, parts in sheets.items():
        for page, blank in zip(_pages(parts), blanks[start - 1 :], strict=False):
            _copy(("/Contents", "/Resources"), page, blank, whole)
    whole.write(pdf)
    return pdf
