"""The `dark-agent-components` row of the table of kinds."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.loading.workspace import open_stock
from playproof.schemas.dark_agent.components import Components
from playproof.validators.dark_agent.kit import Kit
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


@cache
def _base() -> Document[Components]:
    return open_stock("dark-agent-components", "base")


def kit_with(documents: Iterable[Document[Components]]) -> Kit:
    kit = Kit()
    for document in (_base(), *documents):
        kit.add(document)
    return kit


def _read(document: Document[Components]) -> Kit | None:
    kit = kit_with([document])
    return None if document.has_errors else kit


def _print(document: Document[Components], press: "Press") -> "Printout":
    from playproof.authoring.printing.dark_agent.cards import print_components

    return print_components(document, document.sound(_read), press)


KIND = Kind(Components, _read, printer=_print)
