"""The burncycle and the reserves: building, altering, degrading and rebooting."""

from playproof.engine.burncycle.rules.asking import Flow, Question, choose, roll
from playproof.engine.burncycle.rules.table import Robot, Slot, Table, without
from playproof.engine.burncycle.rules.threat import advance_threat, conduct
from playproof.engine.core.game import CHANCE
from playproof.schemas.burncycle.team import SLOTS

CAPTAIN_CHIP_THREAT = 2


def take_chip(table: Table, robot: Robot, chip: str) -> None:
    if table.supply[chip]:
        table.supply[chip] -= 1
        robot.reserve += (chip,)


def return_chip(table: Table, robot: Robot, chip: str) -> None:
    robot.reserve = without(robot.reserve, chip)
    table.supply[chip] += 1


def build(table: Table) -> Flow[None]:
    slots = range(len(table.cycle))
    line = yield Question(CHANCE, "bag", tuple(f"captain-chip {slot + 1}" for slot in slots))
    table.cycle = tuple(Slot("captain" if line == f"captain-chip {slot + 1}" else "standard") for slot in slots)


def fill_reserves(table: Table) -> Flow[None]:
    """Where a sort of chip runs short, the team says which agent gets each one that is left."""
    for chip in table.supply:
        wanting = [agent for agent in table.agents for own in agent.allotment if own == chip]
        short = len(wanting) > table.supply[chip]
        while wanting and table.supply[chip]:
            agent = wanting[0]
            if short:
                agent = yield from choose("share", {f"share {chip} {other.name}": other for other in wanting})
            wanting.remove(agent)
            take_chip(table, agent, chip)
    floor = table.floor
    cells = [robot.cell for robot in table.robots if robot.cell not in floor.safe]
    rooms = dict.fromkeys(floor.room_at[cell] for cell in cells if cell in floor.room_at)
    for chip in (*(chip for room in rooms for chip in room.reserve), *filter(None, map(floor.icons.get, cells))):
        take_chip(table, table.module, chip)


def alter(table: Table, at: int, owner: Robot, chip: str) -> Flow[None]:
    old = table.cycle[at]
    owner.reserve = without(owner.reserve, chip)
    table.cycle = (*table.cycle[:at], Slot(chip), *table.cycle[at + 1 :])
    if old.chip in table.supply:
        table.supply[old.chip] += 1
    if old == Slot("captain"):
        yield from advance_threat(table, CAPTAIN_CHIP_THREAT)
    yield from conduct(table, table.agent, "alter")


def degrade(table: Table) -> Flow[None]:
    active = [at for at, slot in enumerate(table.cycle) if not slot.degraded]
    if not active:
        return
    (face,) = yield from roll("burncycle-die", table.scenario.kit.dice.burncycle)
    if face == "choose":
        at = yield from choose("degrade", {f"degrade {at + 1}": at for at in active})
    else:
        at = min(active, key=lambda at: (at + 1 - int(face)) % SLOTS)
    table.cycle = (*table.cycle[:at], table.cycle[at]._replace(degraded=True), *table.cycle[at + 1 :])


def reboot(table: Table) -> Flow[None]:
    for chip in (*(slot.chip for slot in table.cycle), *(chip for robot in table.robots for chip in robot.reserve)):
        if chip in table.supply:
            table.supply[chip] += 1
    for robot in table.robots:
        robot.reserve = ()
    table.cycle = (Slot("standard"),) * len(table.cycle)
    yield from build(table)
    yield from fill_reserves(table)
    yield from advance_threat(table, table.scenario.players)
    for agent in table.agents:
        if agent.banned:
            taken = {other.access for other in table.agents if not other.banned}
            free = {f"access {agent.name} {point + 1}": point for point in range(4) if point not in taken}
            agent.access = yield from choose("access", free)
            agent.banned, agent.network_level = False, 1
