"""Each card's effect and its limit. The map is drawn in hunts.py."""

import pytest
from contacts.hunts import hunt, possible, result

CANNOT_MOVE, CANNOT_AIM = "must move to another free cell", "one of its skills within its reach"
CANNOT_PLAY, TOO_LATE = "can't be played on that", "before the Alien's move"
QUIET = "yellow to E4/yellow pass"


@pytest.mark.parametrize(
    ("card", "team", "start", "lines", "expected"),
    [
        ("a01", "yellow", "E3", "move E2/play a01 yellow/yellow detect E3/trace E3", "detected"),
        ("a01", "yellow", "E3", "move E2/play a01 yellow/yellow detect E4 F4 G3 H3 I3", CANNOT_AIM),
        ("a02", "yellow", "I4", "move H4/play a02 yellow/yellow capture H4", "captured"),
        ("a02", "yellow", "I4", "move H4/play a02 yellow/yellow detect H4 I4 H5 I5", "detected"),
        ("a02", "yellow", "I4", "move H4/play a02 yellow/yellow capture A1/yellow capture H4", CANNOT_MOVE),
        ("a03", "yellow", "F2", "move F1/play a03/yellow to E4/yellow detect", "detected"),
        ("a03", "turquoise", "F3", "move F2/play a03/turquoise to E4/turquoise pass/turquoise detect", "nothing"),
        ("a03", "yellow", "F2", f"move G1/play a03/{QUIET}/move F1/yellow to F4/yellow detect", "nothing"),
        ("a04", "green, blue, purple", "F2", "move F1/play a04 blue green/green to F1", "captured"),
        ("a04", "green, blue, purple", "F2", "move F1/play a04 blue purple/green to F1", CANNOT_MOVE),
        ("a04", "green, blue, purple", "F2", "move F1/play a04 green blue purple", CANNOT_PLAY),
        ("a05", "yellow", "A1", f"move B1/play a05/{QUIET}/move C1 D1 E1 F1", "the Alien has 3"),
        (
            "a05",
            "yellow",
            "A1",
            f"move B1/play a05/{QUIET}/move C1/yellow to E5/yellow pass/move D1 E1 F1 G1 H1",
            "nothing",
        ),
        ("a06", "yellow", "G3", "move F3/play a06 yellow pink/pink to E4/pink capture", "captured"),
        ("a06", "yellow, pink", "G3", "move F3/play a06 yellow pink", CANNOT_PLAY),
        ("a06", "yellow", "G3", f"move F3/{QUIET}/play a06 yellow pink/pink to F4", "Alien's turn"),
        ("a07", "green, pink", "G3", "move F3/play a07 green pink/green to E4/green capture", "captured"),
        ("a07", "green, pink", "G3", "move F3/play a07 green pink/green to F1", CANNOT_MOVE),
        ("a07", "green, pink", "G3", "move F3/green to E4/green pass/play a07 green pink", CANNOT_PLAY),
        ("a08", "green", "I3", "move H3/play a08 green/green to F4/green to H3", "captured"),
        ("a08", "green", "I3", "move H3/play a08 green/green to F4/green to G3/green detect", "Alien's turn"),
        ("a08", "green", "F3", "move F4/play a08 green/green to F4/green to G3", "nothing"),
        ("a09", "yellow", "G3", f"move F3/{QUIET}/play a09 yellow/yellow capture F3", "captured"),
        ("a09", "yellow", "G3", f"move F3/{QUIET}/play a09 yellow/yellow capture F4", "nothing"),
        ("a09", "yellow", "F3", f"move F2/{QUIET}/play a09 yellow/yellow capture F2", CANNOT_AIM),
        ("a10", "yellow", "I4", "move H4/play a10 yellow/yellow detect I4 H4", "detected"),
        ("a10", "yellow", "I4", "move H4/play a10 yellow/yellow detect A1 H4", CANNOT_AIM),
        ("a11", "yellow", "I4", "move H4/play a11 yellow/yellow to E4 I4/yellow detect", "detected"),
        ("a11", "yellow", "H4", "move I4/play a11 yellow/yellow to E4 I4", "captured"),
        (
            "a11",
            "yellow, green",
            "H4",
            "move I4/green to C4/green pass/play a11 yellow/yellow carry C4 H4 I4",
            CANNOT_MOVE,
        ),
        ("a12", "pink", "F2", "move F1/play a12 pink/pink detect", "detected"),
        ("a12", "pink", "F2", "move G1/play a12 pink/pink detect", "nothing"),
    ],
)
def test_the_agents_equipment(desk, card, team, start, lines, expected):
    assert expected in result(hunt(desk, team, start, lines, agents=card))


