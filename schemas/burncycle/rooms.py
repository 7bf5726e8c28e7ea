"""Rooms, with their doors and posts: the same keys on a floor plan and on a tile."""

import re
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field, PlainValidator, WithJsonSchema

from playproof.schemas.cells import Areas, Cell, Cells, Position, parse_cell
from playproof.schemas.document import IN_BOX
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError, UnknownWordError
from playproof.schemas.values import Flag, Keyword, OneOrMore, Text, Words

Side = Literal["north", "east", "south", "west"]
# Clockwise, so that a quarter turn adds one to a side's index.
SIDES: tuple[Side, ...] = get_args(Side)
# Columns across and rows down.
STEP_TO: dict[str, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SideWord = Annotated[Side, Keyword()]
Chip = Literal["physical", "tech", "utility"]
CHIPS: tuple[Chip, ...] = get_args(Chip)
ChipWord = Annotated[Chip, Keyword()]

_DOOR = r"([A-Za-z]{1,3} ?[0-9]{1,5})[ -]*([A-Za-z]+)"


class DoorPlace(NamedTuple):
    at: Position
    side: Side

    def __str__(self) -> str:
        return f"{self.at} {self.side}"


def _door(value: object) -> DoorPlace:
    found = re.fullmatch(_DOOR, " ".join(value.split())) if isinstance(value, str) else None
    if not found:
        raise NotAValueError(Phrase("a door: a cell, then a side", "une porte : une case, puis un côté"), "E5 south")
    at = parse_cell(found[1])
    for side in SIDES:
        if found[2].lower() == side:
            return DoorPlace(at, side)
    raise UnknownWordError(f"{at} {side}" for side in SIDES)


Door = Annotated[DoorPlace, PlainValidator(_door), WithJsonSchema({"type": "string", "pattern": f"^{_DOOR}$"})]
Doors = Annotated[tuple[Door, ...], OneOrMore(split=r"\s*[,;]\s*")]


class Stance(Model):
    at: Cell = Field(description="The cell.")
    facing: SideWord = Field(description="The way that a guard looks from here. North is the top of the page.")


class RoomPost(Stance):
    """Where a guard stands in a room."""

    mandatory: Flag = Field(False, description="Whether a guard stands here from the start.")
    order: Annotated[Literal["a", "b", "c", "d"], Keyword()] | None = Field(
        None, description="Guards found by an inspection fill `A` posts first, then `B`, and unlettered ones last."
    )


class RoomKeys(Model):
    name: Text | None = Field(None, description="The room's name, by which goals refer to it.")
    area: Areas = Field((), min_length=1, description="Its cells, such as `[D7-G9, H7]`.")
    doors: Doors = Field((), description="Each a cell and a side, such as `E9 south`.")
    terminals: Cells = Field((), description="The cells that start with a terminal.")
    caches: Cells = Field((), description="The cells that start with a cache.")
    hiding: Cells = Field((), description="Its hiding spots.")
    objectives: Cells = Field((), description="Its objective cells, which goals call `zone: objective`.")
    posts: Annotated[tuple[RoomPost, ...], OneOrMore()] = Field((), description="Its security posts.")
    inspection: int = Field(0, ge=0, le=2, description="How many inspection dice the first robot to enter rolls.")
    reserve: Words[ChipWord] = Field((), max_length=5, description="The chips that it gives the team at a reboot.")
    safe: Flag = Field(False, description="Whether the whole room is a safe zone.")
    safe_zone: Areas = Field((), description="A part of the room that is a safe zone, with walls of its own.")
    in_box: Flag = Field(False, description=IN_BOX)
