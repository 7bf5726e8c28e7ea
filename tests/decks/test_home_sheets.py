"""Home sheets, read back from their PDF."""

import re
from collections import Counter

import pytest
from decks.reading_back import centres, deck_of, picture, shapes
from support import POINTS_PER_MM, page_text

from playproof.authoring import export
from playproof.engine.core import progress

# A card-sized rectangle on each side, and a word near its top left corner.
PROBE = """
    front: [{shape: rectangle, fill: yellow}, {text: $title, x: 2, y: 2, width: 20, height: 8}]
    back: [{shape: rectangle, fill: pink}, {text: $back, x: 2, y: 2, width: 20, height: 8}]
    """


def sheets(desk, text, *args):
    outcome = desk.export("deck", text, "--target", "cards", *args)
    assert outcome.status == 0, outcome.output
    return desk.pages("out/cards.pdf")


def probed(desk, text, *args):
    return sheets(desk, f"layout: {desk.document('layout', PROBE, 'probe.yaml')}\n{text}", *args)


def card_under(page, word):
    ((x, y),) = centres(page, word)
    (card,) = [box for box in shapes(page) if 0 < x - box[0] < box[2] and 0 < y - box[1] < box[3]]
    return card, (x, y)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("count", "filled"), [(1, [1]), (18, [9, 9]), (19, [9, 9, 1])])
def test_nine_poker_cards_fill_a_sheet_and_none_is_lost(desk, paper, count, filled):
    pages = sheets(desk, f"cards: [{{title: Flare, count: {count}}}]", "--paper", paper)
    assert [page_text(page).count("Flare") for page in pages] == filled


@pytest.mark.parametrize(
    ("text", "size", "count"),
    [
        ("", (63.5, 88.9), 9),
        ("orientation: landscape", (63.5, 88.9), 9),
        ("size: Bridge", (57.15, 88.9), 10),
        ("size: mini", (44.45, 63.5), 18),
        ("size: tarot", (69.85, 120.65), 4),
        ("size: square", (88.9, 88.9), 6),
        ("size: 2 x 3 in", (50.8, 76.2), 10),
        ("size: 66,6666666 × 95,6666666 mm", (66.67, 95.67), 9),
    ],
)
def test_cards_have_their_size_and_a_full_sheet_is_centred(desk, text, size, count):
    page = probed(desk, f"{text}\ncards: [{{title: F, count: 20}}]", "--backs", "none")[0]
    cards = shapes(page)
    assert [sorted(card[2:]) for card in cards] == [pytest.approx(size, abs=0.1)] * count
    for axis, side in enumerate((210, 297)):
        before, after = min(card[axis] for card in cards), side - max(card[axis] + card[axis + 2] for card in cards)
        assert before == pytest.approx(after, abs=0.1) and before > 4.9


@pytest.mark.parametrize("text", ["", "orientation: landscape", "size: tarot"])
@pytest.mark.parametrize("args", [[], ["--paper", "letter"], ["--backs", "fold"], ["--bleed", "3"]])
def test_each_back_lies_behind_its_front_the_same_way_up(desk, text, args):
    pages = probed(desk, f"{text}\n{deck_of(11)}", *args)
    pairs = zip(pages, pages, strict=True) if "fold" in args else zip(pages[::2], pages[1::2], strict=True)
    seen = []
    for recto, verso in pairs:
        paper = recto.get_width() / POINTS_PER_MM
        for number in re.findall(r"F(\d\d)", page_text(recto)):
            (x, y, width, height), front = card_under(recto, f"F{number}")
            behind, back = card_under(verso, f"B{number}")
            assert behind == pytest.approx((paper - x - width, y, width, height), abs=0.1)
            # Seen through the paper, the two top left corners are the two ends of one edge.
            is_across = (front[0] < x + width / 2) != (paper - back[0] < x + width / 2)
            assert is_across != ((front[1] < y + height / 2) != (back[1] < y + height / 2))
            seen.append(int(number))
    assert sorted(seen) == list(range(11))


def test_backs_are_printed_only_if_a_card_has_one_or_they_are_asked_for(desk):
    assert len(sheets(desk, "")) == 1
    assert page_text(sheets(desk, "", "--backs", "duplex")[1]) == "Field gear"
    assert page_text(sheets(desk, "cards: [{title: A, back: Mine}, {title: B}]")[1]).split() in (
        ["Mine", "Field", "gear"],
        ["Field", "gear", "Mine"],
    )


