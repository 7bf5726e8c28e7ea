"""What is left to do of a goal that has no bans, as a hashable term that events rewrite."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from playproof.engine.core.board import Mask
from playproof.engine.core.goals import Combined, Goal, Tally


class Counting(NamedTuple):
    tally: Tally
    left: int
    # The targets that have counted already, where each counts once. None if repeats count too.
    seen: Mask | None


class Group(NamedTuple):
    how: str
    parts: "tuple[Todo, ...]"


# True is met, and False can no longer be.
Todo = bool | Counting | Group


def fresh(goal: Goal) -> Todo:
    if isinstance(goal, Tally):
        return Counting(goal, goal.count, 0 if goal.distinct else None)
    assert isinstance(goal, Combined)
    return _grouped(goal.how, [part for part in map(fresh, goal.parts) if part is not True or goal.how == "any"])


def _grouped(how: str, parts: Iterable[Todo]) -> Todo:
    """In `in_order`, a first part that is met stays until the period ends: the next one counts only after that."""
    decisive = how == "any"
    kept: list[Todo] = []
    for part in parts:
        if part is decisive:
            return decisive
        if how == "in_order" or not isinstance(part, bool):
            kept.append(part)
    if not kept:
        return not decisive
    return kept[0] if len(kept) == 1 else Group(how, tuple(kept))


def open_counts(todo: Todo) -> Iterator[Counting]:
    """The counts that an event can advance now."""
    if isinstance(todo, Counting):
        yield todo
    elif isinstance(todo, Group):
        for part in todo.parts[:1] if todo.how == "in_order" else todo.parts:
            yield from open_counts(part)


def with_open_counts(todo: Todo, change: Callable[[Counting], Todo]) -> Todo:
    if isinstance(todo, bool):
        return todo
    if isinstance(todo, Counting):
        return change(todo)
    if todo.how == "in_order":
        return _grouped(todo.how, (with_open_counts(todo.parts[0], change), *todo.parts[1:]))
    return _grouped(todo.how, [with_open_counts(part, change) for part in todo.parts])


def with_all_counts(todo: Todo, change: Callable[[Counting], Todo]) -> Todo:
    if isinstance(todo, bool):
        return todo
    if isinstance(todo, Counting):
        return change(todo)
    return _grouped(todo.how, [with_all_counts(part, change) for part in todo.parts])


def next_period(todo: Todo, can_still: Callable[[Counting], bool]) -> Todo:
    """Opens the parts that were waiting their turn, and fails the counts that have run out of time."""
    if isinstance(todo, bool):
        return todo
    if isinstance(todo, Counting):
        return todo if can_still(todo) else False
    parts = (next_period(part, can_still) for part in todo.parts)
    return _grouped(todo.how, [part for part in parts if part is not True or todo.how == "any"])


def events_left(todo: Todo) -> int:
    """A rough measure of the distance to the goal, for trying the likelier moves first."""
    if isinstance(todo, bool):
        return 0
    if isinstance(todo, Counting):
        return todo.left
    return min(map(events_left, todo.parts)) if todo.how == "any" else sum(map(events_left, todo.parts))
