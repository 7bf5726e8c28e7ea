"""A designer's own pictures, colours, fonts and markup, on the pages of a pack."""

import ctypes
import io
import math
import zipfile

import pypdfium2
import pytest
from decks.reading_back import picture, png
from decks.test_own_files import embedded, small_font, svg
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import page_text

from playproof.authoring.printing import emphasis

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
AGENT = "agents:\n  pink:\n    name: Pinky\n    move: {steps: 2}\n    image: art/a.png"
EQUIPMENT = (
    "equipment:\n  soda:\n    side: alien\n    name: Soda\n    image: art/a.png\n    effect: {alien_extra_steps: 1}"
)
MISSION = (
    "mission_cards:\n  tour:\n    side: alien\n    name: Tour\n    image: art/a.png\n    goal: {camp: {terrain: city}}"
)
FREEZE = "  changes: [{from_day: 2, terrain: {of: {cells: [A3, A4]}, becomes: ice}}]"
# Each place that takes a picture: the kind of document, its text, and words of a page that must show the picture.
PLACES = {
    "token": ("contacts-components", "tokens:\n  egg:\n    name: egg\n    image: art/a.png", "EGG"),
    "ground": ("hex-map", "image: art/a.png", "sheet 1/1"),
    "stock terrain": ("hex-map", "terrain_images:\n  city: art/a.png", "sheet 1/1"),
    "own terrain": ("secret-file", "event:\n  terrains:\n    ice:\n      image: art/a.png\n" + FREEZE, "Lay a hexagon"),
    "file": ("secret-file", "image: art/a.png", "TOP SECRET"),
    "agent": ("contacts-components", AGENT, "Pinky"),
    "equipment": ("contacts-components", EQUIPMENT, "Soda"),
    "mission": ("contacts-components", MISSION, "Tour"),
    "spy": (
        "dark-agent-components",
        "cards:\n  pen:\n    type: equipment\n    name: Pen\n    image: art/a.png\n    effect: boost",
        "PEN",
    ),
}


def area(desk, words, colour):
    """The most square millimetres of that colour on a page that has those words."""
    pages = [picture(page, 1) for page in desk.pages() if words in page_text(page)]
    assert pages
    return max(sum(n for n, one in page.getcolors(10**6) if one == colour) for page in pages)


def font_of(desk, word):
    """The font of a word, where it is first printed."""
    text = next(page for page in desk.pages() if word in page_text(page)).get_textpage()
    name = ctypes.create_string_buffer(99)
    pypdfium2.raw.FPDFText_GetFontInfo(text, text.search(word, match_case=True).get_next()[0], name, 99, None)
    return name.value.decode()


@pytest.mark.parametrize("place", PLACES)
def test_a_picture_is_printed_and_goes_into_the_sources(desk, place):
    kind, text, words = PLACES[place]
    desk.write("art/a.png", png((1200, 1200), MAGENTA))
    assert desk.export(kind, text).status == 0
    assert area(desk, words, MAGENTA) > 100
    assert "art/a.png" in zipfile.ZipFile("out/source.zip").namelist()


@pytest.mark.parametrize("place", PLACES)
def test_check_points_at_a_damaged_picture(desk, place):
    kind, text, _ = PLACES[place]
    desk.write("art/a.png", png((1200, 1200))[:200])
    found = desk.check(kind, text).only
    assert "not a whole PNG" in found["words"]
    assert "art/a.png" in (desk.folder / "example.yaml").read_text().splitlines()[found["line"] - 1]


@pytest.mark.parametrize(
    ("typed", "advice"), [("art/mon.png", "did you mean `art/moon.png`"), ("art", "check the name")]
)
def test_a_picture_that_is_not_there_gets_advice_that_can_be_followed(desk, typed, advice):
    desk.write("art/moon.png", "")
    assert advice in desk.check("secret-file", f"image: {typed}").only["help"]


def test_a_coarse_picture_is_a_warning(desk):
    desk.write("a.png", png((100, 100)))
    outcome = desk.check("secret-file", "image: a.png")
    assert (outcome.status, outcome.codes) == (0, ["low-resolution"])


def halves(desk, name):
    """Magenta on the left and cyan on the right, once it is the right way up."""
    image = Image.new("RGB", (1400, 1400), MAGENTA)
    image.paste(CYAN, (700, 0, 1400, 1400))
    if name == "turned.jpg":
        (exif := Image.Exif())[0x0112] = 6
        image.rotate(90).save(desk.folder / name, exif=exif)
    else:
        image.save(content := io.BytesIO(), "PNG")
        desk.write(name, svg(embedded(content.getvalue(), 'width="100" height="140" preserveAspectRatio="none"')))
    return name


@pytest.mark.parametrize("name", ["turned.jpg", "embedding.svg"])
def test_the_picture_under_a_grid_is_the_right_way_up(desk, name):
    assert desk.export("hex-map", f"image: {halves(desk, name)}").diagnostics == []
    board = picture(next(page for page in desk.pages() if "sheet 1/1" in page_text(page)), 1)
    across = {
        colour: [
            x for x in range(board.width) for y in range(board.height) if math.dist(board.getpixel((x, y)), colour) < 9
        ]
        for colour in (MAGENTA, CYAN)
    }
    assert min(map(len, across.values())) > 2000
    assert max(across[MAGENTA]) <= min(across[CYAN])


def test_low_ink_leaves_out_the_pictures_of_a_map(desk):
    desk.write("a.png", png((1200, 1200), MAGENTA))
    assert desk.export("hex-map", "image: a.png\nterrain_images: {city: a.png}", "--low-ink").status == 0
    assert area(desk, "sheet 1/1", MAGENTA) == 0


