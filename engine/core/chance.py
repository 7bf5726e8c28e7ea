"""Seeded chance. Every roll and draw is an action of CHANCE, so a record replays without its seed."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from random import Random
from typing import Generic, TypeVar, overload

from playproof.engine.core.game import CHANCE, Action, State

Face = TypeVar("Face")


@dataclass(frozen=True)
class Throws(Sequence[Action], Generic[Face, Action]):
    """Every way that some dice can fall, made on demand: four dice have 1,296."""

    dice: tuple[tuple[Face, ...], ...]

    @abstractmethod
    def action(self, faces: Sequence[Face]) -> Action: ...

    def __len__(self) -> int:
        return prod(map(len, self.dice))

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        """From every die's first face to every die's last."""
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[at] for at in chosen]
        faces = []
        for die in self.dice:
            chosen, side = divmod(chosen, len(die))
            faces.append(die[side])
        return self.action(faces)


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
