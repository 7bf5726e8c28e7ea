"""Seeded games between bots, and comparisons of their results. The benchmark plays many more than the tests."""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.contacts.bots import bot_for
from playproof.engine.contacts.game import Hunt
from playproof.engine.core.bots import playing
from playproof.schemas.contacts.goal import Goal
from playproof.schemas.contacts.secret_file import Deal, Deals, Team

STOCK = stock_documents("secret-file")


def read(path):
    document = Project.open(KINDS, [path]).documents[0]
    return document.once(reader_of(document).read)


@cache
def stock(name):
    return read(STOCK[name])


def changed(scenario, **keys):
    return replace(scenario, file=scenario.file.model_copy(update=keys))


def bots(seed, alien="casual", agents="casual"):
    return {
        seat: bot_for(seat, level, Random(f"{seat} {seed}")) for seat, level in [("alien", alien), ("agents", agents)]
    }


def play(game, seed, **strengths):
    state = game.copy()
    return list(playing(state, bots(seed, **strengths), Random(seed))), state.outcome


def outcomes(scenario, games, **strengths):
    return Counter(play(Hunt.begin(scenario), seed, **strengths)[1] for seed in range(games))


class Rate(NamedTuple):
    """With Wilson's 95% interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, wins, games):
        share, spread = wins / games, 1.96**2 / games
        middle = (share + spread / 2) / (1 + spread)
        margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(share, middle - margin, middle + margin)

    def __str__(self):
        return f"{self.share:.0%} ({self.low:.0%} to {self.high:.0%})"


def rate(side, scenario, games, **strengths):
    return Rate.of(outcomes(scenario, games, **strengths)[side], games)


def known_effects():
    """Each is its name, the side that should gain, and the Secret File with and without the cause."""
    plain = changed(stock("salad-days"), agents=Team(named=("yellow", "red")))
    hand = Deal(draw=8, keep=6)
    goal = {"all": [plain.file.mission.goal, {"camp": {"cells": "C5"}, "on_day": "6"}]}
    fixed = plain.file.mission.model_copy(update={"goal": Goal.model_validate(goal)})
    three = changed(plain, agents=Team(named=("yellow", "red", "blue")))
    return [
        ("a third Agent", "agents", three, plain),
        ("six cards for the Agents", "agents", changed(plain, equipment=Deals(agents=hand)), plain),
        ("six cards for the Alien", "alien", changed(three, equipment=Deals(alien=hand)), three),
        ("a fixed final cell", "agents", changed(plain, mission=fixed), plain),
    ]