def test_the_offset_moves_the_backs_alone_and_the_calibration_page_shows_it(desk):
    still = [shapes(page)[0] for page in probed(desk, deck_of(1))]
    moved = [shapes(page)[0] for page in probed(desk, deck_of(1), "--offset=1.5,-2", "--calibration")]
    assert moved[0] == still[0] and moved[1][:2] == pytest.approx((still[1][0] + 1.5, still[1][1] - 2), abs=0.01)
    ((x, y, width, height),) = shapes(desk.pages("out/calibration.pdf")[1], least=7)
    assert (x + width / 2, y + height / 2) == pytest.approx((106.5, 146.5), abs=0.05)


@pytest.mark.parametrize(("offset", "is_told"), [("1,5", True), ("-1,5", True), ("1.5,0", False), ("1,-5", False)])
def test_an_offset_that_may_be_a_french_decimal_says_how_it_was_read(desk, offset, is_told):
    outcome = desk.run("export", desk.document("deck"), "-o", "out", "--target", "cards", f"--offset={offset}")
    assert outcome.status == 0 and ("1 mm right and 5 mm down" in outcome.output) == is_told
    assert desk.export("deck", "", "--target", "cards", f"--offset={offset}").json["ok"]


def test_crop_marks_are_at_the_trim_and_the_bleed_runs_past_them(desk):
    page = probed(desk, deck_of(1), "--bleed", "3", "--backs", "none")[0]
    ((x, y, width, height),) = shapes(page)
    assert sorted((width, height)) == pytest.approx((69.5, 94.9), abs=0.1)
    line = picture(page, 20).convert("L").crop((0, round(20 * (y - 2)), 4200, round(20 * (y - 2)) + 1)).tobytes()
    marks = [found.start() / 20 for found in re.finditer(rb"[\x00-\xb0]+", line)]
    assert marks == pytest.approx([x + 3, x + width - 3], abs=0.1)


@pytest.mark.parametrize(
    ("only", "printed"),
    [(["rope"], "Rope Rope"), (["x1,3-4"], "Flare Net, large Axe"), (["Net, large", "1"], "Flare Net, large")],
)
def test_only_reprints_the_chosen_cards(desk, only, printed):
    cards = "cards: [{id: X1, title: Flare}, {title: Rope, count: 2}, {title: 'Net, large'}, {title: Axe}]"
    assert page_text(sheets(desk, cards, *(f"--only={choice}" for choice in only))[0]) == printed


def test_what_cannot_be_done_is_refused(desk):
    assert "`Rpoe`" in desk.export("deck", "", "--only", "Flare,Rpoe").only["message"]
    assert desk.export("deck", "size: 250 x 290", "--target", "cards").codes == ["cannot-print"]
    assert desk.export("hex-map", "", "--target", "cards").codes == ["cannot-print"]
    for wrong in ("--target shop", "--shop mpc", "--offset 1,5,2", "--bleed 30", "--target tts --base-url here"):
        assert desk.export("deck", "", *wrong.split()).status == 2
    assert not (desk.folder / "out").exists()


def test_nothing_leaks_from_one_deck_or_export_to_the_next(desk):
    first = desk.document("deck", "size: mini\ncards: [{title: Small, count: 19, back: Rear}]", "decks/a.yaml")
    desk.document("deck", "cards: [{title: Large, count: 10}]", "decks/b.yaml")
    export(first, "before", target="cards")
    export("decks", "out", target="cards", paper="letter")
    export(first, "after", target="cards")
    assert (desk.folder / "before/cards.pdf").read_bytes() == (desk.folder / "after/cards.pdf").read_bytes()
    pages = desk.pages("out/cards.pdf")
    assert {round(page.get_width()) for page in pages} == {612}
    # The second deck has backs too, or a duplex printer would put its cards behind each other.
    assert [page_text(page).count("Large") for page in pages[4:]] == [9, 0, 1, 0]
    assert desk.printed("out/cards.pdf").count("Small") == 19


@pytest.mark.parametrize("target", ["cards", "pack"])
def test_a_large_deck_has_every_copy_and_shows_progress(desk, target):
    class Watcher(list):
        def __call__(self, what, total):
            self.append(total)
            return self

        def __enter__(self):
            return lambda done: self.append(-done)

        def __exit__(self, *_):
            pass

    token = progress.watcher.set(steps := Watcher())
    desk.export("deck", "cards: [{title: Flare, count: 545}, {title: Rope, count: 7}]", "--target", target)
    progress.watcher.reset(token)
    words = Counter(" ".join(map(page_text, desk.pages(f"out/{target}.pdf")[-62:])).split())
    assert words == {"Flare": 545, "Rope": 7}
    assert sum(steps) == 0 and steps[-3:] == [62, -60, -2]
    desk.run("export", "example.yaml", "-o", "again", "--target", target)
    assert (desk.folder / f"again/{target}.pdf").read_bytes() == (desk.folder / f"out/{target}.pdf").read_bytes()
