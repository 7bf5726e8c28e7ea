"""The pack of a theatre."""

import zipfile

import pytest
from support import PROJECT

from playproof.authoring.games.dark_agent.reading import catalogue_with

EXAMPLE = PROJECT / "examples/dark-agent-new-card"


@pytest.mark.parametrize(
    ("language", "paper", "parts"),
    [
        ("en", "a4", ["Open City", "Player aid", "SPACE", "YELLOW AGENCY", "ROUND TRACK", "48%"]),
        ("fr", "letter", ["Ville ouverte", "Aide de jeu", "ESPACE", "AGENCE DU JOUEUR JAUNE", "PISTE DES MANCHES"]),
    ],
)
def test_all_components_make_a_whole_game(desk, language, paper, parts):
    theatre = PROJECT / "content/dark-agent/theatres/open-city.yaml"
    options = ["--components", "all", "--language", language, "--paper", paper, "--strict"]
    assert desk.run("export", theatre, "-o", "out", *options).status == 0
    printed = desk.printed()
    assert [part for part in parts if part not in printed] == []
    for key, entry in catalogue_with([]).cards.items():
        copies = entry.piece(key).count * (4 if entry.card.type == "agent" else 1)
        assert printed.count(getattr(entry.card.name, language).upper()) >= copies, key
    assert parts[0] in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


def test_by_default_only_new_and_changed_cards_are_printed(desk):
    assert desk.run("export", EXAMPLE, "-o", "out", "--strict").status == 0
    printed = desk.printed()
    assert printed.count("SMOKE BOMB") == 3 and "MOST WANTED" in printed
    assert "Move a sentinel" in printed and "up to 2 cells" in printed and "Nobody guards" in printed
    assert "JET-PACK" not in printed and "AGENCY" not in printed
    assert zipfile.ZipFile(desk.folder / "out/source.zip").namelist() == ["gadgets.yaml", "night-train.yaml"]


@pytest.mark.parametrize(
    ("of_file", "of_card", "text", "args", "printed"),
    [
        ("false", "", "", (), 5),
        ("true", "", "", (), 0),
        ("false", ", in_box: true", "", (), 0),
        ("true", ", in_box: false", "", (), 5),
        ("true", "", "copies: {binoculars: 7}", (), 2),
        ("true", "", "", ("--components", "all"), 5),
    ],
)
def test_a_corrected_card_in_the_box_is_named_and_not_printed(desk, of_file, of_card, text, args, printed):
    cards = f"in_box: {of_file}\ncards: {{binoculars: {{count: 5, amount: 3{of_card}}}}}"
    desk.document("dark-agent-components", cards, "box.yaml")
    assert desk.export("theatre", f"components: box.yaml\n{text}", *args).status == 0
    assert desk.printed().count("BINOCULARS") == printed
    assert ("From your box: Binoculars." in desk.printed()) == (printed < 5)


def test_the_starter_of_a_box_prints_no_card_and_settles_no_guess(desk):
    assert desk.run("new", "dark-agent-components", ".").status == 0
    mine = "components: dark-agent-components.yaml"
    assert desk.solve("theatre", mine).json["guesses"] == desk.solve("theatre").json["guesses"]
    assert desk.export("theatre", mine).status == 0 and "SENTINEL" not in desk.printed()


def test_extra_copies_and_a_grid_larger_than_the_boxed_one_are_new(desk):
    assert desk.export("theatre", "copies: {boat: 6}\ngrid: |\n  1 O E E E E E 2\n  E E E E E E E E").status == 0
    assert desk.printed().count("BOAT") == 2 and "SPACE" in desk.printed()


def test_the_aid_follows_the_settings_and_marks_only_guesses(desk):
    desk.export("theatre", "briefing: '#read(\"x\") is _text_'")
    assert "no die shows more than your attack. †" in desk.printed() and '#read("x") is _text_' in desk.printed()
    desk.export("theatre", "rules: {capture: total, die: [0, 1, 2], un_vote: false}")
    printed = desk.printed()
    assert "(faces: 0, 1, 2)" in printed and "no more than your attack. •" in printed and "vote" not in printed


@pytest.mark.parametrize(
    ("rules", "language", "words", "guessed"),
    [
        ("", "en", "a turn in any one column.", True),
        ("borrow_once_per: row", "en", "a turn in any one row.", False),
        ("borrow_once_per: row", "fr", "fois par tour et par rangée.", False),
    ],
)
def test_the_briefcases_limit_is_on_its_card_and_on_the_aid(desk, rules, language, words, guessed):
    desk.export("theatre", f"rules: {{{rules}}}\ncopies: {{satellite-briefcase: 5}}", "--language", language)
    assert desk.printed().count(words) == 2 and (f"{words} †" in desk.printed()) == guessed


def test_theatres_with_the_same_rules_share_an_aid(desk):
    texts = {"a": "rounds: 8", "b": "rounds: 9", "c": "rules: {un_vote: false}"}
    names = [desk.document("theatre", f"title: Act {name}\n{text}", f"{name}.yaml") for name, text in texts.items()]
    assert desk.export("pack", f"contents: [{', '.join(names)}]").status == 0
    printed = desk.printed()
    assert printed.count("You must move") == 2 and "Player aid: Act a · Act b" in printed
    assert printed.count("The set-up page gives both numbers.") == printed.count("The game ends after 10 rounds") == 1


def test_house_rules_share_the_page_of_special_rules(desk):
    assert desk.export("theatre", "house_rules: No talking.\ntriggers: {when: round, then: {points: 1}}").status == 0
    assert "gains 1 point. 2 House rule No talking." in desk.printed()


def test_the_aid_says_when_a_die_must_be_below_the_attack(desk):
    desk.export("theatre", "rules: {capture: each-die-below}")
    assert "every die shows less than your attack" in desk.printed() and "7+" in desk.printed()


def test_a_briefing_that_does_not_fit_is_an_error(desk):
    assert desk.check("theatre", "briefing: " + "Listen well. " * 200).found == [("text-overflow", 1)]


def test_a_file_of_cards_prints_by_itself(desk):
    assert desk.run("export", EXAMPLE / "gadgets.yaml", "-o", "out").status == 0
    assert "Gadgets" in desk.printed() and desk.printed().count("SMOKE BOMB") == 3


def test_the_notes_show_a_winning_deal_and_its_captures(desk):
    assert desk.export("theatre", "", "--notes").status == 0
    notes = desk.printed("out/notes.pdf")
    assert "The deal of the win with 2 players" in notes and "captures" in notes and "Recruit" in notes
    assert "captures 1 objective" not in desk.printed()
