"""The corporation's turn: security pursues, investigates and patrols; then the pings; then the threat."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from playproof.engine.burncycle.floor import Cells, Exit, Floor
from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.rules.awareness import is_hidden, look, notice_robots, sight
from playproof.engine.burncycle.rules.guards import Target, Walk
from playproof.engine.burncycle.rules.moving import lock
from playproof.engine.burncycle.rules.network import activate_pings
from playproof.engine.burncycle.rules.questions import Menu, choose, in_turn
from playproof.engine.burncycle.rules.threat import advance_threat, change_energy
from playproof.engine.burncycle.table import (
    Guard,
    Happening,
    Robot,
    Table,
    announce,
    did,
    without,
)
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event, later

_WEST = 3
# Of guards or of robots.
Numbers = tuple[int, ...]


def corporation_turn(table: Table) -> None:
    threat, end = later(advance_threat, table.scenario.players), later(announce, Event(Happening.ROUND_END))
    table.then(later(_pursue, guards.awake(table), ()), _wake_up, activate_pings, threat, end, begin_round)


def begin_round(table: Table) -> None:
    table.round, table.turns = table.round + 1, 0
    if table.lasting:
        # Security may get its range back.
        table.then(notice_robots)
    table.lasting = tuple(one for one in table.lasting if one.last_round is None or one.last_round >= table.round)
    table.happen(Event(Happening.ROUND_START, amount=table.round))


def _wake_up(table: Table) -> None:
    table.guards = tuple(guard._replace(stunned=False) for guard in table.guards)
    look(table)


def _activate(
    table: Table,
    verb: str,
    due: Iterable[Guard],
    waiting: Numbers,
    rule: Callable[[Table, int, Numbers, Numbers], None],
    settled: Numbers = (),
) -> None:
    """Plays `rule` for one of the guards that are `due`. `settled` are the robots that some guard has gone after."""
    menu = {
        Action(verb, cells=(one.cell,)): later(rule, one.number, without(waiting, one.number), settled) for one in due
    }
    choose(table, verb, menu)


def _in_sight(table: Table, guard: Guard) -> list[Robot]:
    return [robot for robot in table.robots if robot.detected and robot.cell in sight(table, guard)[0]]


def _within_reach(table: Table, guard: Guard) -> list[int]:
    return [robot.number for robot in table.robots if robot.detected and robot.cell in table.beside(guard.cell)]


def _pursue(table: Table, waiting: Numbers, settled: Numbers) -> None:
    if due := [guard for guard in map(table.guard, waiting) if _in_sight(table, guard)]:
        _activate(table, "pursue", due, waiting, _chase, settled)
    else:
        _investigate(table, waiting, settled)


def _chase(table: Table, number: int, waiting: Numbers, settled: Numbers) -> None:
    guard = table.guard(number)
    beside = _within_reach(table, guard)
    menu: Menu = {}
    for robot in guards.nearest(table, [(one, guard, guards.next_to(table, one)) for one in _in_sight(table, guard)]):
        walk = later(guards.go, Walk(number, robot.number, guards.speed(table, guard)))
        rest = later(_finish, number), later(_pursue, waiting, (*settled, robot.number))
        menu[Action("target", "", (robot.name,))] = in_turn(*[walk] * (not beside or robot.number in beside), *rest)
    choose(table, "target", menu)


def _investigate(table: Table, waiting: Numbers, settled: Numbers) -> None:
    if waiting and (due := [one for one in table.robots if one.token is not None and one.number not in settled]):
        menu = {Action("investigate", "", (one.name,)): later(_send, waiting, (*settled, one.number)) for one in due}
        choose(table, "investigate", menu)
    else:
        _patrol_next(table, waiting)


def _send(table: Table, waiting: Numbers, settled: Numbers) -> None:
    """Sends a guard to the token of the last of `settled`."""
    target = guards.target_of(table, settled[-1])
    assert target
    awake = [guard for guard in map(table.guard, waiting) if not guard.stunned]
    if closest := guards.nearest(table, [(guard, guard, target) for guard in awake]):
        _activate(table, "send", closest, waiting, _search, settled)
    else:
        _investigate(table, waiting, settled)


def _search(table: Table, number: int, waiting: Numbers, settled: Numbers) -> None:
    walk = later(guards.go, Walk(number, settled[-1], guards.speed(table, table.guard(number))))
    table.then(
        walk, later(_lift_token, number, settled[-1]), later(_finish, number), later(_investigate, waiting, settled)
    )


def _lift_token(table: Table, number: int, who: int) -> None:
    if table.guard(number).cell == table.robots[who].token:
        table.change(who, token=None)


def _finish(table: Table, number: int) -> None:
    """The attack, and Cautious."""
    attacks = [later(_attack, number, who) for who in _within_reach(table, table.guard(number))]
    table.then(*attacks, later(_lock_up, number))


def _attack(table: Table, number: int, who: int) -> None:
    if (guard := table.guard(number)).stunned:
        return
    damage = 0 if table.has_ability(guard, "demerit") else guards.damage(table, guard, table.robots[who])
    harm = later(change_energy, who, -damage) if damage else later(advance_threat, 1)
    table.then(later(did, Happening.ATTACKED, who, guard.name, damage), harm)


def _lock_up(table: Table, number: int) -> None:
    if table.has_ability(guard := table.guard(number), "cautious"):
        lock(table, frozenset([guard.cell]))


def _patrol_next(table: Table, waiting: Numbers) -> None:
    rooms = table.floor.room_at
    if due := [one for one in map(table.guard, waiting) if one.cell not in rooms or table.has_ability(one, "shift")]:
        _activate(table, "patrol", due, waiting, _patrol)


def _patrol(table: Table, number: int, waiting: Numbers, _: Numbers) -> None:
    table.then(later(_finish, number), later(_patrol_next, waiting))
    guard = table.guard(number)
    speed, confined = guards.speed(table, guard), not table.has_ability(guard, "shift")
    if guard.unit.patrol in ("pace", "perimeter"):
        _walk_the_beat(table, number, speed, False)
        return
    targets = _targets(table, guard)
    if closest := guards.nearest(table, [(action, guard, target) for action, target in targets.items()]):
        choose(table, "target", {one: later(guards.go, Walk(number, targets[one], speed, confined)) for one in closest})


def _targets(table: Table, guard: Guard) -> dict[Action, Target]:
    floor = table.floor
    match guard.unit.patrol:
        case "nearest-robot" | "command-module":
            robots = table.robots if guard.unit.patrol == "nearest-robot" else [table.module]
            sought = [one for one in robots if one.energy and not is_hidden(table, one)]
            return {Action("target", "", (one.name,)): guards.next_to(table, one) for one in sought}
        case "unlocked-doors":
            cells = floor.corridors.intersection(cell for door in table.unlocked | table.broken for cell in door)
        case "terminals":
            cells = table.terminals
        case "post":
            cells = frozenset([guard.post])
        case _:
            cells = frozenset()
    return {Action("target", cells=(cell,)): Target(frozenset([cell])) for cell in sorted(cells)}


def _along_the_wall(floor: Floor, cell: Cell, facing: int) -> Exit | None:
    """Keeping the wall on the right goes anticlockwise round an area."""
    ways = {way.facing: way for way in floor.exits[cell] if not way.edge}
    return next((ways[to] for change in (1, 0, 3, 2) if (to := (facing + change) % 4) in ways), None)


@lru_cache(maxsize=64)
def _perimeter(floor: Floor, area: int) -> tuple[Cells, frozenset[tuple[Cell, int]]]:
    """The cells of an area's outer edge, and the ways in which the round leaves them."""
    # The first cell has walls to its north and west, so the round reaches it going west, and leaves it going south.
    cell, facing, turns = min(floor.areas[area]), _WEST, set[tuple[Cell, int]]()
    while (way := _along_the_wall(floor, cell, facing)) and (cell, way.facing) not in turns:
        turns.add((cell, way.facing))
        cell, facing = way.to, way.facing
    return frozenset(cell for cell, _ in turns), frozenset(turns)


