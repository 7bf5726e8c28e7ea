"""Satellites: the compulsory change of orbit, and what they can see.

Here and in the other modules of rules, `why_not_…` gives the reason that an action is illegal, or None.
"""

from collections.abc import Iterator

from playproof.engine.core.actions import Action, Refusal
from playproof.engine.dark_agent import words
from playproof.engine.dark_agent.scenario import ALIGNED, OWNER_NAMES
from playproof.engine.dark_agent.table import Cells, Happening, Table, minus, plus, put


def columns_of(table: Table) -> Cells:
    """The column of each of the player's satellites."""
    return tuple([column for column, owners in enumerate(table.space) for owner in owners if owner == table.seat])


def has_room(table: Table, column: int) -> bool:
    return len(table.space[column]) < table.scenario.settings.column_capacity


def add_satellite(table: Table, column: int, owner: int) -> None:
    table.space = put(table.space, column, plus(table.space[column], owner))


def _carry(table: Table, start: int, end: int, owner: int) -> None:
    table.space = put(table.space, start, minus(table.space[start], owner))
    add_satellite(table, end, owner)


def why_not_leave(table: Table, start: int, end: int) -> Refusal | None:
    """Why no satellite of the player may go from `start` to `end`, whatever it would find there."""
    if start not in table.unmoved:
        return words.NONE_TO_MOVE
    moves = len(table.origin) - len(table.unmoved)
    if moves >= table.scenario.settings.orbit_moves:
        return words.NO_MORE_MOVES
    goes_back = moves and end in table.origin and plus(minus(columns_of(table), start), end) == table.origin
    return words.NO_CHANGE if start == end or goes_back else None


def why_not_enter(table: Table, column: int, partner: int | None) -> Refusal | None:
    """Why a satellite can't come into a column. With a `partner`, it changes places with one of that owner's."""
    if partner is None:
        return None if has_room(table, column) else words.FULL
    if partner == table.seat or partner not in table.space[column]:
        return words.NO_PARTNER
    return words.PROTECTED if partner >= 0 and table.space[column].count(partner) >= ALIGNED else None


def move(table: Table, start: int, end: int, partner: int | None) -> None:
    _carry(table, start, end, table.seat)
    if partner is not None:
        _carry(table, end, start, partner)
    table.unmoved = minus(table.unmoved, start)
    table.report(Happening.ORBIT_CHANGED, end)


def moves(table: Table) -> Iterator[Action]:
    for start in dict.fromkeys(table.unmoved):
        for end, owners in enumerate(table.space):
            if why_not_leave(table, start, end) is None:
                if has_room(table, end):
                    yield Action("move", "", (), (start, end))
                for partner in dict.fromkeys(owners):
                    if why_not_enter(table, end, partner) is None:
                        yield Action("swap", "", (OWNER_NAMES[partner],), (start, end))


def must_move(table: Table) -> bool:
    """Whether the change of orbit is still owed. A player who has no legal one goes on without it."""
    return table.unmoved == table.origin and any(moves(table))


def plain_depth(table: Table, column: int, owner: int) -> int:
    """How many rows of a column an owner's satellites see, with no super-satellite. It may pass the last row."""
    owners = table.space[column]
    return owners.count(owner) if table.scenario.settings.sight == "own" else len(owners)


def _depth(table: Table, column: int) -> int:
    if (
        column in table.boosted
        or table.space[column].count(table.seat) >= ALIGNED
        or table.has_perk("super-satellites")
    ):
        return table.scenario.rows
    return plain_depth(table, column, table.seat)


def _has_idle_satellite(table: Table, column: int) -> bool:
    return table.space[column].count(table.seat) > table.looked.count(column)


def why_not_super(table: Table, column: int) -> Refusal | None:
    if not table.supers[table.seat]:
        return words.NO_SUPER
    if not _has_idle_satellite(table, column):
        return words.NO_SATELLITE
    return words.SEES_ALL if _depth(table, column) >= table.scenario.rows else None


def play_super(table: Table, column: int) -> None:
    table.supers = put(table.supers, table.seat, table.supers[table.seat] - 1)
    table.boosted = plus(table.boosted, column)
    table.report(Happening.SUPER_SATELLITE, column)


def why_not_spot(table: Table, cell: int) -> Refusal | None:
    row, column = divmod(cell, table.scenario.columns)
    if not _has_idle_satellite(table, column):
        return words.NO_SATELLITE
    if cell in table.spotted:
        return words.SPOTTED
    return words.TOO_DEEP if row >= _depth(table, column) else None


def spot(table: Table, cell: int) -> None:
    table.looked = plus(table.looked, cell % table.scenario.columns)
    table.mark(cell)
