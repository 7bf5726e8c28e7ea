"""Bots that play for expected points.

At the start of a turn a bot draws some sets of cells to spot, plays each through the rules on its view, and keeps
the one with the best prospects. It then uses any card that improves them, and attacks while an attack is worth its
risk. An expert weighs more sets, and counts on its cards when it chooses among them. Triggers count by their
effects: in the tables that it tries, and in what an attack's success or failure would fire.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, Options, RandomBot, Strength
from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import captures, triggers
from playproof.engine.dark_agent.rounds import PEACE, WAR, Launch, Vote
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, SEATS, Settings
from playproof.engine.dark_agent.table import Cells, Happening, Table
from playproof.engine.dark_agent.trials import Trial, card_plays
from playproof.engine.dark_agent.turns import END, ORBIT


class _Effort(NamedTuple):
    wishes: int
    # How many of the best wishes are played on through the cards.
    followed: int
    uses_tried: int


_EFFORTS = {"casual": _Effort(4, 0, 3), "expert": _Effort(28, 5, 6)}
# How much a cell is wished for when no satellite would see it, without and with a super-satellite token.
_OUT_OF_SIGHT = (0.02, 0.3)
_APPEAL = {"reinforce": 4.0, "snipe": 2.0, "boost": 2.0}
# In points, with several rounds still to play. They fade to nothing by the last one.
_A_LEVEL, _A_TOKEN, _A_POWER, _A_CARD = 0.8, 1.2, 1.5, 0.6
_CARDS = {"reinforce": 1.2, "snipe": 0.9, "boost": 0.8}
_FADING_ROUNDS = 3
# What it is worth to win at once, in points.
_THE_GAME = 50


def bot_for(strength: Strength, random: Random) -> Bot:
    return RandomBot(random) if strength == "random" else _Spymaster(_EFFORTS[strength], random)


@cache
def _odds(settings: Settings, dice: int, attack: int) -> float:
    return float(captures.capture_odds(settings, dice, attack))


class _Prospects:
    """The points that a seat can expect from a table: its lead, what it holds, and the attacks open to it."""

    def __init__(self, table: Table, seat: int) -> None:
        self.scenario = scenario = table.scenario
        self.seat = seat
        self.future = future = min(1, (scenario.rounds - table.round) / _FADING_ROUNDS)
        # A point that one rival loses is worth less, the more rivals there are.
        self.spite = spite = 1 / (scenario.players - 1)
        # By card, what it is worth to this seat that it stands on the theatre.
        self.standing = dict.fromkeys((EMPTY, *scenario.pieces), 0.0)
        for card, piece in scenario.pieces.items():
            if piece.owner != NOBODY:
                sign = 1 if piece.owner == seat else -spite
                self.standing[card] = (piece.points + future * _A_LEVEL * piece.level) * sign

    def worth(self, table: Table) -> float:
        """The points to expect, less a constant that is the same for all tables of one turn before its next roll."""
        pieces, seat = self.scenario.pieces, self.seat
        held = sum(_CARDS.get(pieces[card].effect, _A_CARD) for card in table.hands[seat])
        held += _A_TOKEN * (table.supers[seat] + (table.double_agent == seat and table.token_heir is None))
        worth = sum(map(self.standing.__getitem__, table.grid)) + self.future * held
        if self.scenario.own_rules:
            if table.outcome:
                return _THE_GAME * (1 if table.outcome == SEATS[seat] else -1) + self._lead(table.scores)
            worth += self._lead(table.awards)
        going_on = 1.0
        for gain, odds, _ in self._attacks(table):
            worth += going_on * gain
            going_on *= odds
        return worth

    def _lead(self, points: Sequence[float]) -> float:
        return points[self.seat] * (1 + self.spite) - self.spite * sum(points)

    def _triggered(self, table: Table, kind: Happening, cell: int) -> float:
        """What the triggers are worth that a capture or a failure on this cell would fire."""
        worth = 0.0
        for effect, seats in triggers.foreseen(table, kind, cell):
            each = effect.points + self.future * (_A_CARD * (effect.draw - effect.discard))
            each += self.future * _A_TOKEN * effect.super_satellites
            worth += self._lead([each * (seat in seats) for seat in range(self.scenario.players)])
            if effect.win or effect.end:
                worth += _THE_GAME * (1 if effect.win or table.scores[self.seat] == max(table.scores) else -1)
        return worth

    def best_vote(self, table: Table) -> Action:
        """The vote that helps most: peace sends the top strip out of sight, and brings the others nearer."""
        columns, rows = self.scenario.columns, self.scenario.rows
        gain = sum(self.standing[card] * (1 if cell >= columns else 1 - rows) for cell, card in enumerate(table.grid))
        return PEACE if gain > 0 else WAR

    def best_attack(self, table: Table) -> Action:
        """The attack to make now, or the end of the turn if none is worth its risk."""
        return next((Action("attack", "", (), (cell,)) for _, _, cell in self._attacks(table)), END)

    def _attacks(self, table: Table) -> list[tuple[float, float, int]]:
        """The expected gain, the odds and the cell of each attack worth making, in the order to make them."""
        found = []
        for cell in table.spotted if table.active else ():
            if captures.why_not_attack(table, cell) is None:
                odds = self._odds_at(table, cell)
                gain = odds * (self.prize(table, cell) + self._unguarded(table, cell)) - (1 - odds) * self._stake(table)
                if self.scenario.own_rules:
                    gain += (1 - odds) * self._triggered(table, Happening.FAILED, cell)
                if gain > 0:
                    found.append((gain, odds, cell))
        # A failure ends the turn, so a safe attack goes before a rich one.
        return sorted(found, key=lambda attack: -attack[0] / (1.01 - attack[1]))

    def prize(self, table: Table, cell: int) -> float:
        piece, settings = table.piece_at(cell), self.scenario.settings
        extra = self._triggered(table, Happening.CAPTURED, cell) if self.scenario.own_rules else 0
        if piece.type == "objective":
            bonus = 0 if table.bonus_holder == self.seat else settings.last_objective_bonus
            return piece.points + bonus * (1 - self.future / 2) + self.future * _A_POWER + extra
        is_scored = piece.type != "agent" or settings.captured_agents == "scored"
        return piece.points * is_scored - self.standing[table.grid[cell]] + extra

    def _odds_at(self, table: Table, cell: int) -> float:
        return _odds(self.scenario.settings, captures.dice_of(table, cell), captures.attack_on(table, cell))

    def _unguarded(self, table: Table, guard: int) -> float:
        """What is gained by the attacks on spotted objectives that only this figure prevents."""
        scenario, gain = self.scenario, 0.0
        for cell in scenario.neighbours[guard]:
            is_objective = cell in table.spotted and table.role_at(cell) == "objective"
            if is_objective and captures.guards_of(table, cell) == [guard]:
                odds = self._odds_at(table, cell)
                gain += max(0, odds * self.prize(table, cell) - (1 - odds) * self._stake(table))
        return gain

    def _stake(self, table: Table) -> float:
        """What a failure sends back to the player's board."""
        recalls = self.scenario.settings.failure_recalls
        if recalls == "none" or table.has_perk("protect"):
            return 0
        exposed = [max(0, self.standing[table.grid[at]]) for at in table.active if not table.piece_at(at).invulnerable]
        return sum(exposed) if recalls == "all" else max(exposed, default=0)


