"""The sorts of value that documents hold. The loader hands over text as typed, and these give it its type."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args

from pydantic import (
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from playproof.schemas import limits
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model, NotAValueError, UnknownWordError

Item = TypeVar("Item")

# Editors read `1984` as a number and `true` as a boolean; playproof reads both as text.
SCALAR: JsonSchemaValue = {"type": ["string", "number", "boolean"]}
TRUTHS = dict.fromkeys(("true", "yes", "oui", "vrai"), True) | dict.fromkeys(("false", "no", "non", "faux"), False)


class TooLongError(ValueError):
    """A text is past the limit."""


def _within_limit(text: str) -> str:
    if len(text) > limits.TEXT_CHARACTERS:
        raise TooLongError
    return text


def _line(value: object) -> str:
    if not isinstance(value, str):
        raise NotAValueError(
            Phrase(
                "text (if it starts with [ or {, put quotes around it)",
                "un texte (s’il commence par [ ou {, mettez-le entre guillemets)",
            ),
            '"[Draft] My text"',
        )
    return unicodedata.normalize("NFC", value).strip()


def canonical_name(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise NotAValueError(Phrase("a name", "un nom"), "")
    return "-".join(_line(value).lower().replace("_", " ").split())


def _flag(value: object) -> bool:
    if (truth := TRUTHS.get(str(value).lower())) is None:
        raise NotAValueError(Phrase("true or false", "true (oui) ou false (non)"), "true")
    return truth


def _drawing(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise NotAValueError(
            Phrase("a drawing: a bar, then one line for each row", "un dessin : une barre, puis une ligne par rangée"),
            "|",
        )
    return value


def any_case(words: list[str]) -> JsonSchemaValue:
    """An `enum` for editors to complete from, and a pattern for the other spellings that the loader takes."""

    def spellings(letter: str) -> str:
        return "[-_ ]" if letter == "-" else f"[{letter.lower()}{letter.upper()}]"

    pattern = "|".join("".join(map(spellings, word)) for word in words)
    return {"anyOf": [{"enum": words}, {"type": "string", "pattern": f"^({pattern})$"}]}


class Keyword:
    """Annotates a Literal: its words match in any letter case."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        words = get_args(source)

        def match(value: object) -> str:
            if not isinstance(value, str) or not value.strip() or canonical_name(value) not in words:
                raise UnknownWordError(words)
            return canonical_name(value)

        return core_schema.no_info_before_validator_function(match, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        literal = handler(schema)
        return any_case(literal.get("enum") or [literal["const"]])


@dataclass(frozen=True)
class OneOrMore:
    """Annotates a tuple: one value may stand for the list. `split` cuts a lone text into several."""

    split: str | None = None

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def as_list(value: object) -> object:
            if isinstance(value, str) and self.split:
                return [word for word in re.split(self.split, value.strip()) if word] or [value]
            return value if isinstance(value, list | tuple) else [value]

        return core_schema.no_info_before_validator_function(as_list, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        several = handler(schema)
        return {"anyOf": [several, {"type": "string"} if self.split else several["items"]]}


Line = Annotated[str, PlainValidator(lambda value: _within_limit(_line(value))), WithJsonSchema(SCALAR)]
Name = Annotated[str, PlainValidator(lambda value: _within_limit(canonical_name(value))), WithJsonSchema(SCALAR)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Drawing = Annotated[str, PlainValidator(_drawing), WithJsonSchema({"type": "string"})]
Many = Annotated[tuple[Item, ...], OneOrMore()]
Words = Annotated[tuple[Item, ...], OneOrMore(split=r"\s*[,;]\s*")]


class Text(Model):
    """Text to print: as it stands, or in both languages as `{en: …, fr: …}`."""

    shorthand: ClassVar[JsonSchemaValue] = SCALAR
    is_text: ClassVar[bool] = True

    en: Line | None = Field(None, description="The text in English.")
    fr: Line | None = Field(None, description="The text in French.")

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return dict.fromkeys(("en", "fr"), _within_limit(_line(value)))

    @model_validator(mode="after")
    def _has_a_language(self) -> Self:
        self.need_any("en", "fr")
        return self

    @property
    def phrase(self) -> Phrase:
        """Each language falls back on the other."""
        return Phrase(self.en or self.fr or "", self.fr or self.en or "")
