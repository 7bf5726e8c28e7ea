"""Files for print shops and for Tabletop Simulator."""

import csv
import json
import re
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from support import POINTS_PER_MM, page_text

COLOURED = "size: 21 x 15\nfront: {shape: rectangle, fill: $colour}\nback: {shape: rectangle, fill: $back}"


def shop(desk, text, name="the-game-crafter"):
    outcome = desk.export("deck", text, "--target", "shop", "--shop", name)
    assert outcome.status == 0, outcome.output
    return outcome


def fronts():
    return sorted(path.name for path in Path("out/shop/fronts").iterdir())


def table(desk, text, *args):
    outcome = desk.export("deck", text, "--target", "tts", *args)
    assert outcome.status == 0, outcome.output
    return json.loads(Path("out/tts/cards.json").read_bytes())["ObjectStates"]


@pytest.mark.parametrize(
    ("text", "name", "pixels"),
    [
        ("size: poker", "The Game Crafter", (825, 1125)),
        ("size: bridge", "tgc", (750, 1125)),
        ("size: mini", "tgc", (600, 825)),
        ("size: tarot", "tgc", (900, 1500)),
        ("size: square", "tgc", (1125, 1125)),
        ("size: 63 x 88", "tgc", (825, 1125)),
        ("size: 70 x 70", "tgc", (900, 900)),
        ("orientation: landscape", "mpc", (822, 1122)),
        ("size: bridge", "MakePlayingCards", (747, 1122)),
        ("size: mini", "mpc", (597, 822)),
        ("size: tarot", "mpc", (897, 1497)),
        ("size: square", "mpc", (1122, 1122)),
    ],
)
def test_a_picture_has_the_shops_exact_size_and_colour_to_its_edges(desk, text, name, pixels):
    assert shop(desk, text, name).codes == []
    with Image.open("out/shop/fronts/001-flare.png") as image:
        assert image.size == pixels and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == (0x34, 0x46, 0x5A, 255)


def test_a_size_that_the_shop_does_not_make_gets_a_warning(desk):
    assert shop(desk, "size: 50 x 80").codes == ["not-a-shop-size"]


def test_uploads_are_named_with_their_counts_and_paired_with_their_backs(desk):
    shop(desk, "cards: [{title: Rope, back: A, count: 4}, {title: Axe, back: B}]")
    uploads = {path.name: path.read_bytes() for path in Path("out/shop/upload").iterdir()}
    assert sorted(uploads) == ["001-rope[back].png", "001-rope[face,4].png", "002-axe[back].png", "002-axe[face,1].png"]
    assert uploads["001-rope[face,4].png"] == Path("out/shop/fronts/001-rope.png").read_bytes()
    assert uploads["001-rope[back].png"] != uploads["002-axe[back].png"]


def test_a_landscape_back_lies_as_its_front_does_on_the_table(desk):
    half = "{shape: rectangle, width: 9, fill: red}"
    desk.document("layout", f"size: 21 x 15\nfront: {half}\nback: {half}", "layout.yaml")
    (card,) = table(desk, "layout: layout.yaml\ncards: [{title: Rope}]")
    (sheets,) = card["CustomDeck"].values()
    face, back = (Path("out/tts", sheets[key].rpartition("/")[2]).read_bytes() for key in ("FaceURL", "BackURL"))
    assert face == back


def test_each_distinct_face_has_one_file_and_the_pdf_has_every_copy(desk):
    cards = ["title: CON, text: a, count: 2", "title: con, text: b", "title: '=a/b:?'", "title: CON, text: a"]
    shop(desk, f"defaults: {{back: Rear}}\ncards: [{', '.join(f'{{{card}}}' for card in cards)}]")
    assert fronts() == ["001-con.png", "002-con.png", "003-a-b.png"]
    assert list(csv.reader(Path("out/shop/quantities.csv").read_text(encoding="utf-8-sig").splitlines()))[1:] == [
        ["fronts/001-con.png", "backs/001-back.png", "3", "CON"],
        ["fronts/002-con.png", "backs/001-back.png", "1", "con"],
        ["fronts/003-a-b.png", "backs/001-back.png", "1", "'=a/b:?"],
    ]
    texts = [page_text(page).replace(" ", "") for page in desk.pages("out/shop/cards.pdf")]
    assert texts[::2] == ["CONa", "CONa", "conb", "=a/b:?", "CONa"] and texts[1::2] == ["Rear"] * 5
    pdf = pypdf.PdfReader("out/shop/cards.pdf", strict=True)
    for page in pdf.pages:
        trim, bleed = ([edge / POINTS_PER_MM for edge in page[box]] for box in ("/TrimBox", "/BleedBox"))
        assert trim == pytest.approx([3.175, 3.175, 66.675, 92.075], abs=0.01)
        assert bleed == pytest.approx([0, 0, 69.85, 95.25], abs=0.01)
    assert b"0 0 0 1 k" in pdf.pages[0].get_contents().get_data()
    assert len({page.raw_get("/Contents").idnum for page in pdf.pages}) == 4
    assert pdf.metadata.title and pdf.viewer_preferences.print_scaling == "/None"


