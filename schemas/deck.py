"""The `deck` document: cards, listed here or in a table."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PlainValidator, WithJsonSchema

from playproof.schemas import limits
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.language import Phrase
from playproof.schemas.measures import CardSize, Orientation
from playproof.schemas.model import NotAValueError, NullWord
from playproof.schemas.values import Keyword, Line, Text


def _table(value: object) -> str | None:
    """The table's path. A list of cards is read from the located tree, as a table's rows are."""
    if not value or (isinstance(value, str) and not value.strip()):
        expected = Phrase("a list of cards, or a table's path", "une liste de cartes, ou le chemin d’un tableau")
        raise NotAValueError(expected, "cards.csv")
    return value.strip() if isinstance(value, str) else None


def _header(value: object) -> str | None:
    if value is None or isinstance(value, NullWord):
        return None
    if not isinstance(value, str) or not value.strip():
        raise NotAValueError(Phrase("a column's header, or null", "l’en-tête d’une colonne, ou null"), "Name")
    return value


def _encoding(value: object) -> str:
    try:
        "a".encode(str(value))
    except (LookupError, ValueError):
        raise NotAValueError(Phrase("the name of an encoding", "le nom d’un encodage"), "windows-1252") from None
    return str(value)


_CARDS = {"type": ["string", "array", "object"], "items": {"type": "object"}}
Cards = Annotated[str | None, PlainValidator(_table), WithJsonSchema(_CARDS)]
Header = Annotated[str | None, PlainValidator(_header), WithJsonSchema({"type": ["string", "number", "null"]})]
Encoding = Annotated[str, PlainValidator(_encoding), WithJsonSchema({"type": "string"})]


class Deck(DocumentModel):
    """A deck of cards for any game."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "cards": [{"title": "?"}]}

    kind: Annotated[Literal["deck"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The deck's name.")
    cards: Cards = Field(description="A list of cards, each with its fields and `count`; or a CSV, TSV or xlsx file.")
    sheet: Line | None = Field(None, description="Which sheet of a workbook holds the cards.")
    encoding: Encoding | None = Field(None, description="Of a CSV or TSV file that is not UTF-8, such as windows-1252.")
    quotes: Annotated[Literal["marks", "text"], Keyword()] = Field(
        "marks", description="In a CSV or TSV file, whether double quotes enclose cells, or are text like any other."
    )
    columns: dict[str, Header] = Field({}, description="For a field, the header of its column; null ignores a column.")
    layout: Line = Field("plain", description="A `layout` file, or the name of a stock one.")
    layouts: dict[str, Line] = Field(
        {}, max_length=limits.CARD_TYPES, description="For each `type` of card, a layout to use instead."
    )
    size: CardSize | None = Field(
        None, description="poker, bridge, mini, tarot, square, or such as `63 x 88 mm`. By default the layout's."
    )
    orientation: Orientation | None = Field(None, description="Which way up the cards are.")
    defaults: dict[str, Text] = Field({}, description="The value of each field on a card that leaves it empty.")
    fields: dict[str, object] | None = Field(None, description="A JSON Schema that every card's fields must meet.")
    total: int | None = Field(None, ge=1, le=limits.DECK_CARDS, description="How many cards there must be in all.")

    def references(self) -> Iterator[Reference]:
        if self.given("layout"):
            yield Reference(("layout",), self.layout, ("layout",))
        for card_type, layout in self.layouts.items():
            yield Reference(("layouts", card_type), layout, ("layout",))
