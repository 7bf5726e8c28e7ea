"""A goal as a deterministic automaton, built as it is explored. The rules, the solver and the bots all run this one.

A stage is a small number that stands for all that matters of the game so far. Events move from stage to stage.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import comb
from typing import Any, NamedTuple

from playproof.engine.core import todo
from playproof.engine.core.board import Cell, Mask, cells_in, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Goal, Never, Tally, demands, variants
from playproof.engine.core.todo import Counting, Todo
from playproof.engine.core.verdicts import Budget

Stage = int
# A count is never blurred if it can have seen no more than this many different sets of targets.
_FEW_SETS = 48
# One step of a budget pays for rewriting this many counts, or for looking at this many.
_REWRITES_A_STEP, _LOOKS_A_STEP = 4, 20
# Gives the cells that a tally's `place` stands for at present. None where no place changes.
Places = Callable[[Any], Mask] | None
# What is left to do in each variant of the goal and of each of its bans.
_Progress = tuple[Todo, ...]


class _Slot(NamedTuple):
    deeds: Goal
    # For each ban that this variant must keep, the slots of that ban's own variants.
    bans: tuple[tuple[int, ...], ...]
    # Whether progress here helps the goal. It hinders under an odd number of bans.
    helps: bool


class Automaton:
    def __init__(
        self, goal: Goal, once_a_period: str | None = None, budget: Budget | None = None, flags: Sequence[Tally] = ()
    ) -> None:
        """`once_a_period` names an event that can't happen more often, so that lateness shows sooner.

        With a `budget`, all the work of building is paid from it, in proportion to the size of the goal.
        `flags` are no part of the goal. A stage only remembers which of them were met in the present period.
        """
        self.budget = budget or Budget(sys.maxsize)
        self._once_a_period = once_a_period
        self._slots: list[_Slot] = []
        self._ban_slots: dict[Never, tuple[int, ...]] = {}
        self._top = self._add(goal, helps=True)
        self._flags = [todo.fresh(flag) for flag in flags]
        self._first_flag = len(self._slots)
        self._slots += [_Slot(flag, (), True) for flag in flags]
        tallies = {tally for slot in self._slots for tally in demands(slot.deeds) if isinstance(tally, Tally)}
        counts = sum(1 for slot in self._slots for _ in (slot, *slot.bans, *demands(slot.deeds)))
        # The steps of a budget that it takes to work out one stage.
        self.stage_cost = counts // _REWRITES_A_STEP
        self.budget.spend(self.stage_cost + sum(len(tally.targets) for tally in tallies) // _REWRITES_A_STEP)
        self.tallies = tallies
        self.events = {tally.event for tally in tallies}
        self._periods_left = {tally: _periods_left(tally) for tally in tallies}
        self._is_small = {tally: not tally.is_vague and _sets_to_remember(tally) <= _FEW_SETS for tally in tallies}
        # The counts of which a blurred stage may forget something.
        self.blurred_tallies = [tally for tally in tallies if tally.distinct and not self._is_small[tally]]
        self._progress: list[_Progress] = []
        self._stages: dict[_Progress, Stage] = {}
        self._open: dict[tuple[Stage, str], list[Counting]] = {}
        self._hits: dict[tuple[Stage, frozenset[Counting], Mask], Stage] = {}
        self._next_periods: dict[tuple[Stage, int], Stage] = {}
        self._blurred: dict[Stage, Stage] = {}
        self._distances: dict[Stage, int] = {}
        self._met: dict[tuple[Stage, Stage], bool] = {}
        self.lost = self._stage([False] * len(self._slots))
        self.start = self.next_period(self._stage([todo.fresh(slot.deeds) for slot in self._slots]), 0)

    def _add(self, goal: Goal, helps: bool) -> tuple[int, ...]:
        added = []
        for deeds, bans in variants(goal):
            for ban in sorted(bans - self._ban_slots.keys(), key=lambda ban: str(ban.at)):
                self._ban_slots[ban] = self._add(ban.part, not helps)
            added.append(len(self._slots))
            self._slots.append(_Slot(deeds, tuple(self._ban_slots[ban] for ban in bans), helps))
        return tuple(added)

    def _stage(self, progress: list[Todo]) -> Stage:
        self.budget.spend(self.stage_cost)
        # A ban's slots come before those that depend on them, so one pass settles every ban broken for good.
        for index, slot in enumerate(self._slots):
            if any(progress[inner] is True and not self._slots[inner].bans for ban in slot.bans for inner in ban):
                progress[index] = False
        lost = all(progress[index] is False for index in self._top)
        key = (False,) * len(progress) if lost else tuple(progress)
        if key not in self._stages:
            self._stages[key] = len(self._progress)
            self._progress.append(key)
        return self._stages[key]

    def _rewritten(self, stage: Stage, change: Callable[[Todo], Todo]) -> Stage:
        return self._stage([change(left) for left in self._progress[stage]])

    def open_counts(self, stage: Stage, event: str) -> list[Counting]:
        if (found := self._open.get((stage, event))) is None:
            counts = (count for left in self._progress[stage] for count in todo.open_counts(left))
            found = list(dict.fromkeys(count for count in counts if count.tally.event == event))
            self._open[stage, event] = found
        if len(found) >= _LOOKS_A_STEP:
            self.budget.spend(len(found) // _LOOKS_A_STEP)
        return found

    def after(self, stage: Stage, event: Event, period: int, places: Places = None) -> Stage:
        if event.kind not in self.events or not (counts := self.open_counts(stage, event.kind)):
            return stage
        at = -1 if event.cell is None else 1 << event.cell
        hit = [
            count
            for count in counts
            if _live(count, period, places) & at
            and count.tally.name == event.name
            and count.tally.least <= event.amount
        ]
        return self._advance(stage, frozenset(hit), event.cell or 0) if hit else stage

    def _advance(self, stage: Stage, hit: frozenset[Counting], target: Cell) -> Stage:
        if not hit:
            return stage
        bit = 1 << target if any(map(_remembers, hit)) else 0

        if (stage, hit, bit) not in self._hits:
            advanced = partial(_advanced, hit=hit, target=bit)
            self._hits[stage, hit, bit] = self._rewritten(stage, partial(todo.with_open_counts, change=advanced))
        return self._hits[stage, hit, bit]

    def branches(
        self, stage: Stage, event: str, period: int, targets: Mask, places: Places = None
    ) -> Iterator[tuple[Mask, Stage]]:
        """Splits `targets` by the stage that `event` on them leads to."""
        groups: list[tuple[Mask, frozenset[Counting]]] = [(targets, frozenset())]
        for count in self.open_counts(stage, event):
            live = _live(count, period, places)
            self.budget.spend(len(groups) // _LOOKS_A_STEP)
            inside = [(mask & live, hit | {count}) for mask, hit in groups if mask & live]
            groups = inside + [(mask & ~live, hit) for mask, hit in groups if mask & ~live]
        for mask, hit in groups:
            if any(map(_remembers, hit)):
                yield from ((1 << target, self._advance(stage, hit, target)) for target in cells_in(mask))
            elif mask:
                yield mask, self._advance(stage, hit, 0)

    def watched(self, stage: Stage, event: str, period: int, places: Places = None) -> Mask:
        """The targets on which `event` would change the stage."""
        return union(self.watched_apart(stage, event, period, places))

    def watched_apart(self, stage: Stage, event: str, period: int, places: Places = None) -> list[Mask]:
        """The same, for each count by itself."""
        return [_live(count, period, places) for count in self.open_counts(stage, event)]

    def next_period(self, stage: Stage, ended: int) -> Stage:
        if (stage, ended) not in self._next_periods:
            goal, can_still = self._progress[stage][: self._first_flag], partial(self._can_still, ended=ended)
            self._next_periods[stage, ended] = self._stage(
                [todo.next_period(left, can_still) for left in goal] + self._flags
            )
        return self._next_periods[stage, ended]

    def _can_still(self, count: Counting, ended: int) -> bool:
        needed = count.left if count.tally.event == self._once_a_period else 1
        return self._periods_left[count.tally][ended] >= needed

    def raised(self, stage: Stage) -> list[bool]:
        """Whether each of the flags has been met in this period."""
        return [flag is True for flag in self._progress[stage][self._first_flag :]]

    def is_met(self, stage: Stage, judged_at: Stage | None = None) -> bool:
        """Whether the goal is met if the game ends here or, given `judged_at`, ends there with the bans it kept."""
        key = stage, stage if judged_at is None else judged_at
        if key not in self._met:
            self._met[key] = self._meets(self._progress[key[0]], self._progress[key[1]])
        return self._met[key]

    def _meets(self, progress: _Progress, final: _Progress) -> bool:
        @cache
        def bans_kept(index: int) -> bool:
            return not any(
                final[inner] is True and bans_kept(inner) for ban in self._slots[index].bans for inner in ban
            )

        return any(progress[index] is final[index] is True and bans_kept(index) for index in self._top)

    def blurred(self, stage: Stage) -> Stage:
        """A stage at least as hopeful as this one that remembers few targets, so that there are few such stages."""

        if stage not in self._blurred:
            pairs = zip(self._slots, self._progress[stage], strict=True)
            self._blurred[stage] = self._stage(
                [todo.with_all_counts(left, partial(self._hopeful, helps=slot.helps)) for slot, left in pairs]
            )
        return self._blurred[stage]

    def _hopeful(self, count: Counting, helps: bool) -> Todo:
        if count.seen is None or self._is_small[count.tally]:
            return count
        if helps or count.tally.is_vague:
            return count._replace(seen=None)
        return count if count.left == 1 and not count.tally.shapes else False

    def distance(self, stage: Stage) -> int:
        """Lower is nearer the goal and further from its bans. It orders moves, and proves nothing."""
        if stage not in self._distances:
            left = [todo.events_left(part) for part in self._progress[stage]]
            ahead = min((left[index] for index in self._top if self._progress[stage][index] is not False), default=0)
            margin = sum(events for slot, events in zip(self._slots, left, strict=True) if not slot.helps)
            self._distances[stage] = ahead - margin
        return self._distances[stage]

    def to_do(self, stage: Stage) -> list[Todo]:
        """What is left in each variant of the goal."""
        return [self._progress[stage][index] for index in self._top]


def _live(count: Counting, period: int, places: Places) -> Mask:
    live = count.tally.targets[period] & ~(count.seen or 0)
    return live & places(count.tally.place) if places and count.tally.place else live


def _advanced(count: Counting, hit: frozenset[Counting], target: Mask) -> Todo:
    if count not in hit:
        return count
    if count.tally.shapes and count.seen is not None:
        return _nearer_a_shape(count, count.seen, target)
    return count.left == 1 or Counting(count.tally, count.left - 1, None if count.seen is None else count.seen | target)


def _nearer_a_shape(count: Counting, seen: Mask, target: Mask) -> Todo:
    tally, both = count.tally, seen | target
    if tally.is_hasty and not any(shape & both == both for shape in tally.shapes):
        both = target if seen.bit_count() == 1 else seen
    left = min((shape & ~both).bit_count() for shape in tally.shapes)
    return left == 0 or Counting(tally, left, both)


def _remembers(count: Counting) -> bool:
    return count.seen is not None and (count.left > 1 or bool(count.tally.shapes))


def _sets_to_remember(tally: Tally) -> int:
    targets = union(tally.targets).bit_count()
    if tally.shapes:
        return 0 if tally.is_hasty else 1 << targets
    return sum(comb(targets, seen) for seen in range(min(tally.count, _FEW_SETS + 1)))


def _periods_left(tally: Tally) -> list[int]:
    return [sum(map(bool, tally.targets[ended + 1 :])) for ended in range(len(tally.targets))]
