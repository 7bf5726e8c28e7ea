"""Places, and the tests that goals, triggers and actions make of the table."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits, triggers
from playproof.schemas.cells import Areas
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model
from playproof.schemas.values import SCALAR, Flag, Keyword, Line, Many, Name

_PLACE_KEYS = ("room", "cells", "zone")
MOST = 99
Zone = Literal["objective", "safe", "outside", "corridor", "terminal", "cache", "hiding"]


class Place(Model):
    """A set of cells. All the keys that are given must hold."""

    room: Many[Line] = Field((), min_length=1, description="Cells of this room, or of any of these.")
    cells: Areas = Field((), min_length=1, description="Cells such as `E5`, or rectangles such as `B2-D5`.")
    zone: Annotated[Zone, Keyword()] | None = Field(None, description="Cells of this sort.")


class Visit(Place):
    """Robots in a place. A room's name alone will do."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR

    robot: Annotated[Literal["any", "agent", "command-module", "captive", "all"], Keyword()] = Field(
        "any", description="Who must be there. `all` is every robot at once."
    )

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"room": value}

    @model_validator(mode="after")
    def _names_some_cells(self) -> Self:
        self.need_any(*_PLACE_KEYS)
        return self


class Where(Place):
    """Some cells. A room's name alone will do."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"room": value}

    @model_validator(mode="after")
    def _names_some_cells(self) -> Self:
        self.need_any(*_PLACE_KEYS)
        return self


class Presence(Where):
    """A number of robots in a place. A room's name alone will do."""

    count: int = Field(1, ge=1, le=9, description="How many robots, at least.")


class Between(Model):
    """A range of numbers. One number alone stands for itself."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "integer"}

    at_least: int = Field(0, ge=0, le=MOST, description="The lowest value that passes.")
    at_most: int = Field(999, ge=0, le=999, description="The highest value that passes.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"at_least": value, "at_most": value}

    @model_validator(mode="after")
    def _holds_a_number(self) -> Self:
        self.need_any("at_least", "at_most")
        if self.at_least > self.at_most:
            problem = Phrase("no number is in this range", "aucun nombre n’est dans cet intervalle")
            raise ConflictError(problem, Phrase("swap the two numbers", "échangez les deux nombres"), "at_least")
        return self

    def __contains__(self, value: int) -> bool:
        return self.at_least <= value <= self.at_most


class Condition(triggers.Condition):
    """One test, of the table or of the robot concerned."""

    threat: Between | None = Field(None, description="The threat is in this range.")
    round: Between | None = Field(None, description="The round's number, counted over all floors, is in this range.")
    robot_at: Presence | None = Field(None, description="Some robot stands in this place.")
    another_at: Presence | None = Field(None, description="A robot other than the one concerned stands in this place.")
    robot: Annotated[Literal["agent", "command-module", "captive"], Keyword()] | None = Field(
        None, description="The robot concerned is of this sort."
    )
    carrying: Name | None = Field(None, description="The robot concerned carries this marker.")
    detected: Flag | None = Field(None, description="Whether the robot concerned is detected.")
    at: Where | None = Field(None, description="It happens in this place.")
    token: Name | None = Field(None, description="It happens on a cell where `drop` has put this token.")
    guard_within: int | None = Field(None, ge=0, le=30, description="A guard is this near, walls or not.")
    captain_within: int | None = Field(None, ge=0, le=30, description="The captain is this near, walls or not.")
    unless: "Condition | None" = Field(None, description="This other test fails.")

    @property
    def core(self) -> "Condition":
        """The test inside any `unless`."""
        return self.unless.core if self.unless else self

    @property
    def is_of_a_robot(self) -> bool:
        return bool(self.core.given("another_at", "robot", "carrying", "detected"))

    @property
    def is_of_a_cell(self) -> bool:
        return bool(self.core.given("at", "token", "guard_within", "captain_within"))


Conditions = Annotated[Many[Condition], Field(max_length=limits.TRIGGER_PARTS)]


def models_in(value: object, at: KeyPath = ()) -> Iterator[tuple[KeyPath, Model]]:
    """Every model that was written in `value`, at any depth, with the keys that lead to it."""
    if isinstance(value, Model):
        yield at, value
        for name, field in type(value).model_fields.items():
            if name in value.model_fields_set:
                yield from models_in(getattr(value, name), (*at, field.alias or name))
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from models_in(item, (*at, key))
