"""What the page shows of a board, in any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playproof.schemas.language import NOTHING, Phrase

SET_UP = Phrase("Set-up", "Mise en place")


@dataclass(frozen=True)
class Spot:
    """A cell: its outline as SVG path data, where a layer writes on it, and what hovering tells."""

    outline: str
    label_at: tuple[float, float]
    about: Phrase | str = ""


@dataclass(frozen=True)
class Scene:
    """A picture whose cells are 100 wide, with those cells by name."""

    svg: str
    cells: Mapping[str, Spot]


@dataclass(frozen=True)
class Layer:
    """Tinted cells, by name. A cell's number, if it has one, is written on it, and higher ones are paler."""

    key: str
    name: Phrase
    colour: str
    cells: Mapping[str, int | None]
    # A dot in place of the tint, for cells that may be most of the board.
    dotted: bool = False


@dataclass(frozen=True)
class Step:
    """One stop of the slider: a scene, by its index, with SVG elements over it."""

    title: Phrase
    scene: int = 0
    overlay: str = ""
    caption: Phrase = NOTHING
    layers: Sequence[Layer] = ()


@dataclass(frozen=True)
class Opening:
    """A game that the Play tab offers to open, as the text of its record."""

    title: Phrase
    record: str


@dataclass(frozen=True)
class Board:
    scenes: Sequence[Scene]
    steps: Sequence[Step]
    # Those that hold at every step.
    layers: Sequence[Layer] = ()
    # Besides the winning game.
    openings: Sequence[Opening] = ()


def square(left: float, top: float, about: Phrase | str = "", height: float = 100) -> Spot:
    return Spot(f"M{left:.0f} {top:.0f}h100v{height:.0f}h-100z", (left + 78, top + height - 22), about)
