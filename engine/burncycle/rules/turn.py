"""A player's turn, in its six phases. A line that names the next phase ends the one before."""

from collections.abc import Callable
from functools import partial

from playproof.engine.burncycle.rules import burncycle, keypads, moving, network, routing, striking, tech
from playproof.engine.burncycle.rules.asking import Flow, ask, discard
from playproof.engine.burncycle.rules.awareness import look
from playproof.engine.burncycle.rules.dice import MOST_BASIC_DICE, OPTIMISED_POINTS
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.free_actions import free_actions
from playproof.engine.burncycle.rules.routing import Menu
from playproof.engine.burncycle.rules.table import MOST_ENERGY, Robot, Slot, Table
from playproof.engine.burncycle.rules.threat import conduct
from playproof.engine.burncycle.scenario import STRIKES
from playproof.schemas.burncycle.security import Node

_CHIP_FOR = {
    "move": "physical",
    "breach": "physical",
    "strike": "physical",
    "keypad": "utility",
    "terminal": "tech",
    "network-card": "tech",
}


def player_turn(table: Table) -> Flow[None]:
    agent = table.robots[(table.first_player + table.turns) % table.scenario.players]
    while (yield from ask("turn", {f"turn {agent.name}": False, "reboot": True}, agent.index)):
        yield from burncycle.reboot(table)
    table.active, table.turn_is_over, table.tracker, table.dice_used = agent.index, False, -1, frozenset()
    table.pool = (0, 0, 0)
    yield from _phase(table, "route", "actions", lambda: routing.upgrades(table, [agent]))
    table.pool = (min(MOST_BASIC_DICE, table.pool[0] + agent.energy), agent.advanced, agent.elite)
    yield from _action_phase(table)
    table.pool, table.tracker = (0, 0, 0), -1
    yield from _phase(table, "network", "route", partial(_ip_moves, table))
    discard(table, "network_cards", *agent.network_cards)
    agent.network_cards = ()
    yield from _phase(table, "route", "degrade", lambda: routing.upgrades(table, [agent]))
    routing.shed_excess(agent)
    if not table.turn_is_over:
        yield from burncycle.degrade(table)
    yield from _phase(table, "end", "end", dict)
    table.active, table.turns = None, table.turns + 1


def _ask(table: Table, topic: str, menu: Menu, *others: str, chip: str = "") -> Flow[str]:
    """Plays a line of `menu` or a free action, or just returns one of `others`."""
    menu = menu | free_actions(table)
    line = yield from ask(topic, {line: line for line in (*others, *menu)}, chip)
    if line in menu:
        yield from menu[line]()
    return line


def _phase(table: Table, topic: str, ending: str, menu: Callable[[], Menu]) -> Flow[None]:
    while not table.turn_is_over and (yield from _ask(table, topic, menu(), ending)) != ending:
        pass


def _action_phase(table: Table) -> Flow[None]:
    captain_has_acted = False
    while not table.turn_is_over:
        at = table.next_slot()
        captain_is_due = not captain_has_acted and Slot("captain") in table.cycle[table.tracker + 1 :]
        if at is not None and captain_is_due and table.cycle[at].chip == "captain":
            if (yield from _ask(table, "captain", {}, "captain")) == "captain":
                table.tracker, captain_has_acted = at - 1, True
                yield from play_effect(table, table.scenario.captain.action, table.agent)
            continue
        chip = "" if at is None else table.cycle[at].chip
        menu: Menu = {}
        if at is not None:
            menu = {line: partial(_act, table, at, line, play) for line, play in _actions(table, chip).items()}
        if (yield from _ask(table, "action", menu, *() if captain_is_due else ["network"], chip=chip)) == "network":
            return


def _act(table: Table, at: int, line: str, play: Callable[[], Flow[None]]) -> Flow[None]:
    table.tracker = at
    optimised = _CHIP_FOR.get(line.partition(" ")[0]) == table.cycle[at].chip
    if optimised:
        yield from conduct(table, table.agent, "forgo-bonus" if line == "move plain" else "optimise")
    if not table.turn_is_over:
        yield from play()
    if optimised and line == "network-card" and not table.turn_is_over:
        yield from (yield from ask("action", _actions(table, "standard"), "extra"))()


def _actions(table: Table, chip: str) -> Menu:
    floor, bonus = table.floor, OPTIMISED_POINTS if chip == "physical" else 0
    menu: Menu = {"pass": _nothing, "move": partial(moving.move, table, bonus)}
    if bonus:
        menu["move plain"] = partial(moving.move, table, 0)
    if table.agent.energy:
        menu["network-card"] = partial(tech.network_card, table)
    for robot in table.actors:
        for way in floor.exits[robot.cell]:
            there = f"{robot.name} {floor.names[way.to]}"
            is_wall = not table.is_open(way) and way.edge not in floor.doors
            if is_wall and len(table.broken) < STRIKES:
                menu[f"breach {there}"] = partial(striking.strike_wall, table, robot, way, bonus)
            if not is_wall and not table.is_open(way):
                menu[f"keypad {there}"] = partial(keypads.keypad, table, robot, way, chip == "utility")
            if not is_wall and (guard := table.guard_at(way.to)):
                menu[f"strike {there}"] = partial(striking.strike_guard, table, robot, guard, bonus)
        if robot.cell in table.terminals:
            menu[f"terminal {robot.name}"] = partial(tech.terminal, table, robot, chip == "tech")
        for other in table.robots if "repair" in robot.abilities else ():
            for energy in range(1, min(robot.energy, MOST_ENERGY + 1 - other.energy) if other is not robot else 0):
                menu[f"repair {robot.name} {other.name} {energy}"] = partial(_repair, table, robot, other, energy)
    return menu


def _nothing() -> Flow[None]:
    yield from ()


def _repair(table: Table, giver: Robot, taker: Robot, energy: int) -> Flow[None]:
    giver.energy, taker.energy = giver.energy - energy, taker.energy + energy
    yield from look(table)
    yield from conduct(table, giver, "repair")


def _ip_moves(table: Table) -> Menu:
    agent, at = table.agent, table.next_slot()
    if at is None or agent.banned or not agent.energy:
        return {}

    def play(node: Node | None) -> Flow[None]:
        table.tracker = at
        if node:
            yield from network.land(table, agent, node)

    stops = network.ip_stops(table, agent, agent.ip, table.cycle[at].chip)
    return {"pass": partial(play, None), **{f"ip {node}": partial(play, node) for node in stops}}
