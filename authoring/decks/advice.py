"""Warns of fields and rows that are probably not what their designer meant."""

import re
from collections.abc import Iterator, Sequence

from playproof.authoring.decks.rows import COUNT, ID, Rows, Wanted, ignoring, in_yaml, likely_meant, using
from playproof.authoring.decks.table_rows import looks_like_a_total
from playproof.authoring.printing.cards.card import Card, Place
from playproof.authoring.printing.cards.stencil import Stencil, stock_stencil
from playproof.schemas.deck import Deck
from playproof.schemas.language import NOTHING, OR, Phrase, listed, quoted
from playproof.schemas.layout import BUILT_IN, Bounds, field_name, filtered
from playproof.schemas.measures import number_in
from playproof.schemas.values import canonical_name
from playproof.validators.diagnostics import did_you_mean, suggestion
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Put, write
from playproof.validators.rules import cards as card_rules
from playproof.validators.rules import decks
from playproof.validators.source import Span

_NEW_WORDS = Phrase(
    "every card has `card:number` and `card:total`; the filters are `slug`, `upper`, `lower` and `pad 2`",
    "toute carte a `card:number` et `card:total` ; les filtres sont `slug`, `upper`, `lower` et `pad 2`",
)
_COMPARISON = re.compile(r"(>=|=>|≥|>|<=|=<|≤|<)\s*(.+)")


def check_names(document: Document[Deck], stencils: Sequence[Stencil], rows: Rows, wanted: Wanted) -> None:
    defaults = {field_name(key): document.tree.key_span("defaults", key) for key in document.model.defaults}
    # In a list each card has keys of its own, so any may be a slip; in a table a header can be one only for a field
    # that has no column.
    unfilled = sorted({*wanted.known} - {*rows.names} if rows.is_table else wanted.known)
    spare = {name: span for name, span in (defaults | rows.names).items() if name not in wanted.known}
    guesses = {name: meant for name in spare if (meant := likely_meant(name, unfilled))}
    cited = set[str]()
    for stencil in (one for one in stencils if not one.document.stock):
        given = {*rows.names, *defaults, *BUILT_IN, *stencil.defaults}
        for name, at, fix, columns in _unfilled_fields(stencil, given, spare, guesses, rows.is_table):
            details = {"deck": quoted(document.path.name), "name": quoted(name), "fix": fix}
            at.document.report(decks.UNFILLED_FIELD, at.path, **details)
            cited.update(columns)
    for name, span in spare.items():
        if name in cited:
            continue
        edits = []
        if meant := guesses.get(name):
            fix = did_you_mean(meant, name)
            if rows.is_table and name not in defaults:
                either = Phrase("add to the deck {use}, or {ignore}", "ajoutez au paquet {use}, ou {ignore}")
                if meant == COUNT:
                    either = Phrase("if it is the number of copies, ", "si c’est le nombre d’exemplaires, ") + either
                typed = span.text.strip()
                header, edits = in_yaml(typed), [using(document, {meant: typed}), ignoring(document, typed)]
                fix = either(
                    use=quoted(f"columns: {{{meant}: {header}}}"), ignore=quoted(f"columns: {{{header}: null}}")
                )
        elif rows.is_table and name not in defaults:
            continue
        else:
            fix = Phrase(
                "the layout prints {fields}; a field that is only for you goes in the deck's `fields`",
                "la maquette imprime {fields} ; un champ qui ne sert qu’à vous se déclare dans `fields`",
            )(
                fields=listed(map(quoted, sorted(wanted.printed)), most=12)
                or Phrase("fixed texts only", "des textes fixes")
            )
        document.findings.append(decks.UNUSED_FIELD.at(span, name=quoted(span.text), fix=fix, fixes=edits))


