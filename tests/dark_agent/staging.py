"""Sets a table in the middle of a game, and plays it in the record's notation."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.engine.core.game import IllegalActionError
from playproof.engine.core.records import Record
from playproof.engine.dark_agent import captures, rounds
from playproof.engine.dark_agent.game import Match
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, SEATS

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


def match_of(path, players=None):
    (document,) = Project.open([path]).documents
    return kind_of(document).game(document, Record.parse(f"players: {players}" if players else ""))


@cache
def _scenario(players, rules, cards):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cards.yaml").write_text(f"kind: dark-agent-components\ncards: {{{cards}}}", encoding="utf-8")
        Path(folder, "stage.yaml").write_text(f"{THEATRE}rules: {{{rules}}}", encoding="utf-8")
        return match_of(Path(folder, "stage.yaml"), players).scenario


class Stage:
    """Blue is to play, on five columns and rows.

    `cells` reads "A1 b2, B1 sentinel", where b2 is Blue's agent of level 2; all other cells hold a vest. `space` has
    the owners' initials for each column. With `moved`, Blue's satellite has just come to the first of its columns.
    """

    def __init__(self, cells="", space="bn bn bn - -", *, players=2, rules="", cards="", moved=True, **piles):
        scenario = replace(_scenario(players, rules, cards), required=piles.pop("required", 5))
        self.match, self.scenario = Match(scenario), scenario
        self.state = self.match.new_state()
        table, grid = self.state.table, [self.piece("vest")] * 25
        for cell, name in (entry.split() for entry in cells.split(",") if entry):
            grid[self.cell(cell)] = self.piece(name)
        table.grid = tuple(grid)
        table.space = tuple(tuple(sorted(OWNERS[o] for o in column.strip("-"))) for column in space.split())
        table.reserves = tuple(tuple(a for a in scenario.agents(seat) if a not in grid) for seat in range(players))
        for name, by_seat in piles.items():
            listed = [*by_seat.split("|"), "", "", ""][:players]
            setattr(table, name, tuple(tuple(sorted(map(self.piece, names.split()))) for names in listed))
        table.queue = tuple(range(players))
        rounds.start_turn(scenario, table)
        if moved:
            table.unmoved, table.stage = (), "spot"

    @property
    def table(self):
        return self.state.table

    def cell(self, name):
        return self.match.parse(f"spot {name}", self.state).values[0]

    def piece(self, name):
        if name[1:] in AGENTS:
            name = f"{SEATS[OWNERS[name[0]]]}/{AGENTS[name[1:]]}"
        return EMPTY if name == "-" else self.scenario.labelled[name]

    def holds(self, cell, name):
        return self.table.grid[self.cell(cell)] == self.piece(name)

    def names(self, pile):
        return sorted(self.scenario.pieces[index].key for index in pile)

    def attack(self, cell="E5"):
        return captures.attack_on(self.scenario, self.table, self.cell(cell))

    def play(self, lines):
        for line in lines.split(";"):
            action = self.match.parse(line, self.state)
            assert action.verb == "roll" or action in self.state.legal_actions(), line
            self.state.apply(action)
        return self

    def refuses(self, line, reason):
        action, before = self.match.parse(line, self.state), self.table.copy()
        assert action.verb == "roll" or action not in self.state.legal_actions()
        with pytest.raises(IllegalActionError, match=reason):
            self.state.apply(action)
        assert self.table == before
        return self

    def refill(self):
        while self.table.stage == "refill":
            self.state.apply(self.state.legal_actions()[0])
        return self

    def pass_turn(self):
        """Plays a turn in which nothing is spotted."""
        self.refill()
        if self.table.stage == "orbit" and (first := self.state.legal_actions()[0]).verb in ("move", "swap"):
            self.state.apply(first)
        return self.play("end").refill()

    def pass_round(self):
        for _ in self.table.queue:
            self.pass_turn()
        return self
