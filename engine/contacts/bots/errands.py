"""The Agents' own goals, from the Secret File and from Mission cards, and what they make a move worth."""

from collections.abc import Sequence
from functools import lru_cache

from playproof.engine.contacts.agents import ground, stops
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import referee_of
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.set_up import cards_with_a_goal, fresh_goals
from playproof.engine.contacts.table import GoalProgress, Table
from playproof.engine.core.automaton import Automaton, Places, Stage
from playproof.engine.core.board import Mask, first_cell, split, union
from playproof.engine.core.flow import Event
from playproof.schemas.contacts.triggers import Consequence

# What a cell where a trigger waits is worth to an Agent, in chances of a capture.
_A_WIN, _A_HELP = 0.5, 0.04
# A detection takes about this many turns of an Agent that can detect.
_TURNS_A_DETECTION = 3


def _goals(scenario: Scenario, cards: Sequence[str]) -> dict[str, GoalProgress]:
    """What a capture needs comes first."""
    return fresh_goals(scenario, "agents", cards_with_a_goal(scenario, "agents", cards), True)


class Errands:
    def __init__(self, scenario: Scenario, cards: tuple[str, ...]) -> None:
        self._automata = [automaton for automaton, _ in _goals(scenario, cards).values()]
        self._stages = [automaton.start for automaton in self._automata]
        self._has_goals = any(automaton.events for automaton in self._automata)
        self._day, self._events_read = 0, 0
        # Whether a capture now would throw away a win that can still be had.
        self.too_soon = False
        # Whether one more detection is all that a capture needs.
        self.is_nearly_time = False
        self.need_detections = False
        self.to_visit: Mask = 0
        self._banned: Mask = 0
        # The cells that other Agents need for a plan.
        self.reserved: Mask = 0

    @property
    def to_avoid(self) -> Mask:
        return self._banned | self.reserved

    def follow(self, view: Table) -> None:
        if not self._has_goals or (view.day, len(view.history)) == (self._day, self._events_read):
            return
        before = self._day, self._stages
        for day, event in view.history[self._events_read :]:
            self._wait_for(day)
            self._stages = [
                goal.after(stage, event, day, view.scenario.places(day)) for goal, stage in self._progress()
            ]
        self._events_read = len(view.history)
        self._wait_for(view.day)
        if before == (self._day, self._stages):
            return
        needed, stage = self._progress()[0]
        self.too_soon = not needed.is_met(stage) and stage != needed.lost and view.day < view.scenario.days
        is_enough = needed.is_met(needed.after(stage, Event(Happening.DETECTED), view.day))
        self.is_nearly_time = is_enough and not needed.is_met(stage)
        self.need_detections, self.to_visit, self._banned = False, 0, 0
        places = view.scenario.places(view.day)
        for goal, stage in self._progress():
            if not goal.is_met(stage):
                self.need_detections |= _gain(goal, stage, goal.after(stage, Event(Happening.DETECTED), view.day)) > 0
            to_visit, to_avoid = _visits(goal, stage, view.day, places)
            self.to_visit, self._banned = self.to_visit | to_visit, self._banned | to_avoid

    def lures(self, view: Table, slot: int) -> list[tuple[Mask, float]]:
        """The cells where this Agent's visit would fire a trigger, each with what that is worth. It may be below 0."""
        own, referee = view.scenario.triggers, referee_of(view.scenario.changed(()))
        moment, found = view.moment("agents", Event(Happening.VISIT), slot), []
        for index, trigger in referee.waiting(moment):
            if trigger.when.visit and own.fire(index, view.changes.tracks, lambda _: True):
                worth = sum(self._worth(view, effect) for effect in trigger.then)
                found.append((referee.place(view.scenario, trigger.when.visit, index, moment), worth))
        return found

    def _worth(self, view: Table, effect: Consequence) -> float:
        worth = _winning(effect) + _A_HELP * bool(effect.announce)
        for rules in filter(None, (effect.rules, effect.agent)):
            gains = rules.agent_extra_steps + rules.scan_range + rules.moves_twice - rules.alien_extra_steps
            worth += _A_HELP * (gains - 2 * (rules.no_move + rules.no_skill))
        for name, more in effect.add.items():
            worth += self._wish_for(view, name) * (1 if more > 0 else -1) / 3
        return worth

    def _wish_for(self, view: Table, counter: str) -> float:
        """Above 0 if a high value wins for the Agents, by a goal or by a trigger, and below 0 if it loses."""
        own, wish = view.scenario.triggers, 0.0
        highest = Event(Happening.COUNTER, name=counter, amount=own.counters[counter].max)
        for goal, stage in self._progress():
            wish += _A_WIN * _gain(goal, stage, goal.after(stage, highest, view.day))
        for trigger in own.written:
            if any(test.counter == counter and test.at_least for test in trigger.conditions):
                wish += sum(map(_winning, trigger.then))
        return wish

    def _progress(self) -> list[tuple[Automaton, int]]:
        return list(zip(self._automata, self._stages, strict=True))

    def _wait_for(self, day: int) -> None:
        while self._day < day:
            self._stages = [goal.next_period(stage, self._day) for goal, stage in self._progress()]
            self._day += 1


