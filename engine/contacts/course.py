"""The Alien's game with the Agents off the board, as the solver walks it: its choices each day, and their results.

Die rolls are taken as the Alien would wish them, since one winning game is all that is asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import CAMP, CROSS, DETECTED, FETCH
from playproof.engine.contacts.pace import Pace, Played
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Mask, cells_in, first_cell, holds, union
from playproof.engine.core.goals import Goal, Never, Tally
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.effects import Effect

_STEPS_TO_LAY_OUT_A_DAY = 5
_CUTS_A_STEP = 40


class Kit(NamedTuple):
    # Only the cards and tokens that bear on moves or on the goal.
    hand: tuple[str, ...]
    lasting: tuple[str, ...] = ()
    carried: Mask = 0


# All that matters of the game so far, besides the day and the camps.
Phase = tuple[Stage, Kit]


class Way(NamedTuple):
    """One choice of die face and card for a day."""

    walk: Walk
    camp_again: bool
    kit: Kit
    face: int | None
    card: str | None


class Means:
    """How the Alien can move, whatever its goal."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        given = scenario.file.equipment.alien.given_cards
        cards = {name: scenario.catalogue.equipment[name] for name in given}
        self._effects = {
            name: card.effect
            for name, card in cards.items()
            if card.effect and card.effect.changes_the_walk and not card.targets
        }
        self._lasting = {name for name in self._effects if cards[name].lasts == "game"}
        self.kit = Kit(tuple(self._effects))
        self._ways: dict[tuple[int, Kit], list[Way]] = {}

    def ways(self, day: int, kit: Kit) -> list[Way]:
        if (day, kit) not in self._ways:
            distinct: dict[object, Way] = {}
            for way in self._all_ways(day, kit):
                distinct.setdefault(way[:3], way)
            self._ways[day, kit] = list(distinct.values())
        return self._ways[day, kit]

    def _faces(self) -> list[tuple[int, Effect]]:
        return list(enumerate(self.scenario.catalogue.die, 1))

    def _walk(self, day: int, pace: Pace, bonus: int) -> Walk:
        return self.scenario.walk(day, pace, bonus)

    def _all_ways(self, day: int, kit: Kit) -> Iterator[Way]:
        scenario = self.scenario
        faces: list[tuple[int | None, list[Effect]]] = [(None, [])]
        if day in scenario.file.event.die:
            faces = [(number, [face]) for number, face in self._faces()]
        for card in (None, *kit.hand):
            played = [*kit.lasting, card] if card else list(kit.lasting)
            hand = tuple(name for name in kit.hand if name != card)
            left = Kit(hand, tuple(name for name in played if name in self._lasting), kit.carried)
            for number, face in faces:
                effects = [*face, *map(self._effects.__getitem__, played)]
                pace = scenario.pace(day, scenario.given_missions, map(Played, effects))
                yield Way(self._walk(day, pace, scenario.steps_from(kit.carried)), pace.camp_again, left, number, card)

    def _helps(self) -> list[Effect]:
        return list(self._effects.values())

    @cached_property
    def _utmost(self) -> list[Way]:
        """By day from 1, a way at least as good as any real one: each card, each face and each load at once."""
        scenario, found = self.scenario, []
        bonus = sum(max(0, token_type.steps) for _, token_type in scenario.tokens)
        for day in range(1, scenario.days + 1):
            faces = scenario.catalogue.die if day in scenario.file.event.die else ()
            optional = [*faces, *self._helps()]
            choices = [[], *([Played(effect)] for effect in optional)]
            paces = [scenario.pace(day, scenario.given_missions, played) for played in choices]
            costs = dict(sorted((pair for pace in paces for pair in pace.costs), key=lambda pair: -pair[1]))
            steps = max(pace.steps for pace in paces) + sum(max(0, effect.alien_extra_steps) for effect in optional)
            walk = scenario.walk(day, paces[0]._replace(steps=steps, costs=tuple(costs.items())), bonus)
            found.append(Way(walk, any(pace.camp_again for pace in paces), self.kit, None, None))
        return found

    @cached_property
    def may_camp_again(self) -> bool:
        return any(way.camp_again for way in self._utmost)

    @cached_property
    def open_cells(self) -> Mask:
        return union(way.walk.open_cells for way in self._utmost)

    def spreading(self, origins: Mask) -> Iterator[Mask]:
        """After each day, a set of cells that holds every camp so far."""
        for way in self._utmost:
            origins |= way.walk.reach(origins)
            yield origins

    @cached_property
    def in_play(self) -> Mask:
        """Every cell that the Alien could ever stand on or enter."""
        cells = union(self.spreading(self.scenario.starts))
        return cells | self._utmost[0].walk.jump(cells)


class BestMeans(Means):
    """An easier game than any deal gives: some more effects, and all the given cards, help the Alien every day."""

    def __init__(self, scenario: Scenario, more: Sequence[Effect]) -> None:
        super().__init__(scenario)
        self._more = more

    def _helps(self) -> list[Effect]:
        return [*super()._helps(), *self._more]

    def _all_ways(self, day: int, kit: Kit) -> Iterator[Way]:
        yield self._utmost[day - 1]._replace(kit=kit)


