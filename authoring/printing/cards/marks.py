"""What is drawn on a card, with every choice made. templates/card.typ takes these apart in this order."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from playproof.authoring.printing.cards.markup import Run

if TYPE_CHECKING:
    from playproof.authoring.printing.cards.stencil import Frame


class Figure(NamedTuple):
    shape: str
    fill: str | None
    stroke: str | None
    stroke_width: float
    radius: float
    # A second colour, and the angle at which the fill fades into it.
    fade: tuple[str, float] | None = None


class Setting(NamedTuple):
    """The finer points of how a text is set."""

    line_spacing: float
    hanging_indent: float
    outline: str | None
    outline_width: float
    icon_scale: float
    fallback_fonts: tuple[str, ...]


class Lettering(NamedTuple):
    runs: tuple[Run, ...]
    # Those that may be wider than the box.
    long_words: tuple[Run, ...]
    colour: str
    largest: float
    smallest: float
    align: str
    valign: str
    setting: Setting


class Illustration(NamedTuple):
    file: str
    fit: str
    radius: float
    # Where the picture lies in its mark's frame. It is mirrored into whatever it leaves bare, which is bleed.
    art: Frame


class Mark(NamedTuple):
    sort: str
    frame: Frame
    rotate: float
    # For an icon, its key in the set's `icons`.
    detail: Figure | Lettering | Illustration | str


Face = tuple[Mark, ...]


def weight_of(marks: Iterable[Mark]) -> float:
    """What it takes of Typst's memory, in characters: a square millimetre of a picture costs about as much as one.

    A mark that is repeated is set once.
    """
    distinct = set(marks)
    texts = (len(run.text) for mark in distinct if isinstance(mark.detail, Lettering) for run in mark.detail.runs)
    pictures = (mark.frame.width * mark.frame.height for mark in distinct if isinstance(mark.detail, Illustration))
    return sum(texts) + sum(pictures)
