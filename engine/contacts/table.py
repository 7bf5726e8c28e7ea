"""All that is on the table in 1ers Contacts, secrets included, and how the Alien is found and the game ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from playproof.engine.contacts.knowledge import Clue, Report, SeenMove
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import NO_CHANGES, AgentEffect, Changes, Moment, Reaction, Said, Time, referee_of
from playproof.engine.contacts.scenario import Owner, Placement, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core import flow
from playproof.engine.core.actions import Action
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, holds
from playproof.engine.core.flow import Event
from playproof.schemas.contacts.secret_file import Side

END = Action("end")
_KEPT_IN_HISTORY = frozenset((Happening.DETECTED, Happening.VISIT, Happening.COUNTER))


class Pawn(NamedTuple):
    """One Agent of the team."""

    name: str
    cell: Cell | None = None
    barrier: Cell | None = None
    # For a mimic: the Agents lent to it, those of them that are face down, and the one that it is today.
    lent: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    form: str | None = None


class ActiveEffect(NamedTuple):
    """A played card that is in force, by its name, or else a rolled face of the die, by its number."""

    card: str = ""
    face: int = 0
    # The Agents that it bears on, by their place in the team; none means all.
    slots: tuple[int, ...] = ()
    lasting: bool = False


class GoalProgress(NamedTuple):
    """A goal, and how far it has got."""

    automaton: Automaton
    stage: Stage

    @property
    def is_met(self) -> bool:
        return self.automaton.is_met(self.stage)


@lru_cache(maxsize=1024)
def _all_but(slots: tuple[int, ...], size: int) -> tuple[int, ...]:
    return tuple(slot for slot in range(size) if slot not in slots)


@dataclass
class Table(flow.Table):
    scenario: Scenario
    with_agents: bool
    # In a challenge, how many earlier games each side has won.
    wins: Mapping[Side, int] = field(default_factory=dict)
    # A key of `words.ENDINGS`.
    ending: str | None = None
    day: int = 0

    team: tuple[Pawn, ...] = ()
    hands: Mapping[Side, tuple[str, ...]] = field(default_factory=dict)
    # Cards that a side has drawn, and has yet to choose from.
    drawn: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    placement: Placement = ()

    # By day; day 0 is the start camp alone.
    routes: tuple[Route, ...] = ()
    steps_spent: int = 0
    carried: Mask = 0
    # Terrain of which the Alien has named the first cell that it entered.
    revealed: tuple[str, ...] = ()

    next_move: tuple[ActiveEffect, ...] = ()
    this_turn: tuple[ActiveEffect, ...] = ()
    swapped: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    card_played: bool = False
    # What an Agent has announced to the Oracle and then, once the Agents' turn has come, what is left of it.
    announced: tuple[Action, ...] = ()
    promised: tuple[Action, ...] = ()
    # A turn is being announced, so nothing is asked of the Alien.
    rehearsing: bool = False

    # What triggers have changed, and today's dice for the tokens that drift. `scenario` has the same marks.
    changes: Changes = NO_CHANGES
    rolls: tuple[int, ...] = ()
    on_agents: tuple[AgentEffect, ...] = ()
    # The Alien has survived a capture, and has not moved since.
    is_spared: bool = False

    # The Alien's goal, what the Agents need besides a capture, and what wins for them at once.
    goals: Mapping[str, GoalProgress] = field(default_factory=dict)
    # The Alien's stage at the end of each day.
    stages: tuple[Stage, ...] = ()

    detections: int = 0
    seen_moves: tuple[SeenMove, ...] = ()
    clues: tuple[Clue, ...] = ()
    played: tuple[str, ...] = ()
    reports: tuple[Report, ...] = ()
    # Detections, visits and counters, each with its day: the events that a move's route does not tell.
    history: tuple[tuple[int, Event], ...] = ()

    @property
    def alien(self) -> Cell:
        return self.routes[-1][-1]

    @property
    def camps(self) -> list[Cell]:
        return [route[-1] for route in self.routes]

    @property
    def camped(self) -> Mask:
        cells = 0
        for route in self.routes:
            cells |= 1 << route[-1]
        return cells

    @property
    def landscape(self) -> Landscape:
        return self.scenario.landscapes[self.day]

    @property
    def agent_cells(self) -> Mask:
        cells = 0
        for pawn in self.team:
            if pawn.cell is not None:
                cells |= 1 << pawn.cell
        return cells

    @property
    def barriers(self) -> Mask:
        cells = 0
        for pawn in self.team:
            if pawn.barrier is not None:
                cells |= 1 << pawn.barrier
        return cells

    @property
    def reserve(self) -> list[str]:
        taken = {name for pawn in self.team for name in (pawn.name, *pawn.lent)}
        return [name for name in self.scenario.catalogue.agents if name not in taken]

    @property
    def waiting(self) -> tuple[int, ...]:
        """The places in the team of the Agents that have yet to play today."""
        return _all_but(self.acted, len(self.team))

    def cell_of(self, slot: int) -> Cell:
        cell = self.team[slot].cell
        assert cell is not None
        return cell

    def slot_of(self, name: str) -> int | None:
        for slot, pawn in enumerate(self.team):
            if pawn.name == name:
                return slot
        return None

    def set_pawn(self, slot: int, pawn: Pawn) -> None:
        self.team = (*self.team[:slot], pawn, *self.team[slot + 1 :])

    def set_hand(self, side: Side, cards: Sequence[str]) -> None:
        self.hands = {**self.hands, side: tuple(cards)}

    def happen(self, event: Event) -> None:
        self._happen_in_turn((event,))

    def _happen_in_turn(self, events: tuple[Event, ...]) -> None:
        self.events += events
        for event in events:
            if event.kind in _KEPT_IN_HISTORY:
                self.detections += event.kind == Happening.DETECTED
                self.history += ((self.day, event),)
        for name, (automaton, before) in self.goals.items():
            stage, heard = before, automaton.events
            for event in events if heard else ():
                if event.kind in heard:
                    stage = automaton.after(stage, event, self.day, self.scenario.places(self.day))
            if stage != before:
                self.goals = {**self.goals, name: GoalProgress(automaton, stage)}

    def moment(self, time: Time, deed: Event | None = None, slot: int | None = None) -> Moment:
        cards = [Owner("mission_cards", name) for name in self.missions]
        cards += [Owner("equipment", active.card) for active in self.this_turn if active.card]
        team = tuple((pawn.form or pawn.name, pawn.cell) for pawn in self.team if pawn.cell is not None)
        return Moment(self.day, time, tuple(cards), team, self.rolls * (time == "morning"), deed, slot)

    def react(self, time: Time, deed: Event | None = None, slot: int | None = None) -> Reaction | None:
        """Tries the triggers of this moment. For a move, which is the latest route, it raises the move's events too."""
        if time != "move" and not self.scenario.has_own_rules:
            return None
        referee = referee_of(self.scenario.changed(()))
        if self.rehearsing or self.outcome or (referee.is_idle and time != "move"):
            return None
        moment = Moment(self.day, time) if referee.is_idle else self.moment(time, deed, slot)
        reaction = referee.react(self.changes, self.carried, moment, self.alien, self.routes[-1], self.steps_spent)
        self.follow(reaction)
        if not referee.is_idle:
            self.reports += (Report(moment, reaction.seen),)
            self.on_agents += reaction.seen.on_agents
            self.clues += tuple(filter(None, map(self._clue_in, reaction.seen.said)))
        is_judged = time != "morning" and not (deed and deed.kind == Happening.CAPTURED)
        if reaction.seen.winner:
            self.finish(reaction.seen.winner, "trigger")
        elif is_judged and self.scenario.file.mission.ends_game and self.goals["alien"].is_met:
            self.finish("alien", "mission-ends-game")
        return reaction

    def follow(self, reaction: Reaction) -> None:
        """Takes on the secret side of a reaction, and lets the goals hear it."""
        self._happen_in_turn(reaction.events)
        self.changes, self.carried = reaction.changes, reaction.carried
        self.scenario = self.scenario.changed(reaction.changes.marks)

    def _clue_in(self, said: Said) -> Clue | None:
        if said.is_counter or (day := len(self.routes) - 1 - said.number) < 0:
            return None
        camp, landscape = self.routes[day][-1], self.scenario.landscapes[day if said.number else self.day]
        areas = {"zone": landscape.zones.values(), "terrain": landscape.terrain.values()}.get(said.about, [1 << camp])
        return Clue("camped", day, next(cells for cells in areas if holds(cells, camp)))

    def tell(self, cells: Mask) -> bool:
        """The Agents learn whether the Alien's latest camp is among `cells`, and this is the answer."""
        inside = cells >> self.routes[-1][-1] & 1 == 1
        self.clues += (Clue("camped", len(self.routes) - 1, cells if inside else ~cells),)
        return inside

    def try_capture(self, cells: Mask, slot: int) -> None:
        if not (self.rehearsing or self.outcome or self.is_spared) and self.tell(cells):
            reaction = self.react("agents", Event(Happening.CAPTURED), slot)
            self.is_spared = bool(reaction and reaction.seen.survives)
            if not (self.is_spared or self.outcome):
                self.captured("captured")

    def try_detection(self, cells: Mask, slot: int) -> None:
        if not self.rehearsing and self.tell(cells & ~self.scenario.cover(self.day)):
            self.detected(slot)

    def detected(self, slot: int) -> None:
        self.happen(Event(Happening.DETECTED))
        self.react("agents", Event(Happening.DETECTED), slot)

    def captured(self, ending: str) -> None:
        self.finish("agents" if self.goals["agents"].is_met else "neither", ending)

    def finish(self, outcome: str, ending: str) -> None:
        self.outcome, self.ending = outcome, ending

    def look_for_agents_win(self) -> None:
        sudden = self.goals.get("agents at once")
        if sudden and sudden.is_met and self.goals["agents"].is_met and not (self.outcome or self.rehearsing):
            self.finish("agents", "agents-goal")
