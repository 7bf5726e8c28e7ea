"""Looks for a game that captures the objectives, with all seats working together and the dice on their side.

In each turn it draws a few wishes, which are sets of cells to spot, plays each through the rules and keeps the best.
It is quick and proves nothing by failing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log2
from random import Random

from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import captures, effects
from playproof.engine.dark_agent.game import Match
from playproof.engine.dark_agent.lines import Line
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Scenario
from playproof.engine.dark_agent.spotting import role_at, roles_on
from playproof.engine.dark_agent.table import Action

_WISHES = 8
_USES_TRIED = 3
# Drawing from a deck costs a step of the budget for so many cards.
CARDS_A_STEP = 200
_OBJECTIVE_WORTH, _GUARD_WORTH, _LEVEL_WORTH = 100, 8, 3
_KEPT_WORTH = {"ignore-guards": 4, "swap": 2, "borrow-satellite": 2, "double-agent": 2}


@dataclass(frozen=True)
class Planner:
    scenario: Scenario
    random: Random
    # It makes no attack that has less than this chance.
    least_odds: float
    # The worth that it gives up to double the chance of its game. With none, it takes a capture as soon as it can.
    caution: float = 0
    # It makes no attack that would bring the chance of its game down to this.
    luck_to_beat: float = 0

    def game(self, budget: Budget) -> list[Action] | None:
        line = Line(Match(self.scenario).new_state(), budget)
        while line.state.outcome is None:
            if line.state.table.stage == "orbit":
                line.follow(max((self._turn(line.branch()) for _ in range(_WISHES)), key=self._worth))
            else:
                legal = line.state.legal_actions()
                budget.spend(len(legal) // CARDS_A_STEP)
                line.play(self.random.choice(legal))
        return line.actions if line.state.is_won else None

    @property
    def _guard_worth(self) -> float:
        return _GUARD_WORTH + self.caution

    def _worth(self, line: Line) -> float:
        scenario, table = self.scenario, line.state.table
        line.budget.spend((len(table.grid) + sum(map(len, table.hands))) // 30)
        worth: float = _OBJECTIVE_WORTH * table.objectives_taken + 4 * sum(table.supers)
        worth += sum(_KEPT_WORTH.get(scenario.pieces[card].effect, 1) for hand in table.hands for card in hand)
        worth += _KEPT_WORTH["double-agent"] * (table.double_agent != NOBODY)
        for cell, index in enumerate(table.grid):
            if index != EMPTY and (piece := scenario.pieces[index]).type == "objective":
                near = [scenario.pieces[table.grid[at]] for at in scenario.neighbours[cell] if table.grid[at] != EMPTY]
                worth += table.attempts.count(index) * (2 + self.caution / 2)
                worth -= self._guard_worth * sum(other.role(NOBODY) in scenario.settings.guards for other in near)
            elif index != EMPTY and piece.type == "agent":
                worth += _LEVEL_WORTH * piece.level
        if self.caution:
            worth += self.caution * log2(line.luck)
        if table.stage in ("spot", "act"):
            worth += sum(scenario.pieces[table.grid[cell]].level for cell in table.active) / 10
            worth += max((gain for gain, _ in self._attacks(line)), default=0)
        return worth

    def _attacks(self, line: Line) -> list[tuple[float, int]]:
        """What each worthwhile attack gains, and its cell."""
        scenario, table, found = self.scenario, line.state.table, []
        for cell in table.spotted:
            if captures.why_not_attack(scenario, table, cell) is not None:
                continue
            odds = float(captures.odds_on(scenario, table, cell))
            if odds < self.least_odds or line.luck * odds <= self.luck_to_beat:
                continue
            risk = -self.caution * log2(odds)
            if role_at(scenario, table, cell) == "objective":
                found.append((_OBJECTIVE_WORTH - risk, cell))
            elif any(role_at(scenario, table, near) == "objective" for near in scenario.neighbours[cell]):
                found.append((self._guard_worth - risk, cell))
        return [attack for attack in found if attack[0] > 0]

    def _wish(self, line: Line) -> list[int]:
        scenario, table, random = self.scenario, line.state.table, self.random
        by_role: dict[str, list[int]] = {}
        for cell, role in enumerate(roles_on(scenario, table)):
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
        agent = one_of(agents, lambda cell: scenario.pieces[table.grid[cell]].level + nearness(cell))
        goal = one_of(by_role.get("objective", []), nearness)
        guards = one_of(captures.guards_of(scenario, table, goal[0])) if goal else []
        other = one_of(random.choice([agents, extras]), nearness)
        return list(dict.fromkeys([*agent, *goal, *(random.choice([guards, guards, other]) or other)]))

    def _turn(self, line: Line) -> Line:
        line.look_at(self._wish(line), self.random)
        while line.state.table.stage in ("orbit", "spot", "act", "defend") and not self._step(line):
            pass
        return line

    def _step(self, line: Line) -> bool:
        """Plays one action of the turn's second phase, and says whether that ended it."""
        scenario, table = self.scenario, line.state.table
        if table.stage == "defend":
            line.roll(wins=True)
            return line.state.table.stage != "act"
        if not self.caution and self._attack(line):
            return False
        due = effects.unresolved(scenario, table, only_first=True) or effects.unresolved(scenario, table, False)
        options = [Action("recruit", (cell,)) for cell in table.spotted if table.double_agent == table.seat and not due]
        for card in due or dict.fromkeys(table.ready + table.hands[table.seat]):
            uses = list(effects.uses(scenario, table, card))
            # A short list is mostly paid for by the uses that are then played.
            line.budget.spend(max(len(uses) // 20, len(uses) // 4 - 40))
            close = [use for use in uses if any(cell in table.spotted for cell in use.values[1:])]
            options += self.random.sample(uses, min(_USES_TRIED, len(uses))) + close[:_USES_TRIED]
        branches = [branch for option in dict.fromkeys(options) if (branch := line.branch()).play(option)]
        best = max(branches, key=self._worth, default=None)
        if best and (due or self._worth(best) > self._worth(line)):
            line.follow(best)
            return False
        if self.caution and self._attack(line):
            return False
        return bool(self.caution and self._fail(line)) or line.play(Action("end"))

    def _attack(self, line: Line) -> bool:
        return any(line.play(Action("attack", (cell,))) for _, cell in sorted(self._attacks(line), reverse=True))

    def _fail(self, line: Line) -> bool:
        """Ends the turn with a failed attack on an objective, if the attempt markers that it leaves are worth it."""
        scenario, table = self.scenario, line.state.table
        for cell in table.spotted:
            if role_at(scenario, table, cell) != "objective" or captures.dice_of(scenario, table, cell) == 1:
                continue
            if (branch := line.branch()).play(Action("attack", (cell,))):
                branch.roll(wins=False)
                if branch.luck > self.luck_to_beat and self._worth(branch) > self._worth(line):
                    line.follow(branch)
                    return True
        return False
