"""What `export` prints for burncycle."""

import json
import re
import shutil
import zipfile

import pytest
from support import POINTS_PER_MM, PROJECT, page_text

EXAMPLE = PROJECT / "examples" / "first-burncycle-mission"
STOCK = PROJECT / "content" / "burncycle"


def test_a_pack_has_the_card_the_plan_its_tiles_and_what_is_new(desk):
    assert desk.run("export", EXAMPLE, "-o", "out", "--strict", "--notes").status == 0
    printed, notes = desk.printed(), desk.printed("out/notes.pdf")
    for words in ("last apple tree", "Stop on two hubs.", "I2, turned 90° clockwise", "2 terminals", "GREENHOUSE"):
        assert words in printed
    assert "POTTING SHED" in printed and printed.count("Remove your awareness token. The threat goes back by 1.") == 2
    assert "RECEPTION" in printed and "Switchboard" not in printed and "Changes to the game" not in printed
    assert "On to safety" in notes and "Round 1, floor 1" in notes and "basic 0 0 1 1 2 2" in notes
    assert "[b]Players[/b]: 1–3" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert zipfile.ZipFile(desk.folder / "out/source.zip").namelist() == [
        "cuttings.yaml",
        "my-box.yaml",
        "nursery.yaml",
    ]


def test_the_commands_of_the_manual_work_as_typed(desk):
    shutil.copytree(EXAMPLE, desk.folder / "examples" / EXAMPLE.name)
    commands = re.findall(r"(?m)^    playproof (.*)", (PROJECT / "docs" / "burncycle.md").read_text(encoding="utf-8"))
    assert [desk.run(*command.split()).status for command in commands] == [0, 0, 0]


def test_all_components_print_in_french(desk):
    assert desk.export("burncycle-mission", "language: fr", "--components", "all", "--strict").status == 0
    printed = desk.printed()
    for words in ("Octroi", "Ronde de nuit", "SIMPLIFIÉ", "MODULE DE COMMANDE", "Huissier", "Barillet", "ACCUEIL"):
        assert words in printed
    assert (printed.count("Pare-feu"), printed.count("Manivelle")) == (5, 2)


def test_every_stock_tile_prints(desk):
    assert desk.run("export", STOCK / "components" / "rooms.yaml", "-o", "out", "--paper", "letter").status == 0
    assert "Room tiles 19".upper() in page_text(desk.pages()[0]).upper() and "LOADING BAY" in desk.printed()


def test_a_room_larger_than_the_paper_is_cut_between_cells_and_its_joins_are_lettered(desk):
    assert desk.export("floor-plan", "doors: []\nrooms: {name: Hangar, area: [B1-J4, B5], doors: B5 west}").status == 0
    pages = desk.pages()[2:]
    assert "to tape together" in page_text(desk.pages()[0])
    for number, (page, rows, letters) in enumerate(zip(pages, [5, 4, 4], ["A", "AB", "B"], strict=True), 1):
        caption, _, marks = page_text(page).partition("together.")
        assert f"Hangar, piece {number} of 3" in caption and set(marks.replace("101 HANGAR", "")) - {" "} == set(
            letters
        )
        # Below the caption, and to the nearest few millimetres.
        picture = page.render(scale=1 / POINTS_PER_MM).to_pil().convert("L").crop((0, 14, 210, 297))
        left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 250)).getbbox()
        assert (round((right - left) / 10), round((bottom - top) / 10)) == (3 * 4, rows * 4)


def test_a_tile_on_two_floors_is_printed_once(desk):
    assert desk.export("burncycle-mission", "floors: [{plan: halcyon-1}, {plan: halcyon-2}]").status == 0
    assert desk.printed().count("STAIRS") == 1


BOX = """
    guards: {docent: {level: 1, move: 2, range: 4, patrol: pace}}
    keypads: {velvet: {levels: [{inputs: tech}, {inputs: die}, {inputs: alarm}]}}
    mods: {felt: {perk: {move: 1}, energy: 2}}
"""


def test_cards_of_one_size_share_sheets_but_stay_apart_on_a_virtual_table(desk):
    desk.document("burncycle-components", BOX, "box.yaml")
    text = "components: box.yaml"
    assert desk.export("burncycle-mission", text, "--target", "cards").status == 0
    tarot, _, mini, backs = map(page_text, desk.pages("out/cards.pdf"))
    assert "Trial Run" in tarot and "Tollgate" in tarot and all(name in mini for name in ("Docent", "Velvet", "Felt"))
    assert sorted(backs.split()) == ["GUARDS", "KEYPAD", "MOD"]
    assert desk.export("burncycle-mission", text, "--target", "tts", "--base-url", "https://example.org").status == 0
    assert len(json.loads((desk.folder / "out/tts/cards.json").read_bytes())["ObjectStates"]) == 6


