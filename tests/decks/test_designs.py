"""What real card designs need of a layout: numbers from fields, repeats, groups, types, and finer type."""

import re
import shutil

import pytest
from decks.reading_back import centres, picture, png, shapes
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import ImageChops
from support import PROJECT

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
# Where the first card of an A4 sheet starts.
LEFT, TOP = 9.75, 15.15


def svg(body, width=1):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 1">{body}</svg>'


def export(desk, layout, cards="[{id: Rope}]", *args, more=""):
    desk.document("layout", layout, "layout.yaml")
    return desk.export("deck", f"layout: layout.yaml\ncards: {cards}\n{more}", "--target", "cards", *args)


def sheet(desk, layout, cards="[{id: Rope}]", *args, more=""):
    outcome = export(desk, layout, cards, "--strict", *args, more=more)
    assert outcome.status == 0, outcome.output
    return desk.pages("out/cards.pdf")[0]


def printed(desk, layout, cards, more=""):
    sheet(desk, layout, cards, more=more)
    return desk.printed("out/cards.pdf")


def colour_at(page, x, y):
    return picture(page).getpixel((4 * (LEFT + x), 4 * (TOP + y)))


def squares(page):
    """The left, top, width and height of each shape, from the first card's corner."""
    return [pytest.approx((x - LEFT, y - TOP, *size), abs=0.05) for x, y, *size in shapes(page, 4)]


def test_cards_are_numbered_without_their_copies_and_filters_shape_a_field(desk):
    layout = 'front: {text: "${card:number|pad 2}/${card:total} ${title|slug} ${title|upper} ${title|lower}"}'
    cards = "[{title: L’Œil vert, count: 2}, {title: Gone, count: 0}, {title: Été}]"
    first = "01/2 l-oeil-vert L’ŒIL VERT l’œil vert"
    assert printed(desk, layout, cards) == f"{first} {first} 02/2 ete ÉTÉ été"


def test_a_designers_own_column_wins_over_new_syntax(desk):
    layout = 'front: {text: "${card:number} ${title|slug}"}'
    assert printed(desk, layout, '[{"card:number": X, "title|slug": Mine}]') == "X Mine"


def test_a_tables_own_marks_are_replaced_once_and_its_fields_only_where_asked(desk):
    layout = 'replace: {"<br>": "\\n", "💡": <star>, "@": "<br>"}\nexpand: text\nfront: {text: "$text $flavour"}'
    cards = '[{title: Rope, text: "💡$title<br>costs $$2@", flavour: $title}]'
    assert printed(desk, layout, cards).replace("\u2060", "") == "Rope costs $2<br> $title"
    assert export(desk, layout, "[{id: rope, text: $titel}]").codes == ["unknown-name"]


@pytest.mark.parametrize(
    ("box", "places"),
    [
        ("repeat: $cost", [(20, 20), (25, 20), (30, 20)]),
        ("repeat: 2, towards: left, gap: 1", [(20, 20), (14, 20)]),
        ("repeat: 2, towards: down", [(20, 20), (20, 25)]),
        ("repeat: 2, towards: up", [(20, 20), (20, 15)]),
        ("when: {cost: {at_least: 3, at_most: 3}}", [(20, 20)]),
        ("when: {cost: {at_least: 4}}", []),
        ("unless: {cost: {at_most: 3}}", []),
    ],
)
def test_a_box_is_repeated_or_left_out_by_a_number(desk, box, places):
    layout = f"front: [{{text: $cost}}, {{shape: rectangle, fill: red, x: 20, y: 20, width: 5, height: 5, {box}}}]"
    found = squares(sheet(desk, layout, "[{cost: 3}]"))
    assert found == [(*place, 5, 5) for place in places]


def test_sizes_and_places_come_from_fields_and_a_bad_one_is_told_at_its_card(desk):
    layout = "front: [{shape: rectangle, fill: red, x: $a, y: $a, width: $b, height: $b}, {text: Hi, font_size: $b}]"
    page = sheet(desk, layout, '[{a: "12,5", b: 30}]')
    assert squares(page) == [(12.5, 12.5, 30, 30)]
    assert centres(page, "Hi")[0][1] - TOP > 4
    found = export(desk, layout, "\n  - {a: 1, b: 9}\n  - {a: far, b: 9}").only
    assert (found["code"], found["file"], found["line"]) == ("invalid-value", "example.yaml", 4)


