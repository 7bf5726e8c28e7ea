"""Warns of two texts on a card that are printed over each other. Boxes may well overlap, so the texts are measured."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.diagnostics import Label
from playproof.validators.document import Document
from playproof.validators.rules import cards

# In millimetres. A line of text is a little taller than its letters.
_HARMLESS = 1.5
_ANCHORS = {"centre": 0, "center": 0, "middle": 0, "right": 0.5, "bottom": 0.5}
Written = tuple[Document[Any], KeyPath]


class TextBox(NamedTuple):
    # Left, top, width and height, before it is turned about its centre.
    frame: tuple[float, float, float, float]
    degrees: float
    anchors: tuple[str, str]
    words: tuple[str, ...]
    # Its mark, which tells apart two that differ only by their type.
    mark: object

    def filled(self, extent: tuple[float, float]) -> tuple[complex, complex]:
        """The centre and the size of the rectangle that a text of this extent takes on the card."""
        x, y, width, height = self.frame
        spare = zip((width, height), extent, self.anchors, strict=True)
        shift = complex(*((room - used) * _ANCHORS.get(anchor, -0.5) for room, used, anchor in spare))
        quarters = round(self.degrees / 90)
        return complex(x + width / 2, y + height / 2) + shift * 1j**quarters, complex(
            *extent[:: (-1) ** (quarters % 2)]
        )


@dataclass
class Overlaps:
    """The pairs of texts whose boxes meet, and the room that each was found to take."""

    # For each mark, the number under which templates/card.typ reports its extent.
    watched: dict[object, int] = field(default_factory=dict)
    _pairs: dict[tuple[TextBox, TextBox], tuple[Written, Written, Written]] = field(default_factory=dict)
    _extents: dict[int, tuple[float, float]] = field(default_factory=dict)
    _reported: set[tuple[Written, Written]] = field(default_factory=set)

    def watch(self, texts: Mapping[TextBox, Written], card: Written) -> None:
        """`texts` are those of one side of a card, each with its box in the layout. A slanted one is not judged."""
        for pair in combinations((text for text in texts if not text.degrees % 90), 2):
            # The same words twice, a little apart, are a shadow.
            if pair[0].words != pair[1].words and _meet(*(text.filled(text.frame[2:]) for text in pair)):
                self._pairs.setdefault(pair, (texts[pair[0]], texts[pair[1]], card))
                for text in pair:
                    self.watched.setdefault(text.mark, len(self.watched))

    def measured(self, extents: Iterable[tuple[int, float, float]]) -> None:
        self._extents |= {number: (width, height) for number, width, height in extents}
        for pair in [pair for pair in self._pairs if all(self.watched[text.mark] in self._extents for text in pair)]:
            under, over, card = self._pairs.pop(pair)
            filled = (text.filled(self._extents[self.watched[text.mark]]) for text in pair)
            if (under, over) not in self._reported and _meet(*filled):
                self._reported.add((under, over))
                related = [
                    Label(under[0].span(*under[1]), Phrase("it lies over this one", "il recouvre celui-ci")),
                    Label(card[0].span(*card[1]), Phrase("on this card", "sur cette carte")),
                ]
                over[0].report(cards.TEXTS_OVERLAP, over[1], related=related)


def _meet(one: tuple[complex, complex], other: tuple[complex, complex]) -> bool:
    apart, reach = one[0] - other[0], (one[1] + other[1]) / 2
    return min(reach.real - abs(apart.real), reach.imag - abs(apart.imag)) > _HARMLESS
