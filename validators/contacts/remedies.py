"""A small change that rids a Secret File of a design flaw. It is offered only once it has been tried."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from playproof.engine.contacts import flaws, solver
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Case
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.effects import Costs
from playproof.schemas.contacts.goal import AgentsGoal, Goal, Near, Where
from playproof.schemas.contacts.secret_file import GOAL_PATH, Team
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath, with_value
from playproof.validators.contacts.fixes import Change

AGENTS_GOAL_PATH: KeyPath = ("agents_mission", "goal")
_STEPS_FOR_EACH_CHANGE = flaws.STEPS
_STEPS_FOR_ALL_CHANGES = 3 * flaws.STEPS
_STEPS_TO_SET_UP = 500


def remedy(cases: Sequence[Case], code: str) -> Phrase | None:
    """The first change after which the mission can still be won, and a whole search finds no such flaw.

    It must not mend one side's plan by giving the other side one, or by putting the Agents' goal out of reach.
    """
    scenario = cases[0].scenario.placed(())
    file, own = scenario.file, scenario.file.agents_mission
    goals = list(file.mission.goal.walk(GOAL_PATH))
    own_goals = list(own.goal.walk(AGENTS_GOAL_PATH)) if own and own.goal else []
    levers = {
        "ambush": [_wider_places(scenario, goals), _any_day(goals), _smaller_team(scenario)],
        "blockade": [_opened_terrain(scenario), _smaller_team(scenario), _wider_places(scenario, goals)],
        "rush": [_counts(own_goals, (2, 4, 8)), _smaller_team(scenario), _no_sudden_end(scenario, "agents_mission")],
        "head-start": [_counts(goals, (1, 2, 4)), _no_sudden_end(scenario, "mission")],
        "refuge": [_larger_team(scenario)],
        "free-ride": [_larger_team(scenario)],
        "agents-goal-impossible": [_larger_team(scenario), _counts(own_goals, (-1, -2, -4))],
        "agents-goal-always-met": [_counts(own_goals, (1, 2))],
    }
    searches: list[Callable[[Sequence[Case], Budget], object]] = [flaws.for_the_alien, flaws.for_the_agents]
    if code.startswith("agents-goal"):
        searches = [_settled_goal]
    else:
        with suppress(OutOfBudgetError):
            searches += [] if _settled_goal(cases, Budget(flaws.STEPS)) else [_settled_goal]
    left = _STEPS_FOR_ALL_CHANGES
    for phrase, path, value in chain(*levers[code]):
        budget = Budget(min(left, _STEPS_FOR_EACH_CHANGE))
        before = budget.left
        with suppress(OutOfBudgetError):
            answer = solver.solve(replace(scenario, file=with_value(file, path, value)), budget)
            if flaws.is_settled(answer) and not any(search(answer.cases, budget) for search in searches):
                return phrase
        if (left := left - _STEPS_TO_SET_UP - before + budget.left) <= 0:
            break
    return None


def _settled_goal(cases: Sequence[Case], budget: Budget) -> bool:
    return any(True for _ in flaws.settled_goals(cases, budget))


def _wider_places(scenario: Scenario, goals: list[tuple[KeyPath, Goal]]) -> Iterator[Change]:
    places = [((*path, *place[0]), place[1]) for path, goal in goals if (place := goal.own_place())]
    places = [(path, where) for path, where in places if "never" not in path]
    for path, where in sorted(places, key=lambda place: scenario.select(place[1]).bit_count())[:2]:
        for hexes in (1, 2):
            phrase = Phrase(
                "with `{key}` widened to `near` its cells, `within: {hexes}`",
                "avec `{key}` élargi par `near` autour de ses cases, `within: {hexes}`",
            )
            yield phrase(key=path[-1], hexes=hexes), path, Where.model_construct(near=Near(of=where, within=hexes))


def _any_day(goals: list[tuple[KeyPath, Goal]]) -> Iterator[Change]:
    for path, goal in goals:
        for key in goal.given("on_day", "by_day"):
            phrase = Phrase("without `{key}: {day}`", "sans `{key}: {day}`")
            yield phrase(key=key, day=getattr(goal, key)), (*path, key), None


def _counts(goals: Sequence[tuple[KeyPath, Goal | AgentsGoal]], steps: Sequence[int]) -> Iterator[Change]:
    for step in steps:
        for path, goal in goals:
            key = "detect" if goal.verb == "detect" else "count"
            is_counted = goal.verb in ("detect", "visit", "camp", "cross") and not goal.shape
            if is_counted and (new := getattr(goal, key) + step) > 0:
                phrase = Phrase("with `{key}: {new}` in place of {old}", "avec `{key}: {new}` à la place de {old}")
                yield phrase(key=key, new=new, old=new - step), (*path, key), new


def _no_sudden_end(scenario: Scenario, key: str) -> Iterator[Change]:
    if (mission := getattr(scenario.file, key)) and mission.ends_game:
        yield Phrase("without `ends_game`", "sans `ends_game`"), (key, "ends_game"), False


def _opened_terrain(scenario: Scenario) -> Iterator[Change]:
    costs = scenario.file.event.rules.alien_costs
    for terrain in (name for name in ("mountain", "lake") if scenario.landscape.terrain[name]):
        written = f"alien_costs: {{{terrain}: 3}}"
        phrase = Phrase("with `{written}` in the event's `rules`", "avec `{written}` dans les `rules` de l’événement")
        value = Costs.model_validate({**(costs.by_terrain if costs else {}), terrain: 3})
        yield phrase(written=written), ("event", "rules", "alien_costs"), value


def _smaller_team(scenario: Scenario) -> Iterator[Change]:
    team = scenario.file.agents
    if team.size > max(1, len(team.named) + team.alien_chooses):
        yield Phrase("with one Agent fewer", "avec un Agent de moins"), ("agents", "count"), team.size - 1
    for name in team.named if team.size > 1 else ():
        others = tuple(other for other in team.named if other != name)
        phrase = Phrase("without {agent}", "sans {agent}")(agent=scenario.catalogue.agents[name].name.phrase)
        yield phrase, ("agents",), _with_named(team, others)


def _larger_team(scenario: Scenario) -> Iterator[Change]:
    team = scenario.file.agents
    for name, agent in scenario.catalogue.agents.items() if team.size < scenario.cities.bit_count() else ():
        if name not in team.named and not agent.mimics:
            phrase = Phrase("with {agent} in the team", "avec {agent} dans l’équipe")(agent=agent.name.phrase)
            yield phrase, ("agents",), _with_named(team, (*team.named, name))


def _with_named(team: Team, named: tuple[str, ...]) -> Team:
    return team.model_copy(update={"named": named, "count": team.size + len(named) - len(team.named)})
