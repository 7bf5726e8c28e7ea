"""Shares a move's points between the two robots that can use them, and picks where each one stops."""

import heapq
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from playproof.engine.burncycle.floor import Exit, Floor
from playproof.engine.burncycle.planner.bans import FORBIDDEN
from playproof.engine.burncycle.planner.routes import FAR, Field
from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.rules.awareness import sight
from playproof.engine.burncycle.rules.moving import grapple, step_cost
from playproof.engine.burncycle.table import Guard, Robot, Table
from playproof.engine.core.board import Cell
from playproof.schemas.cells import Position

_SWAP, _SWAP_OUT_OF_SAFETY = 1.0, 8.0


class Mover(NamedTuple):
    """A robot that can move, with what each cell is worth to it."""

    robot: Robot
    field: Field
    # The guards whose sight and reach it takes into account.
    heeded: Sequence[Guard]
    # What it gives up, in steps, to keep one energy.
    fear: float
    # What it gives up so as not to be seen, not to enter certain cells, and not to stop on others.
    shyness: float
    forbidden: Mapping[Cell, float]
    no_stay: Mapping[Cell, float]
    # For each robot, the prices of the cells that Swap should not put it on.
    barred: Sequence[Sequence[Mapping[Cell, float]]]
    # Whether its errand may turn another robot out of a safe zone.
    barges: bool


class Steps(NamedTuple):
    """The cells that a robot would step through, and how badly off it would be at the end."""

    score: float
    cells: tuple[Cell, ...]


@lru_cache(maxsize=1024)
def _around(floor: Floor, cell: Cell, steps: int) -> frozenset[Cell]:
    """The cells within so many steps, whatever stands between."""
    (column, row), cell_at = floor.board.positions[cell], floor.board.cell_at
    square = (
        Position(column + x, row + y)
        for x, y in product(range(-steps, steps + 1), repeat=2)
        if abs(x) + abs(y) <= steps
    )
    return frozenset(cell_at[at] for at in square if at in cell_at)


def _danger(
    table: Table,
    mover: Mover,
    cell: Cell,
    noticed: bool,
    watchers: Sequence[tuple[Guard, frozenset[Cell], frozenset[Cell]]],
    blows: dict[int, int],
) -> float:
    """The energy that stopping here may cost in the corporation's turn. `blows` keeps each guard's damage."""
    floor, harm = table.floor, 0.0
    for guard, seen, in_reach in watchers:
        if cell not in in_reach:
            continue
        near = floor.area_at[guard.cell] == floor.area_at[cell]
        if cell in floor.hiding and not (noticed and cell in seen):
            chance = 0.05
        elif cell in seen:
            chance = 1.0
        elif noticed:
            chance = 0.6 if near else 0.2
        else:
            chance = 0.4 if near and cell not in floor.room_at and guard.unit.patrol != "stationary" else 0.0
        if guard.number not in blows:
            blows[guard.number] = guards.damage(table, guard, mover.robot)
        harm += chance * blows[guard.number]
    return harm * (3 if harm >= mover.robot.energy * 0.6 else 1)


def _walks(table: Table, mover: Mover, points: int, fields: Mapping[Cell, Field]) -> list[Steps]:
    """The best walk for each number of points up to `points`. `fields` are the movers', by the cells they are on."""
    robot, floor = mover.robot, table.floor
    watchers = [
        (guard, sight(table, guard)[0], _around(floor, guard.cell, guards.speed(table, guard) + 1))
        for guard in mover.heeded
        if not guard.stunned
    ]
    watched = frozenset().union(*(seen for _, seen, _ in watchers)) - floor.hiding
    occupied = {other.cell: other for other in table.robots if other is not robot}
    posts = {guard.cell for guard in table.guards}
    held = {cell for guard in table.guards if guard.unit.grapple for cell in table.beside(guard.cell)}
    best = [Steps(FAR * FAR, ())] * (points + 1)
    queue: list[tuple[float, int, float, bool, tuple[Cell, ...]]] = [(0.0, 0, 0.0, robot.token is not None, ())]
    done, blows = set(), dict[int, int]()

    def upset(way: Exit, origin: Cell, noticed: bool) -> float:
        price = mover.forbidden.get(way.to, 0.0)
        # The field is already lower by that price beyond the cell. Waiting is better than losing.
        price *= 2 if price == FORBIDDEN else 1
        if theirs := fields.get(way.to):
            price += 1.2 * max(0, theirs.get(origin, FAR) - theirs.get(way.to, FAR))
        if way.to in occupied:
            price += sum(prices.get(origin, 0) for prices in mover.barred[occupied[way.to].number])
            turns_out = way.to in floor.safe and origin not in floor.safe
            price += _SWAP_OUT_OF_SAFETY if turns_out and not mover.barges else _SWAP / (4 if mover.barges else 1)
        return price + (mover.shyness if not noticed and (way.to in watched or way.to in posts) else 0)

    while queue:
        _, spent, penalty, noticed, cells = heapq.heappop(queue)
        cell = cells[-1] if cells else robot.cell
        if cell in done:
            continue
        done.add(cell)
        score = mover.field.get(cell, FAR) + penalty + mover.no_stay.get(cell, 0) + 0.02 * spent
        if score < best[spent].score:
            score += mover.fear * _danger(table, mover, cell, noticed, watchers, blows) * (0.5 if cell in posts else 1)
            best[spent] = min(best[spent], Steps(score, cells))
        toll = grapple(table, cell) if cell in held else 0
        for way in floor.exits[cell]:
            if way.to in done:
                continue
            is_plain = not way.edge and way.to not in occupied and way.to not in posts
            cost = 1 if is_plain else step_cost(table, robot, cell, way)
            if cost and (total := spent + cost + toll) <= points:
                price = penalty + upset(way, cell, noticed)
                seen = noticed or way.to in watched or way.to in posts
                heapq.heappush(queue, (total + price, total, price, seen, (*cells, way.to)))
    for spent in range(1, points + 1):
        best[spent] = min(best[spent], best[spent - 1])
    return best


def next_walk(table: Table, movers: Sequence[Mover], points: int) -> tuple[Robot, tuple[Cell, ...], float] | None:
    """Who walks first, through which cells, and what the whole move gains. None if staying put is best."""
    if not movers:
        return None
    if len(movers) > 2:
        # A freed captive and the command module take it in turn to follow.
        walks_of_pairs = (next_walk(table, [movers[0], other], points) for other in movers[1:])
        return max(filter(None, walks_of_pairs), key=lambda walk: walk[2], default=None)
    fields = {mover.robot.cell: mover.field for mover in movers}
    tables = [_walks(table, mover, points, fields) for mover in movers]
    first, last = tables[0], tables[-1]
    share = points
    if len(movers) == 2:
        # The agent's progress counts for more, since the command module can move in every turn.
        share = min(range(points + 1), key=lambda n: 1.4 * first[n].score + last[points - n].score)
    chosen = [
        (mover, walks[n], walks[0]) for mover, walks, n in zip(movers, tables, (share, points - share), strict=False)
    ]
    walking = [(mover, walk) for mover, walk, _ in chosen if walk.cells]
    if not walking:
        return None
    mover, walk = min(walking, key=lambda pair: pair[0].field.get(pair[0].robot.cell, FAR))
    return mover.robot, walk.cells, sum(still.score - walk.score for _, walk, still in chosen)
