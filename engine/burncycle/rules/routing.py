"""Routing energy into upgrades. A robot always keeps its last energy."""

from collections.abc import Callable, Sequence
from functools import partial

from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.table import Robot, Slot, Table, without

UNIVERSAL = ("swap", "push", "repair")
Menu = dict[str, Callable[[], Flow[None]]]


def spare_chips(agent: Robot) -> tuple[str, ...]:
    """The reserve upgrades that it does not have yet."""
    assert agent.side
    spare: tuple[str, ...] = agent.side.reserve
    for chip in agent.allotment:
        spare = without(spare, chip)
    return spare


def prices(table: Table, robot: Robot) -> dict[str, int]:
    """The upgrades that a robot lacks."""
    found = {ability: 1 for ability in UNIVERSAL if ability not in robot.abilities}
    if not (side := robot.side):
        module = table.scenario.kit.robots[robot.name].command_module
        costs = module.slot_costs[len(table.cycle) - module.slots :]
        return found | {"slot": costs[0]} if costs else found
    if robot.advanced < side.advanced_dice:
        found["advanced"] = 2
    if robot.elite < side.elite_dice:
        found |= {"elite": 4, "promote": 2} if robot.advanced else {"elite": 4}
    found |= {f"reserve {chip}": 2 for chip in spare_chips(robot)}
    own = side.abilities.items()
    return found | {f"ability {name}": one.cost for name, one in own if one.cost and name not in robot.abilities}


def upgrades(table: Table, agents: Sequence[Robot]) -> Menu:
    menu: Menu = {}
    for agent in agents:
        for upgrade, price in prices(table, agent).items():
            if price < agent.energy:
                menu[f"upgrade {agent.name} {upgrade}"] = partial(_buy, table, agent, upgrade, price, [agent])
    first_payers = [robot for robot in (*agents, table.module) if robot.energy > 1]
    spare = sum(max(0, robot.energy - 1) for robot in table.robots)
    for upgrade, price in prices(table, table.module).items():
        if first_payers and price <= spare:
            menu[f"upgrade {table.module.name} {upgrade}"] = partial(
                _buy, table, table.module, upgrade, price, first_payers
            )
    return menu


def _buy(table: Table, robot: Robot, upgrade: str, price: int, payers: Sequence[Robot]) -> Flow[None]:
    for _ in range(price):
        payer = yield from choose("pay", {f"pay {one.name}": one for one in payers if one.energy > 1})
        payer.energy -= 1
        payers = payers if robot.side else table.robots
    sort, _, name = upgrade.partition(" ")
    if sort == "slot":
        table.cycle += (Slot("standard"),)
    elif sort == "reserve":
        robot.allotment += (name,)
    elif sort in ("advanced", "elite", "promote"):
        robot.advanced += {"advanced": 1, "elite": 0, "promote": -1}[sort]
        robot.elite += sort != "advanced"
    else:
        robot.abilities |= {name or sort}


def shed_excess(agent: Robot) -> None:
    assert agent.side
    agent.energy = min(agent.energy, agent.side.energy_limit)
