"""Design flaws of a solvable Secret File: facts about all its winning lines, each proved by the solver."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import deals, placements
from playproof.engine.contacts.coverage import Coverage, teams, threat
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.search import Search, WinningLine
from playproof.engine.contacts.solo_game import BestMobility, SoloGame, WorstMobility
from playproof.engine.contacts.solver import Case, can_meet
from playproof.engine.core.board import Mask, cells_in, mask_of
from playproof.engine.core.goals import Goal, Never, demands
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.secret_file import SIDES

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

VERY_FEW = 3


class Ambush(NamedTuple):
    case: Case
    cells: Mask
    day: int
    # If not, the Alien may choose its day, from `day` on.
    on_that_day: bool


def _line_avoiding(cases: Sequence[Case], forbidden: Sequence[Mask], budget: Budget) -> tuple[Case, WinningLine] | None:
    for case in cases:
        if case.search and (line := case.search.avoiding(forbidden, budget).any_line()):
            return case, line
    return None


def _grouped(cases: Sequence[Case], key: Callable[[Case], Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return list(groups.values())


def known_to_agents(case: Case, but_the_aliens: bool = False) -> Placement:
    tokens = [(pair, case.scenario.tokens[pair[0]][0]) for pair in case.scenario.placement]
    known = [(pair, token) for pair, token in tokens if not token.secret or token.by == "agents"]
    return tuple(pair for pair, token in known if not (but_the_aliens and token.by == "alien"))


def _wants_detections(goal: Goal, helps: bool = True) -> bool:
    """Whether being detected can help to meet a goal, as under a `never` it does."""
    return any(
        _wants_detections(part.part, not helps)
        if isinstance(part, Never)
        else helps and part.event == Happening.DETECTED
        for part in demands(goal)
    )


def _hindrance(effect: Effect) -> Effect:
    """The part of an effect that holds the Agents back."""
    losses = {key: min(0, getattr(effect, key)) for key in ("agent_extra_steps", "scan_range")}
    return Effect().model_copy(update={**losses, "no_skill": effect.no_skill})


def _upsets_agents(card: "Card") -> bool:
    """Whether an Alien's card can stop, move or change an Agent."""
    return bool(card.replace or card.push or card.move or card.skills or (card.effect and card.effect.no_move))


def may_draw_an_escape(scenario: Scenario) -> bool:
    """Whether the Alien may be dealt a card that holds the Agents back."""
    return any(
        _upsets_agents(card) or (card.effect and _hindrance(card.effect) != _hindrance(Effect()))
        for card in deals.possible_cards(scenario, "alien")
    )


def _with_loose_blockers(scenario: Scenario, at_worst_for_agents: bool) -> Scenario:
    """A token that blocks only Agents is solved on one cell of many. This puts it on all of them, or on none."""
    matter, placement = placements.bearing(scenario), []
    for index, cells in scenario.placement:
        token, kind = scenario.tokens[index]
        if "agents" in kind.blocks and index not in matter:
            cells = scenario.placing_area(index) if at_worst_for_agents and token.by != "agents" else 0
        placement.append((index, cells))
    return scenario.placed(tuple(placement))


def ambush(cases: Sequence[Case], budget: Budget) -> Ambush | None:
    """A few cells that every win camps on, whatever is drawn, and that the Agents can cover in time."""
    scenario = cases[0].scenario
    given, by_chance = deals.given_cards(scenario, "alien"), deals.drawn_mission_effects(scenario)
    unchosen = [*by_chance, *deals.faces(scenario)]
    if _wants_detections(cases[0].goal) or any(map(_upsets_agents, given)) or any(e.no_move for e in unchosen):
        return None
    hindrances = [_hindrance(effect) for effect in (*deals.effects_of(given), *unchosen)]
    if not (found := _ambush_in_some_deal(cases, hindrances, budget)):
        return None
    # The verdict leaves out these cards, and any of them may open another way to win.
    cards = [card for side in SIDES for card in deals.possible_cards(scenario, side)]
    cards += [*deals.given_cards(scenario, "agents"), *(card for card in given if card.targets)]
    if not (more := [effect for effect in (*deals.effects_of(cards), *by_chance) if _may_help_the_walk(effect)]):
        return found
    easier = [Case(BestMobility(case.scenario, more), win=case.win, lines=list(case.lines)) for case in cases]
    for case in easier:
        case.search = Search(SoloGame(case.mobility, case.goal, budget))
    return _ambush_in_some_deal(easier, hindrances, budget)


def _may_help_the_walk(effect: Effect) -> bool:
    return bool(effect.alien_steps or effect.alien_extra_steps > 0 or effect.alien_costs or effect.camp_again)


