"""What a kind of document supplies so that it can be drawn on: a picture, and tools that turn gestures into edits."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

from playproof.authoring.editing import Editor
from playproof.authoring.preview.boards import Scene
from playproof.authoring.usage import OptionError
from playproof.schemas import limits
from playproof.schemas.cells import Position, Rectangle, parse_cell
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.diagnostics import Rule
from playproof.validators.document import Document
from playproof.validators.source import Span

CELL_NAME = re.compile(r"(?<![^\W_])[A-Za-z]{1,2} ?[1-9][0-9]{0,2}\b")
_AREA = re.compile(rf"({CELL_NAME.pattern})(?: *[-–:] *({CELL_NAME.pattern}))?")
SIZE = Phrase("Size", "Taille")
_RESIZINGS = {
    (1, 0): Phrase("+ column", "+ colonne"),
    (-1, 0): Phrase("− column", "− colonne"),
    (0, 1): Phrase("+ row", "+ rangée"),
    (0, -1): Phrase("− row", "− rangée"),
}


class Gesture(NamedTuple):
    """What the pointer did."""

    # In the order that it met them.
    spots: Sequence[str] = ()
    # The side of the last spot that it was nearest, from 0 for the top, clockwise.
    side: int = 0
    # For a box: how far its left, top, right and bottom edges were moved, in the picture's units.
    shift: tuple[float, float, float, float] = (0, 0, 0, 0)

    @property
    def cells(self) -> list[Position]:
        return list(map(parse_cell, self.spots))


@dataclass(frozen=True)
class Tool:
    group: Phrase
    name: Phrase | str
    # A stroke takes every spot that it crosses, a drag or a rectangle its two ends, and a button none.
    gesture: Literal["stroke", "click", "drag", "rectangle", "box", "button"]
    # It raises OptionError to refuse.
    edit: Callable[[Editor, Gesture], Editor]
    document: Document[Any]
    swatch: str = ""
    # The spots that it has been used on, which are lit while it is in hand.
    holds: Sequence[str] = ()


@dataclass(frozen=True)
class Canvas:
    scene: Scene
    tools: Sequence[Tool]
    overlay: str = ""
    # Where the open document names the one that is drawn. A stock one is copied, and named there, when it is edited.
    named_at: KeyPath = ()
    # The other things that can be shown, such as floors or cards.
    views: Sequence[Phrase | str] = ()
    # The spots that each part of the text stands for, where its cell names don't say.
    places: Mapping[Span, Sequence[str]] = field(default_factory=dict)
    # A gesture that would bring on one of these errors is refused.
    refused: Collection[Rule] = ()


def cells_named(value: object) -> list[Position]:
    """Those in a typed value, which may be a list, or one text, of cells and rectangles."""
    corners = _AREA.findall(" , ".join(map(str, value)) if isinstance(value, list) else str(value or ""))
    areas = (Rectangle(parse_cell(first), parse_cell(last or first)) for first, last in corners)
    return [at for area in areas if area.size <= limits.BOARD_CELLS for at in area.positions()]


def listed_at(editor: Editor, path: KeyPath) -> list[Any]:
    """A list, or the one value that stands for it."""
    value = editor.get(path)
    return value if isinstance(value, list) else [] if value is None else [value]


def with_items(editor: Editor, path: KeyPath, items: list[Any]) -> Editor:
    """A list that is left empty goes, with its key."""
    return editor.set(path, items) if items else editor.delete(path) if editor.get(path) is not None else editor


def toggled(editor: Editor, path: KeyPath, cells: Sequence[Position]) -> Editor:
    """Adds cells to a list or, if the first is in it, takes them out. A rectangle that loses one is spelt out."""
    items = listed_at(editor, path)
    if cells[0] not in (known := cells_named(items)):
        return editor.set(path, [*items, *(str(at) for at in dict.fromkeys(cells) if at not in known)])
    kept = []
    for item in items:
        own = cells_named(item)
        kept += [str(at) for at in own if at not in cells] if {*own} & {*cells} else [item]
    return with_items(editor, path, kept)


def rows_at(editor: Editor, key: str) -> list[list[str]]:
    """A drawing's symbols."""
    lines = (re.findall(r"[^\s,;|]", line) for line in str(editor.get((key,)) or "").split("\n"))
    return [line for line in lines if line]


def painted(editor: Editor, key: str, symbols: Mapping[Position, str]) -> Editor:
    rows = rows_at(editor, key)
    if any(at.row >= len(rows) or at.column >= len(rows[at.row]) for at in symbols):
        uneven = Phrase(
            "`{key}` lacks that cell: mend it in the text", "cette case manque à `{key}` : corrigez le texte"
        )
        raise OptionError(uneven(key=key))
    for at, symbol in symbols.items():
        rows[at.row][at.column] = symbol
    return editor.draw((key,), ["".join(row) for row in rows])


def resized(editor: Editor, key: str, across: int, down: int, blank: Callable[[str], str]) -> Editor:
    """A drawing with a column or a row more or less. `blank` gives a new cell from the one beside it."""
    rows = ["".join(row) for row in rows_at(editor, key)]
    if not rows or len(rows) + down < 2 or min(map(len, rows)) + across < 2:
        raise OptionError(Phrase("it can't be any smaller", "impossible de faire plus petit"))
    rows = [row + blank(row[-1]) if across > 0 else row[: len(row) + across] for row in rows]
    return editor.draw((key,), [*rows, "".join(map(blank, rows[-1]))] if down > 0 else rows[: len(rows) + down])


def size_tools(document: Document[Any], resize: Callable[[int, int, Editor, Gesture], Editor]) -> Iterable[Tool]:
    return (Tool(SIZE, name, "button", partial(resize, *change), document) for change, name in _RESIZINGS.items())
