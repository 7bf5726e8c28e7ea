"""A theatre at one player count, as tables for the rules to read. Cells count from A1, row by row."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from playproof.engine.core.triggers import Triggers
from playproof.schemas.bearing import unmodelled_help
from playproof.schemas.cells import Position, column_name
from playproof.schemas.dark_agent.triggers import CARD_EVENTS, Trigger
from playproof.schemas.language import NOTHING, Phrase
from playproof.schemas.triggers import Counter

# Cards, by their labels.
Pile = tuple[str, ...]

SEATS = ("blue", "green", "red", "yellow")
# The owner of a neutral satellite or of a card, and the holder of a token that no player has.
NOBODY = -1
OWNER_NAMES = {NOBODY: "neutral", **dict(enumerate(SEATS))}
OWNERS = {name: owner for owner, name in OWNER_NAMES.items()}
# What a cell holds when it has no card.
EMPTY = ""
# This many satellites of one player in a column make a super-satellite.
ALIGNED = 3
# The effects that take cells. The others are in force until the turn ends.
AIMED = ("attempts", "borrow-satellite", "snipe", "reinforce", "swap", "move")

# The types of card in each deck. The players' own agents are in none.
DECKS = {
    "dark_agent": ("dark-agent",),
    "neutrals": ("neutral",),
    "equipment": ("equipment",),
    "objectives": ("objective",),
    "specials": ("special", "sentinel"),
}
EQUIPMENT = list(DECKS).index("equipment")


class Settings(NamedTuple):
    """The settings of the rules. `Rules` in the schemas describes each."""

    satellites: int
    super_satellites: int
    column_capacity: int
    un_vote: bool
    last_objective_bonus: int
    launch: str
    orbit_moves: int
    sight: str
    attack: str
    die: tuple[int, ...]
    capture: str
    guards: tuple[str, ...]
    diagonal_guards: bool
    failure_recalls: str
    failure_attempts: int
    attempt_dice: int
    capture_invulnerable: bool
    captured_agents: str
    vest_saves_agent: bool
    powers_at_once: bool
    reinforce_with: str
    reinforce_over_equipment: bool
    borrow_once_per: str
    steal_double_agent: bool
    reshuffle: bool
    duel_first_player: str
    finish_round: bool


@dataclass(frozen=True, slots=True)
class Piece:
    """A card in play. Each player's agent is a piece of its own."""

    key: str
    type: str
    name: Phrase = NOTHING
    count: int = 1
    level: int = 0
    points: int = 0
    dice: int = 0
    invulnerable: bool = False
    effect: str = ""
    amount: int = 1
    targets: tuple[str, ...] = ("rival", "neutral", "sentinel")
    reach: int = 0
    first: bool = False
    when_spotted: bool = False
    owner: int = NOBODY

    def role(self, seat: int) -> str:
        if self.type == "agent":
            return "own" if self.owner == seat else "rival"
        return self.type

    @property
    def label(self) -> str:
        """Its name in a record, and on the table."""
        return self.key if self.owner == NOBODY else f"{SEATS[self.owner]}/{self.key}"

    def is_among(self, names: Container[str]) -> bool:
        """Whether a trigger's list of cards has its name or its type."""
        return self.key in names or self.type in names


class OwnRule(NamedTuple):
    """A trigger, and the card that bears it, if one does."""

    trigger: Trigger
    card: Piece | None = None
    # Whether its event is always that of an objective still on the theatre, which then gets its attempt markers.
    is_about_an_objective: bool = False

    @property
    def is_about_its_card(self) -> bool:
        """If not, a card's trigger is in force only for whoever holds the card."""
        return bool(self.card and self.trigger.when.event in CARD_EVENTS)

    def waits_for(self, piece: Piece) -> bool:
        """Whether its event may be that of this card."""
        if names := self.trigger.when.cards:
            return piece.is_among(names)
        return not self.card or piece.key == self.card.key


@cache
def _within(columns: int, rows: int, steps: int) -> tuple[frozenset[int], ...]:
    places = [divmod(cell, columns) for cell in range(columns * rows)]
    return tuple(
        frozenset(cell for cell, (y, x) in enumerate(places) if abs(y - row) + abs(x - column) <= steps)
        for row, column in places
    )


