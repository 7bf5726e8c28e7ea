"""The keypad action: inputs, brute force, jams and keys."""

from collections.abc import Sequence
from typing import NamedTuple

from playproof.engine.burncycle.floor import Edge, Exit
from playproof.engine.burncycle.rules import dice
from playproof.engine.burncycle.rules.awareness import detect
from playproof.engine.burncycle.rules.burncycle import on_slot
from playproof.engine.burncycle.rules.inventory import add_keys
from playproof.engine.burncycle.rules.moving import free_step, unlock
from playproof.engine.burncycle.rules.network import add_ping
from playproof.engine.burncycle.rules.questions import Menu, ask, choose, draw, in_turn, roll
from playproof.engine.burncycle.rules.threat import change_energy
from playproof.engine.burncycle.table import (
    Happening,
    Robot,
    Slot,
    Step,
    Table,
    did,
    without,
)
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.rooms import CHIPS
from playproof.schemas.burncycle.team import KeypadColumn


class Attempt(NamedTuple):
    """A robot at the keypad of a door."""

    who: int
    way: Exit
    door: Edge
    optimised: bool


def _level(table: Table) -> int:
    return max(1, min(3, max(table.floor.number, table.alert("keypad_at_least")) + table.alert("keypad_level")))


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


def keypad(table: Table, attempt: Attempt) -> None:
    if attempt.door in table.keypads:
        _read_card(table, table.keypads[attempt.door], attempt)
    else:
        draw(table, "keypads", _read_card, attempt)


def _read_card(table: Table, card: str, attempt: Attempt) -> None:
    if card:
        table.keypads = {**table.keypads, attempt.door: card}
        _crack(table, (), attempt, column_of(table, card).inputs)
    else:
        # With every card lying at some door, there is nothing to resolve.
        _conclude(table, attempt)


def _conclude(table: Table, attempt: Attempt, points_wanted: int = 0) -> None:
    opening = later(unlock, attempt.door), later(free_step, attempt.who, attempt.way)
    table.then(later(did, Happening.KEYPAD, attempt.who), *opening * (table.points >= points_wanted))


def _crack(table: Table, faces: tuple[str, ...], attempt: Attempt, inputs: tuple[str, ...]) -> None:
    inputs = (*without(inputs, "die"), *faces) if faces else inputs
    who, robot, opens, wanted = attempt.who, table.robots[attempt.who], later(_conclude, attempt), durability(table)
    if "open" in faces:
        table.then(opens)
    elif "die" in inputs:
        roll(table, "keypad-die", [table.scenario.kit.dice.keypad], _crack, attempt, inputs)
    else:
        menu: Menu = {}
        if lacking(table, robot, inputs, table.tracker) <= attempt.optimised:
            menu[Action("inputs")] = in_turn(later(_ignore if attempt.optimised else _resolve, who, inputs), opens)
        if not column_of(table, table.keypads[attempt.door]).jam:
            test = later(dice.test, "brute_force", (who,), 0, wanted)
            menu[Action("force")] = in_turn(
                test, later(did, Happening.BRUTE_FORCE, who), later(_conclude, attempt, wanted)
            )
        if robot.keys:
            menu[Action("use-key")] = in_turn(later(add_keys, who, -1), opens)
        ask(table, "keypad", menu | {Action("leave"): later(did, Happening.KEYPAD, who)}, attempt, inputs)


def _ignore(table: Table, who: int, inputs: tuple[str, ...]) -> None:
    words = [word for word in inputs if not lacking(table, table.robots[who], without(inputs, word), table.tracker)]
    choose(table, "ignore", {Action("ignore", "", (one,)): later(_resolve, who, without(inputs, one)) for one in words})


def _resolve(table: Table, who: int, inputs: tuple[str, ...]) -> None:
    harms: dict[str, Step] = {"alarm": later(detect, who), "ping": add_ping, "shock": later(change_energy, who, -1)}
    chips, ahead = tuple(word for word in inputs if word in CHIPS), tuple(range(table.tracker + 1, len(table.cycle)))
    table.then(later(_feed, who, chips, ahead, table.tracker), *(harms[word] for word in inputs if word in harms))


def _feed(table: Table, who: int, chips: tuple[str, ...], ahead: tuple[int, ...], tracker: int) -> None:
    """Gives each of `chips` from a reserve, or by skipping to one of the slots `ahead`."""
    table.tracker = tracker
    if not chips:
        return
    chip, menu = chips[0], Menu()
    for word, owner in _owners(table, table.robots[who]).items():
        if chip in owner.reserve:
            rest = later(_feed, who, chips[1:], ahead, tracker)
            menu[Action("spend", "", (chip, word))] = in_turn(later(Table.return_chip, owner.number, chip), rest)
    for at in ahead:
        if table.cycle[at] == Slot(chip):
            menu[on_slot("skip-to", at)] = later(_feed, who, chips[1:], without(ahead, at), max(tracker, at))
    choose(table, "input", menu)
