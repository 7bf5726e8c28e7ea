"""The next version of a pack: its stamp on every piece, `--since` and `--playtest`."""

import io
import random
import zipfile

import pytest
from support import PROJECT, completed, page_text

PIECES = """
kind: contacts-components
equipment:
  stilts: {side: alien, name: Stilts, effect: {alien_extra_steps: 1}}
  whistle: {side: agents, name: Whistle, image: whistle.svg, effect: {agent_extra_steps: 1}}
tokens:
  egg: {name: egg}
"""
FILE = """
title: File {name}
components: pieces.yaml
equipment: {{alien: {{given: stilts}}, agents: {{given: whistle}}}}
event: {{tokens: {{type: egg, at: [B2, C2]}}}}
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>'
SAGA = {
    "pack.yaml": "kind: pack\nname: Saga\nversion: 7.1\ncontents: [one.yaml, two.yaml]\n",
    "pieces.yaml": PIECES,
    "whistle.svg": PICTURE,
    **{f"{name}.yaml": completed("secret-file", FILE.format(name=name)) for name in ("one", "two")},
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(archive := io.BytesIO(), "w", method) as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    return archive.getvalue()


def update(desk, old, edits, *args):
    """Exports version 7.2, in which each of `edits` replaces a text in one file."""
    desk.write("old.zip", zipped(old))
    new = {name: text.replace("7.1", "7.2") for name, text in old.items()}
    for name, before, after in edits:
        assert before in new[name]
        new[name] = new[name].replace(before, after)
    for name, text in new.items():
        desk.write(f"new/{name}", text)
    return desk.run("export", "new", "-o", "out", "--since", "old.zip", "--json", *args)


def changes(desk):
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    return post.partition("[b]Changes since version 7.1[/b]\n• ")[2].partition("\n\n")[0].split("\n• ")


def test_every_page_token_and_card_bears_the_version(desk):
    for name, text in SAGA.items():
        desk.write(name, text)
    assert desk.run("export", "pack.yaml", "-o", "out").status == 0
    _, *pages = map(page_text, desk.pages())
    stamps = {word: page.count("v7.1") for page in pages for word in ("EGG", "EQUIPMENT ·", "TRAIL") if word in page}
    assert all("v7.1" in page for page in pages)
    assert stamps["EGG"] >= 3 and stamps["EQUIPMENT ·"] == stamps["TRAIL"] == 2


def test_backs_and_a_shops_cards_bear_none(desk):
    desk.export("deck", "version: beta 2\ncards: {title: Flare, count: 2}", "--target", "cards", "--backs", "duplex")
    assert [page_text(page).count("beta 2") for page in desk.pages("out/cards.pdf")] == [2, 0]
    desk.export("deck", "version: beta 2", "--target", "shop", "--shop", "mpc")
    assert "beta" not in desk.printed("out/shop/cards.pdf")


@pytest.mark.parametrize("kind", ["theatre", "burncycle-mission"])
def test_every_game_stamps_its_pages_and_has_a_form(desk, kind):
    desk.export(kind, "title: Dry Run\nversion: 7.1\nauthor: Sam", "--playtest", "--paper", "letter", "--backs", "none")
    _, *pages, form = map(page_text, desk.pages())
    assert all("v7.1" in page for page in pages)
    assert "FEEDBACK Version 7.1" in form and form.count("Dry Run") == 2 and "send this page to Sam" in form


def test_an_update_prints_and_lists_only_what_changed(desk):
    edits = [
        ("pieces.yaml", "alien_extra_steps: 1", "alien_extra_steps: 2"),
        ("two.yaml", "[B2, C2]", "[B2, C2, D2]"),
        ("one.yaml", "components:", "# A remark.\ncomponents:"),
    ]
    assert update(desk, SAGA, edits).found == []
    # The tracking sheet showed the eggs, on which the two files no longer agree.
    replaced = ["Secret File: File two", "Tracking sheet: Heron Valley", "Card “Stilts”"]
    assert changes(desk) == [*(f"{name} (to replace)" for name in replaced), "Token “egg” (to add)"]
    first, *pages = map(page_text, desk.pages())
    printed = " ".join(pages)
    assert len(pages) == 4 and "Token “egg” (to add)" in first and printed.count("EGG") == 1
    assert "Stilts" in pages[2] and "Whistle" not in pages[2] and "File one" not in printed
    assert len(zipfile.ZipFile(desk.folder / "out/source.zip").namelist()) == len(SAGA)
    before = desk.snapshot("out")
    assert update(desk, SAGA, edits).status == 0 and desk.snapshot("out") == before


@pytest.mark.parametrize(
    ("edit", "lines"),
    [
        (("pack.yaml", "one.yaml, two.yaml", "two.yaml, one.yaml"), ["Nothing needs printing again."]),
        (("pack.yaml", ", two.yaml", ""), ["Secret File: File two (to take out)"]),
        (("whistle.svg", 'r="5"', 'r="4"'), ["Card “Whistle” (to replace)"]),
    ],
)
def test_an_update_goes_by_what_is_printed(desk, edit, lines):
    assert update(desk, SAGA, [edit]).status == 0
    assert changes(desk) == lines


def test_new_colours_change_everything(desk):
    old = {"pack.yaml": "kind: pack\nname: Saga\nversion: 7.1\ncontents: heron-valley\n"}
    update(desk, old, [("pack.yaml", "contents", "colours: {accent: '#aa0000'}\ncontents")])
    assert "Tracking sheet: Heron Valley (to replace)" in changes(desk)


@pytest.mark.parametrize("seed", range(3))
def test_an_update_of_a_deck_prints_the_copies_that_the_player_lacks(desk, seed):
    dice, names = random.Random(seed), ("Axe", "Bell", "Cord", "Drum", "Epee")
    old, new = ({name: (dice.randint(1, 3), dice.choice("xxy")) for name in dice.sample(names, 4)} for _ in range(2))

    def deck(cards):
        return "".join(f"- {{title: {name}, count: {count}, text: {text}}}\n" for name, (count, text) in cards.items())

    files = {"deck.yaml": f"kind: deck\nname: Gear\nversion: 7.1\ncards:\n{deck(old)}"}
    assert update(desk, files, [("deck.yaml", deck(old), deck(new))], "--target", "cards").status == 0
    owned = {(name, text): count for name, (count, text) in old.items()}
    lacking = {name: max(0, count - owned.get((name, text), 0)) for name, (count, text) in new.items()}
    assert {name: desk.printed("out/cards.pdf").count(name) for name in new} == lacking


def test_the_earlier_export_is_kept_and_its_version_must_differ(desk):
    desk.export("deck", "version: 1")
    before = desk.snapshot("out")
    assert "output-not-written" in desk.export("deck", "version: 2", "--since", "out").codes
    assert desk.snapshot("out") == before
    desk.document("deck", "version: 1\ncards: {title: Rope}")
    assert desk.run("export", "example.yaml", "-o", "next", "--since", "out", "--json").found == [("same-version", 1)]


DECK = completed("deck")


@pytest.mark.parametrize(
    ("archive", "words"),
    [
        (b"%PDF-1.7", "not a whole zip"),
        (zipped({"deck.yaml": DECK})[:-30], "not a whole zip"),
        (zipped({"notes.txt": ""}), "no playproof document"),
        (zipped({"../deck.yaml": DECK}), "inside its folder"),
        (zipped({"..\\deck.yaml": DECK}), "inside its folder"),
        (zipped({"C:deck.yaml": DECK}), "inside its folder"),
        (zipped({"art/NUL.png": ""}), "inside its folder"),
        (zipped({"deck.yaml": DECK}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"deck.yaml": "kind: deck\nname: [\n"}), "`deck.yaml`"),
    ],
    ids=range(9),
)
def test_a_bad_archive_is_refused_for_its_cause(desk, archive, words):
    found = desk.export("deck", "", "--since", desk.write("old.zip", archive)).only
    assert (found["code"], found["file"]) == ("bad-archive", "old.zip") and words in found["words"]
    assert not (desk.folder / "out").exists()


@pytest.mark.parametrize("limit", ["ARCHIVE_FILES", "ARCHIVE_BYTES"])
def test_an_archive_is_bounded(desk, monkeypatch, limit):
    monkeypatch.setattr(f"playproof.schemas.limits.{limit}", 2)
    assert "holds more than" in desk.export("deck", "", "--since", desk.write("old.zip", zipped(SAGA))).only["words"]


def test_an_archive_cannot_refer_to_the_working_folder(desk):
    way_out = "../" * 30 + (desk.folder / "example.yaml").relative_to(desk.folder.anchor).as_posix()
    desk.write("old.zip", zipped({"pack.yaml": f"kind: pack\nname: Old\ncontents: {way_out}"}))
    assert "outside" in desk.export("deck", "", "--since", "old.zip").only["words"]


def test_an_update_prints_only_the_tiles_that_changed(desk):
    rooms = "rooms:\n- {name: Shed, area: C2-E3, doors: D3 south}\n- {name: Vault, area: H2-I3, doors: H3 south}"
    old = {"plan.yaml": completed("floor-plan", f"version: 7.1\n{rooms}")}
    assert update(desk, old, [("plan.yaml", "D3 south", "E3 south")]).status == 0
    assert changes(desk) == ["Floor plan: Annexe (to replace)", "Shed (to replace)"]
    tiles = page_text(desk.pages()[-1])
    assert "SHED" in tiles and "VAULT" not in tiles and tiles.count("v7.2") == 2


@pytest.mark.parametrize("kind", ["theatre", "burncycle-mission"])
def test_a_part_that_only_moves_in_its_pack_has_not_changed(desk, kind):
    pack = "kind: pack\nname: Saga\nversion: 7.1\ncontents: [deck.yaml, game.yaml]"
    old = {"pack.yaml": pack, "deck.yaml": DECK, "game.yaml": completed(kind)}
    assert update(desk, old, [("pack.yaml", "deck.yaml, ", "")], "--components", "all").status == 0
    assert changes(desk) == ["Card “Flare” (to take out)"] and len(desk.pages()) == 1


def test_a_designers_icon_is_known_by_its_picture(desk):
    example = PROJECT / "examples/spreadsheet-deck"
    files = [*example.glob("*.*"), *example.glob("art/*")]
    old = {path.relative_to(example).as_posix(): path.read_text(encoding="utf-8") for path in files}
    old["far-trails.yaml"] += "version: 7.1\n"
    assert update(desk, old, []).status == 0 and changes(desk) == ["Nothing needs printing again."]
    update(desk, old, [("art/supply.svg", "</svg>", '<circle r="1"/></svg>')])
    assert "Card “Old Pines” (to replace)" in changes(desk)
