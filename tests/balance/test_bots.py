"""The bots of Dark Agent and burncycle are worth trusting. benchmarks/bench_strengths.py plays longer series."""

from random import Random

import pytest
from support import PROJECT

from playproof.authoring import balance
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.catalogue import KINDS
from playproof.engine.core.bots import STRENGTHS
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.rounds import PEACE, WAR, Vote

THEATRE = PROJECT / "content/dark-agent/theatres/open-city.yaml"


@pytest.mark.parametrize(("seat", "rival"), [("blue", "green"), ("green", "blue")])
@pytest.mark.parametrize(("weaker", "stronger"), [("random", "casual"), ("casual", "expert")])
def test_a_stronger_spymaster_beats_a_weaker_one(seat, rival, weaker, stronger):
    outcomes = balance(THEATRE, games=20, players=2, bots=f"{seat}={stronger},{rival}={weaker}").outcomes
    assert outcomes[seat].low > outcomes[rival].high


@pytest.mark.parametrize("strength", STRENGTHS)
def test_no_spymaster_sees_the_votes_cast_before_its_own(strength):
    """The votes are the game's only secret: a deck has no order until chance draws from it."""
    scenario = Subject.open(KINDS, THEATRE, None, 2).arena.operation.scenarios[2]
    table, random, ballots = Espionage.begin(scenario), Random(1), 0
    while not table.outcome:
        if table.question == Vote(table.first_player):
            twins = [table.copy(), table.copy()]
            for vote, twin in zip((WAR, PEACE), twins, strict=True):
                twin.apply(vote)
            assert twins[0] != twins[1]
            views = [twin.view(twin.turn) for twin in twins]
            choices = {bot_for(strength, Random(2)).choose(view, twins[0].options) for view in views}
            assert views[0] == views[1] and len(choices) == 1
            ballots += 1
        table.apply(random.choice(table.options()))
    assert ballots > 3


@pytest.mark.parametrize(
    "rules",
    [
        "{satellites: 1, orbit_moves: 1, sight: own, super_satellites: 0}",
        "{capture: total, attack: highest, failure_recalls: highest, captured_agents: returned}",
        "{un_vote: false, finish_round: true, steal_double_agent: true, reshuffle: false, reinforce_with: highest}",
    ],
)
def test_spymasters_play_legally_under_other_rules(desk, rules):
    name = desk.write("theatre.yaml", THEATRE.read_text(encoding="utf-8") + f"rounds: 6\nobjectives: 1\nrules: {rules}")
    result = balance(name, games=3, bots="blue=expert")
    assert (result.games, result.diagnostics) == (3, [])


def test_the_planner_beats_a_random_team(desk):
    name = desk.document("burncycle-mission")
    weak, strong = (balance(name, games=10, bots=bots).outcomes["team"] for bots in ("random", "casual"))
    assert strong.low > weak.high
