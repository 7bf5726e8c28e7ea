"""What `check` and `solve` say of triggers, counters and house rules in a Secret File."""

from random import Random

import pytest

PIECES = """
tokens:
  cloud: {name: cloud, drifts: 1, blocks: agents}
  trap: {name: trap}
"""
NOISE = "counters: {noise: {max: 3}}"
LOUD = "{when: camp, then: {add: {noise: 1}}}"
FORESTS = "{camp: {terrain: forest}, count: 2}"


def file(desk, triggers="", event="", goal=FORESTS, more="", pieces=PIECES):
    """Its triggers are on line 2, the rest of its event on line 3, and its goal on line 5."""
    desk.document("contacts-components", pieces, "pieces.yaml")
    mission = f"mission: {{text: a, goal: {goal}}}"
    return f"event: {{\n  triggers: [{triggers}],\n  {event}\n  }}\n{mission}\ncomponents: pieces.yaml\n{more}"


def effect(then, when="camp"):
    return f"{{when: {when}, then: {then}}}"


TRAPS = "tokens: {type: trap, spare: 2, secret: true}"
HUT = "tokens: {type: hut, at: E5}"
SAY = "{announce: zone}"


@pytest.mark.parametrize(
    ("triggers", "event", "code", "words"),
    [
        (effect("{add: {nose: 1}}"), NOISE, "unknown-name", "did you mean `noise`"),
        (effect("{announce: {counter: nose}}"), NOISE, "unknown-name", "did you mean `noise`"),
        ("{when: camp, if: {counter: heat, at_least: 1}, then: {win: agents}}", "", "unknown-name", "declare it"),
        (effect(SAY, "{camp: {zone: Z}}"), "", "unknown-name", "a zone"),
        (effect(SAY, "{cross: {cells: Z9}}"), "", "cell-off-board", "Z9"),
        (effect("{remove: hutt}"), HUT, "unknown-name", "`hut`"),
        (effect(SAY, "{fetch: hut}"), HUT, "conflicting-values", "can't be carried"),
        ("{when: camp, if: {carrying: hut}, then: {win: agents}}", HUT, "conflicting-values", "can't be carried"),
        (effect("{place: hut}"), HUT, "conflicting-values", "no spare `hut`"),
        (effect("{place: egg}"), "tokens: {type: egg, at: E5}", "conflicting-values", "`switch_off`"),
        (effect("{place: {token: trap, at: {cells: A1-A3}}}"), TRAPS, "conflicting-values", "3 cells for 2 tokens"),
        (effect("{switch_on: hut}"), HUT, "conflicting-values", "no trigger switches"),
        (effect(SAY, "{camp: {near: here}}"), "", "conflicting-values", "own cell"),
        (effect("{agent: {no_skill: true}}"), "", "conflicting-values", "no Agent is concerned"),
        (effect("{agent: {no_move: true}}", "visit"), "", "conflicting-values", "`days: 1`"),
        (effect("{rules: {}}"), "", "conflicting-values", "changes nothing"),
        (effect("{spread: {terrain: lake, over: {token: trap}}}"), TRAPS, "conflicting-values", "secret `trap`"),
        (effect("{spread: tar}"), "terrains: {tar: {}}", "conflicting-values", "no cell has this terrain"),
        (effect("{announce: {camp: cell, days_ago: 7}}"), "", "conflicting-values", "`days_ago: 6`"),
        (
            effect("{terrain: {of: {token: cloud}, becomes: lake}}"),
            "tokens: {type: cloud, at: E5}",
            "conflicting-values",
            "at the start",
        ),
        ("{when: camp, on_days: [2, 7], then: {announce: zone}}", "", "conflicting-values", "before day 7"),
        (effect(SAY, "{camp: {terrain: lake}}"), "", "trigger-never-fires", "enter none"),
        (effect(SAY, "{visit: {terrain: lake, cells: A1}}"), "", "trigger-never-fires", "no cell"),
        (effect(SAY, "{steps: 6}"), "", "trigger-never-fires", "more than 5 steps"),
        (
            "{when: {camp: {zone: A}}, if: {alien: {zone: B}}, then: {announce: cell}}",
            "",
            "trigger-never-fires",
            "both here",
        ),
        (
            "{when: camp, on_days: [1, 2], then: {add: {noise: 1}}}, "
            "{when: camp, if: {counter: noise, at_least: 3}, then: {announce: cell}}",
            NOISE,
            "trigger-never-fires",
            "never goes above 2",
        ),
    ],
)
def test_a_mistake_in_a_trigger_is_reported_once_at_its_line(desk, triggers, event, code, words):
    found = desk.check("secret-file", file(desk, triggers, event)).only
    assert (found["code"], found["line"]) == (code, 2) and words in found["words"]


