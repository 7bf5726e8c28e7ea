"""The vocabulary of cards and abilities. The engine plays these words, and cards are printed from them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas.burncycle.rooms import ChipWord
from playproof.schemas.model import Model
from playproof.schemas.values import Flag, Keyword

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


class Effect(Model):
    """What happens once, in the order of these keys. On a threat card, what befalls a robot befalls every agent."""

    energy: int = Field(0, ge=-10, le=10, description="The robot gains this energy, or loses it if negative.")
    team_energy: int = Field(0, ge=-10, le=10, description="Every agent gains or loses this energy.")
    dice: int = Field(0, ge=0, le=4, description="Basic dice join this turn's pool.")
    keys: int = Field(0, ge=0, le=3, description="The robot gains keys.")
    chip: ChipWord | None = Field(None, description="This chip joins the robot's reserve.")
    draw: Annotated[Literal["equipment", "mod", "imperative"], Keyword()] | None = Field(
        None, description="The robot draws a card from this deck."
    )
    look_at: int = Field(1, ge=1, le=3, description="With `draw`: how many cards are drawn, of which one is kept.")
    unlock: int = Field(0, ge=0, le=3, description="The team unlocks this many doors of its choice.")
    lock_doors: Flag = Field(False, description="Every door of the floor locks again.")
    vanish: Flag = Field(False, description="The robot's awareness token leaves the board.")
    alarm: Flag = Field(False, description="The robot is detected.")
    network_level: int = Field(0, ge=-5, le=5, description="The agent's network level changes by this.")
    ceo_level: int = Field(0, ge=-5, le=5, description="The CEO's network level changes by this.")
    pings: int = Field(0, ge=-4, le=4, description="Pings are added to the core or, if negative, removed.")
    guards_advance: int = Field(0, ge=0, le=5, description="Every security unit moves this many cells straight ahead.")
    reinforce: int = Field(0, ge=0, le=9, description="A guard arrives on each free corridor post with this number.")
    degrade: int = Field(0, ge=0, le=5, description="The burncycle is degraded this many times.")
    threat: int = Field(0, ge=-10, le=10, description="The threat advances by this, or goes back if negative.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        self.only_with(("look_at",), ("draw",))
        self.need_any(*self.known_keys())
        return self


class Perk(Model):
    """What a robot enjoys for as long as it has the ability or the card."""

    move: int = Field(0, ge=0, le=10, description="More action points in each move.")
    strike: int = Field(0, ge=0, le=10, description="More action points in each strike.")
    brute_force: int = Field(0, ge=0, le=10, description="More action points to force a keypad.")
    terminal: int = Field(0, ge=0, le=10, description="More action points at a terminal.")
    armour: int = Field(0, ge=0, le=3, description="Each attack costs this much less energy, but at least 1.")
    adjust_die: Flag = Field(False, description="In each test, one die may be turned to its best face.")
    quiet_entry: Flag = Field(False, description="The first cell entered in a room counts as a hiding spot.")
    ping_swap: Flag = Field(False, description="Discard a network card to swap the agent's IP with a ping.")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        self.need_any(*self.known_keys())
        return self


class Alert(Model):
    """What holds for as long as the threat is at a threshold or past it."""

    keypad_level: int = Field(0, ge=0, le=2, description="Keypads are this many levels higher, up to 3.")
    guard_move: int = Field(0, ge=0, le=5, description="Security units move this many more cells.")
    guard_range: int = Field(0, ge=0, le=6, description="Security units see this many cells further.")
    guard_damage: int = Field(0, ge=0, le=3, description="Attacks cost this much more energy.")
    guard_durability: int = Field(0, ge=0, le=10, description="Security units take this many more points to strike.")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        self.need_any(*self.known_keys())
        return self
