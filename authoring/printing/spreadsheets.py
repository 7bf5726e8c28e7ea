"""CSV files as a spreadsheet opens them."""

import csv
import io
from collections.abc import Iterable

from playproof.schemas.language import Language


def csv_file(rows: Iterable[Iterable[object]], language: Language = "en") -> bytes:
    """With a BOM and, in French, with semicolons and decimal commas."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:.4f}".replace(".", "," if language == "fr" else ".")
        # A spreadsheet would run such text as a formula.
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value

    text = io.StringIO()
    csv.writer(text, delimiter=";" if language == "fr" else ",").writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")
