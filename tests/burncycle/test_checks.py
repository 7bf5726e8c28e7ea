"""What `check` says of floor plans, missions and components."""

import pytest
from jsonschema import Draft202012Validator

POSTS = """posts:
  - {at: G1, facing: south, number: 1}
  - {at: C9, facing: east, number: 2}
  - {at: L5, facing: west, number: 3}
"""
STAIRS = "  - {name: Stairs, area: I7-J8, doors: I7 west, safe: true}\n"


def mission_on(desk, rooms, goals, more="", command="solve"):
    desk.document("floor-plan", f"{POSTS}rooms:\n{rooms}", "plan.yaml")
    objectives = "".join(f"      - {{text: Do it., goal: {goal}}}\n" for goal in goals)
    text = f"floors:\n  - plan: plan.yaml\n    objectives:\n{objectives}{more}"
    return getattr(desk, command)("burncycle-mission", text)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("rooms: {name: Hall, area: K8-M9}", "cell-off-board", "M9"),
        ("rooms: {name: Hall, area: A2-C3}", "rooms-overlap", "the outside"),
        ("rooms: {name: Hall, area: C2-D3, doors: C2 wets}", "unknown-name", "C2 west"),
        ("rooms: {name: Hall, area: C2-D3, doors: C2}", "invalid-value", "E5 south"),
        ("rooms: {name: Hall, area: C2-D3, doors: G7 west}", "piece-misplaced", "G7"),
        ("rooms: {name: Hall, area: C2-D3, posts: {at: E3, facing: west}}", "piece-misplaced", "E3"),
        ("rooms: {name: Hall, area: C2-D3, safe_zone: D3-E3}", "piece-misplaced", "E3"),
        ("rooms: {name: Hall, area: C2-D3, caches: [C2, C2]}", "repeated-name", "C2"),
        ("rooms: {name: Hall, area: [C2-D3, 5E], caches: E5}", "invalid-value", "5E"),
        (
            "rooms: {name: Hall, area: B1-H2, caches: B1 C1 D1 E1 F1 G1 H1 B2 C2 D2 E2 F2 G2}",
            "not-in-the-box",
            "13 caches",
        ),
        ("rooms: {tile: arcive, at: C2}", "unknown-name", "archive"),
        ("rooms: {tile: archive, at: C2, turn: 45}", "invalid-value", "270"),
        ("rooms: {tile: archive, at: C2, caches: C2}", "conflicting-values", "printed on the tile"),
        ("rooms: {tile: archive}", "conflicting-values", "`at`"),
        ("doors: E5 north", "door-on-no-wall", "E5 north"),
        ("posts: {at: A1, facing: east, number: 1}", "piece-misplaced", "corridor"),
        ("icons: {tech: E5}", "piece-misplaced", "outside"),
        ("size: {columns: 101, rows: 100}", "over-limit", "10,000"),
        ("size: {columns: twelve, rows: 10}", "invalid-value", "twelve"),
    ],
)
def test_one_mistake_on_a_plan_gives_one_diagnostic(desk, text, code, words):
    found = desk.check("floor-plan", text).only
    assert (found["code"], found["line"]) == (code, 1) and words in found["words"]


def test_doors_may_face_each_other_or_the_edge_and_a_safe_zone_has_its_own(desk):
    rooms = "rooms: {name: Hall, area: J1-L2, safe_zone: L1-L2, doors: [J1 north, J2 WEST, I2 east, L2 west]}"
    assert desk.check("floor-plan", rooms).found == []


def test_a_plans_mistakes_all_come_in_one_run(desk):
    text = """
        posts: {at: G2, facing: sotuh, number: 1}
        rooms:
          - {name: Hall, area: C2-E4, doors: D3 east}
          - {name: Den, area: E4-F5, terminals: H8}
    """
    codes = ["unknown-name", "door-on-no-wall", "rooms-overlap", "piece-misplaced"]
    assert desk.check("floor-plan", text).codes == codes


