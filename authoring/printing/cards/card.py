"""One card as its designer or its game describes it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playproof.authoring.loading.cell_formats import Formatted
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text, canonical_name
from playproof.validators.document import Document
from playproof.validators.source import Span

Value = Text | Phrase | str | int | bytes | None


class Place(NamedTuple):
    """Where in a document to report a fault of a card's value."""

    document: Document[Any]
    path: KeyPath

    @property
    def span(self) -> Span:
        return self.document.span(*self.path)

    def under(self, *keys: str | int) -> "Place":
        return Place(self.document, (*self.path, *keys))


@dataclass(frozen=True)
class Card:
    fields: Mapping[str, Value]
    document: Document[Any]
    at: KeyPath = ()
    copies: int = 1
    # Where fields were written, if not at `(*at, field)`.
    paths: Mapping[str, KeyPath | Place] = field(default_factory=dict)

    def place(self, name: str) -> Place:
        path = self.paths.get(name, (*self.at, name))
        return path if isinstance(path, Place) else Place(self.document, path)

    def type_among(self, types: Container[str]) -> str:
        """Its `type`, if that is one of these in either language."""
        return next((name for name in map(canonical_name, self.spellings("type")) if name in types), "")

    def spellings(self, name: str) -> list[str]:
        """A field's value in each language that has one."""
        value = self.fields.get(name)
        if isinstance(value, Formatted):
            return [str(value), value.shown.en, value.shown.fr]
        both = (value.en, value.fr) if isinstance(value, Text | Phrase) else (value,)
        return [str(text) for text in both if text is not None and text != ""]
