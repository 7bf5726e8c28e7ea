"""How a rule asks the team for a choice, or chance for a roll or a card."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from playproof.engine.burncycle.rules.table import Table, without
from playproof.engine.core.chance import Throws
from playproof.engine.core.game import CHANCE

TEAM = "team"
Result = TypeVar("Result")


@dataclass(frozen=True)
class Question:
    seat: str
    topic: str
    # The lines that answer it. Chance's are equally likely, so a line comes once for each face or copy.
    options: Sequence[str]
    # What a player would have in mind, such as the points left to move with.
    about: tuple[int | str, ...] = ()


Flow = Generator[Question, str, Result]


class Rolls(Throws[str, str]):
    def action(self, faces: Sequence[str]) -> str:
        return " ".join(["roll", *faces])

    def __contains__(self, line: object) -> bool:
        verb, *shown = str(line).split(" ")
        same_number = verb == "roll" and len(shown) == len(self.dice)
        return same_number and all(face in faces for face, faces in zip(shown, self.dice, strict=True))


def ask(topic: str, options: Mapping[str, Result], *about: int | str) -> Flow[Result]:
    return options[(yield Question(TEAM, topic, tuple(options), about))]


def choose(topic: str, options: Mapping[str, Result], *about: int | str) -> Flow[Result]:
    """Asks only if there is a choice."""
    if len(options) == 1:
        return next(iter(options.values()))
    return (yield from ask(topic, options, *about))


def roll(topic: str, *dice: tuple[str, ...]) -> Flow[list[str]]:
    return (yield Question(CHANCE, topic, Rolls(dice))).split(" ")[1:]


def draw(table: Table, deck: str) -> Flow[str | None]:
    """None if every card of the deck is in play."""
    if not table.draw_piles[deck]:
        table.draw_piles[deck], table.discards[deck] = table.discards[deck], ()
    if not table.draw_piles[deck]:
        return None
    line = yield Question(CHANCE, "draw", tuple(f"draw {name}" for name in table.draw_piles[deck]), (deck,))
    name = line.removeprefix("draw ")
    table.draw_piles[deck] = without(table.draw_piles[deck], name)
    return name


def discard(table: Table, deck: str, *names: str) -> None:
    table.discards[deck] += names
