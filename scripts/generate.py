"""Rewrites the files that are made from the models, the rules and the commands. A test fails when they are stale."""

import json
import re
import runpy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playproof.authoring import translations
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands.reference import rule_page
from playproof.authoring.completions import heading_of, json_schema
from playproof.schemas.document import DocumentModel
from playproof.schemas.language import Language, Phrase, say
from playproof.validators import rules

Schema = dict[str, Any]

PROJECT = Path(__file__).parent.parent
_MADE_BY = Phrase("This page is made by `scripts/generate.py`.", "Cette page est produite par `scripts/generate.py`.")
_COMMON_KEYS = [key for key in DocumentModel.known_keys() if key != "kind"]
_TYPES = {
    "string": Phrase("text", "texte"),
    "integer": Phrase("whole number", "nombre entier"),
    "number": Phrase("number", "nombre"),
    "boolean": Phrase("`true` or `false`", "`true` (oui) ou `false` (non)"),
}
# What a pattern stands for, by a value that it matches. The first that fits wins.
_PATTERNS = {
    "B2-D5": Phrase("cell or rectangle", "case ou rectangle"),
    "E5 south": Phrase("door", "porte"),
    "E5": Phrase("cell", "case"),
    "E": Phrase("letter", "lettre"),
}
_LIMITS = {
    ("minimum", "maximum"): Phrase(" from {minimum} to {maximum}", " de {minimum} à {maximum}"),
    ("minimum",): Phrase(" from {minimum}", " à partir de {minimum}"),
    ("maximum",): Phrase(" to {maximum}", " jusqu’à {maximum}"),
}


