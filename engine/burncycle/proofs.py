"""Proofs that a mission can't be won. They grant the team every roll and every door, so they are never wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells
from playproof.engine.burncycle.objectives import Task
from playproof.engine.burncycle.reach import Breach, Layout, Regions, Route, best_route
from playproof.engine.burncycle.scenario import STRIKES, Level, Scenario
from playproof.engine.core.goals import Combined, Goal, Never, Tally, demands
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.model import KeyPath

_SEARCH_STEPS = 50_000


@dataclass(frozen=True)
class Need:
    """The team must get to `number` of some cells or, with no cells, have `number` of `stock` things."""

    # terminals, caches, cells, marker, safe, start, guard, captain or hubs.
    what: str
    number: int
    at: KeyPath
    cells: Cells | None = None
    stock: int = 0
    spread: Counter[int] = field(default_factory=Counter)

    def found_in(self, regions: Regions) -> int:
        if self.cells is None:
            return self.stock
        return sum(self.spread[region] for region in regions if region in self.spread)


class Needs(NamedTuple):
    # Whether one of the parts will do.
    either: bool
    parts: "Sequence[Need | Needs]"


def _is_met(need: Need | Needs, regions: Regions) -> bool:
    if isinstance(need, Need):
        return need.found_in(regions) >= need.number
    return (any if need.either else all)(_is_met(part, regions) for part in need.parts)


def _leaves(need: Need | Needs) -> Iterator[Need]:
    if isinstance(need, Need):
        yield need
    else:
        for part in need.parts:
            yield from _leaves(part)


def _unmet(need: Need | Needs, regions: Regions) -> list[Need]:
    """The fewest needs that explain why `need` is not met."""
    if isinstance(need, Need):
        return [need]
    failing = [_unmet(part, regions) for part in need.parts if not _is_met(part, regions)]
    return [leaf for part in failing for leaf in part] if need.either else min(failing, key=len)


class Shortage(NamedTuple):
    """The floor has too few of something: for each of `needs`, how many there are."""

    level: int
    needs: Sequence[tuple[Need, int]]


class TooManyWalls(NamedTuple):
    """What stands at `places` can't all be done with the strikes of one floor."""

    level: int
    places: Sequence[KeyPath]
    # The least that it takes, where that is known.
    strikes: int | None


class Leg(NamedTuple):
    """The best way to the nearest cell that a task needs, and on from there to a safe zone."""

    task: Task
    there: Route
    onward: Route | None


