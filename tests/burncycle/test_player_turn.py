"""The rules of a player's turn that the tutorial does not reach."""

import pytest
from burncycle.tabletop import lines_of

from playproof.engine.burncycle.rules import actions, burncycle, dice, keypads, moving, routing, set_up, turn
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.inventory import draw_item
from playproof.engine.burncycle.rules.objectives import is_met
from playproof.engine.burncycle.rules.threat import advance_threat, change_energy
from playproof.engine.burncycle.rules.turn import free_actions
from playproof.engine.burncycle.table import Happening, Item, Slot, did
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.effects import Effect
from playproof.schemas.burncycle.security import Node


def points(at, purpose, *lines):
    at.run(later(dice.test, purpose, (at.agent.number,)), *lines)
    return at.table.points


def test_blanks_pair_up_or_go_back_and_an_elite_die_rerolls(stage):
    at = stage()
    at.table.pool = (5, 0, 1)
    assert points(at, "move", "dice 5 0 1", "roll 0 0 0 0 0 2r", "reroll 1", "roll 2", "pair 1") == 5
    assert at.table.pool == (2, 0, 0)


@pytest.mark.parametrize("purpose", ["move", "strike", "brute_force", "terminal"])
def test_a_mod_adds_to_its_test_once_it_is_installed(stage, purpose):
    at = stage(components=f"mods: {{odd: {{perk: {{{purpose}: 7}}, energy: 2}}}}")
    bare = points(at, purpose)
    at.run(later(draw_item, at.agent.number, "mods"), "draw odd")
    assert points(at, purpose) == bare
    at.run(at.offers(free_actions(at.table))["install odd"])
    assert points(at, purpose) == bare + 7 and "scrap odd" not in at.offers(free_actions(at.table))


def test_upgrades_stop_at_their_limits_and_leave_one_energy(stage):
    at = stage()
    at.agent.energy, at.agent.advanced = 4, 3
    offers = at.offers(routing.upgrades(at.table, [at.agent]))
    assert "upgrade bolt promote" in offers and not {"upgrade bolt advanced", "upgrade bolt elite"} & offers.keys()
    asked = at.run(offers["upgrade wick slot"], "pay bolt", "pay latch", "pay wick")
    assert "pay latch" not in lines_of(asked[0]) and (len(at.table.cycle), at.agent.energy) == (4, 3)


@pytest.mark.parametrize(("players", "chips"), [(1, 4), (2, 2), (3, 1), (4, 1)])
def test_small_teams_start_with_more_reserve(stage, players, chips):
    assert len(stage(settings=f"players: {players}").agent.reserve) == chips


def test_swap_push_grapple_and_keys_in_a_move(stage):
    at = stage()
    at.put(at.agent, "B4"), at.put(at.module, "B3")
    guard = at.guard("C4 north", grapple=1)
    first = lines_of(at.run(later(moving.move, 9), "stop")[-1])
    assert "step bolt B3" not in first and "step bolt C4" not in first
    at.agent.abilities, at.agent.keys = frozenset(["swap", "push"]), 1
    asked = at.run(
        later(moving.move, 9), "step bolt C4", "push C5", "key bolt D4", "step bolt C3", "step bolt B3", "stop"
    )
    assert [one.points for one in asked if one.topic == "step"] == [9, 6, 6, 4, 3]
    assert (at.stance(guard), at.name(at.module.cell), at.name(at.agent.token)) == ("C5 north", "C3", "C4")
    assert (at.agent.keys, len(at.table.unlocked)) == (0, 1)


@pytest.mark.parametrize(
    ("face", "holds"),
    [
        ("guard", lambda at: at.stance(at.table.guards[0]) == "F5 south"),
        ("mainframe", lambda at: len(at.table.mainframes) == 1),
        ("lock", lambda at: not at.table.unlocked),
        ("imperative", lambda at: at.agent.imperative),
        ("energy", lambda at: at.agent.energy == 8),
    ],
)
def test_inspection(stage, face, holds):
    at = stage()
    at.unlock("C4", "D4")
    at.run(later(moving.step, at.put(at.agent, "C4").number, at.way(at.agent, "D4")), f"roll {face}")
    assert holds(at) and not at.table.uninspected


