"""The Alien's game with the Agents off the board, as the solver walks it: its choices each day, and their results.

Die rolls are taken as the Alien would wish them, since one winning game is all that is asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import MoveRules, Played, Route, Walk
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Mask, cells_in, first_cell, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Goal, Never, Tally
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.effects import Effect

_STEPS_TO_LAY_OUT_A_DAY = 5
_CUTS_A_STEP = 40


class Belongings(NamedTuple):
    """The Alien's cards and tokens: only those that bear on its moves or on its goal."""

    hand: tuple[str, ...]
    lasting: tuple[str, ...] = ()
    carried: Mask = 0


# All that matters of the game so far, besides the day and the camps.
Phase = tuple[Stage, Belongings]


class WayToMove(NamedTuple):
    """One choice of die face and card for a day."""

    walk: Walk
    camp_again: bool
    held: Belongings
    face: int | None
    card: str | None


class Mobility:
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
        self.held = Belongings(tuple(self._effects))
        self._ways: dict[tuple[int, Belongings], list[WayToMove]] = {}

    def ways(self, day: int, held: Belongings) -> list[WayToMove]:
        if (day, held) not in self._ways:
            distinct: dict[object, WayToMove] = {}
            for way in self._all_ways(day, held):
                distinct.setdefault(way[:3], way)
            self._ways[day, held] = list(distinct.values())
        return self._ways[day, held]

    def _faces(self) -> list[tuple[int, Effect]]:
        return list(enumerate(self.scenario.catalogue.die, 1))

    def _walk(self, day: int, rules: MoveRules, bonus: int) -> Walk:
        return self.scenario.walk(day, rules, bonus)

    def _all_ways(self, day: int, held: Belongings) -> Iterator[WayToMove]:
        scenario = self.scenario
        faces: list[tuple[int | None, list[Effect]]] = [(None, [])]
        if day in scenario.file.event.die:
            faces = [(number, [face]) for number, face in self._faces()]
        for card in (None, *held.hand):
            played = [*held.lasting, card] if card else list(held.lasting)
            hand = tuple(name for name in held.hand if name != card)
            left = Belongings(hand, tuple(name for name in played if name in self._lasting), held.carried)
            for number, face in faces:
                effects = [*face, *map(self._effects.__getitem__, played)]
                rules = scenario.move_rules(day, scenario.given_missions, map(Played, effects))
                yield WayToMove(
                    self._walk(day, rules, scenario.steps_from(held.carried)), rules.camp_again, left, number, card
                )

    def _helps(self) -> list[Effect]:
        return list(self._effects.values())

    @cached_property
    def _utmost(self) -> list[WayToMove]:
        """By day from 1, a way at least as good as any real one: each card, each face and each load at once."""
        scenario, found = self.scenario, []
        bonus = scenario.most_steps_carried
        for day in range(1, scenario.days + 1):
            faces = scenario.catalogue.die if day in scenario.file.event.die else ()
            optional = [*faces, *self._helps()]
            choices = [[], *([Played(effect)] for effect in optional)]
            variants = [scenario.move_rules(day, scenario.given_missions, played) for played in choices]
            costs = dict(sorted((pair for rules in variants for pair in rules.costs), key=lambda pair: -pair[1]))
            steps = max(rules.steps for rules in variants) + sum(
                max(0, effect.alien_extra_steps) for effect in optional
            )
            walk = scenario.walk(day, variants[0]._replace(steps=steps, costs=tuple(costs.items())), bonus)
            found.append(WayToMove(walk, any(rules.camp_again for rules in variants), self.held, None, None))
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


class BestMobility(Mobility):
    """An easier game than any deal gives: some more effects, and all the given cards, help the Alien every day."""

    def __init__(self, scenario: Scenario, more: Sequence[Effect]) -> None:
        super().__init__(scenario)
        self._more = more

    def _helps(self) -> list[Effect]:
        return [*super()._helps(), *self._more]

    def _all_ways(self, day: int, held: Belongings) -> Iterator[WayToMove]:
        yield self._utmost[day - 1]._replace(held=held)


