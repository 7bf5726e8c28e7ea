"""Says in a designer's words what a model refused: a value, or a key.

A key may be misspelt, in French, at the wrong level, or swallowed by the text above it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic_core import ErrorDetails

from playproof.authoring.loading.commas import BETWEEN_BRACES, CutValue
from playproof.authoring.loading.misplaced import where_it_belongs
from playproof.authoring.loading.sorts import field_of, sort_at, sort_under
from playproof.schemas import limits
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import (
    KEYS_EXPECTED,
    ConflictError,
    KeyPath,
    Model,
    NotAValueError,
    UnknownWordError,
)
from playproof.schemas.values import Text, TooLongError
from playproof.validators.diagnostics import Finding, Label, did_you_mean, meant_by, suggestion
from playproof.validators.edits import Fix, retyped
from playproof.validators.rules import files, syntax, values
from playproof.validators.source import Span
from playproof.validators.tree import Node

# In lower case only: a sentence starts with a capital.
_KEY_IN_TEXT = re.compile(r"(?P<before>\S)\s*\n *(?P<key>[a-z_]+) ?:(?= *$| +(?P<value>.*))", re.MULTILINE)
_DATA = re.compile(r"[\[{|>].*|[\w.-]*\w *")

_NUMBER = re.compile(r"-?\d{1,9}")
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
)


def unknown_key(tree: Node, root: type[Model], path: KeyPath, model: type[Model]) -> tuple[Finding | None, str | None]:
    """The finding, unless it would be an echo, and the key that was meant if that is clear."""
    parent, typed = tree.at(*path[:-1]), str(path[-1])
    assert isinstance(parent.value, dict)
    span, meant, moves = parent.keys[typed], None, list[Fix]()
    is_bare = parent.value[typed].value is None
    # In `{at: A1, facing north}` it is a colon that is missing.
    if is_bare and (cut := CutValue.around(span)) and not field_of(model, cut.first_lost.partition(" ")[0]):
        parent.at(cut.key).damaged = True
        return cut.finding(values.UNKNOWN_KEY, sort_under(model, cut.key)) if cut.first_lost == typed else None, None
    if is_bare and parent.span.text.startswith("{"):
        fix = BETWEEN_BRACES
    elif meant := meant_by(typed, [key for key in model.known_keys() if parent.find_key(key) is None], cutoff=0.7):
        fix = did_you_mean(meant, typed)
    else:
        fix, moves = where_it_belongs(tree, root, path, model)
    return values.UNKNOWN_KEY.at(span, key=quoted(typed), fix=fix, fixes=moves), meant


def keys_in_text(node: Node, root: type[Model], path: KeyPath = ()) -> Iterator[tuple[str, Finding]]:
    """The keys that `node`, at `path`, lacks and that a block of its text seems to hold: the first of each block."""
    for holder, text in node.value.items() if isinstance(node.value, dict) else ():
        for found in _KEY_IN_TEXT.finditer(text.span.source.text, *text.span[1:]) if text.style in ("|", ">") else ():
            key, value = found["key"], found["value"]
            # A sentence that runs over several lines may have any word at the start of one.
            is_prose = value and not _DATA.fullmatch(value) and found["before"] not in '.!?…»”"'
            if not is_prose and node.find_key(key) is None and _goes_beside_text(key, holder, sort_at(root, path)):
                span = Span(text.span.source, found.start("key"), found.end())
                fixes = _moved_left(span._replace(end=text.span.end), node.keys[holder])
                yield key, syntax.KEY_IN_TEXT.at(span, key=key, holder=holder, fixes=fixes)
                break


def _moved_left(keys: Span, holder: Span) -> list[Fix]:
    """Lines up the end of a text with the text's own key, unless the story goes on in it."""
    margin, lines = " " * (keys.column - 1), keys._replace(start=keys.start - keys.column + 1)
    if re.search(rf"(?m)^{margin}(?![a-z_]+ ?:|[-#\s]|$)", lines.text):
        return []
    title = Phrase("line it up with `{holder}:`", "l’aligner sur `{holder}:`")(holder=holder.text)
    return [retyped(title, lines, re.sub(f"(?m)^{margin}", " " * (holder.column - 1), lines.text))]


def _goes_beside_text(key: str, holder: str, sort: Any) -> bool:
    """A drawing is not text: it reports its own stray lines."""
    return bool(field_of(sort, key)) and Text in (sort, sort_under(sort, holder))


def swallowed_keys(node: Node, root: type[Model], path: KeyPath = ()) -> Iterator[Finding]:
    """Those of a whole tree. The models are only looked at for a suspect line, as building them is slow."""
    yield from (finding for _, finding in keys_in_text(node, root, path))
    children: dict[Any, Node] = node.value if isinstance(node.value, dict) else {}
    for step, child in enumerate(node.value) if isinstance(node.value, list) else children.items():
        # Brackets hold no block; and the models know no key of a deck's cards, which are many.
        is_block = isinstance(child.value, dict | list) and child.span.text[:1] not in "[{"
        if is_block and (path or sort_under(root, step) is not str):
            yield from swallowed_keys(child, root, (*path, step))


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
        related = (Label(swallowed.span, swallowed.message),)
        return replace(missing, help=swallowed.help, related=related, fixes=swallowed.fixes)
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