def _winning(effect: Consequence) -> float:
    return {"agents": _A_WIN, "alien": -_A_WIN, None: 0}[effect.win]


def _gain(goal: Automaton, before: Stage, after: Stage) -> int:
    """1 for a step towards a goal that is not met yet, -1 for a step away from it, and else 0."""
    if after != before and (after == goal.lost or goal.distance(after) > goal.distance(before)):
        return -1
    return int(after != before and not goal.is_met(before))


@lru_cache(maxsize=1024)
def _visits(goal: Automaton, stage: Stage, day: int, places: Places) -> tuple[Mask, Mask]:
    """The cells on which a visit helps, and those on which it harms."""
    by_gain = [0, 0, 0]
    watched = goal.watched_apart(stage, Happening.VISIT, day, places)
    for cells in split(union(watched), watched):
        by_gain[_gain(goal, stage, goal.after(stage, Event(Happening.VISIT, first_cell(cells)), day, places))] |= cells
    return by_gain[1], by_gain[-1]


def days_needed(view: Table, cards: Sequence[str]) -> int | None:
    """Roughly how long the team takes to earn its capture with those Mission cards, or None if it never can.

    Each Agent is taken to start in the city that suits it, and to be anywhere that it could have walked to.
    """
    scenario = view.scenario
    goal, stage = _goals(scenario, cards)["agents"]
    forms = [[scenario.catalogue.agents[name] for name in pawn.lent or (pawn.name,)] for pawn in view.team]
    detectors = sum(any(skill.detect for agent in agents for skill in agent.skills) for agents in forms)
    reached, turns, met_on = [scenario.cities] * len(forms), 0, None
    for day in range(1, scenario.days + 1):
        for slot, agents in enumerate(forms):
            move = agents[day % len(agents)].move
            cells = stops(scenario.landscapes[day], ground(scenario, day, move), move, move.steps, reached[slot])
            reached[slot] = cells = cells or reached[slot]
            helping, harming = _visits(goal, stage, day, scenario.places(day))
            visit = Event(Happening.VISIT, first_cell(cells & helping or cells & ~harming or cells or 1))
            stage = goal.after(stage, visit, day, scenario.places(day))
        found, turns = divmod(turns + detectors, _TURNS_A_DETECTION)
        for _ in range(found):
            detected = goal.after(stage, Event(Happening.DETECTED), day)
            stage = detected if _gain(goal, stage, detected) > 0 else stage
        met_on = (met_on or day) if goal.is_met(stage) else None
        stage = goal.next_period(stage, day)
    return met_on
