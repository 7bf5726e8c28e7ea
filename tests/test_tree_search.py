"""The tree search, on games that are small enough for the right answer to be known."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

import pytest
from test_fourth_game import Nim, Take

from playproof.engine.core.actions import Action
from playproof.engine.core.bots import RandomBot, playing
from playproof.engine.core.flow import CHANCE, Question, Table
from playproof.engine.core.tree_search import TreeSearch


class Undecided(RandomBot):
    def candidates(self, view, options, most):
        return self.random.sample(options(), len(options()))[:most]


def searcher(seat, seed, steps=3000, guide=Undecided):
    return TreeSearch(seat, lambda _, random: guide(random), Random(seed), steps, width=4)


def choice(bot, table):
    return bot.choose(table.view(table.turn), table.options).names[0]


def heap(matches):
    return Nim(matches, steps=(Take("first"),))


@pytest.mark.parametrize("matches", [2, 4, 5, 7, 8])
def test_it_leaves_a_multiple_of_three_matches(matches):
    assert {choice(searcher("first", seed), heap(matches)) for seed in range(3)} == {str(matches % 3)}


@dataclass(frozen=True)
class Pick(Question):
    picker: str
    key: str
    words: tuple

    def seat(self, table):
        return self.picker

    def options(self, table):
        return [Action("pick", names=(word,)) for word in self.words]

    def play(self, table, action):
        setattr(table, self.key, action.names[0])
        if self.key != "plan":
            table.outcome = "player" if action.names[0] in (table.pea, "win") else "house"
        elif table.plan == "toss":
            table.then(Pick(CHANCE, "last", ("win", "win", "lose")))
        else:
            table.then(Pick("player", "last", Cups.cups))


@dataclass
class Cups(Table):
    """A pea is under one of three cups. Name its cup, blind or after a peek, or toss with two chances in three."""

    pea: str
    plan: str = ""
    last: str = ""
    cups: ClassVar = ("left", "middle", "right")
    seats: ClassVar = ("player",)

    def view(self, seat):
        return replace(self, pea=self.pea if self.plan == "peek" else "")

    def resampled(self, seat, random):
        return replace(self, pea=self.pea or random.choice(self.cups))


def cups(pea, *plans):
    return Cups(pea, steps=(Pick("player", "plan", plans),))


@pytest.mark.parametrize("pea", Cups.cups)
def test_it_does_not_count_on_knowing_a_secret_later(pea):
    # A search that solved each guess by itself would always name the right cup, and so go blind.
    assert {choice(searcher("player", seed, 600), cups(pea, "blind", "toss")) for seed in range(3)} == {"toss"}


@pytest.mark.parametrize("pea", Cups.cups)
def test_it_looks_first_and_uses_what_it_has_seen(pea):
    # The guide names a cup at random even after a peek, so only the tree can find that peeking beats the toss.
    table = cups(pea, "blind", "toss", "peek")
    assert [one.names[0] for one in playing(table, {"player": searcher("player", pea)}, Random(0))] == ["peek", pea]


@pytest.mark.parametrize("steps", [100, 1000])
def test_the_budget_counts_steps_and_the_seed_settles_the_rest(steps):
    def imagined():
        heaps = []

        class Counted(Undecided):
            def choose(self, view, options):
                heaps.append(view.left)
                return super().choose(view, options)

        choice(searcher("first", 5, steps, Counted), heap(40))
        return heaps

    assert imagined() == imagined()
    # The last round, of two games, is played to its end.
    assert steps * 0.7 < len(imagined()) < steps + 2 * 40
