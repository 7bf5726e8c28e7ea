"""`--target shop`: a picture of each distinct face, their quantities, and a PDF of one card a page."""

import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from playproof.authoring.printing.cards.marks import Face
from playproof.authoring.printing.cards.rendering import alone, batches, bound, numbered_name, pictures, upright
from playproof.authoring.printing.cards.sets import CardSet, Composed
from playproof.authoring.printing.cards.sheets import backs_of, size_in_words
from playproof.authoring.printing.options import DPI, SHOPS, Shop
from playproof.authoring.printing.output import csv_file
from playproof.authoring.printing.typesetter import Typesetter
from playproof.schemas.language import listed
from playproof.schemas.measures import INCH
from playproof.validators.rules import cards as card_rules

_PNG_HEADER_BYTES = 33
# In millimetres.
_SAME_CARD = 0.6


def shop_files(card_sets: Sequence[CardSet], typesetter: Typesetter) -> Iterator[tuple[str, bytes | Path]]:
    for number, card_set in enumerate(card_sets, 1):
        folder = f"{numbered_name(number, 1, typesetter.press.say(card_set.title))}/" if card_sets[1:] else ""
        for name, content in _files(card_set, typesetter):
            yield f"shop/{folder}{name}", content


def _files(card_set: CardSet, typesetter: Typesetter) -> Iterator[tuple[str, bytes | Path]]:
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

    shop = SHOPS[str(press.options.shop)]
    bleed, uploads = shop.bleed, _upload_names(quantities) if shop.canvases else {}
    width, height = (side + 2 * bleed for side in upright(card_set))
    pixels = _canvas(card_set, shop) or (round(width / INCH * DPI), round(height / INCH * DPI))
    for name, png in zip(names.values(), pictures(card_set, list(names), pixels, DPI, typesetter), strict=True):
        yield from dict.fromkeys([name, *uploads.get(name, ())], _with_resolution(png)).items()
    yield "quantities.csv", _listing(quantities)

    pages = [alone(card_set, *side, (width, height)) for side in names]
    title = press.say(card_set.title)
    parts = [typesetter.pdf_file([batch], title) for batch in batches(card_set, pages, typesetter, process_black=True)]
    numbers = {side: number for number, side in enumerate(names)}
    order = [number for card in cards for number in [numbers[side] for side in sides(card)] * card.copies]
    yield "cards.pdf", bound(parts, order, bleed)


def _canvas(card_set: CardSet, shop: Shop) -> tuple[int, int] | None:
    if not shop.canvases:
        return None
    nearest = min(shop.canvases, key=lambda size: math.dist(size, upright(card_set)))
    if math.dist(nearest, upright(card_set)) < _SAME_CARD:
        return shop.canvases[nearest]
    sizes = listed(map(size_in_words, shop.canvases))
    document = card_set.cards[0].source.place("deck").document
    document.report(card_rules.NOT_A_SHOP_SIZE, ("size",), size=size_in_words(card_set.size), sizes=sizes)
    return None


def _upload_names(quantities: dict[tuple[str, ...], tuple[str, int]]) -> dict[str, list[str]]:
    """For each picture, the names under which The Game Crafter reads a card's count and pairs it with its back."""
    names: dict[str, list[str]] = {}
    for number, (files, (title, copies)) in enumerate(quantities.items(), 1):
        for file, side in zip(files, (f"face,{copies}", "back"), strict=False):
            names.setdefault(file, []).append(f"upload/{numbered_name(number, 3, title)}[{side}].png")
    return names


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
