"""What dice are worth, what effects are worth, and what to spend energy on."""

from collections.abc import Collection, Sequence
from functools import cache

from playproof.engine.burncycle.rules.dice import faces_of, handfuls, points_of
from playproof.engine.burncycle.rules.routing import prices, upgrade
from playproof.engine.burncycle.table import Robot, Table
from playproof.engine.core.actions import Action
from playproof.schemas.burncycle.effects import Alert, Effect, Perk
from playproof.schemas.burncycle.triggers import Consequence, Outcome


def means(table: Table) -> list[float]:
    """Of a basic, an advanced and an elite die, with a little for blanks that pair up."""
    return list(map(_mean, faces_of(table)))


@cache
def _mean(faces: tuple[str, ...]) -> float:
    return (sum(map(points_of, faces)) + 0.3 * faces.count("0")) / 6


def expected(table: Table, dice: Sequence[int]) -> float:
    return sum(count * mean for count, mean in zip(dice, means(table), strict=True))


def dice_for(table: Table, points: float) -> Action:
    """The least that is expected to give `points`, or else the whole pool."""
    basic, advanced, elite = means(table)
    worth = {action: b * basic + a * advanced + e * elite for action, (b, a, e) in handfuls(table.pool).items()}
    enough = [action for action in worth if worth[action] >= points]
    return min(enough, key=worth.__getitem__) if enough else max(worth, key=worth.__getitem__)


def worth(table: Table, effect: Effect) -> float:
    """Roughly, in energy."""
    good = effect.energy + effect.team_energy * table.scenario.players + 0.7 * effect.dice + 2 * effect.keys
    good += bool(effect.chip) * 1.5 + (effect.draw in ("equipment", "mod")) + 2 * effect.unlock + 0.5 * effect.vanish
    good += 0.5 * (effect.network_level - effect.ceo_level - effect.pings) - 2 * max(effect.threat, -table.threat)
    must_hide = "detected" in table.level.verbs
    alarm = 30 if must_hide else 2
    bad = alarm * effect.alarm + 4 * effect.lock_doors + 3 * bool(effect.reinforce) + 2 * effect.degrade
    return good - bad - effect.guards_advance - 4 * bool(effect.switch_off_slot)


def _size(change: Perk | Alert | None) -> int:
    return sum(value for key, value in change or () if key != "text")


def worth_of_all(table: Table, effects: Sequence[Outcome]) -> float:
    """Of what a trigger or an action does, counters apart."""
    total = 0.0
    for effect in effects:
        total += worth(table, effect) + _size(effect.perk) - _size(effect.security) - 3 * effect.drop_markers
        total += 999 * (effect.win - effect.lose)
        total += worth_of_all(table, effect.roll) / 6 if isinstance(effect, Consequence) else 0
    return total


def punch(table: Table, robot: Robot) -> float:
    """What a strike with a whole pool is expected to give."""
    dice = (robot.energy, robot.advanced, robot.elite) if robot.side else (0, 0, 0)
    return expected(table, dice) + table.perk(robot, "strike") + 1


def gift(giver: Robot, patient: Robot, is_hunter: bool) -> int:
    """How much energy a repair should pass on."""
    spare = giver.energy - (3 if giver.side else 6)
    return min(spare, 10 - patient.energy, 10 if is_hunter else (giver.energy - patient.energy) // 2)


def _surplus(robot: Robot) -> int:
    return robot.energy - robot.side.energy_limit if robot.side else -10


def payer(table: Table, options: Collection[Action]) -> Action:
    robots = [robot for robot in table.robots if Action("pay", robot.name) in options]
    return Action("pay", max(robots, key=lambda robot: (_surplus(robot) > 0, _surplus(robot) + robot.energy)).name)


def purchase(
    table: Table, options: Collection[Action], urgent: Sequence[Action], closing: bool, fighting: bool
) -> Action | None:
    """`urgent` upgrades come first. When a turn is `closing`, energy over the limit is spent rather than lost."""
    if wanted := next((action for action in urgent if action in options), None):
        return wanted
    agents = table.agents if table.active is None else [table.agent]
    spare = sum(max(0, agent.energy - 6) for agent in table.agents)
    if (slot := upgrade(table.module.name, "slot")) in options and closing:
        price, slots = prices(table, table.module)[slot], len(table.cycle)
        surplus = sum(max(0, _surplus(agent)) for agent in agents)
        if price <= (spare if slots < 4 and not (fighting and slots == 3) else surplus + 1):
            return slot
    for agent in agents if closing else ():
        lacked, surplus = prices(table, agent), _surplus(agent)
        chips = sorted(action.names for action in lacked if action.names[0] == "reserve")
        own = [action.names for action in lacked if action.names[0] == "ability"]
        for words in (
            ("advanced",),
            *([] if fighting else chips[:1]),
            ("promote",),
            *own,
            *chips,
            ("push",),
            ("repair",),
        ):
            if (action := upgrade(agent.name, *words)) in options and 0 < surplus >= lacked[action] - 1:
                return action
    return None
