"""The goal language of 1ers Contacts."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import goals
from playproof.schemas.cells import Areas
from playproof.schemas.contacts.hex_map import TerrainWord
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model, canonical_key
from playproof.schemas.values import Flag, Keyword, Many, Name, Text, Words, any_case

Shape = Literal["cell", "pair", "triangle", "rhombus", "row", "flower"]
OWN_WORDING = "Your own wording, printed in place of the generated sentence."
_PLACE_WORDS = ["anywhere", "edge", "here", "agents"]


class Where(Model):
    """A set of cells. All the keys that are given must hold; within one key, any of the values will do."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(_PLACE_WORDS)

    cells: Areas = Field((), min_length=1, description="Cells such as `E5`, or rectangles such as `B2-D5`.")
    terrain: Words[TerrainWord] = Field((), min_length=1, description="Cells of this terrain.")
    zone: Words[Name] = Field((), min_length=1, description="Cells of this zone.")
    token: Words[Name] = Field((), min_length=1, description="Cells that hold a token of this type or name.")
    near: "Near | None" = Field(None, description="Cells close to some others.")
    outside: "Where | None" = Field(None, description="Cells that are not among these.")
    edge: Flag = Field(
        False, description="Cells on the edge of the map. `edge` may stand alone, as may the next three."
    )
    anywhere: Flag = Field(False, description="Every cell.")
    here: Flag = Field(False, description="In a trigger: the cell of the Agent concerned, or else of the Alien.")
    agents: Flag = Field(False, description="In a trigger: the cells where Agents stand.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        word = str(value).strip().lower()
        return {word: "true"} if word in _PLACE_WORDS else super().from_shorthand(value)

    @model_validator(mode="after")
    def _names_some_cells(self) -> Self:
        self.need_any(*self.known_keys())
        if word := next((word for word in self.given(*_PLACE_WORDS) if not getattr(self, word)), None):
            problem = Phrase("`{word}: false` names no cells", "`{word}: false` ne désigne aucune case")
            fix = Phrase("write `outside: {word}`, or remove it", "écrivez `outside: {word}`, ou retirez-le")
            raise ConflictError(problem(word=word), fix(word=word), word)
        return self

    def walk(self, at: KeyPath) -> Iterator[tuple[KeyPath, "Where"]]:
        yield at, self
        if self.near:
            yield from self.near.of.walk((*at, "near", "of"))
        if self.outside:
            yield from self.outside.walk((*at, "outside"))


class Near(Model):
    """The cells within some hexes of others, those others included."""

    shorthand: ClassVar[JsonSchemaValue] = Where.shorthand

    of: Where = Field(description="The cells to be close to.")
    within: int = Field(1, ge=0, description="The greatest distance, in hexes, whatever the terrain.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"of": value} if str(value).strip().lower() in _PLACE_WORDS else super().from_shorthand(value)


class Detected(Model):
    """A limit on the detections of the whole game."""

    at_most: int = Field(ge=0, description="How many times the Alien may answer yes.")


class Delivery(Model):
    """Where to bring tokens that the Alien carries."""

    token: Name = Field(description="The type or name of the tokens.")
    to: Where = Field(description="Where to camp with them.")


class TimedGoal(goals.GoalModel):
    """What the goals of both sides share."""

    count: int = Field(1, ge=1, description="On how many different cells, or with how many tokens.")
    shape: Annotated[Shape, Keyword()] | None = Field(None, description="On cells that together make this shape.")
    counter: Name | None = Field(None, description="Bring this counter to `at_least`.")
    at_least: int | None = Field(None, ge=1, description="The value that the counter must reach.")
    by_day: int | None = Field(None, ge=1, description="Only days up to this one count.")
    on_day: int | None = Field(None, ge=1, description="Only this day counts.")
    text: Text | None = Field(None, description=OWN_WORDING)

    @model_validator(mode="after")
    def _options_have_an_effect(self) -> Self:
        self.only_with(("by_day", "on_day"), (verb for verb in self.verbs if verb not in ("detected", "stay_free")))
        self.only_with(("count",), (verb for verb in self.verbs if not verb.startswith(("detect", "counter", "stay"))))
        self.only_with(("shape",), (verb for verb in self.verbs if verb in ("camp", "cross", "visit")))
        self.only_with(("at_least",), ("counter",))
        if self.counter:
            self.need_any("at_least")
        elif self.shape:
            self.the_one_of("shape", "count")
        return self

    def counts_on(self, day: int) -> bool:
        return 0 < day <= (self.by_day or day) and day == (self.on_day or day)

    def own_place(self) -> tuple[KeyPath, Where] | None:
        """The WHERE of this goal's own verb, and the keys that lead to it."""
        value = getattr(self, self.verb)
        if isinstance(value, Delivery):
            return (self.verb, "to"), value.to
        return ((self.verb,), value) if isinstance(value, Where) else None

    def places(self, at: KeyPath) -> Iterator[tuple[KeyPath, Where]]:
        """Every WHERE in this goal and the goals inside it."""
        for path, goal in self.walk(at):
            if place := goal.own_place():
                yield from place[1].walk((*path, *place[0]))


class Goal(TimedGoal):
    """One thing for the Alien to do, or a combination of goals."""

    verbs: ClassVar[tuple[str, ...]] = ("camp", "cross", "fetch", "deliver", "detected", "counter", "stay_free")
    shorthand: ClassVar[JsonSchemaValue] = any_case(["stay-free"])

    camp: Where | None = Field(None, description="Camp on one of these cells. The start camp does not count.")
    cross: Where | None = Field(None, description="Enter one of these cells during a move, or end a move there.")
    fetch: Name | None = Field(None, description="Pick up a token of this type or name, by camping on it.")
    deliver: Delivery | None = Field(None, description="Camp somewhere while carrying tokens.")
    detected: Detected | None = Field(None, description="End the game with no more detections than this.")
    stay_free: Flag = Field(False, description="Nothing but to escape capture. It may stand alone, as `stay free`.")
    all: "Many[Goal]" = Field((), min_length=1, description=goals.ALL)
    any: "Many[Goal]" = Field((), min_length=1, description=goals.ANY)
    in_order: "Many[Goal]" = Field((), min_length=1, description=goals.IN_ORDER)
    never: "Goal | None" = Field(None, description=goals.NEVER)

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"stay_free": "true"} if canonical_key(str(value)) == "stay_free" else super().from_shorthand(value)

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if self.given("stay_free") and not self.stay_free:
            problem = Phrase("the Alien must always stay free", "l’Alien doit toujours rester libre")
            raise ConflictError(problem, Phrase("write another goal", "écrivez un autre but"), "stay_free")
        return self

    @property
    def cargo(self) -> str | None:
        return self.deliver.token if self.deliver else self.fetch


class AgentsGoal(TimedGoal):
    """One thing for the Agents to do, or a combination of goals."""

    verbs: ClassVar[tuple[str, ...]] = ("visit", "detect", "counter")

    visit: Where | None = Field(None, description="An Agent ends its move on one of these cells.")
    detect: int | None = Field(None, ge=1, description="Detect the Alien this many times.")
    all: "Many[AgentsGoal]" = Field((), min_length=1, description=goals.ALL)
    any: "Many[AgentsGoal]" = Field((), min_length=1, description=goals.ANY)
    in_order: "Many[AgentsGoal]" = Field((), min_length=1, description=goals.IN_ORDER)
    never: "AgentsGoal | None" = Field(None, description=goals.NEVER)