@pytest.mark.parametrize(
    ("card", "team", "start", "lines", "expected"),
    [
        ("b01", "yellow", "F2", "move F1/play b01/yellow to F1", CANNOT_MOVE),
        ("b01", "black", "F3", "move E4/play b01/black to E4", "captured"),
        ("b02", "yellow", "F1", "move F2/play b02/yellow to E4/yellow detect", "nothing"),
        ("b02", "blue", "B5", "move B4/play b02/blue to F4/blue detect E4 G4", "detected"),
        ("b03", "yellow", "A2", "play b03/move A1 B1 C1 D1 E1 F1 G1 H1 H2", "nothing"),
        ("b03", "yellow", "A2", "play b03/move A1 B1 C1 D1 E1 F1 G1 H1 H2 I2", "the Alien has 9"),
        ("b03", "yellow", "A2", "move A1/play b03", TOO_LATE),
        ("b03", "yellow", "A2", f"play b03/move A1/{QUIET}/move B1 C1 D1 E1 F1 G1", "the Alien has 5"),
        ("b04", "yellow", "E2", "move E3/play b04 yellow/yellow to E3", "can't move today"),
        ("b04", "yellow", "E2", "move E3/play b04 yellow/yellow to D4/yellow detect", "detected"),
        ("b05", "yellow", "E2", "move E3/play b05 yellow/yellow to E4/yellow detect", "Alien's turn"),
        ("b05", "yellow", "E2", "move E3/play b05 yellow/yellow to E3", "captured"),
        ("b06", "yellow", "C4", "move D4 E4", "where an Agent stands"),
        ("b06", "yellow", "C4", "play b06/move D4 E4", "nothing"),
        ("b06", "yellow", "C4", "play b06/move D4", "an Agent's cell"),
        ("b08", "yellow", "E2", "move E3/play b08 yellow H6/yellow to E3", CANNOT_MOVE),
        ("b08", "yellow", "E3", "play b08 yellow I1", CANNOT_PLAY),
        ("b08", "yellow", "E3", "move E2/play b08 yellow A7", CANNOT_PLAY),
        ("b09", "pink", "G3", "move F3/play b09 pink green/green to E4/green capture", CANNOT_AIM),
        (
            "b09",
            "pink",
            "G3",
            "move F3/play b09 pink green/green to E4/green pass/move F2/green to F4/green detect",
            "detected",
        ),
        ("b09", "pink", "G3", "move F3/play b09 pink grey/grey becomes red", "that it can become"),
        ("b10", "yellow", "A6", "play b10/move B6 C6 D6 E6 F6", "nothing"),
        ("b10", "yellow", "A6", f"play b10/move B6/{QUIET}/move C6", "a lake"),
        ("b10", "yellow", "H4", "play b10/move G4", "a mountain"),
        ("b11", "yellow", "A7", f"play b11/move A6/{QUIET}/move B6 C6", "nothing"),
        ("b12", "yellow", "A1", f"move B1/end/{QUIET}/play b12/move A1", "nothing"),
        ("b12", "yellow", "A1", "play b12/move B1 A1", "camped on A1 before"),
    ],
)
def test_the_aliens_equipment(desk, card, team, start, lines, expected):
    assert expected in result(hunt(desk, team, start, lines, alien=card))


def test_no_talking_is_played_and_changes_no_legal_move(desk):
    quiet, usual = (hunt(desk, "yellow", "A1", f"move B1/{line}", alien="b07") for line in ("play b07", "end"))
    assert quiet.options() == usual.options() and quiet.view("agents").played == ("b07",)


def test_gills_give_away_the_first_lake_and_no_later_one(desk):
    dry = hunt(desk, "yellow", "A7", "play b11/move A6", alien="b11")
    assert not {"B6", "C6"} & set(possible(dry))
    wet = hunt(desk, "yellow", "A7", f"play b11/move A6/{QUIET}/move B6", alien="b11")
    assert "B6" in possible(wet) and "A1" not in possible(wet)
    again = hunt(
        desk, "yellow", "A7", f"play b11/move A6/{QUIET}/move B6/yellow to F4/yellow pass/move C6", alien="b11"
    )
    assert [clue.about for clue in again.clues].count("crossed") == 1


def test_a_push_shows_that_the_alien_is_next_to_the_agent(desk):
    assert possible(hunt(desk, "yellow", "E2", "move E3/play b08 yellow E4", alien="b08")) == [
        "C4",
        "D3",
        "D5",
        "E3",
        "E5",
    ]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("play b01/play b02", "at most one card"),
        ("play b03", "does not hold `b03`"),
        (f"move B1/play b01/{QUIET}/end/play b01", "does not hold `b01`"),
        ("move B1/yellow to E4", "play it or write `end`"),
        ("move B1/end/play a03/play a05", "at most one card"),
        ("move B1/end/yellow to E4/play a03", CANNOT_AIM),
    ],
)
def test_one_card_a_turn_once_each_and_never_inside_an_agents_turn(desk, lines, words):
    assert words in hunt(desk, "yellow", "A1", lines, alien="b01, b02", agents="a03, a05")


