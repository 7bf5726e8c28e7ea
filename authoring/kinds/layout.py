"""The `layout` row of the table of kinds."""

from playproof.authoring.kinds import Kind
from playproof.schemas.layout import Layout
from playproof.validators.document import Document


def _read(document: Document[Layout]) -> object | None:
    from playproof.authoring.printing.cards.stencil import read_layout

    stencil = document.once(read_layout)
    return None if document.has_errors else stencil


KIND = Kind(Layout, _read)
