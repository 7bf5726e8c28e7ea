from contextlib import nullcontext
from dataclasses import replace

import pytest
from support import PROJECT

from playproof.authoring import editing
from playproof.authoring.balancing.subjects import Subject, UnplayableError
from playproof.authoring.catalogue import KINDS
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
    ("path", "levers"),
    [
        ("contacts/secret-files/the-cordon", {"days", "steps", "team", "equipment.alien", "mission_cards.agents"}),
        ("dark-agent/theatres/polar-station", {"rounds", "objectives", "zones"}),
        ("burncycle/missions/lights-out", {"threat", "threat card", "guards 0", "reward 1 0"}),
    ],
)
def test_each_games_levers_give_files_that_can_be_read(path, levers):
    subject, pulled = Subject.open(KINDS, PROJECT / "content" / f"{path}.yaml", None, None), set()
    for change in subject.arena.changes():
        try:
            changed = subject.rewritten(editing.Editor(subject.recipe.text).updated(change.values).text)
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
