"""The `dark-agent-components` document: Dark Agent's cards, and the settings of its rules."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from playproof.schemas.dark_agent.triggers import Counters, Triggers
from playproof.schemas.document import CARD_IMAGE, ComponentsModel
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError
from playproof.schemas.triggers import COUNTERS, TRIGGERS
from playproof.schemas.values import Flag, Keyword, Line, Name, Text, Words

MOST_DICE, MOST_CARDS = 8, 200

CardType = Literal["agent", "neutral", "sentinel", "dark-agent", "special", "equipment", "objective"]
# What a figure is to the player whose turn it is.
Role = Literal["own", "rival", "neutral", "sentinel", "dark-agent"]
Effect = Literal[
    "attack",
    "boost",
    "protect",
    "ignore-guards",
    "super-satellites",
    "double-agent",
    "vote",
    "attempts",
    "borrow-satellite",
    "snipe",
    "reinforce",
    "swap",
    "move",
]
Copies = Annotated[int, Field(ge=0, le=99)]


def _each_face(value: object) -> object:
    """A lone 6 may mean a die of six faces, or one that always rolls 6."""
    if isinstance(value, str) and (ends := re.fullmatch(r"([0-9]{1,2}) *[-–] *([0-9]{1,2})", value.strip())):
        return list(range(int(ends[1]), int(ends[2]) + 1))
    if isinstance(value, str) and not re.search("[,;]", value):
        raise NotAValueError(Phrase("a list of the die's faces", "la liste des faces du dé"), "[1, 2, 3, 4, 5, 6]")
    return value


Faces = Annotated[
    Words[Annotated[int, Field(ge=0, le=99)]], Field(min_length=1, max_length=20), BeforeValidator(_each_face)
]


class Rules(Model):
    """Settings of the rules. Those left out keep their stock values."""

    satellites: int | None = Field(None, ge=1, le=6, description="Each player's satellites.")
    super_satellites: int | None = Field(None, ge=0, le=6, description="Each player's super-satellite tokens.")
    column_capacity: int | None = Field(None, ge=1, le=6, description="The most satellites above one column.")
    un_vote: Flag | None = Field(None, description="Whether a round ends with the vote that may rotate the strips.")
    last_objective_bonus: int | None = Field(None, ge=0, le=99, description="Points for the latest objective taken.")
    launch: Annotated[Literal["one-by-one", "all-at-once"], Keyword()] | None = Field(
        None, description="How many satellites a player places before the next player does, at set-up."
    )
    orbit_moves: int | None = Field(None, ge=1, le=6, description="How many satellites a player may move in a turn.")
    sight: Annotated[Literal["all", "own"], Keyword()] | None = Field(
        None,
        description="A satellite sees one row for each satellite in its column: `all` of them, or its player's `own`.",
    )
    attack: Annotated[Literal["sum", "highest"], Keyword()] | None = Field(
        None, description="How the levels of the active agents make the attack."
    )
    die: Faces | None = Field(None, description="The faces of a defence die, such as `[1, 1, 2, 2, 3, 3]` or `1-6`.")
    capture: Annotated[Literal["each-die", "total", "each-die-below"], Keyword()] | None = Field(
        None,
        description="What may not exceed the attack for a capture to succeed. With `each-die-below`, no die may equal "
        "it either.",
    )
    guards: Words[Annotated[Literal["rival", "neutral", "sentinel", "dark-agent"], Keyword()]] | None = Field(
        None, description="The figures that guard an objective next to them."
    )
    diagonal_guards: Flag | None = Field(None, description="Whether a figure guards diagonally too.")
    failure_recalls: Annotated[Literal["all", "highest", "none"], Keyword()] | None = Field(
        None, description="Which active agents go back to the player's board after a failed capture."
    )
    failure_attempts: int | None = Field(
        None, ge=0, le=MOST_DICE, description="The attempt markers that a failed capture leaves on an objective."
    )
    attempt_dice: int | None = Field(
        None, ge=0, le=MOST_DICE, description="The dice that each attempt marker takes away. One die always stays."
    )
    capture_invulnerable: Flag | None = Field(None, description="Whether an invulnerable card can still be captured.")
    captured_agents: Annotated[Literal["scored", "returned"], Keyword()] | None = Field(
        None, description="Whether a captured rival agent scores for its captor, or goes back to its owner's board."
    )
    vest_saves_agent: Flag | None = Field(
        None, description="Whether a `protect` equipment card is lost in place of an agent that a rival captures."
    )
    powers_at_once: Flag | None = Field(
        None, description="Whether an objective's power works in the very turn of its capture."
    )
    reinforce_with: Annotated[Literal["lowest", "highest"], Keyword()] | None = Field(
        None, description="Which agent comes from the player's board as a reinforcement."
    )
    reinforce_over_equipment: Flag | None = Field(
        None, description="Whether a reinforcement may replace an equipment card, as well as take an empty cell."
    )
    borrow_once_per: Annotated[Literal["column", "row"], Keyword()] | None = Field(
        None, description="Where a player may spot only one card a turn through rivals' satellites."
    )
    steal_double_agent: Flag | None = Field(
        None, description="Whether the double agent's card takes the token from another player too."
    )
    reshuffle: Flag | None = Field(None, description="Whether the discards make a new equipment deck when it runs out.")
    duel_first_player: Annotated[Literal["fewest-points", "most-points"], Keyword()] | None = Field(
        None, description="Who starts a round in a game for two. On a tie, whoever played last."
    )
    finish_round: Flag | None = Field(
        None, description="Whether the round is played out after the capture that ends the game."
    )


class Card(Model):
    """With a `type`, a whole card. Without one, corrections to the card that already has this name."""

    type: Annotated[CardType, Keyword()] | None = Field(None, description="What sort of card it is.")
    name: Text | None = Field(None, description="The printed name.")
    flavour: Text | None = Field(None, description="A line of story.")
    icon: Name | None = Field(None, description="The picture on the card: the name of a stock icon.")
    image: Line | None = Field(None, description=CARD_IMAGE)
    count: Copies | None = Field(None, description="How many copies there are; of an agent, for each player.")
    level: int | None = Field(None, ge=0, le=99, description="What an agent adds to the attack.")
    points: int | None = Field(None, ge=0, le=99, description="Its victory points.")
    dice: int | None = Field(None, ge=1, le=MOST_DICE, description="The dice that it rolls in defence.")
    invulnerable: Flag | None = Field(None, description="Whether it is safe from capture and from being recalled.")
    effect: Annotated[Effect, Keyword()] | None = Field(None, description="What the card does.")
    amount: int | None = Field(None, ge=0, le=20, description="The number in the effect.")
    targets: Words[Annotated[Role, Keyword()]] | None = Field(
        None, min_length=1, description="The figures that `snipe`, `swap` or `move` may pick."
    )
    reach: int | None = Field(
        None, ge=0, le=99, description="How many cells `snipe`, `swap` or `move` may span; 0 is any distance."
    )
    first: Flag | None = Field(None, description="Whether a special must be resolved before any other action.")
    when_spotted: Flag | None = Field(None, description="Whether an objective lends its power to whoever spots it.")
    triggers: Triggers = Field((), description=TRIGGERS)
    text: Text | None = Field(
        None,
        description="The card's rule in your own words. With no `effect` or `triggers`, it is a house rule: printed, "
        "and never played.",
    )
    in_box: Flag = Field(
        False,
        description="Whether the players own this piece. If so, a pack names it, and does not print it. Left out, as "
        "its file says.",
    )
    assumed: Words[Name] = Field((), description="The keys of this card that are guesses. Verdicts name them.")


class Components(ComponentsModel):
    """Cards and settings that are added to Dark Agent's stock ones, or that replace them by name."""

    kind: Annotated[Literal["dark-agent-components"], Keyword()] = Field(description="What sort of document this is.")
    in_box: Flag = Field(
        False, description="Whether the players own all these pieces, except those that say otherwise."
    )
    rules: Rules = Field(default_factory=lambda: Rules(), description="Settings of the rules.")
    assumed: Words[Name] = Field((), description="The settings in `rules` that are guesses. Verdicts name them.")
    counters: Counters = Field({}, description=COUNTERS)
    cards: dict[Name, Card] = Field(
        default_factory=dict, max_length=MOST_CARDS, description="The cards, by the name that files use."
    )
