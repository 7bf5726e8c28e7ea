"""The `layout` document: where a card's fields are printed."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits
from playproof.schemas.document import DocumentModel
from playproof.schemas.language import Phrase
from playproof.schemas.measures import CardSize, Length, Number, Orientation
from playproof.schemas.model import Model, NotAValueError, canonical_key
from playproof.schemas.values import SCALAR, TRUTHS, Flag, Keyword, Line, Many, Text

# `$cost` or `${cost}`; `$$` is a dollar.
PLACEHOLDER = re.compile(r"\$(?:\$|([^\W\d]\w*)|\{([^{}\n]+)\})")
_SPELLINGS = {"color": "colour", "back_color": "back_colour", "flavor": "flavour"}


def field_name(typed: str) -> str:
    name = canonical_key(typed.replace("’", " ").replace("'", " "))
    return _SPELLINGS.get(name, name)


def is_unticked(cell: str) -> bool:
    return TRUTHS.get(cell.casefold()) is False


@lru_cache(maxsize=4096)
def fields_in(template: str | None) -> tuple[str, ...]:
    return tuple(field_name(bare or braced) for bare, braced in PLACEHOLDER.findall(template or "") if bare or braced)


def _condition(value: object) -> dict[str, tuple[str, ...]]:
    """For each field, the values that it may have. None stands for any."""
    wanted = value if isinstance(value, dict) else {}
    for name in [] if isinstance(value, dict) else value if isinstance(value, list) else [value]:
        wanted[str(name)] = [] if isinstance(name, str) else None
    choices = {name: given if isinstance(given, list) else [given] for name, given in wanted.items()}
    if not all(isinstance(choice, str) for given in choices.values() for choice in given):
        expected = Phrase("a field's name, or fields with their values", "le nom d’un champ, ou des champs et valeurs")
        raise NotAValueError(expected, "{type: [spell, trap]}")
    return {field_name(name.removeprefix("$")): tuple(given) for name, given in choices.items()}


Condition = Annotated[
    dict[str, tuple[str, ...]], PlainValidator(_condition), WithJsonSchema({"type": ["string", "array", "object"]})
]
Shape = Annotated[Literal["rectangle", "circle", "ellipse", "diamond", "hexagon", "triangle"], Keyword()]


class Box(Model):
    """One thing on a card. Later boxes lie over earlier ones. `$name` stands for the card's field `name`."""

    text: Text | None = Field(None, description="What to write. A line whose fields are all empty is left out.")
    image: Line | None = Field(None, description="A PNG, JPEG or SVG file, or the `$field` that names one.")
    icon: Line | None = Field(None, description="An icon's name, or the `$field` that holds one.")
    shape: Shape | None = Field(None, description="A shape to draw.")

    x: Length = Field(0, description="From the card's left edge, in mm.")
    y: Length = Field(0, description="From the card's top edge, in mm.")
    width: Length | None = Field(None, ge=0.1, description="In mm. By default, the right margin equals `x`.")
    height: Length | None = Field(None, ge=0.1, description="In mm. By default, the bottom margin equals `y`.")
    rotate: Number = Field(0, description="Degrees clockwise, about the box's centre.")
    when: Condition = Field({}, description="Only if these fields are all filled, or have these values.")
    unless: Condition = Field({}, description="Not if any of these fields is filled, or has one of these values.")

    colour: Line | None = Field(None, description="Of text or a stock icon. By default dark, or white on a dark fill.")
    fill: Line | None = Field(None, description='Inside a shape or behind text: a name, "#rrggbb" or a `$field`.')
    tint: Number = Field(0, ge=0, le=100, description="How much white to mix into the fill, from 0 to 100.")
    stroke: Line | None = Field(None, description="The colour of the outline.")
    stroke_width: Length = Field(0.3, ge=0.05, description="The thickness of the outline, in mm.")
    radius: Length = Field(0, ge=0, description="Rounds the corners of a rectangle, a text's box or an image.")
    fit: Annotated[Literal["cover", "contain"], Keyword()] = Field(
        "cover", description="Whether an image is cropped to fill its box, or shown whole."
    )

    font: Line = Field("body", description="`body`, `display`, or a name from `fonts`.")
    font_size: Number = Field(10, ge=4, le=300, description="In points. Text shrinks from here until it fits.")
    min_font_size: Number = Field(6, ge=4, le=300, description="Text that does not fit at this size is an error.")
    bold: Flag = Field(False, description="Sets the text in bold.")
    italic: Flag = Field(False, description="Sets the text in italics.")
    capitals: Flag = Field(False, description="Sets the text in capitals.")
    align: Annotated[Literal["left", "centre", "center", "right"], Keyword()] = Field(
        "left", description="Where lines stand in the box."
    )
    valign: Annotated[Literal["top", "middle", "bottom"], Keyword()] = Field(
        "top", description="Where text stands in a box that is taller than it."
    )
    padding: Length = Field(0, ge=0, description="Room between the text and the edge of its box, in mm.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        self.the_one_of("text", "image", "icon", "shape")
        lettering = ("font", "font_size", "min_font_size", "bold", "italic", "capitals", "align", "valign", "padding")
        self.only_with(lettering, ["text"])
        self.only_with(["colour"], ["text", "icon"])
        self.only_with(["fill"], ["shape", "text"])
        self.only_with(["stroke", "radius"], ["shape", "text", "image"])
        self.only_with(["tint"], ["fill"])
        self.only_with(["stroke_width"], ["stroke"])
        self.only_with(["fit"], ["image"])
        if self.shape:
            self.need_any("fill", "stroke")
        if self.shape not in (None, "rectangle"):
            self.only_with(["radius"], ["text", "image"])
        return self

    def shown_fields(self) -> dict[str, str]:
        """The `$fields` that it shows, each with the key that names it."""
        templates = {key: getattr(self, key) for key in ("image", "icon", "colour", "fill", "stroke")}
        templates["text"] = self.text and f"{self.text.en or ''} {self.text.fr or ''}"
        return {name: key for key, template in templates.items() for name in fields_in(template)}

    def fields(self) -> dict[str, str]:
        """Those, and the fields that it tests."""
        return {name: key for key in ("when", "unless") for name in getattr(self, key)} | self.shown_fields()


class Font(Model):
    """A TTF or OTF file, or one for each style."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR

    regular: Line = Field(description="The file for ordinary text.")
    bold: Line | None = Field(None, description="The file for bold text.")
    italic: Line | None = Field(None, description="The file for italics.")
    bold_italic: Line | None = Field(None, description="The file for bold italics.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {"regular": value} if isinstance(value, str) else super().from_shorthand(value)


class Layout(DocumentModel):
    """The look of a deck's cards: boxes of text, images, icons and shapes, filled from each card's fields."""

    stand_ins: ClassVar[Mapping[str, object]] = {"front": [{"text": "?"}]}

    kind: Annotated[Literal["layout"], Keyword()] = Field(description="What sort of document this is.")
    size: CardSize | None = Field(None, description="The card that the boxes are measured on; poker by default.")
    orientation: Orientation | None = Field(None, description="Which way up that card is.")
    fonts: dict[str, Font] = Field({}, description="Your own fonts, by a name of your choice.")
    icons: dict[str, Line] = Field({}, description="Your own SVG or PNG icons, by name. They replace stock ones.")
    colours: dict[str, Line] = Field({}, description="Colours by name, so that `fill: $type` colours each type.")
    defaults: dict[str, Text] = Field({}, description="The value of each field on a card that leaves it empty.")
    front: Many[Box] = Field(min_length=1, max_length=limits.LAYOUT_BOXES, description="The boxes of the front.")
    back: Many[Box] = Field((), max_length=limits.LAYOUT_BOXES, description="The boxes of the back.")

    def fields(self) -> set[str]:
        return {name for box in (*self.front, *self.back) for name in box.fields()}
