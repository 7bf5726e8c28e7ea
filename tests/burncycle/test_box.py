"""What the players own, what stands in for it, and what a pack gives them to set up with."""

import pytest
from PIL import Image
from support import POINTS_PER_MM, page_text

MISSION, BOX = "burncycle-mission", "burncycle-components"
# That of halcyon-1, but for one post, one icon and one door.
MAT = """
    in_box: true
    mat:
      size: {columns: 12, rows: 10}
      outside: [A1-A10, B10-L10]
      icons: {physical: [A3, A8, H10], tech: [A6, D10, K10], utility: [A4, F10, A1]}
      doors: [B5 west, B2 west]
      posts: [{at: G1, facing: south, number: 1}, {at: C7, facing: east, number: 2}, {at: B9, facing: west, number: 3}]
"""
MAGENTA = (255, 0, 255)


def with_box(desk, box, mission=""):
    desk.document(BOX, box, "box.yaml")
    return f"components: box.yaml\n{mission}"


def test_published_pieces_are_named_without_values_and_the_verdict_says_what_stood_in(desk):
    box = """
        captains: {warden: {in_box: true}}
        threat_cards: {salida: {name: Salida, stand_in: brownout}}
        robots: {memory: {stand_in: echo}, idle: {in_box: true}}
    """
    text = with_box(desk, box, "captain: warden\nthreat_card: salida\nagents: memory")
    solved = desk.solve(MISSION, text, "--record", "win.txt").json
    assert solved["verdict"] == "solvable" and "Salida, which ends at 38" in solved["assumed"]
    for stock, published in (("Tollgate", "Warden"), ("Brownout", "Salida"), ("Echo", "Memory")):
        assert f"the stock {stock} stood in for {published}" in solved["assumed"]
    assert desk.run("replay", "example.yaml", "win.txt", "--json").json["outcome"] == "team"
    assert desk.export(MISSION, text, "--components", "all", "--strict").status == 0
    printed = desk.printed()
    assert "From your box: Warden, Salida and Memory." in printed and "as Warden’s card says for floor 1" in printed
    assert not any(words in printed for words in ("Tollgate", "Brownout", "Root Access", "CORRIDOR SECURITY", "Idle"))


def test_a_refusal_that_rests_on_a_stand_in_says_so(desk):
    floors = "threat_card: salida\nfloors: {plan: halcyon-1, setup: {threat: 40}}"
    found = desk.check(MISSION, with_box(desk, "in_box: true\nthreat_cards:\n  salida:", floors)).only
    assert found["code"] == "mission-unsolvable" and "the stock Night Watch stood in for Salida" in found["help"]


@pytest.mark.parametrize(
    ("box", "code"),
    [
        ("captains: {warden: {stand_in: bolt}}", "unknown-name"),
        ("captains: {warden: {in_box: false}}", "conflicting-values"),
        ("captains: {warden: {stand_in: tollgate, move: 3}}", "unknown-key"),
        ("threat_cards: {salida: {name: Salida}}", "missing-key"),
        ("mat: {size: {columns: 3, rows: 3}, posts: {at: D1, facing: east, number: 1}}", "cell-off-board"),
        ("cell_size: 4", "invalid-value"),
    ],
)
def test_a_mistake_in_a_box_is_reported_at_its_line(desk, box, code):
    assert desk.check(BOX, box).found == [(code, 1)]


def test_an_unknown_captain_is_told_how_to_name_a_published_one(desk):
    assert "playproof new burncycle-components" in desk.check(MISSION, "captain: crucible").only["help"]


def test_the_rulebooks_pieces_play_and_are_said_to_be_partly_guessed(desk):
    text = "components: rulebook\ncaptain: crucible\nagents: [byte, access]\ncommand_module: bit"
    assumed = desk.solve(MISSION, text).json["assumed"]
    assert "the values of Crucible, Byte, Access, Bit and Bulldog are partly guessed" in assumed
    assert desk.export(MISSION, text, "--strict").status == 0
    printed = desk.printed()
    assert "From your box: Crucible, Byte, Access, Bit and Bulldog." in printed
    assert "Tumble Magnet" not in printed and "Changes to the game" not in printed


def test_a_piece_follows_its_file_unless_it_says_otherwise(desk):
    box = """
        in_box: true
        dice: {basic: [0, 1, 1, 1, 2, 2]}
        rooms: {den: {area: A1-B2, doors: A1 west}, shed: {area: A1-B1, doors: A1 west, in_box: false}}
        mods: {felt: {perk: {move: 1}, energy: 2}, tin: {perk: {strike: 5}, energy: 2, in_box: false}}
    """
    rooms = "[{tile: den, at: D2}, {tile: shed, at: D6}, {tile: stairs, at: K8, in_box: true}]"
    text = with_box(desk, box, f"rooms: {rooms}")
    assert desk.export("floor-plan", text).status == 0
    printed = desk.printed()
    assert "From your box: Den and Stairs." in printed and "21 SHED" in printed and "20 DEN" not in printed
    assert desk.export("floor-plan", text, "--components", "all").status == 0
    assert "20 DEN" in desk.printed() and "From your box" not in desk.printed()
    assert desk.run("export", "box.yaml", "-o", "out").status == 0
    printed = desk.printed()
    assert "From your box: Felt and Den." in printed and "+5 AP" in printed and "+1 AP" not in printed
    assert "Changes to the game" not in printed


