"""Tables as people save them."""

import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from playproof.authoring.loading.tables import read_delimited

CLEAN = 'title,text,count\nÉpée,"Frappe, puis pioche.",3\nCœur,12,1\nCorde,Grimpe.,2\n'
ROWS = [["Title", "Text", "Qty"], ["Épée", "Frappe, puis pioche.", 3], ["Cœur", 12.0, None], ["Corde", "Grimpe.", 2.0]]


def sheets(desk, table, name="cards.csv", more=""):
    outcome = desk.export("deck", f"cards: {desk.write(name, table)}\n{more}", "--target", "cards", "--strict")
    assert outcome.status == 0, outcome.output
    return (desk.folder / "out/cards.pdf").read_bytes()


def check(desk, table, name="cards.csv", more=""):
    return desk.check("deck", f"cards: {desk.write(name, table)}\n{more}")


def workbook(change=None, **named):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in named.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(sheet)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("table", "more"),
    [
        (("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(), ""),
        ("TITLE;Text;Quantité\nÉpée;Frappe, puis pioche.;3,0\nCœur;12,0;\n;;\n\nCorde;Grimpe.;2\nGone;x;0\n", ""),
        ("title\ttext\tquantity\nÉpée\tFrappe, puis pioche.\t3.0\nCœur\t12.0\nCorde\tGrimpe.\t2", ""),
        ("Title,,\nMy deck; second try,,\n,,\n" + CLEAN, ""),
        ("sep=,\n" + CLEAN.replace(",", " , ", 2), ""),
        (',n,n,title,text,qty\n,9,,Épée,"Frappe, puis pioche.",3\n,note\n,,,Cœur,12,\n,,,Corde,Grimpe.,2\n', ""),
        (CLEAN.replace("Cœur", "title,text,count\nCœur").replace("É", "E\u0301"), ""),
        (f"```csv\n{CLEAN}TOTAL,,6\n```\n", ""),
        (f"{CLEAN}Total général,,6\n", ""),
        (f"{CLEAN}Somme :,,6\n", ""),
        (CLEAN.replace("12,1", "12,") + "Total,,5\n", ""),
        (CLEAN, "encoding: UTF8"),
        (CLEAN.encode("cp1252"), "encoding: windows-1252"),
        (CLEAN.encode("utf-16"), "encoding: utf-16"),
        (CLEAN.replace("title,text,count", "Nom,Effet,Nb"), "columns: {title: nom, text: EFFET, count: Nb}"),
        (CLEAN.replace("\n", ",90210\n").replace("count,90210", "count,qty"), "columns: {qty: null}"),
    ],
)
def test_a_table_saved_another_way_prints_the_same_bytes(desk, table, more):
    assert sheets(desk, table, more=more) == sheets(desk, CLEAN)


def test_a_workbook_prints_the_same_bytes_and_its_sheet_of_cards_is_found(desk):
    book = workbook(Notes=[["To do"]], Gear=[["My deck"], [], *ROWS])
    assert sheets(desk, book, "cards.xlsx") == sheets(desk, CLEAN)
    assert desk.printed("out/cards.pdf").count("Épée") == 3


def test_two_likely_sheets_need_a_choice(desk):
    book = workbook(Old=[["title"], ["Stale"]], Gear=ROWS)
    assert "`Old` or `Gear`" in check(desk, book, "cards.xlsx").only["words"]
    assert "`Gear`?" in check(desk, book, "cards.xlsx", "sheet: Geer").only["words"]
    assert sheets(desk, book, "cards.xlsx", "sheet: gear") == sheets(desk, CLEAN)


def test_a_formula_gives_its_saved_value_and_without_one_is_an_error(desk):
    book = workbook(Gear=[["title", "count"], ["Rope", 1], ["Flare", "=1+2"], ["#REF!", 1]])
    assert check(desk, book, "cards.xlsx").found == [("bad-table", 3), ("bad-table", 4)]
    old, saved = zipfile.ZipFile(io.BytesIO(workbook(Gear=[["title", "count"], ["Flare", "=1+2"]]))), io.BytesIO()
    with zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v></v>|<v ?/>", b"<v>3</v>", old.read(name)))
    sheets(desk, saved.getvalue(), "cards.xlsx")
    assert desk.printed("out/cards.pdf").count("Flare") == 3


def test_cells_read_as_the_spreadsheet_shows_them(desk):
    def dress(sheet):
        sheet["A2"].number_format, sheet["A3"].number_format = "0%", "000"
        sheet.merge_cells("B2:B4")

    sheets(
        desk, workbook(dress, Gear=[["title", "text"], [0.15, "Shared"], [7], [datetime.date(2026, 1, 2)]]), "c.xlsx"
    )
    assert desk.printed("out/cards.pdf") == "15% Shared 007 Shared 2026-01-02 Shared"


@pytest.mark.parametrize(
    ("value", "number_format", "english", "french"),
    [
        (1.5, "General", "1.5", "1,5"),
        (1 / 3, "General", "0.333333333", "0,333333333"),
        (1 / 3, "0.0", "0.3", "0,3"),
        (2, "0.0", "2.0", "2,0"),
        (2.5, "0", "3", "3"),
        (1.5, "0.0#", "1.5", "1,5"),
        (2, r"\+0;\-0", "+2", "+2"),
        (-2, "+0;-0", "-2", "-2"),
        (0, "+0;-0;0", "0", "0"),
        (-2, "0;[Red]0", "-2", "-2"),
        (-0.01, "0.0", "0.0", "0,0"),
        (1 / 3, "0.0%", "33.3%", "33,3%"),
        (15, '0"%"', "15%", "15%"),
        (1234.5, r"#,##0.00\ [$€-40C]", "1,234.50 €", "1 234,50 €"),
        (1.5, '0.0 "p.v."', "1.5 p.v.", "1,5 p.v."),
        (1.5, "# ?/?", "1 1/2", "1 1/2"),
        (0, '0;-0;"free"', "free", "free"),
        (12, '[>=10]"many";[<0]"debt";0', "many", "many"),
        (datetime.time(1, 30), "h:mm", "1:30", "1:30"),
        (datetime.timedelta(hours=36), "[h]:mm", "36:00", "36:00"),
        (datetime.date(2026, 1, 2), "dd/mm/yy", "02/01/26", "02/01/26"),
        (True, "General", "TRUE", "VRAI"),
    ],
)
def test_a_number_prints_as_its_cell_shows_it_in_the_cards_language(desk, value, number_format, english, french):
    book = workbook(lambda sheet: setattr(sheet["A2"], "number_format", number_format), Gear=[["text"], [value]])
    for language, shown in (("en", english), ("fr", french)):
        sheets(desk, book, "cards.xlsx", f"language: {language}")
        assert desk.printed("out/cards.pdf") == shown


def formatted(number_format, value):
    rows = [["title", "text"], ["Rope", value]]
    return workbook(lambda sheet: setattr(sheet["B2"], "number_format", number_format), Gear=rows)


@pytest.mark.parametrize(("number_format", "value"), [(";;;", 4), (";;;", "secret"), ("0;-0;", 0)])
def test_what_a_format_hides_is_not_printed(desk, number_format, value):
    sheets(desk, formatted(number_format, value), "cards.xlsx")
    assert desk.printed("out/cards.pdf") == "Rope"


@pytest.mark.parametrize(("number_format", "value"), [("0.00E+00", 4), ("d mmmm", datetime.date(2026, 1, 2))])
def test_a_format_that_cannot_be_followed_gets_a_warning(desk, number_format, value):
    assert check(desk, formatted(number_format, value), "cards.xlsx").found == [("cell-format", 2)]


def test_bold_and_italic_in_a_cell_are_kept_and_struck_out_words_get_a_warning(desk):
    styled = CellRichText("Draw ", TextBlock(InlineFont(b=True), "two "), TextBlock(InlineFont(i=True), "now"))
    plain = sheets(desk, "title,text\nRope,Draw **two** *now*")
    assert sheets(desk, formatted("General", styled), "cards.xlsx") == plain
    struck = CellRichText("Draw ", TextBlock(InlineFont(strike=True), "two"))
    assert "struck out" in check(desk, formatted("General", struck), "cards.xlsx").only["message"]


def test_a_tab_separated_file_can_say_that_its_quotes_are_text(desk):
    table = 'title\ttext\nRope\t"Run", she said\n'
    assert "quotes: text" in check(desk, table, "cards.tsv").only["help"]
    sheets(desk, table, "cards.tsv", "quotes: text")
    assert desk.printed("out/cards.pdf") == 'Rope "Run", she said'


@pytest.mark.parametrize("header", ["Duplication", "Amount", "n", "#", "@count"])
def test_an_export_names_the_column_that_may_hold_the_copies_and_its_fix_works(desk, header):
    deck = f"cards: {desk.write('cards.csv', f'title,{header}{chr(10)}Rope,2{chr(10)}Axe,1')}"
    said = desk.run("export", desk.document("deck", deck), "-o", "out", "--target", "cards").output
    assert "no column gives the number of copies" in said and f"`{header}`" in said
    for fix in set(re.findall("`(columns: {count.*?)`", said)) or [None]:
        said = desk.run("export", desk.document("deck", f"{deck}\n{fix}"), "-o", "out", "--target", "cards").output
        assert "copies" not in said and desk.printed("out/cards.pdf") == "Rope Rope Axe"


def test_a_formatted_number_is_still_counted_checked_and_translated(desk):
    def dress(sheet):
        for cell in sheet[2]:
            cell.number_format = '+0.0 "x"'

    book = workbook(dress, Gear=[["title", "text", "text_fr", "count"], [1.5, 3, 4, 2]])
    sheets(desk, book, "cards.xlsx", "language: fr\nfields: {title: {type: number, maximum: 2}}")
    assert desk.printed("out/cards.pdf") == "+1,5 x +4,0 x +1,5 x +4,0 x"


def test_a_heading_merged_across_the_table_is_no_card_but_a_wide_column_is(desk):
    def merge(*ranges):
        return lambda sheet: [sheet.merge_cells(cells) for cells in ranges]

    book = workbook(merge("A2:C2", "A5:B5"), Gear=[ROWS[0], ["Weapons"], *ROWS[1:3], ["Tools"], ROWS[3]])
    assert sheets(desk, book, "cards.xlsx") == sheets(desk, CLEAN)
    sheets(desk, workbook(merge("A1:B1", "A2:B2"), Gear=[["title", None, "text"], ["Rope"]]), "cards.xlsx")
    assert desk.printed("out/cards.pdf") == "Rope"


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("title\nVerdun\nSomme\n", "Verdun Somme"),
        ("title,text,count\nA,,1\nB,,1\nSomme,Mud,2\n", "A B Somme Mud Somme Mud"),
        ("title,count\nA,1\nTotal Eclipse,1\n", "A Total Eclipse"),
        ("title,Nombre de joueurs,Card number,notes\n#WIN!,4,7,#REF!\n", "#WIN!"),
        ("title,count,Nombre\nA,1,5\n", "A"),
    ],
)
def test_what_only_looks_like_a_total_a_count_or_an_error_is_left_alone(desk, table, printed):
    sheets(desk, table)
    assert desk.printed("out/cards.pdf") == printed


