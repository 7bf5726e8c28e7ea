from random import Random

import pytest
from contacts.random_hunts import play_and_check, stock_scenarios
from contacts.twin_games import shown_by_triggers

from playproof.engine.core import records
from playproof.engine.core.actions import RefusedError

SECRET_VERBS = ("start", "move", "draw", "keep", "place")


@pytest.fixture(scope="module")
def scenarios():
    return stock_scenarios()


def test_random_games_end_legally_replay_and_never_lose_the_alien(scenarios):
    outcomes = {play_and_check(scenarios, seed)[2] for seed in range(300)}
    assert outcomes == {"alien", "agents", "neither"}


def owner(state, action):
    """Whose secret `action` is, if it is one."""
    step = state.question
    if action.verb == "place":
        token = state.scenario.tokens[step.index][0]
        return token.secret and ("agents" if token.by == "agents" else "alien")
    if action.verb in ("draw", "keep"):
        return not step.deck.of_missions and step.deck.side
    return action.verb in SECRET_VERBS and "alien"


def test_a_view_does_not_change_when_only_the_other_sides_secrets_do(scenarios):
    compared = 0
    for seed in range(60):
        random, (game, played, _) = Random(seed), play_and_check(scenarios, seed)
        state = game.copy()
        for action in played:
            if side := owner(state, action):
                other = random.choice([other for other in state.options() if other.verb == action.verb])
                one, two = state.copy(), state.copy()
                one.apply(action)
                two.apply(other)
                # A secret may oblige its owner to say something, such as that a hut sees it, or to move a marker.
                said = [(twin.clues, twin.outcome, shown_by_triggers(twin)) for twin in (one, two)]
                if said[0] == said[1]:
                    watcher = "agents" if side == "alien" else "alien"
                    assert one.view(watcher) == two.view(watcher), seed
                    assert one.view(watcher).scene() == two.view(watcher).scene(), seed
                    assert one.view(side) != two.view(side) or other == action or action.verb in ("draw", "keep"), seed
                    compared += other != action
            state.apply(action)
    assert compared > 300


def test_a_refused_action_changes_nothing_and_never_crashes(scenarios):
    refused = 0
    for seed in range(15):
        random, (game, played, _) = Random(seed), play_and_check(scenarios, seed)
        words = " ".join(map(game.line, played)).split()
        state = game.copy()
        for action in played:
            near = game.line(action).split()
            for text in (near[:1], near[:-1], [*near, random.choice(words)], random.sample(words, 3)):
                twin = state.copy()
                try:
                    twin.apply(twin.read(" ".join(text)))
                except RefusedError:
                    refused += 1
                    assert twin == state
            state.apply(action)
    assert refused > 1000


def test_a_trail_that_the_agents_guess_is_a_legal_game_that_they_could_not_tell_from_the_true_one(scenarios):
    compared = 0
    for seed in range(120):
        random, (game, played, _) = Random(seed), play_and_check(scenarios, seed)
        if game.scenario.tokens_hidden_from("agents"):
            continue
        played = played[: random.randrange(len(played))]
        true = records.proved(game, played)[1]
        guessed = true.view("agents").resampled("agents", random)
        routes = iter(guessed.routes)
        lines = [one._replace(cells=next(routes)) if one.verb in ("start", "move") else one for one in played]
        again = records.proved(game, lines)[1]
        assert again.view("agents") == true.view("agents"), seed
        assert (again.goals, again.stages, again.carried) == (guessed.goals, guessed.stages, guessed.carried), seed
        compared += again.routes != true.routes
    assert compared > 50
