"""The expert Agents: they work out the rest of their turn, answer by answer, and stand where the Alien is heading."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from math import log, log2
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import cards
from playproof.engine.contacts.agents import MoveAgent, UseSkill, abilities_of
from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.belief import HEAVIEST
from playproof.engine.contacts.bots.expert_belief import Forecast, SharpBelief
from playproof.engine.contacts.bots.mission_guide import MissionGuide
from playproof.engine.contacts.bots.player import some_of
from playproof.engine.contacts.bots.repertoire import distances_from, repertoire
from playproof.engine.contacts.days import AgentsTurn
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.plans import AgentsPlan
from playproof.engine.contacts.set_up import Deploy
from playproof.engine.contacts.table import Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.bots import Options

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

# Chances are counted in lots, one bit each, and a cell holds as many as it is likely.
Lots = int
_LOTS = 1000
_GAMES_FORECAST, _DAYS_FORECAST = 48, 3
_PLAYS_SEARCHED, _AIMS_SEARCHED, _AIMS_A_MOVE = 28, 8, 4
# Worths are in chances of a capture today.
_HALVING_THE_FIELD = 0.05
_HARMFUL_DETECTION = 0.15
# What a card must gain while there are many days left to play it on, and in any case.
_WORTH_A_CARD, _NOISE = 0.17, 0.005
# To have tomorrow's camps within reach, and to leave the Alien hardly any other.
_COVERING, _CORNERING = 0.1, 0.08
# To be a hex nearer to the camps to come, for any Agent and for the nearest. Beyond `_FAR`, a hex counts for less.
_NEARER, _NEAREST, _FAR = 0.01, 0.015, 7


class _Play(NamedTuple):
    """One Agent's whole turn."""

    actions: tuple[Action, ...]
    captures: Lots
    scans: Lots
    # What its last cell is worth for the days to come.
    post: float


class ExpertAgents(CasualAgents):
    most_options = 60
    most_cards = most_plays = 6
    most_near = 0
    most_swept = most_swept_by_card = sys.maxsize
    is_thorough = True
    belief: SharpBelief
    # What other Agents are carrying out, and these must not upset.
    plan: AgentsPlan | None = None
    _intended: tuple[Action, ...] = ()

    def new_belief(self, guide: MissionGuide) -> SharpBelief:
        return SharpBelief(guide, self.random)

    def play(self, table: Table, options: Options) -> Action:
        question = table.question
        if isinstance(question, Deploy):
            self.follow(table)
            return self._deployment(table, options())
        action, intended, self._intended = super().play(table.copy(), options), self._intended, ()
        if self.plan and action.verb == "block":
            action = Action("pass", action.piece)
        errands = self.errands
        if errands.too_soon or errands.to_visit or not isinstance(question, AgentsTurn | MoveAgent | UseSkill):
            return action
        if (slot := table.slot_of(action.piece)) is None or self._certain_capture(table):
            return action
        if isinstance(question, AgentsTurn):
            intended = _Turn(self, table).best_play(slot).actions if abilities_of(table, slot).moves < 2 else ()
        if not intended or table.why_not(intended[0]):
            # A barrier is put down between a move and the skill that was meant to follow it.
            self._intended = intended
            return action
        self._intended = intended[1:]
        return intended[0]

    def follow(self, view: Table) -> None:
        """Cards are weighed on the likely cells alone."""
        super().follow(view)
        due = (turn for one in self.plan.patrols for turn in one.turns[view.day + 1 :][:1]) if self.plan else ()
        self.errands.reserved = union(mask_of((turn.cell, *turn.aim)) for turn in due)
        chances = self.belief.chances()
        scale = HEAVIEST / max(chances.values())
        weights = {cell: weight for cell, chance in chances.items() if (weight := round(chance * scale))}
        self.belief.weights = self.belief.scales.of_counts(weights)

    def _card(self, table: Table, waiting: Sequence[int]) -> Action | None:
        """A card that helps to capture waits for a good chance. The others are spread over the days."""
        hand, equipment = table.hands["agents"], table.scenario.catalogue.equipment
        timed = [name for name in hand if _helps_to_capture(equipment[name])]
        best, to_beat = None, _WORTH_A_CARD * min(1, (table.scenario.days - table.day) / (2 * len(hand))) + _NOISE
        best_without = cache(lambda slot: self.ranked(table, slot)[0][0])
        for name in [] if self.errands.too_soon else timed:
            # A capture by card can wait until all have moved.
            plays = list(cards.uses(table, name, equipment[name])) if bool(equipment[name].use) != bool(waiting) else []
            for action in some_of(plays, self.most_plays, self.random):
                if (gain := self._gain(table, waiting, equipment[name], action, best_without)) > to_beat:
                    best, to_beat = action, gain
        table.set_hand("agents", [name for name in hand if name not in timed])
        due = best or super()._card(table, waiting)
        table.set_hand("agents", hand)
        return due

    def _deployment(self, table: Table, actions: Sequence[Action]) -> Action:
        forecast = self.belief.forecast(table, _GAMES_FORECAST, table.scenario.days)
        nearness, reserved = _Nearness(table, forecast, table.agent_cells), self.errands.reserved
        return max(actions, key=lambda action: nearness.of(action.cells[0]) - holds(reserved, action.cells[0]))


