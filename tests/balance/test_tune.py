from contextlib import nullcontext
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PROJECT

from playproof.authoring.balancing import editing
from playproof.authoring.balancing.subjects import Subject, UnplayableError
from playproof.engine.core import progress
from playproof.engine.core.verdicts import DEFAULT_STEPS, Budget
from playproof.validators.diagnostics import MistakeError

# A random Alien seldom camps in two forests in two days, and does so more often with each further day.
FILE = """\
# My first file.
kind: secret-file
title: Été
map: heron-valley   # the small one
agents: [yellow]
logbook: The saucer is down.
event:
  rules:
    days: 3   # short

mission:
  text: Hide in the woods.
  goal: {camp: {terrain: forest}, count: 2}
"""


def tune(desk, *args, target="alien=25%"):
    fixed = "--bots", "random", "--jobs", 1, "--games", 800, "--json"
    return desk.run("tune", "file.yaml", "--target", target, *fixed, *args)


def test_a_proposal_is_confirmed_then_written_with_the_layout_kept(desk):
    saved = b"\xef\xbb\xbf" + FILE.replace("\n", "\r\n").encode()
    desk.write("file.yaml", saved)
    run = tune(desk, "--write", 1)
    report, best = run.json, run.json["proposals"][0]
    assert (run.status, report["reached"], report["written"]) == (0, True, 1)
    assert report["games"] <= 800 and report["current"]["rate"] < 0.2 <= best["rate"] <= 0.3
    before, after = (text.split(b"\r\n") for text in (saved, (desk.folder / "file.yaml").read_bytes()))
    changed = [line for line in best["diff"].splitlines()[2:] if line[0] in "+-"]
    assert [f"-{line.decode()}" for line in before if line not in after] == [line for line in changed if line[0] == "-"]
    assert [f"+{line.decode()}" for line in after if line not in before] == [line for line in changed if line[0] == "+"]
    assert changed and b"# short" in b"".join(after)
    assert desk.run("solve", "file.yaml").status == 0
    again = tune(desk, "--write", 1).json
    assert (again["current"]["rate"], again["proposals"], again["written"]) == (best["rate"], [], None)


def test_a_target_out_of_reach_is_said_to_be_and_nothing_unsolvable_is_offered(desk):
    desk.write("file.yaml", FILE.replace("count: 2", "count: 3"))
    before = desk.snapshot()
    run = tune(desk, "--games", 300, target="neither=0%")
    assert (run.status, run.json["reached"], desk.snapshot()) == (1, False, before)
    # With fewer days than camps, `neither` would be as good as certain.
    desk.write("file.yaml", FILE.replace("count: 2", "count: 3").replace("forest", "[field, forest]"))
    diffs = [proposal["diff"] for proposal in tune(desk, "--games", 300, target="neither=90%").json["proposals"]]
    assert not any("+    days: 2" in diff or "+    days: 1" in diff for diff in diffs)


@pytest.mark.parametrize("target", ["alien", "alien=150%", "alien=1", "martian=50%"])
def test_a_wrong_target_is_refused(desk, target):
    desk.write("file.yaml", FILE)
    assert tune(desk, target=target).status == 2


def test_a_stock_scenario_is_never_written(desk):
    run = desk.run("tune", "salad-days", "--target", "alien=50%", "--write", 1)
    assert run.status == 2 and "a copy" in run.output


