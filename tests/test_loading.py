"""Files as people really type and save them."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from support import PROJECT, completed

from playproof.authoring import load
from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.validators.source import Source

CLEAN = completed("secret-file", "event:\n  rules: {alien_steps: 2, days: 2}\n  start: {cells: [D4, E6]}")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.upper(),
        lambda text: "# My file\n\n---\n" + text.replace("\n", "  \n\n") + "---\n",
        lambda text: text.replace("title:", "title :").replace("agents:", "agents\u00a0:"),
        lambda text: text.replace("alien_steps", "Alien-Steps").replace("days: 2", "days: 2.0"),
        lambda text: text.replace("[D4, E6]", "d4 e6").replace("[yellow, green]", "yellow, green"),
        lambda text: text.replace("{alien_steps: 2, days: 2}", "{<<: {days: &n 2}, alien_steps: *n}"),
        lambda text: text + "equipment:\nfavours: null\nauthor: ~\n",
    ],
)
def test_ordinary_variants_read_alike(desk, change):
    clean = desk.run("solve", desk.write("a.yaml", CLEAN), "--json")
    assert clean.json["winning_starts"] == ["D4", "E6"]
    assert desk.run("solve", desk.write("a.yaml", change(CLEAN).encode()), "--json") == clean


@pytest.mark.parametrize("typed", ["1984", "no", "1.10", "2026-01-02", "null", "007", "12:30", "l'été"])
def test_text_stays_as_typed(desk, typed):
    assert desk.export("secret-file", f"title: {typed}").status == 0
    assert f"[b]{typed}[/b]" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("title: Attention : danger", "needs-quotes", (1, 8), '"Attention : danger"'),
        ("title: #f00", "needs-quotes", (1, 8), '"#f00"'),
        ("title: **Loud** and clear", "needs-quotes", (1, 8), "`*`"),
        ("title: [Draft] Tide", "needs-quotes", (1, 8), "`[`"),
        ("title: !Danger ahead", "needs-quotes", (1, 8), "`!`"),
        ("title: &Sons of Mars", "needs-quotes", (1, 8), "`&`"),
        ("event: {text: Attention : danger}", "needs-quotes", (1, 15), '"Attention : danger"'),
        ("event: {text: Wind, then rain}", "unknown-key", (1, 21), "comma needs quotes"),
        ("title: 'L'été'", "yaml-syntax", (1, 8), "closing quote"),
        ('title: "Low Tide', "yaml-syntax", (1, 8), "not closed"),
        ('map: "maps\\valley.yaml\\q"', "yaml-syntax", (1, 23), "backslash"),
        ('title: "\\ud83d"', "yaml-syntax", (1, 8), "backslash"),
        ('title: "\\U99999999"', "yaml-syntax", (1, 8), "backslash"),
        ("title: *Loud*", "needs-quotes", (1, 8), "`*`"),
        ("%YAML 1.3\n---\ntitle: Tide", "yaml-syntax", (1, 1), "this line"),
        ("title:\u00a0Tide", "yaml-syntax", (1, 6), "ordinary space"),
        ("author: Me\ntitle:\u00a0Tide", "yaml-syntax", (2, 6), "ordinary space"),
        ("```yaml\ntitle: Tide\n```", "yaml-syntax", (1, 1), "Markdown"),
        ("title:Tide", "yaml-syntax", (1, 6), "space is missing"),
        ("author: Me\ntitle:Tide", "yaml-syntax", (2, 6), "space is missing"),
        ("event:\n  text: a\n rules: {days: 3}", "yaml-syntax", (3, 2), "lined up"),
        ("event:\n  text: a\n    rules: {days: 3}", "yaml-syntax", (3, 5), "lined up"),
        ("event:\n\u00a0\u00a0text: a", "tab-indent", (2, 1), "no-break space"),
        ("title: a\x07b", "yaml-syntax", (1, 9), "control character"),
        ("title: a\nTitle: b", "repeated-key", (2, 1), "twice"),
        ("title:", "missing-key", (1, 1), "`title`"),
        ("title: {en: a, de: b}", "unknown-key", (1, 16), "`fr`"),
        ("favours: aliens", "unknown-name", (1, 10), "did you mean `alien`"),
        ("event: {règles: {days: 3}}", "unknown-key", (1, 9), "did you mean `rules`"),
        ("event: Fog", "invalid-value", (1, 8), "keys with their values"),
        ("event: {rules: {days: 31}}", "invalid-value", (1, 23), "at most 30"),
        ("event: {start: {cells: []}}", "invalid-value", (1, 24), "an empty list"),
        ("event: {start: {cells: [E5, 5E]}}", "invalid-value", (1, 29), "column letter"),
        ("format: 2", "conflicting-values", (1, 9), "update playproof"),
        ("kind: secret-fille", "unknown-name", (1, 7), "`secret-file`"),
        ("allow: [too-many-agent]", "unknown-name", (1, 9), "`too-many-agents`"),
        ("allow: [unknown-key]", "conflicting-values", (1, 9), "only a warning"),
        (
            "mission:\n  text: a\n  goal: {camp: {cells: E5}, cross: {zone: A}}",
            "conflicting-values",
            (3, 36),
            "together",
        ),
        ("mission:\n  text: a\n  goal: {all: {camp: {zone: A}}, count: 2}", "conflicting-values", (3, 41), "no effect"),
        ("mission:\n  text: a\n  goal: {camp: {terrain: ctiy}}", "unknown-name", (3, 26), "`city`"),
        ("mission:\n  goal: {camp: {zone: A}}", "missing-key", (1, 1), "`text`"),
    ],
)
def test_one_mistake_gives_one_located_diagnostic_with_a_fix(desk, text, code, place, words):
    outcome = desk.check("secret-file", text)
    found = outcome.only
    assert (outcome.status, found["code"], (found["line"], found["column"])) == (1, code, place)
    assert words in found["words"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a:\tLow\ttide\t# why\n", "Low\ttide"),
        ('a: "x"\t\n', "x"),
        ("a: x\n \t\n  \ty\n", "x\ny"),
        ("a: !!str\t|\t# why\n  x\n", "x\n"),
        ("a: |# why\n \n  x\n", "\nx\n"),
        ("a: x\u2028b: y\n", "x"),
        ("a: x\n\ufeff# Another file's start.\n", "x"),
        ("%YAML 1.1\n---\na: [b:c, Who?, 010, yes]\n", ["b:c", "Who?", "010", "yes"]),
        ('a: ["b":c]\n', [{"b": "c"}]),
        ("b: &n x\nc: &n y\na: *n\n", "y"),
    ],
)
def test_oddities_that_yaml_allows_are_read(text, value):
    tree, findings = read_tree(Source("", text))
    assert (tree.plain()["a"], findings) == (value, [])


def test_stock_content_reads_alike_with_both_parsers():
    for path in (PROJECT / "content").rglob("*.yaml"):
        source = Source("", path.read_text(encoding="utf-8"))
        assert read_tree(source, stock=True)[0].plain() == read_tree(source)[0].plain()


def test_unsaved_texts_stand_in_for_files_that_may_not_exist(desk):
    desk.document("secret-file", name="mine/a.yaml")
    before = desk.snapshot()
    unsaved = {
        Path("mine/a.yaml"): completed("secret-file", "map: new.yaml").replace("\n", "\r\n"),
        Path("mine/new.yaml"): "\ufeff" + completed("hex-map", "name: Unsaved"),
    }
    project = Project.open(KINDS, [Path("mine")], unsaved=unsaved)
    assert [found.path.name for found in project.documents] == ["a.yaml", "new.yaml"]
    assert project.documents[0].linked["map",].tree.at("name").value == "Unsaved"
    assert (project.findings(), desk.snapshot()) == ([], before)


def test_no_mistake_hides_another(desk):
    text = """
        title: Attention : danger
        agents: [yelow, green]
        logbok: [a]
        equipment: {alien: {draw: lots}, agents: {draw: 1, keep: 2}}
        event:
          tokens: [{type: stargate, at: [A8, 99]}, {type: saucer, at: Z1}]
        mission:
          goal:
            all:
              - camp: {terrain: [ctiy], cells: [Y2]}
              - camp: {zone: Q}
        """
    assert desk.check("secret-file", text.replace("logbok: [a]", "logbook: a\n        favors: x")).found == [
        ("needs-quotes", 1),
        ("unknown-name", 2),
        ("unknown-key", 4),
        ("unknown-name", 4),
        ("invalid-value", 5),
        ("conflicting-values", 5),
        ("invalid-value", 7),
        ("cell-off-board", 7),
        ("missing-key", 8),
        ("unknown-name", 11),
        ("cell-off-board", 11),
        ("unknown-name", 12),
    ]


def test_a_mistake_outside_the_goal_hides_neither_the_verdict_nor_a_glyph(desk):
    text = "agents: [yelow]\nlogbook: 🛸\nmission: {text: a, goal: {camp: {cells: A1}}}"
    assert desk.check("secret-file", text).codes == ["unknown-name", "missing-glyph", "mission-unsolvable"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_and_not_guessed(desk, encoding):
    desk.write("a.yaml", completed("secret-file", "author: Me\ntitle: Été").encode(encoding))
    found = desk.run("check", "a.yaml", "--json").only
    assert (found["code"], found["line"]) == ("not-utf8", 2 if encoding == "cp1252" else 1)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("logbook: " + "x" * 5_000_001, "5 MB"),
        ("a: &a " + "[" * 30 + "]" * 30 + "\nb: " + "[" * 30 + "*a" + "]" * 30, "50 levels"),
        ("a: &a [*a]", "nothing above"),
        ("a: &a " + "x" * 1_000_000 + "\nb: [" + "*a, " * 60 + "]", "500,000 values"),
    ],
    ids=["size", "nesting through an alias", "alias loop", "long text multiplied"],
)
def test_limits_are_refused_by_name(desk, text, limit):
    assert limit in desk.check("secret-file", text).output


def test_references_stay_inside_the_project_unless_root_widens_it(desk):
    desk.document("hex-map", name="../maps/paddock.yaml")
    text = "map: ..\\maps\\paddock.yaml\nmission: {text: a, goal: {camp: {zone: B}}}"
    assert desk.check("secret-file", text).codes == ["outside-root"]
    assert desk.check("secret-file", text, "--root", "..").codes == []
    assert desk.check("secret-file", f"map: {desk.folder / 'example.yaml'}").codes == ["outside-root"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_does_not_lead_out(desk):
    desk.document("hex-map", name="../paddock.yaml")
    (desk.folder / "link.yaml").symlink_to("../paddock.yaml")
    assert desk.check("secret-file", "map: link.yaml").codes == ["outside-root"]


def test_a_folder_is_checked_whole_and_a_shared_mistake_is_told_once(desk):
    desk.document("hex-map", "grid: |\n  c . x .\n  . . . c\n  c . . .", "maps/paddock.yaml")
    for name in ("one.yaml", "two.YML"):
        desk.document("secret-file", "map: maps/paddock.yaml\nmission: {text: a, goal: {camp: {zone: B}}}", name)
    desk.write("notes.yaml", "todo: more forests")
    desk.write(".hidden/config.yaml", "a: b")
    assert desk.run("check", ".", "--json").codes == ["unknown-symbol", "missing-key"]
    (desk.folder / "empty").mkdir()
    assert desk.run("check", "empty", "--json").codes == ["no-document"]


def test_mangled_files_never_crash_the_loader(desk):
    example = PROJECT / "examples/first-secret-file"
    originals = {path.name: path.read_text(encoding="utf-8") for path in sorted(example.glob("*.yaml"))}
    scraps = [*"[]{}:,-#*&!|>'\"\t\n ?", "- ", ": ", "null", "~", "0", "-1", "<<: ", "\n  ", "é", "[]", "{}"]
    chance = random.Random(1)
    for _ in range(400):
        for name, text in originals.items():
            text = "\n".join(line for line in text.split("\n") if not line.lstrip().startswith("#"))
            for _ in range(chance.randrange(3)):
                at = chance.randrange(len(text))
                text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 5, 20]) :]
            desk.write(name, text.encode())
        loaded = load("spare-parts.yaml")
        assert loaded.kind or loaded.diagnostics
        assert all(found.line >= 1 and found.column >= 1 and found.help for found in loaded.diagnostics)


def test_a_console_that_lacks_a_character_still_gets_the_message(desk, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-c", "from playproof.authoring.commands.main import main; main()", "check"]
    done = subprocess.run([*command, desk.document("secret-file", "title: 🛸")], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"U+1F6F8" in done.stdout
