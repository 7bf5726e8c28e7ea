"""The `pack` document: scenarios, maps and decks that are shared together, perhaps as a campaign."""

from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits
from playproof.schemas.colours import MID_BRIGHTNESS, Colour, brightness
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.language import Phrase
from playproof.schemas.layout import Font
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.triggers import Condition, Count, Counter
from playproof.schemas.values import SCALAR, Keyword, Line, Many, Name, Text, Words, canonical_name

# In the place of a reference's kinds: any that can be printed, except a pack.
PRINTABLE: tuple[str, ...] = ()
# What `next` says where the campaign is over.
END = "end"
_LIGHTEST_ACCENT = 180


class Colours(Model):
    """The colours of a pack's pages."""

    accent: Colour | None = Field(None, description="Small headings, numbers and rules. It must show on white.")
    dark: Colour | None = Field(None, description="The ground of titles, which are white, and the frame of cards.")
    light: Colour | None = Field(None, description="The ground of covers and panels, whose text is dark.")

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        for key, lightest in (("accent", _LIGHTEST_ACCENT), ("dark", MID_BRIGHTNESS)):
            if (colour := getattr(self, key)) and brightness(colour) >= lightest:
                problem = Phrase("`{key}` is too pale to tell from white", "`{key}` se distingue trop peu du blanc")
                raise ConflictError(problem(key=key), Phrase("choose a darker one", "prenez plus foncé"), key)
        if self.light and brightness(self.light) < _LIGHTEST_ACCENT:
            problem = Phrase("`light` is too dark to read text on", "`light` est trop foncé pour y lire un texte")
            raise ConflictError(problem, Phrase("choose a paler one", "prenez plus clair"), "light")
        return self


class Fonts(Model):
    """The fonts of a pack's pages. What they lack is set in the stock ones."""

    body: Font | None = Field(None, description="The font of running text.")
    display: Line | None = Field(None, description="The TTF or OTF file of titles and headings.")


class Branch(Model):
    """What follows an episode, if it ended this way."""

    winner: Words[Name] = Field(
        (), min_length=1, description="Who won, such as `alien` or `agents`. Left out, it does not matter."
    )
    conditions: Many[Condition] = Field(
        (),
        alias="if",
        max_length=limits.TRIGGER_PARTS,
        description="Tests of the campaign's counters, as the episode leaves them.",
    )
    text: Text | None = Field(None, description="The story, to read aloud.")
    give: Words[Name] = Field((), min_length=1, description="Cards that their side has in every later episode.")
    take: Words[Name] = Field((), min_length=1, description="Cards that an earlier `give` handed out, to take back.")
    add: dict[Name, Annotated[int, Field(ge=-limits.COUNTER_VALUE, le=limits.COUNTER_VALUE)]] = Field(
        {}, min_length=1, description="Adds to counters, such as `{noise: 1}`. Below 0, it takes away."
    )
    set: dict[Name, Count] = Field({}, min_length=1, description="Gives counters a new value, such as `{noise: 0}`.")
    next: Line | None = Field(
        None, description="The name of the episode to play next, or `end`. Left out, the one below in the list."
    )

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        self.need_any("next", "text", "give", "take", "add", "set")
        return self


class Episode(Model):
    """One game of a campaign: a scenario's path, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR
    stand_ins: ClassVar[Mapping[str, object]] = {"scenario": "?"}

    scenario: Line = Field(description="The path of a scenario's file, or the name of a stock scenario.")
    name: Name | None = Field(None, description="What `next` calls it. Left out, its file's name without `.yaml`.")
    teaser: Text | None = Field(None, description="A line for the post and the campaign sheet, which spoils nothing.")
    after: Many[Branch] = Field(
        (), max_length=limits.BRANCHES, description="What follows it. The first branch that fits is taken, alone."
    )

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"scenario": value}

    @property
    def label(self) -> str:
        return self.name or episode_name(self.scenario)


def episode_name(typed: str) -> str:
    """The name that a scenario's path stands for: `Files/Low Tide.yaml` is `low-tide`."""
    path = PureWindowsPath(typed)
    name = path.stem if path.suffix.lower() in (".yaml", ".yml") else path.name
    return canonical_name(name) if name.strip() else typed


class PackRule(Model):
    """A rule for the whole pack: a text, or these keys."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR
    stand_ins: ClassVar[Mapping[str, object]] = {"text": "?"}

    title: Text | None = Field(None, description="Its heading.")
    text: Text = Field(description="The rule, in your own words.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"text": value}


class Bundle(DocumentModel):
    """Several documents printed as one PDF, with one cover and one post."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?"}

    kind: Annotated[Literal["pack"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The title on the cover.")
    description: Text | None = Field(None, description="A few words for the contents page and the post.")
    cover: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the cover.")
    colours: Colours = Field(default_factory=lambda: Colours(), description="Your own colours, for every page.")
    fonts: Fonts = Field(default_factory=lambda: Fonts(), description="Your own fonts, for every page.")
    contents: Many[Line] = Field(
        (), min_length=1, max_length=limits.PACK_PARTS, description="Files or stock names, in the order of their pages."
    )
    episodes: Many[Episode] = Field(
        (), min_length=1, max_length=limits.EPISODES, description="A campaign's scenarios. It begins with the first."
    )
    counters: dict[Name, Counter] = Field(
        {},
        max_length=limits.COUNTERS,
        description="Numbers that last the whole campaign. A scenario's counter of the same name is the same one.",
    )
    rules: Many[PackRule] = Field(
        (), max_length=limits.HOUSE_RULES, description="Pages of rules. They are printed, and never played."
    )
    credits: Many[Text] = Field((), description="Lines of thanks, such as who drew the pictures.")

    @property
    def title(self) -> Text:
        return self.name

    def references(self) -> Iterator[Reference]:
        for index, episode in enumerate(self.episodes):
            yield Reference(("episodes", index, "scenario"), episode.scenario, PRINTABLE)
        for index, target in enumerate(self.contents):
            yield Reference(("contents", index), target, PRINTABLE)
