"""Setting up the game and each floor, taking turns, and finishing a floor."""

from playproof.engine.burncycle.floor import Cells, Edge, Floor, edge_between
from playproof.engine.burncycle.rules import burncycle, guards, objectives, routing
from playproof.engine.burncycle.rules.awareness import look
from playproof.engine.burncycle.rules.corporation import begin_round, corporation_turn
from playproof.engine.burncycle.rules.inventory import pick_up_markers
from playproof.engine.burncycle.rules.network import add_ping
from playproof.engine.burncycle.rules.questions import ask, choose
from playproof.engine.burncycle.rules.threat import advance_threat, draw_imperative
from playproof.engine.burncycle.rules.turn import player_turn
from playproof.engine.burncycle.table import MOST_ENERGY, OFF_BOARD, WON, Guard, Happening, Robot, Slot, Table, announce
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event, later
from playproof.schemas.burncycle.components import DECKS
from playproof.schemas.burncycle.rooms import CHIPS


def set_up(table: Table) -> None:
    kit, (*agents, module) = table.scenario.kit, table.scenario.team
    for who, name in enumerate(agents):
        side = kit.robots[name].agent
        table.robots += (Robot(who, name, MOST_ENERGY, side, allotment=side.reserve[:1], access=who),)
    table.robots += (Robot(len(agents), module, kit.robots[module].command_module.energy, None),)
    table.tracks = table.triggers.start
    table.cycle = (Slot("standard"),) * kit.robots[module].command_module.slots
    piles = {deck: getattr(kit, deck) for deck in DECKS}
    for level in (1, 2, 3):
        piles[f"guards-{level}"] = {name: guard for name, guard in kit.guards.items() if guard.level == level}
    table.draw_piles = {
        deck: tuple(name for name, card in piles[deck].items() for _ in range(card.count)) for deck in piles
    }
    table.discards, table.supply = dict.fromkeys(piles, ()), dict.fromkeys(map(str, CHIPS), kit.numbers["chips"])
    table.then(
        _lay_out,
        *(later(_enlarge_reserve, who) for who in range(len(agents))),
        _route,
        *(later(routing.shed_excess, who) for who in range(len(agents))),
        burncycle.build,
        *(later(_place, robot.number, table.level.starts) for robot in table.robots),
        burncycle.fill_reserves,
        _begin,
        _take_turns,
    )


def _enlarge_reserve(table: Table, who: int) -> None:
    """A lone agent starts with all its reserve upgrades, and each of two with one of its choice."""
    agent = table.robots[who]
    spare = routing.spare_chips(agent)
    if table.scenario.players == 1:
        table.change(who, allotment=agent.allotment + spare)
    elif table.scenario.players == 2 and spare:
        menu = {Action("reserve", agent.name, (chip,)): later(routing.fit, who, "reserve", chip) for chip in spare}
        choose(table, "reserve", menu)


def _route(table: Table) -> None:
    ask(table, "route", {Action("ready"): None, **routing.upgrades(table, table.agents)}, again=_route)


def _lay_out(table: Table, open_doors: frozenset[Edge] = frozenset()) -> None:
    level, floor = table.level, table.floor
    table.unlocked, table.broken = frozenset(map(floor.edge_at, level.setup.unlocked)), frozenset()
    table.terminals, table.caches, table.tokens = floor.terminals, floor.caches, frozenset()
    table.markers = {one.name: level.markers[one.name] for one in level.setup.markers if not one.held_by}
    for name, cell in level.captives.items():
        table.robots += (Robot(len(table.robots), name, 0, None, cell, is_bound=True),)
    table.mainframes = frozenset(floor.board.cell_at[at] for at in level.setup.mainframes)
    table.uninspected = frozenset(min(room.cells) for room in floor.rooms if room.inspection)
    table.stages, table.rewarded = tuple(task.automaton.start for task in level.tasks), frozenset()
    table.unlocked |= open_doors
    table.then(*(later(guards.place_guard, *unit) for unit in level.units))


