"""Design flaws, and the pages that show them. The map is drawn in hunts.py."""

import re
import shutil
from pathlib import Path

import pytest
from contacts.hunts import write_file
from support import POINTS_PER_MM, PROJECT, page_text

from playproof.authoring.catalogue import stock_documents

RECORDS = Path(__file__).parent / "records"
WALLED = """event:
  rules: {days: 2}
  start: {cells: A1-B2}
  changes: {terrain: {of: {cells: [C1, C2, A3-C3]}, becomes: mountain}}
mission: {text: a, goal: {camp: {cells: [A1, B1]}}}
"""


def mission(goal, more=""):
    return f"mission: {{text: a, goal: {goal}{more}}}\n"


def saucer(how):
    return f"event: {{tokens: {{type: saucer, {how}, among: {{cells: F1-H2}}}}}}\n" + mission("{camp: {token: saucer}}")


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (mission("{camp: {cells: E5}, on_day: 3}"), "ambush", "E5 on day 3,"),
        (mission("{camp: {cells: [E5, B5]}, on_day: 3}"), "ambush", "B5 or E5 on day 3,"),
        (mission("{camp: {cells: [E5, B5, H2]}, on_day: 3}"), "ambush", "B5, E5 or H2 on day 3,"),
        (mission("{camp: {cells: [E5, B5, H2, A1, F7]}, on_day: 3}"), None, ""),
        (mission("{camp: {cells: [E5, F5, E6]}, on_day: 3}") + "agents: pink", "ambush", "E5, E6 or F5"),
        (mission("{camp: {cells: E5}}"), "ambush", "E5 on day 1 or later"),
        (mission("{camp: {cells: D1}}") + "agents: green", None, ""),
        (mission("{camp: {cells: D1}}") + "agents: orange", "ambush", "D1"),
        (mission("{camp: {cells: D1}}") + "agents: 1", "ambush", "D1"),
        (mission("{camp: {cells: E5}}", ", ends_game: true"), "head-start", "on day 1"),
        (saucer("by: alien, secret: true"), None, ""),
        (saucer("by: agents"), "ambush", "or later"),
        (WALLED, "refuge", "can never capture"),
        (WALLED + "agents: [yellow, brown]", None, ""),
        (WALLED + "agents: [orange]", None, ""),
        ("event: {start: {cells: [A1-C7, E1]}}", "giveaway", "zone B all but names the start: only E1"),
        (
            mission("{camp: {cells: A1-A3}, by_day: 1}") + "event: {rules: {alien_steps: 4}}",
            "zone-cannot-win",
            "zone C",
        ),
        (mission("{camp: {zone: [A, B, C]}, count: 3}"), "mission-always-met", "A1"),
        (mission("{detected: {at_most: 1}}"), None, ""),
        (mission("{camp: {zone: B}, count: 6}"), "no-day-to-spare", "day 6"),
        (mission("{camp: {zone: B}, on_day: 6}"), None, ""),
    ],
)
def test_flaws_are_found_and_only_where_they_are(desk, text, code, words):
    outcome = desk.run("check", write_file(desk, text), "--json")
    assert outcome.codes == ([code] if code else [])
    assert not code or words in outcome.only["message"]


def codes(desk, text):
    return desk.run("check", write_file(desk, text), "--json").codes


def walled(goal):
    return WALLED.replace("{camp: {cells: [A1, B1]}}", goal)


# The camps are out of reach, but the way from one to the next is over a field.
TWO_PEAKS = """event:
  rules: {days: 2, alien_costs: {mountain: 1}, alien_steps: 2}
  start: {cells: B5-C5}
  changes: {terrain: {of: {cells: [%s]}, becomes: mountain}}
mission: {text: a, goal: {camp: {cells: [D5, F5]}, count: 2}}
"""
SLOW = "event:\n  rules: {days: 2, alien_steps: 2}\n  start: {cells: A1}\n" + WALLED.split("\n")[3] + "\n%s\n"
SLOW += mission("{camp: {cells: B2}, on_day: 1}")


@pytest.mark.parametrize(
    ("text", "is_sure"),
    [
        (WALLED + "equipment: {agents: {given: [a03, a04, a05, a08, a12]}, alien: {draw: 2}}", True),
        *((WALLED + f"equipment: {{agents: {{given: {card}}}}}", False) for card in ("a02", "a06", "a11")),
        (WALLED + "equipment: {agents: {draw: 1}}", False),
        (WALLED + "equipment: {agents: {draw: 1, keep: 0}}", True),
        (WALLED + "mission_cards: {alien: {draw: 1}}", False),
        (walled(goal="{detected: {at_most: 0}}") + "agents: green", False),
        (WALLED + "agents: [yellow, grey]", False),
        (WALLED + "agents: {named: yellow, count: 2, alien_chooses: true}", True),
        (WALLED + "agents_mission: {text: a, goal: {visit: {terrain: lake}}}", True),
        (WALLED + "agents_mission: {text: a, goal: {visit: {terrain: lake}}, ends_game: true}", False),
        (walled(goal="{detected: {at_most: 0}}") + "agents: orange", False),
        (walled(goal="{detected: {at_most: 0}}") + "agents: purple", False),
        (walled(goal="{detected: {at_most: 0}}") + "agents: red", True),
        (SLOW % "", True),
        (SLOW % "  die: 1", False),
        (SLOW % "equipment: {agents: {given: a05}}", False),
        (TWO_PEAKS % "D5-F5", True),
        (TWO_PEAKS % "D5, F5", False),
        (TWO_PEAKS % "D5-F5" + "agents: turquoise", False),
        (TWO_PEAKS % "D5-F5" + "equipment: {agents: {given: a09}}", False),
    ],
)
def test_a_refuge_is_a_win_whatever_the_agents_hold_or_do(desk, text, is_sure):
    found = codes(desk, text)
    assert ("refuge" in found) == is_sure and "mission-unsolvable" not in found


