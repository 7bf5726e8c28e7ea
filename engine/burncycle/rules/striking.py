"""Striking walls and security units."""

from playproof.engine.burncycle.floor import Exit
from playproof.engine.burncycle.rules import dice
from playproof.engine.burncycle.rules.asking import Flow
from playproof.engine.burncycle.rules.awareness import detect, look
from playproof.engine.burncycle.rules.guards import remove_guard
from playproof.engine.burncycle.rules.moving import free_step
from playproof.engine.burncycle.rules.objectives import gain_energy, happened
from playproof.engine.burncycle.rules.table import Guard, Robot, Table
from playproof.engine.burncycle.rules.threat import advance_threat, conduct


def durability(table: Table, guard: Guard) -> int:
    numbers = table.scenario.kit.numbers
    by_level = (table.scenario.captain.durability, numbers["guard-1"], numbers["guard-2"], numbers["guard-3"])
    return by_level[guard.level or 0] + table.alert("guard_durability")


def strike_wall(table: Table, robot: Robot, way: Exit, bonus: int) -> Flow[None]:
    assert way.edge
    wanted = table.scenario.kit.numbers["wall"]
    if (yield from dice.test(table, "strike", [robot], bonus, wanted)) >= wanted:
        table.broken |= {way.edge}
        yield from detect(table, robot)
        yield from look(table)
        yield from free_step(table, robot, way)
    yield from conduct(table, robot, "strike")


def strike_guard(table: Table, robot: Robot, guard: Guard, bonus: int) -> Flow[None]:
    wanted = durability(table, guard)
    points = yield from dice.test(table, "strike", [robot], bonus, wanted)
    if points >= wanted - table.scenario.kit.numbers["stun-margin"]:
        robot.keys += guard.key
        guard.key, guard.stunned = False, True
    if points >= wanted:
        remove_guard(table, guard)
        yield from gain_energy(table, robot, 1)
    yield from detect(table, robot)
    yield from advance_threat(table, 1)
    if points >= wanted:
        yield from happened(table, "shut_down", robot, what="guard" if guard.level else "captain")
    yield from conduct(table, robot, "strike")
