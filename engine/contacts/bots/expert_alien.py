"""The expert Alien: it tries each of a few camps against the Agents' likely answers, and looks to the day after."""

from copy import copy
from functools import partial

from playproof.engine.contacts.agents_turn import AgentsTurn, KeepPromise
from playproof.engine.contacts.alien_turn import stride_of
from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import CasualAlien, Lot, Temper, lots_among, threats_on
from playproof.engine.contacts.bots.plans import Camps, any_cell
from playproof.engine.contacts.table import Quest, Table
from playproof.engine.contacts.views import View, view_of
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Cell, mask_of
from playproof.engine.core.goals import ALREADY_MET

_CAMPS_SEARCHED = 10
_ANSWERS_TRIED = 4
_NO_GOAL = Automaton(ALREADY_MET)


class ExpertAlien(CasualAlien):
    temper = Temper(progress=3, day_to_spare=3, catchable=0.15, scannable=0.7)
    # The Agents as the Alien imagines them. They are shown only what both sides know.
    _pursuers: CasualAgents | None = None

    def pick(self, view: View, lots: list[Lot]) -> tuple[Camps, Cell]:
        table = view.table(self.plan.scenario)
        table.placement, table.clues, table.deeds = view.placement, view.clues, view.deeds
        table.strides, table.announced = (*view.strides, stride_of(table)), view.announced
        table.hands, table.quests = {"alien": (), "agents": ()}, {"agents": Quest(_NO_GOAL, _NO_GOAL.start)}
        self._pursuers = self._pursuers or CasualAgents(self.random)
        self._pursuers.follow(view_of(table, "agents", view.scenario))
        drawn = self.random.choices(lots, [lot.odds for lot in lots], k=3 * _CAMPS_SEARCHED)
        camps = {any_cell(lot.cells, self.random): lot.camps for lot in drawn}
        searched = list(camps)[:_CAMPS_SEARCHED]
        camp = max(searched, key=lambda camp: self._worth(view, table, camps[camp], camp))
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
            worth += 1 if onward is None else sum(lot.odds for lot in lots) ** 0.15
        return (
            worth * 1.3 ** -min(camps.left - self.plan.automaton.distance(self._stage), 9) * self.random.uniform(1, 1.1)
        )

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
