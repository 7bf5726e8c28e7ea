"""A Secret File's event: its special rules and set-up."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas import limits
from playproof.schemas.cells import Cells
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import OWN_WORDING, Where
from playproof.schemas.contacts.hex_map import TERRAINS, OwnTerrains
from playproof.schemas.contacts.triggers import Counter, TerrainChange, Triggers
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model
from playproof.schemas.triggers import COUNTERS, TRIGGERS
from playproof.schemas.values import Flag, Keyword, Many, Name, Text, Words


class Rules(Effect):
    """Rules that replace the map's or the rulebook's for the whole game."""

    days: int | None = Field(None, ge=1, le=limits.DAYS, description="How many days the game lasts.")
    text: Text | None = Field(None, description=OWN_WORDING)

    @model_validator(mode="after")
    def _has_rules_to_word(self) -> Self:
        if self.text and not self.given(*Effect.known_keys()):
            problem = Phrase("there is no rule here for `text` to word", "il n’y a ici aucune règle que `text` formule")
            fix = Phrase("put a rule with no key under `house_rules`", "mettez une règle sans clé sous `house_rules`")
            raise ConflictError(problem, fix, "text")
        return self


class Change(Effect):
    """Rules that hold over a range of days."""

    from_day: int = Field(1, ge=1, description="The first day on which they hold.")
    to_day: int | None = Field(None, ge=1, description="The last day on which they hold. Left out, the game's last.")
    terrain: TerrainChange | None = Field(None, description="Terrain that is different on those days.")
    text: Text | None = Field(None, description=OWN_WORDING)

    @model_validator(mode="after")
    def _changes_something_on_some_day(self) -> Self:
        self.need_any("terrain", *Effect.known_keys())
        if not self.holds_on(self.from_day):
            raise ConflictError(
                Phrase("this change ends before it begins", "ce changement finit avant de commencer"),
                Phrase("swap `from_day` and `to_day`", "échangez `from_day` et `to_day`"),
                "to_day",
            )
        return self

    def holds_on(self, day: int) -> bool:
        return self.from_day <= day <= (self.to_day or day)


class Token(Model):
    """Tokens of one type: `at` fixed cells, on a `route`, placed `by` someone during set-up, or `spare`."""

    type: Name = Field(description="The type: `stargate`, `saucer`, `hut`, `demonstration`, `bike`, or one of yours.")
    name: Name | None = Field(None, description="A name by which a goal tells these from others of the same type.")
    at: Cells = Field((), min_length=1, description="Where they stand, one on each cell. A stargate has two ends.")
    route: Cells = Field((), min_length=2, description="The cells that one moving token goes round, from day 1.")
    by: Annotated[Literal["alien", "agents", "chance"], Keyword()] | None = Field(
        None, description="Who places them. The Alien places last."
    )
    among: Where | None = Field(None, description="The cells on which they may be placed.")
    count: int = Field(1, ge=1, le=20, description="How many are placed.")
    spare: int = Field(0, ge=1, le=limits.DAYS, description="How many are kept aside, for triggers to `place`.")
    secret: Flag = Field(False, description="Whether only the side that placed them, or else the Alien, knows where.")
    text: Text | None = Field(None, description=OWN_WORDING)

    @model_validator(mode="after")
    def _is_placed_one_way(self) -> Self:
        if not self.spare or self.given("at", "route", "by"):
            self.the_one_of("at", "route", "by")
            self.only_with(("secret",), ("by",))
        if self.route:
            self.the_one_of("route", "spare")
        self.only_with(("among", "count"), ("by",))
        return self

    @property
    def label(self) -> str:
        return self.name or self.type

    def is_called(self, name: str) -> bool:
        return name in (self.type, self.name)


class Event(Model):
    """What is special about this scenario."""

    text: Text | None = Field(None, description="The event, as it is read aloud.")
    rules: Rules = Field(default_factory=lambda: Rules(), description="Changes to the rules for the whole game.")
    changes: Many[Change] = Field((), description="Changes to the rules or the terrain on some days.")
    die: Words[Annotated[int, Field(ge=1)]] = Field((), description="The days that start with a roll of the Alien die.")
    start: Where | None = Field(None, description="Where the Alien may start. It must be a field or a forest too.")
    tokens: Many[Token] = Field((), description="The tokens to place.")
    terrains: OwnTerrains = Field({}, description=TERRAINS)
    counters: dict[Name, Counter] = Field({}, max_length=limits.COUNTERS, description=COUNTERS)
    triggers: Triggers = Field((), description=TRIGGERS)

    def ground_places(self) -> Iterator[tuple[KeyPath, Where]]:
        """The WHEREs that are settled before any token is placed by a player or by chance."""
        for index, token in enumerate(self.tokens):
            if token.among:
                yield from token.among.walk(("event", "tokens", index, "among"))
        for index, change in enumerate(self.changes):
            if change.terrain:
                yield from change.terrain.of.walk(("event", "changes", index, "terrain", "of"))