def test_an_id_is_never_a_quantity(desk):
    sheets(desk, "id,number,title\n90210,500,Rope\n")
    assert desk.printed("out/cards.pdf") == "Rope"


def test_every_mistake_comes_once_at_the_tables_own_row(desk):
    rows = ["My deck", "id,title,text,icon,count", 'a,One,"Two\nlines",,40', "", "a,Two,,,2", "b,Roll 🎲,,,30"]
    rows += ["c,Four,,stra,two", f"d,Five,{'Draw a card. ' * 300},,1001", "e,Six,Draw, then play,,1"]
    outcome = check(desk, "\n".join(rows))
    assert {found["file"] for found in outcome.diagnostics} == {"cards.csv"}
    assert outcome.found == [
        ("repeated-name", 5),
        ("missing-glyph", 6),
        ("unknown-name", 7),
        ("invalid-value", 7),
        ("text-overflow", 8),
        ("over-limit", 8),
        ("bad-table", 9),
    ]


@pytest.mark.parametrize(
    ("table", "more", "code", "line", "words"),
    [
        ("Nom;Effet\nÉpée;Frappe\n", "", "bad-table", 1, "columns: {title: Nom, text: Effet}"),
        ("", "", "bad-table", 1, "no header"),
        ("Nom,text\nÉpée,Frappe\n", "columns: {Nom: title}", "unknown-name", 2, "`title: Nom`"),
        ("Nom,text\nÉpée,Frappe\n", "", "unused-field", 1, "columns: {title: Nom}"),
        ("title,count,qty\nRope,1,2\n", "", "repeated-name", 1, "`count`"),
        ('title,text\nRope,Up\nFlare,"Light\nNet,Catch\n', "", "bad-table", 3, "quotes"),
        ("title,count\nRope,1.000\n", "", "invalid-value", 2, "whole number"),
        ("title,count\nRope,2\nTotal,5\n", "", "total-row", 3, "total"),
        ("title,count\nRope,2\n,2\n", "", "blank-card", 3, "nothing"),
        ("title,count\n" + "Rope,1000\n" * 30, "", "over-limit", 22, "20,000 cards"),
        ("title\n", "", "conflicting-values", 1, "no card"),
        (CLEAN.encode("utf-16"), "", "not-utf8", 1, "encoding:"),
        (CLEAN, "encoding: windows-1252", "bad-table", 2, "remove `encoding`"),
        ("\ufefftitle\n“Rope”\n", "encoding: windows-1252", "bad-table", 2, "remove `encoding`"),
        ("title\nRope\n", "encoding: utf-16", "bad-table", 1, "remove `encoding`"),
        (CLEAN.encode("cp1252"), "encoding: latin-1", "bad-table", 3, "`encoding: windows-1252`"),
        *(
            (f"title;text\nRope;{error}\n", "", "bad-table", 2, "spreadsheet error")
            for error in ("#NOM?", "#VALEUR !", "#REF!", "#N/A", "#DIV/0!", "Err:502")
        ),
        *(
            (f"title;{header}\nRope;2\n", "", "unused-field", 1, f"columns: {{count: {header}}}")
            for header in ("Nombre", "Quantités", "Nbre", "Nb ex.", "Nb d’exemplaires", "Nombre de cartes", "Qte.")
        ),
        (CLEAN, "encoding: ansi-ish", "invalid-value", 2, "windows-1252"),
        (CLEAN, "sheet: Gear", "conflicting-values", 2, "xlsx"),
    ],
)
def test_a_table_that_is_unclear_says_why(desk, table, more, code, line, words):
    found = check(desk, table, more=more).only
    assert (found["code"], found["line"]) == (code, line) and words in found["words"]


