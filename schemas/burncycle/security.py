"""The corporation's components: guards, captains, threat cards and the network."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from playproof.schemas.burncycle.effects import Alert, Effect
from playproof.schemas.burncycle.triggers import OwnRules
from playproof.schemas.document import CARD_IMAGE, IN_BOX
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError
from playproof.schemas.values import Flag, Keyword, Line, Many, Name, Text, Words

Patrol = Literal[
    "stationary", "pace", "perimeter", "unlocked-doors", "nearest-robot", "command-module", "post", "terminals"
]
Trait = Literal["cautious", "demerit", "drain", "shift"]
STAND_IN = "In place of all its values: the stock piece that the solver and the bots play for it."


class Named(Model):
    name: Text | None = Field(None, description="The printed name. Left out, the name that it is listed under.")


class Piece(Named):
    in_box: Flag = Field(False, description=IN_BOX)


class Pictured(Piece):
    image: Line | None = Field(None, description=CARD_IMAGE)


class Guessed(Piece):
    assumed: Flag = Field(False, description="Some of its values are a guess, and verdicts that rest on it say so.")


class Profile(Guessed):
    """A captain, a threat card or a robot: a piece that a mission may name."""

    stand_in: Name | None = Field(None, description=STAND_IN)


class Unit(Pictured, Guessed):
    move: int = Field(ge=0, le=20, description="The cells that it moves in one activation.")
    range: int = Field(ge=0, le=30, description="The cells that it sees straight ahead. It sees half as far around.")
    patrol: Annotated[Patrol, Keyword()] = Field(description="How it moves with nothing to pursue or investigate.")
    abilities: Words[Annotated[Trait, Keyword()]] = Field((), description="Its abilities, Grapple apart.")
    grapple: int = Field(0, ge=0, le=5, description="The extra points that it costs to step away from it.")


class Guard(Unit):
    """A sort of guard."""

    level: int = Field(ge=1, le=3, description="Its level, which sets its attack and its durability.")
    count: int = Field(1, ge=0, le=21, description="How many tokens of it there are.")


class Posting(Model):
    """Who stands on the corridor posts with one number."""

    floor: int = Field(ge=1, le=3, description="On which floor.")
    post: int = Field(ge=1, le=9, description="The posts' number.")
    level: int | None = Field(None, ge=1, le=3, description="The guard's level. Left out, the floor's.")
    captain: Flag = Field(False, description="Whether the captain stands here in person.")
    key: Flag = Field(False, description="Whether the unit carries a key.")


class Captain(OwnRules, Unit, Profile):
    """A captain's token and card."""

    durability: int = Field(ge=1, le=60, description="The action points that shut the captain down.")
    action: Effect = Field(description="What happens at the captain's chip in the burncycle.")
    security: Many[Posting] = Field(description="The units in the corridors of each floor.")


class ThreatStep(Model):
    """An event, played the first time that the threat gets here, or a threshold, in force from here on."""

    at: int = Field(ge=1, description="The space on the track.")
    event: Effect | None = Field(None, description="What happens once.")
    threshold: Alert | None = Field(None, description="What holds while the threat is here or higher.")

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        self.the_one_of("event", "threshold")
        return self


class ThreatCard(OwnRules, Profile):
    """Both sides of a threat card."""

    limit: int = Field(ge=1, le=99, description="The space on which the mission fails.")
    standard: Many[ThreatStep] = Field((), description="The side for standard and hard games.")
    simplified: Many[ThreatStep] | None = Field(
        None, description="The side for simplified games. Left out, the standard side's thresholds."
    )

    def side(self, simplified: bool) -> list[ThreatStep]:
        thresholds = [step for step in self.standard if step.threshold]
        steps = (thresholds if self.simplified is None else self.simplified) if simplified else self.standard
        return sorted(steps, key=lambda step: step.at)


class Node(NamedTuple):
    """Both count from 1: layers from the outside in, and nodes clockwise."""

    layer: int
    place: int

    def __str__(self) -> str:
        return f"{self.layer}.{self.place}"


_TRANSFER = r"([1-4])\.([0-9]{1,2}) *[-–] *([1-4])\.([0-9]{1,2})"


def _transfer(value: object) -> tuple[Node, Node]:
    found = re.fullmatch(_TRANSFER, value.strip()) if isinstance(value, str) else None
    if not found or abs(int(found[1]) - int(found[3])) != 1:
        expected = Phrase("two nodes on neighbouring layers", "deux nœuds de couches voisines")
        raise NotAValueError(expected, "1.4-2.2")
    outer, inner = sorted([Node(int(found[1]), int(found[2])), Node(int(found[3]), int(found[4]))])
    return outer, inner


Transfer = Annotated[
    tuple[Node, Node], PlainValidator(_transfer), WithJsonSchema({"type": "string", "pattern": f"^{_TRANSFER}$"})
]
NodeWord = Annotated[Literal["physical", "tech", "utility", "hub"], Keyword()]


class Network(Model):
    """The network mat."""

    layers: tuple[Annotated[Words[NodeWord], Field(min_length=1, max_length=40)], ...] = Field(
        min_length=4,
        max_length=4,
        description="Four rings from the outside in, each with its nodes clockwise. The last one's hub is the core.",
    )
    transfers: Words[Transfer] = Field(
        description="Lines between layers: `1.4-2.2` joins node 4 of layer 1 to node 2 of layer 2."
    )
    access: Words[Annotated[int, Field(ge=1)]] = Field(
        min_length=4, max_length=4, description="The node of layer 1 to which each of the four access points leads."
    )
