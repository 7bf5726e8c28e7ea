"""Lays cards out on sheets for a home printer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playproof.authoring.printing.cards.marks import Face, weight_of
from playproof.authoring.printing.cards.sets import CardSet, Composed, together
from playproof.authoring.printing.press import Press, Section, pooled
from playproof.schemas import nouns
from playproof.schemas.language import Phrase, counted
from playproof.validators.rules import cards

# In millimetres: what a printer can't reach, and the room on each side of a fold.
_MARGIN, _GUTTER = 5.0, 3.0
_RULER_DEPTH = 4.0
_MARK_GAP, _MARK_LENGTH, _CROSS = 0.6, 5.0, 0.8
CARDS_AT_ONCE, WEIGHT_AT_ONCE = 540, 200_000
# A larger deck keeps its own pages, and its own line in the contents.
_MOST_CARDS_SHARED = 18
_ADVICE = {
    "none": Phrase(
        "Print on one side of stiff paper, and cut along the marks.",
        "Imprimez en recto seul sur du papier fort, puis coupez en suivant les repères.",
    ),
    "duplex": Phrase(
        "Print these pages by themselves, on both sides, flipping on the long edge. Cut along the marks.",
        "Imprimez ces pages à part, en recto verso, retournées sur le bord long. Coupez en suivant les repères.",
    ),
    "fold": Phrase(
        "Print on one side, fold on the dashed line, glue, and cut along the marks.",
        "Imprimez en recto seul, pliez sur les pointillés, collez, puis coupez en suivant les repères.",
    ),
}

Line = tuple[float, float, float, float]


class Placed(NamedTuple):
    face: Face
    # The card's centre, and its turn in degrees.
    x: float
    y: float
    turn: int = 0


@dataclass
class Page:
    size: tuple[float, float]
    placed: list[Placed]
    cuts: Sequence[Line] = ()
    folds: Sequence[Line] = ()
    # Where a small ruler starts, and its turn in degrees.
    ruler: tuple[float, float, int] | None = None

    @property
    def weight(self) -> float:
        return weight_of(mark for card in self.placed for mark in card.face)


@dataclass(frozen=True)
class CardSection(Section):
    """The other targets find a pack's cards here."""

    cards: CardSet = field(kw_only=True)


@dataclass(frozen=True)
class Grid:
    """Where the fronts lie on an upright sheet. Cards are turned if more fit that way."""

    paper: tuple[float, float]
    width: float
    height: float
    bleed: float
    folded: bool
    turn: int

    @classmethod
    def best(cls, size: tuple[float, float], paper: tuple[float, float], bleed: float, folded: bool) -> "Grid":
        upright, turned = cls(paper, *size, bleed, folded, 0), cls(paper, *size[::-1], bleed, folded, 90)
        return max(upright, turned, key=lambda grid: len(grid.centres()))

    def centres(self) -> list[tuple[float, float]]:
        across, down = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        room = self.paper[0] / 2 - _GUTTER - _MARGIN if self.folded else self.paper[0] - 2 * _MARGIN
        # An exact fit must not be lost to rounding.
        columns, rows = int(room / across + 1e-6), int((self.paper[1] - 2 * _MARGIN) / down + 1e-6)
        left = self.paper[0] / 2 - (_GUTTER + columns * across if self.folded else columns * across / 2)
        top = (self.paper[1] - rows * down) / 2
        return [(left + (x + 0.5) * across, top + (y + 0.5) * down) for y in range(rows) for x in range(columns)]

    def cuts(self, placed: Sequence[Placed]) -> list[Line]:
        """Marks round the block of cards, and a small cross on each corner, for when the margins are cut off."""
        sides = [(a * self.width / 2, b * self.height / 2) for a in (-1, 1) for b in (-1, 1)]
        corners = sorted({(round(card.x + a, 4), round(card.y + b, 4)) for card in placed for a, b in sides})
        xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
        near, far = self.bleed + _MARK_GAP, self.bleed + _MARK_GAP + _MARK_LENGTH
        return [
            *((x, y + out * near, x, y + out * far) for x in xs for y, out in ((ys[0], -1), (ys[-1], 1))),
            *((x + out * near, y, x + out * far, y) for y in ys for x, out in ((xs[0], -1), (xs[-1], 1))),
            *((x - a, y - b, x + a, y + b) for x, y in corners for a, b in ((_CROSS, 0), (0, _CROSS))),
        ]

    def ruler(self) -> tuple[float, float, int] | None:
        """A place along the first card, between two of its marks, in the wider margin. None if both are too narrow."""
        x, y = self.centres()[0]
        left, top = x - self.width / 2 - self.bleed, y - self.height / 2 - self.bleed
        if max(left, top) < _MARGIN + _RULER_DEPTH:
            return None
        return (left + self.bleed + 2, top - _RULER_DEPTH, 0) if top >= left else (left - _RULER_DEPTH, y + 15, -90)


def backs_of(card_set: CardSet, press: Press) -> str:
    return press.options.backs or (card_set.backing if card_set.has_backs else "none")


