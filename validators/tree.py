"""The located tree: a document's values as they were typed, each with its place."""

import re
from dataclasses import dataclass, field

from playproof.schemas.model import KeyPath, NullWord, canonical_key
from playproof.validators.source import Span

# What a word processor puts in place of the dash and the space that start an item of a list.
BULLET = re.compile("[–—−‑•●▪◦·\uf0b7][ \t\u00a0\u202f]|-[\u00a0\u202f]")


@dataclass(slots=True, eq=False)
class Node:
    span: Span
    value: "str | list[Node] | dict[str, Node] | None"
    # A scalar's YAML style: "" if unquoted, or the quote, `|` or `>`.
    style: str = ""
    keys: dict[str, Span] = field(default_factory=dict)
    # Something in or under this node was a mistake, and has been reported and taken out.
    damaged: bool = False

    def plain(self) -> object:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        if not self.style and self.value in ("null", "Null", "NULL"):
            return NullWord(self.value)
        return self.value

    @property
    def has_dropped_keys(self) -> bool:
        """Whether an unknown key was taken out here. It may have been any other, misspelt or badly indented."""
        return isinstance(self.value, dict) and bool(self.keys.keys() - self.value.keys())

    @property
    def is_pasted_list(self) -> bool:
        """Whether this is one text to YAML only because its dashes are not the keyboard's."""
        return bool(BULLET.match(self.span.source.text, self.span.start, self.span.end))

    def find_key(self, key: str | int) -> str | None:
        """The key as the designer spelled it."""
        if not isinstance(self.value, dict) or not isinstance(key, str):
            return None
        if key in self.value:
            return key
        return next((typed for typed in self.value if canonical_key(typed) == canonical_key(key)), None)

    def trail(self, path: KeyPath) -> "list[tuple[str | int, Node]]":
        """The steps from here along a model's path. Those that a shorthand left out are skipped."""
        node, steps = self, list[tuple[str | int, Node]]()
        for step in path:
            if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                steps.append((step, node.value[step]))
            elif isinstance(node.value, dict) and isinstance(step, str):
                if (typed := node.find_key(step)) is None:
                    break
                steps.append((typed, node.value[typed]))
            node = steps[-1][1] if steps else self
        return steps

    def at(self, *path: str | int) -> "Node":
        """The node at `path`, or the closest one above it."""
        steps = self.trail(path)
        return steps[-1][1] if steps else self

    def key_span(self, *path: str | int) -> Span:
        """Where the last key of `path` is written."""
        steps = self.trail(path)
        if not steps:
            return self.span
        parent = steps[-2][1] if len(steps) > 1 else self
        return parent.keys.get(str(steps[-1][0]), steps[-1][1].span)

    def character_spans(self) -> dict[int, Span]:
        """Where each visible character of a scalar was typed, by its index in the text."""
        source, cursor, end = self.span
        if self.style in ("|", ">"):
            cursor = source.line(self.span.line).end
        spans = {}
        for character in re.finditer(r"\S", self.value if isinstance(self.value, str) else ""):
            found = source.text.find(character[0], cursor, end)
            # A character typed as an escape has no place of its own.
            spans[character.start()] = self.span if found < 0 else Span(source, found, found + 1)
            cursor = max(cursor, found + 1)
        return spans
