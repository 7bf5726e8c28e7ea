"""Setting up the game and each floor, and finishing a floor."""

from playproof.engine.burncycle.floor import Cells, Edge, Floor, edge_between
from playproof.engine.burncycle.rules import burncycle, guards, objectives, routing
from playproof.engine.burncycle.rules.asking import Flow, ask, choose, discard
from playproof.engine.burncycle.rules.awareness import look
from playproof.engine.burncycle.rules.moving import pick_up_markers
from playproof.engine.burncycle.rules.table import MOST_ENERGY, OFF_BOARD, WON, Robot, Slot, Table, end_game
from playproof.engine.burncycle.rules.threat import advance_threat, draw_imperative
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.components import DECKS
from playproof.schemas.burncycle.rooms import CHIPS


def new_table(scenario: Scenario) -> Table:
    kit, (*agents, module) = scenario.kit, scenario.team
    robots = [
        Robot(index, name, MOST_ENERGY, side, allotment=side.reserve[:1], access=index)
        for index, name in enumerate(agents)
        for side in [kit.robots[name].agent]
    ]
    module_side = kit.robots[module].command_module
    robots.append(Robot(len(robots), module, module_side.energy, None))
    piles = {deck: getattr(kit, deck) for deck in DECKS}
    for level in (1, 2, 3):
        piles[f"guards-{level}"] = {name: guard for name, guard in kit.guards.items() if guard.level == level}
    cards = {
        deck: tuple(name for name, card in pile.items() for _ in range(card.count)) for deck, pile in piles.items()
    }
    supply = dict.fromkeys(map(str, CHIPS), kit.numbers["chips"])
    return Table(
        scenario, robots, cards, dict.fromkeys(cards, ()), supply, cycle=(Slot("standard"),) * module_side.slots
    )


def set_up(table: Table) -> Flow[None]:
    yield from _lay_out(table)
    for agent in table.agents:
        spare = routing.spare_chips(agent)
        if table.scenario.players == 1:
            agent.allotment += spare
        elif table.scenario.players == 2 and spare:
            agent.allotment += (
                (yield from choose("reserve", {f"reserve {agent.name} {chip}": chip for chip in spare})),
            )
    while buy := (yield from ask("route", {"ready": None, **routing.upgrades(table, table.agents)})):
        yield from buy()
    for agent in table.agents:
        routing.shed_excess(agent)
    yield from burncycle.build(table)
    for robot in table.robots:
        robot.cell = yield from _place(table, robot.name, table.level.starts)
    yield from burncycle.fill_reserves(table)
    yield from _begin(table)


def _lay_out(table: Table) -> Flow[None]:
    level, floor = table.level, table.floor
    table.unlocked, table.broken = frozenset(map(floor.edge_at, level.setup.unlocked)), frozenset()
    table.terminals, table.caches, table.markers = floor.terminals, floor.caches, level.markers
    table.mainframes = frozenset(floor.board.cell_at[at] for at in level.setup.mainframes)
    table.uninspected = frozenset(min(room.cells) for room in floor.rooms if room.inspection)
    table.stages, table.rewarded = tuple(task.automaton.start for task in level.tasks), frozenset()
    for unit in level.units:
        yield from guards.place_guard(table, *unit)


def _place(table: Table, who: str, cells: Cells) -> Flow[Cell]:
    free = [cell for cell in sorted(cells) if table.is_free(cell)]
    if not free:
        # The new floor's guards have filled a safe zone, and one makes room for what comes up in it.
        guard = next(guard for guard in table.guards if guard.cell in cells)
        guards.remove_guard(table, guard)
        free = [guard.cell]
    return (yield from choose("place", {f"place {who} {table.floor.names[cell]}": cell for cell in free}, who))


def _begin(table: Table) -> Flow[None]:
    table.round, table.turns = table.round + 1, 0
    for robot in table.robots:
        yield from draw_imperative(table, robot)
        pick_up_markers(table, robot)
    yield from look(table)
    yield from advance_threat(table, table.level.setup.threat)
    yield from objectives.arrived(table, *table.robots)
    yield from objectives.take_stock(table)


def floor_is_finished(table: Table) -> bool:
    is_safe = table.level.needs_safety and all(robot.cell in table.floor.safe for robot in table.robots)
    return is_safe and objectives.objectives_are_met(table)


def finish_floor(table: Table) -> Flow[None]:
    for index in range(len(table.level.tasks)):
        objectives.pay_reward(table, index)
    if table.storey + 1 == len(table.scenario.levels):
        raise end_game(table, WON)
    below, floor = table.floor, table.scenario.levels[table.storey + 1].floor
    table.first_player = (table.first_player + table.turns) % table.scenario.players
    zones = [_zone_above(below, floor, robot.cell) for robot in table.robots]
    riders = [(guard, _zone_above(below, floor, guard.cell)) for guard in table.guards if guard.cell in below.safe]
    doors = [_door_above(below, floor, door) for door in table.unlocked if not below.safe.isdisjoint(door)]
    for guard in table.guards:
        if guard.cell not in below.safe:
            guards.remove_guard(table, guard)
    discard(table, "keypads", *table.keypads.values())
    table.guards, table.keypads, table.touching = [], {}, frozenset()
    for robot in table.robots:
        robot.cell, robot.token, robot.detected, robot.sneaking, robot.markers = OFF_BOARD, None, False, False, ()
    table.storey += 1
    yield from _lay_out(table)
    table.unlocked |= floor.doors.intersection(doors)
    for robot, zone in zip(table.robots, zones, strict=True):
        robot.cell = yield from _place(table, robot.name, zone)
    for guard, zone in riders:
        if not guard.level:
            table.guards = [other for other in table.guards if other.level]
        guard.cell = guard.post = yield from _place(table, guard.name, zone)
        table.guards.append(guard)
    yield from _begin(table)


def _zone_above(below: Floor, floor: Floor, cell: Cell) -> Cells:
    return floor.areas[floor.area_at[floor.board.cell_at[below.board.positions[cell]]]]


def _door_above(below: Floor, floor: Floor, door: Edge) -> Edge:
    return edge_between(*(floor.board.cell_at.get(below.board.positions[cell], OFF_BOARD) for cell in door))
