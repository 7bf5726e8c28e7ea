import csv
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import asdict
from random import Random

import pytest

import playproof.authoring
from playproof.authoring.balancing.studies import paired_difference, rate_of
from playproof.engine.core import progress

RANDOM = ("--bots", "random")
# Nothing to do but stay free, against one Agent.
EASY = "agents: [yellow]\nmission: {text: Hide., goal: {camp: {terrain: field}}}\nevent: {rules: {days: 2}}\n"
COMMAND = [sys.executable, "-c", "from playproof.authoring.commands.main import main; main()"]


def balance(desk, kind, text, *args):
    return desk.run("balance", desk.document(kind, text), "--jobs", 1, "--json", *args)


@pytest.mark.parametrize(
    ("kind", "outcomes", "breakdowns"),
    [
        ("secret-file", ["alien", "agents", "neither"], {"start", "zone", "card", "agent"}),
        ("theatre", ["blue", "green", "tie"], {"seat", "players", "start", "card"}),
        ("burncycle-mission", ["team", "corporation"], {"players", "captain", "threat", "start", "floor", "card"}),
    ],
)
def test_every_game_is_measured_and_drawn(desk, kind, outcomes, breakdowns):
    run = balance(desk, kind, "", "--games", 8, "--seed", 5, "--pdf", "out/b.pdf")
    report = run.json
    assert (run.status, report["games"], report["seed"], list(report["outcomes"])) == (0, 8, 5, outcomes)
    for table in (report["outcomes"], report["causes"]):
        assert sum(share["rate"] for share in table.values()) == pytest.approx(1)
        assert all(0 <= share["low"] <= share["rate"] <= share["high"] <= 1 for share in table.values())
    assert set(report["by"]) == breakdowns and sum(report["length"]["games"].values()) == 8
    assert sum(group["games"] for group in report["by"]["start"].values()) == (16 if kind == "theatre" else 8)
    printed = desk.printed("out/b.pdf")
    assert "8 games by casual bots, seed 5" in printed and "No human playtest" in printed and "small disc" in printed


@pytest.mark.parametrize(("kind", "games"), [("secret-file", 45), ("theatre", 14), ("burncycle-mission", 9)])
def test_a_seed_gives_the_same_result_at_any_number_of_jobs(desk, kind, games):
    alone = balance(desk, kind, "", "--games", games).json
    assert balance(desk, kind, "", "--games", games, "--jobs", 2).json == alone
    assert balance(desk, kind, "", "--games", games, "--seed", 2).json["by"] != alone["by"]


def test_cards_and_picked_agents_have_their_own_rates(desk):
    text = "agents: 2\nequipment: {alien: {draw: 3, keep: 1}, agents: {draw: 2}}"
    by = balance(desk, "secret-file", text, "--games", 30, *RANDOM).json["by"]
    assert sum(group["games"] for group in by["card"].values()) == 3 * 30
    assert sum(group["games"] for group in by["agent"].values()) == 2 * 30


def test_player_counts_take_turns_unless_one_is_asked_for(desk):
    def counts(*args):
        by = desk.run("balance", "open-city", "--games", 6, "--json", *RANDOM, *args).json["by"]
        return {players: group["games"] for players, group in by["players"].items()}

    assert counts() == {"2": 2, "3": 2, "4": 2}
    assert counts("--players", 3) == {"3": 6}


def test_a_label_is_contested_only_when_the_interval_excludes_it(desk):
    def run(text, *args):
        return balance(desk, "secret-file", f"{text}\n{EASY}", "--games", 30, *args)

    wrong = run("favours: agents")
    assert (wrong.status, wrong.found) == (0, [("label-disagrees", 1)])
    assert "`favours: alien`" in wrong.only["help"]
    assert [edit["text"] for fix in wrong.only["fixes"] for edit in fix["edits"]] == ["favours: alien\n"]
    assert run("favours: agents", "--strict").status == 1
    assert run("favours: agents", "--games", 2).codes == []
    assert run("favours: alien").codes == []
    assert run("favours: agents\nallow: label-disagrees").codes == []
    assert run("favours: agents", "--bots", "agents=random").codes == []


def test_a_complexity_is_contested_only_if_it_was_declared(desk):
    assert balance(desk, "burncycle-mission", "complexity: 3", "--games", 8).found == [("label-disagrees", 1)]
    assert balance(desk, "burncycle-mission", "", "--games", 8, *RANDOM).found == []


def test_two_files_are_compared_on_the_same_seeds(desk):
    hard, easy = desk.document("secret-file", "", "hard.yaml"), desk.document("secret-file", EASY, "easy.yaml")
    args = "--games", 40, "--jobs", 1, *RANDOM
    same = desk.run("balance", hard, hard, "--json", *args).json
    assert {change["rate"] for change in same["difference"].values()} == {0}
    both = desk.run("balance", hard, easy, "--json", "--pdf", "b.pdf", *args).json
    assert both["files"][1] == desk.run("balance", easy, "--json", *args).json
    first, second = (file["outcomes"]["alien"]["rate"] for file in both["files"])
    assert both["difference"]["alien"]["rate"] == pytest.approx(second - first)
    assert both["difference"]["alien"]["low"] > 0
    assert "From hard.yaml to easy.yaml" in desk.printed("b.pdf")
    assert "De hard.yaml à easy.yaml" in desk.run("balance", hard, easy, "--lang", "fr", *args).output
    assert desk.run("balance", hard, "open-city").status == 2


