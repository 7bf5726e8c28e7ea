"""A mission made ready for one player count: its floors, its team and its opposition."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells, Floor
from playproof.engine.burncycle.objectives import Task, cells_of
from playproof.engine.burncycle.web import Web
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.components import Components
from playproof.schemas.burncycle.goal import Place
from playproof.schemas.burncycle.mission import Difficulty, Mission, Objective, SetUp
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.burncycle.security import Captain

STOCK_CAPTAIN, STOCK_THREAT_CARD, STOCK_MODULE = "tollgate", "night-watch", "wick"
# The destroyed-wall tokens of one floor.
STRIKES = 3


class Deployment(NamedTuple):
    """A security unit that a floor starts with."""

    cell: Cell
    facing: int
    # None for the captain.
    level: int | None
    key: bool = False


def deployments(floor: Floor, captain: Captain, setup: SetUp) -> list[Deployment]:
    """There is one captain, and one unit to a cell: the mission's set-up comes before the captain's card."""
    wanted = [
        Deployment(
            floor.board.cell_at[guard.at],
            SIDES.index(guard.facing),
            None if guard.captain else guard.level or floor.number,
            guard.key,
        )
        for guard in setup.guards
    ]
    wanted += [
        Deployment(post.cell, post.facing, None if posting.captain else posting.level or floor.number, posting.key)
        for posting in captain.security
        for post in floor.posts
        if (posting.floor, posting.post) == (floor.number, post.number)
    ]
    posts = [post for room in floor.rooms for post in room.posts if post.mandatory]
    wanted += [Deployment(post.cell, post.facing, floor.number) for post in posts]
    placed: dict[Cell, Deployment] = {}
    for unit in wanted:
        if unit.level or all(other.level for other in placed.values()):
            placed.setdefault(unit.cell, unit)
    return list(placed.values())


@dataclass(frozen=True, eq=False)
class Level:
    """One floor of a mission."""

    floor: Floor
    setup: SetUp
    units: Sequence[Deployment]
    # Where robots may be when it starts.
    starts: Cells
    tasks: Sequence[Task]
    # Whether it ends with every robot in a safe zone.
    needs_safety: bool

    @cached_property
    def verbs(self) -> set[str]:
        """The sorts of deed that some task counts."""
        return {verb for task in self.tasks for verb in task.verbs}

    @property
    def markers(self) -> dict[str, Cell]:
        return {marker.name: self.floor.board.cell_at[marker.at] for marker in self.setup.markers}


class Scenario:
    def __init__(
        self, mission: Mission, floors: Sequence[Floor], kit: Components, players: int, difficulty: Difficulty
    ) -> None:
        self.mission = mission
        self.kit = kit
        self.players = players
        self.difficulty = difficulty
        self.captain_name = mission.captain or STOCK_CAPTAIN
        self.captain = kit.captains[self.captain_name]
        self.threat_name = mission.threat_card or STOCK_THREAT_CARD
        self.threat_card = kit.threat_cards[self.threat_name]
        self.threat_steps = self.threat_card.side(difficulty == "simplified")
        # For each space of the threat track, the sum of the thresholds in force there.
        self.alerts = [Counter[str]() for _ in range(self.threat_card.limit + 1)]
        for step in self.threat_steps:
            for in_force in self.alerts[step.at :] if step.threshold else ():
                in_force.update(dict(step.threshold or ()))
        modules = (name for name in (STOCK_MODULE, *kit.robots) if name not in mission.agents)
        module = mission.command_module or next(modules)
        agents = [name for name in dict.fromkeys([*mission.agents, *kit.robots]) if name != module]
        # The agents in turn order, then the command module.
        self.team = [*agents[:players], module]
        assert kit.network
        self.web = Web(kit.network)
        self.levels = [self._level(index, floors) for index in range(len(floors))]

    def _level(self, index: int, floors: Sequence[Floor]) -> Level:
        floor, mission = floors[index], self.mission
        setup = mission.floors[index].setup
        units = deployments(floor, self.captain, setup)
        if index:
            below = floors[index - 1]
            starts = frozenset(floor.board.cell_at[below.board.positions[cell]] for cell in below.safe)
        else:
            starts = cells_of(floor, Place(room=(mission.start.room,))) if mission.start.room else floor.outside
            starts -= {unit.cell for unit in units}
        tasks = [
            Task(aim, at, floor, len(self.team))
            for at, aim in mission.aims(index)
            if not isinstance(aim, Objective) or self.players in aim.players
        ]
        needs_safety = index < len(floors) - 1 or not mission.win
        return Level(floor, setup, units, starts, tasks, needs_safety)
