"""A set of cards of one size, with every face composed and checked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from playproof.authoring.printing.cards.card import Card, Value
from playproof.authoring.printing.cards.marks import Face, Mark
from playproof.authoring.printing.press import Press
from playproof.engine.core import progress
from playproof.schemas.language import Phrase, joined
from playproof.schemas.measures import Size

# What draws a face is imported with the first card, since most scenarios print none.
if TYPE_CHECKING:
    from playproof.authoring.printing.cards.faces import Painter
    from playproof.authoring.printing.cards.filling import Filling
    from playproof.authoring.printing.cards.stencil import Stencil

_NAMING = ("title", "name", "titre", "nom", "id")
_LONGEST_NAME = 60


class Composed(NamedTuple):
    """One card, with its front and its back ready to be drawn."""

    # Its place in the list, from 1.
    number: int
    name: str
    copies: int
    front: Face
    back: Face
    source: Card


@dataclass(eq=False)
class CardSet:
    title: Phrase | str
    size: Size
    cards: list[Composed]
    has_backs: bool
    painter: Painter
    # How its backs are printed at home, unless `--backs` says.
    backing: str = "duplex"
    # Whether a designer listed these cards. If not, they are a game's, which several scenarios may ask for.
    is_a_deck: bool = False

    @property
    def total(self) -> int:
        return sum(card.copies for card in self.cards)

    def plain_back(self) -> Face:
        """For a card that has no back, where one is needed: the set's title."""
        from playproof.authoring.printing.cards.faces import Painter
        from playproof.authoring.printing.cards.filling import Filling
        from playproof.authoring.printing.cards.stencil import stock_stencil
        from playproof.schemas.layout import DECK

        first, own = self.cards[0].source, self.painter
        painter = Painter(stock_stencil("plain"), own.press, self.size, own.icons, own.slots)
        card = Card({"back": self.title}, first.document, paths={"back": first.paths.get("deck", ())})
        return painter.face(
            Filling(_with_defaults(card, painter.stencil, {DECK: self.title}), painter.stencil, own.press), "back"
        )

    def with_backs(self) -> list[Composed]:
        back = () if all(card.back for card in self.cards) else self.plain_back()
        return [card if card.back else card._replace(back=back) for card in self.cards]

    def drawings(self, faces: Iterable[Face]) -> dict[str, object]:
        """What templates/card.typ needs to draw `faces`. A mark that several share is set once."""
        marks: dict[Mark, int] = {}
        watched = self.painter.press.overlaps.watched
        indexed = [[marks.setdefault(mark, len(marks)) for mark in face] for face in faces]
        return {
            "size": self.size,
            "bleed": self.painter.press.options.bleed_width,
            "icons": self.painter.icons,
            "marks": [(*mark, self.painter.slots.get(mark, ()), watched.get(mark)) for mark in marks],
            "faces": indexed,
        }


def compose(
    press: Press,
    stencil: Stencil,
    title: Phrase | str,
    cards: Sequence[Card],
    size: Size | None = None,
    by_type: Mapping[str, Stencil] = {},
) -> CardSet:
    """`by_type` gives some types of card another layout."""
    from playproof.authoring.printing.cards.faces import Painter
    from playproof.authoring.printing.cards.filling import Filling
    from playproof.schemas.layout import DECK, NUMBER, TOTAL

    painter = Painter(stencil, press, size or stencil.size)
    painters = {name: replace(painter, stencil=other) for name, other in by_type.items()}
    columns = {name for card in cards for name in card.fields}
    numbers: dict[object, int] = {}
    for card in cards:
        if card.copies:
            numbers.setdefault(_identity(card), len(numbers) + 1)
    composed = []
    with progress.task(Phrase("Laying out cards", "Mise en page des cartes"), len(cards)) as advance:
        for number, card in enumerate(cards, 1):
            if card.copies:
                own = painters.get(card.type_among(painters), painter)
                built_in: dict[str, Value] = {NUMBER: numbers[_identity(card)], TOTAL: len(numbers)}
                built_in = {name: value for name, value in built_in.items() if name not in columns} | {DECK: title}
                filling = Filling(_with_defaults(card, own.stencil, built_in), own.stencil, press, columns)
                name = next(filter(None, map(filling.value, _NAMING)), "") or _first_words(card, filling)
                front, back = own.face(filling, "front"), own.face(filling, "back")
                composed.append(Composed(number, name, card.copies, front, back, card))
            advance(1)
    has_backs = any(card.back for card in composed)
    if press.options.only:
        composed = _chosen(composed, press)
    return CardSet(title, painter.size, composed, has_backs, painter)