@dataclass
class _Spymaster:
    effort: _Effort
    random: Random
    # What is left of this turn's plan. It stops short of any roll, so only a trigger's draw can upset it.
    plan: list[Action] = field(default_factory=list)

    def choose(self, view: Table, options: Options) -> Action:
        question = view.question
        if isinstance(question, Launch):
            return self.random.choice(options())
        if isinstance(question, Vote):
            return _Prospects(view, question.player).best_vote(view)
        while self.plan and view.scenario.own_rules and view.why_not(self.plan[0]):
            del self.plan[0]
        if not self.plan:
            prospects = _Prospects(view, view.seat)
            opening = self._opening(view, prospects) if question == ORBIT else []
            self.plan = opening or [self._best_card(view, prospects) or prospects.best_attack(view)]
        return self.plan.pop(0)

    def _opening(self, table: Table, prospects: _Prospects) -> list[Action]:
        def worth(trial: Trial) -> float:
            return prospects.worth(trial.table)

        def worth_with_cards(trial: Trial) -> float:
            trial = trial.branch()
            while card := self._best_card(trial.table, prospects):
                trial.play(card)
            return worth(trial)

        trials = []
        for wish in self._wishes(table, prospects):
            trials.append(trial := Trial(table.copy(), Budget(sys.maxsize), self.random))
            trial.look_at(wish)
        trials.sort(key=worth, reverse=True)
        return max(trials[: self.effort.followed], key=worth_with_cards, default=trials[0]).actions

    def _wishes(self, table: Table, prospects: _Prospects) -> list[tuple[int, ...]]:
        scenario, cells = table.scenario, range(len(table.grid))
        agents, targets, extras = ([1e-6] * len(cells) for _ in range(3))
        for cell, role in enumerate(table.roles()):
            if role == "empty":
                continue
            piece, (row, column) = table.piece_at(cell), divmod(cell, scenario.columns)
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
        for number in range(self.effort.wishes):
            shape = (*shapes[number % len(shapes)], *[extras] * len(table.origin))[: len(table.origin)]
            wishes.append(tuple(dict.fromkeys(self.random.choices(cells, weights)[0] for weights in shape)))
        return list(dict.fromkeys(wishes))

    def _best_card(self, table: Table, prospects: _Prospects) -> Action | None:
        """The use of a card or of the double agent that helps most, if any helps or one is due."""

        def some(targets: list[Cells]) -> list[Cells]:
            tried = self.effort.uses_tried
            close = [cells for cells in targets if cells[-1] in table.spotted] if len(targets) > tried else []
            return close[:tried] + self.random.sample(targets, min(tried, len(targets)))

        due, plays = card_plays(table, some)
        best, most = None, float("-inf") if due or not plays else prospects.worth(table) + 1e-9
        for play in plays:
            if play.verb == "use" or table.why_not(play) is None:
                (after := table.copy()).play(play)
                if after.is_reacting:
                    triggers.settle_draws(after, self.random)
                if (worth := prospects.worth(after)) > most:
                    best, most = play, worth
        return best
