"""The starters and stock scenarios that the studio offers to begin with."""

from pathlib import Path
from typing import NamedTuple

from playproof.authoring import inventory
from playproof.authoring.checking import Project
from playproof.authoring.kinds import Kinds, kind_of
from playproof.authoring.loading.stock import CONTENT, stock_files
from playproof.authoring.printing.svg import svg_overlaid
from playproof.authoring.starters import starter_path
from playproof.schemas.language import Language, Phrase


class Exhibit(NamedTuple):
    path: Path
    shelf: Phrase
    title: Phrase | str


def exhibits(kinds: Kinds, language: Language) -> dict[str, Exhibit]:
    found, starters = {}, Phrase("Starters, with comments that explain them", "Modèles commentés")
    for kind in kinds.values():
        if kind.title and (path := starter_path(kind.name, language)):
            found[kind.name] = Exhibit(path, starters, kind.title)
    for kind in (kind for kind in kinds.values() if kind.tabletop):
        paths = stock_files(kind.stock)
        found |= {name: Exhibit(paths[name], kind.title, title) for name, title in inventory.titles(kind).items()}
    return found


def picture_of(kinds: Kinds, exhibit: Exhibit, language: Language) -> str:
    (document,) = Project.open(kinds, [exhibit.path], CONTENT).documents
    draw = kind_of(document).canvas
    canvas = draw and draw(document, (), 0, language)
    return svg_overlaid(canvas.scene.svg, canvas.overlay) if canvas else ""
