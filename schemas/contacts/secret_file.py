"""The `secret-file` document: a scenario for 1ers Contacts."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas.contacts.event import Event
from playproof.schemas.contacts.goal import AgentsGoal, Goal, Where
from playproof.schemas.document import ComponentFiles, Reference, ScenarioModel, component_references
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model
from playproof.schemas.values import Flag, Keyword, Line, Name, Text, Words

GOAL_PATH: KeyPath = ("mission", "goal")
Side = Literal["alien", "agents"]
SIDES: tuple[Side, ...] = ("agents", "alien")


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
    """One side's cards."""

    given_cards: Words[Name] = Field((), alias="given", description="Cards that this side always has, such as `b03`.")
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


class Deals(Model):
    """The cards of both sides."""

    alien: Deal = Field(default_factory=lambda: Deal(), description="The Alien's cards.")
    agents: Deal = Field(default_factory=lambda: Deal(), description="The cards that the Agents share.")

    def of(self, side: Side) -> Deal:
        return self.alien if side == "alien" else self.agents


class MissionDeals(Deals):
    """The Mission cards of both sides."""

    in_box: Flag = Field(
        False, description="Whether they are drawn from the published decks. The stock cards stand in for those."
    )

    @model_validator(mode="after")
    def _draws_from_the_box(self) -> Self:
        if self.in_box and not (self.alien.draw or self.agents.draw):
            problem = Phrase(
                "no Mission card is drawn from the box", "aucune carte Mission n’est piochée dans la boîte"
            )
            fix = Phrase("give a side a `draw`, or remove `in_box`", "donnez un `draw` à un camp, ou retirez `in_box`")
            raise ConflictError(problem, fix, "in_box")
        return self


class Mission(Model):
    """What the Alien must do to win, besides staying free."""

    stand_ins: ClassVar[Mapping[str, object]] = {"text": "?", "goal": {"detected": {"at_most": "0"}}}

    text: Text = Field(description="The mission, as it is read aloud.")
    goal: Goal = Field(
        default_factory=lambda: Goal(stay_free=True),
        description="The mission as a rule, which playproof proves and prints. Left out, `text` is a house rule.",
    )
    ends_game: Flag = Field(False, description="Whether the Alien wins as soon as the goal is met.")

    @model_validator(mode="after")
    def _has_a_goal_to_end_on(self) -> Self:
        if self.ends_game and self.goal.stay_free and not self.is_house_rule:
            problem = Phrase("staying free takes the whole game", "rester libre dure toute la partie")
            raise ConflictError(problem, Phrase("remove `ends_game`", "retirez `ends_game`"), "ends_game")
        self.only_with(["ends_game"] * self.ends_game, ("goal",))
        return self

    @property
    def is_house_rule(self) -> bool:
        """If so, playproof plays it as `stay free`."""
        return not self.given("goal")


class AgentsMission(Model):
    """A goal for the Agents."""

    text: Text = Field(description="Their mission, as it is read aloud.")
    goal: AgentsGoal | None = Field(None, description="Their mission as a rule. Left out, `text` is a house rule.")
    ends_game: Flag = Field(
        False, description="Whether meeting it wins at once. If not, a capture wins only once it is met."
    )

    @model_validator(mode="after")
    def _has_a_goal_to_end_on(self) -> Self:
        self.only_with(["ends_game"] * self.ends_game, ("goal",))
        return self

    @property
    def is_house_rule(self) -> bool:
        return not self.goal


class SecretFile(ScenarioModel):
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
    image: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the front of the file, and the cover.")
    map: Line = Field(description="The path of a `hex-map` file, or the name of a stock map.")
    agents: Team = Field(description="The Agents who hunt the Alien.")
    equipment: Deals = Field(default_factory=lambda: Deals(), description="The equipment cards that each side gets.")
    mission_cards: MissionDeals = Field(
        default_factory=lambda: MissionDeals(), description="The Mission cards that each side gets."
    )
    components: ComponentFiles = Field(
        (), description="Paths of `contacts-components` files that add or replace pieces."
    )
    favours: Annotated[Literal["alien", "agents", "neither"], Keyword()] | None = Field(
        None, description="The side that you expect to win more often. Printed on the outside."
    )
    favours_among_experts: Annotated[Literal["alien", "agents", "neither"], Keyword()] | None = Field(
        None, description="The side that wins more often between expert players, if skill changes it. Printed too."
    )
    logbook: Text = Field(description="The Alien's story, read aloud when the file is opened.")
    event: Event = Field(default_factory=lambda: Event(), description="The special rules and set-up.")
    mission: Mission = Field(description="What the Alien must do.")
    agents_mission: AgentsMission | None = Field(None, description="What the Agents must or may do, besides a capture.")

    @model_validator(mode="after")
    def _has_a_label_for_everyone(self) -> Self:
        self.only_with(["favours_among_experts"] * bool(self.favours_among_experts), ("favours",))
        return self

    def references(self) -> Iterator[Reference]:
        yield Reference(("map",), self.map, ("hex-map",))
        yield from component_references(self.components, "contacts-components")

    def places(self) -> Iterator[tuple[KeyPath, Where]]:
        """Every WHERE in the file."""
        yield from self.places_outside_triggers()
        for index, trigger in enumerate(self.event.triggers):
            yield from trigger.places(("event", "triggers", index))

    def places_outside_triggers(self) -> Iterator[tuple[KeyPath, Where]]:
        yield from self.event.ground_places()
        if self.event.start:
            yield from self.event.start.walk(("event", "start"))
        yield from self.mission.goal.places(GOAL_PATH)
        if self.agents_mission and self.agents_mission.goal:
            yield from self.agents_mission.goal.places(("agents_mission", "goal"))