class WorstMeans(Means):
    """A harder game than the Agents can make it: each day has the worst roll, fewer steps and some closed cells."""

    def __init__(self, scenario: Scenario, lost_steps: int, closed_by_day: Sequence[Mask]) -> None:
        super().__init__(scenario)
        self._lost_steps, self._closed = lost_steps, closed_by_day

    def _faces(self) -> list[tuple[int, Effect]]:
        return [min(super()._faces(), key=lambda face: face[1].alien_extra_steps)]

    def _walk(self, day: int, pace: Pace, bonus: int) -> Walk:
        return super()._walk(day, pace, bonus - self._lost_steps).without(self._closed[day])


class Course:
    def __init__(
        self, means: Means, goal: Goal, budget: Budget, deadline: int | None = None, sudden: bool | None = None
    ) -> None:
        """With a `deadline`, the goal must be met by that day. `sudden` overrides whether meeting it ends the game."""
        # Laying out each day's rules and cells is work too, and there may be hundreds of placements to lay out.
        budget.spend(means.scenario.days * (_STEPS_TO_LAY_OUT_A_DAY + len(means.scenario.tokens)))
        self.means = means
        self.scenario = scenario = means.scenario
        self.sudden = scenario.file.mission.ends_game if sudden is None else sudden
        self.days = deadline if self.sudden and deadline else scenario.days
        if deadline is not None:
            goal = goals.due_by(goal, deadline)
        self.automaton = Automaton(goals.rewritten(goal, self._within_reach), CAMP, budget)
        self.start: Phase = self.automaton.start, means.kit
        self._plain_walks: dict[tuple[int, Stage, Walk], Walk | None] = {}
        self._deliveries = list(missions.deliveries(scenario, self.automaton))
        heavy = (scenario.token_cells(index) for index, (_, kind) in enumerate(scenario.tokens) if kind.steps)
        fetched = (union(tally.targets) for tally in self.automaton.tallies if tally.event == FETCH)
        self.tracked = union([*heavy, *fetched, *(tokens for _, _, tokens in self._deliveries)])

    def _within_reach(self, demand: Tally | Never) -> Goal:
        """A count of more cells than the Alien could ever get to is plainly impossible."""
        if isinstance(demand, Never):
            return demand
        if (union(demand.targets) & self.means.in_play).bit_count() >= demand.count:
            return demand
        return replace(demand, targets=(0,) * len(demand.targets))

    def is_over(self, day: int, stage: Stage) -> bool:
        return (
            day == self.days
            or stage == self.automaton.lost
            or (self.sudden and day > 0 and self.automaton.is_met(stage))
        )

    def after_crossing(self, day: int, stage: Stage, route: Route) -> Stage:
        for cell in route:
            stage = self.automaton.after(stage, CROSS, day, cell)
        return stage

    def plain_walk(self, day: int, stage: Stage, walk: Walk) -> Walk | None:
        """A walk on which any route to a camp is as good as another, unless the goal counts what is crossed today."""
        if not (watched := self.automaton.watched(stage, CROSS, day)):
            return walk
        if (day, stage, walk) not in self._plain_walks:
            branches = self.automaton.branches(stage, CROSS, day, watched)
            only_a_ban = all(crossed == self.automaton.lost for _, crossed in branches)
            self._plain_walks[day, stage, walk] = walk.without(watched) if only_a_ban else None
        return self._plain_walks[day, stage, walk]

    def evenings(self, day: int, phase: Phase) -> Iterator[tuple[Mask, Phase]]:
        """Splits the board by the phase that a camp on it leads to."""
        (stage, kit), automaton, scenario = phase, self.automaton, self.scenario
        watches = scenario.watches(day) if DETECTED in automaton.events else []
        dividers = [*watches, *(1 << token for token in cells_in(self.tracked & ~kit.carried))]
        for event, _, _ in self._deliveries:
            dividers += [count.tally.targets[day] for count in automaton.open_counts(stage, event)]
        for cells, camped in automaton.branches(stage, CAMP, day, scenario.board.everywhere):
            if not dividers:
                yield cells, (automaton.next_period(camped, day), kit)
                continue
            parts = [cells]
            for divider in dividers:
                parts = [side for part in parts for side in (part & divider, part & ~divider) if side]
            automaton.budget.spend(len(parts) * len(dividers) // _CUTS_A_STEP)
            for part in parts:
                camp = first_cell(part)
                carried = missions.picked_up(scenario, kit.carried, camp) & self.tracked
                camped = missions.after_camping(scenario, automaton, stage, day, camp, kit.carried)
                for _ in (watch for watch in watches if holds(watch, camp)):
                    camped = automaton.after(camped, DETECTED, day, camp)
                yield part, (automaton.next_period(camped, day), kit._replace(carried=carried))
