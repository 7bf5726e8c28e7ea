"""Checks that named cells exist."""

from typing import Any

from playproof.engine.core.board import Board
from playproof.schemas import limits
from playproof.schemas.cells import Position, Rectangle
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document
from playproof.validators.rules import values

BOARD_LIMIT = Phrase("{n} cells on a board", "{n} cases par plateau")(n=limits.BOARD_CELLS)


def on_board(document: Document[Any], path: KeyPath, board: Board, place: Position | Rectangle) -> bool:
    """Reports a cell that is not there, or a rectangle that runs past the edge or holds no cell."""
    area = place if isinstance(place, Rectangle) else Rectangle(place, place)
    if board.area(area):
        return True
    lost = next((corner for corner in area if corner not in board.cell_at), area.first)
    nearest = min(board.cell_at, key=lambda at: abs(at.column - lost.column) + abs(at.row - lost.row))
    corner = Position(board.columns - 1, board.rows - 1)
    document.report(values.OFF_BOARD, path, cell=lost, corner=corner, nearest=nearest)
    return False
