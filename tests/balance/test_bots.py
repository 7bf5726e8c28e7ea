"""The bots of Dark Agent and burncycle are worth trusting. benchmarks/bench_strengths.py plays longer series."""

from random import Random

import pytest
from support import PROJECT

from playproof.authoring import balance
from playproof.authoring.balancing.subjects import Subject
from playproof.engine.core.bots import STRENGTHS
from playproof.engine.core.chance import roll_on
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.game import Match
from playproof.engine.dark_agent.table import Action

THEATRE = PROJECT / "content/dark-agent/theatres/open-city.yaml"


@pytest.mark.parametrize(("seat", "rival"), [("blue", "green"), ("green", "blue")])
@pytest.mark.parametrize(("weaker", "stronger"), [("random", "casual"), ("casual", "expert")])
def test_a_stronger_spymaster_beats_a_weaker_one(seat, rival, weaker, stronger):
    outcomes = balance(THEATRE, games=20, players=2, bots=f"{seat}={stronger},{rival}={weaker}").outcomes
    assert outcomes[seat].low > outcomes[rival].high


@pytest.mark.parametrize("strength", STRENGTHS)
def test_no_spymaster_sees_the_votes_cast_before_its_own(strength):
    """The votes are the game's only secret: a deck has no order until chance draws from it."""
    scenario = Subject.open(THEATRE, None, 2).arena.operation.scenarios[2]
    state, random, ballots = Match(scenario).new_state(), Random(1), 0
    while roll_on(state, random) is not None and not state.outcome:
        if state.table.stage == "vote" and len(state.table.queue) == 2:
            twins = [state.copy(), state.copy()]
            for peace, twin in enumerate(twins):
                twin.apply(Action("vote", (peace,)))
            assert twins[0].table != twins[1].table
            views = [twin.view(twin.turn) for twin in twins]
            choices = {bot_for(scenario, strength, Random(2)).choose(view, twins[0].legal_actions) for view in views}
            assert views[0] == views[1] and len(choices) == 1
            ballots += 1
        state.apply(random.choice(state.legal_actions()))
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
