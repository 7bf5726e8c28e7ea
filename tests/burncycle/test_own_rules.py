"""A designer's own rules: each word played, checked and printed, and whole missions proved with them."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from burncycle.tabletop import game_of
from burncycle.test_dead_ends import BOX, any_goal
from support import PROJECT, dump_yaml

from playproof.engine.burncycle.proofs import Survey
from playproof.engine.burncycle.rules import actions, burncycle, dice, inventory, keypads, moving, routing, turn
from playproof.engine.burncycle.rules.corporation import begin_round, corporation_turn
from playproof.engine.burncycle.rules.set_up import _hand_out_markers, finish_floor, floor_is_finished
from playproof.engine.burncycle.rules.threat import advance_threat
from playproof.engine.burncycle.table import OFF, Happening, announce, did
from playproof.engine.core import records
from playproof.engine.core.flow import Event, later

OWN = Path(__file__).parent / "own_rules"
ROUND_END = later(announce, Event(Happening.ROUND_END))


def counters(stage):
    return stage.table.triggers.values(stage.table.tracks)


def counting(stage, when, tests="[]", more="", **keys):
    rule = f"{{when: {when}, if: {tests}, then: {{add: {{n: 1}}}}}}"
    return stage(f"counters: {{n: {{}}}}\ntriggers: {rule}\n{more}", **keys)


def walk(stage, robot, cell):
    return later(moving.step, robot.number, stage.way(robot, cell))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("13-three-floors", "Bring the command module to the Corner office."),
        ("14-captive", "Put Pip on I2, shut down."),
        ("15-charges", "a robot standing on B3, G6 or H7 may try this. It must roll 6 AP or more. On a success, add 1"),
        ("16-badge", "Give the objective marker to the captain."),
        ("17-way-down", "Optional: Take a cache."),
        ("18-core", "Add 1 ping to the core."),
        ("pieces", "When the captain attacks a robot, put that robot on a free cell in the Broom cupboard."),
    ],
)
def test_each_scenario_is_proved_played_and_printed_with_no_house_rule(desk, name, words):
    path = OWN / f"{name}.yaml"
    solved = desk.run("solve", path, "--json", "--record", "win.txt").json
    assert (solved["verdict"], solved["not_played"]) == ("solvable", [])
    assert desk.run("replay", path, "win.txt", "--json").json["outcome"] == "team"
    assert desk.run("balance", path, "--games", 2, "--jobs", 1, "--json").json["games"] == 2
    assert desk.run("export", path, "-o", "out", "--strict").status == 0
    assert words in desk.printed()


@pytest.mark.parametrize(
    ("when", "hit", "miss"),
    [
        ("round-end", Event("round-end"), Event("round-start")),
        ("terminal", ("terminal",), ("keypad",)),
        ("{hub: 4}", ("hub", "4"), ("hub", "2")),
        ("{shut_down: captain}", ("shut_down", "captain"), ("shut_down", "guard")),
        ("{attacked: captain}", ("attacked", "tollgate"), ("attacked", "walker")),
        ("{pick_up: orb}", ("pick-up", "orb"), ("pick-up", "cube")),
        ("{failed: pry}", ("failed", "pry"), ("action", "pry")),
        ("{objective: 1}", Event("objective-met"), Event("reboot")),
    ],
)
def test_a_trigger_waits_for_its_own_event(stage, when, hit, miss):
    game = counting(stage, when, more="actions: {pry: {test: 3}}", setup="{markers: {name: orb, at: H6}}")
    for event, total in ((miss, 0), (hit, 1)):
        game.run(later(announce, event) if isinstance(event, Event) else later(did, event[0], 0, *event[1:]))
        assert counters(game) == {"n": total}


def test_a_place_and_a_space_of_the_threat_track_narrow_an_event(stage):
    game = counting(stage, "{enter: {cells: C3}}")
    game.put(game.agent, "C1")
    for cell, total in (("C2", 0), ("C3", 1)):
        game.run(walk(game, game.agent, cell))
        assert counters(game) == {"n": total}
    game = counting(stage, "{threat: 3}")
    for spaces, total in ((2, 0), (2, 1), (1, 1)):
        game.run(later(advance_threat, spaces))
        assert counters(game) == {"n": total}


@pytest.mark.parametrize(
    ("passes", "fails"),
    [
        ("{threat: {at_most: 0}}", "{threat: {at_least: 1}}"),
        ("{round: 1}", "{round: 2}"),
        ("{robot_at: {room: Hall, count: 2}}", "{robot_at: {room: Hall, count: 3}}"),
        ("{another_at: {zone: terminal}}", "{another_at: {zone: cache}}"),
        ("{robot: agent}", "{robot: command-module}"),
        ("{unless: {carrying: orb}}", "{carrying: orb}"),
        ("{detected: false}", "{detected: true}"),
        ("{at: {zone: cache}}", "{at: {zone: hiding}}"),
        ("{guard_within: 3}", "{guard_within: 2}"),
        ("{unless: {captain_within: 9}}", "{captain_within: 9}"),
    ],
)
def test_each_condition(stage, passes, fails):
    for test, total in ((passes, 1), (fails, 0)):
        game = counting(stage, "keypad", test, setup="{markers: {name: orb, at: H6}}")
        game.put(game.agent, "E3"), game.put(game.module, "G3"), game.guard("C2 north")
        game.run(later(did, Happening.KEYPAD, 0))
        assert counters(game) == {"n": total}


def test_at_a_rounds_end_a_trigger_befalls_each_agent_or_the_robots_that_its_tests_pick(stage):
    for tests, losses in (("[]", [1, 1, 0]), ("{at: Hall}", [0, 0, 1])):
        game = stage(f"triggers: {{when: round-end, if: {tests}, then: {{energy: -1}}, times: 1}}")
        game.put(game.module, "E4")
        before = [robot.energy for robot in game.robots]
        game.run(ROUND_END), game.run(ROUND_END)
        assert [old - robot.energy for old, robot in zip(before, game.robots, strict=True)] == losses


def test_changes_last_their_rounds(stage):
    game = stage("triggers: {when: keypad, then: {security: {guard_move: 2}, perk: {action: 3}, rounds: 2}}")
    table, seen = game.table, []
    game.run(later(did, Happening.KEYPAD, 0))
    for _ in range(3):
        seen.append((table.alert("guard_move"), *(table.perk(robot, "action") for robot in table.agents)))
        game.run(begin_round)
    assert seen == [(2, 3, 0), (2, 3, 0), (0, 0, 0)]


def test_a_negative_change_stops_at_the_least_that_the_rules_allow(stage):
    security = "{guard_move: -5, guard_range: -6, keypad_level: -2}"
    game = stage(f"triggers: {{when: keypad, then: {{security: {security}, perk: {{strike: -9}}, rounds: 2}}}}")
    game.put(game.agent, "H4")
    game.run(later(did, Happening.KEYPAD, 0))
    guard = game.guard("H2 south", range=4, patrol="pace")
    game.run(corporation_turn)
    assert (game.stance(guard), game.agent.detected, keypads.durability(game.table)) == ("H2 south", False, 4)
    game.run(later(dice.test, "strike", (0,)), "dice 1 0 0", "roll 2")
    game.run(begin_round)
    assert (game.table.points, game.agent.detected) == (0, True)


def test_the_manuals_example_is_won(desk):
    manual = (PROJECT / "docs" / "burncycle-own-rules.md").read_text(encoding="utf-8")
    assert (
        desk.run("check", desk.write("fuse.yaml", manual.split("```")[1].removeprefix("yaml")), "--strict").status == 0
    )


def test_a_token_stuns_the_guard_that_steps_on_it_and_ends_its_walk(stage):
    snare = "{when: guard-step, if: {token: snare}, then: {stun: 0, lift: snare}}"
    game = stage(f"triggers: [{{when: keypad, then: {{drop: snare, move_to: {{cells: E4}}}}}}, {snare}]")
    game.put(game.agent, "H4")
    game.run(later(did, Happening.KEYPAD, 0))
    assert (game.name(game.agent.cell), game.table.tokens) == ("E4", {("snare", game.cell("H4"))})
    guard = game.guard("H2 south", move=5, patrol="pace")
    game.run(corporation_turn)
    assert (game.stance(guard), game.table.tokens) == ("H4 south", set())


def test_a_die_of_ones_own_plays_the_face_that_comes_up(stage):
    faces = "[nothing, {keys: 2}, {add: {n: 4}}, {drop_markers: true}, lose, win]"
    text, seen = f"counters: {{n: {{max: 3}}}}\ntriggers: {{when: keypad, then: {{roll: {faces}}}}}", []
    game = stage(text)
    game.agent.markers = ("orb",)
    start = game.table.copy()
    for face in range(1, 7):
        game.table = start.copy()
        game.run(later(did, Happening.KEYPAD, 0), f"roll {face}")
        seen.append((game.agent.keys, counters(game)["n"], len(game.table.markers), game.table.outcome))
    assert seen == [
        *[(0, 0, 0, None), (2, 0, 0, None), (0, 3, 0, None), (0, 0, 1, None)],
        *[(0, 0, 0, "corporation"), (0, 0, 0, "team")],
    ]


def test_an_action_is_tested_paid_for_and_used_up(stage):
    pry = "{at: Hall, test: 4, chip: tech, cost: 1, once_per_cell: true, times: 2, then: {keys: 1}}"
    game = stage(f"actions: {{pry: {pry}}}", goal="{action: {name: pry, count: 2}}")

    def pry_with(chip):
        return game.offers(turn.chip_actions(game.table, chip)).get("do bolt pry")

    assert not pry_with("tech")
    energy = game.put(game.agent, "E4").energy
    for chip, keys in (("physical", 0), ("tech", 1)):
        game.run(pry_with(chip), "dice 1 0 0", "roll 2")
        assert game.agent.keys == keys
    assert game.agent.energy == energy - 2 and not pry_with("tech")
    game.put(game.agent, "F4")
    game.run(pry_with("tech"), "dice 1 0 0", "roll 2")
    game.put(game.agent, "G4")
    assert game.table.rewarded == {0} and not pry_with("tech")


def test_a_cards_rules_are_its_holders_and_a_free_action_comes_once_a_turn(stage):
    rules = "triggers: {when: keypad, then: {keys: 1}}, actions: {rub: {free: true, then: {dice: 1}}}"
    game = stage(components=f"equipment: {{lamp: {{{rules}}}}}")
    assert "do bolt rub" not in game.offers(turn.free_actions(game.table))
    game.run(later(inventory.draw_item, 0, "equipment"), "draw lamp")
    game.run(later(did, Happening.KEYPAD, 0)), game.run(later(did, Happening.KEYPAD, 1))
    game.run(game.offers(turn.free_actions(game.table))["do bolt rub"])
    assert [robot.keys for robot in game.robots] == [1, 0, 0] and game.table.pool[0] == 11
    assert "do bolt rub" not in game.offers(turn.free_actions(game.table))


@pytest.mark.parametrize(("difficulty", "threat"), [("standard", 2), ("simplified", 0)])
def test_a_captains_ability_is_ignored_in_a_simplified_game(stage, difficulty, threat):
    keys = "move: 0, range: 0, patrol: post, durability: 9, action: {pings: 1}, security: []"
    box = f"captains: {{boss: {{{keys}, triggers: {{when: keypad, then: {{threat: 2}}}}}}}}"
    game = stage("captain: boss", box, f"difficulty: {difficulty}")
    game.run(later(did, Happening.KEYPAD, 0))
    assert game.table.threat == threat


def test_a_captive_is_repaired_from_beside_it_then_acts_and_must_come_along(stage):
    game = stage(setup="{captives: {pip: {at: E4}}, pings: 2}", goal="{repair: pip}")
    bolt, _, _, pip = game.robots
    bolt.abilities = frozenset(["repair"])
    assert len(game.table.pings) == 2 and "repair bolt pip 2" not in game.offers(turn.chip_actions(game.table, "tech"))
    game.put(bolt, "D4")
    game.run(game.offers(turn.chip_actions(game.table, "tech"))["repair bolt pip 2"])
    assert [robot.name for robot in game.table.actors] == ["bolt", "wick", "pip"] and game.table.rewarded == {0}
    for robot, cell in zip(game.robots, ["I7", "I8", "J7", "J8"], strict=True):
        assert not floor_is_finished(game.table)
        game.put(robot, cell)
    game.run(finish_floor)
    assert game.table.storey == 1 and pip.cell in game.table.floor.safe


def test_a_held_marker_goes_to_the_robot_that_shuts_its_holder_down(stage):
    setup = "{guards: {at: H6, facing: north}, markers: {name: orb, held_by: guard, at: H6}}"
    game = stage(setup=setup, goal="{carry: {marker: orb}}")
    game.guard("H6 north"), game.run(_hand_out_markers), game.put(game.agent, "H7")
    for bonus, markers in ((5, ()), (10, ("orb",))):
        game.run(later(actions.strike, 0, game.way(game.agent, "H6"), bonus), "dice 0 0 0")
        assert (game.agent.markers, bool(game.table.rewarded)) == (markers, bool(markers))


def test_a_deed_counts_only_while_its_tests_pass(stage):
    game = stage(goal="{hubs: {layer: 4}, while: {another_at: {zone: terminal}}}")
    for robot, cell, is_met in ((game.agent, "G3", False), (game.module, "F3", True)):
        game.put(robot, cell)
        game.run(later(did, Happening.HUB, 0, "4"))
        assert bool(game.table.rewarded) == is_met


@pytest.mark.parametrize("goal", ["{counter: n, at_least: 2}", "{at_once: {counter: n, at_least: 2}}"])
def test_an_objective_that_a_trigger_meets_raises_the_next_trigger(stage, goal):
    rules = "[{when: keypad, then: {add: {n: 1}}}, {when: objectives-met, then: {threat: 3}}]"
    game = stage(f"counters: {{n: {{}}}}\ntriggers: {rules}", goal=goal)
    for threat in (0, 3, 3):
        game.run(later(did, Happening.KEYPAD, 0))
        assert game.table.threat == threat


def test_a_floor_waits_for_its_ceiling_on_threat_and_not_for_an_optional_objective(stage):
    def in_safety(goal):
        game = stage(goal=goal)
        for robot, cell in zip(game.robots, ["I7", "I8", "J7"], strict=True):
            game.put(robot, cell).energy = 3
        return game

    game = in_safety("{never: {caches: 1}}, finish_with: {threat: {at_most: 1}}")
    for threat in (2, 1):
        game.table.threat = threat
        assert floor_is_finished(game.table) == (threat == 1)
    for is_broken in (False, True):
        game = in_safety("{never: {hubs: 1}}, optional: true")
        game.run(later(did, Happening.HUB if is_broken else Happening.KEYPAD, 0, "1")), game.run(finish_floor)
        assert (game.table.storey, game.agent.energy) == (1, 3 if is_broken else 5)


def test_a_threat_card_switches_a_slot_off_and_raises_only_the_lowest_doors(stage):
    steps = "[{at: 1, event: {switch_off_slot: 1}}, {at: 1, threshold: {keypad_at_least: 2}}]"
    game = stage("threat_card: mine", f"threat_cards: {{mine: {{limit: 30, standard: {steps}}}}}")
    table = game.table
    game.run(later(advance_threat, 1)), game.run(burncycle.reboot)
    assert (table.cycle[0], table.next_slot(), keypads.durability(table)) == (OFF, 1, 6)
    assert {line.split()[1] for line in game.offers(turn.free_actions(table)) if "alter" in line} == {"2", "3"}
    game.run(game.offers(routing.upgrades(table, [table.agent]))["upgrade wick slot"])
    assert (len(table.cycle), table.next_slot()) == (3, 0)
    table.storey = 1
    assert keypads.durability(table) == 6


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("triggers: {when: cache, then: {add: {noise: 1}}}", "unknown-name"),
        ("triggers: {when: cache, if: {unless: {counter: noise, at_least: 1}}, then: lose}", "unknown-name"),
        ("triggers: {when: {action: pry}, then: lose}", "unknown-name"),
        ("triggers: {when: {enter: Kitchen}, then: lose}", "unknown-name"),
        ("triggers: {when: cache, if: {token: snare}, then: lose}", "unknown-name"),
        ("triggers: {when: cache, if: {carrying: orb}, then: lose}", "unknown-name"),
        ("win: {text: Go., goal: {action: pry}}", "unknown-name"),
        ("win: {text: Go., goal: {repair: pip}}", "unknown-name"),
        ("win: {text: Go., goal: {counter: noise, at_least: 1}}", "unknown-name"),
        ("triggers: {when: {threat: 36}, then: lose}", "trigger-never-fires"),
        ("triggers: {when: {objective: 2}, then: lose}", "trigger-never-fires"),
        ("triggers: {when: {shut_down: captain}, then: win}", "trigger-never-fires"),
        (
            "triggers: {when: cache, if: {counter: n, at_least: 1}, then: lose}\ncounters: {n: {}}",
            "trigger-never-fires",
        ),
        ("floors: {plan: halcyon-1, setup: {markers: {name: orb, held_by: captain}}}", "conflicting-values"),
        ("floors: {plan: halcyon-1, setup: {captives: {pip: {at: G1}}}}", "conflicting-values"),
        ("floors: {plan: halcyon-1, setup: {captives: {bolt: {at: G3}}}}", "unusable-name"),
    ],
)
def test_one_mistake_gives_one_diagnostic(desk, text, code):
    assert desk.check("burncycle-mission", text).found == [(code, 1)]


def test_text_alone_is_printed_and_named_as_not_played_and_own_wording_goes_to_the_notes(desk):
    cards = "{kazoo: {text: Hum a tune.}, flask: {use: {energy: 2, text: Take a swig.}}}"
    desk.document("burncycle-components", f"equipment: {cards}", "box.yaml")
    text = """
        components: box.yaml
        house_rules: No talking.
        triggers: {when: cache, then: {threat: 1}, text: Caches creak.}
        floors: {plan: halcyon-1, objectives: {text: Bow to a guard.}}
    """
    solved = desk.solve("burncycle-mission", text).json
    assert solved["not_played"] == ["No talking.", "Objective: Bow to a guard.", "Kazoo: Hum a tune."]
    assert desk.export("burncycle-mission", text, "--notes", "--strict").status == 0
    printed, notes = desk.printed(), desk.printed("out/notes.pdf")
    assert all(words in printed for words in ("No talking.", "Hum a tune.", "Take a swig.", "Caches creak."))
    played = "When a robot takes a cache, the threat advances by 1."
    assert played in notes and played not in printed and "As played: Gain 2 energy." in notes


def test_rules_print_in_french(desk):
    text = """
        language: fr
        counters: {rebours: {start: 9}}
        actions: {bloquer: {test: 5, chip: utility, then: {add: {rebours: -1}}}}
        triggers: {when: round-end, if: {counter: rebours, at_most: 0}, then: lose}
    """
    assert desk.export("burncycle-mission", text, "--strict").status == 0
    printed = desk.printed()
    assert "À la fin de chaque manche, si la piste « Rebours » vaut 0, la mission échoue." in printed
    assert "un test de 5 PA (+2 PA avec un jeton Utilitaire)." in printed


# The vault is behind four walls, one more than a floor allows.
VAULT = """
    size: {columns: 5, rows: 2}
    outside: A1-A2
    doors: []
    rooms: [{name: B, area: B1-B2}, {name: C, area: C1-C2}, {name: D, area: D1-D2},
            {name: Vault, area: E1-E2, terminals: [E1, E2], caches: E1}]