def test_a_file_that_was_saved_meanwhile_is_left_alone(desk):
    desk.write("file.yaml", FILE + "# a new thought\n")
    before = desk.snapshot()
    with pytest.raises(MistakeError):
        editing.save(desk.folder / "file.yaml", FILE, FILE.replace("days: 3", "days: 4"))
    assert desk.snapshot() == before


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: 1 # why\n", ("a",), "10", "a: 10 # why\n"),
        ("A: {b: 1}\n", ("a", "c", "d"), "2", "A: {b: 1, c: {d: 2}}\n"),
        ("a: {}\n", ("a", "c"), "2", "a: {c: 2}\n"),
        ("a:\nb: 1", ("a", "c"), "2", "a: {c: 2}\nb: 1"),
        ("a:\n  b: >\n    so\n\n# c\nc: 1\n", ("a", "d"), "2", "a:\n  b: >\n    so\n  d: 2\n\n# c\nc: 1\n"),
        ("a:\n- b: 1 # b\n- b: 2\n", ("a", 0, "c"), "3", "a:\n- b: 1 # b\n  c: 3\n- b: 2\n"),
        ("a: {b: 1}\n", ("a", 0, "b"), "3", "a: {b: 3}\n"),
        ("a: [x, y, z]\n", ("a",), ["x", "y"], "a: [x, y]\n"),
        ("a: [x, y, z]\n", ("a",), ["y", "z"], "a: [y, z]\n"),
        ("a:\n  - x # one\n  - y\nb: 1\n", ("a",), ["x"], "a:\n  - x # one\nb: 1\n"),
        ("a:\n  - x # one\nb: 1\n", ("a",), ["x", "y"], "a:\n  - x # one\n  - y\nb: 1\n"),
        ("a:\n- x\nb: 1\n", ("a",), [], "a:\n  []\nb: 1\n"),
        ("a: x, y # us\n", ("a",), ["x"], "a: [x] # us\n"),
        ("a: | # zones\n  A  E\n  O  1\n", ("a",), "1  E\nO  A\n", "a: | # zones\n  1  E\n  O  A\n"),
    ],
)
def test_an_edit_touches_only_its_value(before, path, value, after):
    assert editing.edited(before, {path: value}) == after


def test_a_value_that_an_alias_shares_is_not_edited():
    with pytest.raises(editing.CannotEditError):
        editing.edited("a: &deal {draw: 2}\nb: *deal\n", {("b", "draw"): "3"})


@given(st.lists(st.sampled_from(["equipment", "event", "mission", "rules", "goal"]), max_size=3), st.integers(0, 99))
def test_a_new_key_keeps_every_comment_and_blank_line(parents, number):
    text = editing.edited(FILE, {(*parents, "new"): str(number)})
    assert f"new: {number}" in text
    assert [line for line in FILE.split("\n") if line not in text.split("\n") and "goal" not in line] == []


@pytest.mark.parametrize(
    ("path", "levers"),
    [
        ("contacts/secret-files/the-cordon", {"days", "steps", "team", "equipment.alien", "mission_cards.agents"}),
        ("dark-agent/theatres/polar-station", {"rounds", "objectives", "zones"}),
        ("burncycle/missions/lights-out", {"threat", "threat card", "guards 0", "reward 1 0"}),
    ],
)
def test_each_games_levers_give_files_that_can_be_read(path, levers):
    subject, pulled = Subject.open(PROJECT / "content" / f"{path}.yaml", None, None), set()
    for change in subject.arena.changes():
        try:
            changed = subject.rewritten(editing.edited(subject.recipe.text, change.values))
        except UnplayableError:
            continue
        assert changed.arena.document.model != subject.arena.document.model
        pulled.add(change.lever)
    assert levers <= pulled


def test_a_folder_stands_for_its_only_scenario_and_few_games_are_called_few(desk):
    desk.write("mine/file.yaml", FILE)
    tuned = desk.run("tune", "mine", "--target", "alien=50%", "--games", 100, "--jobs", 1, "--bots", "random")
    assert "file.yaml: 6 games" in tuned.output and "only 6 games, too few to go by" in tuned.output
    desk.write("mine/other.yaml", FILE)
    refused = desk.run("balance", "mine")
    assert refused.status == 2 and "file.yaml" in refused.output and "other.yaml" in refused.output


def test_solving_has_a_budget_and_only_what_is_proved_is_offered(desk, monkeypatch):
    desk.write("file.yaml", FILE)
    steps, tasks, proof = [], [], Subject.proof

    def never_decided(subject, options):
        steps.append(Budget().left)
        return replace(proof(subject, options), verdict="undecided")

    monkeypatch.setattr(Subject, "proof", never_decided)
    token = progress.watcher.set(lambda what, total: tasks.append(what.en) or nullcontext(lambda done: None))
    try:
        assert tune(desk).json["proposals"] == []
    finally:
        progress.watcher.reset(token)
    assert set(steps) == {DEFAULT_STEPS, DEFAULT_STEPS // 30} and 1 <= steps[1:].count(DEFAULT_STEPS) <= 6
    assert "Solving the changed scenarios" in tasks
