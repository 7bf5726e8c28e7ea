"""The keypad action: inputs, brute force, jams and keys."""

from collections.abc import Sequence

from playproof.engine.burncycle.floor import Exit
from playproof.engine.burncycle.rules import dice
from playproof.engine.burncycle.rules.asking import Flow, ask, choose, draw, roll
from playproof.engine.burncycle.rules.awareness import detect
from playproof.engine.burncycle.rules.burncycle import return_chip
from playproof.engine.burncycle.rules.moving import free_step, unlock
from playproof.engine.burncycle.rules.network import add_ping
from playproof.engine.burncycle.rules.table import Robot, Slot, Table, without
from playproof.engine.burncycle.rules.threat import conduct, lose_energy
from playproof.schemas.burncycle.rooms import CHIPS
from playproof.schemas.burncycle.team import KeypadColumn


def _level(table: Table) -> int:
    return min(3, table.floor.number + table.alert("keypad_level"))


def column_of(table: Table, card: str) -> KeypadColumn:
    return table.scenario.kit.keypads[card].levels[_level(table) - 1]


def durability(table: Table) -> int:
    numbers = table.scenario.kit.numbers
    return (numbers["keypad-1"], numbers["keypad-2"], numbers["keypad-3"])[_level(table) - 1]


def _owners(table: Table, robot: Robot) -> dict[str, Robot]:
    return {"own": robot, "team": table.module} if robot.side else {"team": table.module}


def lacking(table: Table, robot: Robot, inputs: Sequence[str], tracker: int) -> int:
    """How many of `inputs` neither the reserves nor the chips to the right of `tracker` can give."""
    held = [chip for owner in _owners(table, robot).values() for chip in owner.reserve]
    held += [slot.chip for slot in table.cycle[tracker + 1 :] if not slot.degraded]
    return sum(max(0, inputs.count(chip) - held.count(chip)) for chip in CHIPS)


def keypad(table: Table, robot: Robot, way: Exit, optimised: bool) -> Flow[None]:
    assert way.edge
    card = table.keypads.get(way.edge) or (yield from draw(table, "keypads"))
    if card:
        table.keypads[way.edge] = card
    # With every card lying at some door, there is nothing to resolve.
    opened = not card or (yield from _crack(table, robot, column_of(table, card), optimised))
    yield from conduct(table, robot, "keypad")
    if opened:
        unlock(table, way.edge)
        yield from free_step(table, robot, way)


def _crack(table: Table, robot: Robot, column: KeypadColumn, optimised: bool) -> Flow[bool]:
    inputs: tuple[str, ...] = tuple(word for word in column.inputs if word != "die")
    for _ in range(column.inputs.count("die")):
        (face,) = yield from roll("keypad-die", table.scenario.kit.dice.keypad)
        if face == "open":
            return True
        inputs += (face,)
    allowed = {
        "inputs": lacking(table, robot, inputs, table.tracker) <= optimised,
        "force": not column.jam,
        "key": robot.keys > 0,
        "leave": True,
    }
    way = yield from ask("keypad", {line: line for line in allowed if allowed[line]}, robot.index, optimised, *inputs)
    if way == "key":
        robot.keys -= 1
    elif way == "force":
        points = yield from dice.test(table, "brute_force", [robot], wanted=(wanted := durability(table)))
        yield from conduct(table, robot, "brute-force")
        return points >= wanted
    elif way == "inputs":
        yield from _resolve(table, robot, inputs, optimised)
    return way != "leave"


def _resolve(table: Table, robot: Robot, inputs: tuple[str, ...], optimised: bool) -> Flow[None]:
    start = table.tracker
    if optimised:
        rests = {f"ignore {word}": without(inputs, word) for word in inputs}
        inputs = yield from choose(
            "ignore", {line: rest for line, rest in rests.items() if not lacking(table, robot, rest, start)}
        )
    skipped: set[int] = set()
    for chip in (word for word in inputs if word in CHIPS):
        owners = _owners(table, robot).items()
        sources: dict[str, Robot | int] = {f"spend {chip} {word}": one for word, one in owners if chip in one.reserve}
        ahead = [at for at in range(start + 1, len(table.cycle)) if at not in skipped]
        sources |= {f"skip-to {at + 1}": at for at in ahead if table.cycle[at] == Slot(chip)}
        if isinstance(source := (yield from choose("input", sources)), Robot):
            return_chip(table, source, chip)
        else:
            skipped.add(source)
            table.tracker = max(skipped)
    for word in inputs:
        if word == "alarm":
            yield from detect(table, robot)
        elif word == "ping":
            add_ping(table)
        elif word == "shock":
            yield from lose_energy(table, robot, 1)
