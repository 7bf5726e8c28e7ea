"""The expert Alien: it tries each of a few camps against the Agents' likely answers, and looks to the day after."""

from copy import copy
from math import sqrt

from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import Candidates, CasualAlien, candidates_among, threats_on
from playproof.engine.contacts.bots.mission_guide import Camps, any_cell
from playproof.engine.contacts.days import begin_agents_turn, coming_move
from playproof.engine.contacts.table import GoalProgress, Table
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Cell, holds, mask_of
from playproof.engine.core.goals import ALREADY_MET

_CAMPS_SEARCHED = 10
_ANSWERS_TRIED = 4
# A few answers can miss a danger, so a camp within the Agents' reach is marked down even if it survives them all.
_WITHIN_REACH = 0.8
_PROGRESS = 1.4
# How much the choice of camps for tomorrow counts, as a power of their odds.
_TOMORROW = 0.15
_NO_GOAL = Automaton(ALREADY_MET)


class ExpertAlien(CasualAlien):
    # The Agents as the Alien imagines them. They are shown only what both sides know.
    _pursuers: CasualAgents | None = None

    def pick(self, view: Table, candidates: list[Candidates]) -> tuple[Camps, Cell]:
        table = view.copy()
        table.seen_moves += (coming_move(table),)
        table.hands = {"alien": (), "agents": ()}
        table.goals = {"alien": GoalProgress(_NO_GOAL, _NO_GOAL.lost), "agents": GoalProgress(_NO_GOAL, _NO_GOAL.start)}
        self._pursuers = self._pursuers or CasualAgents(self.random)
        self._pursuers.follow(table.view("agents"))
        camps: dict[Cell, Camps] = {}
        odds = [sqrt(group.odds * group.cells.bit_count()) for group in candidates]
        best_first = sorted(candidates, key=lambda group: -group.odds / group.cells.bit_count())[:3]
        for group in (*best_first, *self.random.choices(candidates, odds, k=3 * _CAMPS_SEARCHED)):
            if len(camps) < _CAMPS_SEARCHED:
                camps.setdefault(any_cell(group.cells, self.random), group.camps)
        catches = threats_on(table, view.announced).catches
        worths = {
            camp: self._worth(table, found, camp) * (_WITHIN_REACH if holds(catches, camp) else 1)
            for camp, found in camps.items()
        }
        camp = max(worths, key=worths.__getitem__)
        return camps[camp], camp

    def _worth(self, table: Table, camps: Camps, camp: Cell) -> float:
        onward = self.onward(table.day, camps.phase, camp, mask_of(route[-1] for route in table.routes))
        worth = 0.0
        for _ in range(_ANSWERS_TRIED):
            after = self._answered(table, camp)
            if after.outcome:
                continue
            after.this_turn = ()
            candidates = candidates_among(onward or (), threats_on(after), self.temper, camps.left)
            worth += 1 if onward is None else sum(group.odds for group in candidates) ** _TOMORROW
        progress = min(self.guide.automaton.distance(self._stage) - camps.left, 9)
        return worth * _PROGRESS**progress * self.random.uniform(1, 1.1)

    def _answered(self, before: Table, camp: Cell) -> Table:
        """The table once the Agents have had their turn."""
        assert self._pursuers
        table, pursuers = before.copy(), copy(self._pursuers)
        pursuers.belief, pursuers.errands = copy(pursuers.belief), copy(pursuers.errands)
        table.routes += ((camp,),)
        table.is_spared = False
        table.steps = (begin_agents_turn,)
        for watch in table.scenario.watches(table.day):
            table.tell(watch)
        table.settle()
        while table.steps:
            is_theirs = table.turn == "agents"
            table.apply(pursuers.choose(table.view("agents"), table.options) if is_theirs else table.options()[0])
        return table
