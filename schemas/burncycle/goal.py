"""The goal language of burncycle."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import goals
from playproof.schemas.burncycle.conditions import MOST, Condition, Conditions, Place, Visit
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.triggers import Count
from playproof.schemas.values import SCALAR, Keyword, Many, Name


class Hold(Visit):
    """Robots in a place when a round ends."""

    rounds: int = Field(1, ge=1, le=MOST, description="At the end of how many rounds, not necessarily in a row.")


class Carry(Place):
    """A marker of the floor's set-up, and where to take it. With no place, picking it up is enough."""

    marker: Name = Field(description="The marker's name.")
    robot: Annotated[Literal["any", "agent", "command-module"], Keyword()] = Field("any", description="Who carries it.")


class _Counted(Model):
    shorthand: ClassVar[JsonSchemaValue] = {"type": "integer"}

    count: int = Field(1, ge=1, le=MOST, description="How many.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"count": value}


class Tokens(_Counted, Place):
    """A number of terminals or caches, anywhere on the floor unless a place is given."""

    robot: Annotated[Literal["any", "agent", "command-module"], Keyword()] = Field("any", description="Who must do it.")


class Hubs(_Counted):
    """A number of stops on network hubs."""

    layer: int | None = Field(None, ge=1, le=4, description="Only hubs of this layer count. Layer 4 is the core.")


class ShutDown(Model):
    """`guard`, `captain`, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "string"}

    unit: Annotated[Literal["guard", "captain"], Keyword()] = Field("guard", description="What to shut down.")
    count: int = Field(1, ge=1, le=MOST, description="How many of them.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"count" if isinstance(value, str) and value.isdigit() else "unit": value}


class Detected(Model):
    """A limit on detections."""

    at_most: int = Field(ge=0, le=MOST, description="How many times a robot may become detected on this floor.")


class Feat(Model):
    """One of the designer's own actions: its name, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR

    name: Name = Field(description="The action's name.")
    count: int = Field(1, ge=1, le=MOST, description="How many times it must succeed.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"name": value}


class Goal(goals.GoalModel):
    """One thing to do on a floor, or a combination of goals."""

    verbs: ClassVar[tuple[str, ...]] = (
        *("terminals", "caches", "caches_each", "enter", "hold", "carry", "shut_down", "hubs", "detected"),
        *("action", "repair", "counter", "at_once"),
    )

    terminals: Tokens | None = Field(None, description="Use this many terminals, whatever the roll.")
    caches: Tokens | None = Field(None, description="Take this many caches.")
    caches_each: int | None = Field(
        None, ge=1, le=MOST, description="Every robot, the command module too, takes this many caches."
    )
    enter: Visit | None = Field(None, description="Step onto a cell of this place.")
    hold: Hold | None = Field(None, description="Be in this place when a round ends.")
    carry: Carry | None = Field(None, description="Pick up a marker, and take it to a place.")
    shut_down: ShutDown | None = Field(None, description="Shut down guards, or the captain.")
    hubs: Hubs | None = Field(None, description="Stop on this many network hubs.")
    detected: Detected | None = Field(None, description="Finish the floor with no more detections than this.")
    action: Feat | None = Field(None, description="Succeed at one of your own `actions`.")
    repair: Name | None = Field(None, description="Repair the captive with this name.")
    counter: Name | None = Field(None, description="Bring this counter to `at_least`, or down to `at_most`.")
    at_least: Count = Field(0, description="The lowest value that passes.")
    at_most: Count = Field(MOST, description="The highest value that passes.")
    at_once: Conditions = Field((), min_length=1, description="Have all these tests pass at the same moment.")
    conditions: Conditions = Field((), alias="while", description="The deed counts only while these tests pass.")
    all: "Many[Goal]" = Field((), min_length=1, description=goals.ALL)
    any: "Many[Goal]" = Field((), min_length=1, description=goals.ANY)
    in_order: "Many[Goal]" = Field((), min_length=1, description=goals.IN_ORDER)
    never: "Goal | None" = Field(None, description="Met if this is not, by the time that the floor is finished.")

    @model_validator(mode="after")
    def _has_no_idle_key(self) -> Self:
        self.only_with(("at_least", "at_most"), ("counter",))
        if self.counter:
            self.need_any("at_least", "at_most")
        if self.conditions and self.given(*goals.COMBINATORS):
            problem = Phrase("`while` goes with one deed", "`while` accompagne un seul acte")
            raise ConflictError(problem, Phrase("put it on each part", "mettez-le sur chaque partie"), "while")
        return self

    @property
    def tests(self) -> tuple[Condition, ...]:
        """All that must be true when the deed is done."""
        own = {key: getattr(self, key) for key in self.given("counter", "at_least", "at_most")}
        return (*([Condition.model_construct(**own)] if own else ()), *self.at_once, *self.conditions)

    @property
    def place(self) -> Place | None:
        return self.terminals or self.caches or self.enter or self.hold or self.carry
