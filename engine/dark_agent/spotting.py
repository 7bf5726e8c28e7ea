"""What happens to a card under a spotting marker, and the powers that a player gains."""

from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Scenario
from playproof.engine.dark_agent.table import Table, plus, put

# How many cells each effect needs. The others need none, and are in force until the turn ends.
AIMED = {"attempts": 1, "borrow-satellite": 1, "snipe": 1, "reinforce": 1, "swap": 2, "move": 2}


def grant(scenario: Scenario, table: Table, index: int) -> None:
    """Gives the player a card's effect for this turn."""
    piece = scenario.pieces[index]
    if piece.type == "objective":
        if index in table.granted or not piece.effect:
            return
        table.granted = plus(table.granted, index)
    if piece.effect in AIMED:
        table.ready = plus(table.ready, *[index] * (max(1, piece.amount) if piece.effect == "move" else 1))
    elif piece.effect != "double-agent":
        table.perks = plus(table.perks, index)
    elif table.token_heir is None and (table.double_agent == NOBODY or scenario.settings.steal_double_agent):
        table.double_agent = table.seat


def mark(scenario: Scenario, table: Table, cell: int) -> None:
    if cell not in table.spotted:
        table.spotted = plus(table.spotted, cell)
        arrive(scenario, table, cell)


def arrive(scenario: Scenario, table: Table, cell: int) -> None:
    """For a cell that has just been spotted, or has just received a card."""
    if cell not in table.spotted or (index := table.grid[cell]) == EMPTY:
        return
    piece = scenario.pieces[index]
    if piece.type == "equipment":
        table.hands = put(table.hands, table.seat, plus(table.hands[table.seat], index))
        table.grid = put(table.grid, cell, EMPTY)
    elif piece.type == "special" or piece.when_spotted:
        grant(scenario, table, index)
    elif piece.owner == table.seat and cell not in table.active:
        table.active = plus(table.active, cell)


def spot(scenario: Scenario, table: Table, cell: int) -> None:
    table.looked, table.stage = plus(table.looked, cell % scenario.columns), "spot"
    mark(scenario, table, cell)


def role_at(scenario: Scenario, table: Table, cell: int) -> str:
    """An agent turned by the double agent counts as the player's own."""
    return "own" if cell in table.active else scenario.roles[table.seat][table.grid[cell]]


def roles_on(scenario: Scenario, table: Table) -> list[str]:
    """`role_at` for every cell."""
    known = scenario.roles[table.seat]
    roles = [known[index] for index in table.grid]
    for cell in table.active:
        roles[cell] = "own"
    return roles


def has_perk(scenario: Scenario, table: Table, effect: str) -> bool:
    return any(scenario.pieces[perk].effect == effect for perk in table.perks)
