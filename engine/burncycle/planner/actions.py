"""What to do with the next chip of the burncycle."""

from collections.abc import Collection, Iterator

from playproof.engine.burncycle.planner import economy
from playproof.engine.burncycle.planner.bans import FORBIDDEN
from playproof.engine.burncycle.planner.situation import Journey, Situation
from playproof.engine.burncycle.planner.steps import next_walk
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.actions import durability
from playproof.engine.burncycle.rules.burncycle import on_slot
from playproof.engine.burncycle.rules.conditions import all_pass
from playproof.engine.burncycle.rules.dice import OPTIMISED_POINTS
from playproof.engine.burncycle.rules.moving import step_cost
from playproof.engine.burncycle.rules.own_rules import own_actions
from playproof.engine.burncycle.table import OFF, Robot, Table
from playproof.engine.core.actions import Action

_LIKED_CHIPS = ("physical", "utility", "tech")


def chips_ahead(table: Table) -> list[str]:
    return [slot.chip for slot in table.cycle[table.tracker + 1 :] if not slot.degraded]


def can_force(table: Table, robot: Robot) -> bool:
    return economy.expected(table, table.pool) + table.perk(robot, "brute_force") >= keypads.durability(table) - 1.5


def _worth_trying(table: Table, journey: Journey, chip: str) -> bool:
    robot, way = journey.mover.robot, journey.obstacle
    if not way or not way.edge or not (card := table.keypads.get(way.edge)) or robot.keys:
        return True
    column, at = keypads.column_of(table, card), table.next_slot()
    has_inputs = keypads.lacking(table, robot, column.inputs, table.tracker if at is None else at) <= (
        chip == "utility"
    )
    return (has_inputs and column.inputs.count("shock") < robot.energy) or (not column.jam and can_force(table, robot))


def _urgency(situation: Situation, action: Action, chip: str | None) -> float:
    """How pressing one of the designer's own actions is. At 0 it is better left alone."""
    table, (name,) = situation.table, action.names
    robot, (_, own) = table.robots[table.scenario.robots.index(action.piece)], table.triggers.actions[name]
    points = economy.expected(table, table.pool) + table.perk(robot, "action")
    points += OPTIMISED_POINTS * (chip is not None and chip == own.chip)
    # A robot that could do no better with a full pool tries anyway.
    is_hopeless = points < own.test - 1.5 and (table.pool[0] < table.agent.energy or points < own.test / 3)
    if is_hopeless or situation.agenda.bans.price("action", robot, robot.cell, name) >= FORBIDDEN:
        return 0
    for deed, _ in situation.agenda.wants:
        if (deed.verb, deed.what) == ("action", name) and robot.cell in deed.cells and robot.number in deed.robots:
            return 7 * all_pass(table, deed.tests, robot)
    return 3 * (economy.worth_of_all(table, own.then) > own.cost)


def _deeds(situation: Situation, journey: Journey, chip: str) -> Iterator[tuple[float, Action]]:
    """What the robot could do where it stands, each with how pressing it is."""
    table, robot, errand = situation.table, journey.mover.robot, journey.errand
    bans = situation.agenda.bans
    # A blow at a guard, or one that fells a wall, gives the robot away.
    may_strike = robot.detected or bans.price("detected", robot) < FORBIDDEN
    punch = economy.expected(table, table.pool) + table.perk(robot, "strike") + OPTIMISED_POINTS * (chip == "physical")
    is_there = robot.cell in errand.cells and all_pass(table, errand.deed.tests if errand.deed else (), robot)
    if errand.verb == "terminals" and is_there:
        yield 6 + (chip == "tech"), Action("terminal", robot.name)
    if errand.verb == "repair" and errand.deed and is_there and "repair" in robot.abilities and robot.energy > 1:
        yield 7, Action("repair", robot.name, (str(errand.deed.what), str(max(1, min(3, robot.energy - 3)))))
    for action in own_actions(table, chip) if table.triggers.actions else ():
        if action.piece == robot.name and (urgency := _urgency(situation, action, chip)):
            yield urgency, action
    for guard in table.guards:
        if guard.cell in table.beside(robot.cell) and may_strike:
            price = bans.price("shut_down", robot, what="guard" if guard.level else "captain")
            if price == FORBIDDEN:
                continue
            way = journey.path[0] if journey.path else None
            bars = way and way.to == guard.cell and not step_cost(table, robot, robot.cell, way)
            blocks = bars or (way and way.to == guard.cell and len(journey.path) == 1)
            is_prey = errand.verb == "shut_down" and errand.deed and (errand.deed.what == "guard") == bool(guard.level)
            in_the_way = blocks and not price and "push" not in robot.abilities
            if (is_prey or in_the_way) and punch >= durability(table, guard) - 3:
                yield 9, Action("strike", robot.name, (), (guard.cell,))
            elif bars and punch >= durability(table, guard) - 2:
                yield 2, Action("strike", robot.name, (), (guard.cell,))
    if (way := journey.obstacle) and not journey.path:
        if way.edge not in table.floor.doors:
            if may_strike and punch >= table.scenario.kit.numbers["wall"] - 2.5:
                yield 8, Action("breach", robot.name, (), (way.to,))
        elif _worth_trying(table, journey, chip):
            yield 6.5 + (chip == "utility"), Action("keypad", robot.name, (), (way.to,))


