"""The casual Alien: it draws its camp by lot, favouring those that serve its mission and keep it from the Agents."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from playproof.engine.contacts import cards, missions
from playproof.engine.contacts.bots.mission_guide import Camps, MissionGuide, Waves, any_cell, guide_for
from playproof.engine.contacts.bots.player import Player
from playproof.engine.contacts.bots.repertoire import repertoire
from playproof.engine.contacts.days import AfterMoving, AlienTurn, coming_move, no_camp, open_walk
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import token_names
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.set_up import MOST_STAGES_KEPT, Start
from playproof.engine.contacts.solo_game import Phase
from playproof.engine.contacts.table import END, Table
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.actions import Action
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, holds, mask_of, union
from playproof.engine.core.bots import Options

_PLAYS_TRIED = 6
_CAMPS_TRIED = 4
# A card that changes the move is played when it makes the choice of camps this many times better.
_WORTH_A_CARD = 3


class Temper(NamedTuple):
    """What each thing multiplies the odds of a camp by."""

    progress: float
    day_to_spare: float
    catchable: float
    scannable: float


CASUAL = Temper(progress=4, day_to_spare=3, catchable=0.01, scannable=0.5)


class Threats(NamedTuple):
    catches: Mask
    scans: Mask


class Candidates(NamedTuple):
    """Camps that are all as good and as safe, and their odds of being picked."""

    odds: float
    cells: Mask
    camps: Camps


class Prospect(NamedTuple):
    walk: Walk
    waves: Waves
    allowed: Mask
    candidates: list[Candidates]


def candidates_among(found: Sequence[Camps], threats: Threats, temper: Temper, left: int) -> list[Candidates]:
    """`left` is how many things the mission asked for before this move."""
    catches, scans = threats.catches, threats.scans & ~threats.catches
    grounds = (~(catches | scans), 1.0), (scans, temper.scannable), (catches, temper.catchable * temper.scannable)
    candidates = []
    for camps in found:
        odds = temper.progress ** min(left - camps.left, 9) * temper.day_to_spare**camps.days_to_spare
        for ground, safety in grounds:
            if cells := camps.cells & ground:
                candidates.append(Candidates(odds * safety * cells.bit_count(), cells, camps))
    return candidates


def threats_on(table: Table, announced: Sequence[Action] = ()) -> Threats:
    catches = scans = 0
    for slot, pawn in enumerate(table.team):
        can = repertoire(table, slot)
        if not announced or announced[0].piece != pawn.name:
            catches, scans = catches | can.catches, scans | can.scans
            continue
        for action in announced:
            catches |= mask_of(action.cells) if action.verb != "detect" else 0
            for option in (option for option in can.options if option.route == action.cells):
                catches |= option.catch.cells & can.catches
                scans |= option.scan.cells & can.scans
    return Threats(catches, scans)


class CasualAlien(Player):
    temper = CASUAL
    guide: MissionGuide
    # As of the end of day `_days_counted`.
    _stage: Stage
    _has_begun = False

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._days_counted = 0
        self._carried: Mask = 0

    def play(self, view: Table, options: Options) -> Action:
        if not self._has_begun:
            self._has_begun, self.guide = True, guide_for(_as_hoped(view.scenario), view.missions)
            self._stage = self.guide.automaton.start
        if isinstance(view.question, AlienTurn):
            return self._turn(view) or self.random.choice(options())
        if isinstance(view.question, AfterMoving):
            return self._hindrance(view)
        if isinstance(view.question, Start):
            return self._start(view) or self.random.choice(options())
        return self.random.choice(options())

    def _start(self, view: Table) -> Action | None:
        guide = self.guide
        if not (parts := list(guide.by_days_to_spare(0, guide.solo.start, guide.starts))):
            return None
        odds = [cells.bit_count() * self.temper.day_to_spare**spare for cells, spare in parts]
        return Action("start", cells=(any_cell(self.random.choices(parts, odds)[0][0], self.random),))

    def _count_days(self, view: Table) -> None:
        scenario, automaton = view.scenario, self.guide.automaton
        while self._days_counted < view.day - 1:
            day = self._days_counted = self._days_counted + 1
            route, stage = view.routes[day], self._stage
            for event in missions.events_of_day(scenario, day, route, self._carried, view.history):
                stage = automaton.after(stage, event, day, scenario.places(day))
            self._carried = missions.picked_up(scenario, day, self._carried, route[-1])
            self._stage = automaton.next_period(stage, day)
        if self._stage > MOST_STAGES_KEPT:
            guide_for.cache_clear()

    def _phase(self, table: Table) -> Phase:
        solo, played = self.guide.solo, [active.card for active in table.this_turn]
        state = solo.mobility.state_on(
            table.day, table.hands["alien"], played, table.carried & solo.tracked, table.changes
        )
        return solo.automaton.blurred(self._stage), state

    def _prospect(self, table: Table, threats: Threats) -> Prospect:
        guide, move, phase = self.guide, coming_move(table), self._phase(table)
        walk = open_walk(table, move)
        waves = guide.waves(table.day, walk, move.closed, phase, 1 << table.alien)
        allowed = ~no_camp(table, move)
        found = guide.within_reach(table.day, waves, phase, allowed)
        temper = self.temper
        if Happening.DETECTED in guide.automaton.events:
            temper = temper._replace(scannable=temper.scannable / 3)
        return Prospect(
            walk, waves, allowed, candidates_among(found, threats, temper, guide.automaton.distance(phase[0]))
        )

    def _turn(self, table: Table) -> Action | None:
        self._count_days(table)
        threats = threats_on(table, table.announced)
        prospect = self._prospect(table, threats)
        if cards.may_still_play(table, "alien") and (card := self._preparation(table, threats, prospect)):
            return card
        if not prospect.candidates:
            return self._flight(table, threats)
        camps, camp = self.pick(table, prospect.candidates)
        fresh = self.guide.automaton.watched(self._stage, Happening.CROSS, table.day, table.scenario.places(table.day))
        crossed = camps.crossed, self._phase(table)[1]
        route = self.guide.route(table.day, prospect.walk, prospect.waves, crossed, camp, fresh, self.random)
        return Action("move", cells=route)

    def pick(self, view: Table, candidates: list[Candidates]) -> tuple[Camps, Cell]:
        odds, camped = [group.odds for group in candidates], mask_of(route[-1] for route in view.routes)
        for _ in range(_CAMPS_TRIED):
            group = self.random.choices(candidates, odds)[0]
            camp = any_cell(group.cells, self.random)
            if group.camps.days_to_spare or self.onward(view.day, group.camps.phase, camp, camped) != []:
                break
        return group.camps, camp

    def onward(self, day: int, phase: Phase, camp: Cell, camped: Mask) -> list[Camps] | None:
        """The new camps that would leave hope tomorrow, or None if the game ends today."""
        guide = self.guide
        if guide.solo.is_over(day, phase):
            return None
        found = []
        for way in guide.solo.mobility.ways(day + 1, phase[1], 1 << camp if phase[1].is_local else -1):
            if not holds(way.origins, camp) or way.state.winner == "agents":
                continue
            if way.state.winner:
                return None
            waves = guide.waves(day + 1, way.walk, 0, (phase[0], way.state), 1 << camp)
            allowed = ~(1 << camp | (0 if way.camp_again else camped))
            found += guide.within_reach(day + 1, waves, (phase[0], way.state), allowed)
        return found

    def _flight(self, table: Table, threats: Threats) -> Action | None:
        """With no hope in sight it stays free, and takes what the mission asks for in case its luck turns."""
        move = coming_move(table)
        walk = open_walk(table, move)
        waves = walk.waves(1 << table.alien, move.closed)
        if not (ends := union(waves[1:]) & ~no_camp(table, move)):
            return None
        ends = ends & ~threats.catches or ends
        camp = any_cell(ends & self.guide.wanted[table.day] or ends, self.random)
        lost = self.guide.automaton.lost
        route = self.guide.route(
            table.day, walk, [{lost: wave} for wave in waves], (lost, self.guide.solo.start[1]), camp, 0, self.random
        )
        return Action("move", cells=route)

    def _preparation(self, table: Table, threats: Threats, plain: Prospect) -> Action | None:
        """A card to play before moving."""
        equipment = table.scenario.catalogue.equipment
        days_left = table.scenario.days - table.day
        best, to_beat = None, sum(group.odds for group in plain.candidates) * (_WORTH_A_CARD if days_left > 1 else 1.2)
        for name in table.hands["alien"]:
            card = equipment[name]
            if card.triggers or (card.effect and card.effect.changes_the_walk):
                for action in islice(cards.uses(table, name, card), 1):
                    odds = sum(group.odds for group in self._prospect(tried(table, action), threats).candidates)
                    if odds > to_beat:
                        best, to_beat = action, odds
        for name in table.hands["alien"]:
            if (
                not best
                and equipment[name].foresee
                and self.random.random() * days_left < 1 / len(table.hands["alien"])
            ):
                ends = union(group.cells for group in plain.candidates)
                slot = max(range(len(table.team)), key=lambda at: (repertoire(table, at).catches & ends).bit_count())
                best = Action("play", names=(name, table.team[slot].name))
        return best

    def _hindrance(self, table: Table) -> Action:
        """The card, if any, that most lessens the danger to the camp just made."""
        days_left = table.scenario.days - table.day
        if not (danger := _danger(table)):
            return END
        best, to_beat = END, danger - (0.5 if days_left > len(table.hands["alien"]) else 0)
        plays = cards.plays(table, "alien")
        for action in self.random.sample(plays, min(len(plays), _PLAYS_TRIED)):
            if (danger := _danger(tried(table, action))) < to_beat:
                best, to_beat = action, danger
        return best


def _as_hoped(known: Scenario) -> Scenario:
    """A token that the Agents hide is anywhere if the mission asks for it, and nowhere if a trigger waits for it."""
    feared = {name for trigger in known.triggers.written for name in token_names(trigger)}
    absent = [
        index for index in known.tokens_hidden_from("alien") if any(map(known.tokens[index][0].is_called, feared))
    ]
    return known.placed(tuple(pair for pair in known.placement if pair[0] not in absent)).changed(())


def tried(table: Table, action: Action) -> Table:
    after = table.copy()
    cards.play(after, "alien", action)
    return after


def _danger(table: Table) -> float:
    reaches = (repertoire(table, slot) for slot in range(len(table.team)))
    return sum(holds(can.catches, table.alien) + holds(can.scans, table.alien) / 4 for can in reaches)
