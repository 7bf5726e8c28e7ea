"""The Agents' turn: each Agent once, in any order, and at most one card before, between or after them."""

from collections.abc import Sequence

from playproof.engine.contacts import cards
from playproof.engine.contacts.actions import END, Action
from playproof.engine.contacts.agent_moves import Activate
from playproof.engine.contacts.table import Step, Table
from playproof.schemas.language import Phrase


class KeepPromise(Step):
    """Opens the Agents' turn. An Agent that has announced its turn to the Oracle plays it first."""

    def run(self, table: Table, action: Action) -> None:
        table.card_played = False
        if table.announced:
            table.promised, table.announced = table.announced, ()


def _waiting(table: Table) -> list[int]:
    return [slot for slot in range(len(table.team)) if slot not in table.acted]


class AgentsTurn(Step):
    seat = "agents"
    rule = Phrase(
        "it is the Agents' turn: each one moves once, and then they may play a card or write `end`",
        "c’est au tour des Agents : chacun se déplace une fois, puis ils jouent une carte ou écrivent `end`",
    )

    def is_due(self, table: Table) -> bool:
        return bool(_waiting(table)) or cards.may_still_play(table, "agents")

    def options(self, table: Table) -> Sequence[Action]:
        moves = [action for slot in _waiting(table) for action in Activate(slot).options(table)]
        return (moves or [END]) + cards.plays(table, "agents")

    def check(self, table: Table, action: Action) -> None:
        slot = table.slot_of(action.agent)
        if action.verb == "play":
            cards.check(self, table, "agents", action)
        elif slot is not None and slot in _waiting(table):
            Activate(slot).check(table, action)
        elif action != END or _waiting(table):
            raise self.refusal(table, self.rule, action)

    def run(self, table: Table, action: Action) -> None:
        if action == END:
            return
        table.then(self)
        if (slot := table.slot_of(action.agent)) is None:
            cards.play(table, "agents", action)
        else:
            Activate(slot).run(table, action)
