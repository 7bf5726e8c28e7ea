"""A designer's own terrains, on a map, in an event and in a components file."""

import pytest
from contacts.hunts import game_of, play

SWAMP = "swamp: {name: {en: swamp, fr: marais}, symbol: S, cost: 4}"
TAR = "event: {terrains: {tar: {%s}}, changes: {terrain: {of: {cells: [E1, E2, E3]}, becomes: tar}}}"


def strip(desk, terrains=SWAMP, more=""):
    """A map of one row, with the swamp on C1, and a file that must camp on D1 on day 1."""
    desk.document("hex-map", f"days: 1\nterrains: {{{terrains}}}\ngrid: c . s .\nzones: A A A A", "strip.yaml")
    return f"map: strip.yaml\nagents: 1\nmission: {{text: a, goal: {{camp: {{cells: D1}}}}}}\n{more}"


@pytest.mark.parametrize(
    ("terrains", "more", "verdict"),
    [
        (SWAMP, "", "solvable"),
        (SWAMP.replace("4", "5"), "", "unsolvable"),
        (SWAMP.replace("4", "5"), "event: {rules: {alien_costs: {Swamp: 2}}}", "solvable"),
        (SWAMP, "event: {rules: {alien_cannot_enter: swamp}}", "unsolvable"),
        (SWAMP, "event: {terrains: {swamp: {enter: agents}}}", "unsolvable"),
        ("swamp: {symbol: s, enter: nobody}", "", "unsolvable"),
        (SWAMP, "event: {start: {terrain: swamp}}", "unsolvable"),
        ("swamp: {symbol: s, start: true}", "event: {start: {terrain: swamp}}", "solvable"),
        (SWAMP, "event: {triggers: {when: morning, then: {spread: swamp}}}", "unsolvable"),
    ],
)
def test_the_verdict_follows_cost_and_entry(desk, terrains, more, verdict):
    file = desk.document("secret-file", strip(desk, terrains, more))
    assert desk.run("solve", file, "--json").json["verdict"] == verdict


@pytest.mark.parametrize(("enter", "alien", "agent"), [("alien", True, False), ("agents", False, True)])
def test_who_may_enter(desk, enter, alien, agent):
    game = game_of(desk, "agents: [yellow]\n" + TAR % f"enter: {enter}")
    moved = play(game, "start F1/deploy yellow D4/move E1")
    assert "a cell of tar" in moved if not alien else moved.day == 1
    assert isinstance(play(game, "start F1/deploy yellow D4/move G1/yellow to E3"), str) != agent


def test_an_agent_of_a_components_file_may_name_a_terrain_of_the_event(desk):
    desk.document("contacts-components", "agents: {wader: {name: W, move: {steps: 2, onto: tar}}}", "p.yaml")
    game = game_of(desk, "agents: [wader]\ncomponents: p.yaml\n" + TAR % "enter: nobody")
    assert not isinstance(play(game, "start F1/deploy wader D4/move G1/wader to E3"), str)
    found = desk.check("secret-file", "components: p.yaml").only
    assert found["code"] == "unknown-name" and found["file"].endswith("p.yaml") and "`terrains`" in found["words"]


def test_components_checked_alone_get_one_warning_for_a_terrain_that_they_do_not_define(desk):
    pieces = "agents:\n  wader: {name: W, move: {steps: 2, onto: xyz}}\n  diver: {name: D, move: {teleport: xyz}}"
    alone = desk.check("contacts-components", pieces)
    assert (alone.status, alone.found) == (0, [("terrain-not-defined", 2)]) and "`xyz`" in alone.only["words"]
    assert desk.check("contacts-components", f"terrains: [xyz]\n{pieces}").found == [("invalid-value", 1)]


def test_a_terrain_that_looks_like_a_slip_is_none_where_the_scenario_defines_it(desk):
    desk.document("contacts-components", "agents: {diver: {name: D, move: {steps: 2, onto: fountain}}}", "p.yaml")
    assert desk.run("check", "p.yaml", "--json").codes == ["unknown-name"]
    desk.document("secret-file", "components: p.yaml\nevent: {terrains: {fountain: {}}}")
    assert desk.run("check", ".", "--json").codes == []


@pytest.mark.parametrize(
    ("kind", "text", "code", "words"),
    [
        ("secret-file", "event: {start: {terrain: Forrest}}", "unknown-name", "did you mean `forest`"),
        ("secret-file", "event: {start: {terrain: forêt}}", "unknown-name", "did you mean `forest`"),
        ("secret-file", "event: {rules: {alien_costs: {lac: 1}}}", "unknown-key", "did you mean `lake`"),
        ("secret-file", "event: {terrains: {lava: {}}, start: {terrain: lavva}}", "unknown-name", "`lava`"),
        ("secret-file", "event: {terrains: {lava: {cost: x}}, start: {terrain: lava}}", "invalid-value", "number"),
        ("secret-file", "event: {terrains: {lava: {symbol: v}}}", "conflicting-values", "only a map"),
        ("secret-file", "event: {terrains: {lava: {icon: starr}}}", "unknown-name", "`star`"),
        ("secret-file", "event: {terrains: {lava: {enter: nobody, cost: 2}}}", "conflicting-values", "can't enter"),
        ("secret-file", "event: {terrains: {lake: {cost: 2}}}", "conflicting-values", "`alien_costs`"),
        ("secret-file", "event: {terrains: {zone: {cost: 2}}}", "unusable-name", "`zone`"),
        ("contacts-components", "agents: {a: {name: A, move: {teleport: citty}}}", "unknown-name", "`city`"),
        ("hex-map", "terrains: {fen: {symbol: F}}", "conflicting-values", "draws `forest` already"),
        ("hex-map", "terrains: {fen: {symbol: fe}}", "conflicting-values", "one character"),
        ("hex-map", "terrains: {fen: {symbol: n}}\ngrid: c n x\nzones: A A A", "unknown-symbol", "`n` fen"),
    ],
)
def test_mistakes(desk, kind, text, code, words):
    found = desk.check(kind, text).only
    assert found["code"] == code and words in found["words"]
