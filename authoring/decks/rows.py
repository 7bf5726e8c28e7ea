"""A deck's list or table as located rows, each a mapping from field to cell."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.decks.names import COUNT, ID, split_name
from playproof.authoring.loading.assets import attach
from playproof.authoring.loading.tables import Score, Table, read_delimited, tidy_cell
from playproof.schemas.deck import Deck
from playproof.schemas.language import LANGUAGES, OR, Phrase, listed, quoted
from playproof.schemas.layout import field_name
from playproof.validators.diagnostics import Label, MistakeError, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import decks, values
from playproof.validators.source import Span
from playproof.validators.tree import Node

# A field, and the language of its column if it has one.
Column = tuple[str, str | None]


@dataclass
class Rows:
    # The file that holds them.
    path: Path
    rows: list[Node] = field(default_factory=list)
    # Where each field is first named.
    names: dict[str, Span] = field(default_factory=dict)
    is_table: bool = False


class Wanted(NamedTuple):
    """The fields that the layout prints, and those that anything reads."""

    printed: Collection[str]
    known: Collection[str]


def listed_rows(document: Document[Deck]) -> Rows:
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
        keys = list(card.value)
        spans = [card.keys.get(key, card.span) for key in keys]
        columns = _distinct(document, dict(enumerate(map(split_name, keys))), spans)
        for column, index in columns.items():
            found.names.setdefault(column[0], spans[index])
        found.rows.append(_row(card.span, {column: card.value[keys[index]] for column, index in columns.items()}))
    return found


def _row(span: Span, cells: dict[Column, Node]) -> Node:
    """`title` beside `title_fr` becomes `title: {en: …, fr: …}`."""
    fields = {name: cell for (name, language), cell in cells.items() if not language}
    for name in dict.fromkeys(name for name, language in cells if language):
        versions = {language: cells.get((name, language), cells.get((name, None))) for language in LANGUAGES}
        given = {str(language): cell for language, cell in versions.items() if cell and cell.value}
        if given:
            fields[name] = Node(next(iter(given.values())).span, given)
    return Node(span, fields, keys=dict.fromkeys(fields, span))


def _distinct(document: Document[Deck], columns: dict[int, Column], spans: Sequence[Span]) -> dict[Column, int]:
    first: dict[Column, int] = {}
    for index, column in columns.items():
        if first.setdefault(column, index) != index:
            related = [Label(spans[first[column]], Phrase("first given here", "déjà donné ici"))]
            document.findings.append(values.REPEATED_NAME.at(spans[index], name=quoted(column[0]), related=related))
    return first


def table_rows(document: Document[Deck], wanted: Wanted) -> Rows:
    headers = {field_name(header) for header in document.model.columns.values() if header}
    headers |= {field_name(name) for name in document.model.columns}

    def score(row: Sequence[str]) -> int:
        return sum(field_name(cell) in headers or split_name(cell)[0] in wanted.known for cell in set(row) if cell)

    path = attach(document, str(document.model.cards), document.span("cards"))
    table = _table(document, path, score)
    start = table.header(score)[0]
    columns = _columns(document, table, start, wanted)
    found = Rows(path, [], {name: table.spans(start)[index] for (name, _), index in columns.items()}, is_table=True)
    header = table.rows[start]
    read = [index for (name, _), index in columns.items() if name in wanted.known]
    for number, cells in enumerate(table.rows[start + 1 :], start + 1):
        if cells == header or not any(cell.strip() for cell in cells):
            continue
        line, spans = table.source.line(number + 1), table.spans(number)
        if table.separator and any(cell.strip() for cell in cells[len(header) :]):
            document.findings.append(_too_many_cells(spans[len(header)].until(line), table.separator).finding)
        nodes = {index: Node(spans[index], tidy_cell(cell) or None, '"') for index, cell in enumerate(cells)}
        for index in read:
            if fault := table.faults.get((number, index)):
                document.findings.append(decks.BAD_TABLE.at(spans[index], problem=fault[0], fix=fault[1]))
                nodes[index] = replace(nodes[index], damaged=True)
        # A row with nothing in the columns that are read is a note.
        if any(index in nodes and nodes[index].value for index in read):
            found.rows.append(_row(line, {key: nodes.get(index) or Node(line, None) for key, index in columns.items()}))
    return found


def _mistake(at: Span, problem: Phrase, fix: Phrase) -> MistakeError:
    return MistakeError(decks.BAD_TABLE.at(at, problem=problem, fix=fix))


def _too_many_cells(at: Span, separator: str) -> MistakeError:
    problem = Phrase("this row has more cells than there are headers", "cette ligne a plus de cellules que d’en-têtes")
    fix = Phrase(
        "put double quotes around text that holds {mark}, or give this column a header",
        "mettez entre guillemets doubles le texte qui contient {mark}, ou donnez un en-tête à cette colonne",
    )
    return _mistake(at, problem, fix(mark=Phrase("a tab", "une tabulation") if separator == "\t" else f"`{separator}`"))


def _table(document: Document[Deck], path: Path, score: Score) -> Table:
    deck, at = document.model, document.span("cards")
    if path.suffix.lower() in (".csv", ".tsv", ".tab", ".txt"):
        return read_delimited(path, deck.encoding, score)
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        problem = Phrase("{file} is not a table that playproof reads", "{file} n’est pas un tableau que lit playproof")
        fix = Phrase("save it as .xlsx, .csv or .tsv", "enregistrez-le en .xlsx, .csv ou .tsv")
        raise _mistake(at, problem(file=quoted(path.name)), fix)
    from playproof.authoring.loading.workbooks import Workbook

    sheets = Workbook(path, at).sheets(deck.sheet)
    tables = {name: table for name, table in sheets.items() if table}
    if deck.sheet and not tables:
        what, fix = Phrase("a sheet of this workbook", "une feuille de ce classeur"), suggestion(deck.sheet, sheets)
        raise MistakeError(values.UNKNOWN_NAME.at(document.span("sheet"), name=quoted(deck.sheet), what=what, fix=fix))
    likely = [name for name, table in tables.items() if table.header(score)[1]] or list(tables)[:1]
    if len(likely) != 1:
        problem = Phrase(
            "it is not clear which sheet holds the cards", "on ne sait pas quelle feuille porte les cartes"
        )
        fix = Phrase("add `sheet:` with {names}", "ajoutez `sheet:` suivi de {names}")
        raise _mistake(at, problem, fix(names=listed(map(quoted, likely or sheets), OR, most=10)))
    return tables[likely[0]]


def _columns(document: Document[Deck], table: Table, start: int, wanted: Wanted) -> dict[Column, int]:
    typed = [cell.strip() for cell in table.rows[start]] if table.rows else []
    columns = {index: split_name(header) for index, header in enumerate(typed) if header}
    mapped: dict[int, Column] = {}
    is_sound = True
    for key, header in document.model.columns.items():
        (name, language), plain = split_name(key), field_name(header or key)
        exact = [index for index in columns if field_name(typed[index]) == plain]
        if header is None:
            ignored = exact or [index for index in columns if columns[index][0] == name]
            columns = {index: column for index, column in columns.items() if index not in ignored}
            continue
        translations = {index: (name, own) for index, (base, own) in columns.items() if base == plain and own}
        mapped |= translations | dict.fromkeys(exact, (name, language))
        if not exact and not translations:
            is_sound = False
            _report_no_column(document, key, header, [header for header in typed if header])
    columns = {index: column for index, column in columns.items() if column not in mapped.values()} | mapped
    if is_sound and wanted.printed and not {name for name, _ in columns.values()} & {*wanted.printed}:
        problem = Phrase("no header names a field that is printed", "aucun en-tête ne nomme un champ imprimé")
        fix = Phrase(
            "the layout prints {fields}: use those as headers, or add to the deck `columns: {{{first}: {header}}}`",
            "la maquette imprime {fields} : prenez ces en-têtes, ou ajoutez au paquet `columns: {{{first}: {header}}}`",
        )
        fields = sorted(wanted.printed, key=lambda name: (name != "title", name != "text", name))
        example = next((typed[index] for index, (name, _) in columns.items() if name not in (COUNT, ID)), "…")[:40]
        fix = fix(fields=listed(map(quoted, fields), most=12), first=fields[0], header=example)
        raise _mistake(table.source.line(start + 1), problem, fix)
    # Two columns may share a header as long as nothing reads them.
    spare = {column: index for index, column in columns.items() if column[0] not in wanted.known}
    read = {index: column for index, column in columns.items() if column[0] in wanted.known}
    return _distinct(document, read, table.spans(start) if typed else []) | spare


def _report_no_column(document: Document[Deck], key: str, header: str, headers: list[str]) -> None:
    fix = suggestion(header, headers)
    if field_name(key) in map(field_name, headers) and field_name(key) != split_name(header)[0]:
        swap = Phrase("the field comes first: {entry}", "le champ vient en premier : {entry}")
        fix = swap(entry=quoted(f"{header}: {key}"))
    what = Phrase("a header of the table", "un en-tête du tableau")
    document.report(values.UNKNOWN_NAME, ("columns", key), name=quoted(header), what=what, fix=fix)
