"""Boards of square cells."""

from playproof.engine.core.board import Board
from playproof.schemas.cells import Position


def square_board(columns: int, rows: int) -> Board:
    """Its directions are north, east, south and west. A spare bit ends each row, so that no step wraps round."""
    stride = columns + 1
    cell_at = {Position(column, row): row * stride + column for row in range(rows) for column in range(columns)}
    return Board(cell_at, (-stride, 1, stride, -1), columns, rows)
