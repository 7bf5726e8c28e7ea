"""The `burncycle-components` document: anything in the box, by name."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    Field,
    GetCoreSchemaHandler,
    PlainValidator,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic_core import CoreSchema

from playproof.schemas.burncycle import team
from playproof.schemas.burncycle.rooms import RoomKeys
from playproof.schemas.burncycle.security import Captain, Guard, Network, ThreatCard
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError, canonical_key
from playproof.schemas.values import Keyword, Name, Text, Words

Face = TypeVar("Face")
Piece = TypeVar("Piece")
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


class Recount(Model):
    """A stock card or guard, unchanged but for how many there are."""

    count: int = Field(ge=0, le=21, description="How many there are. 0 takes it out.")


class _OrRecount:
    """Lets a `Recount` stand for a piece, until `Components.overlaid` puts the whole piece in its place."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def either(value: object, whole: ValidatorFunctionWrapHandler) -> object:
            is_short = isinstance(value, dict) and list(map(canonical_key, value)) == ["count"]
            return Recount.model_validate(value) if is_short else whole(value)

        return handler(Annotated[source, WrapValidator(either, json_schema_input_type=source | Recount)])


Counted = dict[Name, Annotated[Piece, _OrRecount()]]


class Components(ComponentsModel):
    """Components for burncycle. Each adds to the stock ones, or replaces the one with its name."""

    kind: Annotated[Literal["burncycle-components"], Keyword()] = Field(description="What sort of document this is.")
    rooms: dict[Name, Tile] = Field(default_factory=dict, description="Room tiles, for the floor plans that name this.")
    guards: Counted[Guard] = Field(default_factory=dict, description="The guards.")
    captains: dict[Name, Captain] = Field(default_factory=dict, description="The captains.")
    threat_cards: dict[Name, ThreatCard] = Field(default_factory=dict, description="The threat cards.")
    robots: dict[Name, team.Robot] = Field(default_factory=dict, description="The robots.")
    keypads: Counted[team.KeypadCard] = Field(default_factory=dict, description="The keypad deck.")
    terminals: Counted[team.TerminalCard] = Field(default_factory=dict, description="The terminal deck.")
    network_cards: Counted[team.NetworkCard] = Field(default_factory=dict, description="The network deck.")
    imperatives: Counted[team.ImperativeCard] = Field(default_factory=dict, description="The imperative deck.")
    equipment: Counted[team.EquipmentCard] = Field(default_factory=dict, description="The equipment deck.")
    mods: Counted[team.ModCard] = Field(default_factory=dict, description="The mod deck.")
    replaces: Words[
        Annotated[
            Literal["guards", "keypads", "terminals", "network-cards", "imperatives", "equipment", "mods"], Keyword()
        ]
    ] = Field((), description="The guards or decks of which this file is the whole, so that no stock one is left.")
    network: Network | None = Field(None, description="The network.")
    dice: Dice = Field(default_factory=lambda: Dice(), description="The dice.")
    numbers: dict[Annotated[Number, Keyword()], Annotated[int, Field(ge=1, le=99)]] = Field(
        default_factory=dict,
        description="The action points that force a keypad (`keypad-1` to `keypad-3`, by level), shut down a guard "
        "(`guard-1` to `guard-3`) or break a `wall`; how many fewer stun a guard (`stun-margin`); and how many `chips` "
        "of each sort, `pings`, `terminals`, `caches` and `markers` the box holds.",
    )

    def is_whole(self, key: str) -> bool:
        """Whether nothing is left under `key` but what this file holds."""
        return key.replace("_", "-") in self.replaces

    def overlaid(self, layers: Sequence["Components"]) -> "Components":
        """These components with each of `layers` laid over them in turn."""
        whole = self
        for layer in layers:
            changes: dict[str, object] = {}
            for key in (*BY_NAME, "numbers"):
                known = getattr(self, key) | getattr(whole, key)
                changes[key] = pieces = {} if layer.is_whole(key) else dict(getattr(whole, key))
                for name, piece in getattr(layer, key).items():
                    if not isinstance(piece, Recount):
                        pieces[name] = piece
                    elif name in known:
                        pieces[name] = known[name].model_copy(update={"count": piece.count})
            changes["dice"] = whole.dice.model_copy(update={name: faces for name, faces in layer.dice if faces})
            whole = whole.model_copy(update={**changes, "network": layer.network or whole.network})
        return whole


def title_of(key: str, name: Text | None) -> Phrase:
    """A component's printed name."""
    plain = key.replace("-", " ")
    return name.phrase if name else Phrase(plain, plain).capitalised()
