from random import Random

import pytest
from contacts.random_hunts import play_and_check, stock_scenarios

from playproof.engine.core.game import CHANCE, ActionError

SECRET_VERBS = ("start", "move", "draw", "keep", "place")


@pytest.fixture(scope="module")
def scenarios():
    return stock_scenarios()


def test_random_games_end_legally_replay_and_never_lose_the_alien(scenarios):
    outcomes = {play_and_check(scenarios, seed)[2] for seed in range(300)}
    assert outcomes == {"alien", "agents", "neither"}


def owner(state, action):
    """Whose secret `action` is, if it is one."""
    step = state.table.steps[0]
    if action.verb == "place":
        token = state.scenario.tokens[step.index][0]
        return token.secret and ("agents" if token.by == "agents" else "alien")
    if action.verb in ("draw", "keep"):
        return not step.of_missions and (step.side if state.turn == CHANCE else state.turn)
    return action.verb in SECRET_VERBS and "alien"


def test_a_view_does_not_change_when_only_the_other_sides_secrets_do(scenarios):
    compared = 0
    for seed in range(60):
        random, (game, played, _) = Random(seed), play_and_check(scenarios, seed)
        state = game.new_state()
        for action in played:
            if side := owner(state, action):
                other = random.choice([other for other in state.legal_actions() if other.verb == action.verb])
                one, two = state.copy(), state.copy()
                one.apply(action)
                two.apply(other)
                # A secret may oblige its owner to say something, such as its zone or that a hut sees it.
                said = [(twin.table.clues, twin.outcome) for twin in (one, two)]
                if said[0] == said[1]:
                    watcher = "agents" if side == "alien" else "alien"
                    assert one.view(watcher) == two.view(watcher), seed
                    assert one.view(watcher).possible == two.view(watcher).possible, seed
                    assert one.view(side) != two.view(side) or other == action or action.verb in ("draw", "keep"), seed
                    compared += other != action
            state.apply(action)
    assert compared > 300


def test_a_refused_action_changes_nothing_and_never_crashes(scenarios):
    refused = 0
    for seed in range(15):
        random, (game, played, _) = Random(seed), play_and_check(scenarios, seed)
        words = " ".join(map(game.notation, played)).split()
        state = game.new_state()
        for action in played:
            near = game.notation(action).split()
            for text in (near[:1], near[:-1], [*near, random.choice(words)], random.sample(words, 3)):
                twin = state.copy()
                try:
                    twin.apply(game.parse(" ".join(text), twin))
                except ActionError:
                    refused += 1
                    assert twin.table == state.table
            state.apply(action)
    assert refused > 1000