def test_a_tile_of_ones_own_turns_with_its_doors_and_icons(desk):
    desk.document(
        "burncycle-components", "rooms: {nook: {area: [B2-D2, B3], doors: D2 east, terminals: B3}}", "box.yaml"
    )
    desk.document(
        "floor-plan",
        f"components: box.yaml\n{POSTS}rooms:\n  - {{tile: Nook, at: E3, turn: 90}}\n{STAIRS}",
        "plan.yaml",
    )
    objective = "{text: Go., goal: {terminals: {room: nook}}}"
    text = f"floors: {{plan: plan.yaml, setup: {{unlocked: F5 south}}, objectives: {objective}}}"
    (route,) = desk.solve("burncycle-mission", text).json["by_players"][0]["routes"]
    assert route["to"] == "E3" and (route["there"]["doors"], route["on_to_safety"]["doors"]) == (1, 1)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("captain: tolgate", "unknown-name", "tollgate"),
        ("threat_card: none", "unknown-name", "brownout"),
        ("agents: [bolt, bolt]", "repeated-name", "bolt"),
        ("players: [2, 5]", "invalid-value", "5"),
        ("start: Recepshun", "unknown-name", "Reception"),
        ("floors: {plan: halcyon-2}", "conflicting-values", "outside"),
        (
            "floors: [{plan: halcyon-1}, {plan: halcyon-2}, {plan: halcyon-3}, {plan: halcyon-3}]",
            "over-limit",
            "3 floors",
        ),
        ("floors: {plan: halcyon-1, objectives: {text: Go., goal: {enter: Kitchen}}}", "unknown-name", "Kitchen"),
        ("floors: {plan: halcyon-1, objectives: {text: Go., goal: {carry: {marker: orb}}}}", "unknown-name", "orb"),
        ("floors: {plan: halcyon-1, objectives: {text: Go., goal: {terminal: 1}}}", "unknown-key", "terminals"),
        ("floors: {plan: halcyon-1, setup: {unlocked: C7 east}}", "piece-misplaced", "no door"),
        ("floors: {plan: halcyon-1, setup: {mainframes: C7}}", "piece-misplaced", "no terminal"),
        ("floors: {plan: halcyon-1, setup: {guards: {at: Z1, facing: east}}}", "cell-off-board", "Z1"),
    ],
)
def test_one_mistake_in_a_mission_gives_one_diagnostic(desk, text, code, words):
    found = desk.check("burncycle-mission", text).only
    assert (found["code"], found["line"]) == (code, 1) and words in found["words"]


def test_the_captain_needs_posts_and_the_box_enough_guards(desk):
    desk.document("floor-plan", f"posts: {{at: G1, facing: south, number: 1}}\nrooms:\n{STAIRS}", "plan.yaml")
    assert "post 2 and 3" in desk.check("burncycle-mission", "floors: {plan: plan.yaml}").only["message"]
    guards = ", ".join(f"{{at: B{row}, facing: east}}" for row in range(1, 7))
    found = desk.check("burncycle-mission", f"floors: {{plan: halcyon-1, setup: {{guards: [{guards}]}}}}").only
    assert "10 guards of level 1, and the game has 9" in found["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rooms: {nook: {area: A1-B2, caches: C3}}", "C3 is not in Nook"),
        ("rooms: {nook: {area: A1-ZZ999}}", "50 cells a side"),
        ("mods: {'no #1': {perk: {move: 1}, energy: 1}}", "record"),
        ("mods: {odd: {perk: {mvoe: 1}, energy: 1}}", "`move`"),
        ("equipment: {sledg: {count: 0}}", "did you mean `sledge`"),
        ("guards: {hamster: {count: few}}", "few"),
        ("equipment: {odd: {count: 2, use: {energy: lots}}}", "lots"),
        ("dice: {basic: [0, 1, 2]}", "6"),
        ("numbers: {wal: 3}", "`wall`"),
        ("threat_cards: {odd: {limit: 5, standard: {at: 6, event: {pings: 1}}}}", "failed by space 5"),
        ("network: {layers: [[hub], [tech], [tech], [hub]], transfers: 1.1-2.2, access: [1, 1, 1, 1]}", "no node 2"),
        ("network: {layers: [[hub], [tech], [tech], [tech]], transfers: 1.1-2.1, access: [1, 1, 1, 1]}", "core"),
    ],
)
def test_one_mistake_in_components_gives_one_diagnostic(desk, text, words):
    assert words in desk.check("burncycle-components", text).only["words"]


