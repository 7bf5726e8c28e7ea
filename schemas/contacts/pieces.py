"""The rulebook's numbers and the types of token: the components that every verdict needs."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas.contacts.effects import Costs
from playproof.schemas.contacts.goal import OWN_WORDING
from playproof.schemas.contacts.hex_map import OwnTerrain, TerrainWord
from playproof.schemas.contacts.secret_file import Side
from playproof.schemas.contacts.triggers import Triggers
from playproof.schemas.document import IN_BOX
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.values import Flag, Keyword, Line, Name, Text, Words

SideWord = Annotated[Side, Keyword()]


class BaseRules(Model):
    """The rulebook's numbers, and our rulings where it is silent. A key that is left out keeps its stock value."""

    alien_steps: int = Field(1, ge=1, le=30, description="The Alien's steps for each day.")
    alien_costs: Costs = Field(default_factory=lambda: Costs(), description="All the terrain that the Alien may enter.")
    dog_costs: Costs = Field(default_factory=lambda: Costs(), description="All the terrain that a dog may enter.")
    start_terrain: Words[TerrainWord] = Field((), description="Where the start camp may be.")
    agent_terrain: Words[TerrainWord] = Field((), description="Where Agents may walk.")
    shadow: Annotated[Literal["straight", "none"], Keyword()] = Field(
        "straight", description="What a mountain hides from a scan: the cells straight behind it, or nothing."
    )
    lines: Annotated[Literal["any", "adjacent", "opposite"], Keyword()] = Field(
        "any", description="Which of the six straight lines can be watched together."
    )

    def with_terrains(self, own: Mapping[str, OwnTerrain]) -> Self:
        """These rules, opened to a designer's terrains. A cost that they give already prevails."""
        if not own:
            return self
        costs = {name: one.cost for name, one in own.items() if "alien" in one.enter} | self.alien_costs.by_terrain
        return self.model_copy(
            update={
                "alien_costs": Costs.model_validate(costs),
                "start_terrain": (*self.start_terrain, *(name for name, one in own.items() if one.start)),
                "agent_terrain": (*self.agent_terrain, *(name for name, one in own.items() if "agents" in one.enter)),
            }
        )


class TokenType(Model):
    """A type of token."""

    name: Text = Field(description="The printed name.")
    icon: Name = Field("star", description="The stock icon on the token.")
    image: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the token, in place of the icon.")
    jumps: Flag = Field(False, description="It has two ends, and the Alien who enters one comes out at the other.")
    blocks: Words[SideWord] = Field((), description="The sides that can't enter its cell.")
    detects: int | None = Field(None, ge=0, le=9, description="It detects an Alien that camps within this many hexes.")
    carried: Flag = Field(False, description="The Alien picks it up by camping on it, unseen, and keeps it.")
    steps: int = Field(0, ge=-9, le=9, description="Steps that the Alien gains or loses while it carries any of them.")
    moves: int = Field(0, ge=0, le=9, description="How many cells it advances along its `route` each morning.")
    drifts: int = Field(0, ge=0, le=9, description="How many cells it moves each morning, the way that a die points.")
    hides: Flag = Field(False, description="The Alien can't be detected on its cell.")
    triggers: Triggers = Field((), description="Rules that hold in any scenario that has such a token.")
    text: Text | None = Field(None, description=OWN_WORDING)
    no_questions: Flag = Field(False, description="The Witness may not ask about it.")
    in_box: Flag = Field(False, description=IN_BOX)
    assumed: Flag = Field(False, description="These rules are a guess, and verdicts that rest on them say so.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        self.only_with(("steps",), ("carried",))
        fixed = [key for key in ("jumps", "carried") if getattr(self, key)]
        others = [key for key in ("carried", "moves", "drifts", "blocks", "detects") if key in self.model_fields_set]
        fixed += ["drifts"] * bool(self.drifts and self.moves)
        if clash := next(((one, other) for one in fixed for other in others if other != one), None):
            problem = Phrase(
                "a token can't have both `{a}` and `{b}`", "un pion ne peut avoir `{a}` et `{b}` à la fois"
            )
            fix = Phrase("make them two types of token", "faites-en deux types de pion")
            raise ConflictError(problem(a=clash[0], b=clash[1]), fix, clash[1])
        return self

    @property
    def is_fixed_at_set_up(self) -> bool:
        """Whether no trigger can place it: the rules know such a token by the cells that it starts on."""
        return self.jumps or self.carried

    @property
    def is_felt_by_all(self) -> bool:
        """Whether both sides must know where it is for the game to be played."""
        return bool(self.jumps or self.blocks or self.hides or self.drifts or self.detects is not None)
