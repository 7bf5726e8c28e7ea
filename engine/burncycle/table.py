"""All that lies on the table. Decks are unordered, so nothing here tells the future."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from playproof.engine.burncycle.floor import Edge, Exit, Floor
from playproof.engine.burncycle.own_rules import Rulebook
from playproof.engine.burncycle.scenario import Level, Scenario
from playproof.engine.core import flow
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event
from playproof.engine.core.triggers import TableWithTriggers
from playproof.schemas.burncycle.effects import Alert, Perk
from playproof.schemas.burncycle.security import Node, Unit
from playproof.schemas.burncycle.team import AgentSide

Thing = TypeVar("Thing")
# mypy does not see that a named tuple can be called.
Step = flow.Step | flow.Later
MOST_ENERGY = 10
OFF_BOARD = -1
TEAM = WON = "team"
LOST = "corporation"


class Happening(StrEnum):
    """The kinds of event. What a robot does or undergoes has that robot as its piece, and the robot's cell."""

    # What imperatives watch, spelt as their cards spell it. A hub's name is its layer.
    MOVE, STRIKE, KEYPAD, BRUTE_FORCE, TERMINAL = "move", "strike", "keypad", "brute-force", "terminal"
    NETWORK_CARD, REPAIR, ALTER, CACHE, HIDE, HUB = "network-card", "repair", "alter", "cache", "hide", "hub"
    OPTIMISE, FORGO_BONUS = "optimise", "forgo-bonus"
    # The amount is 1 if the robot had no awareness token on the board.
    DETECTED = "detected"
    # A robot steps on a cell, is handed a marker, starts on a terminal, or takes damage.
    ENTER, CARRY, LOG_ON, ATTACKED = "enter", "carry", "log-on", "attacked"
    # A unit leaves the board and then, once the alarm has had its effects, its `guard` or `captain` counts for a robot.
    UNIT_DOWN, SHUT_DOWN = "unit-down", "shut_down"
    ROBOT_DOWN, REBOOT = "robot-down", "reboot"
    # These are named as a plan names a door.
    UNLOCKED, LOCKED, WALL_DOWN = "unlocked", "locked", "wall-down"
    # The amount is the change in threat, an index into the threat card's steps, and one into the floor's tasks.
    THREAT, THREAT_EVENT, OBJECTIVE_MET = "threat", "threat-event", "objective-met"
    FLOOR_START, ROUND_START, ROUND_END = "floor-start", "round-start", "round-end"
    TURN_START, TURN_END = "turn-start", "turn-end"
    # An action of the designer's own and a marker go by their names, and a unit that steps by `guard` or `captain`.
    ACTION, FAILED, PICK_UP, GUARD_STEP = "action", "failed", "pick-up", "guard-step"


class Item(NamedTuple):
    # `equipment` or `mods`.
    deck: str
    name: str
    uses: int = 0
    installed: bool = False


class Slot(NamedTuple):
    # physical, tech, utility, standard or captain.
    chip: str
    degraded: bool = False


# A slot that an effect has switched off. It counts as degraded, and no chip can be put in it.
OFF = Slot("off", True)


class Lasting(NamedTuple):
    """A change to security, or a robot's perk, that a trigger has put in force."""

    change: Alert | Perk
    who: int | None
    last_round: int | None


class Robot(NamedTuple):
    # Its place in the team. Rules call this `who`.
    number: int
    name: str
    energy: int
    # None for the command module, and for a captive.
    side: AgentSide | None
    cell: Cell = OFF_BOARD
    # Its awareness token, and whether that lies on the robot.
    token: Cell | None = None
    detected: bool = False
    # Whether an ability makes its cell a hiding spot.
    sneaking: bool = False
    advanced: int = 0
    elite: int = 0
    abilities: frozenset[str] = frozenset()
    # The chips that a reboot gives it, and those that it holds. The command module holds the team's.
    allotment: tuple[str, ...] = ()
    reserve: tuple[str, ...] = ()
    keys: int = 0
    items: tuple[Item, ...] = ()
    markers: tuple[str, ...] = ()
    imperative: str | None = None
    network_cards: tuple[str, ...] = ()
    access: int = 0
    # None on its access point.
    ip: Node | None = None
    network_level: int = 1
    banned: bool = False
    # A captive that no one has repaired yet. It counts for no goal and no test.
    is_bound: bool = False


