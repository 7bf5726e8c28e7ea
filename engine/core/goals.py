"""Goals as trees. A game says what is counted; the ways to combine counts are the same in all of them."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple, TypeVar

from playproof.engine.core.board import Mask
from playproof.schemas import limits
from playproof.schemas.goals import GoalModel
from playproof.schemas.model import KeyPath

Model = TypeVar("Model", bound=GoalModel)


@dataclass(frozen=True, eq=False)
class Tally:
    """Met once `event` has happened on `count` of the targets."""

    event: str
    # The targets in each period of the game (a day, a round), from period 0.
    targets: tuple[Mask, ...]
    count: int
    # Whether a target counts only the first time.
    distinct: bool = False
    at: KeyPath = ()
    # Only events with this name, and with at least this amount, count.
    name: str = ""
    least: int = 0
    # For targets that change in play: what the game is asked about, to narrow `targets` down.
    place: Hashable = None
    # If any, the targets that count must make up one of these. With `is_hasty`, one try at a time is remembered.
    shapes: tuple[Mask, ...] = ()
    is_hasty: bool = False
    # A blurred stage never remembers its targets. It suits a player's plans, and no proof.
    is_vague: bool = False


@dataclass(frozen=True, eq=False)
class Combined:
    how: Literal["all", "any", "in_order"]
    parts: "tuple[Goal, ...]"
    at: KeyPath = ()


@dataclass(frozen=True, eq=False)
class Never:
    part: "Goal"
    at: KeyPath = ()


Goal = Tally | Combined | Never
ALREADY_MET = Combined("all", ())


class TooIntricateError(Exception):
    """The goal has more variants than the limit."""


def from_model(model: Model, at: KeyPath, own_verb: Callable[[Model, KeyPath], Goal]) -> Goal:
    parts = tuple(from_model(part, path, own_verb) for path, part in model.parts(at))
    match model.verb:
        case "all" | "any" | "in_order" as how:
            return Combined(how, parts, at)
        case "never":
            return Never(parts[0], at)
    return own_verb(model, at)


def demands(goal: Goal) -> Iterator[Tally | Never]:
    """The things that a goal asks for: its tallies and its bans, without looking inside the bans."""
    if isinstance(goal, Combined):
        for part in goal.parts:
            yield from demands(part)
    else:
        yield goal


def rewritten(goal: Goal, change: Callable[[Tally | Never], Goal]) -> Goal:
    """`goal` with each of its demands passed through `change`."""
    if isinstance(goal, Combined):
        return replace(goal, parts=tuple(rewritten(part, change) for part in goal.parts))
    return change(goal)


def due_by(goal: Goal, period: int) -> Goal:
    """`goal`, to be met by the end of `period`. Bans still hold for the whole game."""

    def hurried(demand: Tally | Never) -> Goal:
        if isinstance(demand, Never):
            return demand
        return replace(demand, targets=tuple(mask if at <= period else 0 for at, mask in enumerate(demand.targets)))

    return rewritten(goal, hurried)


class Variant(NamedTuple):
    """One way to meet a goal: things to do, with no ban among them, and bans to keep."""

    deeds: Goal
    bans: frozenset[Never]


def variants(goal: Goal) -> list[Variant]:
    """Lifts the bans out of `goal`.

    When `any` has a ban among its parts, the day on which it is met depends on how the game ends. Each variant
    settles that in advance. The goal is met when its earliest variant is, of those whose bans were kept.
    """
    if isinstance(goal, Tally):
        return [Variant(goal, frozenset())]
    if isinstance(goal, Never):
        return [Variant(ALREADY_MET, frozenset([goal]))]
    choices = [variants(part) for part in goal.parts]
    found: list[Variant] = []
    if goal.how == "any":
        by_bans: dict[frozenset[Never], list[Goal]] = {}
        for variant in (variant for choice in choices for variant in choice):
            by_bans.setdefault(variant.bans, []).append(variant.deeds)
        return [Variant(Combined("any", tuple(deeds)), bans) for bans, deeds in by_bans.items()]
    for picked in product(*choices):
        if len(found) == limits.GOAL_VARIANTS:
            raise TooIntricateError
        bans = frozenset(ban for variant in picked for ban in variant.bans)
        found.append(Variant(Combined(goal.how, tuple(variant.deeds for variant in picked)), bans))
    return found
