"""The words of a trigger in 1ers Contacts: its events, its tests and its effects."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits, triggers
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.hex_map import TerrainWord
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model, UnknownWordError
from playproof.schemas.values import Flag, Keyword, Many, Name, Words, any_case, canonical_name

_EVENT_WORDS = {"morning": "true", "camp": "anywhere", "visit": "anywhere", "detected": "true", "captured": "true"}
AGENTS_EVENTS = ("visit", "detected", "captured")
TOKEN_EFFECTS = ("remove", "switch_off", "switch_on")


class Counter(triggers.Counter):
    """A number that stays between 0 and its `max`."""

    secret: Flag = Field(False, description="The Alien keeps it hidden. An open one tells the Agents each change.")


class When(Model):
    """The event that a trigger waits for. `morning`, `camp`, `visit`, `detected` and `captured` may stand alone."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(list(_EVENT_WORDS))

    morning: Flag = Field(False, description="Each day, before the Alien moves.")
    camp: Where | None = Field(None, description="The Alien's move ends on one of these cells.")
    cross: Where | None = Field(None, description="The Alien's move entered one of these cells.")
    fetch: Name | None = Field(None, description="The Alien's move picked up a token of this type or name.")
    steps: int | None = Field(None, ge=1, description="The Alien's move spent this many steps, or more.")
    visit: Where | None = Field(None, description="An Agent's move ends on one of these cells.")
    detected: Flag = Field(False, description="The Alien is detected, by an Agent or by a token.")
    captured: Flag = Field(False, description="An Agent captures the Alien, which `survive` can undo.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        if not isinstance(value, str) or not value.strip():
            return super().from_shorthand(value)
        if (word := canonical_name(value)) not in _EVENT_WORDS:
            raise UnknownWordError(_EVENT_WORDS)
        return {word: _EVENT_WORDS[word]}

    @model_validator(mode="after")
    def _is_one_event(self) -> Self:
        if not getattr(self, event := self.the_one_of(*self.known_keys())):
            problem = Phrase("a trigger waits for something to happen", "un déclencheur attend qu’une chose arrive")
            raise ConflictError(problem, Phrase("write `when: {event}`", "écrivez `when: {event}`")(event=event), event)
        return self

    @property
    def event(self) -> str:
        return next(iter(self.model_fields_set))

    @property
    def place(self) -> Where | None:
        return self.camp or self.cross or self.visit


class Condition(triggers.Condition):
    """What must be true for a trigger to fire."""

    alien: Where | None = Field(None, description="The Alien stands on one of these cells.")
    carrying: Name | None = Field(None, description="The Alien carries a token of this type or name.")


class TerrainChange(Model):
    """Cells that turn into another terrain."""

    of: Where = Field(description="The cells, as they are on the map at the start.")
    becomes: TerrainWord = Field(description="Their new terrain.")


class Spread(Model):
    """A terrain that takes over the cells next to it: its name, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "string"}

    terrain: TerrainWord = Field(description="The terrain that spreads.")
    over: Where | None = Field(None, description="The only cells that it can take, as they are by then.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"terrain": value}


class Announcement(Model):
    """What the Alien tells the Agents: `zone`, `terrain` or `cell`, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(["zone", "terrain", "cell"])

    camp: Annotated[Literal["zone", "terrain", "cell"], Keyword()] | None = Field(
        None, description="What it says of its camp."
    )
    days_ago: int = Field(0, ge=0, le=limits.DAYS, description="It speaks of the camp this many before its latest.")
    counter: Name | None = Field(None, description="It gives the value of this counter.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"camp": value}

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        self.the_one_of("camp", "counter")
        self.only_with(("days_ago",), ("camp",))
        return self


class Placing(Model):
    """Spare tokens that come onto the board: their type or name, to put one `here`, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "string"}

    token: Name = Field(description="Their type or name.")
    at: Where = Field(
        Where.model_construct(here=True), description="One goes on each of these cells, if enough are left."
    )

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"token": value}


class Tokens(Model):
    """Some tokens on the board: a type or a name for all of them, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": "string"}

    token: Name = Field(description="Their type or name.")
    at: Where | None = Field(None, description="Only those on these cells.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"token": value}


class Consequence(triggers.Consequence):
    """One effect. A change to the rules, the terrain or the tokens holds from the Alien's next move."""

    options: ClassVar[tuple[str, ...]] = ("days",)

    rules: Effect | None = Field(None, description="Changes to the rules.")
    terrain: TerrainChange | None = Field(None, description="Cells that turn into another terrain.")
    spread: Spread | None = Field(None, description="A terrain grows by one ring of cells.")
    agent: Effect | None = Field(
        None, description="Changes for the Agent concerned: for the rest of its turn or, with `days`, its next turns."
    )
    days: int | None = Field(None, ge=1, le=limits.DAYS, description="For how many days. Left out, to the end.")
    announce: Announcement | None = Field(None, description="The Alien tells the Agents something.")
    place: Placing | None = Field(None, description="Spare tokens are put on the board.")
    remove: Tokens | None = Field(None, description="Tokens leave the board, and can be placed again.")
    switch_off: Tokens | None = Field(None, description="Tokens are turned face down, and count as not there.")
    switch_on: Tokens | None = Field(None, description="Tokens are turned face up again.")
    survive: Flag = Field(False, description="The capture fails, and so does any other until the Alien has moved.")
    win: Annotated[Literal["alien", "agents"], Keyword()] | None = Field(None, description="That side wins at once.")

    __hash__ = triggers.Consequence.__hash__

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        self.only_with(("days",), ("rules", "terrain", "spread", "agent"))
        if self.agent and self.agent.changes_the_walk:
            problem = Phrase(
                "`agent` can't change the Alien's move", "`agent` ne peut changer le déplacement de l’Alien"
            )
            raise ConflictError(problem, Phrase("put that under `rules`", "mettez cela sous `rules`"), "agent")
        return self

    @property
    def tokens(self) -> dict[str, Placing | Tokens]:
        """Its effects on tokens, by key, in the order in which they are played."""
        return {key: value for key in (*TOKEN_EFFECTS, "place") if (value := getattr(self, key))}

    def places(self, at: KeyPath) -> Iterator[tuple[KeyPath, Where]]:
        own = {
            ("terrain", "of"): self.terrain and self.terrain.of,
            ("spread", "over"): self.spread and self.spread.over,
        }
        for path, where in (own | {(key, "at"): value.at for key, value in self.tokens.items()}).items():
            if isinstance(where, Where):
                yield from where.walk((*at, *path))


class Trigger(triggers.Trigger):
    """A rule of your own: `when` an event, `if` a condition, `then` effects."""

    when: When = Field(description=triggers.WHEN)
    conditions: Many[Condition] = Field((), alias="if", max_length=limits.TRIGGER_PARTS, description=triggers.IF)
    on_days: Words[Annotated[int, Field(ge=1)]] = Field((), min_length=1, description="It fires only on these days.")
    then: Many[Consequence] = Field(min_length=1, max_length=limits.TRIGGER_PARTS, description=triggers.THEN)

    @model_validator(mode="after")
    def _survives_only_a_capture(self) -> Self:
        if not self.when.captured and any(effect.survive for effect in self.then):
            problem = Phrase("there is no capture to survive here", "il n’y a ici aucune capture à laquelle survivre")
            raise ConflictError(problem, Phrase("write `when: captured`", "écrivez `when: captured`"), "when")
        return self

    def tested_places(self, at: KeyPath) -> Iterator[tuple[KeyPath, Where]]:
        """The WHEREs that decide whether it fires."""
        if self.when.place:
            yield from self.when.place.walk((*at, "when", self.when.event))
        for index, condition in enumerate(self.conditions):
            if condition.alien:
                yield from condition.alien.walk((*at, "if", index, "alien"))

    def places(self, at: KeyPath) -> Iterator[tuple[KeyPath, Where]]:
        yield from self.tested_places(at)
        for index, effect in enumerate(self.then):
            yield from effect.places((*at, "then", index))


Triggers = Annotated[Many[Trigger], Field(max_length=limits.TRIGGERS)]
