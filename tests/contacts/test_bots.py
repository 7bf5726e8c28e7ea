import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from contacts.bot_games import STOCK, bots, changed, known_effects, outcomes, play, rate, read, stock
from contacts.hunts import game_of

from playproof.engine.contacts.game import Hunt
from playproof.engine.core.bots import playing
from playproof.schemas.contacts.secret_file import Deal, Deals, Team

PROJECT = Path(__file__).parents[2]


def deeds(scenario, games):
    return [action for seed in range(games) for action in play(Hunt.begin(scenario), seed)[0]]


@pytest.mark.parametrize("name", STOCK)
def test_bots_finish_every_stock_secret_file(name):
    assert outcomes(stock(name), 3).total() == 3
    assert play(Hunt.begin(stock(name)), 0, alien="expert", agents="expert")[1]
    assert stock(name).file.favours


@pytest.mark.parametrize(
    ("side", "stronger", "weaker", "games"),
    [
        ("alien", "casual", "random", 60),
        ("agents", "casual", "random", 60),
        ("alien", "expert", "casual", 30),
        ("agents", "expert", "casual", 40),
    ],
)
def test_each_strength_beats_the_one_below(side, stronger, weaker, games):
    scenario = stock("low-water" if side == "alien" else "salad-days")
    assert rate(side, scenario, games, **{side: stronger}).low > rate(side, scenario, 300, **{side: weaker}).high


def test_expert_agents_bar_the_only_pass_and_then_hunt():
    game = Hunt.begin(read(PROJECT / "tests/cases/flaws/one-pass.yaml"))
    for seed in range(6):
        actions, outcome = play(game, seed, agents="expert")
        verbs = [action.verb for action in actions if action.piece == "turquoise"]
        assert outcome != "alien" and verbs.count("block") == 1
        assert outcome == "agents" or "detect" in verbs


def test_an_expert_that_knows_a_plan_can_join_a_game_halfway():
    table = Hunt.begin(read(PROJECT / "tests/cases/flaws/one-pass.yaml"))
    next(action for action in playing(table, bots(0, agents="random"), Random(0)) if table.day == 3)
    assert play(table, 0, alien="expert", agents="expert")[1]


@pytest.mark.parametrize("index", range(4))
def test_known_effects_come_out_the_right_way(index):
    name, side, with_cause, without = known_effects()[index]
    assert rate(side, with_cause, 120).share > rate(side, without, 120).share + 0.05, name


def test_every_skill_is_used():
    scenario = stock("salad-days")
    for name, agent in scenario.catalogue.agents.items():
        game = Hunt.begin(changed(scenario, agents=Team(named=("yellow" if name == "green" else "green", name))))
        verbs = [skill.verb for skill in (*agent.skills, *agent.expertise)]
        for verb in verbs + ["carry"] * agent.move.carry + ["becomes"] * bool(agent.mimics):
            assert (verb, name) in (action[:2] for seed in range(30) for action in play(game, seed)[0]), (verb, name)


def test_every_card_that_changes_play_is_used():
    team = Team(named=("yellow", "green", "red"))
    for name, card in stock("low-water").catalogue.equipment.items():
        hands = Deals() if card.halfway else Deals(**{card.side: Deal(given=(name,))})
        game = Hunt.begin(changed(stock("low-water"), agents=team, equipment=hands))
        plays = (action.names[0] for seed in range(200) for action in play(game, seed)[0] if action.verb == "play")
        assert (card.effect and card.effect.no_talking) or name in plays, name


def test_a_designers_own_pieces_are_used():
    played = deeds(read(PROJECT / "examples/thirteenth-agent/gold-rush.yaml"), 20)
    assert {"detect", "capture"} <= {action.verb for action in played if action.piece == "gold"}
    assert ("play", ("moss",)) in {(action.verb, action.names) for action in played}


def test_the_agents_see_to_their_own_goal_before_they_capture(desk):
    goal = "agents_mission: {text: a, goal: {all: [{visit: {cells: B6}}, {never: {visit: {terrain: forest}}}]}}"
    game = game_of(desk, f"agents: [yellow, pink, red]\n{goal}")
    assert outcomes(game.scenario, 30, alien="random")["agents"] >= 15


def test_the_alien_guesses_at_a_token_that_the_agents_hide(desk):
    event = "event: {tokens: {type: saucer, by: agents, secret: true, among: {cells: [A1, H5]}}}"
    game = game_of(desk, f"agents: green\n{event}\nmission: {{text: a, goal: {{camp: {{token: saucer}}}}}}")
    assert outcomes(game.scenario, 100, agents="random")["alien"] >= 34


def choices(game, seat, strength, script):
    """What a bot would have chosen at each of its turns in a game that goes by `script`."""
    state, bot, chosen = game.copy(), bots(0, strength, strength)[seat], []
    for action in script:
        if state.turn == seat:
            chosen.append(bot.choose(state.view(seat), state.options))
        state.apply(action)
    return chosen


@pytest.mark.parametrize("strength", ["casual", "expert"])
@pytest.mark.parametrize(
    ("seat", "one", "other"),
    [
        ("agents", "b03 a01 A1 A2 B1 C1", "b06 a01 B1 C1 C2 B2"),
        ("alien", "b03 a01 A1 A2 B1 C1", "b03 a12 A1 A2 B1 C1"),
    ],
)
def test_no_choice_depends_on_a_secret(desk, strength, seat, one, other):
    game = game_of(
        desk,
        "agents: [yellow, pink]\nequipment: {alien: {draw: 1}, agents: {draw: 1}}\n"
        "event: {tokens: {type: saucer, by: chance, secret: true, among: {cells: A1-B2}}}\n"
        "mission: {text: a, goal: {camp: {token: saucer}, on_day: 6}}",
    )
    lines = (
        "draw {1}/draw {0}/place saucer {2}/start {3}/deploy yellow I1/deploy pink I7/move {4}/end/"
        "yellow to H1/yellow detect/pink to H7/pink capture/end/move {5}/end/yellow to G1/yellow detect"
    )
    scripts = [[game.read(line) for line in lines.format(*words.split()).split("/")] for words in (one, other)]
    assert choices(game, seat, strength, scripts[0]) == choices(game, seat, strength, scripts[1])


def test_a_game_depends_on_its_seed_alone():
    names = ("open-audition", "some-assembly-required")
    script = (
        "from contacts.bot_games import *\n"
        f"print([play(Hunt.begin(stock(name)), 7, agents=level) for name in {names} for level in ('casual', 'expert')])"
    )
    fresh = subprocess.run(
        [sys.executable, "-c", script],
        cwd=PROJECT / "tests",
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    for name in names:
        outcomes(stock(name), 15)
    after_others = [play(Hunt.begin(stock(name)), 7, agents=level) for name in names for level in ("casual", "expert")]
    assert fresh.stdout.strip() == str(after_others)
