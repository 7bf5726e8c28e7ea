"""Records: a game as lines of text that a designer can read and edit.

`key: value` lines at the top are settings. Every other line is one action, and `#` starts a remark.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from playproof.engine.core.actions import Action, Refusal, RefusedError
from playproof.engine.core.flow import AnyTable, Table
from playproof.schemas.language import Phrase

FORMAT = "1"
_SETTING = re.compile(r"(\w+)\s*:\s*(.*)")
_NO_SUCH_SETTING = Refusal(
    Phrase("this game has no such setting", "ce jeu n’a pas ce réglage"),
    Phrase("the settings are {possible}", "les réglages sont {possible}"),
)


class Line(NamedTuple):
    number: int
    text: str


class RefusedLineError(Exception):
    def __init__(self, line: Line, cause: RefusedError) -> None:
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
                raise RefusedLineError(line, RefusedError(_NO_SUCH_SETTING(possible=possible)))
        return {key: self.settings[key].text if key in self.settings else known[0] for key, known in choices.items()}


def actions_of(table: Table, text: str) -> list[Action]:
    """The action on a line, or each of those that share it."""
    action = table.read(text)
    if len(action.cells) > 1 and table.verbs[action.verb].shares_a_line:
        return [action._replace(cells=(cell,)) for cell in action.cells]
    return [action]


def add_line(lines: list[str], table: Table, action: Action) -> None:
    """Writes down an action that is about to be played on `table`."""
    line = table.line(action)
    start, _, cell = line.rpartition(" ")
    if table.verbs[action.verb].shares_a_line and lines and lines[-1].startswith(f"{start} "):
        lines[-1] += f" {cell}"
    else:
        lines.append(line)


def text_of(table: Table, lines: Iterable[str]) -> str:
    settings = [f"{key}: {value}" for key, value in {"format": FORMAT, **table.settings}.items()]
    return "\n".join([*settings, "", *lines, ""])


def write(start: Table, actions: Iterable[Action]) -> str:
    """The record of some legal actions. They are played on a copy, since a cell's name may depend on the floor."""
    table, lines = start.copy(), list[str]()
    for action in actions:
        add_line(lines, table, action)
        table.play(action)
    return text_of(start, lines)


def play(start: AnyTable, record: Record) -> Iterator[tuple[Action, AnyTable]]:
    """Each action of the record, with the table after it."""
    table = start
    for line in record.actions:
        try:
            for action in actions_of(table, line.text):
                table = table.copy()
                table.apply(action)
                yield action, table
        except RefusedError as cause:
            raise RefusedLineError(line, cause) from cause


def tables_of(start: AnyTable, record: Record) -> list[AnyTable]:
    """The table at the start, and after each action of the record."""
    return [start, *(table for _, table in play(start, record))]


def replay(start: AnyTable, record: Record) -> AnyTable:
    return deque(chain([start], (table for _, table in play(start, record))), maxlen=1)[0]


def proved(start: AnyTable, actions: Iterable[Action]) -> tuple[str, AnyTable]:
    """A search's game as a record, and the table that this text replays to. The rules trust nothing of the search."""
    record = write(start, actions)
    return record, replay(start, Record.parse(record))
