"""The Alien's game with the Agents off the board, as the solver walks it: its choices each day, and their results.

Die rolls are taken as the Alien would wish them, since one winning game is all that is asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, compress, product
from math import comb
from typing import NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import NO_CHANGES, Changes, Moment, Time
from playproof.engine.contacts.relevance import solo_referee
from playproof.engine.contacts.scenario import Owner, Scenario
from playproof.engine.contacts.walking import MoveRules, Played, Route, Walk, priced
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton, Places, Stage
from playproof.engine.core.board import Mask, cells_in, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Goal, Never, Tally
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where

_STEPS_TO_LAY_OUT_A_DAY = 5
_CUTS_A_STEP = 40
# What it costs to ask the referee, besides one step for each trigger.
_STEPS_TO_REACT = 6
_MOST_SETS_OF_CELLS = 80


class SoloState(NamedTuple):
    """The Alien's cards and tokens, and what triggers have done: only what bears on its moves or on its goal."""

    hand: tuple[str, ...]
    lasting: tuple[str, ...] = ()
    carried: Mask = 0
    changes: Changes = NO_CHANGES
    # A card with triggers that was played for this move alone.
    playing: tuple[str, ...] = ()
    winner: str | None = None

    @property
    def is_local(self) -> bool:
        """Whether it tells where the Alien has been. Few lines then share it."""
        return bool(self.changes.marks) and any(mark.is_local for mark in self.changes.marks)


# All that matters of the game so far, besides the day and the camps.
Phase = tuple[Stage, SoloState]


class WayToMove(NamedTuple):
    """How one morning can go: its dice, what its triggers do, and the card that the Alien plays."""

    walk: Walk
    camp_again: bool
    state: SoloState
    # The camps from which it goes this way.
    origins: Mask = -1
    face: int | None = None
    card: str | None = None
    rolls: tuple[int, ...] = ()


