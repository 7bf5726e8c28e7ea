"""Bots, and the loop that plays a game between them. A bot is handed its seat's view, and never the whole table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, Protocol, runtime_checkable

from playproof.engine.core.actions import Action
from playproof.engine.core.flow import CHANCE, Table

Strength = Literal["random", "casual", "expert"]
STRENGTHS: tuple[Strength, ...] = ("random", "casual", "expert")
# Listing the options can cost more than choosing one, so it is done only if the bot asks.
Options = Callable[[], Sequence[Action]]


class Bot(Protocol):
    """One seat's player for one game."""

    def choose(self, view: Any, options: Options) -> Action: ...


@runtime_checkable
class Adviser(Bot, Protocol):
    """A bot that can also say which few actions are worth a closer look."""

    def candidates(self, view: Any, options: Options, most: int) -> Sequence[Action]:
        """From one to `most` different legal actions. The first is one that `choose` might have given."""


def candidates(bot: Bot, view: Any, options: Options, most: int) -> Sequence[Action]:
    """What `bot` would consider, the best first. A bot that gives no advice offers only its choice."""
    return bot.candidates(view, options, most) if isinstance(bot, Adviser) else [bot.choose(view, options)]


@dataclass
class RandomBot:
    random: Random

    def choose(self, view: Any, options: Options) -> Action:
        return self.random.choice(options())


def playing(table: Table, bots: Mapping[str, Bot], chance: Random) -> Iterator[Action]:
    """Plays on `table`, yielding each action once it is played. A seat with no bot picks as chance does."""
    while table.outcome is None:
        seat = table.turn
        if seat == CHANCE or seat not in bots:
            table.play(action := chance.choice(table.options()))
        else:
            table.apply(action := bots[seat].choose(table.view(seat), table.options))
        yield action
