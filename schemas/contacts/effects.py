"""Changes to the rules. Events, cards and the faces of the Alien die are all written with these keys."""

from typing import Annotated

from pydantic import ConfigDict, Field

from playproof.schemas import limits
from playproof.schemas.contacts.hex_map import Terrain, TerrainWord
from playproof.schemas.model import Model
from playproof.schemas.values import Flag, Words, canonical_name


class Costs(Model):
    """The steps that it takes to enter each terrain."""

    # The other keys are a designer's own terrains.
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[int, Field(ge=1)]]

    field: int | None = Field(None, ge=1, description="To enter a field.")
    forest: int | None = Field(None, ge=1, description="To enter a forest.")
    city: int | None = Field(None, ge=1, description="To enter a city.")
    lake: int | None = Field(None, ge=1, description="To enter a lake.")
    mountain: int | None = Field(None, ge=1, description="To enter a mountain.")

    @property
    def by_terrain(self) -> dict[Terrain, int]:
        own = {canonical_name(name): cost for name, cost in (self.model_extra or {}).items()}
        return {name: cost for name, cost in vars(self).items() if cost} | own


class Effect(Model):
    """Changes to the rules."""

    alien_steps: int | None = Field(None, ge=1, le=limits.STEPS, description="The Alien's steps, in place of 5.")
    alien_extra_steps: int = Field(0, ge=-9, le=9, description="Steps that the Alien gains or, below 0, loses.")
    alien_costs: Costs | None = Field(None, description="New costs for the Alien. A cost opens a lake or a mountain.")
    alien_cannot_enter: Words[TerrainWord] = Field((), description="Terrain that is closed to the Alien.")
    alien_reveals: Words[TerrainWord] = Field((), description="The Alien names the first such cell that it enters.")
    through_agents: Flag = Field(False, description="The Alien may pass through Agents, though not stop on one.")
    camp_again: Flag = Field(False, description="The Alien may stop on one of its earlier camps.")
    agent_extra_steps: int = Field(0, ge=-9, le=9, description="Steps that Agents gain or, below 0, lose.")
    scan_range: int = Field(0, ge=-9, le=9, description="Hexes that scans of level 2 or more gain or, below 0, lose.")
    no_move: Flag = Field(False, description="Agents stay where they are, and still use their skill.")
    no_skill: Flag = Field(False, description="Agents move, and use no skill.")
    moves_twice: Flag = Field(False, description="Agents move a second time.")
    no_talking: Flag = Field(False, description="The Agents' players may not confer. It changes no legal move.")

    @property
    def changes_the_walk(self) -> bool:
        """Whether it bears on the Alien's move."""
        steps = self.alien_steps or self.alien_extra_steps
        terrain = self.alien_costs or self.alien_cannot_enter or self.alien_reveals
        return bool(steps or terrain or self.through_agents or self.camp_again)