@dataclass(frozen=True)
class Reference:
    """The pages of the formats and of the rules, in one language."""

    language: Language

    def pages(self) -> dict[Path, str]:
        folder = PROJECT / "docs" / ("fr" if self.language == "fr" else "")
        formats = {f"formats/{kind}.md": self._format(kind) for kind in KINDS}
        pages = {**formats, "formats/README.md": self._index(), "rules.md": self._rules()}
        return {
            folder / name: "\n\n".join([title, self._link_to_twin(name), *parts]) + "\n"
            for name, (title, *parts) in pages.items()
        }

    def _link_to_twin(self, name: str) -> str:
        link = Phrase("*[En français]({up}fr/{name})*", "*[In English]({up}../{name})*")
        return self._say(link(up="../" * name.count("/"), name=name))

    def _say(self, phrase: Phrase) -> str:
        return say(phrase, self.language)

    def _translated(self, text: str) -> str:
        return translations.french(text) if self.language == "fr" else text

    def _index(self) -> list[str]:
        rows = [f"| [`{kind}`]({kind}.md) | {self._cell(_schema(kind))} |" for kind in KINDS]
        opening = Phrase(
            "Every key of every kind of document. See also [how to write one](../commands.md#writing-a-document).",
            "Toutes les clés de chaque type de document. Pour débuter, suivez [le tutoriel](../../tutoriel.md).",
        )
        return [
            self._say(Phrase("# File formats", "# Formats des fichiers")),
            self._say(opening),
            self._say(_MADE_BY),
            "\n".join([self._say(Phrase("| Kind | Is |", "| Type | Ce que c’est |")), "|---|---|", *rows]),
            self._say(Phrase("## Keys of every kind", "## Clés communes")),
            self._table(DocumentModel.model_json_schema()),
        ]

    def _format(self, kind: str) -> list[str]:
        schema = _schema(kind)
        own = {key: value for key, value in schema["properties"].items() if key not in _COMMON_KEYS}
        common = Phrase(
            "It also takes [the keys of every kind](README.md#keys-of-every-kind). ",
            "S’y ajoutent [les clés communes](README.md#clés-communes). ",
        )
        parts = [
            f"# `{kind}`",
            f"{self._translated(schema['description'])}\n{self._say(common + _MADE_BY)}",
            self._table({**schema, "properties": own}),
        ]
        names = list(dict.fromkeys(_references(own)))
        for name in names:
            definition = schema["$defs"][name]
            names += [inner for inner in dict.fromkeys(_references(definition)) if inner not in names]
            *short, full = definition.get("anyOf", [definition])
            parts.append(f"## {self._translated(heading_of(name))}")
            if "description" in definition:
                parts.append(self._translated(definition["description"]))
            if short:
                in_short = Phrase("Short form: {value}.", "Forme courte : {value}.")
                parts.append(self._say(in_short(value=self._value({"anyOf": short}))))
            parts.append(self._table(full))
        return parts

    def _table(self, schema: Schema) -> str:
        def default(key: str, field: Schema) -> str:
            if key in schema.get("required", ()):
                return self._say(Phrase("**required**", "**obligatoire**"))
            if (value := field.get("default")) in (None, [], {}):
                return ""
            return "`" + json.dumps(value, ensure_ascii=False).replace('"', "") + "`"

        rows = [
            f"| `{key}` | {self._value(field)} | {default(key, field)} | {self._cell(field)} |"
            for key, field in schema["properties"].items()
        ]
        head = Phrase("| Key | Value | Default | Meaning |", "| Clé | Valeur | Par défaut | Sens |")
        return "\n".join([self._say(head), "|---|---|---|---|", *rows])

    def _cell(self, described: Schema) -> str:
        return re.sub("[ \n]+", " ", self._translated(described["description"])).replace("|", "\\|")

    def _value(self, node: Schema) -> str:
        forms = sorted(dict.fromkeys(self._forms(node)), key=lambda form: form.startswith("list"))
        return self._say(Phrase(" or ", " ou ")).join(forms) or self._say(Phrase("anything", "au choix"))

    def _forms(self, node: Schema) -> Iterator[str]:
        if "$ref" in node:
            heading = self._translated(heading_of(next(_references(node))))
            anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            yield f"[{heading[0].lower()}{heading[1:]}](#{anchor})"
        elif "enum" in node:
            yield ", ".join(dict.fromkeys(f"`{word}`" for word in node["enum"]))
        elif options := node.get("anyOf"):
            # After a list comes its lone item, and after keywords their other spellings: neither needs saying.
            is_said_once = "enum" in options[0] or options[0].get("type") == "array"
            for option in options[:1] if is_said_once else options:
                yield from self._forms(option)
        else:
            types = node.get("type", [])
            types = [types] if isinstance(types, str) else ["string"] if {"string", "boolean"} <= {*types} else types
            yield from (self._say(self._typed(name, node)) for name in types if name != "null")

    def _typed(self, name: str, node: Schema) -> Phrase:
        if name == "array":
            if not node.get("items"):
                return Phrase("list", "liste")
            return Phrase("list of {item}", "liste ({item})")(item=self._value(node["items"]))
        if name == "object":
            if not isinstance(values := node.get("additionalProperties"), dict):
                return Phrase("keys", "des clés")
            keys = self._value(node["propertyNames"]) if "propertyNames" in node else Phrase("names", "des noms")
            each = Phrase("{keys}, each with {value}", "{keys}, avec pour chacun : {value}")
            return each(keys=keys, value=self._value(values))
        if name == "string" and node.get("pattern", "").startswith("^"):
            words = (word for sample, word in _PATTERNS.items() if re.search(node["pattern"], sample))
            return next(words, _TYPES[name])
        limits = {key: str(node[key]) for key in ("minimum", "maximum") if key in node}
        return _TYPES[name] + _LIMITS[tuple(limits)](**limits) if limits else _TYPES[name]

    def _rules(self) -> list[str]:
        opening = Phrase(
            "An error is something that can't be played or printed. All else is a warning, which `--strict` fails on.\n"
            "`playproof explain CODE` prints one entry, in French with `--lang fr`. ",
            "Une erreur empêche de jouer ou d’imprimer. Tout le reste est un avertissement, que seul `--strict` "
            "refuse.\n`playproof explain CODE --lang fr` affiche une entrée. ",
        )
        page = [
            self._say(Phrase("# Errors and warnings", "# Erreurs et avertissements")),
            self._say(opening + _MADE_BY),
        ]
        for family, members in rules.families().items():
            page += [f"## {self._translated(family)}", *(rule_page(rule, self.language) for rule in members)]
        return page


def _schema(kind: str) -> Schema:
    schema: Schema = KINDS[kind].reader().model.model_json_schema()
    return schema


def _references(node: object) -> Iterator[str]:
    return iter(re.findall(r'"#/\$defs/([^"]+)"', json.dumps(node)))


def generated() -> dict[Path, str]:
    schemas = {PROJECT / "schemas" / "json" / f"{kind}.json": json_schema(KINDS, kind) for kind in KINDS}
    return {**schemas, **Reference("en").pages(), **Reference("fr").pages()}


if __name__ == "__main__":
    # The French pages are made from the compiled catalogue, so that comes first.
    runpy.run_path(str(PROJECT / "scripts" / "catalogue.py"), run_name="__main__")
    for path, text in generated().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
