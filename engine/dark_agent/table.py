"""All that lies on the table in Dark Agent, and what happens to a card under a spotting marker.

A deck is a sorted pile: each draw is an action of chance, so no order exists for anyone to see.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import TypeVar

from playproof.engine.core import flow
from playproof.engine.core.triggers import TableWithTriggers, Triggers
from playproof.engine.dark_agent.scenario import AIMED, EMPTY, NOBODY, SEATS, Piece, Pile, Scenario
from playproof.schemas.dark_agent.triggers import Trigger

Item = TypeVar("Item")
Sortable = TypeVar("Sortable", int, str)
# Cells or columns. A column has the number of its top cell.
Cells = tuple[int, ...]


class Happening(StrEnum):
    """What can happen. An event's `piece` is a seat, its `name` a card, its `amount` a round, attack or markers."""

    ROUND_BEGINS = "round-begins"
    TURN_BEGINS = "turn-begins"
    TURN_ENDS = "turn-ends"
    DEALT = "dealt"
    LAUNCHED = "launched"
    ORBIT_CHANGED = "orbit-changed"
    SUPER_SATELLITE = "super-satellite"
    SPOTTED = "spotted"
    COLLECTED = "collected"
    USED = "used"
    MOVED = "moved"
    REINFORCED = "reinforced"
    RECRUITED = "recruited"
    ATTACKED = "attacked"
    # A defence roll first raises one of these four: the target is taken, goes home, loses a vest instead, or holds.
    CAPTURED = "captured"
    SENT_HOME = "sent-home"
    SAVED = "saved"
    FAILED = "failed"
    ATTEMPTS_PLACED = "attempts-placed"
    RECALLED = "recalled"
    PEACE = "peace"
    WAR = "war"


