"""The rules' own examples, the published schemas, and the pages made from both."""

import ast
import json
import runpy
import string

import jsonschema
import pytest
from support import PROJECT, completed, read_yaml

from playproof.authoring.catalogue import KINDS
from playproof.validators import rules

WITH_EXAMPLES = {code: rule for code, rule in rules.all_rules().items() if rule.example}
SHIPPED = [
    path
    for folder in ("content", "examples")
    for path in sorted((PROJECT / folder).rglob("*.yaml"))
    if "kind" in read_yaml(path.read_text(encoding="utf-8"))
]


def validator(desk, kind):
    schema = desk.run("schema", kind).json
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("code", WITH_EXAMPLES)
def test_a_rules_bad_example_breaks_it_and_its_good_one_does_not(desk, code):
    example = WITH_EXAMPLES[code].example
    bad = desk.check(example.kind, example.bad)
    assert bad.codes.count(code) == 1, bad.output
    french = desk.check(example.kind, example.bad, "--lang", "fr")
    assert french.found == bad.found
    assert french.diagnostics[bad.codes.index(code)]["message"] != bad.diagnostics[bad.codes.index(code)]["message"]
    good = desk.check(example.kind, example.good)
    assert good.status == 0 and code not in good.codes, good.output


def test_no_two_rules_share_a_code():
    assert len(rules.all_rules()) == sum(map(len, rules.families().values()))


def test_explain_prints_the_rule_in_either_language(desk):
    assert "allow: [too-many-agents]" in desk.run("explain", "Too-Many-Agents").output
    assert "Le livret" in desk.run("explain", "too-many-agents", "--lang", "fr").output
    assert desk.run("explain").output.split() == sorted(rules.all_rules())
    unknown = desk.run("explain", "to-many-agents")
    assert unknown.status == 2 and "`too-many-agents`" in unknown.output


def test_every_phrase_has_the_same_blanks_in_both_languages():
    def blanks(text):
        try:
            return {name for _, name, _, _ in string.Formatter().parse(text) if name}
        except ValueError:
            return set()

    phrases = [
        [argument.value for argument in node.args]
        for folder in ("authoring", "engine", "schemas", "validators")
        for path in (PROJECT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "Phrase"
        and all(isinstance(argument, ast.Constant) for argument in node.args)
    ]
    assert len(phrases) > 100
    # French alone may need an agreement.
    assert [pair for pair in phrases if blanks(pair[0]) != blanks(pair[1]) - {"agreement"}] == []


def test_generated_files_are_up_to_date():
    generated = runpy.run_path(str(PROJECT / "scripts" / "generate.py"))["generated"]()
    stale = [path.name for path, text in generated.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run scripts/generate.py"


@pytest.mark.parametrize("kind", KINDS)
def test_every_field_is_described(desk, kind):
    def undescribed(node):
        if isinstance(node, dict):
            yield from (key for key, field in node.get("properties", {}).items() if not field.get("description"))
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from undescribed(child)

    assert list(undescribed(desk.run("schema", kind).json)) == []


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.relative_to(PROJECT).as_posix())
def test_shipped_documents_pass_strictly_and_match_the_published_schema(desk, path):
    outcome = desk.run("check", path, "--strict", "--json", "--root", PROJECT / "content")
    assert outcome.status == 0, outcome.output
    data = json.loads(json.dumps(read_yaml(path.read_text(encoding="utf-8")), default=str))
    validator(desk, data["kind"]).validate(data)


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("title: 1984", True),
        ("title: {en: Tide, fr: Marée}", True),
        ("agents: 2", True),
        ("agents: {count: 2, alien_chooses: true}", True),
        ("favours: ALIEN", True),
        ("event: {start: {cells: A1-C4}, tokens: {type: saucer, at: E5}}", True),
        ("titel: Tide", False),
        ("favours: nobody", False),
        ("title: [a, b]", False),
        ("event: {rules: {days: 31}}", False),
        ("event: {start: {cells: [5A]}}", False),
    ],
)
def test_the_published_schema_agrees_with_the_model(desk, text, valid):
    assert validator(desk, "secret-file").is_valid(read_yaml(completed("secret-file", text))) == valid
    assert (desk.check("secret-file", text).status == 0) == valid
