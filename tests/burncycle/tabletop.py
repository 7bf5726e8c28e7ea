"""What the burncycle tests share: a game from a file, and a table on which to try one rule."""

from contextlib import suppress
from pathlib import Path

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.burncycle.rules import guards
from playproof.engine.burncycle.table import Slot
from playproof.engine.core import records
from playproof.engine.core.actions import RefusedError
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.cells import parse_cell


def game_of(path, settings=""):
    (document,) = Project.open(KINDS, [Path(path)]).documents
    return reader_of(document).game(document, records.Record.parse(settings))


def lines_of(table, actions=None):
    """The lines of some actions, or of the first few hundred options."""
    return tuple(map(table.line, table.options()[:400] if actions is None else actions))


class Live:
    """A robot or a guard as it is now on a stage's table, where setting a field replaces the piece."""

    def __init__(self, stage, pile, number):
        vars(self).update(stage=stage, pile=pile, number=number)

    @property
    def value(self):
        return next(piece for piece in getattr(self.stage.table, self.pile) if piece.number == self.number)

    def __getattr__(self, field):
        return getattr(self.value, field)

    def __setattr__(self, field, value):
        table = self.stage.table
        (table.change if self.pile == "robots" else table.change_guard)(self.number, **{field: value})


class Stage:
    """A game after set-up, in the first agent's turn, with no guard on the board and no imperative in hand."""

    def __init__(self, table):
        while table.topic != "turn":
            table.apply(table.options()[0])
        self.table, self.robots = table, [Live(self, "robots", robot.number) for robot in table.robots]
        for guard in table.guards:
            guards.remove_guard(table, guard)
        for robot in self.robots:
            robot.imperative, robot.token, robot.detected = None, None, False
        self.agent, self.module = self.robots[0], self.robots[-1]
        table.active, table.pool = 0, (10, 4, 0)
        self.cycle("standard standard standard")

    def run(self, step, *lines):
        """Plays a step, and returns the table at each question.

        Each of `lines` answers the first question that takes it; other questions get their first option.
        """
        table, lines, asked = self.table, list(lines), []
        table.steps, table.events = (step,), ()
        table.settle()
        while table.question:
            asked.append(table.copy())
            action = table.options()[0]
            with suppress(RefusedError, IndexError):
                action = table.read(lines[0])
                del lines[0]
            table.apply(action)
        assert not lines, f"never asked for {lines}; asked {[(one.topic, lines_of(one)[:9]) for one in asked]}"
        return asked

    def offers(self, menu):
        return {self.table.line(action): step for action, step in menu.items()}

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
        self.run(later(guards.place_guard, self.cell(name), SIDES.index(side), level))
        guard = Live(self, "guards", self.table.guards[-1].number)
        plain = {"move": 2, "range": 0, "patrol": "stationary", "abilities": (), "grapple": 0}
        guard.unit = guard.unit.model_copy(update=plain | changes)
        return guard

    def stance(self, guard):
        return f"{self.name(guard.cell)} {SIDES[guard.facing]}"
