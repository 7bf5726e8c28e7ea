"""Security units on the board: placing them, and how they walk, whatever they are after."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells, Edge, Exit, Floor
from playproof.engine.burncycle.rules.asking import Flow, choose, discard, draw
from playproof.engine.burncycle.rules.awareness import detect, look
from playproof.engine.burncycle.rules.table import Guard, Robot, Table
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.security import Unit


class Target(NamedTuple):
    cells: Cells
    # The cell to face on getting there.
    facing: Cell | None = None


def place_guard(table: Table, cell: Cell, facing: int, level: int | None, key: bool = False) -> Flow[None]:
    scenario = table.scenario
    name = (yield from draw(table, f"guards-{level}")) if level else scenario.captain_name
    if name:
        unit: Unit = scenario.kit.guards[name] if level else scenario.captain
        table.guards_placed += 1
        table.guards.append(Guard(table.guards_placed, name, unit, level, cell, facing, cell, key))


def remove_guard(table: Table, guard: Guard) -> None:
    table.guards = [other for other in table.guards if other is not guard]
    if guard.level:
        discard(table, f"guards-{guard.level}", guard.name)


def speed(table: Table, guard: Guard) -> int:
    return guard.unit.move + table.alert("guard_move")


def damage(table: Table, guard: Guard, robot: Robot) -> int:
    return max(1, (guard.level or 3) + table.alert("guard_damage") - table.perk(robot, "armour"))


def ways_for(table: Table, guard: Guard) -> list[Exit]:
    return table.floor.exits[guard.cell] if table.has_ability(guard, "shift") else table.openings(guard.cell)


@lru_cache(maxsize=128)
def steps_to(floor: Floor, cells: Cells, open_edges: frozenset[Edge] | None) -> dict[Cell, int]:
    """From each cell that has a way there. With None for `open_edges`, walls are no obstacle."""
    steps, queue = dict.fromkeys(cells, 0), list(cells)
    for cell in queue:
        for to, _, edge in floor.exits[cell]:
            if to not in steps and (not edge or open_edges is None or edge in open_edges):
                steps[to] = steps[cell] + 1
                queue.append(to)
    return steps


def distances(table: Table, guard: Guard, target: Target) -> dict[Cell, int]:
    doors = table.floor.doors | table.broken if table.broken else table.floor.doors
    return steps_to(table.floor, target.cells, None if table.has_ability(guard, "shift") else doors)


def nearest(table: Table, pairs: Iterable[tuple[str, Guard, Target]]) -> list[str]:
    """The labels of the pairs whose guard has the shortest way to its target."""
    lengths = {label: distances(table, guard, target).get(guard.cell) for label, guard, target in pairs}
    least = min((length for length in lengths.values() if length is not None), default=-1)
    return [label for label, length in lengths.items() if length == least]


def next_to(table: Table, robot: Robot) -> Target:
    return Target(frozenset(table.beside(robot.cell)), robot.cell)


def turn(table: Table, guard: Guard, facing: int) -> Flow[None]:
    if guard.facing != facing:
        guard.facing = facing
        yield from look(table)


def step(table: Table, guard: Guard, to: Cell) -> Flow[bool]:
    """False if a robot is in the way."""
    if robot := table.robot_at(to):
        yield from detect(table, robot)
        return False
    if other := table.guard_at(to):
        other.cell = guard.cell
    guard.cell = to
    yield from look(table)
    return True


def walk(table: Table, guard: Guard, aim: Callable[[], Target | None], confined: bool = False) -> Flow[None]:
    """By a shortest way. A guard that is `confined` stops at the edge of its area."""
    left = speed(table, guard)
    while (target := aim()) and guard.cell in (steps := distances(table, guard, target)):
        if not steps[guard.cell]:
            if target.facing is not None:
                yield from turn(table, guard, table.floor.facing(guard.cell, target.facing))
            return
        way = yield from choose_way(table, guard, ways_for(table, guard), steps)
        yield from turn(table, guard, way.facing)
        if aim() == target:
            if not left or (confined and way.edge) or not (yield from step(table, guard, way.to)):
                return
            left -= 1


def choose_way(table: Table, guard: Guard, ways: list[Exit], steps: dict[Cell, int]) -> Flow[Exit]:
    nearer = (way for way in ways if steps.get(way.to) == steps[guard.cell] - 1)
    return (yield from choose("way", {f"toward {table.floor.names[way.to]}": way for way in nearer}))


def advance_all(table: Table) -> Flow[None]:
    """Every unit steps straight ahead, once, unless a wall is there. In a file, the one in front goes first."""
    waiting = [guard for guard in table.guards if not guard.stunned]
    while waiting:
        yield from _advance(table, waiting[0], waiting)


def _advance(table: Table, guard: Guard, waiting: list[Guard]) -> Flow[None]:
    waiting.remove(guard)
    origin = guard.cell
    if way := next((way for way in ways_for(table, guard) if way.facing == guard.facing), None):
        if (in_front := table.guard_at(way.to)) and in_front in waiting:
            yield from _advance(table, in_front, waiting)
        # Two that face each other trade places, which is the step of both.
        if guard.cell == origin:
            yield from step(table, guard, way.to)
