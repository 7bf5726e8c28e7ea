"""The eight patrols."""

from functools import lru_cache

from playproof.engine.burncycle.floor import Cells, Exit, Floor
from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.awareness import is_hidden
from playproof.engine.burncycle.rules.guards import Target
from playproof.engine.burncycle.rules.table import Guard, Table
from playproof.engine.core.board import Cell

_WEST = 3


def patrol(table: Table, guard: Guard) -> Flow[None]:
    if guard.unit.patrol in ("pace", "perimeter"):
        yield from _walk_the_beat(table, guard)
        return
    targets = _targets(table, guard)
    if labels := guards.nearest(table, [(label, guard, target) for label, target in targets.items()]):
        target = yield from choose("target", {f"target {label}": targets[label] for label in labels})
        yield from guards.walk(table, guard, lambda: target, confined=not table.has_ability(guard, "shift"))


def _targets(table: Table, guard: Guard) -> dict[str, Target]:
    floor = table.floor
    match guard.unit.patrol:
        case "nearest-robot" | "command-module":
            robots = table.robots if guard.unit.patrol == "nearest-robot" else [table.module]
            return {one.name: guards.next_to(table, one) for one in robots if one.energy and not is_hidden(table, one)}
        case "unlocked-doors":
            cells = floor.corridors.intersection(cell for door in table.unlocked | table.broken for cell in door)
        case "terminals":
            cells = table.terminals
        case "post":
            cells = frozenset([guard.post])
        case _:
            cells = frozenset()
    return {floor.names[cell]: Target(frozenset([cell])) for cell in sorted(cells)}


def _along_the_wall(floor: Floor, cell: Cell, facing: int) -> Exit | None:
    """Keeping the wall on the right goes anticlockwise round an area."""
    ways = {way.facing: way for way in floor.exits[cell] if not way.edge}
    return next((ways[to] for change in (1, 0, 3, 2) if (to := (facing + change) % 4) in ways), None)


@lru_cache(maxsize=64)
def _perimeter(floor: Floor, area: int) -> tuple[Cells, frozenset[tuple[Cell, int]]]:
    """The cells of an area's outer edge, and the ways in which the round leaves them."""
    # The first cell has walls to its north and west, so the round reaches it going west, and leaves it going south.
    cell, facing, legs = min(floor.areas[area]), _WEST, set[tuple[Cell, int]]()
    while (way := _along_the_wall(floor, cell, facing)) and (cell, way.facing) not in legs:
        legs.add((cell, way.facing))
        cell, facing = way.to, way.facing
    return frozenset(cell for cell, _ in legs), frozenset(legs)


def _next_way(table: Table, guard: Guard, on_the_round: bool) -> Flow[tuple[Exit | None, bool]]:
    """And whether that way follows the perimeter."""
    floor = table.floor
    inside = [way for way in floor.exits[guard.cell] if not way.edge]
    if guard.unit.patrol == "pace":
        ways = {way.facing: way for way in (floor.exits[guard.cell] if table.has_ability(guard, "shift") else inside)}
        return ways.get(guard.facing) or ways.get((guard.facing + 2) % 4), False
    if on_the_round or not inside:
        return _along_the_wall(floor, guard.cell, guard.facing), True
    cells, legs = _perimeter(floor, floor.area_at[guard.cell])
    if guard.cell not in cells:
        return (yield from guards.choose_way(table, guard, inside, guards.steps_to(floor, cells, frozenset()))), False
    onward = [way for way in inside if (guard.cell, way.facing) in legs]
    return min(onward, key=lambda way: (way.facing - guard.facing) % 4), True


def _walk_the_beat(table: Table, guard: Guard) -> Flow[None]:
    on_the_round = False
    for left in range(guards.speed(table, guard), -1, -1):
        way, on_the_round = yield from _next_way(table, guard, on_the_round)
        if not way:
            return
        yield from guards.turn(table, guard, way.facing)
        if not left or not (yield from guards.step(table, guard, way.to)):
            return
