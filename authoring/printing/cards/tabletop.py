"""`--target tts`: sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from PIL import Image

from playproof.authoring.printing.cards.marks import Face
from playproof.authoring.printing.cards.rendering import numbered_name, pictures, upright
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.options import DPI
from playproof.authoring.printing.typesetter import Typesetter
from playproof.schemas.measures import INCH

_COLUMNS, _ROWS, _MOST_PIXELS = 10, 7, 4096


def tabletop_files(card_sets: Sequence[CardSet], title: str, typesetter: Typesetter) -> Iterator[tuple[str, bytes]]:
    table = _Table(typesetter)
    for number, card_set in enumerate(card_sets, 1):
        yield from table.add(card_set, number)
    saved = {"SaveName": title, "ObjectStates": table.objects}
    yield "tts/cards.json", json.dumps(saved, indent=1, ensure_ascii=False).encode()


def _grid(cards: int, size: tuple[float, float]) -> tuple[int, int]:
    """The columns and rows that leave each card most pixels. A deck's sheet has at least two of each."""
    grids = [(columns, max(2, -(-cards // columns))) for columns in range(2, _COLUMNS + 1)]
    fitting = [grid for grid in grids if grid[1] <= _ROWS]
    return min(fitting, key=lambda grid: (max(grid[0] * size[0], grid[1] * size[1]), grid[0] * grid[1]))


@dataclass
class _Table:
    typesetter: Typesetter
    objects: list[dict[str, Any]] = field(default_factory=list)
    # Sheets are numbered across all the decks, or cards would change faces when two decks are stacked.
    sheets: int = 0

    def add(self, card_set: CardSet, number: int) -> Iterator[tuple[str, bytes]]:
        title, cards = self.typesetter.press.say(card_set.title), card_set.with_backs()
        designs = list(dict.fromkeys((card.front, card.back) for card in cards))
        custom: dict[str, dict[str, object]] = {}
        ids: dict[tuple[Face, Face], int] = {}
        for start in range(0, len(designs), _COLUMNS * _ROWS):
            sheet = designs[start : start + _COLUMNS * _ROWS]
            self.sheets += 1
            ids |= {design: self.sheets * 100 + slot for slot, design in enumerate(sheet)}
            grid = (1, 1) if card_set.total == 1 else _grid(len(sheet), upright(card_set))
            # The game turns a card over about its long side, so a landscape back lies as its front does.
            backs = [(back, False) for _, back in sheet]
            is_unique = len(set(backs)) > 1
            sides = {
                "Face": self._sheet(card_set, [(front, False) for front, _ in sheet], grid),
                "Back": self._sheet(card_set, backs, grid) if is_unique else self._sheet(card_set, backs[:1], (1, 1)),
            }
            entry = custom[str(self.sheets)] = {}
            for side, png in sides.items():
                # The game keeps a picture for ever by its address, so a changed sheet needs a new name.
                name = f"{numbered_name(number, 1, title)}-{side.lower()}-{hashlib.sha256(png).hexdigest()[:10]}.png"
                entry[f"{side}URL"] = f"{str(self.typesetter.press.options.base_url).rstrip('/')}/{name}"
                yield f"tts/{name}", png
            entry |= {"NumWidth": grid[0], "NumHeight": grid[1], "BackIsHidden": True, "UniqueBack": is_unique}

        position = {"posX": 4.0 * (number - 1), "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
        common = {
            "Transform": position | {"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0},
            "SidewaysCard": card_set.size.width > card_set.size.height,
        }
        held: list[dict[str, Any]] = []
        for card in cards:
            key = str((card_id := ids[card.front, card.back]) // 100)
            own = {"Name": "Card", "Nickname": card.name, "CardID": card_id, "CustomDeck": {key: custom[key]}}
            held += [own | common] * card.copies
        deck = {"Name": "DeckCustom", "Nickname": title, "DeckIDs": [card["CardID"] for card in held]}
        whole = deck | common | {"CustomDeck": custom, "ContainedObjects": held}
        self.objects.append(whole if held[1:] else held[0] | {"Name": "CardCustom"})

    def _sheet(self, card_set: CardSet, faces: Sequence[tuple[Face, bool]], grid: tuple[int, int]) -> bytes:
        """Each card is drawn by itself and pasted on whole pixels, so that none shows a neighbour's edge."""
        (columns, rows), (width, height) = grid, (side / INCH for side in upright(card_set))
        ppi = min(DPI, _MOST_PIXELS // columns / width, _MOST_PIXELS // rows / height)
        cell = int(width * ppi + 1e-6), int(height * ppi + 1e-6)
        sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
        for slot, png in enumerate(pictures(card_set, faces, cell, ppi, self.typesetter)):
            sheet.paste(Image.open(io.BytesIO(png)), (slot % columns * cell[0], slot // columns * cell[1]))
        sheet.save(output := io.BytesIO(), "PNG", compress_level=4)
        return output.getvalue()