def test_a_card_that_shares_a_sheet_reports_its_own_overflow(desk):
    text = BOX.replace("{felt: {", "{felt: {name: " + "Far too long " * 20 + ", ")
    assert desk.check("burncycle-components", text).found == [("text-overflow", 3)]


def test_the_pack_tells_players_what_the_components_change(desk):
    changes = """
    replaces: keypads
    equipment: {sledge: {count: 0}}
    terminals: {facilities: {count: 2}}
    dice: {basic: [0, 1, 1, 2r, 2, 3], advanced: [4, 3, 3, 2, 2, 1]}
    numbers: {wall: 8, pings: 4}
    network: {layers: [[hub, tech], [tech], [tech], [hub]], transfers: [1.1-2.1, 2.1-3.1], access: [1, 1, 2, 2]}
    """
    desk.document("burncycle-components", BOX + changes, "box.yaml")
    assert desk.export("burncycle-mission", "components: box.yaml").status == 0
    page = page_text(desk.pages()[1])
    for words in (
        "Keypad Use only those",
        "Leave out Sledge.",
        "For Facilities,",
        "break a wall 8",
        "1 1 2 + reroll 2 3",
    ):
        assert words in page
    assert "Advanced" not in page and "Pings" not in page and "Guards" not in page
    assert "Each ring runs clockwise" in desk.printed() and desk.printed().count("Facilities") == 1 + 2


def test_a_floors_page_explains_what_is_on_it_and_holds_a_long_set_up(desk):
    guards = ", ".join(f"{{at: B{row}, facing: east, level: 2, key: true}}" for row in range(1, 5))
    setup = f"{{unlocked: B5 west, mainframes: F7, markers: {{name: orb, at: H6}}, threat: 2, guards: [{guards}]}}"
    posts = ", ".join(f"{{at: L{number}, facing: north, number: {number}}}" for number in (1, 2, 3))
    rooms = "{name: Hall, area: F7-G8, doors: F7 west, terminals: F7, safe: true}"
    desk.document("floor-plan", f"posts: [{posts}]\nicons: {{tech: A1}}\nrooms: {rooms}", "plan.yaml")
    assert (
        desk.export("burncycle-mission", f"floors: {{plan: plan.yaml, setup: {setup}}}", "--paper", "letter").status
        == 0
    )
    page = page_text(desk.pages()[1])
    for words in ("Unlocked door", "Marker to carry", "Extra guard", "Tech icon", "The threat advances by 2."):
        assert words in page
    assert "Turn the terminal on F7 mainframe side up." in page and "Cache" not in page and "Utility icon" not in page


def test_the_card_gives_an_objective_only_the_missions_player_counts(desk):
    text = "players: 1-3\nfloors: {plan: halcyon-1, objectives: {text: Go., goal: {caches: 1}, players: 2+}}"
    assert desk.export("burncycle-mission", text).status == 0 and "2–3 Go." in desk.printed()


def test_users_text_stays_text(desk):
    nasty = '#read("x") <b> & $y$'
    desk.document("floor-plan", f"name: '{nasty}'\nrooms: {{name: '{nasty}', area: C2-E3}}")
    assert desk.run("export", "example.yaml", "-o", "out").status == 0 and desk.printed().count(nasty) >= 3


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("story: " + "Far too long a story. " * 200, "text-overflow"),
        ("floors: {plan: halcyon-1, objectives: {text: Take 🗝., goal: {caches: 1}}}", "missing-glyph"),
    ],
)
def test_what_can_not_be_printed_is_reported_at_its_line(desk, text, code):
    assert desk.check("burncycle-mission", text).found == [(code, 1)]


def test_two_missions_share_their_tiles_and_leave_out_a_threat_card_that_neither_meets(desk):
    desk.run("new", "burncycle-mission", ".", "--from", "small-print")
    desk.document("burncycle-components", "threat_cards: {idler: {name: Idler, limit: 20}}", "extra.yaml")
    mission = (desk.folder / "small-print.yaml").read_text(encoding="utf-8") + "components: extra.yaml\n"
    for name in "ab":
        desk.write(f"{name}.yaml", mission.replace("Small Print", f"Job {name}"))
    assert desk.run("export", "a.yaml", "-o", "out").status == 0
    alone = desk.printed()
    assert desk.export("pack", "contents: [a.yaml, b.yaml]").status == 0
    assert desk.printed().count("RECEPTION") == alone.count("RECEPTION") == 1
    assert "Room tiles and markers: Job a · Job b" in desk.printed() and "Idler" not in desk.printed()
