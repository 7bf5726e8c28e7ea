"""What a kind of document supplies. Loading, printing, balancing and the page know nothing else of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from playproof.schemas.document import DocumentModel
from playproof.schemas.language import NOTHING, Language, Phrase
from playproof.validators.document import Document
from playproof.validators.source import Span

if TYPE_CHECKING:
    from playproof.authoring.balancing.arena import Arena
    from playproof.authoring.playing.tabletop import Tabletop
    from playproof.authoring.preview.boards import Board
    from playproof.authoring.printing.press import Press, Printout
    from playproof.authoring.studio.canvas import Canvas
    from playproof.engine.core.flow import Table
    from playproof.engine.core.records import Record
    from playproof.validators.solution import Proof, SolveOptions
    from playproof.validators.triggers import Counters

M = TypeVar("M", bound=DocumentModel)


@dataclass(frozen=True)
class Reader(Generic[M]):
    """How documents of one kind are checked and, if they are scenarios, solved and played."""

    model: type[M]
    # Reports the errors that need no search, and gives what the engine or the printer works on, if it can.
    read: Callable[[Document[M]], object | None]
    # The rest of `check`, for a document that could be read: advice, design flaws and the verdict.
    review: Callable[[Document[M]], None] | None = None
    solver: Callable[[Document[M], SolveOptions], Proof] | None = None
    game: Callable[[Document[M], Record], Table] | None = None


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


# Gives top-level keys, each with its value.
Draw = Callable[[Size, Random, Language], Mapping[str, object]]


class Upstairs(NamedTuple):
    """The floor that goes over another."""

    number: int
    size: Size
    draw: Draw


class Generator(NamedTuple):
    """Draws a fresh board from a seed, for `new --seed`."""

    draw: Draw
    name: Phrase
    usual: Size
    shortest_side: int
    longest_side: int
    # For `new --above`. It takes a readable board, and raises OptionError if none can go over it.
    upstairs: Callable[[Document[Any]], Upstairs] | None = None


class StockNames(NamedTuple):
    """Names for editors to offer: a kind's stock documents, or the pieces under their `key`, of some `groups` only."""

    kind: str
    key: str = ""
    groups: tuple[str, ...] = ()


ICONS = StockNames("layout", "icons")
PRINTABLE = StockNames("any that prints")


class CarriedCard(NamedTuple):
    """A card that a campaign can hand on. `holder` says who gets it, as in "for the Alien"."""

    name: Phrase
    holder: Phrase
    is_house_rule: bool


@dataclass(frozen=True)
class Playable:
    """All that a campaign needs to know of one of its scenarios."""

    # Who plays and for how long, without a secret.
    outline: Sequence[Phrase]
    # Each word that `winner` takes, with a clause such as "the Alien wins". Every game ends in one of these ways.
    winners: Mapping[str, Phrase]
    counters: Counters = field(default_factory=dict)
    # All that could change a counter, those of any card included.
    triggers: Sequence[Any] = ()
    cards: Mapping[str, CarriedCard] = field(default_factory=dict)
    # The scenario's model, with some of those cards in their holders' hands.
    with_cards: Callable[[Sequence[str]], DocumentModel] | None = None


@dataclass(frozen=True)
class Kind:
    """One kind of document. Each function imports what it needs when it is called, so that start-up stays quick."""

    name: str
    reader: Callable[[], Reader[Any]]
    # The folder of its stock documents, under content/.
    stock: str | None = None
    printer: Callable[[Document[Any], Press], Printout] | None = None
    # Sets a sound scenario up for people: for the Play tab, and `replay --pdf`. It needs an arena too.
    tabletop: Callable[[Document[Any], Press], Tabletop[Any]] | None = None
    # Sets a sound scenario up for bots, with the player count to keep to.
    arena: Callable[[Document[Any], int | None], Arena] | None = None
    # Draws a readable document for the page. It may search only if the document was reviewed, and so has a `proof`.
    board: Callable[[Document[Any], Language], Board] | None = None
    generator: Generator | None = None
    # Lets the studio draw on a document, even one with errors. It is given the folder's others, and which view to show.
    canvas: Callable[[Document[Any], Sequence[Document[Any]], int, Language], Canvas | None] | None = None
    # What the studio calls its starter, if it offers one.
    title: Phrase = NOTHING
    # Describes a readable scenario to a campaign.
    episode: Callable[[Document[Any]], Playable] | None = None
    # The places that take a stock name. A place is a path of keys from the top of the document or, if it starts with
    # a capital, from that definition. `*` is any key, and a last `?` means the keys themselves.
    completions: Mapping[str, StockNames] = field(default_factory=dict)


Kinds = Mapping[str, Kind]


@dataclass(eq=False, kw_only=True)
class LoadedDocument(Document[Any]):
    """A document with what its workspace knew: all the kinds, and how to find a file that it names."""

    kinds: Kinds
    resolve: Callable[[Path, str, Span], Path]


def kinds_of(document: Document[Any]) -> Kinds:
    assert isinstance(document, LoadedDocument)
    return document.kinds


def kind_of(document: Document[Any]) -> Kind:
    return kinds_of(document)[document.model.kind]


def reader_of(document: Document[Any]) -> Reader[Any]:
    return kind_of(document).reader()
