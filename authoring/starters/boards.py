"""The table of the kinds of board that can be made from a seed."""

import importlib
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple, cast

from playproof.schemas.language import Language, Phrase


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


# Gives top-level keys, each with the YAML that follows its colon.
Draw = Callable[[Size, Random, Language], Mapping[str, str]]


class Generator(NamedTuple):
    # A module here that defines `draw`.
    module: str
    name: Phrase
    usual: Size
    shortest_side: int
    longest_side: int

    @property
    def draw(self) -> Draw:
        return cast(Draw, importlib.import_module(f"{__package__}.{self.module}").draw)


GENERATORS = {
    "hex-map": Generator("landscapes", Phrase("Landscape {seed}", "Paysage {seed}"), Size(10, 9), 5, 40),
    "floor-plan": Generator("buildings", Phrase("Building {seed}", "Bâtiment {seed}"), Size(12, 10), 8, 26),
}