def home_pages(card_set: CardSet, press: Press, backs: str) -> Iterator[Page]:
    grid = Grid.best(card_set.size, press.paper, press.options.bleed_width, backs == "fold")
    if not (centres := grid.centres()):
        _report_too_large(card_set)
        return
    designs = card_set.cards if backs == "none" else card_set.with_backs()
    copies: list[Composed] = [card for card in designs for _ in range(card.copies)]
    (width, height), (right, down) = press.paper, press.options.offset if backs == "duplex" else (0, 0)
    for start in range(0, len(copies), len(centres)):
        sheet = list(zip(copies[start : start + len(centres)], centres, strict=False))
        fronts = [Placed(card.front, x, y, grid.turn) for card, (x, y) in sheet]
        # Turning the sheet over and folding it both mirror it about its upright middle line.
        behind = [Placed(card.back, width - x + right, y + down, -grid.turn) for card, (x, y) in sheet]
        if backs == "fold":
            fold = (width / 2, 0, width / 2, height)
            yield Page(press.paper, fronts + behind, grid.cuts(fronts + behind), [fold], grid.ruler())
        else:
            yield Page(press.paper, fronts, grid.cuts(fronts), ruler=grid.ruler())
        if backs == "duplex":
            yield Page(press.paper, behind)


def _report_too_large(card_set: CardSet) -> None:
    problem = Phrase("these cards are too large for the sheet", "ces cartes sont trop grandes pour la feuille")
    fix = Phrase(
        "choose a smaller `size`, or do without --bleed or --backs fold",
        "choisissez un `size` plus petit, ou passez-vous de --bleed ou de --backs fold",
    )
    document = card_set.cards[0].source.place("deck").document
    document.report(cards.CANNOT_PRINT, ("size",), problem=problem, fix=fix)


def page_data(card_set: CardSet, pages: Sequence[Page]) -> dict[str, object]:
    """For templates/cards.typ."""
    faces: dict[Face, int] = {}
    laid = [
        {**vars(page), "placed": [(faces.setdefault(face, len(faces)), *where) for face, *where in page.placed]}
        for page in pages
    ]
    fronts = {card.front for card in card_set.cards} if card_set.painter.press.version else set()
    return {**card_set.drawings(faces), "pages": laid, "stamped": [face in fronts for face in faces if fronts]}


def size_in_words(size: tuple[float, float]) -> Phrase:
    text = " × ".join(f"{round(side, 1):g}" for side in size) + " mm"
    return Phrase(text, text.replace(".", ","))


def card_sections(card_set: CardSet, press: Press) -> list[Section]:
    """A set's place in a pack. Its pages are made with those of the pack's other cards."""
    return [pooled(_shared_sheets, card_set)] if card_set.cards else []


def _shared_sheets(card_sets: list[CardSet], press: Press) -> list[Section]:
    """In a pack, cards of one size share their sheets. Elsewhere each deck or sort of card stays apart."""
    is_a_pack = press.options.target == "pack" and not press.measuring
    games_have_backs = any(card_set.has_backs for card_set in card_sets if not card_set.is_a_deck)
    groups: dict[object, list[list[CardSet]]] = {}
    for card_set in card_sets:
        sort: object = card_set if card_set.is_a_deck else card_set.title
        if is_a_pack and not card_set.is_a_deck:
            sort = None
        elif is_a_pack and card_set.total <= _MOST_CARDS_SHARED:
            # A deck without backs is not given any for the sake of other cards.
            sort = None if card_set.has_backs == games_have_backs else card_set.has_backs
        alike = groups.setdefault((card_set.size, sort), [])
        group = next((group for group in alike if all(_icons_agree(card_set, other) for other in group)), None)
        if group is None:
            alike.append(group := [])
        group.append(card_set)
    return [_sheets_of(together(group), press) for alike in groups.values() for group in alike]


def _icons_agree(one: CardSet, other: CardSet) -> bool:
    """Two layouts may give one name to different pictures."""
    return all(other.painter.icons.get(key, icon) == icon for key, icon in one.painter.icons.items())


def _sheets_of(card_set: CardSet, press: Press) -> Section:
    """Only a pack needs the pages now: the other targets, and `check`, work from the set."""
    folded = Grid.best(card_set.size, press.paper, press.options.bleed_width, folded=True)
    # One page to fold takes the place of two to print on both sides.
    if press.options.target == "pack" and not card_set.is_a_deck and card_set.total <= len(folded.centres()):
        card_set = replace(card_set, backing="fold")
    backs = backs_of(card_set, press)
    is_wanted = press.options.target == "pack" and not press.measuring
    pages = list(home_pages(card_set, press, backs)) if is_wanted else []
    is_large = bool(pages) and (card_set.total > CARDS_AT_ONCE or sum(page.weight for page in pages) > WEIGHT_AT_ONCE)
    data = page_data(card_set, [Page(page.size, []) for page in pages] if is_large else pages) | {
        "left_blank": is_large
    }
    advice = Phrase("{cards} of {size}. ", "{cards} de {size}. ")
    advice = advice(cards=counted(card_set.total, nouns.CARD), size=size_in_words(card_set.size)) + _ADVICE[backs]
    return CardSection("cards", data, card_set.title, advice, cards=card_set)
