"""Triggers with the Agents on the board, as typed games. The map is drawn in hunts.py, and Yellow starts on D4."""

import pytest
from contacts.hunts import MAP, game_of, hunt, play, possible, result

PIECES = """
tokens:
  trap: {name: trap}
  crowd: {name: crowd, hides: true}
  balloon: {name: balloon, drifts: 1}
  kite: {name: kite, drifts: 2}
  anvil: {name: anvil, carried: true, steps: -4}
agents:
  ranger:
    name: Ranger
    move: 1
    skills: {detect: {scan: 2}}
    triggers:
      - {when: {visit: {terrain: forest}}, then: {agent: {scan_range: 1}}}
      - {when: morning, on_days: 2, then: {agent: {agent_extra_steps: 2}}}
equipment:
  flare: {side: agents, name: Flare, triggers: {when: visit, then: {announce: zone}}}
  beacon: {side: agents, name: Beacon, lasts: game, triggers: {when: camp, then: {announce: cell}}}
"""
NOISE = "counters: {noise: {}}"
QUIET = "yellow to E4/yellow pass"


@pytest.fixture
def game(desk):
    desk.document("contacts-components", PIECES, "own.yaml")

    def played(event, lines, team="yellow", start="A1", agents="", more=""):
        return hunt(desk, team, start, lines, agents=agents, more=f"components: own.yaml\nevent: {{{event}}}\n{more}")

    return played


def noise(state, seat="agents"):
    return state.view(seat).scene().tracks.get("counter-noise")


def tokens(state, seat):
    return sorted(piece.cell for piece in state.view(seat).scene().pieces if piece.sort == "token")


@pytest.mark.parametrize(("lines", "count"), [("yellow to E4", 1), ("yellow to E4 F4", 0)])
def test_a_visit_is_the_end_of_an_agents_move(game, lines, count):
    event = f"{NOISE}, triggers: {{when: {{visit: {{cells: E4}}}}, then: {{add: {{noise: 1}}}}}}"
    assert noise(game(event, f"move B1/{lines}")) == count


def test_here_is_the_cell_of_the_agent_concerned(game):
    event = "triggers: {when: visit, then: {terrain: {of: here, becomes: lake}}}"
    assert "lake" in game(event, "move B1/yellow to C2/yellow pass/move B2/yellow to D2/yellow pass/move C2")


@pytest.mark.parametrize(("to", "count"), [("C2", 1), ("G5", 0)])
def test_a_detection_raises_its_triggers(game, to, count):
    event = f"{NOISE}, triggers: {{when: detected, then: {{add: {{noise: 1}}}}}}"
    assert noise(game(event, f"move B1/yellow to {to}/yellow detect")) == count


def test_the_agents_win_by_a_counter_of_their_own(game):
    event = f"{NOISE}, triggers: {{when: visit, then: {{add: {{noise: 1}}}}}}"
    goal = "agents_mission: {text: a, ends_game: true, goal: {counter: noise, at_least: 2}}"
    assert game(event, f"move B1/{QUIET}/move C1", more=goal).outcome is None
    assert game(event, f"move B1/{QUIET}/move C1/yellow to F4", more=goal).outcome == "agents"


WOUND = "triggers: {when: captured, times: 1, then: [{survive: true}, {rules: {alien_steps: 1}}]}"
CAUGHT = "move B1 B2/yellow to B2/yellow pass"


def test_the_first_capture_only_wounds_and_gives_the_alien_away(game):
    wounded = game(WOUND, CAUGHT)
    assert (wounded.outcome, possible(wounded)) == (None, ["B2"])
    assert "2 steps" in game(WOUND, f"{CAUGHT}/move C2 D2")
    assert result(game(WOUND, f"{CAUGHT}/move C2/yellow to C2")) == "captured"


def test_no_other_capture_counts_until_the_wounded_alien_has_moved(game):
    assert game(WOUND, f"{CAUGHT}/pink to A2/pink capture", "yellow, pink").outcome is None
    assert game("", "move B1 B2/pink to A2/pink capture", "yellow, pink").outcome == "agents"


def test_a_capture_can_give_the_alien_the_game(game):
    assert game("triggers: {when: captured, then: {win: alien}}", "move B1 B2/yellow to B2").outcome == "alien"


