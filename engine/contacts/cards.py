"""Playing an equipment card, the Witness or the Oracle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from playproof.engine.contacts import words
from playproof.engine.contacts.agents import MoveAgent, UseSkill, card_of, ground_now, skills_on
from playproof.engine.contacts.knowledge import Clue
from playproof.engine.contacts.set_up import Lend
from playproof.engine.contacts.table import ActiveEffect, Pawn, Table
from playproof.engine.core.actions import Action, Choice, Refusal
from playproof.engine.core.board import cells_in, holds
from playproof.engine.core.flow import Question
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.secret_file import Side
from playproof.schemas.language import quoted

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

_WHERE_KEYS = ("cells", "terrain", "zone", "token")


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
    before_the_move = card.foresee or card.triggers or (card.effect and card.effect.changes_the_walk)
    return bool(card.side == "alien" and before_the_move and len(table.routes) > table.day)


def uses(table: Table, name: str, card: "Card") -> Iterator[Action]:
    """Each way to play a card: on which Agents, and on which cell."""
    is_for_waiting = card.side == "agents" and not (card.use or card.replace)
    slots: Sequence[int] = table.waiting if is_for_waiting else range(len(table.team))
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


def why_not(table: Table, side: Side, action: Action) -> Refusal | None:
    name, *targets = action.names or ("",)
    card = table.scenario.catalogue.equipment.get(name)
    if table.card_played:
        return words.ONE_CARD
    if not card or name not in table.hands[side]:
        return words.NOT_IN_HAND(card=quoted(name))
    if _is_too_late(table, card):
        return words.TOO_LATE
    if not card.replace:
        targets.sort(key=lambda agent: table.slot_of(agent) or 0)
    return None if action._replace(names=(name, *targets)) in uses(table, name, card) else words.BAD_TARGET


def play(table: Table, side: Side, action: Action) -> None:
    name, card = action.names[0], table.scenario.catalogue.equipment[action.names[0]]
    slots = tuple(slot for agent in action.names[1:] if (slot := table.slot_of(agent)) is not None)
    table.set_hand(side, [other for other in table.hands[side] if other != name])
    table.card_played = True
    table.played += (name,)
    active = ActiveEffect(name, 0, slots, card.lasts == "game")
    table.next_move += (active,)
    table.this_turn += (active,)
    if card.use:
        table.then(UseSkill(slots[0], skills_on(table.scenario.catalogue, name)))
    elif card.replace:
        table.set_pawn(slots[0], Pawn(action.names[2], *table.team[slots[0]][1:3]))
        table.then(Lend())
    elif card.push:
        table.tell(table.scenario.board.beside(1 << table.cell_of(slots[0])) & ~(1 << action.cells[0]))
        table.set_pawn(slots[0], table.team[slots[0]]._replace(cell=action.cells[0]))
    elif card.swap_skills:
        table.swapped = slots
    elif card.question:
        table.then(Ask())
    elif card.foresee:
        table.then(Announce(slots[0]))


@dataclass(frozen=True)
class Announce(Question[Table]):
    """For the Oracle, an Agent says its whole turn in advance. It is rehearsed on a copy, to know what is legal."""

    slot: int
    asks = "agents"

    def rehearsal(self, table: Table) -> Table:
        """The table as the turn that is announced so far would leave it."""
        rehearsal = table.copy()
        rehearsal.steps, rehearsal.rehearsing = (MoveAgent(self.slot),), True
        for action in table.announced:
            rehearsal.play(action)
        return rehearsal

    def is_due(self, table: Table) -> bool:
        return bool(self.rehearsal(table).steps)

    def options(self, table: Table) -> Sequence[Action]:
        return self.rehearsal(table).options()

    def choices(self, table: Table, begun: Action | None) -> Iterable[Choice]:
        return self.rehearsal(table).choices(begun)

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        return self.rehearsal(table).why_not(action)

    def play(self, table: Table, action: Action) -> None:
        table.announced += (action,)
        table.then(self)


class Ask(Question[Table]):
    """The Witness's one question: about the Alien's cell, or about the steps that it last spent."""

    asks, rule = "agents", words.MUST_ASK

    def options(self, table: Table) -> Sequence[Action]:
        """The plainest questions. Any WHERE can be asked."""
        questions = [
            *(("zone", zone.lower()) for zone in table.landscape.zones),
            *(("terrain", terrain) for terrain in table.landscape.terrain),
            *(("steps", str(steps)) for steps in range(1, table.scenario.steps + 1)),
        ]
        return [Action("ask", names=question) for question in questions]

    def choices(self, table: Table, begun: Action | None) -> Iterator[Choice]:
        """Whatever a WHERE says, a list of cells says too."""
        if begun:
            yield Choice(begun)
        else:
            yield from super().choices(table, begun)
            most = table.seen_moves[-1].rules.steps + table.scenario.most_steps_carried
            yield from (Choice(Action("ask", names=("steps", str(steps)))) for steps in range(1, most + 1))
        named = begun.cells if begun else ()
        for cell in (cell for cell in table.scenario.board.positions if cell not in named):
            yield Choice(Action("ask", "", ("cells",), (*named, cell)), is_whole=False)

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        if action.verb != "ask" or _steps_asked(action) is not None:
            return None if action.verb == "ask" else self.rule
        try:
            places = [where for _, where in _asked(table, action).walk(())]
        except ValidationError:
            return self.rule
        scenario = table.scenario
        for where in places:
            if where.here or not set(where.terrain) <= set(table.landscape.terrain):
                return self.rule
            tokens = [[pair for pair in scenario.tokens if pair[0].is_called(name)] for name in where.token]
            if any(token.secret or kind.no_questions for called in tokens for token, kind in called):
                return words.SECRET_QUESTION
            zones = [zone.upper() in scenario.landscape.zones for zone in where.zone]
            if not all([*tokens, *zones, *map(scenario.board.area, where.cells)]):
                return words.NOT_ON_THE_BOARD
        return None

    def play(self, table: Table, action: Action) -> None:
        if (steps := _steps_asked(action)) is not None:
            table.clues += (Clue("spent", table.day, 1 << steps if steps == table.steps_spent else ~(1 << steps)),)
        else:
            table.tell(table.scenario.select(_asked(table, action), table.day))


def _asked(table: Table, action: Action) -> Where:
    return _where(tuple(table.line(action).lower().split()[1:]))


@lru_cache(maxsize=256)
def _where(question: tuple[str, ...]) -> Where:
    """`terrain forest zone b`, and after `within N of`, another such list."""
    keys: dict[str, Any] = {}
    values: list[str] = []
    for index, word in enumerate(question):
        if word == "within" and list(question[index + 2 : index + 3]) == ["of"]:
            keys["near"] = {"within": question[index + 1], "of": _where(question[index + 3 :])}
            break
        if word in _WHERE_KEYS:
            values = keys[word] = []
        else:
            values.append(word)
    return Where.model_validate(keys if question and question[0] in (*_WHERE_KEYS, "within") else {})


def _steps_asked(action: Action) -> int | None:
    is_about_steps = len(action.names) == 2 and action.names[0] == "steps" and action.names[1].isdecimal()
    return min(99, int(action.names[1][:9])) if is_about_steps else None
