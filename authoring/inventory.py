"""The names and titles of all that is in stock, for `list` and for editors to complete."""

from typing import Any, NamedTuple

from playproof.authoring.kinds import Kind
from playproof.authoring.loading.stock import stock_files, stock_values
from playproof.authoring.printing.icons import FRENCH_NAMES, stock_icons
from playproof.schemas.language import Phrase, verbatim
from playproof.schemas.values import Text


class Piece(NamedTuple):
    title: Phrase
    # The side or the type that it belongs to, if its deck has several.
    group: str

    @property
    def label(self) -> Phrase:
        return self.title + f" ({self.group})" if self.group else self.title


def _documents(kind: Kind) -> dict[str, Any]:
    folder = kind.stock
    return {name: stock_values(folder, name) for name in stock_files(folder)} if folder else {}


def _title(name: str, data: dict[str, Any]) -> Phrase:
    text = data.get("title") or data.get("name")
    return Text.model_validate(text).phrase if text else verbatim(name.replace("-", " ")).capitalised()


def titles(kind: Kind) -> dict[str, Phrase]:
    return {name: _title(name, data) for name, data in _documents(kind).items()}


def pieces(kind: Kind) -> dict[str, dict[str, Piece]]:
    """For a kind of components: under each of its keys, the pieces by name. For layouts, the icons."""
    if kind.name == "layout":
        names = {name: Phrase(name, FRENCH_NAMES.get(name, [name])[0]) for name in sorted(stock_icons())}
        return {"icons": {name: Piece(title.capitalised(), "") for name, title in names.items()}}
    shelves: dict[str, dict[str, Piece]] = {}
    for data in _documents(kind).values() if kind.name.endswith("-components") else ():
        for key, shelf in data.items():
            if isinstance(shelf, dict) and all(isinstance(piece, dict) for piece in shelf.values()):
                for name, piece in shelf.items():
                    group = piece.get("side") or piece.get("type") or ""
                    shelves.setdefault(key, {})[name] = Piece(_title(name, piece), group)
    return shelves
