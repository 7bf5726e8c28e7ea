"""Awareness, security and pings, beyond what the tutorial reaches."""

import pytest

from playproof.engine.burncycle.rules import actions, awareness, moving, network
from playproof.engine.burncycle.rules.corporation import corporation_turn
from playproof.engine.burncycle.rules.guards import advance_all
from playproof.engine.burncycle.rules.objectives import is_met
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.security import Node


def step(at, robot, cell):
    at.run(later(moving.step, robot.number, at.way(robot, cell)))


def test_a_guard_sees_ahead_and_half_as_far_around_in_its_own_area(stage):
    at = stage()
    seen, _ = awareness.sight(at.table, at.guard("C2 east", range=5))
    assert " ".join(sorted(map(at.name, seen))) == "B1 B2 B3 C1 C2 C3 C4 D1 D2 E2 F2 G2 H2"


@pytest.mark.parametrize("detected", [False, True])
def test_a_hiding_spot_hides_only_a_robot_that_was_not_seen_going_in(stage, detected):
    at = stage()
    at.guard("G5 west", range=3)
    step(at, at.put(at.agent, "D4", detected), "D5")
    assert at.agent.detected == detected


def test_no_one_sees_a_robot_go_into_a_safe_zone(stage):
    at = stage()
    at.guard("F7 east", range=6), at.unlock("H7", "I7")
    step(at, at.put(at.agent, "H7", detected=True), "I7")
    assert at.name(at.agent.token) == "H7"


@pytest.mark.parametrize(("difficulty", "threat"), [("standard", 0), ("hard", 1)])
def test_on_hard_a_first_detection_raises_the_threat(stage, difficulty, threat):
    at = stage(settings=f"difficulty: {difficulty}")
    at.guard("C1 south", range=1)
    at.put(at.agent, "B2")
    for cell in ("C2", "B2", "C2"):
        step(at, at.agent, cell)
    assert at.table.threat == threat


@pytest.mark.parametrize(
    ("patrol", "start", "abilities", "end"),
    [
        ("stationary", "H1 west", (), "H1 west"),
        ("pace", "K1 east", (), "J1 west"),
        ("pace", "E1 south", (), "E2 north"),
        ("pace", "E1 south", ("shift",), "E4 south"),
        ("pace", "E4 east", (), "E4 east"),
        ("pace", "E4 east", ("shift",), "H4 east"),
        ("perimeter", "C1 east", (), "B3 south"),
        ("perimeter", "K4 north", (), "L2 north"),
        ("unlocked-doors", "H1 north", (), "H4 south"),
        ("nearest-robot", "F9 north", (), "I9 east"),
        ("command-module", "F9 north", (), "C9 west"),
        ("terminals", "H3 north", (), "H5 west"),
        ("terminals", "H3 north", ("shift",), "G3 west"),
    ],
)
def test_patrols(stage, patrol, start, abilities, end):
    at = stage()
    at.put(at.agent, "J9"), at.put(at.module, "B9"), at.put(at.robots[1], "D5"), at.unlock("H7", "I7")
    guard = at.guard(start, patrol=patrol, move=3, abilities=abilities)
    at.run(corporation_turn)
    assert at.stance(guard) == end


def test_a_guard_goes_back_to_its_post_and_trades_places_on_the_way(stage):
    at = stage()
    guard, other = at.guard("H1 north", patrol="post"), at.guard("J1 north")
    guard.cell = at.cell("K1")
    at.run(corporation_turn)
    assert (at.stance(guard), at.stance(other)) == ("I1 west", "K1 north")


def test_a_hidden_module_is_not_sought_and_a_robot_in_the_way_is_found(stage):
    at = stage()
    at.put(at.module, "D5"), at.put(at.agent, "J1")
    seeker, pacer = at.guard("B9 north", patrol="command-module"), at.guard("H1 east", patrol="pace", move=4)
    at.run(corporation_turn)
    assert (at.stance(seeker), at.stance(pacer), at.agent.energy) == ("B9 north", "I1 east", 6)


@pytest.mark.parametrize(
    ("level", "abilities", "difficulty", "energy", "threat"),
    [
        (2, (), "standard", 5, 2),
        (None, (), "standard", 4, 2),
        (2, ("demerit",), "standard", 7, 3),
        (2, ("demerit",), "simplified", 5, 2),
    ],
)
def test_pursuit_ends_in_an_attack(stage, level, abilities, difficulty, energy, threat):
    at = stage(settings=f"difficulty: {difficulty}")
    guard = at.guard("H1 east", level, range=4, abilities=abilities)
    at.put(at.agent, "K1", detected=True)
    at.run(corporation_turn, "roll level")
    assert (at.stance(guard), at.agent.energy, at.table.threat) == ("J1 east", energy, threat)


def test_thresholds_sharpen_guards_and_armour_softens_them(stage):
    alert = "{guard_move: 1, guard_range: 2, guard_damage: 2}"
    at = stage("threat_card: odd", f"threat_cards: {{odd: {{limit: 9, standard: {{at: 1, threshold: {alert}}}}}}}")
    at.guard("H1 east", range=2), at.put(at.module, "L1")
    at.table.threat = 1
    at.run(awareness.look)
    at.run(corporation_turn)
    assert at.module.energy == 7 - (1 + 2 - 1)


