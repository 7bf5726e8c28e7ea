"""The `layout` document: where a card's fields are printed."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, ValidatorFunctionWrapHandler, WithJsonSchema, WrapValidator, model_validator
from pydantic.json_schema import JsonSchemaValue

from playproof.schemas import limits
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.language import Phrase
from playproof.schemas.measures import CardSize, Length, Number, Orientation, number_in
from playproof.schemas.model import KeyPath, Model, NotAValueError, canonical_key
from playproof.schemas.values import SCALAR, TRUTHS, Flag, Keyword, Line, Many, Text

# `$cost` or `${cost}`; `$$` is a dollar.
PLACEHOLDER = re.compile(r"\$(?:\$|([^\W\d]\w*)|\{([^{}\n]+)\})")
_SPELLINGS = {"color": "colour", "back_color": "back_colour", "flavor": "flavour"}
# The fields that every card has, unless its deck has a column of that name.
DECK, NUMBER, TOTAL = BUILT_IN = ("deck", "card:number", "card:total")
COLOUR_KEYS = ("colour", "fill", "fade_to", "stroke", "outline", "dye")
_FILTER = re.compile(r"slug|upper|lower|pad_?[1-9]")


def field_name(typed: str) -> str:
    name = canonical_key(typed.replace("’", " ").replace("'", " "))
    return _SPELLINGS.get(name, name)


def is_unticked(cell: str) -> bool:
    return TRUTHS.get(cell.casefold()) is False


@lru_cache(maxsize=4096)
def fields_in(template: str | None) -> tuple[str, ...]:
    return tuple(field_name(bare or braced) for bare, braced in PLACEHOLDER.findall(template or "") if bare or braced)


def filtered(name: str) -> tuple[str, list[str]]:
    """`title|slug` is the field `title` and one filter. Any other name is a field with none."""
    base, *filters = (part.strip("_") for part in name.split("|"))
    return (field_name(base), filters) if filters and all(map(_FILTER.fullmatch, filters)) else (name, [])


class Bounds(NamedTuple):
    """The numbers that pass a test."""

    at_least: float = float("-inf")
    at_most: float = float("inf")


def _test(given: object) -> tuple[str, ...] | Bounds:
    if isinstance(given, dict):
        bounds = {canonical_key(key): number_in(str(value)) for key, value in given.items()}
        numbers = {key: value for key, value in bounds.items() if key in Bounds._fields and value is not None}
        if not given or len(numbers) < len(given) or Bounds(**numbers).at_least > Bounds(**numbers).at_most:
            expected = Phrase("a number `at_least`, `at_most` or both", "un nombre `at_least`, `at_most`, ou les deux")
            raise NotAValueError(expected, "{cost: {at_least: 2, at_most: 4}}")
        return Bounds(**numbers)
    choices = given if isinstance(given, list) else [given]
    if not all(isinstance(choice, str) for choice in choices):
        expected = Phrase("a field's name, or fields with their values", "le nom d’un champ, ou des champs et valeurs")
        raise NotAValueError(expected, "{type: [spell, trap]}")
    return tuple(map(str, choices))


def _condition(value: object) -> dict[str, tuple[str, ...] | Bounds]:
    """For each field, the values that it may have. With none, it only has to be filled."""
    wanted = value if isinstance(value, dict) else {}
    for name in [] if isinstance(value, dict) else value if isinstance(value, list) else [value]:
        wanted[str(name)] = [] if isinstance(name, str) else None
    return {field_name(name.removeprefix("$")): _test(given) for name, given in wanted.items()}


class FromField(float):
    """A number that each card gives. As a float it is only a stand-in, within the bounds of every key."""

    name: str


def _or_from_a_field(value: object, handler: ValidatorFunctionWrapHandler) -> object:
    if isinstance(value, str) and PLACEHOLDER.fullmatch(value.strip()) and (names := fields_in(value)):
        number = FromField(10)
        number.name = names[0]
        return number
    return handler(value)


_FROM_A_FIELD = WrapValidator(_or_from_a_field)
CardLength = Annotated[Length, _FROM_A_FIELD]
CardNumber = Annotated[Number, _FROM_A_FIELD]
Times = Annotated[int, _FROM_A_FIELD, WithJsonSchema({"type": ["integer", "string"]})]
Condition = Annotated[
    dict[str, tuple[str, ...] | Bounds],
    PlainValidator(_condition),
    WithJsonSchema({"type": ["string", "array", "object"]}),
]
Shape = Annotated[Literal["rectangle", "circle", "ellipse", "diamond", "hexagon", "triangle"], Keyword()]


class Box(Model):
    """One thing on a card. Later boxes lie over earlier ones. `$name` stands for the card's field `name`."""

    text: Text | None = Field(None, description="What to write. A line whose fields are all empty is left out.")
    image: Line | None = Field(None, description="A PNG, JPEG or SVG file, or the `$field` that names one.")
    icon: Line | None = Field(None, description="An icon's name, or the `$field` that holds one.")
    shape: Shape | None = Field(None, description="A shape to draw.")
    group: "Many[Box]" = Field((), description="Boxes that are placed within this one, and turn and repeat with it.")

    x: CardLength = Field(0, description="From the card's left edge, in mm.")
    y: CardLength = Field(0, description="From the card's top edge, in mm.")
    width: CardLength | None = Field(None, ge=0.1, description="In mm. By default, the right margin equals `x`.")
    height: CardLength | None = Field(None, ge=0.1, description="In mm. By default, the bottom margin equals `y`.")
    rotate: CardNumber = Field(0, description="Degrees clockwise, about the box's centre.")
    when: Condition = Field({}, description="Only if these fields are all filled, or have these values.")
    unless: Condition = Field({}, description="Not if any of these fields is filled, or has one of these values.")
    repeat: Times = Field(1, ge=0, le=limits.REPEATS, description="How many times to lay this box, side by side.")
    towards: Annotated[Literal["right", "left", "down", "up"], Keyword()] = Field(
        "right", description="Which way it is repeated."
    )
    gap: Length = Field(0, description="Between its repeats, in mm. They overlap if it is negative.")

    colour: Line | None = Field(
        None, description="Of text, an icon or an SVG's `currentColor`. By default dark, or white on a dark fill."
    )
    fill: Line | None = Field(None, description='Inside a shape or behind text: a name, "#rrggbb" or a `$field`.')
    tint: Number = Field(0, ge=0, le=100, description="How much white to mix into the fill, from 0 to 100.")
    fade_to: Line | None = Field(None, description="A second colour, which the fill fades into.")
    fade_angle: Number = Field(90, description="Which way the fill fades, in degrees: 0 is rightwards, 90 downwards.")
    opacity: Number = Field(100, ge=0, le=100, description="How much it hides what lies under it, from 0 to 100.")
    stroke: Line | None = Field(None, description="The colour of the outline.")
    stroke_width: Length = Field(0.3, ge=0.05, description="The thickness of the outline, in mm.")
    radius: Length = Field(0, ge=0, description="Rounds the corners of a rectangle, a text's box or an image.")
    fit: Annotated[Literal["cover", "contain"], Keyword()] = Field(
        "cover", description="Whether an image is cropped to fill its box, or shown whole."
    )
    dye: Line | None = Field(None, description="A colour to tint an image with: its whites become that colour.")
    element: Line | None = Field(None, description="The id of the only element of an SVG image to show.")
    bleed: Length = Field(0, ge=0, le=20, description="The bleed that the image itself has, in mm on each side.")

    font: Line = Field("body", description="`body`, `display`, or a name from `fonts`.")
    font_size: CardNumber = Field(10, ge=4, le=300, description="In points. Text shrinks from here until it fits.")
    min_font_size: Number = Field(6, ge=4, le=300, description="Text that does not fit at this size is an error.")
    bold: Flag = Field(False, description="Sets the text in bold.")
    italic: Flag = Field(False, description="Sets the text in italics.")
    capitals: Flag = Field(False, description="Sets the text in capitals.")
    align: Annotated[Literal["left", "centre", "center", "right", "justify"], Keyword()] = Field(
        "left", description="Where lines stand in the box."
    )
    valign: Annotated[Literal["top", "middle", "bottom"], Keyword()] = Field(
        "top", description="Where text stands in a box that is taller than it."
    )
    line_spacing: Number = Field(1, ge=0.5, le=5, description="Times the usual distance between two lines.")
    hanging_indent: Length = Field(0, ge=0, description="How far a line's second and later rows are set in, in mm.")
    outline: Line | None = Field(None, description="The colour of a line round each letter.")
    outline_width: Length = Field(0.3, ge=0.05, le=5, description="The thickness of that line, in mm.")
    icon_size: Number = Field(100, ge=25, le=400, description="Of the icons in the text, as a percentage of the usual.")
    padding: Length = Field(0, ge=0, description="Room between the text and the edge of its box, in mm.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        self.the_one_of("text", "image", "icon", "shape", "group")
        self.only_with(["towards", "gap"], ["repeat"])
        lettering = ("font", "font_size", "min_font_size", "bold", "italic", "capitals", "align", "valign", "padding")
        self.only_with(lettering, ["text"])
        self.only_with(["line_spacing", "hanging_indent", "outline", "icon_size"], ["text"])
        self.only_with(["outline_width"], ["outline"])
        self.only_with(["opacity"], ["text", "image", "icon", "shape"])
        self.only_with(["colour"], ["text", "icon", "image"])
        self.only_with(["fill"], ["shape", "text"])
        self.only_with(["stroke", "radius"], ["shape", "text", "image"])
        self.only_with(["tint", "fade_to"], ["fill"])
        self.only_with(["fade_angle"], ["fade_to"])
        self.only_with(["stroke_width"], ["stroke"])
        self.only_with(["fit", "bleed", "dye", "element"], ["image"])
        if self.shape:
            self.need_any("fill", "stroke")
        if self.shape not in (None, "rectangle"):
            self.only_with(["radius"], ["text", "image"])
        return self

    def from_fields(self) -> dict[str, str]:
        """The keys whose number each card gives, with the field that holds it."""
        return {key: value.name for key, value in self if isinstance(value, FromField)}

    def shown_fields(self) -> dict[str, str]:
        """The `$fields` that it shows, each with the key that names it. One with a filter is there both ways."""
        templates = {key: getattr(self, key) for key in ("image", "icon", "element", *COLOUR_KEYS)}
        templates["text"] = self.text and f"{self.text.en or ''} {self.text.fr or ''}"
        named = {name: key for key, name in self.from_fields().items()}
        named |= {name: key for key, template in templates.items() for name in fields_in(template)}
        return {filtered(name)[0]: key for name, key in named.items()} | named

    def fields(self) -> dict[str, str]:
        """Those, and the fields that it tests."""
        return {name: key for key in ("when", "unless") for name in getattr(self, key)} | self.shown_fields()

    def walk(self, at: KeyPath) -> Iterator[tuple["Box", KeyPath]]:
        """This box and all those within it."""
        yield self, at
        for index, box in enumerate(self.group):
            yield from box.walk((*at, "group", index))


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
    extends: Line | None = Field(None, description="A layout to start from. Its boxes lie under these.")
    size: CardSize | None = Field(None, description="The card that the boxes are measured on; poker by default.")
    orientation: Orientation | None = Field(None, description="Which way up that card is.")
    fonts: dict[str, Font] = Field({}, description="Your own fonts, by a name of your choice.")
    fallback_fonts: Many[Line] = Field(
        (), max_length=10, description="TTF or OTF files for the characters that the other fonts lack, tried in order."
    )
    icons: dict[str, Line] = Field({}, description="Your own SVG or PNG icons, by name. They replace stock ones.")
    colours: dict[str, Line] = Field({}, description="Colours by name, so that `fill: $type` colours each type.")
    defaults: dict[str, Text] = Field({}, description="The value of each field on a card that leaves it empty.")
    replace: dict[str, Annotated[str, Field(max_length=limits.REPLACEMENT_CHARACTERS)]] = Field(
        {}, description="What to print in place of each mark that your table has in its texts."
    )
    expand: Many[Line] = Field((), description="The fields whose own text names other `$fields`.")
    front: Many[Box] = Field(min_length=1, max_length=limits.LAYOUT_BOXES, description="The boxes of the front.")
    back: Many[Box] = Field((), max_length=limits.LAYOUT_BOXES, description="The boxes of the back.")

    def references(self) -> Iterator[Reference]:
        if self.extends:
            yield Reference(("extends",), self.extends, ("layout",))
