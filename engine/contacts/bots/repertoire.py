"""What an Agent can do from where it stands, boiled down to the cells that it would search."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from playproof.engine.contacts.agents import LONGEST_LISTED, CompiledAbilities, MoveAgent, abilities_of
from playproof.engine.contacts.areas import CompiledSkill, lines_from
from playproof.engine.contacts.bots.belief import Stack, scales_for
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.table import Table
from playproof.engine.core.board import Cell, Mask, cells_in, mask_of
from playproof.engine.core.hexes import HexBoard


@dataclass(slots=True)
class Cover:
    """All the cells that a kind of skill can be aimed at, and the most that it takes in at once."""

    cells: Mask
    stack: Stack
    size: int


_NO_COVER = Cover(0, 0, 0)


@dataclass(slots=True)
class Option:
    """One move, and what it lets the Agent search. Games share it, so it is never changed."""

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
        cells = most = 0
        for skill in skills:
            if skill.is_path_alone:
                covered, size = path, path.bit_count()
            else:
                covered, size = skill.aims(self._landscape, end, path, self._scan_range).extent
            cells, most = cells | covered, max(most, size)
        return Cover(cells, self._scales.stack(cells), most)

    def stopping(self, end: Cell) -> Option:
        """A move that is told by its end alone."""
        if (option := self._stopping.get(end)) is None:
            catch, scan = self._cover(self._catching, end, 1 << end), self._cover(self._scanning, end, 1 << end)
            option = self._stopping[end] = Option(end, (end,), self._scales.stack(1 << end), catch, scan)
        return option

    def along(self, route: tuple[Cell, ...], path: Mask, take_off: Stack = 0) -> Option:
        stop = self.stopping(end := route[-1])
        catch = self._cover(self._catching, end, path) if self.catches_path else stop.catch
        scan = self._cover(self._scanning, end, path) if self.scans_path else stop.scan
        return Option(end, route, stop.lands | take_off if take_off else stop.lands, catch, scan)

    def flights(self, take_off: Cell) -> list[Option]:
        """To every cell in a straight line, whether or not the Agent may land there."""
        if take_off not in self._flights:
            lines, lands = lines_from(self._landscape.board, take_off), self.stopping(take_off).lands
            self._flights[take_off] = [
                self.along((take_off, end), path | 1 << take_off, lands) for line in lines for end, path in line.items()
            ]
        return self._flights[take_off]


_searches = lru_cache(maxsize=256)(Searches)


@lru_cache(maxsize=1024)
def searches_of(abilities: CompiledAbilities) -> Searches:
    return _searches((*abilities.expertise, *abilities.skills), abilities.landscape, abilities.scan_range)


class Repertoire:
    """All that an Agent can search from one cell, as if no barrier and no other Agent were on the board."""

    def __init__(self, abilities: CompiledAbilities, here: Cell) -> None:
        self.searches, board = searches_of(abilities), abilities.landscape.board
        path = abilities.stops(here) if abilities.moves else 0
        for take_off in cells_in(path) if abilities.flies else ():
            path |= board.star(take_off)
        ends = path & abilities.ground & ~(1 << here) or 1 << here
        # Leaving out the skills that reach the whole board, from which there is no hiding.
        self.catches: Mask = ends | path * self.searches.catches_path
        self.scans: Mask = path * self.searches.scans_path
        # With those skills: every cell on which it can capture, and at least as many as it can try in one turn.
        self.can_try, most, stopping = self.catches, 0, self.searches.stopping
        for end in cells_in(ends):
            if (catch := (option := stopping(end)).catch).size:
                self.can_try, most = self.can_try | catch.cells, max(most, catch.size)
                self.catches |= catch.cells if catch.cells != board.everywhere else 0
            if option.scan.size and option.scan.cells != board.everywhere:
                self.scans |= option.scan.cells
        if self.searches.catches_path:
            most += (board.rows + board.columns if abilities.flies else abilities.steps) * abilities.moves
        self.most_tried = 1 + abilities.flies * (2 * abilities.moves - 1) + most * (1 + bool(abilities.expertise))
        if abilities.moves > 1:
            self.catches, self.can_try = board.within(self.catches, abilities.steps), board.everywhere


repertoire_from = lru_cache(maxsize=16384)(Repertoire)


def repertoire(table: Table, slot: int, cell: Cell | None = None) -> Repertoire:
    """From `cell`, or else from its own."""
    return repertoire_from(abilities_of(table, slot), table.cell_of(slot) if cell is None else cell)


@lru_cache(maxsize=8192)
def open_options(abilities: CompiledAbilities, here: Cell) -> list[Option]:
    """An Agent's moves, as if no barrier and no other Agent were on the board."""
    searches, stops = searches_of(abilities), abilities.stops(here) if abilities.moves else 0
    if abilities.walks_a_route and stops:
        routes = abilities.landscape.board.routes(here, abilities.ground, abilities.steps, LONGEST_LISTED)
        unlike = {(route[-1], mask_of(route)): route for route in routes}
        return [searches.along(route, path) for (_, path), route in unlike.items()]
    options = list(map(searches.stopping, cells_in(stops or 1 << here)))
    landings = abilities.ground & ~(1 << here)
    for take_off in cells_in(stops) if abilities.flies else ():
        options += [flight for flight in searches.flights(take_off) if landings >> flight.end & 1]
    return options


