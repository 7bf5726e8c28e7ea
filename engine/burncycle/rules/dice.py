"""The dice pool, and tests of action points."""

from functools import cache
from itertools import product

from playproof.engine.burncycle.rules.burncycle import on_slot
from playproof.engine.burncycle.rules.questions import Menu, ask, choose, roll
from playproof.engine.burncycle.table import Table, replaced
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import later

OPTIMISED_POINTS = 2
# With four advanced and four elite dice, the ways that a pool can fall still fit a machine word.
MOST_BASIC_DICE = 16


def points_of(face: str) -> int:
    return int(face[0])


def faces_of(table: Table) -> tuple[tuple[str, ...], ...]:
    dice = table.scenario.kit.dice
    return dice.basic, dice.advanced, dice.elite


def add_dice(table: Table, basic: int) -> None:
    table.pool = (min(MOST_BASIC_DICE, table.pool[0] + basic), *table.pool[1:])


@cache
def handfuls(pool: tuple[int, ...]) -> dict[Action, tuple[int, ...]]:
    """Each way to take dice from the pool, with how many of each sort it takes."""
    return {Action("dice", "", tuple(map(str, counts))): counts for counts in product(*(range(n + 1) for n in pool))}


@cache
def _throws(pool: tuple[int, ...]) -> Menu:
    return {action: later(_throw, counts) for action, counts in handfuls(pool).items()}


def test(table: Table, purpose: str, team: tuple[int, ...], bonus: int = 0, wanted: int = 0) -> None:
    """Leaves the action points of one test in `table.points`. `purpose` is also the perk that adds to it."""
    robots = [table.robots[who] for who in team]
    table.points = bonus + sum(table.perk(robot, purpose) for robot in robots)
    table.then(*[_adjust] * any(table.perk(robot, "adjust_die") for robot in robots), later(_add_up, purpose, wanted))
    choose(table, "dice", _throws(table.pool), purpose, wanted)


def _throw(table: Table, counts: tuple[int, ...]) -> None:
    table.pool = tuple(held - used for held, used in zip(table.pool, counts, strict=True))
    if sorts := tuple(sort for sort, count in enumerate(counts) for _ in range(count)):
        roll(table, "action-dice", [faces_of(table)[sort] for sort in sorts], _land, sorts)


def _land(table: Table, faces: tuple[str, ...], sorts: tuple[int, ...]) -> None:
    table.rolled = tuple(zip(sorts, faces, strict=True))
    table.then(*(_offer_a_reroll for face in faces if face.endswith("r")))


def _offer_a_reroll(table: Table) -> None:
    menu = {on_slot("reroll", at): later(_reroll, at) for at in range(len(table.rolled))}
    ask(table, "reroll", {Action("keep-dice"): None, **menu})


def _reroll(table: Table, at: int) -> None:
    roll(table, "action-dice", [faces_of(table)[table.rolled[at][0]]], _turn_up, at)


def _turn_up(table: Table, faces: tuple[str, ...], at: int) -> None:
    table.rolled = replaced(table.rolled, at, (table.rolled[at][0], faces[0]))


def _adjust(table: Table) -> None:
    best = [max(faces, key=points_of) for faces in faces_of(table)]
    if menu := {
        on_slot("adjust", at): later(_turn_up, (best[sort],), at)
        for at, (sort, face) in enumerate(table.rolled)
        if points_of(face) < points_of(best[sort])
    }:
        ask(table, "adjust", {Action("keep-dice"): None, **menu})


def _add_up(table: Table, purpose: str, wanted: int) -> None:
    table.points += sum(points_of(face) for _, face in table.rolled)
    blanks = tuple(sort for sort, face in table.rolled if face == "0")
    menu = {Action("pair", "", (str(n),)): later(_pair, n, blanks[2 * n :]) for n in range(len(blanks) // 2 + 1)}
    choose(table, "pair", menu, purpose, wanted)


def _pair(table: Table, pairs: int, unpaired: tuple[int, ...]) -> None:
    table.pool = tuple(held + unpaired.count(sort) for sort, held in enumerate(table.pool))
    table.points, table.rolled = max(0, table.points + pairs), ()
