"""The shortest routes of a floor, for the designer's notes."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells
from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.reach import Route, best_route
from playproof.engine.burncycle.scenario import Level
from playproof.engine.core.board import Cell
from playproof.engine.core.goals import Tally, demands

_MOST_CELLS = 100_000


class Leg(NamedTuple):
    """The best way to the nearest cell that a task needs, and on from there to a safe zone."""

    task: Task
    # The marker to collect on the way.
    by: Cell | None
    there: Route
    onward: Route | None


def legs(level: Level) -> Iterator[Leg]:
    """The legs of a floor's tasks, in order. A huge floor gets only the first ones, since each may search all of it."""
    return islice(_every_leg(level), _MOST_CELLS // max(1, len(level.floor.walkable)))


def _every_leg(level: Level) -> Iterator[Leg]:
    floor, unlocked = level.floor, frozenset(map(level.floor.edge_at, level.setup.unlocked))

    def stops(deed: Deed) -> tuple[Cells, ...]:
        marker = [frozenset([level.markers[str(deed.what)]])] if deed.verb == "carry" else []
        return tuple(cells for cells in (*marker, deed.cells) if cells != floor.walkable)

    def on_from(route: Route, targets: Cells) -> Route | None:
        return best_route(floor, frozenset(route.cells[-1:]), targets, unlocked | route.edges)

    for task in level.tasks:
        deeds = [task.deeds[tally] for tally in demands(task.goal) if isinstance(tally, Tally)]
        for first, *then in filter(None, dict.fromkeys(map(stops, deeds))):
            there = best_route(floor, level.starts, first, unlocked)
            if there and then:
                rest = on_from(there, then[0])
                there = there.then(rest) if rest else None
            if there:
                onward = on_from(there, floor.safe) if level.needs_safety else None
                yield Leg(task, min(first) if then else None, there, onward)
