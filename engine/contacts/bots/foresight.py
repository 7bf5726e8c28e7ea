"""Makes sure that a camp leaves the Alien a whole winning line, by playing one out with no Agent in the way.

The guide alone would let it camp twice on a cell, or count one city twice. The search is short and has no luck in it,
so a line that it found yesterday is found again today.
"""

from functools import lru_cache
from itertools import islice

from playproof.engine.contacts.bots.mission_guide import Camps, MissionGuide, Moves
from playproof.engine.contacts.solo_game import Phase
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, cells_in

_CAMPS_TRIED_A_DAY = 5
# Of camps that are all as good for the mission.
_ALIKE_TRIED = 3


class Foresight:
    """One search."""

    def __init__(self, guide: MissionGuide) -> None:
        self._guide, self._left = guide, _CAMPS_TRIED_A_DAY * guide.solo.days

    def can_finish(self, day: int, phase: Phase, camp: Cell, used: Mask, repeats: int) -> bool:
        """From the camp of `day`. Drawn cards let the Alien go back to `repeats` of the camps that it has `used`."""
        guide, solo = self._guide, self._guide.solo
        if solo.is_over(day, phase):
            return solo.is_won(phase)
        for way in solo.mobility.ways(day + 1, phase[1], 1 << camp if phase[1].is_local else -1):
            if not way.origins >> camp & 1:
                continue
            if way.state.winner:
                if solo.wins_in_the_morning(day + 1, phase[0], way):
                    return True
            elif self._left > 0:
                moves = guide.moves(day + 1, way.walk, 0, (phase[0], way.state), camp)
                if self._has_only_to_wait(moves, used):
                    return True
                if self.sure_camp(moves, -1 if way.camp_again else ~used, used, repeats):
                    return True
                if repeats and not way.camp_again and self.sure_camp(moves, used, used, repeats - 1):
                    return True
        return False

    def _has_only_to_wait(self, moves: Moves, used: Mask) -> bool:
        """Whether the mission is met, and there are more new camps at hand than days to fill."""
        if not (moves.camps and self._guide.automaton.is_met(moves.phase[0])):
            return False
        return (moves.camps[0].cells & ~used).bit_count() > self._guide.solo.days - moves.day + 1

    def sure_camp(self, moves: Moves, allowed: Mask, used: Mask, repeats: int) -> tuple[Camps, Cell] | None:
        """One of the `allowed` camps from which the Alien can finish, by the route that the guide gives."""
        for camps in moves.camps:
            cells = camps.cells & allowed
            for camp in islice(cells_in(cells), _ALIKE_TRIED) if cells else ():
                self._left -= 1
                if self._left < 0:
                    return None
                evening = self._guide.evening(moves, camps, camp)
                if self.can_finish(moves.day, evening, camp, used | 1 << camp, repeats):
                    return camps, camp
        return None


@lru_cache(maxsize=1024)
def is_sure_start(guide: MissionGuide, stage: Stage, start: Cell, repeats: int) -> bool:
    return Foresight(guide).can_finish(0, (stage, guide.solo.start[1]), start, 1 << start, repeats)
