"""Reference pages, made from the rules and the models themselves."""

import json
import textwrap

from playproof.schemas.language import Language, Phrase, say
from playproof.validators import rules
from playproof.validators.diagnostics import Rule

_SEVERITY = {
    "error": Phrase("An error.", "Une erreur."),
    "warning": Phrase(
        "A warning. To accept it on purpose, write `allow: [{code}]` in the document.",
        "Un avertissement. Pour l’accepter sciemment, écrivez `allow: [{code}]` dans le document.",
    ),
}


def json_schema(kind: str, language: Language = "en") -> str:
    """`language` is that of the descriptions, and of the stock names' titles."""
    from playproof.authoring.completions import schema_for_editors

    schema = schema_for_editors(kind, language)
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2) + "\n"


def schema_file(kind: str) -> str:
    """Where a project keeps its copy of a schema."""
    return f".playproof/{kind}.schema.json"


def schema_comment(kind: str) -> str:
    return f"# yaml-language-server: $schema=./{schema_file(kind)}"


def rule_page(rule: Rule, language: Language) -> str:
    """Markdown that also reads well on a terminal."""
    paragraphs = [rule.why, _SEVERITY[rule.severity](code=rule.code)]
    page = [
        f"### {rule.code}",
        *(textwrap.fill(say(text, language), 100, break_on_hyphens=False) for text in paragraphs),
    ]
    if rule.example:
        wrong, right = Phrase("Wrong:", "Incorrect :"), Phrase("Right:", "Correct :")
        for heading, text in ((wrong, rule.example.bad), (right, rule.example.good)):
            page += [say(heading, language), textwrap.indent(text, "    ")]
    return "\n\n".join(page)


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
