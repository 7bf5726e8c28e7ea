"""The corporation's turn: security pursues, investigates and patrols; then the pings; then the threat."""

from functools import partial

from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.awareness import look, sight
from playproof.engine.burncycle.rules.guards import Target
from playproof.engine.burncycle.rules.network import activate_pings
from playproof.engine.burncycle.rules.objectives import happened
from playproof.engine.burncycle.rules.patrols import patrol
from playproof.engine.burncycle.rules.table import Guard, Robot, Table
from playproof.engine.burncycle.rules.threat import advance_threat, lose_energy


def corporation_turn(table: Table) -> Flow[None]:
    waiting = [guard for guard in table.guards if not guard.stunned]
    pursued = yield from _pursue(table, waiting)
    yield from _investigate(table, waiting, pursued)
    floor = table.floor
    while due := [one for one in waiting if one.cell not in floor.room_at or table.has_ability(one, "shift")]:
        guard = yield from _activate(table, "patrol", due, waiting)
        yield from patrol(table, guard)
        yield from _finish(table, guard)
    for guard in table.guards:
        guard.stunned = False
    yield from look(table)
    yield from activate_pings(table)
    yield from advance_threat(table, table.scenario.players)
    yield from happened(table, "hold", *(robot for robot in table.robots if robot.energy))
    table.round, table.turns = table.round + 1, 0


def _activate(table: Table, verb: str, due: list[Guard], waiting: list[Guard]) -> Flow[Guard]:
    guard = yield from choose(verb, {f"{verb} {table.floor.names[one.cell]}": one for one in due})
    waiting.remove(guard)
    return guard


def _in_sight(table: Table, guard: Guard) -> list[Robot]:
    return [robot for robot in table.robots if robot.detected and robot.cell in sight(table, guard)[0]]


def _token_of(table: Table, robot: Robot) -> Target | None:
    if robot.token is None:
        return None
    return guards.next_to(table, robot) if robot.detected else Target(frozenset([robot.token]))


def _pursue(table: Table, waiting: list[Guard]) -> Flow[set[int]]:
    pursued = set()
    while due := [guard for guard in waiting if _in_sight(table, guard)]:
        guard = yield from _activate(table, "pursue", due, waiting)
        robots = {robot.name: robot for robot in _in_sight(table, guard)}
        names = guards.nearest(table, [(name, guard, guards.next_to(table, one)) for name, one in robots.items()])
        robot = yield from choose("target", {f"target {name}": robots[name] for name in names})
        pursued.add(robot.index)
        if not _within_reach(table, guard) or robot in _within_reach(table, guard):
            yield from guards.walk(table, guard, partial(_token_of, table, robot))
        yield from _finish(table, guard)
    return pursued


def _investigate(table: Table, waiting: list[Guard], settled: set[int]) -> Flow[None]:
    while waiting and (due := [one for one in table.robots if one.token is not None and one.index not in settled]):
        robot = yield from choose("investigate", {f"investigate {one.name}": one for one in due})
        settled.add(robot.index)
        target = _token_of(table, robot)
        assert target
        closest = guards.nearest(table, [(str(guard.number), guard, target) for guard in waiting])
        if not closest:
            continue
        guard = yield from _activate(table, "send", [one for one in waiting if str(one.number) in closest], waiting)
        yield from guards.walk(table, guard, partial(_token_of, table, robot))
        if guard.cell == robot.token:
            robot.token = None
        yield from _finish(table, guard)


def _within_reach(table: Table, guard: Guard) -> list[Robot]:
    return [robot for robot in table.robots if robot.detected and robot.cell in table.beside(guard.cell)]


def _finish(table: Table, guard: Guard) -> Flow[None]:
    """The attack, and Cautious."""
    for robot in _within_reach(table, guard):
        if table.has_ability(guard, "demerit"):
            yield from advance_threat(table, 1)
        else:
            yield from lose_energy(table, robot, guards.damage(table, guard, robot))
    if table.has_ability(guard, "cautious"):
        table.unlocked = frozenset(door for door in table.unlocked if guard.cell not in door)
