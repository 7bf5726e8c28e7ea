"""Plays the designer's own triggers and actions."""

from playproof.engine.burncycle.floor import Cells
from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.own_rules import Reaction, Source
from playproof.engine.burncycle.rules import dice
from playproof.engine.burncycle.rules.awareness import look
from playproof.engine.burncycle.rules.conditions import all_pass, at_large
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.moving import put_in
from playproof.engine.burncycle.rules.objectives import objectives_are_met
from playproof.engine.burncycle.rules.questions import Menu, roll
from playproof.engine.burncycle.rules.threat import charge
from playproof.engine.burncycle.table import LOST, WON, Happening, Lasting, Robot, Table, did
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import Event, later
from playproof.schemas.burncycle.triggers import OF_A_CELL, OF_A_ROBOT, Consequence, Outcome

# The kinds of event that a trigger spells in another way.
_KINDS = {
    "shut-down": Happening.SHUT_DOWN,
    "objective": Happening.OBJECTIVE_MET,
    "objectives-met": Happening.OBJECTIVE_MET,
}


def binds(table: Table, source: Source, robot: Robot) -> bool:
    """Whether the rules of `source` are in force for `robot`."""
    match source.sort:
        case "ability":
            own = robot.side.abilities[str(source.at[-1])] if robot.side and robot.name == source.at[1] else None
            return own is not None and (not own.cost or source.at[-1] in robot.abilities)
        case "module":
            return robot.number == table.module.number
        case "equipment" | "mods":
            held = (item for item in robot.items if (item.deck, item.name) == source.at)
            return bool(robot.side) and any(item.installed or item.deck == "equipment" for item in held)
        case "captain":
            return table.scenario.difficulty != "simplified"
    return source.reaches(table.storey)


def raises(table: Table, reaction: Reaction, event: Event) -> bool:
    when = reaction.when
    if event.kind != _KINDS.get(word := when.word, word):
        return False
    if when.place:
        return event.cell in cells_of(table.floor, when.place)
    if when.threat:
        return table.threat - event.amount < when.threat <= table.threat
    if event.kind == Happening.OBJECTIVE_MET:
        task = table.level.tasks[event.amount]
        if when.objective:
            return task.at[-1] == when.objective - 1
        return not task.is_optional and not task.is_win and objectives_are_met(table)
    if when.attacked:
        return (event.name == table.scenario.captain_name) == (when.attacked == "captain")
    name = when.hub or when.pick_up or when.shut_down or when.action or when.failed
    return not name or str(name) == event.name


def concerned(table: Table, reaction: Reaction, event: Event) -> tuple[int, ...]:
    """The robots that pass a trigger's tests, and that its effects befall. With none, it does not fire.

    An event that is no one robot's concerns the holder of the card, any robot if the tests speak of one, or else
    each agent.
    """
    word, robots = reaction.when.word, at_large(table)
    if word in OF_A_ROBOT:
        robots = [robot for robot in robots if robot.name == event.piece]
    elif not reaction.source.is_held and not reaction.singles_out_robots:
        robots = list(table.agents)
    cell = event.cell if word in OF_A_CELL else None
    return tuple(
        robot.number
        for robot in robots
        if binds(table, reaction.source, robot) and all_pass(table, reaction.tests, robot, cell)
    )


def carry_out(table: Table, effect: Outcome, event: Event) -> None:
    """Plays one effect, but for its counters: first what a card could do, then the rest."""
    table.then(later(play_effect, effect, *table.concerned), later(_change_the_table, effect, event))


def _change_the_table(table: Table, effect: Outcome, event: Event) -> None:
    if effect.lose or effect.win:
        table.finish(*((LOST, "rule") if effect.lose else (WON, None)))
        return
    team = [table.robots[who] for who in table.concerned]
    cells = [event.cell] if event.kind in OF_A_CELL and event.cell is not None else [robot.cell for robot in team]
    # Between two rounds, the first of those that a change lasts is the next.
    first = table.round + (event.kind in (Happening.ROUND_END, Happening.FLOOR_START))
    last = first + effect.rounds - 1 if effect.rounds else None
    table.lasting += (Lasting(effect.security, None, last),) if effect.security else ()
    table.lasting += tuple(Lasting(effect.perk, robot.number, last) for robot in team if effect.perk)
    for guard in table.guards:
        if effect.stun is not None and any(table.floor.apart(guard.cell, cell) <= effect.stun for cell in cells):
            table.change_guard(guard.number, stunned=True)
    table.tokens |= {(effect.drop, cell) for cell in cells if effect.drop}
    table.tokens -= {(effect.lift, cell) for cell in cells if effect.lift}
    for robot in team if effect.drop_markers else ():
        table.markers = {**table.markers, **dict.fromkeys(robot.markers, robot.cell)}
        table.change(robot.number, markers=())
    if isinstance(effect, Consequence) and effect.roll:
        roll(table, "own-die", [tuple("123456")], _turn_up, effect, event)
    place = effect.move_to
    table.then(look, *(later(put_in, robot.number, cells_of(table.floor, place)) for robot in team if place))


def _turn_up(table: Table, faces: tuple[str, ...], die: Consequence, event: Event) -> None:
    face, values = die.roll[int(faces[0]) - 1], table.triggers.values(table.tracks)
    for name in dict.fromkeys(face.counters):
        value = face.set.get(name, values[name]) + face.add.get(name, 0)
        values[name] = max(0, min(table.triggers.counters[name].max, value))
    table.tracks = table.tracks._replace(counters=tuple(values.values()))
    carry_out(table, face, event)


def cells_left(table: Table, name: str) -> Cells:
    """Where an action can still succeed on this floor."""
    _, action = table.triggers.actions[name]
    feats = [(storey, cell) for done, storey, cell in table.feats if done == name]
    if action.times and len(feats) >= action.times:
        return frozenset()
    cells = cells_of(table.floor, action.at) if action.at else table.floor.walkable
    return cells - {cell for storey, cell in feats if storey == table.storey} if action.once_per_cell else cells


def own_actions(table: Table, chip: str | None) -> Menu:
    """Those that can be tried with a chip or, for None, for free."""
    menu: Menu = {}
    for name, (source, action) in table.triggers.actions.items():
        for robot in table.actors if action.free == (chip is None) and name not in table.tried else ():
            can_try = robot.energy > action.cost and robot.cell in cells_left(table, name)
            if can_try and binds(table, source, robot) and all_pass(table, action.conditions, robot):
                bonus = dice.OPTIMISED_POINTS if chip and chip == action.chip else 0
                menu[Action("do", robot.name, (name,))] = later(_attempt, robot.number, name, bonus)
    return menu


def _attempt(table: Table, who: int, name: str, bonus: int) -> None:
    _, action = table.triggers.actions[name]
    charge(table, who, -action.cost)
    table.tried |= {name} if action.free else set()
    test = [later(dice.test, "action", (who,), bonus, action.test)] * bool(action.test)
    table.then(*test, later(_conclude, who, name, action.test))


def _conclude(table: Table, who: int, name: str, wanted: int) -> None:
    if succeeds := table.points >= wanted:
        table.feats += ((name, table.storey, table.robots[who].cell),)
    did(table, Happening.ACTION if succeeds else Happening.FAILED, who, name)
