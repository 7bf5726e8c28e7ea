"""The kinds of document that belong to no game: decks, their layouts, and packs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playproof.authoring.kinds import ICONS, PRINTABLE, Kind, Reader, StockNames
from playproof.schemas.language import Language, Phrase
from playproof.validators.document import Document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from playproof.authoring.balancing.arena import Arena
    from playproof.authoring.printing.press import Press, Printout
    from playproof.authoring.studio.canvas import Canvas


def _decks() -> Reader[Any]:
    from playproof.authoring.decks.reading import read_deck
    from playproof.schemas.deck import Deck

    return Reader(Deck, read_deck)


def _print_deck(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.decks.reading import read_deck
    from playproof.authoring.printing.cards.decks import print_deck

    return print_deck(document, document.sound(read_deck), press)


def _canvas(document: Document[Any], others: Sequence[Document[Any]], view: int, language: Language) -> Canvas | None:
    from playproof.authoring.studio.card_canvas import canvas_of

    return canvas_of(document, others, view, language)


def _layouts() -> Reader[Any]:
    from playproof.schemas.layout import Layout

    return Reader(Layout, _read_layout)


def _read_layout(document: Document[Any]) -> object | None:
    from playproof.authoring.printing.cards.stencil import read_layout

    stencil = document.once(read_layout)
    return None if document.has_errors else stencil


def _packs() -> Reader[Any]:
    from playproof.authoring.campaigns.proving import review_campaign
    from playproof.authoring.campaigns.reading import read_pack
    from playproof.schemas.pack import Bundle

    return Reader(Bundle, read_pack, review_campaign)


def _print_pack(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.campaigns.reading import read_pack
    from playproof.authoring.campaigns.sheet import add_campaign, add_rules
    from playproof.authoring.printing.packs import print_bundle

    contents = document.once(read_pack)
    printout = print_bundle(document, contents.parts, press)
    if contents.routes:
        add_campaign(document, contents.routes, printout, press)
    add_rules(document, printout, press)
    return printout


def _play_pack(document: Document[Any], players: int | None) -> Arena:
    from playproof.authoring.campaigns.arena import Campaign

    return Campaign(document, players)


KINDS = (
    Kind(
        "deck",
        _decks,
        printer=_print_deck,
        canvas=_canvas,
        title=Phrase("A deck of cards", "Un paquet de cartes"),
        completions={"layout": StockNames("layout")},
    ),
    Kind("layout", _layouts, "layouts", canvas=_canvas, completions={"Box.icon": ICONS}),
    Kind(
        "pack",
        _packs,
        printer=_print_pack,
        arena=_play_pack,
        completions=dict.fromkeys(("contents", "Episode.scenario"), PRINTABLE),
    ),
)