def test_a_file_that_is_no_workbook_is_refused(desk):
    assert check(desk, CLEAN, "cards.xlsx").codes == ["unusable-file"]


def test_an_escaped_emoji_in_a_workbook_is_named(desk):
    assert "U+1F3B2" in check(desk, workbook(Gear=[["title"], ["_xD83C__xDFB2_"]]), "cards.xlsx").only["message"]


def test_a_column_for_each_language(desk):
    table = "title,Title_FR,text\nRope,Corde,1d6\nFlare,,1d8\n"
    assert check(desk, table).found == [("missing-translation", 3)]
    desk.export("deck", "cards: cards.csv", "--target", "cards", "--language", "fr")
    assert desk.printed("out/cards.pdf") == "Corde 1d6 Flare 1d8"


@settings(max_examples=60)
@given(st.lists(st.tuples(*[st.text('ab,;\t|"\n é', max_size=8).map(str.strip)] * 2)), st.sampled_from(",;\t|"))
def test_any_cells_come_back_whatever_the_separator(tmp_path, rows, separator):
    rows = [*rows, ("last", "card")]
    with (tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("title", "text"), *rows])
    table = read_delimited(tmp_path / "t.csv", None, lambda row: len({"title", "text"} & {*row}))
    assert [*map(tuple, table.rows[1:])] == rows


def test_empty_cells_that_are_coloured_are_no_data(desk):
    def saved(is_coloured):
        book = openpyxl.Workbook()
        for row in (["title", "count", "text"], ["Lantern", None, "Light a room."], ["Rope", 2]):
            book.active.append(row)
        for row in range(1, 200 * is_coloured):
            for column in (2, 4, 16_384):
                book.active.cell(row, column).fill = openpyxl.styles.PatternFill("solid", fgColor="FFFF00")
        book.save(content := io.BytesIO())
        return content.getvalue()

    assert sheets(desk, saved(True), "cards.xlsx") == sheets(desk, saved(False), "cards.xlsx")
    assert desk.printed("out/cards.pdf") == "Lantern Light a room. Rope Rope"
