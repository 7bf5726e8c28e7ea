"""Plays the triggers of 1ers Contacts: which of them a moment raises, what they change, and what the Agents see of it.

The rules, the solver and the Agents' deductions all ask the same referee. Each follows only what matters to it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Mark, Owner, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.board import Cell, Mask, cells_in, first_cell, holds, mask_of, split
from playproof.engine.core.flow import Event
from playproof.engine.core.triggers import Tracks
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.triggers import Condition, Consequence, Placing, Tokens, Trigger

Time = Literal["morning", "move", "agents"]
# The times at which each event of a trigger can happen.
TIMES: dict[str, tuple[Time, ...]] = {
    "morning": ("morning",),
    **dict.fromkeys(("camp", "cross", "fetch", "steps"), ("move",)),
    **dict.fromkeys(("visit", "captured"), ("agents",)),
    "detected": ("move", "agents"),
}


class Changes(NamedTuple):
    """All that triggers and drifting tokens have changed so far."""

    tracks: Tracks = Tracks()
    marks: tuple[Mark, ...] = ()


NO_CHANGES = Changes()


class Moment(NamedTuple):
    """A time at which triggers are tried, as both sides see it."""

    day: int
    time: Time
    # The Mission cards and played cards in force.
    cards: tuple[Owner, ...] = ()
    # What each Agent plays as today, and its cell.
    team: tuple[tuple[str, Cell], ...] = ()
    # In the morning, the die of each token that drifts. In the Agents' turn, what one of them has just done.
    rolls: tuple[int, ...] = ()
    deed: Event | None = None
    slot: int | None = None


class Said(NamedTuple):
    """An announcement: of a counter and its value, or of the zone, terrain or cell of the camp of `number` days ago."""

    about: str
    number: int
    is_counter: bool = False


class AgentEffect(NamedTuple):
    slot: int
    effect: Effect
    first_day: int
    last_day: int


class Seen(NamedTuple):
    """What the Agents see and hear of one moment's triggers."""

    counters: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    said: tuple[Said, ...] = ()
    on_agents: tuple[AgentEffect, ...] = ()
    survives: bool = False
    winner: str | None = None


class Reaction(NamedTuple):
    changes: Changes
    carried: Mask
    # For the goals to hear: those of the move, then the counters as the triggers leave them.
    events: tuple[Event, ...]
    seen: Seen = Seen()
    # Whether it would have been different on a cell next door.
    is_local: bool = False


def token_names(trigger: Trigger, of_effects: bool = True) -> set[str]:
    """The tokens that a trigger looks at."""
    places = trigger.places(()) if of_effects else trigger.tested_places(())
    asked = (trigger.when.fetch, *(test.carrying for test in trigger.conditions))
    return {*(name for _, where in places for name in where.token), *filter(None, asked)}


