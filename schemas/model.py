"""The base of every model, and the faults that models raise in a designer's words."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar, cast, get_args

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from playproof.schemas.language import OR, Phrase, listed, quoted

KeyPath = tuple[str | int, ...]
Original = TypeVar("Original")
KEYS_EXPECTED = Phrase("keys with their values", "des clés avec leurs valeurs")


class NullWord(str):
    """An unquoted `null`: that word where text is wanted, and no value anywhere else."""


class NotAValueError(ValueError):
    """The value is not of the sort that this key takes."""

    def __init__(self, expected: Phrase, example: str) -> None:
        self.expected = expected
        self.example = example


class UnknownWordError(ValueError):
    def __init__(self, choices: Iterable[str]) -> None:
        self.choices = list(choices)


class ConflictError(ValueError):
    """Values that are each fine, but not together. `at` is the key to point at, if one is to blame."""

    def __init__(self, problem: Phrase, fix: Phrase, *at: str | int) -> None:
        self.problem = problem
        self.fix = fix
        self.at = at


class Entries(dict[str, Any]):
    """A model's input. pydantic hands it back with a missing key, which tells the loader whose key it was."""

    model: "type[Model]"


@dataclass(frozen=True)
class Unexpected:
    """Stands for the value of an unknown key, to tell the loader which keys were possible."""

    model: "type[Model]"


def canonical_key(key: str) -> str:
    return "_".join(unicodedata.normalize("NFC", key).lower().replace("-", " ").split())


_BOUNDS_OF_A_NUMBER = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_BOUNDS_OF_A_LIST = {"minLength": "minItems", "maxLength": "maxItems"}


def _respell_bounds(node: JsonSchemaValue) -> None:
    """Gives each bound in a JSON Schema the keyword that validators heed for that type of value.

    Behind a validator of ours, pydantic writes a list's bounds as a text's, and a number's under its own names.
    """
    for wrong, right in _BOUNDS_OF_A_NUMBER.items():
        if wrong in node:
            node[right] = node.pop(wrong)
    for wrong, right in _BOUNDS_OF_A_LIST.items():
        if wrong in node and (lists := _list_forms(node)):
            bound = node.pop(wrong)
            for form in lists:
                form[right] = bound
    for inner in (*node.get("anyOf", ()), node.get("items"), node.get("additionalProperties")):
        if isinstance(inner, dict):
            _respell_bounds(inner)


def _list_forms(node: JsonSchemaValue) -> list[JsonSchemaValue]:
    if node.get("type") == "array":
        return [node]
    return [found for form in node.get("anyOf", ()) for found in _list_forms(form)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    # What the loader puts in place of a required value that is bad or missing, so that it hides no other mistake.
    stand_ins: ClassVar[Mapping[str, object]] = {}
    # The JSON Schema of what `from_shorthand` accepts.
    shorthand: ClassVar[JsonSchemaValue | None] = None
    is_text: ClassVar[bool] = False

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        """The keys that a lone value or a list stands for."""
        required = [field.alias or name for name, field in cls.model_fields.items() if field.is_required()]
        example = ", ".join(f"{key}: …" for key in required or cls.known_keys()[:1])
        raise NotAValueError(KEYS_EXPECTED, f"{{{example}}}")

    @classmethod
    @cache
    def known_keys(cls) -> tuple[str, ...]:
        return tuple(field.alias or name for name, field in cls.model_fields.items())

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, value: object) -> object:
        value = value if isinstance(value, dict | Model) else cls.from_shorthand(value)
        if not isinstance(value, dict):
            return value
        entries, known = Entries(), cls.known_keys()
        entries.model = cls
        for typed, item in value.items():
            key = typed if typed in known else canonical_key(typed)
            if key not in known:
                entries[typed] = item if cls.model_config.get("extra") == "allow" else Unexpected(cls)
            elif item is not None and (not isinstance(item, NullWord) or cls._takes_text(key)):
                entries[key] = item
        return entries

    @classmethod
    def _takes_text(cls, key: str) -> bool:
        annotation = cls.model_fields[key].annotation if key in cls.model_fields else None
        return cls.is_text or any(getattr(sort, "is_text", False) for sort in (annotation, *get_args(annotation)))

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        published = handler(schema)
        definition = handler.resolve_ref_schema(published)
        for field in definition.get("properties", {}).values():
            _respell_bounds(field)
        if cls.shorthand and "properties" in definition:
            described: JsonSchemaValue = {
                key: definition.pop(key) for key in ("title", "description") if key in definition
            }
            full_form = dict(definition)
            definition.clear()
            definition.update(described, anyOf=[cls.shorthand, full_form])
        return published

    def given(self, *keys: str) -> list[str]:
        """Those of `keys` that the designer wrote."""
        return [key for key in keys if key in self.model_fields_set]

    def the_one_of(self, *keys: str) -> str:
        """The one of `keys` that the designer wrote; a fault if that is none of them, or several."""
        found = self.given(*keys)
        if len(found) > 1:
            raise ConflictError(
                Phrase("`{a}` and `{b}` can't stand together", "`{a}` et `{b}` ne vont pas ensemble")(
                    a=found[0], b=found[1]
                ),
                Phrase(
                    "keep one of them, or make them two items of a list, each with its own dash",
                    "gardez l’un des deux, ou faites-en deux éléments d’une liste, chacun avec son tiret",
                ),
                found[1],
            )
        self.need_any(*keys)
        return found[0]

    def need_any(self, *keys: str) -> None:
        if not self.given(*keys):
            raise ConflictError(
                Phrase("something is missing here", "il manque quelque chose ici"),
                Phrase("add {keys}", "ajoutez {keys}")(keys=listed(map(quoted, keys), OR)),
            )

    def only_with(self, keys: Iterable[str], partners: Iterable[str]) -> None:
        """Refuses any of `keys` where it would have no effect, because none of `partners` is there."""
        partners = list(partners)
        if (found := self.given(*keys)) and not self.given(*partners):
            raise ConflictError(
                Phrase("`{key}` has no effect here", "`{key}` est sans effet ici")(key=found[0]),
                Phrase("put it beside {keys}, or remove it", "placez-le à côté de {keys}, ou retirez-le")(
                    keys=listed(map(quoted, partners), OR)
                ),
                found[0],
            )


def with_value(original: Original, path: KeyPath, value: object) -> Original:
    """A copy of a model with the value at `path` replaced. Nothing is validated."""
    if not path:
        return cast(Original, value)
    step, rest = path[0], path[1:]
    if isinstance(original, Model):
        return original.model_copy(update={str(step): with_value(getattr(original, str(step)), rest, value)})
    if isinstance(original, dict):
        return cast(Original, {**original, step: with_value(original[step], rest, value)})
    items = list(cast(tuple[object, ...], original))
    items[int(step)] = with_value(items[int(step)], rest, value)
    return cast(Original, tuple(items))