@pytest.mark.parametrize(
    ("triggers", "event", "more"),
    [
        (effect(SAY, "{camp: {terrain: lake}}"), "", "equipment: {alien: {draw: 1}}"),
        (effect(SAY, "{camp: {terrain: lake}}"), "changes: {from_day: 3, alien_costs: {lake: 1}}", ""),
        (effect(SAY, "{steps: 7}"), "die: 3", ""),
        (effect(SAY, "{steps: 7}"), "tokens: {type: bike, at: E5}", ""),
        (effect(SAY, "{visit: {token: trap}}") + ", " + effect("{place: trap}"), TRAPS, ""),
        (effect(SAY, "{steps: 6}"), "", "house_rules: Run on Sundays."),
    ],
)
def test_a_trigger_that_some_game_can_fire_gets_no_warning(desk, triggers, event, more):
    assert desk.check("secret-file", file(desk, triggers, event, more=more)).codes == []


def test_no_trigger_that_is_said_never_to_fire_can_win_the_game(desk):
    """The mission is impossible, so the solver wins only by firing the trigger."""
    pick, warned = Random(1).choice, []
    places = ["{terrain: lake}", "{terrain: city}", "{cells: F3}", "{zone: B}", "{outside: edge}", "{token: bike}"]
    changes = ["alien_extra_steps: 1", "alien_costs: {lake: 2}", "terrain: {of: {cells: F3}, becomes: city}"]
    for _ in range(16):
        when = pick(["morning", f"{{camp: {pick(places)}}}", f"{{cross: {pick(places)}}}", "{steps: 8}"])
        trigger = f"{{when: {when}, if: {{alien: {pick(places)}}}, on_days: {pick('123')}, then: {{win: alien}}}}"
        event = "rules: {days: 3}, tokens: {type: bike, at: E5}, "
        event += f"changes: {{from_day: 2, to_day: 2, {pick(changes)}}}"
        text = file(desk, trigger, event, "{camp: {terrain: mountain}}")
        codes = desk.check("secret-file", text).codes
        warned.append("trigger-never-fires" in codes)
        assert "mission-unsolvable" in codes or not warned[-1], text
    assert 2 < sum(warned) < 14


@pytest.mark.parametrize(
    ("event", "goal", "line", "words"),
    [
        (NOISE, "{counter: nose, at_least: 1}", 5, "did you mean `noise`"),
        ("", "{camp: {near: agents}}", 5, "only in a trigger"),
        ("", "{stay_free: false}", 5, "always stay free"),
        ("start: here", FORESTS, 3, "only in a trigger"),
        ("changes: {terrain: {of: here, becomes: lake}}", FORESTS, 3, "only in a trigger"),
        (f"{TRAPS}, start: {{token: trap}}", FORESTS, 3, "not on the board yet"),
        ("tokens: {type: egg, spare: 2}", FORESTS, 3, "can't be placed during play"),
        ("rules: {text: Hop.}", FORESTS, 3, "`house_rules`"),
        ("tokens: [{type: cloud, at: D5}, {type: cloud, at: E6}, {type: cloud, at: E5}]", FORESTS, 3, "2 entries"),
    ],
)
def test_a_mistake_beside_the_triggers(desk, event, goal, line, words):
    found = desk.check("secret-file", file(desk, "", event, goal)).only
    assert (found["line"], found["severity"]) == (line, "error") and words in found["words"]


def agent(triggers, name="yellow"):
    return f"agents: {{{name}: {{name: A, move: 2, triggers: [{triggers}]}}}}"


