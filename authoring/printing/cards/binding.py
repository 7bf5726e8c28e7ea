"""Puts together the PDFs of several batches. pikepdf is imported only when there is work for it."""

import io
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from playproof.schemas.measures import INCH


def _opened(pdf: bytes, stack: ExitStack) -> Any:
    import pikepdf

    return stack.enter_context(pikepdf.open(io.BytesIO(pdf)))


def _saved(document: Any) -> bytes:
    document.save(output := io.BytesIO(), deterministic_id=True)
    return output.getvalue()


def bound(parts: Sequence[bytes], order: Sequence[int] | None = None, bleed: float | None = None) -> bytes:
    """The pages of `parts` as one PDF, in an `order` that may repeat them. With `bleed`, each has its boxes."""
    if len(parts) == 1 and order is None and bleed is None:
        return parts[0]
    with ExitStack() as stack:
        whole, *others = (_opened(part, stack) for part in parts)
        for other in others:
            whole.pages.extend(other.pages)
        pages = [page.obj for page in whole.pages]
        if bleed is not None:
            for page in pages:
                inset, (_, _, width, height) = bleed / INCH * 72, map(float, page.MediaBox)
                page.BleedBox, page.TrimBox = [0, 0, width, height], [inset, inset, width - inset, height - inset]
        if order is not None:
            # Copies share their contents. Appending them one by one would take quadratic time.
            tree = whole.Root.Pages
            tree.Kids, tree.Count = [whole.make_indirect(dict(pages[number].items())) for number in order], len(order)
        return _saved(whole)


def filled_in(pdf: bytes, sheets: Mapping[int, Sequence[bytes]]) -> bytes:
    """From each page number of `sheets` on, the pages take what those PDFs show. Bookmarks still lead to them."""
    with ExitStack() as stack:
        whole = _opened(pdf, stack)
        blanks = list(whole.pages)
        for start, parts in sheets.items():
            pages = [page for part in parts for page in _opened(part, stack).pages]
            for blank, page in zip(blanks[start - 1 :], pages, strict=False):
                copy = whole.copy_foreign(page.obj)
                blank.obj.Contents, blank.obj.Resources = copy.Contents, copy.Resources
        return _saved(whole)
