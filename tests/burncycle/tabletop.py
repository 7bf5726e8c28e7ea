"""What the burncycle tests share: a game from a file, and a table on which to try one rule."""

from contextlib import suppress
from pathlib import Path

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.rules.table import GameOverError, Slot
from playproof.engine.core import records
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.cells import parse_cell


def game_of(path, settings=""):
    (document,) = Project.open(KINDS, [Path(path)]).documents
    return reader_of(document).game(document, records.Record.parse(settings))


def run(flow, *lines):
    """Plays a rule. Each of `lines` answers the first question that takes it; other questions get their first line."""
    lines, asked = list(lines), []
    with suppress(StopIteration, GameOverError):
        question = next(flow)
        while True:
            asked.append(question)
            question = flow.send(lines.pop(0) if lines and lines[0] in question.options else question.options[0])
    assert not lines, f"never asked for {lines}; asked {[(one.topic, one.options[:9]) for one in asked]}"
    return asked


class Stage:
    """A game after set-up, in the first agent's turn, with no guard on the board and no imperative in hand."""

    def __init__(self, game):
        state = game.new_state()
        while state.question.topic != "turn":
            state.apply(state.legal_actions()[0])
        self.table = table = state.table
        for guard in list(table.guards):
            guards.remove_guard(table, guard)
        for robot in table.robots:
            robot.imperative, robot.token, robot.detected = None, None, False
        self.agent, self.module = table.robots[0], table.module
        table.active, table.pool = 0, (10, 4, 0)
        self.cycle("standard standard standard")

    def cell(self, name):
        return self.table.floor.board.cell_at[parse_cell(name)]

    def name(self, cell):
        return self.table.floor.names.get(cell)

    def way(self, robot, name):
        return next(way for way in self.table.floor.exits[robot.cell] if way.to == self.cell(name))

    def cycle(self, chips):
        self.table.cycle = tuple(Slot(chip.lstrip("-"), chip[0] == "-") for chip in chips.split())

    def put(self, robot, name, detected=False):
        robot.cell, robot.detected = self.cell(name), detected
        robot.token = robot.cell if detected else None
        return robot

    def unlock(self, *names):
        self.table.unlocked |= {tuple(sorted(map(self.cell, names)))}

    def guard(self, place, level=1, **changes):
        """A blind, stationary guard without abilities, but for `changes`."""
        name, side = place.split()
        run(guards.place_guard(self.table, self.cell(name), SIDES.index(side), level))
        guard = self.table.guards[-1]
        plain = {"move": 2, "range": 0, "patrol": "stationary", "abilities": (), "grapple": 0}
        guard.unit = guard.unit.model_copy(update=plain | changes)
        return guard

    def stance(self, guard):
        return f"{self.name(guard.cell)} {SIDES[guard.facing]}"
