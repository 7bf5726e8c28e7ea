"""What to do with the next chip of the burncycle."""

from collections.abc import Iterator, Sequence

from playproof.engine.burncycle.planner import economy
from playproof.engine.burncycle.planner.bans import FORBIDDEN
from playproof.engine.burncycle.planner.outlook import Journey, Outlook
from playproof.engine.burncycle.planner.steps import next_leg
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.dice import OPTIMISED_POINTS
from playproof.engine.burncycle.rules.moving import step_cost
from playproof.engine.burncycle.rules.striking import durability
from playproof.engine.burncycle.rules.table import Robot, Table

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


def _deeds(outlook: Outlook, journey: Journey, chip: str) -> Iterator[tuple[float, str]]:
    """What the robot could do where it stands, each with how pressing it is."""
    table, robot, errand = outlook.table, journey.mover.robot, journey.errand
    names, bans = table.floor.names, outlook.agenda.bans
    # A blow at a guard, or one that fells a wall, gives the robot away.
    may_strike = robot.detected or bans.price("detected", robot) < FORBIDDEN
    punch = economy.expected(table, table.pool) + table.perk(robot, "strike") + OPTIMISED_POINTS * (chip == "physical")
    if errand.verb == "terminals" and robot.cell in errand.cells:
        yield 6 + (chip == "tech"), f"terminal {robot.name}"
    for guard in table.guards:
        if guard.cell in table.beside(robot.cell) and may_strike:
            price = bans.price("shut_down", robot, what="guard" if guard.level else "captain")
            if price == FORBIDDEN:
                continue
            way = journey.path[0] if journey.path else None
            blocks = (
                way
                and way.to == guard.cell
                and (len(journey.path) == 1 or not step_cost(table, robot, robot.cell, way))
            )
            is_prey = errand.verb == "shut_down" and errand.deed and (errand.deed.what == "guard") == bool(guard.level)
            in_the_way = blocks and not price and "push" not in robot.abilities
            if (is_prey or in_the_way) and punch >= durability(table, guard) - 3:
                yield 9, f"strike {robot.name} {names[guard.cell]}"
            elif (
                blocks
                and way
                and not step_cost(table, robot, robot.cell, way)
                and punch >= durability(table, guard) - 2
            ):
                yield 2, f"strike {robot.name} {names[guard.cell]}"
    if (way := journey.obstacle) and not journey.path:
        if way.edge not in table.floor.doors:
            if may_strike and punch >= table.scenario.kit.numbers["wall"] - 2.5:
                yield 8, f"breach {robot.name} {names[way.to]}"
        elif _worth_trying(table, journey, chip):
            yield 6.5 + (chip == "utility"), f"keypad {robot.name} {names[way.to]}"


def gifts(outlook: Outlook) -> Iterator[tuple[float, Robot, Robot, int]]:
    """The repairs that are worth making, whether or not the giver has the ability yet."""
    table = outlook.table
    patient = outlook.agenda.patient(table)
    for robot in table.actors:
        if patient and patient is not robot and not outlook.agenda.errands[robot.index].guard:
            is_hunter = bool(outlook.agenda.errands[patient.index].guard)
            energy = economy.gift(robot, patient, is_hunter)
            if energy > 1 or (energy > 0 and patient.energy < 2):
                urgent = is_hunter or patient.energy <= (0 if patient.side else 3)
                yield 7.5 if urgent else 1, robot, patient, energy


def best_action(outlook: Outlook, chip: str) -> str | None:
    """None if nothing on the floor is worth a chip."""
    table = outlook.table
    choices = [deed for journey in outlook.journeys for deed in _deeds(outlook, journey, chip)]
    for urgency, giver, patient, energy in gifts(outlook):
        choices += [(urgency, f"repair {giver.name} {patient.name} {energy}")] * ("repair" in giver.abilities)
    points = economy.expected(table, table.pool) + OPTIMISED_POINTS * (chip == "physical")
    points += sum(table.perk(robot, "move") for robot in table.actors)
    if points >= 1 and max(choices, default=(0, ""))[0] < 5:
        has_key = any(one.mover.robot.keys and one.obstacle for one in outlook.journeys)
        movers = [journey.mover for journey in outlook.journeys]
        if (leg := next_leg(table, movers, min(round(points), 6 + outlook.points_wanted))) and leg[2] > 0.2 - has_key:
            choices.append((5, "move"))
    return max(choices)[1] if choices else None


def free_action(outlook: Outlook, options: Sequence[str]) -> str | None:
    """Installing, using and handing over what is worth it."""
    table, kit = outlook.table, outlook.table.scenario.kit
    lines = []
    for item in table.agent.items:
        if item.deck == "mods":
            lines.append(f"scrap {item.name}" if table.agent.energy < 4 else f"install {item.name}")
        else:
            card = kit.equipment[item.name]
            worth = sum(economy.worth(table, effect) for effect in (card.use, *card.die) if effect)
            lines += [f"use {item.name}"] * (worth > 0 and table.agent.energy < 10)
    for index, errand in outlook.agenda.errands.items():
        if errand.verb == "fetch" and errand.deed:
            taker = table.robots[index].name
            lines += [f"give {giver.name} {taker} marker {errand.deed.what}" for giver in table.actors]
    for journey in outlook.journeys:
        if journey.obstacle and not journey.mover.robot.keys:
            givers = [one.mover.robot for one in outlook.journeys if not one.obstacle]
            lines += [f"give {giver.name} {journey.mover.robot.name} key" for giver in givers]
    return next((line for line in lines if line in options), None)


def alteration(table: Table, options: Sequence[str]) -> str | None:
    """Refills a degraded slot that is still ahead. A chip does more there than it does kept for a keypad."""
    held = [(chip, "own") for chip in table.agent.reserve] + [(chip, "team") for chip in table.module.reserve]
    slots = [at for at in range(table.tracker + 1, len(table.cycle)) if table.cycle[at].degraded]
    if not held or not slots:
        return None
    chip, owner = min(held, key=lambda one: (_LIKED_CHIPS.index(one[0]), one[1]))
    return line if (line := f"alter {slots[0] + 1} {chip} {owner}") in options else None
