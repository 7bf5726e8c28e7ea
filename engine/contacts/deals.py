"""The picks, cards, rolls and triggers that may come into a game, which a claim about all its games must allow for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from playproof.engine.contacts.relevance import relevant
from playproof.engine.contacts.scenario import Mark, Owner, Scenario
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.secret_file import SIDES, Side
from playproof.schemas.contacts.triggers import Trigger

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card


def teams(scenario: Scenario) -> list[tuple[str, ...]]:
    """The Agents who are sure to take part, for each pick that the Alien can make."""
    team = scenario.file.agents
    if not team.alien_chooses or team.size <= len(team.named):
        return [team.named]
    return [(*team.named, name) for name in scenario.catalogue.agents if name not in team.named]


def sure_cards(scenario: Scenario, side: Side) -> "list[Card]":
    """The equipment that a side is given, or may earn halfway."""
    given, cards = scenario.file.equipment.of(side).given_cards, scenario.catalogue.equipment
    return [card for name, card in cards.items() if name in given or (card.side == side and card.halfway)]


def drawn_cards(scenario: Scenario, side: Side) -> "list[Card]":
    """The equipment that a side may draw."""
    deal, catalogue = scenario.file.equipment.of(side), scenario.catalogue
    return [catalogue.equipment[name] for name in catalogue.deck(side) if deal.kept and name not in deal.given_cards]


def possible_cards(scenario: Scenario, side: Side) -> "list[Card]":
    return [*sure_cards(scenario, side), *drawn_cards(scenario, side)]


def drawn_missions(scenario: Scenario) -> list[str]:
    """The Mission cards that either side may draw."""
    sides = (side for side in SIDES if scenario.file.mission_cards.of(side).kept)
    names = (name for side in sides for name in scenario.catalogue.mission_deck(side))
    return [name for name in names if name not in scenario.given_missions]


def all_cards(scenario: Scenario) -> "list[Card]":
    """The equipment that either side is given, or may get."""
    return [card for side in SIDES for card in possible_cards(scenario, side)]


def drawn_mission_effects(scenario: Scenario) -> list[Effect]:
    return [effect for name in drawn_missions(scenario) if (effect := scenario.catalogue.mission_cards[name].effect)]


def faces(scenario: Scenario) -> list[Effect]:
    """The faces of the Alien die, if it is ever rolled."""
    return list(scenario.catalogue.die) if scenario.file.event.die else []


def effects_of(cards: "list[Card]") -> list[Effect]:
    return [card.effect for card in cards if card.effect]


def may_play(scenario: Scenario, owner: Owner) -> bool:
    """Whether a piece is given, or can be drawn, earned or brought into the team."""
    (key, name), file, catalogue = owner, scenario.file, scenario.catalogue
    if key == "agents":
        team = file.agents
        if name in team.named or team.size > len(team.named) or any(catalogue.agents[one].mimics for one in team.named):
            return True
        return any(card.replace for card in all_cards(scenario))
    if key in ("equipment", "mission_cards"):
        card = getattr(catalogue, key)[name]
        deal = getattr(file, key).of(card.side)
        return bool(name in deal.given_cards or deal.kept or getattr(card, "halfway", None))
    return True


def triggers(scenario: Scenario) -> Iterator[tuple[int, Trigger]]:
    """Those that can be in force in some game, with their indices."""
    own = scenario.triggers
    return ((index, trigger) for index, trigger in enumerate(own.written) if may_play(scenario, own.owners[index]))


def triggered_effects(scenario: Scenario) -> list[Effect]:
    """The changes that triggers may make to the rules, each as many times as it can pile up."""
    most = scenario.days * (1 + 4 * scenario.file.agents.size)
    return [
        change
        for _, trigger in triggers(scenario)
        for effect in trigger.then
        for change in filter(None, (effect.rules, effect.agent))
        for _ in range(min(trigger.times or most, most))
    ]


def unsolved_triggers(scenario: Scenario) -> Iterator[tuple[int, Trigger]]:
    """The triggers that bear on the Alien's mission, and may not fire in a real game as they do for the solver."""
    _, tokens, counters, _ = solved = relevant(scenario.placed(()))
    for index, trigger in triggers(scenario):
        moved = [one.token for effect in trigger.then for one in effect.tokens.values()]
        matters = any(scenario.tokens[entry][0].is_called(name) for name in moved for entry in tokens) or any(
            effect.win
            or effect.terrain
            or effect.spread
            or (effect.rules and effect.rules.changes_the_walk)
            or set(effect.counters) & set(counters)
            for effect in trigger.then
        )
        owner = scenario.triggers.owners[index]
        is_aimed = owner.key == "equipment" and scenario.catalogue.equipment[owner.name].targets
        needs_agents = trigger.when.detected or is_aimed or any(where.agents for _, where in trigger.places(()))
        if matters and (needs_agents or index not in solved.triggers):
            yield index, trigger


def counts_steps(scenario: Scenario) -> bool:
    """Whether a trigger looks at the steps that a move has spent."""
    return any(trigger.when.steps for _, trigger in triggers(scenario))


def is_watched(scenario: Scenario) -> bool:
    """Whether a token can detect the Alien."""
    return any(kind.detects is not None for _, kind in scenario.tokens)


def is_unsolved_for_tokens(scenario: Scenario, index: int) -> bool:
    """Whether a trigger that waits for a detection escapes the solver even if no Agent ever detects."""
    (key, _), trigger = scenario.triggers.owners[index], scenario.triggers.written[index]
    looks_at_agents = any(where.agents for _, where in trigger.places(()))
    return is_watched(scenario) and (looks_at_agents or key not in ("event", "tokens"))


def reshaped(scenario: Scenario) -> list[Scenario]:
    """For each change of terrain that a trigger may make, the scenario with it made wherever it could be."""
    found = []
    for effect in (effect for _, trigger in triggers(scenario) for effect in trigger.then):
        mark = Mark(1, scenario.days, cells=scenario.board.everywhere)
        if effect.spread:
            found.append(mark._replace(terrain=effect.spread.terrain))
        if change := effect.terrain:
            varies = any(part.here or part.agents or part.token for _, part in change.of.walk(()))
            cells = mark.cells if varies else scenario.select(change.of)
            found.append(mark._replace(terrain=change.becomes, cells=cells))
    return [scenario.changed((*scenario.marks, mark)) for mark in dict.fromkeys(found)]
