"""The team's components: robots, and the cards of the six decks."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas.burncycle.effects import ConductWord, Effect, Perk, Worded
from playproof.schemas.burncycle.rooms import ChipWord
from playproof.schemas.burncycle.security import Named, Pictured, Piece, Profile
from playproof.schemas.burncycle.triggers import OwnRules
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.values import Flag, Keyword, Many, Name, Words

SLOTS = 5
_OTHER_WAYS = ("triggers", "actions", "text")
Input = Literal["physical", "tech", "utility", "alarm", "ping", "shock", "die"]


class Ability(OwnRules, Worded, Named):
    """A robot's own ability."""

    cost: int = Field(0, ge=0, le=9, description="The energy that switches it on. At 0 it is on from the start.")
    perk: Perk | None = Field(None, description="What it gives.")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        self.need_any("perk", *_OTHER_WAYS)
        return self


class AgentSide(Model):
    """The robot as a player's agent."""

    energy_limit: int = Field(ge=1, le=10, description="The most energy that it keeps at the end of its turn.")
    advanced_dice: int = Field(ge=0, le=4, description="The most advanced dice upgrades that it can have.")
    elite_dice: int = Field(ge=0, le=4, description="The most elite dice upgrades that it can have.")
    reserve: Words[ChipWord] = Field(
        min_length=1, max_length=4, description="Its reserve chips. It starts with the first; the rest are upgrades."
    )
    abilities: dict[Name, Ability] = Field(default_factory=dict, max_length=4, description="Its abilities, by name.")


class ModuleSide(OwnRules):
    """The robot as the command module."""

    energy: int = Field(ge=1, le=10, description="Its energy at the start.")
    slots: int = Field(ge=1, le=SLOTS, description="The burncycle slots that are active at the start.")
    slot_costs: Words[Annotated[int, Field(ge=1, le=20)]] = Field((), description="The energy for each further slot.")
    perk: Perk | None = Field(None, description="Its base ability.")

    @model_validator(mode="after")
    def _has_five_slots_at_most(self) -> Self:
        if self.slots + len(self.slot_costs) > SLOTS:
            raise ConflictError(
                Phrase("the burncycle has only five slots", "le burncycle n’a que cinq emplacements"),
                Phrase("give costs for the inactive slots only", "ne donnez que le coût des emplacements inactifs"),
                "slot_costs",
            )
        return self


class Robot(Pictured, Profile):
    """Both sides of a robot's card."""

    agent: AgentSide = Field(description="The agent side.")
    command_module: ModuleSide = Field(description="The command module side.")


class Card(Piece):
    count: int = Field(1, ge=0, le=60, description="How many are in the deck.")


class KeypadColumn(Model):
    """A keypad at one level."""

    inputs: Words[Annotated[Input, Keyword()]] = Field(min_length=1, max_length=5, description="What it asks for.")
    jam: Flag = Field(False, description="Whether brute force is ruled out.")


class KeypadCard(Card):
    """A keypad card."""

    levels: tuple[KeypadColumn, ...] = Field(min_length=3, max_length=3, description="Its columns, for levels 1 to 3.")


class TerminalOption(Model):
    """One thing to ask of a terminal."""

    cost: int = Field(ge=0, le=30, description="The action points that it takes.")
    effect: Effect = Field(description="What it does.")


class TerminalCard(Card):
    """A terminal card."""

    options: Many[TerminalOption] = Field(min_length=1, max_length=4, description="Its options, from the top.")


class NetworkCard(Card, Pictured):
    """A network card."""

    layer: int = Field(ge=1, le=4, description="The layer on which the IP must stop.")
    node: ChipWord = Field(description="The sort of node on which it must stop.")
    effect: Effect = Field(description="The bonus.")


class ImperativeCard(Worded, Card, Pictured):
    """An imperative card."""

    complete: ConductWord | None = Field(None, description="What the agent must do to complete it.")
    forbid: ConductWord | None = Field(None, description="What disobeys it, if it comes first.")
    reward: int = Field(ge=0, le=10, description="The energy for completing it.")

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        self.need_any("complete", "text")
        self.only_with(("forbid",), ("complete",))
        return self


class EquipmentFace(Effect):
    """One face of an equipment die."""

    breaks: Flag = Field(False, description="Whether the card is then discarded.")


class EquipmentCard(OwnRules, Worded, Card, Pictured):
    """An equipment card. Using it is a free action."""

    use: Effect | None = Field(None, description="What using it does.")
    die: tuple[EquipmentFace, ...] = Field((), min_length=6, max_length=6, description="Or a die to roll, once a turn.")
    perk: Perk | None = Field(None, description="Or what it gives for as long as an agent carries it.")
    key: Flag = Field(False, description="Or whether it is swapped for a key at once.")
    uses: int = Field(1, ge=1, le=9, description="With `use`: how many times it serves.")

    @model_validator(mode="after")
    def _works_in_one_way(self) -> Self:
        if self.given("use", "die", "perk", "key") or not self.given(*_OTHER_WAYS):
            self.the_one_of("use", "die", "perk", "key")
        self.only_with(("uses",), ("use",))
        return self


class ModCard(OwnRules, Worded, Card, Pictured):
    """A mod card."""

    perk: Perk | None = Field(None, description="What it gives once it is installed.")
    energy: int = Field(ge=0, le=10, description="The energy for discarding it uninstalled.")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        self.need_any("perk", *_OTHER_WAYS)
        return self

    @property
    def is_text_alone(self) -> bool:
        return not self.given("perk", "triggers", "actions")
