"""Which triggers, counters and tokens can bear on the Alien's mission. The solver leaves out all the others."""

from functools import lru_cache
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.referee import Referee, token_names
from playproof.engine.contacts.scenario import Owner, Scenario
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.triggers import Consequence, Trigger


class Relevant(NamedTuple):
    """Triggers and entries of `event.tokens` by their index, and counters by name."""

    triggers: tuple[int, ...]
    tokens: frozenset[int]
    counters: tuple[str, ...]
    # Those of the triggers that could help the Alien, and that only a game with Agents or drawn cards can fire.
    unplayed_help: tuple[int, ...]


@lru_cache(maxsize=64)
def relevant(scenario: Scenario) -> Relevant:
    own, start = scenario.triggers, scenario.file.event.start
    goals = [goal for at, top in missions.alien_goals(scenario, scenario.given_missions) for _, goal in top.walk(at)]
    places = [*(start.walk(()) if start else ()), *(place for goal in goals for place in goal.places(()))]
    names = {*(name for _, where in places for name in where.token), *(goal.cargo or "" for goal in goals)}
    counters = {goal.counter for goal in goals if goal.counter}
    counts_detections = any(goal.detected for goal in goals)
    triggers: dict[int, Trigger] = {}

    def tokens() -> frozenset[int]:
        is_watched = counts_detections or any(trigger.when.detected for trigger in triggers.values())
        return frozenset(
            index
            for index, (token, kind) in enumerate(scenario.tokens)
            if any(map(token.is_called, names))
            or (kind.jumps or kind.steps or "alien" in kind.blocks)
            or (is_watched and (kind.detects is not None or kind.hides))
        )

    def matters(effect: Consequence) -> bool:
        moved = (scenario.tokens[index][0].is_called(one.token) for one in effect.tokens.values() for index in tokens())
        changes_the_walk = effect.terrain or effect.spread or (effect.rules and effect.rules.changes_the_walk)
        return bool(effect.win or changes_the_walk or counters & set(effect.counters) or any(moved))

    while more := {
        index: one for index, one in enumerate(own.written) if index not in triggers and any(map(matters, one.then))
    }:
        triggers |= more
        counters |= {test.counter for trigger in more.values() for test in trigger.conditions if test.counter}
        names |= {name for trigger in more.values() for name in token_names(trigger)}

    def may_help(effect: Consequence) -> bool:
        harmless = {"rules": None if _only_hinders(effect.rules) else effect.rules}
        return matters(effect.model_copy(update=harmless | {"win": None if effect.win == "agents" else effect.win}))

    helpful = [index for index in sorted(triggers) if any(map(may_help, triggers[index].then))]
    return Relevant(
        tuple(index for index in sorted(triggers) if _is_played_alone(scenario, index)),
        tokens(),
        tuple(name for name in own.counters if name in counters),
        tuple(index for index in helpful if _needs_agents(own.written[index], own.owners[index])),
    )


def _only_hinders(rules: Effect | None) -> bool:
    return bool(
        rules and not (rules.alien_steps or rules.alien_costs or rules.camp_again or rules.alien_extra_steps > 0)
    )


def _is_played_alone(scenario: Scenario, index: int) -> bool:
    """Whether a trigger can fire with no Agent on the board and no card drawn."""
    when, (key, name) = scenario.triggers.written[index].when, scenario.triggers.owners[index]
    given = {"mission_cards": scenario.given_missions, "equipment": scenario.file.equipment.alien.given_cards}
    return not (when.visit or when.captured or key == "agents") and name in given.get(key, (name,))


def _needs_agents(trigger: Trigger, owner: Owner) -> bool:
    when = trigger.when
    looks_at_agents = any(where.agents for _, where in trigger.places(()))
    return bool(when.visit or when.captured or when.detected or looks_at_agents or owner.key == "agents")


def solo_referee(scenario: Scenario) -> Referee:
    """It follows what bears on the mission, with the Agents off the board."""
    triggers, tokens, counters, _ = relevant(scenario.placed(()))
    return Referee(scenario, triggers, sorted(tokens), counters, minds_agents=False)
