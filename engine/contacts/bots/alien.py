"""The casual Alien: it draws its camp by lot, favouring those that serve its mission and keep it from the Agents."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from playproof.engine.contacts import cards, missions
from playproof.engine.contacts.agents import abilities_of
from playproof.engine.contacts.bots.foresight import Foresight, is_sure_start
from playproof.engine.contacts.bots.mission_guide import (
    Camps,
    MissionGuide,
    Moves,
    any_cell,
    drop_overgrown_guides,
    guide_for,
)
from playproof.engine.contacts.bots.player import Player, some_of
from playproof.engine.contacts.bots.repertoire import open_options, repertoire
from playproof.engine.contacts.days import AfterMoving, AlienTurn, coming_move, make_move, no_camp, open_walk
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import token_names
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.contacts.set_up import Start
from playproof.engine.contacts.table import END, GoalProgress, Table
from playproof.engine.contacts.walking import Route
from playproof.engine.core.actions import Action
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, Mask, holds, mask_of, union
from playproof.engine.core.bots import Options
from playproof.engine.core.flow import Event

_MOVES = AlienTurn, Start
_CAMPS_TRIED = 5
_STARTS_TRIED = 30
_MOVES_COMPARED = 5
# With this many days to spare, and this many steps a day, it does not play a line out to be sure of it.
_AMPLE_DAYS, _AMPLE_STEPS = 2, 3
# With this many safe camps that leave a day to spare, it keeps its cards.
_AMPLE_CAMPS = 3
# A card that changes the move is played when it makes the choice of camps this many times better.
_WORTH_A_CARD = 3


class Temper(NamedTuple):
    """What each thing multiplies the odds of a camp by."""

    progress: float
    day_to_spare: float
    catchable: float
    scannable: float
    # For having any day to spare, besides what each is worth.
    slack: float = 1
    # What `scannable` is divided by where detections count against the mission, and again for a fatal one.
    shyness: float = 3

    def time_to_spare(self, days: int) -> float:
        return self.slack * self.day_to_spare**days if days else 1


# It plans as if no Agent will hinder it, so it would rather risk a capture than give up its last spare day.
CASUAL = Temper(progress=15, day_to_spare=2, catchable=0.002, scannable=0.5, slack=1000, shyness=8)


class Threats(NamedTuple):
    catches: Mask
    scans: Mask


class Candidates(NamedTuple):
    """Camps that are all as good and as safe, and their odds of being picked."""

    odds: float
    cells: Mask
    camps: Camps


class Prospect(NamedTuple):
    """Today's move on one table."""

    moves: Moves
    allowed: Mask
    candidates: list[Candidates]


def candidates_among(
    found: Sequence[Camps], threats: Threats, temper: Temper, left: int, allowed: Mask = -1
) -> list[Candidates]:
    """`left` is how many things the mission asked for before this move."""
    catches, scans = threats.catches, threats.scans & ~threats.catches
    grounds = (~(catches | scans), 1.0), (scans, temper.scannable), (catches, temper.catchable * temper.scannable)
    candidates = []
    for camps in found:
        odds = temper.progress ** min(left - camps.left, 9) * temper.time_to_spare(camps.days_to_spare)
        for ground, safety in grounds:
            if cells := camps.cells & ground & allowed:
                candidates.append(Candidates(odds * safety * cells.bit_count(), cells, camps))
    return candidates


def _only(candidates: list[Candidates], cells: Mask) -> list[Candidates]:
    if cells == -1:
        return candidates
    kept = ((group, group.cells & cells) for group in candidates if group.cells & cells)
    return [Candidates(odds * left.bit_count() / was.bit_count(), left, camps) for (odds, was, camps), left in kept]


def threats_on(table: Table, announced: Sequence[Action] = ()) -> Threats:
    catches = scans = 0
    for slot, pawn in enumerate(table.team):
        can = repertoire(table, slot)
        if not announced or announced[0].piece != pawn.name:
            catches, scans = catches | can.catches, scans | can.scans
            continue
        options = open_options(abilities_of(table, slot), table.cell_of(slot))
        for action in announced:
            catches |= mask_of(action.cells) if action.verb != "detect" else 0
            for option in (option for option in options if option.route == action.cells):
                catches |= option.catch.cells & can.catches
                scans |= option.scan.cells & can.scans
    return Threats(catches, scans & ~table.scenario.cover(table.day))


