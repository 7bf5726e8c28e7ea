"""A Secret File as the engine sees it: every reference and every WHERE turned into cells."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import Walk
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Cell, Mask, mask_of, union
from playproof.engine.core.goals import Goal, Never, Tally
from playproof.engine.core.hexes import HexBoard
from playproof.schemas import contacts_goal
from playproof.schemas.contacts_components import Components
from playproof.schemas.contacts_goal import Where
from playproof.schemas.model import KeyPath
from playproof.schemas.secret_file import GOAL_PATH, SecretFile

CAMP, CROSS, DETECTED = "camp", "cross", "detected"


@dataclass(frozen=True, eq=False)
class Scenario:
    file: SecretFile
    landscape: Landscape
    components: Components

    @property
    def board(self) -> HexBoard:
        return self.landscape.board

    @cached_property
    def days(self) -> int:
        return self.file.event.rules.days or self.landscape.days

    @cached_property
    def steps(self) -> int:
        return self.file.event.rules.alien_steps or self.components.rules.alien_steps

    @cached_property
    def twins(self) -> Mapping[Cell, Cell]:
        pairs = [
            [self.board.cell_at[at] for at in token.at]
            for token in self.file.event.tokens
            if self.components.tokens[token.type].jumps
        ]
        return {one: other for ends in pairs for one, other in (ends, ends[::-1])}

    @cached_property
    def walks(self) -> list[Walk]:
        """By day. Day 0 has no move, and is there to keep the numbers plain."""
        return [plain_walk(self.landscape, self.components, self.steps, self.twins)] * (self.days + 1)

    @cached_property
    def starts(self) -> Mask:
        allowed = self.select(self.file.event.start) if self.file.event.start else self.board.everywhere
        return allowed & self.landscape.of(self.components.rules.start_terrain)

    def select(self, where: Where) -> Mask:
        cells = self.board.everywhere
        if where.cells:
            cells &= union(map(self.board.area, where.cells))
        if where.terrain:
            cells &= self.landscape.of(where.terrain)
        if where.zone:
            cells &= union(self.landscape.zones[zone.upper()] for zone in where.zone)
        if where.token:
            tokens = (token for token in self.file.event.tokens if {token.type, token.name} & set(where.token))
            cells &= mask_of(self.board.cell_at[at] for token in tokens for at in token.at)
        if where.near:
            cells &= self.board.within(self.select(where.near.of), where.near.within)
        return cells

    @cached_property
    def goal(self) -> Goal:
        return goals.from_model(self.file.mission.goal, GOAL_PATH, self._demand)

    def _demand(self, model: contacts_goal.Goal, at: KeyPath) -> Goal:
        if model.detected:
            anywhere = (self.board.everywhere,) * (self.days + 1)
            return Never(Tally(DETECTED, anywhere, model.detected.at_most + 1, at=at), at)
        where = model.camp or model.cross
        assert where
        cells = self.select(where)
        counts = [day <= (model.by_day or day) and day == (model.on_day or day) for day in range(1, self.days + 1)]
        targets = (0, *(cells if counted else 0 for counted in counts))
        return Tally(model.verb, targets, model.count, distinct=model.verb == CROSS, at=at)

    @cached_property
    def automaton(self) -> Automaton:
        return Automaton(self.goal, once_a_period=CAMP)

    def roaming(self, origins: Mask) -> Mask:
        """`origins`, and every cell that could be camped on after starting there."""
        reached = origins
        for walk in self.walks[1:]:
            reached |= walk.reach(reached)
        return reached

    @cached_property
    def in_play(self) -> Mask:
        """Every cell that the Alien could ever stand on or enter."""
        cells = self.roaming(self.starts)
        return cells | self.walks[0].jump(cells)

    def within_reach(self, goal: Goal) -> Goal:
        """The same goal, where a count of more cells than the Alien could ever get to is plainly impossible."""

        def narrowed(demand: Tally | Never) -> Goal:
            if isinstance(demand, Never) or (union(demand.targets) & self.in_play).bit_count() >= demand.count:
                return demand
            return replace(demand, targets=(0,) * len(demand.targets))

        return goals.rewritten(goal, narrowed)


def plain_walk(landscape: Landscape, components: Components, steps: int, twins: Mapping[Cell, Cell]) -> Walk:
    costs: dict[int, Mask] = {}
    for terrain, cost in components.rules.alien_costs.items():
        costs[cost] = costs.get(cost, 0) | landscape.terrain[terrain]
    return Walk(landscape.board, steps, costs, twins)
