"""Using a card: equipment from the player's board, a spotted special, or an objective's power."""

from collections.abc import Iterable, Iterator
from itertools import product

from playproof.engine.dark_agent import captures, orbits
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Piece, Scenario
from playproof.engine.dark_agent.spotting import AIMED, arrive, grant, mark, role_at, roles_on
from playproof.engine.dark_agent.table import Action, Pile, Table, minus, plus, put
from playproof.schemas.language import Phrase

_NOT_HELD = Phrase("the player can't use that card now", "le joueur ne peut pas utiliser cette carte maintenant")
_CELLS_WANTED = (
    Phrase("that card takes no cell", "cette carte ne demande aucune case"),
    Phrase("that card takes one cell", "cette carte demande une case"),
    Phrase("that card takes two cells", "cette carte demande deux cases"),
)
_WRONG_TARGET = Phrase("that card can't act on that cell", "cette carte ne peut pas agir sur cette case")
_OUT_OF_REACH = Phrase("that is beyond the card's reach", "c’est hors de portée de la carte")
_NO_RESERVE = Phrase("the player's board has no agent left", "il ne reste aucun agent sur le plateau du joueur")
_NO_RIVAL = Phrase("no rival satellite is above that column", "aucun satellite adverse ne survole cette colonne")
_BORROWED = {
    "column": Phrase(
        "a satellite of that column was already borrowed this turn",
        "un satellite de cette colonne a déjà été emprunté à ce tour",
    ),
    "row": Phrase(
        "a satellite was already borrowed for that row this turn",
        "un satellite a déjà été emprunté pour cette rangée à ce tour",
    ),
}
_MOVED = Phrase("that figure has already been moved this turn", "ce personnage a déjà été déplacé à ce tour")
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


def _why_not_borrow(scenario: Scenario, table: Table, cell: int) -> Phrase | None:
    row, column = divmod(cell, scenario.columns)
    rivals = [owner for owner in table.space[column] if owner not in (table.seat, NOBODY)]
    if not rivals:
        return _NO_RIVAL
    if _column_or_row(scenario, cell) in table.borrowed:
        return _BORROWED[scenario.settings.borrow_once_per]
    if cell in table.spotted:
        return orbits.SPOTTED
    return (
        None if any(row < orbits.plain_depth(scenario, table, column, rival) for rival in rivals) else orbits.TOO_DEEP
    )


def _why_not_there(scenario: Scenario, table: Table, piece: Piece, cells: Pile) -> Phrase | None:
    """For cells that hold what the effect asks for."""
    match piece.effect:
        case "borrow-satellite":
            return _why_not_borrow(scenario, table, cells[0])
        case "snipe" if not table.active:
            return captures.NO_AGENT
        case "snipe" if not any(_within(scenario, piece, agent, cells[0]) for agent in table.active):
            return _OUT_OF_REACH
        case "reinforce" if not table.reserves[table.seat]:
            return _NO_RESERVE
        case "move" if cells[0] in table.moved:
            return _MOVED
        case "swap" if cells[0] == cells[1]:
            return _WRONG_TARGET
        case "swap" | "move" if not _within(scenario, piece, *cells):
            return _OUT_OF_REACH
    return None


def why_not_use(scenario: Scenario, table: Table, index: int, *cells: int) -> Phrase | None:
    if index not in table.ready and index not in table.hands[table.seat]:
        return _NOT_HELD
    piece = scenario.pieces[index]
    wanted = _roles(scenario, piece)
    if len(cells) != len(wanted):
        return _CELLS_WANTED[len(wanted)]
    if any(roles and role_at(scenario, table, cell) not in roles for cell, roles in zip(cells, wanted, strict=True)):
        return _WRONG_TARGET
    return _why_not_there(scenario, table, piece, cells)


def uses(scenario: Scenario, table: Table, index: int) -> Iterator[Action]:
    """Every legal use of a card that the player has."""
    piece = scenario.pieces[index]
    wanted = _roles(scenario, piece)
    present = roles_on(scenario, table) if wanted else []
    cells = [[cell for cell, role in enumerate(present) if not roles or role in roles] for roles in wanted]
    choices: Iterable[Pile] = product(*cells)
    if len(cells) == 2 and piece.reach:
        near = scenario.within(piece.reach)
        choices = ((one, other) for one in cells[0] for other in sorted(near[one].intersection(cells[1])))
    return (Action("use", (index, *at)) for at in choices if _why_not_there(scenario, table, piece, at) is None)


def unresolved(scenario: Scenario, table: Table, only_first: bool) -> list[int]:
    """The spotted specials that the player still has to resolve, and can."""
    return [
        index
        for index in dict.fromkeys(table.ready)
        if (piece := scenario.pieces[index]).type == "special"
        and (piece.first or not only_first)
        and any(uses(scenario, table, index))
    ]


def use(scenario: Scenario, table: Table, index: int, *cells: int) -> None:
    piece, seat = scenario.pieces[index], table.seat
    if index not in table.ready:
        table.hands = put(table.hands, seat, minus(table.hands[seat], index))
        table.discards = plus(table.discards, index)
        grant(scenario, table, index)
    # A card that lengthens the satellites' sight would be useless if playing it ended the spotting.
    table.stage = "spot" if piece.effect == "super-satellites" and table.stage != "act" else "act"
    if piece.effect in AIMED:
        table.ready = minus(table.ready, index)
        _aim(scenario, table, piece, cells)


def _aim(scenario: Scenario, table: Table, piece: Piece, cells: Pile) -> None:
    cell = cells[0]
    match piece.effect:
        case "attempts":
            captures.add_attempts(scenario, table, cell, piece.amount)
        case "borrow-satellite":
            table.borrowed = plus(table.borrowed, _column_or_row(scenario, cell))
            mark(scenario, table, cell)
        case "snipe":
            if role_at(scenario, table, cell) == "sentinel":
                table.aims += ((cell, piece.amount),)
            mark(scenario, table, cell)
        case "reinforce":
            _reinforce(scenario, table, cell)
        case "swap":
            _exchange(scenario, table, *cells)
        case "move":
            table.moved = plus(table.moved, cell)
            _exchange(scenario, table, *cells)


def _reinforce(scenario: Scenario, table: Table, cell: int) -> None:
    reserve = table.reserves[table.seat]
    agent = reserve[0 if scenario.settings.reinforce_with == "lowest" else -1]
    if table.grid[cell] != EMPTY:
        table.discards = plus(table.discards, table.grid[cell])
    table.reserves = put(table.reserves, table.seat, minus(reserve, agent))
    table.grid = put(table.grid, cell, agent)
    arrive(scenario, table, cell)


def _exchange(scenario: Scenario, table: Table, one: int, other: int) -> None:
    to = {one: other, other: one}
    table.grid = put(put(table.grid, one, table.grid[other]), other, table.grid[one])
    table.active = plus((), *(to.get(cell, cell) for cell in table.active))
    table.moved = plus((), *(to.get(cell, cell) for cell in table.moved))
    table.aims = tuple(aim for aim in table.aims if aim[0] not in to)
    arrive(scenario, table, one)
    arrive(scenario, table, other)
