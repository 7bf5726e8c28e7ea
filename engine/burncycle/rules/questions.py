"""How a rule asks the team for a choice, or chance for a roll or a card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate

from playproof.engine.burncycle.table import TEAM, Step, Table, without
from playproof.engine.core import flow
from playproof.engine.core.actions import Action, Throws
from playproof.engine.core.flow import Later, Values, later

# What each answer leads to. None leads to nothing, and so ends a phase.
Menu = dict[Action, Step | None]


@dataclass(frozen=True)
class Question(flow.Question[Table]):
    # A key of `words.TOPICS`.
    topic: str


@dataclass(frozen=True)
class Decision(Question):
    menu: Mapping[Action, Step | None]
    # What a player would have in mind, such as the robot concerned.
    about: tuple[Any, ...] = ()
    # The rule that asks again, after any answer that leads to something.
    again: Step | None = None
    by: str = TEAM

    def seat(self, table: Table) -> str:
        return self.by

    def options(self, table: Table) -> Sequence[Action]:
        return tuple(self.menu)

    def play(self, table: Table, action: Action) -> None:
        if step := self.menu[action]:
            table.then(*filter(None, (step, self.again)))


@dataclass(frozen=True)
class Roll(Question):
    dice: tuple[tuple[str, ...], ...]
    then: Later

    def options(self, table: Table) -> Throws:
        return Throws(self.dice)

    def play(self, table: Table, action: Action) -> None:
        self.then.rule(table, action.names, *self.then.values)


@dataclass(frozen=True)
class Draw(Question):
    deck: str
    then: Later

    def options(self, table: Table) -> Sequence[Action]:
        """One for each copy of a card, since chance's options are equally likely."""
        return [Action("draw", "", (name,)) for name in table.draw_piles[self.deck]]

    def play(self, table: Table, action: Action) -> None:
        table.draw_piles = {**table.draw_piles, self.deck: without(table.draw_piles[self.deck], action.names[0])}
        self.then.rule(table, action.names[0], *self.then.values)


def in_turn(*steps: Step) -> Later:
    """Several steps as one."""
    return later(Table.then, *steps)


def ask(
    table: Table, topic: str, menu: Mapping[Action, Step | None], *about: object, again: Step | None = None
) -> None:
    table.then(Decision(topic, menu, about, again))


def choose(
    table: Table, topic: str, menu: Mapping[Action, Step | None], *about: object, again: Step | None = None
) -> None:
    """Asks only if there is a choice."""
    if len(menu) == 1:
        Decision(topic, menu, about, again).play(table, *menu)
    else:
        ask(table, topic, menu, *about, again=again)


def roll(
    table: Table,
    topic: str,
    dice: Sequence[tuple[str, ...]],
    rule: Callable[Concatenate[Table, tuple[str, ...], Values], None],
    *values: Values.args,
    **_: Values.kwargs,
) -> None:
    """Rolls `dice`, and plays `rule` with their faces."""
    table.then(Roll(topic, tuple(dice), Later(rule, values)))


def draw(
    table: Table,
    deck: str,
    rule: Callable[Concatenate[Table, str, Values], None],
    *values: Values.args,
    **_: Values.kwargs,
) -> None:
    """Draws a card, and plays `rule` with its name, which is empty if every card of the deck is in play."""
    if not table.draw_piles[deck]:
        table.draw_piles = {**table.draw_piles, deck: table.discards[deck]}
        table.discards = {**table.discards, deck: ()}
    table.then(Draw("draw", deck, Later(rule, values)) if table.draw_piles[deck] else Later(rule, ("", *values)))
