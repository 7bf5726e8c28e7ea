"""The dice pool, and tests of action points."""

from functools import cache
from itertools import product

from playproof.engine.burncycle.rules.asking import Flow, ask, choose, roll
from playproof.engine.burncycle.rules.table import Robot, Table

OPTIMISED_POINTS = 2
# With four advanced and four elite dice, the ways that a pool can fall still fit a machine word.
MOST_BASIC_DICE = 16


def points_of(face: str) -> int:
    return int(face[0])


def faces_of(table: Table) -> tuple[tuple[str, ...], ...]:
    dice = table.scenario.kit.dice
    return dice.basic, dice.advanced, dice.elite


@cache
def handfuls(pool: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    return {"dice {} {} {}".format(*counts): counts for counts in product(*(range(count + 1) for count in pool))}


def test(table: Table, purpose: str, robots: list[Robot], bonus: int = 0, wanted: int = 0) -> Flow[int]:
    """The action points of one test. `purpose` is also the perk of `robots` that adds to it."""
    bonus += sum(table.perk(robot, purpose) for robot in robots)
    counts = yield from choose("dice", handfuls(table.pool), purpose, bonus, wanted)
    sorts = [sort for sort, count in enumerate(counts) for _ in range(count)]
    if not sorts:
        return bonus
    dice = [faces_of(table)[sort] for sort in sorts]
    table.pool = tuple(held - used for held, used in zip(table.pool, counts, strict=True))
    shown = yield from roll("action-dice", *dice)
    for _ in range(sum(face.endswith("r") for face in shown)):
        if (again := (yield from _pick_a_die("reroll", shown, sorts, range(len(dice))))) is not None:
            (shown[again],) = yield from roll("action-dice", dice[again])
    best = [max(faces, key=points_of) for faces in dice]
    improvable = [at for at, face in enumerate(shown) if points_of(face) < points_of(best[at])]
    if improvable and any(table.perk(robot, "adjust_die") for robot in robots):
        turned = yield from _pick_a_die("adjust", shown, sorts, improvable)
        shown = [best[at] if at == turned else face for at, face in enumerate(shown)]
    points = bonus + sum(map(points_of, shown))
    blanks = [sort for sort, face in zip(sorts, shown, strict=True) if face == "0"]
    pairs = yield from choose("pair", {f"pair {n}": n for n in range(len(blanks) // 2 + 1)}, purpose, points, wanted)
    table.pool = tuple(held + blanks[2 * pairs :].count(sort) for sort, held in enumerate(table.pool))
    return points + pairs


def _pick_a_die(verb: str, shown: list[str], sorts: list[int], among: range | list[int]) -> Flow[int | None]:
    options: dict[str, int | None] = {"keep": None, **{f"{verb} {at + 1}": at for at in among}}
    return (yield from ask(verb, options, *(f"{sort} {face}" for sort, face in zip(sorts, shown, strict=True))))