def test_a_wall_takes_ten_points_and_a_floor_three_strikes(stage):
    at = stage()
    way = at.way(at.put(at.module, "H8"), "I8")
    at.run(later(actions.strike, at.module.number, way, 2), "dice 0 2 0", "roll 3 4")
    assert not at.table.broken and not at.module.detected
    at.run(later(actions.strike, at.module.number, way, 2), "dice 0 2 0", "roll 4 4", "step wick I8")
    assert (at.name(at.module.cell), at.name(at.module.token)) == ("I8", "H8")
    assert "breach wick I9" in at.offers(turn.chip_actions(at.table, "standard"))
    at.table.broken |= {(0, 1), (1, 2)}
    assert "breach wick I9" not in at.offers(turn.chip_actions(at.table, "standard"))


@pytest.mark.parametrize(("bonus", "left", "stunned", "keys"), [(7, 1, False, 0), (8, 1, True, 1), (13, 0, True, 1)])
def test_a_strike_stuns_within_five_and_always_raises_the_threat(stage, bonus, left, stunned, keys):
    at = stage(goal="{shut_down: guard}")
    guard = at.guard("C2 north", level=2)
    guard.key = True
    at.run(later(actions.strike, at.put(at.agent, "B2").number, at.way(at.agent, "C2"), bonus))
    assert ([one.stunned for one in at.table.guards], at.agent.keys, at.table.threat) == ([stunned] * left, keys, 1)
    assert at.agent.detected and is_met(at.table, 0) == (not left) and at.agent.energy == (7 if left else 10)


def keypad(stage, column, *lines, cycle="standard", optimised=False):
    at = stage(components=f"keypads: {{odd: {{levels: [{column}, {{inputs: alarm}}, {{inputs: alarm}}]}}}}")
    at.cycle(cycle)
    at.agent.reserve, at.module.reserve, at.table.tracker = (), (), 0
    way = at.way(at.put(at.agent, "H7"), "I7")
    return at, at.run(later(keypads.keypad, keypads.Attempt(0, way, way.edge, optimised)), "draw odd", *lines)


def test_keypad_inputs(stage):
    at, _ = keypad(stage, "{inputs: [tech, shock, ping]}", "inputs", cycle="standard captain tech standard")
    assert (at.table.tracker, at.agent.energy, len(at.table.pings), at.name(at.agent.cell)) == (2, 6, 1, "I7")
    assert keypad(stage, "{inputs: [tech, die]}", "roll open")[0].table.unlocked


def test_a_jammed_keypad_that_can_not_be_answered_stays_at_its_door(stage):
    at, asked = keypad(stage, "{inputs: [tech, tech], jam: true}", optimised=True)
    assert lines_of(asked[-1]) == ("leave",) and list(at.table.keypads.values()) == ["odd"]
    at.agent.keys = 1
    way = at.way(at.agent, "I7")
    asked = at.run(later(keypads.keypad, keypads.Attempt(0, way, way.edge, False)), "key")
    assert asked[0].topic == "keypad" and at.table.unlocked and not at.table.keypads and not at.agent.keys


@pytest.mark.parametrize(("roll", "opens"), [("roll 3", False), ("roll 4", True)])
def test_brute_force(stage, roll, opens):
    assert bool(keypad(stage, "{inputs: tech}", "force", "dice 0 1 0", roll)[0].table.unlocked) == opens


def test_an_optimised_terminal_shares_one_roll_and_a_mainframe_needs_none(stage):
    at = stage(setup="{mainframes: F3, unlocked: D4 west, threat: 5}")
    assert (len(at.table.unlocked), at.table.threat) == (1, 5)
    at.run(
        later(actions.terminal, at.put(at.agent, "G3").number, True),
        "draw procurement",
        "option 3 1",
        "dice 0 1 0",
        "roll 4",
    )
    assert at.agent.keys == 1 and "utility" not in at.agent.reserve
    asked = at.run(later(actions.terminal, at.put(at.agent, "F3").number, False), "draw incident-log", "option 3")
    assert "dice" not in [one.topic for one in asked] and at.table.threat == 2 and not at.table.terminals


def test_three_network_cards_and_two_items_are_the_most(stage):
    at = stage()
    for _ in range(4):
        at.run(later(actions.network_card, at.agent.number))
    for _ in range(3):
        at.run(later(draw_item, at.agent.number, "mods"), "draw bearings")
    assert (len(at.agent.network_cards), len(at.agent.items), at.agent.energy) == (3, 2, 9)


