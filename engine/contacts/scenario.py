"""A Secret File as the engine sees it: the terrain, tokens and rules of each day."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import MoveRules, Played, Walk, move_rules_under, priced
from playproof.engine.core.board import Cell, Mask, cells_in, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.event import Token
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.contacts.secret_file import SIDES, SecretFile, Side

# The cells of each entry of `event.tokens` that is placed during set-up, by its index.
Placement = tuple[tuple[int, Mask], ...]


@dataclass(eq=False)
class Scenario:
    file: SecretFile
    landscape: Landscape
    catalogue: Catalogue
    placement: Placement = ()
    # The scenario that this one was made from by placing tokens.
    _unplaced: "Scenario | None" = field(default=None, init=False)
    _walks: dict[object, Walk] = field(default_factory=dict, init=False)
    _blocked: dict[tuple[Side, int], Mask] = field(default_factory=dict, init=False)

    def placed(self, placement: Placement) -> "Scenario":
        return _placed(self._unplaced or self, placement) if placement != self.placement else self

    def tokens_hidden_from(self, seat: str | None) -> list[int]:
        """A secret token is known to the Agents if they placed it, and else to the Alien. None is an onlooker."""
        owners = [token.secret and ("agents" if token.by == "agents" else "alien") for token, _ in self.tokens]
        return [index for index, owner in enumerate(owners) if owner and owner != seat]

    def known_to(self, seat: str | None, placement: Placement) -> "Scenario":
        """With each token that is hidden from `seat` on every cell where it might be."""
        return _known_to(self._unplaced or self, seat, placement)

    @property
    def board(self) -> HexBoard:
        return self.landscape.board

    @cached_property
    def days(self) -> int:
        return self.file.event.rules.days or self.landscape.days

    @cached_property
    def steps(self) -> int:
        return self.file.event.rules.alien_steps or self.catalogue.rules.alien_steps

    @cached_property
    def landscapes(self) -> list[Landscape]:
        """By day. Day 0, the set-up, has the map as it is drawn."""
        changes = [(change, change.terrain) for change in self.file.event.changes if change.terrain]
        by_changes: dict[tuple[bool, ...], Landscape] = {}
        for day in range(self.days + 1):
            landscape = self.landscape
            for change, terrain in changes:
                if change.holds_on(day):
                    landscape = landscape.with_terrain(self.select(terrain.of), terrain.becomes)
            by_changes.setdefault(tuple(change.holds_on(day) for change, _ in changes), landscape)
        return [by_changes[tuple(change.holds_on(day) for change, _ in changes)] for day in range(self.days + 1)]

    @cached_property
    def tokens(self) -> list[tuple[Token, TokenType]]:
        return [(token, self.catalogue.tokens[token.type]) for token in self.file.event.tokens]

    def token_cells(self, index: int, day: int = 0) -> Mask:
        token, token_type = self.tokens[index]
        if token.route:
            return 1 << self.board.cell_at[token.route[max(0, day - 1) * token_type.moves % len(token.route)]]
        return (
            dict(self.placement).get(index, 0) if token.by else mask_of(map(self.board.cell_at.__getitem__, token.at))
        )

    @cached_property
    def standable(self) -> Mask:
        """The terrain that the rulebook, the event or a given card lets the Alien enter on some day."""
        cards = (self.catalogue.equipment[name].effect for name in self.file.equipment.alien.given_cards)
        effects = [self.file.event.rules, *self.file.event.changes, *filter(None, cards)]
        costs = [self.catalogue.rules.alien_costs, *filter(None, (effect.alien_costs for effect in effects))]
        return self.landscape.of([terrain for prices in costs for terrain in priced(prices)])

    def placing_area(self, index: int) -> Mask:
        """Where a token may be placed during set-up, were it the first."""
        token, token_type = self.tokens[index]
        cells = self.select(token.among) if token.among else self.board.everywhere
        if "agents" in token_type.blocks:
            cells &= ~self.landscape.terrain["city"]
        taken = mask_of(self.board.cell_at[at] for other, _ in self.tokens for at in (*other.at, *other.route[:1]))
        return cells & self.standable & ~taken

    def blocked(self, side: Side, day: int) -> Mask:
        if (side, day) not in self._blocked:
            blocking = (index for index, (_, kind) in enumerate(self.tokens) if side in kind.blocks)
            self._blocked[side, day] = union(self.token_cells(index, day) for index in blocking)
        return self._blocked[side, day]

    def watches(self, day: int) -> list[Mask]:
        """The cells that each detecting token covers."""
        return [
            self.board.within(1 << cell, token_type.detects)
            for index, (_, token_type) in enumerate(self.tokens)
            if token_type.detects is not None
            for cell in cells_in(self.token_cells(index, day))
        ]

    @cached_property
    def cargo(self) -> Mask:
        """The tokens that the Alien can pick up."""
        return union(self.token_cells(index) for index, (_, kind) in enumerate(self.tokens) if kind.carried)

    @cached_property
    def cargo_by_name(self) -> Mapping[str, Mask]:
        names = (name for token, kind in self.tokens if kind.carried for name in (token.type, token.label))
        return {name: self.called(name) for name in names}

    @cached_property
    def most_steps_carried(self) -> int:
        return sum(max(0, kind.steps) for _, kind in self.tokens)

    def steps_from(self, carried: Mask) -> int:
        """Each type of token adds its steps once, however many are carried."""
        if not carried:
            return 0
        held = {token.type: kind.steps for i, (token, kind) in enumerate(self.tokens) if carried & self.token_cells(i)}
        return sum(held.values())

    @cached_property
    def twins(self) -> Mapping[Cell, Cell]:
        pairs = [list(cells_in(self.token_cells(index))) for index, (_, kind) in enumerate(self.tokens) if kind.jumps]
        return {one: other for ends in pairs if len(ends) == 2 for one, other in (ends, ends[::-1])}

    @cached_property
    def starts(self) -> Mask:
        allowed = self.select(self.file.event.start) if self.file.event.start else self.board.everywhere
        return allowed & self.landscape.of(self.catalogue.rules.start_terrain) & ~self.blocked("alien", 0)

    @cached_property
    def cities(self) -> Mask:
        """Where Agents may start."""
        return self.landscape.terrain["city"] & ~self.blocked("agents", 0)

    def select(self, where: Where, day: int = 0) -> Mask:
        cells = self.board.everywhere
        if where.cells:
            cells &= union(map(self.board.area, where.cells))
        if where.terrain:
            cells &= (self.landscapes[day] if day else self.landscape).of(where.terrain)
        if where.zone:
            cells &= union(self.landscape.zones.get(zone.upper(), 0) for zone in where.zone)
        if where.token:
            cells &= union(self.called(name, day) for name in where.token)
        if where.near:
            cells &= self.board.within(self.select(where.near.of, day), where.near.within)
        return cells

    def called(self, name: str, day: int = 0) -> Mask:
        """The cells of the tokens of that type or name."""
        return union(self.token_cells(i, day) for i, (token, _) in enumerate(self.tokens) if token.is_called(name))

    @cached_property
    def given_missions(self) -> tuple[str, ...]:
        return tuple(name for side in SIDES for name in self.file.mission_cards.of(side).given_cards)

    def effects(self, day: int, missions: Iterable[str]) -> list[Effect]:
        """The rules of `day` that come from the file and from the Mission cards in play."""
        event = self.file.event
        of_cards = (self.catalogue.mission_cards[name].effect for name in missions)
        return [event.rules, *(change for change in event.changes if change.holds_on(day)), *filter(None, of_cards)]

    def move_rules(self, day: int, missions: Iterable[str], played: Iterable[Played] = ()) -> MoveRules:
        cards = (self.catalogue.mission_cards[name] for name in missions)
        standing = [Played(card.effect, card.side == "agents") for card in cards if card.effect]
        return move_rules_under(self.catalogue.rules, self.effects(day, ()), [*standing, *played])

    def walk(self, day: int, rules: MoveRules, bonus: int = 0) -> Walk:
        """The Alien's movement with no Agent or barrier in the way."""
        key = self.landscapes[day], max(1, rules.steps + bonus), rules.costs, self.blocked("alien", day)
        if (walk := self._walks.get(key)) is None:
            walk = self._walks[key] = Walk.over(*key[:3], self.twins).without(key[3])
        return walk


# Games that place the tokens alike share one scenario, and so all that it has worked out.
@lru_cache(maxsize=256)
def _placed(scenario: Scenario, placement: Placement) -> Scenario:
    placed = replace(scenario, placement=placement)
    placed._unplaced = scenario
    return placed


@lru_cache(maxsize=256)
def _known_to(scenario: Scenario, seat: str | None, placement: Placement) -> Scenario:
    anywhere = {index: scenario.placing_area(index) for index in scenario.tokens_hidden_from(seat)}
    return scenario.placed(tuple((dict(placement) | anywhere).items()))
