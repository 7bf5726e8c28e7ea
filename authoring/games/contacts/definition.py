"""All that 1ers Contacts hands to the rest of playproof."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from playproof.authoring.games import GameDefinition, Importer
from playproof.authoring.kinds import ICONS, Generator, Kind, Playable, Reader, Size, StockNames
from playproof.schemas.language import Language, Phrase
from playproof.validators.document import Document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from playproof.authoring.balancing.arena import Arena
    from playproof.authoring.importers.tiled_maps import Choices, TiledMap
    from playproof.authoring.playing.tabletop import Tabletop
    from playproof.authoring.preview.boards import Board
    from playproof.authoring.printing.press import Press, Printout
    from playproof.authoring.studio.canvas import Canvas


def _maps() -> Reader[Any]:
    from playproof.authoring.games.contacts.reading import MAPS

    return MAPS


def _secret_files() -> Reader[Any]:
    from playproof.authoring.games.contacts.reading import SECRET_FILES
    from playproof.schemas.contacts.event import Event
    from playproof.schemas.contacts.triggers import Trigger

    # Built first, these large models are reused by all those that hold them, and not built again for each.
    Trigger.model_rebuild()
    Event.model_rebuild()
    return SECRET_FILES


def _components() -> Reader[Any]:
    from playproof.authoring.games.contacts.reading import read_components
    from playproof.schemas.contacts.components import Components
    from playproof.validators.contacts.terrains import check_lone_components

    return Reader(Components, read_components, check_lone_components)


def _print_map(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.contacts.printing.boards import print_map

    return print_map(document, press)


def _print_secret_file(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.contacts.printing.notes import print_with_notes

    return print_with_notes(document, press)


def _print_components(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.contacts.printing.components import print_components

    return print_components(document, press)


def _tabletop(document: Document[Any], press: Press) -> Tabletop[Any]:
    from playproof.authoring.games.contacts.tabletop import ContactsTabletop

    return ContactsTabletop(document, press)


def _arena(document: Document[Any], players: int | None) -> Arena:
    from playproof.authoring.games.contacts.arena import Contacts

    return Contacts(document, players)


def _episode(document: Document[Any]) -> Playable:
    from playproof.authoring.games.contacts.episodes import as_episode

    return as_episode(document)


def _board(document: Document[Any], language: Language) -> Board:
    from playproof.authoring.games.contacts.board import draw

    return draw(document, language)


def _canvas(document: Document[Any], others: Sequence[Document[Any]], view: int, language: Language) -> Canvas | None:
    from playproof.authoring.games.contacts.canvas import canvas_of

    return canvas_of(document)


def _generate(size: Size, random: Random, language: Language) -> Mapping[str, object]:
    from playproof.authoring.games.contacts.landscapes import draw

    return draw(size, random, language)


def _import(tiled: TiledMap, choices: Choices) -> Iterator[Phrase | str]:
    from playproof.authoring.games.contacts.importer import hex_map

    return hex_map(tiled, choices)


_PIECES = "contacts-components"
_HEX_MAP = Kind(
    "hex-map",
    _maps,
    "contacts/maps",
    _print_map,
    board=_board,
    canvas=_canvas,
    title=Phrase("A map for 1ers Contacts", "Un plan pour 1ers Contacts"),
    generator=Generator(_generate, Phrase("Landscape {seed}", "Paysage {seed}"), Size(10, 9), 5, 40),
)
_SECRET_FILE = Kind(
    "secret-file",
    _secret_files,
    "contacts/secret-files",
    _print_secret_file,
    _tabletop,
    _arena,
    _board,
    episode=_episode,
    canvas=_canvas,
    title=Phrase("A Secret File for 1ers Contacts", "Un Secret File pour 1ers Contacts"),
    completions={
        "map": StockNames("hex-map"),
        **dict.fromkeys(("agents", "agents.named"), StockNames(_PIECES, "agents")),
        **{
            f"{deck}.{side}.given": StockNames(_PIECES, deck, (side,))
            for deck in ("equipment", "mission_cards")
            for side in ("alien", "agents")
        },
        **dict.fromkeys(("Token.type", "Where.token", "Goal.fetch", "Delivery.token"), StockNames(_PIECES, "tokens")),
    },
)
_ICONS = dict.fromkeys(("equipment.*.icon", "mission_cards.*.icon", "tokens.*.icon"), ICONS)
_COMPONENTS = Kind(_PIECES, _components, "contacts/components", _print_components, completions=_ICONS)

CONTACTS = GameDefinition([_HEX_MAP, _SECRET_FILE, _COMPONENTS], [Importer("hexagonal", "hex-map", _import)])
