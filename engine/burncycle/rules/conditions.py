"""Judges the tests that goals, triggers and actions make."""

from collections.abc import Iterable

from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.table import Robot, Table
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.conditions import Condition


def at_large(table: Table) -> list[Robot]:
    """Every robot but the captives that no one has repaired yet."""
    return [robot for robot in table.robots if not robot.is_bound]


def sort_of(table: Table, robot: Robot) -> str:
    return "agent" if robot.side else "command-module" if robot.number == table.module.number else "captive"


def all_pass(table: Table, tests: Iterable[Condition], robot: Robot, cell: Cell | None = None) -> bool:
    """For `robot`, and for what happens on `cell`, which is where the robot stands unless it is given."""
    return all(_passes(table, test, robot, robot.cell if cell is None else cell) for test in tests)


def _passes(table: Table, test: Condition, robot: Robot, cell: Cell) -> bool:
    if test.unless:
        return not _passes(table, test.unless, robot, cell)
    if test.counter:
        return test.at_least <= table.triggers.values(table.tracks)[test.counter] <= test.at_most
    if span := test.threat or test.round:
        return (table.threat if test.threat else table.round) in span
    if place := test.robot_at or test.another_at:
        others = (one for one in at_large(table) if test.robot_at or one.number != robot.number)
        return sum(one.cell in cells_of(table.floor, place) for one in others) >= place.count
    if test.robot:
        return test.robot == sort_of(table, robot)
    if test.carrying:
        return test.carrying in robot.markers
    if test.detected is not None:
        return test.detected == robot.detected
    if test.at:
        return cell in cells_of(table.floor, test.at)
    if test.token:
        return (test.token, cell) in table.tokens
    units = (guard for guard in table.guards if bool(guard.level) == (test.guard_within is not None))
    reach = test.guard_within or test.captain_within or 0
    return cell in table.floor.walkable and any(table.floor.apart(guard.cell, cell) <= reach for guard in units)
