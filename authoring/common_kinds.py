"""The kinds of document that belong to no game: decks, their layouts, and packs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playproof.authoring.kinds import ICONS, PRINTABLE, Kind, Reader, StockNames
from playproof.schemas.language import quoted
from playproof.validators.document import Document
from playproof.validators.rules import values

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _decks() -> Reader[Any]:
    from playproof.authoring.decks.reading import read_deck
    from playproof.schemas.deck import Deck

    return Reader(Deck, read_deck)


def _print_deck(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.decks.reading import read_deck
    from playproof.authoring.printing.cards.decks import print_deck

    return print_deck(document, document.sound(read_deck), press)


def _layouts() -> Reader[Any]:
    from playproof.schemas.layout import Layout

    return Reader(Layout, _read_layout)


def _read_layout(document: Document[Any]) -> object | None:
    from playproof.authoring.printing.cards.stencil import read_layout

    stencil = document.once(read_layout)
    return None if document.has_errors else stencil


def _packs() -> Reader[Any]:
    from playproof.schemas.pack import Bundle

    return Reader(Bundle, _read_pack)


def _read_pack(document: Document[Any]) -> list[Document[Any]]:
    parts: list[Document[Any]] = []
    for path, part in document.linked.items():
        if part in parts:
            document.report(values.REPEATED_NAME, path, name=quoted(document.span(*path).text))
        else:
            parts.append(part)
    return parts


def _print_pack(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.printing.packs import print_bundle

    return print_bundle(document, document.once(_read_pack), press)


KINDS = (
    Kind("deck", _decks, printer=_print_deck, completions={"layout": StockNames("layout")}),
    Kind("layout", _layouts, "layouts", completions={"Box.icon": ICONS}),
    Kind("pack", _packs, printer=_print_pack, completions={"contents": PRINTABLE}),
)
