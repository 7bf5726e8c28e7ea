"""Looks for a game that captures the objectives, with all seats working together and the dice on their side.

In each turn it draws a few wishes, which are sets of cells to spot, plays each through the rules and keeps the best.
It is quick and proves nothing by failing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, compress, count
from math import log2
from random import Random

from playproof.engine.core.actions import Action
from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import captures, triggers
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Scenario
from playproof.engine.dark_agent.table import Cells, Happening
from playproof.engine.dark_agent.trials import Trial, card_plays
from playproof.engine.dark_agent.turns import ACTING, END, ORBIT, Defence
from playproof.schemas.dark_agent.triggers import Consequence

_WISHES = 8
_USES_TRIED = 3
_CELLS_TRIED = 12
# Drawing from a deck costs a step of the budget for so many cards.
CARDS_A_STEP = 200
_OBJECTIVE_WORTH, _GUARD_WORTH, _LEVEL_WORTH = 100, 8, 3
_GAME_WORTH = 10_000
_KEPT_WORTH = {"ignore-guards": 4, "swap": 2, "borrow-satellite": 2, "double-agent": 2}


def _effect_worth(effect: Consequence, leanings: Mapping[str, float]) -> float:
    """How much nearer to a win one effect of a trigger brings the players, roughly."""
    worth = _OBJECTIVE_WORTH * (2 * effect.win - effect.end) + _GUARD_WORTH * effect.rotate
    worth += _LEVEL_WORTH * (effect.attack + effect.attempts + effect.super_satellites) + effect.draw - effect.discard
    return worth + sum(leanings[name] * amount for name, amount in effect.add.items())


@dataclass(frozen=True)
class Planner:
    """One try at a winning game. It picks the dice too, so it is not a seat's bot."""

    scenario: Scenario
    random: Random
    # It makes no attack that has less than this chance.
    least_odds: float
    # The worth that it gives up to double the chance of its game. With none, it takes a capture as soon as it can.
    caution: float = 0
    # It makes no attack that would bring the chance of its game down to this.
    luck_to_beat: float = 0

    def game(self, budget: Budget) -> list[Action] | None:
        trial = Trial(Espionage.begin(self.scenario), budget, self.random)
        while trial.table.outcome is None:
            if trial.table.question == ORBIT:
                trial.follow(max((self._turn(trial.branch()) for _ in range(_WISHES)), key=self._worth))
            else:
                legal = trial.table.options()
                budget.spend(len(legal) // CARDS_A_STEP)
                trial.play(self.random.choice(legal))
        return trial.actions if trial.table.is_won else None

    @cached_property
    def _guards(self) -> set[str]:
        """The cards that guard an objective from some seat."""
        pieces = self.scenario.pieces
        return {card for card in pieces if pieces[card].role(NOBODY) in self.scenario.settings.guards}

    @cached_property
    def _leanings(self) -> dict[str, float]:
        """What one more on each counter is worth, by the triggers that it brings nearer to firing or further."""
        leanings = dict.fromkeys(self.scenario.counters, 0.0)
        # A counter may serve only to move another, so worth is handed down the chain.
        for _ in self.scenario.counters:
            before, leanings = leanings, dict.fromkeys(leanings, 0.0)
            for trigger in self.scenario.triggers.written:
                for test in (test for test in trigger.conditions if test.counter):
                    name, start = str(test.counter), self.scenario.counters[str(test.counter)].start
                    worth = sum(_effect_worth(effect, {**before, name: 0}) for effect in trigger.then)
                    gap = max(0, test.at_least - start) or min(0, test.at_most - start)
                    leanings[name] += worth / gap if gap else 0
        return leanings

    def _triggered(self, trial: Trial, kind: Happening, cell: int) -> float:
        """What the triggers are worth that the player would fire by doing this to the card on a cell."""
        return sum(_effect_worth(effect, self._leanings) for effect, _ in triggers.foreseen(trial.table, kind, cell))

    @cached_property
    def _objectives(self) -> set[str]:
        return {card for card, piece in self.scenario.pieces.items() if piece.type == "objective"}

    @cached_property
    def _standing(self) -> dict[str, int]:
        """What each card is worth for being on the theatre."""
        pieces = self.scenario.pieces.items()
        return {EMPTY: 0} | {card: _LEVEL_WORTH * piece.level * (piece.type == "agent") for card, piece in pieces}

    @cached_property
    def _kept(self) -> dict[str, int]:
        """What each card is worth in a hand."""
        return {card: _KEPT_WORTH.get(piece.effect, 1) for card, piece in self.scenario.pieces.items()}

    def _worth(self, trial: Trial) -> float:
        table = trial.table
        trial.budget.spend((len(table.grid) + sum(map(len, table.hands))) // 30 + len(self.scenario.own_rules) // 4)
        if trial.worth is None:
            trial.worth = self._appraised(trial)
        return trial.worth

    def _appraised(self, trial: Trial) -> float:
        scenario, table, grid = self.scenario, trial.table, trial.table.grid
        worth: float = _OBJECTIVE_WORTH * table.objectives_taken + 4 * sum(table.supers)
        worth += sum(map(self._kept.__getitem__, chain(*table.hands))) + sum(map(self._standing.__getitem__, grid))
        worth += _KEPT_WORTH["double-agent"] * (table.double_agent != NOBODY)
        for cell in compress(count(), map(self._objectives.__contains__, grid)):
            if cell not in table.active:
                guards = [at for at in scenario.neighbours[cell] if grid[at] in self._guards]
                worth += table.attempts.count(grid[cell]) * (2 + self.caution / 2)
                worth -= (_GUARD_WORTH + self.caution) * len(guards)
        if scenario.own_rules:
            if table.ended_by:
                return worth + (_GAME_WORTH if table.is_won else -_GAME_WORTH)
            worth += sum(self._leanings[name] * value for name, value in table.triggers.values(table.tracks).items())
        if self.caution:
            worth += self.caution * log2(trial.luck)
        if not table.active:
            return worth
        worth += sum(table.piece_at(cell).level for cell in table.active) / 10
        return worth + max((gain for gain, _ in self._attacks(trial)), default=0)

    def _attacks(self, trial: Trial) -> list[tuple[float, int]]:
        """What each worthwhile attack gains, and its cell."""
        scenario, table, found = self.scenario, trial.table, []
        for cell in table.spotted if table.active else ():
            if cell in table.active or captures.why_not_attack(table, cell) is not None:
                continue
            odds = float(captures.odds_on(table, cell))
            if odds < self.least_odds or trial.luck * odds <= self.luck_to_beat:
                continue
            risk = -self.caution * log2(odds)
            if table.role_at(cell) == "objective":
                found.append((_OBJECTIVE_WORTH - risk, cell))
            elif scenario.own_rules and (extra := self._triggered(trial, Happening.CAPTURED, cell)) > _GUARD_WORTH:
                found.append((extra - risk, cell))
            elif any(table.role_at(near) == "objective" for near in scenario.neighbours[cell]):
                found.append((_GUARD_WORTH + self.caution - risk, cell))
        return [attack for attack in found if attack[0] > 0]

    def _wish(self, trial: Trial) -> list[int]:
        scenario, table, random = self.scenario, trial.table, self.random
        by_role: dict[str, list[int]] = {}
        for cell, role in enumerate(table.roles()):
            by_role.setdefault(role, []).append(cell)

        def one_of(cells: Sequence[int], prefer: Callable[[int], int] = lambda cell: 0) -> list[int]:
            return [max(random.choices(cells, k=3), key=prefer)] if cells else []

        def nearness(cell: int) -> int:
            return -(cell // scenario.columns)

        extras = by_role.get("special", []) * 2 + by_role.get("equipment", [])
        if random.random() < 0.25:
            return list(dict.fromkeys(cell for _ in table.origin for cell in one_of(extras, nearness)))
        roles = ("own", "rival", "neutral") if table.double_agent == table.seat else ("own",)
        agents = [cell for role in roles for cell in by_role.get(role, [])]
        agent = one_of(agents, lambda cell: table.piece_at(cell).level + nearness(cell))
        goal = one_of(by_role.get("objective", []), nearness)
        if scenario.own_rules and random.random() < 0.4:
            goal = one_of(self._triggering_cells(trial), nearness) or goal
        guards = one_of(captures.guards_of(table, goal[0])) if goal else []
        other = one_of(random.choice([agents, extras]), nearness)
        return list(dict.fromkeys([*agent, *goal, *(random.choice([guards, guards, other]) or other)]))

    def _triggering_cells(self, trial: Trial) -> list[int]:
        """The cells whose card would fire something welcome."""
        kinds = (Happening.SPOTTED, Happening.COLLECTED, Happening.USED, Happening.CAPTURED, Happening.FAILED)
        cells = [cell for cell, card in enumerate(trial.table.grid) if card]
        cells = self.random.sample(cells, min(len(cells), _CELLS_TRIED))
        trial.budget.spend(len(cells) * len(self.scenario.own_rules) // 10)
        return [cell for cell in cells if any(self._triggered(trial, kind, cell) > 0 for kind in kinds)]

    def _turn(self, trial: Trial) -> Trial:
        trial.look_at(self._wish(trial))
        while not self._step(trial):
            pass
        return trial

    def _step(self, trial: Trial) -> bool:
        """Plays one action of the turn's second phase, and says whether that ended it."""
        table = trial.table
        if table.outcome:
            return True
        if isinstance(table.question, Defence):
            trial.roll(wins=True)
            return trial.table.question != ACTING
        if not self.caution and self._attack(trial):
            return False
        due, plays = card_plays(table, partial(self._some_targets, trial))
        branches = [branch for play in plays if (branch := trial.branch()).play(play)]
        best = max(branches, key=self._worth, default=None)
        if best and (due or self._worth(best) > self._worth(trial)):
            trial.follow(best)
            return False
        if self.caution and self._attack(trial):
            return False
        return bool((self.caution or self.scenario.own_rules) and self._fail(trial)) or trial.play(END)

    def _some_targets(self, trial: Trial, targets: list[Cells]) -> list[Cells]:
        # A short list is mostly paid for by the uses that are then played.
        trial.budget.spend(max(len(targets) // 20, len(targets) // 4 - 40))
        spotted = set(trial.table.spotted)
        close = [cells for cells in targets if not spotted.isdisjoint(cells)][:_USES_TRIED]
        return self.random.sample(targets, min(_USES_TRIED, len(targets))) + close

    def _attack(self, trial: Trial) -> bool:
        return bool(attacks := self._attacks(trial)) and trial.play(Action("attack", "", (), (max(attacks)[1],)))

    def _fail(self, trial: Trial) -> bool:
        """Ends the turn with a failed attack on purpose, if its attempt markers or its triggers are worth it."""
        table = trial.table
        for cell in table.spotted:
            wears_down = self.caution and table.role_at(cell) == "objective" and captures.dice_of(table, cell) > 1
            if not wears_down and not (self.scenario.own_rules and self._triggered(trial, Happening.FAILED, cell) > 0):
                continue
            if (branch := trial.branch()).play(Action("attack", "", (), (cell,))):
                branch.roll(wins=False)
                if branch.luck > self.luck_to_beat and self._worth(branch) > self._worth(trial):
                    trial.follow(branch)
                    return True
        return False
