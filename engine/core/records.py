"""Records: a game as lines of text that a designer can read and edit.

`key: value` lines at the top are settings. Every other line is one action, and `#` starts a remark.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from playproof.engine.core.game import Action, ActionError, Game, InvalidActionError, State
from playproof.schemas.language import Phrase

FORMAT = "1"
_SETTING = re.compile(r"(\w+)\s*:\s*(.*)")


class Line(NamedTuple):
    number: int
    text: str


class RefusedLineError(Exception):
    def __init__(self, line: Line, cause: ActionError) -> None:
        super().__init__(f"line {line.number}: {cause}")
        self.line = line
        self.cause = cause


@dataclass(frozen=True)
class Record:
    settings: Mapping[str, Line]
    actions: list[Line]

    @classmethod
    def parse(cls, text: str) -> "Record":
        settings: dict[str, Line] = {}
        actions: list[Line] = []
        for number, typed in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
            line = typed.partition("#")[0].strip()
            if not actions and (setting := _SETTING.fullmatch(line)) and setting[1].lower() not in settings:
                settings[setting[1].lower()] = Line(number, setting[2].lower())
            elif line:
                actions.append(Line(number, line))
        return cls(settings, actions)

    def chosen(self, choices: Mapping[str, list[str]]) -> dict[str, str]:
        """The value of each setting in `choices`, whose first is its default. Any other setting is refused."""
        choices = {"format": [FORMAT], **choices}
        for key, line in self.settings.items():
            if line.text not in choices.get(key, ()):
                possible = ", ".join(f"`{name}: {value}`" for name, known in choices.items() for value in known)
                problem = Phrase("this game has no such setting", "ce jeu n’a pas ce réglage")
                fix = Phrase("the settings are {possible}", "les réglages sont {possible}")(possible=possible)
                raise RefusedLineError(line, InvalidActionError(problem, fix))
        return {key: self.settings[key].text if key in self.settings else known[0] for key, known in choices.items()}


def write(game: Game[Action], actions: Iterable[Action]) -> str:
    settings = [f"{key}: {value}" for key, value in {"format": FORMAT, **game.settings}.items()]
    return "\n".join([*settings, "", *map(game.notation, actions), ""])


def play(game: Game[Action], record: Record) -> Iterator[State[Action]]:
    """The state before the first line and after each one. It is one object, changed as the game goes."""
    state = game.new_state()
    yield state
    for line in record.actions:
        try:
            state.apply(game.parse(line.text, state))
        except ActionError as cause:
            raise RefusedLineError(line, cause) from cause
        yield state


def replay(game: Game[Action], record: Record) -> State[Action]:
    *_, last = play(game, record)
    return last
