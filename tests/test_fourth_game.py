"""A game that exists only here needs nothing but its row in the table to be checked, solved, replayed and balanced."""

from dataclasses import dataclass
from typing import ClassVar

import pytest

from playproof.authoring.balancing.arena import Arena, Played
from playproof.authoring.catalogue import KINDS
from playproof.authoring.kinds import Kind, Reader
from playproof.engine.core import records
from playproof.engine.core.actions import Action, Verb, refusal
from playproof.engine.core.bots import playing
from playproof.engine.core.flow import CHANCE, Question, Table
from playproof.schemas.document import DocumentModel
from playproof.schemas.language import NOTHING, Phrase, verbatim
from playproof.validators.solution import Proof


class Heap(DocumentModel):
    """Two players take one match or two in turn, and whoever takes the last wins."""

    matches: int = 1


@dataclass(frozen=True)
class Take(Question):
    taker: str
    rule = refusal("take one match or two", "prenez une allumette ou deux")

    def seat(self, table):
        return self.taker

    def options(self, table):
        return [Action("take", names=(str(count),)) for count in (1, 2) if count <= table.left]

    def play(self, table, action):
        table.left -= int(action.names[0])
        table.outcome = None if table.left else self.taker
        table.then(Take("second" if self.taker == "first" else "first"))


@dataclass
class Nim(Table):
    left: int
    verbs: ClassVar = {"take": Verb("take {word}", Phrase("Take {word}", "Prendre {word}"))}
    seats: ClassVar = ("first", "second")
    settings: ClassVar = {}

    def read(self, text):
        return Action("take", names=tuple(text.split()[1:]))

    def hint(self, refused):
        return verbatim("take 1")


def begin(document, record=None):
    return Nim(document.model.matches, steps=(Take("first"),))


def solve(document, options):
    record, _ = records.proved(begin(document), [Action("take", names=("1",))] * document.model.matches)
    return Proof("solvable", NOTHING, NOTHING, record=record)


class NimArena(Arena):
    games, tuning_games, batch, unit = 50, 50, 50, Phrase("turn", "tour")
    causes: ClassVar = {"empty": NOTHING}
    seats, outcomes, breakdowns = Nim.seats, dict.fromkeys(Nim.seats, NOTHING), {}

    def play(self, match):
        table = begin(self.document)
        turns = len(list(playing(table, {}, match.random(CHANCE))))
        return Played(table.outcome, turns, "empty", [])

    def grounds(self):
        return {}

    def changes(self):
        return iter(())


@pytest.fixture(autouse=True)
def nim_in_the_table(monkeypatch):
    reader = Reader(Heap, lambda document: document.model, solver=solve, game=begin)
    monkeypatch.setitem(KINDS, "nim", Kind("nim", lambda: reader, arena=NimArena))


def test_it_is_checked(desk):
    assert desk.run("check", desk.write("nim.yaml", "kind: nim\nmatches: 3\n"), "--json").found == []
    assert desk.run("check", desk.write("nim.yaml", "kind: nim\nmatchs: 3\n"), "--json").found == [("unknown-key", 2)]


def test_it_is_solved_and_replayed(desk):
    heap = desk.write("nim.yaml", "kind: nim\nmatches: 4\n")
    assert desk.run("solve", heap, "--json", "--record", "won.txt").json["verdict"] == "solvable"
    assert desk.run("replay", heap, "won.txt", "--json").json["outcome"] == "second"
    refused = desk.run("replay", heap, desk.write("greedy.txt", "take 1\ntake 3\n"), "--json").only
    assert refused["line"] == 2 and "take one match or two" in refused["words"]


def test_it_is_balanced(desk):
    outcomes = desk.run("balance", desk.write("nim.yaml", "kind: nim\n"), "--json", "--jobs", 1).json["outcomes"]
    assert {seat: rate["rate"] for seat, rate in outcomes.items()} == {"first": 1, "second": 0}
