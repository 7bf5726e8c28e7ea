"""What dice are worth, what effects are worth, and what to spend energy on."""

from collections.abc import Sequence

from playproof.engine.burncycle.rules import routing
from playproof.engine.burncycle.rules.dice import faces_of, handfuls, points_of
from playproof.engine.burncycle.rules.table import Robot, Table
from playproof.schemas.burncycle.effects import Effect


def means(table: Table) -> list[float]:
    """Of a basic, an advanced and an elite die, with a little for blanks that pair up."""
    return [(sum(map(points_of, faces)) + 0.3 * faces.count("0")) / 6 for faces in faces_of(table)]


def expected(table: Table, dice: Sequence[int]) -> float:
    return sum(count * mean for count, mean in zip(dice, means(table), strict=True))


def dice_for(table: Table, points: float) -> str:
    """The least that is expected to give `points`, or else the whole pool."""
    basic, advanced, elite = means(table)
    worth = {line: b * basic + a * advanced + e * elite for line, (b, a, e) in handfuls(table.pool).items()}
    enough = [line for line in worth if worth[line] >= points]
    return min(enough, key=worth.__getitem__) if enough else max(worth, key=worth.__getitem__)


def worth(table: Table, effect: Effect) -> float:
    """Roughly, in energy."""
    good = effect.energy + effect.team_energy * table.scenario.players + 0.7 * effect.dice + 2 * effect.keys
    good += bool(effect.chip) * 1.5 + (effect.draw in ("equipment", "mod")) + 2 * effect.unlock + 0.5 * effect.vanish
    good += 0.5 * (effect.network_level - effect.ceo_level - effect.pings) - 2 * max(effect.threat, -table.threat)
    must_hide = any("detected" in task.verbs for task in table.level.tasks)
    alarm = 30 if must_hide else 2
    bad = alarm * effect.alarm + 4 * effect.lock_doors + 3 * bool(effect.reinforce) + 2 * effect.degrade
    return good - bad - effect.guards_advance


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


def payer(table: Table, options: Sequence[str]) -> str:
    robots = [robot for robot in table.robots if f"pay {robot.name}" in options]
    return f"pay {max(robots, key=lambda robot: (_surplus(robot) > 0, _surplus(robot) + robot.energy)).name}"


def purchase(table: Table, options: Sequence[str], urgent: Sequence[str], closing: bool, fighting: bool) -> str | None:
    """`urgent` upgrades come first. When a turn is `closing`, energy over the limit is spent rather than lost."""
    if wanted := next((line for line in urgent if line in options), None):
        return wanted
    agents = table.agents if table.active is None else [table.agent]
    module = table.module
    spare = sum(max(0, agent.energy - 6) for agent in table.agents)
    if (line := f"upgrade {module.name} slot") in options and closing:
        price, slots = routing.prices(table, module)["slot"], len(table.cycle)
        surplus = sum(max(0, _surplus(agent)) for agent in agents)
        if price <= (spare if slots < 4 and not (fighting and slots == 3) else surplus + 1):
            return line
    for agent in agents if closing else ():
        prices, surplus = routing.prices(table, agent), _surplus(agent)
        chips = sorted(upgrade for upgrade in prices if upgrade.startswith("reserve"))
        own = [upgrade for upgrade in prices if upgrade.startswith("ability")]
        for upgrade in (
            "advanced",
            *(["promote"] if fighting else chips[:1]),
            "promote",
            *own,
            *chips,
            "push",
            "repair",
        ):
            if (line := f"upgrade {agent.name} {upgrade}") in options and 0 < surplus >= prices[upgrade] - 1:
                return line
    return None
