"""The ways in which the tokens of a set-up can be placed."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import comb, prod

from playproof.engine.contacts.relevance import relevant
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.core.board import Mask, cells_in, mask_of, union

MOST_PLACEMENTS = 500


def placing_order(scenario: Scenario) -> list[int]:
    """The tokens that are placed during set-up. The Alien places last, knowing the rest."""
    placed = [index for index, (token, _) in enumerate(scenario.tokens) if token.by]
    return sorted(placed, key=lambda index: scenario.tokens[index][0].by == "alien")


def token_count(scenario: Scenario, index: int) -> int:
    """How many tokens an entry of `event.tokens` has, its spare ones included."""
    token = scenario.tokens[index][0]
    return token.spare + (how_many(scenario, index) if token.by else len(token.at) + bool(token.route))


def how_many(scenario: Scenario, index: int) -> int:
    token, token_type = scenario.tokens[index]
    return 2 if token_type.jumps else token.count


def free_cells(scenario: Scenario, index: int, placement: Placement) -> Mask:
    return scenario.placing_area(index) & ~union(cells for _, cells in placement)


def bearing(scenario: Scenario) -> list[int]:
    """Those of the placed tokens whose cells can change whether the Alien wins."""
    matter = relevant(scenario.placed(())).tokens
    found: list[int] = []
    # A token that does nothing still takes a cell from those placed after it.
    for index in reversed(placing_order(scenario)):
        if index in matter or any(scenario.placing_area(index) & scenario.placing_area(later) for later in found):
            found.insert(0, index)
    return found


def count(scenario: Scenario, tokens: Sequence[int]) -> int:
    """At least as many as the ways to place those tokens."""
    return prod(comb(scenario.placing_area(i).bit_count(), how_many(scenario, i)) for i in tokens)


def placements(scenario: Scenario) -> Iterator[Placement]:
    """Every placement of the tokens that matter, each with one placement of the others."""
    return completed(scenario, (), placing_order(scenario), bearing(scenario))


def completed(
    scenario: Scenario, placement: Placement, left: Sequence[int], matter: Sequence[int]
) -> Iterator[Placement]:
    """`placement` with the tokens that are `left` added: those that `matter` in every way, and the others in one."""
    if not left:
        yield placement
        return
    choices = combinations(cells_in(free_cells(scenario, left[0], placement)), how_many(scenario, left[0]))
    for cells in islice(choices, None if left[0] in matter else 1):
        yield from completed(scenario, (*placement, (left[0], mask_of(cells))), left[1:], matter)
