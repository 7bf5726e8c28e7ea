"""The content that comes with playproof."""

from functools import cache
from pathlib import Path
from typing import Any

import playproof.content
from playproof.authoring.kinds import KINDS
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.yaml_tree import read_tree

CONTENT = Path(playproof.content.__file__).resolve().parent


@cache
def stock_documents(*kinds: str) -> dict[str, Path]:
    folders = [CONTENT / folder for kind in kinds if (folder := KINDS[kind].stock)]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


@cache
def stock_values(kind: str, name: str) -> Any:
    """A stock document's values, without the checks, which the tests have run on it."""
    tree, _ = read_tree(read_source(stock_documents(kind)[name], name))
    assert tree
    return tree.plain()