class WorstMobility(Mobility):
    """A harder game than the Agents can make it: each day has the worst roll, fewer steps and some closed cells."""

    def __init__(self, scenario: Scenario, lost_steps: int, closed_by_day: Sequence[Mask]) -> None:
        super().__init__(scenario)
        self._lost_steps, self._closed = lost_steps, closed_by_day

    def _faces(self) -> list[tuple[int, Effect]]:
        return [min(super()._faces(), key=lambda face: face[1].alien_extra_steps)]

    def _walk(self, day: int, rules: MoveRules, bonus: int) -> Walk:
        return super()._walk(day, rules, bonus - self._lost_steps).without(self._closed[day])


class SoloGame:
    """One goal to meet with the Agents off the board, and where each camp leaves it."""

    def __init__(
        self, mobility: Mobility, goal: Goal, budget: Budget, deadline: int | None = None, sudden: bool | None = None
    ) -> None:
        """With a `deadline`, the goal must be met by that day. `sudden` overrides whether meeting it ends the game."""
        # Laying out each day's rules and cells is work too, and there may be hundreds of placements to lay out.
        budget.spend(mobility.scenario.days * (_STEPS_TO_LAY_OUT_A_DAY + len(mobility.scenario.tokens)))
        self.mobility = mobility
        self.scenario = scenario = mobility.scenario
        self.sudden = scenario.file.mission.ends_game if sudden is None else sudden
        self.days = deadline if self.sudden and deadline else scenario.days
        if deadline is not None:
            goal = goals.due_by(goal, deadline)
        self.automaton = Automaton(goals.rewritten(goal, self._within_reach), Happening.CAMP, budget)
        self.start: Phase = self.automaton.start, mobility.held
        self._plain_walks: dict[tuple[int, Stage, Walk], Walk | None] = {}
        heavy = (scenario.token_cells(index) for index, (_, kind) in enumerate(scenario.tokens) if kind.steps)
        fetched = (union(tally.targets) for tally in self.automaton.tallies if tally.event == Happening.FETCH)
        self.tracked = union([*heavy, *fetched, missions.to_deliver(scenario, self.automaton)])

    def _within_reach(self, demand: Tally | Never) -> Goal:
        """A count of more cells than the Alien could ever get to is plainly impossible."""
        if isinstance(demand, Never):
            return demand
        if (union(demand.targets) & self.mobility.in_play).bit_count() >= demand.count:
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
            stage = self.automaton.after(stage, Event(Happening.CROSS, cell), day)
        return stage

    def plain_walk(self, day: int, stage: Stage, walk: Walk) -> Walk | None:
        """A walk on which any route to a camp is as good as another, unless the goal counts what is crossed today."""
        if not (watched := self.automaton.watched(stage, Happening.CROSS, day)):
            return walk
        if (day, stage, walk) not in self._plain_walks:
            branches = self.automaton.branches(stage, Happening.CROSS, day, watched)
            only_a_ban = all(crossed == self.automaton.lost for _, crossed in branches)
            self._plain_walks[day, stage, walk] = walk.without(watched) if only_a_ban else None
        return self._plain_walks[day, stage, walk]

    def evenings(self, day: int, phase: Phase) -> Iterator[tuple[Mask, Phase]]:
        """Splits the board by the phase that a camp on it leads to."""
        (stage, held), automaton, scenario = phase, self.automaton, self.scenario
        watches = scenario.watches(day) if Happening.DETECTED in automaton.events else []
        dividers = [*watches, *(1 << token for token in cells_in(self.tracked & ~held.carried))]
        dividers += [count.tally.targets[day] for count in automaton.open_counts(stage, Happening.DELIVER)]
        for cells, camped in automaton.branches(stage, Happening.CAMP, day, scenario.board.everywhere):
            if not dividers:
                yield cells, (automaton.next_period(camped, day), held)
                continue
            parts = [cells]
            for divider in dividers:
                parts = [side for part in parts for side in (part & divider, part & ~divider) if side]
            automaton.budget.spend(len(parts) * len(dividers) // _CUTS_A_STEP)
            for part in parts:
                camp = first_cell(part)
                carried = missions.picked_up(scenario, held.carried, camp) & self.tracked
                camped = stage
                for event in missions.events_of_move(scenario, day, (), camp, held.carried):
                    camped = automaton.after(camped, event, day)
                yield part, (automaton.next_period(camped, day), held._replace(carried=carried))
