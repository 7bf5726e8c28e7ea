"""Where the Agents think the Alien is: the cells that it may be on, weighed by what they do for its mission."""

from random import Random

from playproof.engine.contacts.bots.plans import Camps, Plan, any_cell
from playproof.engine.contacts.bots.weights import HEAVIEST, Stack, scales_for
from playproof.engine.contacts.clues import Stride
from playproof.engine.contacts.course import Phase
from playproof.engine.contacts.views import View
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.board import Cell, Mask, union

_MOST_PHASES = 8
# A cell that is merely possible weighs 1.
_ON_COURSE = 3


class Belief:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.scales = scales_for(plan.scenario.board)
        self.day = 0
        self.possible = plan.scenario.starts
        # Where an Alien that can still win may be, by how far it has got.
        self.on_course: dict[Phase, Mask] = {plan.course.start: plan.starts}
        self.weights: Stack = self.scales.stack(self.possible, 1) | self.scales.stack(plan.starts)
        self._clues_read = 0

    def follow(self, view: View) -> None:
        """Takes in all that has happened since the last view."""
        if len(view.clues) == self._clues_read and len(view.strides) == self.day:
            return
        needs_hindsight = False
        for clue in view.clues[self._clues_read :]:
            self._catch_up(view, clue.day)
            if clue.about == "camped" and clue.day == self.day:
                self._narrow(clue.cells)
            else:
                needs_hindsight = True
        self._clues_read = len(view.clues)
        self._catch_up(view, len(view.strides))
        if needs_hindsight or not self.possible:
            self._narrow(view.possible)
        if not self.possible:
            self.possible = view.possible or self.plan.scenario.board.everywhere
            self.weights = self.scales.stack(self.possible, 1)

    def guess(self, random: Random) -> Cell:
        """A cell where the Alien may be, and more often a likely one."""
        weight = 1 + int(random.random() * self.scales.heaviest(self.weights))
        return any_cell(self.scales.at_least(self.weights, weight), random)

    def walk(self, day: int, stride: Stride, phase: Phase) -> Walk:
        scenario, carried = self.plan.scenario, phase[1].carried
        return scenario.walk(day, stride.pace, scenario.steps_from(carried) if carried else 0)

    def _narrow(self, cells: Mask) -> None:
        self.possible &= cells
        self.weights &= self.scales.stack(cells)

    def _catch_up(self, view: View, day: int) -> None:
        while self.day < day:
            self.day += 1
            self.move(view, view.strides[self.day - 1])

    def move(self, view: View, stride: Stride) -> None:
        plan, day, scales = self.plan, self.day, self.scales
        camps: list[Camps] = []
        for phase, cells in self.on_course.items():
            if cells := cells & self.possible:
                waves = plan.waves(day, self.walk(day, stride, phase), stride.closed, phase[0], cells)
                camps += plan.within_reach(day, waves, phase, ~stride.occupied)
        camps.sort(key=lambda found: found.left)
        self.on_course = {}
        for found in camps:
            if found.phase in self.on_course or len(self.on_course) < _MOST_PHASES:
                self.on_course[found.phase] = self.on_course.get(found.phase, 0) | found.cells
        hopeful = union(found.cells for found in camps)
        anyhow = plan.scenario.walk(day, stride.pace, plan.most_extra_steps).waves(self.possible, stride.closed)
        self.possible = (union(anyhow[1:]) | hopeful) & ~stride.occupied
        # Camps that the mission asks for are likelier than those that it only allows.
        wanted = hopeful & plan.wanted[day]
        self.weights = (
            scales.stack(self.possible, 1) | scales.stack(hopeful, _ON_COURSE) | scales.stack(wanted, HEAVIEST)
        )
