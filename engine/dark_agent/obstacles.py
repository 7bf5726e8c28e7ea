"""Proofs that an objective can never be captured, whatever the deal, the dice and the players' choices.

Each bound is generous: it grants every effect that a card in use could give, all at once. An objective's power joins
in once that objective is not ruled out, and the bounds are taken again until nothing changes. A trigger
that could help in some other way leaves nothing proved.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from playproof.engine.dark_agent import orbits
from playproof.engine.dark_agent.captures import defence
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import ALIGNED, Piece, Scenario


class Obstacle(NamedTuple):
    """Why the objective on a cell, or for "unbeaten" an objective's card, can never be captured."""

    cause: Literal["unseen", "guarded", "unbeaten"]
    cell: int = 0
    guards: tuple[int, ...] = ()
    card: str = ""


@dataclass(frozen=True)
class Bounds:
    """The most that the players could ever see and do in a theatre."""

    scenario: Scenario
    # The cards whose effects may come into play, and the rounds in which they may.
    helpers: tuple[Piece, ...]
    rounds: int

    @cached_property
    def _helpers_by_effect(self) -> dict[str, list[Piece]]:
        found: dict[str, list[Piece]] = {}
        for piece in self.helpers:
            found.setdefault(piece.effect, []).append(piece)
        return found

    def having(self, effect: str) -> list[Piece]:
        return self._helpers_by_effect.get(effect, [])

    @property
    def rotations(self) -> int:
        return self.rounds - 1 if self.scenario.settings.un_vote else 0

    @cached_property
    def depth(self) -> int:
        """The most rows that a satellite ever sees."""
        scenario, settings = self.scenario, self.scenario.settings
        own = min(settings.satellites, settings.column_capacity)
        if settings.super_satellites or own >= ALIGNED or self.having("super-satellites"):
            return scenario.rows
        everyone = settings.satellites * scenario.players + len(scenario.neutral_satellites)
        return own if settings.sight == "own" else min(everyone, settings.column_capacity)

    def sees(self, cell: int) -> bool:
        return cell // self.scenario.columns < self.depth + self.rotations

    @property
    def objectives_a_turn(self) -> int:
        """One spotting marker has to go to an agent."""
        return self.scenario.settings.satellites - 1 + sum(piece.count for piece in self.having("borrow-satellite"))

    @cached_property
    def attack(self) -> int | None:
        """The highest attack; None if no agent can ever be active."""
        scenario = self.scenario
        own = [scenario.pieces[card].level for card in scenario.agents[0]]
        if not self.having("reinforce"):
            own = own[:1] if any(scenario.start_cells(seat) for seat in range(scenario.players)) else []
        others = [*own, *(piece.level for piece in scenario.cards if piece.type == "neutral" and piece.count)]
        levels = own + ([max(others)] if others and self.having("double-agent") else [])
        if not levels:
            return None
        attack = sum(levels) if scenario.settings.attack == "sum" else max(levels)
        attack += sum(piece.amount * piece.count for piece in self.having("attack"))
        return attack + max(levels) * sum(piece.count for piece in self.having("boost"))

    def needed(self, piece: Piece) -> int:
        """The lowest attack that has a chance."""
        settings = self.scenario.settings
        markers = settings.attempt_dice and (settings.failure_attempts or self.having("attempts"))
        return defence(settings, [min(settings.die)] * (1 if markers and piece.type == "objective" else piece.dice))

    def is_immune(self, piece: Piece) -> bool:
        return piece.invulnerable and not self.scenario.settings.capture_invulnerable

    def beats(self, piece: Piece) -> bool:
        if self.attack is None or self.is_immune(piece) or (piece.type == "objective" and not self.objectives_a_turn):
            return False
        aimed = sum(rifle.amount * rifle.count for rifle in self.having("snipe")) if piece.type == "sentinel" else 0
        return self.attack + aimed >= self.needed(piece)

    def occupants(self, cell: int) -> list[Piece]:
        """The cards that may start on a cell."""
        scenario = self.scenario
        if cell in scenario.fixed:
            return [scenario.pieces[scenario.fixed[cell]]]
        seats = [seat for seat in range(scenario.players) if cell in scenario.start_cells(seat)]
        dealt = scenario.decks[scenario.zones[cell]] if cell in scenario.dealt_cells(scenario.zones[cell]) else ()
        return [scenario.pieces[card] for card in {*dealt, *(scenario.agents[seat][0] for seat in seats)}]

    def _guards_for_good(self, piece: Piece, seat: int) -> bool:
        role = piece.role(seat)
        if role not in self.scenario.settings.guards or self.beats(piece):
            return False
        movers = self.having("swap") + self.having("move")
        if piece.type in ("agent", "neutral"):
            # Its owner, or whoever turns it, may move it as their own; a failed attack may recall it.
            is_recalled = piece.type == "agent" and not piece.invulnerable
            return not (movers or self.having("double-agent") or is_recalled)
        return not any(role in mover.targets for mover in movers)

    @cached_property
    def _lasting_guards_by_seat(self) -> list[set[str]]:
        """For each seat, the labels of the pieces that it can never get out of its way."""
        return [
            {card for card, piece in self.scenario.pieces.items() if self._guards_for_good(piece, seat)}
            for seat in range(self.scenario.players)
        ]

    def lasting_guards(self, cell: int) -> tuple[int, ...]:
        """Cells that keep every seat from this one for the whole game. Only those in its strip turn with it."""
        scenario = self.scenario
        if self.having("ignore-guards"):
            return ()
        row = cell // scenario.columns
        near = [other for other in scenario.neighbours[cell] if not self.rotations or other // scenario.columns == row]
        labels = {other: {piece.label for piece in self.occupants(other)} for other in near}
        by_seat = [[other for other in near if labels[other] <= lasting] for lasting in self._lasting_guards_by_seat]
        return tuple(sorted({cells[0] for cells in by_seat})) if all(by_seat) else ()

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        scenario, found = self.scenario, list[Obstacle]()
        if scenario.has_unmodelled_help:
            return found
        cells = [cell for cell, zone in enumerate(scenario.zones) if zone == "objectives"]
        for cell in cells:
            if not self.sees(cell):
                found.append(Obstacle("unseen", cell))
            elif guards := self.lasting_guards(cell):
                found.append(Obstacle("guarded", cell, guards))
        cards = scenario.pile(*{piece.label for cell in cells for piece in self.occupants(cell)})
        return found + [Obstacle("unbeaten", card=card) for card in cards if not self.beats(scenario.pieces[card])]

    def capturable(self) -> tuple[set[str], int]:
        """The objectives that are not ruled out, and how many of them one game could take."""
        scenario = self.scenario
        closed = {found.cell for found in self.obstacles if found.cause != "unbeaten"}
        unbeaten = {found.card for found in self.obstacles}
        pinned = {card for cell, card in scenario.fixed.items() if cell not in closed}
        pinned = {card for card in pinned - unbeaten if scenario.pieces[card].type == "objective"}
        cells = [cell for cell in scenario.dealt_cells("objectives") if cell not in closed]
        dealt = set(scenario.decks["objectives"]) - unbeaten if cells else set()
        return pinned | dealt, len(pinned) + min(len(cells), len(dealt))


def bounds_of(scenario: Scenario) -> Bounds:
    dealt = {card for deck, cards in scenario.decks.items() if scenario.dealt_cells(deck) for card in cards}
    in_play, pieces = {*dealt, *scenario.decks["equipment"], *scenario.fixed.values()}, scenario.pieces
    helpers = {card for card in in_play if pieces[card].type != "objective" or pieces[card].when_spotted}
    while True:
        bounds = Bounds(scenario, tuple(pieces[card] for card in scenario.pile(*helpers)), scenario.rounds)
        won, _ = bounds.capturable()
        if won <= helpers:
            return bounds
        helpers |= won


def can_jam(scenario: Scenario) -> bool:
    """Whether a launch in which each player stacks their satellites leaves one of them no change of orbit."""
    table, columns = Espionage.begin(scenario), range(scenario.columns)
    for seat in range(scenario.players):
        for _ in range(scenario.settings.satellites):
            room = [column for column in columns if orbits.has_room(table, column)]
            best = max(room, key=lambda column: (seat in table.space[column], -len(table.space[column])))
            orbits.add_satellite(table, best, seat)
    for seat in range(scenario.players):
        table.seat = seat
        table.origin = table.unmoved = orbits.columns_of(table)
        if not orbits.must_move(table):
            return True
    return False
