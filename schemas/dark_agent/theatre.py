"""The `theatre` document: a set-up for Dark Agent."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PlainValidator, WithJsonSchema

from playproof.schemas import limits
from playproof.schemas.cells import Cells
from playproof.schemas.dark_agent.components import Copies, Rules
from playproof.schemas.dark_agent.triggers import Counters, Triggers
from playproof.schemas.document import ComponentFiles, Reference, ScenarioModel, component_references
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError
from playproof.schemas.players import PlayerCounts
from playproof.schemas.triggers import COUNTERS, TRIGGERS
from playproof.schemas.values import Drawing, Keyword, Name, OneOrMore, Text, Words

PLAYER_COUNTS = (2, 3, 4)


def _column(value: object) -> int:
    if not isinstance(value, str) or not re.fullmatch("[A-Za-z]", value.strip()):
        raise NotAValueError(Phrase("a column's letter", "la lettre d’une colonne"), "[B, D, F]")
    return ord(value.strip().upper()) - ord("A")


Column = Annotated[int, PlainValidator(_column), WithJsonSchema({"type": "string", "pattern": "^[A-Za-z]$"})]
Columns = Annotated[tuple[Column, ...], OneOrMore(split=r"[\s,;]+")]


class NeutralSatellites(Model):
    """The columns where neutral satellites start, for each number of players. Name a column once for each."""

    two: Columns = Field((), alias="2", description="With two players.")
    three: Columns = Field((), alias="3", description="With three players.")
    four: Columns = Field((), alias="4", description="With four players.")

    def at(self, players: int) -> tuple[int, ...]:
        return {2: self.two, 3: self.three, 4: self.four}[players]


class Decks(Model):
    """The cards in use, by name. A deck that is left out has all the cards of its sort."""

    agents: Words[Name] | None = Field(None, description="Each player's agents. The lowest starts on the theatre.")
    neutrals: Words[Name] | None = Field(None, description="The agents for the `A` cells that no player takes.")
    dark_agent: Words[Name] | None = Field(None, description="The cards for the `D` cells.")
    equipment: Words[Name] | None = Field(None, description="The cards for the `E` cells, and for every refill.")
    objectives: Words[Name] | None = Field(None, description="The cards for the `O` cells.")
    specials: Words[Name] | None = Field(None, description="The specials and sentinels for the `S` cells.")


class Theatre(ScenarioModel):
    """A set-up for Dark Agent."""

    stand_ins: ClassVar[Mapping[str, object]] = {"title": "?", "grid": "?"}

    kind: Annotated[Literal["theatre"], Keyword()] = Field(description="What sort of document this is.")
    title: Text = Field(description="The theatre's name.")
    briefing: Text | None = Field(None, description="The story, printed with the set-up.")
    players: Annotated[tuple[int, ...], PlayerCounts(PLAYER_COUNTS)] = Field(
        PLAYER_COUNTS, description="The player counts that it is made for, such as `2-4`."
    )
    grid: Drawing = Field(
        description="The set-up zones, with the row nearest space on top: D Dark Agent, A agents and neutrals, "
        "1 to 4 that player's agent, E equipment, O objectives, S specials and sentinels."
    )
    fixed: dict[Name, Cells] = Field(
        default_factory=dict, description="The cells where a card always starts. All other cells are dealt at random."
    )
    neutral_satellites: NeutralSatellites = Field(
        default_factory=lambda: NeutralSatellites.model_validate({}), description="Where neutral satellites start."
    )
    rounds: int = Field(10, ge=1, le=limits.ROUNDS, description="The round limit.")
    objectives: int | None = Field(
        None, ge=1, description="How many captured objectives end the game. Left out, all those on the grid."
    )
    components: ComponentFiles = Field(
        (), description="`dark-agent-components` files. A later one overrides an earlier."
    )
    decks: Decks = Field(default_factory=lambda: Decks(), description="The cards in use.")
    copies: dict[Name, Copies] = Field(default_factory=dict, description="How many copies of a card are used here.")
    rules: Rules = Field(default_factory=lambda: Rules(), description="Settings of the rules, for this theatre.")
    counters: Counters = Field({}, description=COUNTERS)
    triggers: Triggers = Field((), description=TRIGGERS)

    def references(self) -> Iterator[Reference]:
        return component_references(self.components, "dark-agent-components")
