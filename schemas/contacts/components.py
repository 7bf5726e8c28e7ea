"""The `contacts-components` document: Agents, cards, tokens and rules that add to the stock ones or replace them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas import limits
from playproof.schemas.colours import Colour
from playproof.schemas.contacts.abilities import Move, Skill
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import OWN_WORDING, AgentsGoal, Goal
from playproof.schemas.contacts.hex_map import TERRAINS, OwnTerrains
from playproof.schemas.contacts.pieces import BaseRules, SideWord, TokenType
from playproof.schemas.contacts.triggers import AGENTS_EVENTS, Counter, Triggers
from playproof.schemas.document import CARD_IMAGE, IN_BOX, ComponentsModel
from playproof.schemas.language import Phrase
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.triggers import COUNTERS
from playproof.schemas.values import Flag, Keyword, Line, Many, Name, Text

DEEDS = ("use", "replace", "push", "swap_skills", "question", "foresee")
_CARD_TEXT = "Your own wording of its rules. A card with nothing else is a house rule, which playproof does not play."


class Agent(Model):
    """An Agent. Its card's rules are printed from these keys."""

    name: Text = Field(description="The printed name.")
    colour: Colour = Field("#66717d", description="The colour of its pawn and card.")
    image: Line | None = Field(None, description=CARD_IMAGE)
    move: Move = Field(description="How it moves.")
    skills: Many[Skill] = Field((), description="After moving, it may use one of these.")
    expertise: Many[Skill] = Field((), description="Between its move and its skill, it may also use one of these.")
    mimics: int = Field(0, ge=0, le=8, description="Its player picks this many other Agents, to play as one each day.")
    triggers: Triggers = Field((), description="Rules that hold while it plays. It hears no other Agent's events.")
    flavour: Text | None = Field(None, description="A line of story for its card.")
    text: Text | None = Field(None, description=OWN_WORDING)
    in_box: Flag = Field(False, description=IN_BOX)


class Halfway(Model):
    """The detections with which a side gets this card, once half the days are over."""

    at_least: int = Field(0, ge=0, description="The fewest detections.")
    at_most: int | None = Field(None, ge=0, description="The most detections.")


class Card(Model):
    """An equipment card. It is played once, and its rules are printed from these keys."""

    side: SideWord = Field(description="Who plays it.")
    name: Text = Field(description="The printed name.")
    icon: Name = Field("star", description="The stock icon on the card.")
    image: Line | None = Field(None, description=CARD_IMAGE)
    flavour: Text | None = Field(None, description="A line of story.")
    text: Text | None = Field(None, description=_CARD_TEXT)
    halfway: Halfway | None = Field(None, description="It is not in the deck, but is earned halfway through the game.")
    targets: int = Field(
        0, ge=0, le=3, description="How many Agents are chosen. Its effect on Agents is on those alone."
    )
    effect: Effect | None = Field(None, description="Changes to the Alien's next move and to today's Agents' turn.")
    triggers: Triggers = Field((), description="Rules that hold once it is played, for as long as it `lasts`.")
    lasts: Annotated[Literal["turn", "game"], Keyword()] = Field("turn", description="How long the changes hold.")
    move: Move | None = Field(None, description="The chosen Agents move like this instead.")
    skills: Many[Skill] = Field((), description="The chosen Agents have these skills instead.")
    use: Many[Skill] = Field((), description="The chosen Agent uses one of these at once, besides its own turn.")
    replace: Flag = Field(False, description="An Agent of the reserve takes the chosen Agent's place for good.")
    push: int | None = Field(None, ge=1, le=9, description="The Alien moves an adjacent Agent up to this many cells.")
    swap_skills: Flag = Field(False, description="The two chosen Agents have each other's skills today.")
    question: Flag = Field(False, description="The Agents ask one question, and the Alien says yes or no.")
    foresee: Flag = Field(False, description="The chosen Agent announces its turn now, and will play it first.")
    in_box: Flag = Field(False, description=IN_BOX)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        self.need_any("effect", "move", "skills", "triggers", *DEEDS, "text")
        self.only_with(("lasts",), ("effect", "move", "skills", "triggers"))
        self.only_with(("move", "skills"), ("targets",))
        self._check_triggers()
        if not (deeds := [deed for deed in DEEDS if getattr(self, deed)]):
            return self
        deed = self.the_one_of(*deeds)
        targets = {"swap_skills": 2, "question": 0}.get(deed, 1)
        side = self.side if deed == "replace" else "alien" if deed in ("push", "foresee") else "agents"
        for key, needed in (("targets", targets), ("side", side)):
            if getattr(self, key) != needed:
                problem = Phrase("`{deed}` does not work with this `{key}`", "`{deed}` ne marche pas avec ce `{key}`")
                fix = Phrase("write `{key}: {needed}`", "écrivez `{key}: {needed}`")
                raise ConflictError(problem(deed=deed, key=key), fix(key=key, needed=needed), deed)
        return self

    def _check_triggers(self) -> None:
        if self.triggers and self.targets:
            problem = Phrase(
                "a card's triggers can't keep to the chosen Agents",
                "les déclencheurs d’une carte ne peuvent se limiter aux Agents choisis",
            )
            raise ConflictError(problem, Phrase("make it two cards", "faites-en deux cartes"), "triggers")
        for index, trigger in enumerate(self.triggers if self.lasts == "turn" else ()):
            if trigger.when.morning or (self.side == "agents" and trigger.when.event not in AGENTS_EVENTS):
                problem = Phrase(
                    "this card lasts until the day ends, and this can't happen before then",
                    "cette carte dure jusqu’à la fin du jour, et cela ne peut arriver d’ici là",
                )
                fix = Phrase("write `lasts: game`, and `times: 1`", "écrivez `lasts: game`, et `times: 1`")
                raise ConflictError(problem, fix, "triggers", index, "when")

    @property
    def is_house_rule(self) -> bool:
        return not self.given("effect", "move", "skills", "triggers", *DEEDS)