MEETING = mission("{camp: {cells: E5}, on_day: 3}")
# One step a day leaves a single way from C5 to E5.
NARROW = "event: {rules: {alien_steps: 1}, start: {cells: C5}}\n" + mission("{cross: {cells: E5}, by_day: 2}")


@pytest.mark.parametrize(
    ("text", "is_sure"),
    [
        (MEETING + "equipment: {alien: {given: [b01, b02, b03]}}", True),
        *((MEETING + f"equipment: {{alien: {{given: {card}}}}}", False) for card in ("b04", "b08", "b09")),
        (NARROW, True),
        (NARROW + "equipment: {alien: {draw: 1}}", False),
        (NARROW + "mission_cards: {alien: {draw: 1}}", False),
        (mission("{any: [{camp: {cells: E5}, on_day: 3}, {never: {detected: {at_most: 0}}}]}"), False),
        (MEETING + "agents: {count: 1, alien_chooses: true}", True),
        (mission("{camp: {cells: F6}, on_day: 3}") + "agents: {count: 1, alien_chooses: true}", False),
        (mission("{camp: {cells: D1}, on_day: 1}") + "agents: orange", True),
        (mission("{camp: {cells: D1}, on_day: 1}") + "agents: orange\nequipment: {alien: {given: b05}}", False),
        # Only Yellow's own city is near enough, and it can't start there and stay.
        (mission("{camp: {cells: I1}, on_day: 1}") + "agents: yellow", False),
        # Both cells can be reached from D4 alone, where one Agent starts.
        (mission("{camp: {cells: [E3, E5]}, on_day: 1}") + "agents: [green, brown]", False),
        (mission("{camp: {cells: [E3, A5]}, on_day: 1}") + "agents: [green, brown]", True),
    ],
)
def test_an_ambush_holds_against_every_card_and_pick(desk, text, is_sure):
    found = codes(desk, text)
    assert ("ambush" in found) == is_sure and "mission-unsolvable" not in found


def test_an_ambush_says_what_it_rests_on(desk):
    message = desk.run("check", write_file(desk, saucer("by: chance") + "equipment: {alien: {draw: 1}}"), "--json")
    assert "(with saucer on F1)" in message.only["message"] and "unless the Alien is dealt" in message.only["message"]


@pytest.mark.parametrize(
    "slip",
    [
        "event: {rules: {aliens: 2}}",
        "event: {rules: {alien_stesp: 1}}",
        "event: {rules: {alien_steps: 1, alien_steps: 9}}",
        "event:\n  rules:\n    alien_steps: #9",
        "event: {rules: {alien_steps: !9 1}}",
        "equipment: {alien: {giving: b10}}",
        "equipment: {alien: {draw: some}}",
        "mission_cards: {alien: {given: [[hermit]]}}",
        "agents: {named: yellow, event: {rules: {alien_costs: {lake: 1}}}}",
    ],
)
def test_no_verdict_rests_on_a_faulty_key(desk, slip):
    file = write_file(desk, mission("{camp: {terrain: lake}}") + slip)
    for command in ("check", "solve"):
        outcome = desk.run(command, file, "--json")
        assert outcome.status == 1 and len(outcome.codes) == 1 and outcome.codes != ["mission-unsolvable"]
        assert outcome.json.get("verdict") not in ("solvable", "unsolvable")


def test_no_verdict_rests_on_a_faulty_key_of_the_map(desk):
    file = write_file(desk, mission("{camp: {terrain: lake}}"))
    desk.write("range.yaml", Path("range.yaml").read_text(encoding="utf-8") + "\nhexs: flat\n")
    assert desk.run("check", file, "--json").codes == ["unknown-key"]


def test_no_flaw_rests_on_a_faulty_goal_of_the_agents(desk):
    assert len(codes(desk, WALLED + "agents_mission: {text: a, goal: {detect: 1}, ends_game: perhaps}")) == 1


