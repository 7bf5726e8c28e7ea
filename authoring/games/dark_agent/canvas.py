"""Painting a theatre's zones."""

from functools import partial
from typing import Any

from playproof.authoring.editing import Editor
from playproof.authoring.games.dark_agent.printing import looks
from playproof.authoring.games.dark_agent.reading import read_scenario
from playproof.authoring.preview.boards import Scene, square
from playproof.authoring.printing.svg import svg_document
from playproof.authoring.studio import canvas
from playproof.authoring.studio.canvas import Canvas, Gesture, Tool
from playproof.engine.dark_agent.scenario import DECKS
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.cells import Position
from playproof.schemas.language import Language, Phrase
from playproof.validators.dark_agent.theatres import MOST_COLUMNS, MOST_ROWS, POSTS, ZONES
from playproof.validators.document import Document
from playproof.validators.rules import files


def _look(symbol: str) -> looks.Look:
    look = looks.TYPES[DECKS[ZONES[symbol]][0]]
    if symbol in POSTS:
        return looks.Look(COLOURS[POSTS.index(symbol)], looks.SEAT_COLOURS[POSTS.index(symbol)], look.icon)
    return look._replace(name=looks.ZONE_NAMES[ZONES[symbol]], fixed=False)


def _symbols(editor: Editor) -> dict[Position, str]:
    rows = enumerate(canvas.rows_at(editor, "grid")[:MOST_ROWS])
    return {Position(x, y): symbol.upper() for y, row in rows for x, symbol in enumerate(row[:MOST_COLUMNS])}


def canvas_of(document: Document[Any], language: Language) -> Canvas | None:
    """It is drawn as it was typed while the decks can't fill it, which is often so halfway through a painting."""
    if not (typed := Editor.of(document)) or not (symbols := _symbols(typed)):
        return None
    corners = {at: (looks.CELL * at.column, looks.CELL * at.row) for at in symbols}
    cards = (looks.card_at(*corners[at], _look(symbol), language) for at, symbol in symbols.items() if symbol in ZONES)
    operation = document.once(read_scenario)
    overlay = looks.zones(operation, language) if operation else "".join(cards)
    columns, rows = (max(along) + 1 for along in zip(*symbols, strict=True))
    tools = []
    for symbol in ZONES:
        group = Phrase("Players' agents", "Agents des joueurs") if symbol in POSTS else Phrase("Zones", "Zones")
        swatch = svg_document((22, 12, 56, 48), looks.card_at(0, 0, _look(symbol)._replace(fixed=True), language))
        tools.append(
            Tool(
                group,
                _look(symbol).name,
                "click" if symbol in POSTS else "stroke",
                partial(_paint, symbol),
                document,
                swatch,
            )
        )
    scene = Scene(looks.frame(columns, rows), {str(at): square(*corner) for at, corner in corners.items()})
    spans = zip(operation.grid.spans, symbols, strict=True) if operation else ()
    places = {span: [str(at)] for span, at in spans}
    return Canvas(
        scene, [*tools, *canvas.size_tools(document, _resize)], overlay, places=places, refused=[files.OVER_LIMIT]
    )


def _paint(symbol: str, editor: Editor, gesture: Gesture) -> Editor:
    """A player has one cell, so theirs moves."""
    left = {at: "A" for at, known in _symbols(editor).items() if known == symbol and symbol in POSTS}
    return canvas.painted(editor, "grid", left | dict.fromkeys(gesture.cells[-1:] if left else gesture.cells, symbol))


def _resize(across: int, down: int, editor: Editor, _: Gesture) -> Editor:
    return canvas.resized(editor, "grid", across, down, lambda _: "E")
