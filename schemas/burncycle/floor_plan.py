"""The `floor-plan` document: one floor of a corporation."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from playproof.schemas.burncycle.rooms import Doors, RoomKeys, Stance
from playproof.schemas.cells import Areas, Cell, Cells
from playproof.schemas.document import IN_BOX, ComponentFiles, DocumentModel, Reference, component_references
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model, NotAValueError
from playproof.schemas.values import Flag, Keyword, Many, Name, Text


class Size(Model):
    """The mat, in cells."""

    columns: int = Field(ge=1, description="How many cells from left to right.")
    rows: int = Field(ge=1, description="How many cells from top to bottom.")


class Icons(Model):
    """The outside cells that give the team a chip."""

    physical: Cells = Field((), description="Cells with a physical icon.")
    tech: Cells = Field((), description="Cells with a tech icon.")
    utility: Cells = Field((), description="Cells with a utility icon.")


class CorridorPost(Stance):
    """Where a captain's card puts a guard."""

    number: int = Field(ge=1, le=9, description="The number that captains call it by. Several posts may share one.")


class Mat(Model):
    """What is printed on the floor mat, with its top left cell as A1."""

    size: Size = Field(description="The size of the mat.")
    outside: Areas = Field((), description="Its dark cells, outside the building.")
    icons: Icons = Field(default_factory=lambda: Icons(), description="The action icons on outside cells.")
    doors: Doors = Field((), description="The doors that are printed on it.")
    posts: Many[CorridorPost] = Field((), description="The numbered posts in the corridors.")
    in_box: Flag = Field(False, description=IN_BOX)


class Room(RoomKeys):
    """A room written in place with `area`, or a `tile` laid `at` a cell."""

    tile: Name | None = Field(None, description="The name of a stock tile, or of one from `components`.")
    at: Cell | None = Field(None, description="The top left corner of the tile, once it is turned.")
    turn: int = Field(0, description="How far the tile is turned clockwise: 0, 90, 180 or 270.")

    @field_validator("turn")
    @classmethod
    def _is_a_quarter_turn(cls, turn: int) -> int:
        if turn % 90:
            raise NotAValueError(Phrase("0, 90, 180 or 270", "0, 90, 180 ou 270"), "90")
        return turn % 360

    @model_validator(mode="after")
    def _is_written_or_laid(self) -> Self:
        if self.the_one_of("area", "tile") == "area":
            self.only_with(("at", "turn"), ("tile",))
            self.need_any("name")
        elif extra := self.given(*(key for key in RoomKeys.known_keys() if key not in ("name", "in_box"))):
            raise ConflictError(
                Phrase("`{key}` is printed on the tile", "`{key}` est imprimé sur la tuile")(key=extra[0]),
                Phrase(
                    "remove it here, or change the tile in a components file",
                    "retirez-le ici, ou modifiez la tuile dans un fichier de composants",
                ),
                extra[0],
            )
        else:
            self.need_any("at")
        return self


class UsesComponents(DocumentModel):
    components: ComponentFiles = Field(
        (), description="Paths of `burncycle-components` files, which add to the stock ones or replace them by name."
    )

    def references(self) -> Iterator[Reference]:
        return component_references(self.components, "burncycle-components")


class FloorPlan(UsesComponents):
    """One floor for burncycle. Every cell that is neither outside nor in a room is a corridor."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "size": {"columns": "1", "rows": "1"}}

    kind: Annotated[Literal["floor-plan"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The name on the plan's page.")
    floor: int = Field(1, ge=1, le=3, description="Which floor it is. This sets the level of guards and keypads.")
    size: Size = Field(description="The size of the mat.")
    outside: Areas = Field((), description="The cells outside the building. Robots can enter them on floor 1 only.")
    icons: Icons = Field(default_factory=lambda: Icons(), description="The action icons on outside cells.")
    doors: Doors = Field((), description="Doors that belong to no room, such as `B5 west` from outside.")
    posts: Many[CorridorPost] = Field((), description="The numbered posts in the corridors.")
    rooms: Many[Room] = Field((), description="The rooms.")
    in_box: Flag = Field(
        False, description="Whether the players own this mat, with these posts and icons, and the rooms written here."
    )