def _ambush_in_some_deal(cases: Sequence[Case], hindrances: list[Effect], budget: Budget) -> Ambush | None:
    """The Agents can't tell secret placements apart, and the Alien avoids an ambush if its own placement lets it."""
    for dealt in _grouped(cases, lambda case: known_to_agents(case, but_the_aliens=True)):
        found = None
        for alike in _grouped(dealt, known_to_agents):
            lines = [line.camps for case in alike for line in case.lines]
            if not lines and (first := _line_avoiding(alike, [0] * (alike[0].scenario.days + 1), budget)):
                lines = [first[1].camps]
            if lines and not (found := _ambush_among(alike, lines, hindrances, budget)):
                break
        if found:
            return found
    return None


def _ambush_among(cases: list[Case], lines: list[list[int]], hindrances: list[Effect], budget: Budget) -> Ambush | None:
    scenario, shown = cases[0].scenario, next((case for case in cases if case.win), cases[0])
    days, coverage = scenario.days, Coverage(_with_loose_blockers(scenario, True), hindrances, budget)

    def escapes(cells: Mask, on_days: range) -> bool:
        """Whether some winning line keeps off `cells` on those days. It is added to the known ones."""
        found = _line_avoiding(cases, [cells if day in on_days else 0 for day in range(days + 1)], budget)
        lines.extend([found[1].camps] if found else [])
        return bool(found)

    def is_covered(cells: Mask, day: int, in_relays: bool = False) -> bool:
        # A camp that wins at once can't be raided afterwards: someone must be standing there already.
        # Agents move every day, so it takes two to hold a cell for longer.
        if scenario.file.mission.ends_game and can_meet(cases, lambda case: case.goal, budget, day):
            return coverage.covers(day - 1, list(cells_in(cells)) * (1 + in_relays), by_standing=True)
        return coverage.covers(day, list(cells_in(cells)))

    for day in range(1, days + 1):
        while all(len(camps) > day for camps in lines):
            cells = mask_of(camps[day] for camps in lines)
            if cells.bit_count() > VERY_FEW:
                break
            if not escapes(cells, range(day, day + 1)):
                if is_covered(cells, day):
                    return Ambush(shown, cells, day, on_that_day=True)
                break
    for cell in cells_in(mask_of(lines[0][1:])):
        if all(cell in camps[1:] for camps in lines) and not escapes(1 << cell, range(1, days + 1)):
            soonest = next(day for day in range(1, days + 1) if escapes(1 << cell, range(day + 1, days + 1)))
            if all(is_covered(1 << cell, day, in_relays=True) for day in range(soonest, days + 1)):
                return Ambush(shown, 1 << cell, soonest, on_that_day=False)
    return None


def refuge(cases: Sequence[Case], budget: Budget) -> tuple[Case, WinningLine] | None:
    """A line that wins whatever the Agents do, draw or roll. There must be one wherever they or chance place tokens."""
    scenario, file = cases[0].scenario, cases[0].scenario.file
    matter = [scenario.tokens[index][0] for index in placements.bearing(scenario)]
    must_guess = any(token.secret and token.by == "agents" for token in matter)
    if must_guess or file.mission_cards.alien.kept or (file.agents_mission and file.agents_mission.ends_game):
        return None
    cards = [*deals.given_cards(scenario, "agents"), *deals.possible_cards(scenario, "agents")]
    against = [*deals.effects_of(cards), *deals.drawn_mission_effects(scenario)]
    # Lost steps are allowed for. Any other change to the Alien's walk leaves the line in doubt.
    doubtful = (*against, *deals.faces(scenario))
    if any(effect.alien_steps or effect.alien_costs or effect.alien_cannot_enter for effect in doubtful):
        return None
    lost_steps = sum(max(0, -effect.alien_extra_steps) for effect in against)

    def dealt(case: Case) -> Placement:
        return tuple(pair for pair in case.scenario.placement if scenario.tokens[pair[0]][0].by != "alien")

    for team in teams(scenario):
        found = None
        for choices in _grouped(cases, dealt):
            lines = ((case, _safe_line(case, team, lost_steps, budget)) for case in choices)
            if not (found := next(((case, line) for case, line in lines if line), None)):
                break
        if found:
            return found
    return None


def _safe_line(case: Case, team: Sequence[str], lost_steps: int, budget: Budget) -> WinningLine | None:
    if not (case.win and case.search):
        return None
    fears_detection = Happening.DETECTED in case.search.automaton.events
    exposed, closed = threat(_with_loose_blockers(case.scenario, False), team, fears_detection, budget)
    if not case.mobility.open_cells & ~exposed:
        return None
    search = Search(SoloGame(WorstMobility(case.scenario, lost_steps, closed), case.goal, budget))
    return search.avoiding([exposed] * (case.scenario.days + 1), budget).any_line()


def cannot_be_failed(won: Sequence[Case], budget: Budget) -> bool:
    """Whether every whole game meets the mission. Staying undetected is never taken for granted."""
    for case in won:
        solo = SoloGame(case.mobility, Never(case.goal), budget, sudden=False)
        if Happening.DETECTED in solo.automaton.events or Search(solo).any_line():
            return False
    return True
