"""Set-up, events, tokens and endings, as played and as solved. The map is drawn in hunts.py."""

import pytest
from contacts.hunts import game_of, hunt, play, possible, result, write_file

QUIET = "yellow to E4/yellow pass"


def mission(goal, more=""):
    return f"mission: {{text: a, goal: {goal}{more}}}\n"


def solve(desk, text):
    return desk.run("solve", write_file(desk, text), "--json")


def test_set_up_in_order(desk):
    game = game_of(desk, "agents: {named: red, count: 3, alien_chooses: true}\nequipment: {alien: {draw: 2, keep: 1}}")
    assert [play(game, lines).turn for lines in ("", "recruit blue", "recruit blue/recruit pink")] == [
        "alien",
        "agents",
        "chance",
    ]
    assert "from the reserve" in play(game, "recruit red")
    team = "recruit blue/recruit pink"
    assert "left in the deck" in play(game, f"{team}/draw a01") and "left in the deck" in play(
        game, f"{team}/draw b01/draw b01"
    )
    assert "just drawn" in play(game, f"{team}/draw b01/draw b02/keep b03")
    dealt = f"{team}/draw b01/draw b02/keep b02"
    assert "field or a forest" in play(game, f"{dealt}/start D4")
    assert "no two on the same" in play(game, f"{dealt}/start B3/deploy red D4/deploy blue D4")
    ready = play(game, f"{dealt}/start B3/deploy red D4/deploy blue I1/deploy pink I7")
    assert (
        ready.view("alien").hands["alien"],
        ready.view("agents").hands["agents"],
        len(ready.view("agents").hands["alien"]),
    ) == (
        ("b02",),
        (),
        1,
    )
    assert len(possible(ready)) == 18 and {cell[0] for cell in possible(ready)} == set("ABC")


@pytest.mark.parametrize(
    ("text", "lines", "outcome"),
    [
        (mission("{camp: {cells: B1}}"), f"move B1/{QUIET}/move C1/yellow to F4/yellow pass/end", "alien"),
        (mission("{camp: {cells: H1}}"), f"move B1/{QUIET}/move C1/yellow to F4/yellow pass/end", "neither"),
        (mission("{camp: {cells: B1}}"), f"move B1/{QUIET}/move C1 D1 E1/yellow to E1", "agents"),
        (mission("{camp: {cells: B1}}", ", ends_game: true"), "move B1", "alien"),
        (
            mission("{detected: {at_most: 0}}"),
            "move B1 C1 D1/yellow to D2/yellow detect/move E1/end/yellow to D3/yellow pass/end",
            "neither",
        ),
        ("agents_mission: {text: a, goal: {detect: 1}}", "move B1 C1 D1/yellow to D1", "neither"),
        ("agents_mission: {text: a, goal: {visit: {zone: B}}}", "move B1 C1 D1/yellow to D1", "agents"),
        (
            "agents_mission: {text: a, goal: {visit: {terrain: lake}}, ends_game: true}",
            "move B1/yellow to C6",
            "agents",
        ),
        (
            "agents_mission: {text: a, goal: {visit: {terrain: lake}, on_day: 2}, ends_game: true}",
            "move B1/yellow to C6",
            None,
        ),
        ("mission_cards: {agents: {given: paperwork}}", "move B1 C1 D1/yellow to D1", "neither"),
        (
            mission("{camp: {cells: B1}}", ", ends_game: true") + "mission_cards: {alien: {given: botanist}}",
            "move B1",
            None,
        ),
    ],
)
def test_endings(desk, text, lines, outcome):
    assert hunt(desk, "yellow", "A1", lines, more=f"{text}\nevent: {{rules: {{days: 2}}}}").outcome == outcome


def test_an_alien_walled_in_is_captured(desk):
    event = "event: {rules: {alien_steps: 1}}"
    state = hunt(desk, "yellow, green", "B1", "move A1/yellow to C2/yellow pass/green to A2/green pass", more=event)
    assert state.outcome == "agents"


