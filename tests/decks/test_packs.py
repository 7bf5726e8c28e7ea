"""Several documents as one pack."""

import re
import shutil
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from decks.reading_back import picture, png
from support import PROJECT, page_text

PACK = """
    name: {en: Long Night, fr: Longue nuit}
    description: For [two] evenings.
    author: A. Designer
    version: 1.10
    licence: CC BY 4.0
    cover: cover.png
    credits: [Pictures by a friend.]
    contents: [gear.yaml, file.yaml, heron-valley]
    """


def test_a_pack_has_a_cover_contents_bookmarks_and_one_post(desk):
    desk.document("deck", "author: Someone Else\nlicence: CC BY 4.0", "gear.yaml")
    desk.document("secret-file", "title: Low Tide\nmap: heron-valley", "file.yaml")
    desk.write("cover.png", png((900, 600), (255, 0, 255)))
    assert desk.export("pack", PACK, "--language", "fr").status == 0
    pdf = pypdfium2.PdfDocument(Path("out/pack.pdf").read_bytes())
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
    assert len(marks) == len(list(pdf.get_toc())), "the map's board is there twice"
    assert "Flare" in page_text(pdf[marks["Field gear"]]) and any("Low Tide" in title for title in marks)
    assert "Longue nuit" in page_text(pdf[0]) and picture(pdf[0], 1).getpixel((105, 110)) == (255, 0, 255)
    assert "1 carte de 63,5 × 88,9 mm" in page_text(pdf[0])
    post = Path("out/bgg.txt").read_text(encoding="utf-8")
    for text in (page_text(pdf[0]), " ".join(post.split())):
        assert all(words in text for words in ("evenings", "1.10", "by a friend", "Field gear : Par Someone Else"))
        assert text.count("CC BY 4.0") == 1
    assert "[two]" not in post
    assert set(zipfile.ZipFile("out/source.zip").namelist()) == {"example.yaml", "gear.yaml", "file.yaml", "cover.png"}


def test_a_folder_makes_the_obvious_pack_unless_it_has_its_own(desk):
    for number in range(8):
        desk.document("deck", f"name: Deck {number}", f"Box v1.2/{number}.yaml")
    desk.document("layout", "", "Box v1.2/spare.yaml")
    assert desk.run("export", "Box v1.2", "-o", "out").status == 0
    assert "Box v1.2" in page_text(desk.pages()[0]) and "3 more" in page_text(desk.pages()[0])
    assert desk.printed().count("Flare") >= 8
    desk.document("pack", "contents: 3.yaml", "Box v1.2/pack.yaml")
    desk.run("export", "Box v1.2", "-o", "out")
    assert "Evening" in desk.printed() and "Deck 3" in desk.printed() and "Deck 4" not in desk.printed()


def test_a_folders_name_is_checked_when_it_is_a_title(desk):
    for name in "ab":
        desk.document("deck", "", f"Jeux 🎲/{name}.yaml")
    found = desk.run("export", "Jeux 🎲", "-o", "out", "--json").only
    assert (found["code"], found["file"]) == ("missing-glyph", "Jeux 🎲")
    assert desk.run("export", "Jeux 🎲", "-o", "out", "--target", "shop", "--shop", "mpc").status == 0
    assert sorted(path.name for path in Path("out/shop").glob("[0-9]*")) == ["1-field-gear", "2-field-gear"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("contents: [example.yaml]", "wrong-kind"),
        ("contents: [gone.yaml]", "file-not-found"),
        ("contents: [heron-valley, heron-valley]", "repeated-name"),
        ("cover: gone.png", "file-not-found"),
        ("credits: Thanks 🎲", "missing-glyph"),
    ],
)
def test_a_packs_mistakes(desk, text, code):
    assert desk.check("pack", text).found == [(code, 1)]


def test_the_source_archive_of_a_deck_exports_to_the_same_bytes(desk):
    shutil.copytree(PROJECT / "examples/spreadsheet-deck", "project")
    assert desk.run("export", "project", "-o", "first").status == 0
    zipfile.ZipFile("first/source.zip").extractall("unpacked")
    assert desk.run("export", "unpacked", "-o", "second").status == 0
    for name in ("pack.pdf", "cover.png", "source.zip"):
        assert Path("first", name).read_bytes() == Path("second", name).read_bytes()


def test_the_manuals_deck_and_layout_work_together(desk):
    pages = "".join((PROJECT / "docs" / name).read_text("utf-8") for name in ("decks.md", "layouts.md"))
    deck, _, fields, layout, *_ = re.findall(r"```yaml\n(.*?)```", pages, re.S)
    assert desk.check("deck", deck, "--strict").status == 0
    for name in ("art/a.png", "art/back.png"):
        desk.write(name, png((800, 1100)))
    for name in ("Old", "Old-Bold"):
        desk.write(f"fonts/{name}.ttf", (PROJECT / "authoring/printing/fonts/BarlowCondensed-Bold.ttf").read_bytes())
    desk.write("art/mana.svg", (PROJECT / "examples/spreadsheet-deck/art/supply.svg").read_bytes())
    cards = "cards: [{id: a, title: Hex, type: spell, cost: 2, rarity: rare}]"
    outcome = desk.export("deck", f"layout: {desk.write('layout.yaml', layout)}\n{fields}{cards}", "--strict")
    assert outcome.status == 0 and "Cost: 2" in desk.printed(), outcome.output


def test_a_layouts_author_is_credited(desk):
    desk.export("deck", f"layout: {desk.document('layout', 'author: A Friend', 'layout.yaml')}")
    assert "Layout: By A Friend" in desk.printed()


def test_a_games_cards_go_to_every_target(desk):
    export = ["export", "border-post", "-o", "out", "--components", "all", "--only", "1", "--target"]
    for target in (["cards"], ["shop", "--shop", "mpc"], ["tts"]):
        assert desk.run(*export, *target).status == 0
    assert page_text(desk.pages("out/shop/cards.pdf")[0])[:5] in desk.printed("out/cards.pdf")
    assert len(list(Path("out/shop/fronts").iterdir())) == len(list(Path("out/tts").glob("*face*"))) == 1
