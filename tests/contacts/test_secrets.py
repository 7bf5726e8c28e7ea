"""Guesses at the secrets, where the designer's own rules make few of them fit."""

from pathlib import Path
from random import Random

import pytest
from contacts.bot_games import bots, read

from playproof.engine.contacts import secrets
from playproof.engine.contacts.game import Hunt
from playproof.engine.core import records
from playproof.engine.core.bots import playing

OWN_RULES = Path(__file__).parent / "own_rules"


def test_a_guessed_trail_explains_the_traps_that_were_sprung():
    game, sprung = Hunt.begin(read(OWN_RULES / "traps.yaml")), 0
    for seed in range(40):
        true, played = game.copy(), []
        for action in playing(true, bots(seed), Random(seed)):
            played.append(action)
            if true.on_agents and true.day == 5:
                break
        if true.on_agents and not true.outcome:
            routes = iter(true.view("agents").resampled("agents", Random(seed)).routes)
            lines = [one._replace(cells=next(routes)) if one.verb in ("start", "move") else one for one in played]
            assert records.proved(game, lines)[1].view("agents") == true.view("agents"), seed
            sprung += 1
    assert sprung >= 5


@pytest.mark.parametrize("name", ["traps", "scorched", "noise", "crowd", "wounded"])
def test_a_guess_that_runs_out_of_tries_still_gives_the_same_view_and_plays_on(name, monkeypatch):
    monkeypatch.setattr(secrets, "MOST_MOVES_TRIED", 0)
    game, random = Hunt.begin(read(OWN_RULES / f"{name}.yaml")), Random(name)
    for seed in range(3):
        true = game.copy()
        for _ in playing(true, bots(seed), Random(seed)):
            if true.turn in true.seats and random.random() < 0.3:
                view = true.view(true.turn)
                guessed = view.resampled(true.turn, random)
                assert guessed.view(true.turn) == view
                list(playing(guessed, {}, random))
