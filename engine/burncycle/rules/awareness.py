"""Awareness: who sees whom, with doors, hiding spots and safe zones."""

from playproof.engine.burncycle.floor import Cells, Exit
from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.burncycle import return_chip
from playproof.engine.burncycle.rules.objectives import happened
from playproof.engine.burncycle.rules.table import OFF_BOARD, Guard, Robot, Table
from playproof.engine.burncycle.rules.threat import advance_threat, conduct
from playproof.engine.core.board import Cell

_NOTHING: Cells = frozenset()


def sight(table: Table, guard: Guard) -> tuple[Cells, Cells]:
    if guard.stunned:
        return _NOTHING, _NOTHING
    return table.floor.sight(guard.cell, guard.facing, guard.unit.range + table.alert("guard_range"))


def is_watched(table: Table, cell: Cell) -> bool:
    area_at = table.floor.area_at
    return any(area_at[guard.cell] == area_at[cell] and cell in sight(table, guard)[0] for guard in table.guards)


def is_hidden(table: Table, robot: Robot) -> bool:
    return not robot.detected and (robot.sneaking or robot.cell in table.floor.hiding)


def detect(table: Table, robot: Robot) -> Flow[None]:
    if robot.detected or not robot.energy:
        return
    was_unknown = robot.token is None
    robot.token, robot.detected = robot.cell, True
    happened(table, "detected", robot)
    if was_unknown and table.scenario.difficulty == "hard":
        yield from advance_threat(table, 1)
    yield from conduct(table, robot, "detected")


def carry_token(table: Table, robot: Robot, origin: Cell, way: Exit) -> None:
    """After a detected robot has stepped from `origin`: its token follows if the step was seen."""
    floor = table.floor
    witnesses = (guard for guard in table.guards if floor.area_at[guard.cell] == floor.area_at[origin])
    through_door = way.edge and way.to not in floor.safe and any(way.to in sight(table, one)[1] for one in witnesses)
    robot.detected = bool(through_door) or is_watched(table, way.to)
    if robot.detected:
        robot.token = way.to


def look(table: Table) -> Flow[None]:
    """After anyone has moved or turned: who is seen now, and whom a guard with Drain has come next to."""
    for robot in table.robots:
        is_about = robot.cell != OFF_BOARD and not robot.detected
        if is_about and not is_hidden(table, robot) and is_watched(table, robot.cell):
            yield from detect(table, robot)
    drains = [(guard.number, table.beside(guard.cell)) for guard in table.guards if table.has_ability(guard, "drain")]
    before = table.touching
    table.touching = frozenset(
        (number, one.index) for number, cells in drains for one in table.robots if one.cell in cells
    )
    for _, index in sorted(table.touching - before):
        if (robot := table.robots[index]).reserve:
            chip = yield from choose("drain", {f"lose {robot.name} {chip}": chip for chip in robot.reserve})
            return_chip(table, robot, chip)
