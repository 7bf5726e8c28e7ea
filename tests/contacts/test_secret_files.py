"""Set-up checks, the reasons and fixes for an unsolvable mission, and records."""

from pathlib import Path

import pytest

GATES = "event: {tokens: {type: stargate, at: [A8, I2]}}"


def mission(goal):
    return f"mission:\n  text: a\n  goal: {goal}\n"


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("event: {tokens: {type: saucer, at: F3}}", "token-misplaced", "F3, a lake"),
        ("event: {tokens: [{type: saucer, at: E5}, {type: saucer, at: E5}]}", "token-misplaced", "already"),
        ("event: {tokens: {type: stargat, at: [A8, I2]}}", "unknown-name", "`stargate`"),
        (mission("{camp: {token: saucer}}"), "unknown-name", "that `event` places"),
        (mission("{camp: {near: {of: {cells: A1-J2}}}}"), "cell-off-board", "J2"),
        ("agents: 6", "too-few-cities", "5 cities for 6 Agents"),
        ("agents: 13", "not-in-the-box", "12"),
        ("agents: {named: [red, blue], count: 2, alien_chooses: true}", "conflicting-values", "`count: 3`"),
        (mission("{all: [" + "{camp: {zone: A}}, " * 100 + "]}"), "over-limit", "100 parts"),
        (
            mission("{all: [" + "{any: [{never: {camp: {zone: A}}}, {camp: {zone: B}}]}, " * 9 + "]}"),
            "over-limit",
            "256",
        ),
    ],
)
def test_set_up_errors(desk, text, code, words):
    found = desk.check("secret-file", text + "\nallow: too-many-agents").only
    assert found["code"] == code and words in found["words"]


def test_a_team_that_picks_for_itself_may_pick_a_scanner(desk):
    assert (
        "no-scanning-agent" not in desk.check("secret-file", "map: three-rivers\nagents: {named: red, count: 2}").codes
    )
    text = "map: three-rivers\nagents: {named: red, alien_chooses: true}"
    assert "no-scanning-agent" in desk.check("secret-file", text).codes


@pytest.mark.parametrize(
    ("text", "reason", "fix"),
    [
        (mission("{camp: {cells: F3}}"), "can't enter a lake (F3)", "in place of F3"),
        (mission("{camp: {terrain: city, zone: A}, count: 3}"), "can reach 2 cells", "`count: 2`"),
        (mission("{camp: {cells: E5, terrain: city}}"), "no cell of the map fits", "in place of E5"),
        (mission("{any: [{camp: {cells: A1}}, {camp: {cells: F3}}]}"), "a lake (F3)", "in place of A1"),
        (mission("{camp: {cells: E5}, on_day: 7}"), "no day of the game", "with 7 days"),
        (mission("{camp: {zone: A}, count: 7}"), "once a day", "with 7 days"),
        (mission("{never: {detected: {at_most: 0}}}"), "no whole game", "no single small change"),
        (mission("{camp: {cells: I2}, by_day: 1}") + "event: {start: {cells: A8}}", "earliest is day 3", "`by_day: 3`"),
        ("event: {start: {terrain: city}}", "no field or forest to start on", "without `start`"),
        ("event: {rules: {alien_steps: 1}, start: {cells: A3}}", "runs out of new cells", "with 2 steps"),
    ],
)
def test_an_unsolvable_mission_has_a_reason_and_a_fix(desk, text, reason, fix):
    found = desk.check("secret-file", text).only
    assert found["code"] == "mission-unsolvable"
    assert reason in found["message"] and fix in found["help"]


def test_only_the_parts_in_conflict_are_marked_and_each_fix_works(desk):
    text = """
        event: {rules: {days: 3, alien_steps: 5}}
        mission:
          text: a
          goal:
            all:
              - camp: {terrain: field}
              - camp: {cells: A8}
              - never: {camp: {cells: D3}}
              - camp: {cells: I1}
        """
    output = desk.run("check", desk.document("secret-file", text)).output
    assert [line.split()[0] for line in output.splitlines() if "| " in line and line.split()[0].isdigit()] == ["7", "9"]
    assert "example.yaml:9:9" in output and "I1 is 3 days from A8" in output
    fixes = {"with 4 days": ("days: 3", "days: 4"), "with 6 steps": ("steps: 5", "steps: 6")}
    for phrase, (old, new) in fixes.items():
        assert phrase in output
        assert desk.solve("secret-file", text.replace(old, new)).status == 0
    assert "with 4 days" not in desk.solve("secret-file", text).output
    assert "with 4 days" in desk.solve("secret-file", text, "--explain").output


def test_the_goal_in_plain_words(desk):
    goal = """
        mission:
          text: a
          goal:
            in_order:
              - any: [{cross: {terrain: forest, zone: [A, B]}, count: 2}, {camp: {cells: [E5, F6]}, on_day: 2}]
              - detected: {at_most: 1}
              - camp: {near: {of: {terrain: lake}, within: 2}}
              - never: {all: [{camp: {cells: A1-B3}}, {cross: {terrain: city}}]}
        """
    desk.export("secret-file", goal)
    for phrase in [
        "in this order and on separate days:",
        "Do one of these:",
        "Pass through 2 different forest cells in zone A or B.",
        "On day 2, camp on E5 or F6.",
        "Be detected no more than once.",
        "Camp within 2 hexes of a",
        "Never complete the following:",
        "Camp on A1, A2, A3, B1, B2 or B3.",
    ]:
        assert phrase in desk.printed().replace("• ", "")


def test_a_saved_record_replays_to_the_win(desk):
    file = desk.document("secret-file", mission("{in_order: [{cross: {cells: I2}}, {camp: {cells: C8}}]}") + GATES)
    assert desk.run("solve", file, "--record", "games/win.txt").status == 0
    assert desk.run("replay", file, "games/win.txt", "--json").json["outcome"] == "alien"
    lines = Path("games/win.txt").read_text().splitlines()
    desk.write("short.txt", "\n".join(lines[:-1]))
    assert "not over" in desk.run("replay", file, "short.txt").output


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("start D3", "a field or a forest"),
        ("start E5/move F5", "can't enter F5, a lake"),
        ("start E5/move E7", "E7 is not next to E5"),
        ("start E5/move D5 C5 C6 D6", "costs 7 steps"),
        ("start E5/move D5/move E5", "camped on E5 before"),
        ("start B7/move A8", "always leads to I2"),
        ("start E5/dance", "not an action"),
        ("start E5/move Z9", "`Z9` is not a cell"),
        ("move E5", "start camp"),
        ("start E5/move D5/move D4/move C4/move B4/move B5/move A5/move A4", "the game is over: the Alien wins"),
        ("format: 9", "no such setting"),
    ],
)
def test_replay_names_the_first_illegal_line_and_its_rule(desk, lines, words):
    desk.write("game.txt", "# typed by hand\nagents: off\n" + lines.replace("/", "\n") + "  # here\nmove A1")
    outcome = desk.run("replay", desk.document("secret-file", GATES), "game.txt", "--json")
    assert (outcome.status, outcome.only["file"], outcome.only["line"]) == (1, "game.txt", 3 + lines.count("/"))
    assert words in outcome.only["words"]


def test_a_record_typed_loosely_plays_and_a_cornered_alien_is_captured(desk):
    file = desk.document("secret-file", "event: {rules: {alien_steps: 1}}")
    desk.write("game.txt", b"\xef\xbb\xbfAgents : OFF\r\n\r\nSTART b7\r\n  Move a8,\r\nmove A7\r\n")
    assert desk.run("replay", file, "game.txt", "--json").json["outcome"] == "agents"
