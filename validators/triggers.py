"""The checks on counters and triggers that all games share.

A game gathers those of a scenario and of its pieces with `counters_at` and `triggers_at`. It calls `check_triggers`
while it reads the scenario and, if that passed, `warn_of_idle_triggers` when it reviews it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.triggers import Counter
from playproof.validators.diagnostics import suggestion
from playproof.validators.document import Document
from playproof.validators.rules import files, triggers, values

Value = TypeVar("Value", covariant=True)
_COUNTER = Phrase("the name of a counter", "le nom d’un compteur")


@dataclass(frozen=True)
class Located(Generic[Value]):
    """A counter or a trigger, and where it is written."""

    document: Document[Any]
    at: KeyPath
    value: Value


Counters = Mapping[str, Located[Counter]]


class Never(NamedTuple):
    """Why a trigger can't fire. `at` leads from the trigger to the value to mark."""

    at: KeyPath
    problem: Phrase
    fix: Phrase


def counters_at(document: Document[Any], at: KeyPath, counters: Mapping[str, Counter]) -> dict[str, Located[Counter]]:
    """The counters of the mapping that stands at `at`."""
    return {name: Located(document, (*at, name), counter) for name, counter in counters.items()}


def triggers_at(document: Document[Any], at: KeyPath, written: Iterable[Value]) -> list[Located[Value]]:
    """The triggers of the list that stands at `at`."""
    return [Located(document, (*at, index), trigger) for index, trigger in enumerate(written)]


def knows_counter(document: Document[Any], at: KeyPath, name: str, counters: Counters, is_key: bool = False) -> bool:
    """Whether `name`, which is the value at `at` or else its last key, is a counter. Reports it if not."""
    if name not in counters and document.intact(*at):
        if counters:
            fix = suggestion(name, {key: counter.value for key, counter in counters.items()})
        else:
            fix = Phrase("declare it, as in {example}", "déclarez-le, par exemple {example}")
            fix = fix(example=quoted(f"counters: {{{name}: {{max: 3}}}}", 100))
        span = document.tree.key_span(*at) if is_key else document.span(*at)
        document.findings.append(values.UNKNOWN_NAME.at(span, name=quoted(name), what=_COUNTER, fix=fix))
    return name in counters


def check_triggers(counters: Counters, written: Sequence[Located[Any]], has_all_counters: bool = True) -> bool:
    """Whether a whole scenario keeps to the limits, and its triggers name only its counters. Reports it if not.

    Without `has_all_counters`, a mistake may have cost one, so an unknown name is not reported as well.
    """
    totals: list[tuple[Sequence[Located[Any]], int, Phrase]] = [
        (list(counters.values()), limits.COUNTERS, Phrase("{n} counters in a scenario", "{n} compteurs par scénario")),
        (written, limits.TRIGGERS, Phrase("{n} triggers in a scenario", "{n} déclencheurs par scénario")),
    ]
    for items, most, limit in totals:
        if len(items) > most:
            extra = items[most]
            extra.document.findings.append(files.OVER_LIMIT.at(extra.document.span(*extra.at), limit=limit(n=most)))
            return False
    unknown = [
        (trigger.document, (*trigger.at, *at), name, at[0] == "then")
        for trigger in written
        for at, name in _counters_named(trigger.value)
        if name not in counters
    ]
    for document, at, name, is_key in unknown if has_all_counters else ():
        knows_counter(document, at, name, counters, is_key)
    return not unknown


def _counters_named(trigger: Any) -> Iterator[tuple[KeyPath, str]]:
    for index, test in enumerate(trigger.conditions):
        if test.counter:
            yield ("if", index, "counter"), test.counter
    for index, effect in enumerate(trigger.then):
        yield from ((("then", index, key, name), name) for key in ("add", "set") for name in getattr(effect, key))