class CasualAlien(Player):
    temper = CASUAL
    # How many ways to hinder the Agents it tries.
    most_plays = 1
    # Where there is a die, a wary guide comes first. Each has its stage, as of the end of day `_days_counted`.
    _guides: tuple[MissionGuide, ...] = ()
    _stages: tuple[Stage, ...] = ()
    _days_counted = 0
    _carried: Mask = 0
    # The cells that the Agents can search today.
    _threatened: Mask = -1
    # The one that it is listening to.
    guide: MissionGuide
    _stage: Stage

    def play(self, view: Table, options: Options) -> Action:
        if isinstance(question := view.steps[0], AfterMoving):
            return self._hindrance(view)
        if isinstance(question, _MOVES):
            self._catch_up(view)
            if action := self._start(view) if isinstance(question, Start) else self._turn(view):
                return action
        return self.random.choice(options())

    def _catch_up(self, view: Table) -> None:
        scenario = view.scenario
        if not self._guides:
            hoped = _as_hoped(scenario)
            wary = [guide_for(hoped, view.missions, is_wary=True)] if scenario.file.event.die else []
            self._guides = (*(guide for guide in wary if guide.starts), guide_for(hoped, view.missions))
            may_repeat = any(_lets_camp_again(view, name) for name in (*view.hands["alien"], *view.played))
            self._stages = tuple(_first_stage(guide, may_repeat) for guide in self._guides)
        while self._days_counted < view.day - 1:
            day = self._days_counted = self._days_counted + 1
            stages, places = [], scenario.places(day)
            for guide, stage in zip(self._guides, self._stages, strict=True):
                automaton = guide.automaton
                if any(automaton.open_counts(stage, kind) for kind in automaton.events):
                    for event in missions.events_of_day(scenario, day, view.routes[day], self._carried, view.history):
                        if event.kind in automaton.events:
                            stage = automaton.after(stage, event, day, places)
                stages.append(automaton.next_period(stage, day))
            self._stages = tuple(stages)
            self._carried = missions.picked_up(scenario, day, self._carried, view.routes[day][-1])
            drop_overgrown_guides(max(stages))

    def _start(self, view: Table) -> Action | None:
        drawn = []
        for guide, stage in zip(self._guides, self._stages, strict=True):
            phase, starts = (stage, guide.solo.start[1]), guide.starts
            repeats = _repeats(view, guide)
            for _ in range(min(_STARTS_TRIED, starts.bit_count())):
                parts = list(guide.by_days_to_spare(0, phase, starts))
                odds = [cells.bit_count() * self.temper.time_to_spare(spare) for cells, spare in parts]
                start = any_cell(self.random.choices(parts, odds)[0][0], self.random)
                if is_sure_start(guide, stage, start, repeats):
                    return Action("start", cells=(start,))
                drawn.append(start)
                starts ^= 1 << start
        return Action("start", cells=(drawn[0],)) if drawn else None

    def _prospect(self, table: Table, threats: Threats) -> Prospect:
        guide, move, automaton = self.guide, coming_move(table), self.guide.automaton
        played = [active.card for active in table.this_turn]
        state = guide.solo.mobility.state_on(
            table.day, table.hands["alien"], played, table.carried & guide.solo.tracked, table.changes
        )
        moves = guide.moves(table.day, open_walk(table, move), move.closed, (self._stage, state), table.alien)
        allowed, temper = ~no_camp(table, move), self.temper
        if Happening.DETECTED in automaton.events:
            is_fatal = automaton.after(self._stage, Event(Happening.DETECTED), table.day) == automaton.lost
            temper = temper._replace(scannable=temper.scannable / temper.shyness ** (1 + is_fatal))
        left = automaton.distance(automaton.blurred(self._stage))
        return Prospect(moves, allowed, candidates_among(moves.camps, threats, temper, left, allowed))

    def _turn(self, table: Table) -> Action | None:
        """It counts on the die only when every move that needs no luck ends within the Agents' reach."""
        threats = threats_on(table, table.announced)
        self._threatened = -1 if table.announced else threats.catches | threats.scans
        for guide, stage in zip(self._guides, self._stages, strict=True):
            self.guide, self._stage, is_last = guide, stage, guide is self._guides[-1]
            prospect = self._prospect(table, threats)
            if is_last and (card := self._preparation(table, threats, prospect)):
                return card
            if action := self._sure_move(table, prospect, -1 if is_last else ~threats.catches):
                return action
        for action, after in _with_each_card(table):
            if self._sure_camp(after, self._prospect(after, threats)):
                return action
        if prospect.candidates:
            return Action("move", cells=self._drawn(table, prospect.moves, prospect.candidates)[1])
        return self._flight(table, threats)

    def _sure_move(self, table: Table, prospect: Prospect, among: Mask) -> Action | None:
        """A move to one of those cells, drawn by lot if that is quick to do, after which it can still win."""
        guide, moves, candidates = self.guide, prospect.moves, _only(prospect.candidates, among)
        used, repeats = table.camped, _repeats(table, guide)
        tight = None
        for _ in range(_CAMPS_TRIED):
            if not candidates:
                break
            camps, route = self._drawn(table, moves, candidates)
            camp = route[-1]
            line = guide.evening(moves, camps, camp, route), camp, used | 1 << camp, repeats
            is_ample = camps.days_to_spare >= _AMPLE_DAYS and moves.walk.steps >= _AMPLE_STEPS
            if is_ample and line[0] == camps.phase and not (self.is_thorough or table.scenario.has_own_rules):
                return Action("move", cells=route)
            if Foresight(guide).can_finish(table.day, *line):
                # A blurred stage promises days to spare that may not be there.
                is_doubtful = camps.days_to_spare and line[0] != camps.phase and table.day < guide.solo.days
                if not is_doubtful or Foresight(guide).can_finish(table.day + 1, *line):
                    return Action("move", cells=route)
                tight = tight or route
            candidates = _only(candidates, ~(1 << camp))
        if not tight and (found := self._sure_camp(table, prospect, among)):
            tight = guide.route(moves, found[0].crossed, found[1])
        return Action("move", cells=tight) if tight else None

    def _sure_camp(self, table: Table, prospect: Prospect, among: Mask = -1) -> tuple[Camps, Cell] | None:
        used, repeats = table.camped, _repeats(table, self.guide)
        return Foresight(self.guide).sure_camp(prospect.moves, prospect.allowed & among, used, repeats)

    def _drawn(self, table: Table, moves: Moves, candidates: list[Candidates]) -> tuple[Camps, Route]:
        """Where triggers may give something away, it draws a few moves, and favours those that tell the least."""
        drawn = []
        for _ in range(_MOVES_COMPARED if table.with_agents and table.scenario.triggers.written else 1):
            _, cells, camps = self.random.choices(candidates, [group.odds for group in candidates])[0]
            camp = any_cell(cells, self.random)
            drawn.append((camps, self.guide.route(moves, camps.crossed, camp, self.random)))
        if len(drawn) == 1:
            return drawn[0]
        hidden = _hiding_places(table, self.guide, [route for _, route in drawn])
        return self.random.choices(drawn, [cells**2 for cells in hidden])[0]

    def _flight(self, table: Table, threats: Threats) -> Action | None:
        """With no hope in sight it stays free, and takes what the mission asks for in case its luck turns."""
        move = coming_move(table)
        walk = open_walk(table, move)
        waves = walk.waves(1 << table.alien, move.closed)
        if not (ends := union(waves[1:]) & ~no_camp(table, move)):
            return None
        ends = ends & walk.origins(~no_camp(table, move) & ~ends & walk.open_cells) or ends
        ends = ends & ~threats.catches or ends
        camp = any_cell(ends & self.guide.wanted[table.day] or ends, self.random)
        lost = self.guide.automaton.lost
        moves = Moves(table.day, walk, (lost, self.guide.solo.start[1]), 0, 0, [{lost: wave} for wave in waves], [])
        return Action("move", cells=self.guide.route(moves, lost, camp, self.random))

    def _preparation(self, table: Table, threats: Threats, plain: Prospect) -> Action | None:
        """A card to play before moving."""
        if not cards.may_still_play(table, "alien"):
            return None
        roomy = union(group.cells for group in plain.candidates if group.camps.days_to_spare)
        is_at_ease = (roomy & ~threats.catches).bit_count() >= _AMPLE_CAMPS
        if (self.is_thorough or not is_at_ease) and (card := self._card_for_a_better_camp(table, threats, plain)):
            return card
        equipment, hand = table.scenario.catalogue.equipment, table.hands["alien"]
        for name in hand:
            if equipment[name].foresee and self.random.random() * (table.scenario.days - table.day) < 1 / len(hand):
                ends = union(group.cells for group in plain.candidates)
                slot = max(range(len(table.team)), key=lambda at: (repertoire(table, at).catches & ends).bit_count())
                return Action("play", names=(name, table.team[slot].name))
        return None

    def _card_for_a_better_camp(self, table: Table, threats: Threats, plain: Prospect) -> Action | None:
        price = _WORTH_A_CARD if table.scenario.days - table.day > 1 else 1.2
        best, to_beat = None, sum(group.odds for group in plain.candidates) * price
        for action, after in _with_each_card(table):
            prospect = self._prospect(after, threats)
            if (odds := sum(group.odds for group in prospect.candidates)) > to_beat and (
                self._sure_camp(after, prospect) or not self._sure_camp(table, plain)
            ):
                best, to_beat = action, odds
        return best

    def _hindrance(self, table: Table) -> Action:
        """The card, if any, that most lessens the danger to the camp just made."""
        days_left = table.scenario.days - table.day
        dangers = _dangers(table) if holds(self._threatened, table.alien) else []
        best, to_beat = END, sum(dangers) - (0.5 if days_left > len(table.hands["alien"]) else 0)
        if to_beat <= 0:
            return END
        harmless = {pawn.name for pawn, danger in zip(table.team, dangers, strict=True) if not danger}
        plays = [action for action in cards.plays(table, "alien") if harmless.isdisjoint(action.names[1:2])]
        for action in some_of(plays, self.most_plays, self.random):
            if to_beat > 0 and (danger := sum(_dangers(tried(table, action)))) < to_beat:
                best, to_beat = action, danger
        return best


