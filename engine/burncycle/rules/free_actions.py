"""What a player may do at any time of their turn: alter the burncycle, trade, and use what the agent holds."""

from functools import partial

from playproof.engine.burncycle.rules import burncycle, inventory, network
from playproof.engine.burncycle.rules.asking import Flow, roll
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.routing import Menu
from playproof.engine.burncycle.rules.table import Item, Robot, Table
from playproof.engine.burncycle.rules.threat import give_up_imperative
from playproof.schemas.burncycle.effects import Effect


def free_actions(table: Table) -> Menu:
    menu = _trades(table)
    agent, kit = table.agent, table.scenario.kit
    if not agent.energy:
        return menu
    for word, owner in (("own", agent), ("team", table.module)):
        for chip in dict.fromkeys(owner.reserve):
            for at in range(len(table.cycle)):
                menu[f"alter {at + 1} {chip} {word}"] = partial(burncycle.alter, table, at, owner, chip)
    for item in agent.items:
        if item.deck == "equipment":
            card = kit.equipment[item.name]
            if card.use or (card.die and item.name not in table.dice_used):
                menu[f"use {item.name}"] = partial(_use, table, agent, item)
        elif not item.installed:
            menu[f"install {item.name}"] = partial(_install_or_scrap, table, agent, item, True)
            menu[f"scrap {item.name}"] = partial(_install_or_scrap, table, agent, item, False)
    if agent.imperative:
        menu["abandon"] = partial(give_up_imperative, table, agent)
    if agent.ip and agent.network_cards and table.perk(agent, "ping_swap"):
        for name in agent.network_cards:
            for ping in table.pings:
                menu[f"swap-ping {name} {ping}"] = partial(network.swap_with_ping, table, agent, name, ping)
    return menu


def _trades(table: Table) -> Menu:
    menu: Menu = {}
    for giver in table.actors:
        things: dict[str, Item | str | None] = {item.name: item for item in giver.items if not item.installed}
        things |= {f"marker {name}": name for name in giver.markers}
        if giver.keys:
            things["key"] = None
        for taker in filter(None, map(table.robot_at, table.beside(giver.cell) if things else ())):
            for name, thing in things.items():
                menu[f"give {giver.name} {taker.name} {name}"] = partial(inventory.give, table, giver, taker, thing)
    return menu


def _install_or_scrap(table: Table, agent: Robot, mod: Item, install: bool) -> Flow[None]:
    if install:
        inventory.replace_item(agent, mod, mod._replace(installed=True))
    else:
        yield from inventory.throw_away(table, agent, mod)


def _use(table: Table, agent: Robot, item: Item) -> Flow[None]:
    card = table.scenario.kit.equipment[item.name]
    effect: Effect
    if card.use:
        effect, uses = card.use, item.uses - 1
    else:
        table.dice_used |= {item.name}
        (number,) = yield from roll("equipment-die", tuple("123456"))
        effect = face = card.die[int(number) - 1]
        uses = 0 if face.breaks else item.uses
    if uses:
        inventory.replace_item(agent, item, item._replace(uses=uses))
    else:
        yield from inventory.throw_away(table, agent, item)
    yield from play_effect(table, effect, agent)