HALL = "  - {name: Hall, area: C2-D3, doors: D3 south, terminals: C2, caches: D2}\n"
CELLS = "".join(f"  - {{name: Cell {row}, area: F{row}}}\n" for row in (2, 4, 6, 8))


@pytest.mark.parametrize(
    ("rooms", "goals", "more", "line", "words"),
    [
        (HALL + STAIRS, ["{caches: 1}", "{terminals: 2}"], "", 5, "2 terminals, and it has 1"),
        (HALL + STAIRS, ["{in_order: [{terminals: 1}, {terminals: 1}]}"], "", 4, "2 terminals, and it has 1"),
        (HALL + STAIRS, ["{any: [{caches_each: 1}, {terminals: 2}]}"], "", 4, "3 caches, and it has 1"),
        (HALL + STAIRS, ["{shut_down: captain}"], "", 4, "1 captain, and it has 0"),
        (HALL + STAIRS, ["{shut_down: 4}"], "", 4, "4 guards, and it has 3"),
        (HALL + STAIRS, ["{enter: {room: Hall, robot: all}}"], "players: 4", 4, "5 cells, and it has 4"),
        (HALL + STAIRS, ["{caches: 1}"], "players: 3-4", 2, "with 4 players"),
        (HALL + STAIRS, ["{terminals: 1}"], "win: {text: Again., goal: {terminals: 1}}", 5, "together they take 2"),
        (HALL + STAIRS, ["{all: [{enter: Hall}, {never: {enter: Hall}}]}"], "", 4, "what is forbidden"),
        (HALL + STAIRS, ["{never: {enter: Hall}}", "{caches: 1}"], "", 5, "what is forbidden"),
        (HALL + STAIRS, ["{never: {enter: {room: Stairs, robot: agent}}}"], "", 4, "must reach a safe zone"),
        (HALL + STAIRS, ["{never: {enter: {zone: outside}}}"], "", 4, "must start"),
        (HALL + STAIRS, ["{caches: 1}"], "    setup: {threat: 36}", 5, "the mission fails at 36"),
        (HALL, ["{caches: 1}"], "", 2, "3 safe cells, and it has 0"),
        (CELLS + STAIRS, ["{hubs: 1}"], "start: Cell 2", 5, "3 free start cells, and it has 1"),
        (CELLS + STAIRS, [f"{{enter: Cell {row}}}" for row in (2, 4, 6, 8)], "", 4, "more than 3 wall strikes"),
        (
            CELLS + STAIRS.replace(" doors: I7 west,", ""),
            [f"{{enter: Cell {row}}}" for row in (2, 4, 6)],
            "",
            4,
            "marked",
        ),
    ],
)
def test_what_is_proved_impossible(desk, rooms, goals, more, line, words):
    outcome = mission_on(desk, rooms, goals, more)
    assert (outcome.status, outcome.json["verdict"], outcome.only["line"]) == (1, "unsolvable", line)
    assert words in outcome.only["message"] and "basic 0 0 1 1 2 2" in outcome.json["assumed"]


def test_an_objective_binds_only_its_player_counts(desk):
    text = "players: 2-3\nfloors: {plan: halcyon-1, objectives: {text: Go., goal: {caches: 12}, players: 3+}}"
    assert desk.solve("burncycle-mission", text, "--players", "2").json["verdict"] == "solvable"
    assert "with 3 players" in desk.check("burncycle-mission", text).only["message"]
    refused = desk.run("solve", desk.document("burncycle-mission", text), "--players", "5")
    assert refused.status == 2 and "--players takes `1`, `2`, `3` or `4`" in refused.output


