"""Information-set Monte Carlo tree search: it picks an action by imagining the games that would follow.

Each imagined game draws the secrets again, and plays on with simpler bots, the guides, each shown only its own view.
The tree holds the searcher's own choices, one node for all the games that it could not tell apart, so it never plans
on a secret. The first choice is made by rounds: every candidate meets the same secrets and the same dice, and the
worse half is dropped from time to time. The budget counts actions played, so a choice depends on the seed alone.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any, Generic

from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, Options, candidates
from playproof.engine.core.flow import CHANCE, AnyTable

# It makes a seat's bot, which must be able to join a game at any point.
Guide = Callable[[str, Random], Bot]

_CURIOSITY = 0.5
# A choice is left to the guide until this many imagined games have come to it.
_VISITS_BEFORE_BRANCHING = 4


@dataclass
class _Branch:
    """One of the searcher's actions, how it has fared, and the choices that came after it."""

    action: Action
    games: int = 0
    total: float = 0
    nodes: list["_Node"] = field(default_factory=list)

    def node_for(self, view: Any) -> "_Node":
        # Views can be compared, but not hashed.
        if (node := next((node for node in self.nodes if node.view == view), None)) is None:
            self.nodes.append(node := _Node(view))
        node.visits += 1
        return node


@dataclass
class _Node:
    view: Any
    visits: int = 0
    branches: list[_Branch] = field(default_factory=list)

    def most_promising(self) -> _Branch:
        def promise(branch: _Branch) -> float:
            return branch.total / branch.games + _CURIOSITY * sqrt(log(self.visits) / branch.games)

        return next((branch for branch in self.branches if not branch.games), None) or max(self.branches, key=promise)


class TreeSearch(Generic[AnyTable]):
    """A bot for any game. It spends about `steps` actions on a choice among `width` of its guide's candidates."""

    def __init__(self, seat: str, guide: Guide, random: Random, steps: int, width: int) -> None:
        self.seat, self.guide, self.random, self.steps, self.width = seat, guide, random, steps, width
        self._steps_played = 0

    def choose(self, view: AnyTable, options: Options) -> Action:
        return self.best_action(view, candidates(self.guide(self.seat, self.random), view.copy(), options, self.width))

    def best_action(self, view: AnyTable, actions: Sequence[Action]) -> Action:
        """The earlier of two actions wins a tie."""
        running = [_Branch(action) for action in actions]
        halvings, self._steps_played = (len(running) - 1).bit_length(), 0
        for halving in range(1, halvings + 1):
            while self._steps_played * halvings < self.steps * halving:
                table, seed = self.guessed(view), self.random.random()
                for branch in running:
                    self._imagine(table.copy(), branch, Random(seed))
            running.sort(key=lambda branch: (-branch.total, actions.index(branch.action)))
            del running[-(-len(running) // 2) :]
        return running[0].action

    # A game may override these three.

    def guessed(self, view: AnyTable) -> AnyTable:
        """A whole table on which to imagine games."""
        return view.resampled(self.seat, self.random)

    def players(self, table: AnyTable, random: Random) -> Mapping[str, Bot]:
        """The bots for one imagined game."""
        return {seat: self.guide(seat, Random(random.random())) for seat in table.seats}

    def worth(self, table: AnyTable, players: Mapping[str, Bot]) -> float | None:
        """How an imagined game stands for the searcher, from 0 to 1, or None to play on."""
        return None if table.outcome is None else table.result(self.seat)

    def _imagine(self, table: AnyTable, first: _Branch, random: Random) -> None:
        """Plays one game, down the tree from `first` for as long as the tree goes, and tells the tree how it went."""
        players, chance, taken = self.players(table, random), Random(random.random()), [first]
        branch: _Branch | None = first
        self._steps_played += 1
        table.play(first.action)
        while (worth := self.worth(table, players)) is None:
            self._steps_played += 1
            if (seat := table.turn) == CHANCE:
                table.play(chance.choice(table.options()))
                continue
            view, action = table.view(seat), None
            if branch and seat == self.seat:
                node, branch = branch.node_for(view.copy()), None
                if node.visits > _VISITS_BEFORE_BRANCHING:
                    node.branches = node.branches or [
                        _Branch(one) for one in candidates(players[seat], view, table.options, self.width)
                    ]
                    taken.append(branch := node.most_promising())
                    action = branch.action
            table.play(action or players[seat].choose(view, table.options))
        for branch in taken:
            branch.games, branch.total = branch.games + 1, branch.total + worth
