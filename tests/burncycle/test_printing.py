"""What `export` prints for burncycle."""

import zipfile

import pytest
from support import PROJECT, page_text

EXAMPLE = PROJECT / "examples" / "first-burncycle-mission"
STOCK = PROJECT / "content" / "burncycle"


def test_a_pack_has_the_card_the_plan_and_only_what_is_new(desk):
    assert desk.run("export", EXAMPLE, "-o", "out", "--strict", "--notes").status == 0
    printed, notes = desk.printed(), desk.printed("out/notes.pdf")
    for words in ("last apple tree", "Stop on two hubs.", "I2, turned 90° clockwise", "2 terminals", "GREENHOUSE"):
        assert words in printed
    assert "POTTING SHED" in printed and printed.count("Remove your awareness token. −1 threat.") == 2
    assert "RECEPTION" not in printed and "Tollgate" not in printed
    assert "On to safety" in notes and "Round 1, floor 1" in notes and "basic 0 0 1 1 2 2" in notes
    assert "[b]Players[/b]: 1–3" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert zipfile.ZipFile(desk.folder / "out/source.zip").namelist() == [
        "cuttings.yaml",
        "my-box.yaml",
        "nursery.yaml",
    ]


def test_all_components_print_in_french(desk):
    assert desk.export("burncycle-mission", "language: fr", "--components", "all", "--strict").status == 0
    printed = desk.printed()
    for words in ("Octroi", "Ronde de nuit", "SIMPLIFIÉ", "MODULE DE COMMANDE", "Huissier", "Barillet", "ACCUEIL"):
        assert words in printed
    assert (printed.count("Pare-feu"), printed.count("Manivelle")) == (5, 2)


def test_every_stock_tile_prints(desk):
    assert desk.run("export", STOCK / "components" / "rooms.yaml", "-o", "out", "--paper", "letter").status == 0
    assert "Room tiles 19".upper() in page_text(desk.pages()[0]).upper() and "LOADING BAY" in desk.printed()


def test_a_room_larger_than_the_paper_comes_in_pieces(desk):
    assert desk.export("floor-plan", "rooms: {name: Hangar, area: B1-L9, doors: B5 west}").status == 0
    assert len(desk.pages()) == 3 + 4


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
