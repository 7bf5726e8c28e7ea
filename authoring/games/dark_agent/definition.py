"""All that Dark Agent hands to the rest of playproof."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playproof.authoring.games import GameDefinition
from playproof.authoring.kinds import ICONS, Kind, Playable, Reader, StockNames
from playproof.schemas.language import Language, Phrase
from playproof.validators.document import Document

if TYPE_CHECKING:
    from collections.abc import Sequence

    from playproof.authoring.balancing.arena import Arena
    from playproof.authoring.playing.tabletop import Tabletop
    from playproof.authoring.preview.boards import Board
    from playproof.authoring.printing.press import Press, Printout
    from playproof.authoring.studio.canvas import Canvas


def _theatres() -> Reader[Any]:
    from playproof.authoring.games.dark_agent.reading import THEATRES

    return THEATRES


def _components() -> Reader[Any]:
    from playproof.authoring.games.dark_agent.reading import COMPONENTS

    return COMPONENTS


def _print_theatre(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.dark_agent.printing.theatres import print_theatre

    return print_theatre(document, press)


def _print_components(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.dark_agent.printing.cards import print_components

    return print_components(document, press)


def _tabletop(document: Document[Any], press: Press) -> Tabletop[Any]:
    from playproof.authoring.games.dark_agent.tabletop import DarkAgentTabletop

    return DarkAgentTabletop(document, press)


def _arena(document: Document[Any], players: int | None) -> Arena:
    from playproof.authoring.games.dark_agent.arena import DarkAgent

    return DarkAgent(document, players)


def _episode(document: Document[Any]) -> Playable:
    from playproof.authoring.games.dark_agent.episodes import as_episode

    return as_episode(document)


def _board(document: Document[Any], language: Language) -> Board:
    from playproof.authoring.games.dark_agent.board import draw

    return draw(document, language)


def _canvas(document: Document[Any], others: Sequence[Document[Any]], view: int, language: Language) -> Canvas | None:
    from playproof.authoring.games.dark_agent.canvas import canvas_of

    return canvas_of(document, language)


def _cards(*types: str) -> StockNames:
    return StockNames("dark-agent-components", "cards", types)


_THEATRE = Kind(
    "theatre",
    _theatres,
    "dark-agent/theatres",
    _print_theatre,
    tabletop=_tabletop,
    arena=_arena,
    canvas=_canvas,
    title=Phrase("A theatre for Dark Agent", "Un théâtre pour Dark Agent"),
    episode=_episode,
    board=_board,
    completions={
        **dict.fromkeys(("fixed.?", "copies.?"), _cards()),
        "decks.agents": _cards("agent"),
        "decks.neutrals": _cards("neutral"),
        "decks.dark_agent": _cards("dark-agent"),
        "decks.equipment": _cards("equipment"),
        "decks.objectives": _cards("objective"),
        "decks.specials": _cards("special", "sentinel"),
    },
)
_NAMES = {"cards.*.icon": ICONS, "cards.?": _cards()}
_COMPONENTS = Kind("dark-agent-components", _components, "dark-agent/components", _print_components, completions=_NAMES)

DARK_AGENT = GameDefinition([_THEATRE, _COMPONENTS])
