"""Bots, and a game played out between them. A bot is handed its seat's view, and never the state."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, Protocol

from playproof.engine.core.game import CHANCE, Action, State

Strength = Literal["random", "casual", "expert"]
STRENGTHS: tuple[Strength, ...] = ("random", "casual", "expert")


class Bot(Protocol[Action]):
    """One seat's player for one game."""

    def choose(self, view: Any, legal_actions: Callable[[], Sequence[Action]]) -> Action:
        """Listing the legal actions can cost more than choosing, so it is done only if the bot asks."""


class RandomBot(Generic[Action]):
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: Any, legal_actions: Callable[[], Sequence[Action]]) -> Action:
        return self._random.choice(legal_actions())


def play_out(state: State[Action], bots: Mapping[str, Bot[Action]], chance: Random) -> list[Action]:
    """Plays `state` to its end, and returns the actions."""
    played = []
    while state.outcome is None:
        if (seat := state.turn) == CHANCE:
            played.append(chance.choice(state.legal_actions()))
        else:
            played.append(bots[seat].choose(state.view(seat), state.legal_actions))
        state.apply(played[-1])
    return played