def test_a_plan_that_is_in_the_box_is_only_its_page(desk):
    text = "in_box: true\nposts: {at: G1, facing: south, number: 1}\nrooms: {name: Hall, area: D2-E3, doors: D2 west}"
    assert desk.export("floor-plan", text).status == 0
    assert len(desk.pages()) == 2 and "From your box: the floor mat and Hall." in desk.printed()
    assert "markers" not in desk.printed()


def test_markers_make_up_for_what_the_mat_lacks_or_has_too_much(desk):
    assert desk.export(MISSION).status == 0
    page = page_text(desk.pages()[1])
    assert "Ignore the posts, icons and doors printed on it." in page and "the posts on G1, J4 and C7" in page
    assert "a level 1 guard with a key on post 1 (G1)" in page
    assert desk.export(MISSION, with_box(desk, MAT)).status == 0
    page = page_text(desk.pages()[1])
    assert "markers for the post on J4; the icon on J10; the door south of I9." in page
    assert "cover A1 and B9; the door west of B2." in page and "Ignore" not in page


def test_a_plan_of_another_shape_brings_its_mat(desk):
    assert desk.export("floor-plan", "size: {columns: 8, rows: 6}\noutside: A1-A6").status == 0
    printed = desk.printed()
    assert "Lay out the mat from this pack (8 × 6)" in printed and "Mat (8 × 6), piece 2 of 2" in printed
    assert "H6" in page_text(desk.pages()[3])


def width_of(page, colour):
    """In millimetres."""
    picture = page.render(scale=2 / POINTS_PER_MM).to_pil().convert("RGB")
    columns = {index % picture.width for index, pixel in enumerate(picture.get_flattened_data()) if pixel == colour}
    return (max(columns) - min(columns)) / 2 if columns else 0


@pytest.mark.parametrize(
    ("box", "flags", "cell"), [("", [], 40), ("cell_size: 3 cm", [], 30), ("cell_size: 30", ["--cell-size", "50"], 50)]
)
def test_a_tile_has_the_plans_colour_and_number_at_the_cell_size_asked_for(desk, box, flags, cell):
    text = with_box(desk, box, "doors: []\nrooms: {tile: strongroom, at: D2, turn: 90}")
    assert desk.export("floor-plan", text, *flags).status == 0
    _, plan, tile = desk.pages()
    pink = (0xF2, 0xD9, 0xE0)
    assert "5 Strongroom" in page_text(plan) and "5 STRONGROOM" in page_text(tile) and width_of(plan, pink)
    # Inside its walls.
    assert width_of(tile, pink) == pytest.approx(1.91 * cell, abs=1.5)


def test_pictures_go_on_the_mission_card_the_cover_a_robot_and_a_card(desk):
    Image.new("RGB", (900, 600), MAGENTA).save(desk.folder / "art.png")
    box = """
        robots:
          tin:
            image: art.png
            agent: {energy_limit: 6, advanced_dice: 2, elite_dice: 1, reserve: tech}
            command_module: {energy: 6, slots: 3}
        mods: {felt: {perk: {move: 1}, energy: 2, image: art.png}}
    """
    assert desk.export(MISSION, with_box(desk, box), "--target", "cards", "--only", "tin,felt", "--strict").status == 0
    robot, _, mod, _ = desk.pages("out/cards.pdf")
    assert width_of(robot, MAGENTA) > 25 and width_of(mod, MAGENTA) > 15
    assert desk.export(MISSION, "image: art.png").status == 0
    cover, plan, card, *_ = desk.pages()
    assert width_of(cover, MAGENTA) > 50 and width_of(card, MAGENTA) > 35 and not width_of(plan, MAGENTA)
    assert desk.check(MISSION, "image: lost.png").found == [("file-not-found", 1)]


GOALS = {
    "{caches: {count: 2, room: Mail room, robot: agent}}": (
        "Take two caches in the Mail room with an agent.",
        "Prenez deux caches dans la Salle du courrier avec un agent.",
    ),
    "{in_order: [{hubs: 2}, {any: [{shut_down: guard}, {enter: {cells: H6}}]}]}": (
        "Stop an IP on a hub twice, then (shut down a guard, or bring a robot onto H6).",
        "Arrêtez une IP sur un hub deux fois, puis (éteignez un garde, ou amenez un robot en H6).",
    ),
    "{never: {terminals: {room: Canteen}}}": (
        "Never use a terminal in the Canteen.",
        "Il est interdit d’utiliser un terminal dans la salle « Cantine ».",
    ),
}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_card_gives_each_proved_rule_after_its_prose_and_then_the_captain(desk, language):
    aims = ", ".join(f"{{text: Job {n}., goal: {goal}, optional: true}}" for n, goal in enumerate(GOALS))
    text = f"language: {language}\nfloors: {{plan: halcyon-1, objectives: [{aims}]}}"
    assert desk.export(MISSION, text, "--target", "cards").status == 0
    printed = desk.printed("out/cards.pdf")
    for n, (english, french) in enumerate(GOALS.values()):
        assert f"Job {n}. {english if language == 'en' else french}" in printed
    if language == "en":
        assert printed.index("Job 2.") < printed.index("Captain: Tollgate, or draw one Threat card: Night Watch")


def test_rules_that_would_crowd_the_card_go_to_the_floors_page(desk):
    aim = "{text: Wait., goal: {hold: {room: Canteen, zone: hiding, rounds: 2, robot: agent}}, optional: true}"
    assert desk.export(MISSION, f"floors: {{plan: halcyon-1, objectives: [{', '.join([aim] * 11)}]}}").status == 0
    printed = desk.printed()
    assert "The exact rules are on the floor plans." in printed
    assert printed.count("End two rounds (in a row or not) with an agent on a hiding spot in the Canteen.") == 11
