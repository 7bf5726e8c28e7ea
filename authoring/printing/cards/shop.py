"""`--target shop`: a picture of each distinct face, their quantities, and a PDF of one card a page."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from playproof.authoring.printing.cards.marks import Face
from playproof.authoring.printing.cards.rendering import alone, batches, bound, numbered_name, pictures, upright
from playproof.authoring.printing.cards.sets import CardSet, Composed
from playproof.authoring.printing.cards.sheets import backs_of
from playproof.authoring.printing.options import DPI
from playproof.authoring.printing.output import csv_file
from playproof.authoring.printing.typesetter import Typesetter
from playproof.schemas.measures import INCH

_PNG_HEADER_BYTES = 33


def shop_files(card_sets: Sequence[CardSet], typesetter: Typesetter) -> Iterator[tuple[str, bytes]]:
    for number, card_set in enumerate(card_sets, 1):
        folder = f"{numbered_name(number, 1, typesetter.press.say(card_set.title))}/" if card_sets[1:] else ""
        for name, content in _files(card_set, typesetter):
            yield f"shop/{folder}{name}", content


def _files(card_set: CardSet, typesetter: Typesetter) -> Iterator[tuple[str, bytes]]:
    press = typesetter.press
    has_backs = backs_of(card_set, press) != "none"
    cards = card_set.with_backs() if has_backs else card_set.cards

    def sides(card: Composed) -> list[tuple[Face, bool]]:
        return [(card.front, False), (card.back, True)][: 1 + has_backs]

    names: dict[tuple[Face, bool], str] = {}
    quantities: dict[tuple[str, ...], tuple[str, int]] = {}
    for card in cards:
        for face, is_back in sides(card):
            name = numbered_name(card.number, max(3, len(str(cards[-1].number))), "back" if is_back else card.name)
            names.setdefault((face, is_back), f"{'backs' if is_back else 'fronts'}/{name}.png")
        files = tuple(names[side] for side in sides(card))
        name, copies = quantities.get(files, (card.name, 0))
        quantities[files] = name, copies + card.copies

    bleed = press.options.bleed_width
    width, height = (side + 2 * bleed for side in upright(card_set))
    pixels = round(width / INCH * DPI), round(height / INCH * DPI)
    for name, png in zip(names.values(), pictures(card_set, list(names), pixels, DPI, typesetter), strict=True):
        yield name, _with_resolution(png)
    yield "quantities.csv", _listing(quantities)

    pages = [alone(card_set, *side, (width, height)) for side in names]
    title = press.say(card_set.title)
    parts = [typesetter.pdf([batch], title) for batch in batches(card_set, pages, typesetter, process_black=True)]
    numbers = {side: number for number, side in enumerate(names)}
    order = [number for card in cards for number in [numbers[side] for side in sides(card)] * card.copies]
    yield "cards.pdf", bound(parts, order, bleed)


def _with_resolution(png: bytes) -> bytes:
    """Typst writes none, and shops read it. Adding the chunk spares decoding and encoding the picture again."""
    chunk = b"pHYs" + struct.pack(">IIB", *[round(DPI / INCH * 1000)] * 2, 1)
    tagged = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_BYTES] + tagged + png[_PNG_HEADER_BYTES:]


def _listing(quantities: dict[tuple[str, ...], tuple[str, int]]) -> bytes:
    rows: list[list[object]] = [["front", "back", "quantity", "title"]]
    for (front, *back), (name, copies) in quantities.items():
        # A French spreadsheet starts a new cell at each semicolon.
        rows.append([front, "".join(back), copies, " ".join(name.replace(";", ",").split())])
    return csv_file(rows)
