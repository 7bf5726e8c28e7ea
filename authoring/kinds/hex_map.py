"""The `hex-map` row of the table of kinds."""

from functools import cache
from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.loading.stock import stock_data
from playproof.schemas.contacts_components import Components
from playproof.schemas.hex_map import HexMap
from playproof.validators.contacts.maps import DrawnMap, read_map, review_map
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


@cache
def stock_components() -> Components:
    return stock_data("contacts/components.yaml", Components)


def _read(document: Document[HexMap]) -> DrawnMap | None:
    drawn = document.once(read_map)
    return drawn if drawn and drawn.is_sound else None


def _review(document: Document[HexMap]) -> None:
    drawn = document.once(_read)
    assert drawn
    review_map(drawn, stock_components())


def _print(document: Document[HexMap], press: "Press") -> "Printout":
    from playproof.authoring.printing.contacts.boards import print_map

    drawn = document.once(_read)
    assert drawn
    return print_map(document, drawn.landscape, stock_components(), press)


KIND = Kind(HexMap, _read, _review, _print)
