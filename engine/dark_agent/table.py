"""All that lies on the table. Every field is immutable, so a copy is shallow and a snapshot is hashable.

A deck is a sorted tuple: each draw is an action of chance, so no order exists for anyone to see.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from playproof.engine.dark_agent.scenario import NOBODY

Item = TypeVar("Item")
Pile = tuple[int, ...]
Stage = Literal["deal", "launch", "refill", "orbit", "spot", "act", "defend", "vote", "tie", "over"]


class Action(NamedTuple):
    """`notation.py` lists the verbs, and what their values are."""

    verb: str
    values: tuple[int, ...] = ()


@dataclass(slots=True)
class Table:
    # A piece or EMPTY for each cell; the owners of the satellites above each column; the piles of DECKS.
    grid: Pile
    space: tuple[Pile, ...]
    decks: tuple[Pile, ...]
    # By seat: agents on the player's board, equipment, captured cards, super-satellite tokens, votes for peace.
    reserves: tuple[Pile, ...]
    hands: tuple[Pile, ...]
    captured: tuple[Pile, ...]
    supers: Pile
    votes: tuple[bool | None, ...]
    # The seats that have yet to be dealt in, to launch, to play or to vote. The first one acts.
    queue: Pile
    stage: Stage = "deal"
    round: int = 1
    first_player: int = 0
    discards: Pile = ()
    # An objective's piece, once for each attempt marker on it.
    attempts: Pile = ()
    objectives_taken: int = 0
    bonus_holder: int = NOBODY
    double_agent: int = NOBODY

    # The rest lasts one turn. These four hold columns, one for each satellite or token.
    origin: Pile = ()
    unmoved: Pile = ()
    looked: Pile = ()
    boosted: Pile = ()
    # The columns or rows, by `borrow_once_per`, in which a rival's satellite has spotted a card.
    borrowed: Pile = ()
    # These three hold cells. A spotting marker stays on its cell; the other two follow the figure.
    spotted: Pile = ()
    active: Pile = ()
    moved: Pile = ()
    # These three hold pieces: effects in force, effects that wait for a target, objectives that gave their power.
    perks: Pile = ()
    ready: Pile = ()
    granted: Pile = ()
    # (cell, bonus) for each shot that was aimed.
    aims: tuple[tuple[int, int], ...] = ()
    # Who gets the double agent's token when the turn ends, once it has been played.
    token_heir: int | None = None
    target: int = 0

    @property
    def seat(self) -> int:
        return self.queue[0]

    def snapshot(self) -> tuple[object, ...]:
        values: tuple[object, ...] = _VALUES(self)
        return values

    def copy(self) -> "Table":
        return Table(*_VALUES(self))

    def clear_turn(self) -> None:
        self.origin = self.unmoved = self.looked = self.boosted = self.borrowed = ()
        self.spotted = self.active = self.moved = self.perks = self.ready = self.granted = self.aims = ()
        self.token_heir, self.target = None, 0


_VALUES = attrgetter(*(field.name for field in fields(Table)))


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def plus(pile: Pile, *items: int) -> Pile:
    return tuple(sorted((*pile, *items)))


def minus(pile: Pile, item: int) -> Pile:
    index = pile.index(item)
    return pile[:index] + pile[index + 1 :]