def possible_values(
    counters: Mapping[str, Counter], written: Sequence[Any], most_events: Callable[[Any], int | None] = lambda _: None
) -> dict[str, set[int]]:
    """For each counter, a set that holds every value that it can take between triggers.

    It grants that any trigger is raised at any time, and follows each counter apart from the others. `most_events`
    says how often a trigger can be raised in one game, if the game knows a bound.
    """
    firings = [min((n for n in (each.times, most_events(each)) if n is not None), default=None) for each in written]
    live = [(trigger, most) for trigger, most in zip(written, firings, strict=True) if most != 0]
    spans = {name: _span(name, counter, live) for name, counter in counters.items()}
    possible = {name: {counter.start} for name, counter in counters.items()}
    is_growing = True
    while is_growing:
        is_growing = False
        for trigger, _ in live:
            if any(test.counter and not _passing(trigger, test.counter, possible) for test in trigger.conditions):
                continue
            for name in {name for effect in trigger.then for name in effect.counters}:
                after = _passing(trigger, name, possible)
                for effect in (effect for effect in trigger.then if name in effect.counters):
                    changed = (effect.set.get(name, value) + effect.add.get(name, 0) for value in after)
                    after = {max(0, min(counters[name].max, value)) for value in changed}
                if new := after.intersection(spans[name]) - possible[name]:
                    possible[name] |= new
                    is_growing = True
    return possible


def _span(name: str, counter: Counter, live: Sequence[tuple[Any, int | None]]) -> range:
    """The values within reach of a counter, given only how often each trigger can fire."""
    effects = [(effect, counter.max if most is None else most) for trigger, most in live for effect in trigger.then]
    bases = [counter.start, *(min(effect.set[name], counter.max) for effect, _ in effects if name in effect.set)]
    steps = [effect.add.get(name, 0) * most for effect, most in effects]
    return range(min(bases) + sum(n for n in steps if n < 0), max(bases) + sum(n for n in steps if n > 0) + 1)


def _passing(trigger: Any, name: str, possible: Mapping[str, set[int]]) -> set[int]:
    tests = [test for test in trigger.conditions if test.counter == name]
    return {value for value in possible[name] if all(test.at_least <= value <= test.at_most for test in tests)}


def warn_of_idle_triggers(
    counters: Counters,
    written: Sequence[Located[Any]],
    why_never: Callable[[Any], Never | None] = lambda _: None,
    most_events: Callable[[Any], int | None] = lambda _: None,
) -> None:
    """Warns of each trigger that can never fire: for the game's own reason, `why_never`, or else for a counter's."""
    reasons = [why_never(trigger.value) for trigger in written]
    live = [trigger.value for trigger, reason in zip(written, reasons, strict=True) if not reason]
    possible = possible_values({name: counter.value for name, counter in counters.items()}, live, most_events)
    for trigger, reason in zip(written, reasons, strict=True):
        if never := reason or _out_of_reach(trigger.value, counters, possible):
            at = (*trigger.at, *never.at)
            trigger.document.report(triggers.NEVER_FIRES, at, problem=never.problem, fix=never.fix)


def _out_of_reach(trigger: Any, counters: Counters, possible: Mapping[str, set[int]]) -> Never | None:
    for index, test in enumerate(trigger.conditions):
        if not test.counter or _passing(trigger, test.counter, possible):
            continue
        at, name = ("if", index), quoted(test.counter)
        least, most = min(possible[test.counter]), max(possible[test.counter])
        if test.at_least > most:
            problem = Phrase("{name} never goes above {n}", "{name} ne dépasse jamais {n}")
            fix = Phrase("lower `at_least`, or add more to it", "baissez `at_least`, ou faites-le monter davantage")
            if most == counters[test.counter].value.max:
                fix = Phrase("lower `at_least`, or raise its `max`", "baissez `at_least`, ou augmentez son `max`")
            return Never((*at, "at_least"), problem(name=name, n=most), fix)
        if test.at_most < least:
            problem = Phrase("{name} never goes below {n}", "{name} ne descend jamais sous {n}")
            fix = Phrase("raise `at_most`, or lower the counter", "augmentez `at_most`, ou faites baisser ce compteur")
            return Never((*at, "at_most"), problem(name=name, n=least), fix)
        problem = Phrase("{name} never has a value that passes", "{name} n’a jamais une valeur qui convienne")
        fix = Phrase("lower `at_least`, or raise `at_most`", "baissez `at_least`, ou augmentez `at_most`")
        return Never(at, problem(name=name), fix)
    return None
