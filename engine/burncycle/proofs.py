"""Proofs that a mission can't be won. They grant the team every roll and every door, so they are never wrong.

Where a trigger has an effect that they do not allow for, they prove nothing.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from playproof.engine.burncycle.dead_ends import Forbidden, ThreatRunsOut, forbidden, threat_runs_out
from playproof.engine.burncycle.floor import Cells
from playproof.engine.burncycle.objectives import Task
from playproof.engine.burncycle.reach import Breach, Layout, Regions, best_route
from playproof.engine.burncycle.scenario import STRIKES, Level, Scenario
from playproof.engine.core.goals import Combined, Goal, Never, Tally, demands
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.model import KeyPath

# For all the searches of one survey together.
_SEARCH_STEPS = 100_000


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
    # The objective that uses up some of the number first.
    after: KeyPath | None = None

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


Obstacle = Shortage | TooManyWalls | Forbidden | ThreatRunsOut


class Survey:
    """What one floor asks of the team."""

    def __init__(self, scenario: Scenario, index: int) -> None:
        self.scenario = scenario
        self.index = index
        self._budget = Budget(_SEARCH_STEPS)
        self.level: Level = scenario.levels[index]
        self.layout = Layout(self.level.floor)
        self.start = frozenset(self.layout.spread(self.level.starts))
        self.needs: dict[KeyPath, Need | Needs] = {}
        for task in self.level.duties:
            own, more = self._needs(task, task.goal), list(self._after_objectives(task)) if task.is_win else []
            self.needs[*task.at, "goal"] = Needs(False, [own, *more]) if more else own
        if self.level.needs_safety:
            at = ("floors", index, "plan")
            self.needs[at] = self.cells_needed("safe", len(scenario.team), at, self.level.floor.safe)
            for name, cell in self.level.captives.items():
                if cell not in self.level.floor.safe:
                    place = ("floors", index, "setup", "captives", name)
                    self.needs[place] = self.cells_needed("marker", 1, place, frozenset([cell]))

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
                parts.append(self.cells_needed(verb, spent, (*goal.at, "in_order"), _spendable(task, goal, verb)))
        return Needs(goal.how == "any", parts)

    def _after_objectives(self, win: Task) -> Iterator[Need]:
        """`win` counts only the deeds that come after every objective is met, and a terminal or a cache serves once.

        So those that it uses are not those that any one objective used, and the two numbers add up.
        """
        for task, verb in product(self.level.duties[:-1], ("terminals", "caches")):
            first, then = _spent(task, task.goal, verb), _spent(win, win.goal, verb)
            if first and then:
                cells = _spendable(task, task.goal, verb) | _spendable(win, win.goal, verb)
                yield replace(self.cells_needed(verb, first + then, win.goal.at, cells), after=task.goal.at)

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
        if deed.verb == "repair" and deed.what in self.level.captives:
            return self.cells_needed("marker", 1, at, frozenset([self.level.captives[deed.what]]))
        if deed.verb == "action" and self.scenario.rulebook.actions[str(deed.what)][1].once_per_cell:
            return self.cells_needed("cells", tally.count, at, deed.cells)
        there = self.cells_needed("cells", len(self.scenario.team) if deed.together else 1, at, deed.cells)
        # A unit may bring the marker that it holds anywhere.
        if deed.verb == "carry" and not any(one.held_by for one in self.level.setup.markers if one.name == deed.what):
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
        leaves = list(_leaves(whole))
        self._budget.spend(len(self.layout.beside) // 8)
        useful = frozenset(region for need in leaves for region in need.spread)

        def suffices(regions: Regions) -> bool:
            self._budget.spend(1 + len(leaves) * len(regions) // 32)
            return _is_met(whole, regions)

        return self.layout.fewest_strikes(start, useful, suffices, STRIKES, self._budget)

    def obstacle(self) -> Obstacle | None:
        level, robots = self.level, len(self.scenario.team)
        if len(level.starts) < robots and not self.index:
            return Shortage(0, [(Need("start", robots, ("start",)), len(level.starts))])
        if self.scenario.rulebook.defies_proofs:
            return None
        everywhere = frozenset(range(len(self.layout.beside)))
        for need in self.needs.values():
            if not _is_met(need, everywhere):
                return Shortage(self.index, [(leaf, leaf.found_in(everywhere)) for leaf in _unmet(need, everywhere)])
        if dead_end := threat_runs_out(self.scenario, self.index) or forbidden(self.scenario, self.index):
            return dead_end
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


def _spent(task: Task, goal: Goal, verb: str) -> int:
    """The fewest terminals or caches that `goal` uses up. One may serve several parts, unless they come in order."""
    if isinstance(goal, Combined):
        parts = [_spent(task, part, verb) for part in goal.parts]
        return sum(parts) if goal.how == "in_order" else min(parts) if goal.how == "any" else max(parts)
    if isinstance(goal, Tally) and task.deeds[goal].verb == verb:
        return goal.count * task.deeds[goal].rivals
    return 0


def _spendable(task: Task, goal: Goal, verb: str) -> Cells:
    deeds = [task.deeds[tally] for tally in demands(goal) if isinstance(tally, Tally)]
    return frozenset(cell for deed in deeds if deed.verb == verb for cell in deed.cells)


def _can_reinforce(scenario: Scenario) -> bool:
    kit = scenario.kit
    effects = [
        scenario.captain.action,
        *scenario.rulebook.outcomes,
        *(step.event for step in scenario.threat_steps),
        *(option.effect for card in kit.terminals.values() for option in card.options),
        *(card.effect for card in kit.network_cards.values()),
        *(effect for card in kit.equipment.values() for effect in (card.use, *card.die)),
    ]
    return any(effect and effect.reinforce for effect in effects)
