"""Says in a designer's words what a model refused."""

import re
from dataclasses import replace

from pydantic_core import ErrorDetails

from playproof.authoring.loading.commas import CutValue
from playproof.authoring.loading.key_mistakes import keys_in_text
from playproof.authoring.loading.sorts import sort_at
from playproof.schemas import limits
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KEYS_EXPECTED, ConflictError, KeyPath, Model, NotAValueError, UnknownWordError
from playproof.schemas.values import TooLongError
from playproof.validators.diagnostics import Finding, Label, suggestion
from playproof.validators.rules import files, syntax, values
from playproof.validators.tree import Node

_NUMBER = re.compile(r"-?\d{1,9}")
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
)


def describe(tree: Node, root: type[Model], error: ErrorDetails) -> Finding | None:
    """None where the error only echoes a mistake that has been reported."""
    path = error["loc"]
    if error["type"] == "missing":
        return _missing(tree, path, error["input"].model)
    node, cause = tree.at(*path), error.get("ctx", {}).get("error")
    if node.damaged:
        return None
    if isinstance(cause, TooLongError):
        limit = Phrase("{n} characters in a text", "{n} caractères par texte")(n=limits.TEXT_CHARACTERS)
        return files.OVER_LIMIT.at(node.span, limit=limit)
    if isinstance(cause, ConflictError):
        return values.CONFLICT.at(tree.at(*path, *cause.at).span, problem=cause.problem, fix=cause.fix)
    if node.value is None and (cut := CutValue.around(tree.key_span(*path))):
        keys = tuple(step for step in path if isinstance(step, str))
        return cut.finding(values.INVALID_VALUE, sort_at(root, keys)) if cut.first_lost == cut.stray.text else None
    dashes = syntax.PLAIN_DASH if node.is_pasted_list else None
    key = next((step for step in reversed(tree.trail(path)) if isinstance(step[0], str)), ("", node))[0]
    if isinstance(cause, UnknownWordError) and isinstance(error["input"], str):
        what = Phrase("a choice for `{key}`", "un choix possible pour `{key}`")(key=key)
        word = error["input"]
        fix = dashes or suggestion(word, cause.choices)
        return values.UNKNOWN_NAME.at(node.span, name=quoted(word), what=what, fix=fix)
    expected, example = _expected(error, cause)
    found = _found(error["input"] if isinstance(error["input"], str) else node.value)
    if error["type"].startswith(("int_", "value_")) and example.replace(".", "").isdigit():
        example = _number_in(node.span.text) or example
    alone = Phrase("write it by itself, with no key or bracket", "écrivez-le seul, sans clé ni crochet")
    instead = dashes or (None if example else alone)
    return values.INVALID_VALUE.at(node.span, expected=expected, found=found, example=f"{key}: {example}", help=instead)


def _number_in(typed: str) -> str | None:
    if found := _NUMBER.search(typed):
        return found[0]
    numbers = {word: str(number) for words in _NUMBER_WORDS for number, word in enumerate(words.split())}
    return next((numbers[word] for word in typed.lower().split() if word in numbers), None)


def _missing(tree: Node, path: KeyPath, model: type[Model]) -> Finding | None:
    parent, key = tree.at(*path[:-1]), str(path[-1])
    if parent.find_key(key) is not None:
        return None if tree.at(*path).damaged else values.MISSING_KEY.at(tree.key_span(*path), key=key)
    if parent.has_dropped_keys:
        return None
    missing = values.MISSING_KEY.at(tree.key_span(*path[:-1]), key=key)
    if swallowed := dict(keys_in_text(parent, model)).get(key):
        return replace(missing, help=swallowed.help, related=(Label(swallowed.span, swallowed.message),))
    return missing


def _expected(error: ErrorDetails, cause: object) -> tuple[Phrase, str]:
    bounds, sort = error.get("ctx", {}), error["type"]
    if isinstance(cause, NotAValueError):
        return cause.expected, cause.example
    if isinstance(cause, UnknownWordError):
        return listed(map(quoted, cause.choices), OR), cause.choices[0]
    if "ge" in bounds:
        return Phrase("at least {n}", "au moins {n}")(n=bounds["ge"]), str(bounds["ge"])
    if "le" in bounds:
        return Phrase("at most {n}, which is the limit", "au plus {n} (la limite)")(n=bounds["le"]), str(bounds["le"])
    if sort.startswith("int_"):
        return Phrase("a whole number", "un nombre entier"), "2"
    if sort in ("too_short", "too_long"):
        wanted = bounds.get("min_length", bounds.get("max_length"))
        phrase = Phrase("{n} or more items", "au moins {n} élément(s)")
        phrase = phrase if sort == "too_short" else Phrase("{n} items at most", "au plus {n} élément(s)")
        return phrase(n=wanted), "[…]"
    return KEYS_EXPECTED, "{…: …}"


def _found(value: object) -> Phrase | str:
    if isinstance(value, list):
        return Phrase("a list", "une liste") if value else Phrase("an empty list", "une liste vide")
    if isinstance(value, dict):
        return Phrase("keys", "des clés")
    return quoted(value) if value else Phrase("nothing", "rien")
