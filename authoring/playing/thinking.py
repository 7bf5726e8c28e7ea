"""The bots of the game on the page. They think in another process, so that the page is answered meanwhile."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from playproof.authoring.memory import forget_games
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, Strength
from playproof.engine.core.flow import Table

MakeBot = Callable[[Table, str, Strength, Random], Bot]


@dataclass
class _Followed:
    """The game as this process last saw it. Bots keep their plans for as long as it only goes forward."""

    packed: bytes = b""
    start: Table = field(default_factory=Table)
    table: Table = field(default_factory=Table)
    seed: int = 0
    actions: list[Action] = field(default_factory=list)
    bots: dict[tuple[str, Strength], Bot] = field(default_factory=dict)

    def catch_up(self, packed: bytes, seed: int, actions: Sequence[Action]) -> None:
        if (packed, seed) != (self.packed, self.seed):
            forget_games()
            self.start = pickle.loads(packed)
        if (packed, seed, self.actions) != (self.packed, self.seed, list(actions[: len(self.actions)])):
            self.packed, self.seed, self.table, self.actions, self.bots = packed, seed, self.start.copy(), [], {}
        for action in actions[len(self.actions) :]:
            self.play(action)

    def play(self, action: Action) -> None:
        self.table.apply(action)
        self.actions.append(action)


_followed = _Followed()


def think(make: MakeBot, start: bytes, seed: int, actions: Sequence[Action], level: Strength, is_hint: bool) -> Action:
    """What a bot plays after `actions`, from the pickled table `start`. A hint comes from a bot with no past."""
    _followed.catch_up(start, seed, actions)
    table, seat = _followed.table, _followed.table.turn
    bots = {} if is_hint else _followed.bots
    if (seat, level) not in bots:
        bots[seat, level] = make(table, seat, level, Random(f"{seed} {seat} {len(actions)}"))
    action = bots[seat, level].choose(table.view(seat), table.options)
    if not is_hint:
        _followed.play(action)
    return action
