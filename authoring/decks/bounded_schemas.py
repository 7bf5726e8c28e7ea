"""JSON Schema for a stranger's deck: patterns match in linear time, and `$ref`s can't multiply for ever."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry

from playproof.schemas import limits

FORMATS = FormatChecker(())
_STANDARD = Draft202012Validator.VALIDATORS


@FORMATS.checks("regex", raises=SchemaError)
def _is_pattern(pattern: object) -> bool:
    return not isinstance(pattern, str) or bool(_matcher(pattern))


@lru_cache(maxsize=256)
def _matcher(pattern: str) -> SchemaValidator:
    return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))


def _matches(pattern: str, text: str) -> bool:
    return _matcher(pattern).isinstance_python(text)


def is_named(name: str, schema: dict[str, Any]) -> bool:
    patterns = schema.get("patternProperties", ())
    return name in schema.get("properties", ()) or any(_matches(pattern, name) for pattern in patterns)


def _pattern(validator: Any, pattern: str, instance: object, schema: object) -> Iterator[ValidationError]:
    if isinstance(instance, str) and not _matches(pattern, instance):
        yield ValidationError(pattern)


def _pattern_properties(validator: Any, patterns: Any, instance: object, schema: object) -> Iterator[ValidationError]:
    for name, value in instance.items() if isinstance(instance, dict) else ():
        for pattern in patterns:
            if _matches(pattern, name):
                yield from validator.descend(value, patterns[pattern], path=name)


def _additional_properties(validator: Any, wanted: object, instance: object, schema: Any) -> Any:
    named = [name for name in instance if is_named(name, schema)] if isinstance(instance, dict) else []
    return _STANDARD["additionalProperties"](validator, wanted, instance, {"properties": named})


class BoundedValidator:
    def __init__(self, schema: dict[str, Any]) -> None:
        keywords = {
            "pattern": _pattern,
            "patternProperties": _pattern_properties,
            "additionalProperties": _additional_properties,
            "$ref": self._follow,
            "$dynamicRef": self._follow,
        }
        # An empty registry fetches nothing.
        self.validator = validators.extend(Draft202012Validator, keywords)(schema, registry=Registry())  # type: ignore[no-untyped-call]
        self.followed = 0

    def errors(self, card: dict[str, Any]) -> list[ValidationError]:
        self.followed = 0
        return list(self.validator.iter_errors(card))

    def _follow(self, *arguments: Any) -> Any:
        self.followed += 1
        if self.followed > limits.SCHEMA_REFERENCES:
            raise RecursionError
        return _STANDARD["$ref"](*arguments)
