"""Warns of fields and rows that are probably not what their designer meant."""

from collections.abc import Iterator

from playproof.authoring.decks.rows import COUNT, Rows, Wanted, likely_meant
from playproof.authoring.decks.table_rows import looks_like_a_total
from playproof.authoring.printing.cards.card import Card
from playproof.authoring.printing.cards.stencil import Stencil, stock_stencil
from playproof.schemas.deck import Deck
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.layout import field_name
from playproof.schemas.model import KeyPath
from playproof.validators.diagnostics import did_you_mean
from playproof.validators.document import Document
from playproof.validators.rules import cards as card_rules
from playproof.validators.rules import decks
from playproof.validators.source import Span


def check_names(document: Document[Deck], stencil: Stencil, rows: Rows, wanted: Wanted) -> None:
    defaults = {field_name(key): document.tree.key_span("defaults", key) for key in document.model.defaults}
    # In a list each card has keys of its own, so any may be a slip; in a table a header can be one only for a field
    # that has no column.
    unfilled = sorted({*wanted.known} - {*rows.names} if rows.is_table else wanted.known)
    spare = {name: span for name, span in (defaults | rows.names).items() if name not in wanted.known}
    guesses = {name: meant for name in spare if (meant := likely_meant(name, unfilled))}
    cited = set[str]()
    if not stencil.document.stock:
        given = {*rows.names, *defaults, "deck", *map(field_name, stencil.document.model.defaults)}
        for name, at, fix, columns in _unfilled_fields(stencil, given, spare, guesses, rows.is_table):
            details = {"deck": quoted(document.path.name), "name": quoted(name), "fix": fix}
            stencil.document.report(decks.UNFILLED_FIELD, at, **details)
            cited.update(columns)
    for name, span in spare.items():
        if name in cited:
            continue
        if meant := guesses.get(name):
            fix = did_you_mean(meant)
            if rows.is_table and name not in defaults:
                either = Phrase("add to the deck {use}, or {ignore}", "ajoutez au paquet {use}, ou {ignore}")
                if meant == COUNT:
                    either = Phrase("if it is the number of copies, ", "si c’est le nombre d’exemplaires, ") + either
                header = span.text.strip()
                fix = either(
                    use=quoted(f"columns: {{{meant}: {header}}}"), ignore=quoted(f"columns: {{{header}: null}}")
                )
        elif rows.is_table and name not in defaults:
            continue
        else:
            fix = Phrase(
                "the layout prints {fields}; a field that is only for you goes in the deck's `fields`",
                "la maquette imprime {fields} ; un champ qui ne sert qu’à vous se déclare dans `fields`",
            )(fields=listed(map(quoted, sorted(wanted.printed)), most=12))
        document.findings.append(decks.UNUSED_FIELD.at(span, name=quoted(span.text), fix=fix))


def _unfilled_fields(
    stencil: Stencil, given: set[str], spare: dict[str, Span], guesses: dict[str, str], is_table: bool
) -> Iterator[tuple[str, KeyPath, Phrase, list[str]]]:
    """Each field that nothing fills while another may have been meant, with its fix and the columns that it cites."""
    boxes = list(stencil.boxes("front", "back"))
    used = sorted(given & stencil.document.model.fields())
    # A deck may well do without these, as when its layout is a copy of the stock one.
    optional = {name for box, _ in boxes for name in (*box.when, *box.unless)}
    optional |= stock_stencil("plain").document.model.fields()
    unexplained = [column for column in spare if column not in guesses and is_table]
    for box, place in boxes:
        for name, key in box.fields().items():
            if name in given:
                continue
            at = (*place.path, key)
            # `$sous-titre` is the field `sous`, then some text.
            if name not in optional and (longer := [column for column in spare if column.startswith(f"{name}_")]):
                yield name, at, _in_braces(longer, spare), longer
            elif slip := likely_meant(name, [other for other in used if name not in other and other not in name]):
                yield name, at, did_you_mean(slip), []
            elif unexplained and name not in optional and name not in guesses.values():
                on_purpose = Phrase(
                    "; or add `when: {name}` if a deck may lack it", " ; ou ajoutez `when: {name}` s’il est facultatif"
                )
                yield name, at, _in_braces(unexplained, spare) + on_purpose(name=name), []


def _in_braces(columns: list[str], spans: dict[str, Span]) -> Phrase:
    typed = {column: spans[column].text.strip() for column in columns}
    fields = [quoted(f"${{{header if field_name(header) == column else column}}}") for column, header in typed.items()]
    fix = Phrase(
        "write {fields}, with quotes around the whole value",
        "écrivez {fields}, en mettant toute la valeur entre guillemets",
    )
    return fix(fields=listed(fields, OR, most=6))


def check_blanks(cards: list[Card], rows: Rows, wanted: Wanted) -> None:
    for card, row in zip(cards, rows.rows, strict=True):
        assert isinstance(row.value, dict)
        is_blank = not any(name in card.fields for name in wanted.printed)
        if card.copies and wanted.printed and is_blank and not any(node.damaged for node in (row, *row.value.values())):
            fields = listed(map(quoted, sorted(wanted.printed)), OR, most=12)
            card.document.report(card_rules.BLANK_CARD, card.at, fields=fields)
    if rows.is_table and cards and looks_like_a_total(rows.rows[-1]):
        cards[-1].document.report(decks.TOTAL_ROW, cards[-1].at)