TRAPS = (
    "tokens: {type: trap, spare: 2, secret: true}, triggers: [{when: camp, then: {place: trap}}, "
    "{when: {visit: {token: trap}}, then: [{agent: {no_move: true}, days: 1}, {remove: {token: trap, at: here}}]}]"
)


def test_a_trap_is_unseen_and_holds_the_agent_that_stops_on_it_for_its_next_turn_alone(game):
    laid = f"move B1 B2/{QUIET}/move B1/yellow to F4/yellow pass"
    assert (tokens(game(TRAPS, laid), "alien"), tokens(game(TRAPS, laid), "agents")) == (["B1", "B2"], [])
    sprung = "move B1 B2/yellow to D3/yellow pass/move B1/yellow to B2/yellow pass"
    assert tokens(game(TRAPS, sprung), "alien") == ["B1"]
    assert "can't move today" in game(TRAPS, f"{sprung}/move C1/yellow to C2")
    free = game(TRAPS, f"{sprung}/move C1/yellow to B2/yellow pass/move D1/yellow to C2")
    assert free.scenario.board.name(free.team[0].cell) == "C2"


def test_an_effect_on_one_agent_spares_the_others(game):
    event = "triggers: {when: {visit: {cells: C2}}, then: {agent: {no_skill: true}}}"
    assert "each one moves once" in game(event, "move B1/yellow to C2/yellow detect", "yellow, green")
    assert result(game(event, "move B1/yellow to C2/green to A3/green detect", "yellow, green")) == "detected"


@pytest.mark.parametrize(("trap", "detections"), [("D2", 1), ("H7", 2)])
def test_a_trap_cuts_short_the_turn_that_was_announced_to_the_oracle(desk, game, trap, detections):
    event = (
        "tokens: {type: trap, by: alien, secret: true, among: {cells: [D2, H7]}}, rules: {days: 2}, "
        "triggers: {when: {visit: {token: trap}}, then: {agent: {no_skill: true}}}"
    )
    set_up = f"place trap {trap}/start A1/deploy yellow D4"
    days = "move B1/yellow to C2/yellow detect/play oracle yellow/yellow to D2/yellow detect/move C1"
    state = play(game_of(desk, f"agents: yellow\ncomponents: own.yaml\nevent: {{{event}}}"), f"{set_up}/{days}")
    assert (state.scenario.board.name(state.team[0].cell), state.detections) == ("D2", detections)


def test_a_trigger_on_an_agents_card_is_for_that_agent_alone(game):
    far = "move B1 C1 D1 E1"
    assert result(game("", f"{far}/ranger to B3/ranger detect", "yellow, ranger")) == "nothing"
    assert result(game("", "move B1 C1 D1/ranger to B3/ranger detect", "yellow, ranger")) == "detected"
    assert result(game("", "move B1 C1 D1/yellow to B3/yellow detect", "yellow, ranger")) == "nothing"


def test_a_morning_trigger_on_an_agents_card_holds_for_that_day(game):
    one, two = "move B1/ranger to E4/ranger pass", "move C1/ranger to F4 F5 G5/ranger pass"
    assert "within its steps" in game("", "move B1/ranger to F4", "ranger")
    assert game("", f"{one}/{two}", "ranger").day == 3
    assert "within its steps" in game("", f"{one}/{two}/move D1/ranger to I5", "ranger")


def test_the_triggers_of_the_agents_equipment_hold_from_its_play_for_as_long_as_it_lasts(game):
    zones = [
        {cell[0] for cell in possible(game("", lines, agents="flare"))}
        for lines in (
            f"move B1/{QUIET}",
            f"move B1/play flare/{QUIET}",
            f"move B1/play flare/{QUIET}/move C1/yellow to F4",
        )
    ]
    assert [columns <= set("ABC") for columns in zones] == [False, True, False]
    lines = f"move B1/play beacon/{QUIET}/move C1/yellow to F4/yellow pass/move D1"
    assert possible(game("", lines, agents="beacon")) == ["D1"]


