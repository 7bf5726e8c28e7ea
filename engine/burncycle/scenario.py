"""A mission made ready for one player count: its floors, its team and its opposition."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playproof.engine.burncycle.floor import Cells, Floor
from playproof.engine.burncycle.objectives import Task, cells_of
from playproof.engine.burncycle.own_rules import Rulebook, Source, sources_of
from playproof.engine.burncycle.web import Web
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.components import Components
from playproof.schemas.burncycle.conditions import Place
from playproof.schemas.burncycle.mission import PLAYER_COUNTS, Difficulty, Mission, Objective, SetUp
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
    # The cells that the designer's own actions name one by one.
    action_cells: Cells

    @cached_property
    def is_watchful(self) -> bool:
        """Whether its tasks depend on how the table stands, and so are looked at again after every event."""
        return "state" in self.verbs or any(task.aim.finish_with for task in self.tasks)

    @property
    def duties(self) -> list[Task]:
        """The tasks that are not optional."""
        return [task for task in self.tasks if not task.is_optional]

    @property
    def captives(self) -> dict[str, Cell]:
        return {name: self.floor.board.cell_at[captive.at] for name, captive in self.setup.captives.items()}

    @cached_property
    def verbs(self) -> set[str]:
        """The sorts of deed that some task counts."""
        return {verb for task in self.tasks for verb in task.verbs}

    @property
    def markers(self) -> dict[str, Cell]:
        """Where each marker starts, on the ground or with the unit that holds it."""
        captain = next((unit.cell for unit in self.units if not unit.level), 0)
        return {one.name: self.floor.board.cell_at[one.at] if one.at else captain for one in self.setup.markers}


def line_up(mission: Mission, kit: Components, players: int) -> list[str]:
    """The agents in turn order, then the command module."""
    modules = (name for name in (STOCK_MODULE, *kit.robots) if name not in mission.agents)
    module = mission.command_module or next(modules)
    return [*[name for name in dict.fromkeys([*mission.agents, *kit.robots]) if name != module][:players], module]


def sources(mission: Mission, kit: Components) -> list[Source]:
    """All that brings rules to a mission, at any player count."""
    captain, threat = mission.captain or STOCK_CAPTAIN, mission.threat_card or STOCK_THREAT_CARD
    return sources_of(mission, kit, captain, threat, line_up(mission, kit, max(PLAYER_COUNTS)))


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
            if step.threshold:
                self.alerts[step.at :] = map(step.threshold.joined_to, self.alerts[step.at :])
        self.team = line_up(mission, kit, players)
        self.captives = {name: one for storey in mission.floors for name, one in storey.setup.captives.items()}
        # Each robot's name, by its number. Captives join the team on their floor.
        self.robots = [*self.team, *self.captives]
        self.rulebook = Rulebook(sources(mission, kit))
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
            starts -= {floor.board.cell_at[captive.at] for captive in setup.captives.values()}
        captives = sum(len(storey.setup.captives) for storey in mission.floors[: index + 1])
        actions = {name: action for name, (_, action) in self.rulebook.actions.items()}
        tasks = [
            Task(aim, at, floor, len(self.team), captives, actions)
            for at, aim in mission.aims(index)
            if not aim.is_text_alone and (not isinstance(aim, Objective) or self.players in aim.players)
        ]
        needs_safety = index < len(floors) - 1 or not (mission.win and mission.win.goal)
        places = (one.at for source, one in self.rulebook.actions.values() if source.reaches(index) and one.at)
        spots = frozenset().union(
            *(cells_of(floor, at) for at in places if at.cells and all(a == b for a, b in at.cells))
        )
        return Level(floor, setup, units, starts, tasks, needs_safety, spots)
