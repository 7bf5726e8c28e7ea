"""The `burncycle-components` document: anything in the box, by name."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    Field,
    GetCoreSchemaHandler,
    PlainValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic_core import CoreSchema

from playproof.schemas.burncycle import team
from playproof.schemas.burncycle.floor_plan import Mat
from playproof.schemas.burncycle.rooms import RoomKeys
from playproof.schemas.burncycle.security import STAND_IN, Captain, Guard, Named, Network, ThreatCard
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import Phrase
from playproof.schemas.measures import CELL_SIZES, Length
from playproof.schemas.model import ConflictError, Model, NotAValueError, NullWord, canonical_key
from playproof.schemas.values import Flag, Keyword, Name, Text, Words

Face = TypeVar("Face")
Piece = TypeVar("Piece")
DECKS = ("keypads", "terminals", "network_cards", "imperatives", "equipment", "mods")
PROFILES = ("captains", "threat_cards", "robots")
BY_NAME = ("rooms", "guards", *PROFILES, *DECKS)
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


class StandIn(Named):
    """A published piece, named without its values. It is never printed, and a stock one is played in its place."""

    stand_in: Name | None = Field(None, description=STAND_IN)
    in_box: Flag = Field(True, description="The players must own it, since it has no values to print.")

    @model_validator(mode="after")
    def _is_owned(self) -> Self:
        if not self.in_box:
            problem = Phrase("a piece without values can't be printed", "une pièce sans valeurs ne peut être imprimée")
            fix = Phrase("type in its values, or remove `in_box`", "saisissez ses valeurs, ou retirez `in_box`")
            raise ConflictError(problem, fix, "in_box")
        return self


class _OrStandIn:
    """Lets a `StandIn` stand for a piece, until `Components.overlaid` puts a whole piece in its place."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def either(value: object, whole: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
            file_is_owned = info.data.get("in_box")
            if file_is_owned and (value is None or isinstance(value, NullWord)):
                return StandIn()
            if isinstance(value, dict):
                keys = set(map(canonical_key, value))
                if "stand_in" in keys or (keys <= {"name", "in_box"} and (file_is_owned or "in_box" in keys)):
                    return StandIn.model_validate(value)
            return whole(value)

        return handler(Annotated[source, WrapValidator(either, json_schema_input_type=source | StandIn | None)])


Counted = dict[Name, Annotated[Piece, _OrRecount()]]
Published = dict[Name, Annotated[Piece, _OrStandIn()]]


class Components(ComponentsModel):
    """Components for burncycle. Each adds to the stock ones, or replaces the one with its name."""

    kind: Annotated[Literal["burncycle-components"], Keyword()] = Field(description="What sort of document this is.")
    in_box: Flag = Field(
        False, description="Whether the players own all these pieces, except those that say otherwise."
    )
    mat: Mat | None = Field(None, description="The floor mat. Where a plan differs from it, the pack has markers.")
    cell_size: Length | None = Field(
        None, ge=CELL_SIZES[0], le=CELL_SIZES[1], description="The width of the mat's cells, in mm. Left out, 40."
    )
    rooms: dict[Name, Tile] = Field(default_factory=dict, description="Room tiles, for the floor plans that name this.")
    guards: Counted[Guard] = Field(default_factory=dict, description="The guards.")
    captains: Published[Captain] = Field(default_factory=dict, description="The captains.")
    threat_cards: Published[ThreatCard] = Field(default_factory=dict, description="The threat cards.")
    robots: Published[team.Robot] = Field(default_factory=dict, description="The robots.")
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
        """These components with each of `layers` laid over them in turn.

        Every piece is then whole, and says for itself whether it is `in_box`.
        """
        whole = self
        for layer in layers:
            changes: dict[str, object] = {}
            for key in BY_NAME:
                known = getattr(self, key) | getattr(whole, key)
                changes[key] = pieces = {} if layer.is_whole(key) else dict(getattr(whole, key))
                for name, piece in getattr(layer, key).items():
                    if isinstance(piece, StandIn):
                        pieces[name] = _played_for(name, piece, getattr(self, key))
                    elif not isinstance(piece, Recount):
                        pieces[name] = layer._owned(piece)
                    elif name in known:
                        pieces[name] = layer._owned(known[name].model_copy(update={"count": piece.count}))
            changes["dice"] = whole.dice.model_copy(update={name: faces for name, faces in layer.dice if faces})
            changes["numbers"] = whole.numbers | layer.numbers
            changes["mat"] = layer._owned(layer.mat) if layer.mat else whole.mat
            changes |= {"network": layer.network or whole.network, "cell_size": layer.cell_size or whole.cell_size}
            whole = whole.model_copy(update=changes)
        return whole

    def _owned(self, piece: Model) -> Model:
        """A piece follows its file, unless it says for itself."""
        return piece.model_copy(update={"in_box": True}) if self.in_box and not piece.given("in_box") else piece


def _played_for(name: str, piece: StandIn, stock: dict[str, Any]) -> object:
    """The stock piece that it names or whose name it has, or else the first, under its own name."""
    played = next(one for one in (piece.stand_in, name, *stock) if one in stock)
    own = {"name": piece.name, "stand_in": played} if played != name else {"name": piece.name or stock[name].name}
    return stock[played].model_copy(update={**own, "in_box": True})


def title_of(key: str, name: Text | None) -> Phrase:
    """A component's printed name."""
    plain = key.replace("-", " ")
    return name.phrase if name else Phrase(plain, plain).capitalised()
