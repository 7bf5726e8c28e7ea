"""What a game supplies so that people can play it: its table in pictures, and its moves in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, cast

from playproof.authoring.preview.boards import Layer, Scene
from playproof.authoring.printing.own_rules import SPECIAL_RULES, Entry
from playproof.authoring.printing.palette import INK
from playproof.authoring.printing.press import Press, Printout
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.bots import Bot, Strength
from playproof.engine.core.flow import AnyTable
from playproof.engine.core.triggers import Tracks, Triggers
from playproof.schemas.language import COLON, NOTHING, Phrase, joined
from playproof.validators.document import Document
from playproof.validators.trigger_words import counter_name

Words = Phrase | str


class Move(NamedTuple, Generic[AnyTable]):
    """One action of a game, with the whole table on each side of it."""

    before: AnyTable
    action: Action
    after: AnyTable


@dataclass(frozen=True)
class Picture:
    """A board as it prints, with SVG elements over it for what lies on it now."""

    scene: Scene
    overlay: str = ""
    layers: Sequence[Layer] = ()
    title: Words = ""
    # For a spot, the card to show while the pointer is on it.
    cards: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Gauge:
    """A track or a counter."""

    name: Words
    value: int
    most: int | None = None


@dataclass(frozen=True)
class Chip:
    """A small thing that a player holds, or a line of a list. Its `state` may be "spent", "next" or "done"."""

    text: Words
    colour: str = ""
    state: str = ""
    about: Words = ""


@dataclass(frozen=True)
class Held:
    """A card, by the `id` that it is printed with. One with no id is face down."""

    card: str
    name: Words = ""
    is_spent: bool = False


@dataclass(frozen=True)
class Panel:
    """What one player, or the game itself, keeps beside the board."""

    title: Words
    colour: str = INK
    gauges: Sequence[Gauge] = ()
    chips: Sequence[Chip] = ()
    cards: Sequence[Held] = ()
    is_active: bool = False


def counter_gauges(own: Triggers[Any], tracks: Tracks, unknown: int | None = None) -> Iterator[Gauge]:
    """The scenario's own counters, but for those that a view shows as `unknown`."""
    for name, value in own.values(tracks).items():
        if value != unknown:
            yield Gauge(counter_name(name, own.counters), value, own.counters[name].max)


def counters_told(own: Triggers[Any], before: Tracks, after: Tracks, secret: Collection[str] = ()) -> Iterator[Phrase]:
    """The new value of each counter that a move has changed."""
    earlier = own.values(before)
    for name, value in own.values(after).items():
        if value != earlier[name] and name not in secret:
            yield counter_name(name, own.counters) + COLON + str(value)


class Tabletop(ABC, Generic[AnyTable]):
    """One scenario, ready for people. Whatever takes a `view` is given no more than the seat at the screen knows."""

    # The verbs whose cells may be clicked in any order.
    unordered: ClassVar[Collection[str]] = ()
    # What to call the cells that may be noted with the result of a game, if any may.
    trail: ClassVar[Phrase] = NOTHING

    def __init__(self, document: Document[Any], press: Press) -> None:
        self.document, self.press = document, press

    @staticmethod
    @abstractmethod
    def bot(table: Any, seat: str, strength: Strength, random: Random) -> Bot:
        """It may have to start in the middle of a game."""

    @abstractmethod
    def seat_name(self, seat: str) -> Phrase: ...

    @abstractmethod
    def pictures(self, view: AnyTable, recent: Sequence[Move[AnyTable]]) -> Sequence[Picture]:
        """The board, then any smaller one. `recent` are this chapter's moves, secrets and all."""

    @abstractmethod
    def panels(self, view: AnyTable) -> Iterable[Panel]: ...

    @abstractmethod
    def chapter(self, table: AnyTable) -> Phrase:
        """The day or the turn under way, as all can see it."""

    @abstractmethod
    def told(self, move: Move[AnyTable], seat: str | None) -> Iterable[Phrase]:
        """What `seat` learns from a move, in sentences that have no capital or full stop yet. None knows all."""

    @abstractmethod
    def prompt(self, view: AnyTable, begun: Action | None) -> Phrase:
        """What the player is to do now."""

    @abstractmethod
    def cell_at(self, view: AnyTable, spot: str) -> Cell | None:
        """The reverse of `spots`."""

    @abstractmethod
    def rules(self, table: AnyTable) -> Iterable[tuple[Words, Words]]:
        """What is read aloud before a game, each part with its heading."""

    def special_rules(self, printer: Callable[[Document[Any], Press], Printout]) -> Iterable[tuple[Words, Words]]:
        """Those of the page that the scenario prints for them."""
        for section in printer(self.document, Press(self.press.options, self.press.language, measuring=True)).sections:
            for title, text in cast(list[Entry], section.data["rules"]) if section.template == "own-rules" else ():
                yield SPECIAL_RULES, joined(filter(None, [title, text]), COLON)

    def has_secrets(self, table: AnyTable) -> bool:
        """Whether the screen must be hidden now, as it passes from one person to the next."""
        return False

    def closing(self, last: Move[AnyTable]) -> AnyTable:
        """The table that best shows a chapter, given its last move."""
        return last.after

    def words(self, view: AnyTable, action: Action) -> Phrase:
        """A button's words. For one that stands for several actions, the last values are missing."""
        return view.said(action)

    def spots(self, view: AnyTable, action: Action) -> Sequence[str]:
        """The places that are clicked for an action, by their names in the pictures."""
        return [view.cell_name(cell) for cell in action.cells]

    def covered(self, view: AnyTable, action: Action) -> Sequence[str]:
        """The places to light while the pointer is on its button."""
        return self.spots(view, action)

    def actor(self, view: AnyTable, action: Action) -> tuple[str, str | None]:
        """The pawn that acts, if one does, and where it stands."""
        return action.piece, None

    def cost(self, view: AnyTable, action: Action) -> int | None:
        """The number to write on the cell that ends it."""
        return None

    def card(self, view: AnyTable, action: Action) -> str:
        """The card to show on its button."""
        return next(iter(view.verbs[action.verb].touched(action, "card")), "")

    def refusal(self, table: AnyTable, action: Action) -> Phrase:
        """Why a click on a cell is refused, if the rules can tell a player."""
        refused = table.why_not(action)
        return refused.problem(**refused.values) if refused else NOTHING
