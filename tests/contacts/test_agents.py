"""Each Agent's effect and its limit. The map is drawn in hunts.py."""

import pytest
from contacts.hunts import game_of, hunt, play, possible, result

CANNOT_MOVE, CANNOT_AIM = "must move to another free cell", "one of its skills within its reach"


# The Alien's first move is given as its start, then its route.
@pytest.mark.parametrize(
    ("team", "alien", "lines", "expected"),
    [
        ("yellow", "F1 F2", "yellow to E4/yellow detect", "detected"),
        ("yellow", "F2 F1", "yellow to E4/yellow detect", "nothing"),
        ("yellow", "F2 F1", "yellow to F1", "captured"),
        ("yellow", "F2 G1", "yellow to G1", CANNOT_MOVE),
        ("yellow", "F3 E4", "yellow to E4 F4/yellow pass", "nothing"),
        ("yellow", "F2 F1", "yellow to D4", CANNOT_MOVE),
        ("yellow", "F2 F1", "yellow to G4", CANNOT_MOVE),
        ("yellow", "F2 F1", "yellow to C6/yellow pass", "nothing"),
        ("yellow, green", "F2 F1", "yellow to A4", CANNOT_MOVE),
        ("yellow, green", "F2 F1", "green to B4/green pass/yellow to C4 B4 A4/yellow pass", "nothing"),
        ("yellow, green", "F2 F1", "yellow to E4/green to B4", CANNOT_AIM),
        ("yellow, green", "F2 F1", "yellow to E4/yellow pass/yellow to F4", "each one moves once"),
        # A mountain hides the cells straight behind it, and no others.
        ("yellow", "I4 H4", "yellow to F4/yellow detect", "nothing"),
        ("yellow", "I3 H3", "yellow to F4/yellow detect", "detected"),
        ("green", "F2 F1", "green to E4/green detect", "detected"),
        ("green", "H2 H1", "green to E4/green detect", "nothing"),
        ("green", "F2 F1", "green to E1", CANNOT_MOVE),
        ("brown", "F2 F1", "brown to F4/brown detect", "nothing"),
        ("brown", "F2 F1", "brown to F4/brown pass/move G1/brown to G4/brown detect", "detected"),
        ("orange", "I4 H4", "orange to E4/orange detect H4 I4 I5 H5", "detected"),
        ("orange", "I4 H4", "orange to E4/orange detect A1 B1 A2 B2", "nothing"),
        ("orange", "I4 H4", "orange to E4/orange detect A1 B1 C1 D1", CANNOT_AIM),
        ("orange", "I4 H4", "orange to E4/orange capture H4", "captured"),
        ("orange", "I4 H4", "orange to E4/orange capture I4", "nothing"),
        ("orange", "I4 H4", "orange to E4/orange detect A1 B1 A2 B2/orange capture H4", "Alien's turn"),
        ("pink", "G3 F3", "pink to E4/pink capture", "captured"),
        ("pink", "F3 F2", "pink to E4/pink capture", "nothing"),
        ("pink", "G3 F3", "pink to E4/pink detect", CANNOT_AIM),
        ("blue", "B5 B4", "blue to F4/blue detect E4 G4", "detected"),
        ("blue", "I4 H4", "blue to F4/blue detect E4 G4", "nothing"),
        ("blue", "B5 B4", "blue to F4/blue detect F3 G3", "nothing"),
        ("blue", "B5 B4", "blue to F4/blue detect E4 F3 G3", CANNOT_AIM),
        ("blue", "B5 B4", "blue to F4/blue capture B4", "captured"),
        ("blue", "B5 B4", "blue to F4/blue capture C4", "nothing"),
        ("blue", "A5 B5", "blue to F4/blue capture B5", CANNOT_AIM),
        ("blue", "I4 H4", "blue to F4/blue capture H4", CANNOT_AIM),
        ("red", "F3 E4", "red to E4 F4 G5/red capture", "captured"),
        ("red", "F3 E4", "red to E5 F5 G5/red capture", "nothing"),
        ("red", "F3 E4", "red to G5", "route matters"),
        ("red", "F3 E4", "red to E5 F5 G5 H5", CANNOT_MOVE),
        ("black", "F3 E4", "black to E4 I4", "captured"),
        ("black", "H4 I4", "black to E4 I4", "captured"),
        ("black", "I4 H4", "black to E4 I4/black detect", "detected"),
        ("black", "H4 I4", "black to E4 H4/black detect", "nothing"),
        ("black", "H4 I4", "black to E4 G4", CANNOT_MOVE),
        ("black", "H4 I4", "black to E4 H5", CANNOT_MOVE),
        ("black, yellow", "I4 I5", "yellow to C4/yellow pass/black carry C4 H4 I5", "captured"),
        ("black, yellow", "I4 I5", "yellow to C4/yellow pass/black carry C4 H4 I6", CANNOT_MOVE),
        ("black, yellow", "I4 I5", "black carry C4 H4 I5", CANNOT_MOVE),
        ("white", "I4 I3", "white to I1/white detect", "detected"),
        ("white", "I3 I4", "white to I1/white detect", "nothing"),
        ("white", "I3 I2", "white to I1/white capture", "captured"),
        ("white", "I4 I3", "white to I1/white capture", "nothing"),
        ("white", "I4 I3", "white to E4", CANNOT_MOVE),
        ("white", "I4 I3", "white to D4", CANNOT_MOVE),
        ("turquoise", "G3 F3", "turquoise to E4/turquoise block F4/turquoise detect", "detected"),
        ("turquoise", "G3 F3", "turquoise to E4/turquoise block F3/turquoise detect", "nothing"),
        ("turquoise", "F3 F2", "turquoise to E4/turquoise pass/turquoise detect", "nothing"),
        ("turquoise", "G3 F3", "turquoise to E4/turquoise block G3", CANNOT_AIM),
        ("turquoise", "G3 F3", "turquoise to E4/turquoise block F4/turquoise pass/move F4", "a barrier"),
        (
            "turquoise",
            "G3 F3",
            "turquoise to E4/turquoise block F4/turquoise pass/move F2/turquoise to F4",
            CANNOT_MOVE,
        ),
        ("purple", "F3 F2", "purple to E4/purple detect F3 G3/trace F3", "detected"),
        ("purple", "F3 F2", "purple to E4/purple detect F4 G3 H3 I3", "nothing"),
        ("purple", "F3 F2", "purple to C4/purple detect C3 B3 A3", CANNOT_AIM),
        ("purple", "F3 F2", "purple to E4/purple detect F4 E3", CANNOT_AIM),
        ("purple", "F3 F2", "purple to E4/purple detect D4", CANNOT_AIM),
    ],
)
def test_an_agents_turn(desk, team, alien, lines, expected):
    start, route = alien.split(" ", 1)
    assert expected in result(hunt(desk, team, start, f"move {route}/{lines}"))


