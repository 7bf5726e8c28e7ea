"""The `hex-map` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.kinds.contacts_stock import STOCK
from playproof.schemas.contacts.hex_map import HexMap
from playproof.validators.contacts.maps import DrawnMap, read_map, review_map
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[HexMap]) -> DrawnMap | None:
    drawn = document.once(read_map)
    return drawn if drawn and drawn.is_sound else None


def drawn_map_of(document: Document[HexMap]) -> DrawnMap:
    return document.sound(_read)


def _review(document: Document[HexMap]) -> None:
    review_map(drawn_map_of(document), STOCK.rules)


def _print(document: Document[HexMap], press: "Press") -> "Printout":
    from playproof.authoring.printing.contacts.boards import print_map

    return print_map(document, drawn_map_of(document).landscape, STOCK.rules, press)


KIND = Kind(HexMap, _read, _review, _print)
