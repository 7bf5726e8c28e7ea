"""Proofs that a mission loses by its own terms: it forbids what it asks for, or its set-up ends the game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.scenario import Level, Scenario
from playproof.engine.core.goals import Combined, Goal, Never, Tally
from playproof.schemas.model import KeyPath

# The deeds that a robot does on the cell where it stands, and so has entered.
_ON_FOOT = ("terminals", "caches", "hold", "carry")


class ThreatRunsOut(NamedTuple):
    level: int


class Forbidden(NamedTuple):
    """The goal `at` a place, starting or getting to safety can't be done without breaking one of `bans`."""

    level: int
    at: KeyPath | Literal["start", "safe"]
    bans: Sequence[KeyPath]


class _Ban(NamedTuple):
    deed: Deed
    times: int
    at: KeyPath


def _may_end_in_set_up(level: Level) -> bool:
    """Security looks before the set-up's threat and the robots' arrival count, and a detection has the win judged."""
    return not level.needs_safety and ("detected" in level.verbs or level.is_watchful)


def threat_runs_out(scenario: Scenario, index: int) -> ThreatRunsOut | None:
    """The threat is never below 0, so a set-up that advances it by the whole track ends the game there and then."""
    level = scenario.levels[index]
    is_lost = level.setup.threat >= scenario.threat_card.limit and not _may_end_in_set_up(level)
    return ThreatRunsOut(index) if is_lost else None


def forbidden(scenario: Scenario, index: int) -> Forbidden | None:
    """A floor ends with all its goals met at once, so with every ban kept that no `any` offers a way round.

    An objective's bans count from the set-up, so they bind all that is done on the floor, starting and getting to
    safety included. Those of `win` count from the same moment as its deeds, and bind only those.
    """
    level = scenario.levels[index]
    bans = [ban for task in level.duties if not task.is_win for ban in _bans(task, task.goal)]
    for task in level.duties:
        if blocked := _blocked(task, task.goal, bans):
            return Forbidden(index, blocked[0], list(dict.fromkeys(blocked[1:])))
    for robot in range(len(scenario.team)):
        start, safe = (Deed("enter", frozenset([robot]), cells) for cells in (level.starts, level.floor.safe))
        if not _may_end_in_set_up(level) and (culprits := _ruling_out(start, 1, bans)):
            return Forbidden(index, "start", culprits)
        if level.needs_safety and (culprits := _ruling_out(safe, 1, bans)):
            return Forbidden(index, "safe", culprits)
    return None


def _bans(task: Task, goal: Goal, is_banned: bool = False) -> Iterator[_Ban]:
    """The counts that no game reaches if it meets `goal` or, with `is_banned`, if it does not."""
    if isinstance(goal, Combined) and (goal.how == "any") == is_banned:
        for part in goal.parts:
            yield from _bans(task, part, is_banned)
    elif isinstance(goal, Never) and not is_banned:
        yield from _bans(task, goal.part, True)
    elif isinstance(goal, Tally) and is_banned and not task.deeds[goal].tests:
        yield _Ban(task.deeds[goal], goal.count, goal.at)


def _blocked(task: Task, goal: Goal, bans: Sequence[_Ban]) -> list[KeyPath]:
    """If `goal` can't be met under `bans` and its own: the place that fails, then the bans to blame."""
    if isinstance(goal, Never):
        return []
    if isinstance(goal, Tally):
        culprits = _ruling_out(task.deeds[goal], goal.count, bans)
        return [goal.at, *culprits] if culprits else []
    bans = list(dict.fromkeys([*bans, *_bans(task, goal)]))
    parts = [_blocked(task, part, bans) for part in goal.parts]
    if goal.how == "any":
        return [goal.at, *(ban for part in parts for ban in part[1:])] if all(parts) else []
    return next(filter(None, parts), [])


def _ruling_out(deed: Deed, times: int, bans: Sequence[_Ban]) -> list[KeyPath]:
    """The bans that leave too few cells to do `deed` so many times, if they do.

    A ban closes its cells if one deed there breaks it, or if all the deeds must be done there and are enough to.
    """
    cells, culprits = deed.cells, []
    for ban in bans:
        is_broken = ban.times == 1 or (times >= ban.times and cells <= ban.deed.cells)
        if is_broken and _counts_as(deed, ban.deed) and cells & ban.deed.cells:
            cells -= ban.deed.cells
            culprits.append(ban.at)
    return culprits if len(cells) < (times if deed.verb in ("terminals", "caches") else 1) else []


def _counts_as(deed: Deed, banned: Deed) -> bool:
    """Whether `deed`, done on a cell of `banned`, is always that too."""
    if banned.together:
        return deed.together and deed.verb == banned.verb and deed.cells <= banned.cells
    is_same = deed.verb == banned.verb and banned.what in (None, deed.what)
    return deed.robots <= banned.robots and (is_same or (banned.verb == "enter" and deed.verb in _ON_FOOT))
