"""What the planner makes of the table: each robot's errand and the way there."""

from collections.abc import Mapping
from functools import cached_property
from math import inf
from typing import NamedTuple

from playproof.engine.burncycle.floor import Exit
from playproof.engine.burncycle.planner.errands import Agenda, Errand
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.planner.steps import Mover
from playproof.engine.burncycle.rules.moving import grapple
from playproof.engine.burncycle.table import Robot, Table
from playproof.engine.core.board import Cell


class Foresight(NamedTuple):
    """How far a team looks before it acts."""

    # A robot heeds the guards within so many cells of it.
    cells: float
    # An IP's move is chosen for what so many chips bring, this one included.
    chips: float
    # Whether a move is tried out in the head before a chip is spent on it.
    rehearses: bool


FAR_SIGHT, SHORT_SIGHT = Foresight(inf, inf, rehearses=True), Foresight(2, 1, rehearses=False)


class Journey(NamedTuple):
    mover: Mover
    errand: Errand
    path: list[Exit]
    # The shut door or wall at which `path` ends, and the points that it takes to get that far.
    obstacle: Exit | None
    points: int


class Situation:
    def __init__(
        self, table: Table, routes: Routes, agenda: Agenda, caution: float, chips: int, foresight: Foresight
    ) -> None:
        """`chips` is how many actions the turn has left after the one that is being planned."""
        self.table = table
        self.routes = routes
        self.agenda = agenda
        self.foresight = foresight
        self._caution = caution
        self._chips = chips
        self._shyness = caution * (40 if agenda.bans.concern("detected") else 1)

    def journey(self, robot: Robot) -> Journey:
        table, bans = self.table, self.agenda.bans
        forbidden = bans.of_entering(table, robot)
        # Any team checks every line of sight when to be seen may lose the mission.
        cells = inf if bans.concern("detected") else self.foresight.cells
        heeded = [guard for guard in table.guards if table.floor.apart(guard.cell, robot.cell) <= cells]
        hazards = {**self.routes.hazards(table, heeded, min(8, self._shyness)), **forbidden}
        errand = self.agenda.errands[robot.number]
        field = self.routes.field(table, self.agenda.seeds(table, robot), hazards)
        fear = self._caution * (7 if robot.side else 14) / max(2, robot.energy) * (0.2 if errand.guard else 1)
        path = self.routes.path(table, robot.cell, field, hazards)
        obstacle = path.pop() if path and not table.is_open(path[-1]) else None
        points = sum(1 + bool(table.guard_at(way.to)) for way in path)
        points += sum(grapple(table, cell) for cell in [robot.cell, *(way.to for way in path)][:-1])
        barges = errand.verb != "gather" and errand.cells <= table.floor.safe
        no_stay = bans.of_staying(table, robot)
        if errand.verb not in ("gather", "hold") and self._chips >= 1 + (errand.verb in ("terminals", "shut_down")):
            # There is time to do the errand and get out again.
            no_stay = {cell: price for cell, price in no_stay.items() if cell not in errand.cells}
        mover = Mover(robot, field, heeded, fear, self._shyness, forbidden, no_stay, self._barred, barges)
        return Journey(mover, errand, path, obstacle, points)

    @cached_property
    def _barred(self) -> list[tuple[Mapping[Cell, float], ...]]:
        table, bans = self.table, self.agenda.bans
        return [(bans.of_entering(table, robot), bans.of_staying(table, robot)) for robot in table.robots]

    @cached_property
    def journeys(self) -> list[Journey]:
        """Of the robots that can act in this turn."""
        return [self.journey(robot) for robot in self.table.actors]

    @property
    def points_wanted(self) -> int:
        return sum(journey.points for journey in self.journeys)
