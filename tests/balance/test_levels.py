"""Rates at both levels of play, and to a precision."""

import csv
import json
from collections import Counter
from dataclasses import asdict

import pytest
from support import PROJECT

import playproof.authoring
from playproof.authoring.balancing.arena import Played
from playproof.authoring.balancing.studies import enough_games, is_within, rate_of, unpaired_difference
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.catalogue import KINDS
from playproof.authoring.games.burncycle.arena import Burncycle
from playproof.authoring.games.contacts.arena import Contacts
from playproof.authoring.games.dark_agent.arena import DarkAgent

BOTH = ("--bots", "both")
SHORT = "agents: [yellow]\nmission: {text: Hide.}\nevent: {rules: {days: 2}}\n"
GAMES = {
    "secret-file": (Contacts, "alien", "agents"),
    "burncycle-mission": (Burncycle, "team", "corporation"),
    "theatre": (DarkAgent, "blue", "green"),
}


@pytest.fixture
def rig(monkeypatch):
    """Replaces a game's bots by known rates for its first side, so that the right report is known too."""

    def rigged(kind, **rates):
        arena, winner, loser = GAMES[kind]

        def play(self, match):
            rate = rates[match.bots[self.seats[0]]]
            # Multiples of the golden ratio spread evenly, so every run of games is close to the rate.
            wins = match.number * 0.6180339887 % 1 < (rate(self.scenario) if callable(rate) else rate)
            return Played(winner if wins else loser, 1, next(iter(self.causes)), [])

        monkeypatch.setattr(arena, "play", play)

    return rigged


def balance(desk, kind, text, *args):
    return desk.run("balance", desk.document(kind, text), "--jobs", 1, *args)


@pytest.mark.parametrize("kind", GAMES)
def test_both_levels_are_what_each_gives_alone(desk, kind):
    def run(*args):
        return balance(desk, kind, SHORT * (kind == "secret-file"), "--games", 2, "--json", *args).json

    both = run(*BOTH, "--jobs", 2)
    assert {**both, "expert": None, "skill": None} == run()
    assert both["expert"] == run("--bots", "expert") and not both["skill"]["changes_answer"]


@pytest.mark.parametrize(
    ("kind", "leans", "english", "french"),
    [
        ("secret-file", ["alien", "agents"], "it favours the Agents", "il avantage les Agents"),
        ("burncycle-mission", ["easy", "hard"], "it is hard", "il est difficile"),
        ("theatre", ["blue", "green"], "it favours Green", "il avantage Vert"),
    ],
)
def test_skill_is_said_to_change_the_answer(desk, rig, kind, leans, english, french):
    rig(kind, casual=0.9, expert=0.2)
    report = balance(desk, kind, "", *BOTH, "--json", "--pdf", "b.pdf", "--csv", "b.csv").json
    skill, (arena, winner, _) = report["skill"], GAMES[kind]
    assert (report["games"], report["expert"]["games"]) == (arena.games, arena.expert_games)
    assert (skill["changes_answer"], list(skill["leans"].values())) == (True, leans)
    assert skill["difference"][winner]["rate"] == pytest.approx(-0.7, abs=0.02)
    for text in (skill["summary"], " ".join(desk.printed("b.pdf").split()), balance(desk, kind, "", *BOTH).output):
        assert "Skill changes the answer" in text and f"with expert bots {english}" in text
    assert f"avec des experts {french}" in balance(desk, kind, "", *BOTH, "--lang", "fr").output
    rows = list(csv.DictReader((desk.folder / "b.csv").read_text("utf-8-sig").splitlines()))
    rates = [float(row["rate"]) for row in rows if row["table"] in ("outcomes", "skill") and row["outcome"] == winner]
    assert rates == pytest.approx([0.9, 0.2, -0.7], abs=0.02)
    assert json.loads(json.dumps(asdict(playproof.authoring.balance("example.yaml", bots="both")))) == report


@pytest.mark.parametrize(
    ("casual", "expert", "words"),
    [(0.95, 0.65, "same answer: it favours the Alien"), (0.57, 0.53, "gap could be chance")],
)
def test_a_gap_alone_or_a_lean_alone_does_not_change_the_answer(desk, rig, casual, expert, words):
    rig("secret-file", casual=casual, expert=expert)
    skill = balance(desk, "secret-file", "", *BOTH, "--json").json["skill"]
    assert not skill["changes_answer"] and words in skill["summary"]


def test_a_seat_that_plays_at_one_count_only_has_a_smaller_even_share():
    arena = Subject.open(KINDS, PROJECT / "content/dark-agent/theatres/open-city.yaml", None, None).arena
    assert arena.lean(Counter(blue=36, green=36, red=20, yellow=8, tie=50)).key == "neither"
    assert arena.lean(Counter(blue=32, green=32, red=18, yellow=18)).key == "yellow"


