"""A designer's own pictures and fonts: what `check` passes is exported, and the rest is refused at its line."""

import base64
import io
import random

import pytest
from decks.reading_back import picture, png
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from playproof.authoring.printing.glyphs import FONTS
from playproof.schemas import limits

TARGETS = [["pack"], ["cards"], ["tts"], ["shop", "--shop", "tgc"]]
RED, BLUE = (255, 0, 0), (0, 0, 255)


def svg(body, declaration=""):
    return f'{declaration}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">{body}</svg>'


def embedded(content, more='width="100" height="140"'):
    return f'<image {more} href="data:image/png;base64,{base64.b64encode(content).decode()}"/>'


def pattern(side):
    tile = f'width="{side}" height="{side}"'
    return svg(
        f'<pattern id="p" {tile} patternUnits="userSpaceOnUse"><rect {tile} fill="red"/></pattern>'
        '<rect width="100" height="140" fill="url(#p)"/>'
    )


def saved(image, sort="PNG", **settings):
    image.save(content := io.BytesIO(), sort, **settings)
    return content.getvalue()


def deck(desk, layout):
    desk.document("layout", layout, "layout.yaml")
    return desk.document("deck", "layout: layout.yaml\ncards: [{title: Lantern fire}]")


def export(desk, name, target=("cards",)):
    return desk.run("export", name, "-o", "out", "--json", "--target", *target)


def printed(desk, name, content):
    desk.write(name, content)
    outcome = export(desk, deck(desk, f"front: [{{image: {name}}}, {{text: $title, y: 80, height: 5}}]"))
    assert outcome.status == 0, outcome.output
    return desk.pages("out/cards.pdf")[0]


def colour_at(page, x, y):
    return picture(page).getpixel((4 * (9.75 + x), 4 * (15.15 + y)))


def pixels_in(page):
    return [found.get_px_size() for found in page.get_objects() if hasattr(found, "get_px_size")]


def refusal(desk, name):
    """The one error that `check` and every target give."""
    found = desk.run("check", name, "--json").only
    for target in TARGETS:
        outcome = export(desk, name, target)
        assert (outcome.status, outcome.only) == (1, found)
    assert not (desk.folder / "out").exists()
    return found


def small_font(file="BarlowCondensed-Bold.ttf"):
    font, cutter = TTFont(FONTS / file), subset.Subsetter()
    cutter.populate(text="Lantern fire")
    cutter.subset(font)
    return font


def font_deck(desk, font, damage=None):
    font.save(content := io.BytesIO())
    content = bytearray(content.getvalue())
    if damage:
        table, offset, junk = damage
        start = TTFont(io.BytesIO(content)).reader.tables[table].offset + offset
        content[start : start + len(junk)] = junk
    desk.write("mine.ttf", bytes(content))
    return deck(desk, "fonts: {mine: mine.ttf}\nfront: {text: $title, x: 5, y: 5, font: mine}")


@pytest.mark.parametrize("name", ["ArchivoNarrow-Regular", "Arial-Black", "NewCM10-Regular", "é (x)"])
def test_a_font_prints_whatever_its_postscript_name(desk, name):
    font = small_font()
    font["name"].removeNames(nameID=6)
    font["name"].setName(name, 6, 3, 1, 0x409)
    assert export(desk, font_deck(desk, font)).codes == []
    assert desk.printed("out/cards.pdf") == "Lantern fire"
    assert b"SourceSans" not in (desk.folder / "out/cards.pdf").read_bytes()


@pytest.mark.parametrize("damage", [("head", 18, b"\0\0"), ("maxp", 4, b"\0\0"), ("glyf", 0, b"\x7f" * 600)])
def test_a_damaged_font_is_refused_at_its_line(desk, damage):
    found = refusal(desk, font_deck(desk, small_font(), damage))
    assert (found["code"], found["file"], found["line"]) == ("unusable-file", "layout.yaml", 1)
    assert "mine.ttf" in found["message"]


@pytest.mark.parametrize(("file", "outlines"), [("BarlowCondensed-Bold.ttf", "glyf"), ("SourceSans3-It.otf", "CFF ")])
def test_check_and_export_agree_on_a_font_damaged_at_random(desk, file, outlines):
    chance, font = random.Random(1), small_font(file)
    for table in ("hhea", "hmtx", "cmap", "GPOS", "GSUB", "post", "OS/2", outlines):
        name = font_deck(desk, font, (table, chance.randrange(24), chance.randbytes(8)))
        assert desk.run("check", name).status == export(desk, name, ["pack"]).status


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "windows-1252", "UTF-16"])
def test_a_drawing_is_read_in_the_encoding_that_it_declares(desk, encoding):
    body = '<rect width="100" height="140" fill="red"/><text y="20" font-family="Source Sans 3">Épée</text>'
    page = printed(desk, "art.svg", svg(body, f'<?xml version="1.0" encoding="{encoding}"?>').encode(encoding))
    assert colour_at(page, 30, 50) == RED and "Épée" in desk.printed("out/cards.pdf")


