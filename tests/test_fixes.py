"""Fixes are edits: each one, applied, removes its diagnostic, and `check --fix` makes the certain ones."""

import shutil
from pathlib import Path

import pytest
from support import PROJECT, completed

from playproof.authoring import editing, jobs
from playproof.authoring.fixing import changes_for
from playproof.validators import rules

MISTAKES = PROJECT / "tests" / "cases" / "mistakes"
EXAMPLES = {code: rule.example for code, rule in rules.all_rules().items() if rule.example}


def findings(name):
    return jobs.check([Path(name)], None, "en").findings()


def try_every_fix(name):
    """Applies each fix alone, sees its diagnostic go, and returns the texts that they made with what is left."""
    before, tried = findings(name), []
    for finding in before:
        for change in changes_for(finding):
            saved = change.path.read_bytes()
            editing.save(change.path, change.old, change.new)
            after = findings(name)
            change.path.write_bytes(saved)
            same = [sum(one.rule is finding.rule for one in found) for found in (before, after)]
            assert same[1] < same[0], (change.new, [one.message.en for one in after])
            tried.append((change, [one.rule.code for one in after if one.is_error]))
    return tried


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_fixes_of_a_rules_example_remove_it(desk, code):
    tried = try_every_fix(desk.document(EXAMPLES[code].kind, EXAMPLES[code].bad))
    assert [errors for _, errors in tried if errors] == []


@pytest.mark.parametrize("name", sorted(path.name for path in MISTAKES.glob("*.yaml")))
def test_the_fixes_of_the_common_mistakes_remove_them(desk, name):
    shutil.copytree(MISTAKES, desk.folder, dirs_exist_ok=True)
    try_every_fix(name)


@pytest.mark.parametrize(
    ("typed", "fixed"),
    [
        ("logbook: Attention : danger", 'logbook: "Attention : danger"'),
        ('logbook: He said: "run" \\o/', 'logbook: "He said: \\"run\\" \\\\o/"'),
        ("logbook: Day 1: we are\n  lost.", 'logbook: "Day 1: we are\n  lost."'),
        ("title: [Draft] Tide", 'title: "[Draft] Tide"'),
        ("title: #1 fan", 'title: "#1 fan"'),
        ("title: !Tide now", 'title: "!Tide now"'),
        ("title: &co and more", 'title: "&co and more"'),
        ("title:Tide\nfavours:alien", "title: Tide\nfavours: alien"),
        ("event:\n\trules:\n\t\tdays: 8", "event:\n  rules:\n    days: 8"),
        ("event:\n\u00a0\u00a0text: Fog", "event:\n  text: Fog"),
        ("```yaml\ntitle: Tide\n```", "title: Tide"),
        ("agents:\n- yellow\n– green", "agents:\n- yellow\n- green"),
    ],
)
def test_check_fix_corrects_a_certain_slip(desk, typed, fixed):
    outcome = desk.check("secret-file", typed, "--fix")
    assert outcome.status == 0 and [file["file"] for file in outcome.json["fixed"]] == ["example.yaml"]
    assert Path("example.yaml").read_text(encoding="utf-8") == completed("secret-file", fixed)


@pytest.mark.parametrize(
    "typed",
    [
        "titel: Tide",
        "title: Agent #7",
        "logbook: #later",
        "logbook: Day 1: lost # too short",
        "logbook: > We are lost",
        "event: rules: days: 8",
        "event: {text: Fog start: edge}",
        "event:\n    text: Fog\n\tstart: edge",
        "agents: [yellow, green",
    ],
)
def test_check_fix_leaves_what_is_in_doubt(desk, typed):
    outcome = desk.check("secret-file", typed, "--fix")
    assert outcome.diagnostics and outcome.json["fixed"] == []
    assert Path("example.yaml").read_text(encoding="utf-8") == completed("secret-file", typed)


def test_check_fix_says_what_it_changed_and_keeps_the_line_ends(desk):
    typed = "\ufeff" + completed("secret-file", "title: Act 1: Tide\nlogbook: Day 1: lost").replace("\n", "\r\n")
    outcome = desk.run("check", desk.write("a.yaml", typed.encode()), "--fix")
    assert outcome.status == 0 and "fixed 2 slips in a.yaml" in outcome.output
    assert '2 + logbook: "Day 1: lost"' in outcome.output
    expected = typed.replace("Act 1: Tide", '"Act 1: Tide"').replace("Day 1: lost", '"Day 1: lost"')
    assert Path("a.yaml").read_bytes() == expected.encode()


def test_a_fix_is_a_diff_on_the_terminal_and_a_field_in_json(desk):
    name = desk.document("secret-file", "agents: [yellow, gren]")
    shown = "  = fix: write `green`\n1 - agents: [yellow, gren]\n1 + agents: [yellow, green]\n"
    assert shown in desk.run("check", name).output
    edit = {"line": 1, "column": 18, "end_line": 1, "end_column": 22, "text": "green"}
    fix = {"title": "écrire `green`", "file": name, "certain": False, "edits": [edit]}
    assert desk.run("check", name, "--json", "--lang", "fr").only["fixes"] == [fix]
