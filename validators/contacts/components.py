"""Checks of a designer's own Agents, cards and tokens."""

from collections.abc import Collection, Iterator

from playproof.engine.contacts.game import looks_like_a_cell
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.words import SIDE_VERBS
from playproof.schemas.contacts.components import Components
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.components import is_usable_name
from playproof.validators.contacts import terrains
from playproof.validators.contacts.events import is_placed
from playproof.validators.contacts.secret_files import check_where
from playproof.validators.document import Document

SECTIONS = ("agents", "equipment", "mission_cards", "tokens")


def _pieces(components: Components) -> Iterator[tuple[str, str, object]]:
    for section in SECTIONS:
        yield from ((section, name, piece) for name, piece in getattr(components, section).items())


def check_components(document: Document[Components], icons: Collection[str]) -> None:
    terrains.check_definitions(document, ("terrains",), document.model.terrains)
    terrains.check_icons(document, ("terrains",), document.model.terrains, icons)
    if document.is_whole("terrains"):
        terrains.check_terrain_words(document, document.model.terrains, may_be_elsewhere=True)
    for section, name, piece in _pieces(document.model):
        is_taken = section == "agents" and (name in SIDE_VERBS or looks_like_a_cell(name))
        is_usable_name(document, (section, name), is_taken)
        if icon := getattr(piece, "icon", None):
            document.knows((section, name, "icon"), icon, icons, Phrase("a stock icon", "une icône fournie"))


def check_against_map(document: Document[Components], file: Document[SecretFile], scenario: Scenario) -> None:
    """Mission cards may name cells, zones and tokens, which must be in any scenario that can deal them."""
    for name, card in document.model.mission_cards.items():
        deal = scenario.file.mission_cards.of(card.side)
        if deal.draw or name in deal.given_cards:
            at: KeyPath = ("mission_cards", name, "goal" if card.goal else "agents_goal")
            goal = card.goal or card.agents_goal
            for path, where in goal.places(at) if goal else ():
                check_where(document, path, where, file, scenario.landscape, scenario.landscape)
            for path, part in card.goal.walk(at) if card.goal else ():
                if part.cargo:
                    is_placed(document, (*path, part.verb), part.cargo, file)
