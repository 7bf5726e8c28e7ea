"""Satellites: the launch, the compulsory change of orbit, and what they can see.

Here and in the other modules of rules, `why_not_…` gives the reason that an action is illegal, or None.
"""

from collections.abc import Iterator

from playproof.engine.dark_agent.scenario import ALIGNED, Scenario
from playproof.engine.dark_agent.table import Action, Pile, Table, minus, plus, put
from playproof.schemas.language import Phrase

_FULL = Phrase("that column has no room for another satellite", "cette colonne n’a plus de place pour un satellite")
_NONE_TO_MOVE = Phrase(
    "the player has no satellite there that can still move", "le joueur n’y a aucun satellite qui puisse encore bouger"
)
_NO_MORE_MOVES = Phrase("no more satellites may move this turn", "aucun autre satellite ne peut bouger à ce tour")
_NO_CHANGE = Phrase(
    "the player's satellites must end in new orbits", "les satellites du joueur doivent changer d’orbite"
)
_NO_PARTNER = Phrase(
    "that column has no such rival or neutral satellite", "cette colonne n’a pas ce satellite adverse ou neutre"
)
_PROTECTED = Phrase(
    "three satellites of one colour in a column can't be swapped",
    "trois satellites d’une même couleur dans une colonne ne peuvent pas être permutés",
)
_NO_SATELLITE = Phrase(
    "the player has no satellite left to use in that column", "le joueur n’a plus de satellite libre dans cette colonne"
)
_NO_TOKEN = Phrase("the player has no super-satellite token", "le joueur n’a plus de pion super-satellite")
_SEES_ALL = Phrase("the player already sees that whole column", "le joueur voit déjà toute cette colonne")
TOO_DEEP = Phrase(
    "the satellites of that column don't see so far", "les satellites de la colonne ne voient pas si loin"
)
SPOTTED = Phrase("that cell is already spotted", "cette case est déjà repérée")


def columns_of(table: Table, seat: int) -> Pile:
    return tuple(column for column, owners in enumerate(table.space) for owner in owners if owner == seat)


def why_not_launch(scenario: Scenario, table: Table, column: int) -> Phrase | None:
    return _FULL if len(table.space[column]) >= scenario.settings.column_capacity else None


def add_satellite(table: Table, column: int, owner: int) -> None:
    table.space = put(table.space, column, plus(table.space[column], owner))


def _carry(table: Table, start: int, end: int, owner: int) -> None:
    table.space = put(table.space, start, minus(table.space[start], owner))
    add_satellite(table, end, owner)


def why_not_move(scenario: Scenario, table: Table, start: int, end: int, partner: int | None = None) -> Phrase | None:
    """With a `partner`, the satellite changes places with one of that owner's."""
    if start not in table.unmoved:
        return _NONE_TO_MOVE
    moves = len(table.origin) - len(table.unmoved)
    if moves >= scenario.settings.orbit_moves:
        return _NO_MORE_MOVES
    if start == end or (
        moves and end in table.origin and plus(minus(columns_of(table, table.seat), start), end) == table.origin
    ):
        return _NO_CHANGE
    if partner is None:
        return why_not_launch(scenario, table, end)
    if partner == table.seat or partner not in table.space[end]:
        return _NO_PARTNER
    return _PROTECTED if partner >= 0 and table.space[end].count(partner) >= ALIGNED else None


def move(scenario: Scenario, table: Table, start: int, end: int, partner: int | None = None) -> None:
    _carry(table, start, end, table.seat)
    if partner is not None:
        _carry(table, end, start, partner)
    table.unmoved = minus(table.unmoved, start)


def moves(scenario: Scenario, table: Table) -> Iterator[Action]:
    for start in dict.fromkeys(table.unmoved):
        for end, owners in enumerate(table.space):
            if why_not_move(scenario, table, start, end) is None:
                yield Action("move", (start, end))
            for partner in dict.fromkeys(owners):
                if why_not_move(scenario, table, start, end, partner) is None:
                    yield Action("swap", (start, end, partner))


def must_move(scenario: Scenario, table: Table) -> bool:
    """A player who has no legal change of orbit goes on without one."""
    return table.stage == "orbit" and table.unmoved == table.origin and any(moves(scenario, table))


def plain_depth(scenario: Scenario, table: Table, column: int, owner: int) -> int:
    owners = table.space[column]
    return min(scenario.rows, owners.count(owner) if scenario.settings.sight == "own" else len(owners))


def depth(scenario: Scenario, table: Table, column: int) -> int:
    """How many rows of a column the player's satellites there see."""
    if (
        column in table.boosted
        or table.space[column].count(table.seat) >= ALIGNED
        or any(scenario.pieces[perk].effect == "super-satellites" for perk in table.perks)
    ):
        return scenario.rows
    return plain_depth(scenario, table, column, table.seat)


def _has_idle_satellite(table: Table, column: int) -> bool:
    return table.space[column].count(table.seat) > table.looked.count(column)


def why_not_super(scenario: Scenario, table: Table, column: int) -> Phrase | None:
    if not table.supers[table.seat]:
        return _NO_TOKEN
    if not _has_idle_satellite(table, column):
        return _NO_SATELLITE
    return _SEES_ALL if depth(scenario, table, column) == scenario.rows else None


def play_super(scenario: Scenario, table: Table, column: int) -> None:
    table.supers = put(table.supers, table.seat, table.supers[table.seat] - 1)
    table.boosted, table.stage = plus(table.boosted, column), "spot"


def why_not_spot(scenario: Scenario, table: Table, cell: int) -> Phrase | None:
    row, column = divmod(cell, scenario.columns)
    if not _has_idle_satellite(table, column):
        return _NO_SATELLITE
    if cell in table.spotted:
        return SPOTTED
    return TOO_DEEP if row >= depth(scenario, table, column) else None
