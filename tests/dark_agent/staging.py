"""Sets a table in the middle of a game, and plays it in the record's notation."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.core.actions import RefusedError
from playproof.engine.core.flow import CHANCE
from playproof.engine.core.records import Record
from playproof.engine.dark_agent import captures, rounds
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, SEATS
from playproof.engine.dark_agent.turns import ORBIT, SPOTTING

THEATRE = """
kind: theatre
title: Stage
components: cards.yaml
grid: |
  A A A A E
  O O O O O
  E E E E E
  E E E E E
  E E E E D
"""
OWNERS = {"n": NOBODY, **{seat[0]: number for number, seat in enumerate(SEATS)}}
AGENTS = {"1": "recruit", "2": "operative", "3": "veteran", "5": "master-spy"}


def table_of(path, players=None):
    (document,) = Project.open(KINDS, [path]).documents
    return reader_of(document).game(document, Record.parse(f"players: {players}" if players else ""))


@cache
def _scenario(players, rules, cards, own):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cards.yaml").write_text(f"kind: dark-agent-components\ncards: {{{cards}}}", encoding="utf-8")
        Path(folder, "stage.yaml").write_text(f"{THEATRE}rules: {{{rules}}}\n{own}", encoding="utf-8")
        return table_of(Path(folder, "stage.yaml"), players).scenario


class Stage:
    """Blue is to play, on five columns and rows.

    `cells` reads "A1 b2, B1 sentinel", where b2 is Blue's agent of level 2; all other cells hold a vest. `space` has
    the owners' initials for each column. With `moved`, Blue's satellite has just come to the first of its columns.
    `own` is more of the theatre's text, such as its triggers.
    """

    def __init__(self, cells="", space="bn bn bn - -", *, players=2, rules="", cards="", own="", moved=True, **piles):
        scenario = replace(_scenario(players, rules, cards, own), required=piles.pop("required", 5))
        self.table, self.scenario = Espionage.begin(scenario), scenario
        table, grid = self.table, ["vest"] * 25
        for cell, name in (entry.split() for entry in cells.split(",") if entry):
            grid[self.cell(cell)] = self.piece(name)
        table.grid = tuple(grid)
        table.space = tuple(tuple(sorted(OWNERS[o] for o in column.strip("-"))) for column in space.split())
        table.reserves = tuple(tuple(a for a in scenario.agents[seat] if a not in grid) for seat in range(players))
        for name, by_seat in piles.items():
            listed = [*by_seat.split("|"), "", "", ""][:players]
            setattr(table, name, tuple(scenario.pile(*names.split()) for names in listed))
        # The staged grid may have empty cells, which the first turn must not refill.
        decks, table.decks, table.steps = table.decks, ((),) * 5, (rounds.start_round,)
        table.settle()
        table.decks = decks
        if moved:
            self.skip_orbit()

    def skip_orbit(self):
        assert self.table.question == ORBIT
        self.table.unmoved, self.table.steps = (), (SPOTTING, *self.table.steps[1:])

    def cell(self, name):
        return self.table.read(f"spot {name}").cells[0]

    def piece(self, name):
        if name[1:] in AGENTS:
            name = f"{SEATS[OWNERS[name[0]]]}/{AGENTS[name[1:]]}"
        return EMPTY if name == "-" else name

    def holds(self, cell, name):
        return self.table.grid[self.cell(cell)] == self.piece(name)

    def names(self, pile):
        return sorted(self.scenario.pieces[index].key for index in pile)

    def attack(self, cell="E5"):
        return captures.attack_on(self.table, self.cell(cell))

    def play(self, lines):
        for line in lines.split(";"):
            action = self.table.read(line)
            assert action.verb == "roll" or action in self.table.options(), line
            self.table.apply(action)
        return self

    def refuses(self, line, reason):
        action, before = self.table.read(line), self.table.copy()
        assert action.verb == "roll" or action not in self.table.options()
        with pytest.raises(RefusedError, match=reason):
            self.table.apply(action)
        assert self.table == before
        return self

    def refill(self):
        while isinstance(self.table.question, rounds.Deal):
            self.table.apply(self.table.options()[0])
        return self

    def pass_turn(self):
        """Plays a turn in which nothing is spotted."""
        self.refill()
        if self.table.question == ORBIT and (first := self.table.options()[0]).verb in ("move", "swap"):
            self.table.apply(first)
        return self.play("end").refill()

    def pass_round(self):
        round_ = self.table.round
        while (
            not self.table.outcome and self.table.round == round_ and not isinstance(self.table.question, rounds.Vote)
        ):
            self.pass_turn()
        return self


def roll_on(table, random):
    """Plays chance's actions until a seat has to act or the game ends."""
    while table.outcome is None and table.turn == CHANCE:
        table.apply(random.choice(table.options()))
    return table
