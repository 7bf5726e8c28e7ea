"""Captures: the attack, its exact odds, guards, the double agent, and what a roll of the dice settles."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from operator import add

from playproof.engine.core.actions import Refusal
from playproof.engine.dark_agent import words
from playproof.engine.dark_agent.scenario import EMPTY, Pile, Settings
from playproof.engine.dark_agent.table import Happening, Table, minus, plus, put

_TARGETS = ("rival", "neutral", "sentinel", "dark-agent", "objective")


def defence(settings: Settings, faces: Sequence[int]) -> int:
    """The attack that it takes to beat this roll."""
    if settings.capture == "total":
        return sum(faces)
    return max(faces) + (settings.capture == "each-die-below")


@cache
def _defences(settings: Settings, dice: int) -> Counter[int]:
    """For each attack, the number of rolls that take just that much to beat."""
    ways, join = Counter({0: 1}), add if settings.capture == "total" else max
    for _ in range(dice):
        before, ways = ways, Counter()
        for value, number in before.items():
            for face in settings.die:
                ways[join(value, defence(settings, (face,)))] += number
    return ways


@cache
def capture_odds(settings: Settings, dice: int, attack: int) -> Fraction:
    ways = _defences(settings, dice)
    return Fraction(sum(number for value, number in ways.items() if value <= attack), ways.total())


def sure_attack(settings: Settings, dice: int) -> int:
    return max(_defences(settings, dice))


def attack_on(table: Table, cell: int) -> int:
    levels = [table.piece_at(agent).level for agent in table.active]
    if not levels:
        return 0
    attack = sum(levels) if table.scenario.settings.attack == "sum" else max(levels)
    for perk in table.perks:
        piece = table.scenario.pieces[perk]
        attack += piece.amount if piece.effect == "attack" else max(levels) if piece.effect == "boost" else 0
    attack += table.attack_bonus + sum(bonus for aimed, bonus in table.aims if aimed == cell)
    return attack if attack > 0 else 0


def dice_of(table: Table, cell: int) -> int:
    markers = table.attempts.count(table.grid[cell])
    return max(1, table.piece_at(cell).dice - markers * table.scenario.settings.attempt_dice)


def odds_on(table: Table, cell: int) -> Fraction:
    """The chance that an attack on this cell captures it."""
    return capture_odds(table.scenario.settings, dice_of(table, cell), attack_on(table, cell))


def chance_of(result: str, odds: Fraction) -> Fraction:
    """The chance that an attack with these odds ends as it did."""
    return 1 - odds if result == Happening.FAILED else odds


def guards_of(table: Table, cell: int) -> list[int]:
    return [near for near in table.scenario.neighbours[cell] if table.role_at(near) in table.scenario.settings.guards]


def _protection(table: Table, cards: Pile) -> str | None:
    return next((card for card in cards if table.scenario.pieces[card].effect == "protect"), None)


def why_not_attack(table: Table, cell: int) -> Refusal | None:
    if cell not in table.spotted:
        return words.NOT_SPOTTED
    if (role := table.role_at(cell)) not in _TARGETS:
        return words.NO_TARGET
    if not table.active:
        return words.NO_AGENT
    piece = table.piece_at(cell)
    shielded = role == "rival" and _protection(table, table.captured[piece.owner])
    if (piece.invulnerable or shielded) and not table.scenario.settings.capture_invulnerable:
        return words.INVULNERABLE
    if role == "objective" and guards_of(table, cell) and not table.has_perk("ignore-guards"):
        return words.GUARDED
    return None


def settle(table: Table, cell: int, faces: Sequence[int]) -> bool:
    """Plays out an attack, and says whether it beat this roll."""
    attack = attack_on(table, cell)
    won = defence(table.scenario.settings, faces) <= attack
    (_capture if won else _fail)(table, cell, attack)
    return won


def _capture(table: Table, cell: int, attack: int) -> None:
    card, piece, settings = table.grid[cell], table.piece_at(cell), table.scenario.settings
    table.aims = tuple(aim for aim in table.aims if aim[0] != cell)
    if piece.type == "agent" and settings.vest_saves_agent and (vest := _protection(table, table.hands[piece.owner])):
        table.discard(piece.owner, vest)
        table.spotted = minus(table.spotted, cell)
        table.report(Happening.SAVED, cell, card, attack)
        return
    table.moved = tuple(other for other in table.moved if other != cell)
    if piece.type == "agent" and settings.captured_agents == "returned":
        table.recall(cell)
        table.report(Happening.SENT_HOME, cell, card, attack)
        return
    table.grid = put(table.grid, cell, EMPTY)
    table.captured = put(table.captured, table.seat, plus(table.captured[table.seat], card))
    if piece.type == "objective":
        table.objectives_taken += 1
        table.bonus_holder = table.seat
        table.attempts = tuple(marked for marked in table.attempts if marked != card)
        if settings.powers_at_once:
            table.grant(card)
    table.report(Happening.CAPTURED, cell, card, attack)


def add_attempts(table: Table, cell: int, markers: int) -> None:
    """Puts attempt markers on an objective. Those beyond its dice would change nothing, and are not placed."""
    card = table.grid[cell]
    if placed := min(markers, table.piece_at(cell).dice - table.attempts.count(card)):
        table.attempts = plus(table.attempts, *[card] * placed)
        table.report(Happening.ATTEMPTS_PLACED, cell, card, placed)


def _fail(table: Table, cell: int, attack: int) -> None:
    settings = table.scenario.settings
    table.report(Happening.FAILED, cell, table.grid[cell], attack)
    if table.piece_at(cell).type == "objective":
        add_attempts(table, cell, settings.failure_attempts)
    if settings.failure_recalls == "none" or table.has_perk("protect"):
        return
    pieces = {agent: table.piece_at(agent) for agent in table.active}
    exposed = [agent for agent, piece in pieces.items() if piece.owner == table.seat and not piece.invulnerable]
    exposed.sort(key=lambda agent: -pieces[agent].level)
    for agent in exposed if settings.failure_recalls == "all" else exposed[:1]:
        table.recall(agent)
        table.report(Happening.RECALLED, agent, pieces[agent].label)


def why_not_recruit(table: Table, cell: int) -> Refusal | None:
    if table.double_agent != table.seat or table.token_heir is not None:
        return words.NO_TOKEN
    if cell not in table.spotted:
        return words.NOT_SPOTTED
    return None if table.role_at(cell) in ("rival", "neutral") else words.NOT_A_SPY


def recruit(table: Table, cell: int) -> None:
    table.token_heir, table.active = table.piece_at(cell).owner, plus(table.active, cell)
    table.report(Happening.RECRUITED, cell, table.grid[cell])
