"""The words of a trigger in Dark Agent: its events, its tests and its effects."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits, triggers
from playproof.schemas.bearing import Bearing
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import ConflictError, KeyPath, Model, UnknownWordError
from playproof.schemas.values import Flag, Keyword, Many, Name, Words, any_case, canonical_name

# Events of the whole table, of one player's turn, and of a card that the player acts on.
TABLE_EVENTS = ("round", "peace", "war")
TURN_EVENTS = ("turn", "turn-end")
CARD_EVENTS = ("spot", "collect", "use", "capture", "fail")
EventWord = Literal["round", "peace", "war", "turn", "turn-end", "spot", "collect", "use", "capture", "fail"]
_EVENTS: tuple[str, ...] = get_args(EventWord)
# The effects that make sense at some moments only.
_MOMENTS = {
    "attack": ("turn", "spot", "collect", "use", "capture"),
    "rotate": (*TABLE_EVENTS, *TURN_EVENTS),
    "win": (*TURN_EVENTS, *CARD_EVENTS),
}
_FOR_PLAYERS = ("points", "draw", "discard", "super_satellites")

Cards = Words[Name]


class When(Model):
    """The event that a trigger waits for: one word, or an event with the names or types of its cards."""

    shorthand: ClassVar[JsonSchemaValue] = any_case(list(_EVENTS))

    event: Annotated[EventWord, Keyword()] | None = Field(
        None, description="The event, for any card or, in a card's own trigger, for that card."
    )
    spot: Cards = Field((), min_length=1, description="The player spots one of these cards.")
    collect: Cards = Field((), min_length=1, description="The player picks one of these up from the theatre.")
    use: Cards = Field((), min_length=1, description="The player uses one of these cards.")
    capture: Cards = Field((), min_length=1, description="The player captures one of these cards.")
    fail: Cards = Field((), min_length=1, description="The player's attack on one of these cards fails.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        if not isinstance(value, str) or not value.strip():
            return super().from_shorthand(value)
        if (word := canonical_name(value)) not in _EVENTS:
            raise UnknownWordError(_EVENTS)
        return {"event": word}

    @model_validator(mode="after")
    def _is_one_event(self) -> Self:
        self.the_one_of(*self.known_keys())
        return self

    @property
    def word(self) -> str:
        return self.event or next(iter(self.model_fields_set))

    @property
    def cards(self) -> tuple[str, ...]:
        return self.spot or self.collect or self.use or self.capture or self.fail


class Condition(triggers.Condition):
    """What must be true for a trigger to fire."""

    holds: Cards = Field((), min_length=1, description="The player has one of these, as equipment or as a capture.")
    on_theatre: Cards = Field((), min_length=1, description="One of these cards lies on the theatre.")


class Consequence(triggers.Consequence):
    """One effect. Several keys together are played in the order in which they are listed here."""

    options: ClassVar[tuple[str, ...]] = ("who",)

    who: Annotated[Literal["player", "rivals", "everyone", "leader", "last"], Keyword()] = Field(
        "player", description="Who gets the points, cards or tokens. `leader` and `last` go by points, ties included."
    )
    points: Annotated[int, Bearing.HINDERS] = Field(0, ge=-99, le=99, description="Points gained or, below 0, lost.")
    super_satellites: Annotated[int, Bearing.HINDERS_IF_NEGATIVE] = Field(
        0, ge=-6, le=6, description="Super-satellite tokens gained or, below 0, lost."
    )
    discard: Annotated[int, Bearing.HINDERS] = Field(0, ge=1, le=9, description="Equipment cards lost at random.")
    # The bounds already grant every equipment card at once.
    draw: Annotated[int, Bearing.MODELLED] = Field(
        0, ge=1, le=9, description="Equipment cards drawn, for as long as the deck has any."
    )
    attack: Annotated[int, Bearing.HINDERS_IF_NEGATIVE] = Field(
        0, ge=-20, le=20, description="Added to the player's attacks for the rest of the turn."
    )
    attempts: Annotated[int, Bearing.HINDERS_IF_NEGATIVE] = Field(
        0,
        ge=-8,
        le=8,
        description="Attempt markers put on, or taken from, each objective; only that one, if the event is to spot or "
        "to fail against an objective.",
    )
    rotate: Flag = Field(False, description="The strips move, as after a vote for peace.")
    end: Annotated[Flag, Bearing.HINDERS] = Field(False, description="The game ends at once, and is scored.")
    win: Flag = Field(False, description="The player wins at once, whatever the points.")

    __hash__ = triggers.Consequence.__hash__

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        self.only_with(("who",), _FOR_PLAYERS)
        for key in self.given(*self.known_keys()):
            if not getattr(self, key):
                problem = Phrase("with this value, `{key}` does nothing", "avec cette valeur, `{key}` ne fait rien")
                raise ConflictError(
                    problem(key=key), Phrase("change it, or remove it", "changez-la, ou retirez-le"), key
                )
        if self.given("who") and (others := self.given("attack", "win")):
            problem = Phrase(
                "`{key}` is only for the player whose turn it is", "`{key}` ne vaut que pour le joueur actif"
            )
            fix = Phrase("make it an item of its own, without `who`", "faites-en un élément à part, sans `who`")
            raise ConflictError(problem(key=others[0]), fix, others[0])
        return self


class Trigger(triggers.Trigger):
    """A rule of your own: `when` an event, `if` a condition, `then` effects."""

    when: When = Field(description=triggers.WHEN)
    conditions: Many[Condition] = Field((), alias="if", max_length=limits.TRIGGER_PARTS, description=triggers.IF)
    on_rounds: Words[Annotated[int, Field(ge=1)]] = Field(
        (), min_length=1, description="It fires only in these rounds."
    )
    then: Many[Consequence] = Field(min_length=1, max_length=limits.TRIGGER_PARTS, description=triggers.THEN)

    @model_validator(mode="after")
    def _suits_its_moment(self) -> Self:
        for index, effect in enumerate(self.then):
            moments = {key: _MOMENTS[key] for key in effect.given(*_MOMENTS)}
            for key, events in (moments | ({"who": _MOMENTS["win"]} if effect.who == "rivals" else {})).items():
                if self.when.word not in events:
                    problem = Phrase("`{key}` can't follow the event `{event}`", "`{key}` ne peut pas suivre `{event}`")
                    fix = Phrase("it goes with {events}", "il accompagne {events}")(
                        events=listed(map(quoted, events), OR)
                    )
                    word = "rivals" if key == "who" else key
                    raise ConflictError(problem(key=word, event=self.when.word), fix, "then", index, key)
        return self

    def named_cards(self) -> Iterator[tuple[KeyPath, tuple[str, ...]]]:
        """Each list of cards in it, and where that stands."""
        if self.when.cards:
            yield ("when", self.when.word), self.when.cards
        for index, test in enumerate(self.conditions):
            yield from ((("if", index, key), getattr(test, key)) for key in test.given("holds", "on_theatre"))


Triggers = Annotated[Many[Trigger], Field(max_length=limits.TRIGGERS)]
Counters = Annotated[dict[Name, triggers.Counter], Field(max_length=limits.COUNTERS)]
