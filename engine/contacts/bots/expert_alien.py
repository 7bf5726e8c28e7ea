"""The expert Alien: it tries each of a few camps against the Agents' likely answers, and looks to the day after."""

from copy import copy
from functools import partial
from math import sqrt

from playproof.engine.contacts.agents_turn import AgentsTurn, KeepPromise
from playproof.engine.contacts.alien_turn import stride_of
from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import CasualAlien, Lot, lots_among, threats_on
from playproof.engine.contacts.bots.plans import Camps, any_cell
from playproof.engine.contacts.table import Quest, Table
from playproof.engine.contacts.views import View, view_of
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

    def pick(self, view: View, lots: list[Lot]) -> tuple[Camps, Cell]:
        table = view.table(self.plan.scenario)
        table.placement, table.clues, table.deeds = view.placement, view.clues, view.deeds
        table.strides, table.announced = (*view.strides, stride_of(table)), view.announced
        table.hands, table.quests = {"alien": (), "agents": ()}, {"agents": Quest(_NO_GOAL, _NO_GOAL.start)}
        self._pursuers = self._pursuers or CasualAgents(self.random)
        self._pursuers.follow(view_of(table, "agents", view.scenario))
        camps: dict[Cell, Camps] = {}
        odds = [sqrt(lot.odds * lot.cells.bit_count()) for lot in lots]
        best_first = sorted(lots, key=lambda lot: -lot.odds / lot.cells.bit_count())[:3]
        for lot in (*best_first, *self.random.choices(lots, odds, k=3 * _CAMPS_SEARCHED)):
            if len(camps) < _CAMPS_SEARCHED:
                camps.setdefault(any_cell(lot.cells, self.random), lot.camps)
        catches = threats_on(table, view.announced).catches
        worths = {
            camp: self._worth(view, table, found, camp) * (_WITHIN_REACH if holds(catches, camp) else 1)
            for camp, found in camps.items()
        }
        camp = max(worths, key=worths.__getitem__)
        return camps[camp], camp

    def _worth(self, view: View, table: Table, camps: Camps, camp: Cell) -> float:
        onward = self.onward(table.day, camps.phase, camp, mask_of(route[-1] for route in table.routes))
        worth = 0.0
        for _ in range(_ANSWERS_TRIED):
            after = self._answered(view, table, camp)
            if after.outcome:
                continue
            after.this_turn = ()
            lots = lots_among(onward or (), threats_on(after), self.temper, camps.left)
            worth += 1 if onward is None else sum(lot.odds for lot in lots) ** _TOMORROW
        progress = min(self.plan.automaton.distance(self._stage) - camps.left, 9)
        return worth * _PROGRESS**progress * self.random.uniform(1, 1.1)

    def _answered(self, view: View, before: Table, camp: Cell) -> Table:
        """The table once the Agents have had their turn."""
        assert self._pursuers
        table, pursuers = before.copy(), copy(self._pursuers)
        pursuers.belief, pursuers.errands = copy(pursuers.belief), copy(pursuers.errands)
        table.routes += ((camp,),)
        table.steps = KeepPromise(), AgentsTurn()
        for watch in table.scenario.watches(table.day):
            table.try_detection(watch)
        table.settle()
        while table.steps:
            options = partial(table.steps[0].options, table)
            if table.steps[0].seat == "agents":
                table.advance(pursuers.choose(view_of(table, "agents", view.scenario), options))
            else:
                table.advance(options()[0])
        return table
