"""Seeded chance. Every roll and draw is an action of CHANCE, so a record replays without its seed."""

from random import Random

from playproof.engine.core.game import CHANCE, Action, State


def roll_on(state: State[Action], random: Random) -> list[Action]:
    """Plays chance's actions until a seat has to act or the game ends, and returns them."""
    played = []
    while state.outcome is None and state.turn == CHANCE:
        played.append(random.choice(state.legal_actions()))
        state.apply(played[-1])
    return played


def random_game(state: State[Action], random: Random) -> list[Action]:
    """Plays `state` to its end with every action picked at random, and returns them."""
    played = []
    while state.outcome is None:
        played.append(random.choice(state.legal_actions()))
        state.apply(played[-1])
    return played
