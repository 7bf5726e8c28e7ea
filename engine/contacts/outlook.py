"""From which cells the goal can still be met, were the Alien allowed to camp twice on a cell.

That is an easier game, so a cell that loses here loses for real. It is worked out backwards from the last day, for
all cells at once, and only for the phases that are asked about.
"""

from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.solo_game import Belongings, Phase, SoloGame
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Mask, cells_in, union
from playproof.engine.core.verdicts import Budget


class Outlook:
    def __init__(self, solo: SoloGame, budget: Budget) -> None:
        self.solo = solo
        self.automaton = solo.automaton
        self.budget = budget
        self._camped: dict[tuple[int, Stage, Belongings], Mask] = {}
        self._camps: dict[tuple[int, Phase], list[tuple[Mask, Phase]]] = {}
        self._under_way: dict[tuple[int, Walk, Stage, Belongings], list[Mask]] = {}
        self._crossings: dict[tuple[int, Walk, Stage], list[tuple[Mask, int, Stage]]] = {}

    def camped(self, day: int, phase: Phase) -> Mask:
        """The camps of `day` from which there is hope."""
        stage, held = self.automaton.blurred(phase[0]), phase[1]
        if (day, stage, held) not in self._camped:
            hopeful = 0
            if self.solo.is_over(day, stage):
                hopeful = self.solo.scenario.board.everywhere if self.automaton.is_met(stage) else 0
            else:
                for way in self.solo.mobility.ways(day + 1, held):
                    hopeful |= self._setting_off(day + 1, way.walk, stage, way.held)
            self._camped[day, stage, held] = hopeful
        return self._camped[day, stage, held]

    def camps(self, day: int, phase: Phase) -> list[tuple[Mask, Phase]]:
        """Where the move of `day` may end with hope, by the phase that follows. The most promising come first."""
        if (day, phase) not in self._camps:
            found = []
            for cells, evening in self.solo.evenings(day, phase):
                self.budget.spend()
                if cells := cells & self.camped(day, evening):
                    found.append((cells, evening))
            self._camps[day, phase] = sorted(found, key=lambda camp: self.automaton.distance(camp[1][0]))
        return self._camps[day, phase]

    def _ends(self, day: int, phase: Phase) -> Mask:
        return union(cells for cells, _ in self.camps(day, phase))

    def _setting_off(self, day: int, walk: Walk, stage: Stage, held: Belongings) -> Mask:
        if not (plain := self.solo.plain_walk(day, stage, walk)):
            return self._stepping(day, walk, stage, held, walk.steps)
        self.budget.spend(walk.steps)
        return plain.origins(self._ends(day, (stage, held)))

    def under_way(self, day: int, walk: Walk, stage: Stage, held: Belongings, steps: int) -> Mask:
        """The cells from which there is hope in the middle of a move, in a blurred stage with `steps` left."""
        by_steps = self._under_way.get((day, walk, stage, held))
        if by_steps is None:
            by_steps = self._under_way[day, walk, stage, held] = [self._ends(day, (stage, held))]
        while len(by_steps) <= steps:
            by_steps.append(by_steps[0] | self._stepping(day, walk, stage, held, len(by_steps)))
        return by_steps[steps]

    def _stepping(self, day: int, walk: Walk, stage: Stage, held: Belongings, steps: int) -> Mask:
        entries = 0
        crossings = self.crossings(day, walk, stage)
        self.budget.spend(1 + len(crossings) // 4)
        for cells, cost, crossed in crossings:
            if cost <= steps:
                entries |= cells & walk.jump(self.under_way(day, walk, crossed, held, steps - cost))
        return walk.board.beside(entries)

    def crossings(self, day: int, walk: Walk, stage: Stage) -> list[tuple[Mask, int, Stage]]:
        """The cells that can be entered, by their cost and the stage that entering them leads to."""
        if (day, walk, stage) not in self._crossings:
            gates = walk.gates & walk.open_cells
            branches = [
                *self.automaton.branches(stage, Happening.CROSS, day, walk.open_cells & ~gates),
                *((1 << gate, self.solo.after_crossing(day, stage, walk.entering(gate))) for gate in cells_in(gates)),
            ]
            self._crossings[day, walk, stage] = [
                (cells & priced, cost, self.automaton.blurred(crossed))
                for cells, crossed in branches
                for cost, priced in walk.costs.items()
                if cells & priced and crossed != self.automaton.lost
            ]
        return self._crossings[day, walk, stage]