@pytest.mark.parametrize(
    ("event", "english", "french"),
    [
        (
            "changes: {terrain: {of: {near: {of: {cells: E4}, within: 2}}, becomes: forest}}",
            "every cell within 2 hexes of E4 becomes a forest cell",
            "chaque case à 2",
        ),
        (
            "changes: {terrain: {of: {terrain: field}, becomes: forest}}",
            "every field cell becomes",
            "chaque case Champ devient",
        ),
        ("changes: {terrain: {of: {cells: [A1, B1]}, becomes: forest}}", "A1 and B1 become", "A1 et B1 deviennent"),
        (
            "tokens: {type: egg, by: alien, count: 3, among: {zone: A}}",
            "places them on 3 different cells in zone A",
            "sur 3 cases",
        ),
    ],
)
def test_a_rule_about_many_cells_says_so(desk, event, english, french):
    for language, words in (("en", english), ("fr", french)):
        assert desk.export("secret-file", f"event: {{{event}}}", "--language", language).status == 0
        assert words in desk.printed().replace("• ", "")


def test_each_flaw_has_a_page_in_the_notes(desk):
    file = write_file(desk, mission("{camp: {cells: E5}, on_day: 3}") + "event: {start: {cells: [A1-C7, E1]}}")
    assert desk.run("export", file, "-o", "out", "--notes").status == 0
    pages = [page_text(page) for page in desk.pages("out/notes.pdf")]
    assert len(pages) == 3 and "Every win camps on E5" in pages[1] and "only E1" in pages[2]


@pytest.mark.parametrize("name", stock_documents("secret-file"))
def test_each_stock_file_has_a_record_that_still_wins(desk, name):
    assert desk.run("replay", name, RECORDS / f"{name}.txt", "--json").json["outcome"] == "alien"


def test_the_stock_files_use_every_token_and_every_kind_of_goal():
    texts = [path.read_text(encoding="utf-8") for path in stock_documents("secret-file").values()]
    tokens = [f"type: {name}" for name in ("stargate", "saucer", "hut", "demonstration", "bike", "part")]
    goals = [
        f"{verb}:" for verb in ("camp", "cross", "fetch", "deliver", "detected", "all", "any", "in_order", "never")
    ]
    assert [word for word in tokens + goals if word not in "".join(texts)] == []


def test_a_pack_holds_only_what_is_new_unless_all_is_asked_for(desk):
    shutil.copytree(PROJECT / "examples/thirteenth-agent", "mine")
    assert desk.run("export", "mine", "-o", "out", "--strict").status == 0
    new = desk.printed()
    for phrase in (
        "Gold",
        "Knows somebody",
        "any cell and the 6 around it",
        "may enter forest cells for 1 step each",
        "Drone overlay",
    ):
        assert phrase in new
    assert "Hoverboard" not in new and "Scan overlay" not in new
    assert desk.run("export", "mine", "-o", "out", "--components", "all", "--language", "fr").status == 0
    everything = desk.printed()
    for phrase in ("Gold", "Turquoise", "Hoverboard", "Témoin", "Oracle", "Botaniste", "Couvre-feu", "Gabarit de scan"):
        assert phrase in everything


def test_mission_cards_are_printed_with_a_file_that_deals_them(desk):
    desk.export("secret-file", "mission_cards: {alien: {given: echo}, agents: {draw: 2, keep: 1}}")
    printed = desk.printed()
    assert "Echo" in printed and "Curfew" in printed and "Botanist" not in printed


def test_a_scan_overlay_has_the_boards_scale(desk):
    desk.document("contacts-components", "agents: {gold: {name: Gold, move: 2, skills: {detect: {scan: 1}}}}")
    assert desk.run("export", "example.yaml", "-o", "out").status == 0
    text = desk.pages()[-1].get_textpage()
    ones = [text.get_charbox(index)[0] for index in range(text.count_chars()) if text.get_text_range(index, 1) == "1"]
    assert (max(ones[:6]) - min(ones[:6])) / POINTS_PER_MM == pytest.approx(2 * 28, abs=0.1)


def test_replay_draws_a_game_day_by_day(desk):
    file = write_file(desk, "agents: yellow")
    lines = "start A1/deploy yellow D4/move B1/yellow to D2/yellow detect/move C1/yellow to C1"
    desk.write("game.txt", lines.replace("/", "\n"))
    assert desk.run("replay", file, "game.txt", "--pdf", "game.pdf").status == 0
    assert re.search("Set-up.*Day 1.*Yellow goes to D2.*Day 2.*The Agents win", desk.printed("game.pdf"))
    assert desk.run("replay", file, "game.txt", "--pdf", "game.txt", "--json").codes == ["output-not-written"]


def test_a_misspelt_agent_makes_no_refuge(desk):
    assert desk.run("check", write_file(desk, WALLED + "agents: [yellow, bronw]"), "--json").codes == ["unknown-name"]


@pytest.mark.parametrize("kind", ["secret-file", "burncycle-mission", "theatre"])
@pytest.mark.parametrize("key", ["componants: []", "zzz: 1"])
def test_an_unknown_key_withholds_the_verdict_in_every_game(desk, kind, key):
    assert desk.check(kind, key).codes == ["unknown-key"]
    assert desk.solve(kind, key).json.get("verdict") not in ("solvable", "unsolvable")
