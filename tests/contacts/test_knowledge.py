"""What the Agents know, against all the games that they could not tell from the true one."""

from random import Random

import pytest
from contacts.hunts import game_of
from contacts.random_rules import RandomHunt, scenario_of
from contacts.twin_games import deduced_and_true, side_by_side

MAP = """days: 3
grid: |
  . f . .
  . . . c
  f . l .
zones: |
  A A B B
  A A B B
  A A B B
"""
PIECES = """
agents:
  snail: {name: Snail, move: 1, skills: {detect: {around: 1}}}
tokens:
  flag: {name: flag}
  cloud: {name: cloud, hides: true, drifts: 1}
  rock: {name: rock, blocks: alien}
  anvil: {name: anvil, carried: true, steps: -1}
"""
OPEN, SECRET = "counters: {noise: {max: 2}}", "counters: {noise: {max: 2, secret: true}}"
NOISE = "{when: {cross: {cells: [B2, C1]}}, then: {add: {noise: 1}}}"
HIDDEN = "secret: true, among: {cells: [A2, B1, C2]}"
FOLLOWED = {
    "zone": "triggers: {when: camp, then: {announce: zone}}",
    "terrain": "triggers: {when: camp, then: {announce: terrain}}",
    "cell, or silence": "triggers: {when: {camp: {terrain: forest}}, then: {announce: cell}}",
    "an earlier camp": "triggers: {when: camp, then: {announce: {camp: cell, days_ago: 1}}}",
    "in the morning": "triggers: {when: morning, if: {alien: {cells: A1-B2}}, then: {announce: terrain}}",
    "steps": "triggers: {when: {steps: 2}, times: 1, then: {announce: zone}}",
    "an open counter": f"{OPEN}, triggers: {NOISE}",
    "a secret counter that is announced": f"{SECRET}, triggers: [{NOISE}, "
    "{when: camp, on_days: 2, then: {announce: {counter: noise}}}]",
    "a secret counter that is tested": f"{SECRET}, triggers: [{NOISE}, "
    "{when: morning, if: {counter: noise, at_least: 1}, then: {rules: {alien_extra_steps: -1}, days: 1}}]",
    "a game that goes on": "triggers: {when: {camp: {terrain: forest}}, then: {win: agents}}",
    "terrain that changes": "triggers: {when: {steps: 2}, then: {terrain: {of: {near: here}, becomes: forest}}}",
    "terrain that spreads": "triggers: {when: {camp: {zone: A}}, then: {spread: forest, days: 1}}",
    "a token that is placed": "tokens: {type: rock, spare: 1}, triggers: {when: {steps: 2}, then: {place: rock}}",
    "a gate that closes": "tokens: {type: stargate, at: [A1, D3]}, "
    "triggers: {when: {cross: {token: stargate}}, then: {switch_off: stargate}}",
    "a load": "tokens: {type: anvil, at: [A2, C2]}, "
    "triggers: {when: camp, if: {carrying: anvil}, then: {announce: zone}}",
    "a secret token": f"tokens: {{type: flag, by: alien, {HIDDEN}}}, {OPEN}, "
    "triggers: {when: {camp: {token: flag}}, then: [{add: {noise: 1}}, {remove: flag}]}",
    "a secret load": f"tokens: {{type: anvil, by: chance, {HIDDEN}}}, "
    "triggers: {when: {steps: 2}, then: {announce: zone}}",
    "a visit": f"{OPEN}, "
    "triggers: {when: visit, if: {alien: {near: {of: here, within: 2}}}, then: {add: {noise: 1}}}",
    "a detection": "tokens: {type: hut, at: A1}, triggers: {when: detected, then: {announce: terrain}}",
    "a capture that is survived": "triggers: {when: captured, then: {survive: true}}",
    "hiding": "tokens: [{type: cloud, at: [B2, C2]}, {type: hut, at: C1}]",
}
TRAPS = (
    "tokens: {type: flag, spare: 3, secret: true}, triggers: [{when: camp, then: {place: flag}}, "
    "{when: {visit: {token: flag}}, then: {agent: {no_skill: true}}}]"
)


def last_camps(state):
    return tuple(state.camps[-2:]), state.steps_spent


def comparisons(desk, event, rules, is_remembered):
    desk.document("contacts-components", PIECES, "own.yaml")
    text = f"components: own.yaml\nagents: snail\nevent: {{rules: {{alien_steps: 2, {rules}}}, {event}}}\n"
    scenario = game_of(desk, text + "mission: {text: a, goal: stay free}", board=MAP).scenario
    games = (side_by_side(scenario, Random(seed), is_remembered) for seed in range(2))
    found = [deduced_and_true(true, twins) for game in games for true, twins in game if true.turn == "agents"]
    assert len(found) > 3
    return found


@pytest.mark.parametrize("event", FOLLOWED.values(), ids=FOLLOWED)
def test_the_possible_cells_are_exactly_those_of_the_games_that_look_alike(desk, event):
    for deduced, true in comparisons(desk, event, "camp_again: true", last_camps):
        assert deduced == true


@pytest.mark.parametrize(("event", "rules"), [(TRAPS, "camp_again: true"), (FOLLOWED["an open counter"], "")])
def test_no_cell_is_lost_where_the_agents_do_not_follow_everything(desk, event, rules):
    for deduced, true in comparisons(desk, event, rules, lambda state: tuple(state.camps)):
        assert deduced >= true


def test_with_random_triggers_games_that_look_alike_have_one_view_and_all_their_cells_are_possible(desk):
    compared = 0
    for seed in range(8):
        documents = RandomHunt.drawn(Random(seed), team="yellow", goal="stay_free", secrets=("counters", "placed"))
        documents[1]["event"]["rules"]["camp_again"] = True
        scenario = scenario_of(desk, documents)
        for true, twins in side_by_side(scenario, Random(seed), last_camps) if scenario else ():
            view = true.view("agents")
            assert all(twin.view("agents") == view for twin in twins), documents
            deduced, cells = deduced_and_true(true, twins)
            assert deduced == cells if true.turn == "agents" else deduced >= cells, documents
            compared += len(twins) > 1
    assert compared > 30
