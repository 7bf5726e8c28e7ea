"""What the planner makes of the table: each robot's errand and the way there."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from playproof.engine.burncycle.floor import Exit
from playproof.engine.burncycle.planner.errands import Agenda, Errand
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.planner.steps import Mover
from playproof.engine.burncycle.rules.moving import grapple
from playproof.engine.burncycle.rules.table import Robot, Table
from playproof.engine.core.board import Cell


class Journey(NamedTuple):
    mover: Mover
    errand: Errand
    path: list[Exit]
    # The shut door or wall at which `path` ends, and the points that it takes to get that far.
    obstacle: Exit | None
    points: int


class Outlook:
    def __init__(self, table: Table, routes: Routes, agenda: Agenda, caution: float) -> None:
        self.table = table
        self.routes = routes
        self.agenda = agenda
        self._caution = caution
        self._shyness = caution * (40 if agenda.forbids("detected") else 1)

    @cached_property
    def _hazards(self) -> Mapping[Cell, float]:
        return self.routes.hazards(self.table, min(8, self._shyness))

    def journey(self, robot: Robot) -> Journey:
        table, forbidden = self.table, self.agenda.forbidden(robot)
        hazards, errand = {**self._hazards, **forbidden}, self.agenda.errands[robot.index]
        field = self.routes.field(table, self.agenda.seeds(table, robot), hazards)
        fear = self._caution * (7 if robot.side else 14) / max(2, robot.energy) * (0.2 if errand.guard else 1)
        path = self.routes.path(table, robot.cell, field, hazards)
        obstacle = path.pop() if path and not table.is_open(path[-1]) else None
        points = sum(1 + bool(table.guard_at(way.to)) for way in path)
        points += sum(grapple(table, cell) for cell in [robot.cell, *(way.to for way in path)][:-1])
        barges = errand.verb != "gather" and errand.cells <= table.floor.safe
        return Journey(Mover(robot, field, fear, self._shyness, forbidden, barges), errand, path, obstacle, points)

    @cached_property
    def journeys(self) -> list[Journey]:
        """Of the robots that can act in this turn."""
        return [self.journey(robot) for robot in self.table.actors]

    @property
    def points_wanted(self) -> int:
        return sum(journey.points for journey in self.journeys)
