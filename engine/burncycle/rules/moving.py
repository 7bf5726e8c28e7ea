"""The move action, and what happens on the way: inspection, caches, markers, Swap, Push and keys."""

from functools import partial

from playproof.engine.burncycle.floor import Edge, Exit, Room
from playproof.engine.burncycle.rules import awareness, dice
from playproof.engine.burncycle.rules.asking import Flow, ask, choose, discard, roll
from playproof.engine.burncycle.rules.guards import place_guard
from playproof.engine.burncycle.rules.inventory import draw_item
from playproof.engine.burncycle.rules.objectives import arrived, gain_energy, happened
from playproof.engine.burncycle.rules.routing import Menu
from playproof.engine.burncycle.rules.table import Robot, Table
from playproof.engine.burncycle.rules.threat import conduct, draw_imperative
from playproof.engine.core.board import Cell


def grapple(table: Table, cell: Cell) -> int:
    """The extra points that it costs to leave `cell`."""
    if table.scenario.difficulty == "simplified":
        return 0
    holders = [guard for guard in table.guards if guard.unit.grapple and not guard.stunned]
    return sum(guard.unit.grapple for guard in holders if cell in table.beside(guard.cell))


def push_cells(table: Table, origin: Cell, cell: Cell) -> list[Cell]:
    return [to for to in table.beside(cell) if to != origin and table.is_free(to)]


def step_cost(table: Table, robot: Robot, origin: Cell, way: Exit) -> int | None:
    """Without Grapple. None if the robot can't go that way."""
    if not table.is_open(way):
        return None
    if table.guard_at(way.to):
        return 2 if "push" in robot.abilities and push_cells(table, origin, way.to) else None
    return 1 if "swap" in robot.abilities or not table.robot_at(way.to) else None


def move(table: Table, bonus: int) -> Flow[None]:
    points = yield from dice.test(table, "move", table.actors, bonus)
    yield from conduct(table, table.agent, "move")
    names = table.floor.names
    while not table.turn_is_over:
        menu: Menu = {}
        costs: dict[str, int] = {}
        for robot in table.actors:
            toll = grapple(table, robot.cell)
            for way in table.floor.exits[robot.cell]:
                if (cost := step_cost(table, robot, robot.cell, way)) and cost + toll <= points:
                    line = f"step {robot.name} {names[way.to]}"
                    menu[line], costs[line] = partial(step, table, robot, way), cost + toll
                elif robot.keys and way.edge and way.edge in table.floor.doors and not table.is_open(way):
                    menu[f"key {robot.name} {names[way.to]}"] = partial(_use_key, table, robot, way.edge)
        line = yield from choose("step", {line: line for line in (*menu, "stop")}, points)
        if line == "stop":
            return
        points -= costs.get(line, 0)
        yield from menu[line]()


def unlock(table: Table, door: Edge) -> None:
    table.unlocked |= {door}
    if card := table.keypads.pop(door, None):
        discard(table, "keypads", card)


def _use_key(table: Table, robot: Robot, door: Edge) -> Flow[None]:
    robot.keys -= 1
    unlock(table, door)
    yield from ()


def free_step(table: Table, robot: Robot, way: Exit) -> Flow[None]:
    """Through a door that has just opened, or a wall that has just fallen."""
    options = {f"step {robot.name} {table.floor.names[way.to]}": True, "stay": False}
    if robot.energy and table.is_free(way.to) and (yield from ask("free-step", options, robot.index, way.to)):
        yield from step(table, robot, way)


def step(table: Table, robot: Robot, way: Exit) -> Flow[None]:
    origin, floor = robot.cell, table.floor
    moves = [(robot, way)]
    if guard := table.guard_at(way.to):
        options = {f"push {floor.names[to]}": to for to in push_cells(table, origin, way.to)}
        guard.cell = yield from choose("push", options)
    elif other := table.robot_at(way.to):
        moves.append((other, Exit(origin, (way.facing + 2) % 4, way.edge)))
    for mover, taken in moves:
        left, mover.cell = mover.cell, taken.to
        mover.sneaking = bool(taken.edge and taken.to in floor.room_at and table.perk(mover, "quiet_entry"))
        if mover.detected:
            awareness.carry_token(table, mover, left, taken)
    if guard:
        yield from awareness.detect(table, robot)
    yield from awareness.look(table)
    for mover, taken in moves:
        yield from _arrive(table, mover, taken)


def _arrive(table: Table, robot: Robot, way: Exit) -> Flow[None]:
    floor, cell = table.floor, robot.cell
    room = floor.room_at.get(cell) if way.edge else None
    if room and min(room.cells) in table.uninspected and (cell not in room.safe or room.safe == room.cells):
        yield from _inspect(table, robot, room)
    pick_up_markers(table, robot)
    yield from arrived(table, robot)
    if cell in floor.hiding and not robot.detected:
        yield from conduct(table, robot, "hide")
    if cell in table.caches and robot.energy and (yield from ask("cache", {"take": True, "leave": False}, robot.index)):
        table.caches -= {cell}
        yield from happened(table, "caches", robot)
        yield from draw_item(table, robot, "equipment")
        yield from conduct(table, robot, "cache")


def pick_up_markers(table: Table, robot: Robot) -> None:
    for name in [name for name, cell in table.markers.items() if cell == robot.cell]:
        del table.markers[name]
        robot.markers += (name,)


def _inspect(table: Table, robot: Robot, room: Room) -> Flow[None]:
    table.uninspected -= {min(room.cells)}
    names = table.floor.names
    for face in (yield from roll("inspection-die", *[table.scenario.kit.dice.inspection] * room.inspection)):
        if face == "guard" and (posts := [post for post in room.posts if table.is_free(post.cell)]):
            first = min(post.number for post in posts)
            post = yield from choose("post", {f"post {names[one.cell]}": one for one in posts if one.number == first})
            yield from place_guard(table, post.cell, post.facing, table.floor.number)
            yield from awareness.look(table)
        elif face == "mainframe" and (plain := sorted(room.terminals & table.terminals - table.mainframes)):
            table.mainframes |= {(yield from choose("mainframe", {f"mainframe {names[at]}": at for at in plain}))}
        elif face == "lock":
            table.unlocked = frozenset(door for door in table.unlocked if room.cells.isdisjoint(door))
        elif face == "imperative":
            yield from draw_imperative(table, robot)
        elif face == "energy":
            yield from gain_energy(table, robot, 1)
