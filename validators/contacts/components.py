"""Checks of a designer's own Agents, cards and tokens."""

from collections.abc import Collection, Iterator
from typing import Any

from playproof.engine.contacts.game import looks_like_a_cell
from playproof.engine.contacts.scenario import Owner, Scenario
from playproof.engine.contacts.words import SIDE_VERBS
from playproof.schemas.contacts.components import Components
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.components import is_usable_name
from playproof.validators.contacts import events, terrains, triggers
from playproof.validators.contacts.pieces_in_play import SECTIONS, OwnedTrigger
from playproof.validators.document import Document


def _pieces(components: Components) -> Iterator[tuple[str, str, Any]]:
    for section in SECTIONS:
        yield from ((section, name, piece) for name, piece in getattr(components, section).items())


def check_components(document: Document[Components], icons: Collection[str]) -> None:
    terrains.check_definitions(document, ("terrains",), document.model.terrains)
    terrains.check_icons(document, ("terrains",), document.model.terrains, icons)
    for section, name, piece in _pieces(document.model):
        is_taken = section == "agents" and (name in SIDE_VERBS or looks_like_a_cell(name))
        is_usable_name(document, (section, name), is_taken)
        if icon := getattr(piece, "icon", None):
            document.knows((section, name, "icon"), icon, icons, Phrase("a stock icon", "une icône fournie"))
        for index, trigger in enumerate(piece.triggers):
            at = (section, name, "triggers", index)
            triggers.check_by_itself(OwnedTrigger(document, at, trigger, Owner(section, name)))
        for key in piece.given("goal", "agents_goal"):
            triggers.check_outside_triggers(document, getattr(piece, key).places((section, name, key)))


def check_against_map(document: Document[Components], file: Document[SecretFile], scenario: Scenario) -> None:
    """Mission cards may name cells, zones and tokens, which must be in any scenario that can deal them."""
    for name, card in document.model.mission_cards.items():
        deal = scenario.file.mission_cards.of(card.side)
        if deal.draw or name in deal.given_cards:
            at: KeyPath = ("mission_cards", name, "goal" if card.goal else "agents_goal")
            goal = card.goal or card.agents_goal
            for path, where in goal.places(at) if goal else ():
                events.check_where(document, path, where, file, scenario.landscape, scenario.landscape)
            for path, part in card.goal.walk(at) if card.goal else ():
                if part.cargo:
                    events.check_carried(document, events.cargo_path(path, part), part.cargo, file, scenario.catalogue)