def _unfilled_fields(
    stencil: Stencil, given: set[str], spare: dict[str, Span], guesses: dict[str, str], is_table: bool
) -> Iterator[tuple[str, Place, Phrase, list[str]]]:
    """Each field that nothing fills while another may have been meant, with its fix and the columns that it cites."""
    boxes = list(stencil.boxes("front", "back"))
    used = sorted(given & stencil.fields)
    # A deck may well do without these, as when its layout is a copy of the stock one.
    optional = {name for box, _ in boxes for name in (*box.when, *box.unless)}
    optional |= stock_stencil("plain").fields
    unexplained = [column for column in spare if column not in guesses and is_table]
    for box, place in boxes:
        for name, key in box.fields().items():
            if name in given or filtered(name)[1]:
                continue
            at = place.under(key)
            # `$sous-titre` is the field `sous`, then some text.
            if "|" in name or name.startswith("card:"):
                yield name, at, _NEW_WORDS, []
            elif name not in optional and (longer := [column for column in spare if column.startswith(f"{name}_")]):
                yield name, at, _in_braces(longer, spare), longer
            elif slip := likely_meant(name, [other for other in used if name not in other and other not in name]):
                yield name, at, did_you_mean(slip, name), []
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
    # A layout that only tests fields draws its cards by itself.
    shown = sorted({*wanted.printed} - {*wanted.switches})
    for card, row in zip(cards, rows.rows, strict=True):
        assert isinstance(row.value, dict)
        is_blank = not any(name in card.fields for name in wanted.printed)
        if card.copies and shown and is_blank and not any(node.damaged for node in (row, *row.value.values())):
            fields = listed(map(quoted, shown), OR, most=12)
            card.document.report(card_rules.BLANK_CARD, card.at, fields=fields)
    if rows.is_table and cards and looks_like_a_total(rows.rows[-1]):
        cards[-1].document.report(decks.TOTAL_ROW, cards[-1].at)


def check_idle_tests(document: Document[Deck], stencils: Sequence[Stencil], cards: list[Card]) -> None:
    """Warns of what looks like a comparison, a field or a type of card, and matches nothing in this deck."""

    def values_of(name: str) -> set[str]:
        return {text for card in cards for text in card.spellings(name)}

    for box, place in (pair for stencil in stencils for pair in stencil.boxes("front", "back")):
        for key, name, choices in ((word, *test) for word in ("when", "unless") for test in getattr(box, word).items()):
            for choice in () if isinstance(choices, Bounds) else choices:
                if (bounds := _bounds_meant(choice)) and choice not in values_of(name):
                    (bound, number), path = bounds, place.under(key).path
                    written = f"{{{in_yaml(name)}: {{{bound}: {number}}}}}"
                    edit = Fix(write(written), place.document.source, (Put((*path, name), {bound: number}),))
                    edits = [edit] if choices == (choice,) else []
                    fix: Phrase = did_you_mean(written)
                    place.document.report(decks.NEVER_MATCHES, path, word=quoted(choice), fix=fix, fixes=edits)
        written = f"{box.text.en} {box.text.fr}".replace("$$", "") if box.text else ""
        for name in filter(values_of, dict.fromkeys(re.findall(r"\$(\d\w*)", written))):
            fix = Phrase(
                "write {field} for that column, or {price} for a price",
                "écrivez {field} pour cette colonne, ou {price} pour un prix",
            )(field=quoted(f'"${{{name}}}"'), price=quoted(f"$${name}"))
            place.document.report(decks.PRINTED_AS_TYPED, place.under("text").path, word=quoted(f"${name}"), fix=fix)
    types = sorted(map(canonical_name, values_of("type")))
    for name in document.model.layouts:
        if canonical_name(name.strip() or "?") not in types:
            fix = suggestion(name, types) if types else Phrase("give cards a `type`", "donnez un `type` aux cartes")
            span = document.tree.key_span("layouts", name)
            document.findings.append(decks.NEVER_MATCHES.at(span, word=quoted(name), fix=fix))


def _bounds_meant(choice: str) -> tuple[str, str] | None:
    if not (found := _COMPARISON.fullmatch(choice.strip())) or (number := number_in(found[2])) is None:
        return None
    number += {">": 1, "<": -1}.get(found[1], 0) * number.is_integer()
    return "at_least" if {">", "≥"} & {*found[1]} else "at_most", f"{number:g}"


def missing_copies(cards: list[Card], rows: Rows, wanted: Wanted) -> Phrase:
    """For a table with no column of copies: says so, and names the unused columns that could be it."""
    if not rows.is_table or any(COUNT in card.fields for card in cards):
        return NOTHING
    note = Phrase(
        "no column gives the number of copies, so each card is printed once",
        "aucune colonne ne donne le nombre d’exemplaires : chaque carte est imprimée une fois",
    )
    cells = {name: [text for card in cards for text in card.spellings(name)[:1]] for name in rows.names}
    headers = [
        rows.names[name].text.strip()
        for name, texts in cells.items()
        if name not in (*wanted.known, ID) and texts and all(map(str.isdecimal, texts))
    ]
    if not headers:
        return note
    unused = Phrase(
        ". Unused columns of whole numbers: {headers}. To use one, add to the deck {entry}",
        ". Colonnes de nombres entiers inutilisées : {headers}. Pour en employer une, ajoutez au paquet {entry}",
    )
    entry = quoted(f"columns: {{count: {in_yaml(headers[0])}}}", 200)
    return note + unused(headers=listed(map(quoted, headers), most=12), entry=entry)
