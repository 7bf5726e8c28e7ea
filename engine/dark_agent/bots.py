"""Bots that play for expected points.

At the start of a turn a bot draws some sets of cells to spot, plays each through the rules on its view, and keeps
the one with the best prospects. It then uses any card that improves them, and attacks while an attack is worth its
risk. An expert weighs more sets, and counts on its cards when it chooses among them.
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from playproof.engine.core.bots import Bot, RandomBot, Strength
from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import effects
from playproof.engine.dark_agent.game import MatchState
from playproof.engine.dark_agent.lines import Line
from playproof.engine.dark_agent.prospects import Prospects
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.spotting import roles_on
from playproof.engine.dark_agent.table import Action, Table


class _Effort(NamedTuple):
    wishes: int
    # How many of the best wishes are played on through the cards.
    followed: int
    uses_tried: int


_EFFORTS = {"casual": _Effort(4, 0, 3), "expert": _Effort(28, 5, 6)}
# How much a cell is wished for when no satellite would see it, without and with a super-satellite token.
_OUT_OF_SIGHT = (0.02, 0.3)
_APPEAL = {"reinforce": 4.0, "snipe": 2.0, "boost": 2.0}


def bot_for(scenario: Scenario, strength: Strength, random: Random) -> Bot[Action]:
    return RandomBot(random) if strength == "random" else _Spymaster(scenario, _EFFORTS[strength], random)


class _Spymaster:
    def __init__(self, scenario: Scenario, effort: _Effort, random: Random) -> None:
        self._scenario, self._effort, self._random = scenario, effort, random
        # What is left of this turn's plan. It stops short of any roll, so nothing can upset it.
        self._plan: list[Action] = []

    def choose(self, view: Table, legal_actions: Callable[[], Sequence[Action]]) -> Action:
        if view.stage == "launch":
            return self._random.choice(legal_actions())
        if not self._plan:
            prospects = Prospects(self._scenario, view.seat, view.round)
            line = Line(MatchState(self._scenario, view), Budget(sys.maxsize))
            if view.stage == "vote":
                return self._vote(view, prospects)
            if view.stage == "orbit":
                self._plan = self._opening(line, prospects)
            self._plan = self._plan or [self._next(line, prospects)]
        return self._plan.pop(0)

    def _vote(self, table: Table, prospects: Prospects) -> Action:
        """Peace sends the top strip to the back, out of the satellites' sight, and brings the others nearer."""
        columns, rows = self._scenario.columns, self._scenario.rows
        gain = sum(
            prospects.standing[index] * (1 if cell >= columns else 1 - rows) for cell, index in enumerate(table.grid)
        )
        return Action("vote", (int(gain > 0),))

    def _opening(self, start: Line, prospects: Prospects) -> list[Action]:
        def worth(line: Line) -> float:
            return prospects.worth(line.state.table)

        def worth_with_cards(line: Line) -> float:
            line = line.branch()
            while card := self._best_card(line, prospects):
                line.play(card)
            return worth(line)

        lines = []
        for wish in self._wishes(start.state.table, prospects):
            lines.append(line := start.branch())
            line.look_at(wish, self._random)
        lines.sort(key=worth, reverse=True)
        return max(lines[: self._effort.followed], key=worth_with_cards, default=lines[0]).actions

    def _wishes(self, table: Table, prospects: Prospects) -> list[tuple[int, ...]]:
        scenario, cells = self._scenario, range(len(table.grid))
        agents, targets, extras = ([1e-6] * len(cells) for _ in range(3))
        for cell, role in enumerate(roles_on(scenario, table)):
            if role == "empty":
                continue
            piece, (row, column) = scenario.pieces[table.grid[cell]], divmod(cell, scenario.columns)
            sight = min(scenario.settings.column_capacity, len(table.space[column]) + 1)
            ease = 1 if row < sight else _OUT_OF_SIGHT[bool(table.supers[table.seat])]
            if role == "own":
                agents[cell] = ease * (piece.level + 0.1)
            elif role in ("equipment", "special"):
                extras[cell] = ease * _APPEAL.get(piece.effect, 1)
            elif not piece.invulnerable:
                targets[cell] = ease * (max(0, prospects.prize(table, cell)) + 0.1) / max(1, piece.dice)
        shapes = [(extras,), (agents, targets, agents), (agents, targets, extras), (agents, targets, targets)]
        wishes = []
        for number in range(self._effort.wishes):
            shape = (*shapes[number % len(shapes)], *[extras] * len(table.origin))[: len(table.origin)]
            wishes.append(tuple(dict.fromkeys(self._random.choices(cells, weights)[0] for weights in shape)))
        return list(dict.fromkeys(wishes))

    def _next(self, line: Line, prospects: Prospects) -> Action:
        if card := self._best_card(line, prospects):
            return card
        attacks = prospects.attacks(line.state.table)
        return Action("attack", (attacks[0][2],)) if attacks else Action("end")

    def _best_card(self, line: Line, prospects: Prospects) -> Action | None:
        """The use of a card or of the double agent that helps most, if any helps or one is due."""
        scenario, table, tried = self._scenario, line.state.table, self._effort.uses_tried
        due = effects.unresolved(scenario, table, only_first=True) or effects.unresolved(scenario, table, False)
        options = [Action("recruit", (cell,)) for cell in table.spotted if table.double_agent == table.seat and not due]
        for card in due or dict.fromkeys(table.ready + table.hands[table.seat]):
            uses = list(effects.uses(scenario, table, card))
            close = [use for use in uses if use.values[-1] in table.spotted] if len(uses) > tried else []
            options += close[:tried] + self._random.sample(uses, min(tried, len(uses)))
        best, most = None, float("-inf") if due else prospects.worth(table) + 1e-9
        for option in dict.fromkeys(options):
            after = line.state.copy()
            if after.attempt(option) and (worth := prospects.worth(after.table)) > most:
                best, most = option, worth
        return best
