"""The `hex-map` document, a board for 1ers Contacts, and its terrains: the rulebook's five, and a designer's own."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from playproof.schemas import limits
from playproof.schemas.colours import Colour
from playproof.schemas.document import DocumentModel
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model, UnknownWordError
from playproof.schemas.values import Drawing, Flag, Keyword, Line, Name, Text, Words, canonical_name

Terrain = str
TERRAIN_SYMBOLS = {".": "field", "f": "forest", "c": "city", "l": "lake", "m": "mountain"}
STOCK_TERRAINS = tuple(TERRAIN_SYMBOLS.values())
TERRAINS = "Your own terrains, by name. Each can stand wherever `forest` or `lake` can."
_CELL_IMAGE = "A PNG, JPEG or SVG picture that fills each of its cells."
NO_CELL = "-"
SMALL_MAP_DAYS, LARGE_MAP_DAYS = 6, 8
_MOST_CELLS_OF_A_SMALL_MAP = 100


def usual_days(cells: int) -> int:
    return SMALL_MAP_DAYS if cells <= _MOST_CELLS_OF_A_SMALL_MAP else LARGE_MAP_DAYS


class OwnTerrainWord(str):
    """A terrain that is not the rulebook's. Another file may define it, so it is checked once all have been read."""


def _terrain_word(value: object) -> Terrain:
    if not isinstance(value, str) or not value.strip():
        raise UnknownWordError(STOCK_TERRAINS)
    return name if (name := canonical_name(value)) in STOCK_TERRAINS else OwnTerrainWord(name)


TerrainWord = Annotated[
    Terrain,
    PlainValidator(_terrain_word),
    WithJsonSchema({"anyOf": [{"enum": list(STOCK_TERRAINS)}, {"type": "string"}]}),
]


class OwnTerrain(Model):
    """A terrain of your own."""

    name: Text | None = Field(None, description="The printed name. Left out, the one that the rules use.")
    symbol: Line | None = Field(None, description="On a map: the letter or sign that draws it in `grid`.")
    colour: Colour = Field("#c9b8dc", description="The colour of its cells.")
    icon: Name | None = Field(None, description="The stock icon on its cells.")
    image: Line | None = Field(None, description=_CELL_IMAGE)
    enter: Words[Annotated[Literal["alien", "agents", "nobody"], Keyword()]] = Field(
        ("alien", "agents"), min_length=1, description="Who may enter it. Left out, both sides."
    )
    cost: int = Field(1, ge=1, le=limits.STEPS, description="The steps that the Alien spends to enter it.")
    start: Flag = Field(False, description="The start camp may be on it, as on a field or a forest.")

    @model_validator(mode="after")
    def _is_entered_or_not(self) -> Self:
        if "nobody" in self.enter and len(set(self.enter)) > 1:
            problem = Phrase("`nobody` can't stand with a side", "`nobody` ne va pas avec un camp")
            raise ConflictError(problem, Phrase("keep one or the other", "gardez l’un ou l’autre"), "enter")
        if "alien" not in self.enter and (keys := self.given("cost", *["start"] * self.start)):
            problem = Phrase("`{key}` is for the Alien, who can't enter", "`{key}` vaut pour l’Alien, qui n’entre pas")
            fix = Phrase("add `alien` to `enter`, or remove `{key}`", "ajoutez `alien` à `enter`, ou retirez `{key}`")
            raise ConflictError(problem(key=keys[0]), fix(key=keys[0]), keys[0])
        return self

    @property
    def grid_symbol(self) -> str:
        """As a grid is read, with `S` the same as `s`."""
        symbol = self.symbol or ""
        return symbol.lower() if symbol.isascii() else symbol


OwnTerrains = Annotated[dict[Name, OwnTerrain], Field(max_length=limits.TERRAINS)]


class TerrainImages(Model):
    """A picture for each of the rulebook's terrains. One that is left out keeps its stock drawing."""

    field: Line | None = Field(None, description=_CELL_IMAGE)
    forest: Line | None = Field(None, description=_CELL_IMAGE)
    city: Line | None = Field(None, description=_CELL_IMAGE)
    lake: Line | None = Field(None, description=_CELL_IMAGE)
    mountain: Line | None = Field(None, description=_CELL_IMAGE)


class HexMap(DocumentModel):
    """A map for 1ers Contacts, drawn with one symbol for each hex."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "days": str(limits.DAYS), "grid": ".", "zones": "A"}

    kind: Annotated[Literal["hex-map"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The name printed on the board.")
    days: int = Field(ge=1, le=limits.DAYS, description="How long a game lasts: 6 on a small map, 8 on a large one.")
    in_box: Flag = Field(
        False, description="Whether the players own this board. If so, a pack names it, and does not print it."
    )
    hexes: Annotated[Literal["pointy", "flat"], Keyword()] = Field(
        "pointy", description="Whether hexes have a point at the top (rows are shifted) or a flat top (columns are)."
    )
    shifted: Annotated[Literal["even", "odd"], Keyword()] = Field(
        "even", description="Which rows sit half a cell to the right or, with flat hexes, which columns sit lower."
    )
    terrains: OwnTerrains = Field({}, description=TERRAINS)
    image: Line | None = Field(None, description="A PNG, JPEG or SVG picture under the whole grid.")
    terrain_images: TerrainImages = Field(
        default_factory=lambda: TerrainImages(), description="Your own pictures for the rulebook's terrains."
    )
    grid: Drawing = Field(description="The terrain: `.` field, `f` forest, `c` city, `l` lake, `m` mountain, `-` none.")
    zones: Drawing = Field(description="The same drawing again, with each cell's zone as one letter or digit.")

    @property
    def symbols(self) -> dict[str, Terrain]:
        """The terrain that each symbol of `grid` draws."""
        return {one.grid_symbol: name for name, one in self.terrains.items() if one.symbol} | TERRAIN_SYMBOLS