def _place(table: Table, piece: int | Guard, cells: Cells) -> None:
    """Places a robot, or a guard that has come up in a safe zone and is off the board meanwhile."""
    if isinstance(piece, Guard) and not piece.level:
        table.guards = tuple(other for other in table.guards if other.level)
    free = [cell for cell in sorted(cells) if table.is_free(cell)]
    if not free:
        # The new floor's guards have filled a safe zone, and one makes room for what comes up in it.
        guard = next(guard for guard in table.guards if guard.cell in cells)
        guards.remove_guard(table, guard)
        free = [guard.cell]
    name = piece.name if isinstance(piece, Guard) else table.robots[piece].name
    choose(table, "place", {Action("place", name, (), (cell,)): later(_stand, piece, cell) for cell in free})


def _stand(table: Table, piece: int | Guard, cell: Cell) -> None:
    if isinstance(piece, Guard):
        table.guards += (piece._replace(cell=cell, post=cell),)
    else:
        table.change(piece, cell=cell)


def _hand_out_markers(table: Table) -> None:
    """Markers of the floor below stay behind. One whose holder is not on the board lies where the holder would be."""
    table.guards = tuple(guard._replace(markers=()) for guard in table.guards)
    for marker in (marker for marker in table.level.setup.markers if marker.held_by):
        cell, captain = table.level.markers[marker.name], (guard for guard in table.guards if not guard.level)
        if holder := next(captain, None) if marker.held_by == "captain" else table.guard_at(cell):
            table.change_guard(holder.number, markers=(*holder.markers, marker.name))
        else:
            table.markers = {**table.markers, marker.name: cell}


def _begin(table: Table) -> None:
    _hand_out_markers(table)
    table.then(
        *[add_ping] * table.level.setup.pings,
        later(announce, Event(Happening.FLOOR_START, amount=table.floor.number)),
        begin_round,
        *(later(rule, robot.number) for robot in table.robots for rule in (draw_imperative, pick_up_markers)),
        look,
        later(advance_threat, table.level.setup.threat),
        objectives.count_places,
        objectives.take_stock,
    )


def _take_turns(table: Table) -> None:
    table.then(
        *[corporation_turn] if table.turns == table.scenario.players else [player_turn, finish_floor], _take_turns
    )


def floor_is_finished(table: Table) -> bool:
    is_safe = table.level.needs_safety and all(robot.cell in table.floor.safe for robot in table.robots)
    return is_safe and objectives.may_finish(table)


def finish_floor(table: Table) -> None:
    """Takes the team up to the next floor, or wins the game, if this floor is finished."""
    if not floor_is_finished(table):
        return
    for index, task in enumerate(table.level.tasks):
        if objectives.is_met(table, index) and objectives.ends_well(table, task):
            objectives.pay_reward(table, index)
    if table.storey + 1 == len(table.scenario.levels):
        table.finish(WON)
        return
    below, floor = table.floor, table.scenario.levels[table.storey + 1].floor
    table.first_player = (table.first_player + table.turns) % table.scenario.players
    zones = [(robot.number, _zone_above(below, floor, robot.cell)) for robot in table.robots]
    riders = [(guard, _zone_above(below, floor, guard.cell)) for guard in table.guards if guard.cell in below.safe]
    doors = [_door_above(below, floor, door) for door in table.unlocked if not below.safe.isdisjoint(door)]
    for guard in table.guards:
        if guard.cell not in below.safe:
            guards.remove_guard(table, guard)
    table.discard("keypads", *table.keypads.values())
    table.guards, table.keypads, table.touching = (), {}, frozenset()
    for robot in table.robots:
        table.change(robot.number, cell=OFF_BOARD, token=None, detected=False, sneaking=False, markers=())
    table.storey += 1
    places = [later(_place, *robot) for robot in zones] + [later(_place, *guard) for guard in riders]
    table.then(later(_lay_out, floor.doors.intersection(doors)), *places, _begin)


def _zone_above(below: Floor, floor: Floor, cell: Cell) -> Cells:
    return floor.areas[floor.area_at[floor.board.cell_at[below.board.positions[cell]]]]


def _door_above(below: Floor, floor: Floor, door: Edge) -> Edge:
    return edge_between(*(floor.board.cell_at.get(below.board.positions[cell], OFF_BOARD) for cell in door))
