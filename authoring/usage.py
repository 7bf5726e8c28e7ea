"""Wrong usage: the fault is in a command's options, a function's arguments or the page's request."""

from collections.abc import Sequence
from typing import TypeVar

from playproof.schemas.language import OR, Phrase, listed, quoted

Choice = TypeVar("Choice")


class OptionError(ValueError):
    def __init__(self, problem: Phrase) -> None:
        super().__init__(problem.en)
        self.problem = problem


def one_of(option: str, typed: object, choices: Sequence[Choice]) -> Choice:
    if typed not in choices:
        problem = Phrase("{option} takes {choices} here, not {typed}", "{option} attend ici {choices}, et non {typed}")
        raise OptionError(problem(option=option, choices=listed(map(quoted, choices), OR), typed=quoted(typed)))
    return choices[choices.index(typed)]
