"""The `hex-map` document: a board for 1ers Contacts."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from playproof.schemas import limits
from playproof.schemas.document import DocumentModel
from playproof.schemas.values import Drawing, Keyword, Text

Terrain = Literal["field", "forest", "city", "lake", "mountain"]
TerrainWord = Annotated[Terrain, Keyword()]
TERRAIN_SYMBOLS: dict[str, Terrain] = {".": "field", "f": "forest", "c": "city", "l": "lake", "m": "mountain"}
NO_CELL = "-"
SMALL_MAP_DAYS, LARGE_MAP_DAYS = 6, 8
_MOST_CELLS_OF_A_SMALL_MAP = 100


def usual_days(cells: int) -> int:
    return SMALL_MAP_DAYS if cells <= _MOST_CELLS_OF_A_SMALL_MAP else LARGE_MAP_DAYS


class HexMap(DocumentModel):
    """A map for 1ers Contacts, drawn with one symbol for each hex."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "days": str(limits.DAYS), "grid": ".", "zones": "A"}

    kind: Annotated[Literal["hex-map"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The name printed on the board.")
    days: int = Field(ge=1, le=limits.DAYS, description="How long a game lasts: 6 on a small map, 8 on a large one.")
    hexes: Annotated[Literal["pointy", "flat"], Keyword()] = Field(
        "pointy", description="Whether hexes have a point at the top (rows are shifted) or a flat top (columns are)."
    )
    shifted: Annotated[Literal["even", "odd"], Keyword()] = Field(
        "even", description="Which rows sit half a cell to the right or, with flat hexes, which columns sit lower."
    )
    grid: Drawing = Field(description="The terrain: `.` field, `f` forest, `c` city, `l` lake, `m` mountain, `-` none.")
    zones: Drawing = Field(description="The same drawing again, with each cell's zone as one letter or digit.")