def three_days(seen):
    """The Alien walks east along row 1, and a drone sees it on the first `seen` days."""
    turns = [("B1", "E4", "B1 C1 A2 B2"), ("C1", "F4", "B1 C1 A2 B2"), ("D1", "E4", "C1 D1 B2 C2")]
    return "/".join(
        f"move {camp}/orange to {cell}/orange " + (f"detect {drone}" if day < seen else "pass")
        for day, (camp, cell, drone) in enumerate(turns)
    )


@pytest.mark.parametrize(("seen", "witness", "oracle"), [(0, 1, 0), (1, 1, 1), (2, 1, 1), (3, 0, 1)])
def test_the_witness_and_the_oracle_come_after_half_the_days_by_detections(desk, seen, witness, oracle):
    state = hunt(desk, "orange", "A1", three_days(seen))
    assert state.hands == {"agents": ("witness",) * witness, "alien": ("oracle",) * oracle}
    assert (
        hunt(desk, "orange", "A1", three_days(seen), more="event: {rules: {days: 8}}").view("alien").hands["alien"]
        == ()
    )


def test_the_marker_stops_at_three_and_the_count_goes_on(desk):
    view = hunt(desk, "orange", "A1", three_days(3) + "/move E1/end/orange to F4/orange detect D1 E1 C2 D2").view(
        "agents"
    )
    assert (view.scene().tracks["marker"], view.detections) == (3, 4)


@pytest.mark.parametrize(
    ("question", "kept", "dropped"),
    [
        ("zone B", "E1", "A1"),
        ("zone a", "E1", "A1"),
        ("terrain forest", "E1", "B3"),
        ("cells E1-F2 A7 terrain field", "F2", "G1"),
        ("within 1 of cells E2", "E1", "C2"),
        ("token bike", "E1", "H1"),
    ],
)
def test_the_witness_asks_about_the_aliens_cell(desk, question, kept, dropped):
    tokens = "event: {tokens: {type: bike, at: H1}}"
    before = hunt(desk, "orange", "A1", three_days(0) + "/move E1", more=tokens)
    after = hunt(desk, "orange", "A1", three_days(0) + f"/move E1/play witness/ask {question}", more=tokens)
    assert dropped in possible(before) and dropped not in possible(after) and kept in possible(after)
    assert after.detections == 0


def test_the_witness_asks_about_steps_and_never_about_the_saucer(desk):
    saucer = "event: {tokens: {type: saucer, at: H7}}"
    lines = three_days(1).replace("B1 C1 A2 B2", "A1 B1 A2 B2", 1) + "/move E1/end/play witness/ask "
    told = hunt(desk, "orange", "A1", lines + "steps 1", more=saucer)
    assert told.clues[-1][:3] == ("spent", 4, 1 << 1)
    assert "saucer" in hunt(desk, "orange", "A1", lines + "within 2 of token saucer", more=saucer)
    assert "not on the board" in hunt(desk, "orange", "A1", lines + "zone Q", more=saucer)
    assert "one question" in hunt(desk, "orange", "A1", lines + "is it green", more=saucer)


def test_the_oracle_makes_an_agent_announce_its_turn_and_play_it_first(desk):
    foreseen = three_days(3) + "/play oracle orange/orange to E2/orange capture F1"
    assert hunt(desk, "orange", "A1", foreseen).team[0].cell == hunt(desk, "orange", "A1", three_days(3)).team[0].cell
    assert result(hunt(desk, "orange", "A1", f"{foreseen}/move D2 E2")) == "captured"
    assert result(hunt(desk, "orange", "A1", f"{foreseen}/move E1 F1")) == "captured"
    passed_through = hunt(desk, "orange", "A1", f"{foreseen}/move D2 E2 F2")
    assert (passed_through.outcome, passed_through.day) == (None, 5)
    assert TOO_LATE in hunt(desk, "orange", "A1", three_days(3) + "/move E1/play oracle orange")
    assert CANNOT_MOVE in hunt(desk, "orange", "A1", three_days(3) + "/play oracle orange/orange to A7")


def test_a_designers_own_pieces_take_colour_names_and_are_called_by_their_printed_names(desk):
    pieces = """
        agents: {gold: {name: Gold, move: 2, colour: Violet}}
        equipment: {invisibility: {side: alien, name: Magic Beret, effect: {through_agents: true}}}
    """
    desk.document("contacts-components", pieces, "pieces.yaml")
    text = "components: pieces.yaml\nagents: gold\nequipment: {alien: {given: [invisibility, b03]}}"
    assert "has only Magic Beret and B03" in desk.solve("secret-file", text).json["assumed"]
