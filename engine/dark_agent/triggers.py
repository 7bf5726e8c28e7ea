"""A designer's own rules in play: what raises a trigger, what its tests ask and what its effects do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from playproof.engine.core.actions import Action
from playproof.engine.core.flow import Event
from playproof.engine.dark_agent import captures, rounds, words
from playproof.engine.dark_agent.scenario import EQUIPMENT, SEATS, OwnRule
from playproof.engine.dark_agent.table import Happening, Table, minus, put
from playproof.engine.dark_agent.turns import OneVerb
from playproof.schemas.dark_agent.triggers import CARD_EVENTS, Condition, Consequence

_WORDS: dict[str, str] = {
    Happening.ROUND_BEGINS: "round",
    Happening.PEACE: "peace",
    Happening.WAR: "war",
    Happening.TURN_BEGINS: "turn",
    Happening.TURN_ENDS: "turn-end",
    Happening.SPOTTED: "spot",
    Happening.COLLECTED: "collect",
    Happening.USED: "use",
    Happening.CAPTURED: "capture",
    Happening.SENT_HOME: "capture",
    Happening.FAILED: "fail",
}


def raises(table: Table, rule: OwnRule, event: Event) -> bool:
    trigger = rule.trigger
    if _WORDS.get(event.kind) != trigger.when.word or (trigger.on_rounds and table.round not in trigger.on_rounds):
        return False
    if trigger.when.word in CARD_EVENTS and not (event.name and rule.waits_for(table.scenario.pieces[event.name])):
        return False
    return bool(_concerned(table, rule, event))


def _players(table: Table, event: Event) -> Sequence[int]:
    """The player whose event it is, or all of them for an event of the whole table."""
    return [SEATS.index(event.piece)] if event.piece else range(table.scenario.players)


def _concerned(table: Table, rule: OwnRule, event: Event) -> Sequence[int]:
    """Those of the event's players for whom the rule is in force."""
    players, pieces = _players(table, event), table.scenario.pieces
    if not rule.card or rule.is_about_its_card:
        return players
    if rule.card.type == "special":
        return players if rule.card.key in table.grid else ()
    if rule.card.type == "agent":
        owners = {pieces[card].owner for card in table.grid if card and pieces[card].key == rule.card.key}
        return [seat for seat in players if seat in owners]
    return [seat for seat in players if rule.card.key in table.hands[seat] + table.captured[seat]]


def passes(table: Table, test: Condition, event: Event) -> bool:
    held = (card for seat in _players(table, event) for card in table.hands[seat] + table.captured[seat])
    cards = held if test.holds else filter(None, table.grid)
    return any(table.scenario.pieces[card].is_among(test.holds or test.on_theatre) for card in cards)


def seats_of(table: Table, rule: OwnRule, effect: Consequence, event: Event) -> Sequence[int]:
    """The players who get an effect's points, cards and tokens, from the round's first player on."""
    order = rounds.clockwise(table)
    if effect.who in ("leader", "last"):
        scores = table.scores
        return [seat for seat in order if scores[seat] == (max if effect.who == "leader" else min)(scores)]
    if effect.who == "everyone":
        return order
    players = _players(table, event) if event.piece else _concerned(table, rule, event)
    return [seat for seat in order if (seat in players) == (effect.who == "player")]


def carry_out(table: Table, rule: OwnRule, effect: Consequence, event: Event) -> None:
    seats = seats_of(table, rule, effect, event)
    for seat in seats:
        table.awards = put(table.awards, seat, table.awards[seat] + effect.points)
        table.supers = put(table.supers, seat, max(0, table.supers[seat] + effect.super_satellites))
    table.attack_bonus += effect.attack
    for cell, card in enumerate(table.grid) if effect.attempts else ():
        if card and table.piece_at(cell).type == "objective" and (cell == event.cell or not rule.is_about_an_objective):
            _change_attempts(table, cell, effect.attempts)
    if effect.rotate:
        rounds.rotate_strips(table)
    draws = (step for seat in seats for step in [Discard(seat)] * effect.discard + [Draw(seat)] * effect.draw)
    table.then(*draws, *([_win] if effect.win else [_end] if effect.end else []))


def _change_attempts(table: Table, cell: int, markers: int) -> None:
    if markers > 0:
        captures.add_attempts(table, cell, markers)
    for _ in range(min(-markers, table.attempts.count(table.grid[cell]))):
        table.attempts = minus(table.attempts, table.grid[cell])


def _win(table: Table) -> None:
    table.outcome, table.ended_by = SEATS[table.seat], "win"


def _end(table: Table) -> None:
    table.ended_by = "end"
    rounds.score(table)


@dataclass(frozen=True)
class Draw(OneVerb):
    """Chance gives a player an equipment card. The discards are not reshuffled for it, so no turn goes on for ever."""

    verb, rule = "draw", words.BAD_DRAW
    player: int

    def is_due(self, table: Table) -> bool:
        return bool(table.decks[EQUIPMENT])

    def options(self, table: Table) -> list[Action]:
        return [Action("draw", "", (card,)) for card in table.decks[EQUIPMENT]]

    def play(self, table: Table, action: Action) -> None:
        table.decks = put(table.decks, EQUIPMENT, minus(table.decks[EQUIPMENT], action.names[0]))
        table.hands = put(table.hands, self.player, table.scenario.pile(*table.hands[self.player], action.names[0]))


@dataclass(frozen=True)
class Discard(OneVerb):
    """Chance takes one of a player's equipment cards."""

    verb, rule = "discard", words.BAD_DISCARD
    player: int

    def is_due(self, table: Table) -> bool:
        return bool(table.hands[self.player])

    def options(self, table: Table) -> list[Action]:
        return [Action("discard", "", (card,)) for card in table.hands[self.player]]

    def play(self, table: Table, action: Action) -> None:
        table.discard(self.player, action.names[0])


def settle_draws(table: Table, random: Random) -> list[Action]:
    """Plays at random the draws and discards that a trigger is waiting for, and gives them."""
    played = []
    while isinstance(table.question, Draw | Discard):
        played.append(random.choice(table.options()))
        table.play(played[-1])
    return played


def foreseen(table: Table, kind: Happening, cell: int) -> Iterator[tuple[Consequence, Sequence[int]]]:
    """The effects that would follow if the player did this to the card on a cell, each with the players who get it.

    It is a guide for the bots and the planner: the tests are judged on the table as it stands.
    """
    event, tracks = Event(kind, cell, SEATS[table.seat], table.grid[cell]), table.tracks
    for index, rule in enumerate(table.scenario.own_rules):
        if raises(table, rule, event) and (
            after := table.triggers.fire(index, tracks, lambda test: passes(table, test, event))
        ):
            tracks = after
            yield from ((effect, seats_of(table, rule, effect, event)) for effect in rule.trigger.then)
