"""Whole games, with Agents, of Secret Files that have random triggers."""

from random import Random

import pytest
from contacts.bot_games import play
from contacts.random_hunts import check_a_game
from contacts.random_rules import RandomHunt, WideHunt

from playproof.engine.contacts.game import Hunt
from playproof.engine.core import records


@pytest.mark.parametrize("effect", dict.fromkeys(WideHunt.effects))
def test_random_games_replay_and_each_side_can_imagine_secrets_that_give_its_view(desk, effect):
    random = Random(effect)
    game = Hunt.begin(WideHunt.accepted(desk, random, effect=effect))
    for seed in range(2):
        state, played = game.copy(), check_a_game(game, random, seed)[1]
        for action in played:
            if state.turn in state.seats and random.random() < 0.3:
                view = state.view(state.turn)
                assert view.resampled(state.turn, random).view(state.turn) == view
            state.apply(action)


@pytest.mark.parametrize(
    ("strength", "events"),
    [
        ("random", ["cross", "fetch"]),
        ("casual", ["morning", "steps", "detected", "visit"]),
        ("expert", ["camp", "captured"]),
    ],
)
def test_bots_play_legally_whatever_the_triggers(desk, strength, events):
    for when in events:
        game = Hunt.begin(RandomHunt.accepted(desk, Random(strength + when), when=when))
        played, outcome = play(game, when, alien=strength, agents=strength)
        assert outcome and records.proved(game, played)[1].outcome == outcome
