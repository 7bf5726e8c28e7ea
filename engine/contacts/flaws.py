"""Design flaws of a solvable Secret File: facts about all its winning lines, each proved by the solver."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.course import Course
from playproof.engine.contacts.coverage import Coverage
from playproof.engine.contacts.scenario import Placement
from playproof.engine.contacts.search import Line, Search
from playproof.engine.contacts.solver import Case
from playproof.engine.core.board import Mask, cells_in, mask_of
from playproof.engine.core.goals import Never
from playproof.engine.core.verdicts import Budget

VERY_FEW = 3


class Ambush(NamedTuple):
    case: Case
    cells: Mask
    day: int
    # If not, the Alien may choose its day, from `day` on.
    on_that_day: bool


def _line_avoiding(cases: Sequence[Case], forbidden: Sequence[Mask], budget: Budget) -> tuple[Case, Line] | None:
    for case in cases:
        if case.search and (line := case.search.avoiding(forbidden, budget).any_line()):
            return case, line
    return None


def _grouped(cases: Sequence[Case], key: Callable[[Case], Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return list(groups.values())


def _known_to_agents(case: Case, but_the_aliens: bool = False) -> Placement:
    tokens = [(pair, case.scenario.tokens[pair[0]][0]) for pair in case.scenario.placement]
    known = [(pair, token) for pair, token in tokens if not token.secret or token.by == "agents"]
    return tuple(pair for pair, token in known if not (but_the_aliens and token.by == "alien"))


def ambush(won: Sequence[Case], budget: Budget) -> Ambush | None:
    """The Agents can't tell secret placements apart, and the Alien avoids an ambush if its own placement lets it."""
    for dealt in _grouped(won, lambda case: _known_to_agents(case, but_the_aliens=True)):
        found = None
        for alike in _grouped(dealt, _known_to_agents):
            if not (found := _ambush_among(alike, budget)):
                break
        if found:
            return found
    return None


def _ambush_among(cases: list[Case], budget: Budget) -> Ambush | None:
    scenario = cases[0].scenario
    days, coverage = scenario.days, Coverage(scenario)
    lines = [line.camps for case in cases for line in case.lines]

    def escapes(cells: Mask, on_days: range) -> bool:
        """Whether some winning line keeps off `cells` on those days. It is added to the known ones."""
        found = _line_avoiding(cases, [cells if day in on_days else 0 for day in range(days + 1)], budget)
        lines.extend([found[1].camps] if found else [])
        return bool(found)

    def is_covered(cells: Mask, day: int) -> bool:
        # A camp that wins at once can't be raided afterwards: someone must be standing there already.
        wins_there = scenario.file.mission.ends_game and any(len(camps) == day + 1 for camps in lines)
        return coverage.covers(day - wins_there, cells, by_standing=wins_there)

    for day in range(1, days + 1):
        while all(len(camps) > day for camps in lines):
            cells = mask_of(camps[day] for camps in lines)
            if cells.bit_count() > VERY_FEW:
                break
            if not escapes(cells, range(day, day + 1)):
                if is_covered(cells, day):
                    return Ambush(cases[0], cells, day, on_that_day=True)
                break
    for cell in cells_in(mask_of(lines[0][1:])):
        if all(cell in camps[1:] for camps in lines) and not escapes(1 << cell, range(1, days + 1)):
            soonest = next(day for day in range(1, days + 1) if escapes(1 << cell, range(day + 1, days + 1)))
            if is_covered(1 << cell, soonest):
                return Ambush(cases[0], 1 << cell, soonest, on_that_day=False)
    return None


def refuge(won: Sequence[Case], budget: Budget) -> tuple[Case, Line] | None:
    """A winning line whose camps, after the start, are all out of the team's reach."""
    scenario = won[0].scenario
    blockers_vary = any(token.by and "agents" in kind.blocks for token, kind in scenario.tokens)
    for alike in [[case] for case in won] if blockers_vary else [list(won)]:
        coverage = Coverage(alike[0].scenario)
        safe = coverage.out_of_reach(alike[0].means.open_cells)
        if safe and (found := _line_avoiding(alike, [~safe] * (scenario.days + 1), budget)):
            return found
    return None


def cannot_be_failed(won: Sequence[Case], budget: Budget) -> bool:
    """Whether every whole game meets the mission. Staying undetected is never taken for granted."""
    for case in won:
        course = Course(case.means, Never(case.goal), sudden=False)
        if missions.DETECTED in course.automaton.events or Search(course, budget).any_line():
            return False
    return True
