"""A designer's own rules: counters, and triggers made of `when`, `if` and `then`. Each game adds its words to these."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from playproof.schemas import limits
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.values import Name, Text

WHEN = "The event that it waits for."
IF = "What must also be true at that moment."
THEN = "What happens, in this order."
TRIGGERS = "Your own rules: `when` something happens, `if` a condition holds, `then` some effects."
COUNTERS = "Numbers that triggers change and test, by name. Each is printed as a track."

Count = Annotated[int, Field(ge=0, le=limits.COUNTER_VALUE)]


class Counter(Model):
    """A number that stays between 0 and its `max`."""

    name: Text | None = Field(None, description="The printed name. Left out, the one that triggers use.")
    start: Count = Field(0, description="Its value when the game begins.")
    max: int = Field(9, ge=1, le=limits.COUNTER_VALUE, description="The highest that it goes.")

    @model_validator(mode="after")
    def _starts_on_its_track(self) -> Self:
        if self.start > self.max:
            problem = Phrase("this counter starts above its `max`", "ce compteur commence au-dessus de son `max`")
            raise ConflictError(problem, Phrase("write `max: {n}`", "écrivez `max: {n}`")(n=self.start), "start")
        return self


class Condition(Model):
    """One test. A game's own tests are the fields that it adds."""

    counter: Name | None = Field(None, description="The counter to test, with `at_least`, `at_most` or both.")
    at_least: Count = Field(0, description="The lowest value that passes.")
    at_most: Count = Field(limits.COUNTER_VALUE, description="The highest value that passes.")

    @model_validator(mode="after")
    def _tests_one_thing(self) -> Self:
        self.only_with(("at_least", "at_most"), ("counter",))
        if self.the_one_of(*(key for key in type(self).model_fields if not key.startswith("at_"))) == "counter":
            self.need_any("at_least", "at_most")
        return self


class Consequence(Model):
    """One effect of a trigger. A game's own effects are the fields that it adds."""

    # Fields that only say more about an effect, such as how long it lasts.
    options: ClassVar[tuple[str, ...]] = ()

    add: dict[Name, Annotated[int, Field(ge=-limits.COUNTER_VALUE, le=limits.COUNTER_VALUE)]] = Field(
        {}, min_length=1, description="Adds to counters, such as `{noise: 1}`. Below 0, it takes away."
    )
    set: dict[Name, Count] = Field({}, min_length=1, description="Gives counters a new value, such as `{noise: 0}`.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        self.need_any(*(key for key in type(self).model_fields if key not in self.options))
        return self

    def __hash__(self) -> int:
        return hash(tuple(self.add.items()))

    @property
    def counters(self) -> list[str]:
        """Those that it changes."""
        return [*self.add, *self.set]


class Trigger(Model):
    """A game's trigger declares `when`, and `conditions` (written `if`) and `then` with its own types."""

    times: int | None = Field(None, ge=1, le=limits.COUNTER_VALUE, description="It fires at most this often.")
    text: Text | None = Field(None, description="Your own wording, printed in place of the generated sentence.")
