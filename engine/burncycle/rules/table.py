"""All that lies on the table. Decks are unordered, so nothing here tells the future."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.engine.burncycle.floor import Edge, Exit, Floor
from playproof.engine.burncycle.scenario import Level, Scenario
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.effects import Perk
from playproof.schemas.burncycle.security import Node, Unit
from playproof.schemas.burncycle.team import AgentSide

MOST_ENERGY = 10
OFF_BOARD = -1
WON = "team"
LOST = "corporation"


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


@dataclass
class Robot:
    index: int
    name: str
    energy: int
    # None for the command module.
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


@dataclass
class Guard:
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


@dataclass
class Table:
    scenario: Scenario
    robots: list[Robot]
    draw_piles: dict[str, tuple[str, ...]]
    discards: dict[str, tuple[str, ...]]
    # The physical, tech and utility chips that are not in play.
    supply: dict[str, int]
    storey: int = 0
    # 0 during set-up.
    round: int = 0
    first_player: int = 0
    # The turns that players have finished in this round.
    turns: int = 0
    # The player whose turn it is. None in set-up and in the corporation's turn.
    active: int | None = None
    turn_is_over: bool = False
    # Basic, advanced and elite dice.
    pool: tuple[int, ...] = (0, 0, 0)
    dice_used: frozenset[str] = frozenset()
    cycle: tuple[Slot, ...] = ()
    # The slot that the tracker has got to.
    tracker: int = -1
    threat: int = 0
    highest_threat: int = 0
    ceo_level: int = 1
    pings: tuple[Node, ...] = ()
    guards: list[Guard] = field(default_factory=list)
    guards_placed: int = 0
    # The numbers of guards, with the indexes of the robots next to them.
    touching: frozenset[tuple[int, int]] = frozenset()
    unlocked: frozenset[Edge] = frozenset()
    broken: frozenset[Edge] = frozenset()
    keypads: dict[Edge, str] = field(default_factory=dict)
    terminals: frozenset[Cell] = frozenset()
    mainframes: frozenset[Cell] = frozenset()
    caches: frozenset[Cell] = frozenset()
    markers: dict[str, Cell] = field(default_factory=dict)
    # A cell of each room that still has its inspection marker.
    uninspected: frozenset[Cell] = frozenset()
    # For each task of the floor: its automaton's stage, and whether its reward was paid.
    stages: tuple[int, ...] = ()
    rewarded: frozenset[int] = frozenset()
    win_is_open: bool = False
    outcome: str | None = None
    # For a lost game: threat, module or objective.
    cause: str | None = None

    def clone(self) -> "Table":
        twin = copy(self)
        twin.robots, twin.guards = list(map(copy, self.robots)), list(map(copy, self.guards))
        twin.draw_piles, twin.discards, twin.supply = dict(self.draw_piles), dict(self.discards), dict(self.supply)
        twin.keypads, twin.markers = dict(self.keypads), dict(self.markers)
        return twin

    @property
    def level(self) -> Level:
        return self.scenario.levels[self.storey]

    @property
    def floor(self) -> Floor:
        return self.scenario.levels[self.storey].floor

    @property
    def agents(self) -> list[Robot]:
        return self.robots[:-1]

    @property
    def module(self) -> Robot:
        return self.robots[-1]

    @property
    def agent(self) -> Robot:
        assert self.active is not None
        return self.robots[self.active]

    @property
    def actors(self) -> list[Robot]:
        """Those that can act in this turn."""
        return [robot for robot in (self.agent, self.module) if robot.energy]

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
        """The ways to adjacent cells: a wall parts two cells, and a door, even locked, does not."""
        doors = self.floor.doors
        return [way for way in self.floor.exits[cell] if not way.edge or way.edge in doors or way.edge in self.broken]

    def beside(self, cell: Cell) -> list[Cell]:
        return [way.to for way in self.openings(cell)]

    def next_slot(self) -> int | None:
        """The first chip to the right of the tracker that is not degraded."""
        return next((at for at in range(self.tracker + 1, len(self.cycle)) if not self.cycle[at].degraded), None)

    def perks(self, robot: Robot) -> list[Perk]:
        kit = self.scenario.kit
        if not robot.side:
            return [perk] if (perk := kit.robots[robot.name].command_module.perk) else []
        perks = [own.perk for name, own in robot.side.abilities.items() if not own.cost or name in robot.abilities]
        for item in robot.items:
            if item.installed:
                perks.append(kit.mods[item.name].perk)
            elif item.deck == "equipment" and (carried := kit.equipment[item.name].perk):
                perks.append(carried)
        return perks

    def perk(self, robot: Robot, name: str) -> int:
        return sum(getattr(perk, name) for perk in self.perks(robot))

    def alert(self, name: str) -> int:
        """The sum of one key over the thresholds in force."""
        return self.scenario.alerts[min(self.threat, self.scenario.threat_card.limit)][name]

    def has_ability(self, guard: Guard, ability: str) -> bool:
        return ability in guard.unit.abilities and not guard.stunned and self.scenario.difficulty != "simplified"


class GameOverError(Exception):
    """Ends whatever rule is being played."""


def end_game(table: Table, outcome: str, cause: str | None = None) -> GameOverError:
    table.outcome, table.cause = outcome, cause
    return GameOverError()


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]
