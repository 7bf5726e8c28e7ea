"""Using a card: equipment from the player's board, a spotted special, or an objective's power."""

from collections.abc import Iterator
from itertools import product

from playproof.engine.core.actions import Refusal
from playproof.engine.dark_agent import captures, orbits, words
from playproof.engine.dark_agent.scenario import AIMED, NOBODY, Piece, Scenario
from playproof.engine.dark_agent.table import Cells, Happening, Table, minus, plus, put

_FREE = ("empty", "equipment")


def _within(scenario: Scenario, piece: Piece, one: int, other: int) -> bool:
    return not piece.reach or other in scenario.within(piece.reach)[one]


def _roles(scenario: Scenario, piece: Piece) -> tuple[tuple[str, ...] | None, ...]:
    """What may stand on each of the cells that the effect takes; None for anything."""
    match piece.effect:
        case "attempts":
            return (("objective",),)
        case "borrow-satellite":
            return (None,)
        case "snipe":
            return (piece.targets,)
        case "reinforce":
            return (_FREE if scenario.settings.reinforce_over_equipment else ("empty",),)
        case "swap":
            return ("own",), piece.targets
        case "move":
            return piece.targets, _FREE
    return ()


def _column_or_row(scenario: Scenario, cell: int) -> int:
    """The column or the row of a cell: whichever allows only one borrowed satellite in a turn."""
    row, column = divmod(cell, scenario.columns)
    return row if scenario.settings.borrow_once_per == "row" else column


def _why_not_borrow(table: Table, cell: int) -> Refusal | None:
    row, column = divmod(cell, table.scenario.columns)
    rivals = [owner for owner in table.space[column] if owner not in (table.seat, NOBODY)]
    if not rivals:
        return words.NO_RIVAL
    if _column_or_row(table.scenario, cell) in table.borrowed:
        return words.BORROWED[table.scenario.settings.borrow_once_per]
    if cell in table.spotted:
        return words.SPOTTED
    return None if any(row < orbits.plain_depth(table, column, rival) for rival in rivals) else words.TOO_DEEP


def _why_not_there(table: Table, piece: Piece, cells: Cells) -> Refusal | None:
    """Why a card can't act on cells that do hold what its effect asks for."""
    match piece.effect:
        case "borrow-satellite":
            return _why_not_borrow(table, cells[0])
        case "snipe" if not table.active:
            return words.NO_AGENT
        case "snipe" if not any(_within(table.scenario, piece, agent, cells[0]) for agent in table.active):
            return words.OUT_OF_REACH
        case "reinforce" if not table.reserves[table.seat]:
            return words.NO_RESERVE
        case "move" if cells[0] in table.moved:
            return words.MOVED
        case "swap" if cells[0] == cells[1]:
            return words.WRONG_TARGET
        case "swap" | "move" if not _within(table.scenario, piece, *cells):
            return words.OUT_OF_REACH
    return None


def why_not_use(table: Table, card: str, cells: Cells) -> Refusal | None:
    if card not in table.ready and card not in table.hands[table.seat]:
        return words.NOT_HELD
    piece = table.scenario.pieces[card]
    wanted = _roles(table.scenario, piece)
    if len(cells) != len(wanted):
        return words.CELLS_WANTED[len(wanted)]
    for cell, roles in zip(cells, wanted, strict=True):
        if roles and table.role_at(cell) not in roles:
            return words.WRONG_TARGET
    return _why_not_there(table, piece, cells)


def targets(table: Table, card: str) -> Iterator[Cells]:
    """The cells of every legal use of a card that the player has."""
    piece = table.scenario.pieces[card]
    wanted = _roles(table.scenario, piece)
    present = table.roles() if wanted else []
    cells = [[cell for cell, role in enumerate(present) if not roles or role in roles] for roles in wanted]
    if len(cells) == 2:
        return _pairs(table, piece, *cells)
    return (at for at in product(*cells) if _why_not_there(table, piece, at) is None)


def _pairs(table: Table, piece: Piece, starts: list[int], ends: list[int]) -> Iterator[Cells]:
    """The swaps or moves that `_why_not_there` allows. There are too many to ask it about each."""
    is_a_move, near = piece.effect == "move", table.scenario.within(piece.reach) if piece.reach else None
    for one in starts:
        if not (is_a_move and one in table.moved):
            for other in sorted(near[one].intersection(ends)) if near else ends:
                if is_a_move or one != other:
                    yield one, other


def unresolved(table: Table, only_first: bool) -> list[str]:
    """The spotted specials that the player still has to resolve, and can."""
    return [
        card
        for card in dict.fromkeys(table.ready)
        if (piece := table.scenario.pieces[card]).type == "special"
        and (piece.first or not only_first)
        and next(targets(table, card), None) is not None
    ]


def use(table: Table, card: str, cells: Cells) -> None:
    piece = table.scenario.pieces[card]
    table.report(Happening.USED, cells[0] if cells else None, card)
    if card not in table.ready:
        table.discard(table.seat, card)
        table.grant(card)
    if piece.effect in AIMED:
        table.ready = minus(table.ready, card)
    match piece.effect:
        case "attempts":
            captures.add_attempts(table, cells[0], piece.amount)
        case "borrow-satellite":
            table.borrowed = plus(table.borrowed, _column_or_row(table.scenario, cells[0]))
            table.mark(cells[0])
        case "snipe":
            if table.role_at(cells[0]) == "sentinel":
                table.aims += ((cells[0], piece.amount),)
            table.mark(cells[0])
        case "reinforce":
            _reinforce(table, cells[0])
        case "swap":
            _exchange(table, *cells)
        case "move":
            table.moved = plus(table.moved, cells[0])
            _exchange(table, *cells)


def _reinforce(table: Table, cell: int) -> None:
    agent = table.reserves[table.seat][0 if table.scenario.settings.reinforce_with == "lowest" else -1]
    if covered := table.grid[cell]:
        table.discards = table.scenario.pile(*table.discards, covered)
    table.deploy(agent, cell)
    table.report(Happening.REINFORCED, cell, agent)
    table.arrive(cell)


def _exchange(table: Table, one: int, other: int) -> None:
    to = {one: other, other: one}
    table.grid = put(put(table.grid, one, table.grid[other]), other, table.grid[one])
    table.active = tuple(sorted(map(to.get, table.active, table.active)))
    table.moved = tuple(sorted(map(to.get, table.moved, table.moved)))
    table.aims = table.aims and tuple(aim for aim in table.aims if aim[0] not in to)
    for cell in to:
        if card := table.grid[cell]:
            table.report(Happening.MOVED, cell, card)
            table.arrive(cell)
