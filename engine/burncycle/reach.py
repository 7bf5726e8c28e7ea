"""What a team can get to, whatever the dice and the guards do. Every door opens in the end; walls cost a strike."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells, Edge, Floor, edge_between
from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.scenario import Level
from playproof.engine.core.board import Cell
from playproof.engine.core.goals import Tally, demands
from playproof.engine.core.verdicts import Budget

Regions = frozenset[int]
_MOST_CELLS = 100_000


class Route(NamedTuple):
    strikes: int
    doors: int
    cells: Sequence[Cell]

    @property
    def edges(self) -> set[Edge]:
        return {edge_between(*step) for step in pairwise(self.cells)}

    def then(self, other: "Route") -> "Route":
        return Route(self.strikes + other.strikes, self.doors + other.doors, [*self.cells, *other.cells[1:]])


@lru_cache(maxsize=512)
def best_route(floor: Floor, starts: Cells, targets: Cells, opened: frozenset[Edge] = frozenset()) -> Route | None:
    """With the fewest strikes, then doors, then steps. The doors and walls that are `opened` are free.

    Each player count asks for the same routes, so they are kept.
    """
    queue = [(0, 0, 0, cell, cell) for cell in sorted(starts)]
    came_from: dict[Cell, Cell] = {}
    while queue:
        strikes, doors, steps, cell, before = heapq.heappop(queue)
        if cell in came_from:
            continue
        came_from[cell] = before
        if cell in targets:
            cells = [cell]
            while came_from[cells[-1]] != cells[-1]:
                cells.append(came_from[cells[-1]])
            return Route(strikes, doors, cells[::-1])
        for to, _, edge in floor.exits[cell]:
            if to not in came_from:
                shut, door = edge is not None and edge not in opened, edge in floor.doors
                heapq.heappush(queue, (strikes + (shut and not door), doors + (shut and door), steps + 1, to, cell))
    return None


class Tour(NamedTuple):
    """The best way to the nearest cell that a task needs, and on from there to a safe zone."""

    task: Task
    # The marker to collect on the way.
    by: Cell | None
    there: Route
    onward: Route | None


def tours(level: Level) -> Iterator[Tour]:
    """The shortest tours for a floor's tasks. A huge floor gets only the first, since each may search all of it."""
    return islice(_every_tour(level), _MOST_CELLS // max(1, len(level.floor.walkable)))


def _every_tour(level: Level) -> Iterator[Tour]:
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
                yield Tour(task, min(first) if then else None, there, onward)


class Breach(NamedTuple):
    """The regions that some strikes open up, and the two regions that each strike joins."""

    regions: Regions
    links: tuple[tuple[int, int], ...]


class Layout:
    """A floor's regions: the parts within which doors lead everywhere."""

    def __init__(self, floor: Floor) -> None:
        self.region_at: dict[Cell, int] = {}
        self.beside: list[set[int]] = []
        for seed in floor.exits:
            if seed not in self.region_at:
                self._flood(floor, seed)
        for cell, exits in floor.exits.items():
            region = self.region_at[cell]
            self.beside[region].update(self.region_at[to] for to, _, edge in exits if self.region_at[to] != region)

    def _flood(self, floor: Floor, seed: Cell) -> None:
        region = self.region_at[seed] = len(self.beside)
        self.beside.append(set())
        cells = [seed]
        for cell in cells:
            for to, _, edge in floor.exits[cell]:
                if to not in self.region_at and (not edge or edge in floor.doors):
                    self.region_at[to] = region
                    cells.append(to)

    def spread(self, cells: Iterable[Cell]) -> Counter[int]:
        """How many of `cells` lie in each region."""
        return Counter(self.region_at[cell] for cell in cells if cell in self.region_at)

    def around(self, regions: Regions) -> Regions:
        return regions.union(*(self.beside[region] for region in regions))

    def fewest_strikes(
        self, start: Regions, useful: Regions, suffices: Callable[[Regions], bool], most: int, budget: Budget
    ) -> Breach | None:
        """None proves that `most` strikes are too few. `suffices` may depend on the `useful` regions only."""
        within = [useful]
        for _ in range(most):
            within.append(self.around(within[-1]))
        wave = {start: Breach(start, ())}
        for spare in range(most, -1, -1):
            if found := next((breach for regions, breach in wave.items() if suffices(regions)), None):
                return found
            wider: dict[Regions, Breach] = {}
            for regions, breach in wave.items() if spare else ():
                for inner in sorted(regions):
                    for outer in sorted((self.beside[inner] & within[spare - 1]) - regions):
                        budget.spend()
                        opened = regions | {outer}
                        wider.setdefault(opened, Breach(opened, (*breach.links, (inner, outer))))
            wave = wider
        return None