@dataclass(frozen=True)
class Scenario:
    settings: Settings
    players: int
    rounds: int
    required: int
    columns: int
    # For each cell, the deck that fills it.
    zones: tuple[str, ...]
    cards: tuple[Piece, ...]
    # The key of the card that always starts on a cell, and the cell where a seat's first agent always starts.
    fixed: Mapping[int, str]
    posts: Mapping[int, int]
    neutral_satellites: tuple[int, ...]
    own_rules: tuple[OwnRule, ...] = ()
    counters: Mapping[str, Counter] = field(default_factory=dict)

    @cached_property
    def triggers(self) -> Triggers[Trigger]:
        return Triggers(self.counters, [rule.trigger for rule in self.own_rules])

    @cached_property
    def has_unmodelled_help(self) -> bool:
        """Whether a trigger could help the players in a way that the bounds on a game don't allow for."""
        return any(unmodelled_help(*rule.trigger.then) for rule in self.own_rules)

    @property
    def rows(self) -> int:
        return len(self.zones) // self.columns

    def position(self, cell: int) -> Position:
        return Position(cell % self.columns, cell // self.columns)

    @cached_property
    def places(self) -> dict[str, dict[str, int]]:
        """The numbers of the cells and of the columns, by their names in lower case."""
        cells = {str(self.position(cell)).lower(): cell for cell in range(len(self.zones))}
        return {"cell": cells, "column": {column_name(column).lower(): column for column in range(self.columns)}}

    def within(self, steps: int) -> tuple[frozenset[int], ...]:
        """For each cell, those no more than so many orthogonal steps away."""
        return _within(self.columns, self.rows, steps)

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """Every card in use, by its label. A seat's agents come lowest first."""
        agents = sorted((card for card in self.cards if card.type == "agent"), key=lambda card: card.level)
        owned = (replace(card, owner=seat) for seat in range(self.players) for card in agents)
        return {piece.label: piece for piece in (*(card for card in self.cards if card.type != "agent"), *owned)}

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {card: rank for rank, card in enumerate(self.pieces)}

    def pile(self, *cards: str) -> Pile:
        """These cards, in the order of `pieces`."""
        return tuple(sorted(cards, key=self._ranks.__getitem__))

    @cached_property
    def roles(self) -> list[dict[str, str]]:
        """By seat, what each card is to it."""
        return [
            {EMPTY: "empty", **{card: piece.role(seat) for card, piece in self.pieces.items()}}
            for seat in range(self.players)
        ]

    @cached_property
    def agents(self) -> tuple[Pile, ...]:
        """By seat, all its agents."""
        return tuple(
            tuple(card for card, piece in self.pieces.items() if piece.owner == seat for _ in range(piece.count))
            for seat in range(self.players)
        )

    def dealt_cells(self, deck: str) -> list[int]:
        """The cells of a zone that are filled at random."""
        taken = {*self.fixed, *(cell for seat, cell in self.posts.items() if seat < self.players and self.agents[seat])}
        return [cell for cell, zone in enumerate(self.zones) if zone == deck and cell not in taken]

    @cached_property
    def open_posts(self) -> list[int]:
        """The cells among which the first agents of seats with no post are shuffled."""
        return [cell for cell in self.dealt_cells("neutrals") if cell not in self.posts.values()]

    @cached_property
    def shuffled_seats(self) -> tuple[int, ...]:
        seats = [seat for seat in range(self.players) if seat not in self.posts and self.agents[seat]]
        return tuple(seats[: len(self.open_posts)])

    def start_cells(self, seat: int) -> list[int]:
        """Where the seat's first agent may start; nowhere if it has none, or the grid has no room for it."""
        if seat in self.posts and self.agents[seat]:
            return [self.posts[seat]]
        return self.open_posts if seat in self.shuffled_seats else []

    @cached_property
    def decks(self) -> dict[str, Pile]:
        """Each deck before the deal, less its fixed cards."""
        fixed = list(self.fixed.values())
        return {
            deck: tuple(
                card
                for card, piece in self.pieces.items()
                if piece.type in types
                for _ in range(piece.count - fixed.count(piece.key))
            )
            for deck, types in DECKS.items()
        }

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, those from which it is guarded."""
        places = [divmod(cell, self.columns) for cell in range(len(self.zones))]
        gaps = {(0, 1), (1, 0), (1, 1)} if self.settings.diagonal_guards else {(0, 1), (1, 0)}
        return tuple(
            tuple(cell for cell, (y, x) in enumerate(places) if (abs(y - row), abs(x - column)) in gaps)
            for row, column in places
        )
