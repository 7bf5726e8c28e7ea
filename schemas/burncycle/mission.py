"""The `burncycle-mission` document."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas.burncycle.conditions import Conditions
from playproof.schemas.burncycle.floor_plan import UsesComponents
from playproof.schemas.burncycle.goal import Goal
from playproof.schemas.burncycle.rooms import Doors, Stance
from playproof.schemas.burncycle.security import Named
from playproof.schemas.burncycle.triggers import OwnRules, UnitWord
from playproof.schemas.cells import Cell, Cells
from playproof.schemas.document import Reference, ScenarioModel
from playproof.schemas.model import KeyPath, Model
from playproof.schemas.players import PlayerCounts
from playproof.schemas.values import SCALAR, Flag, Keyword, Line, Many, Name, Text, Words

PLAYER_COUNTS = (1, 2, 3, 4)
Difficulty = Literal["simplified", "standard", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Challenge = Annotated[Literal["easy", "medium", "hard"], Keyword()]


Players = Annotated[tuple[int, ...], PlayerCounts(PLAYER_COUNTS)]


class Aim(Model):
    """Something that the team must do."""

    stand_ins: ClassVar[Mapping[str, object]] = {"text": "?", "goal": {"hubs": "1"}}

    text: Text = Field(description="As it is printed on the mission card.")
    goal: Goal | None = Field(None, description="The same as a rule, which playproof proves.")
    finish_with: Conditions = Field((), description="Tests that must pass when the floor is finished.")

    @property
    def is_text_alone(self) -> bool:
        """Such an aim is a house rule."""
        return not self.goal and not self.finish_with

    def goals(self, at: KeyPath) -> Iterator[tuple[KeyPath, Goal]]:
        """Its goal and all the parts of it. The aim itself stands at `at`."""
        return self.goal.walk((*at, "goal")) if self.goal else iter(())


class Objective(Aim):
    """Something to do before the team may leave a floor."""

    players: Players = Field(PLAYER_COUNTS, description="The player counts that must do it, such as `3+`.")
    reward: int = Field(0, ge=0, le=10, description="The energy that each agent gains for it.")
    optional: Flag = Field(False, description="Whether the team may leave it undone.")


class Marker(Model):
    """An objective marker. The first robot to step on it carries it."""

    name: Name = Field(description="The name that a `carry` goal calls it by.")
    at: Cell | None = Field(None, description="Where it starts, or where the guard who holds it does.")
    held_by: UnitWord | None = Field(None, description="Who holds it. It goes to the robot that shuts that unit down.")

    @model_validator(mode="after")
    def _starts_somewhere(self) -> Self:
        if self.held_by == "captain":
            self.the_one_of("held_by", "at")
        else:
            self.need_any("at")
        return self


class Captive(Named):
    """A shut-down robot. Once a robot next to it has repaired it, it acts in any turn, as the command module does."""

    at: Cell = Field(description="Where it lies.")


class ExtraGuard(Stance):
    """A guard besides those of the captain's card and of the mandatory posts."""

    level: int | None = Field(None, ge=1, le=3, description="Its level. Left out, the floor's.")
    captain: Flag = Field(False, description="Whether it is the captain, who then leaves any post on this floor.")
    key: Flag = Field(False, description="Whether it carries a key.")


class SetUp(Model):
    """What is special about a floor in this mission."""

    text: Text | None = Field(None, description="A remark to print with it.")
    unlocked: Doors = Field((), description="Doors that start unlocked.")
    mainframes: Cells = Field((), description="Terminals that start as mainframes.")
    guards: Many[ExtraGuard] = Field((), description="More guards.")
    markers: Many[Marker] = Field((), description="Markers to carry.")
    captives: dict[Name, Captive] = Field({}, max_length=2, description="Robots to rescue, by name.")
    pings: int = Field(0, ge=0, le=4, description="How many pings are added to the core.")
    threat: int = Field(0, ge=0, le=99, description="How far the threat advances when the floor is set up.")


class Storey(OwnRules):
    """One floor of the mission."""

    stand_ins: ClassVar[Mapping[str, object]] = {"plan": "?"}

    plan: Line = Field(description="The path of a `floor-plan` file, or the name of a stock floor.")
    setup: SetUp = Field(default_factory=lambda: SetUp(), description="The special set-up.")
    objectives: Many[Objective] = Field((), description="What must be done here.")


class Start(Model):
    """`outside`, or a room's name."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR

    room: Line | None = Field(None, description="The room in which the robots start. Left out, they start outside.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {} if str(value).strip().lower() == "outside" else {"room": value}


class Mission(OwnRules, ScenarioModel, UsesComponents):
    """A mission for burncycle."""

    stand_ins: ClassVar[Mapping[str, object]] = {"title": "?", "story": "?", "floors": [{"plan": "?"}]}

    kind: Annotated[Literal["burncycle-mission"], Keyword()] = Field(description="What sort of document this is.")
    title: Text = Field(description="The name on the mission card.")
    corporation: Text | None = Field(None, description="The corporation's name, for the card.")
    story: Text = Field(description="The story on the front of the card.")
    image: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the front of the card, and the cover.")
    complexity: int = Field(1, ge=1, le=3, description="How intricate the mission is, for the card.")
    challenge: Challenge | None = Field(None, description="How hard it is to win. Printed, and checked by `balance`.")
    challenge_among_experts: Challenge | None = Field(
        None, description="How hard it is for expert players to win, if skill changes it."
    )
    players: Players = Field(PLAYER_COUNTS, description="The player counts that it is made for, such as `2-4`.")
    difficulty: Annotated[Difficulty, Keyword()] = Field("standard", description="The difficulty to solve it at.")
    captain: Name | None = Field(
        None, description="The captain. Left out, `solve` meets one stock captain, and `balance` each in turn."
    )
    threat_card: Name | None = Field(None, description="The threat card. Left out, a stock one.")
    agents: Words[Name] = Field((), max_length=4, description="The players' robots, in turn order. Stock ones fill up.")
    command_module: Name | None = Field(None, description="The robot that is the command module.")
    start: Start = Field(default_factory=lambda: Start(), description="Where the robots start on the first floor.")
    floors: Many[Storey] = Field(min_length=1, description="One to three floors, in the order that they are played.")
    win: Aim | None = Field(
        None, description="What wins once the last objectives are met. Left out, every robot in a safe zone."
    )

    @model_validator(mode="after")
    def _has_a_label_for_everyone(self) -> Self:
        self.only_with(["challenge_among_experts"] * bool(self.challenge_among_experts), ("challenge",))
        return self

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        for index, storey in enumerate(self.floors):
            yield Reference(("floors", index, "plan"), storey.plan, ("floor-plan",))

    @property
    def player_counts(self) -> list[int]:
        return sorted(set(self.players))

    def aims(self, floor: int) -> Iterator[tuple[KeyPath, Aim]]:
        """The objectives of the floor with this index and, on the last one, the winning condition."""
        for index, objective in enumerate(self.floors[floor].objectives):
            yield ("floors", floor, "objectives", index), objective
        if self.win and floor == len(self.floors) - 1:
            yield ("win",), self.win
