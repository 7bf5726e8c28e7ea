"""Layouts, and the markup of a card's text."""

import pytest
from decks.reading_back import centres, picture, png, shapes
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from support import POINTS_PER_MM

from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.glyphs import EVERYDAY, FONTS, stock_characters
from playproof.authoring.printing.icons import stock_icons

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
# Where the first card of an A4 sheet starts.
LEFT, TOP = 9.75, 15.15


def export(desk, layout, cards="[{title: Rope}]", *args, more=""):
    desk.document("layout", layout, "layout.yaml")
    return desk.export("deck", f"layout: layout.yaml\ncards: {cards}\n{more}", "--target", "cards", *args)


def sheet(desk, layout, cards="[{title: Rope}]", *args, more=""):
    outcome = export(desk, layout, cards, *args, more=more)
    assert outcome.status == 0, outcome.output
    return desk.pages("out/cards.pdf")[0]


def colour_at(page, x, y, card=0):
    return picture(page).getpixel((4 * (LEFT + 63.5 * card + x), 4 * (TOP + y)))


def test_colours_by_field_value_and_conditions(desk):
    layout = """
        colours: {Attack: "#f00", defence: "0000ff"}
        defaults: {type: defence}
        front:
          - {shape: rectangle, height: 20, fill: $type}
          - {text: Rare, y: 30, when: {rare: yes}}
          - {text: Free, y: 40, height: 8, unless: cost}
          - {text: "$title\\nCosts $$${cost}", y: 50, height: 20}
        """
    page = sheet(desk, layout, "[{title: Axe, type: attack, rare: OUI, cost: 0}, {title: Wall, rare: no}]")
    assert [colour_at(page, 30, 10, card) for card in (0, 1)] == [RED, BLUE]
    assert desk.printed("out/cards.pdf") == "Rare Axe Costs $0 Free Wall"


@pytest.mark.parametrize(
    ("box", "change"),
    [
        *(
            ("text: A few words, x: 9, y: 9, fill: yellow", change)
            for change in (
                *("font: display", "font_size: 14", "bold: yes", "italic: yes", "capitals: yes", "colour: red"),
                *("align: right", "valign: bottom", "padding: 3", "rotate: 180", "tint: 50", "radius: 4"),
            )
        ),
        ("shape: circle, stroke: red", "stroke_width: 2"),
        ("image: art.png", "fit: contain"),
        ("icon: star", "colour: red"),
    ],
)
def test_each_key_of_a_box_changes_the_card(desk, box, change):
    desk.write("art.png", png((800, 800)))
    before, after = (picture(sheet(desk, f"front: {{{keys}}}"), 1) for keys in (box, f"{box}, {change}"))
    assert ImageChops.difference(before, after).getbbox()


def test_text_shrinks_down_to_the_smallest_size_and_no_further(desk):
    box = "front: {{text: $title, width: 20, height: 3, min_font_size: {}}}"
    assert export(desk, box.format(4), "[{title: A rather long title for it}]").status == 0
    assert export(desk, box.format(8), "[{title: A rather long title for it}]").codes == ["text-overflow"]


def test_boxes_stretch_to_the_decks_size(desk):
    page = sheet(
        desk, "size: 40 x 60\nfront: {shape: rectangle, width: 20, height: 1in, fill: red}", more="size: 80x90"
    )
    assert [shape[2:] for shape in shapes(page)] == [pytest.approx((40, 38.1), abs=0.05)]


def test_own_icons_and_pictures_named_by_a_field(desk):
    desk.write("art/rope.png", png((600, 600), BLUE))
    desk.write(
        "gem.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0" fill="red"/></svg>'
    )
    layout = "icons: {Gem: gem.svg}\nfront:\n  - {image: art/$id.png, height: 40}\n  - {icon: $icon, y: 50, height: 20}"
    page = sheet(desk, layout, "[{id: rope, icon: GEM}]")
    assert (colour_at(page, 30, 20), colour_at(page, 31, 60), colour_at(page, 5, 60)) == (BLUE, RED, WHITE)


def test_the_stock_font_has_every_character_that_goes_unchecked():
    assert stock_characters() >= EVERYDAY


