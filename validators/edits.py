"""The exact change that a diagnostic suggests, as plain data. `authoring/patches.py` turns it into text."""

from dataclasses import dataclass
from typing import NamedTuple

from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import KeyPath
from playproof.validators.source import Source, Span


class Replace(NamedTuple):
    """Puts characters in place of others. This works where the file can't be read as YAML."""

    span: Span
    text: str


class Respell(NamedTuple):
    """Puts the word that was meant in place of the one typed, somewhere in `span`, with quotes if it needs them."""

    span: Span
    typed: str
    meant: str


class Put(NamedTuple):
    """Sets a value, made of texts, numbers, lists and dicts. The keys that lead to it are added if they are missing."""

    path: KeyPath
    value: object


class Remove(NamedTuple):
    path: KeyPath


class Move(NamedTuple):
    """Moves a key and its value. `key` is where it is written, in case a mistake has shifted `path`."""

    key: Span
    path: KeyPath
    to: KeyPath


KeyEdit = Put | Remove | Move


@dataclass(frozen=True, eq=False)
class Fix:
    """Edits of one file that together remove a diagnostic. They are all by span, or all by key."""

    # Short enough for a button.
    title: Phrase
    source: Source
    edits: tuple[Replace | Respell, ...] | tuple[KeyEdit, ...]
    # Whether nothing else can have been meant, so that `check --fix` may apply it unasked.
    is_certain: bool = False


def retyped(title: Phrase, span: Span, text: str, is_certain: bool = False) -> Fix:
    return Fix(title, span.source, (Replace(span, text),), is_certain)


def setting(source: Source, path: KeyPath, value: object) -> Fix:
    """Sets one key to a word or a number."""
    return Fix(write(f"{path[-1]}: {value}"), source, (Put(path, value),))


def write(text: str) -> Phrase:
    """The title of a fix that is best told by what it writes."""
    return Phrase("write {text}", "écrire {text}")(text=quoted(text))
