"""The `secret-file` document: a scenario for 1ers Contacts."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits
from playproof.schemas.cells import Cells
from playproof.schemas.contacts_goal import Goal, Where
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model
from playproof.schemas.values import Flag, Keyword, Line, Many, Name, Text, Words

GOAL_PATH: KeyPath = ("mission", "goal")


class Team(Model):
    """The Agents: a list of names, a number, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = {"type": ["array", "string", "integer"], "items": {"type": "string"}}

    named: Words[Name] = Field((), min_length=1, description="The Agents who always take part.")
    count: int | None = Field(None, ge=1, description="How many Agents in all. The team picks those not named.")
    alien_chooses: Flag = Field(False, description="Whether the Alien picks one Agent before the team picks the rest.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"count" if isinstance(value, str) and value.lstrip("-").isdigit() else "named": value}

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        self.need_any("named", "count")
        if self.size < (needed := len(self.named) + self.alien_chooses):
            raise ConflictError(
                Phrase(
                    "a team of {size} has no room for all these Agents",
                    "une équipe de {size} n’a pas de place pour tous ces Agents",
                )(size=self.size),
                Phrase("write `count: {n}` or more", "écrivez `count: {n}` ou plus")(n=needed),
                "count",
            )
        return self

    @property
    def size(self) -> int:
        return self.count or len(self.named) + self.alien_chooses


class Deal(Model):
    """One side's equipment cards."""

    draw: int = Field(0, ge=0, description="How many cards are dealt.")
    keep: int | None = Field(None, ge=0, description="How many of them are kept. Left out, all of them.")

    @model_validator(mode="after")
    def _keeps_what_it_has(self) -> Self:
        if self.kept > self.draw:
            raise ConflictError(
                Phrase(
                    "this side can't keep {keep} when it draws {draw}",
                    "ce camp ne peut pas en garder {keep} s’il en pioche {draw}",
                )(keep=self.keep, draw=self.draw),
                Phrase("raise `draw`, or lower `keep`", "augmentez `draw`, ou diminuez `keep`"),
                "keep",
            )
        return self

    @property
    def kept(self) -> int:
        return self.draw if self.keep is None else self.keep


class Equipment(Model):
    """The equipment cards of both sides."""

    alien: Deal = Field(default_factory=lambda: Deal(), description="The Alien's cards.")
    agents: Deal = Field(default_factory=lambda: Deal(), description="The cards that the Agents share.")


class Rules(Model):
    """Numbers that replace the map's or the rulebook's."""

    days: int | None = Field(None, ge=1, le=limits.DAYS, description="How long the game lasts.")
    alien_steps: int | None = Field(None, ge=1, le=limits.STEPS, description="The Alien's steps for each day.")


class Token(Model):
    """Tokens of one type on the board."""

    type: Name = Field(description="The type of token, such as `stargate` or `saucer`.")
    name: Name | None = Field(None, description="A name by which a goal tells these from others of the same type.")
    at: Cells = Field(min_length=1, description="Where they stand, one on each cell. A stargate has two ends.")


class Event(Model):
    """What is special about this scenario."""

    text: Text | None = Field(None, description="The event, as it is read aloud.")
    rules: Rules = Field(default_factory=lambda: Rules(), description="Changes to the rules.")
    start: Where | None = Field(None, description="Where the Alien may start. It must be a field or a forest too.")
    tokens: Many[Token] = Field((), description="The tokens to place.")


class Mission(Model):
    """What the Alien must do to win, besides staying free."""

    stand_ins: ClassVar[Mapping[str, object]] = {"text": "?", "goal": {"detected": {"at_most": "0"}}}

    text: Text = Field(description="The mission, as it is read aloud.")
    goal: Goal = Field(description="The mission as a rule, which playproof proves and prints in plain words.")


class SecretFile(DocumentModel):
    """A scenario for 1ers Contacts."""

    stand_ins: ClassVar[Mapping[str, object]] = {
        "title": "?",
        "map": "?",
        "agents": "1",
        "logbook": "?",
        "mission": Mission.stand_ins,
    }

    kind: Annotated[Literal["secret-file"], Keyword()] = Field(description="What sort of document this is.")
    title: Text = Field(description="The name on the outside of the file.")
    map: Line = Field(description="The path of a `hex-map` file, or the name of a stock map.")
    agents: Team = Field(description="The Agents who hunt the Alien.")
    equipment: Equipment = Field(default_factory=lambda: Equipment(), description="The cards that each side gets.")
    favours: Annotated[Literal["alien", "agents", "neither"], Keyword()] | None = Field(
        None, description="The side that you expect to win more often. Printed on the outside."
    )
    logbook: Text = Field(description="The Alien's story, read aloud when the file is opened.")
    event: Event = Field(default_factory=lambda: Event(), description="The special rules and set-up.")
    mission: Mission = Field(description="What the Alien must do.")

    def references(self) -> Iterator[Reference]:
        yield Reference(("map",), self.map, ("hex-map",))

    def places(self) -> Iterator[tuple[KeyPath, Where]]:
        """Every WHERE in the file."""
        if self.event.start:
            yield from self.event.start.walk(("event", "start"))
        yield from self.mission.goal.places(GOAL_PATH)
