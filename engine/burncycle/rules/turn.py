"""A player's turn, in its six phases. A line that names the next phase ends the one before."""

from functools import cache, lru_cache
from itertools import product

from playproof.engine.burncycle.rules import actions, burncycle, inventory, keypads, moving, network, routing
from playproof.engine.burncycle.rules.dice import OPTIMISED_POINTS, add_dice
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.own_rules import own_actions
from playproof.engine.burncycle.rules.questions import Menu, ask, in_turn
from playproof.engine.burncycle.rules.threat import drop_imperative
from playproof.engine.burncycle.scenario import STRIKES
from playproof.engine.burncycle.table import MOST_ENERGY, OFF, Happening, Slot, Step, Table, did
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.security import Node

_CHIP_FOR = {
    "move": "physical",
    "breach": "physical",
    "strike": "physical",
    "keypad": "utility",
    "terminal": "tech",
    "network-card": "tech",
}


def player_turn(table: Table) -> None:
    agent = table.robots[(table.first_player + table.turns) % table.scenario.players]
    reboot = in_turn(burncycle.reboot, player_turn)
    ask(
        table, "turn", {Action("turn", agent.name): later(_begin, agent.number), Action("reboot"): reboot}, agent.number
    )


def _begin(table: Table, who: int) -> None:
    table.active, table.turn_is_over, table.captain_has_acted, table.dice_used = who, False, False, frozenset()
    table.tried = frozenset()
    _put_dice_away(table)
    table.then(
        later(did, Happening.TURN_START, who),
        later(_phase, "route", "actions"),
        _take_dice,
        _action_phase,
        _put_dice_away,
        later(_phase, "network", "route"),
        _wind_down,
        later(_phase, "end", "end"),
        _end,
    )


def _take_dice(table: Table) -> None:
    add_dice(table, table.agent.energy)
    table.pool = (table.pool[0], table.agent.advanced, table.agent.elite)


def _put_dice_away(table: Table) -> None:
    table.pool, table.tracker = (0, 0, 0), -1


def _wind_down(table: Table) -> None:
    who = table.agent.number
    table.discard("network_cards", *table.agent.network_cards)
    table.change(who, network_cards=())
    table.then(
        later(_phase, "route", "to-degrade"), later(routing.shed_excess, who), later(_unless_over, burncycle.degrade)
    )


def _end(table: Table) -> None:
    who, table.active, table.turns = table.agent.number, None, table.turns + 1
    did(table, Happening.TURN_END, who)


def _unless_over(table: Table, step: Step | None) -> None:
    if step and not table.turn_is_over:
        table.then(step)


def _phase(table: Table, topic: str, ending: str) -> None:
    if not table.turn_is_over:
        menu = (
            routing.upgrades(table, [table.agent])
            if topic == "route"
            else _ip_moves(table)
            if topic == "network"
            else {}
        )
        ask(table, topic, {Action(ending): None, **menu, **free_actions(table)}, again=later(_phase, topic, ending))


def _action_phase(table: Table) -> None:
    at, table.points = table.next_slot(), 0
    if table.turn_is_over:
        return
    captain_is_due = not table.captain_has_acted and Slot("captain") in table.cycle[table.tracker + 1 :]
    topic, chip = "action", "" if at is None else table.cycle[at].chip
    menu: Menu = {} if captain_is_due else {Action("network"): None}
    if at is not None and captain_is_due and chip == "captain":
        topic, menu = "captain", {Action("captain"): later(_resolve_captain, at)}
    elif at is not None:
        menu |= {action: later(_act, at, action, step) for action, step in chip_actions(table, chip).items()}
    ask(table, topic, menu | free_actions(table), chip, again=_action_phase)


def _resolve_captain(table: Table, at: int) -> None:
    table.tracker, table.captain_has_acted = at - 1, True
    play_effect(table, table.scenario.captain.action, table.agent.number)


def _act(table: Table, at: int, action: Action, step: Step | None) -> None:
    table.tracker, steps = at, [later(_unless_over, step)]
    best = table.triggers.actions[action.names[0]][1].chip if action.verb == "do" else _CHIP_FOR.get(action.verb)
    if best == table.cycle[at].chip:
        kind = Happening.FORGO_BONUS if action.names == ("plain",) else Happening.OPTIMISE
        extra = [later(_unless_over, _extra_action)] * (action.verb == "network-card")
        steps = [later(did, kind, table.agent.number), *steps, *extra]
    table.then(*steps)


