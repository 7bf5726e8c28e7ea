"""Reads the sheets of an xlsx workbook as the text that their cells show."""

import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from pathlib import Path
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from playproof.authoring.loading.cell_formats import Formatted, number_cell, text_cell, time_cell
from playproof.authoring.loading.reading import cause_of
from playproof.authoring.loading.tables import FAILED, Table, too_large
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import cards, files
from playproof.validators.source import Span

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_EMPTY_CELL = re.compile(rb"<(?:\w+:)?c [^<>]*(?:/>|>\s*(?:<(?:\w+:)?v ?/>\s*)?</(?:\w+:)?c>)")
_CELL_WITHOUT_ADDRESS = re.compile(rb"<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr=)")
_UNSAVED = (
    Phrase("this formula has no saved value", "cette formule n’a pas de valeur enregistrée"),
    Phrase(
        "open the workbook in a spreadsheet program, and save it", "ouvrez le classeur dans un tableur, et enregistrez"
    ),
)
_INLINE_RUNS = re.compile(rb"<(?:\w+:)?is>\s*<(?:\w+:)?r>")
_STRUCK_OUT = (
    Phrase("words that are struck out here will be printed", "des mots barrés ici seront imprimés"),
    Phrase("delete them, or remove the line through them", "supprimez-les, ou ne les barrez plus"),
)
_UNFOLLOWED = (
    Phrase(
        "this cell's format can't be followed, so its bare value is printed",
        "le format de cette cellule ne peut être suivi : sa valeur brute est imprimée",
    ),
    Phrase(
        "choose a simpler format, or type it as text, with an apostrophe first",
        "choisissez un format plus simple, ou tapez-la comme un texte, précédée d’une apostrophe",
    ),
)


class Workbook:
    def __init__(self, path: Path, at: Span) -> None:
        self.path, self.at = path, at

    def sheets(self, wanted: str | None) -> dict[str, Table | None]:
        """Every sheet's name, with the table of the one that is `wanted` or, by default, of each visible one."""
        try:
            with warnings.catch_warnings(action="ignore"):
                return self._read(wanted and wanted.casefold())
        except MistakeError:
            raise
        except OSError as error:
            if error.strerror:
                raise MistakeError(
                    files.UNREADABLE.at(self.at, file=quoted(self.path), cause=cause_of(error))
                ) from None
        except Exception:  # openpyxl fails in many ways on a damaged file.
            pass
        cause = Phrase("it is not a whole xlsx workbook", "ce n’est pas un classeur xlsx entier")
        fix = Phrase(
            "save it again as .xlsx, with no password", "enregistrez-le de nouveau en .xlsx, sans mot de passe"
        )
        raise MistakeError(cards.BAD_ASSET.at(self.at, file=quoted(self.path.name), cause=cause, fix=fix))

    def _read(self, wanted: str | None) -> dict[str, Table | None]:
        # From memory, so that Windows keeps no lock on a file that its designer is editing.
        archive = zipfile.ZipFile(io.BytesIO(self.path.read_bytes()))
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > limits.WORKBOOK_XML_BYTES:
            raise too_large(str(self.path))
        with zipfile.ZipFile(content := io.BytesIO(), "w") as trimmed:
            for name in dict.fromkeys(archive.namelist()):
                trimmed.writestr(name, b"" if "/media/" in name else _without_empty_cells(archive.read(name)))
        self.content = content.getvalue()
        reader = self._open(data_only=True)
        files_of_sheets = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        found: dict[str, Table | None] = {}
        for sheet in reader.wb.worksheets:
            is_read = sheet.title.strip().casefold() == wanted if wanted else sheet.sheet_state == "visible"
            # openpyxl's quick reader tells neither of merged cells nor of formulas.
            found[sheet.title] = self._table(sheet, archive.read(files_of_sheets[sheet.title])) if is_read else None
        return found

    def _open(self, data_only: bool) -> Any:
        reader = ExcelReader(
            io.BytesIO(self.content), read_only=True, data_only=data_only, keep_links=False, rich_text=True
        )
        reader.read()
        return reader

    def _table(self, sheet: Any, xml: bytes) -> Table:
        table, cells, valueless = Table(str(self.path), []), 0, set()
        # Some programs record a wrong size for a sheet.
        sheet.reset_dimensions()
        styled = _inline_runs(sheet, xml)
        for index, row in enumerate(sheet.iter_rows()):
            contents = [styled.get((index, column), cell.value) for column, cell in enumerate(row)]
            shown = [_shown(value, cell.number_format) for value, cell in zip(contents, row, strict=True)]
            cells += len(row)
            if cells > limits.TABLE_CELLS or (index > limits.TABLE_ROWS and any(shown)):
                raise too_large(table.name)
            table.rows.append(shown)
            for column, cell in enumerate(row):
                if cell.data_type == "e":
                    table.faults[index, column] = FAILED
                elif cell.value is None and cell.data_type == "n":
                    valueless.add((index, column))
                elif isinstance(text := shown[column], Formatted) and not text.is_as_shown:
                    table.doubts[index, column] = _UNFOLLOWED
                elif text and _is_struck_out(contents[column], cell):
                    table.doubts[index, column] = _STRUCK_OUT
        if valueless and _FORMULA.search(xml):
            formulas = self._open(data_only=False).wb[sheet.title]
            formulas.reset_dimensions()
            for index, row in enumerate(formulas.iter_rows()):
                for column, cell in enumerate(row):
                    if cell.data_type == "f" and (index, column) in valueless:
                        table.faults[index, column], table.rows[index][column] = _UNSAVED, "=…"
        while table.rows and not any(table.rows[-1]):
            table.rows.pop()
        _read_merged(table, xml)
        return table


