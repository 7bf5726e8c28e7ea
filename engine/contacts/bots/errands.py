"""The Agents' own goals, from the Secret File and from Mission cards, and what they make a move worth."""

from functools import lru_cache

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.set_up import MOST_STAGES_KEPT
from playproof.engine.contacts.table import Table
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Mask
from playproof.engine.core.flow import Event


@lru_cache(maxsize=128)
def _automata(scenario: Scenario, cards: tuple[str, ...]) -> list[Automaton]:
    return [Automaton(goal) for goal in missions.agents_goals(scenario, cards).values()]


class Errands:
    def __init__(self, scenario: Scenario, cards: tuple[str, ...]) -> None:
        self._automata = _automata(scenario, cards)
        self._stages = [automaton.start for automaton in self._automata]
        self._has_goals = any(automaton.events for automaton in self._automata)
        self._day, self._events_read = 0, 0
        # Whether a capture now would throw away a win that can still be had.
        self.too_soon = False
        self.need_detections = False
        self.to_visit: Mask = 0
        self.to_avoid: Mask = 0

    def follow(self, view: Table) -> None:
        if not self._has_goals or (view.day, len(view.history)) == (self._day, self._events_read):
            return
        for day, event in view.history[self._events_read :]:
            self._wait_for(day)
            self._stages = [
                goal.after(stage, event, day, view.scenario.places(day)) for goal, stage in self._progress()
            ]
        self._events_read = len(view.history)
        self._wait_for(view.day)
        if max(self._stages) > MOST_STAGES_KEPT:
            _automata.cache_clear()
        needed, stage = self._progress()[0]
        self.too_soon = not needed.is_met(stage) and stage != needed.lost and view.day < view.scenario.days
        self.need_detections, self.to_visit, self.to_avoid = False, 0, 0
        everywhere, places = view.scenario.board.everywhere, view.scenario.places(view.day)
        for goal, stage in self._progress():
            if not goal.is_met(stage):
                detected = goal.after(stage, Event(Happening.DETECTED), view.day)
                self.need_detections |= detected != goal.lost and goal.distance(detected) < goal.distance(stage)
            for cells, visited in goal.branches(stage, Happening.VISIT, view.day, everywhere, places):
                if visited != stage and (visited == goal.lost or goal.distance(visited) > goal.distance(stage)):
                    self.to_avoid |= cells
                elif visited != stage and not goal.is_met(stage):
                    self.to_visit |= cells

    def _progress(self) -> list[tuple[Automaton, int]]:
        return list(zip(self._automata, self._stages, strict=True))

    def _wait_for(self, day: int) -> None:
        while self._day < day:
            self._stages = [goal.next_period(stage, self._day) for goal, stage in self._progress()]
            self._day += 1