@pytest.mark.parametrize("place", ["zone: outside", "cells: A1"])
def test_the_outside_of_an_upper_floor_is_named_as_the_cause(desk, place):
    text = f"win: {{text: Out., goal: {{enter: {{{place}}}}}}}\nfloors: [{{plan: halcyon-1}}, {{plan: halcyon-2}}]"
    found = desk.check("burncycle-mission", text).only
    assert found["line"] == 1 and "on floor 1 only" in found["message"]


def test_a_plan_that_forgets_its_floor_is_warned_of(desk):
    desk.document("floor-plan", f"{POSTS}rooms:\n{STAIRS}", "plan.yaml")
    path = desk.document("burncycle-mission", "floors:\n  - plan: plan.yaml\n  - plan: plan.yaml")
    assert desk.run("check", path, "--json").found == [("floors-out-of-order", 3)]
    assert "with no `floor`, it is floor 1" in desk.run("check", path).output


def test_components_that_only_one_of_plan_and_mission_names(desk):
    tile, named = "rooms: {nook: {area: A1-B2}}", "components: box.yaml\n"
    plan, mission = f"{POSTS}rooms:\n{STAIRS}  - {{tile: nook, at: C2}}", "floors: {plan: plans/plan.yaml}\n"
    desk.document("burncycle-components", tile, "plans/box.yaml")
    desk.document("floor-plan", named + plan, "plans/plan.yaml")
    assert desk.check("burncycle-mission", mission).found == []
    desk.document("burncycle-components", tile + "\nnumbers: {wall: 3}", "plans/box.yaml")
    found = desk.check("burncycle-mission", mission).only
    assert found["code"] == "components-unused" and "`numbers` | name `plans/box.yaml`" in found["words"]
    assert desk.check("burncycle-mission", mission + "components: plans/box.yaml").found == []
    desk.document("floor-plan", plan, "plans/plan.yaml")
    assert (
        "`components` in this plan"
        in desk.check("burncycle-mission", mission + "components: plans/box.yaml").only["help"]
    )


def test_a_name_that_two_rooms_bear_is_warned_of_where_it_is_used(desk):
    rooms = HALL + STAIRS + "  - {name: hall, area: F2-G3, doors: F3 south}\n"
    outcome = mission_on(desk, rooms, ["{caches: 1}", "{enter: Hall}"], command="check")
    assert outcome.found == [("room-name-shared", 5)] and "at C2 and F2" in outcome.only["message"]


def test_a_count_alone_changes_how_many_of_a_stock_piece_there_are(desk):
    text = "guards: {hamster: {count: 0}, walker: {Count: 1}}\nequipment: {sledge: {count: 0}}"
    assert desk.check("burncycle-components", text).found == []
    assert Draft202012Validator(desk.run("schema", "burncycle-components").json).is_valid(
        {"kind": "burncycle-components", "equipment": {"sledge": {"count": 0}}}
    )
    desk.document("burncycle-components", text, "box.yaml")
    guards = "[{at: B1, facing: east}, {at: B2, facing: east}]"
    text = f"components: box.yaml\nfloors: {{plan: halcyon-1, setup: {{guards: {guards}}}}}"
    assert "6 guards of level 1, and the game has 5" in desk.check("burncycle-mission", text).only["message"]


def test_the_route_of_a_carry_goes_by_the_marker_and_through_what_is_unlocked(desk):
    def route(unlocked):
        setup = f"    setup: {{markers: {{name: orb, at: D2}}, unlocked: [{unlocked}]}}"
        outcome = mission_on(desk, HALL + STAIRS, ["{carry: {marker: orb, room: Stairs}}"], setup)
        (found,) = outcome.json["by_players"][0]["routes"]
        return found["to"], found["there"]["doors"], found["there"]["steps"]

    assert (route(""), route("I7 west")) == (("I7", 3, 16), ("I7", 2, 16))
