"""What the mission's `never` goals and harmful triggers rule out, as a price on each deed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.planner.economy import worth_of_all
from playproof.engine.burncycle.planner.means import deed_of
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.rules.conditions import all_pass
from playproof.engine.burncycle.rules.objectives import counts_for
from playproof.engine.burncycle.table import Robot, Table
from playproof.engine.core.board import Cell
from playproof.engine.core.goals import Combined, Goal, Never, Tally

# In steps: a deed that loses the game, one that closes the chosen way to an objective, and one that nears a ban.
FORBIDDEN, _SETBACK, _UNWISE = 300.0, 40.0, 2.0


def tallies(goal: Goal, banned: bool) -> Iterator[Tally]:
    """The counts that work against `goal` or, without `banned`, for it. A ban inside a ban is something to do."""
    if isinstance(goal, Never):
        yield from tallies(goal.part, not banned)
    elif isinstance(goal, Combined):
        for part in goal.parts:
            yield from tallies(part, banned)
    elif not banned:
        yield goal


class Pursuit(NamedTuple):
    """A task, how far it has got, and which of its variants the team is after."""

    task: Task
    stage: int
    variant: int


class Bans:
    """Prices a deed by asking each task's automaton what would come of it."""

    def __init__(self, table: Table, routes: Routes, pursuits: Sequence[Pursuit]) -> None:
        self._routes = routes
        self._pursuits = pursuits
        self._win_is_open = table.win_is_open
        self._banned = [
            (index, tally, pursuit.task.deeds[tally])
            for index, pursuit in enumerate(pursuits)
            for tally in tallies(pursuit.task.goal, banned=True)
        ]
        self._verbs = {deed.verb for index, _, deed in self._banned if self._is_open(index)}
        # The deeds that raise a harmful trigger, each with its price.
        self._perils = [
            (deed, min(FORBIDDEN, -2 * worth))
            for reaction in table.triggers.written
            if (worth := worth_of_all(table, reaction.then)) < 0 and (deed := deed_of(table, reaction))
        ]
        self._table = table
        for reaction in table.triggers.written:
            if reaction.when.word == "detected" and any(one.lose or one.counters for one in reaction.then):
                self._verbs.add("detected")
        self._prices: dict[tuple[tuple[int, Tally], ...], float] = {}
        self._by_cell: dict[object, dict[Cell, float]] = {}

    def _is_open(self, index: int) -> bool:
        return self._win_is_open or not self._pursuits[index].task.is_win

    def concern(self, verb: str) -> bool:
        """Whether any ban counts this sort of deed."""
        return verb in self._verbs

    def price(self, verb: str, robot: Robot, cell: Cell | None = None, what: str | None = None) -> float:
        """Of one deed. With no `cell`, the deed is of a sort that has no place."""
        perils = (
            price
            for deed, price in self._perils
            if deed.verb == verb and counts_for(deed, robot, what) and (cell is None or cell in deed.cells)
            if all_pass(self._table, deed.tests, robot, cell)
        )
        price = self._price(
            tuple(
                (index, tally)
                for index, tally, deed in self._banned
                if deed.verb == verb and self._is_open(index) and counts_for(deed, robot, what)
                if cell is None or cell in deed.cells
                if all_pass(self._table, deed.tests, robot, cell)
            )
        )
        return max([price, *perils])

    def _with_perils(self, prices: dict[Cell, float], verb: str, robot: Robot) -> dict[Cell, float]:
        for deed, price in self._perils:
            if deed.verb == verb and robot.number in deed.robots:
                self._routes.charge(len(deed.cells))
                cells = [cell for cell in deed.cells if all_pass(self._table, deed.tests, robot, cell)]
                # What befalls a robot wherever it is can't be avoided.
                if len(cells) < len(self._table.floor.walkable):
                    prices = prices | {cell: max(price, prices.get(cell, 0)) for cell in cells}
        return prices

    def of_entering(self, table: Table, robot: Robot) -> dict[Cell, float]:
        """For each cell that `robot` had better not step on. It can't help picking up a marker there."""
        self._routes.charge(len(self._banned) // 2)
        deeds = []
        for index, tally, deed in self._banned:
            if self._is_open(index) and deed.verb in ("enter", "carry"):
                if _would_count(table, deed, robot):
                    deeds.append((index, tally, deed))
                elif robot.number in deed.robots and (cell := table.markers.get(deed.what or "")) in deed.cells:
                    deeds.append((index, tally, Deed(deed.verb, deed.robots, deed.cells & {cell})))
        return self._with_perils(self._priced_cells(deeds), "enter", robot)

    def of_staying(self, table: Table, robot: Robot) -> dict[Cell, float]:
        """For each cell that `robot` had better not be left on: when the round ends, or when `win` starts to count."""
        prices = self._priced_cells(
            [
                (index, tally, deed)
                for index, tally, deed in self._banned
                if deed.verb == "hold" or (deed.verb in ("enter", "carry") and not self._is_open(index))
                if _would_count(table, deed, robot)
            ]
        )
        return self._with_perils(prices, "stand", robot)

    def _priced_cells(self, deeds: list[tuple[int, Tally, Deed]]) -> dict[Cell, float]:
        key = tuple((index, tally, deed.cells) for index, tally, deed in deeds)
        if key not in self._by_cell:
            hits: dict[Cell, list[tuple[int, Tally]]] = {}
            for index, tally, deed in deeds:
                self._routes.charge(len(deed.cells) // 4)
                for cell in deed.cells:
                    hits.setdefault(cell, []).append((index, tally))
            self._by_cell[key] = {cell: price for cell, hit in hits.items() if (price := self._price(tuple(hit)))}
        return self._by_cell[key]

    def _price(self, hits: tuple[tuple[int, Tally], ...]) -> float:
        if hits not in self._prices:
            price = 0.0
            for index in {index for index, _ in hits}:
                task, before, variant = self._pursuits[index]
                done = [tally for at, tally in hits if at == index]
                self._routes.charge(len(done) * task.weight)
                stage = task.after(before, done)
                if stage == task.automaton.lost:
                    price = max(price, _SETBACK if task.is_optional else FORBIDDEN)
                elif task.automaton.to_do(stage)[variant] is False or (
                    task.automaton.is_met(before) and not task.automaton.is_met(stage)
                ):
                    price = max(price, _SETBACK)
                elif stage != before:
                    price = max(price, _UNWISE)
            self._prices[hits] = price
        return self._prices[hits]


def _would_count(table: Table, deed: Deed, robot: Robot) -> bool:
    """Whether `robot` would do `deed` by being on one of its cells."""
    if deed.together:
        return all(other.cell in deed.cells for other in table.robots if other.number != robot.number)
    return counts_for(deed, robot, None)
