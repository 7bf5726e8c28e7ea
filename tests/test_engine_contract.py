"""What every game promises behind the shared interface, tried by random play on each stock scenario."""

from random import Random

import pytest

from playproof.authoring.checking import Project
from playproof.authoring.kinds import KINDS, kind_named, kind_of
from playproof.authoring.loading.stock import stock_documents
from playproof.engine.core import records
from playproof.engine.core.game import CHANCE, ActionError

SCENARIOS = stock_documents(*(kind for kind in KINDS if kind_named(kind).game))
LONGEST_GAME = 20_000


def game_of(path):
    (document,) = Project.open([path]).documents
    return kind_of(document).game(document, records.Record.parse(""))


def views(game, state):
    return [state.view(seat) for seat in game.seats]


@pytest.mark.parametrize("name", SCENARIOS)
def test_random_games_end_parse_back_and_replay(name):
    game = game_of(SCENARIOS[name])
    for seed in range(3):
        random, state, played = Random(seed), game.new_state(), []
        while state.outcome is None:
            assert state.turn in (CHANCE, *game.seats) and len(played) < LONGEST_GAME
            action = random.choice(state.legal_actions())
            assert game.parse(game.notation(action), state) == action
            if random.random() < 0.1:
                before = views(game, state)
                state.copy().apply(action)
                assert views(game, state) == before
            state.apply(action)
            played.append(action)
        assert not state.legal_actions() and state.summary().fr
        with pytest.raises(ActionError):
            state.apply(played[-1])
        again = records.replay(game, records.Record.parse(records.write(game, played)))
        assert (again.outcome, views(game, again)) == (state.outcome, views(game, state))
