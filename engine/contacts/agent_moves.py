"""One Agent's turn: a mimic takes a form, then the Agent moves, then it uses its expertise and its skill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from playproof.engine.contacts import missions
from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.profiles import Profile, card_of, profile_of
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.skills import UseSkill
from playproof.engine.contacts.table import Step, Table
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of
from playproof.engine.core.game import AmbiguousActionError
from playproof.engine.core.hexes import HexBoard
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.language import Phrase

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Move

# Where the route matters, every route up to this length is listed, and one to each cell beyond it.
_LONGEST_LISTED = 3


def ground(scenario: Scenario, day: int, move: "Move") -> Mask:
    """Where an Agent that moves like this may stand, barriers and other Agents aside."""
    return _ground(scenario, day, move.teleport, move.onto)


@lru_cache(maxsize=1024)
def _ground(scenario: Scenario, day: int, teleport: Terrain | None, onto: tuple[Terrain, ...]) -> Mask:
    terrain = [teleport] if teleport else [*scenario.catalogue.rules.agent_terrain, *onto]
    return scenario.landscapes[day].of(terrain) & ~scenario.blocked("agents", day)


def ground_now(table: Table, move: "Move") -> Mask:
    return ground(table.scenario, table.day, move) & ~table.barriers


def stops(landscape: Landscape, open_cells: Mask, move: "Move", steps: int, origins: Mask) -> Mask:
    """Where a walk or a teleport can end. Agents pass through each other."""
    return open_cells if move.teleport else landscape.board.flood(origins, open_cells, steps) & open_cells


def covered(board: HexBoard, move: "Move", cells: Sequence[Cell]) -> Mask:
    """The cells that a move walks through or flies over."""
    if not move.fly or len(cells) == 1:
        return mask_of(cells)
    take_off, landing = cells[:2]
    flown = next(line for way in board.directions if landing in (line := board.line(take_off, way)))
    return mask_of([take_off, *flown[: flown.index(landing) + 1]])


@dataclass(frozen=True)
class Activate(Step):
    slot: int
    # Moves already made this turn, and the cells that they covered.
    made: int = 0
    path: Mask = 0
    seat = "agents"
    rule = Phrase(
        "an Agent must move to another free cell, within its steps and over ground that it can enter",
        "un Agent doit gagner une autre case libre, dans la limite de ses pas et sur un terrain qui lui est permis",
    )

    def _forms(self, table: Table) -> list[str]:
        pawn = table.team[self.slot]
        return [] if pawn.form else [name for name in pawn.lent if name not in pawn.spent]

    def options(self, table: Table) -> Sequence[Action]:
        name, profile = table.team[self.slot].name, profile_of(table, self.slot)
        if forms := self._forms(table):
            return [Action("becomes", name, (form,)) for form in forms]
        moves = list(self.moves(table, profile)) if profile.moves else []
        # An Agent that can't move says so by naming its own cell.
        return moves or [Action("to", name, cells=(table.cell_of(self.slot),))]

    def moves(self, table: Table, profile: Profile) -> Iterator[Action]:
        name, here, board = table.team[self.slot].name, table.cell_of(self.slot), table.scenario.board
        open_cells = ground_now(table, profile.move)
        reached = stops(table.landscape, open_cells, profile.move, profile.steps, 1 << here) & ~(1 << here)
        free = open_cells & ~table.agent_cells
        if profile.route_matters and not (profile.move.fly or profile.move.teleport):
            routes = board.routes(here, open_cells, profile.steps, _LONGEST_LISTED)
            yield from (Action("to", name, (), route) for route in routes if holds(free, route[-1]))
            return
        yield from (Action("to", name, (), (cell,)) for cell in cells_in(reached & free))
        for take_off in cells_in(reached) if profile.move.fly else ():
            yield from self.flights(table, profile, take_off)

    def flights(self, table: Table, profile: Profile, take_off: Cell) -> Iterator[Action]:
        name, here, board = table.team[self.slot].name, table.cell_of(self.slot), table.scenario.board
        free = ground_now(table, profile.move) & ~table.agent_cells
        passenger = next((slot for slot, pawn in enumerate(table.team) if pawn.cell == take_off), None)
        for landing in (cell for way in board.directions for cell in board.line(take_off, way) if holds(free, cell)):
            yield Action("to", name, (), (take_off, landing))
            if passenger is not None and profile.move.carry:
                standing = card_of(table, passenger).move
                room = ground_now(table, profile.move if standing.teleport else standing)
                room &= board.beside(1 << landing) & ~(table.agent_cells & ~(1 << here | 1 << take_off))
                yield from (Action("carry", name, (), (take_off, landing, cell)) for cell in cells_in(room))

    def _is_plainly_legal(self, table: Table, profile: Profile, action: Action) -> bool:
        """Whether `action` is a flight, a route spelt out cell by cell or, if that is enough, the end of one."""
        route, board, move = action.cells, table.scenario.board, profile.move
        if route and (move.fly or (len(route) == 1 and not profile.route_matters)):
            here = 1 << table.cell_of(self.slot)
            reached = stops(table.landscape, ground_now(table, move), move, profile.steps, here) & ~here
            if len(route) > 1:
                return holds(reached, route[0]) and action in self.flights(table, profile, route[0])
            return action.verb == "to" and holds(reached & ~table.agent_cells, route[0])
        if action.verb != "to" or move.teleport or not 0 < len(route) <= profile.steps:
            return False
        steps = zip((table.cell_of(self.slot), *route), route, strict=False)
        unbroken = all(cell in board.neighbours[before] for before, cell in steps)
        return (
            unbroken
            and not mask_of(route) & ~ground_now(table, profile.move)
            and not holds(table.agent_cells, route[-1])
        )

    def check(self, table: Table, action: Action) -> None:
        name, profile = table.team[self.slot].name, profile_of(table, self.slot)
        may_move = action.agent == name and profile.moves and not self._forms(table)
        if (may_move and self._is_plainly_legal(table, profile, action)) or action in (options := self.options(table)):
            return
        if action.agent != name:
            rule = Phrase("{name} must finish its turn first", "{name} doit d’abord finir son tour")(name=name)
        elif self._forms(table):
            rule = Phrase(
                "a mimic first becomes one of its Agents that is face up",
                "un imitateur devient d’abord l’un de ses Agents face visible",
            )
        elif not profile.moves:
            rule = Phrase("this Agent can't move today", "cet Agent ne peut pas se déplacer aujourd’hui")
        elif profile.route_matters and len(action.cells) == 1 and action.cells in {o.cells[-1:] for o in options}:
            problem = Phrase(
                "this Agent's route matters to its skill", "le trajet de cet Agent compte pour sa compétence"
            )
            raise AmbiguousActionError(problem, Phrase("list each cell that it enters", "donnez chaque case traversée"))
        else:
            rule = self.rule
        raise self.refusal(table, rule, action)

    def run(self, table: Table, action: Action) -> None:
        pawn = table.team[self.slot]
        table.acted += (self.slot,)
        if action.verb == "becomes":
            spent = (*pawn.spent, action.names[0])
            table.set_pawn(self.slot, pawn._replace(form=action.names[0], spent=spent * (len(spent) < len(pawn.lent))))
            table.then(self)
            return
        profile = profile_of(table, self.slot)
        self._go(table, profile, action)
        path = self.path | covered(table.scenario.board, profile.move, action.cells)
        if self.made + 1 < profile.moves:
            table.then(Activate(self.slot, self.made + 1, path))
            return
        table.count(missions.VISIT, table.cell_of(self.slot))
        table.then(*[UseSkill(self.slot, skills, path) for skills in (profile.expertise, profile.skills) if skills])
        table.try_capture(1 << table.cell_of(self.slot))
        table.look_for_agents_win()

    def _go(self, table: Table, profile: Profile, action: Action) -> None:
        landing = action.cells[-1]
        if action.verb == "carry":
            take_off, landing, drop = action.cells
            slot = next(slot for slot, other in enumerate(table.team) if other.cell == take_off)
            table.set_pawn(slot, table.team[slot]._replace(cell=drop))
        table.set_pawn(self.slot, table.team[self.slot]._replace(cell=landing))
        if profile.move.fly:
            table.try_capture(mask_of(action.cells))