def test_mission_cards_are_drawn_in_secret_then_shown_and_a_challenge_adds_one_for_each_win(desk):
    game = game_of(desk, "agents: yellow\nmission_cards: {alien: {draw: 2, keep: 1}, agents: {draw: 2, keep: 1}}")
    theirs = "draw divers/draw low-profile/keep low-profile"
    assert play(game, theirs).view("alien").missions == ("",)
    dealt = f"{theirs}/draw echo/draw sprinter/keep sprinter"
    assert play(game, dealt).view("alien").missions == ("low-profile", "sprinter")
    moved = play(game, f"{dealt}/start A1/deploy yellow D4/move B1 C1 D1 E1 F1 G1/yellow to G1")
    assert moved.outcome == "agents"
    rematch = game_of(desk, "agents: yellow", "alien_wins: 2")
    assert play(rematch, "draw echo/draw ghost/draw hermit/keep echo/keep ghost").missions == ("echo", "ghost")


@pytest.mark.parametrize(
    ("event", "start", "lines", "expected"),
    [
        (
            "changes: {from_day: 2, to_day: 2, alien_steps: 1}",
            "A1",
            f"move B1 C1/{QUIET}/move D1 E1",
            "the Alien has 1",
        ),
        ("changes: {to_day: 1, alien_steps: 1}", "A1", f"move B1/{QUIET}/move C1 D1", "nothing"),
        (
            "changes: {from_day: 2, terrain: {of: {cells: C1}, becomes: lake}}",
            "A1",
            f"move B1 C1 D1/{QUIET}/move C1",
            "a lake",
        ),
        (
            "changes: {terrain: {of: {terrain: mountain}, becomes: field}}",
            "I4",
            "move H4/yellow to F4/yellow detect",
            "detected",
        ),
        ("rules: {alien_cannot_enter: forest}", "A3", "move B3", "a forest"),
        ("die: 2", "A1", f"move B1/{QUIET}/move C1", "roll of the Alien die"),
        ("die: 1", "A1", "roll 1/move B1 C1 D1 E1", "the Alien has 3"),
        ("die: 1", "A1", "roll 7", "roll of the Alien die"),
        ("die: 1", "F1", "roll 4/move F2/yellow to E4/yellow detect", "nothing"),
        ("die: 1", "A1", f"roll 6/move B1/{QUIET}/move C1 D1 E1 F1 G1 H1", "the Alien has 5"),
        ("tokens: {type: stargate, at: [B1, H6]}", "A1", "move B1 H6 G6 F6 E6 D6", "nothing"),
        ("tokens: {type: stargate, at: [B3, H6]}", "A3", "move B3 H6 G6 F6 E6 D6", "costs 6 steps"),
        ("tokens: {type: stargate, at: [B1, D4]}", "A1", "move B1 D4", "other end is closed"),
        ("tokens: {type: stargate, at: [E4, H1]}", "G2", "move G1/yellow to E4/yellow detect", "nothing"),
        ("tokens: {type: hut, at: C1}", "A1", "move B1", "detected"),
        ("tokens: {type: hut, at: C1}", "A1", "move B1 C1 D1 E1", "nothing"),
        ("tokens: {type: bike, at: B1}", "A1", f"move B1/{QUIET}/move C1 D1 E1 F1 G1 H1 H2", "nothing"),
        ("tokens: {type: bike, at: B1}", "A1", f"move B1 C1/{QUIET}/move D1 E1 F1 G1 H1 H2", "the Alien has 5"),
        ("tokens: {type: demonstration, route: [E4, F4]}", "F3", "move E4/yellow to E4", "another free cell"),
        ("tokens: {type: demonstration, route: [F4, F5]}", "A1", f"move B1/{QUIET}/move C1/yellow to F4", "nothing"),
    ],
)
def test_events(desk, event, start, lines, expected):
    assert expected in result(hunt(desk, "yellow", start, lines, more=f"event: {{{event}}}"))


def test_a_designers_own_token_and_die(desk):
    own = "tokens: {rock: {name: rock, blocks: alien}, anvil: {name: anvil, carried: true, steps: -3}}"
    desk.document("contacts-components", own + "\ndie: [{no_move: true}]", "mine.yaml")
    event = "components: mine.yaml\nevent: {die: 3, tokens: [{type: rock, at: A2}, {type: anvil, at: B1}]}"
    assert "a token closes" in hunt(desk, "yellow", "A1", "move A2", more=event)
    assert "the Alien has 2" in hunt(desk, "yellow", "A1", f"move B1/{QUIET}/move C1 D1 E1", more=event)
    days = f"move B1/{QUIET}/move C1/yellow to F4/yellow pass/roll 1/move D1/yellow to E4"
    assert "can't move today" in hunt(desk, "yellow", "A1", days, more=event)


