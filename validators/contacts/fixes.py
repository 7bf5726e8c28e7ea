"""The nearest changes that make an unsolvable Secret File solvable. Each is confirmed by a replayed win."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from playproof.engine.contacts import words
from playproof.engine.contacts.areas import SHAPES
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.relevance import relevant
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import find_win
from playproof.engine.core.board import Mask, first_cell
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas import limits
from playproof.schemas.cells import Rectangle
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.language import Phrase, counted
from playproof.schemas.model import KeyPath, with_value

_FURTHEST_CHANGE = 4
_CELLS_TRIED = 36
_STEPS_FOR_EACH_LEVER = 30_000
_STEPS_FOR_ALL_LEVERS = 240_000
_STEPS_FOR_ALL_TRIGGERS = 90_000

# What to say, and the value to put at a path.
Change = tuple[Phrase, KeyPath, object]
# What to say, and the file as it was when it worked.
Tried = tuple[Phrase, SecretFile]


def nearest_fixes(scenario: Scenario, conflict: list[KeyPath], in_play: Mask, budget: Budget) -> list[Tried]:
    """For each lever, the smallest pull that works."""
    levers = [_more_days(scenario), _more_steps(scenario), _any_start(scenario.file)]
    for path in (path for path in conflict if path[: len(GOAL_PATH)] == GOAL_PATH):
        levers += [_nearer_cell(scenario, path, in_play), _smaller_count(scenario, path), _later_day(scenario, path)]
        levers += [_lower_bound(scenario, path), _any_shape(scenario, path)]
    fixes, left = [], _STEPS_FOR_ALL_LEVERS
    for lever in levers:
        steps = min(left, _STEPS_FOR_EACH_LEVER)
        allowance = budget.allowance(steps)
        with suppress(OutOfBudgetError):
            for phrase, path, value in lever:
                if find_win(replace(scenario, file=(changed := with_value(scenario.file, path, value))), allowance):
                    fixes.append((phrase, changed))
                    break
        if (left := left - steps + allowance.left) <= 0:
            break
    return fixes


def triggers_to_blame(scenario: Scenario, budget: Budget) -> Iterator[int]:
    """Those without any one of which the Alien can win, by their index. The likeliest are tried first."""
    written, left = scenario.triggers.written, _STEPS_FOR_ALL_TRIGGERS
    for index in sorted(relevant(scenario).triggers, key=lambda index: not any(one.win for one in written[index].then)):
        allowance = budget.allowance(steps := min(left, _STEPS_FOR_EACH_LEVER))
        with suppress(OutOfBudgetError):
            yield from [index] * bool(find_win(_without_trigger(scenario, index), allowance))
        if (left := left - steps + allowance.left) <= 0:
            return


def _without_trigger(scenario: Scenario, index: int) -> Scenario:
    from playproof.schemas.contacts.components import Components

    own, catalogue = scenario.triggers, scenario.catalogue
    key, name = owner = own.owners[index]
    others = tuple(one for other, one in enumerate(own.written) if other != index and own.owners[other] == owner)
    if key == "event":
        return replace(scenario, file=with_value(scenario.file, ("event", "triggers"), others))
    pieces: dict[str, Any] = {key: {name: with_value(getattr(catalogue, key)[name], ("triggers",), others)}}
    layers = (*catalogue.own, Components.model_construct(**pieces))
    return replace(scenario, catalogue=Catalogue(catalogue.stock, *layers, terrains=catalogue.terrains))


def with_card(file: SecretFile, name: str) -> SecretFile:
    return with_value(file, ("equipment", "alien", "given_cards"), (*file.equipment.alien.given_cards, name))


def cards_that_solve(scenario: Scenario, budget: Budget) -> list[str]:
    """The cards that the Alien may be dealt, with any one of which it can win."""
    deal, helpful = scenario.file.equipment.alien, []
    with suppress(OutOfBudgetError):
        for name in scenario.catalogue.deck("alien") if deal.kept else ():
            card = scenario.catalogue.equipment[name]
            if (
                (card.triggers or (card.effect and card.effect.changes_the_walk))
                and name not in deal.given_cards
                and find_win(replace(scenario, file=with_card(scenario.file, name)), budget)
            ):
                helpful.append(name)
    return helpful


def _above(value: int, limit: int) -> range:
    return range(value + 1, min(value + _FURTHEST_CHANGE, limit) + 1)


def _more_days(scenario: Scenario) -> Iterator[Change]:
    """Fewer days help too, where the Alien runs out of cells to camp on."""
    event = scenario.file.event
    # The file may name no day past the last.
    named = [
        *event.die,
        *(one.from_day for one in event.changes),
        *(day for one in event.triggers for day in one.on_days),
    ]
    fewer = range(scenario.days - 1, max(1, scenario.days - _FURTHEST_CHANGE, *named) - 1, -1)
    for days in sorted([*_above(scenario.days, limits.DAYS), *fewer], key=lambda days: abs(days - scenario.days)):
        yield Phrase("with {days}", "avec {days}")(days=counted(days, words.DAY)), ("event", "rules", "days"), days


def _more_steps(scenario: Scenario) -> Iterator[Change]:
    for steps in _above(scenario.steps, limits.STEPS):
        yield Phrase("with {n} steps", "avec {n} pas")(n=steps), ("event", "rules", "alien_steps"), steps


def _any_start(file: SecretFile) -> Iterator[Change]:
    if file.event.start:
        yield Phrase("without `start`", "sans `start`"), ("event", "start"), None


def _nearer_cell(scenario: Scenario, path: KeyPath, in_play: Mask) -> Iterator[Change]:
    goal = dict(scenario.file.mission.goal.walk(GOAL_PATH))[path]
    where, board = goal.camp or goal.cross, scenario.board
    if not where or not where.cells or goal.count > 1 or goal.shape:
        return
    named = board.area(where.cells[0])
    for cell in islice(board.nearest_first(in_play & ~named, first_cell(named)), _CELLS_TRIED):
        at = board.positions[cell]
        phrase = Phrase("with {new} in place of {old}", "avec {new} à la place de {old}")(new=at, old=where.cells[0])
        yield phrase, (*path, goal.verb, "cells", 0), Rectangle(at, at)


def _smaller_count(scenario: Scenario, path: KeyPath) -> Iterator[Change]:
    goal = dict(scenario.file.mission.goal.walk(GOAL_PATH))[path]
    for count in range(min(goal.count - 1, scenario.days * scenario.steps), 0, -1):
        phrase = Phrase("with `count: {new}` in place of {old}", "avec `count: {new}` à la place de {old}")
        yield phrase(new=count, old=goal.count), (*path, "count"), count


def _lower_bound(scenario: Scenario, path: KeyPath) -> Iterator[Change]:
    goal = dict(scenario.file.mission.goal.walk(GOAL_PATH))[path]
    if goal.counter and goal.at_least:
        for least in range(min(goal.at_least - 1, scenario.triggers.counters[goal.counter].max), 0, -1):
            phrase = Phrase("with `at_least: {new}` in place of {old}", "avec `at_least: {new}` à la place de {old}")
            yield phrase(new=least, old=goal.at_least), (*path, "at_least"), least


def _any_shape(scenario: Scenario, path: KeyPath) -> Iterator[Change]:
    goal = dict(scenario.file.mission.goal.walk(GOAL_PATH))[path]
    if goal.shape:
        count = len(SHAPES[goal.shape])
        phrase = Phrase("with `count: {count}` in place of `shape`", "avec `count: {count}` à la place de `shape`")
        yield phrase(count=count), path, goal.model_copy(update={"shape": None, "count": count})


def _later_day(scenario: Scenario, path: KeyPath) -> Iterator[Change]:
    goal = dict(scenario.file.mission.goal.walk(GOAL_PATH))[path]
    for key in goal.given("by_day", "on_day"):
        old = getattr(goal, key)
        for day in sorted(range(1, scenario.days + 1), key=lambda day: abs(day - old)):
            phrase = Phrase("with `{key}: {new}` in place of {old}", "avec `{key}: {new}` à la place de {old}")
            yield phrase(key=key, new=day, old=old), (*path, key), day
