"""From which cells the goal can still be met, were the Alien allowed to camp twice on a cell.

That is an easier game, so a cell that loses here loses for real. It is worked out backwards from the last day, for
all cells at once, and only for the stages of the goal that are asked about.
"""

from playproof.engine.contacts.scenario import CAMP, CROSS, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Mask, cells_in
from playproof.engine.core.verdicts import Budget


class Outlook:
    def __init__(self, scenario: Scenario, automaton: Automaton, budget: Budget) -> None:
        self.scenario = scenario
        self.automaton = automaton
        self.budget = budget
        self._camped: dict[tuple[int, Stage], Mask] = {}
        self._camps: dict[tuple[int, Stage], list[tuple[Mask, Stage]]] = {}
        self._under_way: dict[tuple[int, Stage], list[Mask]] = {}
        self._crossings: dict[tuple[int, Stage], list[tuple[Mask, Stage]]] = {}

    def camped(self, day: int, stage: Stage) -> Mask:
        """The camps of `day` from which there is hope, in `stage`."""
        stage = self.automaton.blurred(stage)
        if (day, stage) not in self._camped:
            if day == self.scenario.days or stage == self.automaton.lost:
                hopeful = self.scenario.board.everywhere if self.automaton.is_met(stage) else 0
            else:
                hopeful = self._setting_off(day + 1, stage, self.scenario.walks[day + 1].steps)
            self._camped[day, stage] = hopeful
        return self._camped[day, stage]

    def camps(self, day: int, stage: Stage) -> list[tuple[Mask, Stage]]:
        """Where the move of `day` may end with hope, by the stage that follows. The most promising come first."""
        if (day, stage) not in self._camps:
            found = []
            for cells, camped in self.automaton.branches(stage, CAMP, day, self.scenario.board.everywhere):
                self.budget.spend()
                evening = self.automaton.next_period(camped, day)
                if cells := cells & self.camped(day, evening):
                    found.append((cells, evening))
            self._camps[day, stage] = sorted(found, key=lambda camp: self.automaton.distance(camp[1]))
        return self._camps[day, stage]

    def under_way(self, day: int, stage: Stage, steps: int) -> Mask:
        """The cells from which there is hope in the middle of a move, with `steps` left."""
        stage = self.automaton.blurred(stage)
        if stage == self.automaton.lost:
            return 0
        by_steps = self._under_way.setdefault((day, stage), [])
        if not by_steps:
            by_steps.append(sum(cells for cells, _ in self.camps(day, stage)))
        while len(by_steps) <= steps:
            by_steps.append(by_steps[0] | self._setting_off(day, stage, len(by_steps)))
        return by_steps[steps]

    def _setting_off(self, day: int, stage: Stage, steps: int) -> Mask:
        walk = self.scenario.walks[day]
        entries = 0
        for cells, crossed in self._crossed(day, stage):
            self.budget.spend()
            for cost, priced in walk.costs.items():
                if cost <= steps and cells & priced:
                    entries |= cells & priced & walk.jump(self.under_way(day, crossed, steps - cost))
        return walk.board.beside(entries)

    def _crossed(self, day: int, stage: Stage) -> list[tuple[Mask, Stage]]:
        """The cells that can be entered, by the stage that entering them leads to."""
        walk = self.scenario.walks[day]
        if not self.automaton.watched(stage, CROSS, day):
            return [(walk.open_cells, stage)]
        if (day, stage) not in self._crossings:
            gates = walk.gates & walk.open_cells
            self._crossings[day, stage] = [
                *self.automaton.branches(stage, CROSS, day, walk.open_cells & ~gates),
                *((1 << gate, self.after_crossing(day, stage, walk.entering(gate))) for gate in cells_in(gates)),
            ]
        return self._crossings[day, stage]

    def after_crossing(self, day: int, stage: Stage, route: Route) -> Stage:
        for cell in route:
            stage = self.automaton.after(stage, CROSS, day, cell)
        return stage
