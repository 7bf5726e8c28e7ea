"""The `pack` document: scenarios, maps and decks that are shared together."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from playproof.schemas import limits
from playproof.schemas.colours import MID_BRIGHTNESS, Colour, brightness
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.language import Phrase
from playproof.schemas.layout import Font
from playproof.schemas.model import ConflictError, Model
from playproof.schemas.values import Keyword, Line, Many, Text

# In the place of a reference's kinds: any that can be printed, except a pack.
PRINTABLE: tuple[str, ...] = ()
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


class Bundle(DocumentModel):
    """Several documents printed as one PDF, with one cover and one post."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "contents": ["?"]}

    kind: Annotated[Literal["pack"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The title on the cover.")
    description: Text | None = Field(None, description="A few words for the contents page and the post.")
    cover: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the cover.")
    colours: Colours = Field(default_factory=lambda: Colours(), description="Your own colours, for every page.")
    fonts: Fonts = Field(default_factory=lambda: Fonts(), description="Your own fonts, for every page.")
    contents: Many[Line] = Field(
        min_length=1, max_length=limits.PACK_PARTS, description="Files or stock names, in the order of their pages."
    )
    credits: Many[Text] = Field((), description="Lines of thanks, such as who drew the pictures.")

    def references(self) -> Iterator[Reference]:
        for index, target in enumerate(self.contents):
            yield Reference(("contents", index), target, PRINTABLE)
