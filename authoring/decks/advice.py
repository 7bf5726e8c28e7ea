"""Warns of fields and rows that are probably not what their designer meant."""

from playproof.authoring.decks.names import likely_meant
from playproof.authoring.decks.rows import Rows, Wanted
from playproof.authoring.decks.table_rows import looks_like_a_total
from playproof.authoring.printing.cards.card import Card
from playproof.authoring.printing.cards.stencil import Stencil
from playproof.schemas.deck import Deck
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.layout import field_name
from playproof.validators.diagnostics import did_you_mean
from playproof.validators.document import Document
from playproof.validators.rules import cards as card_rules
from playproof.validators.rules import decks


def check_names(document: Document[Deck], stencil: Stencil, rows: Rows, wanted: Wanted) -> None:
    defaults = {field_name(key): document.tree.key_span("defaults", key) for key in document.model.defaults}
    # In a list each card has keys of its own, so any may be a slip; in a table a header can be one only for a field
    # that has no column.
    unfilled = sorted({*wanted.known} - {*rows.names} if rows.is_table else wanted.known)
    for name, span in (defaults | rows.names).items():
        if name in wanted.known:
            continue
        if meant := likely_meant(name, unfilled):
            fix = did_you_mean(meant)
            if rows.is_table and name not in defaults:
                either = Phrase("add to the deck {use}, or {ignore}", "ajoutez au paquet {use}, ou {ignore}")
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
    if not stencil.document.stock:
        _check_layout_fields(document, stencil, {*rows.names, *defaults}, wanted)


def _check_layout_fields(document: Document[Deck], stencil: Stencil, given: set[str], wanted: Wanted) -> None:
    """A slip in the layout, such as `$titel` where other boxes say `$title`, would leave a box empty on every card."""
    given = given | {"deck", *map(field_name, stencil.document.model.defaults)}
    for box, place in stencil.boxes("front", "back"):
        for name, key in box.fields().items():
            if (
                name not in given
                and (meant := likely_meant(name, given & {*wanted.printed}))
                and name not in meant
                and meant not in name
            ):
                details = {"deck": quoted(document.path.name), "name": quoted(name), "fix": did_you_mean(meant)}
                stencil.document.report(decks.UNFILLED_FIELD, (*place.path, key), **details)


def check_blanks(cards: list[Card], rows: Rows, wanted: Wanted) -> None:
    for card, row in zip(cards, rows.rows, strict=True):
        assert isinstance(row.value, dict)
        is_blank = not any(name in card.fields for name in wanted.printed)
        if card.copies and wanted.printed and is_blank and not any(node.damaged for node in (row, *row.value.values())):
            fields = listed(map(quoted, sorted(wanted.printed)), OR, most=12)
            card.document.report(card_rules.BLANK_CARD, card.at, fields=fields)
    if rows.is_table and cards and looks_like_a_total(rows.rows[-1]):
        cards[-1].document.report(decks.TOTAL_ROW, cards[-1].at)
