"""Where the Alien may be, from all that the Agents have seen and been told.

The true cell is always in the result. So may be a few that only the rule against camping twice on a cell excludes.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import MoveRules, Walk
from playproof.engine.core.board import Mask, cells_in, union

# Up to this many possible camps, each is followed by itself, which rules out staying put.
_FEW = 6


class Clue(NamedTuple):
    """Something that the Agents have learnt about one day's move."""

    # "spent" holds the possible numbers of steps as bits. "crossed" is one cell, and "avoided" many.
    about: Literal["camped", "crossed", "avoided", "spent"]
    day: int
    cells: Mask
    # For "crossed": cells of which that one was the first to be entered.
    first_of: Mask = 0


class SeenMove(NamedTuple):
    """What everyone could see of one move."""

    rules: MoveRules
    closed: Mask
    occupied: Mask


def possible_cells(known: Scenario, moves: Sequence[SeenMove], clues: Sequence[Clue]) -> list[Mask]:
    """By day. In `known`, a token that is hidden from the Agents lies on every cell where it might."""
    by_day: list[list[Clue]] = [[] for _ in range(len(moves) + 1)]
    for clue in clues:
        by_day[clue.day].append(clue)
    start = known.starts
    for clue in by_day[0]:
        start &= ~clue.cells if clue.about == "avoided" else clue.cells
    # What the Alien carries changes its steps, so its cells are followed apart for each load.
    by_load: dict[frozenset[str], Mask] = {frozenset(): start}
    found, certain = [start], 0
    for day, move in enumerate(moves, 1):
        certain |= found[-1] if found[-1].bit_count() == 1 else 0
        allowed = ~move.occupied if move.rules.camp_again else ~move.occupied & ~certain
        moved = {
            load: _ends(known.walk(day, move.rules, _bonus(known, load)), move, cells, by_day[day]) & allowed
            for load, cells in by_load.items()
        }
        by_load = _after_picking_up(known, moved)
        found.append(union(by_load.values()))
    return found


def _bonus(known: Scenario, load: frozenset[str]) -> int:
    return sum(known.catalogue.tokens[name].steps for name in load)


def _after_picking_up(known: Scenario, by_load: dict[frozenset[str], Mask]) -> dict[frozenset[str], Mask]:
    for index, (token, token_type) in enumerate(known.tokens):
        for load, cells in list(by_load.items()) if token_type.steps else ():
            if token.type not in load and (there := cells & known.token_cells(index)):
                by_load[load | {token.type}] = by_load.get(load | {token.type}, 0) | there
                by_load[load] &= -1 if token.secret else ~there
    return by_load


def _ends(walk: Walk, move: SeenMove, origins: Mask, clues: list[Clue]) -> Mask:
    walk = walk.without(move.closed | union(clue.cells for clue in clues if clue.about == "avoided"))
    spent, camped = -1, -1
    for clue in clues:
        spent &= clue.cells if clue.about == "spent" else -1
        camped &= clue.cells if clue.about == "camped" else -1
    ends = 0
    for group in [1 << cell for cell in cells_in(origins)] if origins.bit_count() <= _FEW else [origins]:
        waves = direct = walk.waves(group)
        for clue in clues:
            if clue.about == "crossed":
                passing = [0, *(wave & (clue.cells | walk.jump(clue.cells)) for wave in direct[1:])]
                waves = [wave & through for wave, through in zip(waves, walk.spread(passing), strict=True)]
        reached = union(wave for steps, wave in enumerate(waves) if steps and spent >> steps & 1)
        ends |= reached & ~group if group.bit_count() == 1 else reached
    return ends & camped
