"""The solver's game with the Agents put back, as obstacles on given cells and days.

Against what one plan of the Agents surely does, no winning line proves that plan. Against all that they could ever do,
a winning line is a plan for the Alien.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

from playproof.engine.contacts import deals
from playproof.engine.contacts.plans import Reply
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.search import PlannedMove, Search
from playproof.engine.contacts.solo_game import Mobility, Phase, SoloGame, SoloState, WayToMove
from playproof.engine.contacts.walking import MoveRules, Played, Walk, priced
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of
from playproof.schemas.contacts.effects import Effect


class Obstacles(NamedTuple):
    """What the Agents do to the Alien on one day."""

    # A camp here loses, unless the move has already won the game.
    caught: Mask = 0
    # No move can end here.
    taken: Mask = 0
    # No move can enter here.
    closed: Mask = 0


class OpposedGame(SoloGame):
    """It is solved through `against`."""

    def against(self, obstacles: Sequence[Obstacles]) -> Self:
        """`obstacles` are by day. The copy shares all that has been worked out about the goal."""
        game = copy(self)
        game._obstacles, game._walks = obstacles, dict[tuple[Walk, Mask], Walk]()
        return game

    _obstacles: Sequence[Obstacles]
    _walks: dict[tuple[Walk, Mask], Walk]

    def narrowed(self, way: WayToMove, closed: Mask) -> WayToMove:
        if closed and (way.walk, closed) not in self._walks:
            self._walks[way.walk, closed] = way.walk.without(closed)
        return way._replace(walk=self._walks[way.walk, closed]) if closed else way

    def ways(self, day: int, state: SoloState, origins: Mask = -1) -> list[WayToMove]:
        return [self.narrowed(way, self._obstacles[day].closed) for way in super().ways(day, state, origins)]

    def evenings(self, day: int, phase: Phase, camps: Mask = -1) -> Iterator[tuple[Mask, Phase]]:
        for cells, evening in super().evenings(day, phase, camps & ~self._obstacles[day].taken):
            has_won = evening[1].winner == "alien" or (self.sudden and self.automaton.is_met(evening[0]))
            if cells := cells if has_won else cells & ~self._obstacles[day].caught:
                yield cells, evening


class EasiestMobility(Mobility):
    """An easier game than any deal gives: the best of some more effects helps the Alien every day."""

    def __init__(self, scenario: Scenario, more: Sequence[Effect]) -> None:
        super().__init__(scenario)
        self._more = more

    def _helps(self) -> list[Effect]:
        return [*super()._helps(), *self._more]

    def _walk(self, board: Scenario, day: int, rules: MoveRules, bonus: int) -> Walk:
        costs, steps = dict(rules.costs), rules.steps
        for effect in self._more:
            for terrain, cost in priced(effect.alien_costs).items() if effect.alien_costs else ():
                costs[terrain] = min(cost, costs.get(terrain, cost))
            if effect.alien_steps:
                gains = sum(max(0, one.alien_extra_steps) for one in (*super()._helps(), *deals.faces(board)))
                steps = max(steps, board.move_rules(day, board.given_missions, [Played(effect)]).steps + gains)
        steps += sum(max(0, effect.alien_extra_steps) for effect in self._more)
        return super()._walk(board, day, rules._replace(steps=steps, costs=tuple(costs.items())), bonus)

    def _all_ways(self, day: int, state: SoloState, origins: Mask) -> Iterator[WayToMove]:
        camp_again = any(effect.camp_again for effect in self._more)
        return (way._replace(camp_again=way.camp_again or camp_again) for way in super()._all_ways(day, state, origins))


class HardestMobility(Mobility):
    """A harder game than the Agents' cards can make it: the worst of some more effects holds on each day."""

    def __init__(self, scenario: Scenario, more_by_day: Sequence[Sequence[Effect]]) -> None:
        super().__init__(scenario)
        self._more = more_by_day

    def _walk(self, board: Scenario, day: int, rules: MoveRules, bonus: int) -> Walk:
        more = self._more[day]
        prices = [priced(effect.alien_costs) for effect in more if effect.alien_costs]
        costs = tuple(
            (terrain, max([cost, *(price.get(terrain, 0) for price in prices)]))
            for terrain, cost in rules.costs
            if not any(terrain in effect.alien_cannot_enter for effect in more)
        )
        lost = sum(min(0, effect.alien_extra_steps) for effect in more)
        return super()._walk(board, day, rules._replace(costs=costs), bonus + lost)

    def ways_by_luck(self, day: int, state: SoloState, camp: Cell) -> list[list[WayToMove]]:
        """For each way that the morning's dice can fall, what the Alien can choose from."""
        found: dict[object, list[WayToMove]] = {}
        for way in self._all_ways(day, state, 1 << camp):
            if holds(way.origins, camp):
                found.setdefault((way.face, way.rolls), []).append(way)
        return list(found.values())


