"""The `burncycle-components` row of the table of kinds."""

from functools import cache
from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.loading.stock import stock_values
from playproof.schemas.burncycle.components import Components
from playproof.validators.burncycle.components import check_recounts, read_components
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout

STOCK_FILES = ("basics", "rooms", "security", "robots", "decks")


@cache
def stock_kit(with_errata: bool = True) -> Components:
    names = (*STOCK_FILES, "errata") if with_errata else STOCK_FILES
    first, *others = (Components.model_validate(stock_values("burncycle-components", name)) for name in names)
    return first.overlaid(others)


def _read(document: Document[Components]) -> Components | None:
    check_recounts(document, stock_kit())
    return read_components(document)


def _print(document: Document[Components], press: "Press") -> "Printout":
    from playproof.authoring.printing.burncycle.printouts import print_components

    return print_components(document, stock_kit().overlaid([document.model]), press)


KIND = Kind(Components, _read, printer=_print)