def card(keys, side="alien"):
    return f"equipment: {{joker: {{side: {side}, name: Joker, {keys}}}}}"


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        (agent(effect("{add: {nose: 1}}", "visit")), "did you mean `noise`"),
        (agent(effect(SAY, "{visit: {zone: Z}}")), "a zone"),
        (agent(effect("{place: hut}", "visit")), "that `event` places"),
        (agent(", ".join([effect(SAY)] * 40)), "40 triggers"),
        (card(f"triggers: {effect(SAY, 'morning')}"), "`lasts: game`"),
        (card(f"triggers: {effect(SAY)}", "agents"), "`lasts: game`"),
        (card(f"targets: 1, triggers: {effect(SAY, 'visit')}"), "chosen Agents"),
        ("tokens: {bell: {name: b, triggers: {when: camp, then: {agent: {no_skill: true}}}}}", "no Agent"),
        ("mission_cards: {m: {side: alien, name: M, goal: {camp: here}}}", "only in a trigger"),
        ("mission_cards: {m: {side: alien, name: M, goal: {counter: nose, at_least: 1}}}", "`noise`"),
    ],
)
def test_a_mistake_on_a_piece_is_reported_in_its_own_file(desk, pieces, words):
    found = desk.check("secret-file", file(desk, LOUD, NOISE, pieces=pieces)).only
    assert found["file"].endswith("pieces.yaml") and found["line"] == 1 and words in found["words"]


def test_a_piece_may_wait_for_what_this_scenario_lacks(desk):
    pieces = agent(effect(SAY, "{visit: {token: hut}}") + ", " + effect(SAY, "{steps: 9}"))
    assert desk.check("secret-file", file(desk, pieces=pieces)).codes == []


COUNT = "{counter: noise, at_least: 2}"


def test_a_mission_that_agents_could_make_possible_is_undecided(desk):
    outcome = desk.solve("secret-file", file(desk, effect("{add: {noise: 1}}", "visit"), NOISE, COUNT))
    assert outcome.json["verdict"] == "undecided" and outcome.found == [("mission-undecided", 2)]
    assert "with them this trigger" in outcome.json["reason"] and "no Agent sets off" in outcome.json["assumed"]


def test_so_is_one_where_agents_hold_a_trigger_back(desk):
    lonely = "{when: camp, if: {alien: {outside: {near: agents}}}, then: {win: agents}}"
    assert desk.solve("secret-file", file(desk, lonely)).json["verdict"] == "undecided"


@pytest.mark.parametrize(("name", "verdict"), [("yellow", "undecided"), ("ranger", "unsolvable")])
def test_only_an_agent_that_can_play_leaves_a_doubt(desk, name, verdict):
    text = file(desk, "", NOISE, COUNT, pieces=agent(effect("{add: {noise: 1}}", "visit"), name))
    assert desk.solve("secret-file", text).json["verdict"] == verdict


def test_a_placement_that_agents_could_make_winnable_is_no_error(desk):
    event = "start: {zone: A}, tokens: {type: saucer, by: chance, among: {cells: [D5, I3]}}"
    goal = "{camp: {token: saucer}, on_day: 1}"
    assert "placement-unwinnable" in desk.check("secret-file", file(desk, "", event, goal)).codes
    helped = file(desk, effect("{rules: {alien_extra_steps: 3}}", "visit"), event, goal)
    assert desk.check("secret-file", helped).found == [("mission-undecided", 2)]


@pytest.mark.parametrize(
    ("triggers", "goal", "line", "reason", "fix"),
    [
        (effect("{win: agents}"), "stay free", 2, "a trigger makes the Agents win", "without this trigger"),
        (effect("{win: agents}", "{camp: {terrain: forest}}"), FORESTS, 2, "no whole game", "without this trigger"),
        (effect("{rules: {alien_cannot_enter: [field, forest, city]}}"), FORESTS, 2, "no legal move", "without"),
        (LOUD, "{counter: noise, at_least: 4}", 5, "stops at its `max`, 3", "`at_least: 3`"),
        (LOUD, "{counter: noise, at_least: 3, by_day: 2}", 5, "the earliest is day 3", "`by_day: 3`"),
        ("", COUNT, 5, "no trigger that it can set off", "no single small change"),
        ("", "{camp: {terrain: city}, shape: triangle}", 5, "make that shape", "`count: 3`"),
    ],
)
def test_the_reason_and_the_fix(desk, triggers, goal, line, reason, fix):
    found = desk.check("secret-file", file(desk, triggers, NOISE, goal)).only
    assert (found["code"], found["line"]) == ("mission-unsolvable", line)
    assert reason in found["message"] and fix in found["help"]


def test_the_trigger_to_blame_may_be_on_a_token(desk):
    pieces = "tokens: {mine: {name: mine, triggers: {when: {camp: {token: mine}}, then: {win: agents}}}}"
    text = file(desk, "", "tokens: {type: mine, at: E5}", "{camp: {cells: E5}}", pieces=pieces)
    found = desk.check("secret-file", text).only
    assert found["code"] == "mission-unsolvable" and found["file"].endswith("pieces.yaml")