def test_tokens_are_placed_by_the_right_side_and_secret_ones_are_known_to_it_alone(desk):
    tokens = """agents: yellow
event:
  tokens:
    - {type: saucer, by: alien, secret: true, among: {zone: A}}
    - {type: saucer, name: decoy, by: agents, secret: true, among: {cells: I1-I3}}
    - {type: hut, by: chance, count: 2, among: {terrain: forest}}
"""
    game = game_of(desk, tokens)
    lines = ["place decoy I2", "place hut B3", "place hut C3", "place saucer A1"]
    assert [play(game, "/".join(lines[:done])).turn for done in range(4)] == ["agents", "chance", "chance", "alien"]
    assert "free cell that the event allows" in play(game, "/".join([*lines[:3], "place saucer B3"]))
    state = play(game, "/".join(lines))
    assert [[index for index, cells in state.view(seat).placement if cells] for seat in ("alien", "agents")] == [
        [2, 0],
        [1, 2],
    ]


FROM_A1 = "start: {cells: A1}"


@pytest.mark.parametrize(
    ("text", "earliest"),
    [
        (mission("{camp: {cells: H1}}") + f"event: {{{FROM_A1}}}", 2),
        (mission("{camp: {cells: H1}}") + f"event: {{{FROM_A1}}}\nequipment: {{alien: {{given: b03}}}}", 1),
        (mission("{camp: {cells: H1}}") + f"event: {{{FROM_A1}, die: 1}}", 1),
        (mission("{camp: {terrain: lake}, count: 2}") + "equipment: {alien: {given: b11}}", 2),
        (mission("{camp: {terrain: lake}, count: 2}") + "equipment: {alien: {given: b10}}", None),
        (mission("{in_order: [{camp: {cells: B1}}, {camp: {cells: B1}}]}") + "equipment: {alien: {given: b12}}", 3),
        (mission("{camp: {cells: B1}, count: 2}") + "equipment: {alien: {given: b12}}", None),
        (
            mission("{camp: {cells: B6}}")
            + "event: {changes: {from_day: 4, terrain: {of: {terrain: lake}, becomes: field}}}",
            4,
        ),
        (
            mission("{in_order: [{fetch: part}, {deliver: {token: part, to: {cells: A2}}}]}")
            + "event: {tokens: {type: part, at: H1}}",
            3,
        ),
        (
            mission("{deliver: {token: part, to: {cells: B2}}, count: 2}")
            + "event: {tokens: {type: part, at: [B1, C1]}}",
            3,
        ),
        (mission("{fetch: part, count: 3}") + "event: {tokens: {type: part, at: [B1, C1]}}", None),
        (
            mission("{camp: {cells: I2}}")
            + f"event: {{{FROM_A1}, rules: {{alien_steps: 2}}, tokens: {{type: bike, at: C1}}}}",
            3,
        ),
        (
            mission("{all: [{camp: {cells: B1}}, {detected: {at_most: 0}}]}") + "event: {tokens: {type: hut, at: C1}}",
            None,
        ),
        (
            mission("{camp: {token: demonstration}, on_day: 1}")
            + f"event: {{{FROM_A1}, tokens: {{type: demonstration, route: [I6, B1]}}}}",
            None,
        ),
        (
            mission("{camp: {token: demonstration}}")
            + f"event: {{{FROM_A1}, tokens: {{type: demonstration, route: [I6, B1]}}}}",
            2,
        ),
        (mission("{camp: {cells: B1}}") + "mission_cards: {alien: {given: botanist}}", 3),
        (
            mission(
                "{all: [{camp: {cells: B1}}, {never: {camp: {terrain: [field, forest, city]}, count: 2}}]}",
                ", ends_game: true",
            ),
            1,
        ),
    ],
)
def test_the_solver_plays_by_the_same_rules(desk, text, earliest):
    answer = solve(desk, text).json
    assert (answer["verdict"], answer["earliest_day"]) == ("solvable" if earliest else "unsolvable", earliest)


