"""The checks of theatres and cards, through the commands."""

import re

import pytest
from support import PROJECT

ONLY_VESTS = "decks: {equipment: vest, objectives: [scientist, control-centre], specials: sentinel}\ncopies: {vest: 20}"


def with_cards(desk, cards, theatre=""):
    desk.document("dark-agent-components", cards, "cards.yaml")
    return desk.check("theatre", f"components: cards.yaml\n{theatre}")


def places(outcome):
    return [(found["code"], found["line"], found["column"]) for found in outcome.diagnostics]


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "words"),
    [
        ("grid: |\n  1 O E 2\n  E 0 E E", "unknown-symbol", 3, 5, "`0` means nothing"),
        ("grid: |\n  1 O E 2\n  E S E\n  E E E E", "drawing-shape", 3, 3, "3 symbols, not 4"),
        ("grid: |\n  1 O E 2\n  E jet-ski E E", "unknown-symbol", 3, 5, "`jet-ski` means"),
        ("grid: |\n  1 O E 1\n  E S E E", "theatre-grid", 2, 9, "player 1 already"),
        ("grid:\n  1 O E 2\n  E S E E", "drawing-shape", 1, 1, "`grid: |`"),
        ("grid: |\n  1 E E 2\n  E S E E", "theatre-grid", 1, 1, "no objective"),
        ("grid: |\n" + "  O E\n" * 10, "over-limit", 1, 7, "9 rows"),
        ("objectives: 2", "conflicting-values", 1, 13, "only 1 cell"),
        ("players: [2, 5]", "invalid-value", 1, 14, "at most 4"),
        ("fixed: {prisonner: B1}", "unknown-name", 1, 9, "`prisoner`"),
        ("fixed: {prisoner: F1}", "cell-off-board", 1, 19, "A1 to D2"),
        ("fixed: {Sniper Rifle: [A2, B2]}", "card-misplaced", 1, 28, "B2 is drawn as `S`"),
        ("fixed: {prisoner: B1, scientist: B1}", "card-misplaced", 1, 34, "already holds `prisoner`"),
        ("fixed: {recruit: A1}", "card-misplaced", 1, 18, "player's number"),
        ("fixed: {vest: [A2, C2]}\ncopies: {vest: 1}", "card-misplaced", 1, 15, "fixes 2 cards"),
        ("decks: {specials: [sentinel, boat]}", "card-misplaced", 1, 30, "`equipment`"),
        ("decks: {specials: [sentinal]}", "unknown-name", 1, 20, "`sentinel`"),
        ("decks: {specials: [media, media]}", "repeated-name", 1, 27, "`copies`"),
        ("decks: {specials: media}\ncopies: {sentinel: 2}", "card-misplaced", 2, 20, "not in use"),
        ("copies: {prisoner: 2}", "conflicting-values", 1, 20, "one copy"),
        ("decks: {specials: []}", "zone-not-filled", 7, 5, "0 cards in the deck `specials` for 1 cell"),
        (
            "players: 2-4\ngrid: |\n  A A A A\n  A A A O",
            "zone-not-filled",
            4,
            7,
            "with 2 players, there are 4 cards in the deck `neutrals` for 5 cells",
        ),
        ("decks: {equipment: [vest, boat]}", "deck-runs-dry", 1, 20, "leaves 4 cards"),
        ("rules: {reshuffle: no}\nrounds: 15", "deck-runs-dry", 1, 20, "would take 30"),
        ("neutral_satellites: {2: [A, H]}", "unknown-name", 1, 29, "a column of this grid"),
        ("neutral_satellites: {2: [B, B, B, B]}", "satellites-do-not-fit", 1, 35, "column B holds 3"),
        ("neutral_satellites: {2: A A A B B B C}", "satellites-do-not-fit", 1, 25, "13 satellites"),
        ("rules: {satellites: 6, column_capacity: 2}", "satellites-do-not-fit", 1, 21, "room for 8"),
        ("grid: |\n  1 2\n  E O", "satellites-jammed", 1, 1, "no legal change of orbit"),
        ("players: [2, 3]", "seat-cannot-attack", 4, 1, "with 3 players, Red"),
        ("rules: {die: [2, 3, 4]}", "seat-cannot-attack", 1, 14, "attacks at 1, and the easiest target takes 2"),
        ("rules: {satellites: 1}\nallow: win-needs-luck", "seat-cannot-attack", 1, 21, "two satellites"),
        (
            "grid: |\n  1 O E\n  E E E\n  E E E\n  E 2 E\nrules: {super_satellites: 0, satellites: 2}",
            "seat-cannot-attack",
            5,
            5,
            "Green can start with no way to attack: no satellite sees as far as B4",
        ),
        (f"grid: |\n  1 O 2 O\n  E E E E\n{ONLY_VESTS}", "objective-always-guarded", 2, 5, "from A1 and C1"),
        (
            "grid: |\n  1 O 2\n  E E E\n  E E E\n  E E E\n  E O E\nrules: {super_satellites: 0, satellites: 2}\n"
            "rounds: 2\ndecks: {objectives: [prisoner, scientist]}",
            "objective-never-spotted",
            6,
            5,
            "no nearer than row 4",
        ),
    ],
)
def test_each_mistake_is_reported_once_where_it_is(desk, text, code, line, column, words):
    outcome = desk.check("theatre", text)
    assert places(outcome) == [(code, line, column)]
    assert words in outcome.only["words"]


