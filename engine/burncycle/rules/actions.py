"""Strikes, repairs, terminals, equipment, network cards and the moves of an IP."""

from itertools import permutations

from playproof.engine.burncycle.floor import Exit
from playproof.engine.burncycle.rules import dice, inventory, network
from playproof.engine.burncycle.rules.awareness import detect, look
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.guards import remove_guard
from playproof.engine.burncycle.rules.moving import at_door, free_step
from playproof.engine.burncycle.rules.questions import Menu, choose, draw, in_turn, roll
from playproof.engine.burncycle.rules.threat import advance_threat, change_energy, charge
from playproof.engine.burncycle.table import Guard, Happening, Item, Step, Table, announce, did, without
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import Event, later
from playproof.schemas.burncycle.effects import Effect
from playproof.schemas.burncycle.security import Node

MOST_NETWORK_CARDS = 3


def durability(table: Table, guard: Guard) -> int:
    numbers = table.scenario.kit.numbers
    by_level = (table.scenario.captain.durability, numbers["guard-1"], numbers["guard-2"], numbers["guard-3"])
    return by_level[guard.level or 0] + table.alert("guard_durability")


def strike(table: Table, who: int, way: Exit, bonus: int) -> None:
    """Strikes the wall that is in the way or, if there is none, the guard beyond."""
    guard = table.guard_at(way.to) if way in table.openings(table.robots[who].cell) else None
    wanted = durability(table, guard) if guard else table.scenario.kit.numbers["wall"]
    blow = later(_hit_guard, who, guard.number, wanted) if guard else later(_hit_wall, who, way, wanted)
    table.then(later(dice.test, "strike", (who,), bonus, wanted), blow, later(did, Happening.STRIKE, who))


def _hit_wall(table: Table, who: int, way: Exit, wanted: int) -> None:
    if way.edge and table.points >= wanted:
        table.broken |= {way.edge}
        table.then(at_door(table, Happening.WALL_DOWN, way.edge), later(detect, who), look, later(free_step, who, way))


def _hit_guard(table: Table, who: int, number: int, wanted: int) -> None:
    guard = table.guard(number)
    steps = [later(detect, who), later(advance_threat, 1)]
    if table.points >= wanted - table.scenario.kit.numbers["stun-margin"]:
        inventory.add_keys(table, who, guard.key)
        table.change_guard(number, key=False, stunned=True)
    if table.points >= wanted:
        remove_guard(table, guard)
        steps[:0] = later(announce, Event(Happening.UNIT_DOWN, guard.cell, guard.name)), later(change_energy, who, 1)
        steps.append(later(did, Happening.SHUT_DOWN, who, "guard" if guard.level else "captain"))
        steps += [later(inventory.seize, who, name) for name in guard.markers]
    table.then(*steps)


def repair(table: Table, giver: int, taker: int, energy: int) -> None:
    charge(table, giver, -energy)
    charge(table, taker, energy)
    # A captive that is freed has entered the cell where it lay.
    freed = [later(did, Happening.ENTER, taker)] * table.robots[taker].is_bound
    table.change(taker, is_bound=False)
    table.then(look, later(did, Happening.REPAIR, giver, table.robots[taker].name, energy), *freed)


def terminal(table: Table, who: int, optimised: bool) -> None:
    cell = table.robots[who].cell
    card = later(draw, "terminals", _offer_options, who, optimised, cell in table.mainframes)
    table.terminals, table.mainframes = table.terminals - {cell}, table.mainframes - {cell}
    table.then(later(did, Happening.LOG_ON, who), card, later(did, Happening.TERMINAL, who))


def _offer_options(table: Table, name: str, who: int, optimised: bool, is_mainframe: bool) -> None:
    if not name:
        return
    table.discard("terminals", name)
    options, menu = table.scenario.kit.terminals[name].options, Menu()
    for pick in (pick for size in range(1, 2 + optimised) for pick in permutations(range(len(options)), size)):
        test = later(dice.test, "terminal", (who,), 0, sum(options[at].cost for at in pick))
        # Points go to the options in the order that they are named.
        steps = [later(_run_option, who, 0 if is_mainframe else options[at].cost, options[at].effect) for at in pick]
        menu[Action("option", "", tuple(str(at + 1) for at in pick))] = in_turn(*[test] * (not is_mainframe), *steps)
    choose(table, "option", menu, name, is_mainframe)


def _run_option(table: Table, who: int, cost: int, effect: Effect) -> None:
    if cost <= table.points:
        table.points -= cost
        play_effect(table, effect, who)


def use(table: Table, who: int, item: Item) -> None:
    if effect := table.scenario.kit.equipment[item.name].use:
        _wear(table, who, item, item.uses - 1, effect)
    else:
        table.dice_used |= {item.name}
        roll(table, "equipment-die", [tuple("123456")], _use_face, who, item)


def _use_face(table: Table, faces: tuple[str, ...], who: int, item: Item) -> None:
    face = table.scenario.kit.equipment[item.name].die[int(faces[0]) - 1]
    _wear(table, who, item, 0 if face.breaks else item.uses, face)


def _wear(table: Table, who: int, item: Item, uses: int, effect: Effect) -> None:
    worn = later(inventory.replace_item, who, item, item._replace(uses=uses))
    table.then(worn if uses else later(inventory.throw_away, who, item), later(play_effect, effect, who))


def network_card(table: Table, who: int) -> None:
    table.then(later(draw, "network_cards", _hold_card, who), later(did, Happening.NETWORK_CARD, who))


def _hold_card(table: Table, name: str, who: int) -> None:
    table.change(who, network_cards=(cards := table.robots[who].network_cards + (name,) * bool(name)))
    if len(cards) > MOST_NETWORK_CARDS:
        choose(table, "discard", {Action("discard", "", (card,)): later(drop_card, who, card) for card in cards})


def drop_card(table: Table, who: int, name: str) -> None:
    table.change(who, network_cards=without(table.robots[who].network_cards, name))
    table.discard("network_cards", name)


def swap_with_ping(table: Table, who: int, card: str, ip: Node, ping: Node) -> None:
    drop_card(table, who, card)
    table.pings = (*without(table.pings, ping), ip)
    land(table, who, ping)


def land(table: Table, who: int, node: Node) -> None:
    network.set_ip(table, who, node)
    table.then(later(network.clash, who), later(_work_the_node, who, node))


def _work_the_node(table: Table, who: int, node: Node) -> None:
    agent, sort, steps = table.robots[who], table.scenario.web.sort[node], list[Step]()
    if not agent.ip:
        return
    if sort == "hub":
        gains = [later(network.change_level, who, 1), later(advance_threat, -1), later(change_energy, who, 1)]
        # The core gives all three, and sends the IP back to its access point.
        steps += gains[node.layer - 1 : node.layer] or [*gains, later(network.set_ip, who, None)]
        steps.append(later(did, Happening.HUB, who, str(node.layer)))
    for name in agent.network_cards:
        card = table.scenario.kit.network_cards[name]
        if (card.layer, card.node) == (node.layer, sort):
            steps += later(drop_card, who, name), later(play_effect, card.effect, who)
    table.then(*steps)
