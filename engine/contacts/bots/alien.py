"""The casual Alien: it draws its camp by lot, favouring those that serve its mission and keep it from the Agents."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from playproof.engine.contacts import cards, missions
from playproof.engine.contacts.actions import END, Action
from playproof.engine.contacts.alien_turn import AfterMoving, AlienTurn, no_camp, stride_of
from playproof.engine.contacts.bots.plans import Camps, Plan, Waves, any_cell, plan_for
from playproof.engine.contacts.bots.player import LegalActions, Player
from playproof.engine.contacts.bots.repertoire import repertoire
from playproof.engine.contacts.course import Kit, Phase
from playproof.engine.contacts.set_up import MOST_STAGES_KEPT, Start
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.views import View
from playproof.engine.contacts.walking import Walk
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, holds, mask_of, union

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


class Lot(NamedTuple):
    odds: float
    cells: Mask
    camps: Camps


class Prospect(NamedTuple):
    walk: Walk
    waves: Waves
    allowed: Mask
    lots: list[Lot]


def lots_among(found: Sequence[Camps], threats: Threats, temper: Temper, left: int) -> list[Lot]:
    """`left` is how many things the mission asked for before this move."""
    catches, scans = threats.catches, threats.scans & ~threats.catches
    grounds = (~(catches | scans), 1.0), (scans, temper.scannable), (catches, temper.catchable * temper.scannable)
    lots = []
    for camps in found:
        odds = temper.progress ** min(left - camps.left, 9) * temper.day_to_spare**camps.days_to_spare
        for ground, safety in grounds:
            if cells := camps.cells & ground:
                lots.append(Lot(odds * safety * cells.bit_count(), cells, camps))
    return lots


def threats_on(table: Table, announced: Sequence[Action] = ()) -> Threats:
    catches = scans = 0
    for slot, pawn in enumerate(table.team):
        can = repertoire(table, slot)
        if not announced or announced[0].agent != pawn.name:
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
    plan: Plan
    # As of the end of day `_days_counted`.
    _stage: Stage

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._days_counted = 0
        self._carried: Mask = 0

    def play(self, view: View, legal_actions: LegalActions) -> Action:
        if isinstance(view.step, AlienTurn):
            return self._turn(view) or self.random.choice(legal_actions())
        if isinstance(view.step, AfterMoving):
            return self._hindrance(view.table(self.plan.scenario))
        if isinstance(view.step, Start):
            return self._start(view) or self.random.choice(legal_actions())
        return self.random.choice(legal_actions())

    def _start(self, view: View) -> Action | None:
        scenario = view.scenario
        # A token that the Agents hide may be on any cell that it could go on.
        hidden = (index for index, (token, _) in enumerate(scenario.tokens) if token.secret and token.by == "agents")
        placement = (*view.placement, *((index, scenario.placing_area(index)) for index in hidden))
        plan = self.plan = plan_for(scenario, placement, view.missions)
        self._stage = plan.automaton.start
        if not (parts := list(plan.by_days_to_spare(0, plan.course.start, plan.starts))):
            return None
        odds = [cells.bit_count() * self.temper.day_to_spare**spare for cells, spare in parts]
        return Action("start", cells=(any_cell(self.random.choices(parts, odds)[0][0], self.random),))

    def _count_days(self, view: View) -> None:
        plan, automaton = self.plan, self.plan.automaton
        while self._days_counted < view.day - 1:
            day = self._days_counted = self._days_counted + 1
            route, stage = view.routes[day], self._stage
            if missions.CROSS in automaton.events:
                stage = plan.course.after_crossing(day, stage, route)
            stage = missions.after_camping(plan.scenario, automaton, stage, day, route[-1], self._carried)
            self._carried = missions.picked_up(plan.scenario, self._carried, route[-1])
            for deed in view.deeds if missions.DETECTED in automaton.events else ():
                if deed[:2] == (missions.DETECTED, day):
                    stage = automaton.after(stage, missions.DETECTED, day, route[-1])
            self._stage = automaton.next_period(stage, day)
        if self._stage > MOST_STAGES_KEPT:
            plan_for.cache_clear()

    def _phase(self, table: Table) -> Phase:
        given, equipment = self.plan.course.means.kit.hand, table.scenario.catalogue.equipment
        hand = tuple(name for name in given if name in table.hands["alien"])
        lasting = tuple(name for name in given if name not in hand and equipment[name].lasts == "game")
        return self.plan.automaton.blurred(self._stage), Kit(hand, lasting, table.carried & self.plan.course.tracked)

    def _prospect(self, table: Table, threats: Threats) -> Prospect:
        plan, stride, phase = self.plan, stride_of(table), self._phase(table)
        walk = plan.scenario.walk(table.day, stride.pace, plan.scenario.steps_from(table.carried))
        waves = plan.waves(table.day, walk, stride.closed, phase[0], 1 << table.alien)
        allowed = ~no_camp(table, stride)
        found = plan.within_reach(table.day, waves, phase, allowed)
        temper = self.temper
        if missions.DETECTED in plan.automaton.events:
            temper = temper._replace(scannable=temper.scannable / 3)
        return Prospect(walk, waves, allowed, lots_among(found, threats, temper, plan.automaton.distance(phase[0])))

    def _turn(self, view: View) -> Action | None:
        self._count_days(view)
        table = view.table(self.plan.scenario)
        threats = threats_on(table, view.announced)
        prospect = self._prospect(table, threats)
        if cards.may_still_play(table, "alien") and (card := self._preparation(table, threats, prospect)):
            return card
        if not prospect.lots:
            return self._flight(table, threats)
        camps, camp = self.pick(view, prospect.lots)
        fresh = self.plan.automaton.watched(self._stage, missions.CROSS, table.day)
        route = self.plan.route(table.day, prospect.walk, prospect.waves, camps.crossed, camp, fresh, self.random)
        return Action("move", cells=route)

    def pick(self, view: View, lots: list[Lot]) -> tuple[Camps, Cell]:
        odds, camped = [lot.odds for lot in lots], mask_of(route[-1] for route in view.routes)
        for _ in range(_CAMPS_TRIED):
            lot = self.random.choices(lots, odds)[0]
            camp = any_cell(lot.cells, self.random)
            if lot.camps.days_to_spare or self.onward(view.day, lot.camps.phase, camp, camped) != []:
                break
        return lot.camps, camp

    def onward(self, day: int, phase: Phase, camp: Cell, camped: Mask) -> list[Camps] | None:
        """The new camps that would leave hope tomorrow, or None if the game ends today."""
        plan = self.plan
        if plan.course.is_over(day, phase[0]):
            return None
        found = []
        for way in plan.course.means.ways(day + 1, phase[1]):
            waves = plan.waves(day + 1, way.walk, 0, phase[0], 1 << camp)
            allowed = ~(1 << camp | (0 if way.camp_again else camped))
            found += plan.within_reach(day + 1, waves, (phase[0], way.kit), allowed)
        return found

    def _flight(self, table: Table, threats: Threats) -> Action | None:
        """With no hope in sight it stays free, and takes what the mission asks for in case its luck turns."""
        stride, scenario = stride_of(table), self.plan.scenario
        walk = scenario.walk(table.day, stride.pace, scenario.steps_from(table.carried))
        waves = walk.waves(1 << table.alien, stride.closed)
        if not (ends := union(waves[1:]) & ~no_camp(table, stride)):
            return None
        ends = ends & ~threats.catches or ends
        camp = any_cell(ends & self.plan.wanted[table.day] or ends, self.random)
        route = self.plan.route(table.day, walk, [{0: wave} for wave in waves], 0, camp, 0, self.random)
        return Action("move", cells=route)

    def _preparation(self, table: Table, threats: Threats, plain: Prospect) -> Action | None:
        """A card to play before moving."""
        equipment = table.scenario.catalogue.equipment
        days_left = table.scenario.days - table.day
        best, to_beat = None, sum(lot.odds for lot in plain.lots) * (_WORTH_A_CARD if days_left > 1 else 1.2)
        for name in table.hands["alien"]:
            card = equipment[name]
            if card.effect and card.effect.changes_the_walk:
                for action in cards.uses(table, name, card)[:1]:
                    odds = sum(lot.odds for lot in self._prospect(tried(table, action), threats).lots)
                    if odds > to_beat:
                        best, to_beat = action, odds
        for name in table.hands["alien"]:
            if (
                not best
                and equipment[name].foresee
                and self.random.random() * days_left < 1 / len(table.hands["alien"])
            ):
                ends = union(lot.cells for lot in plain.lots)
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


def tried(table: Table, action: Action) -> Table:
    after = table.copy()
    cards.play(after, "alien", action)
    return after


def _danger(table: Table) -> float:
    reaches = (repertoire(table, slot) for slot in range(len(table.team)))
    return sum(holds(can.catches, table.alien) + holds(can.scans, table.alien) / 4 for can in reaches)
