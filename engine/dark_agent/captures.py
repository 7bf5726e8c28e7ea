"""Attack, guards, the double agent, and what a roll of the dice settles."""

from collections.abc import Sequence
from fractions import Fraction

from playproof.engine.dark_agent.odds import capture_odds, defence
from playproof.engine.dark_agent.scenario import EMPTY, Scenario
from playproof.engine.dark_agent.spotting import grant, has_perk, role_at
from playproof.engine.dark_agent.table import Table, minus, plus, put
from playproof.schemas.language import Phrase

_TARGETS = ("rival", "neutral", "sentinel", "dark-agent", "objective")
NO_AGENT = Phrase("none of the player's agents is spotted", "aucun agent du joueur n’est repéré")
_NOT_SPOTTED = Phrase("that cell is not spotted", "cette case n’est pas repérée")
_NO_TARGET = Phrase("there is nothing to capture on that cell", "il n’y a rien à capturer sur cette case")
_INVULNERABLE = Phrase("that card is invulnerable", "cette carte est invulnérable")
_GUARDED = Phrase("that objective has a guard next to it", "cet objectif a un garde à côté de lui")
_NO_TOKEN = Phrase("the player does not hold the double agent's token", "le joueur n’a pas le pion agent double")
_NOT_A_SPY = Phrase("only a rival or neutral agent can be turned", "seul un agent adverse ou neutre peut être retourné")


def attack_on(scenario: Scenario, table: Table, cell: int) -> int:
    levels = [scenario.pieces[table.grid[agent]].level for agent in table.active]
    if not levels:
        return 0
    attack = sum(levels) if scenario.settings.attack == "sum" else max(levels)
    for perk in table.perks:
        piece = scenario.pieces[perk]
        attack += piece.amount if piece.effect == "attack" else max(levels) if piece.effect == "boost" else 0
    return attack + sum(bonus for aimed, bonus in table.aims if aimed == cell)


def dice_of(scenario: Scenario, table: Table, cell: int) -> int:
    index = table.grid[cell]
    return max(1, scenario.pieces[index].dice - table.attempts.count(index) * scenario.settings.attempt_dice)


def odds_on(scenario: Scenario, table: Table, cell: int) -> Fraction:
    """The chance that an attack on this cell captures it."""
    return capture_odds(scenario.settings, dice_of(scenario, table, cell), attack_on(scenario, table, cell))


def chance_of(scenario: Scenario, table: Table, faces: Sequence[int]) -> Fraction:
    """The chance that the attack under way ends as it does with this roll: in a capture, or in a failure."""
    odds = odds_on(scenario, table, table.target)
    return odds if _beats(scenario, table, faces) else 1 - odds


def _beats(scenario: Scenario, table: Table, faces: Sequence[int]) -> bool:
    return defence(scenario.settings, faces) <= attack_on(scenario, table, table.target)


def guards_of(scenario: Scenario, table: Table, cell: int) -> list[int]:
    return [near for near in scenario.neighbours[cell] if role_at(scenario, table, near) in scenario.settings.guards]


def _protection(scenario: Scenario, cards: Sequence[int]) -> int | None:
    return next((index for index in cards if scenario.pieces[index].effect == "protect"), None)


def why_not_attack(scenario: Scenario, table: Table, cell: int) -> Phrase | None:
    if cell not in table.spotted:
        return _NOT_SPOTTED
    if (role := role_at(scenario, table, cell)) not in _TARGETS:
        return _NO_TARGET
    if not table.active:
        return NO_AGENT
    piece = scenario.pieces[table.grid[cell]]
    shielded = role == "rival" and _protection(scenario, table.captured[piece.owner]) is not None
    if (piece.invulnerable or shielded) and not scenario.settings.capture_invulnerable:
        return _INVULNERABLE
    if role == "objective" and guards_of(scenario, table, cell) and not has_perk(scenario, table, "ignore-guards"):
        return _GUARDED
    return None


def attack(scenario: Scenario, table: Table, cell: int) -> None:
    table.target, table.stage = cell, "defend"


def settle(scenario: Scenario, table: Table, faces: Sequence[int]) -> bool:
    """Whether the attack beat this roll."""
    won = _beats(scenario, table, faces)
    (_capture if won else _fail)(scenario, table, table.target)
    return won


def _capture(scenario: Scenario, table: Table, cell: int) -> None:
    index, seat = table.grid[cell], table.seat
    piece, settings = scenario.pieces[index], scenario.settings
    table.aims = tuple(aim for aim in table.aims if aim[0] != cell)
    vest = _protection(scenario, table.hands[piece.owner]) if piece.type == "agent" else None
    if vest is not None and settings.vest_saves_agent:
        table.hands = put(table.hands, piece.owner, minus(table.hands[piece.owner], vest))
        table.discards, table.spotted = plus(table.discards, vest), minus(table.spotted, cell)
        return
    table.grid = put(table.grid, cell, EMPTY)
    table.moved = tuple(other for other in table.moved if other != cell)
    if piece.type == "agent" and settings.captured_agents == "returned":
        table.reserves = put(table.reserves, piece.owner, plus(table.reserves[piece.owner], index))
        return
    table.captured = put(table.captured, seat, plus(table.captured[seat], index))
    if piece.type == "objective":
        table.objectives_taken += 1
        table.bonus_holder = seat
        table.attempts = tuple(marked for marked in table.attempts if marked != index)
        if settings.powers_at_once:
            grant(scenario, table, index)


def add_attempts(scenario: Scenario, table: Table, cell: int, markers: int) -> None:
    """Markers beyond the objective's dice would change nothing, and are not placed."""
    index = table.grid[cell]
    room = scenario.pieces[index].dice - table.attempts.count(index)
    table.attempts = plus(table.attempts, *[index] * min(markers, room))


def _fail(scenario: Scenario, table: Table, cell: int) -> None:
    settings, seat = scenario.settings, table.seat
    if scenario.pieces[table.grid[cell]].type == "objective":
        add_attempts(scenario, table, cell, settings.failure_attempts)
    if settings.failure_recalls == "none" or has_perk(scenario, table, "protect"):
        return
    pieces = {agent: scenario.pieces[table.grid[agent]] for agent in table.active}
    exposed = [agent for agent, piece in pieces.items() if piece.owner == seat and not piece.invulnerable]
    exposed.sort(key=lambda agent: -pieces[agent].level)
    for agent in exposed if settings.failure_recalls == "all" else exposed[:1]:
        table.reserves = put(table.reserves, seat, plus(table.reserves[seat], table.grid[agent]))
        table.grid = put(table.grid, agent, EMPTY)


def why_not_recruit(scenario: Scenario, table: Table, cell: int) -> Phrase | None:
    if table.double_agent != table.seat or table.token_heir is not None:
        return _NO_TOKEN
    if cell not in table.spotted:
        return _NOT_SPOTTED
    return None if role_at(scenario, table, cell) in ("rival", "neutral") else _NOT_A_SPY


def recruit(scenario: Scenario, table: Table, cell: int) -> None:
    table.token_heir = scenario.pieces[table.grid[cell]].owner
    table.active, table.stage = plus(table.active, cell), "act"
