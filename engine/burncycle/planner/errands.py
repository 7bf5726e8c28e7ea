"""Shares what is left of the objectives among the robots. Those with nothing to do make for a safe zone."""

from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells
from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.planner import means
from playproof.engine.burncycle.planner.bans import FORBIDDEN, Bans, Pursuit, tallies
from playproof.engine.burncycle.planner.economy import punch
from playproof.engine.burncycle.planner.routes import FAR, Field, Routes, depths
from playproof.engine.burncycle.rules.actions import durability
from playproof.engine.burncycle.table import Guard, Robot, Table
from playproof.engine.core import todo
from playproof.engine.core.board import Cell
from playproof.engine.core.todo import Counting, Todo

# The command module moves on other robots' dice, and the game is lost with it.
_MODULE_HANDICAP = 5.0
_TOO_WEAK = 3
_FEW_CELLS = 40


class Errand(NamedTuple):
    # A deed's verb, or `gather` to wait in a place with the others.
    verb: str
    cells: Cells
    deed: Deed | None = None
    # The number of the guard to strike.
    guard: int | None = None


class Agenda:
    """What the team should be doing on the table as it stands."""

    def __init__(self, table: Table, routes: Routes, is_keen: bool = False) -> None:
        """A team that `is_keen` goes after the optional objectives too."""
        self._table = table
        self._routes = routes
        self._from: dict[int, Field] = {}
        self._estimates: dict[Todo, float] = {}
        # Which variant is easiest decides what is banned, so it is judged with no ban in mind.
        self.bans = Bans(table, routes, [])
        self.wants: list[tuple[Deed, int]] = []
        pursuits = [
            self._pursue(task, stage)
            for task, stage in zip(table.level.tasks, table.stages, strict=True)
            if not task.is_optional or (is_keen and stage != task.automaton.lost)
        ]
        self.wants += means.unwritten_wants(table)
        self.bans = Bans(table, routes, pursuits)
        self._from.clear()
        self.errands: dict[int, Errand] = {}

    def _pursue(self, task: Task, stage: int) -> Pursuit:
        """Picks the variant of the task that looks easiest, and notes what it takes."""
        variants = task.automaton.to_do(stage)
        easiest = min(range(len(variants)), key=lambda at: self._estimate(task, variants[at]))
        if (self._table.win_is_open or not task.is_win) and not task.automaton.is_met(stage):
            self._want(task, variants[easiest])
            if variants[easiest] is True:
                # All is done, yet a ban is broken: only a deed that is banned inside that ban can mend it.
                mends = [tally for tally in tallies(task.goal, banned=False) if task.after(stage, [tally]) != stage]
                self.wants += [(task.deeds[tally], 1) for tally in mends[:1]]
        return Pursuit(task, stage, easiest)

    def _want(self, task: Task, left: Todo) -> None:
        if isinstance(left, Counting):
            self.wants += means.unfolded(self._table, task.deeds[left.tally], left.left)
        elif isinstance(left, todo.Group):
            best = [min(left.parts, key=lambda part: self._estimate(task, part))] if left.how == "any" else left.parts
            for part in best[:1] if left.how == "in_order" else best:
                self._want(task, part)

    def _estimate(self, task: Task, left: Todo) -> float:
        self._routes.charge(1)
        if isinstance(left, bool):
            return 0 if left else FAR * FAR
        if isinstance(left, todo.Group):
            parts = [self._estimate(task, part) for part in left.parts]
            return min(parts) if left.how == "any" else sum(parts)
        if left not in self._estimates:
            self._estimates[left] = self._estimate_deeds(task.deeds[left.tally], left.left)
        return self._estimates[left]

    def _estimate_deeds(self, deed: Deed, times: int) -> float:
        if deed.verb in ("hubs", "state"):
            return 8 * times
        costs = sorted(min(self._cost(robot, job) for robot in self._table.robots) for job in self._jobs(deed))
        if deed.verb in ("terminals", "caches", "shut_down"):
            return sum(costs[:times]) if len(costs) >= times else FAR
        return (costs[0] if costs else FAR) + 10 * (times - 1)

    def _cost(self, robot: Robot, job: Errand) -> float:
        if not robot.energy or (job.deed and robot.number not in job.deed.robots):
            return FAR * 2
        cells = [robot.cell] if robot.cell >= 0 else self._table.level.starts
        if robot.number not in self._from:
            banned = self.bans.of_entering(self._table, robot)
            # The field runs towards the robot, so it leaves out the price of the cell at the far end.
            field = self._routes.field(self._table, dict.fromkeys(cells, 0.0), banned)
            self._from[robot.number] = field | {cell: field.get(cell, FAR) + price for cell, price in banned.items()}
        self._routes.charge(len(job.cells) // 16)
        cost = min((self._from[robot.number].get(cell, FAR) for cell in job.cells), default=FAR)
        if job.verb in ("terminals", "caches"):
            if (price := self.bans.price(job.verb, robot, min(job.cells))) == FORBIDDEN:
                return FAR * 2
            cost += price
        if guard := next((guard for guard in self._table.guards if guard.number == job.guard), None):
            cost += 5 * max(-2, durability(self._table, guard) - punch(self._table, robot)) + 10
        return cost if robot.side else cost + _MODULE_HANDICAP

    def _jobs(self, deed: Deed) -> list[Errand]:
        table = self._table
        if deed.verb in ("terminals", "caches"):
            left = table.terminals if deed.verb == "terminals" else table.caches
            return [Errand(deed.verb, frozenset([cell]), deed) for cell in sorted(deed.cells & left)]
        if self._is_cell_by_cell(deed):
            return [Errand(deed.verb, frozenset([cell]), deed) for cell in sorted(deed.cells)]
        if deed.verb == "repair":
            cells = frozenset(at for one in table.captives if one.name == deed.what for at in table.beside(one.cell))
            return [Errand(deed.verb, cells, deed)]
        if deed.verb == "carry" and (holder := next((one for one in table.guards if deed.what in one.markers), None)):
            hunt = Deed("shut_down", deed.robots, deed.cells, what="guard" if holder.level else "captain")
            return [Errand("shut_down", self._around(holder), hunt, holder.number)]
        if deed.verb == "shut_down":
            prey = [guard for guard in table.guards if (guard.level is None) == (deed.what == "captain")]
            # With no guard in sight, an inspection may turn one up.
            rooms = [table.floor.room_at[cell] for cell in sorted(table.uninspected)] if not prey else []
            hunts = [Errand("enter", room.cells - room.safe, deed) for room in rooms if room.posts]
            return hunts or [Errand(deed.verb, self._around(guard), deed, guard.number) for guard in prey]
        if deed.verb == "carry" and deed.what and deed.what in table.markers:
            return [Errand("enter", frozenset([table.markers[deed.what]]), deed)]
        if deed.verb == "carry":
            carriers = frozenset(robot.number for robot in table.robots if deed.what in robot.markers)
            if carriers <= deed.robots:
                return [Errand("enter", deed.cells, Deed("carry", carriers, deed.cells, what=deed.what))]
            cells = frozenset(cell for index in carriers for cell in table.beside(table.robots[index].cell))
            return [Errand("fetch", cells, deed)]
        return [] if deed.verb == "hubs" else [Errand(deed.verb, deed.cells, deed)]

    def _is_cell_by_cell(self, deed: Deed) -> bool:
        """Whether several robots can share the deed, each on a cell of its own."""
        if deed.verb == "action":
            return self._table.triggers.actions[str(deed.what)][1].once_per_cell and len(deed.cells) <= _FEW_CELLS
        return deed.verb == "stand" and len(deed.cells) <= _FEW_CELLS

    def _around(self, guard: Guard) -> Cells:
        return frozenset(self._table.beside(guard.cell))

    def assign(self) -> None:
        """The choosiest deeds first, each to the robot that is nearest."""
        table = self._table
        for deed, left in sorted(
            self.wants, key=lambda want: (want[0].together, len(want[0].robots), len(want[0].cells))
        ):
            if deed.together:
                gathering = Errand("gather", deed.cells, deed)
                self.errands = dict.fromkeys(range(len(table.robots)), gathering) | self.errands
                continue
            jobs = self._jobs(deed)
            underway = [
                errand
                for index, errand in self.errands.items()
                if index in deed.robots and any(job._replace(deed=errand.deed) == errand for job in jobs)
            ]
            is_shared = deed.verb in ("terminals", "caches") or self._is_cell_by_cell(deed)
            for _ in range((left if is_shared else 1) - len(underway)):
                taken = {(errand.verb, errand.cells) for errand in self.errands.values()}
                offers = [
                    (self._cost(robot, job), robot.number, place)
                    for robot in table.robots
                    for place, job in enumerate(jobs)
                    if robot.number not in self.errands and (not is_shared or (job.verb, job.cells) not in taken)
                ]
                if offers and min(offers)[0] < (FORBIDDEN if self._has_a_way(jobs) else FAR):
                    _, index, place = min(offers)
                    self.errands[index] = jobs[place]
        shelter = self._routes.plans[table.storey].safe or table.floor.hiding
        if any(outcome.lose for outcome in table.triggers.outcomes):
            # Time may run short once the objectives are met, so idle robots wait where the game is won.
            wins = (deed for task in table.level.tasks if task.is_win for deed in task.deeds.values() if deed.together)
            shelter = next((deed.cells for deed in wins), shelter)
        for captive in table.captives:
            if captive.number in self.errands and self._is_hemmed_in(captive):
                shelter = shelter - table.floor.room_at[captive.cell].cells or table.floor.hiding or shelter
        for robot in table.robots:
            self.errands.setdefault(robot.number, Errand("gather", shelter))

    def _is_hemmed_in(self, captive: Robot) -> bool:
        """Whether a robot stands on its way out of a safe zone. A captive has no Swap, so the others must make way."""
        table, errand = self._table, self.errands[captive.number]
        if captive.cell not in table.floor.safe or errand.verb == "gather":
            return False
        path = self._routes.path(
            table, captive.cell, self._routes.field(table, dict.fromkeys(errand.cells, 0.0), {}), {}
        )
        return any(table.robot_at(way.to) for way in path)

    def _has_a_way(self, jobs: list[Errand]) -> bool:
        """Whether some robot, once it is free, can do one of `jobs` and break no ban."""
        return any(self._cost(robot, job) < FORBIDDEN for robot in self._table.robots for job in jobs)

    def seeds(self, table: Table, robot: Robot) -> dict[Cell, float]:
        """Where the robot's errand ends. In a gathering the deeper cells are better, to leave the way in free."""
        errand = self.errands[robot.number]
        banned = self.bans.of_entering(table, robot)
        if errand.verb in ("gather", "hold"):
            banned = banned | self.bans.of_staying(table, robot)
        cells = errand.cells - {cell for cell, price in banned.items() if price == FORBIDDEN} or errand.cells
        if errand.verb == "gather":
            others = [other for other in table.robots if other is not robot]
            taken = {other.cell for other in others if other.cell in cells}
            if errand.deed and errand.deed.verb == "enter" and len(taken) == len(others) and robot.cell in cells:
                taken.add(robot.cell)
            if len(taken) >= len(others):
                cells = cells if errand.deed else table.floor.safe if self._may_settle(table, robot) else cells
                return dict.fromkeys(cells - taken or cells, 0.0)
            depth = depths(table.floor, cells, table.broken)
            if len(cells - (guarded := {guard.cell for guard in table.guards})) > len(others):
                taken |= guarded
            return {cell: 1.3 * (3 - depth[cell]) for cell in cells - taken or cells}
        if errand.guard and self.shortfall(table, robot) > _TOO_WEAK:
            cells = table.floor.safe or table.floor.hiding or cells
        if errand.verb in ("enter", "caches") and robot.cell in cells:
            cells = cells - {robot.cell} or frozenset(table.beside(robot.cell))
        return dict.fromkeys(cells, 0.0)

    def shortfall(self, table: Table, robot: Robot) -> float:
        """How many points the robot lacks to shut down its prey."""
        prey = (guard for guard in table.guards if guard.number == self.errands[robot.number].guard)
        return max((durability(table, guard) - punch(table, robot) for guard in prey), default=-FAR)

    def patient(self, table: Table) -> Robot | None:
        """The robot that has most need of energy from the others."""
        if table.module.energy <= 2 + table.floor.number:
            return table.module
        if fallen := next((one for one in table.captives if not one.energy and not one.is_bound), None):
            return fallen
        weakest = min(table.agents, key=lambda agent: agent.energy)
        hunters = (agent for agent in table.agents if agent.energy < 9 and self.shortfall(table, agent) > -2)
        return next(hunters, weakest if weakest.energy <= 1 else None)

    def _may_settle(self, table: Table, robot: Robot) -> bool:
        return robot.cell in table.floor.safe and table.storey + 1 == len(table.scenario.levels)
