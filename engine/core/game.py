"""The interface that every game stands behind. Search, replay and bots use nothing else."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self, TypeVar

from playproof.schemas.language import Phrase

Action = TypeVar("Action")

CHANCE = "chance"


class ActionError(Exception):
    """A line of play that the game refuses, and what to do about it."""

    def __init__(self, problem: Phrase, fix: Phrase) -> None:
        super().__init__(problem.en)
        self.problem = problem
        self.fix = fix


class InvalidActionError(ActionError):
    """The text is not in the game's notation."""


class AmbiguousActionError(ActionError):
    """The text could mean several actions, and the difference matters."""


class IllegalActionError(ActionError):
    """The action is well written, and breaks a rule."""


class State(Protocol[Action]):
    @property
    def turn(self) -> str:
        """The seat that acts next, or CHANCE, whose legal actions are all equally likely."""

    @property
    def outcome(self) -> str | None:
        """Who or what won; None while the game goes on."""

    def legal_actions(self) -> Sequence[Action]:
        """Where an action has several forms, such as routes to one cell, this may list one. `apply` takes all."""

    def apply(self, action: Action) -> None:
        """Plays `action`, or raises IllegalActionError and changes nothing."""

    def view(self, seat: str) -> object:
        """All that `seat` knows, and nothing else."""

    def copy(self) -> Self: ...

    def summary(self) -> Phrase:
        """Where the game stands, in a sentence."""


class Game(Protocol[Action]):
    @property
    def seats(self) -> Sequence[str]: ...

    @property
    def settings(self) -> Mapping[str, str]:
        """What a record must state, besides its actions, for this same game to be set up again."""

    def new_state(self) -> State[Action]: ...

    def notation(self, action: Action) -> str: ...

    def parse(self, text: str, state: State[Action]) -> Action:
        """The reverse of `notation`. The state fills in what a short form leaves out."""
