"""Design flaws of a solvable Secret File: a plan with which one side can't lose, or a goal that settles nothing.

Each is proved for every card, roll and trigger. Where a rule is beyond the proof, nothing is found.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from playproof.engine.contacts import deals, missions, placements
from playproof.engine.contacts.agents_plans import Attempt, Hunters, known_to_agents, may_draw_an_escape
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.opposed import HardestMobility, Obstacles, OpposedGame, SureSearch
from playproof.engine.contacts.plans import AgentsPlan, AlienPlan, Plan
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.search import Search
from playproof.engine.contacts.solo_game import SoloGame
from playproof.engine.contacts.solver import Answer, Case
from playproof.engine.contacts.threat import Threat, tallies_in
from playproof.engine.core.board import Mask, mask_of, union
from playproof.engine.core.goals import Combined, Never
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.effects import Effect

# For each search. Where the Alien draws cards only the plainest ambush can be told, and it is quick to find.
STEPS = 15_000
_STEPS_AGAINST_DRAWN_CARDS = 2_500
_VERY_FEW = 3


class Breach(NamedTuple):
    """A proved plan."""

    # For the Agents: `ambush`, `blockade` or `rush`. For the Alien: `refuge`, `head-start` or `free-ride`.
    kind: str
    # The placement of the tokens that the first plan is for.
    case: Case
    # One for each pick or placement that the other side, or chance, can force.
    plans: tuple[Plan, ...]
    # The cells that the first plan rests on, by day.
    cells: Sequence[Mask]


def is_settled(answer: Answer) -> bool:
    """Whether the mission can be won and the solver left nothing open, as every search here needs."""
    return bool(answer.win) and all(case.verdict != "undecided" and not case.open_starts for case in answer.cases)


def _grouped(cases: Sequence[Case], key: Callable[[Case], Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return list(groups.values())


def _winnable(cases: Sequence[Case]) -> list[list[Case]]:
    """The placements that the Agents can't tell apart. The Alien keeps off those that it can't win from."""
    return [alike for alike in _grouped(cases, known_to_agents) if any(case.win for case in alike)]


def for_the_agents(cases: Sequence[Case], budget: Budget) -> Breach | None:
    """Patrols that leave the Alien no win, whatever it picks and places, for one placement of the other tokens."""
    if may_draw_an_escape(cases[0].scenario):
        budget = budget.allowance(_STEPS_AGAINST_DRAWN_CARDS)
    for dealt in _grouped(cases, lambda case: known_to_agents(case, but_the_aliens=True)):
        hunters = [Hunters(alike, budget) for alike in _winnable(dealt)]
        if hunters and hunters[0].can_prove and (breach := _against_every_choice(hunters)):
            return breach
    return None


def _against_every_choice(hunters: list[Hunters]) -> Breach | None:
    scenario, found = hunters[0].scenario, list[Attempt]()
    # A drawn card may undo any plan. Only a glaring ambush is still told, and its warning says so.
    is_conditional = may_draw_an_escape(scenario)
    for team in deals.teams(scenario):
        for one in hunters:
            attempts = one.attempts(team, camps_only=is_conditional)
            proved = (each for each in attempts if each.is_proved and (not is_conditional or _is_glaring(each)))
            if not (attempt := next(proved, None)):
                return None
            found.append(attempt)
            # The team is picked before the Alien places its tokens.
            team = tuple(patrol.agent for patrol in attempt.plan.patrols)
    case = next(case for case in hunters[0].cases if case.win)
    cells = [one.caught | one.taken | one.closed for one in found[0].obstacles]
    if found[0].aim == "goal":
        duties = zip(*(patrol.duties for patrol in found[0].plan.patrols), strict=True)
        cells = [union(day) for day in duties]
    return Breach(_kind(found[0]), case, tuple(attempt.plan for attempt in found), cells)


def _is_glaring(attempt: Attempt) -> bool:
    """Whether it is an ambush on a single cell, or on very few on a single day."""
    cells = [one.caught | one.taken for one in attempt.obstacles if one.caught | one.taken]
    return _kind(attempt) == "ambush" and union(cells).bit_count() <= (_VERY_FEW if len(cells) == 1 else 1)


def _kind(attempt: Attempt) -> str:
    if attempt.aim == "goal":
        return "rush"
    lies_in_wait = any(any(patrol.duties[1:]) for patrol in attempt.plan.patrols)
    return "ambush" if attempt.aim != "way" and lies_in_wait else "blockade"


def likely_plans(cases: Sequence[Case], most: int) -> list[tuple[Plan, ...]]:
    """Plans to try in play, proved or not: the Alien's, then those of the Agents that stop most known winning lines."""
    found, attempts = list[tuple[Plan, ...]](), list[Attempt]()
    with suppress(OutOfBudgetError):
        found += [breach.plans for breach in [for_the_alien(cases, Budget(STEPS))] if breach]
    with suppress(OutOfBudgetError):
        for alike in _winnable(cases)[:1]:
            attempts.extend(Hunters(alike, Budget(STEPS)).attempts(deals.teams(alike[0].scenario)[0]))
    attempts.sort(key=lambda attempt: (not attempt.is_proved, -attempt.promise))
    different: dict[object, AgentsPlan] = {}
    for attempt in (attempt for attempt in attempts if any(_duties(attempt.plan))):
        different.setdefault(_duties(attempt.plan), attempt.plan.duties_only())
    return [*found, *((plan,) for plan in different.values())][:most]