def test_only_the_nearest_guard_investigates_and_a_stunned_one_rests(stage):
    at = stage()
    stunned, near, far = at.guard("I1 east"), at.guard("J1 east"), at.guard("L1 east")
    stunned.stunned, at.agent.token = True, at.cell("H1")
    at.run(corporation_turn)
    assert (at.stance(near), at.stance(far), at.agent.token, stunned.stunned) == ("H1 west", "L1 east", None, False)


def test_cautious_locks_the_door_beside_it(stage):
    at = stage()
    at.unlock("H7", "I7"), at.unlock("C4", "D4"), at.guard("H7 north", abilities=("cautious",))
    at.run(corporation_turn)
    assert [at.table.floor.door_name(door) for door in at.table.unlocked] == ["D4 west"]


def test_holding_counts_the_ends_of_rounds(stage):
    at = stage(goal="{hold: {zone: objective, rounds: 2}}")
    at.put(at.agent, "F4")
    assert [(at.run(corporation_turn), is_met(at.table, 0))[1] for _ in range(2)] == [False, True]


@pytest.mark.parametrize(("own", "ceo", "wins"), [(3, 2, True), (2, 2, False), (6, 6, True)])
def test_an_ip_and_a_ping_compare_levels(stage, own, ceo, wins):
    at = stage()
    at.agent.network_level, at.table.ceo_level, at.table.pings = own, ceo, (Node(3, 1),)
    at.run(later(actions.land, at.agent.number, Node(3, 1)))
    after = at.agent.network_level, at.table.ceo_level, at.agent.ip, at.agent.detected, at.agent.energy
    assert after == ((own - 1, ceo, Node(3, 1), False, 8) if wins else (own, ceo - 1, None, True, 7))


def test_an_ip_jumps_other_ips_and_transfers_once(stage):
    at = stage()
    at.robots[1].ip = Node(1, 3)
    assert network.ip_stops(at.table, at.agent, Node(1, 2), "standard") == [Node(2, 1), Node(1, 4)]
    assert set(network.ip_stops(at.table, at.agent, Node(1, 2), "utility")) == {Node(2, 1), Node(1, 5), Node(2, 5)}


def test_pings_queue_ban_and_move_outwards(stage):
    at = stage()
    at.agent.ip, at.table.pings = Node(2, 9), (Node(1, 16), Node(2, 1), Node(2, 2))
    at.run(network.activate_pings, "roll threat-transfer")
    assert at.agent.banned and not at.robots[1].banned and at.table.threat == 1
    assert sorted(at.table.pings) == [Node(1, 3), Node(1, 6), Node(2, 5)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["F1 east", "G1 east", "H1 east"], ["G1 east", "H1 east", "I1 east"]),
        (["H1 east", "G1 east", "F1 east"], ["I1 east", "H1 east", "G1 east"]),
        (["F1 east", "G1 west"], ["G1 east", "F1 west"]),
        (["F1 east", "G1 south"], ["G1 east", "G2 south"]),
        (["K1 east", "L1 east"], ["L1 east", "K1 east"]),
        (["F1 east", "G1 south", "G2 west", "F2 north"], ["G1 east", "G2 south", "F2 west", "F1 north"]),
    ],
)
def test_guards_that_all_advance_take_one_step_each(stage, before, after):
    at = stage()
    units = [at.guard(place) for place in before]
    at.run(advance_all)
    assert list(map(at.stance, units)) == after


@pytest.mark.parametrize(("guard", "token"), [("B4 east", "D4"), ("D1 south", "C4")])
def test_a_token_follows_through_a_door_only_if_a_guard_sees_through_that_door(stage, guard, token):
    at = stage()
    at.guard(guard, range=3), at.unlock("C4", "D4")
    step(at, at.put(at.agent, "C4", detected=True), "D4")
    assert at.name(at.agent.token) == token


def test_a_guard_that_was_stunned_when_a_robot_came_near_drains_nothing_on_waking(stage):
    at = stage()
    at.guard("H1 east", abilities=("drain",)).stunned = True
    chips = at.agent.reserve
    step(at, at.put(at.agent, "F1"), "G1")
    at.run(corporation_turn)
    assert at.agent.reserve == chips != ()


def test_a_wall_that_falls_between_a_robot_and_a_guard_lets_it_drain(stage):
    at = stage()
    at.guard("E3 south", abilities=("drain",))
    chips = len(at.put(at.agent, "E2").reserve)
    at.run(later(actions.strike, at.agent.number, at.way(at.agent, "E3"), 99))
    assert len(at.agent.reserve) == chips - 1


def test_nothing_runs_once_a_rule_has_ended_the_game(stage):
    at = stage()
    at.guard("H1 east", range=2), at.guard("H9 east", patrol="pace")
    at.put(at.module, "I1", detected=True).energy = 1
    at.run(corporation_turn)
    table = at.table
    assert (table.cause, table.steps, table.threat, table.pings, table.round) == ("module", (), 0, (), 1)
    assert [event.kind for event in table.events] == ["attacked", "robot-down"]
    assert at.stance(table.guards[1]) == "H9 east"


def test_a_round_raises_its_events_in_order(stage):
    at = stage()
    at.unlock("H7", "I7"), at.guard("H7 north", abilities=("cautious",))
    tables = [*at.run(corporation_turn, "roll level"), at.table]
    told = [(event.kind, event.name, event.amount) for table in tables for event in table.events]
    assert told == [("locked", "I7 west", 0), ("threat", "", 2), ("round-end", "", 0), ("round-start", "", 2)]
