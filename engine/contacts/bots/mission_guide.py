"""The Alien's mission as the bots of both sides reason about it: where a day's move can lead, and with what hope."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.outlook import Outlook
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solo_game import Mobility, Phase, SoloGame, WorstMobility
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, holds, union
from playproof.engine.core.goals import Goal, Never, Tally, demands, rewritten
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.secret_file import Deal, Deals

MOST_DAYS_TO_SPARE = 3
_FEW_CELLS = 8
_MOST_MOVES_KEPT, _MOST_STAGES_KEPT = 4000, 20_000
_AT_A_CAMP = (Happening.CAMP, Happening.FETCH, Happening.DELIVER)
# After each number of steps, where the Alien can be, by the stage that its route has led to.
Waves = list[dict[Stage, Mask]]


# Slots are quicker to fill and to read than a named tuple, and a game makes hundreds.
@dataclass(slots=True, unsafe_hash=True)
class Camps:
    """Camps that are all as good for the mission."""

    cells: Mask
    # The stage at the end of the route, and the phase once the Alien has camped.
    crossed: Stage
    phase: Phase
    # How many more things the mission asks for.
    left: int
    days_to_spare: int


@dataclass(slots=True)
class Moves:
    """Where one day's move from one cell can lead."""

    day: int
    walk: Walk
    # Before the move, and not blurred.
    phase: Phase
    # The cells that count if they are crossed, and those that seem to in a blurred stage, but have counted already.
    fresh: Mask
    stale: Mask
    waves: Waves
    # The most promising first.
    camps: list[Camps]


def any_cell(cells: Mask, random: Random | None) -> Cell:
    """With no `random`, it is the first."""
    if (count := cells.bit_count()) == 1:
        return cells.bit_length() - 1
    skipped = int(random.random() * count) if random else 0
    while skipped > _FEW_CELLS:
        # Halving is quicker than counting off one cell at a time.
        middle = (cells.bit_length() + (cells & -cells).bit_length()) // 2 - 1
        upper = cells >> middle << middle
        below = count - upper.bit_count()
        if skipped < below:
            cells, count = cells ^ upper, below
        else:
            cells, count, skipped = upper, count - below, skipped - below
    for _ in range(skipped):
        cells &= cells - 1
    return (cells & -cells).bit_length() - 1


def _quick_to_plan(demand: Tally | Never) -> Goal:
    """A plan remembers which camps have counted only where few cells will do, since it misleads most there."""
    if isinstance(demand, Never):
        return demand
    if demand.shapes:
        return replace(demand, is_hasty=True)
    is_wide = demand.event == Happening.CAMP and demand.count > 1 and union(demand.targets).bit_count() > _FEW_CELLS
    return replace(demand, is_vague=is_wide)


