"""What an Agent can do from where it stands, boiled down to the cells that it would search."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from playproof.engine.contacts.agents import LONGEST_LISTED, CompiledAbilities, MoveAgent, abilities_of
from playproof.engine.contacts.areas import CompiledSkill, lines_from
from playproof.engine.contacts.bots.belief import Stack, scales_for
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.table import Table
from playproof.engine.core.board import Cell, Mask, cells_in, mask_of, union
from playproof.engine.core.hexes import HexBoard


class Cover(NamedTuple):
    """All the cells that a kind of skill can be aimed at, and the most that it takes in at once."""

    cells: Mask
    stack: Stack
    size: int


_NO_COVER = Cover(0, 0, 0)


class Option(NamedTuple):
    """One move, and what it lets the Agent search."""

    end: Cell
    route: tuple[Cell, ...]
    # The cells on which the move itself captures.
    lands: Stack
    catch: Cover
    scan: Cover


class Searches:
    """What one set of skills searches after each move. It is filled in as the moves come up."""

    def __init__(self, skills: tuple[CompiledSkill, ...], landscape: Landscape, scan_range: int) -> None:
        self._landscape, self._scan_range, self._scales = landscape, scan_range, scales_for(landscape.board)
        self._catching = [skill for skill in skills if skill.verb == "capture"]
        self._scanning = [skill for skill in skills if skill.verb == "detect"]
        self.catches_path = any(skill.follows_path for skill in self._catching)
        self.scans_path = any(skill.follows_path for skill in self._scanning)
        self._stopping: dict[Cell, Option] = {}
        self._flights: dict[Cell, list[Option]] = {}

    def _cover(self, skills: list[CompiledSkill], end: Cell, path: Mask) -> Cover:
        if not skills:
            return _NO_COVER
        aims = [area for skill in skills for area in skill.aims(self._landscape, end, path, self._scan_range).values()]
        cells = union(aims)
        return Cover(cells, self._scales.stack(cells), max(map(int.bit_count, aims), default=0))

    def stopping(self, end: Cell) -> Option:
        """A move that is told by its end alone."""
        if (option := self._stopping.get(end)) is None:
            catch, scan = self._cover(self._catching, end, 1 << end), self._cover(self._scanning, end, 1 << end)
            option = self._stopping[end] = Option(end, (end,), self._scales.stack(1 << end), catch, scan)
        return option

    def along(self, route: tuple[Cell, ...], path: Mask, take_off: Stack = 0) -> Option:
        end, _, lands, catch, scan = self.stopping(route[-1])
        catch = self._cover(self._catching, end, path) if self.catches_path else catch
        scan = self._cover(self._scanning, end, path) if self.scans_path else scan
        return Option(end, route, lands | take_off, catch, scan)

    def flights(self, take_off: Cell) -> list[Option]:
        """To every cell in a straight line, whether or not the Agent may land there."""
        if take_off not in self._flights:
            lines, lands = lines_from(self._landscape.board, take_off), self.stopping(take_off).lands
            self._flights[take_off] = [
                self.along((take_off, end), path | 1 << take_off, lands) for line in lines for end, path in line.items()
            ]
        return self._flights[take_off]


_searches = lru_cache(maxsize=256)(Searches)


class Repertoire:
    """An Agent's turn from one cell, as if no barrier and no other Agent were on the board."""

    def __init__(self, abilities: CompiledAbilities, here: Cell) -> None:
        self.abilities, self._here, board = abilities, here, abilities.landscape.board
        self.searches = _searches((*abilities.expertise, *abilities.skills), abilities.landscape, abilities.scan_range)
        path = self._stops = abilities.stops(here) if abilities.moves else 0
        for take_off in cells_in(self._stops) if abilities.flies else ():
            path |= union(next(reversed(line.values()), 0) for line in lines_from(board, take_off))
        ends = path & abilities.ground & ~(1 << here) or 1 << here
        # Leaving out the skills that reach the whole board, from which there is no hiding.
        self.catches: Mask = ends | path * self.searches.catches_path
        self.scans: Mask = path * self.searches.scans_path
        # With those skills: every cell on which it can capture, and at least as many as it can try in one turn.
        self.can_try, most = self.catches, 0
        for end in cells_in(ends):
            _, _, _, catch, scan = self.searches.stopping(end)
            self.can_try, most = self.can_try | catch.cells, max(most, catch.size)
            self.catches |= catch.cells if catch.cells != board.everywhere else 0
            self.scans |= scan.cells if scan.cells != board.everywhere else 0
        if self.searches.catches_path:
            most += (board.rows + board.columns if abilities.flies else abilities.steps) * abilities.moves
        self.most_tried = 1 + abilities.flies * (2 * abilities.moves - 1) + most * (1 + bool(abilities.expertise))
        if abilities.moves > 1:
            self.catches, self.can_try = board.within(self.catches, abilities.steps), board.everywhere

    @cached_property
    def options(self) -> list[Option]:
        abilities, searches, here = self.abilities, self.searches, self._here
        if abilities.walks_a_route and self._stops:
            routes = abilities.landscape.board.routes(here, abilities.ground, abilities.steps, LONGEST_LISTED)
            unlike = {(route[-1], mask_of(route)): route for route in routes}
            return [searches.along(route, path) for (_, path), route in unlike.items()]
        options = [searches.stopping(end) for end in cells_in(self._stops or 1 << here)]
        landings = abilities.ground & ~(1 << here)
        for take_off in cells_in(self._stops) if abilities.flies else ():
            options += [flight for flight in searches.flights(take_off) if landings >> flight[0] & 1]
        return options

    def lifts(self, agents: Mask) -> list[Option]:
        """The flights on which it could carry one of those Agents."""
        flights = (flight for take_off in cells_in(self._stops & agents) for flight in self.searches.flights(take_off))
        return [flight for flight in flights if self.abilities.ground >> flight.end & 1]


_repertoire = lru_cache(maxsize=4096)(Repertoire)


def repertoire(table: Table, slot: int, cell: Cell | None = None) -> Repertoire:
    """From `cell`, or else from its own."""
    return _repertoire(abilities_of(table, slot), table.cell_of(slot) if cell is None else cell)


def legal_options(table: Table, slot: int, most: int = 0, luck: float = 0) -> list[Option]:
    """All of them or about `most`, evenly spread, and any that can carry. `luck`, from 0 to 1, says which."""
    can = repertoire(table, slot)
    options, abilities, taken, barriers = can.options, can.abilities, table.agent_cells, table.barriers
    if not abilities.moves:
        return options
    stride = -(-len(options) // most) if most else 1
    options = options[int(luck * stride) :: stride]
    if abilities.carries and stride > 1:
        options += can.lifts(taken)
    options = [option for option in options if not taken >> option[0] & 1]
    if barriers:
        reached = abilities.stops(table.cell_of(slot), barriers)
        options = [
            option
            for option in options
            if reached >> option.route[0] & 1 and (len(option.route) == 1 or not barriers & mask_of(option.route))
        ]
    if options or stride > 1:
        return options or legal_options(table, slot)
    routes = (action.cells for action in MoveAgent(slot).options(table) if action.verb == "to")
    return [can.searches.along(route, abilities.covered(route)) for route in routes]


@lru_cache(maxsize=512)
def distances_from(board: HexBoard, origin: Cell) -> dict[Cell, int]:
    return {cell: board.distance(origin, cell) for cell in board.positions}
