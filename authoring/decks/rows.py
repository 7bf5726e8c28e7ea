"""A deck's cards as located rows, each a mapping from field to cell, and what a header or a key means."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.loading.commas import BETWEEN_BRACES
from playproof.schemas.deck import Deck
from playproof.schemas.language import LANGUAGES, Phrase, listed, quoted
from playproof.schemas.layout import field_name
from playproof.schemas.model import NullWord
from playproof.validators.diagnostics import did_you_mean, first_given, nearest
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Put
from playproof.validators.rules import values
from playproof.validators.source import Span
from playproof.validators.tree import Node

# A field, and the language of its column if it has one.
Column = tuple[str, str | None]

COUNT, ID = "count", "id"
_COUNT_WORDS = {"count", "qty", "quantity", "quantité", "quantite"}
# Words that are never taken for a field, since they may mean something else, but that are worth a warning.
_LIKELY = {
    "title": ("name", "nom", "titre"),
    "subtitle": ("sous_titre",),
    "text": ("texte", "effect", "effet", "description", "rules"),
    "flavour": ("ambiance",),
    "colour": ("couleur",),
    "back": ("dos", "verso"),
}
# `Nb ex.` and `Nombre de cartes`, but not `Nombre de joueurs`, nor `Card number`.
_HOW_MANY = r"nombres?|nbre?s?|nb|qt[eé]?s?|qty|quantit(?:[eé]s?|y|ies)|count"
_OF_CARDS = r"exemplaires?|ex|copies|cartes|cards"
_LIKE_A_COUNT = re.compile(
    rf"({_HOW_MANY})|({_HOW_MANY}|number|num|no)( d| de| of)? ({_OF_CARDS})|(card|copy) ({_HOW_MANY})"
    r"|exemplaires?|copies"
)


@dataclass
class Rows:
    # The file that holds them.
    path: Path
    rows: list[Node] = field(default_factory=list)
    # Where each field is first named.
    names: dict[str, Span] = field(default_factory=dict)
    is_table: bool = False


class Wanted(NamedTuple):
    """The fields that the layout reads, those that anything reads, and the layout's switches."""

    printed: Collection[str]
    known: Collection[str]
    switches: Collection[str]


def listed_rows(document: Document[Deck], wanted: Wanted) -> Rows:
    found, cards = Rows(document.path), document.tree.at("cards")
    for card in cards.value if isinstance(cards.value, list) else [cards]:
        if not isinstance(card.value, dict):
            if not card.damaged:
                expected = Phrase("a card's fields", "les champs d’une carte")
                document.findings.append(
                    values.INVALID_VALUE.at(
                        card.span, expected=expected, found=quoted(card.span.text), example="- title: Rope"
                    )
                )
            continue
        keys = [key for key in card.value if not _is_a_slip(document, card, key, wanted)]
        spans = [card.keys.get(key, card.span) for key in keys]
        columns = distinct_columns(document, dict(enumerate(map(split_name, keys))), spans)
        for column, index in columns.items():
            found.names.setdefault(column[0], spans[index])
        found.rows.append(
            located_row(card.span, {column: card.value[keys[index]] for column, index in columns.items()})
        )
        found.rows[-1].damaged = len(keys) < len(card.value)
    return found


def _is_a_slip(document: Document[Deck], card: Node, key: str, wanted: Wanted) -> bool:
    """Reports a key that surely takes something off the card. Any other may be a field of the designer's own."""
    assert isinstance(card.value, dict)
    if (name := split_name(key)[0]) in wanted.known:
        return False
    if card.value[key].value is None and card.span.text.startswith("{"):
        fix = BETWEEN_BRACES
    elif meant := surely_meant(name, sorted({*wanted.known} - {split_name(other)[0] for other in card.value})):
        fix = did_you_mean(meant, name)
    else:
        return False
    document.findings.append(values.UNKNOWN_KEY.at(card.keys[key], key=quoted(key), fix=fix))
    return True


def located_row(span: Span, cells: dict[Column, Node]) -> Node:
    """`title` beside `title_fr` becomes `title: {en: …, fr: …}`."""
    fields = {name: cell for (name, language), cell in cells.items() if not language}
    for name in dict.fromkeys(name for name, language in cells if language):
        versions = {language: cells.get((name, language), cells.get((name, None))) for language in LANGUAGES}
        given = {str(language): cell for language, cell in versions.items() if cell and cell.value}
        if given:
            fields[name] = Node(next(iter(given.values())).span, given)
    return Node(span, fields, keys=dict.fromkeys(fields, span))


def distinct_columns(document: Document[Deck], columns: dict[int, Column], spans: Sequence[Span]) -> dict[Column, int]:
    first: dict[Column, int] = {}
    for index, column in columns.items():
        if first.setdefault(column, index) != index:
            related = [first_given(spans[first[column]])]
            document.findings.append(values.REPEATED_NAME.at(spans[index], name=quoted(column[0]), related=related))
    return first


def split_name(typed: str) -> tuple[str, str | None]:
    """`Title FR` is the field `title` in French, and `Qty` is `count`."""
    name = field_name(typed)
    base, _, suffix = name.rpartition("_")
    if base and suffix in LANGUAGES:
        return field_name(base), suffix
    return COUNT if name in _COUNT_WORDS else name, None


def in_yaml(header: str) -> str:
    """A header as it must be typed between braces."""
    is_plain = re.fullmatch(r"[^\W_][\w ’'.()/-]*", header) and header != "null"
    return header if is_plain else json.dumps(header, ensure_ascii=False)


def using(document: Document[Deck], headers: Mapping[str, str]) -> Fix:
    """Adds to the deck's `columns` the header of each of these fields."""
    title = Phrase("use {pairs}", "employer {pairs}")
    pair = Phrase("{header} as `{field}`", "{header} comme `{field}`")
    pairs = listed(pair(header=quoted(header), field=name) for name, header in headers.items())
    return Fix(title(pairs=pairs), document.source, tuple(Put(("columns", key), headers[key]) for key in headers))


def ignoring(document: Document[Deck], header: str) -> Fix:
    title = Phrase("ignore the column {header}", "ignorer la colonne {header}")(header=quoted(header))
    return Fix(title, document.source, (Put(("columns", header), NullWord("null")),))


def likely_meant(name: str, unfilled: Collection[str]) -> str | None:
    if COUNT in unfilled and _LIKE_A_COUNT.fullmatch(" ".join(re.findall(r"[^\W_]+", name))):
        return COUNT
    translated = next((field for field in unfilled if name in _LIKELY.get(field, ())), None)
    return translated or nearest(name, [field for field in unfilled if field != ID], 0.75)


def surely_meant(name: str, unfilled: Collection[str]) -> str | None:
    swapped = next((field for field in unfilled if sorted(field) == sorted(name) and len(name) > 3), None)
    return swapped or nearest(name, unfilled, 0.85)
