"""Playing an equipment card, the Witness or the Oracle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.agent_moves import Activate, ground_now
from playproof.engine.contacts.profiles import card_of
from playproof.engine.contacts.set_up import Lend
from playproof.engine.contacts.skills import UseSkill
from playproof.engine.contacts.table import Boost, Pawn, Step, Table
from playproof.engine.contacts.witness import Ask
from playproof.engine.core.board import cells_in, holds
from playproof.schemas.contacts.secret_file import Side
from playproof.schemas.language import Phrase, quoted

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card


def may_still_play(table: Table, side: Side) -> bool:
    """It asks only what both sides know, so that waiting for an `end` gives nothing away."""
    return bool(table.hands[side]) and not table.card_played


def plays(table: Table, side: Side) -> list[Action]:
    if not may_still_play(table, side):
        return []
    equipment = table.scenario.catalogue.equipment
    playable = [name for name in table.hands[side] if not _is_too_late(table, equipment[name])]
    return [action for name in playable for action in uses(table, name, equipment[name])]


def _is_too_late(table: Table, card: "Card") -> bool:
    before_the_move = card.foresee or (card.effect and card.effect.changes_the_walk)
    return bool(card.side == "alien" and before_the_move and len(table.routes) > table.day)


def uses(table: Table, name: str, card: "Card") -> list[Action]:
    return list(_uses(table, name, card))


def _uses(table: Table, name: str, card: "Card") -> Iterator[Action]:
    slots = list(range(len(table.team)))
    if card.side == "agents" and not (card.use or card.replace):
        slots = [slot for slot in slots if slot not in table.acted]
    if card.swap_skills:
        slots = [slot for slot in slots if not table.team[slot].lent]
    # "Two Agents" is met by one when no more are left to play.
    size = card.targets if card.swap_skills else min(card.targets, max(1, len(slots)))
    for chosen in combinations(slots, size):
        names = (name, *(table.team[slot].name for slot in chosen))
        if card.replace:
            yield from (Action("play", names=(*names, other)) for other in table.reserve)
        elif card.push:
            yield from (Action("play", names=names, cells=(cell,)) for cell in _pushes(table, chosen[0], card.push))
        else:
            yield Action("play", names=names)


def _pushes(table: Table, slot: int, steps: int) -> Iterator[int]:
    board, here, move = table.scenario.board, table.cell_of(slot), card_of(table, slot).move
    if holds(board.beside(1 << here), table.alien):
        open_cells = ground_now(table, move.model_copy(update={"teleport": None}))
        yield from cells_in(board.flood(1 << here, open_cells, steps) & ~table.agent_cells & ~(1 << table.alien))


def check(step: Step, table: Table, side: Side, action: Action) -> None:
    name = action.names[0] if action.names else ""
    card = table.scenario.catalogue.equipment.get(name)
    if table.card_played:
        rule = Phrase("a side plays at most one card in a turn", "un camp joue au plus une carte par tour")
    elif not card or name not in table.hands[side]:
        rule = Phrase("this side does not hold {card}", "ce camp n’a pas {card} en main")(card=quoted(name))
    elif _is_too_late(table, card):
        rule = Phrase("this card is played before the Alien's move", "cette carte se joue avant le déplacement")
    elif _in_team_order(table, card, action) not in uses(table, name, card):
        rule = Phrase("this card can't be played on that", "cette carte ne peut pas être jouée ainsi")
    else:
        return
    raise step.refusal(table, rule, action)


def _in_team_order(table: Table, card: "Card", action: Action) -> Action:
    if card.replace:
        return action
    return action._replace(
        names=(action.names[0], *sorted(action.names[1:], key=lambda name: table.slot_of(name) or 0))
    )


def play(table: Table, side: Side, action: Action) -> None:
    name, card = action.names[0], table.scenario.catalogue.equipment[action.names[0]]
    slots = tuple(slot for agent in action.names[1:] if (slot := table.slot_of(agent)) is not None)
    table.set_hand(side, [other for other in table.hands[side] if other != name])
    table.card_played = True
    table.played += (name,)
    boost = Boost(card.effect, slots, card.move, card.skills, card.lasts == "game", side == "agents")
    table.next_move += (boost,)
    table.this_turn += (boost,)
    if card.use:
        table.then(UseSkill(slots[0], card.use))
    elif card.replace:
        table.set_pawn(slots[0], Pawn(action.names[2], *table.team[slots[0]][1:3]))
        table.then(Lend())
    elif card.push:
        table.tell(table.scenario.board.beside(1 << table.cell_of(slots[0])) & ~(1 << action.cells[0]), inside=True)
        table.set_pawn(slots[0], table.team[slots[0]]._replace(cell=action.cells[0]))
    elif card.swap_skills:
        table.swapped = slots
    elif card.question:
        table.then(Ask())
    elif card.foresee:
        rehearsal = table.copy()
        rehearsal.steps, rehearsal.rehearsing = (Activate(slots[0]),), True
        table.then(Announce(rehearsal))


@dataclass(frozen=True)
class Announce(Step):
    """An Agent says its whole turn in advance. It is tried out on a copy of the table, to know what is legal."""

    rehearsal: Table
    seat = "agents"

    def options(self, table: Table) -> Sequence[Action]:
        return self.rehearsal.steps[0].options(self.rehearsal)

    def check(self, table: Table, action: Action) -> None:
        self.rehearsal.steps[0].check(self.rehearsal, action)

    def run(self, table: Table, action: Action) -> None:
        rehearsal = self.rehearsal.copy()
        rehearsal.advance(action)
        table.announced += (action,)
        if rehearsal.steps:
            table.then(Announce(rehearsal))
