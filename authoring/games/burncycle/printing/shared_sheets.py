"""Lets the sorts of card that have one size share their sheets."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from playproof.authoring.printing.cards import Card
from playproof.authoring.printing.cards.sets import CardSet, compose
from playproof.authoring.printing.cards.sheets import card_sections
from playproof.authoring.printing.cards.stencil import stock_stencil
from playproof.authoring.printing.press import Press, Section
from playproof.schemas.language import Phrase, joined


class Pile(NamedTuple):
    layout: str
    title: Phrase
    cards: Sequence[Card]


def shared_sheets(piles: Iterable[Pile], press: Press) -> Iterator[Section]:
    """A print shop and a virtual table get each pile as a deck of its own."""
    sheets: dict[object, CardSet] = {}
    for layout, title, cards in piles:
        if cards and (pile := compose(press, stock_stencil(f"burncycle-{layout}"), title, cards)).cards:
            first = sheets.setdefault(title if press.options.target in ("shop", "tts") else pile.size, pile)
            if first is not pile:
                first.title = joined([first.title, title], " · ")
                first.cards += pile.cards
                first.painter.icons |= pile.painter.icons
                for mark, slots in pile.painter.slots.items():
                    first.painter.slots.setdefault(mark, []).extend(slots)
    for card_set in sheets.values():
        yield from card_sections(card_set, press)
