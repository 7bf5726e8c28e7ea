"""A Secret File as an episode of a campaign."""

from collections.abc import Sequence
from typing import cast

from playproof.authoring.games.contacts.reading import read_scenario, scenario_of
from playproof.authoring.kinds import CarriedCard, Playable
from playproof.engine.contacts import words
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.components import Card, MissionCard
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase, counted, listed
from playproof.schemas.model import with_value
from playproof.validators.contacts.pieces_in_play import counters_of
from playproof.validators.document import Document

_HOLDERS = {"alien": Phrase("for the Alien", "pour l’Alien"), "agents": Phrase("for the Agents", "pour les Agents")}


def as_episode(document: Document[SecretFile]) -> Playable:
    scenario, team = scenario_of(document), document.model.agents
    catalogue = scenario.catalogue
    # A card that is earned halfway is in no deck, so no file can give it.
    equipment = {name: card for name, card in catalogue.equipment.items() if not card.halfway}
    cards: dict[str, Card | MissionCard] = {**catalogue.mission_cards, **equipment}

    def with_cards(names: Sequence[str]) -> SecretFile:
        file = document.model
        for name in names:
            key, side = "equipment" if name in equipment else "mission_cards", cards[name].side
            if name not in (given := getattr(file, key).of(side).given_cards):
                file = with_value(file, (key, side, "given_cards"), (*given, name))
        return file

    agents = counted(team.size, words.AGENT)
    if len(team.named) == team.size:
        agents = listed(catalogue.agents[name].name.phrase for name in team.named)
    return Playable(
        [agents, counted(scenario.days, words.DAY)],
        words.WINNERS,
        counters_of(document),
        scenario.triggers.written,
        {name: CarriedCard(card.name.phrase, _HOLDERS[card.side], card.is_house_rule) for name, card in cards.items()},
        with_cards,
    )


def with_carried_cards(document: Document[SecretFile]) -> Scenario:
    """The scenario with every card that a campaign may hand to it, which tells what pieces it can need."""
    if not document.carried_cards or not (with_cards := as_episode(document).with_cards):
        return scenario_of(document)
    copy = document.afresh()
    copy.model = cast(SecretFile, with_cards(sorted(document.carried_cards)))
    return read_scenario(copy) or scenario_of(document)