class MissionGuide:
    """Tells a bot which camps keep the Alien's mission within reach, and by which routes.

    Many games share one, so an answer must not depend on what was asked before: never sort stages by their number.
    """

    def __init__(self, scenario: Scenario, cards: tuple[str, ...], is_wary: bool = False) -> None:
        """A wary guide expects the worst of every roll."""
        self.scenario = scenario
        file = scenario.file.model_copy(update={"mission_cards": Deals(alien=Deal(given=cards))})
        without_die = file.model_copy(update={"event": file.event.model_copy(update={"die": ()})})
        goal = rewritten(missions.alien_goal(scenario, cards), _quick_to_plan)
        # The solver counts on the best rolls. A player does so only when nothing else can win.
        for rules in (without_die, file) if file.event.die and not is_wary else (file,):
            played = replace(scenario, file=rules)
            mobility = WorstMobility(played, 0, [0] * (played.days + 1)) if is_wary else Mobility(played)
            self.solo = SoloGame(mobility, goal, Budget(sys.maxsize))
            self.outlook = Outlook(self.solo, self.solo.automaton.budget)
            self.automaton = self.solo.automaton
            self.starts = scenario.starts & self.outlook.camped(0, self.solo.start)
            if self.starts:
                break
        self.counts_crossings = Happening.CROSS in self.automaton.events
        self._camps: dict[tuple[int, Phase], list[Camps]] = {}
        self._hopes: dict[object, list[tuple[int, Phase, Mask]]] = {}
        self._watched: dict[tuple[int, Phase], Mask] = {}
        self._moves: dict[object, tuple[Waves, list[Camps]]] = {}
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

    def hopes(self, day: int, walk: Walk, closed: Mask, phase: Phase, origins: Mask) -> list[tuple[int, Phase, Mask]]:
        """Where a move from `origins` can end with hope: what is then left to do, the phase, and the cells."""
        found = []
        for stage, reached in self._ends(day, walk, closed, phase, origins).items():
            if (camps := self._hopes.get(key := (day, stage, phase[1]))) is None:
                camps = self._hopes[key] = [
                    (self.automaton.distance(after), (self.automaton.blurred(after), state), cells)
                    for cells, (after, state) in self.outlook.camps(day, (stage, phase[1]))
                ]
            for left, evening, cells in camps:
                if cells := cells & reached:
                    found.append((left, evening, cells))
        return found

    def _ends(self, day: int, walk: Walk, closed: Mask, phase: Phase, origins: Mask) -> dict[Stage, Mask]:
        if self.solo.counts_steps or self._counting(day, phase):
            return self._ends_of(day, self.waves(day, walk, closed, phase, origins))
        return {phase[0]: walk.reach(origins, closed)}

    def _counting(self, day: int, phase: Phase) -> Mask:
        """The cells that change the stage if a move crosses them."""
        if not self.counts_crossings:
            return 0
        if (cells := self._watched.get((day, phase))) is None:
            places = self.solo.places(day, phase[1])
            cells = self._watched[day, phase] = self.automaton.watched(phase[0], Happening.CROSS, day, places)
        return cells

    def _ends_of(self, day: int, waves: Waves) -> dict[Stage, Mask]:
        ends: dict[Stage, Mask] = {}
        counts_steps = self.solo.counts_steps
        for spent, wave in enumerate(waves[1:], 1):
            for crossed, cells in wave.items():
                stage = self.solo.after_spending(day, crossed, spent) if counts_steps else crossed
                ends[stage] = ends.get(stage, 0) | cells
        return ends

    def moves(self, day: int, walk: Walk, closed: Mask, phase: Phase, origin: Cell) -> Moves:
        stage, state = phase
        blurred, fresh, stale = self.automaton.blurred(stage), 0, 0
        if self.counts_crossings:
            fresh = self._counting(day, phase)
            stale = self._counting(day, (blurred, state)) & ~fresh
        if closed or stale:
            near = walk.reach_from(origin) | walk.gates
            closed, stale = closed & near, stale & near
        key = day, walk, blurred, state, origin, stale
        if closed or (found := self._moves.get(key)) is None:
            waves = self.waves(day, walk, closed, (blurred, state), 1 << origin, stale)
            camps = self.within_reach(day, waves, (blurred, state), ~(1 << origin))
            found = waves, sorted(camps, key=lambda camps: (camps.left, -camps.days_to_spare))
            if len(self._moves) >= _MOST_MOVES_KEPT:
                self._moves.clear()
            if not closed:
                self._moves[key] = found
        return Moves(day, walk, phase, fresh, stale, found[0], found[1])

    def evening(self, moves: Moves, camps: Camps, camp: Cell, route: Route = ()) -> Phase:
        """The phase once the Alien has camped, and not blurred. With no `route`, it takes that of `route`."""
        stage, state = moves.phase
        if self.automaton.blurred(stage) == stage:
            return camps.phase
        day, walk, solo = moves.day, moves.walk, self.solo
        route = route or self.route(moves, camps.crossed, camp)
        stage = solo.after_crossing(day, stage, route, solo.places(day, state))
        stage = solo.after_spending(day, stage, walk.spent_on(route))
        return next(solo.evenings(day, (stage, state), 1 << camp))[1]

    def waves(self, day: int, walk: Walk, closed: Mask, phase: Phase, origins: Mask, stale: Mask = 0) -> Waves:
        stage = phase[0]
        if not self._counting(day, phase):
            return [{stage: wave} for wave in walk.waves(origins, closed)]
        free, steps, places = ~(closed | walk.jump(closed)), walk.steps, self.solo.places(day, phase[1])
        crossings: dict[Stage, list[tuple[Mask, int, Stage]]] = {}
        waves: Waves = [{stage: origins}] + [{} for _ in range(steps)]
        for spent, wave in enumerate(waves[:-1]):
            for before, cells in wave.items():
                front = walk.board.beside(cells) & free
                if before not in crossings:
                    crossings[before] = self.outlook.crossings(day, walk, before, places)
                for entries, cost, after in crossings[before]:
                    if (entered := front & entries) and spent + cost <= steps:
                        later = waves[spent + cost]
                        if stale and (counted := entered & stale):
                            later[before] = later.get(before, 0) | walk.jump(counted)
                            entered ^= counted
                        if entered:
                            later[after] = later.get(after, 0) | (walk.jump(entered) if walk.twins else entered)
        return waves

    def within_reach(self, day: int, waves: Waves, phase: Phase, allowed: Mask) -> list[Camps]:
        return [
            Camps(cells, camps.crossed, camps.phase, camps.left, camps.days_to_spare)
            for stage, reached in self._ends_of(day, waves).items()
            for camps in self.camps(day, (stage, phase[1]))
            if (cells := camps.cells & reached & allowed)
        ]

    def route(self, moves: Moves, crossed: Stage, end: Cell, random: Random | None = None) -> Route:
        """Traces the waves back from `end`, by fresh cells where it can. `crossed` is the stage that it leads to."""
        day, walk, fresh, stale, waves = moves.day, moves.walk, moves.fresh, moves.stale, moves.waves
        places = self.solo.places(day, moves.phase[1])
        spent, stage = next(
            (spent, stage)
            for spent, wave in enumerate(waves[1:], 1)
            for stage, cells in wave.items()
            if cells >> end & 1 and self.solo.after_spending(day, stage, spent) == crossed
        )
        route: Route = ()
        while spent:
            entered = walk.twins.get(end, end)
            route = (walk.entering(entered) if walk.twins else (entered,)) + route
            fresh &= ~(1 << entered)
            spent -= walk.cost(entered) or 0
            beside = walk.board.beside(1 << entered)
            if len(waves[spent]) == 1:
                ((stage, behind),) = waves[spent].items()
                end = any_cell(behind & beside & fresh or behind & beside, random)
                continue
            leads = {before: cells & beside for before, cells in waves[spent].items() if cells & beside}
            if holds(stale, entered):
                leads = {stage: leads[stage]}
            elif len(leads) > 1:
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


_guides = lru_cache(maxsize=128)(MissionGuide)


def guide_for(scenario: Scenario, cards: Iterable[str], is_wary: bool = False) -> MissionGuide:
    """Games share one if they differ only by Mission cards that leave the Alien's moves and goal alone."""
    held = ((name, scenario.catalogue.mission_cards[name]) for name in cards)
    bearing = (name for name, one in held if one.goal or one.triggers or (one.effect and one.effect.changes_the_walk))
    return _guides(scenario, tuple(bearing), is_wary)


def drop_overgrown_guides(stage: Stage) -> None:
    """A mission that counts different cells gains stages with every game."""
    if stage > _MOST_STAGES_KEPT:
        _guides.cache_clear()