def _walk_the_beat(table: Table, number: int, left: int, on_the_round: bool) -> None:
    """Paces, or follows the perimeter, which the guard first has to reach unless it is `on_the_round`."""
    floor, guard = table.floor, table.guard(number)
    inside = [way for way in floor.exits[guard.cell] if not way.edge]
    cells, turns = _perimeter(floor, floor.area_at[guard.cell])
    ways: Sequence[Exit | None]
    if guard.unit.patrol == "pace":
        exits = {way.facing: way for way in (floor.exits[guard.cell] if table.has_ability(guard, "shift") else inside)}
        ways = [exits.get(guard.facing) or exits.get((guard.facing + 2) % 4)]
    elif on_the_round or not inside:
        ways = [_along_the_wall(floor, guard.cell, guard.facing)]
    elif guard.cell not in cells:
        ways = guards.nearer(guard, inside, guards.steps_to(floor, cells, frozenset()))
    else:
        onward = [way for way in inside if (guard.cell, way.facing) in turns]
        ways, on_the_round = [min(onward, key=lambda way: (way.facing - guard.facing) % 4)], True
    again = later(_walk_the_beat, number, left - 1, on_the_round)
    if steps := {way: [later(guards.step, number, way.to, again)] * bool(left) for way in ways if way}:
        guards.choose_way(table, number, steps)
