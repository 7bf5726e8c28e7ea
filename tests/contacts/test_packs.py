"""A pack prints each thing once, and nothing that is in the players' box."""

import re
from pathlib import Path
from random import Random

import pypdf
import pypdfium2
import pytest
from PIL import ImageStat
from support import page_text

from playproof.authoring.printing.options import PAPERS
from playproof.authoring.printing.tiling import CAPTION, EDGE, between_cells

PIECES = """
    agents: {medic: {name: Medic, move: 2}}
    equipment:
      soda: {side: alien, name: Soda, effect: {alien_extra_steps: 1}, text: Fizzy.}
      rope: {side: agents, name: Rope, effect: {scan_range: 1}, text: Knotted.}
    tokens: {cow: {name: cow, icon: paw}, pig: {name: pig}}
    """


def episode(desk, name, text, pieces=PIECES):
    desk.document("contacts-components", pieces, "pieces.yaml")
    mission = "" if "mission:" in text else "mission: {text: a, goal: {camp: {terrain: forest}}}\n"
    return desk.document("secret-file", f"title: {name}\ncomponents: pieces.yaml\n{mission}{text}", f"{name}.yaml")


def exported(desk, path, *args):
    outcome = desk.run("export", path, "-o", "out", *args)
    assert outcome.status == 0, outcome.output
    return [page_text(page) for page in desk.pages()]


def bookmarks():
    return [mark.get_title() for mark in pypdfium2.PdfDocument(Path("out/pack.pdf").read_bytes()).get_toc()]


def test_three_scenarios_share_their_board_tokens_and_cards(desk):
    for name, cells, deal in (("a", "B2", "given: soda"), ("b", "[B2, E3, K9]", "draw: 2"), ("c", "E3", "given: soda")):
        tokens = f"event: {{tokens: {{type: cow, at: {cells}}}}}"
        episode(desk, name, f"agents: [green]\nmap: three-rivers\n{tokens}\nequipment: {{alien: {{{deal}}}}}")
    pages = exported(desk, desk.document("pack", "contents: [a.yaml, b.yaml, c.yaml]"))
    shared = ["Board: Three Rivers", "Tracking sheet: Three Rivers", "Tokens and tracks", "Cards"]
    assert bookmarks()[3:] == shared and len(pages) == 9
    assert "5–6 Board" in pages[0] and "fold on the dashed line" in pages[0]
    assert pages[7].count("COW") == 3 and pages[8].count("Fizzy.") == 1 and "EQUIPMENT ALIEN" in pages[8]
    assert not re.search("Knotted|PIG", " ".join(pages))


def test_a_card_reads_the_same_on_every_map(desk):
    maps = ("heron-valley", "crow-pass")
    names = [episode(desk, name, f"map: {name}\nmission_cards: {{alien: {{given: echo}}}}") for name in maps]
    cards = exported(desk, desk.document("pack", f"contents: [{', '.join(names)}]"))[-1]
    assert cards.count("Echo") == 1 and "on or next to a mountain" in cards


def test_scenarios_that_disagree_about_a_terrain_get_a_legend_each(desk):
    for name, cost in (("Thaw", 2), ("Frost", 4), ("Sleet", 2)):
        episode(desk, name, f"event: {{terrains: {{ice: {{cost: {cost}}}}}}}")
    printed = " ".join(exported(desk, desk.document("pack", "contents: [Thaw.yaml, Frost.yaml, Sleet.yaml]")))
    assert printed.count("Ice 2 steps") == printed.count("Ice 4 steps") == printed.count("Thaw · Sleet") == 1
    assert printed.count("sheet 1/") == 1


def test_a_long_pack_has_a_page_of_contents(desk):
    names = [desk.document("theatre", f"title: Act {n}", f"{n}.yaml") for n in range(12)]
    pages = exported(desk, desk.document("pack", f"contents: [{', '.join(names)}]"))
    assert "ruler" not in pages[0] and "ruler" in pages[1] and "3 Set-up: Act 0" in pages[1]


def test_small_decks_share_a_sheet_and_keep_every_card(desk):
    names = [
        desk.document("deck", f"name: {name}\ncards: [{{title: Flare, count: 2}}]", f"{name}.yaml") for name in "AB"
    ]
    pages = exported(desk, desk.document("pack", f"contents: [{', '.join(names)}]"))
    assert pages[1:] == ["Flare Flare Flare Flare"] and bookmarks() == ["A · B"]


def test_the_small_map_shows_tokens_routes_and_changes_which_get_markers(desk):
    tokens = "[{type: cow, at: B2}, {type: demonstration, route: [E2, F2, G2]}]"
    changes = "{from_day: 3, terrain: {of: {cells: [A3, B3]}, becomes: lake}}"
    pages = exported(desk, episode(desk, "a", f"agents: [green]\nevent: {{tokens: {tokens}, changes: {changes}}}"))
    small_map = pages[1].partition("Set up as the front says")[0]
    assert all(words in small_map for words in ("I I", "8 8", "3 3", "B2", "E2", "Cow", "new terrain", "each stop"))
    assert "Lay a hexagon" in pages[-1] and "Medic" not in " ".join(pages)


