"""The content that comes with playproof."""

from functools import cache
from pathlib import Path
from typing import Any

import playproof.content
from playproof.authoring.loading.binding import bind
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.schemas.document import DocumentModel
from playproof.validators.document import Document

CONTENT = Path(playproof.content.__file__).resolve().parent


@cache
def stock_files(*folders: str | None) -> dict[str, Path]:
    """The documents in some folders of content/, by name. A folder may be a pattern."""
    found = (sorted(CONTENT.glob(f"{folder}/*.yaml"), key=lambda path: path.name) for folder in folders if folder)
    return {path.stem: path for paths in found for path in paths}


def called(file: Path | str) -> str:
    """What people are told of a file: a stock document's name, which commands take, or else the path."""
    return Path(file).stem if Path(file).is_relative_to(CONTENT) else str(file)


def open_stock(model: type[DocumentModel], folder: str, name: str) -> Document[Any]:
    """A stock document without the files that it refers to."""
    path = stock_files(folder)[name]
    tree, findings = read_tree(read_source(path, str(path)), stock=True)
    bound = tree and bind(tree, model, findings)
    assert tree and bound
    return Document(path, tree, bound, findings, stock=True)


@cache
def stock_values(folder: str, name: str) -> Any:
    """A stock document's values, without the checks, which the tests have run on it."""
    tree, _ = read_tree(read_source(stock_files(folder)[name], name), stock=True)
    assert tree
    return tree.plain()
