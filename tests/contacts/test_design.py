"""Design flaws, and the pages that show them. The map is drawn in hunts.py."""

import shutil
from pathlib import Path

import pytest
from contacts.hunts import write_file
from support import POINTS_PER_MM, PROJECT, page_text

from playproof.authoring.loading.stock import stock_documents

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
        (mission("{camp: {cells: [E5, B5, H2]}, on_day: 3}"), None, ""),
        (mission("{camp: {cells: [E5, F5, E6]}, on_day: 3}") + "agents: pink", "ambush", "E5, E6 or F5"),
        (mission("{camp: {cells: E5}}"), "ambush", "E5 on day 1 or later"),
        (mission("{camp: {cells: D1}}") + "agents: green", None, ""),
        (mission("{camp: {cells: D1}}") + "agents: orange", "ambush", "D1"),
        (mission("{camp: {cells: D1}}") + "agents: 1", "ambush", "D1"),
        (mission("{camp: {cells: E5}}", ", ends_game: true"), None, ""),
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
    assert len(texts) == 12 and [word for word in tokens + goals if word not in "".join(texts)] == []


def test_a_pack_holds_only_what_is_new_unless_all_is_asked_for(desk):
    shutil.copytree(PROJECT / "examples/thirteenth-agent", "mine")
    assert desk.run("export", "mine", "-o", "out", "--strict").status == 0
    new = desk.printed()
    for phrase in (
        "Gold",
        "Knows somebody",
        "a cell and the 6 around it",
        "enters a forest for 1 step",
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
    pages = [page_text(page) for page in desk.pages("game.pdf")]
    assert len(pages) == 3 and "Set-up" in pages[0] and "yellow to D2" in pages[1] and "The Agents win" in pages[2]
    assert desk.run("replay", file, "game.txt", "--pdf", "game.txt", "--json").codes == ["output-not-written"]


def test_a_misspelt_agent_makes_no_refuge(desk):
    assert desk.run("check", write_file(desk, WALLED + "agents: [yellow, bronw]"), "--json").codes == ["unknown-name"]