def test_a_fix_never_ends_the_game_before_a_day_that_the_file_names(desk):
    text = file(desk, "{when: camp, on_days: 6, then: {win: agents}}")
    assert "days" not in desk.check("secret-file", text).only["help"]


def test_a_drawn_card_whose_trigger_wins_is_named(desk):
    pieces = card("triggers: " + effect("{add: {noise: 2}}"))
    text = file(desk, "", NOISE, COUNT, "equipment: {alien: {draw: 1}}", pieces)
    assert desk.solve("secret-file", text).json["solvable_with"] == ["joker"]


def test_the_winning_line_has_the_dice_and_a_win_in_the_morning(desk):
    text = file(
        desk,
        "{when: morning, on_days: 2, then: {win: alien}}",
        "tokens: {type: cloud, at: E5}",
        "{camp: {terrain: lake}}",
    )
    output = desk.run("solve", desk.document("secret-file", text)).output
    assert "day 2: cloud drifts with a 1, a trigger gives it the game" in output
    assert "tokens drift as the Alien needs" in " ".join(output.split())


AMBUSH = "{camp: {cells: E5}, on_day: 4}"
WALLS = "rules: {days: 3}, start: {cells: A1-B2}, "
WALLS += "changes: {terrain: {of: {cells: [D1, C2, C3, B4, A5, B5]}, becomes: mountain}}"
REFUGE = "{camp: {cells: [C1, B2]}}"
SURE = "{camp: {terrain: [field, forest, city]}}"
FASTER = effect("{rules: {alien_extra_steps: 2}}", "visit")


@pytest.mark.parametrize(
    ("code", "event", "goal", "refuting"),
    [
        ("ambush", "", AMBUSH, effect("{survive: true}", "captured")),
        ("ambush", "", AMBUSH, effect("{rules: {no_move: true}}")),
        ("ambush", "", AMBUSH, effect("{win: alien}", "{camp: {cells: E5}}")),
        ("refuge", WALLS, REFUGE, effect("{terrain: {of: {terrain: mountain}, becomes: field}}", "visit")),
        ("refuge", WALLS, REFUGE, effect("{win: agents}", "{visit: {terrain: city}}")),
        ("mission-always-met", "", SURE, effect("{win: agents}", "{steps: 5}")),
        ("zone-cannot-win", "", "{camp: {cells: A6-A8}, by_day: 1}", FASTER),
        ("no-day-to-spare", "", "{camp: {terrain: forest}, count: 6}", FASTER),
    ],
)
def test_a_flaw_is_withheld_where_a_trigger_could_refute_it(desk, code, event, goal, refuting):
    def codes(triggers):
        return desk.check("secret-file", file(desk, triggers, event, goal, "agents: [yellow, green]")).codes

    assert code in codes(effect(SAY))
    assert code not in codes(refuting)


def test_staying_free_is_no_flaw(desk):
    assert desk.check("secret-file", file(desk, goal="stay free")).codes == []


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("house_rules: [Whisper.]", ["Whisper."]),
        ("mission: {text: Sing.}", ["The Alien's mission: Sing."]),
        ("agents_mission: {text: Dance.}", ["The Agents' mission: Dance."]),
        ("components: p.yaml\nequipment: {alien: {given: joker}}", ["Joker: Swap seats."]),
        ("components: p.yaml\nmission_cards: {agents: {draw: 1}}", ["Vow: Say nothing."]),
        ("components: p.yaml", []),
    ],
)
def test_house_rules_are_named_as_not_played_and_printed(desk, text, rules):
    pieces = card("text: Swap seats.") + "\nmission_cards: {vow: {side: agents, name: Vow, text: Say nothing.}}"
    desk.document("contacts-components", pieces, "p.yaml")
    outcome = desk.solve("secret-file", text)
    assert (outcome.json["verdict"], outcome.json.get("not_played", [])) == ("solvable", rules)
    assert desk.export("secret-file", text).codes == []
    assert all(rule.rpartition(": ")[2] in desk.printed() for rule in rules)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("mission:\n  text: Sing.\n  goal:", "missing-key"),
        ("mission:\n  text: Sing.\n  gaol: {camp: {zone: A}}", "unknown-key"),
        ("mission: {text: Sing., ends_game: true}", "conflicting-values"),
    ],
)
def test_an_unfinished_goal_does_not_pass_for_a_house_rule(desk, text, code):
    assert desk.check("secret-file", text).codes == [code]
