"""Makes cards of a deck's rows, and finds what is wrong with them short of typesetting."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from playproof.authoring.decks import advice
from playproof.authoring.decks.rows import COUNT, ID, Wanted, ignoring, listed_rows
from playproof.authoring.decks.table_rows import WORKBOOKS, table_rows
from playproof.authoring.loading.cell_formats import Formatted
from playproof.authoring.printing.cards.card import Card, Place, Value
from playproof.authoring.printing.cards.stencil import Stencil, read_layout, stock_stencil
from playproof.schemas import limits, nouns
from playproof.schemas.deck import Deck
from playproof.schemas.language import LANGUAGES, Phrase, counted, quoted
from playproof.schemas.layout import BUILT_IN, field_name, fields_in, filtered
from playproof.schemas.measures import Size
from playproof.schemas.values import Text, canonical_name
from playproof.validators.diagnostics import MistakeError, first_given
from playproof.validators.document import Document
from playproof.validators.rules import decks, files, values
from playproof.validators.tree import Node

_LOSE_COUNTS = (values.INVALID_VALUE, values.UNKNOWN_KEY, files.OVER_LIMIT, decks.BAD_TABLE)


@dataclass(frozen=True)
class ReadDeck:
    stencil: Stencil
    size: Size
    cards: list[Card]
    by_type: dict[str, Stencil]
    # What the export's summary says of copies that no column gives.
    note: Phrase


def read_deck(document: Document[Deck]) -> ReadDeck | None:
    """A card with a mistake is kept, so that it hides no other."""
    deck, stencil = document.model, _stencil(document)
    if not stencil or any(_is_spoilt(document, key) for key in ("cards", "encoding", "quotes", "sheet", "columns")):
        return None
    _check_table_keys(document)
    schema = None
    if deck.fields and document.intact("fields"):
        from playproof.authoring.decks.field_schema import FieldSchema

        schema = FieldSchema.read(document)
    links = {name: document.linked.get(("layouts", name)) for name in deck.layouts}
    by_type = {canonical_name(name.strip() or "?"): link.once(read_layout) for name, link in links.items() if link}
    if len(by_type) < len(links) and document.has_errors:
        return None
    stencils = [stencil, *by_type.values()]
    named = {name for one in stencils for name in one.fields}
    printed = named - {*BUILT_IN}
    known = {*named, COUNT, ID, *(schema.spellings if schema else ()), *(["type"] if by_type else [])}
    wanted = Wanted(printed, known, {name for one in stencils for name in one.switches})
    earlier = len(document.findings)
    try:
        rows = table_rows(document, wanted) if deck.cards else listed_rows(document, wanted)
        # The rows as a document of their own, whose findings and files are the deck's.
        holder = replace(document, path=rows.path, tree=Node(document.span("cards"), rows.rows))
        cards = _cards(document, holder, wanted)
    except MistakeError as mistake:
        document.findings.append(mistake.finding)
        return None
    _check_ids(cards)
    if schema:
        schema.check(cards, printed)
    # After a count or a row that could not be read, a wrong sum would be an echo.
    if not any(found.rule in _LOSE_COUNTS for found in document.findings[earlier:]):
        _check_total(document, cards)
    # Which fields are read is known only if the layout and the schema are sound.
    is_schema_sound = document.intact("fields") and all(
        found.rule is not decks.BAD_SCHEMA for found in document.findings
    )
    if is_schema_sound and not any(one.document.has_errors for one in stencils):
        expanded = {name for one in stencils for name in one.expanded}
        texts = (text for card in cards for name in expanded for text in card.spellings(name))
        wanted = wanted._replace(known={*known, *(filtered(name)[0] for text in texts for name in fields_in(text))})
        advice.check_names(document, stencils, rows, wanted)
        advice.check_blanks(cards, rows, wanted)
        advice.check_idle_tests(document, stencils, cards)
    size = deck.size or stencil.size
    drawn = "landscape" if stencil.size.width > stencil.size.height else None
    return ReadDeck(
        stencil, size.turned(deck.orientation or drawn), cards, by_type, advice.missing_copies(cards, rows, wanted)
    )


def _is_spoilt(document: Document[Deck], key: str) -> bool:
    return document.tree.find_key(key) is not None and not document.intact(key)


def _check_table_keys(document: Document[Deck]) -> None:
    table = document.model.cards
    of_text = ["encoding", "quotes"]
    idle = (of_text if table.lower().endswith(WORKBOOKS) else ["sheet"]) if table else ["sheet", *of_text, "columns"]
    problem = Phrase("`{key}` has no effect on these cards", "`{key}` est sans effet sur ces cartes")
    fix = Phrase(
        "remove it: `sheet` is for xlsx, `encoding` and `quotes` for CSV and TSV, and `columns` for all three",
        "retirez-le : `sheet` sert au xlsx, `encoding` et `quotes` aux CSV et TSV, et `columns` aux trois",
    )
    for key in document.model.given(*idle):
        document.report(values.CONFLICT, (key,), problem=problem(key=key), fix=fix)


def _stencil(document: Document[Deck]) -> Stencil | None:
    if layout := document.linked.get(("layout",)):
        return layout.once(read_layout)
    return None if document.model.given("layout") or _is_spoilt(document, "layout") else stock_stencil("plain")


def _cards(document: Document[Deck], holder: Document[Any], wanted: Wanted) -> list[Card]:
    defaults = {field_name(key): (value, key) for key, value in document.model.defaults.items()}
    cards, total = [], 0
    assert isinstance(holder.tree.value, list)
    for index, row in enumerate(holder.tree.value):
        assert isinstance(row.value, dict)
        fields: dict[str, Value] = {}
        paths = {"deck": Place(document, ("name",))}
        for name, cell in row.value.items():
            if value := _value(name, cell, Place(holder, (index, name)), name in wanted.printed):
                fields[name] = value
        for name, (value, key) in defaults.items():
            if name not in fields:
                fields[name], paths[name] = value, Place(document, ("defaults", key))
        card = Card(fields, holder, (index,), paths=paths)
        cards.append(replace(card, copies=_copies(card)))
        if (total := total + cards[-1].copies) > limits.DECK_CARDS:
            limit = Phrase("{n} cards in a deck", "{n} cartes par paquet")(n=limits.DECK_CARDS)
            raise MistakeError(files.OVER_LIMIT.at(row.span, limit=limit))
    return cards


def _value(name: str, cell: Node, place: Place, is_printed: bool) -> Value:
    if cell.damaged or cell.value is None or (cell.value == "null" and not cell.style and name != "title"):
        return None
    if isinstance(cell.value, Formatted):
        return cell.value
    parts = (
        cell.value.values() if isinstance(cell.value, dict) else cell.value if isinstance(cell.value, list) else [cell]
    )
    texts = [
        unicodedata.normalize("NFC", part.value or "").strip() for part in parts if isinstance(part.value, str | None)
    ]
    if sum(map(len, texts)) > limits.FIELD_CHARACTERS and is_printed:
        limit = Phrase("{n} characters in a field", "{n} caractères par champ")(n=limits.FIELD_CHARACTERS)
        place.document.report(files.OVER_LIMIT, place.path, limit=limit)
        cell.damaged = True
        return None
    if len(texts) == len(parts):
        if not isinstance(cell.value, dict) and not (isinstance(cell.value, list) and name == COUNT):
            if isinstance(cell.value, list) and is_printed and len(texts) == 1:
                return f"[{texts[0]}]"
            return ", ".join(texts)
        if isinstance(cell.value, dict) and {key.lower() for key in cell.value} <= {*LANGUAGES}:
            versions = {key.lower(): text for key, text in zip(cell.value, texts, strict=True) if text}
            for key, part in cell.value.items():
                if isinstance(part.value, Formatted):
                    versions[key] = getattr(part.value.shown, key)
            return Text.model_construct(None, **versions) if versions else None
    if is_printed or name == COUNT:
        expected = Phrase("text, or `{en: …, fr: …}`", "un texte, ou `{en: …, fr: …}`")
        found, example = quoted(cell.span.text), f'{name}: "…"'
        place.document.report(values.INVALID_VALUE, place.path, expected=expected, found=found, example=example)
        cell.damaged = True
    return None


def _copies(card: Card) -> int:
    typed, (document, path) = next(iter(card.spellings(COUNT)), "1"), card.place(COUNT)
    found = re.fullmatch(r"\+?0*([0-9]+)(?:[.,]00?)?", typed)
    if not found:
        expected = Phrase("a whole number of copies", "un nombre entier d’exemplaires")
        fix = Phrase(
            "write a number such as 2; blank means 1, and 0 means none",
            "écrivez un nombre comme 2 ; vide vaut 1, et 0 aucun exemplaire",
        )
        document.report(values.INVALID_VALUE, path, expected=expected, found=quoted(typed), help=fix)
    elif len(found[1]) > 9 or int(found[1]) > limits.COPIES:
        limit = Phrase("{n} copies of a card", "{n} exemplaires d’une carte")(n=limits.COPIES)
        fix = Phrase(
            "lower it or, if this column is not a number of copies, add `columns: {count: null}` to the deck",
            "réduisez-le ou, si cette colonne n’est pas une quantité, ajoutez `columns: {count: null}` au paquet",
        )
        edits = [ignoring(document, COUNT)] if document is card.document and document.model.cards else []
        document.report(files.OVER_LIMIT, path, limit=limit, help=fix, fixes=edits)
    else:
        return int(found[1])
    return 1


def _check_ids(cards: list[Card]) -> None:
    first: dict[str, Card] = {}
    for card in cards:
        for name in card.spellings(ID)[:1]:
            if (earlier := first.setdefault(name.casefold(), card)) is not card:
                related = [first_given(earlier.place(ID).span)]
                document, path = card.place(ID)
                document.report(values.REPEATED_NAME, path, name=quoted(name), related=related)


def _check_total(document: Document[Deck], cards: list[Card]) -> None:
    found, total = sum(card.copies for card in cards), document.model.total
    if total and found != total:
        document.report(decks.WRONG_TOTAL, ("total",), found=counted(found, nouns.CARD), total=total)
    elif not found:
        problem = Phrase("this deck has no card to print", "ce paquet n’a aucune carte à imprimer")
        fix = Phrase("add a card, with a count of 1 or more", "ajoutez une carte, en un exemplaire au moins")
        document.report(values.CONFLICT, ("cards",), problem=problem, fix=fix)
