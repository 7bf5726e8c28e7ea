"""What is printed of a designer's own rules."""

import math
import re
from pathlib import Path
from random import Random

import pytest
from contacts.hunts import MAP, game_of, write_file
from support import page_text, read_yaml

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.games.contacts.board import draw
from playproof.authoring.games.contacts.printing.map_picture import MapPicture, compass
from playproof.authoring.games.contacts.printing.supplies import markers_needed
from playproof.authoring.games.contacts.printing.trigger_words import trigger_words
from playproof.authoring.games.contacts.reading import drawn_map_of
from playproof.engine.core.bots import playing
from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.triggers import Condition, Consequence, Trigger, When
from playproof.validators.contacts.goal_words import on_place

PIECES = """
    tokens:
      tower: {name: {en: tower, fr: antenne}}
      trap: {name: {en: trap, fr: piège}}
    """
NAMES = """
components: pieces.yaml
event:
  terrains: {ice: {name: {en: ice, fr: glace}}}
  tokens: [{type: tower, at: B2}, {type: trap, spare: 2, secret: true}, {type: egg, at: C5}]
  counters: {noise: {name: {en: Noise, fr: Bruit}}, hunger: {name: {en: Hunger, fr: Faim}, secret: true}}
"""


SENTENCES = Path(__file__).with_name("trigger_sentences.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]


def export(desk, text, *args, pieces=PIECES):
    """The text of each page of the pack."""
    desk.document("contacts-components", pieces, "pieces.yaml")
    outcome = desk.run("export", write_file(desk, f"components: pieces.yaml\n{text}"), "-o", "out", *args)
    assert outcome.status == 0, outcome.output
    return [page_text(page).replace("• ", "") for page in desk.pages()]


def page_with(pages, heading):
    (page,) = [page for page in pages[1:] if heading.replace(" ", "") in page.replace(" ", "")]
    return page


def test_each_trigger_reads_as_a_sentence_in_both_languages(desk):
    desk.document("contacts-components", PIECES, "pieces.yaml")
    scenario = game_of(desk, NAMES).scenario
    for written, english, french in (entry.splitlines() for entry in SENTENCES):
        said = trigger_words(scenario, Trigger.model_validate(read_yaml(written, typed=False)))
        assert (said.en, said.fr) == (english, french)


def test_the_table_of_sentences_has_every_event_test_and_effect():
    written = " ".join(entry.splitlines()[0] for entry in SENTENCES)
    keys = [key for model in (When, Condition, Consequence, Where) for key in model.known_keys()]
    assert [key for key in keys if not re.search(rf"\b{key}\b", written)] == ["anywhere"]


def test_french_elides_and_contracts_whatever_the_names_and_places(desk):
    pieces = PIECES.replace("antenne", "'{un}'").replace("piège", "Étoile")
    desk.document("contacts-components", pieces, "pieces.yaml")
    scenario, random = game_of(desk, NAMES).scenario, Random(1)

    def where(depth):
        keys = {"cells": random.choice(["A1", "A1 C2", "A1-C1 E5"]), "terrain": random.choice(["ice", "lake, city"])}
        keys |= {"zone": "a", "token": random.choice(["tower", "trap, egg"])}
        keys |= dict.fromkeys(("edge", "here", "agents", "anywhere"), "true")
        if depth:
            keys |= {"near": {"of": where(depth - 1), "within": random.choice("012")}, "outside": where(depth - 1)}
        return dict(random.sample(sorted(keys.items()), random.choice([1, 1, 2, 3])))

    for _ in range(150):
        then = [
            {"terrain": {"of": where(2), "becomes": "ice"}},
            {"spread": {"terrain": "city", "over": where(1)}},
            {random.choice(["place", "remove", "switch_on"]): {"token": "trap", "at": where(1)}},
        ]
        written = {"when": {random.choice(["camp", "cross", "visit"]): where(2)}, "then": random.choice(then)}
        written |= random.choice([{}, {"times": "1"}, {"if": {"alien": where(1)}}])
        said = trigger_words(scenario, Trigger.model_validate(written), on_an_agent=random.random() < 0.3)
        assert not re.search(r"\b(de (le|les|un|une)|à (le|les)|que un|si il)\b|  | ,|\(\)", said.fr), said.fr
        assert not re.search(r"\ba (?i:[aeiou])|  | ,|\(\)", said.en), said.en


@pytest.mark.parametrize(
    ("goal", "english", "french"),
    [
        ("stay free", "Stay free to the end.", "Rester libre jusqu’à la fin."),
        ("{counter: noise, at_least: 2}", "Raise the Noise counter to 2", "Faire monter le compteur Noise à 2"),
        ("{never: {counter: noise, at_least: 9}}", "Never let the Noise counter", "le compteur Noise atteindre 9"),
        ("{camp: {terrain: field}, shape: triangle}", "touching in a triangle", "3 cases Champ différentes, qui se"),
    ],
)
def test_goals_are_printed(desk, goal, english, french):
    text = "event: {counters: {noise: {}}, triggers: {when: camp, then: {add: {noise: 1}}}}\n"
    for language, words in (("en", english), ("fr", french)):
        assert words in export(desk, text + f"mission: {{text: a, goal: {goal}}}", "--lang", language)[1]


@pytest.mark.parametrize(
    ("where", "english", "french"),
    [
        ("{cells: A1-C7}", "in columns A to C", "dans les colonnes A à C"),
        ("{cells: I3-A2}", "in rows 2 and 3", "dans les rangées 2 et 3"),
        ("{cells: [B2-E5, A1]}", "in columns B to E (rows 2 to 5) or on A1", "(rangées 2 à 5) ou en A1"),
        ("{cells: A1-A3}", "on A1, A2 or A3", "en A1, A2 ou A3"),
        ("{zone: a, near: {of: {terrain: city}}}", "in zone A, on or next to a city", "sur ou à côté d’une ville"),
        ("{terrain: field, near: {of: {terrain: city}}}", "on a field cell next to a city", "Champ à côté d’une ville"),
        # Each of these lakes touches another, so that "on" would add no cell.
        ("{near: {of: {terrain: lake}}}", "next to a lake", "à côté d’un lac"),
        ("{token: egg}", "on the Egg token", "sur le pion Œuf"),
        ("{token: trap}", "on a Trap token", "sur un pion Piège"),
    ],
)
def test_a_place_is_told_as_players_would_tell_it(desk, where, english, french):
    desk.document("contacts-components", PIECES, "pieces.yaml")
    said = on_place(game_of(desk, NAMES).scenario, Where.model_validate(read_yaml(where, typed=False)))
    assert said.en == english and said.fr.endswith(french)


def test_an_open_counter_has_a_track_for_all_and_a_secret_one_is_on_the_tracking_sheet(desk):
    pages = export(
        desk,
        """event:
  counters: {noise: {max: 3}, hunger: {max: 4, secret: true}}
  tokens: {type: trap, spare: 2, secret: true}
  triggers: {when: camp, then: [{add: {noise: 1, hunger: 1}}, {place: trap}]}""",
    )
    trail, tracks = page_with(pages, "THE ALIEN'S TRAIL"), page_with(pages, "Tokens and tracks")
    assert "Noise 0 1 2 3" in tracks and "Hunger" not in tracks and "TRAP" not in tracks
    assert "Hunger 0 1 2 3 4" in trail and "Trap" in trail and "Noise" not in trail
    assert "After each move, the Alien adds 1 to Noise" in pages[1]


def test_tokens_that_play_can_change_are_loose_with_their_spares_and_backs(desk):
    pages = export(
        desk,
        """event:
  tokens: [{type: tower, at: [B2, G2]}, {type: trap, at: F5, spare: 2}, {type: saucer, at: E5}]
  triggers: {when: camp, then: [{switch_off: {token: tower, at: here}}, {place: trap}]}""",
    )
    sheet = page_with(pages, "face-down side")
    assert [sheet.count(name) for name in ("TOWER", "TRAP", "SAUCER")] == [4, 3, 1]
    assert "takes effect the next day" in pages[1]


def test_a_pieces_triggers_are_on_its_card_or_entry(desk):
    pieces = """
        tokens: {tower: {name: tower, triggers: {when: {visit: {token: tower}}, then: {announce: zone}}}}
        agents: {medic: {name: Medic, move: 2, triggers: {when: visit, on_days: 2, then: {agent: {scan_range: 1}}}}}
        equipment: {flare: {side: agents, name: Flare, lasts: game, triggers: {when: camp, then: {announce: cell}}}}
        mission_cards: {loud: {side: alien, name: Loud, triggers: {when: {steps: 5}, then: {announce: terrain}}}}
        """
    uses = "agents: [medic]\nequipment: {agents: {given: flare}}\nmission_cards: {alien: {given: loud}}\n"
    pages = export(desk, uses + "event: {tokens: {type: tower, at: B2}}", pieces=pieces)
    on_token = "When an Agent ends its move on {} Tower token, the Alien names its zone."
    assert "Tower: place on B2. " + on_token.format("the") in pages[1]
    assert "those of tokens, then those of Mission cards" in pages[1]
    desk.run("export", "pieces.yaml", "-o", "set", "--backs", "none")
    assert on_token.format("a") in desk.printed("set/pack.pdf")
    for printed in (" ".join(pages), desk.printed("set/pack.pdf")):
        assert "On day 2, when this Agent ends its move, it gains 1 hex of range" in printed
        assert "For the rest of the game: After each move, the Alien names its cell." in printed
        assert "For the whole game: When the Alien ends a move of 5 steps or more, it names its terrain" in printed


def test_as_many_triggers_and_counters_as_are_allowed_run_on_to_pages_of_their_own(desk):
    counters = ", ".join(f"c{n}: {{max: 99, secret: true}}" for n in range(limits.COUNTERS))
    rule = "{{when: {{visit: {{terrain: city}}}}, if: {{counter: c{}, at_most: {}}}, then: {{announce: zone}}}}"
    triggers = ", ".join(rule.format(n % limits.COUNTERS, n + 1) for n in range(limits.TRIGGERS))
    pages = export(desk, f"event: {{counters: {{{counters}}}, triggers: [{triggers}]}}")
    assert "sheet of special rules" in pages[1] and "40. When an Agent" in " ".join(pages[2:])
    assert " ".join(pages).count("97 98 99") == limits.COUNTERS


def test_a_designers_wording_replaces_each_sentence_and_the_notes_show_both(desk):
    pieces = """
        tokens: {tower: {name: tower, detects: 1, text: Own type.}}
        equipment: {dash: {side: alien, name: Dash, effect: {alien_extra_steps: 2}, text: Own card.}}
        """
    text = """equipment: {alien: {given: dash}}
event:
  rules: {alien_steps: 4, text: Own rules.}
  changes: {from_day: 2, no_talking: true, text: Own change.}
  tokens: {type: tower, at: B2, text: Own token.}
  triggers: {when: camp, then: {announce: zone}, text: "#panic() _Own_ $trigger$"}
mission: {text: a, goal: {all: [{camp: {terrain: forest}, text: Own goal.}, {camp: {terrain: city}}]}}"""
    pack, notes = " ".join(export(desk, text, "--notes", pieces=pieces)), desk.printed("out/notes.pdf")
    for own, generated in {
        "Own type.": "camps on or next to one",
        "Own card.": "has 2 extra steps",
        "Own rules.": "has 4 steps instead",
        "Own change.": "From day 2 on",
        "Own token.": "B2.",
        "#panic() _Own_ $trigger$": "names its zone",
        "Own goal.": "Camp on a forest",
    }.items():
        assert own in pack and generated not in pack
        assert own in notes and generated in notes
    assert "Camp on a city cell." in pack


def test_a_mission_with_no_goal_is_printed_as_written_and_alone(desk):
    pages = export(desk, "mission: {text: Make them laugh.}\nagents_mission: {text: Keep a straight face.}")
    assert " ".join(pages).count("Make them laugh.") == 1
    assert "Make them laugh." in pages[1] and "straight face" in pages[1] and "To win" not in pages[1]


@pytest.mark.parametrize("key", ["counters: {noise: {name: 火}}", "terrains: {fire: {name: 火}}"])
def test_a_name_that_cannot_be_printed_is_reported_where_it_stands(desk, key):
    found = desk.check("secret-file", f"event:\n  {key}").diagnostics
    (line,) = [one["line"] for one in found if one["code"] == "missing-glyph"]
    assert "火" in Path("example.yaml").read_text(encoding="utf-8").splitlines()[line - 1]


@pytest.mark.parametrize(("args", "is_filled"), [((), True), (("--low-ink",), False)])
def test_own_terrains_are_drawn_and_in_the_legend(desk, args, is_filled):
    terrains = "{bog: {symbol: b, colour: '#102030', cost: 3, enter: alien}, fire: {icon: flame, enter: nobody}}"
    desk.document("hex-map", f"terrains: {terrains}\ngrid: |\n  c.bb\n  .fbc\nzones: |\n  AABB\n  AABB", "map.yaml")
    assert desk.run("export", "map.yaml", "-o", "out", *args).status == 0
    assert "Bog 3 steps · Alien only Fire no entry" in desk.printed()
    counts = {colour: n for n, colour in desk.pages()[1].render().to_pil().convert("RGB").getcolors(10**6)}
    # At a pixel to the point, a hex has over 5,000 of them.
    assert (counts[0x10, 0x20, 0x30] > 3 * 4000) == is_filled


@pytest.mark.parametrize("hexes", ["pointy", "flat"])
def test_the_compass_points_where_the_die_sends_a_token(desk, hexes):
    desk.document("hex-map", f"hexes: {hexes}\n{MAP}", "turned.yaml")
    project = Project.open(KINDS, [Path("turned.yaml")])
    landscape = drawn_map_of(project.documents[0]).landscape
    board, centres = landscape.board, MapPicture(landscape).centres
    middle = board.cell_at[Position(4, 3)]
    faces = re.findall(r'<text x="(\S+)" y="(\S+)".*?>(\d)<', compass(board))
    assert [face for *_, face in faces] == list("123456")
    for x, y, face in faces:
        (from_x, from_y), (to_x, to_y) = centres[middle], centres[middle + board.clockwise[int(face) - 1]]
        # The figures stand 66 from the centre, on a baseline 13 below their middle.
        assert math.dist((float(x), float(y) - 13), (0.66 * (to_x - from_x), 0.66 * (to_y - from_y))) < 1


@pytest.mark.parametrize(
    ("triggers", "needed"),
    [
        ("{when: camp, then: {terrain: {of: here, becomes: lake}}}", 6),
        ("{when: camp, times: 2, then: {terrain: {of: {near: here}, becomes: lake}}}", 14),
        ("{when: morning, on_days: 2, then: {spread: lake}}", 8),
        ("{when: morning, then: {terrain: {of: {terrain: forest}, becomes: lake}}}", 2),
        ("{when: {visit: {terrain: field}}, on_days: 2, then: {terrain: {of: agents, becomes: lake}}}", 10),
    ],
)
def test_no_game_runs_out_of_terrain_markers(desk, triggers, needed):
    game = game_of(desk, f"event: {{triggers: {triggers}}}")
    assert markers_needed(game.scenario) == {"lake": needed}
    for seed in range(3):
        table = game.copy()
        list(playing(table, {}, Random(seed)))
        drawn, last = table.scenario.landscapes[0], table.scenario.landscapes[-1]
        assert (last.terrain["lake"] & ~drawn.terrain["lake"]).bit_count() <= needed


def test_a_drawn_game_shows_each_days_counters_and_terrain(desk):
    triggers = "{when: camp, then: [{add: {noise: 2}}, {terrain: {of: {cells: A1-C1}, becomes: ice}}]}"
    event = "rules: {days: 3, alien_steps: 1}, terrains: {ice: {}}, counters: {noise: {}}"
    file = write_file(desk, f"event: {{{event}, triggers: {triggers}}}")
    desk.write("game.txt", "agents: off\nstart E2\nmove F2\nmove G2\n")
    assert desk.run("replay", file, "game.txt", "--pdf", "game.pdf").status == 0
    assert re.findall(r"Noise: (\d)", desk.printed("game.pdf")) == ["2", "4"]
    assert "From day 2, ice on A1, B1 and C1." in desk.printed("game.pdf")
    project = Project.open(KINDS, [Path(file)])
    project.read()
    project.review()
    shown = draw(project.documents[0], "en")
    assert len(shown.steps) == 4
    for day, step in enumerate(shown.steps):
        assert f"Noise: {2 * day}" in step.caption.en
        cells = shown.scenes[step.scene].cells.values()
        assert sum(spot.about.en.startswith("ice") for spot in cells) == (3 if day > 1 else 0)
