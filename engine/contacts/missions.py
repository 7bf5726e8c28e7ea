"""The events of a game, and both sides' goals as trees that count them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache, lru_cache, partial

from playproof.engine.contacts.areas import SHAPES, laid_anywhere
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Cell, Mask, holds, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import ALREADY_MET, Combined, Goal, Never, Tally
from playproof.schemas.contacts import goal as models
from playproof.schemas.contacts.secret_file import GOAL_PATH
from playproof.schemas.model import KeyPath


class Happening(StrEnum):
    """The kinds of event in 1ers Contacts."""

    CROSS = auto()
    CAMP = auto()
    FETCH = auto()
    # A camp with some tokens: the event has their name, and how many are carried.
    DELIVER = auto()
    DETECTED = auto()
    VISIT = auto()
    CAPTURED = auto()
    # The steps that a move spent, and a counter as a moment's triggers leave it.
    STEPS = auto()
    COUNTER = auto()
    # A trigger gives the Alien the game.
    WIN = auto()


# Moves raise the same few events again and again, and finding one is quicker than making it.
_event = lru_cache(maxsize=4096)(Event)
_crossing = lru_cache(maxsize=4096)(partial(Event, Happening.CROSS))


def events_of_move(
    scenario: Scenario, day: int, entered: Route, spent: int, camp: Cell, carried: Mask
) -> Iterator[Event]:
    """All that a move of the Alien makes happen, in order. `carried` is what it held before."""
    yield from map(_crossing, entered)
    yield _event(Happening.STEPS, amount=spent)
    yield _event(Happening.CAMP, camp)
    if (held := picked_up(scenario, day, carried, camp)) != carried:
        yield Event(Happening.FETCH, camp)
    for name, tokens in scenario.cargo_by_name.items() if held else ():
        yield _event(Happening.DELIVER, camp, name=name, amount=(held & tokens).bit_count())
    for watch in scenario.watches(day):
        if holds(watch, camp):
            yield Event(Happening.DETECTED)


def events_of_day(
    scenario: Scenario, day: int, route: Route, carried: Mask, history: Iterable[tuple[int, Event]]
) -> list[Event]:
    """A past day's events, from the Alien's route and from what both sides saw."""
    moved, detected = events_of_move(scenario, day, route, 0, route[-1], carried), Happening.DETECTED
    return [event for event in moved if event.kind != detected] + [event for on, event in history if on == day]


def picked_up(scenario: Scenario, day: int, carried: Mask, camp: Cell) -> Mask:
    return carried | 1 << camp if holds(scenario.cargo_on(day), camp) else carried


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


def or_by_trigger(scenario: Scenario, goal: Goal) -> Goal:
    """`goal`, or else a trigger that makes the Alien win."""
    if not any(effect.win == "alien" for effect in scenario.triggers.effects):
        return goal
    return Combined("any", (goal, Tally(Happening.WIN, (0, *[scenario.board.everywhere] * scenario.days), 1)))


def agents_goals(scenario: Scenario, missions: Iterable[str], with_own_mission: bool = True) -> dict[str, Goal]:
    """What a capture needs and then, if the file has one, the goal that wins at once."""
    wanted = {"agents": [goal for name in missions if (goal := scenario.catalogue.mission_cards[name].agents_goal)]}
    if with_own_mission and (own := scenario.file.agents_mission) and own.goal:
        wanted.setdefault("agents at once" if own.ends_game else "agents", []).append(own.goal)
    return {
        name: Combined("all", tuple(goals.from_model(model, (), partial(_agents_demand, scenario)) for model in parts))
        for name, parts in wanted.items()
    }


def _tally(scenario: Scenario, model: models.TimedGoal, event: str, at: KeyPath) -> Tally:
    event_rules, where = scenario.file.event, (model.own_place() or (None, None))[1]
    varies = any(change.terrain for change in event_rules.changes) or any(token.route for token in event_rules.tokens)
    may_change = where and scenario.may_change(where)

    @cache
    def cells(day: int) -> Mask:
        if isinstance(model, models.Goal) and model.fetch:
            return scenario.called(model.fetch) & scenario.cargo
        return scenario.select(where, day) if where and not may_change else scenario.board.everywhere

    targets = tuple(cells(day if varies else 0) if model.counts_on(day) else 0 for day in range(scenario.days + 1))
    tally = Tally(
        event, targets, model.count, model.verb in ("cross", "visit"), at, place=where if may_change else None
    )
    if model.counter:
        return replace(tally, event=Happening.COUNTER, name=model.counter, least=model.at_least or 0)
    if model.shape:
        shapes = tuple(one for one in laid_anywhere(scenario.board, model.shape).values() if not one & ~union(targets))
        targets = tuple(cells & union(shapes) for cells in targets)
        return replace(tally, targets=targets, count=len(SHAPES[model.shape]), distinct=True, shapes=shapes)
    return tally


def _demand(scenario: Scenario, may_camp_again: bool, model: models.Goal, at: KeyPath) -> Goal:
    if model.stay_free:
        return ALREADY_MET
    if model.detected:
        return Never(replace(_tally(scenario, model, Happening.DETECTED, at), count=model.detected.at_most + 1), at)
    if model.deliver:
        return replace(
            _tally(scenario, model, Happening.DELIVER, at), count=1, name=model.deliver.token, least=model.count
        )
    if model.cross or model.counter:
        return _tally(scenario, model, Happening.CROSS, at)
    if model.fetch and (may_camp_again or scenario.may_move(model.fetch)):
        return _tally(scenario, model, Happening.FETCH, at)
    return replace(
        _tally(scenario, model, Happening.CAMP, at), distinct=may_camp_again or bool(model.fetch or model.shape)
    )


def _agents_demand(scenario: Scenario, model: models.AgentsGoal, at: KeyPath) -> Goal:
    if model.detect:
        return replace(_tally(scenario, model, Happening.DETECTED, at), count=model.detect)
    return _tally(scenario, model, Happening.VISIT, at)


def to_deliver(scenario: Scenario, automaton: Automaton) -> Mask:
    """The cells of the tokens that the goal's deliveries are about."""
    return union(scenario.called(tally.name) for tally in automaton.tallies if tally.event == Happening.DELIVER)
