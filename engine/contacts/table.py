"""All that is on the table in 1ers Contacts, secrets included, and how the Alien is found and the game ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts.clues import Clue, SeenMove
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core import flow
from playproof.engine.core.actions import Action
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, holds
from playproof.engine.core.flow import Event
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.secret_file import Side

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Move, Skill

END = Action("end")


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
    """A played card or a rolled face that is in force."""

    effect: Effect | None
    # The Agents that it bears on, by their place in the team; none means all.
    slots: tuple[int, ...] = ()
    move: "Move | None" = None
    skills: "tuple[Skill, ...]" = ()
    lasting: bool = False
    by_agents: bool = False


class GoalProgress(NamedTuple):
    """A goal, and how far it has got."""

    automaton: Automaton
    stage: Stage

    @property
    def is_met(self) -> bool:
        return self.automaton.is_met(self.stage)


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

    # The Alien's goal, what the Agents need besides a capture, and what wins for them at once.
    goals: Mapping[str, GoalProgress] = field(default_factory=dict)
    # The Alien's stage at the end of each day.
    stages: tuple[Stage, ...] = ()

    detections: int = 0
    seen_moves: tuple[SeenMove, ...] = ()
    clues: tuple[Clue, ...] = ()
    played: tuple[str, ...] = ()
    # The events that both sides saw, each with its day. Where the Alien was detected is left out.
    history: tuple[tuple[int, Event], ...] = ()

    @property
    def alien(self) -> Cell:
        return self.routes[-1][-1]

    @property
    def camps(self) -> list[Cell]:
        return [route[-1] for route in self.routes]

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
    def waiting(self) -> list[int]:
        """The places in the team of the Agents that have yet to play today."""
        return [slot for slot in range(len(self.team)) if slot not in self.acted]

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
        self.events += (event,)
        if event.kind == Happening.DETECTED:
            self.detections += 1
            self.history += ((self.day, Event(event.kind)),)
        elif event.kind == Happening.VISIT:
            self.history += ((self.day, event),)
        for name, (automaton, stage) in self.goals.items():
            if (after := automaton.after(stage, event, self.day)) != stage:
                self.goals = {**self.goals, name: GoalProgress(automaton, after)}

    def tell(self, cells: Mask) -> bool:
        """The Agents learn whether the Alien's latest camp is among `cells`, and this is the answer."""
        inside = holds(cells, self.alien)
        self.clues += (Clue("camped", len(self.routes) - 1, cells if inside else ~cells),)
        return inside

    def try_capture(self, cells: Mask) -> None:
        if not (self.rehearsing or self.outcome) and self.tell(cells):
            self.captured("captured")

    def try_detection(self, cells: Mask) -> None:
        if not self.rehearsing and self.tell(cells):
            self.happen(Event(Happening.DETECTED, self.alien))

    def captured(self, ending: str) -> None:
        self.finish("agents" if self.goals["agents"].is_met else "neither", ending)

    def finish(self, outcome: str, ending: str) -> None:
        self.outcome, self.ending = outcome, ending

    def look_for_agents_win(self) -> None:
        sudden = self.goals.get("agents at once")
        if sudden and sudden.is_met and self.goals["agents"].is_met and not (self.outcome or self.rehearsing):
            self.finish("agents", "agents-goal")
