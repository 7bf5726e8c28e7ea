"""Plans that break a scenario: each kind is found, told, drawn, and wins when it is played."""

from pathlib import Path

import pytest
from contacts.random_flaws import check_one
from support import page_text

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.games.contacts.reading import flaws_of
from playproof.engine.contacts.bots.planned import example_game, seat_of


def secret_file(agents, goal, more=""):
    return f"agents: [{agents}]\nmission: {{text: a, goal: {goal}}}\n{more}\n"


def own_goal(goal):
    return f"agents_mission: {{text: a, goal: {goal}}}"


FORESTS = "{camp: {terrain: forest}, count: 3}"
TWO_CELLS = secret_file("yellow, pink", "{camp: {cells: [D5, E5]}}")
WEST_TO_EAST = "{in_order: [{camp: {terrain: forest, cells: A1-D10}, count: 2}, {camp: {cells: K1-L10}}]}"
ONE_PASS = "map: crow-pass\nevent: {changes: {terrain: {of: {cells: F8}, becomes: mountain}}}"
BARRED = secret_file("green, turquoise", WEST_TO_EAST, ONE_PASS)
RUSHED = secret_file("yellow, green", FORESTS, own_goal("{visit: {terrain: lake}, count: 4}, ends_game: true"))
DAY_ONE = secret_file("yellow, pink", "{cross: {terrain: forest}, count: 2}, ends_game: true")
CROWDS = "event: {rules: {days: 3}, tokens: {type: demonstration, at: [B4, C4, B5, C5, C6]}}"
SHELTERED = secret_file("yellow, green", "stay free", CROWDS)
PARADE = "event: {tokens: {type: demonstration, route: [F2, E2, D4, D5, E6, G6]}}"
PART = "event: {tokens: {type: part, at: D5}}"
UNSEEN = "{all: [{camp: {cells: C4-D6}}, {detected: {at_most: 0}}]}"
PLANS = [
    (TWO_CELLS, "ambush", "Pink starts on D3 and covers D5 and E5 on days 1 to 6", "within: 1}}`"),
    (secret_file("pink", "{camp: {near: {of: {cells: C5}}}, on_day: 4}"), "ambush", "on day 4", "within: 1}}`"),
    (secret_file("red", "{camp: {cells: [B4, C4, C5]}}"), "ambush", "covers B4, C4 and C5", "within: 1}}`"),
    (secret_file("orange", "{fetch: part}", PART), "ambush", "covers D5 on days 1 to 6", ""),
    (secret_file("pink", "{camp: {cells: [D5, E5, I1]}, count: 2}"), "ambush", "every win camps on", "within: 1}}`"),
    (secret_file("yellow, green", "{camp: {cells: [D5, E5]}}"), "ambush", "stands on E5 on days 1, 3 and 5", "Tried"),
    (secret_file("green", UNSEEN), "ambush", "searches C4, C5, C6, D4, D5 and D6 on days 1 to 6", "Tried"),
    (BARRED, "blockade", "Turquoise starts on B3 and bars", "alien_costs: {mountain: 3}"),
    (RUSHED, "rush", "can win on day 2 without hunting", "Tried"),
    (RUSHED.replace("lake}, count: 4", "forest}"), "rush", "can win on day 1", "Tried"),
    (RUSHED.replace("{terrain: lake}, count: 4", "{cells: D5}"), "rush", "on day 1", "without `ends_game`"),
    (DAY_ONE, "head-start", "can win on day 1", "`count: 3`"),
    (DAY_ONE.replace("forest", "field") + "mission_cards: {agents: {draw: 1}}", "head-start", "on day 1", ""),
    (SHELTERED, "refuge", "in that order", "in the team"),
    (secret_file("yellow, green", "stay free", PARADE), "free-ride", "F2, E2, D4, D5, E6 and G6", "in the team"),
]


@pytest.mark.parametrize(("text", "code", "plan", "fix"), PLANS, ids=[code for _, code, *_ in PLANS])
def test_a_plan_is_told_with_a_tried_fix_and_wins_its_example_game(desk, text, code, plan, fix):
    document = Project.open(KINDS, [Path(file := desk.document("secret-file", text))]).documents[0]
    (flaw,) = (flaw for flaw in flaws_of(document) if flaw.plans)
    assert flaw.finding.rule.code == code and plan in flaw.finding.message.en and fix in flaw.finding.help.en
    assert "part de" in flaw.finding.message.fr
    desk.write("game.txt", example_game(flaw.scenario, flaw.plans)[0])
    outcome = desk.run("replay", file, "game.txt", "--json").json["outcome"]
    assert outcome in (("agents", "neither") if seat_of(flaw.plans[0]) == "agents" else ("alien",))


