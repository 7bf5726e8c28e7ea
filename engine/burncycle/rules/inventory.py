"""Inventories: equipment, mods and keys, and trading them."""

from playproof.engine.burncycle.rules.asking import Flow, choose, discard, draw
from playproof.engine.burncycle.rules.objectives import gain_energy, happened
from playproof.engine.burncycle.rules.table import Item, Robot, Table, without

INVENTORY_SLOTS = 2


def draw_item(table: Table, robot: Robot, deck: str, look_at: int = 1) -> Flow[None]:
    names: tuple[str, ...] = ()
    for _ in range(look_at):
        if name := (yield from draw(table, deck)):
            names += (name,)
    if not names:
        return
    kept = yield from choose("keep", {f"keep {name}": name for name in names}, deck)
    discard(table, deck, *without(names, kept))
    if deck == "mods":
        yield from stow(table, robot, Item(deck, kept))
    elif (card := table.scenario.kit.equipment[kept]).key:
        robot.keys += 1
        discard(table, deck, kept)
    else:
        yield from stow(table, robot, Item(deck, kept, card.uses))


def stow(table: Table, robot: Robot, item: Item) -> Flow[None]:
    robot.items += (item,)
    if len(robot.items) > INVENTORY_SLOTS:
        # Of two cards with one name, the one to go is the uninstalled or the more worn.
        options = {f"discard {held.name}": held for held in sorted(robot.items, reverse=True)}
        yield from throw_away(table, robot, (yield from choose("discard", options)))


def replace_item(robot: Robot, item: Item, *by: Item) -> None:
    at = robot.items.index(item)
    robot.items = (*robot.items[:at], *by, *robot.items[at + 1 :])


def throw_away(table: Table, robot: Robot, item: Item) -> Flow[None]:
    replace_item(robot, item)
    discard(table, item.deck, item.name)
    if item.deck == "mods" and not item.installed:
        yield from gain_energy(table, robot, table.scenario.kit.mods[item.name].energy)


def give(table: Table, giver: Robot, taker: Robot, thing: Item | str | None) -> Flow[None]:
    """A card, a marker or, for None, a key."""
    if isinstance(thing, Item):
        replace_item(giver, thing)
        yield from stow(table, taker, thing)
    elif thing:
        giver.markers, taker.markers = without(giver.markers, thing), (*taker.markers, thing)
        yield from happened(table, "carry", taker)
    else:
        giver.keys, taker.keys = giver.keys - 1, taker.keys + 1
