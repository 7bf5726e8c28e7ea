"""What an Agent can do from where it stands, boiled down to the cells that it would search."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import areas
from playproof.engine.contacts.agents import Abilities, MoveAgent, abilities_of, covered, ground_now, stops
from playproof.engine.contacts.bots.belief import Stack, scales_for
from playproof.engine.contacts.table import Table
from playproof.engine.core.board import Cell, Mask, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Skill

_MOST_REMEMBERED = 3000


class Cover(NamedTuple):
    """All the cells that a kind of skill can be aimed at, and the most that it takes in at once."""

    cells: Mask
    stack: Stack
    size: int


class Option(NamedTuple):
    end: Cell
    route: tuple[Cell, ...]
    # The cells on which the move itself captures.
    lands: Stack
    catch: Cover
    scan: Cover


class Repertoire(NamedTuple):
    options: list[Option]
    # Leaving out the skills that reach the whole board, from which there is no hiding.
    catches: Mask
    scans: Mask
    # Kept alive, because the keys below hold the identities of its parts.
    abilities: Abilities


_repertoires: dict[object, Repertoire] = {}
_covers: dict[object, tuple[Cover, Cover, Abilities]] = {}


def repertoire(table: Table, slot: int, cell: Cell | None = None) -> Repertoire:
    """From `cell` or its own, as if no barrier and no other Agent were on the board."""
    abilities, here = abilities_of(table, slot), table.cell_of(slot) if cell is None else cell
    blocked = table.scenario.blocked("agents", table.day)
    key = _skills_key(table, abilities), id(abilities.move), abilities.steps, abilities.moves, here, blocked
    if (found := _repertoires.get(key)) is None:
        if len(_repertoires) >= _MOST_REMEMBERED:
            _repertoires.clear()
            _covers.clear()
        alone = table.copy()
        alone.team = tuple(pawn._replace(cell=None, barrier=None) for pawn in table.team)
        alone.set_pawn(slot, alone.team[slot]._replace(cell=here))
        routes = [action.cells for action in MoveAgent(slot).moves(alone, abilities)] if abilities.moves else []
        found = _repertoires[key] = _worked_out(table, slot, routes or [(here,)])
    return found


def _skills_key(table: Table, abilities: Abilities) -> object:
    return (
        table.landscape,
        table.scenario.catalogue,
        id(abilities.skills),
        id(abilities.expertise),
        abilities.scan_range,
    )


def legal_options(table: Table, slot: int) -> list[Option]:
    every, _, _, abilities = repertoire(table, slot)
    here, taken, barriers = table.cell_of(slot), table.agent_cells, table.barriers
    options = [option for option in every if not taken >> option[0] & 1]
    if barriers:
        reached = stops(table.landscape, ground_now(table, abilities.move), abilities.move, abilities.steps, 1 << here)
        options = [
            option
            for option in options
            if reached >> option.route[0] & 1 and (len(option.route) == 1 or not barriers & mask_of(option.route))
        ]
    if options or not abilities.moves:
        return options or every
    return _worked_out(table, slot, [action.cells for action in MoveAgent(slot).options(table) if action.verb == "to"])[
        0
    ]


def _worked_out(table: Table, slot: int, routes: list[tuple[Cell, ...]]) -> Repertoire:
    board, abilities = table.scenario.board, abilities_of(table, slot)
    skills = _skills_key(table, abilities)
    options, catches, scans = [], 0, 0
    for route in routes:
        end, path = route[-1], covered(board, abilities.move, route) if abilities.route_matters else 0
        if (skills, end, path) not in _covers:
            vantage = areas.Vantage(table.landscape, table.scenario.catalogue.rules, end, path, abilities.scan_range)
            usable = (*abilities.expertise, *abilities.skills)
            _covers[skills, end, path] = (
                _cover(usable, "capture", vantage),
                _cover(usable, "detect", vantage),
                abilities,
            )
        catch, scan, _ = _covers[skills, end, path]
        lands = mask_of(route) if abilities.move.fly else 1 << end
        options.append(Option(end, route, scales_for(board).stack(lands), catch, scan))
        catches |= lands | (catch.cells if catch.cells != board.everywhere else 0)
        scans |= scan.cells if scan.cells != board.everywhere else 0
    if abilities.moves > 1:
        catches = board.within(catches, abilities.steps)
    return Repertoire(options, catches, scans, abilities)


def _cover(skills: "tuple[Skill, ...]", verb: str, vantage: areas.Vantage) -> Cover:
    aims = [
        cells
        for skill in skills
        if skill.verb == verb and (not skill.when_on or holds(vantage.landscape.of(skill.when_on), vantage.cell))
        for cells in areas.aims(skill.reach, vantage).values()
    ]
    cells = union(aims)
    return Cover(cells, scales_for(vantage.landscape.board).stack(cells), max(map(int.bit_count, aims), default=0))


@lru_cache(maxsize=512)
def distances_from(board: HexBoard, origin: Cell) -> dict[Cell, int]:
    return {cell: board.distance(origin, cell) for cell in board.positions}
