"""The threat track, and what feeds it: robots that shut down, and imperatives, which cost energy."""

from playproof.engine.burncycle.rules.asking import Flow, discard, draw
from playproof.engine.burncycle.rules.objectives import gain_energy
from playproof.engine.burncycle.rules.table import LOST, Robot, Table, end_game

SHUTDOWN_THREAT = 3


def advance_threat(table: Table, spaces: int) -> Flow[None]:
    # An event can do anything, and nearly anything can advance the threat.
    from playproof.engine.burncycle.rules.awareness import notice_robots
    from playproof.engine.burncycle.rules.effects import play_effect

    table.threat = max(0, table.threat + spaces)
    if table.threat >= table.scenario.threat_card.limit:
        raise end_game(table, LOST, "threat")
    before, now = table.highest_threat, table.threat
    table.highest_threat = max(before, now)
    # A threshold may have lengthened the guards' range.
    yield from notice_robots(table)
    for step in table.scenario.threat_steps:
        if step.event and before < step.at <= now:
            yield from play_effect(table, step.event, *table.agents)


def lose_energy(table: Table, robot: Robot, energy: int) -> Flow[None]:
    if not robot.energy:
        return
    robot.energy = max(0, robot.energy - energy)
    if robot.energy:
        return
    if robot is table.module:
        raise end_game(table, LOST, "module")
    robot.token, robot.detected = None, False
    table.turn_is_over |= robot.index == table.active
    yield from advance_threat(table, SHUTDOWN_THREAT)


def draw_imperative(table: Table, robot: Robot) -> Flow[None]:
    if robot.side and not robot.imperative:
        robot.imperative = yield from draw(table, "imperatives")


def give_up_imperative(table: Table, robot: Robot) -> Flow[None]:
    assert robot.imperative
    discard(table, "imperatives", robot.imperative)
    robot.imperative = None
    yield from lose_energy(table, robot, 1)


def conduct(table: Table, robot: Robot, word: str) -> Flow[None]:
    """Something that the robot did, which may complete or disobey its imperative."""
    if not robot.imperative:
        return
    card = table.scenario.kit.imperatives[robot.imperative]
    if card.complete == word:
        discard(table, "imperatives", robot.imperative)
        robot.imperative = None
        yield from gain_energy(table, robot, card.reward)
    elif card.forbid == word:
        yield from give_up_imperative(table, robot)