def test_the_small_map_shows_where_a_token_may_go_and_where_the_alien_starts(desk):
    event = "{start: {cells: A1-D4}, tokens: {type: saucer, by: alien, secret: true, among: {cells: [B2, G2]}}}"
    small_map = exported(desk, episode(desk, "a", f"event: {event}"))[1].partition("Set up as the front says")[0]
    assert "B2 G2 Saucer Dashed disc" in small_map and "Green dashes" in small_map and "Red line" not in small_map


@pytest.mark.parametrize(("copies", "has_a_page"), [(1, False), (80, True)])
def test_house_rules_go_inside_the_file_if_there_is_room(desk, copies, has_a_page):
    pages = exported(desk, episode(desk, "a", f"house_rules: [{'Speak in whispers. ' * copies}]"))
    assert ("whispers" in pages[1], "whispers" in pages[2]) == (not has_a_page, has_a_page)


@pytest.mark.parametrize("target", ["pack", "cards"])
def test_viewers_are_asked_for_actual_size(desk, target):
    desk.export("deck", "", "--target", target)
    assert pypdf.PdfReader(f"out/{target}.pdf", strict=True).viewer_preferences.print_scaling == "/None"


@pytest.mark.parametrize("name", ["low-water", "border-post", "small-print"])
def test_low_ink_spares_every_page(desk, name):
    def ink(*args):
        exported(desk, name, *args)
        return [255 - ImageStat.Stat(page.render(scale=0.4).to_pil().convert("L")).mean[0] for page in desk.pages()]

    usual, spared = ink(), ink("--low-ink")
    assert all(less < more for less, more in zip(spared, usual, strict=True))
    assert max(spared) < 0.12 * 255 and sum(spared) < 0.6 * sum(usual)


def test_every_cell_is_whole_on_one_sheet():
    random = Random(1)
    for _ in range(60):
        columns, rows, paper = random.randint(1, 30), random.randint(1, 30), random.choice(list(PAPERS.values()))
        centres = {(x, y): (28 * x + 14 * (y % 2), 24.25 * y) for x in range(columns) for y in range(rows)}
        pieces, is_landscape = between_cells(centres, (28, 32.4), paper)
        assert sorted(cell for piece in pieces for cell in piece) == sorted(centres)
        width, height = paper[::-1] if is_landscape else paper
        for piece in pieces:
            xs, ys = zip(*map(centres.get, piece), strict=True)
            assert max(xs) - min(xs) + 28 < width - 2 * EDGE + 0.1
            assert max(ys) - min(ys) + 32.4 < height - 2 * EDGE - CAPTION + 0.1


def test_a_board_in_the_box_is_named_and_its_named_cells_are_shown(desk):
    desk.document("hex-map", "in_box: true", "owned.yaml")
    file = episode(desk, "a", "map: owned.yaml\nmission: {text: a, goal: {camp: {cells: B2}}}")
    pages = exported(desk, file)
    assert len(pages) == 3 and "B2 Red line" in pages[1]
    for text in (pages[0], Path("out/bgg.txt").read_text(encoding="utf-8")):
        assert "From your box: the board “Paddock”." in text
    assert "Board: Paddock" in exported(desk, "owned.yaml", "--components", "all")[0]


@pytest.mark.parametrize(("of_file", "of_cow", "of_soda"), [("true", "", "false"), ("false", ", in_box: true", "no")])
def test_a_piece_follows_its_file_unless_it_says_for_itself(desk, of_file, of_cow, of_soda):
    pieces = f"""
        in_box: {of_file}
        agents: {{medic: {{name: Medic, move: 2, in_box: true}}}}
        equipment: {{soda: {{side: alien, name: Soda, text: Fizzy., effect: {{camp_again: true}}, in_box: {of_soda}}}}}
        mission_cards: {{shy: {{side: alien, name: Shy, goal: {{camp: {{terrain: field}}}}, in_box: true}}}}
        tokens: {{cow: {{name: cow{of_cow}}}}}
        """
    uses = "agents: [medic]\nequipment: {alien: {given: soda}}\nmission_cards: {alien: {given: shy}}\n"
    pages = exported(desk, episode(desk, "a", uses + "event: {tokens: {type: cow, at: B2}}", pieces))
    assert "From your box: Medic, Shy and cow." in pages[0]
    assert "1 card of" in pages[0] and "Fizzy." in pages[-1] and "Tokens" not in bookmarks()


def test_the_published_mission_cards_are_named_and_the_stock_ones_stand_in(desk):
    text = "mission_cards: {in_box: true, agents: {draw: 2, keep: 1}}"
    assert "the stock Mission cards stand in" in desk.run("solve", desk.document("secret-file", text)).output
    assert "From your box: the Mission cards." in exported(desk, "example.yaml")[0] and "Curfew" not in desk.printed()
    assert desk.check("secret-file", "mission_cards: {in_box: true}").found == [("conflicting-values", 1)]


def test_the_starter_of_a_box_keeps_the_published_tokens_out_of_a_pack(desk):
    desk.run("new", "contacts-components", ".")
    starter = Path("contacts-components.yaml").read_text(encoding="utf-8")
    desk.write("box.yaml", re.sub(r"(?m)^# ([a-z_]+:$|  )", r"\1", starter))
    file = desk.document("secret-file", "components: box.yaml\nevent: {tokens: {type: saucer, at: E5}}")
    assert "From your box: saucer." in exported(desk, file)[0] and "SAUCER" not in desk.printed()
