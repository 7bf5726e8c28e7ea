"""Small changes that rid a Secret File of a design flaw. They are offered only once they have been tried."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from playproof.engine.contacts import flaws, solver
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Case
from playproof.engine.core.board import Mask, union
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.effects import Costs
from playproof.schemas.contacts.goal import AgentsGoal, Goal, Near, Where
from playproof.schemas.contacts.secret_file import GOAL_PATH, Team
from playproof.schemas.language import Phrase, listed
from playproof.schemas.model import KeyPath, with_value
from playproof.validators.contacts.fixes import Change, Tried

AGENTS_GOAL_PATH: KeyPath = ("agents_mission", "goal")
_STEPS_FOR_EACH_CHANGE = 25_000
_STEPS_FOR_ALL_CHANGES = 60_000
_STEPS_TO_SET_UP = 500
_MOST_CHANGES = 3


class _Flaw(NamedTuple):
    code: str
    cells: Mask


def remedy(cases: Sequence[Case], code: str, cells: Mask) -> Tried | None:
    """Changes after which the mission can still be won, and a whole search finds no such flaw.

    One is enough unless it lays bare a flaw on other cells, which is then mended in its turn. A change must not give
    the other side a plan, or put the Agents' goal out of reach.
    """
    scenario, flaw = cases[0].scenario.placed(()), _Flaw(code, cells)
    made, left = dict[KeyPath, Phrase](), _STEPS_FOR_ALL_CHANGES
    searches = [_settled_goal]
    if not code.startswith("agents-goal"):
        with suppress(OutOfBudgetError):
            # That is another flaw, with a warning and a fix of its own.
            searches *= not _settled_goal(cases, Budget(flaws.STEPS))
        searches += [_plan]
    for _ in range(_MOST_CHANGES):
        halfway: dict[KeyPath, tuple[Phrase, Scenario, _Flaw]] = {}
        for phrase, path, value in (change for change in _changes(scenario, flaw) if change[1] not in made):
            if left <= 0:
                return None
            changed = replace(scenario, file=with_value(scenario.file, path, value))
            budget = Budget(min(left, _STEPS_FOR_EACH_CHANGE))
            left -= _STEPS_TO_SET_UP + budget.left
            with suppress(OutOfBudgetError):
                if flaws.is_settled(answer := solver.solve(changed, budget)):
                    if not (still := next(filter(None, (search(answer.cases, budget) for search in searches)), None)):
                        return listed([*made.values(), phrase]), changed.file
                    if not (still.code.startswith("agents-goal") or still.cells & flaw.cells):
                        # Of the changes to one key, the last goes furthest.
                        halfway[path] = phrase, changed, still
            left += budget.left
        if not halfway:
            break
        path = next(iter(halfway))
        made[path], scenario, flaw = halfway[path]
    return None


def _plan(cases: Sequence[Case], budget: Budget) -> _Flaw | None:
    breach = flaws.for_the_alien(cases, budget) or flaws.for_the_agents(cases, budget)
    return _Flaw(breach.kind, union(breach.cells)) if breach else None


def _settled_goal(cases: Sequence[Case], budget: Budget) -> _Flaw | None:
    return next((_Flaw("agents-goal", goal.cells) for goal in flaws.settled_goals(cases, budget)), None)


def _changes(scenario: Scenario, flaw: _Flaw) -> Iterator[Change]:
    own = scenario.file.agents_mission
    goals = list(scenario.file.mission.goal.walk(GOAL_PATH))
    own_goals = list(own.goal.walk(AGENTS_GOAL_PATH)) if own and own.goal else []
    wider = _wider_places(scenario, goals, flaw.cells)
    levers = {
        "ambush": [wider, _any_day(goals), _smaller_team(scenario), _counts(goals, (-1,))],
        "blockade": [_opened_terrain(scenario), _smaller_team(scenario), wider],
        "rush": [_counts(own_goals, (2, 4, 8)), _smaller_team(scenario), _no_sudden_end(scenario, "agents_mission")],
        "head-start": [_counts(goals, (1, 2, 4)), _no_sudden_end(scenario, "mission")],
        "refuge": [_larger_team(scenario)],
        "free-ride": [_larger_team(scenario)],
        "agents-goal-impossible": [_larger_team(scenario), _counts(own_goals, (-1, -2, -4))],
        "agents-goal-always-met": [_counts(own_goals, (1, 2))],
    }
    return chain(*levers[flaw.code])


def _wider_places(scenario: Scenario, goals: list[tuple[KeyPath, Goal]], cells: Mask) -> Iterator[Change]:
    """The places of the mission that hold some of `cells`, or a token that has yet to be placed."""
    places = [((*path, *place[0]), place[1]) for path, goal in goals if (place := goal.own_place())]
    places = [(path, where) for path, where in places if "never" not in path]
    places = [(path, where) for path, where in places if scenario.select(where) & cells or where.token]
    phrase = Phrase(
        "with `{key}: {{near: {{of: …, within: {hexes}}}}}` around {places}",
        "avec `{key}: {{near: {{of: …, within: {hexes}}}}}` autour de {places}",
    )
    for path, where in sorted(places, key=lambda place: scenario.select(place[1]).bit_count())[:2]:
        names = listed([f"`{name}`" for name in where.token] or scenario.board.names(scenario.select(where)), most=3)
        for hexes in (1, 2, 3):
            wider = Where.model_construct(near=Near(of=where, within=hexes))
            yield phrase(key=path[-1], hexes=hexes, places=names), path, wider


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
    return team.model_copy(update={"named": named, "count": team.count and team.count + len(named) - len(team.named)})