def _helps_to_capture(card: "Card") -> bool:
    if card.use:
        return any(skill.capture for skill in card.use)
    return not (card.question or (card.effect and (card.effect.changes_the_walk or card.effect.moves_twice)))


class _Nearness:
    """How well a cell lies for the camps to come, given the `others` that Agents stand on."""

    def __init__(self, table: Table, forecast: Forecast, others: Mask) -> None:
        self._board = table.scenario.board
        distances = [distances_from(self._board, cell) for cell in cells_in(others)]
        self._camps = [
            (camp, share, min((one[camp] for one in distances), default=_FAR)) for camp, share in forecast.camps.items()
        ]

    def of(self, cell: Cell) -> float:
        distances, cost = distances_from(self._board, cell), 0.0
        for camp, share, of_others in self._camps:
            hexes = distances[camp]
            cost += share * (_NEARER * min(hexes, (hexes + _FAR) / 2) + _NEAREST * min(hexes, of_others))
        return -cost


class _Turn:
    """What is left of the Agents' turn. One Agent's plays are searched, and the others then take what looks best."""

    def __init__(self, agents: ExpertAgents, table: Table) -> None:
        self._agents, self._table, belief = agents, table, agents.belief
        self._has_tomorrow = table.day < table.scenario.days
        self._forecast = belief.forecast(table, _GAMES_FORECAST, _DAYS_FORECAST)
        self._detection = _HARMFUL_DETECTION * (Happening.DETECTED in belief.guide.automaton.events)
        self._held, self._count = dict[Cell, Lots](), 0
        for cell, chance in belief.chances().items():
            lots = max(1, round(chance * _LOTS))
            self._held[cell], self._count = (1 << lots) - 1 << self._count, self._count + lots
        self._lots: dict[Mask, Lots] = {}
        self._aims: dict[tuple[object, ...], list[tuple[tuple[Cell, ...], Lots]]] = {}
        self._plays: list[list[_Play]] = []
        self._worths: dict[tuple[int, Lots], float] = {}

    def best_play(self, slot: int) -> _Play:
        waiting, order = [other for other in self._table.waiting if other != slot], [slot]
        while waiting:
            order.append(self._agents.next_to_move(self._table, waiting))
            waiting.remove(order[-1])
        self._plays, every = [self._plays_of(one) for one in order], (1 << self._count) - 1
        by_move: dict[tuple[Action, ...], int] = {}
        searched = []
        for play in sorted(self._plays[0], key=lambda play: -self._first_look(play, every)):
            # An Agent with many aims would else look at one move alone.
            by_move[play.actions[:-1]] = times = by_move.get(play.actions[:-1], 0) + 1
            searched += [play] * (times <= _AIMS_A_MOVE or len(play.actions) == 1)
        return max(searched[:_PLAYS_SEARCHED], key=lambda play: self._worth(0, play, every))

    def _first_look(self, play: _Play, left: Lots) -> float:
        caught, count = (left & play.captures).bit_count(), left.bit_count()
        seen = (left & play.scans).bit_count()
        return caught + (count - caught) * play.post + 4 * _HALVING_THE_FIELD * min(seen, count - caught - seen)

    def _worth(self, place: int, play: _Play, left: Lots) -> float:
        """In lots, with all that the Agents after this `place` in the order can then do."""
        free = left & ~play.captures
        count, seen = free.bit_count(), free & play.scans
        worth = left.bit_count() - count + count * play.post + self._detection * seen.bit_count()
        for answer in filter(None, (seen, free ^ seen)):
            worth += self._has_tomorrow * _HALVING_THE_FIELD * answer.bit_count() * log2(count / answer.bit_count())
            worth += self._left_to(place + 1, answer)
        return worth

    def _left_to(self, place: int, left: Lots) -> float:
        if place == len(self._plays):
            return 0
        if (place, left) not in self._worths:
            play = max(self._plays[place], key=lambda play: self._first_look(play, left))
            self._worths[place, left] = self._worth(place, play, left)
        return self._worths[place, left]

    def _lots_in(self, cells: Mask) -> Lots:
        cells &= self._agents.belief.possible
        if cells not in self._lots:
            self._lots[cells] = union(map(self._held.__getitem__, cells_in(cells)))
        return self._lots[cells]

    def _plays_of(self, slot: int) -> list[_Play]:
        """Of those that ask the Alien the same, only the one with the best post."""
        rehearsal = self._table.copy()
        rehearsal.steps, rehearsal.rehearsing = (MoveAgent(slot),), True
        moves = list(self._moves(rehearsal, slot, ()))
        posts = self._posts(slot, {after.cell_of(slot) for _, _, after in moves})
        found: dict[tuple[Lots, Lots], _Play] = {}
        for actions, lands, after in sorted(moves, key=lambda move: -posts[move[2].cell_of(slot)]):
            landed, post = self._lots_in(lands), posts[after.cell_of(slot)]
            for step in (step for step in after.steps if isinstance(step, UseSkill)):
                for skill, aims in step.aims(after):
                    for cells, lots in self._best_aims(skill.verb, aims):
                        asked = (landed | lots, 0) if skill.verb == "capture" else (landed, lots & ~landed)
                        if asked not in found:
                            use = Action(skill.verb, actions[0].piece, (), cells)
                            found[asked] = _Play((*actions, use), *asked, post)
            found.setdefault((landed, 0), _Play(actions, landed, 0, post))
        return list(found.values())

    def _moves(
        self, table: Table, slot: int, before: tuple[Action, ...]
    ) -> Iterator[tuple[tuple[Action, ...], Mask, Table]]:
        """Each with the cells on which it captures, and the table that it leaves."""
        flies = abilities_of(table, slot).flies
        for action in table.options():
            (after := table.copy()).play(action)
            if action.verb == "becomes":
                yield from self._moves(after, slot, (action,))
            else:
                yield (*before, action), mask_of(action.cells if flies else action.cells[-1:]), after

    def _best_aims(self, verb: str, aims: dict[tuple[Cell, ...], Mask]) -> list[tuple[tuple[Cell, ...], Lots]]:
        if verb == "block":
            return []
        if (key := (verb, *aims.values())) not in self._aims:
            table = self._table
            heard = -1 if verb == "capture" else ~(table.barriers | table.scenario.cover(table.day))
            by_lots = {self._lots_in(area & heard): cells for cells, area in aims.items()}
            best = nlargest(_AIMS_SEARCHED, by_lots, key=int.bit_count)
            self._aims[key] = [(by_lots[lots], lots) for lots in best]
        return self._aims[key]

    def _posts(self, slot: int, ends: set[Cell]) -> dict[Cell, float]:
        """What each cell is worth for the days to come, less that of the best."""
        table, choices = self._table.copy(), self._forecast.choices
        table.this_turn = tuple(active for active in table.this_turn if active.lasting)
        lures = [(self._agents.errands.to_avoid, -1.0), *self._agents.errands.lures(table, slot)]
        worths = {end: sum(worth * holds(cells, end) for cells, worth in lures) for end in ends}
        if self._has_tomorrow:
            nearness = _Nearness(table, self._forecast, table.agent_cells & ~(1 << table.cell_of(slot)))
            others = union(repertoire(table, other).catches for other in range(len(table.team)) if other != slot)
            games = []
            for groups in choices:
                total = sum(group.odds for group in groups)
                games.append([(odds / total / cells.bit_count(), cells & ~others) for odds, cells, _ in groups])
            for end in ends:
                safe = ~(repertoire(table, slot, end).catches | 1 << end)
                worths[end] += nearness.of(end)
                for shares in games:
                    free = sum([share * (cells & safe).bit_count() for share, cells in shares])
                    worths[end] -= (_COVERING * free + _CORNERING * log(free + 0.01)) / len(games)
        best = max(worths.values())
        return {end: worth - best for end, worth in worths.items()}
