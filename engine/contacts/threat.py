"""The most that a team of Agents could ever do, with every card, roll and trigger on its side.

It is worked out as if one Agent had the moves and skills of them all. What lies outside it is safe from the real team.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from playproof.engine.contacts import areas, deals, placements
from playproof.engine.contacts.agents import ground, stops
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Mark, Scenario
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Mask, cells_in, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Goal, Never, Tally
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.abilities import Move, Skill

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card


class Threat:
    def __init__(self, scenario: Scenario, team: Sequence[str], cards: "list[Card]", budget: Budget) -> None:
        """`team` are the Agents who are sure to take part, and `cards` all that may be played."""
        self.scenario, self.budget, self._cards = _without_loose_blockers(scenario), budget, cards
        agents, self.size = scenario.catalogue.agents, scenario.file.agents.size
        self._may_be_anyone = (
            len(team) < self.size or any(card.replace for card in cards) or any(agents[name].mimics for name in team)
        )
        self._members = [agents[name] for name in (agents if self._may_be_anyone else team)]
        moves = [*(agent.move for agent in self._members), *(card.move for card in cards if card.move)]
        moves += [Move(steps=min(9, card.push)) for card in cards if card.push]
        self._moves = list(dict.fromkeys(moves))
        skills = [skill for agent in self._members for skill in (*agent.skills, *agent.expertise)]
        self._skills = list(dict.fromkeys([*skills, *(skill for card in cards for skill in (*card.skills, *card.use))]))
        self._optional = [*deals.effects_of(cards), *deals.drawn_mission_effects(scenario), *deals.faces(scenario)]
        self._optional += deals.triggered_effects(scenario)
        self._reshaped = deals.reshaped(self.scenario)
        self._areas: dict[object, Mask] = {}

    def _most(self, day: int, key: str) -> int:
        """The most that the rules of a day can add to one of an effect's numbers."""
        standing = self.scenario.effects(day, self.scenario.given_missions)
        return int(sum(getattr(e, key) for e in standing) + sum(max(0, getattr(e, key)) for e in self._optional))

    def _ground(self, day: int, move: Move) -> Mask:
        return union(ground(scenario, day, move) for scenario in (self.scenario, *self._reshaped))

    def _open_cells(self, day: int) -> Mask:
        return union(self._ground(day, move) for move in self._moves)

    def _lines_from(self, cells: Mask) -> Mask:
        self.budget.spend(cells.bit_count())
        return union(map(self.scenario.board.star, cells_in(cells)))

    @cached_property
    def stands(self) -> list[Mask]:
        """By day, where an Agent may have stood by the end of it."""
        found, board = [self.scenario.cities], self.scenario.board
        pushes = sum(card.push for card in self._cards if card.push)
        for day in range(1, self.scenario.days + 1):
            cells, more_steps = found[-1], self._most(day, "agent_extra_steps")
            cells = board.flood(cells, self._open_cells(day), pushes)
            # A passenger may be set down before its own move, and more than once.
            turns = self.size if any(move.carry for move in self._moves) else 1
            for _ in range(turns * (1 + bool(self._most(day, "moves_twice")))):
                cells |= union(self._moved(day, move, more_steps, cells) for move in self._moves)
            found.append(cells)
        return found

    def _moved(self, day: int, move: Move, more_steps: int, origins: Mask) -> Mask:
        self.budget.spend()
        open_cells = self._ground(day, move)
        if not self._open_cells(day) & ~origins:
            return 0
        cells = stops(self.scenario.landscapes[day], open_cells, move, max(1, move.steps + more_steps), origins)
        if move.fly:
            cells |= self._lines_from(cells) & open_cells
        return cells | (self.scenario.board.beside(cells) & self._open_cells(day) if move.carry else 0)

    def covered(self, day: int, *verbs: str) -> Mask:
        """The cells that a skill of those sorts could act on that day."""
        scan_range, landscape = self._most(day, "scan_range"), self.scenario.landscapes[day]
        found = 0
        for number, skill in enumerate(self._skills):
            if skill.verb in verbs and found != landscape.board.everywhere:
                if (key := (number, landscape, scan_range, self.stands[day], self._open_cells(day))) not in self._areas:
                    self._areas[key] = self._covered_by(skill, day, scan_range)
                found |= self._areas[key]
        return found

    def _covered_by(self, skill: Skill, day: int, scan_range: int) -> Mask:
        scenario, reach, stands = self.scenario, skill.reach, self.stands[day]
        landscape = scenario.landscapes[day]
        # A dog finds routes as well as camps.
        if reach.trail or reach.anywhere or (self._reshaped and (reach.scan or reach.lines or skill.when_on)):
            return scenario.board.everywhere
        if reach.path:
            flown = self._lines_from(stands) if any(move.fly for move in self._moves) else 0
            return stands & self._open_cells(day) | flown
        stands &= landscape.of(skill.when_on) if skill.when_on else -1
        self.budget.spend(stands.bit_count())
        vantages = (areas.Vantage(landscape, scenario.catalogue.rules, at, 0, scan_range) for at in cells_in(stands))
        return union(area for vantage in vantages for area in areas.aims(reach, vantage).values())

    def exposed(self, day: int, fears_detection: bool) -> Mask:
        """The camps of that day on which the Alien could be caught or, if it fears that, detected."""
        entered = self.stands[day] & self._open_cells(day)
        if not self.scenario.board.everywhere & ~entered:
            return entered
        return entered | self.covered(day, "capture", *["detect"] * fears_detection)

    def closed(self, day: int) -> Mask:
        """The cells that an Agent or a barrier could close to the Alien's move of that day."""
        return self.stands[day - 1] | union(self.covered(earlier, "block") for earlier in range(1, day))

    @cached_property
    def most_closed(self) -> int:
        """How many of them can be closed at once. Each Agent has one barrier at most."""
        with_one = sum(any(skill.block for skill in (*one.skills, *one.expertise)) for one in self._members)
        is_passed_on = self._may_be_anyone or any(card.swap_skills or card.skills or card.use for card in self._cards)
        return self.size + (self.size * any(skill.block for skill in self._skills) if is_passed_on else with_one)

    @cached_property
    def _most_detections_a_day(self) -> int:
        scenario = self.scenario
        watching = [(i, token) for i, (token, kind) in enumerate(scenario.tokens) if kind.detects is not None]
        by_tokens = sum(max(2, token.count, len(token.at)) + token.spare for _, token in watching)
        # An Agent uses one expertise and one skill a day, and its side one card.
        own = [_detect(agent.skills) + _detect(agent.expertise) for agent in self._members]
        if self._may_be_anyone or any(card.swap_skills or card.skills for card in self._cards):
            own = [_detect(self._skills) + any(_detect(agent.expertise) for agent in self._members)] * self.size
        return by_tokens + sum(own) + any(_detect(card.use) for card in self._cards)

    def prospects(self, goal: Goal) -> list[set[bool]] | None:
        """By day, whether the Agents' goal can be met, and can be unmet, once an Agent has made a move.

        None if the goal's places depend on how a game goes.
        """
        if not is_fixed(self.scenario, goal):
            return None
        automaton = Automaton(goals.rewritten(goal, self._within_reach), budget=self.budget)
        counters = [Event(Happening.COUNTER, name=one.name, amount=one.least) for one in automaton.tallies if one.name]
        stages, found = {automaton.start}, [{automaton.is_met(automaton.start)}]
        is_missable = False
        for day in range(1, self.scenario.days + 1):
            for event in [*[Event(Happening.DETECTED)] * self._most_detections_a_day, *counters]:
                self.budget.spend(len(stages) * (event.kind in automaton.events))
                stages |= {automaton.after(stage, event, day) for stage in stages}
            seen = {stage for stage in stages if day > 1 or automaton.is_met(stage)}
            for _ in range(self.size):
                self.budget.spend(len(stages))
                branches = (automaton.branches(stage, Happening.VISIT, day, self.stands[day]) for stage in stages)
                seen |= (stages := {after for some in branches for _, after in some})
                if is_missable := is_missable or not all(map(automaton.is_met, stages)):
                    # All that is left to prove is that it can't be met, and hopeful stages are far fewer.
                    stages = set(map(automaton.blurred, stages))
            found.append(set(map(automaton.is_met, seen)))
            stages = {automaton.next_period(stage, day) for stage in stages}
            if True in found[-1] and False in found[1]:
                # Neither impossible nor certain: the later days would tell no more.
                return found + [{True, False}] * (self.scenario.days - day)
        return found

    def _within_reach(self, demand: Tally | Never) -> Goal:
        if isinstance(demand, Never) or demand.event != Happening.VISIT:
            return demand
        targets = [cells & stands for cells, stands in zip(demand.targets, self.stands, strict=True)]
        is_enough = union(targets).bit_count() >= demand.count
        return replace(demand, targets=tuple(cells * is_enough for cells in targets))