def test_all_of_a_files_mistakes_come_in_one_run(desk):
    text = "rounds: ten\nfixed: {prisoner: A2}\ncopies: {bote: 2}\nneutral_satellites: {2: [Z]}\nallow: nothing"
    assert [line for _, line in desk.check("theatre", text).found] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("typed", ["2-4", "2+", "4–2", "2 à 4", "[2-4]", "2, 3, 4", "2 3 4"])
def test_player_counts_are_read_as_a_box_gives_them(desk, typed):
    assert list(desk.solve("theatre", f"players: {typed}").json["players"]) == ["2", "3", "4"]


def test_a_theatre_reads_the_same_however_it_is_typed(desk):
    clean = desk.solve("theatre", "fixed: {sniper-rifle: [A2, C2]}\nneutral_satellites: {2: [A, C]}").json
    typed = "grid: |\n\n  1oe2\n\n  e, s, e, e\nFixed: {Sniper Rifle: a2 c2}\nneutral-satellites:\n  '2': a; c"
    assert desk.solve("theatre", typed).json == clean


@pytest.mark.parametrize(
    ("card", "code", "words"),
    [
        ("sentinal: {dice: 3}", "unknown-name", "did you mean `sentinel`"),
        ("drone: {type: equipment, name: Drone, amount: 2}", "missing-key", "`effect`"),
        ("drone: {type: equipmnt, name: Drone, effect: boost}", "unknown-name", "`equipment`"),
        ("drone: {type: equipment, name: Drone, effect: bost, amount: 2}", "unknown-name", "`boost`"),
        ("drone: {type: equipment, name: Drone, effect: boost, amount: 2}", "conflicting-values", "does not use"),
        ("drone: {type: equipment, name: Drone, effect: vote}", "conflicting-values", "only an objective"),
        ("drone: {type: equipment, name: Drone, effect: boost, icon: dron}", "unknown-name", "`drone`"),
        ("drone: {type: equipment, name: Drone, effect: boost, flavour: " + "Buzz. " * 90 + "}", "text-overflow", ""),
        ("drone: {type: equipment, name: Drone 🛸, effect: boost}", "missing-glyph", "U+1F6F8"),
        ("'drone#2': {type: sentinel, name: Drone, dice: 1}", "unusable-name", "letters, digits"),
        ("vest: {dice: 2}", "conflicting-values", "type `equipment`"),
        ("vest: {count: 2, assumed: cont}", "unknown-name", "`count`"),
        ("prisoner: {invulnerable: true}", "objective-unbeatable", "invulnerable"),
    ],
)
def test_a_cards_mistake_is_reported_once_in_its_own_file(desk, card, code, words):
    found = with_cards(desk, f"cards:\n  {card}").only
    assert (found["file"], found["code"], found["line"]) == ("cards.yaml", code, 2) and words in found["words"]


