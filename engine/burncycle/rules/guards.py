"""Security units on the board: placing them, and how they walk, whatever they are after."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from playproof.engine.burncycle.floor import Cells, Edge, Exit, Floor, Post
from playproof.engine.burncycle.rules.awareness import detect, look
from playproof.engine.burncycle.rules.questions import choose, draw, in_turn
from playproof.engine.burncycle.table import (
    Guard,
    Happening,
    Robot,
    Step,
    Table,
    without,
)
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event, later
from playproof.schemas.burncycle.security import Unit

Label = TypeVar("Label")


class Target(NamedTuple):
    cells: Cells
    # The cell to face on getting there.
    facing: Cell | None = None


class Walk(NamedTuple):
    """A guard on its way to a target or, given a robot's number, to wherever that robot's awareness token is."""

    guard: int
    aim: Target | int
    left: int
    # Whether it stops at the edge of its area.
    confined: bool = False


def place_guard(table: Table, cell: Cell, facing: int, level: int | None, key: bool = False) -> None:
    if level:
        draw(table, f"guards-{level}", _post, cell, facing, level, key)
    else:
        _post(table, table.scenario.captain_name, cell, facing, level, key)


def _post(table: Table, name: str, cell: Cell, facing: int, level: int | None, key: bool) -> None:
    if name:
        unit: Unit = table.scenario.kit.guards[name] if level else table.scenario.captain
        table.guards_placed += 1
        table.guards += (Guard(table.guards_placed, name, unit, level, cell, facing, cell, key),)


def reinforce(table: Table, post: Post) -> None:
    if table.is_free(post.cell):
        table.then(later(place_guard, post.cell, post.facing, table.floor.number), look)


def remove_guard(table: Table, guard: Guard) -> None:
    table.guards = tuple(other for other in table.guards if other.number != guard.number)
    if guard.level:
        table.discard(f"guards-{guard.level}", guard.name)


def speed(table: Table, guard: Guard) -> int:
    return max(0, guard.unit.move + table.alert("guard_move"))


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


def nearest(table: Table, pairs: Iterable[tuple[Label, Guard, Target]]) -> list[Label]:
    """The labels of the pairs whose guard has the shortest way to its target."""
    lengths = [(label, distances(table, guard, target).get(guard.cell)) for label, guard, target in pairs]
    least = min((length for _, length in lengths if length is not None), default=-1)
    return [label for label, length in lengths if length == least]


def next_to(table: Table, robot: Robot) -> Target:
    return Target(frozenset(table.beside(robot.cell)), robot.cell)


def target_of(table: Table, aim: Target | int) -> Target | None:
    if isinstance(aim, Target):
        return aim
    if (robot := table.robots[aim]).token is None:
        return None
    return next_to(table, robot) if robot.detected else Target(frozenset([robot.token]))


def turn(table: Table, number: int, facing: int) -> None:
    if (guard := table.guard(number)).facing != facing and not guard.stunned:
        table.change_guard(number, facing=facing)
        look(table)


def step(table: Table, number: int, to: Cell, *onward: Step) -> None:
    """A guard steps and goes `onward`, unless a robot is in the way, or a trigger has just stunned or moved it."""
    guard = table.guard(number)
    if table.triggers.written and (guard.stunned or table.floor.apart(guard.cell, to) != 1):
        return
    if robot := table.robot_at(to):
        detect(table, robot.number)
        return
    if other := table.guard_at(to):
        table.change_guard(other.number, cell=guard.cell)
    table.change_guard(number, cell=to)
    table.then(look, *onward)
    if Happening.GUARD_STEP in table.triggers.events:
        table.happen(Event(Happening.GUARD_STEP, to, name="guard" if guard.level else "captain"))


def nearer(guard: Guard, ways: list[Exit], steps: dict[Cell, int]) -> list[Exit]:
    return [way for way in ways if steps.get(way.to) == steps[guard.cell] - 1]


def choose_way(table: Table, number: int, ways: Mapping[Exit, Sequence[Step]]) -> None:
    """The guard turns to one of `ways`, whose steps follow."""
    menu = {Action("toward", cells=(way.to,)): in_turn(later(turn, number, way.facing), *ways[way]) for way in ways}
    choose(table, "way", menu)


def go(table: Table, walk: Walk) -> None:
    """Walks by a shortest way."""
    guard, target = table.guard(walk.guard), target_of(table, walk.aim)
    if target and guard.cell in (steps := distances(table, guard, target)):
        if steps[guard.cell]:
            ways = nearer(guard, ways_for(table, guard), steps)
            choose_way(table, walk.guard, {way: [later(_stride, walk, way, target)] for way in ways})
        elif target.facing is not None and table.floor.apart(guard.cell, target.facing) == 1:
            turn(table, walk.guard, table.floor.facing(guard.cell, target.facing))


def _stride(table: Table, walk: Walk, way: Exit, target: Target) -> None:
    # In turning, the guard may have seen the robot whose token it was after.
    if target_of(table, walk.aim) != target:
        go(table, walk)
    elif walk.left and not (walk.confined and way.edge):
        step(table, walk.guard, way.to, later(go, walk._replace(left=walk.left - 1)))


def awake(table: Table) -> tuple[int, ...]:
    return tuple(guard.number for guard in table.guards if not guard.stunned)


def advance_all(table: Table, waiting: tuple[int, ...] | None = None) -> None:
    """Every unit steps straight ahead, once, unless a wall is there. In a file, the one in front goes first."""
    waiting = awake(table) if waiting is None else waiting
    guard = table.guard(waiting[0]) if waiting else None
    file: list[Step] = []
    while guard and guard.number in waiting:
        waiting = without(waiting, guard.number)
        if way := next((way for way in ways_for(table, guard) if way.facing == guard.facing), None):
            file.insert(0, later(_advance, guard.number, guard.cell, way.to))
            guard = table.guard_at(way.to)
    table.then(*file, *[later(advance_all, waiting)] * bool(waiting))


def _advance(table: Table, number: int, origin: Cell, to: Cell) -> None:
    # Two that face each other trade places, which is the step of both.
    if table.guard(number).cell == origin:
        step(table, number, to)
