"""One folder for each game, whose `definition.py` holds its `GameDefinition`.

The printer takes a game's Typst templates from its `templates/`, and its icons from its `icons.svg`.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from playproof.authoring.kinds import Kind
from playproof.schemas.language import Phrase

if TYPE_CHECKING:
    from playproof.authoring.importers.tiled_maps import Choices, TiledMap


class Importer(NamedTuple):
    """Turns Tiled maps of one orientation into the lines of a document of one kind."""

    orientation: str
    kind: str
    write: "Callable[[TiledMap, Choices], Iterator[Phrase | str]]"


class GameDefinition(NamedTuple):
    kinds: Sequence[Kind]
    importers: Sequence[Importer] = ()
