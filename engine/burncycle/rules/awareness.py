"""Awareness: who sees whom, with doors, hiding spots and safe zones."""

from playproof.engine.burncycle.floor import Sight
from playproof.engine.burncycle.rules.questions import choose
from playproof.engine.burncycle.table import OFF_BOARD, Guard, Happening, Robot, Table, did
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import later

_NOTHING = Sight(frozenset(), frozenset())


def sight(table: Table, guard: Guard) -> Sight:
    if guard.stunned:
        return _NOTHING
    return table.floor.sight(guard.cell, guard.facing, guard.unit.range + table.alert("guard_range"))


def is_watched(table: Table, cell: Cell) -> bool:
    area = table.floor.areas[table.floor.area_at[cell]]
    return any(cell in sight(table, guard).cells for guard in table.guards if guard.cell in area)


def is_hidden(table: Table, robot: Robot) -> bool:
    return not robot.detected and (robot.sneaking or robot.cell in table.floor.hiding)


def detect(table: Table, who: int) -> None:
    if (robot := table.robots[who]).energy and not robot.detected:
        table.change(who, token=robot.cell, detected=True)
        did(table, Happening.DETECTED, who, amount=int(robot.token is None))


def carry_token(table: Table, who: int, origin: Cell, to: Cell) -> None:
    """After a detected robot has stepped from `origin`: its token follows if the step was seen."""
    through_door = any((origin, to) in sight(table, guard).crossings for guard in table.guards)
    is_seen = (through_door and to not in table.floor.safe) or is_watched(table, to)
    table.change(who, detected=is_seen, token=to if is_seen else table.robots[who].token)


def notice_robots(table: Table, first: int = 0) -> None:
    """Detects every robot that is in plain sight. Any rule that may bring one into sight has this follow at once."""
    for robot in table.robots[first:]:
        is_about = robot.cell != OFF_BOARD and not robot.detected
        if is_about and is_watched(table, robot.cell) and not is_hidden(table, robot):
            table.then(later(detect, robot.number), later(notice_robots, robot.number + 1))
            return


def look(table: Table) -> None:
    """After anyone has moved or turned, or a wall has fallen: who is seen now, and who is drained."""
    table.then(notice_robots, _touch)


def _touch(table: Table) -> None:
    # A stunned guard stays next to its neighbours, so waking up drains no one.
    before = table.touching
    table.touching = frozenset(
        (guard.number, robot.number)
        for guard in table.guards
        if "drain" in guard.unit.abilities
        for robot in filter(None, map(table.robot_at, table.beside(guard.cell)))
    )
    if table.touching:
        table.then(*(later(_drain, *pair) for pair in sorted(table.touching - before)))


def _drain(table: Table, number: int, who: int) -> None:
    if (robot := table.robots[who]).reserve and table.has_ability(table.guard(number), "drain"):
        menu = {Action("lose", robot.name, (chip,)): later(Table.return_chip, who, chip) for chip in robot.reserve}
        choose(table, "drain", menu)