def test_the_verdict_names_what_it_assumed_and_the_card_that_a_mission_needs(desk):
    answer = solve(desk, "event: {die: 1, tokens: {type: hut, at: C1}}\nequipment: {alien: {given: b03}}").json
    assert all(words in answer["assumed"] for words in ("only B03", "the die rolls", "lookout hut and Alien die"))
    dealt = solve(desk, mission("{camp: {cells: B6}}") + "equipment: {alien: {draw: 2, keep: 1}}").json
    assert (dealt["verdict"], dealt["solvable_with"]) == ("unsolvable", ["b10", "b11"])
    assert "only if it is dealt B10 or B11" in dealt["reason"]
    assert solve(desk, mission("{camp: {cells: B6}}")).json["solvable_with"] == []


@pytest.mark.parametrize(("by", "status"), [("alien", 0), ("chance", 1), ("agents", 1)])
def test_a_placement_that_cannot_be_won_is_an_error_unless_the_alien_chooses_it(desk, by, status):
    tokens = f"tokens: {{type: saucer, by: {by}, among: {{cells: [C1, I6]}}}}"
    outcome = solve(desk, mission("{camp: {token: saucer}, by_day: 1}") + f"event: {{{FROM_A1}, {tokens}}}")
    assert [(case["tokens"][0]["at"], case["verdict"]) for case in outcome.json["placements"]] == [
        (["C1"], "solvable"),
        (["I6"], "unsolvable"),
    ]
    assert (outcome.status, outcome.codes) == (status, ["placement-unwinnable"] * status)
    assert "saucer on I6" in outcome.output or not status


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("event: {tokens: {type: hut, by: agents, secret: true}}", "can't be secret"),
        ("event: {tokens: {type: part, by: agents, secret: true}}", "without knowing where"),
        ("event: {tokens: {type: hut, route: [A1, A2]}}", "does not move"),
        ("event: {tokens: {type: hut, at: A1, secret: true}}", "no effect"),
        ("event: {tokens: {type: part, by: alien, count: 3, among: {terrain: forest}}}", "2 cells for 3 tokens"),
        (
            "event: {tokens: [{type: saucer, by: alien}, {type: hut, by: alien, among: {token: saucer}}]}",
            "not on the board yet",
        ),
        (mission("{fetch: part, count: 2}") + "event: {tokens: {type: part, by: alien, count: 2}}", "500 ways"),
        (mission("{fetch: saucer}") + "event: {tokens: {type: saucer, at: A1}}", "can't be carried"),
        ("event: {die: [2, 7]}", "over before day 7"),
        ("event: {changes: {from_day: 3, to_day: 2, alien_steps: 1}}", "ends before it begins"),
        ("equipment: {alien: {given: a01}}", "this side's deck"),
        ("mission_cards: {alien: {draw: 9}}", "the game has 8"),
        ("agents: 4\nevent: {tokens: {type: demonstration, at: D4}}", "3 cities for 4 Agents"),
    ],
)
def test_an_event_that_cannot_be_played_is_refused(desk, text, words):
    assert words in solve(desk, text).only["words"]


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ("agents: {gold: {name: Gold, move: 2, skills: {capture: {trail: 3}}}}", "only detects"),
        ("agents: {gold: {name: Gold, move: 2, expertise: {block: {around: 1}}}}", "`pick: true`"),
        ("agents: {gold: {name: Gold, move: {steps: 2, carry: true}}}", "beside `fly`"),
        ("agents: {gold: {name: Gold, move: 2, colour: shiny}}", "colour"),
        ("equipment: {x: {side: alien, name: X, use: {detect: {scan: 1}}, targets: 1}}", "`side: agents`"),
        ("equipment: {x: {side: alien, name: X, icon: stra, effect: {camp_again: true}}}", "`star`"),
        ("mission_cards: {x: {side: agents, name: X, goal: {camp: {zone: A}}}}", "`agents_goal`"),
        ("mission_cards: {x: {side: alien, name: X, goal: {camp: {cells: Z9}}}}", "Z9 is not on the board"),
        ("tokens: {x: {name: X, jumps: true, carried: true}}", "can't have both"),
    ],
)
def test_a_mistake_in_a_component_is_told_once_in_its_own_file(desk, own, words):
    desk.document("contacts-components", own, "mine.yaml")
    team = "[gold]" if "gold" in own else "[yellow]"
    found = solve(desk, f"components: mine.yaml\nagents: {team}\nmission_cards: {{alien: {{draw: 1}}}}").only
    assert found["file"] == "mine.yaml" and words in found["words"]