def test_a_group_moves_turns_and_hides_its_boxes(desk):
    inner = "group: [{shape: rectangle, fill: red, width: 5, height: 6}]"
    layout = f"""
        front:
          - {{x: 10, y: 10, width: 20, height: 20, {inner}}}
          - {{x: 10, y: 40, width: 20, height: 20, rotate: 180, {inner}}}
          - {{when: rare, {inner}}}
        """
    assert squares(sheet(desk, layout)) == [(10, 10, 5, 6), (25, 54, 5, 6)]


def test_each_type_has_its_layout_which_may_extend_another(desk):
    desk.document("layout", "extends: layout.yaml\nfront: {text: Spell $mana, y: 30}", "spell.yaml")
    base = "defaults: {mana: 1}\nfront: {text: $title, height: 9}"
    cards = "[{title: Bolt, type: Spell}, {title: Elf, type: creature}]"
    assert printed(desk, base, cards, "layouts: {spell: spell.yaml}") == "Bolt Spell 1 Elf"
    circle = export(desk, f"extends: spell.yaml\n{base}", cards)
    assert circle.status == 1 and "leads back" in circle.output


def test_texts_are_reported_when_their_words_overlap_and_not_when_only_their_boxes_do(desk):
    layout = "front: [{text: $title, x: 4, y: 4}, {text: $cost, x: 4, y: 4, align: right}]"
    assert export(desk, layout, "[{title: Rope, cost: 12}]").codes == []
    cards = f"[{{title: Rope, cost: 12}}, {{title: {'Very long ' * 12}, cost: 12345}}]"
    assert export(desk, layout, cards).codes == ["texts-overlap"]
    assert desk.run("check", "example.yaml", "--json").codes == ["texts-overlap"]


@pytest.mark.parametrize(
    ("box", "change"),
    [
        *(
            ("text: A good few words <star> that run on over several of its lines, x: 15, y: 9", change)
            for change in ("line_spacing: 1.5", "align: justify", "hanging_indent: 4", "outline: red", "icon_size: 200")
        ),
        ("text: Hi, font_size: 30, outline: red", "outline_width: 1"),
        ("text: Hi, font_size: 30", "opacity: 30"),
        ("shape: rectangle, fill: red", "fade_to: blue"),
        ("shape: rectangle, fill: red, fade_to: blue", "fade_angle: 0"),
    ],
)
def test_each_finer_key_changes_the_card(desk, box, change):
    before, after = (picture(sheet(desk, f"front: {{{keys}}}"), 2) for keys in (box, f"{box}, {change}"))
    assert ImageChops.difference(before, after).getbbox()


@pytest.mark.parametrize(
    ("box", "colour"),
    [
        ("image: white.png, dye: '#f00'", RED),
        ("image: parts.svg, element: snow, dye: '#00f'", BLUE),
        ("image: parts.svg, element: $id", RED),
        ("image: parts.svg, element: snow, opacity: 50", (128, 128, 128)),
        ("image: white.png, opacity: 50", (128, 128, 128)),
        ("image: parts.svg, colour: '#00f'", BLUE),
        ("image: parts.svg", WHITE),
        ("icon: own", WHITE),
    ],
)
def test_a_picture_is_dyed_faded_or_shown_in_part_and_takes_the_ink_of_its_card(desk, box, colour):
    desk.write("white.png", png((800, 1120), "white"))
    fills = {"snow": "#fff", "Rope": "#f00", "inked": "currentColor"}
    desk.write("parts.svg", svg("".join(f'<path id="{key}" d="M0 0H1V1H0" fill="{fills[key]}"/>' for key in fills)))
    layout = f"icons: {{own: parts.svg}}\nfront: [{{shape: rectangle, fill: '#000'}}, {{{box}}}]"
    assert colour_at(sheet(desk, layout), 30, 40) == pytest.approx(colour, abs=3)


def test_an_element_that_the_picture_lacks_names_the_nearest(desk):
    desk.write("parts.svg", svg('<path id="king" d="M0 0H1V1H0"/>'))
    assert "`king`" in export(desk, "front: {image: parts.svg, element: kign}").only["words"]


