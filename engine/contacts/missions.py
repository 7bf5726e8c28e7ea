"""Both sides' goals as trees of counted events, and what a camp adds to them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, holds
from playproof.engine.core.goals import Combined, Goal, Never, Tally
from playproof.schemas.contacts import goal as models
from playproof.schemas.contacts.secret_file import GOAL_PATH
from playproof.schemas.model import KeyPath

CAMP, CROSS, FETCH, DETECTED, VISIT = "camp", "cross", "fetch", "detected", "visit"
# A delivery's event names its cargo, as "deliver 2 part".
DELIVER = "deliver"


def alien_goals(scenario: Scenario, missions: Iterable[str]) -> Iterator[tuple[KeyPath, models.Goal]]:
    """The file's goal, then those of the Alien's Mission cards, each with the place in the file that brings it in."""
    yield GOAL_PATH, scenario.file.mission.goal
    cards = [scenario.catalogue.mission_cards[name] for name in missions]
    for index, card in enumerate(card for card in cards if card.side == "alien"):
        if card.goal:
            yield ("mission_cards", "alien", "given", index), card.goal


def alien_goal(scenario: Scenario, missions: Iterable[str], may_camp_again: bool = True) -> Goal:
    """The file's goal together with those of the Alien's Mission cards.

    Where no camp can be repeated, each camp is on a new cell and picks up a new token. Nothing need then be
    remembered of the earlier ones, which makes the goal far quicker to solve.
    """
    demand = partial(_demand, scenario, may_camp_again)
    parts = [goals.from_model(model, at, demand) for at, model in alien_goals(scenario, missions)]
    return Combined("all", tuple(parts))


def agents_goals(scenario: Scenario, missions: Iterable[str], with_own_mission: bool = True) -> dict[str, Goal]:
    """What a capture needs and then, if the file has one, the goal that wins at once."""
    wanted = {"agents": [goal for name in missions if (goal := scenario.catalogue.mission_cards[name].agents_goal)]}
    if with_own_mission and (own := scenario.file.agents_mission):
        wanted.setdefault("agents at once" if own.ends_game else "agents", []).append(own.goal)
    return {
        name: Combined("all", tuple(goals.from_model(model, (), partial(_agents_demand, scenario)) for model in parts))
        for name, parts in wanted.items()
    }


def _tally(scenario: Scenario, model: models.TimedGoal, event: str, at: KeyPath) -> Tally:
    event_rules = scenario.file.event
    varies = any(change.terrain for change in event_rules.changes) or any(token.route for token in event_rules.tokens)

    @cache
    def cells(day: int) -> Mask:
        if isinstance(model, models.Goal) and model.fetch:
            return scenario.called(model.fetch) & scenario.cargo
        place = model.own_place()
        return scenario.select(place[1], day) if place else scenario.board.everywhere

    targets = tuple(cells(day if varies else 0) if model.counts_on(day) else 0 for day in range(scenario.days + 1))
    return Tally(event, targets, model.count, distinct=model.verb in ("cross", "visit"), at=at)


def _demand(scenario: Scenario, may_camp_again: bool, model: models.Goal, at: KeyPath) -> Goal:
    if model.detected:
        return Never(replace(_tally(scenario, model, DETECTED, at), count=model.detected.at_most + 1), at)
    if model.deliver:
        return replace(_tally(scenario, model, f"{DELIVER} {model.count} {model.deliver.token}", at), count=1)
    if model.cross:
        return _tally(scenario, model, CROSS, at)
    if model.fetch and may_camp_again:
        return _tally(scenario, model, FETCH, at)
    return replace(_tally(scenario, model, CAMP, at), distinct=may_camp_again or bool(model.fetch))


def _agents_demand(scenario: Scenario, model: models.AgentsGoal, at: KeyPath) -> Goal:
    if model.detect:
        return replace(_tally(scenario, model, DETECTED, at), count=model.detect)
    return _tally(scenario, model, VISIT, at)


def deliveries(scenario: Scenario, automaton: Automaton) -> Iterator[tuple[str, int, Mask]]:
    """Each delivery that the goal has: its event, how many tokens it takes, and the cells of those tokens."""
    for event in sorted(automaton.events):
        if event.startswith(DELIVER):
            _, count, name = event.split(" ", 2)
            yield event, int(count), scenario.called(name)


def after_camping(scenario: Scenario, automaton: Automaton, stage: Stage, day: int, cell: Cell, carried: Mask) -> Stage:
    """The stage after a camp, reached with the tokens `carried`. Detections are counted apart."""
    stage = automaton.after(stage, CAMP, day, cell)
    if FETCH in automaton.events and not holds(carried, cell):
        stage = automaton.after(stage, FETCH, day, cell)
    carried = picked_up(scenario, carried, cell)
    for event, count, tokens in deliveries(scenario, automaton):
        if (carried & tokens).bit_count() >= count:
            stage = automaton.after(stage, event, day, cell)
    return stage


def picked_up(scenario: Scenario, carried: Mask, camp: Cell) -> Mask:
    return carried | 1 << camp if holds(scenario.cargo, camp) else carried