class Survey:
    """What one floor asks of the team."""

    def __init__(self, scenario: Scenario, index: int) -> None:
        self.scenario = scenario
        self.index = index
        self.level: Level = scenario.levels[index]
        self.layout = Layout(self.level.floor)
        self.start = frozenset(self.layout.spread(self.level.starts))
        self.needs: dict[KeyPath, Need | Needs] = {
            (*task.at, "goal"): self._needs(task, task.goal) for task in self.level.tasks
        }
        if self.level.needs_safety:
            at = ("floors", index, "plan")
            self.needs[at] = self.cells_needed("safe", len(scenario.team), at, self.level.floor.safe)

    def cells_needed(self, what: str, number: int, at: KeyPath, cells: Cells) -> Need:
        return Need(what, number, at, cells, spread=self.layout.spread(cells))

    def _needs(self, task: Task, goal: Goal) -> Need | Needs:
        if isinstance(goal, Never):
            return Needs(False, ())
        if isinstance(goal, Tally):
            return self._need(task, goal)
        parts = [self._needs(task, part) for part in goal.parts]
        for verb in ("terminals", "caches") if goal.how == "in_order" else ():
            if spent := _spent(task, goal, verb):
                deeds = [task.deeds[tally] for tally in demands(goal) if isinstance(tally, Tally)]
                cells = frozenset(cell for deed in deeds if deed.verb == verb for cell in deed.cells)
                parts.append(self.cells_needed(verb, spent, (*goal.at, "in_order"), cells))
        return Needs(goal.how == "any", parts)

    def _need(self, task: Task, tally: Tally) -> Need | Needs:
        deed, at = task.deeds[tally], tally.at
        if deed.verb in ("terminals", "caches"):
            return self.cells_needed(deed.verb, tally.count * deed.rivals, at, deed.cells)
        if deed.verb == "shut_down":
            return Need(str(deed.what), tally.count, at, stock=self._units(deed.what == "captain"))
        if deed.verb == "hubs":
            assert self.scenario.kit.network
            layers = self.scenario.kit.network.layers
            hubs = sum(ring.count("hub") for layer, ring in enumerate(layers, 1) if deed.what in (None, str(layer)))
            return Need("hubs", 1, at, stock=hubs)
        there = self.cells_needed("cells", len(self.scenario.team) if deed.together else 1, at, deed.cells)
        if deed.verb == "carry":
            marker = frozenset([self.level.markers[str(deed.what)]])
            return Needs(False, [self.cells_needed("marker", 1, at, marker), there])
        return there

    def _units(self, captain: bool) -> int:
        """At most. A unit may come up from a lower floor in a safe zone."""
        levels = self.scenario.levels[: self.index + 1]
        placed = sum((unit.level is None) == captain for level in levels for unit in level.units)
        if captain:
            return min(1, placed)
        rooms = [room for level in levels for room in level.floor.rooms if room.posts]
        return 999 if _can_reinforce(self.scenario) else placed + sum(room.inspection for room in rooms)

    def breach(self, needs: Sequence[Need | Needs], start: Regions) -> Breach | None:
        whole = Needs(False, needs)
        useful = frozenset(region for need in _leaves(whole) for region in need.spread)
        return self.layout.fewest_strikes(
            start, useful, lambda regions: _is_met(whole, regions), STRIKES, Budget(_SEARCH_STEPS)
        )

    def obstacle(self) -> Shortage | TooManyWalls | None:
        level, robots = self.level, len(self.scenario.team)
        if len(level.starts) < robots and not self.index:
            return Shortage(0, [(Need("start", robots, ("start",)), len(level.starts))])
        everywhere = frozenset(range(len(self.layout.beside)))
        for need in self.needs.values():
            if not _is_met(need, everywhere):
                return Shortage(self.index, [(leaf, leaf.found_in(everywhere)) for leaf in _unmet(need, everywhere)])
        with suppress(OutOfBudgetError):
            if not self.breach(list(self.needs.values()), self.start):
                return self._fewest_that_clash()
        return None

    def _fewest_that_clash(self) -> TooManyWalls:
        kept = dict(self.needs)
        for at in reversed(self.needs):
            with suppress(OutOfBudgetError):
                if not self.breach([need for other, need in kept.items() if other != at], self.start):
                    del kept[at]
        (first, *others), strikes = kept.values(), None
        if not others and isinstance(first, Need) and first.number == 1 and first.cells:
            route = best_route(self.level.floor, self.level.starts, first.cells)
            strikes = route.strikes if route else None
        return TooManyWalls(self.index, list(kept), strikes)

    def legs(self) -> Iterator[Leg]:
        floor = self.level.floor
        for task in self.level.tasks:
            for cells in dict.fromkeys(need.cells for need in _leaves(self.needs[*task.at, "goal"])):
                if cells and cells != floor.walkable and (there := best_route(floor, self.level.starts, cells)):
                    onward = best_route(floor, there.cells[-1:], floor.safe, after=there.cells)
                    yield Leg(task, there, onward if self.level.needs_safety else None)


def _spent(task: Task, goal: Goal, verb: str) -> int:
    """The fewest terminals or caches that `goal` uses up. One may serve several parts, unless they come in order."""
    if isinstance(goal, Combined):
        parts = [_spent(task, part, verb) for part in goal.parts]
        return sum(parts) if goal.how == "in_order" else min(parts) if goal.how == "any" else max(parts)
    if isinstance(goal, Tally) and task.deeds[goal].verb == verb:
        return goal.count * task.deeds[goal].rivals
    return 0


def _can_reinforce(scenario: Scenario) -> bool:
    kit = scenario.kit
    effects = [
        scenario.captain.action,
        *(step.event for step in scenario.threat_steps),
        *(option.effect for card in kit.terminals.values() for option in card.options),
        *(card.effect for card in kit.network_cards.values()),
        *(effect for card in kit.equipment.values() for effect in (card.use, *card.die)),
    ]
    return any(effect and effect.reinforce for effect in effects)
