"""A deck's `fields`: the designer's own JSON Schema, and its complaints in plain words."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators
from jsonschema.exceptions import best_match
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry
from referencing.exceptions import Unresolvable

from playproof.authoring.decks.rows import COUNT, ID, split_name
from playproof.authoring.printing.cards.card import Card
from playproof.schemas import limits
from playproof.schemas.deck import Deck
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.values import TRUTHS
from playproof.validators.diagnostics import Guess, did_you_mean, nearest, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import decks
from playproof.validators.tree import Node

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
    """JSON Schema for a stranger's deck: patterns match in linear time, and `$ref`s can't multiply for ever."""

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


_ANNOTATIONS = ("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "definitions")
_KEYWORDS = {*Draft202012Validator.VALIDATORS, *_ANNOTATIONS, "then", "else", "minContains", "maxContains"}
_OF_A_CARD = {
    "properties",
    "required",
    "allOf",
    "anyOf",
    "oneOf",
    "if",
    "not",
    "patternProperties",
    "dependentRequired",
}
_HOLD_NAMED_SCHEMAS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_HOLD_DATA = ("enum", "const", "default", "examples", "required", "dependentRequired", "type")
_HOLD_TEXT = ("pattern", "title", "description", "required", "type")
_TYPES = {
    "integer": Phrase("a whole number", "un nombre entier"),
    "number": Phrase("a number", "un nombre"),
    "boolean": Phrase("true or false", "vrai ou faux"),
    "string": Phrase("text", "un texte"),
    "array": Phrase("a list", "une liste"),
}
_DEMANDS = {
    "minimum": Phrase("at least {n}", "au moins {n}"),
    "maximum": Phrase("at most {n}", "au plus {n}"),
    "exclusiveMinimum": Phrase("more than {n}", "plus de {n}"),
    "exclusiveMaximum": Phrase("less than {n}", "moins de {n}"),
    "multipleOf": Phrase("a multiple of {n}", "un multiple de {n}"),
    "minLength": Phrase("at least {n} characters", "au moins {n} caractères"),
    "maxLength": Phrase("at most {n} characters", "au plus {n} caractères"),
    "pattern": Phrase("text of the form `{n}`", "un texte de la forme `{n}`"),
    "const": Phrase("`{n}`", "`{n}`"),
}
_CHANGE = Phrase("change the card, or the deck's `fields`", "changez la carte, ou le `fields` du paquet")
_BAD_PATTERN = (
    Phrase("{value} is not a pattern that playproof reads", "{value} n’est pas un motif que lit playproof"),
    Phrase(
        "put `\\` before a sign that stands for itself; write `not` for `(?!`, and `maxLength` for a long repeat",
        "mettez `\\` devant un signe à prendre tel quel ; remplacez `(?!` par `not`, une longue suite par `maxLength`",
    ),
)


def _typed(text: str) -> object:
    """`1,500` may be either of two numbers, so it is neither."""
    if re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        return int(text)
    if re.fullmatch(r"[-+]?[0-9]{0,18}(\.[0-9]+|,(?![0-9]{3}$)[0-9]+)", text):
        return float(text.replace(",", "."))
    return TRUTHS.get(text.lower(), text)


def _json(node: Node, is_text: bool = False) -> Any:
    if isinstance(node.value, dict):
        # `$schema` would hand the work to another validator.
        return {key: _json(item, key in _HOLD_TEXT) for key, item in node.value.items() if key != "$schema"}
    if isinstance(node.value, list):
        return [_json(item, is_text) for item in node.value]
    return node.value if node.style or is_text or node.value is None else _typed(node.value)


def _schemas(schema: object, path: KeyPath) -> Iterator[tuple[dict[str, Any], KeyPath]]:
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from _schemas(item, (*path, index))
    elif isinstance(schema, dict):
        yield schema, path
        for key, value in schema.items():
            if key in _HOLD_NAMED_SCHEMAS and isinstance(value, dict):
                for name, inner in value.items():
                    yield from _schemas(inner, (*path, key, name))
            elif key not in _HOLD_DATA:
                yield from _schemas(value, (*path, key))


@dataclass
class FieldSchema:
    document: Document[Deck]
    validator: BoundedValidator
    # Each field that the schema names, as it spells it.
    spellings: dict[str, str]

    @classmethod
    def read(cls, document: Document[Deck]) -> "FieldSchema | None":
        schema = _json(document.tree.at("fields"))
        # A field's name with its schema, for each field, is short for `properties`.
        is_short = all(
            isinstance(value, dict) and key[:1] != "$" and key not in _OF_A_CARD for key, value in schema.items()
        )
        schema = {"properties": schema} if is_short else schema
        before = len(document.findings)
        for path, problem, fix in _faults(schema):
            at = ("fields", *path[is_short:])
            if isinstance(fix, Guess) and fix.typed == at[-1]:
                document.findings.append(decks.BAD_SCHEMA.at(document.tree.key_span(*at), problem=problem, fix=fix))
            else:
                document.report(decks.BAD_SCHEMA, at, problem=problem, fix=fix)
        if len(document.findings) > before:
            return None
        parts = [part for part, _ in _schemas(schema, ())]
        names = [name for part in parts for key in ("required", "properties") for name in part.get(key, ())]
        return cls(document, BoundedValidator(schema), {split_name(name)[0]: name for name in names})

    def check(self, cards: Sequence[Card], printed: Collection[str]) -> None:
        try:
            for card in cards:
                self._check_card(card, {*printed, COUNT, ID})
        except (Unresolvable, RecursionError, SchemaError):
            problem = Phrase(
                "a `$ref` here leads nowhere, in a circle, or to too many others",
                "un `$ref` ne mène ici à rien, tourne en rond, ou en entraîne trop d’autres",
            )
            fix = Phrase("point it at an entry of `$defs`", "faites-le mener à une entrée de `$defs`")
            self.document.report(decks.BAD_SCHEMA, ("fields",), problem=problem, fix=fix)

    def _check_card(self, card: Card, allowed: Collection[str]) -> None:
        texts: dict[str, Any] = {}
        for name in card.fields:
            document, path = card.place(name)
            cell = document.tree.at(*path)
            texts[self.spellings.get(name, name)] = (
                _json(cell) if isinstance(cell.value, list) else card.spellings(name)[0]
            )
        # A cell is a number if it looks like one, unless the schema wants text there.
        instance = {key: _typed(text) if isinstance(text, str) else text for key, text in texts.items()}
        errors = self.validator.errors(instance)
        retried = {
            str(error.path[0]) for error in errors if error.path and _may_want_text(error, texts[str(error.path[0])])
        }
        if retried:
            errors = self.validator.errors(instance | {key: texts[key] for key in retried})
        for error in {(*error.path,) or error.message: error for error in reversed(errors)}.values():
            for blamed, problem, fix in _complaints(error, texts, allowed):
                document, path = card.place(split_name(blamed)[0]) if blamed else (card.document, card.at)
                document.report(decks.BAD_FIELD, path, problem=problem, fix=fix)


def _may_want_text(error: ValidationError, text: object) -> bool:
    wanted: Any = error.validator_value
    if error.validator in ("enum", "const"):
        return text == wanted or (isinstance(wanted, list) and text in wanted)
    return (error.validator == "type" and "string" in wanted) or any(
        _may_want_text(e, text) for e in error.context or ()
    )


def _faults(schema: dict[str, Any]) -> Iterator[tuple[KeyPath, Phrase, Phrase]]:
    has_patterns = any("patternProperties" in part for part, _ in _schemas(schema, ()))
    for part, path in _schemas(schema, ()):
        for key, value in part.items():
            if key in ("$ref", "$dynamicRef", "$id") and not str(value).startswith("#"):
                problem = Phrase("{target} is outside this deck", "{target} est hors de ce paquet")(
                    target=quoted(value)
                )
                yield (*path, key), problem, Phrase("copy it under `$defs`", "recopiez-le sous `$defs`")
            elif key == "unevaluatedProperties" and has_patterns:
                # jsonschema would match those patterns itself, with no bound on time.
                problem = Phrase("this can't go with `patternProperties`", "ceci est exclu avec `patternProperties`")
                yield (*path, key), problem, did_you_mean("additionalProperties", key)
            elif key not in _KEYWORDS and not key.startswith(("$", "x-")):
                problem = Phrase("{key} is not a word of JSON Schema", "{key} n’est pas un mot de JSON Schema")
                fix = Phrase("a field's name goes under `properties`", "le nom d’un champ se place sous `properties`")
                close = nearest(key, sorted(_KEYWORDS if path else _OF_A_CARD), 0.75)
                yield (*path, key), problem(key=quoted(key)), did_you_mean(close, key) if close else fix
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=FORMATS)
    for error in meta.iter_errors(schema):
        cause = best_match([error])
        problem = Phrase("JSON Schema does not allow {value} here", "JSON Schema n’admet pas {value} ici")
        fix = Phrase(
            "write, for example, `{type: integer, minimum: 0}`", "écrivez par exemple `{type: integer, minimum: 0}`"
        )
        if cause.validator == "enum":
            fix = suggestion(str(cause.instance), cause.validator_value)
        elif cause.validator == "format":
            problem, fix = _BAD_PATTERN
        yield tuple(error.absolute_path), problem(value=quoted(error.instance)), fix


def _complaints(
    error: ValidationError, texts: dict[str, Any], allowed: Collection[str]
) -> Iterator[tuple[str | None, Phrase, Phrase]]:
    """Each with the field to point at."""
    keyword, rule = str(error.validator), error.schema
    wanted: Any = error.validator_value
    if not error.path:
        if keyword == "required":
            for name in (name for name in wanted if name not in texts):
                yield (
                    name,
                    Phrase("this card has no {name}", "cette carte n’a pas de {name}")(name=quoted(name)),
                    _CHANGE,
                )
        elif keyword == "additionalProperties" and isinstance(rule, dict):
            for name in texts:
                if not is_named(name, rule) and name not in allowed:
                    yield (
                        name,
                        Phrase("`fields` has no {name}", "`fields` n’a pas de {name}")(name=quoted(name)),
                        _CHANGE,
                    )
        else:
            problem = Phrase(
                "this card breaks the `{rule}` of `fields`", "cette carte enfreint le `{rule}` de `fields`"
            )
            yield None, problem(rule=keyword), _CHANGE
        return
    name, fix = str(error.path[0]), _CHANGE
    if keyword == "type":
        demand = listed([_TYPES.get(sort, sort) for sort in (wanted if isinstance(wanted, list) else [wanted])], OR)
    elif keyword == "enum":
        demand = listed(map(quoted, wanted), OR, most=12)
        typed = str(error.instance)
        fix = did_you_mean(close, typed) if (close := nearest(typed, map(str, wanted))) else fix
    elif keyword in _DEMANDS:
        demand = _DEMANDS[keyword](n=wanted)
    else:
        demand = Phrase("what its `{rule}` allows", "ce que permet son `{rule}`")(rule=keyword)
    problem = Phrase("{name} must be {demand}, not {value}", "il faut pour {name} {demand}, et non {value}")
    yield name, problem(name=quoted(name), demand=demand, value=quoted(texts[name])), fix