@dataclass(frozen=True, eq=False)
class Referee:
    # With its tokens placed, and nothing changed yet.
    scenario: Scenario
    # What is followed: triggers and entries of `event.tokens` by their index, counters, and changes to the rules.
    triggers: Sequence[int]
    tokens: Collection[int]
    counters: Collection[str]
    minds_agents: bool = True
    # Triggers that look at tokens whose cells are not known. The caller says if they are raised, and their tests pass.
    doubtful: Collection[int] = ()

    @cached_property
    def is_idle(self) -> bool:
        return not (self.triggers or self.counters or set(self.scenario.drifting) & set(self.tokens))

    @cached_property
    def cargo(self) -> Mask:
        """The tokens whose picking up can matter to a trigger."""
        names = {name for index in self.triggers for name in token_names(self.scenario.triggers.written[index], False)}
        return self.scenario.cargo & self.scenario.called(*names)

    def waiting(self, moment: Moment) -> Iterator[tuple[int, Trigger]]:
        """The triggers that are in force, and whose event can happen at that moment."""
        own = self.scenario.triggers
        for index in self.triggers:
            trigger, owner = own.written[index], own.owners[index]
            if moment.time not in TIMES[trigger.when.event] or moment.day not in (trigger.on_days or (moment.day,)):
                continue
            if owner.key == "agents":
                concerned = moment.team if moment.slot is None else [moment.team[moment.slot]]
                if any(name == owner.name for name, _ in concerned):
                    yield index, trigger
            elif owner.key in ("event", "tokens") or owner in moment.cards:
                yield index, trigger

    def agent_of(self, index: int, moment: Moment) -> int | None:
        """The place in the team of the Agent concerned: the one that acts, or whose card has the trigger."""
        owner = self.scenario.triggers.owners[index]
        if moment.slot is not None or owner.key != "agents":
            return moment.slot
        return next(slot for slot, (name, _) in enumerate(moment.team) if name == owner.name)

    def place(self, board: Scenario, where: Where, index: int, moment: Moment, alien: Mask = 0, day: int = -1) -> Mask:
        slot = self.agent_of(index, moment)
        here = alien if slot is None else 1 << moment.team[slot][1]
        return board.select(where, moment.day if day < 0 else day, here, mask_of(cell for _, cell in moment.team))

    def reactions(
        self,
        changes: Changes,
        carried: Mask,
        moment: Moment,
        cells: Mask,
        raised: Collection[int] = (),
        dividers: Iterable[Mask] = (),
    ) -> Iterator[tuple[Mask, Reaction]]:
        """Splits the cells that the Alien may be on by what the moment does. `dividers` must split them too."""
        board, dividers = self.scenario.changed(changes.marks), list(dividers)
        for index, trigger in self.waiting(moment):
            wheres = [trigger.when.camp, *(test.alien for test in trigger.conditions)]
            dividers += [self.place(board, where, index, moment) for where in wheres if where]
            dividers += board.watches(moment.day) if trigger.when.detected else []
        if moment.time == "move":
            dividers += [1 << cell for cell in cells_in(self.cargo & ~carried)]
        for part in split(cells, dividers):
            first = self.react(changes, carried, moment, first_cell(part), raised=raised)
            if first.is_local:
                yield from ((1 << at, self.react(changes, carried, moment, at, raised=raised)) for at in cells_in(part))
            else:
                yield part, first

    def react(
        self,
        changes: Changes,
        carried: Mask,
        moment: Moment,
        alien: Cell,
        route: Route = (),
        spent: int = 0,
        raised: Collection[int] = (),
    ) -> Reaction:
        """What a moment does. A search that has followed the `route` by itself gives the triggers that it `raised`."""
        board, day = self.scenario.changed(changes.marks), moment.day
        events: tuple[Event, ...] = ()
        if moment.time == "move":
            events = tuple(missions.events_of_move(board, day, route, spent, alien, carried))
            carried = missions.picked_up(board, day, carried, alien)
        if self.is_idle:
            return Reaction(changes, carried, events)
        firing = _Firing(self, moment, alien, changes)
        for index, face in zip(self.scenario.drifting, moment.rolls, strict=False):
            firing.drift(index, face)
        board, heard = self.scenario.changed(firing.marks), [moment.deed] if moment.deed else events
        for index, trigger in self.waiting(moment):
            if index in raised or (index not in self.doubtful and self._is_raised(board, index, moment, heard)):
                firing.attempt(index, trigger, self._judge(board, index, moment, alien, carried))
        return firing.reaction(carried, events)

    def _is_raised(self, board: Scenario, index: int, moment: Moment, events: Sequence[Event]) -> bool:
        when = board.triggers.written[index].when
        cells = board.called(when.fetch) if when.fetch else when.place and self.place(board, when.place, index, moment)
        return when.morning or any(
            event.kind == when.event
            and event.amount >= (when.steps or 0)
            and (not isinstance(cells, int) or holds(cells, event.cell or 0))
            for event in events
        )

    def _judge(self, board: Scenario, index: int, moment: Moment, alien: Cell, load: Mask) -> Callable[..., bool]:
        def passes(test: Condition) -> bool:
            if index in self.doubtful:
                return True
            if test.alien:
                return holds(self.place(board, test.alien, index, moment), alien)
            return bool(load & board.called(test.carrying or ""))

        return passes

    def from_day(self, changes: Changes, day: int) -> Changes:
        """Only what is followed and still holds on `day`, in a form that is the same however it came about."""
        if self.is_idle:
            return NO_CHANGES
        own, kept = self.scenario.triggers, list[Mark]()
        for mark in reversed(changes.marks):
            if mark.last_day < day:
                continue
            if mark.terrain:
                for later in kept:
                    if later.terrain and later.last_day >= mark.last_day:
                        mark = mark._replace(cells=mark.cells & ~later.cells)
                is_followed = bool(mark.cells)
            elif mark.rules is not None:
                is_followed = self.minds_agents or own.rule_changes[mark.rules].changes_the_walk
            else:
                is_followed = mark.token in self.tokens and all(later.token != mark.token for later in kept)
            kept += [mark._replace(first_day=1)] * is_followed
        values = zip(own.counters, changes.tracks.counters, strict=True)
        counters = tuple(value if name in self.counters else 0 for name, value in values)
        fired = tuple(times if index in self.triggers else 0 for index, times in enumerate(changes.tracks.fired))
        # Rules and terrain keep their order, since the later prevail.
        kept.reverse()
        kept.sort(key=lambda mark: (mark.token is not None, mark.token, mark.rules is None))
        return Changes(Tracks(counters, fired), tuple(kept))


@lru_cache(maxsize=256)
def referee_of(scenario: Scenario) -> Referee:
    """It follows everything."""
    own = scenario.triggers
    return Referee(scenario, range(len(own.written)), range(len(scenario.tokens)), own.counters)


