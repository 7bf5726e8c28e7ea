"""A scenario's own files of components, in any game."""

import re
from collections.abc import Iterable
from typing import Any

from playproof.schemas.language import quoted
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document
from playproof.validators.rules import values


def own_components(document: Document[Any]) -> list[Document[Any]]:
    """In the order in which they override one another. One that failed to load is absent."""
    return [linked for at, linked in document.linked.items() if at[0] == "components"]


def has_all_components(document: Document[Any]) -> bool:
    """If not, a name that is unknown may only be the echo of a file that is missing."""
    return document.intact("components") and len(own_components(document)) == len(document.model.components)


def defined_in(documents: Iterable[Document[Any]], keys: Iterable[str]) -> dict[str, dict[str, Document[Any]]]:
    """Under each of `keys`, the names of the pieces, each with the last document that defines it."""
    documents = list(documents)
    return {key: {name: found for found in documents for name in getattr(found.model, key)} for key in keys}


def is_usable_name(document: Document[Any], path: KeyPath, is_taken: bool = False) -> bool:
    """Whether a record could call a piece by the name that ends `path`. Reports it if not."""
    name = str(path[-1])
    # Records are split at spaces and commas, and `#` starts a remark in them.
    if re.fullmatch(r"[\w'’.-]+", name) and not is_taken:
        return True
    document.findings.append(values.UNUSABLE_NAME.at(document.tree.key_span(*path), name=quoted(name)))
    return False
