"""The `dark-agent-components` row of the table of kinds."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.loading.stock import stock_documents
from playproof.authoring.loading.workspace import Workspace
from playproof.schemas.dark_agent.components import Components
from playproof.validators.dark_agent.kit import Kit
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


@cache
def _base() -> Document[Components]:
    path = stock_documents("dark-agent-components")["base"]
    return Workspace([path]).open(path)[0]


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

    kit = document.once(_read)
    assert kit
    return print_components(document, kit, press)


KIND = Kind(Components, _read, lambda document: None, _print)
