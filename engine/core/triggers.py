"""Counters and triggers, the same in every game. A game says which events raise a trigger, and what its effects do.

The triggers that one moment raises are tried in the order written, each once. Each sees the counters as the earlier
ones left them. No trigger raises another.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from playproof.engine.core.flow import Event, Table, later
from playproof.schemas.triggers import Condition, Consequence, Counter


class Written(Protocol):
    """What every game's model of a trigger has."""

    @property
    def conditions(self) -> Sequence[Condition]: ...
    @property
    def then(self) -> Sequence[Consequence]: ...
    @property
    def times(self) -> int | None: ...


AnyTrigger = TypeVar("AnyTrigger", bound=Written)


class Tracks(NamedTuple):
    """Each counter's value, and how often each trigger with a `times` has fired."""

    counters: tuple[int, ...] = ()
    fired: tuple[int, ...] = ()


NO_TRACKS = Tracks()


class Triggers(Generic[AnyTrigger]):
    """A scenario's counters and triggers, in the order written."""

    def __init__(self, counters: Mapping[str, Counter], written: Sequence[AnyTrigger]) -> None:
        self.counters, self.written = counters, written
        self._places = {name: place for place, name in enumerate(counters)}
        self.start = Tracks(tuple(counter.start for counter in counters.values()), (0,) * len(written))

    def values(self, tracks: Tracks) -> dict[str, int]:
        return dict(zip(self.counters, tracks.counters, strict=True))

    def fire(self, index: int, tracks: Tracks, holds: Callable[[Any], bool]) -> Tracks | None:
        """The tracks once a raised trigger has fired, or None if it does not. `holds` judges the game's own tests."""
        trigger, values, fired = self.written[index], list(tracks.counters), tracks.fired
        if trigger.times and fired[index] >= trigger.times:
            return None
        for test in trigger.conditions:
            if not (
                test.at_least <= values[self._places[test.counter]] <= test.at_most if test.counter else holds(test)
            ):
                return None
        for effect in trigger.then:
            for name in dict.fromkeys(effect.counters):
                value = effect.set.get(name, values[self._places[name]]) + effect.add.get(name, 0)
                values[self._places[name]] = max(0, min(self.counters[name].max, value))
        return Tracks(tuple(values), (*fired[:index], fired[index] + bool(trigger.times), *fired[index + 1 :]))


@dataclass(kw_only=True)
class TableWithTriggers(Table):
    """A table on which each step's events raise triggers, which are tried as soon as that step is done."""

    tracks: Tracks = NO_TRACKS
    # While a trigger's effects are being played.
    is_reacting: bool = False

    @property
    def triggers(self) -> Triggers[Any]:
        raise NotImplementedError

    def raises(self, index: int, event: Event) -> bool:
        """Whether `event` is what that trigger waits for, and the trigger is in force."""
        raise NotImplementedError

    def passes(self, condition: Any, event: Event) -> bool:
        """Judges one of the game's own tests."""
        raise NotImplementedError

    def carry_out(self, index: int, effect: Any, event: Event) -> None:
        """Plays the game's own part of one effect, as a rule does. The counters have been changed already."""
        raise NotImplementedError

    def happen(self, event: Event) -> None:
        super().happen(event)
        if self.triggers.written and not self.is_reacting:
            self.unheard += (event,)

    def hear(self, events: Sequence[Event]) -> None:
        raisers = (
            [event for event in events if self.raises(index, event)] for index in range(len(self.triggers.written))
        )
        self.then(*(later(_try, index, raised[0]) for index, raised in enumerate(raisers) if raised))


def _try(table: TableWithTriggers, index: int, event: Event) -> None:
    if tracks := table.triggers.fire(index, table.tracks, lambda condition: table.passes(condition, event)):
        table.tracks, table.is_reacting = tracks, True
        effects = range(len(table.triggers.written[index].then))
        table.then(*(later(_carry_out, index, number, event) for number in effects), _stop_reacting)


def _carry_out(table: TableWithTriggers, index: int, number: int, event: Event) -> None:
    table.carry_out(index, table.triggers.written[index].then[number], event)


def _stop_reacting(table: TableWithTriggers) -> None:
    table.is_reacting = False
