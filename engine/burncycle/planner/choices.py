"""The answers that need no memory: how many dice, which way through a keypad, which option, and the like."""

from collections.abc import Callable

from playproof.engine.burncycle.planner import actions, economy, surfing
from playproof.engine.burncycle.planner.bans import FORBIDDEN
from playproof.engine.burncycle.planner.outlook import Outlook
from playproof.engine.burncycle.planner.routes import FAR
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.asking import Question
from playproof.engine.burncycle.rules.dice import faces_of, points_of


def dice(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    purpose, bonus, wanted = question.about
    points = float(wanted) * (1.3 if purpose == "terminal" else 1.5 if purpose == "brute_force" else 9)
    if purpose == "move":
        is_last = not actions.chips_ahead(table)
        has_more_to_do = any(one.obstacle or one.errand.verb != "gather" for one in outlook.journeys)
        points = FAR if is_last or not has_more_to_do else max(2, outlook.points_wanted * 1.15 + 0.5)
        if any(one.errand.guard for one in outlook.journeys) and not is_last:
            points = min(one.points for one in outlook.journeys if one.errand.guard) + 0.5
    elif purpose == "terminal" and actions.chips_ahead(table) and economy.expected(table, table.pool) < 2 * points:
        points = 0
    return economy.dice_for(table, points - int(bonus))


def pair(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    purpose, points, wanted = question.about
    if purpose == "move":
        wanted = outlook.points_wanted if actions.chips_ahead(table) else 99
    return question.options[max(0, min(len(question.options) - 1, int(wanted) - int(points)))]


def free_step(outlook: Outlook, question: Question) -> str | None:
    table = outlook.table
    robot, cell = table.robots[int(question.about[0])], int(question.about[1])
    bans = outlook.agenda.bans
    price = bans.of_entering(table, robot).get(cell, 0)
    if not actions.chips_ahead(table):
        price += bans.of_staying(table, robot).get(cell, 0)
    return "stay" if price >= FORBIDDEN else None


def cache(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    robot = table.robots[int(question.about[0])]
    errand = outlook.agenda.errands[robot.index]
    is_wanted = errand.verb == "caches" and errand.deed and robot.cell in errand.deed.cells
    if outlook.agenda.bans.price("caches", robot, robot.cell) >= FORBIDDEN:
        return "leave"
    return "take" if is_wanted or not any("caches" in task.verbs for task in table.level.tasks) else "leave"


def keypad(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    index, optimised, *inputs = question.about
    robot, options = table.robots[int(index)], question.options
    shocks, alarms = inputs.count("shock"), inputs.count("alarm")
    hurts = shocks - int(optimised) >= robot.energy - (not robot.side)
    betrays = alarms > int(optimised) and outlook.agenda.bans.concern("detected")
    is_cheap = len(inputs) <= int(optimised) + 1
    is_last = not actions.chips_ahead(table)
    is_strong = economy.expected(table, table.pool) >= 1.3 * keypads.durability(table)
    ranked = ["force"] if is_last and is_strong and len(inputs) > int(optimised) else []
    ranked += [] if hurts or betrays else ["inputs"] if is_cheap else ["key", "inputs"]
    ranked += ["key", *(["force"] if actions.can_force(table, robot) or is_last else [])]
    return next((line for line in ranked if line in options), "leave")


def unlock(outlook: Outlook, question: Question) -> str | None:
    table = outlook.table
    floor = table.floor
    ways = [outlook.journey(robot).obstacle for robot in table.robots]
    lines = [f"unlock {floor.door_name(way.edge)}" for way in ways if way and way.edge in floor.doors and way.edge]
    return max(lines, key=lines.count, default=None)


def network(outlook: Outlook, question: Question) -> str | None:
    table = outlook.table
    if "pass" not in question.options:
        return None
    agenda = outlook.agenda
    return surfing.best_line(table, [deed for deed, _ in agenda.wants], agenda.bans)


def reroll_or_adjust(outlook: Outlook, question: Question) -> str:
    """The die that has most to gain."""
    table = outlook.table
    gains = {"keep": 0.0}
    for at, die in enumerate(question.about):
        sort, face = str(die).split()
        hoped = (
            max(map(points_of, faces_of(table)[int(sort)]))
            if question.topic == "adjust"
            else economy.means(table)[int(sort)]
        )
        gains[f"{question.topic} {at + 1}"] = hoped - points_of(face)
    return max(question.options, key=gains.__getitem__)


def ignore(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    order = ["physical", "utility", "tech", "alarm", "shock", "ping"]
    if min(robot.energy for robot in table.actors) < 4:
        order.insert(0, "shock")
    if any("detected" in task.verbs for task in table.level.tasks):
        order.insert(0, "alarm")
    return min(question.options, key=lambda line: order.index(line.split()[1]))


def option(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    name, is_mainframe = question.about
    options = table.scenario.kit.terminals[str(name)].options
    points = FAR if is_mainframe else economy.expected(table, table.pool)

    def value(line: str) -> float:
        chosen = [options[int(number) - 1] for number in line.split()[1:]]
        cost = sum(option.cost for option in chosen)
        return sum(economy.worth(table, option.effect) for option in chosen) * (cost <= points) - 0.25 * cost * (
            not is_mainframe
        )

    return max(question.options, key=value)


def degrade(outlook: Outlook, question: Question) -> str:
    table = outlook.table
    order = ["captain", "standard", "tech", "utility", "physical"]
    return min(question.options, key=lambda line: order.index(table.cycle[int(line.split()[1]) - 1].chip))


BY_TOPIC: dict[str, Callable[[Outlook, Question], str | None]] = {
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
}
