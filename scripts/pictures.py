"""Redraws the README's pictures from the examples. It needs the `test` extra."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from playproof.authoring import export

PROJECT = Path(__file__).parent.parent
GAP = 14


def side_by_side(pages: list[Image.Image], name: str) -> None:
    sheet = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, pages[0].height + 2 * GAP), "#c9ced4")
    for index, page in enumerate(pages):
        sheet.paste(page, (GAP + index * (page.width + GAP), GAP))
    sheet.quantize(255, dither=Image.Dither.NONE).save(PROJECT / "docs" / "pictures" / name, optimize=True)


def pages_of(example: str, numbers: list[int], target: str = "pack", scale: float = 0.8) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as out:
        pdf = pypdfium2.PdfDocument(export(PROJECT / "examples" / example, out, target=target).files[0].read_bytes())
    return [pdf[number - 1].render(scale=scale).to_pil() for number in numbers]


if __name__ == "__main__":
    side_by_side(pages_of("last-bus-home", [1, 2, 3, 6]), "pack.png")
    sheets = [*pages_of("spreadsheet-deck", [1, 2], "cards", 1.1), *pages_of("first-deck", [1], "cards", 1.1)]
    side_by_side(sheets, "cards.png")
    sheets = [*pages_of("trading-cards", [1], "cards", 1.1), *pages_of("playing-cards", [3], "cards", 1.1)]
    side_by_side(sheets, "card-designs.png")
