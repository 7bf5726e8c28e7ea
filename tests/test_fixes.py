"""Fixes are edits: each one, applied, removes its diagnostic, and `check --fix` makes the certain ones."""

import random
import shutil
from pathlib import Path

import pytest
from support import PROJECT, completed, read_yaml

from playproof.authoring import editing, jobs, patches
from playproof.authoring.catalogue import KINDS
from playproof.authoring.fixing import changes_for, mend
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
    assert tried or code not in ("needs-quotes", "tab-indent", "unknown-key", "unknown-name", "mission-unsolvable")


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


def test_a_certain_fix_keeps_the_text_as_it_was_typed(desk):
    marks = [*"\"'\\[]{},&*!%@`|>-?", ": ", ":", " #", "# ", " ", "Tide", "é", "1"]
    dice, mended = random.Random(1), 0
    for _ in range(300):
        text = "".join(dice.choices(marks, k=dice.randint(2, 6))).strip()
        desk.write("a.yaml", f"kind: deck\ncards:\n  - text: {text}\n    title: Rope\nname: Gear\n")
        for file in mend(KINDS, [Path("a.yaml")], None):
            assert read_yaml(file.new)["cards"] == [{"text": text, "title": "Rope"}], file.old
            mended += 1
    assert mended > 50


def test_check_fix_says_what_it_changed_and_keeps_the_line_ends(desk):
    typed = "\ufeff" + completed("secret-file", "title: Act 1: Tide\nlogbook: Day 1: lost").replace("\n", "\r\n")
    outcome = desk.run("check", desk.write("a.yaml", typed.encode()), "--fix")
    assert outcome.status == 0 and "fixed 2 slips in a.yaml" in outcome.output
    assert '2 + logbook: "Day 1: lost"' in outcome.output
    expected = typed.replace("Act 1: Tide", '"Act 1: Tide"').replace("Day 1: lost", '"Day 1: lost"')
    assert Path("a.yaml").read_bytes() == expected.encode()


def assert_fixed(name, *expected):
    """There is one fix for each of these texts, which it writes. None leaves an error."""
    tried = try_every_fix(name)
    assert [errors for _, errors in tried] == [[]] * len(expected), [change.new for change, _ in tried]
    for (change, _), text in zip(tried, expected, strict=True):
        assert text in change.new and text not in change.old and not change.is_certain


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("days: 8  # longer", "event:\n  rules:\n    days: 8  # longer\n"),
        ("event: {text: Fog, days: 8}", "event: {text: Fog, rules: {days: 8}}"),
        ("agents: [yellow]\ncount: 2", "agents: {named: [yellow], count: 2}"),
        ("event:\n  text: Fog\n  favours: alien", "\nfavours: alien"),
        ("event:\n  tokens:\n    - type: saucer\n  at: E5", "- type: saucer\n      at: E5"),
        ("mission:\n  goal:\n    text: Hide.\n    stay_free: true", "\n  text: Hide."),
        ("logbook: >\n  We are lost.\n  favours: alien", "\nfavours: alien"),
        ("event: {tokens: {type: saucer, at: C3, E3}}", "at: [C3, E3]"),
        ("agents: Yellow, gren", "Yellow, green"),
        ("map: heron valey", "map: heron-valley"),
        ("event: {texte: Fog}", "{text: Fog}"),
        ("logbook: A <swrod>, a swrod, a <swrod>", "A <sword>, a swrod, a <sword>"),
        ('title: "Tide  # working title', '"Tide"  # working'),
    ],
)
def test_a_key_is_moved_and_a_word_respelt_where_it_stands(desk, typed, expected):
    assert_fixed(desk.document("secret-file", typed), expected)


def test_a_key_with_several_homes_is_told_them_all(desk):
    found = desk.check("secret-file", "equipment:\n  draw: 1").only
    assert found["help"] == "it goes inside `equipment` → `alien` or `equipment` → `agents`"
    assert_fixed("example.yaml", "alien: {draw: 1}", "agents: {draw: 1}")


def mission(goal):
    return f"mission:\n  text: Go.\n  goal: {goal}\n"