@pytest.mark.parametrize(
    ("labels", "expert", "advice"),
    [
        ("favours: alien", 0.8, []),
        ("favours: alien", 0.2, [(1, "favours_among_experts: agents")]),
        ("favours: alien\nfavours_among_experts: agents", 0.2, []),
        ("favours: alien\nfavours_among_experts: agents", 0.5, [(2, "favours_among_experts: neither")]),
        ("favours: agents", 0.8, [(1, "favours: alien")]),
        ("favours: neither", 0.2, [(1, "favours: alien"), (1, "favours_among_experts: agents")]),
        ("favours: alien\nallow: label-disagrees", 0.2, []),
    ],
)
def test_each_level_is_held_against_its_own_label(desk, rig, labels, expert, advice):
    rig("secret-file", casual=0.8, expert=expert)
    run = balance(desk, "secret-file", labels, *BOTH, "--games", 600, "--json", "--strict")
    assert [(one["line"], one["help"].split("`")[1]) for one in run.json["diagnostics"]] == advice
    assert run.status == bool(advice)


def test_a_complexity_stands_if_either_level_bears_it_out(desk, rig):
    rig("burncycle-mission", casual=0.2, expert=0.65)
    codes = [balance(desk, "burncycle-mission", f"complexity: {n}", *BOTH, "--json").codes for n in (1, 2, 3)]
    assert codes == [["label-disagrees"], [], []]


@pytest.mark.parametrize(
    ("labels", "advice"),
    [
        ("challenge: hard\nchallenge_among_experts: medium\ncomplexity: 1", []),
        ("challenge: hard", ["challenge_among_experts: medium"]),
        ("challenge: medium", ["challenge: hard"]),
    ],
)
def test_a_challenge_is_held_against_each_level_in_place_of_the_complexity(desk, rig, labels, advice):
    rig("burncycle-mission", casual=0.2, expert=0.65)
    found = balance(desk, "burncycle-mission", labels, *BOTH, "--json").json["diagnostics"]
    assert [one["help"].split("`")[1] for one in found] == advice


def test_a_challenge_is_printed_and_the_experts_one_needs_it(desk):
    assert desk.export("burncycle-mission", "challenge: hard\nchallenge_among_experts: medium").status == 0
    assert "hard; among experts, medium" in " ".join(desk.printed().split())
    alone = desk.run("check", desk.document("burncycle-mission", "challenge_among_experts: easy"))
    assert alone.status == 1 and "put it beside `challenge`" in alone.output


def test_the_experts_label_is_printed_and_needs_the_other(desk):
    assert desk.export("secret-file", "favours: neither\nfavours_among_experts: agents").status == 0
    assert "neither side; among experts, the Agents" in " ".join(desk.printed().split())
    alone = desk.run("check", desk.document("secret-file", "favours_among_experts: agents"))
    assert alone.status == 1 and "put it beside `favours`" in alone.output


def test_two_files_are_compared_at_each_level(desk, rig):
    rig("secret-file", casual=0.5, expert=lambda scenario: 0.9 if scenario.days == 2 else 0.5)
    files = desk.document("secret-file", "", "long.yaml"), desk.document("secret-file", SHORT, "short.yaml")
    report = desk.run("balance", *files, *BOTH, "--within", 5, "--jobs", 1, "--json", "--pdf", "b.pdf").json
    assert [file["skill"]["changes_answer"] for file in report["files"]] == [False, True]
    change = report["expert_difference"]["alien"]
    assert report["difference"]["alien"]["rate"] == 0 and change["rate"] == pytest.approx(0.4, abs=0.01)
    assert change["high"] - change["low"] <= 0.1 and desk.printed("b.pdf").count("From long.yaml to short.yaml") == 2


def test_ctrl_c_among_the_experts_keeps_the_casual_games(desk, rig):
    def interrupt(scenario):
        raise KeyboardInterrupt

    rig("secret-file", casual=0.5, expert=interrupt)
    run = balance(desk, "secret-file", "", *BOTH, "--json", "--pdf", "b.pdf")
    assert (run.status, run.json["games"], run.json["interrupted"], run.json["skill"]) == (130, 1000, True, None)


@pytest.mark.parametrize(("rate", "within", "games"), [(0, "5", 73), (0.5, "±5%", 380), (1, "2,5", 150)])
def test_within_stops_when_the_intervals_are_that_narrow(desk, rig, rate, within, games):
    rig("secret-file", casual=rate)
    report = balance(desk, "secret-file", "", "--within", within, "--json").json
    assert report["narrow_enough"] and report["games"] == games
    cut = "--within", within, "--games", report["games"] - 1
    assert balance(desk, "secret-file", "", *cut, "--json").json["narrow_enough"] is False
    assert "raise --games" in balance(desk, "secret-file", "", *cut).output