class Mobility:
    """How the Alien can move, whatever its goal."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.referee = scenario, solo_referee(scenario)
        cards = {name: scenario.catalogue.equipment[name] for name in scenario.file.equipment.alien.given_cards}
        owners = [scenario.triggers.owners[index] for index in self.referee.triggers]
        self._with_triggers = {owner.name for owner in owners if owner.key == "equipment"}
        self._effects = {
            name: card.effect or Effect()
            for name, card in cards.items()
            if not card.targets and (name in self._with_triggers or (card.effect and card.effect.changes_the_walk))
        }
        self._lasting = {name for name in self._effects if cards[name].lasts == "game"}
        self.start = SoloState(tuple(self._effects), changes=self.referee.from_day(Changes(scenario.triggers.start), 1))
        self._ways: dict[object, list[WayToMove]] = {}

    def state_on(
        self, day: int, hand: Sequence[str], played: Sequence[str], carried: Mask, changes: Changes
    ) -> SoloState:
        """The state of a real game, just before the move of `day`. `played` are the cards in force."""
        if not (self._effects or self._with_triggers):
            return SoloState((), (), carried, self.referee.from_day(changes, day))
        return SoloState(
            tuple(name for name in self._effects if name in hand),
            tuple(name for name in self._effects if name in played and name in self._lasting),
            carried,
            self.referee.from_day(changes, day),
            tuple(name for name in played if name in self._with_triggers - self._lasting),
        )

    def moment(self, day: int, time: Time, state: SoloState, rolls: tuple[int, ...] = ()) -> Moment:
        cards = [Owner("mission_cards", name) for name in self.scenario.given_missions]
        return Moment(
            day, time, (*cards, *(Owner("equipment", name) for name in state.lasting + state.playing)), (), rolls
        )

    def ways(self, day: int, state: SoloState, origins: Mask = -1) -> list[WayToMove]:
        if (key := (day, state, origins)) not in self._ways:
            distinct: dict[object, WayToMove] = {}
            for way in self._all_ways(day, state, origins):
                distinct.setdefault(way[:4], way)
            self._ways[key] = list(distinct.values())
        return self._ways[key]

    def _faces(self) -> list[tuple[int, Effect]]:
        return list(enumerate(self.scenario.catalogue.die, 1))

    def _walk(self, board: Scenario, day: int, rules: MoveRules, bonus: int) -> Walk:
        return board.walk(day, rules, bonus)

    def mornings(self, day: int, state: SoloState, origins: Mask) -> Iterator[tuple[Mask, SoloState, tuple[int, ...]]]:
        """What a morning's dice and triggers can lead to: from which camps, to which state, and by which rolls."""
        referee = self.referee
        for rolls in product(*(range(1, 7 if index in referee.tokens else 2) for index in self.scenario.drifting)):
            if referee.is_idle:
                yield -1, state, rolls
                continue
            moment, origins = self.moment(day, "morning", state, rolls), origins & self.scenario.board.everywhere
            for cells, reaction in referee.reactions(state.changes, state.carried, moment, origins):
                changes = referee.from_day(reaction.changes, day)
                yield cells, state._replace(changes=changes, winner=reaction.seen.winner), rolls

    def _all_ways(self, day: int, state: SoloState, origins: Mask) -> Iterator[WayToMove]:
        faces: list[tuple[int | None, list[Effect]]] = [(None, [])]
        if day in self.scenario.file.event.die:
            faces = [(number, [face]) for number, face in self._faces()]
        for (cells, morning, rolls), card in product(self.mornings(day, state, origins), (None, *state.hand)):
            board, played = self.scenario.changed(morning.changes.marks), (*state.lasting, *filter(None, [card]))
            left = morning._replace(
                hand=tuple(name for name in state.hand if name != card),
                lasting=tuple(name for name in played if name in self._lasting),
                playing=tuple(name for name in played if name in self._with_triggers - self._lasting),
            )
            for number, face in faces:
                effects = [*face, *map(self._effects.__getitem__, played)]
                rules = board.move_rules(day, board.given_missions, map(Played, effects))
                walk = self._walk(board, day, rules, board.steps_from(state.carried))
                yield WayToMove(walk, rules.camp_again, left, cells, number, card, rolls)

    def _helps(self) -> list[Effect]:
        return list(self._effects.values())

    @cached_property
    def _utmost(self) -> list[WayToMove]:
        """By day from 1, a way at least as good as any real one: each card, each face and each load at once."""
        scenario, found = self.scenario, []
        bonus, written = scenario.most_steps_carried, scenario.triggers.written
        effects = [effect for index in self.referee.triggers for effect in written[index].then]
        for day in range(1, scenario.days + 1):
            faces = scenario.catalogue.die if day in scenario.file.event.die else ()
            optional = [*faces, *self._helps(), *[effect.rules for effect in effects if effect.rules] * day]
            choices = [[], *([Played(effect)] for effect in dict.fromkeys(optional))]
            variants = [scenario.move_rules(day, scenario.given_missions, played) for played in choices]
            costs = dict(sorted((pair for rules in variants for pair in rules.costs), key=lambda pair: -pair[1]))
            steps = max(rules.steps for rules in variants) + sum(
                max(0, effect.alien_extra_steps) for effect in optional
            )
            walk = scenario.walk(day, variants[0]._replace(steps=steps, costs=tuple(costs.items())), bonus)
            found.append(WayToMove(walk, any(rules.camp_again for rules in variants), self.start))
        return found

    @cached_property
    def enterable(self) -> set[str]:
        """Every terrain that some rule, card or roll may let the Alien enter."""
        scenario = self.scenario
        effects = [*scenario.triggers.rule_changes, *self._helps(), *scenario.catalogue.die]
        effects += [
            effect for day in range(scenario.days + 1) for effect in scenario.effects(day, scenario.given_missions)
        ]
        prices = [scenario.catalogue.rules.alien_costs, *filter(None, (effect.alien_costs for effect in effects))]
        return {terrain for costs in prices for terrain in priced(costs)}

    @cached_property
    def may_camp_again(self) -> bool:
        return any(way.camp_again for way in self._utmost)

    @cached_property
    def open_cells(self) -> Mask:
        return self._anywhere | union(way.walk.open_cells for way in self._utmost)

    @cached_property
    def _anywhere(self) -> Mask:
        """Every cell if play can change the terrain, or a token that bears on a route. Nothing is then ruled out."""
        scenario, written = self.scenario, self.scenario.triggers.written
        tokens = [token.label for token, kind in scenario.tokens if kind.jumps or "alien" in kind.blocks]
        reshapes = any(one.terrain or one.spread for index in self.referee.triggers for one in written[index].then)
        return scenario.board.everywhere if reshapes or any(map(scenario.may_move, tokens)) else 0

    def spreading(self, origins: Mask) -> Iterator[Mask]:
        """After each day, a set of cells that holds every camp so far."""
        for way in self._utmost:
            origins |= way.walk.reach(origins) | self._anywhere
            yield origins

    @cached_property
    def in_play(self) -> Mask:
        """Every cell that the Alien could ever stand on or enter."""
        cells = union(self.spreading(self.scenario.starts))
        return cells | self._utmost[0].walk.jump(cells)


