"""The expert Agents: they search the rest of their turn, and look to tomorrow, over sampled trails of the Alien."""

from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.plans import Plan
from playproof.engine.contacts.bots.repertoire import Option, legal_options, repertoire
from playproof.engine.contacts.bots.trails import Trails
from playproof.engine.contacts.bots.weights import Stack
from playproof.engine.contacts.table import Table

_MOVES_SEARCHED = 12
# What it is worth, in chances of a capture today, to have all of tomorrow's camps within reach.
_COVERING_TOMORROW = 0.1


class ExpertAgents(CasualAgents):
    most_options = 400
    most_plays = 12
    belief: Trails

    def new_belief(self, plan: Plan) -> Trails:
        return Trails(plan, self.random)

    def best_option(self, table: Table, slot: int) -> Option:
        ranked = self.ranked(table, slot)
        if self.errands.too_soon:
            return ranked[0][1]
        others = [other for other in range(len(table.team)) if other != slot]
        followers = [legal_options(table, other) for other in others if other not in table.acted]
        covered = 0
        for other in others:
            covered |= repertoire(table, other).catches if other in table.acted else 0
        forecast, scales = self.belief.forecast(), self.belief.scales
        uncovered = forecast & ~scales.stack(covered)

        def worth(first_look: float, option: Option) -> float:
            reach = scales.stack(repertoire(table, slot, option.end).catches)
            tomorrow = ((forecast & reach).bit_count() + (uncovered & reach).bit_count()) / (forecast.bit_count() or 1)
            return first_look + self._left_to(followers, option) + _COVERING_TOMORROW * tomorrow

        best_by_end: dict[int, tuple[float, Option]] = {}
        for pair in ranked:
            best_by_end.setdefault(pair[1].end, pair)
        return max(list(best_by_end.values())[:_MOVES_SEARCHED], key=lambda pair: worth(*pair))[1]

    def _left_to(self, followers: list[list[Option]], option: Option) -> float:
        """The chance that those who have yet to move capture the Alien, once this Agent has had its answer."""
        weights = self.belief.weights & ~option.lands
        answers = [weights]
        if _takes_all(option.catch.cells, option.catch.size):
            answers = [weights & ~option.catch.stack]
        elif _takes_all(option.scan.cells, option.scan.size):
            answers = [weights & option.scan.stack, weights & ~option.scan.stack]
        return sum(_caught(followers, left) for left in answers) / self.belief.weights.bit_count()


def _takes_all(cells: int, size: int) -> bool:
    return 0 < size == cells.bit_count()


def _caught(followers: list[list[Option]], weights: Stack) -> int:
    left = weights
    for options in followers:
        nets = (
            lands | catch.stack if _takes_all(catch.cells, catch.size) else lands for _, _, lands, catch, _ in options
        )
        left ^= max((left & net for net in nets), key=int.bit_count)
    return (weights ^ left).bit_count()