def test_within_stops_at_the_same_game_at_any_number_of_jobs_and_on_a_whole_turn(desk):
    def run(*args):
        return desk.run("balance", "open-city", "--bots", "random", "--json", *args).json

    alone = run("--within", 25, "--jobs", 1)
    assert run("--within", 25, "--jobs", 2) == alone == {**run("--games", alone["games"]), "narrow_enough": True}
    assert {group["games"] for group in alone["by"]["players"].values()} == {alone["games"] / 3}


def coverage(truth, points):
    """The exact chance that a run which stops by the rule ends with the true rate in its interval."""
    running, covered = {0: 1.0}, 0
    for games in range(1, enough_games(points) + 1):
        after = Counter()
        for wins, chance in running.items():
            after[wins] += chance * (1 - truth)
            after[wins + 1] += chance * truth
        running = {}
        for wins, chance in after.items():
            rate = rate_of(wins, games)
            if not is_within(rate, points):
                running[wins] = chance
            elif rate.low <= truth <= rate.high:
                covered += chance
    assert not running
    return covered


def test_stopping_early_keeps_the_interval_honest():
    chances = [coverage(percent / 100, 10) for percent in range(3, 51, 4)]
    assert min(chances) > 0.92 and sum(chances) / len(chances) > 0.945


def test_the_difference_between_levels_matches_newcombes_example():
    change = unpaired_difference(rate_of(48, 80), rate_of(56, 70))
    assert (change.rate, change.low, change.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=2e-4)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        *((("--within", typed), "from 0.5 to 25") for typed in ("0", "0.05", "26", "nan", "five", "")),
        (("--bots", "alien=both"), "write --bots both"),
        (("--bots", "bth"), "`both`"),
    ],
)
def test_a_wrong_option_is_named(desk, args, words):
    run = balance(desk, "secret-file", "", *args)
    assert run.status == 2 and words in run.output


def tune(desk, *args, days=4):
    text = f"agents: [yellow]\nmission: {{text: Hide.}}\nevent: {{rules: {{days: {days}}}}}"
    return desk.run("tune", desk.document("secret-file", text), "--target", "alien=50%", "--jobs", 1, *args)


def by_days(rates):
    return lambda scenario: rates.get(scenario.days, 0.9)


def test_tune_prefers_a_larger_change_that_holds_and_names_those_that_do_not(desk, rig):
    rig("secret-file", casual=by_days({3: 0.5, 5: 0.5, 6: 0.5}), expert=by_days({3: 0.2, 5: 0.42, 6: 0.5}))
    report = tune(desk, "--json").json
    first = report["proposals"][0]
    assert first["changes"] == ["days: 6 instead of 4"] and first["expert"]["holds"] and first["expert"]["games"] == 200
    assert [one["expert"]["holds"] for one in report["proposals"]] == [True, False, False]
    assert report["expert_games"] <= 1000 and report["games"] <= 20_000
    printed = tune(desk).output
    assert printed.index("bots: it holds") < printed.index("it may not hold") < printed.index("it does not hold")
    alone = tune(desk, "--json", "--bots", "casual").json
    assert alone["expert_games"] == 0 and alone["proposals"][0]["expert"] is None
    assert alone["proposals"][-1]["changes"] == first["changes"]


def test_experts_play_five_scenarios_at_most_and_may_confirm_none(desk, rig):
    rig("secret-file", casual=lambda one: 0.9 if (one.days, one.file.agents.size) == (4, 1) else 0.5, expert=0.1)
    run = tune(desk, "--games", 4000)
    assert run.status == 0 and "confirm none of them" in run.output and "200 of them by expert bots" in run.output
    assert run.output.count("in 40 games by expert bots: it does not hold") == 3


def test_a_file_on_target_is_played_by_experts_too(desk, rig):
    rig("secret-file", casual=0.5, expert=0.25)
    assert "and expert bots are not" in tune(desk).output
    assert tune(desk, "--json").json["current"]["expert"]["holds"] is False
    rig("secret-file", casual=0.5, expert=0.5)
    assert "nothing to change" in tune(desk).output


@pytest.mark.parametrize(
    ("kind", "text", "tried"),
    [
        ("secret-file", "event: {rules: {days: 7}}", {5, 6, 8}),
        ("secret-file", "event: {rules: {days: 8}}", {6, 7}),
        ("secret-file", "event: {rules: {days: 10}}", {8, 9}),
        ("theatre", "rounds: 9", {7, 8, 10}),
        ("theatre", "rounds: 12", {10, 11}),
    ],
)
def test_tune_keeps_within_the_box(desk, kind, text, tried):
    arena = Subject.open(KINDS, desk.folder / desk.document(kind, text), None, None).arena
    lengths = [change for change in arena.changes() if change.lever in ("days", "rounds")]
    assert {int(value) for change in lengths for value in change.values.values()} == tried
