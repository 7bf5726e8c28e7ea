"""The limits on text that is typeset, and the batches that keep heavy decks within memory."""

import pytest
from decks.reading_back import picture, png

from playproof.authoring.printing.cards import rendering, sheets


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        ("secret-file", "logbook: {}"),
        ("secret-file", "title: {{fr: {}}}"),
        ("deck", "author: {}"),
        ("hex-map", "name: {}"),
    ],
)
def test_a_text_past_the_limit_is_refused_at_its_line(desk, kind, entry):
    found = desk.check(kind, entry.format("word " * 20_001)).only
    assert (found["code"], found["line"]) == ("over-limit", 1) and "100,000 characters" in found["message"]


def test_a_documents_texts_share_a_limit(desk):
    desk.document("deck", name="cards.yaml")
    text = f"contents: cards.yaml\ncredits:\n  - &long {'word ' * 14_000}\n" + f"  - {'word ' * 14_000}\n" * 2
    found = desk.check("pack", text + "  - *long\n" * 50).only
    assert (found["code"], found["line"]) == ("over-limit", 5) and "200,000 printed" in found["message"]


def test_a_layout_cannot_multiply_a_field_past_the_limit(desk):
    desk.document("layout", f"front: {{text: {'$text ' * 500}}}", "layout.yaml")
    found = desk.check("deck", f"cards:\n  - text: {'word ' * 1000}\nlayout: layout.yaml").only
    assert (found["code"], found["line"]) == ("over-limit", 2) and "side of a card" in found["message"]


def test_wordy_cards_are_set_a_few_at_a_time_and_none_is_lost(desk, monkeypatch):
    for module in (rendering, sheets):
        monkeypatch.setattr(module, "WEIGHT_AT_ONCE", 50)
    cards = "cards:\n" + "".join(f"  - title: Card{number:02}\n" for number in range(20))
    assert desk.export("deck", cards).status == 0
    assert all(f"Card{number:02}" in desk.printed() for number in range(20))
    assert desk.check("deck", f"{cards}  - title: {'W' * 90}").found == [("text-overflow", 22)]


def test_a_shops_pdf_keeps_its_order_and_shared_back_across_batches_of_pictures(desk, monkeypatch):
    monkeypatch.setattr(rendering, "WEIGHT_AT_ONCE", 12_000)
    colours = {"red": (255, 0, 0), "lime": (0, 255, 0), "yellow": (255, 255, 0), "blue": (0, 0, 255)}
    for name in colours:
        desk.write(f"{name}.png", png((750, 1050), name))
    desk.document("layout", "front: {image: $image}\nback: {image: blue.png}", "layout.yaml")
    cards = "cards: [{image: red.png}, {image: lime.png, count: 2}, {image: yellow.png}]\nlayout: layout.yaml"
    assert desk.export("deck", cards, "--target", "shop", "--shop", "makeplayingcards").status == 0
    shown = [picture(page, 1).getpixel((30, 40)) for page in desk.pages("out/shop/cards.pdf")]
    assert shown == [colours[name] for front in ("red", "lime", "lime", "yellow") for name in (front, "blue")]