"""


def vault(desk, keys):
    desk.document("floor-plan", VAULT, "plan.yaml")
    desk.document("burncycle-components", BOX.replace("limit: 5", "limit: 9"), "box.yaml")
    base = {"components": "box.yaml", "captain": "absent", "threat_card": "fuse", "players": 1}
    return desk.document("burncycle-mission", dump_yaml(base | {"floors": {"plan": "plan.yaml"}} | keys))


@pytest.mark.parametrize(
    ("when", "effect", "verdict"),
    [
        ("round-end", {"keys": 3, "perk": {"strike": 9}}, "unsolvable"),
        ("round-end", {"move_to": "Vault"}, "solvable"),
        ("robot-down", {"roll": ["nothing"] * 5 + ["win"]}, "undecided"),
    ],
)
def test_a_proof_stands_down_only_for_an_effect_that_it_does_not_allow_for(desk, when, effect, verdict):
    keys = {"triggers": {"when": when, "then": effect}, "win": {"text": "Go.", "goal": {"enter": "Vault"}}}
    hurry = ["--seconds", 0] * (verdict != "solvable")
    assert desk.run("solve", vault(desk, keys), "--json", *hurry).json["verdict"] == verdict


EVENTS = ["floor-start", "round-end", "turn-start", "enter", "move", "detected", "attacked", "guard-step", "strike"]
EFFECTS = [
    *({"move_to": room} for room in ("Vault", "D")),
    *("win", "lose", {"roll": ["win", "nothing", {"keys": 1}] * 2}, {"add": {"n": 1}}, {"drop_markers": True}),
    *({"perk": {"strike": 10}}, {"energy": 3}, {"energy": -2}, {"threat": -1}, {"alarm": True}, {"stun": 1}),
    *({"guards_advance": 1}, {"switch_off_slot": 1}, {"dice": 4}, {"security": {"guard_range": 2}, "rounds": 1}),
]
TESTS = [[], [], {"counter": "n", "at_most": 1}, {"at": "B"}, {"robot": "agent"}, {"another_at": {"zone": "outside"}}]


def any_mission(random):
    def rule():
        return {"if": random.choice(TESTS), "then": random.sample(EFFECTS, 2)}

    def goal():
        own = [{"action": "pry"}, {"repair": "pip"}, {"counter": "n", "at_least": 1}, {"enter": "Vault"}]
        ban = {"never": {"enter": {"zone": "outside"}, "while": random.choice(TESTS[2:])}}
        return random.choice([*own, ban, any_goal(random, 1), any_goal(random, 1)])

    marker = random.choice([{"at": "E2"}, {"at": "B2", "held_by": "guard"}])
    setup = {"markers": {"name": "orb", **marker}, "guards": {"at": "B2", "facing": "north"}}
    setup["captives"] = {"pip": {"at": random.choice(["B1", "E1"])}}
    return {
        "counters": {"n": {"max": 3}},
        "triggers": [{"when": random.choice(EVENTS), **rule()} for _ in range(2)],
        "actions": {"pry": {"at": random.choice([{"zone": "outside"}, "Vault"]), "test": 1, **rule()}},
        "floors": {
            "plan": "plan.yaml",
            "setup": setup,
            "objectives": {"text": "Go.", "goal": goal(), "optional": random.random() < 0.3},
        },
        "win": {"text": "Win.", "goal": goal()},
    }


def test_nothing_that_a_proof_rules_out_is_ever_won(desk):
    seen = Counter()
    for seed in range(80):
        random = Random(seed)
        start = game_of(vault(desk, any_mission(random)))
        is_ruled_out = bool(Survey(start.scenario, 0).obstacle())
        for game in range(3):
            table, played = start.copy(), []
            while not table.outcome and len(played) < 600:
                played.append(random.choice(table.options()))
                table.play(played[-1])
                cells = [unit.cell for unit in (*table.robots, *table.guards) if unit.cell >= 0]
                assert len(set(cells)) == len(cells), seed
            assert not (is_ruled_out and table.outcome == "team"), seed
            if not game and seed % 10 == 0:
                assert records.replay(start, records.Record.parse(records.write(start, played))) == table
            seen[is_ruled_out, table.outcome == "team"] += 1
    assert seen[True, False] > 15 and seen[False, True] > 15, seen