def test_the_dog_finds_the_most_recent_trail_and_the_alien_picks_among_equals(desk):
    days = "move F3 F2/purple to E4/purple pass/move G3 H3 I3/purple to F4/purple detect F3 G3 H3"
    assert "latest such day" in hunt(desk, "purple", "E3", f"{days}/trace F3")
    for cell in ("G3", "H3"):
        state = hunt(desk, "purple", "E3", f"{days}/trace {cell}")
        assert result(state) == "detected" and "I3" in possible(state) and "A1" not in possible(state)


def test_a_barrier_moves_when_it_is_placed_again(desk):
    days = "move F3/turquoise to E4/turquoise block F4/turquoise pass/move G3/turquoise to E5/turquoise block D5"
    assert result(hunt(desk, "turquoise", "F2", f"{days}/turquoise pass/move F4")) == "nothing"


def test_grey_plays_as_four_lent_agents_each_once_and_then_again(desk):
    game = game_of(desk, "agents: [grey]")
    assert "from the reserve" in play(game, "lend grey")
    assert game.copy().turn == "agents"
    lines = "lend yellow/lend green/lend pink/lend white/start A1/deploy grey D4"
    assert "face up" in play(game, f"{lines}/move B1/grey to E4")
    assert "face up" in play(game, f"{lines}/move B1/grey becomes red")
    assert result(play(game, f"{lines}/move B1 C1 C2/grey becomes pink/grey to D3/grey capture")) == "captured"
    for form, camp, cell in [("yellow", "B1", "G5"), ("green", "C1", "H5"), ("pink", "D1", "H6")]:
        lines += f"/move {camp}/grey becomes {form}/grey to {cell}/grey pass"
    assert "face up" in play(game, f"{lines}/move E1/grey becomes yellow")
    lines += "/move E1/grey becomes white/grey to I7/grey pass/end/move F1/grey becomes yellow"
    assert play(game, lines).team[0].form == "yellow"


@pytest.mark.parametrize(
    ("rules", "team", "alien", "lines", "expected"),
    [
        ("shadow: none", "yellow", "I4 H4", "yellow to F4/yellow detect", "detected"),
        ("lines: opposite", "blue", "B5 B4", "blue to F4/blue detect E4 F3", CANNOT_AIM),
        ("lines: adjacent", "blue", "B5 B4", "blue to F4/blue detect E4 G4", CANNOT_AIM),
        ("lines: adjacent", "blue", "B5 B4", "blue to F4/blue detect E4 F3", "detected"),
        ("agent_terrain: [field, city]", "yellow", "F2 F1", "yellow to C6", CANNOT_MOVE),
        ("dog_costs: {city: 1}", "purple", "F3 F2", "purple to E4/purple detect D4", "nothing"),
        ("start_terrain: lake", "yellow", "B6 A6", "yellow to E4/yellow pass", "nothing"),
        ("alien_costs: {field: 1, mountain: 5}", "yellow", "H4 G4", "yellow to F4/yellow detect", "detected"),
        ("alien_steps: 6", "yellow", "A1 B1 C1 D1 E1 F1 G1", "yellow to E4/yellow pass", "nothing"),
    ],
)
def test_a_designer_corrects_a_ruling(desk, rules, team, alien, lines, expected):
    desk.document("contacts-components", f"rules: {{{rules}}}", "mine.yaml")
    start, route = alien.split(" ", 1)
    assert expected in result(hunt(desk, team, start, f"move {route}/{lines}", more="components: mine.yaml"))


@pytest.mark.parametrize(
    ("shape", "cells"),
    [("triangle", "H4 I4 I5"), ("row", "F4 G4 H4 I4"), ("flower", "H4 G4 I4 H3 I3 H5 I5")],
)
def test_a_designer_replaces_a_stock_agent_by_name(desk, shape, cells):
    agent = f"agents: {{Orange: {{name: Orange, move: 2, skills: {{detect: {{anywhere: {shape}}}}}}}}}"
    desk.document("contacts-components", agent, "mine.yaml")
    turn, own = "move H4/orange to E4/orange", "components: mine.yaml"
    assert result(hunt(desk, "orange", "I4", f"{turn} detect {cells}", more=own)) == "detected"
    assert CANNOT_AIM in hunt(desk, "orange", "I4", f"{turn} capture H4", more=own)