def test_equipment_wears_out_and_trades_go_to_adjacent_robots(stage):
    at = stage()
    at.put(at.agent, "B2"), at.put(at.module, "C2"), at.put(at.robots[1], "B4")
    at.agent.items, at.agent.keys = (Item("equipment", "spring-heels", 2), Item("equipment", "hand-crank", 1)), 1
    at.run(at.offers(free_actions(at.table))["use spring-heels"])
    at.run(at.offers(free_actions(at.table))["use hand-crank"], "roll 3")
    assert (at.table.pool[0], at.agent.energy) == (12, 8) and "use hand-crank" not in at.offers(free_actions(at.table))
    at.table.dice_used = frozenset()
    at.run(at.offers(free_actions(at.table))["use hand-crank"], "roll 6")
    assert "give bolt latch key" not in at.offers(free_actions(at.table))
    at.run(at.offers(free_actions(at.table))["give bolt wick key"])
    at.run(at.offers(free_actions(at.table))["give bolt wick spring-heels"])
    assert (at.agent.items, at.module.keys, at.module.items[0].uses) == ((), 1, 1)


def test_disobeying_an_imperative_costs_one_energy(stage):
    at = stage()
    at.agent.imperative = "mind-the-paint"
    at.run(later(did, Happening.STRIKE, at.agent.number))
    assert (at.agent.imperative, at.agent.energy) == (None, 6)


def test_altering_the_captain_out_and_rebooting_cost_threat(stage):
    at = stage()
    at.cycle("captain -captain standard")
    at.run(later(burncycle.alter, 1, at.agent.number, "physical"))
    assert at.table.threat == 0
    at.run(later(burncycle.alter, 0, at.agent.number, "physical"))
    assert at.table.threat == 2
    at.put(at.agent, "E4"), at.put(at.module, "F4"), at.put(at.robots[1], "A2")
    at.agent.banned, at.agent.network_level = True, 4
    at.run(burncycle.reboot, "captain-chip 3", "access bolt 4")
    assert at.table.cycle == (Slot("standard"), Slot("standard"), Slot("captain")) and at.table.threat == 4
    assert sorted(at.module.reserve) == ["physical", "tech", "utility"] and at.agent.reserve == at.agent.allotment
    assert (at.agent.banned, at.agent.access, at.agent.network_level) == (False, 3, 1)


def test_the_team_picks_the_chip_on_the_burncycle_dies_free_face(stage):
    at = stage()
    at.run(burncycle.degrade, "roll choose", "degrade 2")
    at.run(burncycle.degrade, "roll 2")
    assert [slot.degraded for slot in at.table.cycle] == [False, True, True]


def test_a_shut_down_agent_lends_its_turn_to_the_module_until_it_is_repaired(stage):
    at = stage()
    at.agent.advanced, at.module.abilities = 1, frozenset(["repair"])
    at.run(later(change_energy, at.put(at.agent, "B2", detected=True).number, -9))
    assert (at.table.threat, at.agent.token, at.table.turn_is_over) == (3, None, True)
    asked = at.run(turn.player_turn, "actions", "move", "dice 0 1 0", "stop", "repair wick bolt 2")
    assert not [line for one in asked[:7] for line in lines_of(one) if line.startswith(("step bolt", "ip "))]
    assert lines_of(asked[3]) == ("dice 0 0 0", "dice 0 1 0") and (at.agent.energy, at.module.energy) == (2, 5)
    at.run(later(change_energy, at.module.number, -5))
    assert (at.table.outcome, at.table.cause) == ("corporation", "module")


EFFECTS = {
    "energy": (-2, lambda at: at.agent.energy == 5),
    "team_energy": (1, lambda at: [robot.energy for robot in at.table.robots] == [8, 7, 7]),
    "dice": (2, lambda at: at.table.pool[0] == 12),
    "keys": (2, lambda at: at.agent.keys == 2),
    "chip": ("tech", lambda at: "tech" in at.agent.reserve),
    "draw": ("imperative", lambda at: at.agent.imperative),
    "unlock": (2, lambda at: len(at.table.unlocked) == 3),
    "lock_doors": (True, lambda at: not at.table.unlocked),
    "vanish": (True, lambda at: at.agent.token is None),
    "alarm": (True, lambda at: at.agent.detected),
    "network_level": (2, lambda at: at.agent.network_level == 3),
    "ceo_level": (2, lambda at: at.table.ceo_level == 3),
    "pings": (-1, lambda at: not at.table.pings),
    "guards_advance": (2, lambda at: at.stance(at.table.guards[0]) == "L1 east"),
    "reinforce": (2, lambda at: at.stance(at.table.guards[-1]) == "C9 east"),
    "degrade": (2, lambda at: sum(slot.degraded for slot in at.table.cycle) == 2),
    "switch_off_slot": (2, lambda at: at.table.cycle[1].chip == "off"),
    "threat": (3, lambda at: at.table.threat == 3),
}


