"""The ways in which the tokens of a set-up can be placed."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import comb, prod

from playproof.engine.contacts import missions
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.core.board import Mask, cells_in, mask_of, union

MOST_PLACEMENTS = 500


def placing_order(scenario: Scenario) -> list[int]:
    """The tokens that are placed during set-up. The Alien places last, knowing the rest."""
    placed = [index for index, (token, _) in enumerate(scenario.tokens) if token.by]
    return sorted(placed, key=lambda index: scenario.tokens[index][0].by == "alien")


def how_many(scenario: Scenario, index: int) -> int:
    token, token_type = scenario.tokens[index]
    return 2 if token_type.jumps else token.count


def free_cells(scenario: Scenario, index: int, placement: Placement) -> Mask:
    return scenario.placing_area(index) & ~union(cells for _, cells in placement)


def bearing(scenario: Scenario) -> list[int]:
    """Those of the placed tokens whose cells can change whether the Alien wins."""
    start = scenario.file.event.start
    goals = [goal for at, top in missions.alien_goals(scenario, scenario.given_missions) for _, goal in top.walk(at)]
    places = [*(start.walk(()) if start else ()), *(place for goal in goals for place in goal.places(()))]
    names = {*(name for _, where in places for name in where.token), *(goal.cargo or "" for goal in goals)}
    counts_detections = any(goal.detected for goal in goals)

    def matters(index: int) -> bool:
        token, kind = scenario.tokens[index]
        detects = counts_detections and kind.detects is not None
        return bool(any(map(token.is_called, names)) or kind.jumps or kind.steps or "alien" in kind.blocks or detects)

    found: list[int] = []
    # A token that does nothing still takes a cell from those placed after it.
    for index in reversed(placing_order(scenario)):
        if matters(index) or any(scenario.placing_area(index) & scenario.placing_area(later) for later in found):
            found.insert(0, index)
    return found


def count_placements(scenario: Scenario) -> int:
    """At least as many as `placements` gives."""
    return prod(comb(scenario.placing_area(i).bit_count(), how_many(scenario, i)) for i in bearing(scenario))


def placements(scenario: Scenario) -> Iterator[Placement]:
    """Every placement of the tokens that matter, each with one placement of the others."""
    order, matter = placing_order(scenario), bearing(scenario)

    def completed(placement: Placement) -> Iterator[Placement]:
        if len(placement) == len(order):
            yield placement
            return
        index = order[len(placement)]
        choices = combinations(cells_in(free_cells(scenario, index, placement)), how_many(scenario, index))
        for cells in islice(choices, None if index in matter else 1):
            yield from completed((*placement, (index, mask_of(cells))))

    return completed(())