def _as_hoped(known: Scenario) -> Scenario:
    """A token that the Agents hide is anywhere if the mission asks for it, and nowhere if a trigger waits for it."""
    feared = {name for trigger in known.triggers.written for name in token_names(trigger)}
    absent = [
        index for index in known.tokens_hidden_from("alien") if any(map(known.tokens[index][0].is_called, feared))
    ]
    return known.placed(tuple(pair for pair in known.placement if pair[0] not in absent)).changed(())


def _first_stage(guide: MissionGuide, may_repeat: bool) -> Stage:
    """Which camps have counted need not be remembered while none can be repeated."""
    automaton = guide.automaton
    if may_repeat or guide.solo.mobility.may_camp_again or not all(one.is_vague for one in automaton.blurred_tallies):
        return automaton.start
    return automaton.blurred(automaton.start)


def _lets_camp_again(table: Table, card: str) -> bool:
    """False for the other side's cards, and for those that are face down."""
    known = table.scenario.catalogue.equipment.get(card)
    return bool(known and known.effect and known.effect.camp_again)


def _repeats(table: Table, guide: MissionGuide) -> int:
    """How many camps its drawn cards let it repeat. The guide knows only of those that the file gives."""
    for active in table.next_move:
        if active.lasting and _lets_camp_again(table, active.card):
            return table.scenario.days
    repeats, given = 0, guide.solo.start[1].hand
    for name in table.hands["alien"]:
        repeats += name not in given and _lets_camp_again(table, name)
    return repeats