@dataclass
class Table(TableWithTriggers):
    scenario: Scenario
    # A card or EMPTY for each cell; the owners of the satellites above each column; the piles of DECKS.
    grid: Pile
    space: tuple[tuple[int, ...], ...]
    decks: tuple[Pile, ...]
    # By seat: agents on the player's board, equipment, captured cards, super-satellite tokens, the vote being cast.
    reserves: tuple[Pile, ...]
    hands: tuple[Pile, ...]
    captured: tuple[Pile, ...]
    supers: tuple[int, ...]
    votes: tuple[str, ...]
    # By seat, the points that triggers gave or took.
    awards: tuple[int, ...]
    round: int = 1
    first_player: int = 0
    # The player whose turn it is, or was last.
    seat: int = 0
    discards: Pile = ()
    # An objective, once for each attempt marker on it.
    attempts: Pile = ()
    objectives_taken: int = 0
    bonus_holder: int = NOBODY
    double_agent: int = NOBODY
    # The effect of a trigger that ended the game, if one did: "end" or "win".
    ended_by: str = ""

    # The rest lasts one turn. These four hold columns, one for each satellite or token.
    origin: Cells = ()
    unmoved: Cells = ()
    looked: Cells = ()
    boosted: Cells = ()
    # The columns or rows, by `borrow_once_per`, in which a rival's satellite has spotted a card.
    borrowed: tuple[int, ...] = ()
    # A spotting marker stays on its cell; the other two follow the figure.
    spotted: Cells = ()
    active: Cells = ()
    moved: Cells = ()
    # Effects in force, effects that wait for a target, and objectives that gave their power.
    perks: Pile = ()
    ready: Pile = ()
    granted: Pile = ()
    # (cell, bonus) for each shot that was aimed.
    aims: tuple[tuple[int, int], ...] = ()
    # What triggers add to every attack.
    attack_bonus: int = 0
    # Who gets the double agent's token when the turn ends, once it has been played.
    token_heir: int | None = None

    @property
    def triggers(self) -> Triggers[Trigger]:
        return self.scenario.triggers

    @property
    def is_won(self) -> bool:
        """Whether the required objectives have been captured, by anyone, or a trigger has made a player win."""
        return self.objectives_taken >= self.scenario.required or self.ended_by == "win"

    @property
    def ends_at_once(self) -> bool:
        return self.is_won and not self.scenario.settings.finish_round

    @property
    def scores(self) -> list[int]:
        """Each seat's points: its captures and awards, its agents on the theatre, and the latest objective's bonus."""
        pieces = self.scenario.pieces
        points = list(self.awards)
        for seat, pile in enumerate(self.captured):
            points[seat] += sum(pieces[card].points for card in pile)
        for card in self.grid:
            if card and (piece := pieces[card]).owner != NOBODY:
                points[piece.owner] += piece.points
        if self.bonus_holder != NOBODY:
            points[self.bonus_holder] += self.scenario.settings.last_objective_bonus
        return points

    def snapshot(self) -> object:
        """A hashable value that is equal for equal positions of one scenario."""
        return _POSITION(self)

    def piece_at(self, cell: int) -> Piece:
        return self.scenario.pieces[self.grid[cell]]

    def role_at(self, cell: int) -> str:
        """What the card on a cell is to the player. An agent turned by the double agent counts as their own."""
        return "own" if cell in self.active else self.scenario.roles[self.seat][self.grid[cell]]

    def roles(self) -> list[str]:
        """`role_at` for every cell."""
        roles = list(map(self.scenario.roles[self.seat].__getitem__, self.grid))
        for cell in self.active:
            roles[cell] = "own"
        return roles

    def has_perk(self, effect: str) -> bool:
        return bool(self.perks) and any(self.scenario.pieces[perk].effect == effect for perk in self.perks)

    def happen(self, event: flow.Event) -> None:
        # Searches raise a great many events, so a theatre without triggers skips the listening.
        if self.scenario.own_rules:
            super().happen(event)
        else:
            self.events += (event,)

    def report(self, kind: Happening, cell: int | None = None, card: str = "", amount: int = 0) -> None:
        """Raises an event of the player whose turn it is."""
        self.happen(flow.Event(kind, cell, SEATS[self.seat], card, amount))

    def deploy(self, agent: str, cell: int) -> None:
        """Takes an agent from its owner's board to the theatre."""
        owner = self.scenario.pieces[agent].owner
        self.reserves = put(self.reserves, owner, minus(self.reserves[owner], agent))
        self.grid = put(self.grid, cell, agent)

    def recall(self, cell: int) -> None:
        """Takes an agent from the theatre to its owner's board."""
        owner = self.piece_at(cell).owner
        self.reserves = put(self.reserves, owner, self.scenario.pile(*self.reserves[owner], self.grid[cell]))
        self.grid = put(self.grid, cell, EMPTY)

    def discard(self, seat: int, card: str) -> None:
        self.hands = put(self.hands, seat, minus(self.hands[seat], card))
        self.discards = self.scenario.pile(*self.discards, card)

    def grant(self, card: str) -> None:
        """Gives the player a card's effect for this turn."""
        piece = self.scenario.pieces[card]
        if piece.type == "objective":
            if card in self.granted or not piece.effect:
                return
            self.granted = plus(self.granted, card)
        if piece.effect in AIMED:
            times = max(1, piece.amount) if piece.effect == "move" else 1
            self.ready = self.scenario.pile(*self.ready, *[card] * times)
        elif piece.effect != "double-agent":
            self.perks = plus(self.perks, card)
        elif self.token_heir is None and (self.double_agent == NOBODY or self.scenario.settings.steal_double_agent):
            self.double_agent = self.seat

    def mark(self, cell: int) -> None:
        """Lays a spotting marker, unless the cell has one."""
        if cell not in self.spotted:
            self.spotted = plus(self.spotted, cell)
            self.report(Happening.SPOTTED, cell, self.grid[cell])
            self.arrive(cell)

    def arrive(self, cell: int) -> None:
        """Collects, resolves or activates a card that has just come under a spotting marker."""
        if cell not in self.spotted or not (card := self.grid[cell]):
            return
        piece = self.scenario.pieces[card]
        if piece.type == "equipment":
            self.hands = put(self.hands, self.seat, self.scenario.pile(*self.hands[self.seat], card))
            self.grid = put(self.grid, cell, EMPTY)
            self.report(Happening.COLLECTED, cell, card)
        elif piece.type == "special" or piece.when_spotted:
            self.grant(card)
        elif piece.owner == self.seat and cell not in self.active:
            self.active = plus(self.active, cell)


_POSITION = attrgetter(*(field.name for field in fields(Table) if field.name not in ("scenario", "events")))


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def plus(items: tuple[Sortable, ...], *more: Sortable) -> tuple[Sortable, ...]:
    return tuple(sorted(items + more))


def minus(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
