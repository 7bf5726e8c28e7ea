"""Weights on cells, as a stack of masks in one integer: a cell weighs as many as the layers that hold it.

An area is copied into every layer once, and then weighed with one `&` and one count of bits.
"""

from collections.abc import Mapping
from functools import lru_cache

from playproof.engine.core.board import Board, Cell, Mask

HEAVIEST = 12
Stack = int


class Scales:
    def __init__(self, board: Board) -> None:
        self._width = board.everywhere.bit_length()
        self._everywhere = board.everywhere
        self._layers = [sum(1 << self._width * layer for layer in range(weight)) for weight in range(HEAVIEST + 1)]
        self.copies = self._layers[HEAVIEST]

    def stack(self, cells: Mask, weight: int = HEAVIEST) -> Stack:
        return (cells & self._everywhere) * self._layers[weight]

    def of_counts(self, counts: Mapping[Cell, int]) -> Stack:
        most = max(counts.values(), default=1)
        return sum(self._layers[-(-count * HEAVIEST // most)] << cell for cell, count in counts.items())

    def at_least(self, stack: Stack, weight: int) -> Mask:
        return stack >> self._width * (weight - 1) & self._everywhere

    def heaviest(self, stack: Stack) -> int:
        return -(-stack.bit_length() // self._width)


scales_for = lru_cache(maxsize=16)(Scales)
