"""A JSON Schema for editors: in the designer's language, with the stock names on offer. Other names stay valid."""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from playproof.authoring import inventory, translations
from playproof.authoring.kinds import ICONS, PRINTABLE, Kind, Kinds, StockNames
from playproof.authoring.printing.icons import stock_icons
from playproof.schemas.language import NOTHING, Language, Phrase, say
from playproof.validators import rules

Schema = dict[str, Any]


def _titles(kinds: Kinds, names: StockNames) -> Mapping[str, Phrase]:
    if names == ICONS:
        return dict.fromkeys(sorted(stock_icons()), NOTHING)
    if names.key:
        shelf = inventory.pieces(kinds[names.kind])[names.key]
        return {name: piece.title for name, piece in shelf.items() if not names.groups or piece.group in names.groups}
    shown = [kind for kind in kinds.values() if kind.printer] if names == PRINTABLE else [kinds[names.kind]]
    return {name: title for kind in shown for name, title in inventory.titles(kind).items()}


# A card may have any field. These are the ones that every deck, or the stock layout, knows.
_CARD_FIELDS = {
    "title": "The card's name.",
    "subtitle": "A short line under the title.",
    "text": "Takes `**bold**`, `*italic*` and `<icon>`.",
    "flavour": "A line of story, in italics.",
    "icon": "A stock icon, or one of the layout's.",
    "image": "A PNG, JPEG or SVG file.",
    "colour": 'A name such as red, or "#b8382b".',
    "count": "How many copies. Left out, one.",
    "id": "A name that no other card has.",
    "back": "The text on the back.",
    "back_image": "A picture for the back.",
    "back_colour": "The colour of the back.",
}


def described_schema(kind: Kind) -> Schema:
    schema: Schema = kind.reader().model.model_json_schema()
    if kind.name == "deck":
        fields: Schema = {name: {"description": text} for name, text in _CARD_FIELDS.items()}
        fields["icon"]["examples"] = sorted(stock_icons())
        schema["properties"]["cards"]["items"]["properties"] = fields
    return schema


def parts(node: Schema, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Schema]]:
    """A schema and all those within it, each with the definition and the keys that lead to it."""
    yield path, node
    for inner in (node.get("items"), node.get("additionalProperties"), *node.get("anyOf", ())):
        if isinstance(inner, dict):
            yield from parts(inner, path)
    for name, inner in (*node.get("properties", {}).items(), *node.get("$defs", {}).items()):
        yield from parts(inner, (*path, name))


def heading_of(definition: str) -> str:
    """The name of one of a schema's `$defs`, in words."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", definition.rpartition("__")[2]).capitalize()


def json_schema(kinds: Kinds, kind: str, language: Language = "en") -> str:
    """`language` is that of the descriptions, and of the stock names' titles."""
    schema = described_schema(kinds[kind])
    for _, part in list(parts(schema)):
        _smooth(part)
        if language == "fr":
            _put_in_french(part)
    warnings = {code: NOTHING for code, rule in sorted(rules.all_rules().items()) if rule.severity == "warning"}
    offers = {place: _titles(kinds, names) for place, names in kinds[kind].completions.items()}
    for place, names in {"allow": warnings, **offers}.items():
        titles = {name: say(title, language) for name, title in names.items()}
        for form in _forms_at(schema, place.removesuffix(".?")):
            if place.endswith("?"):
                value = form["additionalProperties"]
                form["properties"] = {name: {**value, "description": title} for name, title in titles.items()}
            elif "string" in (types := form.get("type", ())):
                _offer(form, titles, types)
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2) + "\n"


def schema_file(kind: str) -> str:
    """Where a project keeps its copy of a schema."""
    return f".playproof/{kind}.schema.json"


def schema_comment(kind: str) -> str:
    return f"# yaml-language-server: $schema=./{schema_file(kind)}"


def _put_in_french(node: Schema) -> None:
    # pydantic makes a title from the English name, and editors show it above the description.
    node.pop("title", None)
    if "description" in node:
        node["description"] = translations.french(node["description"])


def _offer(form: Schema, titles: dict[str, str], types: str | list[str]) -> None:
    offered = {"enum": list(titles)} | ({"enumDescriptions": list(titles.values())} if any(titles.values()) else {})
    # With `boolean`, editors would offer `true` and `false` among the names.
    others = types if isinstance(types, str) else [name for name in types if name != "boolean"]
    del form["type"]
    form["anyOf"] = [offered, {"type": others}]


def _smooth(node: Schema) -> None:
    """Says the same in the way that yaml-language-server understands best."""
    # It would offer an empty default as a value.
    if node.get("default") in (None, [], {}):
        node.pop("default", None)
    # It reads the key in `2: …` as a number, which only a pattern matches.
    if numbered := {f"^{key}$": value for key, value in node.get("properties", {}).items() if key.isdigit()}:
        node["patternProperties"] = numbered
    # Where one keyword may stand for a list, it offers the list's words only if they are named again.
    match node.get("anyOf"):
        case [{"items": {"anyOf": [{"enum": words}, *_]}}, {"type": "string"}, *_]:
            node["anyOf"].append({"enum": words})


def _forms_at(schema: Schema, place: str) -> list[Schema]:
    steps, definitions = place.split("."), schema.get("$defs", {})
    forms = list(_forms(definitions[steps.pop(0)] if place[0].isupper() else schema, definitions))
    for step in steps:
        inner = [
            form.get("additionalProperties") if step == "*" else form.get("properties", {}).get(step) for form in forms
        ]
        forms = [form for node in inner if isinstance(node, dict) for form in _forms(node, definitions)]
    assert forms, place
    return forms


def _forms(node: Schema, definitions: Schema) -> Iterator[Schema]:
    """A value's alternatives and its items. A definition is copied in, as its other uses may take other names."""
    if reference := node.pop("$ref", None):
        node.update(deepcopy(definitions[reference.rpartition("/")[2]]) | node)
    yield node
    for inner in (*node.get("anyOf", ()), *([node["items"]] if "items" in node else ())):
        yield from _forms(inner, definitions)
