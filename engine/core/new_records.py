"""Records: a game as lines of text that a designer can read and edit.

`key: value` lines at the top are settings. Every other line is one action, and `#` starts a remark.
"""

from collections.abc import Iterable, Iterator

from playproof.engine.core.actions import Action, RefusedError
from playproof.engine.core.flow import AnyTable, Table
from playproof.engine.core.game import ActionError
from playproof.engine.core.records import FORMAT, Record, RefusedLineError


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
    table, lines = start.copy(), list[str]()
    for action in actions:
        add_line(lines, table, action)
        table.apply(action)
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
            raise RefusedLineError(line, ActionError(cause.problem, cause.fix)) from cause


def replay(start: AnyTable, record: Record) -> AnyTable:
    last = start
    for _, last in play(start, record):  # noqa: B007
        pass
    return last


def proved(start: AnyTable, actions: Iterable[Action]) -> tuple[str, AnyTable]:
    """A search's game as a record, and the table that this text replays to. The rules trust nothing of the search."""
    record = write(start, actions)
    return record, replay(start, Record.parse(record))