@pytest.mark.parametrize(
    ("drawing", "code", "words"),
    [
        (svg(embedded(png((600, 600))[:-400])), "unusable-file", "inside it is damaged"),
        (svg(embedded(b"no picture")), "unusable-file", "inside it is damaged"),
        (svg(embedded(saved(Image.new("1", (9000, 9000))))), "over-limit", "80 megapixels"),
        (pattern(100_000), "over-limit", "to draw `art.svg`"),
    ],
    ids=["cut", "junk", "pixels", "pattern"],
)
def test_a_drawing_that_cannot_be_printed_is_refused_at_its_card(desk, drawing, code, words):
    desk.write("art.svg", drawing)
    found = refusal(desk, desk.document("deck", "cards:\n  - title: A\n  - {title: B, image: art.svg}"))
    assert (found["code"], found["line"]) == (code, 3) and words in found["message"]


def test_a_cover_and_an_icon_are_tried_too(desk):
    desk.write("art.svg", pattern(100_000))
    found = desk.run("check", deck(desk, "front: {text: $title <gem>}\nicons: {gem: art.svg}"), "--json").only
    assert (found["code"], found["file"], found["line"]) == ("over-limit", "layout.yaml", 2)
    desk.document("deck", name="cards.yaml")
    assert desk.check("pack", "cover: art.svg\ncontents: cards.yaml").found == [("over-limit", 1)]


@pytest.mark.parametrize(("limit", "value", "side"), [("DRAWING_BYTES", 150e6, 1200), ("DRAWING_SECONDS", 0.01, 1201)])
def test_a_drawing_is_stopped_at_each_limit_and_the_next_one_is_unharmed(desk, monkeypatch, limit, value, side):
    desk.write("art.svg", pattern(side))
    with monkeypatch.context() as patch:
        patch.setattr(limits, limit, value)
        assert desk.check("deck", "cards: [{image: art.svg}]").found == [("over-limit", 1)]
    assert colour_at(printed(desk, "art.svg", pattern(10)), 30, 40) == pytest.approx(RED, abs=60)


def halves(size=(2000, 2800)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (0, size[1] // 2, *size))
    return image


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGBA"), ("a.png", "P"), ("a.jpeg", "RGB"), ("a.jpeg", "CMYK"), ("a.gif", "P")]
)
def test_a_fine_picture_is_reduced_to_400_dpi_and_keeps_its_colours(desk, name, mode):
    page = printed(desk, name, saved(halves().convert(mode), name[2:]))
    assert pixels_in(page) == [(1000, 1400)]
    (red, _, not_blue), (not_red, _, blue) = colour_at(page, 30, 20), colour_at(page, 30, 60)
    assert red > 128 > not_blue and blue > 128 > not_red


def test_a_reduced_picture_keeps_its_way_up_its_greys_and_its_holes(desk):
    exif = Image.Exif()
    exif[0x0112] = 6
    page = printed(desk, "a.jpg", saved(halves().rotate(90, expand=True), "JPEG", exif=exif))
    assert pixels_in(page) == [(1400, 1000)] and colour_at(page, 30, 20) == pytest.approx(RED, abs=5)
    page = printed(desk, "a.png", saved(Image.new("I;16", (2000, 2800), 0x8080)))
    assert colour_at(page, 30, 20) == pytest.approx((128, 128, 128), abs=3)
    page = printed(desk, "b.png", saved(halves(), transparency=RED))
    assert (colour_at(page, 30, 20), colour_at(page, 30, 60)) == ((255, 255, 255), BLUE)


def test_a_picture_that_its_box_needs_is_left_alone(desk):
    assert pixels_in(printed(desk, "a.png", png((1100, 1540)))) == [(1100, 1540)]


@pytest.mark.parametrize(
    ("around", "pixels"),
    [
        ("{}", (1000, 1400)),
        ('<g transform="translate(1) scale(.5)">{}</g>', (500, 700)),
        ('<g transform="matrix(0 1.5 -1.5 0 100 0)">{}</g>', (1500, 2100)),
        ('<defs><g id="a">{}</g></defs><use href="#a" transform="scale(2)"/>', (2000, 2800)),
    ],
)
def test_a_picture_inside_a_drawing_is_reduced_to_the_size_that_it_is_shown_at(desk, around, pixels):
    assert pixels_in(printed(desk, "art.svg", svg(around.format(embedded(saved(halves())))))) == [pixels]


def test_an_icon_is_reduced_for_each_size_that_it_has(desk):
    desk.write("gem.png", png((2000, 2000)))
    layout = "icons: {gem: gem.png}\nfront: [{icon: gem, width: 1in, height: 2in}, {text: $title <gem>, font_size: 18}]"
    assert export(desk, deck(desk, layout)).codes == []
    assert pixels_in(desk.pages("out/cards.pdf")[0]) == [(400, 400), (100, 100)]
