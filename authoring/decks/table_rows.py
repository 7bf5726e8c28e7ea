"""Finds a deck's table, its headers and its rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from playproof.authoring.decks.rows import (
    COUNT,
    ID,
    Column,
    Rows,
    Wanted,
    distinct_columns,
    in_yaml,
    likely_meant,
    located_row,
    split_name,
    using,
)
from playproof.authoring.loading.tables import Score, Table, read_delimited, tidy_cell
from playproof.authoring.loading.workspace import attach
from playproof.schemas.deck import Deck
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.layout import field_name, is_unticked
from playproof.validators.diagnostics import Finding, MistakeError, suggestion
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Put, Remove, setting, write
from playproof.validators.rules import decks, values
from playproof.validators.source import Span
from playproof.validators.tree import Node

_OF_WHAT = r"(\s+(g[eé]n[eé]rale?|(des? |of )?(cartes|cards|copies|exemplaires)))?\s*:?"
_TOTAL = re.compile(rf"(grand |nombre |nb )?tota(l|ls|ux){_OF_WHAT}", re.IGNORECASE)
_SUM = re.compile(rf"(sum|somme)( totale?)?{_OF_WHAT}", re.IGNORECASE)
WORKBOOKS = (".xlsx", ".xlsm")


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
    switches = {index for (name, _), index in columns.items() if name in wanted.switches}
    for number, cells in enumerate(table.rows[start + 1 :], start + 1):
        is_heading = sum(map(bool, header[table.banners.get(number, slice(0))])) > 1
        if is_heading or cells == header or not any(cell.strip(" `") for cell in cells):
            continue
        line, spans = table.source.line(number + 1), table.spans(number)
        if table.separator and any(cell.strip() for cell in cells[len(header) :]):
            document.findings.append(_too_many_cells(spans[len(header)].until(line), table.separator).finding)
            continue
        nodes = {index: Node(spans[index], tidy_cell(cell) or None, '"') for index, cell in enumerate(cells)}
        for index in read:
            if fault := table.faults.get((number, index)):
                document.findings.append(decks.BAD_TABLE.at(spans[index], problem=fault[0], fix=fault[1]))
                nodes[index] = replace(nodes[index], damaged=True)
            elif doubt := table.doubts.get((number, index)):
                document.findings.append(decks.UNFOLLOWED_FORMAT.at(spans[index], problem=doubt[0], fix=doubt[1]))
        # A row with nothing in the columns that are read is a note, or a spare row of tick boxes.
        filled = ((index, nodes[index].value) for index in read if index in nodes)
        if any(cell and not (index in switches and is_unticked(str(cell))) for index, cell in filled):
            found.rows.append(
                located_row(line, {key: nodes.get(index) or Node(line, None) for key, index in columns.items()})
            )
    if found.rows and _adds_up(found.rows, wanted):
        found.rows.pop()
    return found


def _adds_up(rows: list[Node], wanted: Wanted) -> bool:
    """Whether the last row is called a total, and its count is the sum of the others."""
    cells = rows[-1].value
    assert isinstance(cells, dict)
    words = [str(cell.value) for name, cell in cells.items() if name in wanted.known and cell.value]
    words = [word for word in words if any(map(str.isalpha, word))]
    # A card may well be called Somme: that word counts only if the row says nothing else.
    if not looks_like_a_total(rows[-1]) and not (len(words) == 1 and _SUM.fullmatch(words[0]) and rows[2:]):
        return False
    counts = [row.at(COUNT).value for row in rows[:-1]]
    total = sum(int(count) for count in map(str, counts) if count.isdecimal() and len(count) < 9)
    # A blank count is one card, which a spreadsheet's SUM leaves out.
    return COUNT in cells and cells[COUNT].value in (str(total), str(total + counts.count(None)))


def looks_like_a_total(row: Node) -> bool:
    assert isinstance(row.value, dict)
    return any(_TOTAL.fullmatch(str(cell.value)) for cell in row.value.values())


def _mistake(at: Span, problem: Phrase, fix: Phrase, fixes: Sequence[Fix] = ()) -> MistakeError:
    return MistakeError(decks.BAD_TABLE.at(at, problem=problem, fix=fix, fixes=fixes))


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
        return read_delimited(path, deck.encoding, score, deck.quotes == "text")
    if path.suffix.lower() not in WORKBOOKS:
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
        edits = [setting(document.source, ("sheet",), name) for name in likely[:4]]
        raise _mistake(at, problem, fix(names=listed(map(quoted, likely or sheets), OR, most=10)), edits)
    return tables[likely[0]]


def _columns(document: Document[Deck], table: Table, start: int, wanted: Wanted) -> dict[Column, int]:
    typed = [cell.strip() for cell in table.rows[start]] if table.rows else []
    columns = {index: split_name(header) for index, header in enumerate(typed) if header}
    mapped: dict[int, Column] = {}
    absent: list[Finding] = []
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
            absent.append(_no_column(document, key, header, [header for header in typed if header]))
    if absent:
        document.findings += absent[1:]
        raise MistakeError(absent[0])
    columns = {index: column for index, column in columns.items() if column not in mapped.values()} | mapped
    if wanted.printed and not {name for name, _ in columns.values()} & {*wanted.printed}:
        problem = Phrase("no header names a field that is printed", "aucun en-tête ne nomme un champ imprimé")
        fix = Phrase(
            "the layout prints {fields}: use those as headers, or add to the deck `columns: {{{entries}}}`",
            "la maquette imprime {fields} : prenez ces en-têtes, ou ajoutez au paquet `columns: {{{entries}}}`",
        )
        fields = sorted(wanted.printed, key=lambda name: (name != "title", name != "text", name))
        example = next((typed[index] for index, (name, _) in columns.items() if name not in (COUNT, ID)), "…")
        guesses = {likely_meant(name, fields): typed[index] for index, (name, _) in columns.items()}
        pairs = [(field, guesses[field]) for field in fields if field in guesses] or [(fields[0], example)]
        entries = [f"{in_yaml(field)}: {in_yaml(header)}" for field, header in pairs]
        fix = fix(fields=listed(map(quoted, fields), most=12), entries=", ".join(entries))
        edits = [using(document, dict(pairs))] if pairs[0][1] in typed else []
        raise _mistake(table.source.line(start + 1), problem, fix, edits)
    # Two columns may share a header as long as nothing reads them.
    spare = {column: index for index, column in columns.items() if column[0] not in wanted.known}
    read = {index: column for index, column in columns.items() if column[0] in wanted.known}
    return distinct_columns(document, read, table.spans(start) if typed else []) | spare


def _no_column(document: Document[Deck], key: str, header: str, headers: list[str]) -> Finding:
    fix, edits = suggestion(header, headers), []
    if field_name(key) in map(field_name, headers) and field_name(key) != split_name(header)[0]:
        swap = Phrase("the field comes first: {entry}", "le champ vient en premier : {entry}")
        entry = f"{in_yaml(header)}: {in_yaml(key)}"
        fix = swap(entry=quoted(entry))
        edits.append(Fix(write(entry), document.source, (Put(("columns", header), key), Remove(("columns", key)))))
    what = Phrase("a header of the table", "un en-tête du tableau")
    return values.UNKNOWN_NAME.at(document.span("columns", key), name=quoted(header), what=what, fix=fix, fixes=edits)
