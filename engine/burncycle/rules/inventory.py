"""Inventories: equipment, mods, keys and markers, and trading them."""

from playproof.engine.burncycle.rules.questions import Menu, choose, draw
from playproof.engine.burncycle.rules.threat import change_energy
from playproof.engine.burncycle.table import Happening, Item, Table, did, replaced, without
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import later

INVENTORY_SLOTS = 2


def add_keys(table: Table, who: int, keys: int) -> None:
    table.change(who, keys=table.robots[who].keys + keys)


def draw_item(table: Table, who: int, deck: str, look_at: int = 1) -> None:
    draw(table, deck, _look_at, who, deck, look_at - 1, ())


def _look_at(table: Table, name: str, who: int, deck: str, more: int, drawn: tuple[str, ...]) -> None:
    drawn += (name,) if name else ()
    if more:
        draw(table, deck, _look_at, who, deck, more - 1, drawn)
    elif drawn:
        choose(table, "keep", {Action("keep", "", (one,)): later(_keep, who, deck, one, drawn) for one in drawn})


def _keep(table: Table, who: int, deck: str, name: str, drawn: tuple[str, ...]) -> None:
    table.discard(deck, *without(drawn, name))
    card = table.scenario.kit.equipment[name] if deck == "equipment" else None
    if card and card.key:
        add_keys(table, who, 1)
        table.discard(deck, name)
    else:
        _stow(table, who, Item(deck, name, card.uses if card else 0))


def _stow(table: Table, who: int, item: Item) -> None:
    table.change(who, items=(items := (*table.robots[who].items, item)))
    if len(items) > INVENTORY_SLOTS:
        # Of two cards with one name, the one to go is the uninstalled or the more worn.
        held = sorted(items, reverse=True)
        choose(table, "discard", {Action("discard", "", (one.name,)): later(throw_away, who, one) for one in held})


def replace_item(table: Table, who: int, item: Item, *by: Item) -> None:
    items = table.robots[who].items
    table.change(who, items=replaced(items, items.index(item), *by))


def throw_away(table: Table, who: int, item: Item) -> None:
    replace_item(table, who, item)
    table.discard(item.deck, item.name)
    if item.deck == "mods" and not item.installed:
        change_energy(table, who, table.scenario.kit.mods[item.name].energy)


def pick_up_markers(table: Table, who: int) -> None:
    robot = table.robots[who]
    if not robot.is_bound and (found := [name for name, cell in table.markers.items() if cell == robot.cell]):
        table.markers = {name: cell for name, cell in table.markers.items() if name not in found}
        table.change(who, markers=(*robot.markers, *found))
        table.then(*(later(did, Happening.PICK_UP, who, name) for name in found))


def seize(table: Table, who: int, marker: str) -> None:
    """Takes a marker from a unit that has been shut down."""
    table.change(who, markers=(*table.robots[who].markers, marker))
    table.then(later(did, Happening.PICK_UP, who, marker), later(did, Happening.CARRY, who, marker))


def trades(table: Table) -> Menu:
    menu: Menu = {}
    for giver in (robot for robot in table.actors if robot.items or robot.markers or robot.keys):
        things: dict[tuple[str, ...], Item | str | None] = {
            (one.name,): one for one in giver.items if not one.installed
        }
        things |= {("marker", name): name for name in giver.markers}
        if giver.keys:
            things["key",] = None
        for taker in filter(None, map(table.robot_at, table.beside(giver.cell))):
            for names, thing in () if taker.is_bound else things.items():
                menu[Action("give", giver.name, (taker.name, *names))] = later(_give, giver.number, taker.number, thing)
    return menu


def _give(table: Table, giver: int, taker: int, thing: Item | str | None) -> None:
    """A card, a marker or, for None, a key."""
    if isinstance(thing, Item):
        replace_item(table, giver, thing)
        _stow(table, taker, thing)
    elif thing:
        table.change(giver, markers=without(table.robots[giver].markers, thing))
        table.change(taker, markers=(*table.robots[taker].markers, thing))
        did(table, Happening.CARRY, taker, thing)
    else:
        add_keys(table, giver, -1)
        add_keys(table, taker, 1)