class WorstMobility(Mobility):
    """A harder game than the Agents can make it: each day has the worst roll, fewer steps and some closed cells."""

    def __init__(self, scenario: Scenario, lost_steps: int, closed_by_day: Sequence[Mask]) -> None:
        super().__init__(scenario)
        self._lost_steps, self._closed = lost_steps, closed_by_day

    def _faces(self) -> list[tuple[int, Effect]]:
        return [min(super()._faces(), key=lambda face: face[1].alien_extra_steps)]

    def _walk(self, board: Scenario, day: int, rules: MoveRules, bonus: int) -> Walk:
        return super()._walk(board, day, rules, bonus - self._lost_steps).without(self._closed[day])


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
        goal = missions.or_by_trigger(scenario, goals.rewritten(goal, self._within_reach))
        self._flagged = [index for index in mobility.referee.triggers if self._flag(index)]
        flags = list(filter(None, map(self._flag, self._flagged)))
        self.automaton = Automaton(
            goal if deadline is None else goals.due_by(goal, deadline), Happening.CAMP, budget, flags
        )
        self.start: Phase = self.automaton.start, mobility.start
        self.counts_steps = Happening.STEPS in self.automaton.events
        self._cost_to_react = 0 if mobility.referee.is_idle else _STEPS_TO_REACT + len(mobility.referee.triggers)
        self._plain_walks: dict[object, Walk | None] = {}
        fetched = (union(tally.targets) for tally in self.automaton.tallies if tally.event == Happening.FETCH)
        self.tracked = scenario.heavy_cargo | mobility.referee.cargo | missions.to_deliver(scenario, self.automaton)
        self.tracked |= union(fetched)

    def _flag(self, index: int) -> Tally | None:
        """For a trigger that the route raises, whatever the camp: what the automaton must remember for it."""
        scenario, trigger = self.scenario, self.scenario.triggers.written[index]
        if not ((cross := trigger.when.cross) or trigger.when.steps):
            return None
        place, targets = cross if cross and scenario.may_change(cross) else None, []
        for day in range(scenario.days + 1):
            cells = scenario.select(cross, day) if cross and not place else scenario.board.everywhere
            targets.append(cells if day in (trigger.on_days or (day,)) else 0)
        return Tally(trigger.when.event, tuple(targets), 1, least=trigger.when.steps or 0, place=place)

    def _within_reach(self, demand: Tally | Never) -> Goal:
        """A count of more cells than the Alien could ever get to is plainly impossible."""
        if isinstance(demand, Never):
            return demand
        if (union(demand.targets) & self.mobility.in_play).bit_count() >= demand.count:
            return demand
        return replace(demand, targets=(0,) * len(demand.targets))

    def places(self, day: int, state: SoloState) -> Places:
        """For the goal's places that play can change."""
        return self.scenario.changed(state.changes.marks).places(day) if self._has_changing_places else None

    @cached_property
    def _has_changing_places(self) -> bool:
        return any(tally.place for tally in self.automaton.tallies)

    def ways(self, day: int, state: SoloState, origins: Mask = -1) -> list[WayToMove]:
        ways = self.mobility.ways(day, state, origins)
        self.automaton.budget.spend(self._cost_to_react * len(ways))
        return ways

    def is_over(self, day: int, phase: Phase) -> bool:
        stage, automaton = phase[0], self.automaton
        ends = phase[1].winner or day == self.days or stage == automaton.lost
        return bool(ends or (self.sudden and day > 0 and automaton.is_met(stage)))

    def is_won(self, phase: Phase) -> bool:
        return phase[1].winner != "agents" and self.automaton.is_met(phase[0])

    def wins_in_the_morning(self, day: int, stage: Stage, way: WayToMove) -> bool:
        return self.is_won((self.automaton.after(stage, Event(Happening.WIN), day), way.state))

    def after_crossing(self, day: int, stage: Stage, route: Route, places: Places) -> Stage:
        for cell in route:
            stage = self.automaton.after(stage, Event(Happening.CROSS, cell), day, places)
        return stage

    def after_spending(self, day: int, stage: Stage, steps: int) -> Stage:
        return self.automaton.after(stage, Event(Happening.STEPS, amount=steps), day) if self.counts_steps else stage

    def plain_walk(self, day: int, stage: Stage, way: WayToMove) -> Walk | None:
        """A walk on which any route to a camp is as good as another, unless today's route or its length counts."""
        automaton, walk, places = self.automaton, way.walk, self.places(day, way.state)
        if self.counts_steps and automaton.watched(stage, Happening.STEPS, day):
            return None
        if not (watched := automaton.watched(stage, Happening.CROSS, day, places)):
            return walk
        if (key := (day, stage, walk, places)) not in self._plain_walks:
            branches = automaton.branches(stage, Happening.CROSS, day, watched, places)
            only_a_ban = all(crossed == automaton.lost for _, crossed in branches)
            self._plain_walks[key] = walk.without(watched) if only_a_ban else None
        return self._plain_walks[key]

    def evenings(self, day: int, phase: Phase, camps: Mask = -1) -> Iterator[tuple[Mask, Phase]]:
        """Splits `camps` by the phase that each leads to."""
        (stage, state), automaton, referee = phase, self.automaton, self.mobility.referee
        board, places = self.scenario.changed(state.changes.marks), self.places(day, state)
        dividers = board.watches(day) if Happening.DETECTED in automaton.events else []
        dividers += [1 << token for token in cells_in(self.tracked & ~state.carried)]
        for count in automaton.open_counts(stage, Happening.DELIVER):
            dividers.append(places(count.tally.place) if places and count.tally.place else count.tally.targets[day])
        branches = list(automaton.branches(stage, Happening.CAMP, day, board.board.everywhere & camps, places))
        if not dividers and referee.is_idle:
            yield from ((cells, (automaton.next_period(camped, day), state)) for cells, camped in branches)
            return
        raised = list(compress(self._flagged, automaton.raised(stage)))
        moment = self.mobility.moment(day, "move", state)
        for cells, _ in branches:
            for part, reaction in referee.reactions(state.changes, state.carried, moment, cells, raised, dividers):
                automaton.budget.spend(self._cost_to_react + len(dividers) // _CUTS_A_STEP)
                camped = stage
                for event in reaction.events:
                    camped = automaton.after(camped, event, day, places)
                changes, winner = referee.from_day(reaction.changes, day + 1), reaction.seen.winner
                after = SoloState(state.hand, state.lasting, reaction.carried & self.tracked, changes, (), winner)
                yield part, (automaton.next_period(camped, day), after)

    def blurred(self, state: SoloState) -> SoloState | None:
        """A state at least as hopeful that remembers few of the Alien's past cells, or None if there is none."""
        state = self.without_closures(state)
        changed = (
            1 if mark.token is None else (mark.cells ^ self.scenario.token_cells(mark.token)).bit_count()
            for mark in state.changes.marks
            if mark.is_local
        )
        return state if sum(changed) <= self._cells_remembered else None

    def without_closures(self, state: SoloState) -> SoloState:
        """Opens the cells that were closed around the Alien again, if that can only help it."""
        if not (state.is_local and self.closing_only_hinders):
            return state
        marks = tuple(mark for mark in state.changes.marks if not (mark.is_local and mark.terrain))
        return state._replace(changes=state.changes._replace(marks=marks))

    @cached_property
    def closing_only_hinders(self) -> bool:
        """Whether triggers change terrain only to close it, and nothing else looks at those cells."""
        scenario = self.scenario
        triggers = [scenario.triggers.written[index] for index in self.mobility.referee.triggers]
        effects = [effect for trigger in triggers for effect in trigger.then]
        enterable = self.mobility.enterable
        entered = [*(tally.place for tally in self.automaton.tallies), *(trigger.when.place for trigger in triggers)]
        seen_afar = [
            part.near.of for where in entered if isinstance(where, Where) for _, part in where.walk(()) if part.near
        ]
        seen_afar += [test.alien for trigger in triggers for test in trigger.conditions if test.alien]
        seen_afar += [one.at for effect in effects for one in effect.tokens.values() if one.at]
        return any(effect.terrain for effect in effects) and not (
            any(part.terrain for where in seen_afar for _, part in where.walk(()))
            or any(effect.spread or (effect.terrain and effect.terrain.becomes in enterable) for effect in effects)
        )

    @cached_property
    def _cells_remembered(self) -> int:
        """How many of the cells where the Alien has changed something an outlook can afford to tell apart."""
        scenario, cells = self.scenario, 0
        for trigger in (scenario.triggers.written[index] for index in self.mobility.referee.triggers):
            if any(where.here for _, where in trigger.places(())):
                cells |= scenario.select(trigger.when.camp) if trigger.when.camp else scenario.board.everywhere
        if cells == scenario.board.everywhere:
            return 1
        sets = accumulate(comb(cells.bit_count(), size) for size in range(1, scenario.days + 1))
        return max(1, sum(count <= _MOST_SETS_OF_CELLS for count in sets))