class SureSearch(Search):
    """Finds moves that win however the dice fall, and whichever few cells the Agents close each day."""

    def __init__(self, game: OpposedGame, closable: Sequence[Mask], most_closed: int) -> None:
        super().__init__(game)
        assert isinstance(game.mobility, HardestMobility)
        self._game, self._mobility, self._closable, self._most_closed = game, game.mobility, closable, most_closed
        self._known: dict[tuple[int, Cell, Phase, Mask], tuple[Reply, ...] | None] = {}

    def sure_win(self) -> tuple[Cell, tuple[Reply, ...]] | None:
        for start in cells_in(self.hopeful_starts()):
            if replies := self._replies(0, start, self.solo.start, 1 << start):
                return start, replies
        return None

    def _replies(self, day: int, camp: Cell, phase: Phase, used: Mask) -> tuple[Reply, ...] | None:
        """The next day's moves from this camp, or None if the Agents or the dice can leave it no winning one."""
        if self.solo.is_over(day, phase):
            return () if self.solo.is_won(phase) else None
        if (key := (day, camp, phase, used)) not in self._known:
            self._known[key], replies = None, list[Reply]()
            for ways in self._mobility.ways_by_luck(day + 1, phase[1], camp):
                self.budget.spend(len(ways))
                if not (found := self._whatever_is_closed(day + 1, camp, phase, ways, used)):
                    return None
                replies += found
            self._known[key] = tuple(replies)
        return self._known[key]

    def _whatever_is_closed(self, day: int, camp: Cell, phase: Phase, ways: list[WayToMove], used: Mask) -> list[Reply]:
        """To stop a move the Agents must close one of its cells, so only those need be tried, one more at a time."""
        if ways[0].state.winner:
            wins = self.solo.wins_in_the_morning(day, phase[0], ways[0])
            return [Reply(PlannedMove(camp, ways[0], None), ())] * wins
        found: dict[Mask, Reply] = {}
        closures = {0}
        for _ in range(self._most_closed + 1):
            more = set[Mask]()
            for closed in sorted(closures):
                self.budget.spend(1 + len(found) // 20)
                if (entered := next((cells for cells in found if not cells & closed), None)) is None:
                    narrowed = [self._game.narrowed(way, closed) for way in ways]
                    if not (reply := self._any_reply(day, camp, phase, narrowed, used)):
                        return []
                    found[entered := mask_of(reply.move.route or ())] = reply
                more |= {closed | 1 << cell for cell in cells_in(entered & self._closable[day])}
            closures = more
        return list(found.values())

    def _any_reply(self, day: int, origin: Cell, phase: Phase, ways: list[WayToMove], used: Mask) -> Reply | None:
        for cells, evening, way, route in self._landings(day, origin, phase, ways, used):
            for camp in self.solo.scenario.board.nearest_first(cells if way.camp_again else cells & ~used, origin):
                self.budget.spend()
                if (then := self._replies(day, camp, evening, used | 1 << camp)) is not None:
                    return Reply(PlannedMove(camp, way, route or way.walk.routes(origin)[camp]), then)
        return None
