"""All that is on the table, secrets included, and the queue of steps that drives a game.

Every field is replaced and never changed in place, so a shallow copy is a game of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from playproof.engine.contacts import missions
from playproof.engine.contacts.actions import Action, notation
from playproof.engine.contacts.clues import Clue, Stride
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, holds
from playproof.engine.core.game import IllegalActionError
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.secret_file import Side
from playproof.schemas.language import OR, Phrase, listed, quoted

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Move, Skill


class Pawn(NamedTuple):
    name: str
    cell: Cell | None = None
    barrier: Cell | None = None
    # For a mimic: the Agents lent to it, those of them that are face down, and the one that it is today.
    lent: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    form: str | None = None


class Boost(NamedTuple):
    """A played card or a rolled face that is in force."""

    effect: Effect | None
    # The Agents that it bears on, by their place in the team; none means all.
    slots: tuple[int, ...] = ()
    move: "Move | None" = None
    skills: "tuple[Skill, ...]" = ()
    lasting: bool = False
    by_agents: bool = False


class Quest(NamedTuple):
    automaton: Automaton
    stage: Stage

    @property
    def is_met(self) -> bool:
        return self.automaton.is_met(self.stage)

    def after(self, event: str, day: int, cell: Cell) -> "Quest":
        if event not in self.automaton.events:
            return self
        return Quest(self.automaton, self.automaton.after(self.stage, event, day, cell))


class Deed(NamedTuple):
    """A detection or a visit, which goals may count. Where the Alien was detected is not told."""

    event: str
    day: int
    cell: Cell | None


class Step:
    """One thing that happens next. With a seat it waits for that seat's action; with none it just runs."""

    seat: str | None = None
    # The rule that an action breaks when it is not one of the options.
    rule: ClassVar[Phrase]

    def is_due(self, table: "Table") -> bool:
        return True

    def options(self, table: "Table") -> Sequence[Action]:
        return ()

    def check(self, table: "Table", action: Action) -> None:
        if action not in self.options(table):
            raise self.refusal(table, self.rule, action)

    def run(self, table: "Table", action: Action) -> None:
        raise NotImplementedError

    def refusal(self, table: "Table", rule: Phrase, action: Action) -> IllegalActionError:
        """Suggests the legal actions that are most like `action`."""
        options = sorted(
            self.options(table),
            key=lambda other: (other.agent != action.agent, other.verb != action.verb, other.names != action.names),
        )
        examples = listed((quoted(notation(option, table.scenario.board)) for option in options[:3]), OR)
        return IllegalActionError(
            rule, Phrase("here you could write {lines}", "vous pourriez écrire {lines}")(lines=examples)
        )


NO_ACTION = Action("")


@dataclass
class Table:
    scenario: Scenario
    with_agents: bool
    steps: tuple[Step, ...] = ()
    outcome: str | None = None
    ending: Phrase | None = None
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

    next_move: tuple[Boost, ...] = ()
    this_turn: tuple[Boost, ...] = ()
    swapped: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    card_played: bool = False
    # What an Agent has announced to the Oracle and then, once the Agents' turn has come, what is left of it.
    announced: tuple[Action, ...] = ()
    promised: tuple[Action, ...] = ()
    # A turn is being announced, so nothing is asked of the Alien.
    rehearsing: bool = False

    # The Alien's goal, what the Agents need besides a capture, and what wins for them at once.
    quests: Mapping[str, Quest] = field(default_factory=dict)
    # The Alien's stage at the end of each day.
    stages: tuple[Stage, ...] = ()

    # Public: the rest of the table is known to the side that it belongs to.
    detections: int = 0
    strides: tuple[Stride, ...] = ()
    clues: tuple[Clue, ...] = ()
    played: tuple[str, ...] = ()
    deeds: tuple[Deed, ...] = ()

    def copy(self) -> "Table":
        other = object.__new__(Table)
        other.__dict__ = self.__dict__.copy()
        return other

    @property
    def alien(self) -> Cell:
        return self.routes[-1][-1]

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

    def then(self, *steps: Step) -> None:
        self.steps = (*steps, *self.steps)

    def advance(self, action: Action) -> None:
        """Plays one seat's action, then all that follows by itself."""
        step = self.steps[0]
        step.check(self, action)
        self.steps = self.steps[1:]
        step.run(self, action)
        self.settle()

    def settle(self) -> None:
        while self.steps and not self.outcome:
            step, action = self.steps[0], NO_ACTION
            is_due = step.is_due(self)
            if is_due and step.seat == "agents" and self.promised:
                action, self.promised = self.promised[0], self.promised[1:]
            elif is_due and step.seat:
                return
            self.steps = self.steps[1:]
            if is_due:
                step.run(self, action)

    def tell(self, cells: Mask, inside: bool) -> None:
        """The Agents learn that the Alien's latest camp is, or is not, among `cells`."""
        self.clues += (Clue("camped", len(self.routes) - 1, cells if inside else ~cells),)

    def try_capture(self, cells: Mask) -> None:
        if self.rehearsing or self.outcome:
            return
        self.tell(cells, holds(cells, self.alien))
        if holds(cells, self.alien):
            self.captured(Phrase("the Alien is captured on day {day}", "l’Alien est capturé au jour {day}"))

    def try_detection(self, cells: Mask) -> None:
        if not self.rehearsing:
            self.tell(cells, holds(cells, self.alien))
            if holds(cells, self.alien):
                self.detected()

    def detected(self) -> None:
        self.detections += 1
        self.count(missions.DETECTED, self.alien)

    def count(self, event: str, cell: Cell) -> None:
        self.deeds += (Deed(event, self.day, cell if event == missions.VISIT else None),)
        self.quests = {name: quest.after(event, self.day, cell) for name, quest in self.quests.items()}

    def captured(self, how: Phrase) -> None:
        if self.quests["agents"].is_met:
            self.finish("agents", how)
        else:
            self.finish("neither", how + Phrase(", but the Agents' goal is not met", ", mais le but des Agents manque"))

    def finish(self, outcome: str, how: Phrase) -> None:
        self.outcome, self.ending, self.steps = outcome, how(day=self.day), ()

    def look_for_agents_win(self) -> None:
        sudden = self.quests.get("agents at once")
        if sudden and sudden.is_met and self.quests["agents"].is_met and not (self.outcome or self.rehearsing):
            self.finish("agents", Phrase("they meet their goal on day {day}", "ils atteignent leur but au jour {day}"))
