"""Where the Agents think the Alien is: the cells that it may be on, weighed by what they do for its mission."""

from collections.abc import Mapping
from functools import lru_cache
from operator import itemgetter
from random import Random

from playproof.engine.contacts import knowledge
from playproof.engine.contacts.bots.mission_guide import Camps, MissionGuide, any_cell
from playproof.engine.contacts.knowledge import SeenMove
from playproof.engine.contacts.referee import Moment, referee_of
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.contacts.solo_game import Phase
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.board import Board, Cell, Mask, cells_in, union

# Weights on cells are a stack of masks in one integer: a cell weighs as many as the layers that hold it. An area is
# copied into every layer once, and then weighed with one `&` and one count of bits.
HEAVIEST = 12
Stack = int


class Scales:
    def __init__(self, board: Board) -> None:
        self._width = board.everywhere.bit_length()
        self._everywhere = board.everywhere
        self._layers = [sum(1 << self._width * layer for layer in range(weight)) for weight in range(HEAVIEST + 1)]
        self.copies = self._layers[HEAVIEST]

    def stack(self, cells: Mask, weight: int = HEAVIEST) -> Stack:
        return (cells & self._everywhere) * self._layers[weight]

    def of_counts(self, counts: Mapping[Cell, int]) -> Stack:
        most = max(counts.values(), default=1)
        return sum(self._layers[-(-count * HEAVIEST // most)] << cell for cell, count in counts.items())

    def at_least(self, stack: Stack, weight: int) -> Mask:
        return stack >> self._width * (weight - 1) & self._everywhere

    def heaviest(self, stack: Stack) -> int:
        return -(-stack.bit_length() // self._width)


scales_for = lru_cache(maxsize=16)(Scales)


_FEW = 6
# A cell that is merely possible weighs 1.
_ON_COURSE = 3


def _may_tell(view: Table, moment: Moment) -> bool:
    """Whether the triggers of a moment, or their silence, can say anything about the Alien."""
    waiting = [trigger for _, trigger in referee_of(view.scenario.changed(())).waiting(moment)]
    if moment.time != "agents" or view.scenario.tokens_hidden_from("agents"):
        return bool(waiting)
    return any(trigger.conditions or any(effect.announce for effect in trigger.then) for trigger in waiting)


class Belief:
    # How many stages of the mission are followed at once, the most advanced first. Where routes count, each is slow.
    most_phases, most_phases_of_routes = 4, 3
    # With more possible cells than this, it doesn't work out what follows from where the Alien has not been.
    most_retraced = 12

    def __init__(self, guide: MissionGuide) -> None:
        self.guide, self.scenario = guide, guide.scenario
        self.scales = scales_for(guide.scenario.board)
        self.day = 0
        self.possible = guide.scenario.starts
        # Where an Alien that can still win may be, by how far it has got.
        self.on_course: dict[Phase, Mask] = {guide.solo.start: guide.starts}
        self.weights: Stack = self.scales.stack(self.possible, 1) | self.scales.stack(guide.starts)
        self._known_camps: Mask = 0
        self._clues_read = self._reports_read = 0

    def follow(self, view: Table) -> None:
        """Takes in all that has happened since the last view."""
        needs_hindsight = False
        if len(view.reports) > self._reports_read:
            needs_hindsight = any(_may_tell(view, report.moment) for report in view.reports[self._reports_read :])
            self._reports_read = len(view.reports)
        elif len(view.clues) == self._clues_read and len(view.seen_moves) == self.day:
            return
        self.scenario = view.scenario
        for clue in view.clues[self._clues_read :]:
            if clue.day > self.day:
                self._catch_up(view, clue.day)
            if clue.about == "camped" and clue.day == self.day:
                self._narrow(clue.cells)
            elif clue.about == "avoided" and self.possible.bit_count() > self.most_retraced:
                self._narrow(~clue.cells if clue.day == self.day else -1)
            else:
                needs_hindsight = True
        self._clues_read = len(view.clues)
        if self.day < len(view.seen_moves):
            self._catch_up(view, len(view.seen_moves))
        # What the Alien carries changes its steps. Only the exact deduction follows that, and it is slow.
        if needs_hindsight or self.possible.bit_count() <= (_FEW if view.scenario.heavy_cargo else 0):
            *earlier, now = knowledge.possible_cells(
                view.scenario, view.placement, view.seen_moves, view.clues, view.reports
            )
            self._known_camps = union(cells for cells in earlier if cells.bit_count() == 1)
            self._narrow(now)
        if not self.possible:
            self.possible = possible_cells(view) or self.guide.scenario.board.everywhere
            self.weights = self.scales.stack(self.possible, 1)

    def guess(self, random: Random) -> Cell:
        """A cell where the Alien may be, and more often a likely one."""
        weight = 1 + int(random.random() * self.scales.heaviest(self.weights))
        return any_cell(self.scales.at_least(self.weights, weight), random)

    def best_guess(self, random: Random, near: Mask) -> Cell:
        """One of the likeliest cells. If the Alien may be `near`, it is one of those."""
        scales = self.scales
        weights = self.weights & (near & self.possible) * scales.copies or self.weights
        return any_cell(scales.at_least(weights, scales.heaviest(weights)), random)

    def camps_from(self, day: int, move: SeenMove, phase: Phase, origins: Mask, allowed: Mask) -> list[Camps]:
        """Where an Alien that has got so far would camp next, whatever the morning's triggers do."""
        camps = []
        for walk, morning, cells in self._mornings(day, move, phase, origins):
            waves = self.guide.waves(day, walk, move.closed, morning, cells)
            camps += self.guide.within_reach(day, waves, morning, allowed)
        return camps

    def _mornings(self, day: int, move: SeenMove, phase: Phase, origins: Mask) -> list[tuple[Walk, Phase, Mask]]:
        (stage, state), known = phase, self.guide.scenario
        walk = self.scenario.walk(day, move.rules, known.steps_from(state.carried))
        if not known.has_own_rules:
            return [(walk, phase, origins)]
        mornings = self.guide.solo.mobility.mornings(day, state, origins)
        return [
            (walk, (stage, one), cells & origins) for cells, one, _ in mornings if cells & origins and not one.winner
        ]

    def _narrow(self, cells: Mask) -> None:
        if self.possible & ~cells:
            self.possible &= cells
            self.weights &= self.possible * self.scales.copies

    def _catch_up(self, view: Table, day: int) -> None:
        while self.day < day:
            self.day += 1
            self.move(view, view.seen_moves[self.day - 1])

    def move(self, view: Table, move: SeenMove) -> None:
        guide, day, scales = self.guide, self.day, self.scales
        hopes: list[tuple[int, Phase, Mask]] = []
        for phase, cells in self.on_course.items():
            if cells := cells & self.possible:
                for walk, morning, origins in self._mornings(day, move, phase, cells):
                    hopes += guide.hopes(day, walk, move.closed, morning, origins)
        hopes.sort(key=itemgetter(0))
        on_course: dict[Phase, Mask] = {}
        hopeful, before = 0, self.possible
        most = self.most_phases_of_routes if guide.counts_crossings else self.most_phases
        for _, phase, cells in hopes:
            hopeful |= cells
            if (known := on_course.get(phase, 0)) or len(on_course) < most:
                on_course[phase] = known | cells
        self.on_course = on_course
        walk = self.scenario.walk(day, move.rules, self.scenario.most_steps_carried)
        self._known_camps |= before if before.bit_count() == 1 else 0
        barred = move.occupied | (0 if move.rules.camp_again else self._known_camps)
        # It can't stay put, so a cell that no other possible one leads to is ruled out.
        for cell in cells_in(before) if before.bit_count() <= _FEW else ():
            barred |= 1 << cell & ~walk.reach(before ^ 1 << cell, move.closed)
        self.possible = (walk.reach(before, move.closed) | hopeful) & ~barred
        hopeful &= ~barred
        # Camps that the mission asks for are likelier than those that it only allows.
        wanted = hopeful & guide.wanted[day]
        self.weights = (
            scales.stack(self.possible, 1) | scales.stack(hopeful, _ON_COURSE) | scales.stack(wanted, HEAVIEST)
        )