def test_a_faulty_card_or_a_missing_file_has_no_echo_in_the_theatre(desk):
    uses_it = "decks: {specials: drone}\nfixed: {drone: B2}\ncopies: {drone: 2}"
    assert with_cards(desk, "cards: {drone: {type: sentinel, name: Drone}}", uses_it).codes == ["missing-key"]
    assert desk.check("theatre", f"components: lost.yaml\n{uses_it}").codes == ["file-not-found"]


def test_the_terminal_counts_the_guesses_on_one_line_and_lists_them_on_demand(desk):
    file = desk.document("theatre")
    guesses = len(desk.run("solve", file, "--json").json["guesses"])
    (line,) = [line for line in desk.run("check", file).output.splitlines() if "guess" in line]
    assert f"{guesses} guessed" in line and "solve --explain" in line and len(line) < 120
    assert "\n    guessed `points`: dark-agent, neutral-agent" in desk.run("solve", file, "--explain").output


def test_a_verdict_names_the_guesses_in_use_and_drops_each_one_that_is_settled(desk):
    stock = desk.solve("theatre").json
    wanted = {"rules.sight", "rules.die", "cards.sentinel.dice", "cards.vest.count", "cards.boat.count"}
    assert wanted <= set(stock["guesses"]) and "rules.satellites" not in stock["guesses"]
    assert "sight" in stock["assumed"] and "guessed `points`: dark-agent, neutral-agent" in stock["assumed"]
    cards = "rules: {sight: all, un_vote: true}\nassumed: un_vote\ncards: {sentinel: {dice: 3}}"
    desk.document("dark-agent-components", cards, "mine.yaml")
    mine = desk.solve("theatre", "components: mine.yaml\nrules: {die: [1, 2]}\ncopies: {vest: 5, boat: 0}").json
    assert set(stock["guesses"]) - set(mine["guesses"]) == {*wanted, "cards.boat.effect"}
    assert set(mine["guesses"]) - set(stock["guesses"]) == {"rules.un_vote"} and "sight" not in mine["assumed"]
    assert mine["odds"]["sentinel"] == {"1": "1/8", "2": "1"}


def test_a_card_with_a_type_replaces_the_stock_one_whole(desk):
    desk.document("dark-agent-components", "cards: {recruit: {type: agent, name: Cadet, level: 1, dice: 1}}", "c.yaml")
    assert "recruit" not in desk.solve("theatre").json["odds"]
    assert desk.solve("theatre", "components: c.yaml").json["odds"]["recruit"]["3"] == "1/2"


@pytest.mark.parametrize("page", ["dark-agent.md", "dark-agent-rulings.md"])
def test_the_documents_in_the_manual_pass(desk, page):
    blocks = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs" / page).read_text(encoding="utf-8"), re.S)
    assert blocks
    for block in blocks:
        assert desk.run("check", desk.write("page.yaml", block), "--strict", "--json").diagnostics == []


def test_the_briefcases_limit_is_a_guess_until_it_is_set(desk):
    assert "rules.borrow_once_per" in desk.solve("theatre").json["guesses"]
    assert "rules.borrow_once_per" not in desk.solve("theatre", "rules: {borrow_once_per: column}").json["guesses"]


def test_an_attack_of_seven_is_the_first_sure_one_when_each_die_must_be_below_it(desk):
    odds = desk.solve("theatre", "rules: {capture: each-die-below}").json["odds"]["prisoner"]
    assert odds == {"2": "1/1296", "3": "1/81", "4": "1/16", "5": "16/81", "6": "625/1296", "7": "1"}


def test_a_die_is_a_list_or_a_range_of_faces_and_never_a_lone_number(desk):
    assert "`die: [1, 2, 3, 4, 5, 6]`" in desk.check("theatre", "rules: {die: 6}").only["words"]
    odds = [desk.solve("theatre", f"rules: {{die: {die}}}").json["odds"] for die in ("1-4", "[1, 2, 3, 4]", "1-6")]
    assert odds[0] == odds[1] != odds[2]


def test_an_unknown_card_recalls_that_components_must_be_named(desk):
    assert "under `components`" in desk.check("theatre", "copies: {diva: 1}").only["words"]
