"""The `contacts-components` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.printing.icons import stock_icons
from playproof.schemas.contacts.components import Components
from playproof.validators.contacts.components import check_components
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[Components]) -> Components | None:
    check_components(document, stock_icons())
    return None if document.tree.damaged or document.has_errors else document.model


def _print(document: Document[Components], press: "Press") -> "Printout":
    from playproof.authoring.printing.contacts.components import print_components

    return print_components(document, press)


KIND = Kind(Components, _read, printer=_print)
