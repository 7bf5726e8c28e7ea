"""The move action, and what happens on the way: doors, inspection, caches, markers, Swap, Push and keys."""

from playproof.engine.burncycle.floor import Cells, Edge, Exit
from playproof.engine.burncycle.rules import awareness, dice
from playproof.engine.burncycle.rules.guards import reinforce
from playproof.engine.burncycle.rules.inventory import add_keys, pick_up_markers
from playproof.engine.burncycle.rules.questions import Menu, ask, choose, in_turn, roll
from playproof.engine.burncycle.rules.threat import change_energy, draw_imperative
from playproof.engine.burncycle.table import Happening, Robot, Step, Table, announce, did
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event, Later, later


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


def move(table: Table, bonus: int) -> None:
    test = later(dice.test, "move", tuple(robot.number for robot in table.actors), bonus)
    table.then(test, later(did, Happening.MOVE, table.agent.number), _offer_steps)


def _offer_steps(table: Table) -> None:
    menu: Menu = {}
    for robot in () if table.turn_is_over else table.actors:
        toll, who = grapple(table, robot.cell), robot.number
        for way in table.floor.exits[robot.cell]:
            if (cost := step_cost(table, robot, robot.cell, way)) and cost + toll <= table.points:
                menu[Action("step", robot.name, (), (way.to,))] = later(step, who, way, cost + toll)
            elif robot.keys and way.edge and way.edge in table.floor.doors and not table.is_open(way):
                menu[Action("key", robot.name, (), (way.to,))] = in_turn(
                    later(add_keys, who, -1), later(unlock, way.edge)
                )
    choose(table, "step", menu | {Action("stop"): None}, again=_offer_steps)


def at_door(table: Table, kind: Happening, door: Edge) -> Later:
    """The step that announces what has become of a door or a wall."""
    return later(announce, Event(kind, table.floor.door_place(door)[0], name=table.floor.door_name(door)))


def unlock(table: Table, door: Edge) -> None:
    table.unlocked |= {door}
    if door in table.keypads:
        table.discard("keypads", table.keypads[door])
        table.keypads = {other: card for other, card in table.keypads.items() if other != door}
    table.then(at_door(table, Happening.UNLOCKED, door))


def lock(table: Table, cells: Cells) -> None:
    """Locks every door that touches `cells`."""
    doors = sorted(door for door in table.unlocked if not cells.isdisjoint(door))
    table.unlocked = table.unlocked.difference(doors)
    table.then(*(at_door(table, Happening.LOCKED, door) for door in doors))


def free_step(table: Table, who: int, way: Exit) -> None:
    """Through a door that has just opened, or a wall that has just fallen."""
    if (robot := table.robots[who]).energy and table.is_free(way.to) and way in table.floor.exits[robot.cell]:
        menu = {Action("step", robot.name, (), (way.to,)): later(step, who, way), Action("stay"): None}
        ask(table, "free-step", menu, who, way.to)


def step(table: Table, who: int, way: Exit, cost: int = 0) -> None:
    table.points -= cost
    if guard := table.guard_at(way.to):
        cells = push_cells(table, table.robots[who].cell, way.to)
        choose(table, "push", {Action("push", cells=(to,)): later(_push, who, way, guard.number, to) for to in cells})
    else:
        _cross(table, who, way)


def _push(table: Table, who: int, way: Exit, number: int, to: Cell) -> None:
    table.change_guard(number, cell=to)
    _cross(table, who, way, later(awareness.detect, who))


def _cross(table: Table, who: int, way: Exit, *first: Step) -> None:
    moves = [(table.robots[who], way.to)]
    if other := table.robot_at(way.to):
        moves.append((other, table.robots[who].cell))
    for mover, to in moves:
        sneaking = bool(way.edge and to in table.floor.room_at and table.perk(mover, "quiet_entry"))
        table.change(mover.number, cell=to, sneaking=sneaking)
        if mover.detected:
            awareness.carry_token(table, mover.number, mover.cell, to)
    table.then(*first, awareness.look, *(later(_arrive, mover.number, bool(way.edge)) for mover, _ in moves))


def put_in(table: Table, who: int, cells: Cells) -> None:
    """Moves a robot straight to a free cell of the team's choice. Its awareness token stays behind."""
    name = table.robots[who].name
    if menu := {Action("place", name, (), (to,)): later(_land, who, to) for to in sorted(cells) if table.is_free(to)}:
        choose(table, "move-to", menu, who)


def _land(table: Table, who: int, cell: Cell) -> None:
    table.change(who, cell=cell, detected=False, sneaking=False)
    table.then(awareness.look, later(_arrive, who, True))


def _arrive(table: Table, who: int, has_changed_area: bool) -> None:
    cell = table.robots[who].cell
    hide, cache = (
        [later(_hide, who)] * (cell in table.floor.hiding),
        [later(_offer_cache, who)] * (cell in table.caches),
    )
    table.then(later(pick_up_markers, who), later(did, Happening.ENTER, who), *hide, *cache)
    room = table.floor.room_at.get(cell) if has_changed_area else None
    if room and min(room.cells) in table.uninspected and (cell not in room.safe or room.safe == room.cells):
        table.uninspected -= {min(room.cells)}
        roll(table, "inspection-die", [table.scenario.kit.dice.inspection] * room.inspection, _inspect, who, cell)


def _hide(table: Table, who: int) -> None:
    if not table.robots[who].detected:
        did(table, Happening.HIDE, who)


def _offer_cache(table: Table, who: int) -> None:
    if table.robots[who].energy and table.robots[who].cell in table.caches:
        ask(table, "cache", {Action("take"): later(_take_cache, who), Action("leave"): None}, who)


def _take_cache(table: Table, who: int) -> None:
    table.caches -= {table.robots[who].cell}
    did(table, Happening.CACHE, who)


def _inspect(table: Table, faces: tuple[str, ...], who: int, cell: Cell) -> None:
    face, room = faces[0], table.floor.room_at[cell]
    if faces[1:]:
        table.then(later(_inspect, faces[1:], who, cell))
    if face == "guard" and (posts := [post for post in room.posts if table.is_free(post.cell)]):
        posts = [post for post in posts if post.number == min(other.number for other in posts)]
        choose(table, "post", {Action("post", cells=(post.cell,)): later(reinforce, post) for post in posts})
    elif face == "mainframe" and (plain := sorted(room.terminals & table.terminals - table.mainframes)):
        choose(table, "mainframe", {Action("mainframe", cells=(at,)): later(_make_mainframe, at) for at in plain})
    elif face == "lock":
        lock(table, room.cells)
    elif face == "imperative":
        draw_imperative(table, who)
    elif face == "energy":
        change_energy(table, who, 1)


def _make_mainframe(table: Table, cell: Cell) -> None:
    table.mainframes |= {cell}