def _extra_action(table: Table) -> None:
    ask(table, "action", chip_actions(table, "standard"), "extra")


def chip_actions(table: Table, chip: str) -> Menu:
    """What can be done with one chip of the burncycle."""
    floor, bonus = table.floor, OPTIMISED_POINTS if chip == "physical" else 0
    menu: Menu = {Action("pass"): None, Action("move"): later(moving.move, bonus)}
    if bonus:
        menu[Action("move", "", ("plain",))] = later(moving.move, 0)
    if table.agent.energy:
        menu[Action("network-card")] = later(actions.network_card, table.agent.number)
    for robot in table.actors:
        who, name = robot.number, robot.name
        for way in floor.exits[robot.cell]:
            is_wall = not table.is_open(way) and way.edge not in floor.doors
            if way.edge and not is_wall and not table.is_open(way):
                attempt = keypads.Attempt(who, way, way.edge, chip == "utility")
                menu[Action("keypad", name, (), (way.to,))] = later(keypads.keypad, attempt)
            if len(table.broken) < STRIKES if is_wall else table.guard_at(way.to):
                menu[Action("breach" if is_wall else "strike", name, (), (way.to,))] = later(
                    actions.strike, who, way, bonus
                )
        if robot.cell in table.terminals:
            menu[Action("terminal", name)] = later(actions.terminal, who, chip == "tech")
        for other in table.robots if "repair" in robot.abilities else ():
            if other.is_bound and other.cell not in table.beside(robot.cell):
                continue
            for energy in range(1, min(robot.energy, MOST_ENERGY + 1 - other.energy) if other.number != who else 0):
                menu[Action("repair", name, (other.name, str(energy)))] = later(
                    actions.repair, who, other.number, energy
                )
    return menu | own_actions(table, chip) if table.triggers.actions else menu


def free_actions(table: Table) -> Menu:
    """What a player may do at any time of their turn: trade, alter the burncycle, and use what the agent holds."""
    menu, agent, who = inventory.trades(table), table.agent, table.agent.number
    if table.triggers.actions:
        menu |= own_actions(table, None)
    if not agent.energy:
        return menu
    menu |= _alterations(len(table.cycle), "own", who, agent.reserve)
    menu |= _alterations(len(table.cycle), "team", table.module.number, table.module.reserve)
    if OFF in table.cycle:
        menu = {one: menu[one] for one in menu if one.verb != "alter" or table.cycle[int(one.names[0]) - 1] != OFF}
    for item in agent.items:
        if item.deck == "equipment":
            card = table.scenario.kit.equipment[item.name]
            if card.use or (card.die and item.name not in table.dice_used):
                menu[Action("use", "", (item.name,))] = later(actions.use, who, item)
        elif not item.installed:
            installed = item._replace(installed=True)
            menu[Action("install", "", (item.name,))] = later(inventory.replace_item, who, item, installed)
            menu[Action("scrap", "", (item.name,))] = later(inventory.throw_away, who, item)
    if agent.imperative:
        menu[Action("abandon")] = later(drop_imperative, who)
    if agent.ip and agent.network_cards and table.perk(agent, "ping_swap"):
        for name, ping in product(agent.network_cards, table.pings):
            menu[Action("swap-ping", "", (name, str(ping)))] = later(actions.swap_with_ping, who, name, agent.ip, ping)
    return menu


@lru_cache(maxsize=1024)
def _alterations(slots: int, word: str, owner: int, chips: tuple[str, ...]) -> Menu:
    pairs = product(chips, range(slots))
    return {burncycle.on_slot("alter", at, chip, word): later(burncycle.alter, at, owner, chip) for chip, at in pairs}


@cache
def ip_move(node: Node | None) -> Action:
    return Action("ip", "", (str(node),)) if node else Action("pass")


def _ip_moves(table: Table) -> Menu:
    agent, at = table.agent, table.next_slot()
    if at is None or agent.banned or not agent.energy:
        return {}
    stops = network.ip_stops(table, agent, agent.ip, table.cycle[at].chip)
    return {ip_move(node): later(_move_ip, at, node) for node in (None, *stops)}


def _move_ip(table: Table, at: int, node: Node | None) -> None:
    table.tracker = at
    if node:
        actions.land(table, table.agent.number, node)