def test_a_wide_icon_keeps_its_proportions_in_a_text(desk):
    desk.write("bar.svg", svg('<path d="M0 0H3V1H0" fill="#f00"/>', 3))
    image = picture(sheet(desk, "icons: {bar: bar.svg}\nfront: {text: <bar>, font_size: 30}"))
    mask = ImageChops.subtract(*image.split()[:2]).point(lambda red: 255 * (red > 200))
    left, top, right, bottom = mask.getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(3, abs=0.2)


def test_a_field_names_an_icon_and_no_line_breaks_beside_it(desk):
    layout = "front: {text: 'mmmm 6<$suit><$suit>7', width: 17, min_font_size: 10}"
    page = sheet(desk, layout, "[{suit: Heart}]")
    assert "heart" not in desk.printed("out/cards.pdf").lower()
    (word,), (six,), (seven,) = (centres(page, text) for text in ("mmmm", "6", "7"))
    assert six[1] == pytest.approx(seven[1]) and six[1] > word[1] + 2


@pytest.mark.parametrize(
    ("layout", "code", "expected"),
    [
        ('front: {text: Dear, when: {cost: ">=2"}}', "never-matches", "Dear"),
        ("front: [{text: $1}, {text: $cost, y: 9}]", "printed-as-typed", "One 3"),
    ],
)
def test_the_fix_for_what_would_silently_do_nothing_works_when_pasted(desk, layout, code, expected):
    cards = "[{cost: 3, 1: One}]" if code == "printed-as-typed" else "[{cost: 3}]"
    (found,) = [one for one in export(desk, layout, cards).diagnostics if one["code"] == code]
    fix = re.search("`(.+?)`", found["help"])[1]
    assert printed(desk, re.sub(r'\{cost: ">=2"\}|\$1', lambda _: fix, layout), cards) == expected


def test_a_fallback_font_prints_what_the_others_lack(desk):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (700, 700), (700, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "fire"])
    font.setupCharacterMap({ord("火"): "fire"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "fire": pen.glyph()})
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "fire"], (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Embers", "styleName": "Regular", "psName": "Embers"})
    font.setupOS2()
    font.setupPost()
    font.save("embers.ttf")
    assert "fallback_fonts" in export(desk, "front: {text: $title}", "[{title: a火}]").only["help"]
    layout = "fallback_fonts: embers.ttf\nfront: [{text: $title, height: 9}, {text: $title, y: 20, font: display}]"
    assert printed(desk, layout, "[{title: a火}]").replace(" ", "") == "a火a火"


def test_a_draft_prints_a_placeholder_for_art_that_is_not_drawn_yet(desk):
    layout = 'front: {image: "art/${title|slug}.png"}'
    assert (
        export(desk, layout, "[{title: Rope}]").codes == ["file-not-found"]
        and not (desk.folder / "out/cards.pdf").exists()
    )
    export(desk, layout, "[{title: Rope}]", "--draft")
    assert colour_at(desk.pages("out/cards.pdf")[0], 30, 8) == (0xF1, 0xF3, 0xF5)


def test_repeats_within_repeats_are_refused_at_the_limit(desk):
    dot = "{shape: circle, fill: red, width: 1, height: 1, repeat: 100}"
    assert export(desk, f"front: {{repeat: 100, group: {{repeat: 100, group: {dot}}}}}").codes == ["over-limit"]


def test_the_playing_cards_have_as_many_pips_as_they_say(desk):
    shutil.copytree(PROJECT / "examples/playing-cards", "deck")
    assert desk.run("export", "deck", "-o", "out", "--target", "cards", "--only", "15-23", "--strict").status == 0
    page, pips = desk.pages("out/cards.pdf")[0], [0] * 9
    for path in page.get_objects(max_depth=1):
        left, bottom, right, top = (edge * 25.4 / 72 for edge in path.get_bounds())
        if 10 < right - left < 13 and 10 < top - bottom < 13:
            pips[int((297 - top - TOP) / 88.9) * 3 + int((left - LEFT) / 63.5)] += 1
    assert pips == [2, 3, 4, 5, 6, 7, 8, 9, 10]
