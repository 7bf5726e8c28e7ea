"""All that burncycle hands to the rest of playproof."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from playproof.authoring.games import GameDefinition, Importer
from playproof.authoring.kinds import Generator, Kind, Playable, Reader, Size, StockNames, Upstairs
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


def _floors() -> Reader[Any]:
    from playproof.authoring.games.burncycle.reading import FLOORS

    return FLOORS


def _missions() -> Reader[Any]:
    from playproof.authoring.games.burncycle.reading import MISSIONS

    return MISSIONS


def _components() -> Reader[Any]:
    from playproof.authoring.games.burncycle.reading import COMPONENTS

    return COMPONENTS


def _print_floor(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.burncycle.printing.printouts import print_floor

    return print_floor(document, press)


def _print_mission(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.burncycle.printing.printouts import print_mission

    return print_mission(document, press)


def _print_components(document: Document[Any], press: Press) -> Printout:
    from playproof.authoring.games.burncycle.printing.printouts import print_components

    return print_components(document, press)


def _tabletop(document: Document[Any], press: Press) -> Tabletop[Any]:
    from playproof.authoring.games.burncycle.tabletop import BurncycleTabletop

    return BurncycleTabletop(document, press)


def _arena(document: Document[Any], players: int | None) -> Arena:
    from playproof.authoring.games.burncycle.arena import Burncycle

    return Burncycle(document, players)


def _episode(document: Document[Any]) -> Playable:
    from playproof.authoring.games.burncycle.episodes import as_episode

    return as_episode(document)


def _board(document: Document[Any], language: Language) -> Board:
    from playproof.authoring.games.burncycle.board import draw

    return draw(document, language)


def _canvas(document: Document[Any], others: Sequence[Document[Any]], view: int, language: Language) -> Canvas | None:
    from playproof.authoring.games.burncycle.canvas import canvas_of

    return canvas_of(document, view, language)


def _generate(size: Size, random: Random, language: Language) -> Mapping[str, object]:
    from playproof.authoring.games.burncycle.buildings import draw

    return draw(size, random, language)


def _upstairs(below: Document[Any]) -> Upstairs:
    from playproof.authoring.games.burncycle.buildings import upstairs

    return upstairs(below)


def _import(tiled: TiledMap, choices: Choices) -> Iterator[Phrase | str]:
    from playproof.authoring.games.burncycle.importer import floor_plan

    return floor_plan(tiled, choices)


_PIECES = "burncycle-components"
_FLOOR_PLAN = Kind(
    "floor-plan",
    _floors,
    "burncycle/floors",
    _print_floor,
    board=_board,
    canvas=_canvas,
    title=Phrase("A floor plan for burncycle", "Un plan d’étage pour burncycle"),
    generator=Generator(_generate, Phrase("Building {seed}", "Bâtiment {seed}"), Size(12, 10), 8, 26, _upstairs),
    completions={"rooms.tile": StockNames(_PIECES, "rooms")},
)
_MISSION = Kind(
    "burncycle-mission",
    _missions,
    "burncycle/missions",
    _print_mission,
    tabletop=_tabletop,
    arena=_arena,
    canvas=_canvas,
    title=Phrase("A mission for burncycle", "Une mission pour burncycle"),
    episode=_episode,
    board=_board,
    completions={
        "floors.plan": StockNames("floor-plan"),
        "captain": StockNames(_PIECES, "captains"),
        "threat_card": StockNames(_PIECES, "threat_cards"),
        **dict.fromkeys(("agents", "command_module"), StockNames(_PIECES, "robots")),
    },
)
_COMPONENTS = Kind(_PIECES, _components, "burncycle/components", _print_components)

BURNCYCLE = GameDefinition([_FLOOR_PLAN, _MISSION, _COMPONENTS], [Importer("orthogonal", "floor-plan", _import)])
