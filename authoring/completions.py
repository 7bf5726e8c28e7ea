"""A JSON Schema for editors: in the designer's language, with the stock names on offer. Other names stay valid."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from playproof.authoring import inventory, translations
from playproof.authoring.kinds import KINDS, kind_named
from playproof.authoring.printing.icons import stock_icons
from playproof.schemas.language import NOTHING, Language, Phrase, say
from playproof.validators import rules

Schema = dict[str, Any]
Names = Callable[[], Mapping[str, Phrase]]


def _documents(*kinds: str) -> Names:
    return lambda: {name: title for kind in kinds for name, title in inventory.titles(kind).items()}


def _pieces(game: str, key: str, *groups: str) -> Names:
    def names() -> dict[str, Phrase]:
        shelf = inventory.pieces(f"{game}-components")[key]
        return {name: piece.title for name, piece in shelf.items() if not groups or piece.group in groups}

    return names


def _printable() -> Mapping[str, Phrase]:
    return _documents(*(kind for kind in KINDS if kind_named(kind).printer))()


def _icons() -> dict[str, Phrase]:
    return dict.fromkeys(sorted(stock_icons()), NOTHING)


def _warnings() -> dict[str, Phrase]:
    return {code: NOTHING for code, rule in sorted(rules.all_rules().items()) if rule.severity == "warning"}


_TOKENS = _pieces("contacts", "tokens")

# For each kind, the places that take a stock name. A place is a path of keys from the top of the document or, if it
# starts with a capital, from that definition. `*` is any key, and a last `?` means the keys themselves.
PLACES: dict[str, dict[str, Names]] = {
    "secret-file": {
        "map": _documents("hex-map"),
        "agents": _pieces("contacts", "agents"),
        "agents.named": _pieces("contacts", "agents"),
        **{
            f"{deck}.{side}.given": _pieces("contacts", deck, side)
            for deck in ("equipment", "mission_cards")
            for side in ("alien", "agents")
        },
        **dict.fromkeys(("Token.type", "Where.token", "Goal.fetch", "Delivery.token"), _TOKENS),
    },
    "contacts-components": dict.fromkeys(("equipment.*.icon", "mission_cards.*.icon", "tokens.*.icon"), _icons),
    "floor-plan": {"rooms.tile": _pieces("burncycle", "rooms")},
    "burncycle-mission": {
        "floors.plan": _documents("floor-plan"),
        "captain": _pieces("burncycle", "captains"),
        "threat_card": _pieces("burncycle", "threat_cards"),
        **dict.fromkeys(("agents", "command_module"), _pieces("burncycle", "robots")),
    },
    "theatre": {
        **dict.fromkeys(("fixed.?", "copies.?"), _pieces("dark-agent", "cards")),
        "decks.agents": _pieces("dark-agent", "cards", "agent"),
        "decks.neutrals": _pieces("dark-agent", "cards", "neutral"),
        "decks.dark_agent": _pieces("dark-agent", "cards", "dark-agent"),
        "decks.equipment": _pieces("dark-agent", "cards", "equipment"),
        "decks.objectives": _pieces("dark-agent", "cards", "objective"),
        "decks.specials": _pieces("dark-agent", "cards", "special", "sentinel"),
    },
    "dark-agent-components": {"cards.*.icon": _icons, "cards.?": _pieces("dark-agent", "cards")},
    "deck": {"layout": _documents("layout")},
    "layout": {"Box.icon": _icons},
    "pack": {"contents": _printable},
}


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


def described_schema(kind: str) -> Schema:
    schema: Schema = kind_named(kind).model.model_json_schema()
    if kind == "deck":
        fields: Schema = {name: {"description": text} for name, text in _CARD_FIELDS.items()}
        fields["icon"]["examples"] = list(_icons())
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


def schema_for_editors(kind: str, language: Language) -> Schema:
    schema = described_schema(kind)
    for _, part in list(parts(schema)):
        _smooth(part)
        if language == "fr":
            _put_in_french(part)
    for place, names in {"allow": _warnings, **PLACES.get(kind, {})}.items():
        titles = {name: say(title, language) for name, title in names().items()}
        for form in _forms_at(schema, place.removesuffix(".?")):
            if place.endswith("?"):
                value = form["additionalProperties"]
                form["properties"] = {name: {**value, "description": title} for name, title in titles.items()}
            elif "string" in (types := form.get("type", ())):
                _offer(form, titles, types)
    return schema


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