def together(card_sets: Sequence[CardSet]) -> CardSet:
    """Sets of one size as one. A game's card that several of them hold is kept once, with the most copies asked for."""
    first = card_sets[0]
    if len(card_sets) == 1:
        return first
    has_backs = any(card_set.has_backs for card_set in card_sets)
    painter = replace(first.painter, icons={}, slots={})
    kept: dict[object, Composed] = {}
    for card_set in card_sets:
        seen: Counter[Face] = Counter()
        for card in card_set.with_backs() if has_backs and card_set.is_a_deck else card_set.cards:
            seen[card.front] += 1
            key: object = (card_set if card_set.is_a_deck else None, card.front, seen[card.front])
            known = kept.get(key, card)
            # Two cards may differ by their backs alone.
            if known.back and card.back and known.back != card.back:
                known = kept.get(key := (key, card.back), card)
            kept[key] = known._replace(copies=max(known.copies, card.copies), back=known.back or card.back)
        painter.icons |= card_set.painter.icons
        for mark, slots in card_set.painter.slots.items():
            painter.slots.setdefault(mark, []).extend(slots)
    titles = dict.fromkeys(card_set.title for card_set in card_sets)
    cards = [card._replace(number=number) for number, card in enumerate(kept.values(), 1)]
    return replace(first, title=joined(titles, " · "), cards=cards, has_backs=has_backs, painter=painter)


def _identity(card: Card) -> object:
    """Rows that say the same are copies of one card."""
    return frozenset((name, *card.spellings(name)) for name in card.fields if name != "count")


def _first_words(card: Card, filling: Filling) -> str:
    """The start of the card's first field that its front prints as words."""
    boxes = filling.stencil.boxes("front")
    written = {name for box, _ in boxes for name, key in box.shown_fields().items() if key == "text"}
    texts = (filling.value(name) for name in card.fields if name in written)
    words = next((text for text in texts if any(map(str.isalpha, text))), "")
    return words.partition("\n")[0].replace("*", "")[:_LONGEST_NAME].strip()


def _with_defaults(card: Card, stencil: Stencil, built_in: Mapping[str, Value]) -> Card:
    fields, paths = dict(built_in), dict(card.paths)
    for name, default in stencil.defaults.items():
        if not card.spellings(name):
            fields[name], paths[name] = default
    given: Mapping[str, Value] = {name: value for name, value in card.fields.items() if card.spellings(name)}
    return replace(card, fields={**fields, **given}, paths=paths)


def _chosen(cards: Sequence[Composed], press: Press) -> list[Composed]:
    """Those that `--only` names by id or name or, failing that, by number."""
    by_name: dict[str, set[int]] = {}
    for card in cards:
        for name in filter(None, (card.name, *(text for field in _NAMING for text in card.source.spellings(field)))):
            by_name.setdefault(name.casefold(), set()).add(card.number)
    numbers: set[int] = set()
    for choice in press.options.only:
        for word in [choice] if choice.strip().casefold() in by_name else choice.split(","):
            first, _, last = (word := word.strip()).partition("-")
            found = by_name.get(word.casefold(), set())
            if not found and (first + last).isdecimal() and first and len(word) < 12:
                found = {card.number for card in cards if int(first) <= card.number <= int(last or first)}
            numbers |= found
            press.choices[word] = press.choices.get(word, False) or bool(found)
    return [card for card in cards if card.number in numbers]
