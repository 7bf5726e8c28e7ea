"""Which pieces may come into a game, and where their triggers, counters and house rules are written."""

from collections import Counter
from typing import Any, NamedTuple

from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.deals import may_play
from playproof.engine.contacts.scenario import Owner, OwnRules, Scenario
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.contacts.triggers import Trigger
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.components import defined_in, own_components
from playproof.validators.document import Document
from playproof.validators.house_rules import leave_to_players
from playproof.validators.source import Span
from playproof.validators.triggers import Counters, Located, counters_at

SECTIONS = ("agents", "equipment", "mission_cards", "tokens")


class OwnedTrigger(NamedTuple):
    """A trigger, where it is written, and the event or piece that has it."""

    document: Document[Any]
    at: KeyPath
    trigger: Trigger
    owner: Owner

    @property
    def located(self) -> Located[Trigger]:
        return Located(self.document, self.at, self.trigger)

    @property
    def span(self) -> Span:
        return self.document.span(*self.at)


def triggers_of(file: Document[SecretFile], catalogue: Catalogue) -> list[OwnedTrigger]:
    """In the engine's order. That of a stock token is found where the event names the token's type."""
    own, holders = OwnRules(file.model, catalogue), defined_in(own_components(file), SECTIONS)
    found, before = [], Counter[Owner]()
    for trigger, owner in zip(own.written, own.owners, strict=True):
        at: KeyPath
        if owner.key == "event":
            holder, at = file, ("event", "triggers", before[owner])
        elif owner.name in holders[owner.key]:
            holder, at = holders[owner.key][owner.name], (*owner, "triggers", before[owner])
        else:
            types = [token.type for token in file.model.event.tokens]
            holder, at = file, ("event", "tokens", types.index(owner.name), "type")
        found.append(OwnedTrigger(holder, at, trigger, owner))
        before[owner] += 1
    return found


def counters_of(file: Document[SecretFile]) -> Counters:
    layers = [counters_at(pieces, ("counters",), pieces.model.counters) for pieces in own_components(file)]
    layers.append(counters_at(file, ("event", "counters"), file.model.event.counters))
    return {name: counter for layer in layers for name, counter in layer.items()}


def leave_house_rules_to_players(file: Document[SecretFile], scenario: Scenario) -> None:
    """Notes each mission, and each card that may be played, that has text alone."""
    missions = {
        "mission": Phrase("The Alien's mission", "Mission de l’Alien"),
        "agents_mission": Phrase("The Agents' mission", "Mission des Agents"),
    }
    for key, name in missions.items():
        if (mission := getattr(file.model, key)) and mission.is_house_rule and file.is_whole(key):
            leave_to_players(file, file, (key, "text"), mission.text, name)
    for key, holders in defined_in(own_components(file), ("equipment", "mission_cards")).items():
        for card_name, holder in holders.items():
            card = getattr(holder.model, key)[card_name]
            if card.is_house_rule and may_play(scenario, Owner(key, card_name)):
                leave_to_players(file, holder, (key, card_name, "text"), card.text, card.name.phrase)