def test_every_word_of_an_effect_is_played(stage):
    assert set(EFFECTS) == set(Effect.model_fields) - {"look_at", "text"}
    at = stage()
    at.guard("J1 east"), at.unlock("C4", "D4")
    at.agent.token, at.table.pings = at.cell("L9"), (Node(2, 1),)
    start = at.table
    for key, (value, holds) in EFFECTS.items():
        at.table = start.copy()
        assert not holds(at), key
        at.run(later(play_effect, Effect(**{key: value}), at.agent.number))
        assert holds(at), key


@pytest.mark.parametrize(("difficulty", "pings"), [("standard", 1), ("simplified", 0)])
def test_events_come_once_and_thresholds_lapse(stage, difficulty, pings):
    card = (
        "{limit: 9, standard: [{at: 2, event: {pings: 1}}, {at: 3, threshold: {keypad_level: 1, guard_durability: 2}}]}"
    )
    at = stage(f"threat_card: odd\ndifficulty: {difficulty}", f"threat_cards: {{odd: {card}}}")
    guard = at.guard("L1 north")
    for change, keypad_points, guard_points in [(4, 6, 12), (-4, 4, 10), (3, 6, 12)]:
        at.run(later(advance_threat, change))
        assert (keypads.durability(at.table), actions.durability(at.table, guard)) == (keypad_points, guard_points)
    assert len(at.table.pings) == pings
    at.run(later(advance_threat, 6))
    assert at.table.cause == "threat"


def test_changing_floors_keeps_safe_doors_and_riders_and_passes_the_first_turn(stage):
    at = stage(goal="{never: {terminals: 1}}")
    for robot, cell in zip(at.robots, ["I7", "J7", "I8"], strict=True):
        assert not set_up.floor_is_finished(at.table)
        at.put(robot, cell, detected=True)
    rider, _ = at.guard("J8 south"), at.guard("L1 north")
    at.unlock("H7", "I7"), at.unlock("C4", "D4")
    at.table.turns = 1
    assert set_up.floor_is_finished(at.table) and at.agent.energy == 7
    at.run(set_up.finish_floor, "place bolt J8")
    assert (at.table.floor.number, at.table.first_player, at.table.turns, at.agent.energy) == (2, 1, 0, 9)
    assert (
        rider.value in at.table.guards and len(at.table.guards) == 4 and at.agent.imperative and at.agent.token is None
    )
    assert [at.table.floor.door_name(door) for door in at.table.unlocked] == ["I7 west"]
    assert "A5" not in [at.name(way.to) for way in at.table.floor.exits[at.cell("B5")]]


def test_a_broken_ban_loses_the_game(stage):
    at = stage(goal="{all: [{caches: 1}, {never: {enter: {cells: B3, robot: agent}}}]}")
    at.run(later(moving.step, at.put(at.module, "B2").number, at.way(at.module, "B3")))
    assert at.table.outcome is None
    at.put(at.module, "B1")
    at.run(later(moving.step, at.put(at.agent, "B2").number, at.way(at.agent, "B3")))
    assert at.table.cause == "objective"


def test_a_designers_dice_and_numbers_replace_the_stock_ones_one_by_one(stage):
    at = stage(components="dice: {basic: [9, 9, 9, 9, 9, 9]}\nnumbers: {wall: 19}")
    way = at.way(at.put(at.module, "H8"), "I8")
    at.run(later(actions.strike, at.module.number, way, 0), "dice 2 0 0", "roll 9 9")
    assert not at.table.broken
    at.run(later(actions.strike, at.module.number, way, 0), "dice 2 1 0", "roll 9 9 1")
    assert at.table.broken


def test_the_set_up_places_guards_and_there_is_one_captain(stage):
    guards = "{at: G1, facing: east, level: 3, key: true}, {at: L1, facing: west, captain: true}"
    at = stage(setup=f"{{guards: [{guards}, {{at: L2, facing: west, captain: true}}]}}")
    placed = [(at.name(unit.cell), unit.level, unit.key) for unit in at.table.level.units]
    assert placed == [("G1", 3, True), ("L1", None, False), ("C9", 1, False), ("L5", 1, False)]