@lru_cache(maxsize=8192)
def _searched_by_each(abilities: CompiledAbilities, here: Cell) -> list[Mask]:
    return [option.catch.cells | option.scan.cells | 1 << option.end for option in open_options(abilities, here)]


def legal_options(table: Table, slot: int, most: int = 0, luck: float = 0, searching: Mask = 0) -> list[Option]:
    """All of them or about `most`, evenly spread, and any that can carry. `luck`, from 0 to 1, says which.

    They are taken from those that search a cell of `searching`, if there are any.
    """
    abilities, here = abilities_of(table, slot), table.cell_of(slot)
    options = every = open_options(abilities, here)
    if not abilities.moves:
        return options
    if searching:
        options = list(compress(every, map(searching.__and__, _searched_by_each(abilities, here)))) or every
    stride, taken = -(-len(options) // most) if most else 1, table.agent_cells
    options = options[int(luck * stride) :: stride]
    is_a_sample = len(options) < len(every)
    if abilities.carries and is_a_sample:
        for take_off in cells_in(abilities.stops(here) & taken):
            options += [one for one in searches_of(abilities).flights(take_off) if abilities.ground >> one.end & 1]
    options = [option for option in options if not taken >> option.end & 1]
    if barriers := table.barriers:
        reached = abilities.stops(here, barriers)
        options = [
            option
            for option in options
            if reached >> option.route[0] & 1 and (len(option.route) == 1 or not barriers & mask_of(option.route))
        ]
    if options or is_a_sample:
        return options or legal_options(table, slot)
    routes = (action.cells for action in MoveAgent(slot).options(table) if action.verb == "to")
    return [searches_of(abilities).along(route, abilities.covered(route)) for route in routes]


def options_near(abilities: CompiledAbilities, ends: Mask, heading: Cell, most: int) -> list[Option]:
    """The `most` moves to `ends` that stop nearest to `heading`, for an Agent whose route doesn't matter."""
    options, stopping = [], searches_of(abilities).stopping
    for ring in _rings_around(abilities.landscape.board, heading):
        ring &= ends
        while ring:
            options.append(stopping(end := ring.bit_length() - 1))
            if len(options) == most:
                return options
            ring ^= 1 << end
    return options


@lru_cache(maxsize=512)
def _rings_around(board: HexBoard, centre: Cell) -> list[Mask]:
    """The cells at each distance."""
    distances = distances_from(board, centre)
    rings = [0] * (max(distances.values()) + 1)
    for cell, distance in distances.items():
        rings[distance] |= 1 << cell
    return rings


@lru_cache(maxsize=512)
def distances_from(board: HexBoard, origin: Cell) -> dict[Cell, int]:
    return {cell: board.distance(origin, cell) for cell in board.positions}