def test_text_near_the_cut_is_a_warning_for_a_shop(desk):
    desk.document("layout", "front: {text: $title, x: 2, y: 5}", "layout.yaml")
    assert shop(desk, "layout: layout.yaml\ncards: [{title: A}]").codes == ["outside-safe-zone"]


def test_a_card_that_has_gone_leaves_no_file_and_the_designers_own_files_stay(desk):
    shop(desk, "size: 20 x 30\ncards: [{title: A}, {title: B}, {title: C}]")
    desk.write("out/shop/fronts/009-mine.png", "mine")
    desk.write("out/shop/fronts/003-c.png", "retouched")
    assert "left-over-file" in shop(desk, "size: 20 x 30\ncards: [{title: D}]").codes
    assert fronts() == ["001-d.png", "003-c.png", "009-mine.png"]


def test_a_ledger_has_no_say_outside_its_folder(desk):
    shop(desk, "")
    ledger = Path("out/shop/.playproof-files.json")
    desk.write("out/kept.png", Path("out/shop/fronts/001-flare.png").read_bytes())
    ledger.write_text(ledger.read_text().replace("shop/fronts/001-flare.png", "shop/../kept.png"))
    shop(desk, "")
    assert Path("out/kept.png").exists()


def test_a_failed_export_puts_back_the_files_that_it_removed(desk, monkeypatch):
    shop(desk, "cards: [{title: A}]")
    before, replace = desk.snapshot("out"), Path.replace

    def locked(path, target):
        if target.name == "quantities.csv":
            raise PermissionError(13, "in use")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert desk.export("deck", "cards: [{title: B}]", "--target", "shop", "--shop", "tgc").status == 1
    assert desk.snapshot("out") == before


def test_every_card_is_in_its_own_whole_pixel_cell(desk):
    desk.document("layout", COLOURED, "layout.yaml")
    cards = "".join(
        f"  - {{title: '{n}', colour: '#{n:02x}0000', back: '#00{n // 70 * n:02x}00'}}\n" for n in range(73)
    )
    (deck,) = table(desk, f"layout: layout.yaml\ncards:\n{cards}", "--base-url", "https://example.org/deck/")
    assert deck["Name"] == "DeckCustom" and deck["DeckIDs"] == [*range(100, 170), 200, 201, 202]
    assert [sheet["UniqueBack"] for sheet in deck["CustomDeck"].values()] == [False, True]
    for number, card in enumerate(deck["ContainedObjects"]):
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        assert card["Nickname"] == str(number) and 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        for side, colour in [("FaceURL", (number, 0, 0)), ("BackURL", (0, number, 0))][: 1 + sheet["UniqueBack"]]:
            with Image.open(sheet[side].replace("https://example.org/deck", "out/tts")) as image:
                width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
                x, y = slot % sheet["NumWidth"] * width, slot // sheet["NumWidth"] * height
                assert width.is_integer() and height.is_integer()
                assert image.crop((x, y, x + width, y + height)).getcolors() == [(width * height, colour)]


def test_a_sheet_stays_within_4096_pixels_and_copies_share_a_slot(desk):
    (deck,) = table(desk, "size: 200 x 290\ncards: [{title: A, count: 3}, {title: B}]")
    assert deck["DeckIDs"] == [100, 100, 100, 101]
    with Image.open(next(Path("out/tts").glob("*face*"))) as image:
        assert 4000 < max(image.size) <= 4096


def test_a_lone_card_is_a_card_and_a_changed_sheet_has_a_new_name(desk):
    (card,) = table(desk, "orientation: landscape")
    sheet = card["CustomDeck"]["1"]
    assert (card["Name"], card["CardID"], card["SidewaysCard"], sheet["NumWidth"]) == ("CardCustom", 100, True, 1)
    assert re.fullmatch(r"file:///.*/mon%20%C3%A9t%C3%A9/out/tts/[\w-]+\.png", sheet["FaceURL"])
    (changed,) = table(desk, "cards: [{title: Other}]")
    names = [url.rpartition("/")[2] for url in (sheet["FaceURL"], changed["CustomDeck"]["1"]["FaceURL"])]
    assert names[0] != names[1] and [path.name for path in Path("out/tts").glob("*face*")] == names[1:]