@pytest.mark.parametrize(("language", "separator", "point"), [("en", ",", "."), ("fr", ";", ",")])
def test_the_csv_holds_the_figures_and_no_formula(desk, language, separator, point):
    name = desk.document("secret-file", EASY, "=1+1.yaml")
    report = desk.run("balance", name, "--games", 20, "--csv", "b.csv", "--json", "--lang", language, *RANDOM).json
    rows = list(csv.DictReader((desk.folder / "b.csv").read_text("utf-8-sig").splitlines(), delimiter=separator))
    assert {row["file"] for row in rows} == {"'=1+1.yaml"}
    assert rows[0]["outcome"] == "alien"
    assert rows[0]["low"] == f"{report['outcomes']['alien']['low']:.4f}".replace(".", point)
    assert {row["group"] for row in rows if row["table"] == "start"} == set(report["by"]["start"])


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("--games", 0), "--games goes from 1"),
        (("--jobs", 0), "--jobs goes from 1"),
        (("--bots", "clever"), "`random`, `casual` or `expert`"),
        (("--bots", "blue=expert"), "`alien` or `agents`"),
        (("--players", 3), "leave out --players"),
        (("--csv", "example.yaml"), "not a YAML one"),
    ],
)
def test_a_wrong_option_is_named(desk, args, words):
    run = desk.run("balance", desk.document("secret-file"), *args)
    assert run.status == 2 and words in run.output


@pytest.mark.parametrize(
    ("kind", "text", "code"),
    [
        ("secret-file", "agents: [yelow]", "unknown-name"),
        ("secret-file", "mission: {text: Go., goal: {camp: {cells: E5}, count: 2}}", "mission-unsolvable"),
        ("hex-map", "", "wrong-kind"),
    ],
)
def test_a_file_that_cannot_be_played_gives_its_diagnostic(desk, kind, text, code):
    run = balance(desk, kind, text)
    assert (run.status, run.codes) == (1, [code])
    result = playproof.authoring.balance("example.yaml")
    assert (result.games, [diagnostic.code for diagnostic in result.diagnostics]) == (0, [code])


def test_the_python_api_gives_what_the_command_prints(desk):
    printed = balance(desk, "secret-file", EASY, "--games", 10, "--bots", "Alien = Random").json
    result = playproof.authoring.balance("example.yaml", games=10, bots="alien=random")
    assert json.loads(json.dumps(asdict(result))) == printed
    assert result.bots == {"alien": "random", "agents": "casual"}


def test_an_interrupted_run_reports_what_a_shorter_one_would(desk):
    @contextmanager
    def impatient(what, total):
        games = iter(range(1, total))

        def advance(done):
            if next(games) == 25:
                raise KeyboardInterrupt

        yield advance

    shorter = balance(desk, "secret-file", EASY, "--games", 25, *RANDOM).json
    token = progress.watcher.set(impatient)
    try:
        cut = balance(desk, "secret-file", EASY, "--games", 5000, "--jobs", 2, *RANDOM)
    finally:
        progress.watcher.reset(token)
    assert (cut.status, cut.json) == (130, {**shorter, "interrupted": True})


@pytest.mark.skipif(sys.platform != "linux", reason="it watches /proc")
def test_ctrl_c_at_a_terminal_stops_every_process_quietly(desk):
    args = ["balance", desk.document("secret-file"), "--games", "1000000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *args], start_new_session=True, text=True, **pipes) as process:
        children = desk.folder / f"/proc/{process.pid}/task/{process.pid}/children"
        while process.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.05)
        time.sleep(1)
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when the workers, which share them, have ended too.
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, json.loads(output)["interrupted"]) == (130, "", True)


def test_the_post_quotes_the_figure_with_its_bots_and_games(desk):
    rate = balance(desk, "secret-file", EASY, "--games", 20, *RANDOM).json["outcomes"]["alien"]["rate"]
    assert desk.export("secret-file", EASY, "--balance", 20, *RANDOM).status == 0
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert "Low Tide: 20 games by random bots, seed 1" in post and f"the Alien wins {rate:.0%} (" in post
    assert "No human playtest" in post
    assert desk.export("secret-file", EASY, *RANDOM).status == 2


def test_the_intervals_match_known_values_and_cover_the_truth():
    assert asdict(rate_of(81, 263)) == {"rate": 0.308, "low": 0.2553, "high": 0.3662}
    random, covered = Random(1), 0
    for _ in range(1000):
        pairs = Counter(random.choices([("a", "a"), ("a", "b"), ("b", "a"), ("b", "b")], [4, 1, 2, 3], k=100))
        change = paired_difference(pairs, "a")
        covered += change.low <= 0.1 <= change.high
    assert 930 <= covered <= 970
