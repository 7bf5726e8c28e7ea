"""Rewrites the files that are made from the models, the rules and the commands. A test fails when they are stale."""

import json
import re
import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands.reference import rule_page
from playproof.authoring.completions import json_schema
from playproof.schemas.document import DocumentModel
from playproof.validators import rules

Schema = dict[str, Any]

PROJECT = Path(__file__).parent.parent
_MADE_BY = "This page is made by `scripts/generate.py`."
_COMMON_KEYS = [key for key in DocumentModel.known_keys() if key != "kind"]
_TYPES = {"string": "text", "integer": "whole number", "number": "number", "boolean": "`true` or `false`"}
# What a pattern stands for, by a value that it matches. The first that fits wins.
_PATTERNS = {"B2-D5": "cell or rectangle", "E5 south": "door", "E5": "cell", "E": "letter"}


def format_index() -> str:
    rows = [f"| [`{kind}`]({kind}.md) | {_cell(_schema(kind)['description'])} |" for kind in KINDS]
    page = [
        "# File formats",
        "Every key of every kind of document. See also [how to write one](../commands.md#writing-a-document).",
        _MADE_BY,
        "\n".join(["| Kind | Is |", "|---|---|", *rows]),
        "## Keys of every kind",
        _table(DocumentModel.model_json_schema()),
    ]
    return "\n\n".join(page) + "\n"


def format_page(kind: str) -> str:
    schema = _schema(kind)
    own = {key: value for key, value in schema["properties"].items() if key not in _COMMON_KEYS}
    parts = [
        f"# `{kind}`",
        f"{schema['description']}\nIt also takes [the keys of every kind](README.md#keys-of-every-kind). {_MADE_BY}",
        _table({**schema, "properties": own}),
    ]
    names = list(dict.fromkeys(_references(own)))
    for name in names:
        definition = schema["$defs"][name]
        names += [inner for inner in dict.fromkeys(_references(definition)) if inner not in names]
        *short, full = definition.get("anyOf", [definition])
        in_short = f"Short form: {_value({'anyOf': short})}." if short else ""
        parts += filter(None, [f"## {_heading(name)}", definition.get("description"), in_short, _table(full)])
    return "\n\n".join(parts) + "\n"


def _schema(kind: str) -> Schema:
    schema: Schema = KINDS[kind].reader().model.model_json_schema()
    return schema


def _references(node: object) -> Iterator[str]:
    return iter(re.findall(r'"#/\$defs/([^"]+)"', json.dumps(node)))


def _heading(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", name.rpartition("__")[2]).capitalize()


def _table(schema: Schema) -> str:
    def default(key: str, field: Schema) -> str:
        if key in schema.get("required", ()):
            return "**required**"
        value = field.get("default")
        return "" if value in (None, [], {}) else "`" + json.dumps(value, ensure_ascii=False).replace('"', "") + "`"

    rows = [
        f"| `{key}` | {_value(field)} | {default(key, field)} | {_cell(field['description'])} |"
        for key, field in schema["properties"].items()
    ]
    return "\n".join(["| Key | Value | Default | Meaning |", "|---|---|---|---|", *rows])


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _value(node: Schema) -> str:
    forms = sorted(dict.fromkeys(_forms(node)), key=lambda form: form.startswith("list"))
    return " or ".join(forms) or "anything"


def _forms(node: Schema) -> Iterator[str]:
    if "$ref" in node:
        heading = _heading(next(_references(node)))
        yield f"[{heading.lower()}](#{heading.lower().replace(' ', '-')})"
    elif "enum" in node:
        yield ", ".join(dict.fromkeys(f"`{word}`" for word in node["enum"]))
    elif options := node.get("anyOf"):
        # After a list comes its lone item, and after keywords their other spellings: neither needs saying.
        is_said_once = "enum" in options[0] or options[0].get("type") == "array"
        for option in options[:1] if is_said_once else options:
            yield from _forms(option)
    else:
        types = node.get("type", [])
        types = [types] if isinstance(types, str) else ["string"] if {"string", "boolean"} <= {*types} else types
        yield from (_typed(name, node) for name in types if name != "null")


def _typed(name: str, node: Schema) -> str:
    if name == "array":
        return f"list of {_value(node['items'])}" if node.get("items") else "list"
    if name == "object":
        values = node.get("additionalProperties")
        keys = _value(node["propertyNames"]) if "propertyNames" in node else "names"
        return f"{keys}, each with {_value(values)}" if isinstance(values, dict) else "keys"
    if name == "string" and node.get("pattern", "").startswith("^"):
        return next((word for sample, word in _PATTERNS.items() if re.search(node["pattern"], sample)), "text")
    limits = [f" {word} {node[key]}" for word, key in (("from", "minimum"), ("to", "maximum")) if key in node]
    return _TYPES[name] + "".join(limits)


def rules_page() -> str:
    page = [
        "# Errors and warnings",
        "An error is something that can't be played or printed. All else is a warning, which `--strict` fails on.\n"
        "`playproof explain CODE` prints one entry, in French with `--lang fr`. "
        "This page is made by `scripts/generate.py`.",
    ]
    for family, members in rules.families().items():
        page += [f"## {family}", *(rule_page(rule, "en") for rule in members)]
    return "\n\n".join(page) + "\n"


def generated() -> dict[Path, str]:
    schemas = {PROJECT / "schemas" / "json" / f"{kind}.json": json_schema(KINDS, kind) for kind in KINDS}
    formats = {PROJECT / "docs" / "formats" / f"{kind}.md": format_page(kind) for kind in KINDS}
    index = {PROJECT / "docs" / "formats" / "README.md": format_index()}
    return {**schemas, **formats, **index, PROJECT / "docs" / "rules.md": rules_page()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    runpy.run_path(str(PROJECT / "scripts" / "catalogue.py"), run_name="__main__")
