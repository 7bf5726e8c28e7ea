"""The stock pieces of 1ers Contacts, each read when it is first asked for. Most verdicts need very few."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from playproof.authoring.loading.stock import stock_values
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.pieces import BaseRules, TokenType

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Agent, Card, MissionCard


def _plain(name: str) -> Any:
    return stock_values("contacts/components", name)


class _Agents(Mapping[str, "Agent"]):
    """Their names can be checked without building their model."""

    @cached_property
    def _agents(self) -> "dict[str, Agent]":
        from playproof.schemas.contacts.components import Agent

        return {name: Agent.model_validate(data) for name, data in _plain("contacts-agents")["agents"].items()}

    def __getitem__(self, name: str) -> "Agent":
        return self._agents[name]

    def __contains__(self, name: object) -> bool:
        return name in _plain("contacts-agents")["agents"]

    def __iter__(self) -> Iterator[str]:
        yield from _plain("contacts-agents")["agents"]

    def __len__(self) -> int:
        return len(_plain("contacts-agents")["agents"])


class _Stock:
    agents = _Agents()

    @cached_property
    def rules(self) -> BaseRules:
        return BaseRules.model_validate(_plain("contacts-rules")["rules"])

    @cached_property
    def tokens(self) -> Mapping[str, TokenType]:
        return {name: TokenType.model_validate(data) for name, data in _plain("contacts-rules")["tokens"].items()}

    @cached_property
    def die(self) -> Sequence[Effect]:
        return [Effect.model_validate(face) for face in _plain("contacts-rules")["die"]]

    @cached_property
    def equipment(self) -> "Mapping[str, Card]":
        from playproof.schemas.contacts.components import Card

        return {name: Card.model_validate(data) for name, data in _plain("contacts-equipment")["equipment"].items()}

    @cached_property
    def mission_cards(self) -> "Mapping[str, MissionCard]":
        from playproof.schemas.contacts.components import MissionCard

        cards = _plain("contacts-missions")["mission_cards"]
        return {name: MissionCard.model_validate(data) for name, data in cards.items()}


STOCK = _Stock()
