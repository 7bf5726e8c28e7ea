"""Awareness: who sees whom, with doors, hiding spots and safe zones."""

from playproof.engine.burncycle.floor import Exit, Sight
from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.burncycle import return_chip
from playproof.engine.burncycle.rules.objectives import happened
from playproof.engine.burncycle.rules.table import OFF_BOARD, Guard, Robot, Table
from playproof.engine.burncycle.rules.threat import advance_threat, conduct
from playproof.engine.core.board import Cell

_NOTHING = Sight(frozenset(), frozenset())


def sight(table: Table, guard: Guard) -> Sight:
    if guard.stunned:
        return _NOTHING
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
    yield from happened(table, "detected", robot)
    if was_unknown and table.scenario.difficulty == "hard":
        yield from advance_threat(table, 1)
    yield from conduct(table, robot, "detected")


def carry_token(table: Table, robot: Robot, origin: Cell, way: Exit) -> None:
    """After a detected robot has stepped from `origin`: its token follows if the step was seen."""
    through_door = any((origin, way.to) in sight(table, guard).crossings for guard in table.guards)
    robot.detected = (through_door and way.to not in table.floor.safe) or is_watched(table, way.to)
    if robot.detected:
        robot.token = way.to


def notice_robots(table: Table) -> Flow[None]:
    """Detects every robot that is in plain sight. Any rule that may bring one into sight calls this at once."""
    for robot in table.robots:
        is_about = robot.cell != OFF_BOARD and not robot.detected
        if is_about and not is_hidden(table, robot) and is_watched(table, robot.cell):
            yield from detect(table, robot)


def look(table: Table) -> Flow[None]:
    """After anyone has moved or turned, or a wall has fallen: who is seen now, and who is drained."""
    yield from notice_robots(table)
    # A stunned guard stays next to its neighbours, so waking up drains no one.
    drainers = {guard.number: guard for guard in table.guards if "drain" in guard.unit.abilities}
    before = table.touching
    table.touching = frozenset(
        (number, robot.index)
        for number, guard in drainers.items()
        for robot in filter(None, map(table.robot_at, table.beside(guard.cell)))
    )
    for number, index in sorted(table.touching - before):
        if (robot := table.robots[index]).reserve and table.has_ability(drainers[number], "drain"):
            chip = yield from choose("drain", {f"lose {robot.name} {chip}": chip for chip in robot.reserve})
            return_chip(table, robot, chip)