class MissionCard(Model):
    """A Mission card: one more condition for its side to win, a change to the rules, or both."""

    side: SideWord = Field(description="Whose deck it is in.")
    name: Text = Field(description="The printed name.")
    icon: Name = Field("flag", description="The stock icon on the card.")
    image: Line | None = Field(None, description=CARD_IMAGE)
    flavour: Text | None = Field(None, description="A line of story.")
    text: Text | None = Field(None, description=_CARD_TEXT)
    goal: Goal | None = Field(None, description="On an Alien's card: what it must also do.")
    agents_goal: AgentsGoal | None = Field(None, description="On an Agents' card: what they must also have done.")
    effect: Effect | None = Field(None, description="Changes to the rules for the whole game.")
    triggers: Triggers = Field((), description="Rules that hold for the whole game.")
    in_box: Flag = Field(False, description=IN_BOX)

    @model_validator(mode="after")
    def _has_its_own_sides_goal(self) -> Self:
        own, other = ("goal", "agents_goal") if self.side == "alien" else ("agents_goal", "goal")
        if self.given(other):
            problem = Phrase("`{other}` is for the other side", "`{other}` est pour l’autre camp")
            raise ConflictError(problem(other=other), Phrase("write `{own}`", "écrivez `{own}`")(own=own), other)
        self.need_any(own, "effect", "triggers", "text")
        return self

    @property
    def is_house_rule(self) -> bool:
        return not self.given("goal", "agents_goal", "effect", "triggers")


class Components(ComponentsModel):
    """Pieces for 1ers Contacts. One with the name of a stock piece replaces it."""

    kind: Annotated[Literal["contacts-components"], Keyword()] = Field(description="What sort of document this is.")
    in_box: Flag = Field(
        False, description="Whether the players own all these pieces, except those that say otherwise."
    )
    rules: BaseRules | None = Field(None, description="The rulebook's numbers, and the rulings.")
    agents: dict[Name, Agent] = Field({}, description="Agents, by name.")
    equipment: dict[Name, Card] = Field({}, description="Equipment cards, by name.")
    mission_cards: dict[Name, MissionCard] = Field({}, description="Mission cards, by name.")
    tokens: dict[Name, TokenType] = Field({}, description="Types of token, by name.")
    terrains: OwnTerrains = Field({}, description=TERRAINS)
    counters: dict[Name, Counter] = Field({}, max_length=limits.COUNTERS, description=COUNTERS)
    die: Many[Effect] = Field((), description="The faces of the Alien die, from 1. `{}` is a face that does nothing.")
