"""The answers that need no memory: how many dice, which way through a keypad, which option, and the like."""

from collections.abc import Callable

from playproof.engine.burncycle.planner import actions, economy, surfing
from playproof.engine.burncycle.planner.bans import FORBIDDEN
from playproof.engine.burncycle.planner.routes import FAR
from playproof.engine.burncycle.planner.situation import Situation
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.conditions import all_pass
from playproof.engine.burncycle.rules.dice import faces_of, points_of
from playproof.engine.burncycle.rules.effects import unlocking
from playproof.engine.burncycle.rules.questions import Decision
from playproof.engine.core.actions import Action


def dice(situation: Situation, question: Decision) -> Action:
    table = situation.table
    purpose, wanted = question.about
    points = float(wanted) * (1.3 if purpose == "terminal" else 1.5 if purpose in ("brute_force", "action") else 9)
    if purpose == "move":
        is_last = not actions.chips_ahead(table)
        has_more_to_do = any(one.obstacle or one.errand.verb != "gather" for one in situation.journeys)
        points = FAR if is_last or not has_more_to_do else max(2, situation.points_wanted * 1.15 + 0.5)
        if any(one.errand.guard for one in situation.journeys) and not is_last:
            points = min(one.points for one in situation.journeys if one.errand.guard) + 0.5
    elif purpose == "terminal" and actions.chips_ahead(table) and economy.expected(table, table.pool) < 2 * points:
        points = 0
    return economy.dice_for(table, points - table.points)


def pair(situation: Situation, question: Decision) -> Action:
    table = situation.table
    purpose, wanted = question.about
    if purpose == "move":
        wanted = situation.points_wanted if actions.chips_ahead(table) else 99
    return list(question.menu)[max(0, min(len(question.menu) - 1, wanted - table.points))]


def free_step(situation: Situation, question: Decision) -> Action | None:
    table = situation.table
    robot, cell = table.robots[question.about[0]], question.about[1]
    bans = situation.agenda.bans
    price = bans.of_entering(table, robot).get(cell, 0)
    if not actions.chips_ahead(table):
        price += bans.of_staying(table, robot).get(cell, 0)
    return Action("stay") if price >= FORBIDDEN else None


def cache(situation: Situation, question: Decision) -> Action:
    table = situation.table
    robot = table.robots[question.about[0]]
    errand = situation.agenda.errands[robot.number]
    is_wanted = errand.verb == "caches" and errand.deed and robot.cell in errand.deed.cells
    if situation.agenda.bans.price("caches", robot, robot.cell) >= FORBIDDEN:
        return Action("leave")
    is_wanted = is_wanted and errand.deed and all_pass(table, errand.deed.tests, robot)
    return Action("take" if is_wanted or "caches" not in table.level.verbs else "leave")


def keypad(situation: Situation, question: Decision) -> Action:
    table = situation.table
    attempt, inputs = question.about
    robot, optimised = table.robots[attempt.who], attempt.optimised
    shocks, alarms = inputs.count("shock"), inputs.count("alarm")
    hurts = shocks - optimised >= robot.energy - (not robot.side)
    betrays = alarms > optimised and situation.agenda.bans.concern("detected")
    is_cheap = len(inputs) <= optimised + 1
    is_last = not actions.chips_ahead(table)
    is_strong = economy.expected(table, table.pool) >= 1.3 * keypads.durability(table)
    ranked = ["force"] if is_last and is_strong and len(inputs) > optimised else []
    ranked += [] if hurts or betrays else ["inputs"] if is_cheap else ["use-key", "inputs"]
    ranked += ["use-key", *(["force"] if actions.can_force(table, robot) or is_last else [])]
    return next(filter(question.menu.__contains__, map(Action, ranked)), Action("leave"))


def unlock(situation: Situation, question: Decision) -> Action | None:
    table = situation.table
    floor = table.floor
    ways = [situation.journey(robot).obstacle for robot in table.robots]
    wishes = [unlocking(floor, way.edge) for way in ways if way and way.edge in floor.doors and way.edge]
    return max(wishes, key=wishes.count, default=None)


def network(situation: Situation, question: Decision) -> Action | None:
    table = situation.table
    if Action("pass") not in question.menu:
        return None
    agenda = situation.agenda
    return surfing.best_move(table, [deed for deed, _ in agenda.wants], agenda.bans, situation.foresight.chips)


def reroll_or_adjust(situation: Situation, question: Decision) -> Action:
    """The die that has most to gain."""
    table = situation.table
    hopes = (
        economy.means(table) if question.topic == "reroll" else [max(map(points_of, die)) for die in faces_of(table)]
    )
    gains = [hopes[sort] - points_of(face) for sort, face in table.rolled]
    return max(question.menu, key=lambda action: gains[int(action.names[0]) - 1] if action.names else 0)


def ignore(situation: Situation, question: Decision) -> Action:
    table = situation.table
    order = ["physical", "utility", "tech", "alarm", "shock", "ping"]
    if min(robot.energy for robot in table.actors) < 4:
        order.insert(0, "shock")
    if "detected" in table.level.verbs:
        order.insert(0, "alarm")
    return min(question.menu, key=lambda action: order.index(action.names[0]))


def option(situation: Situation, question: Decision) -> Action:
    table = situation.table
    name, is_mainframe = question.about
    options = table.scenario.kit.terminals[name].options
    points = FAR if is_mainframe else economy.expected(table, table.pool)

    def value(action: Action) -> float:
        chosen = [options[int(number) - 1] for number in action.names]
        cost = sum(option.cost for option in chosen)
        gain = sum(economy.worth(table, option.effect) for option in chosen) * (cost <= points)
        return gain if is_mainframe else gain - 0.25 * cost

    return max(question.menu, key=value)


def move_to(situation: Situation, question: Decision) -> Action:
    field = situation.journey(situation.table.robots[question.about[0]]).mover.field
    return min(question.menu, key=lambda action: field.get(action.cells[0], FAR))


def degrade(situation: Situation, question: Decision) -> Action:
    table = situation.table
    order = ["captain", "standard", "tech", "utility", "physical"]
    return min(question.menu, key=lambda action: order.index(table.cycle[int(action.names[0]) - 1].chip))


BY_TOPIC: dict[str, Callable[[Situation, Decision], Action | None]] = {
    "dice": dice,
    "reroll": reroll_or_adjust,
    "adjust": reroll_or_adjust,
    "pair": pair,
    "free-step": free_step,
    "cache": cache,
    "keypad": keypad,
    "ignore": ignore,
    "option": option,
    "unlock": unlock,
    "network": network,
    "degrade": degrade,
    "move-to": move_to,
}
