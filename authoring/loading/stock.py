"""The content that comes with playproof."""

from functools import cache
from pathlib import Path
from typing import TypeVar

import playproof.content
from playproof.authoring.kinds import KINDS
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.schemas.model import Model

M = TypeVar("M", bound=Model)

CONTENT = Path(playproof.content.__file__).resolve().parent


@cache
def stock_documents(*kinds: str) -> dict[str, Path]:
    folders = [CONTENT / folder for kind in kinds if (folder := KINDS[kind].stock)]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def stock_data(name: str, model: type[M]) -> M:
    tree, _ = read_tree(read_source(CONTENT / name, name))
    assert tree
    return model.model_validate(tree.plain())
