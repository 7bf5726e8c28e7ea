"""What every game promises behind the shared interface, and through `play`, tried on each stock scenario."""

import json
import pickle
from functools import cache
from random import Random

import pytest
from support import PROJECT

from playproof.authoring import load, play
from playproof.authoring.catalogue import stock_documents
from playproof.engine.core import records
from playproof.engine.core.flow import CHANCE

SCENARIOS = stock_documents("secret-file", "burncycle-mission", "theatre")
LONGEST_GAME = 20_000
each_scenario = pytest.mark.parametrize("name", SCENARIOS)


def views(match):
    return json.dumps([match.view(seat) for seat in match.seats])


@cache
def random_tables(name):
    """The table before each action of one random game, with that action."""
    random, table, steps = Random(name), play(name)._table, []
    while table.outcome is None:
        steps.append((table, random.choice(table.options())))
        table = table.copy()
        table.apply(steps[-1][1])
    return steps


@each_scenario
def test_any_run_of_choices_ends_in_a_game_that_replays(desk, name):
    random, match = Random(name), play(name)
    for _ in range(LONGEST_GAME):
        if match.outcome:
            break
        assert match.turn in (CHANCE, *match.seats)
        choices = match.choices()
        if random.random() < 0.03:
            before = views(match), match.record(), choices
            match.copy().choose(random.choice(choices))
            with pytest.raises(ValueError, match="zzz"):
                match.choose("zzz")
            assert (views(match), match.record(), match.choices()) == before
        match.choose(random.choice(choices))
    assert match.outcome and match.choices() == []
    with pytest.raises(ValueError, match="remove this line"):
        match.choose(match.record().splitlines()[-1])
    assert desk.run("replay", name, desk.write("game.txt", match.record()), "--json").json["outcome"] == match.outcome


def enter(match, line):
    """Plays a line of a record by listed choices alone: itself, its beginnings, or the steps that share it."""
    words = line.split()
    while line not in (choices := match.choices()):
        begun = [text for text in choices if f"{line} ".startswith(text.removesuffix("...")) and text.endswith("...")]
        if begun:
            match.choose(max(begun, key=len))
            continue
        assert " ".join(words[:3]) in choices, line
        match.choose(" ".join(words[:3]))
        del words[2]
        line = " ".join(words)
    match.choose(line)


@each_scenario
def test_each_winning_record_can_be_entered_by_listed_choices_alone(desk, name):
    counts = ["--players", load(SCENARIOS[name]).data.get("players", "2")[0]] * (
        load(SCENARIOS[name]).kind != "secret-file"
    )
    desk.run("solve", name, "--record", "win.txt", *counts)
    text = (desk.folder / "win.txt").read_text(encoding="utf-8")
    record = records.Record.parse(text)
    match = play(name, settings={key: line.text for key, line in record.settings.items()})
    for line in record.actions:
        enter(match, line.text)
    assert match.outcome and match.record() == text


@each_scenario
def test_an_action_is_read_back_from_its_line_and_has_words(name):
    for table, action in random_tables(name):
        assert table.read(table.line(action)) == action
        said = table.said(action)
        assert said.en and said.fr and "{" not in said.en + said.fr


@each_scenario
def test_a_table_pickles_in_mid_game_and_plays_on_alike(name):
    steps = random_tables(name)
    table = pickle.loads(pickle.dumps(steps[len(steps) // 2][0]))
    for before, action in steps[len(steps) // 2 :]:
        assert table.scene() == before.scene()
        table.apply(action)
    assert table.outcome and all(0 <= table.result(seat) <= 1 for seat in table.seats)


@each_scenario
def test_a_table_with_its_secrets_drawn_again_gives_the_same_view_and_can_be_played_out(name):
    random, steps = Random(name), random_tables(name)
    for table, _ in steps[:: max(1, len(steps) // 25)]:
        for seat in table.seats:
            view = table.view(seat)
            guessed = view.resampled(seat, random)
            assert guessed.view(seat) == view and guessed.turn == table.turn
    while guessed.outcome is None:
        guessed.apply(random.choice(guessed.options()))


def first_choices(match, until):
    """Plays on, always by the first choice, until one starts with `until`."""
    while not any(text.startswith(until) for text in match.choices()):
        match.choose(match.choices()[0])
    return match


@pytest.mark.parametrize(
    ("name", "verb", "knows"),
    [("salad-days", "start", "alien"), ("salad-days", "move", "alien"), ("open-city", "vote", "blue")],
)
def test_no_view_depends_on_another_seats_secret(name, verb, knows):
    match = first_choices(play(name), verb)
    assert match.turn == knows
    twins = [match.copy(), match.copy()]
    for twin, text in zip(twins, [text for text in match.choices() if not text.endswith("...")], strict=False):
        twin.choose(text)
    one, other = ([twin.view(seat) for seat in match.seats] for twin in twins)
    assert [seat for seat, mine, its in zip(match.seats, one, other, strict=True) if mine != its] == [knows]


def test_burncycle_hides_only_what_chance_has_yet_to_draw():
    """The team sees the whole table, so it must not hold the order of a deck: any card of it can come next."""
    match = first_choices(play("small-print"), "draw")
    assert match.turn == CHANCE and len(match.choices()) > 1
    assert all(table.view("team") == table for table, _ in random_tables("small-print"))


def test_play_takes_a_file_a_player_count_and_settings():
    example = PROJECT / "examples" / "first-secret-file" / "spare-parts.yaml"
    assert play(example, settings={"agents": "off"}).record().split() == ["format:", "1", "agents:", "off"]
    assert play("open-city", players=3).seats == ("blue", "green", "red")
    with pytest.raises(ValueError, match="no such setting"):
        play("open-city", players=9)
    with pytest.raises(ValueError, match="pas ce réglage"):
        play("twitchers", settings={"agents": "maybe"}, lang="fr")
    with pytest.raises(ValueError, match="hex-map"):
        play("heron-valley")
    with pytest.raises(ValueError, match="seat"):
        play("twitchers").view("chance")