@pytest.mark.parametrize(
    ("said", "cells"),
    [
        ("cell", ["B3"]),
        ("terrain", ["B3", "C3"]),
        ("zone", ["A2", "B1", "B2", "B3", "C1", "C2", "C3"]),
        ("{camp: cell, days_ago: 1}", ["A2", "B1", "B3", "C1", "C2", "C3"]),
    ],
)
def test_each_announcement_leaves_the_cells_that_fit_it(game, said, cells):
    event = "start: {cells: [B2, C2]}, rules: {alien_steps: 1, alien_costs: {forest: 1}}, "
    assert (
        possible(game(f"{event}triggers: {{when: camp, then: {{announce: {said}}}}}", "move B3", start="B2")) == cells
    )


def test_a_silence_tells_as_much_as_an_announcement(game):
    event = "start: {cells: B2}, rules: {alien_steps: 2}, triggers: {when: {steps: 2}, then: {announce: zone}}"
    assert possible(game(event, "move B1", start="B2")) == ["A2", "B1", "C1", "C2"]


def test_a_secret_counter_is_known_only_when_it_is_announced(game):
    event = (
        "counters: {noise: {secret: true}}, triggers: [{when: {camp: {terrain: forest}}, then: {add: {noise: 1}}}, "
        "{when: visit, then: {announce: {counter: noise}}}]"
    )
    moved = game(event, "move A2 B3")
    assert (noise(moved), noise(moved, "alien"), "B1" in possible(moved)) == (None, 1, True)
    assert possible(game(event, "move A2 B3/yellow to E4")) == ["B3", "C3"]


def test_the_agents_can_not_see_how_often_an_unseen_trigger_has_fired(game):
    event = (
        "counters: {noise: {secret: true}}, triggers: {when: {camp: {cells: B1}}, times: 1, then: {add: {noise: 1}}}"
    )
    assert game(event, "move B1").view("agents").changes == game(event, "move A2").view("agents").changes


def test_a_crowd_hides_the_alien_from_scans_and_huts_but_not_from_a_capture(game):
    event = "tokens: [{type: crowd, at: B2}, {type: hut, at: C1}]"
    hidden = game(event, "move B1 B2/yellow to C2/yellow detect")
    assert result(hidden) == "nothing" and "B2" in possible(hidden) and "B1" not in possible(hidden)
    assert game(event, "move B1/yellow to C2/yellow detect").detections == 2
    assert result(game(event, "move B1 B2/yellow to B2")) == "captured"


@pytest.mark.parametrize(
    ("layout", "cells"),
    [
        ("hexes: pointy\nshifted: even", "F3 F4 F5 E5 D4 E3"),
        ("hexes: pointy\nshifted: odd", "E3 F4 E5 D5 D4 D3"),
        ("hexes: flat\nshifted: even", "E3 F3 F4 E5 D4 D3"),
        ("hexes: flat\nshifted: odd", "E3 F4 F5 E5 D5 D4"),
    ],
)
def test_the_faces_of_the_die_send_a_drifting_token_clockwise_from_the_top(desk, game, layout, cells):
    text = "components: own.yaml\nevent: {tokens: {type: balloon, at: E4}}"
    drifting = game_of(desk, text, "agents: off", f"{layout}\n{MAP}")
    assert [cell for face in range(1, 7) for cell in tokens(play(drifting, f"start A1/roll {face}"), "agents")] == (
        cells.split()
    )


def test_drifting_tokens_move_together_and_stop_when_one_is_at_the_edge(game):
    assert tokens(game("tokens: {type: kite, at: [E5, H5]}", "roll 2"), "agents") == ["F5", "I5"]
    assert tokens(game("tokens: {type: kite, at: [E5, H5]}", "roll 5"), "agents") == ["C5", "F5"]


def test_a_hidden_load_is_followed_before_other_secret_tokens_that_could_lie_in_many_ways(desk, game):
    event = (
        "start: {cells: A1}, "
        "tokens: [{type: trap, by: chance, secret: true, among: {cells: A5-I7}}, "
        "{type: anvil, by: chance, secret: true, among: {cells: A1-I3}}], "
        "triggers: {when: {visit: {token: trap}}, then: {agent: {no_skill: true}}}"
    )
    hunted = game_of(desk, f"agents: yellow\ncomponents: own.yaml\nevent: {{{event}}}")
    set_up = "place trap A7/place anvil A3/start A1/deploy yellow D4"
    assert "I2" in possible(play(hunted, f"{set_up}/move B1 C1 D1 E1 F1/{QUIET}/move G1 H1 H2 I2"))
