"""A file's text, and places in it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


@dataclass(eq=False)
class Source:
    name: str
    text: str = ""

    @classmethod
    def typed(cls, name: str, text: str) -> "Source":
        """A text as its file would be read: without a BOM, and with one sort of line end."""
        return cls(name, re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line_number(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line(self, number: int) -> "Span":
        starts = self._line_starts
        number = min(number, len(starts))
        return Span(self, starts[number - 1], starts[number] - 1 if number < len(starts) else len(self.text))


class Span(NamedTuple):
    source: Source
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.line_number(self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line(self.line).start + 1

    def until(self, last: "Span") -> "Span":
        return Span(self.source, self.start, last.end)