WRECK = "event:\n  triggers:\n    - {when: morning, then: {win: agents}}"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (mission("{camp: {terrain: forest}, count: 8}"), ["rules: {days: 8}", "count: 6"]),
        (
            "event: {start: {cells: A8}}\n" + mission("{camp: {cells: 'I2, I3'}, by_day: 1}"),
            ["event: {}", "cells: [C3, I3]", "by_day: 3"],
        ),
        ("equipment: {alien: {draw: 2}}\n" + mission("{camp: {terrain: lake}}"), ["{draw: 2, given: b10}"]),
        (WRECK, ["event: {}"]),
    ],
)
def test_what_makes_a_mission_solvable_is_written_where_it_works(desk, typed, expected):
    name = desk.document("secret-file", typed)
    assert_fixed(name, *expected)


def test_a_theatre_is_given_the_rounds_that_it_needs(desk):
    text = "grid: |\n  1 O E O 2\n  E E O E E\nrules: {satellites: 2}\ncopies: {satellite-briefcase: 0}\n"
    name = desk.document("theatre", text + "rounds: 1\nobjectives: 3")
    assert_fixed(name, "rounds: 2", "objectives: 2")


@pytest.mark.parametrize(
    ("code", "expected"),
    [("ambush", "camp: {near: {of: {cells: E5}, within: 1}}"), ("free-ride", "agents: [yellow, green, orange]")],
)
def test_the_remedy_of_a_flaw_is_an_edit(desk, code, expected):
    assert_fixed(desk.document("secret-file", EXAMPLES[code].bad), expected)


@pytest.mark.parametrize(
    ("headers", "columns", "expected"),
    [
        ("Nom;Effet", "", ["columns: {title: Nom, text: Effet}"]),
        ("title;Nb", "", ["columns: {count: Nb}", "columns: {Nb: null}"]),
        ("Nom;text", "columns: {Nom: title}", ["columns: {title: Nom}"]),
        ("Nom, en clair;text", "columns: {title: Nom en clair}", ['columns: {title: "Nom, en clair"}']),
    ],
)
def test_a_tables_headers_are_fixed_in_the_deck(desk, headers, columns, expected):
    desk.write("cards.csv", f"{headers}\nRope;2\nFlare;1\n")
    assert_fixed(desk.document("deck", f"cards: cards.csv\n{columns}"), *expected)


def test_a_column_that_is_no_number_of_copies_is_ignored(desk):
    desk.write("cards.csv", "title;count\nGold;250000\n")
    assert_fixed(desk.document("deck", "cards: cards.csv"), "columns: {count: null}")


def test_a_table_is_never_changed(desk):
    desk.write("cards.csv", "title;text\nRope;A <swrod>\n")
    found = desk.check("deck", "cards: cards.csv").only
    assert "`<sword>`" in found["help"] and found["fixes"] == []


def test_stock_content_is_never_changed(desk, monkeypatch):
    monkeypatch.setattr(patches, "CONTENT", desk.folder.resolve())
    outcome = desk.check("secret-file", "title: Act 1: Tide", "--fix")
    assert outcome.only["fixes"] == [] and outcome.json["fixed"] == []


def test_many_findings_do_not_each_read_the_file_again(desk, monkeypatch):
    tokens = "".join(f"    - {{type: saucer, at: E5, favours: alien, nme: n{n}}}\n" for n in range(150))
    name, edited = desk.document("secret-file", f"event:\n  tokens:\n{tokens}"), []
    monkeypatch.setattr(patches, "_edited", lambda editor, edits: edited.append(edits) or editor)
    found = desk.run("check", name, "--json").diagnostics
    assert sum(bool(one["fixes"]) for one in found) == 150 and 0 < len(edited) < 10


def test_a_fix_is_a_diff_on_the_terminal_and_a_field_in_json(desk):
    name = desk.document("secret-file", "agents: [yellow, gren]")
    shown = "  = fix: write `green`\n1 - agents: [yellow, gren]\n1 + agents: [yellow, green]\n"
    assert shown in desk.run("check", name).output
    edit = {"line": 1, "column": 18, "end_line": 1, "end_column": 22, "text": "green"}
    fix = {"title": "écrire `green`", "file": name, "certain": False, "edits": [edit]}
    assert desk.run("check", name, "--json", "--lang", "fr").only["fixes"] == [fix]