def _duties(plan: AgentsPlan) -> tuple[Mask, ...]:
    return tuple(union(patrol.duties) for patrol in plan.patrols)


def for_the_alien(cases: Sequence[Case], budget: Budget) -> Breach | None:
    """Moves that win whatever the Agents do, draw or roll, wherever they or chance place tokens.

    Failing that, a ride on tokens that are closed to the Agents, who can then do no more than stand in the way.
    """
    scenario = cases[0].scenario
    matter = placements.bearing(scenario)
    must_guess = any(scenario.tokens[index][0].secret and scenario.tokens[index][0].by == "agents" for index in matter)
    unplayed = (trigger.when.event for _, trigger in deals.unsolved_triggers(scenario))
    if (
        must_guess
        or scenario.file.mission_cards.alien.kept
        or _bend_the_walk(scenario, deals.drawn_mission_effects(scenario))
        or any(event not in ("visit", "detected", "captured") for event in unplayed)
    ):
        return None

    def dealt(case: Case) -> Placement:
        return tuple(pair for pair in case.scenario.placement if scenario.tokens[pair[0]][0].by != "alien")

    may_ride = any("agents" in kind.blocks and "alien" not in kind.blocks for _, kind in scenario.tokens)
    for is_obstructed in (True, False)[: 1 + may_ride]:
        for team in deals.teams(scenario):
            found: list[Breach] = []
            for choices in _grouped(cases, dealt):
                breaches = (_sure_win(case, team, is_obstructed, budget) for case in choices if case.win)
                if not (breach := next(filter(None, breaches), None)):
                    break
                found.append(breach)
            else:
                return found[0]._replace(plans=tuple(breach.plans[0] for breach in found))
    return None


def _bend_the_walk(scenario: Scenario, effects: Sequence[Effect]) -> bool:
    """Whether they change the Alien's move in a way that `HardestMobility` does not allow for."""
    return any(effect.alien_steps or (effect.alien_costs and deals.counts_steps(scenario)) for effect in effects)


