"""What a game supplies, so that `new` can draw a fresh board from a seed."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from playproof.schemas.language import Language, Phrase


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


# Gives top-level keys, each with its value.
Draw = Callable[[Size, Random, Language], Mapping[str, object]]


class Generator(NamedTuple):
    draw: Draw
    name: Phrase
    usual: Size
    shortest_side: int
    longest_side: int
