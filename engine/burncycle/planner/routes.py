"""What it costs to get somewhere, in action points, with doors, planned breaches and guards priced in."""

import heapq
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from playproof.engine.burncycle.floor import Cells, Edge, Exit, Floor
from playproof.engine.burncycle.proofs import Survey
from playproof.engine.burncycle.reach import Breach
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.awareness import sight
from playproof.engine.burncycle.scenario import STRIKES, Scenario
from playproof.engine.burncycle.table import Guard, Table
from playproof.engine.core.board import Cell
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

Field = dict[Cell, float]
FAR = 10_000.0
_DOOR, _JAMMED_DOOR, _WALL, _UNPLANNED_WALL, _GUARD, _WATCHED = 4.0, 12.0, 16.0, 50.0, 4.0, 0.5
_CACHED_CELLS = 400_000
# A step of the budget is one decision, or this many cells searched.
_CELLS_A_STEP = 150


class Breaches:
    """The walls to break on one floor, and the safe cells that lead on to a good start on the next."""

    def __init__(self, scenario: Scenario, index: int, above: "Breaches | None") -> None:
        survey = Survey(scenario, index)
        self.level, self.region_at = survey.level, survey.layout.region_at
        floor, robots = self.level.floor, len(scenario.team)
        self.safe = floor.safe
        if above:
            onward = {above.level.floor.board.positions[cell] for cell in above.starts}
            good = frozenset(cell for cell in floor.safe if floor.board.positions[cell] in onward)
            self.safe = good if len(good) >= robots else floor.safe
        needs = list(survey.needs.values())
        if self.level.needs_safety:
            needs.append(survey.cells_needed("safe", robots, (), self.safe))
        room_for_all = [region for region, cells in survey.layout.spread(self.level.starts).items() if cells >= robots]
        found: list[tuple[frozenset[int], Breach]] = []
        for start in (*(frozenset([region]) for region in room_for_all[:8]), survey.start):
            with suppress(OutOfBudgetError):
                if breach := (not found or start != survey.start) and survey.breach(needs, start):
                    found.append((start, breach))
        start, breach = min(found, key=lambda pair: len(pair[1].links), default=(survey.start, None))
        self.starts: Cells = frozenset(cell for cell in self.level.starts if self.region_at[cell] in start)
        self.links = {frozenset(link) for link in breach.links} if breach else set()
        edges = {way.edge for ways in floor.exits.values() for way in ways if way.edge}
        joins = {edge: frozenset(self.region_at[cell] for cell in edge) for edge in edges}
        # The walls between two regions, each with those regions.
        self.walls = {edge: link for edge, link in joins.items() if len(link) == 2}


