"""The burncycle and the reserves: building, altering, degrading and rebooting."""

from functools import cache

from playproof.engine.burncycle.rules.questions import Decision, Menu, choose, in_turn, roll
from playproof.engine.burncycle.rules.threat import advance_threat
from playproof.engine.burncycle.table import OFF, Happening, Slot, Table, did, replaced, without
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import CHANCE, Event, later
from playproof.schemas.burncycle.team import SLOTS

CAPTAIN_CHIP_THREAT = 2


def build(table: Table) -> None:
    table.cycle = tuple(OFF if slot == OFF else Slot("standard") for slot in table.cycle)
    active = [at for at, slot in enumerate(table.cycle) if slot != OFF]
    menu = {on_slot("captain-chip", at): later(_fill, at, Slot("captain")) for at in active}
    table.then(Decision("bag", menu, by=CHANCE))


@cache
def on_slot(verb: str, at: int, *names: str) -> Action:
    """An action on a slot or a die, which records count from 1."""
    return Action(verb, "", (str(at + 1), *names))


def _fill(table: Table, at: int, slot: Slot) -> None:
    table.cycle = replaced(table.cycle, at, slot)


def switch_off(table: Table, at: int) -> None:
    """Makes a slot inactive, and discards its chip. The last active slot stays."""
    if at < len(table.cycle) and len(table.cycle) - table.cycle.count(OFF) > 1:
        table.restock([table.cycle[at].chip])
        _fill(table, at, OFF)


def fill_reserves(table: Table) -> None:
    floor = table.floor
    cells = [robot.cell for robot in table.robots if robot.cell not in floor.safe and not robot.is_bound]
    rooms = dict.fromkeys(floor.room_at[cell] for cell in cells if cell in floor.room_at)
    found = (*(chip for room in rooms for chip in room.reserve), *filter(None, map(floor.icons.get, cells)))
    claims = {
        chip: [one.number for one in table.agents for own in one.allotment if own == chip] for chip in table.supply
    }
    table.then(
        *(later(_share, chip, tuple(wanting)) for chip, wanting in claims.items()),
        *(later(Table.take_chip, table.module.number, chip) for chip in found),
    )


def _share(table: Table, chip: str, wanting: tuple[int, ...]) -> None:
    """Where a sort of chip runs short, the team says which agent gets each one that is left."""
    if wanting and table.supply[chip]:
        menu: Menu = {}
        for who in wanting if len(wanting) > table.supply[chip] else wanting[:1]:
            step = in_turn(later(Table.take_chip, who, chip), later(_share, chip, without(wanting, who)))
            menu[Action("share", table.robots[who].name, (chip,))] = step
        choose(table, "share", menu)


def alter(table: Table, at: int, owner: int, chip: str) -> None:
    old = table.cycle[at]
    table.change(owner, reserve=without(table.robots[owner].reserve, chip))
    _fill(table, at, Slot(chip))
    table.restock([old.chip])
    threat = [later(advance_threat, CAPTAIN_CHIP_THREAT)] * (old == Slot("captain"))
    table.then(*threat, later(did, Happening.ALTER, table.agent.number, chip))


def degrade(table: Table) -> None:
    if not all(slot.degraded for slot in table.cycle):
        roll(table, "burncycle-die", [table.scenario.kit.dice.burncycle], _degrade)


def _degrade(table: Table, faces: tuple[str, ...]) -> None:
    active = [at for at, slot in enumerate(table.cycle) if not slot.degraded]
    if faces != ("choose",):
        active = [min(active, key=lambda at: (at + 1 - int(faces[0])) % SLOTS)]
    choose(
        table, "degrade", {on_slot("degrade", at): later(_fill, at, Slot(table.cycle[at].chip, True)) for at in active}
    )


def reboot(table: Table) -> None:
    table.restock([*(slot.chip for slot in table.cycle), *(chip for robot in table.robots for chip in robot.reserve)])
    table.robots = tuple(robot._replace(reserve=()) for robot in table.robots)
    banned = [later(_readmit, agent.number) for agent in table.agents if agent.banned]
    table.then(build, fill_reserves, later(advance_threat, table.scenario.players), *banned)
    table.happen(Event(Happening.REBOOT))


def _readmit(table: Table, who: int) -> None:
    free = sorted(set(range(4)) - {other.access for other in table.agents if not other.banned})
    name = table.robots[who].name
    choose(table, "access", {Action("access", name, (str(at + 1),)): later(_connect, who, at) for at in free})


def _connect(table: Table, who: int, access: int) -> None:
    table.change(who, access=access, banned=False, network_level=1)
