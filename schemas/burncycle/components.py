"""The `burncycle-components` document: anything in the box, by name."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from playproof.schemas.burncycle import team
from playproof.schemas.burncycle.rooms import RoomKeys
from playproof.schemas.burncycle.security import Captain, Guard, Network, ThreatCard
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError
from playproof.schemas.values import Keyword, Name, Text, Words

Face = TypeVar("Face")
DECKS = ("keypads", "terminals", "network_cards", "imperatives", "equipment", "mods")
BY_NAME = ("rooms", "guards", "captains", "threat_cards", "robots", *DECKS)
Number = Literal[
    "keypad-1",
    "keypad-2",
    "keypad-3",
    "guard-1",
    "guard-2",
    "guard-3",
    "wall",
    "stun-margin",
    "chips",
    "pings",
    "terminals",
    "caches",
    "markers",
]


def _action_face(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[0-9]r?", value.strip().lower()):
        expected = Phrase("a digit, with an `r` for a reroll", "un chiffre, suivi de `r` pour une relance")
        raise NotAValueError(expected, "2r")
    return value.strip().lower()


ActionFace = Annotated[str, PlainValidator(_action_face), WithJsonSchema({"type": ["integer", "string"]})]
CycleFace = Annotated[
    Literal["1", "2", "3", "4", "5", "choose"],
    Keyword(),
    WithJsonSchema({"enum": [1, 2, 3, 4, 5, "1", "2", "3", "4", "5", "choose"]}),
]
InspectionFace = Annotated[Literal["guard", "mainframe", "lock", "imperative", "energy", "blank"], Keyword()]
KeypadFace = Annotated[Literal["physical", "tech", "utility", "alarm", "ping", "shock", "open"], Keyword()]
PingFace = Annotated[
    Literal["threat", "threat-transfer", "level", "level-transfer", "ping", "ping-transfer"], Keyword()
]
Six = Annotated[Words[Face], Field(min_length=6, max_length=6)]


class Dice(Model):
    """The six faces of each die."""

    basic: Six[ActionFace] = Field((), description="The basic action die. 0 is a blank.")
    advanced: Six[ActionFace] = Field((), description="The advanced action die.")
    elite: Six[ActionFace] = Field((), description="The elite action die. `2r` is a 2 with a reroll.")
    burncycle: Six[CycleFace] = Field((), description="The die that degrades the burncycle.")
    inspection: Six[InspectionFace] = Field((), description="The inspection die.")
    keypad: Six[KeypadFace] = Field((), description="The keypad die.")
    ping: Six[PingFace] = Field((), description="The ping die.")


class Tile(RoomKeys):
    """A room tile, written as if its top left corner lay on A1."""

    @model_validator(mode="after")
    def _has_cells(self) -> Self:
        self.need_any("area")
        return self


class Components(ComponentsModel):
    """Components for burncycle. Each adds to the stock ones, or replaces the one with its name."""

    kind: Annotated[Literal["burncycle-components"], Keyword()] = Field(description="What sort of document this is.")
    rooms: dict[Name, Tile] = Field(default_factory=dict, description="Room tiles, for the floor plans that name this.")
    guards: dict[Name, Guard] = Field(default_factory=dict, description="The guards.")
    captains: dict[Name, Captain] = Field(default_factory=dict, description="The captains.")
    threat_cards: dict[Name, ThreatCard] = Field(default_factory=dict, description="The threat cards.")
    robots: dict[Name, team.Robot] = Field(default_factory=dict, description="The robots.")
    keypads: dict[Name, team.KeypadCard] = Field(default_factory=dict, description="The keypad deck.")
    terminals: dict[Name, team.TerminalCard] = Field(default_factory=dict, description="The terminal deck.")
    network_cards: dict[Name, team.NetworkCard] = Field(default_factory=dict, description="The network deck.")
    imperatives: dict[Name, team.ImperativeCard] = Field(default_factory=dict, description="The imperative deck.")
    equipment: dict[Name, team.EquipmentCard] = Field(default_factory=dict, description="The equipment deck.")
    mods: dict[Name, team.ModCard] = Field(default_factory=dict, description="The mod deck.")
    replaces: Words[
        Annotated[
            Literal["guards", "keypads", "terminals", "network-cards", "imperatives", "equipment", "mods"], Keyword()
        ]
    ] = Field((), description="The guards or decks of which this file is the whole, so that no stock one is left.")
    network: Network | None = Field(None, description="The network.")
    dice: Dice = Field(default_factory=lambda: Dice(), description="The dice.")
    numbers: dict[Annotated[Number, Keyword()], Annotated[int, Field(ge=1, le=99)]] = Field(
        default_factory=dict, description="The durability of keypads, guards and walls, and what the box holds."
    )

    def overlaid(self, layers: Sequence["Components"]) -> "Components":
        """These components with each of `layers` laid over them in turn."""
        whole = self
        for layer in layers:
            changes: dict[str, object] = {
                key: ({} if key.replace("_", "-") in layer.replaces else getattr(whole, key)) | getattr(layer, key)
                for key in (*BY_NAME, "numbers")
            }
            changes["dice"] = whole.dice.model_copy(update={name: faces for name, faces in layer.dice if faces})
            whole = whole.model_copy(update={**changes, "network": layer.network or whole.network})
        return whole


def title_of(key: str, name: Text | None) -> Phrase:
    """A component's printed name."""
    plain = key.replace("-", " ")
    return name.phrase if name else Phrase(plain, plain).capitalised()
