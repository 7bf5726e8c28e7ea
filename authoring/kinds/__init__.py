"""The table of document kinds. Commands look a kind up here, and never branch on the game."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

from playproof.schemas.document import DocumentModel
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout, Section
    from playproof.engine.core.flow import Table
    from playproof.engine.core.game import Game
    from playproof.engine.core.records import Record
    from playproof.validators.solution import Proof, SolveOptions

M = TypeVar("M", bound=DocumentModel)


@dataclass(frozen=True)
class Kind(Generic[M]):
    model: type[M]
    # Reports the errors that need no search, and gives what the engine or the printer works on, if it can.
    read: Callable[[Document[M]], object | None]
    # The rest of `check`, for a document that could be read: advice, design flaws and the verdict.
    review: Callable[[Document[M]], None] | None = None
    printer: "Callable[[Document[M], Press], Printout] | None" = None
    solver: "Callable[[Document[M], SolveOptions], Proof] | None" = None
    game: "Callable[[Document[M], Record], Game[Any] | Table] | None" = None
    # Draws a legal record, for `replay --pdf`.
    storyboard: "Callable[[Document[M], Record, Press], list[Section]] | None" = None


class Row(NamedTuple):
    # A module here that defines KIND. It is imported on first use, so that no command pays for another game.
    module: str
    # Where the stock documents of this kind are, under content/.
    stock: str | None = None
    # A module of authoring/balancing/games/, for a kind that bots can play.
    arena: str | None = None
    # A module of authoring/preview/boards/, for a kind that has a board to show.
    board: str | None = None


KINDS = {
    "hex-map": Row("hex_map", "contacts/maps", board="contacts"),
    "secret-file": Row("secret_file", "contacts/secret-files", arena="contacts", board="contacts"),
    "contacts-components": Row("contacts_components", "contacts/components"),
    "floor-plan": Row("floor_plan", "burncycle/floors", board="burncycle"),
    "burncycle-mission": Row("burncycle_mission", "burncycle/missions", arena="burncycle", board="burncycle"),
    "burncycle-components": Row("burncycle_components", "burncycle/components"),
    "theatre": Row("theatre", "dark-agent/theatres", arena="dark_agent", board="dark_agent"),
    "dark-agent-components": Row("dark_agent_components", "dark-agent/components"),
    "deck": Row("deck"),
    "layout": Row("layout", "layouts"),
    "pack": Row("pack"),
}


def kind_named(name: str) -> Kind[Any]:
    return cast(Kind[Any], importlib.import_module(f"{__name__}.{KINDS[name].module}").KIND)


def kind_of(document: Document[Any]) -> Kind[Any]:
    return kind_named(document.model.kind)