class Routes:
    """The cost of getting about each floor of a scenario, kept from one game to the next."""

    def __init__(self, scenario: Scenario) -> None:
        self.plans: list[Breaches] = []
        for index in reversed(range(len(scenario.levels))):
            self.plans.insert(0, Breaches(scenario, index, self.plans[0] if self.plans else None))
        self._fields: dict[object, Field] = {}
        self._tolls: dict[object, dict[Edge, float]] = {}
        self._ways: dict[object, dict[Cell, list[tuple[Cell, float]]]] = {}
        # What the planner's work is paid from, and the work not yet paid for.
        self.budget = Budget(sys.maxsize)
        self._effort = 0

    def charge(self, effort: int) -> None:
        """Pays for work, measured in the time that it takes to search one cell."""
        steps, self._effort = divmod(self._effort + effort, _CELLS_A_STEP)
        if steps:
            self.budget.spend(steps)

    def _key(self, table: Table) -> tuple[object, ...]:
        return table.storey, table.unlocked, table.broken, _jammed(table)

    def tolls(self, table: Table) -> dict[Edge, float]:
        """For each door or wall that may be crossed."""
        if (key := self._key(table)) not in self._tolls:
            plan, floor, jammed = self.plans[table.storey], table.floor, _jammed(table)
            tolls = {door: _JAMMED_DOOR if door in jammed else _DOOR for door in floor.doors}
            done = {frozenset(plan.region_at[cell] for cell in wall) for wall in table.broken}
            # A strike that the plan does not need may free a robot, or reach a guard, that the plan overlooked.
            can_spare = len(table.broken) + len(plan.links - done) < STRIKES
            for wall, link in plan.walls.items() if len(table.broken) < STRIKES else ():
                if link not in done and (can_spare or link in plan.links):
                    tolls[wall] = _WALL if link in plan.links else _UNPLANNED_WALL
            self._tolls[key] = tolls | dict.fromkeys(table.unlocked | table.broken, 0.0)
        return self._tolls[key]

    def _ways_on(self, table: Table) -> dict[Cell, list[tuple[Cell, float]]]:
        """From each cell, those that can be stepped on, each with its toll."""
        if (key := self._key(table)) not in self._ways:
            tolls = self.tolls(table)
            self._ways[key] = {
                cell: [(to, tolls[edge] if edge else 0) for to, _, edge in exits if not edge or edge in tolls]
                for cell, exits in table.floor.exits.items()
            }
        return self._ways[key]

    def hazards(self, table: Table, guards: Sequence[Guard], wariness: float) -> dict[Cell, float]:
        """What entering each cell costs besides the step, on account of `guards`."""
        floor = table.floor
        hazards = {cell: _WATCHED * wariness for guard in guards for cell in sight(table, guard)[0] - floor.hiding}
        for guard in guards:
            hazards[guard.cell] = hazards.get(guard.cell, 0) + _GUARD + guard.unit.grapple
        return hazards

    def field(self, table: Table, seeds: Mapping[Cell, float], hazards: Mapping[Cell, float]) -> Field:
        """The cost from each cell to the cheapest of `seeds`."""
        self.charge((len(seeds) + len(hazards)) // 8)
        key = (*self._key(table), frozenset(seeds.items()), frozenset(hazards.items()))
        if key in self._fields:
            return self._fields[key]
        ways = self._ways_on(table)
        if len(self._fields) * len(ways) > _CACHED_CELLS:
            self._fields.clear()
            self._tolls.clear()
            self._ways.clear()
        costs: Field = {}
        queue, cheapest = sorted((cost, cell) for cell, cost in seeds.items()), dict(seeds)
        while queue:
            cost, cell = heapq.heappop(queue)
            if cell not in costs:
                costs[cell] = cost
                cost += 1 + hazards.get(cell, 0)
                for to, toll in ways[cell]:
                    if to not in cheapest or cost + toll < cheapest[to]:
                        cheapest[to] = cost + toll
                        heapq.heappush(queue, (cost + toll, to))
        self.charge(len(costs))
        self._fields[key] = costs
        return costs

    def path(self, table: Table, cell: Cell, field: Field, hazards: Mapping[Cell, float]) -> list[Exit]:
        """Downhill from `cell`, as far as the first shut door or wall, which is its last step."""
        tolls, path = self.tolls(table), list[Exit]()

        def cost(way: Exit) -> float:
            toll = tolls.get(way.edge, FAR) if way.edge else 0
            return 1 + toll + hazards.get(way.to, 0) + field.get(way.to, FAR)

        while cell in field and table.floor.exits[cell] and (not path or table.is_open(path[-1])):
            way = min(table.floor.exits[cell], key=cost)
            if cost(way) > field[cell] + 0.001:
                break
            path.append(way)
            cell = way.to
        return path


def _jammed(table: Table) -> frozenset[Edge]:
    """The doors that have been tried, and that no robot could open now."""
    columns = {door: keypads.column_of(table, card) for door, card in table.keypads.items()}
    return frozenset(
        door
        for door, column in columns.items()
        if column.jam and all(keypads.lacking(table, robot, column.inputs, -1) for robot in table.robots)
    )


@lru_cache(maxsize=64)
def depths(floor: Floor, cells: Cells, broken: frozenset[Edge]) -> dict[Cell, int]:
    """How far each of `cells` lies from a way into them, up to 3."""
    found = {cell: 0 for cell in cells if not cells.issuperset(floor.beside(cell, broken))}
    queue = list(found)
    for cell in queue:
        for to in floor.beside(cell, broken):
            if to in cells and to not in found:
                found[to] = min(3, found[cell] + 1)
                queue.append(to)
    return {cell: found.get(cell, 0) for cell in cells}
