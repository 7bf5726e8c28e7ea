"""The `pack` row of the table of kinds."""

from typing import TYPE_CHECKING, Any

from playproof.authoring.kinds import Kind
from playproof.schemas.language import quoted
from playproof.schemas.pack import Bundle
from playproof.validators.document import Document
from playproof.validators.rules import values

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[Bundle]) -> list[Document[Any]]:
    parts: list[Document[Any]] = []
    for path, part in document.linked.items():
        if part in parts:
            document.report(values.REPEATED_NAME, path, name=quoted(document.span(*path).text))
        else:
            parts.append(part)
    return parts


def _print(document: Document[Bundle], press: "Press") -> "Printout":
    from playproof.authoring.printing.bundles import print_bundle

    return print_bundle(document, document.once(_read), press)


KIND = Kind(Bundle, _read, printer=_print)