class Guard(NamedTuple):
    """A guard or, with no level, the captain."""

    number: int
    name: str
    unit: Unit
    level: int | None
    cell: Cell
    facing: int
    post: Cell
    key: bool = False
    stunned: bool = False
    markers: tuple[str, ...] = ()


@dataclass
class Table(TableWithTriggers):
    scenario: Scenario
    robots: tuple[Robot, ...] = ()
    draw_piles: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    discards: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The physical, tech and utility chips that are not in play.
    supply: Mapping[str, int] = field(default_factory=dict)
    storey: int = 0
    # 0 during set-up.
    round: int = 0
    first_player: int = 0
    # The turns that players have finished in this round.
    turns: int = 0
    # The player whose turn it is. None in set-up and in the corporation's turn.
    active: int | None = None
    turn_is_over: bool = False
    captain_has_acted: bool = False
    # Basic, advanced and elite dice.
    pool: tuple[int, ...] = (0, 0, 0)
    # The dice of the test in hand, each as its place in the pool and its face, and the action points left to spend.
    rolled: tuple[tuple[int, str], ...] = ()
    points: int = 0
    dice_used: frozenset[str] = frozenset()
    cycle: tuple[Slot, ...] = ()
    # The slot that the tracker has got to.
    tracker: int = -1
    threat: int = 0
    highest_threat: int = 0
    ceo_level: int = 1
    pings: tuple[Node, ...] = ()
    guards: tuple[Guard, ...] = ()
    guards_placed: int = 0
    # The numbers of guards, with those of the robots next to them.
    touching: frozenset[tuple[int, int]] = frozenset()
    unlocked: frozenset[Edge] = frozenset()
    broken: frozenset[Edge] = frozenset()
    keypads: Mapping[Edge, str] = field(default_factory=dict)
    terminals: frozenset[Cell] = frozenset()
    mainframes: frozenset[Cell] = frozenset()
    caches: frozenset[Cell] = frozenset()
    markers: Mapping[str, Cell] = field(default_factory=dict)
    # A cell of each room that still has its inspection marker.
    uninspected: frozenset[Cell] = frozenset()
    # For each task of the floor: its automaton's stage, and whether its reward was paid.
    stages: tuple[int, ...] = ()
    rewarded: frozenset[int] = frozenset()
    win_is_open: bool = False
    # For a lost game: threat, module, objective or rule.
    cause: str | None = None
    # Each success at an action of the designer's own, with the floor's index and the cell.
    feats: tuple[tuple[str, int, Cell], ...] = ()
    # The free ones that have been tried in this turn.
    tried: frozenset[str] = frozenset()
    tokens: frozenset[tuple[str, Cell]] = frozenset()
    lasting: tuple[Lasting, ...] = ()
    # The robots that the trigger in hand befalls.
    concerned: tuple[int, ...] = ()
    # The objectives that a trigger's effects have met. Triggers hear of them afterwards.
    overdue: tuple[Event, ...] = ()

    @property
    def triggers(self) -> Rulebook:
        return self.scenario.rulebook

    @property
    def level(self) -> Level:
        return self.scenario.levels[self.storey]

    @property
    def floor(self) -> Floor:
        return self.scenario.levels[self.storey].floor

    @property
    def agents(self) -> tuple[Robot, ...]:
        return self.robots[: self.scenario.players]

    @property
    def module(self) -> Robot:
        return self.robots[self.scenario.players]

    @property
    def captives(self) -> tuple[Robot, ...]:
        return self.robots[self.scenario.players + 1 :]

    @property
    def agent(self) -> Robot:
        assert self.active is not None
        return self.robots[self.active]

    @property
    def actors(self) -> list[Robot]:
        """Those that can act in this turn."""
        return [robot for robot in (self.agent, *self.robots[self.scenario.players :]) if robot.energy]

    def guard(self, number: int) -> Guard:
        return next(guard for guard in self.guards if guard.number == number)

    def change(self, who: int, **fields: Any) -> None:
        self.robots = replaced(self.robots, who, self.robots[who]._replace(**fields))

    def change_guard(self, number: int, **fields: Any) -> None:
        self.guards = tuple(guard._replace(**fields) if guard.number == number else guard for guard in self.guards)

    def robot_at(self, cell: Cell) -> Robot | None:
        for robot in self.robots:
            if robot.cell == cell:
                return robot
        return None

    def guard_at(self, cell: Cell) -> Guard | None:
        for guard in self.guards:
            if guard.cell == cell:
                return guard
        return None

    def is_free(self, cell: Cell) -> bool:
        return not self.robot_at(cell) and not self.guard_at(cell)

    def is_open(self, way: Exit) -> bool:
        """To a robot."""
        return not way.edge or way.edge in self.unlocked or way.edge in self.broken

    def openings(self, cell: Cell) -> list[Exit]:
        return self.floor.openings(cell, self.broken)

    def beside(self, cell: Cell) -> list[Cell]:
        return self.floor.beside(cell, self.broken)

    def next_slot(self) -> int | None:
        """The first chip to the right of the tracker that is not degraded."""
        return next((at for at in range(self.tracker + 1, len(self.cycle)) if not self.cycle[at].degraded), None)

    def perks(self, robot: Robot) -> list[Perk]:
        kit = self.scenario.kit
        perks: list[Perk | None] = [
            one.change for one in self.lasting if one.who == robot.number and isinstance(one.change, Perk)
        ]
        if robot.side:
            perks += [own.perk for name, own in robot.side.abilities.items() if not own.cost or name in robot.abilities]
            for item in robot.items:
                if item.installed or item.deck == "equipment":
                    perks.append((kit.mods if item.installed else kit.equipment)[item.name].perk)
        elif robot.number == self.scenario.players:
            perks.append(kit.robots[robot.name].command_module.perk)
        return [perk for perk in perks if perk]

    def perk(self, robot: Robot, name: str) -> int:
        return sum(getattr(perk, name) for perk in self.perks(robot))

    def alert(self, name: str) -> int:
        """The sum of one key over the thresholds and the triggers' changes in force."""
        value = self.scenario.alerts[min(self.threat, self.scenario.threat_card.limit)][name]
        if not self.lasting:
            return value
        changes: list[int] = [getattr(one.change, name) for one in self.lasting if one.who is None]
        return max([value, *changes]) if name == "keypad_at_least" else value + sum(changes)

    def has_ability(self, guard: Guard, ability: str) -> bool:
        return ability in guard.unit.abilities and not guard.stunned and self.scenario.difficulty != "simplified"

    def discard(self, deck: str, *names: str) -> None:
        self.discards = {**self.discards, deck: self.discards[deck] + names}

    def restock(self, chips: Iterable[str]) -> None:
        """Puts chips back in the supply, which does not count the standard ones or the captain's."""
        back = list(chips)
        self.supply = {chip: left + back.count(chip) for chip, left in self.supply.items()}

    def take_chip(self, who: int, chip: str) -> None:
        if self.supply[chip]:
            self.supply = {**self.supply, chip: self.supply[chip] - 1}
            self.change(who, reserve=(*self.robots[who].reserve, chip))

    def return_chip(self, who: int, chip: str) -> None:
        self.change(who, reserve=without(self.robots[who].reserve, chip))
        self.restock([chip])

    def finish(self, outcome: str, cause: str | None = None) -> None:
        """Ends the game. No step runs after this one, and the rule that calls it must do no more."""
        self.outcome, self.cause = outcome, cause


def announce(table: Table, event: Event) -> None:
    table.happen(event)


def did(table: Table, kind: Happening, who: int, name: str = "", amount: int = 0) -> None:
    """Raises the event of something that a robot does or undergoes."""
    table.happen(Event(kind, table.robots[who].cell, table.robots[who].name, name, amount))


def replaced(items: tuple[Thing, ...], at: int, *by: Thing) -> tuple[Thing, ...]:
    return items[:at] + by + items[at + 1 :]


def without(items: tuple[Thing, ...], item: Thing) -> tuple[Thing, ...]:
    return replaced(items, items.index(item))
