"""The cards and rolls that may come into a game, which a claim about all its games must allow for."""

from typing import TYPE_CHECKING

from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.secret_file import SIDES, Side

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card


def given_cards(scenario: Scenario, side: Side) -> "list[Card]":
    return [scenario.catalogue.equipment[name] for name in scenario.file.equipment.of(side).given_cards]


def possible_cards(scenario: Scenario, side: Side) -> "list[Card]":
    """The equipment that a side may draw, or earn halfway."""
    deal = scenario.file.equipment.of(side)
    return [
        card
        for name, card in scenario.catalogue.equipment.items()
        if card.side == side and (card.halfway or deal.kept) and name not in deal.given_cards
    ]


def all_cards(scenario: Scenario) -> "list[Card]":
    """The equipment that either side is given, or may get."""
    return [card for side in SIDES for card in (*given_cards(scenario, side), *possible_cards(scenario, side))]


def drawn_mission_effects(scenario: Scenario) -> list[Effect]:
    """The changes to the rules on the Mission cards that either side may draw."""
    catalogue, deals = scenario.catalogue, scenario.file.mission_cards
    names = (name for side in SIDES if deals.of(side).kept for name in catalogue.mission_deck(side))
    cards = (catalogue.mission_cards[name] for name in names if name not in scenario.given_missions)
    return [card.effect for card in cards if card.effect]


def faces(scenario: Scenario) -> list[Effect]:
    """The faces of the Alien die, if it is ever rolled."""
    return list(scenario.catalogue.die) if scenario.file.event.die else []


def effects_of(cards: "list[Card]") -> list[Effect]:
    return [card.effect for card in cards if card.effect]
