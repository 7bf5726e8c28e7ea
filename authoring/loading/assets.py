"""The files that a document uses and that are not documents: tables, pictures and fonts."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playproof.authoring.loading.reading import check_size
from playproof.schemas import limits
from playproof.validators.document import Document
from playproof.validators.source import Span


@dataclass(eq=False, kw_only=True)
class LoadedDocument(Document[Any]):
    # `Workspace.resolve`, of the workspace that loaded it.
    resolve: Callable[[Path, str, Span], Path]


def attach(document: Document[Any], target: str, at: Span) -> Path:
    """The file that `target` names, which from now on is one of the document's sources."""
    # A deck's table may lie in another folder, where the same words name another file.
    key = str(document.path.parent / target)
    if key not in document.assets:
        assert isinstance(document, LoadedDocument)
        path = document.resolve(document.path, target, at)
        check_size(path, limits.ASSET_BYTES, at)
        document.assets[key] = path
    return document.assets[key]