class _Firing:
    """The work of one moment, as it adds up."""

    def __init__(self, referee: Referee, moment: Moment, alien: Cell, before: Changes) -> None:
        self.referee, self.scenario, self.moment, self.alien = referee, referee.scenario, moment, alien
        self.before, self.tracks, self.marks = before, before.tracks, before.marks
        self.first_day = moment.day + (moment.time != "morning")
        self.seen, self.is_local = Seen(), False

    def attempt(self, index: int, trigger: Trigger, passes: Callable[..., bool]) -> None:
        if not self.seen.winner and (tracks := self.scenario.triggers.fire(index, self.tracks, passes)):
            self.tracks = tracks
            for effect in trigger.then:
                self._change_the_board(index, effect)
                self._show(index, effect)

    def reaction(self, carried: Mask, events: tuple[Event, ...]) -> Reaction:
        own, tokens = self.scenario.triggers, self.scenario.tokens
        values = own.values(self.tracks)
        if self.moment.time != "morning":
            events += tuple(Event(Happening.COUNTER, name=name, amount=values[name]) for name in self.referee.counters)
        events += (Event(Happening.WIN),) * (self.seen.winner == "alien")
        new = self.marks[len(self.before.marks) :]
        seen = self.seen._replace(
            counters=tuple(value for name, value in values.items() if name not in own.secret_counters),
            marks=tuple(mark for mark in new if mark.token is None or not tokens[mark.token][0].secret),
        )
        return Reaction(Changes(self.tracks, self.marks), carried, events, seen, self.is_local)

    def _place(self, where: Where, index: int, at_the_start: bool = False) -> tuple[Mask, bool]:
        """The cells as the effects so far leave them, and whether they depend on the Alien's own."""
        is_local = self.referee.agent_of(index, self.moment) is None and any(part.here for _, part in where.walk(()))
        self.is_local |= is_local
        day = 0 if at_the_start else min(self.first_day, self.scenario.days)
        board = self.scenario.changed(self.marks)
        return self.referee.place(board, where, index, self.moment, 1 << self.alien, day), is_local

    def _change_the_board(self, index: int, effect: Consequence) -> None:
        scenario = self.scenario
        if self.first_day > scenario.days:
            return
        mark = Mark(self.first_day, min(scenario.days, self.first_day - 1 + (effect.days or scenario.days)))
        if effect.rules:
            self.marks += (mark._replace(rules=scenario.triggers.rule_changes.index(effect.rules)),)
        if effect.terrain:
            cells, is_local = self._place(effect.terrain.of, index, at_the_start=True)
            self.marks += (mark._replace(terrain=effect.terrain.becomes, cells=cells, is_local=is_local),)
        if spread := effect.spread:
            now = scenario.changed(self.marks).landscapes[self.first_day].terrain[spread.terrain]
            cells, is_local = self._place(spread.over, index) if spread.over else (-1, False)
            cells &= scenario.board.beside(now) & ~now
            self.marks += (mark._replace(terrain=spread.terrain, cells=cells, is_local=is_local),)
        for key, tokens in effect.tokens.items():
            self._change_tokens(index, key, tokens)

    def _change_tokens(self, index: int, key: str, tokens: Placing | Tokens) -> None:
        for entry in self.referee.tokens:
            token = self.scenario.tokens[entry][0]
            if not token.is_called(tokens.token) or (key == "place" and not token.spare):
                continue
            cells, is_local = self._place(tokens.at, index) if tokens.at else (-1, False)
            before = on, off = self.scenario.changed(self.marks).token_sides(entry, self.first_day)
            if key == "place":
                owned = token.spare + self.scenario.token_cells(entry).bit_count()
                on |= cells & ~off if (on | off | cells).bit_count() <= owned else 0
            elif key == "switch_on":
                on, off = on | off & cells, off & ~cells
            else:
                on, off = on & ~cells, off | on & cells if key == "switch_off" else off & ~cells
            if (on, off) != before:
                self._set_tokens(entry, on, off, is_local)

    def _set_tokens(self, entry: int, on: Mask, off: Mask, is_local: bool = False) -> None:
        if self.scenario.tokens[entry][0].route:
            # It keeps to its route, so the mark says only which side is up.
            on, off = -bool(on), -bool(off)
        self.marks += (Mark(self.first_day, self.scenario.days, token=entry, cells=on, off=off, is_local=is_local),)

    def drift(self, entry: int, face: int) -> None:
        """The tokens move together, and stop when one of them is at the edge."""
        if entry in self.referee.tokens:
            board, sides = self.scenario.board, self.scenario.changed(self.marks).token_sides(entry, self.first_day)
            for _ in range(self.scenario.tokens[entry][1].drifts):
                moved = [[cell + board.clockwise[face - 1] for cell in cells_in(side)] for side in sides]
                if all(cell in board.positions for side in moved for cell in side):
                    sides = mask_of(moved[0]), mask_of(moved[1])
            self._set_tokens(entry, *sides)

    def _show(self, index: int, effect: Consequence) -> None:
        seen, moment = self.seen, self.moment
        if told := effect.announce:
            value = self.scenario.triggers.values(self.tracks)[told.counter] if told.counter else told.days_ago
            seen = seen._replace(said=(*seen.said, Said(told.counter or str(told.camp), value, bool(told.counter))))
        if effect.agent and (slot := self.referee.agent_of(index, moment)) is not None:
            first = moment.day + bool(effect.days and moment.time == "agents")
            given = AgentEffect(slot, effect.agent, first, first - 1 + (effect.days or 1))
            seen = seen._replace(on_agents=(*seen.on_agents, given))
        self.seen = seen._replace(survives=seen.survives or effect.survive, winner=seen.winner or effect.win)
