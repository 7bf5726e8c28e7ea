"""How the columns of a table meet the `$fields` of a designer's own layout."""

import json

import pytest

HEADERS = "title;Points d’action;Sous-titre\nRope;3;Tool\n"


def export(desk, boxes, table, *args):
    desk.document("layout", f"front: {boxes}", "layout.yaml")
    deck = f"layout: layout.yaml\ncards: {desk.write('cards.csv', table)}"
    return desk.export("deck", deck, *(args or ("--target", "cards")))


def printed(desk, boxes, table, *args):
    assert export(desk, boxes, table, "--target", "cards", *args).codes == []
    return desk.printed("out/cards.pdf")


@pytest.mark.parametrize(
    "text", ["${Points d’action} ${Sous-titre}", "${points d'action} $sous_titre", "$points_d_action $Sous_titre"]
)
def test_a_header_is_written_in_braces_or_with_underscores(desk, text):
    assert printed(desk, f'{{text: "{text}"}}', HEADERS) == "3 Tool"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("$points_d’action", "write `${Points d’action}`,"),
        ("$Points d’action", "write `${Points d’action}`,"),
        ("$sous-titre", "write `${Sous-titre}`,"),
        ("$pa", "`${Points d’action}` or `${Sous-titre}`"),
    ],
)
def test_a_field_that_nothing_fills_names_the_column_that_was_meant(desk, text, fix):
    found = export(desk, f'{{text: "$title {text}"}}', HEADERS).only
    assert (found["code"], found["file"]) == ("unfilled-field", "layout.yaml") and fix in found["help"]


def test_a_deck_may_do_without_some_fields_of_its_layout(desk):
    assert printed(desk, "[{text: $title $flavour}, {text: $pa, when: pa}]", HEADERS) == "Rope"
    assert printed(desk, "{text: $title $pa}", "title\nRope\n") == "Rope"


def test_an_unticked_cell_is_not_filled_and_zero_is(desk):
    boxes = "[{text: $title}, {text: rare, y: 20, when: rare}, {text: common, y: 20, unless: rare}]"
    table = "title;Rare\nA;VRAI\nB;FAUX\nC;no\nD;0\n;FALSE\n"
    assert " ".join(sorted(printed(desk, boxes, table).split())) == "A B C D common common rare rare"
    assert printed(desk, boxes, table, "--only", "B,D") == "B common D rare"


def test_no_is_a_text_in_a_field_that_is_shown(desk):
    assert printed(desk, "[{text: Vote, when: vote}, {text: $vote, y: 20}]", "vote\nNon\n") == "Vote Non"


@pytest.mark.parametrize("header", ["Titre", "Saison"])
def test_a_card_without_a_title_is_named_by_another_field(desk, header):
    boxes, table = f"{{text: $coût ${header}, x: 5, y: 5}}", f"Notes;Coût;{header}\nx;1;Été\ny;2;Hiver\n"
    assert printed(desk, boxes, table, "--only", "été") == "1 Été"
    export(desk, boxes, table, "--target", "shop", "--shop", "mpc")
    assert "001-ete.png,,1,Été" in (desk.folder / "out/shop/quantities.csv").read_text("utf-8")
    export(desk, boxes, table, "--target", "tts")
    (deck,) = json.loads((desk.folder / "out/tts/cards.json").read_bytes())["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Été", "Hiver"]
