"""A Secret File as the engine sees it: the terrain, tokens and rules of each day."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import MoveRules, Played, Walk, move_rules_under, priced
from playproof.engine.core.automaton import Places
from playproof.engine.core.board import Mask, cells_in, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.engine.core.triggers import Triggers
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.event import Token
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.contacts.secret_file import SIDES, SecretFile, Side
from playproof.schemas.contacts.triggers import Trigger

# The cells of each entry of `event.tokens` that is placed during set-up, by its index.
Placement = tuple[tuple[int, Mask], ...]


class Mark(NamedTuple):
    """One change that was made in play, and the days on which it holds."""

    first_day: int
    last_day: int
    # It is one of three things: an index in `rule_changes`; the terrain that `cells` turn into; or an entry of
    # `event.tokens`, which now has `cells` face up and `off` face down.
    rules: int | None = None
    terrain: Terrain | None = None
    token: int | None = None
    cells: Mask = 0
    off: Mask = 0
    # Whether it depends on where the Alien stood.
    is_local: bool = False


class Owner(NamedTuple):
    """Where a trigger is written: `event`, or a key of a components file and the name of a piece there."""

    key: str
    name: str = ""


class OwnRules(Triggers[Trigger]):
    """The counters and triggers of a Secret File, then those of its tokens, cards and Agents."""

    def __init__(self, file: SecretFile, catalogue: Catalogue) -> None:
        found = [(Owner("event"), trigger) for trigger in file.event.triggers]
        for name in dict.fromkeys(token.type for token in file.event.tokens if token.type in catalogue.tokens):
            found += [(Owner("tokens", name), trigger) for trigger in catalogue.tokens[name].triggers]
        # No stock card or Agent has a trigger, so most files need not read them.
        for key in ("mission_cards", "equipment", "agents") if catalogue.own else ():
            pieces = getattr(catalogue, key).items()
            found += [(Owner(key, name), trigger) for name, piece in pieces for trigger in piece.triggers]
        counters = {
            name: one for pieces in catalogue.own for name, one in pieces.counters.items()
        } | file.event.counters
        super().__init__(counters, [trigger for _, trigger in found])
        self.owners = [owner for owner, _ in found]
        self.secret_counters = {name for name, counter in counters.items() if counter.secret}
        self.effects = [effect for trigger in self.written for effect in trigger.then]
        self.rule_changes = list(dict.fromkeys(effect.rules for effect in self.effects if effect.rules))


@dataclass(eq=False)
class Scenario:
    file: SecretFile
    landscape: Landscape
    catalogue: Catalogue
    placement: Placement = ()
    marks: tuple[Mark, ...] = ()
    # The scenario that this one was made from, by placing tokens and by changes in play.
    _origin: "Scenario | None" = field(default=None, init=False)
    _places: dict[int, Places] = field(default_factory=dict, init=False)
    _walks: dict[object, Walk] = field(default_factory=dict, init=False)
    _blocked: dict[tuple[Side, int], Mask] = field(default_factory=dict, init=False)
    _covers: dict[int, Mask] = field(default_factory=dict, init=False)
    _watches: dict[int, list[Mask]] = field(default_factory=dict, init=False)

    def placed(self, placement: Placement) -> "Scenario":
        return self._variant(placement, self.marks)

    def changed(self, marks: tuple[Mark, ...]) -> "Scenario":
        return self if marks == self.marks else self._variant(self.placement, marks)

    def _variant(self, placement: Placement, marks: tuple[Mark, ...]) -> "Scenario":
        for known in (self, origin := self._origin or self):
            if (placement, marks) == (known.placement, known.marks):
                return known
        return _variant(origin, placement, marks)

    @cached_property
    def triggers(self) -> OwnRules:
        return self._origin.triggers if self._origin else OwnRules(self.file, self.catalogue)

    @cached_property
    def has_own_rules(self) -> bool:
        """Whether there is a trigger, a counter or a token that drifts."""
        return bool(self.triggers.written or self.triggers.counters or self.drifting)

    def may_change(self, where: Where) -> bool:
        """Whether play can change which cells a place stands for."""
        parts = [part for _, part in where.walk(())]
        if any(part.terrain for part in parts) and any(one.terrain or one.spread for one in self.triggers.effects):
            return True
        return any(self.may_move(name) for part in parts for name in part.token)

    def may_move(self, name: str) -> bool:
        """Whether play can move, add, remove or turn over a token of that type or name."""
        moved = [one.token for effect in self.triggers.effects for one in effect.tokens.values()]
        called = [(token, kind) for token, kind in self.tokens if token.is_called(name)]
        return any(kind.drifts or any(map(token.is_called, moved)) for token, kind in called)

    def places(self, day: int) -> Places:
        """For the goals whose places may change."""
        if day not in self._places:
            is_fixed = not (self.triggers.effects or self.drifting)
            self._places[day] = None if is_fixed else partial(_selected, self, day)
        return self._places[day]

    def tokens_hidden_from(self, seat: str | None) -> list[int]:
        """A secret token is known to the Agents if they placed it, and else to the Alien. None is an onlooker."""
        owners = [token.secret and ("agents" if token.by == "agents" else "alien") for token, _ in self.tokens]
        return [index for index, owner in enumerate(owners) if owner and owner != seat]

    def known_to(self, seat: str | None, placement: Placement, marks: tuple[Mark, ...] = ()) -> "Scenario":
        """With each token that is hidden from `seat` on every cell where it might be."""
        return _known_to(self._origin or self, seat, placement).changed(marks)

    @cached_property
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
        if self._origin:
            by_day = list(self._origin.landscapes)
            for mark in self.marks:
                for day in range(mark.first_day, mark.last_day + 1):
                    by_day[day] = by_day[day].with_terrain(mark.cells, mark.terrain) if mark.terrain else by_day[day]
            return by_day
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

    @cached_property
    def drifting(self) -> list[int]:
        """The entries of tokens that a die moves each morning."""
        return [index for index, (_, kind) in enumerate(self.tokens) if kind.drifts]

    def token_cells(self, index: int, day: int = 0) -> Mask:
        """Where the tokens of one entry lie face up."""
        return self.token_sides(index, day)[0]

    def token_sides(self, index: int, day: int) -> tuple[Mask, Mask]:
        """Where they lie face up, and where face down."""
        (token, token_type), cell_at = self.tokens[index], self.board.cell_at
        if token.route:
            cells = 1 << cell_at[token.route[max(0, day - 1) * token_type.moves % len(token.route)]]
        else:
            cells = dict(self.placement).get(index, 0) if token.by else mask_of(map(cell_at.__getitem__, token.at))
        for mark in reversed(self.marks):
            if mark.token == index and mark.first_day <= day:
                return (mark.cells & cells, mark.off & cells) if token.route else (mark.cells, mark.off)
        return cells, 0

    @cached_property
    def standable(self) -> Mask:
        """The terrain that the rulebook, the event or a given card lets the Alien enter on some day."""
        cards = (self.catalogue.equipment[name].effect for name in self.file.equipment.alien.given_cards)
        effects = [self.file.event.rules, *self.file.event.changes, *self.triggers.rule_changes, *filter(None, cards)]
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

    def cover(self, day: int) -> Mask:
        """The cells on which the Alien can't be detected."""
        if day not in self._covers:
            hiding = (index for index, (_, kind) in enumerate(self.tokens) if kind.hides)
            self._covers[day] = union(self.token_cells(index, day) for index in hiding)
        return self._covers[day]

    def watches(self, day: int) -> list[Mask]:
        """The cells that each detecting token covers."""
        if day not in self._watches:
            self._watches[day] = [
                self.board.within(1 << cell, token_type.detects) & ~self.cover(day)
                for index, (_, token_type) in enumerate(self.tokens)
                if token_type.detects is not None
                for cell in cells_in(self.token_cells(index, day))
            ]
        return [*self._watches[day]]

    @cached_property
    def cargo(self) -> Mask:
        """The tokens that the Alien can pick up."""
        return union(self.token_cells(index) for index, (_, kind) in enumerate(self.tokens) if kind.carried)

    @cached_property
    def heavy_cargo(self) -> Mask:
        """Those of them that change its steps."""
        return union(self.token_cells(index) for index, (_, kind) in enumerate(self.tokens) if kind.steps)

    def cargo_on(self, day: int) -> Mask:
        """Those of them that no trigger has removed or turned over."""
        if not self.marks:
            return self.cargo
        return union(self.token_cells(index, day) for index, (_, kind) in enumerate(self.tokens) if kind.carried)

    @cached_property
    def cargo_by_name(self) -> Mapping[str, Mask]:
        names = (name for token, kind in self.tokens if kind.carried for name in (token.type, token.label))
        return {name: self.called(name) for name in names}

    @cached_property
    def most_steps_carried(self) -> int:
        return sum(max(0, kind.steps) for _, kind in self.tokens)

    def steps_from(self, carried: Mask) -> int:
        """Each type of token adds its steps once, however many are carried."""
        if not carried & self.heavy_cargo and not self.marks:
            return 0
        return _steps_from(self, carried)

    def stargates(self, day: int) -> tuple[Mask, ...]:
        """The two ends of each one that works."""
        pairs = (self.token_cells(index, day) for index, (_, kind) in enumerate(self.tokens) if kind.jumps)
        return tuple(ends for ends in pairs if ends.bit_count() == 2)

    @cached_property
    def starts(self) -> Mask:
        allowed = self.select(self.file.event.start) if self.file.event.start else self.board.everywhere
        return allowed & self.landscape.of(self.catalogue.rules.start_terrain) & ~self.blocked("alien", 0)

    @cached_property
    def cities(self) -> Mask:
        """Where Agents may start."""
        return self.landscape.terrain["city"] & ~self.blocked("agents", 0)

    def select(self, where: Where, day: int = 0, here: Mask = 0, agents: Mask = 0) -> Mask:
        cells = self.board.edge if where.edge else self.board.everywhere
        cells &= (here if where.here else -1) & (agents if where.agents else -1)
        if where.cells:
            cells &= union(map(self.board.area, where.cells))
        if where.terrain:
            cells &= (self.landscapes[day] if day else self.landscape).of(where.terrain)
        if where.zone:
            cells &= union(self.landscape.zones.get(zone.upper(), 0) for zone in where.zone)
        if where.token:
            cells &= self.called(*where.token, day=day)
        if where.near:
            cells &= self.board.within(self.select(where.near.of, day, here, agents), where.near.within)
        if where.outside:
            cells &= ~self.select(where.outside, day, here, agents)
        return cells

    def called(self, *names: str, day: int = 0) -> Mask:
        """The cells of the tokens of those types or names."""
        entries = (index for index, (token, _) in enumerate(self.tokens) if any(map(token.is_called, names)))
        return union(self.token_cells(index, day) for index in entries)

    @cached_property
    def given_missions(self) -> tuple[str, ...]:
        return tuple(name for side in SIDES for name in self.file.mission_cards.of(side).given_cards)

    def effects(self, day: int, missions: Iterable[str]) -> list[Effect]:
        """The rules of `day` that come from the file, from triggers and from the Mission cards in play."""
        event = self.file.event
        of_cards = (self.catalogue.mission_cards[name].effect for name in missions)
        dated = (change for change in event.changes if change.holds_on(day))
        marked = (mark.rules for mark in self.marks if mark.first_day <= day <= mark.last_day)
        fired = (self.triggers.rule_changes[index] for index in marked if index is not None)
        return [event.rules, *dated, *fired, *filter(None, of_cards)]

    def move_rules(self, day: int, missions: Iterable[str], played: Iterable[Played] = ()) -> MoveRules:
        cards = (self.catalogue.mission_cards[name] for name in missions)
        standing = [Played(card.effect, card.side == "agents") for card in cards if card.effect]
        return move_rules_under(self.catalogue.rules, self.effects(day, ()), [*standing, *played])

    def walk(self, day: int, rules: MoveRules, bonus: int = 0) -> Walk:
        """The Alien's movement with no Agent or barrier in the way."""
        if (walk := self._walks.get(key := (day, rules.steps + bonus, rules.costs))) is None:
            walk = self._walks[key] = Walk.over(
                self.landscapes[day], max(1, key[1]), rules.costs, self.stargates(day), self.blocked("alien", day)
            )
        return walk


# Games that place and change things alike share one scenario, and so all that it has worked out.
@lru_cache(maxsize=1024)
def _variant(origin: Scenario, placement: Placement, marks: tuple[Mark, ...]) -> Scenario:
    variant = Scenario(origin.file, origin.landscape, origin.catalogue, placement, marks)
    variant._origin = origin
    return variant


@lru_cache(maxsize=4096)
def _selected(scenario: Scenario, day: int, where: Where) -> Mask:
    return scenario.select(where, day)


@lru_cache(maxsize=256)
def _steps_from(scenario: Scenario, carried: Mask) -> int:
    held = (pair for index, pair in enumerate(scenario.tokens) if carried & scenario.token_cells(index))
    return sum({token.type: kind.steps for token, kind in held}.values())


@lru_cache(maxsize=256)
def _known_to(scenario: Scenario, seat: str | None, placement: Placement) -> Scenario:
    hidden = (index for index in scenario.tokens_hidden_from(seat) if scenario.tokens[index][0].by)
    anywhere = {index: scenario.placing_area(index) for index in hidden}
    return scenario.placed(tuple((dict(placement) | anywhere).items()))
