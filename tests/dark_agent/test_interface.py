"""What a search or a page gets from a table: events, results, guesses at the votes, the scene and the words."""

import pickle
from random import Random

import pytest
from dark_agent.staging import Stage, table_of
from support import PROJECT

from playproof.authoring import play
from playproof.engine.core.bots import playing
from playproof.engine.core.flow import Event, Piece
from playproof.engine.dark_agent.table import Happening

OPEN_CITY = PROJECT / "content/dark-agent/theatres/open-city.yaml"


def kinds(stage):
    return [event.kind for event in stage.table.events]


def test_spotting_equipment_raises_its_events():
    stage = Stage("B1 boat").play("spot B1")
    assert stage.table.events == (Event("spotted", 1, "blue", "boat"), Event("collected", 1, "blue", "boat"))


@pytest.mark.parametrize(
    ("how", "roll", "result"),
    [
        ({}, "1 1", "captured"),
        ({"hands": "|vest"}, "1 1", "saved"),
        ({"rules": "captured_agents: returned"}, "1 1", "sent-home"),
        ({}, "6 6", "failed"),
    ],
)
def test_a_defence_roll_first_tells_what_became_of_the_target(how, roll, result):
    stage = Stage("A1 b3, B1 g2", **how).play(f"spot A1; spot B1; attack B1; roll {roll}")
    assert stage.table.events[0] == Event(result, 1, "blue", "green/operative", 3)


def test_a_failure_tells_its_markers_its_recalls_and_the_end_of_the_turn():
    stage = Stage("A1 b3, B1 scientist").play("spot A1; spot B1; attack B1; roll 6 6 6 6")
    assert kinds(stage) == ["failed", "attempts-placed", "recalled", "turn-ends"]


def test_a_vote_tells_nothing_until_all_have_voted():
    stage = Stage().pass_round()
    assert kinds(stage.play("vote peace")) == []
    assert kinds(stage.play("vote peace")) == ["peace", "round-begins", "turn-begins"]


def test_random_games_raise_every_other_event_and_word_every_action():
    raised = {Happening.SAVED, Happening.SENT_HOME}
    for seed in range(12):
        table = table_of(OPEN_CITY, 4)
        for action in playing(table, {}, Random(seed)):
            raised |= {event.kind for event in table.events}
            assert table.read(table.line(action)) == action and "{" not in table.said(action).fr
    stage = Stage("A1 double-agent, B1 g3").play("spot A1; spot B1; recruit B1")
    assert raised | set(kinds(stage)) == set(Happening)


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("swap A C green", "Swap from A to C, with Green", "Permuter de A à C, avec Vert"),
        ("use boat C2", "Use Boat: C2", "Utiliser Bateau : C2"),
        ("vote war", "Vote for war", "Voter pour la guerre"),
    ],
)
def test_an_action_is_said_in_a_players_words(line, english, french):
    table = Stage().table
    said = table.said(table.read(line))
    assert (said.en, said.fr.replace("\u00a0", " ")) == (english, french)


@pytest.mark.parametrize(("cells", "results"), [("A1 b2, B1 g3", [0, 1, 0]), ("A1 b2, B1 g2", [0.5, 0.5, 0])])
def test_the_best_scores_share_the_result(cells, results):
    stage = Stage(cells, players=3, rules="un_vote: false")
    while not stage.table.outcome:
        stage.pass_round()
    assert [stage.table.result(seat) for seat in stage.table.seats] == results


def test_a_resampled_table_guesses_only_the_votes_that_others_have_cast():
    view = Stage(players=4).pass_round().play("vote peace; vote peace").table.view("green")
    guesses = [view.resampled("green", Random(seed)) for seed in range(20)]
    assert {guess.votes for guess in guesses} == {("peace", "peace", "", ""), ("war", "peace", "", "")}
    assert all(guess.view("green") == view for guess in guesses)


def test_the_scene_shows_cards_markers_and_boards():
    stage = Stage("A1 b2, B1 scientist", "b bg b - n", hands="binoculars|boat")
    pieces, tracks, cards, areas = stage.play("spot A1; spot B1; use binoculars B1").table.scene()
    assert {Piece("agent", "blue/operative", "A1"), Piece("satellite", "neutral", "E")} < set(pieces)
    assert pieces.count(Piece("attempt", "scientist", "B1")) == 2
    assert (tracks["round"], tracks["blue-points"], tracks["green-super-satellites"]) == (1, 2, 1)
    assert (cards["green-equipment"], cards["discards"]) == (("boat",), ("binoculars",))
    assert (cards["blue-tokens"], areas["spotted"], areas["active"]) == (["first-player"], ["A1", "B1"], ["A1"])


def test_a_pickled_table_plays_on_alike():
    table = table_of(OPEN_CITY, 3)
    for _ in zip(range(90), playing(table, {}, Random(0)), strict=False):
        pass
    twin = pickle.loads(pickle.dumps(table))
    assert list(playing(twin, {}, Random(1))) == list(playing(table, {}, Random(1))) and twin == table


def test_a_game_is_played_through_its_listed_choices(desk):
    match, random = play("border-post", players=3), Random(0)
    while not match.outcome:
        match.choose(random.choice(match.choices()))
    desk.write("game.txt", match.record())
    replayed = desk.run("replay", OPEN_CITY.with_stem("border-post"), "game.txt", "--json").json
    assert replayed["outcome"] == match.outcome