def test_a_token_has_its_picture_on_the_small_map_and_unused_art_is_among_the_sources(desk):
    desk.write("art/a.png", png((1200, 1200), CYAN))
    desk.write("egg.png", png((400, 400), MAGENTA))
    desk.document("contacts-components", f"{AGENT}\ntokens: {{egg: {{name: egg, image: egg.png}}}}", "pieces.yaml")
    assert desk.export("secret-file", "components: pieces.yaml\nevent: {tokens: {type: egg, at: [C3, D5]}}").status == 0
    assert area(desk, "TOP SECRET", MAGENTA) > 12
    assert area(desk, "EGG", MAGENTA) > 200
    assert "Pinky" not in desk.printed()
    assert "art/a.png" in zipfile.ZipFile("out/source.zip").namelist()


def pack(desk, look):
    desk.write("art/a.png", png((1200, 1200), MAGENTA))
    desk.document("contacts-components", AGENT, "pieces.yaml")
    desk.document(
        "secret-file", "logbook: Lantern\ncomponents: pieces.yaml\nagents: [pink, green]\nimage: art/a.png", "a.yaml"
    )
    return desk.export("pack", f"name: fire\ndescription: tern **ant**\ncontents: [a.yaml]\n{look}")


def test_a_pack_has_its_own_colours_and_gives_the_same_bytes_again(desk):
    look = 'colours: {accent: "#aa0000", dark: "#000055", light: "#ffeeff"}'
    assert pack(desk, look).status == 0
    assert area(desk, "fire", (170, 0, 0)) > 100
    for words in ("fire", "TOP SECRET", "2 cells"):
        assert area(desk, words, (0, 0, 85)) > 100
        assert area(desk, words, (255, 238, 255)) > 1000
    before = desk.snapshot("out")
    pack(desk, look)
    assert desk.snapshot("out") == before


@pytest.mark.parametrize("colour", ["accent: white", "dark: yellow", "light: blue"])
def test_colours_that_would_hide_text_are_refused(desk, colour):
    assert f"`{colour.split(':')[0]}` is too" in pack(desk, f"colours: {{{colour}}}").only["words"]


def test_a_pack_has_its_own_fonts_whatever_styles_their_files_declare(desk):
    for name, file in (("a", "BarlowCondensed-Bold.ttf"), ("b", "SourceSans3-It.otf")):
        small_font(file).save(content := io.BytesIO())
        desk.write(f"{name}.otf", content.getvalue())
    outcome = pack(desk, "fonts: {display: b.otf, body: {regular: a.otf, bold: b.otf}}")
    assert (outcome.status, outcome.only["message"]) == (0, "the font `body` has no `italic` file")
    assert font_of(desk, "fire").endswith("It-packdisplay")
    assert font_of(desk, "tern").endswith("BarlowCondensed-Bold-packbody")
    assert font_of(desk, "ant").endswith("It-packbody")
    assert {"a.otf", "b.otf"} < set(zipfile.ZipFile("out/source.zip").namelist())


def test_a_damaged_font_is_refused(desk):
    desk.write("a.ttf", b"no font")
    assert "not a whole TTF" in pack(desk, "fonts: {display: a.ttf}").only["words"]


def test_markup_works_outside_cards_and_nothing_else_is_markup(desk):
    text = """
        title: Low *Ebb* <moon>
        logbook: Slanted *upright*
    """
    rule = """house_rules: 'Be **brave** <star> and *sly*. #read("x") 2*3*4 <b> _a_'"""
    parts = [desk.document("secret-file", text, "file.yaml"), desk.document("theatre", rule, "theatre.yaml")]
    assert desk.export("pack", f"name: Low *Ebb* <moon>\ncontents: [{', '.join(parts)}]").diagnostics == []
    assert 'Be brave and sly. #read("x") 2*3*4 <b> _a_' in desk.printed()
    faces = [font_of(desk, word).split("-")[-1] for word in ("brave", "sly", "Slanted", "upright")]
    assert faces == ["Bold", "It", "It", "Regular"]
    pdf = pypdfium2.PdfDocument((desk.folder / "out/pack.pdf").read_bytes())
    assert pdf.get_metadata_value("Title") == "Low Ebb"
    assert "Secret File: Low Ebb" in [mark.get_title().strip() for mark in pdf.get_toc()]
    assert "Low [i]Ebb[/i] (moon)" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


def test_a_misspelt_icon_is_a_warning(desk):
    assert "did you mean `<star>`" in desk.check("secret-file", "logbook: A <étoile>").only["words"]


def test_a_text_may_hold_any_number_of_marks(desk):
    assert desk.check("secret-file", "house_rules: " + "a *b* <star> " * 600).diagnostics == []


@given(st.lists(st.sampled_from(["*", "**", " ", "\n", "é", "\\1", "<star>", "<", "\ufdd3", "\ufdd4"])).map("".join))
def test_marks_come_in_pairs_and_name_only_known_icons(text):
    marked = emphasis.marked(text, icons := set())
    *pieces, rest = marked.split("\ufdd4")
    assert [sum("\ufdd0" <= one <= "\ufdd3" for one in piece) for piece in (*pieces, rest)] == [*[1] * len(pieces), 0]
    assert {piece.split("\ufdd3")[1] for piece in pieces if "\ufdd3" in piece} == icons <= {"star"}
    assert marked.count("é") == text.count("é")
