"""The vocabulary of what Agents can do: moves, and skills that act on an area."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas.contacts.goal import Shape
from playproof.schemas.contacts.hex_map import TerrainWord
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.values import Flag, Keyword, Words

AREA_KINDS = ("scan", "around", "anywhere", "lines", "path", "trail")
SKILL_VERBS = ("detect", "capture", "block")


class Move(Model):
    """How an Agent moves: a number of steps, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "integer"}

    steps: int = Field(1, ge=1, le=9, description="The most cells that it walks.")
    onto: Words[TerrainWord] = Field((), description="Terrain that it may enter though other Agents can't.")
    fly: Flag = Field(
        False, description="After walking, it may fly any way in a straight line. It captures at both ends."
    )
    carry: Flag = Field(
        False, description="It may take off from another Agent's cell, and set that Agent down beside it."
    )
    teleport: TerrainWord | None = Field(
        None, description="It does not walk, but goes to another cell of this terrain."
    )

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"steps": value}

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        self.the_one_of("steps", "teleport")
        self.only_with(("onto", "fly"), ("steps",))
        self.only_with(("carry",), ("fly",))
        return self


class Reach(Model):
    """The cells that a skill acts on."""

    scan: int | None = Field(None, ge=1, le=9, description="Those within this many hexes, except behind a mountain.")
    around: int | None = Field(None, ge=1, le=9, description="Those within this many hexes, whatever the terrain.")
    anywhere: Annotated[Shape, Keyword()] | None = Field(
        None, description="A shape laid anywhere: a `row` is 4 cells in line, a `flower` a cell and the 6 around it."
    )
    lines: int | None = Field(None, ge=1, le=6, description="This many of the six straight lines, up to a mountain.")
    path: Flag = Field(False, description="Those that the Agent has just walked through or flown over.")
    trail: int | None = Field(None, ge=1, le=5, description="A dog's walk of this many steps. It finds past moves too.")
    pick: Flag = Field(False, description="Only one of those cells, of the Agent's choice.")

    @model_validator(mode="after")
    def _is_one_area(self) -> Self:
        self.the_one_of(*AREA_KINDS)
        self.only_with(("pick",), ("scan", "around", "lines", "path"))
        return self


class Skill(Model):
    """One thing that an Agent can do after moving."""

    detect: Reach | None = Field(None, description="The Alien says whether it is on these cells.")
    capture: Reach | None = Field(None, description="The Alien is captured if it is on these cells.")
    block: Reach | None = Field(
        None, description="The Agent's barrier goes on one of these cells, and closes it to all."
    )
    when_on: Words[TerrainWord] = Field((), description="Only while the Agent stands on this terrain.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verb = self.the_one_of(*SKILL_VERBS)
        if self.reach.trail and verb != "detect":
            problem = Phrase("a dog only detects", "un chien ne fait que détecter")
            raise ConflictError(problem, Phrase("write `detect`", "écrivez `detect`"), verb, "trail")
        if verb == "block" and not (self.reach.pick or self.reach.anywhere == "cell"):
            problem = Phrase("a barrier stands on one cell", "une barrière occupe une seule case")
            raise ConflictError(problem, Phrase("add `pick: true`", "ajoutez `pick: true`"), verb)
        return self

    @property
    def verb(self) -> str:
        return "detect" if self.detect else "capture" if self.capture else "block"

    @property
    def reach(self) -> Reach:
        reach = self.detect or self.capture or self.block
        assert reach
        return reach
