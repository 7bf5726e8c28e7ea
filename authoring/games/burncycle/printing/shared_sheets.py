"""Lets the sorts of card that have one size share their sheets."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from playproof.authoring.printing.cards import Card
from playproof.authoring.printing.cards.sets import CardSet, compose, together
from playproof.authoring.printing.cards.sheets import card_sections
from playproof.authoring.printing.cards.stencil import stock_stencil
from playproof.authoring.printing.press import Press, Section
from playproof.schemas.language import Phrase


class Pile(NamedTuple):
    layout: str
    title: Phrase
    cards: Sequence[Card]


def shared_sheets(piles: Iterable[Pile], press: Press) -> Iterator[Section]:
    """A print shop and a virtual table get each pile as a deck of its own."""
    sheets: dict[object, list[CardSet]] = {}
    for layout, title, cards in piles:
        if cards and (pile := compose(press, stock_stencil(f"burncycle-{layout}"), title, cards)).cards:
            sheets.setdefault(title if press.options.target in ("shop", "tts") else pile.size, []).append(pile)
    for alike in sheets.values():
        yield from card_sections(together(alike), press)