def gifts(situation: Situation) -> Iterator[tuple[float, Robot, Robot, int]]:
    """The repairs that are worth making, whether or not the giver has the ability yet."""
    table = situation.table
    patient = situation.agenda.patient(table)
    for robot in table.actors:
        if patient and patient is not robot and not situation.agenda.errands[robot.number].guard:
            is_hunter = bool(situation.agenda.errands[patient.number].guard)
            energy = economy.gift(robot, patient, is_hunter)
            if energy > 1 or (energy > 0 and patient.energy < 2):
                urgent = is_hunter or patient.energy <= (0 if patient.side else 3)
                yield 7.5 if urgent else 1, robot, patient, energy


def _is_worth_moving(situation: Situation, points: float) -> bool:
    journeys = situation.journeys
    has_key = any(one.mover.robot.keys and one.obstacle for one in journeys)
    if not situation.foresight.rehearses:
        return has_key or any(one.path for one in journeys)
    walk = next_walk(situation.table, [one.mover for one in journeys], min(round(points), 6 + situation.points_wanted))
    return walk is not None and walk[2] > 0.2 - has_key


def best_action(situation: Situation, chip: str) -> Action | None:
    """None if nothing on the floor is worth a chip."""
    table = situation.table
    choices = [deed for journey in situation.journeys for deed in _deeds(situation, journey, chip)]
    for urgency, giver, patient, energy in gifts(situation):
        if "repair" in giver.abilities:
            choices.append((urgency, Action("repair", giver.name, (patient.name, str(energy)))))
    points = economy.expected(table, table.pool) + OPTIMISED_POINTS * (chip == "physical")
    points += sum(table.perk(robot, "move") for robot in table.actors)
    if points >= 1 and all(urgency < 5 for urgency, _ in choices) and _is_worth_moving(situation, points):
        choices.append((5, Action("move")))
    best = [action for urgency, action in choices if urgency == max(choices)[0]]
    # Ties go by the order of a record's lines, which does not depend on how cells are numbered.
    return max(best, key=table.line) if best[1:] else next(iter(best), None)


def free_action(situation: Situation, options: Collection[Action]) -> Action | None:
    """Installing, using and handing over what is worth it."""
    table, kit = situation.table, situation.table.scenario.kit
    wishes = [action for action in options if action.verb == "do"] if table.triggers.actions else []
    wishes = [one for one in wishes if table.triggers.actions[one.names[0]][1].free and _urgency(situation, one, None)]
    for item in table.agent.items:
        if item.deck == "mods":
            wishes.append(Action("scrap" if table.agent.energy < 4 else "install", "", (item.name,)))
        else:
            card = kit.equipment[item.name]
            worth = sum(economy.worth(table, effect) for effect in (card.use, *card.die) if effect)
            wishes += [Action("use", "", (item.name,))] * (worth > 0 and table.agent.energy < 10)
    for index, errand in situation.agenda.errands.items():
        if errand.verb == "fetch" and errand.deed:
            taker = table.robots[index].name
            wishes += [Action("give", giver.name, (taker, "marker", str(errand.deed.what))) for giver in table.actors]
    for journey in situation.journeys:
        if journey.obstacle and not journey.mover.robot.keys:
            givers = [one.mover.robot for one in situation.journeys if not one.obstacle]
            wishes += [Action("give", giver.name, (journey.mover.robot.name, "key")) for giver in givers]
    return next((action for action in wishes if action in options), None)


def alteration(table: Table, options: Collection[Action]) -> Action | None:
    """Refills a degraded slot that is still ahead. A chip does more there than it does kept for a keypad."""
    held = [(chip, "own") for chip in table.agent.reserve] + [(chip, "team") for chip in table.module.reserve]
    slots = [
        at for at in range(table.tracker + 1, len(table.cycle)) if table.cycle[at].degraded and table.cycle[at] != OFF
    ]
    if not held or not slots:
        return None
    chip, owner = min(held, key=lambda one: (_LIKED_CHIPS.index(one[0]), one[1]))
    return action if (action := on_slot("alter", slots[0], chip, owner)) in options else None