def _without_empty_cells(xml: bytes) -> bytes:
    """Drops the cells that have only a colour or a border: openpyxl would pad each row out to the last of them."""
    # A cell that gives no address is placed by counting those before it.
    if b"sheetData" not in xml or _CELL_WITHOUT_ADDRESS.search(xml):
        return xml
    return _EMPTY_CELL.sub(b"", xml)


def _read_merged(table: Table, xml: bytes) -> None:
    """A cell that is merged down over several cards belongs to each of them."""
    rows = table.rows
    is_alone = [sum(map(bool, row)) == 1 for row in rows]
    for found in _MERGED.finditer(xml):
        left, top, right, bottom = (int(edge or 1) for edge in range_boundaries(found[1].decode()))
        if top <= len(rows) and left <= len(rows[top - 1]):
            if is_alone[top - 1] and rows[top - 1][left - 1]:
                table.banners[top - 1] = slice(left - 1, right)
            for row in filter(any, rows[top:bottom]):
                row += [""] * (left - len(row))
                row[left - 1] = rows[top - 1][left - 1]


def _inline_runs(sheet: Any, xml: bytes) -> dict[tuple[int, int], object]:
    """The styled texts that are saved in their cells, which openpyxl's quick reader gives as plain ones."""
    if not _INLINE_RUNS.search(xml):
        return {}
    parser = WorkSheetParser(io.BytesIO(xml), sheet._shared_strings, data_only=True, rich_text=True)
    cells = (cell for _, row in parser.parse() for cell in row if isinstance(cell["value"], CellRichText))
    return {(cell["row"] - 1, cell["column"] - 1): cell["value"] for cell in cells}


def _is_struck_out(value: object, cell: Any) -> bool:
    runs = value if isinstance(value, CellRichText) else [value]
    return any((run.font if isinstance(run, TextBlock) else cell.font).strike for run in runs if str(run).strip())


def _shown(value: object, number_format: str | None) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float):
        return number_cell(value, number_format or "General")
    if isinstance(value, datetime.datetime | datetime.time | datetime.timedelta):
        return time_cell(value, number_format or "General")
    runs = [
        (
            _unescaped(str(run)),
            *((bool(run.font.b), bool(run.font.i)) if isinstance(run, TextBlock) else (False, False)),
        )
        for run in (value if isinstance(value, CellRichText) else [value])
    ]
    return text_cell(runs, number_format or "General")


def _unescaped(text: str) -> str:
    # An emoji may be escaped as its two halves.
    text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
