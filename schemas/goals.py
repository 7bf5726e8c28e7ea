"""The words that combine goals, the same in every game."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import model_validator

from playproof.schemas.model import KeyPath, Model

COMBINATORS = ("all", "any", "in_order", "never")
ALL = "Met once all of these are, in any order."
ANY = "Met once one of these is."
IN_ORDER = "Met once all of these are, each one after the one before."
NEVER = "Met if this is not, in the whole game."


class GoalModel(Model):
    """A game's goal declares the four combinators as fields of its own type, and names its other `verbs`."""

    verbs: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        self.the_one_of(*self.verbs, *COMBINATORS)
        return self

    @property
    def verb(self) -> str:
        return self.given(*self.verbs, *COMBINATORS)[0]

    def parts(self, at: KeyPath) -> list[tuple[KeyPath, Self]]:
        """The goals directly inside this one, which stands at `at`."""
        verb = self.verb
        if verb == "never":
            return [((*at, verb), getattr(self, verb))]
        inside = getattr(self, verb) if verb in COMBINATORS else ()
        return [((*at, verb, index), part) for index, part in enumerate(inside)]

    def walk(self, at: KeyPath) -> Iterator[tuple[KeyPath, Self]]:
        yield at, self
        for path, part in self.parts(at):
            yield from part.walk(path)
