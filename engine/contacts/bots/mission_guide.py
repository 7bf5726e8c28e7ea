"""The Alien's mission as the bots of both sides reason about it: where a day's move can lead, and with what hope."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.outlook import Outlook
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solo_game import Mobility, Phase, SoloGame
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, holds, union
from playproof.engine.core.goals import Goal, Never, Tally, demands, rewritten
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.secret_file import Deal, Deals

MOST_DAYS_TO_SPARE = 3
_FEW_CELLS = 8
_AT_A_CAMP = (Happening.CAMP, Happening.FETCH, Happening.DELIVER)
# After each number of steps, where the Alien can be, by the stage that its route has led to.
Waves = list[dict[Stage, Mask]]


class Camps(NamedTuple):
    """Camps that are all as good for the mission."""

    cells: Mask
    # The stage at the end of the route, and the phase once the Alien has camped.
    crossed: Stage
    phase: Phase
    # How many more things the mission asks for.
    left: int
    days_to_spare: int


def any_cell(cells: Mask, random: Random) -> Cell:
    for _ in range(int(random.random() * cells.bit_count())):
        cells &= cells - 1
    return (cells & -cells).bit_length() - 1


def _never_twice(demand: Tally | Never) -> Goal:
    """An outlook lets the Alien camp twice on a cell, which misleads most where few cells will do."""
    if isinstance(demand, Tally) and demand.shapes:
        return replace(demand, is_hasty=True)
    if isinstance(demand, Tally) and demand.event == Happening.CAMP and union(demand.targets).bit_count() <= _FEW_CELLS:
        return replace(demand, distinct=True)
    return demand


class MissionGuide:
    """Tells a bot which camps keep the Alien's mission within reach, and by which routes.

    Many games share one, so an answer must not depend on what was asked before: never sort stages by their number.
    """

    def __init__(self, scenario: Scenario, cards: tuple[str, ...]) -> None:
        self.scenario = scenario
        file = scenario.file.model_copy(update={"mission_cards": Deals(alien=Deal(given=cards))})
        without_die = file.model_copy(update={"event": file.event.model_copy(update={"die": ()})})
        goal = rewritten(missions.alien_goal(scenario, cards, may_camp_again=False), _never_twice)
        # The solver counts on the best rolls. A player does so only when nothing else can win.
        for rules in (without_die, file):
            self.solo = SoloGame(Mobility(replace(scenario, file=rules)), goal, Budget(sys.maxsize))
            self.outlook = Outlook(self.solo, self.solo.automaton.budget)
            self.automaton = self.solo.automaton
            self.starts = scenario.starts & self.outlook.camped(0, self.solo.start)
            if self.starts:
                break
        self._camps: dict[tuple[int, Phase], list[Camps]] = {}
        tallies = [
            tally
            for tally in demands(goal)
            if isinstance(tally, Tally) and tally.event in _AT_A_CAMP and not tally.place
        ]
        cargo = missions.to_deliver(scenario, self.automaton)
        cargo |= self.solo.mobility.referee.cargo
        # By day, the cells on which some part of the mission asks for a camp.
        self.wanted = [cargo | union(tally.targets[day] for tally in tallies) for day in range(scenario.days + 1)]

    def by_days_to_spare(self, day: int, phase: Phase, cells: Mask) -> Iterator[tuple[Mask, int]]:
        for spare in range(MOST_DAYS_TO_SPARE, 0, -1):
            if easy := cells & self.outlook.camped(min(day + spare, self.solo.days), phase):
                yield easy, spare
                cells ^= easy
        if cells:
            yield cells, 0

    def camps(self, day: int, phase: Phase) -> list[Camps]:
        """The camps of `day` that leave hope. `phase` is blurred, and counts what the route has crossed."""
        if (found := self._camps.get((day, phase))) is None:
            found = self._camps[day, phase] = [
                Camps(part, phase[0], (self.automaton.blurred(stage), state), self.automaton.distance(stage), spare)
                for cells, (stage, state) in self.outlook.camps(day, phase)
                for part, spare in self.by_days_to_spare(day, (stage, state), cells)
            ]
        return found

    def waves(self, day: int, walk: Walk, closed: Mask, phase: Phase, origins: Mask) -> Waves:
        stage, places = phase[0], self.solo.places(day, phase[1])
        if not self.automaton.watched(stage, Happening.CROSS, day, places):
            return [{stage: wave} for wave in walk.waves(origins, closed)]
        free = ~(closed | walk.jump(closed))
        waves: Waves = [{stage: origins}, *({} for _ in range(walk.steps))]
        for spent, wave in enumerate(waves[:-1]):
            for before, cells in wave.items():
                front = walk.board.beside(cells) & free
                for entries, cost, after in self.outlook.crossings(day, walk, before, places):
                    if spent + cost <= walk.steps and front & entries:
                        later = waves[spent + cost]
                        later[after] = later.get(after, 0) | walk.jump(front & entries)
        return waves

    def within_reach(self, day: int, waves: Waves, phase: Phase, allowed: Mask) -> list[Camps]:
        ends: dict[Stage, Mask] = {}
        for spent, wave in enumerate(waves[1:], 1):
            for crossed, cells in wave.items():
                stage = self.solo.after_spending(day, crossed, spent)
                ends[stage] = ends.get(stage, 0) | cells
        return [
            Camps(cells, camps[1], camps[2], camps[3], camps[4])
            for stage, reached in ends.items()
            for camps in self.camps(day, (stage, phase[1]))
            if (cells := camps.cells & reached & allowed)
        ]

    def route(self, day: int, walk: Walk, waves: Waves, phase: Phase, end: Cell, fresh: Mask, random: Random) -> Route:
        """Traces `waves` back from `end`, by `fresh` cells where it can. `phase` is that at the end of the route."""
        places = self.solo.places(day, phase[1])
        spent, stage = next(
            (spent, stage)
            for spent, wave in enumerate(waves[1:], 1)
            for stage, cells in wave.items()
            if holds(cells, end) and self.solo.after_spending(day, stage, spent) == phase[0]
        )
        route: Route = ()
        while spent:
            entered = walk.twins.get(end, end)
            route = walk.entering(entered) + route
            fresh &= ~(1 << entered)
            spent -= walk.cost(entered) or 0
            beside = walk.board.beside(1 << entered)
            leads = {before: cells & beside for before, cells in waves[spent].items() if cells & beside}
            if len(leads) > 1:
                leads = {
                    before: cells
                    for before, cells in leads.items()
                    for entries, _, after in self.outlook.crossings(day, walk, before, places)
                    if after == stage and holds(entries, entered)
                }
            behind = union(leads.values())
            end = any_cell(behind & fresh or behind, random)
            stage = next(before for before, cells in leads.items() if holds(cells, end))
        return route


@lru_cache(maxsize=128)
def guide_for(scenario: Scenario, cards: tuple[str, ...]) -> MissionGuide:
    return MissionGuide(scenario, cards)
