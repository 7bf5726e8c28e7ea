"""Routing energy into upgrades. A robot always keeps its last energy."""

from collections.abc import Sequence
from functools import cache

from playproof.engine.burncycle.rules.questions import Menu, choose
from playproof.engine.burncycle.rules.threat import charge
from playproof.engine.burncycle.table import (
    OFF,
    Robot,
    Slot,
    Table,
    replaced,
    without,
)
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import later

UNIVERSAL = ("swap", "push", "repair")


def spare_chips(agent: Robot) -> tuple[str, ...]:
    """The reserve upgrades that it does not have yet."""
    assert agent.side
    spare: tuple[str, ...] = agent.side.reserve
    for chip in agent.allotment:
        spare = without(spare, chip)
    return spare


@cache
def upgrade(name: str, *words: str) -> Action:
    return Action("upgrade", name, words)


def prices(table: Table, robot: Robot) -> dict[Action, int]:
    """The price of each upgrade that a robot lacks."""
    name = robot.name
    found = {upgrade(name, ability): 1 for ability in UNIVERSAL if ability not in robot.abilities}
    if not (side := robot.side):
        module = table.scenario.kit.robots[name].command_module
        costs = module.slot_costs[len(table.cycle) - module.slots :]
        if OFF in table.cycle:
            # The leftmost inactive slot comes first. One that the module starts with costs as its first further one.
            costs = (module.slot_costs or (1,))[max(0, table.cycle.index(OFF) - module.slots) :]
        return found | {upgrade(name, "slot"): cost for cost in costs[:1]}
    if robot.advanced < side.advanced_dice:
        found[upgrade(name, "advanced")] = 2
    if robot.elite < side.elite_dice:
        found |= {upgrade(name, "elite"): 4} | ({upgrade(name, "promote"): 2} if robot.advanced else {})
    found |= {upgrade(name, "reserve", chip): 2 for chip in spare_chips(robot)}
    own = {key: one.cost for key, one in side.abilities.items() if one.cost and key not in robot.abilities}
    return found | {upgrade(name, "ability", key): cost for key, cost in own.items()}


def upgrades(table: Table, agents: Sequence[Robot]) -> Menu:
    menu: Menu = {}
    for agent in agents:
        for action, price in prices(table, agent).items():
            if price < agent.energy:
                menu[action] = later(_buy, agent.number, action.names, price, (agent.number,))
    first_payers = tuple(robot.number for robot in (*agents, table.module) if robot.energy > 1)
    spare = sum(max(0, robot.energy - 1) for robot in table.robots)
    for action, price in prices(table, table.module).items():
        if first_payers and price <= spare:
            menu[action] = later(_buy, table.module.number, action.names, price, first_payers)
    return menu


def _buy(table: Table, who: int, words: tuple[str, ...], price: int, payers: tuple[int, ...]) -> None:
    """Once the first energy of the command module's upgrade is paid, any robot may pay the rest."""
    robot = table.robots[who]
    if not price:
        fit(table, who, *words)
        return
    table.then(later(_buy, who, words, price - 1, payers if robot.side else tuple(range(len(table.robots)))))
    able = [one for one in table.robots if one.number in payers and one.energy > 1]
    choose(table, "pay", {Action("pay", one.name): later(charge, one.number, -1) for one in able})


def fit(table: Table, who: int, sort: str, name: str = "") -> None:
    robot = table.robots[who]
    if sort == "slot":
        table.cycle = replaced(table.cycle, (*table.cycle, OFF).index(OFF), Slot("standard"))
    elif sort == "reserve":
        table.change(who, allotment=(*robot.allotment, name))
    elif sort in ("advanced", "elite", "promote"):
        advanced = robot.advanced + {"advanced": 1, "elite": 0, "promote": -1}[sort]
        table.change(who, advanced=advanced, elite=robot.elite + (sort != "advanced"))
    else:
        table.change(who, abilities=robot.abilities | {name or sort})


def shed_excess(table: Table, who: int) -> None:
    if side := table.robots[who].side:
        table.change(who, energy=min(table.robots[who].energy, side.energy_limit))
