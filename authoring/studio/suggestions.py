"""What can be typed at the cursor, and what a key means, from the schemas that other editors get too."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from playproof.authoring.completions import Schema, json_schema
from playproof.authoring.kinds import Kinds
from playproof.schemas.language import Language
from playproof.schemas.model import canonical_key

_KIND = re.compile(r"(?im)^kind *: *['\"]?([\w-]+)")
_TOKEN = re.compile(r"""(?P<key>\w[\w -]*?) *:(?= |$)|(?P<mark>[][{},])|"[^"]*"|(?<!\w)'[^']*'|(?<!\S)\#.*""")


class Suggestion(NamedTuple):
    word: str
    is_a_key: bool
    about: str


def _path_to_the_end(text: str) -> tuple[list[str], bool]:
    """The keys that lead to the end of a half-written text, and whether a key may be typed there.

    A parser would refuse most such texts, so this follows only indentation and brackets.
    """
    # Each key with its column, and each open bracket.
    stack: list[tuple[int, str]] = []
    may_be_a_key, text_indent = True, None
    for line in (lines := text.split("\n")):
        indent = len(line) - len(line.lstrip(" -"))
        is_idle = line.strip()[:1] in ("", "#") and line is not lines[-1]
        if is_idle or (text_indent is not None and indent > text_indent):
            continue
        if not any(word in "[{" for _, word in stack):
            stack, may_be_a_key = [(column, word) for column, word in stack if column < indent], True
        for token in _TOKEN.finditer(line, indent):
            opened = max((at for at, (_, word) in enumerate(stack) if word in "[{"), default=-1)
            if token["key"] and may_be_a_key:
                stack.append((token.start(), token["key"]))
                may_be_a_key = False
            elif token["mark"] in ("[", "{"):
                stack.append((token.start(), token["mark"]))
                may_be_a_key = True
            elif token["mark"] and opened >= 0:
                stack, may_be_a_key = stack[: opened + (token["mark"] == ",")], token["mark"] == ","
        text_indent = indent if re.search(r": +[|>][-+\d]* *(#.*)?$", line) else None
    return [word for _, word in stack if word not in "[{"], may_be_a_key and text_indent is None


def _forms(node: Schema, schema: Schema) -> Iterator[Schema]:
    """A value's alternatives and its items."""
    yield node
    named = [schema["$defs"][node["$ref"].rpartition("/")[2]]] if "$ref" in node else []
    for inner in (*named, *node.get("anyOf", ()), node.get("items")):
        yield from _forms(inner, schema) if isinstance(inner, dict) else ()


class Suggester:
    def __init__(self, kinds: Kinds, language: Language) -> None:
        self._kinds = kinds
        self._schema = cache(lambda kind: json.loads(json_schema(kinds, kind, language)))

    def _forms_at(self, text: str, path: list[str]) -> list[Schema]:
        if not (found := _KIND.search(text)) or found[1].lower() not in self._kinds:
            schema: Schema = {"properties": {"kind": {"enum": list(self._kinds)}}}
        else:
            schema = self._schema(found[1].lower())
        forms = [schema]
        for key in path:
            inner = (
                form.get("properties", {}).get(canonical_key(key), form.get("additionalProperties")) for form in forms
            )
            forms = [form for node in inner if isinstance(node, dict) for form in _forms(node, schema)]
        return forms

    def at(self, text: str, offset: int) -> list[Suggestion]:
        path, may_be_a_key = _path_to_the_end(text[:offset])
        found: dict[str, Suggestion] = {}
        for form in self._forms_at(text, path):
            words: list[Any] = (
                form.get("enum") or form.get("examples") or ["true", "false"] * (form.get("type") == "boolean")
            )
            abouts = dict(zip(words, form.get("enumDescriptions", ()), strict=False))
            found |= {str(word): Suggestion(str(word), False, abouts.get(word, "")) for word in words}
            for key, value in form.get("properties", {}).items() if may_be_a_key else ():
                found[key] = Suggestion(key, True, value.get("description", ""))
        return list(found.values())

    def about(self, text: str, offset: int) -> str:
        """The description of the key that the cursor is on, or in."""
        on_a_key = re.compile(r"[\w-]*:").match(text, offset)
        path, _ = _path_to_the_end(text[: on_a_key.end() if on_a_key else offset])
        described = (form["description"] for form in self._forms_at(text, path) if "description" in form)
        return f"`{path[-1]}` {about}" if path and (about := next(described, "")) else ""