def test_an_own_font_is_used_and_its_missing_style_is_told(desk):
    desk.write("mine.ttf", (FONTS / "BarlowCondensed-Bold.ttf").read_bytes())
    layout = "fonts: {Mine: mine.ttf}\nfront: {text: $title, font: mine}"
    assert export(desk, layout).codes == []
    assert b"BarlowCondensed" in (pdf := (desk.folder / "out/cards.pdf").read_bytes()) and b"SourceSans" not in pdf
    assert export(desk, layout, "[{title: A *fine* rope}]").codes == ["missing-font-style"]


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("fonts: {mine: layout.yaml}", "unusable-file"),
        ("fonts: {mine: ../mine.ttf}", "outside-root"),
        ("icons: {gem: gem.svg}\nfront: {text: $title <gem>}", "file-not-found"),
        ("front: {text: $title, font: comic}", "unknown-name"),
        ("front: {text: $title, fill: rde}", "unknown-name"),
        ("front: {text: $title, icon: star}", "conflicting-values"),
        ("front: {text: $title, x: 40}", "box-off-card"),
        ("front: {text: $title, x: wide}", "invalid-value"),
        ("front: [{text: $title}, {text: $titel}]", "unfilled-field"),
        ("front: [{text: $title}, {text: 🎲, y: 20}]", "missing-glyph"),
    ],
)
def test_a_layouts_mistake_is_told_once_in_its_own_file(desk, layout, code):
    found = export(desk, layout, "[{title: A}, {title: B}]").only
    assert (found["code"], found["file"]) == (code, "layout.yaml")


def test_a_layout_does_not_print_by_itself(desk):
    assert desk.export("layout").codes == ["cannot-print"]


@pytest.mark.parametrize("size", [20, 60])
def test_an_inline_icon_stands_on_the_baseline_and_grows_with_the_text(desk, size):
    page = sheet(desk, f"front: {{text: $title, x: 5, y: 5, font_size: {size}}}", "[{title: H<square>}]")
    ((_, top, _, height),) = shapes(page, least=3)
    _, baseline, _, cap = ((page.get_height() - y) / POINTS_PER_MM for y in page.get_textpage().get_charbox(0))
    em = size / POINTS_PER_MM
    assert (top + height, top) == pytest.approx((baseline, cap), abs=0.05 * em)
    assert centres(page, "square") == []


def test_text_turns_white_on_a_dark_fill_and_back_to_dark_with_low_ink(desk):
    layout = "front: [{shape: rectangle, fill: black}, {icon: square, x: 20, y: 30}]"
    assert colour_at(sheet(desk, layout), 31, 44) == WHITE
    page = sheet(desk, layout, "[{title: Rope}]", "--low-ink")
    assert colour_at(page, 5, 5) == WHITE and max(colour_at(page, 31, 44)) < 60


def test_every_stock_icon_draws_something_of_its_own(desk):
    cards = ", ".join(f"{{icon: {name}}}" for name in stock_icons())
    sheet(desk, "size: 15 x 15\nfront: {icon: $icon, x: 2, y: 2}", f"[{cards}]")
    page, drawn = picture(desk.pages("out/cards.pdf")[0], 2), {Image.new("RGB", (24, 24), WHITE).tobytes()}
    for index in range(len(stock_icons())):
        x, y = 18 + index % 13 * 30, 15 + index // 13 * 30
        drawn.add(page.crop((x, y, x + 24, y + 24)).tobytes())
    assert len(drawn) == len(stock_icons()) + 1


@pytest.mark.parametrize(
    ("text", "styled"),
    [
        ("**a** *b* ***c***", [("a", True, False), ("b", False, True), ("c", True, True)]),
        ("**a *b* c**", [("a ", True, False), ("b", True, True), (" c", True, False)]),
        ("5 * 2 * 3, 2*3*4, a* and **b", []),
    ],
)
def test_emphasis(text, styled):
    assert [run[:3] for run in markup.parse(text, ()) if run.bold or run.italic] == styled


@given(st.text("ab *<>\n", max_size=30))
def test_markup_loses_nothing_but_its_stars(text):
    assert markup.plain(markup.parse(text, ())).replace("*", "") == text.replace("*", "")


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "CMYK"), ("a.JPEG", "L"), ("a.png", "P"), ("a.webp", "RGB")])
def test_pictures_as_other_programs_save_them(desk, name, mode):
    Image.new("RGB", (800, 1100), "black").convert(mode).save(name)
    assert max(colour_at(sheet(desk, "front: {image: $image}", f"[{{image: {name}}}]"), 30, 40)) < 70


@pytest.mark.parametrize("shape", ["circle", "ellipse", "diamond", "hexagon", "triangle"])
def test_a_shape_fills_the_middle_of_its_box_and_not_its_corners(desk, shape):
    page = sheet(desk, f"front: {{shape: {shape}, x: 5, y: 5, fill: '#f00'}}")
    assert (colour_at(page, 31, 44), colour_at(page, 7, 7)) == (RED, WHITE)