def _detect(skills: Sequence[Skill]) -> bool:
    return any(skill.detect for skill in skills)


def tallies_in(goal: Goal) -> list[Tally]:
    """All that a goal counts, under its bans too."""
    parts = goals.demands(goal)
    return [tally for part in parts for tally in (tallies_in(part.part) if isinstance(part, Never) else [part])]


def is_fixed(scenario: Scenario, agents_goal: Goal) -> bool:
    """Whether the cells of the Agents' goal are the same in every game."""
    cards = (scenario.catalogue.mission_cards[name].agents_goal for name in scenario.given_missions)
    own = scenario.file.agents_mission
    models = filter(None, (own.goal if own else None, *cards))
    names = [name for model in models for _, where in model.places(()) for name in where.token]
    is_placed = any(token.by and token.is_called(name) for token, _ in scenario.tokens for name in names)
    return not (is_placed or any(tally.place for tally in tallies_in(agents_goal)))


def _without_loose_blockers(scenario: Scenario) -> Scenario:
    """Takes off the tokens that block Agents and may be somewhere else in another game."""
    matter = placements.bearing(scenario)
    marks = (
        Mark(1, scenario.days, token=index)
        for index, (token, kind) in enumerate(scenario.tokens)
        if "agents" in kind.blocks and (scenario.may_move(token.label) or (token.by and index not in matter))
    )
    return scenario.changed(tuple(marks))