def _with_each_card(table: Table) -> Iterator[tuple[Action, Table]]:
    """The cards that bear on the coming move, each with the table once it is played."""
    for name in table.hands["alien"] if not table.card_played else ():
        card = table.scenario.catalogue.equipment[name]
        if card.triggers or (card.effect and card.effect.changes_the_walk):
            yield from ((action, tried(table, action)) for action in islice(cards.uses(table, name, card), 1))


def _hiding_places(view: Table, guide: MissionGuide, routes: Sequence[Route]) -> list[int]:
    """For each route, how many cells would still be possible for all that the Agents then know."""
    unmet = GoalProgress(guide.automaton, guide.automaton.lost)
    shown, tables = [], {}
    for route in routes:
        after = view.copy()
        after.goals = {"alien": unmet, "agents": unmet}
        make_move(after, route)
        shown.append((after.reports[len(view.reports) :], after.clues[len(view.clues) :]))
        tables[shown[-1]] = after
    left = {key: possible_cells(table).bit_count() if len(tables) > 1 else 1 for key, table in tables.items()}
    return [max(1, left[key]) for key in shown]


def tried(table: Table, action: Action) -> Table:
    after = table.copy()
    cards.play(after, "alien", action)
    return after


def _dangers(table: Table) -> list[float]:
    """How much each Agent threatens the Alien's camp."""
    alien, team = table.alien, (repertoire(table, slot) for slot in range(len(table.team)))
    return [(can.catches >> alien & 1) + (can.scans >> alien & 1) / 4 for can in team]
