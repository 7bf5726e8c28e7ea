"""The vocabulary of cards and abilities. The engine plays these words, and cards are printed from them."""

from collections import Counter
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from playproof.schemas.bearing import Bearing
from playproof.schemas.burncycle.rooms import ChipWord
from playproof.schemas.model import Model
from playproof.schemas.values import Flag, Keyword, Text

Conduct = Literal[
    "move",
    "strike",
    "keypad",
    "brute-force",
    "terminal",
    "network-card",
    "repair",
    "alter",
    "cache",
    "hide",
    "hub",
    "detected",
    "optimise",
    "forgo-bonus",
]
ConductWord = Annotated[Conduct, Keyword()]
Value = TypeVar("Value")
# The proofs grant the team every roll, door and guard, so they hold whatever such an effect does.
Granted = Annotated[Value, Bearing.MODELLED]
# The keys of a card that are no rule by themselves.
_SAY_NOTHING = {"text", "name", "count", "cost", "reward", "counters", "in_box", "image"}


class Worded(Model):
    """Something whose printed sentence the designer may write."""

    text: Granted[Text | None] = Field(
        None, description="Your own wording. With no rule beside it, it is a house rule: printed, and never played."
    )

    @property
    def is_text_alone(self) -> bool:
        return self.text is not None and self.model_fields_set <= _SAY_NOTHING


class Effect(Worded):
    """What happens once, in the order of these keys. On a threat card, what befalls a robot befalls every agent."""

    energy: Granted[int] = Field(0, ge=-10, le=10, description="The robot gains this energy, or loses it if negative.")
    team_energy: Granted[int] = Field(0, ge=-10, le=10, description="Every agent gains or loses this energy.")
    dice: Granted[int] = Field(0, ge=0, le=4, description="Basic dice join this turn's pool.")
    keys: Granted[int] = Field(0, ge=0, le=3, description="The robot gains keys.")
    chip: Granted[ChipWord | None] = Field(None, description="This chip joins the robot's reserve.")
    draw: Granted[Annotated[Literal["equipment", "mod", "imperative"], Keyword()] | None] = Field(
        None, description="The robot draws a card from this deck."
    )
    look_at: Granted[int] = Field(
        1, ge=1, le=3, description="With `draw`: how many cards are drawn, of which one is kept."
    )
    unlock: Granted[int] = Field(0, ge=0, le=3, description="The team unlocks this many doors of its choice.")
    lock_doors: Granted[Flag] = Field(False, description="Every door of the floor locks again.")
    vanish: Granted[Flag] = Field(False, description="The robot's awareness token leaves the board.")
    alarm: Granted[Flag] = Field(False, description="The robot is detected.")
    network_level: Granted[int] = Field(0, ge=-5, le=5, description="The agent's network level changes by this.")
    ceo_level: Granted[int] = Field(0, ge=-5, le=5, description="The CEO's network level changes by this.")
    pings: Granted[int] = Field(0, ge=-4, le=4, description="Pings are added to the core or, if negative, removed.")
    guards_advance: Granted[int] = Field(
        0, ge=0, le=5, description="Every security unit moves this many cells straight ahead."
    )
    reinforce: Granted[int] = Field(
        0, ge=0, le=9, description="A guard arrives on each free corridor post with this number."
    )
    degrade: Granted[int] = Field(0, ge=0, le=5, description="The burncycle is degraded this many times.")
    switch_off_slot: Granted[int] = Field(
        0, ge=0, le=5, description="This burncycle slot is inactive until it is paid for."
    )
    threat: Granted[int] = Field(0, ge=-10, le=10, description="The threat advances by this, or goes back if negative.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        self.only_with(("look_at",), ("draw",))
        self.need_any(*self.known_keys())
        return self


class Perk(Worded):
    """What a robot enjoys for as long as it has the ability or the card."""

    move: int = Field(0, ge=-10, le=10, description="More action points in each move.")
    strike: int = Field(0, ge=-10, le=10, description="More action points in each strike.")
    brute_force: int = Field(0, ge=-10, le=10, description="More action points to force a keypad.")
    terminal: int = Field(0, ge=-10, le=10, description="More action points at a terminal.")
    action: int = Field(0, ge=-10, le=10, description="More action points in the tests of your own actions.")
    armour: int = Field(0, ge=0, le=3, description="Each attack costs this much less energy, but at least 1.")
    adjust_die: Flag = Field(False, description="In each test, one die may be turned to its best face.")
    quiet_entry: Flag = Field(False, description="The first cell entered in a room counts as a hiding spot.")
    ping_swap: Flag = Field(False, description="Discard a network card to swap the agent's IP with a ping.")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        self.need_any(*self.known_keys())
        return self


class Alert(Worded):
    """What holds for as long as the threat is at a threshold or past it."""

    keypad_level: int = Field(0, ge=-2, le=2, description="Keypads are this many levels higher, up to 3.")
    keypad_at_least: int = Field(0, ge=0, le=3, description="Keypads of a lower level are of this one.")
    guard_move: int = Field(0, ge=-5, le=5, description="Security units move this many more cells.")
    guard_range: int = Field(0, ge=-6, le=6, description="Security units see this many cells further.")
    guard_damage: int = Field(0, ge=-3, le=3, description="Attacks cost this much more energy.")
    guard_durability: int = Field(0, ge=-10, le=10, description="Security units take this many more points to strike.")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        self.need_any(*self.known_keys())
        return self

    def joined_to(self, others: Counter[str]) -> Counter[str]:
        """What holds with both this and `others` in force."""
        both = others.copy()
        both.update({key: value for key, value in self if key != "text"})
        both["keypad_at_least"] = max(self.keypad_at_least, others["keypad_at_least"])
        return both
