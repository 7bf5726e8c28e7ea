"""From which cells the goal can still be met, were the Alien allowed to camp twice on a cell.

That is an easier game, so a cell that loses here loses for real. It is worked out backwards from the last day, for
all cells at once, and only for the phases that are asked about.
"""

from collections.abc import Iterator

from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.solo_game import Phase, SoloGame, SoloState, WayToMove
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.automaton import Places, Stage
from playproof.engine.core.board import Mask, cells_in, union
from playproof.engine.core.verdicts import Budget


class Outlook:
    def __init__(self, solo: SoloGame, budget: Budget) -> None:
        self.solo = solo
        self.automaton = solo.automaton
        self.budget = budget
        self._camped: dict[tuple[int, Stage, SoloState], Mask] = {}
        self._camps: dict[tuple[int, Phase], list[tuple[Mask, Phase]]] = {}
        self._under_way: dict[tuple[int, Walk, Stage, SoloState], list[Mask]] = {}
        self._crossings: dict[object, list[tuple[Mask, int, Stage]]] = {}

    def camped(self, day: int, phase: Phase) -> Mask:
        """The camps of `day` from which there is hope."""
        solo = self.solo
        stage, state = self.automaton.blurred(phase[0]), solo.blurred(phase[1]) if phase[1].is_local else phase[1]
        if not state:
            return 0 if solo.is_over(day, phase) and not solo.is_won(phase) else solo.scenario.board.everywhere
        if (day, stage, state) not in self._camped:
            hopeful = 0
            if solo.is_over(day, (stage, state)):
                hopeful = solo.scenario.board.everywhere if solo.is_won((stage, state)) else 0
            else:
                for way in solo.ways(day + 1, state):
                    hopeful |= way.origins & self._setting_off(day + 1, way, stage)
            self._camped[day, stage, state] = hopeful
        return self._camped[day, stage, state]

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

    def camps_among(self, day: int, phase: Phase, allowed: Mask) -> Iterator[tuple[Mask, Phase]]:
        """Like `camps`, for a phase that may never come up again: each camp is worked out only when it is wanted."""
        state = self.solo.blurred(phase[1]) if phase[1].is_local else phase[1]
        if state == phase[1]:
            yield from ((cells & allowed, evening) for cells, evening in self.camps(day, phase))
            return
        if state is None:
            found = [
                (cells & self.camped(day, after), after) for cells, after in self.solo.evenings(day, phase, allowed)
            ]
            yield from sorted(found, key=lambda camp: self.automaton.distance(camp[1][0]))
            return
        for hopeful, _ in self.camps(day, (phase[0], state)):
            for cells, evening in self.solo.evenings(day, phase, hopeful & allowed) if hopeful & allowed else ():
                yield cells & self.camped(day, evening), evening

    def _ends(self, day: int, phase: Phase) -> Mask:
        return union(cells for cells, _ in self.camps(day, phase))

    def _setting_off(self, day: int, way: WayToMove, stage: Stage) -> Mask:
        if way.state.winner:
            return -1 if self.solo.wins_in_the_morning(day, stage, way) else 0
        if way.state.is_local and not self.solo.blurred(way.state):
            return -1
        if not (plain := self.solo.plain_walk(day, stage, way)):
            return self._stepping(day, way.walk, stage, way.state, way.walk.steps)
        self.budget.spend(way.walk.steps)
        return plain.origins(self._ends(day, (stage, way.state)))

    def under_way(self, day: int, walk: Walk, stage: Stage, state: SoloState, steps: int) -> Mask:
        """The cells from which there is hope in the middle of a move, in a blurred stage with `steps` left."""
        if state.is_local:
            if not (blurred := self.solo.blurred(state)):
                return -1
            state = blurred
        by_steps = self._under_way.setdefault((day, walk, stage, state), [])
        while (left := len(by_steps)) <= steps:
            if self.solo.counts_steps or not left:
                ends = self._ends(day, (self.solo.after_spending(day, stage, walk.steps - left), state))
            else:
                ends = by_steps[0]
            by_steps.append(ends | self._stepping(day, walk, stage, state, left) if left else ends)
        return by_steps[steps]

    def _stepping(self, day: int, walk: Walk, stage: Stage, state: SoloState, steps: int) -> Mask:
        entries = 0
        crossings = self.crossings(day, walk, stage, self.solo.places(day, state))
        self.budget.spend(1 + len(crossings) // 4)
        for cells, cost, crossed in crossings:
            if cost <= steps:
                entries |= cells & walk.jump(self.under_way(day, walk, crossed, state, steps - cost))
        return walk.board.beside(entries)

    def crossings(self, day: int, walk: Walk, stage: Stage, places: Places) -> list[tuple[Mask, int, Stage]]:
        """The cells that can be entered, by their cost and the stage that entering them leads to."""
        if (key := (day, walk, stage, places)) not in self._crossings:
            gates = walk.gates & walk.open_cells
            branches = list(self.automaton.branches(stage, Happening.CROSS, day, walk.open_cells & ~gates, places))
            for gate in cells_in(gates):
                branches.append((1 << gate, self.solo.after_crossing(day, stage, walk.entering(gate), places)))
            self._crossings[key] = [
                (cells & priced, cost, self.automaton.blurred(crossed))
                for cells, crossed in branches
                for cost, priced in walk.costs.items()
                if cells & priced and crossed != self.automaton.lost
            ]
        return self._crossings[key]
