"""The threat track, and what feeds it: robots that run out of energy, and imperatives, which cost energy."""

from playproof.engine.burncycle.rules.awareness import notice_robots
from playproof.engine.burncycle.rules.questions import draw
from playproof.engine.burncycle.table import LOST, MOST_ENERGY, Happening, Table, announce, did
from playproof.engine.core.flow import Event, later

SHUTDOWN_THREAT = 3


def advance_threat(table: Table, spaces: int) -> None:
    before, table.threat = table.threat, max(0, table.threat + spaces)
    if table.threat >= table.scenario.threat_card.limit:
        table.finish(LOST, "threat")
        return
    events = [
        later(announce, Event(Happening.THREAT_EVENT, amount=index))
        for index, step in enumerate(table.scenario.threat_steps)
        if step.event and table.highest_threat < step.at <= table.threat
    ]
    table.highest_threat = max(table.highest_threat, table.threat)
    # A threshold may have lengthened the guards' range.
    table.then(notice_robots, *events)
    if table.threat != before:
        table.happen(Event(Happening.THREAT, amount=table.threat - before))


def charge(table: Table, who: int, energy: int) -> None:
    table.change(who, energy=max(0, min(MOST_ENERGY, table.robots[who].energy + energy)))


def change_energy(table: Table, who: int, energy: int) -> None:
    """A robot gains or loses energy. With none left it shuts down; one that is revived may be seen at once."""
    was_on = table.robots[who].energy > 0
    charge(table, who, energy)
    if energy >= 0:
        notice_robots(table)
    elif was_on and not table.module.energy:
        did(table, Happening.ROBOT_DOWN, who)
        table.finish(LOST, "module")
    elif was_on and not table.robots[who].energy:
        table.change(who, token=None, detected=False)
        table.turn_is_over |= who == table.active
        table.then(later(did, Happening.ROBOT_DOWN, who), later(advance_threat, SHUTDOWN_THREAT))


def draw_imperative(table: Table, who: int) -> None:
    if table.robots[who].side and not table.robots[who].imperative:
        draw(table, "imperatives", _take_imperative, who)


def _take_imperative(table: Table, name: str, who: int) -> None:
    table.change(who, imperative=name or None)


def drop_imperative(table: Table, who: int, energy: int = -1) -> None:
    """Discards an imperative, for its reward or at the price of giving it up."""
    table.discard("imperatives", str(table.robots[who].imperative))
    table.change(who, imperative=None)
    change_energy(table, who, energy)


def judge_conduct(table: Table, event: Event) -> None:
    """What a robot has done may complete or disobey its imperative."""
    who = table.scenario.robots.index(event.piece)
    if card := table.scenario.kit.imperatives.get(table.robots[who].imperative or ""):
        if card.complete == event.kind:
            drop_imperative(table, who, card.reward)
        elif card.forbid == event.kind:
            drop_imperative(table, who)