@pytest.mark.parametrize(
    ("team", "more", "code"),
    [
        ("yellow, pink", own_goal("{visit: {terrain: mountain}}"), "agents-goal-impossible"),
        ("yellow, brown", own_goal("{visit: {terrain: mountain}}"), None),
        ("yellow, pink", own_goal("{visit: {terrain: mountain}}") + "\nequipment: {alien: {draw: 1}}", None),
        ("red, pink", own_goal("{detect: 1}"), "agents-goal-impossible"),
        ("red, pink", own_goal("{detect: 1}") + "\nevent: {tokens: {type: hut, at: C5}}", None),
        ("yellow, pink", own_goal("{detect: 7}"), "agents-goal-impossible"),
        ("yellow, pink", own_goal("{detect: 6}"), None),
        ("yellow, pink", own_goal("{detect: 7}") + "\nequipment: {agents: {given: a12}}", None),
        ("yellow, pink", own_goal("{never: {visit: {terrain: mountain}}}, ends_game: true"), "rush"),
        ("red, pink", "mission_cards: {agents: {given: paperwork}}", "agents-goal-impossible"),
        ("green", own_goal("{visit: {terrain: forest}, count: 7}"), "agents-goal-impossible"),
        ("green", own_goal("{visit: {terrain: forest}, count: 6}"), None),
        ("yellow, pink", own_goal("{visit: {zone: [A, B, C]}}"), "agents-goal-always-met"),
        ("yellow, pink", own_goal("{never: {visit: {terrain: mountain}}}"), "agents-goal-always-met"),
    ],
)
def test_a_goal_that_the_agents_cannot_meet_or_cannot_miss(desk, team, more, code):
    assert desk.check("secret-file", secret_file(team, FORESTS, more)).codes == ([code] if code else [])


def trigger(when, then):
    return f"event: {{triggers: {{when: {when}, then: {then}}}}}"


@pytest.mark.parametrize(
    "text",
    [
        TWO_CELLS + trigger("captured", "{survive: true}"),
        TWO_CELLS + trigger("{camp: {terrain: forest}}, on_days: 5", "{win: alien}"),
        TWO_CELLS + trigger("{visit: {cells: E5}}", "{win: alien}"),
        TWO_CELLS + "equipment: {alien: {given: b04}}",
        TWO_CELLS.replace("E5]}}", "E5]}}, ends_game: true").replace("[D5, E5]", "D3"),
        secret_file("green", UNSEEN.replace("at_most: 0", "at_most: 1")),
        secret_file("green", UNSEEN, "event: {tokens: {type: crowd, at: C5}}"),
        secret_file("green", UNSEEN, "equipment: {alien: {given: b05}}"),
        DAY_ONE + "mission_cards: {agents: {draw: 1}}",
        BARRED + "equipment: {alien: {draw: 1}}",
        BARRED.replace("F8", "A1"),
        RUSHED + "mission_cards: {agents: {draw: 1}}",
        SHELTERED + "equipment: {agents: {given: a02}}",
        SHELTERED + own_goal("{detect: 3}, ends_game: true"),
    ],
)
def test_a_card_a_trigger_or_another_way_to_win_undoes_a_plan(desk, text):
    assert not {code for _, code, *_ in PLANS} & set(desk.check("secret-file", text).codes)


def test_a_trigger_that_wins_for_the_agents_can_be_rushed(desk):
    outcome = desk.check("secret-file", secret_file("green", FORESTS, trigger("{visit: {cells: A4}}", "{win: agents}")))
    assert outcome.codes == ["rush"] and "stands on A4 on day 1" in outcome.only["message"]


def test_a_ride_that_the_agents_can_surely_stop_is_only_an_ambush(desk):
    text = secret_file("yellow, green", "{camp: {token: demonstration}, count: 3}", PARADE)
    assert desk.check("secret-file", text).codes == ["ambush"]


def test_the_notes_tell_the_plan_in_both_languages(desk):
    file = desk.document("secret-file", BARRED)
    for language, words in (("en", "Turquoise starts on B3"), ("fr", "Turquoise part de B3")):
        assert desk.run("export", file, "-o", language, "--notes", "--language", language).status == 0
        assert words in page_text(desk.pages(f"{language}/notes.pdf")[1])


def test_no_game_refutes_a_plan_on_small_random_files(tmp_path):
    kinds = {kind for seed in range(46, 84) for kind, _ in check_one(tmp_path, seed, most_tables=500)}
    assert kinds == {"ambush", "blockade", "rush", "refuge", "head-start", "free-ride", "impossible", "always met"}


@pytest.mark.parametrize(
    ("text", "plan", "most_lost", "least_won"), [(BARRED, "bars E4", 0, 0), (RUSHED, "stands on", 0.1, 0.9)]
)
def test_balance_reports_a_plan_that_a_drawn_card_leaves_unproved(desk, text, plan, most_lost, least_won):
    file = desk.document("secret-file", text + "equipment: {alien: {draw: 1}}")
    assert desk.run("check", file, "--json").codes == []
    command = ("balance", file, "--games", 100, "--jobs", 1)
    (found,) = desk.run(*command, "--json").json["plans"]
    assert found["seat"] == "agents" and found["games"] == 10 and plan in found["plan"]
    assert found["outcomes"]["alien"]["rate"] <= most_lost and found["outcomes"]["agents"]["rate"] >= least_won
    if text == RUSHED:
        assert found["plan"] in " ".join(desk.run(*command).output.split())


def test_a_flaw_that_one_change_lays_bare_is_mended_in_its_turn(desk):
    text = secret_file("pink", "{all: [{camp: {cells: D5}}, {camp: {cells: H2}}]}")
    advice = desk.check("secret-file", text).only["help"]
    assert "around D5" in advice and "around H2" in advice
    wider = text.replace("{cells: D5}", "{near: {of: {cells: D5}, within: 3}}")
    assert desk.check("secret-file", wider).codes == ["ambush"]
    assert desk.check("secret-file", wider.replace("{cells: H2}", "{near: {of: {cells: H2}, within: 1}}")).codes == []