def _sure_win(case: Case, team: tuple[str, ...], is_obstructed: bool, budget: Budget) -> Breach | None:
    scenario, days, everywhere = case.scenario, range(case.scenario.days + 1), case.scenario.board.everywhere
    cards, unplayed = deals.possible_cards(scenario, "agents"), list(deals.unsolved_triggers(scenario))
    own_cards = [card for card in deals.sure_cards(scenario, "alien") if not card.targets]
    threat = Threat(scenario, team, cards + own_cards, budget)
    fears_detection = any(tally.event == Happening.DETECTED for tally in tallies_in(case.goal))
    fears_detection |= any(trigger.when.detected for _, trigger in unplayed)
    if any(trigger.when.detected and deals.is_unsolved_for_tokens(scenario, index) for index, trigger in unplayed):
        return None
    # Where the Agents can do more than the proof follows, the Alien must win before their turn.
    is_in_doubt = _bend_the_walk(scenario, deals.effects_of(cards)) or any(one.when.visit for _, one in unplayed)
    last_day = 1 if is_in_doubt else _soonest_win_of_agents(threat)
    caught = [0]
    for day in days[1:]:
        is_hopeless = day >= last_day or (not case.mobility.open_cells & ~caught[-1] and day > 1)
        caught.append(everywhere if is_hopeless else threat.exposed(day, fears_detection))
    may_win_early = scenario.file.mission.ends_game or any(one.win == "alien" for one in scenario.triggers.effects)
    if not (may_win_early or case.mobility.open_cells & ~caught[-1]):
        return None
    by_missions, by_cards = deals.drawn_mission_effects(scenario), deals.effects_of(cards)
    mobility = HardestMobility(scenario, [by_missions + by_cards * (day > 1 or not may_win_early) for day in days])
    game = OpposedGame(mobility, case.goal, budget).against([Obstacles(cells) for cells in caught])
    if not Search(game).hopeful_starts():
        return None
    closable = [0, *map(threat.closed, days[1:])]
    if not (found := SureSearch(game, closable, threat.most_closed * is_obstructed).sure_win()):
        return None
    matter = placements.bearing(scenario)
    plan = AlienPlan(tuple(pair for pair in scenario.placement if pair[0] in matter), team, *found)
    camps = [mask_of([camp]) * bool(day) for day, camp in enumerate(plan.line.camps)]
    if not is_obstructed:
        rides = any(camp & scenario.blocked("agents", day) for day, camp in enumerate(camps))
        return Breach("free-ride", case, (plan,), camps) if rides else None
    is_in_reach = camps[-1] & union(caught) and (may_win_early and camps[-1] & union(caught[len(camps) - 1 :]))
    return Breach("head-start" if is_in_reach else "refuge", case, (plan,), camps)


def _soonest_win_of_agents(threat: Threat) -> int:
    """No goal of their own wins for the Agents before this day."""
    scenario = threat.scenario
    if not (goal := missions.agents_goals(scenario, scenario.given_missions).get("agents at once")):
        return scenario.days + 1
    if not (prospects := threat.prospects(goal)):
        return 1
    return max(1, next((day for day, met in enumerate(prospects) if True in met), scenario.days + 1))


class SettledGoal(NamedTuple):
    """A goal of the Agents that no game meets, or that every game meets on its first day."""

    is_met: bool
    # If not, it is that of the file and the given Mission cards together.
    wins_at_once: bool
    cells: Mask


def settled_goals(cases: Sequence[Case], budget: Budget) -> Iterator[SettledGoal]:
    scenario = cases[0].scenario
    if not any(goal.parts for goal in _agents_goals(scenario).values()):
        return
    cards = deals.all_cards(scenario)
    # Only the tokens that block Agents make one placement differ from another for them.
    alike = {tuple(case.scenario.blocked("agents", day) for day in range(scenario.days + 1)): case for case in cases}
    threats = [Threat(case.scenario, scenario.file.agents.named, cards, budget) for case in alike.values()]
    for name, goal in _agents_goals(scenario).items():
        prospects = [threat.prospects(goal) or [{True, False}] * 2 for threat in threats] if goal.parts else []
        later = {met for by_day in prospects for day in by_day[1:] for met in day}
        # A capture may come before any Agent has finished a move.
        if later == {True} or (later == {False} and prospects[0][0] == {False}):
            visits = (tally for tally in tallies_in(goal) if tally.event == Happening.VISIT)
            yield SettledGoal(True in later, name != "agents", union(union(tally.targets) for tally in visits))


def _agents_goals(scenario: Scenario) -> dict[str, Combined]:
    goals = missions.agents_goals(scenario, scenario.given_missions)
    return {name: goal for name, goal in goals.items() if isinstance(goal, Combined)}


def cannot_be_failed(won: Sequence[Case], budget: Budget) -> bool:
    """Whether every whole game meets the mission. Staying undetected is never taken for granted."""
    for case in won:
        solo = SoloGame(case.mobility, Never(case.goal), budget, sudden=False)
        if Happening.DETECTED in solo.automaton.events or Search(solo).any_line():
            return False
    return True
