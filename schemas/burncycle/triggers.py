"""A designer's own rules in burncycle: the events and effects of triggers, and actions of one's own."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits, triggers
from playproof.schemas.bearing import Bearing
from playproof.schemas.burncycle.conditions import MOST, Conditions, Where
from playproof.schemas.burncycle.effects import Alert, Effect, Granted, Perk
from playproof.schemas.burncycle.rooms import ChipWord
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model, UnknownWordError
from playproof.schemas.triggers import COUNTERS, TRIGGERS, Counter
from playproof.schemas.values import Flag, Keyword, Many, Name, Text, any_case, canonical_name

# The events that befall one robot, and then the others.
RobotEvent = Literal[
    "turn-start",
    "turn-end",
    "move",
    "enter",
    "hide",
    "strike",
    "shut-down",
    "keypad",
    "brute-force",
    "terminal",
    "cache",
    "pick-up",
    "repair",
    "alter",
    "network-card",
    "hub",
    "detected",
    "attacked",
    "robot-down",
]
EventWord = Literal[
    RobotEvent,
    "floor-start",
    "round-start",
    "round-end",
    "reboot",
    "objectives-met",
    "unlocked",
    "wall-down",
    "guard-step",
]
OF_A_ROBOT = (*get_args(RobotEvent), "action", "failed")
# These have a cell of their own, and no robot.
OF_A_CELL = ("unlocked", "wall-down", "guard-step")
UnitWord = Annotated[Literal["guard", "captain"], Keyword()]


class When(Model):
    """The event that a trigger waits for: one word, or one of these keys."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(list(get_args(EventWord)))

    event: Annotated[EventWord, Keyword()] | None = Field(None, description="Any event of this sort.")
    enter: Where | None = Field(None, description="A robot steps on a cell of this place.")
    guard_step: Where | None = Field(None, description="A security unit steps on a cell of this place.")
    hub: int | None = Field(None, ge=1, le=4, description="An IP stops on a hub of this layer.")
    pick_up: Name | None = Field(None, description="A robot picks up this marker.")
    shut_down: UnitWord | None = Field(None, description="A robot shuts down such a unit.")
    attacked: UnitWord | None = Field(None, description="Such a unit attacks a robot.")
    action: Name | None = Field(None, description="A robot succeeds at this action of your own.")
    failed: Name | None = Field(None, description="A robot fails the test of this action of your own.")
    objective: int | None = Field(None, ge=1, description="The floor's objective with this number is met.")
    threat: int | None = Field(None, ge=1, le=MOST, description="The threat rises to this space, or past it.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        if not isinstance(value, str) or canonical_name(value or "?") not in get_args(EventWord):
            raise UnknownWordError(get_args(EventWord))
        return {"event": value}

    @model_validator(mode="after")
    def _is_one_event(self) -> Self:
        self.the_one_of(*self.known_keys())
        return self

    @property
    def word(self) -> str:
        """The sort of event."""
        return self.event or next(iter(self.model_fields_set)).replace("_", "-")

    @property
    def place(self) -> Where | None:
        return self.enter or self.guard_step


class Outcome(triggers.Consequence, Effect):
    """Any effect of a card, or one of these. `win`, `lose` and `nothing` may stand alone."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(["win", "lose", "nothing"])
    options: ClassVar[tuple[str, ...]] = ("look_at", "rounds")

    security: Granted[Alert | None] = Field(None, description="A change to security, as at a threshold.")
    perk: Granted[Perk | None] = Field(None, description="The robot gains this perk.")
    rounds: int | None = Field(None, ge=1, le=MOST, description="How many rounds those two last. Left out, for good.")
    stun: Granted[int | None] = Field(None, ge=0, le=30, description="Security units this near are stunned.")
    drop: Granted[Name | None] = Field(None, description="A token with this name is put on the cell.")
    lift: Granted[Name | None] = Field(None, description="The token with this name leaves the cell.")
    drop_markers: Granted[Flag] = Field(False, description="The robot leaves its markers on its cell.")
    move_to: Where | None = Field(None, description="The robot is put on a free cell of this place, if there is one.")
    lose: Annotated[Flag, Bearing.HINDERS] = Field(False, description="The mission fails at once.")
    win: Flag = Field(False, description="The team wins at once.")

    __hash__ = triggers.Consequence.__hash__

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        words = {"win": {"win": "true"}, "lose": {"lose": "true"}, "nothing": {"energy": "0"}}
        if not isinstance(value, str) or canonical_name(value or "?") not in words:
            return super().from_shorthand(value)
        return words[canonical_name(value)]

    @model_validator(mode="after")
    def _has_no_idle_key(self) -> Self:
        self.only_with(("look_at",), ("draw",))
        self.only_with(("rounds",), ("security", "perk"))
        return self


class Consequence(Outcome):
    """One effect: any of a card's, or one of these. `win` and `lose` may stand alone."""

    # A proof looks at each face as at any other effect.
    roll: Granted[tuple[Outcome, ...]] = Field(
        (), min_length=6, max_length=6, description="Roll a die with these six faces. `nothing` is a blank."
    )

    __hash__ = triggers.Consequence.__hash__


Consequences = Annotated[Many[Consequence], Field(max_length=limits.TRIGGER_PARTS)]


def outcomes(effects: Iterable[Consequence]) -> Iterator[Outcome]:
    """The effects, and the faces of their dice."""
    return (outcome for effect in effects for outcome in (effect, *effect.roll))


class Trigger(triggers.Trigger):
    """A rule of your own: `when` an event, `if` a condition, `then` effects."""

    when: When = Field(description=triggers.WHEN)
    conditions: Conditions = Field((), alias="if", description=triggers.IF)
    then: Consequences = Field(min_length=1, description=triggers.THEN)


class OwnAction(Model):
    """An action of your own, which takes a chip of the burncycle like any other."""

    name: Text | None = Field(None, description="The printed name. Left out, the name that it is listed under.")
    at: Where | None = Field(None, description="Where the robot must stand. Left out, anywhere.")
    conditions: Conditions = Field((), alias="if", description="What must be true to try it.")
    test: int = Field(0, ge=0, le=60, description="The action points that it takes to succeed.")
    chip: ChipWord | None = Field(None, description="The chip that optimises it, for 2 more action points.")
    cost: int = Field(0, ge=0, le=9, description="The energy paid at each try. A robot keeps its last energy.")
    free: Flag = Field(False, description="Whether it takes no chip. It can then be tried once a turn.")
    once_per_cell: Flag = Field(False, description="Whether it can succeed only once on each cell.")
    times: int | None = Field(None, ge=1, le=MOST, description="It can succeed at most this often.")
    then: Consequences = Field((), description="What a success does, in this order.")
    text: Text | None = Field(None, description="Your own wording, printed in place of the generated sentence.")

    @model_validator(mode="after")
    def _has_no_idle_key(self) -> Self:
        self.only_with(("chip",), ("test",))
        if self.chip and self.free:
            problem = Phrase("a free action takes no chip", "une action gratuite ne prend aucun jeton")
            raise ConflictError(problem, Phrase("remove `chip` or `free`", "retirez `chip` ou `free`"), "chip")
        return self


class OwnRules(Model):
    """A mission, a floor or a piece that can bring rules of its own."""

    counters: dict[Name, Counter] = Field({}, description=COUNTERS)
    triggers: Many[Trigger] = Field((), max_length=limits.TRIGGERS, description=TRIGGERS)
    actions: dict[Name, OwnAction] = Field({}, description="Actions of your own, by name.")
