"""The pieces that a game is played with: the stock ones, and a designer's over them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, TypeVar

from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.hex_map import OwnTerrain
from playproof.schemas.contacts.pieces import BaseRules, TokenType
from playproof.schemas.contacts.secret_file import SIDES, Side

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Agent, Card, Components, MissionCard


Piece = TypeVar("Piece")


class Pieces(Protocol):
    @property
    def rules(self) -> BaseRules | None: ...
    @property
    def agents(self) -> "Mapping[str, Agent]": ...
    @property
    def equipment(self) -> "Mapping[str, Card]": ...
    @property
    def mission_cards(self) -> "Mapping[str, MissionCard]": ...
    @property
    def tokens(self) -> Mapping[str, TokenType]: ...
    @property
    def die(self) -> Sequence[Effect]: ...


class Catalogue:
    """Each part is put together on first use, so that a verdict does not pay for reading cards that it never needs."""

    def __init__(self, stock: Pieces, *own: "Components", terrains: Mapping[str, OwnTerrain] | None = None) -> None:
        self.stock = stock
        self.own = own
        # A scenario's own terrains, wherever they are defined.
        self.terrains = terrains or {}

    @cached_property
    def rules(self) -> BaseRules:
        rules = self.stock.rules
        assert rules
        for changed in filter(None, (pieces.rules for pieces in self.own)):
            rules = rules.model_copy(update={key: getattr(changed, key) for key in changed.model_fields_set})
        return rules.with_terrains(self.terrains)

    @cached_property
    def agents(self) -> "Mapping[str, Agent]":
        return _layered(self.stock.agents, [pieces.agents for pieces in self.own])

    @cached_property
    def equipment(self) -> "Mapping[str, Card]":
        return _layered(self.stock.equipment, [pieces.equipment for pieces in self.own])

    @cached_property
    def mission_cards(self) -> "Mapping[str, MissionCard]":
        return _layered(self.stock.mission_cards, [pieces.mission_cards for pieces in self.own])

    @cached_property
    def tokens(self) -> Mapping[str, TokenType]:
        return _layered(self.stock.tokens, [pieces.tokens for pieces in self.own])

    @cached_property
    def die(self) -> Sequence[Effect]:
        return next(pieces.die for pieces in (*reversed(self.own), self.stock) if pieces.die)

    def deck(self, side: Side) -> list[str]:
        return [*self._decks[side]]

    @cached_property
    def _decks(self) -> dict[Side, list[str]]:
        dealt = [(name, card.side) for name, card in self.equipment.items() if not card.halfway]
        return {side: [name for name, owner in dealt if owner == side] for side in SIDES}

    @cached_property
    def halfway_cards(self) -> "Mapping[str, Card]":
        return {name: card for name, card in self.equipment.items() if card.halfway}

    def mission_deck(self, side: Side) -> list[str]:
        return [name for name, card in self.mission_cards.items() if card.side == side]


def _layered(stock: Mapping[str, Piece], own: list[Mapping[str, Piece]]) -> Mapping[str, Piece]:
    return {name: piece for pieces in (stock, *own) for name, piece in pieces.items()} if any(own) else stock
