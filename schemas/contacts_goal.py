"""The goal language of 1ers Contacts."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field, model_validator

from playproof.schemas import goals
from playproof.schemas.cells import Areas
from playproof.schemas.hex_map import TerrainWord
from playproof.schemas.model import KeyPath, Model
from playproof.schemas.values import Many, Name, Words


class Where(Model):
    """A set of cells. All the keys that are given must hold; within one key, any of the values will do."""

    cells: Areas = Field((), min_length=1, description="Cells such as `E5`, or rectangles such as `B2-D5`.")
    terrain: Words[TerrainWord] = Field((), min_length=1, description="Cells of this terrain.")
    zone: Words[Name] = Field((), min_length=1, description="Cells of this zone.")
    token: Words[Name] = Field((), min_length=1, description="Cells that hold a token of this type or name.")
    near: "Near | None" = Field(None, description="Cells close to some others.")

    @model_validator(mode="after")
    def _names_some_cells(self) -> Self:
        self.need_any(*self.known_keys())
        return self

    def walk(self, at: KeyPath) -> Iterator[tuple[KeyPath, "Where"]]:
        yield at, self
        if self.near:
            yield from self.near.of.walk((*at, "near", "of"))


class Near(Model):
    """The cells within some hexes of others, those others included."""

    of: Where = Field(description="The cells to be close to.")
    within: int = Field(1, ge=0, description="The greatest distance, in hexes, whatever the terrain.")


class Detected(Model):
    """A limit on the detections of the whole game."""

    at_most: int = Field(ge=0, description="How many times the Alien may answer yes.")


class Goal(goals.GoalModel):
    """One thing to do, or a combination of goals."""

    verbs: ClassVar[tuple[str, ...]] = ("camp", "cross", "detected")

    camp: Where | None = Field(None, description="Camp on one of these cells. The start camp does not count.")
    cross: Where | None = Field(None, description="Enter one of these cells during a move, or end a move there.")
    detected: Detected | None = Field(None, description="End the game with no more detections than this.")
    count: int = Field(1, ge=1, description="On how many different cells.")
    by_day: int | None = Field(None, ge=1, description="Only days up to this one count.")
    on_day: int | None = Field(None, ge=1, description="Only this day counts.")
    all: "Many[Goal]" = Field((), min_length=1, description=goals.ALL)
    any: "Many[Goal]" = Field((), min_length=1, description=goals.ANY)
    in_order: "Many[Goal]" = Field((), min_length=1, description=goals.IN_ORDER)
    never: "Goal | None" = Field(None, description=goals.NEVER)

    @model_validator(mode="after")
    def _options_have_an_effect(self) -> Self:
        self.only_with(("count", "by_day", "on_day"), ("camp", "cross"))
        return self

    def places(self, at: KeyPath) -> Iterator[tuple[KeyPath, Where]]:
        """Every WHERE in this goal and the goals inside it."""
        for path, goal in self.walk(at):
            if where := goal.camp or goal.cross:
                yield from where.walk((*path, goal.verb))
