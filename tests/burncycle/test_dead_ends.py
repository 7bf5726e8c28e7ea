"""The proofs that goals clash, against a search of every order in which deeds could be done."""

from collections import Counter
from random import Random

from burncycle.tabletop import game_of
from support import dump_yaml

from playproof.engine.burncycle.proofs import Shortage, Survey
from playproof.engine.burncycle.rules import objectives
from playproof.engine.burncycle.rules.setup import floor_is_finished, new_table
from playproof.engine.burncycle.rules.table import WON, GameOverError
from playproof.engine.core.chance import roll_on

PLAN = """
    size: {columns: 3, rows: 2}
    outside: A1-A2
    doors: []
    rooms:
      - {name: Hall, area: B1-B2, doors: B1 west, terminals: [B1, B2], caches: B1}
      - {name: Stairs, area: C1-C2, doors: C1 west, safe: true}
"""
BOX = """
    captains: {absent: {move: 0, range: 0, patrol: post, durability: 20, action: {pings: 1}, security: []}}
    threat_cards: {fuse: {limit: 5}}
"""
STATE = ("terminals", "caches", "markers", "stages", "win_is_open")


def mission(desk, goals, win=None, setup=None):
    desk.document("floor-plan", PLAN, "plan.yaml")
    desk.document("burncycle-components", BOX, "box.yaml")
    storey = {"plan": "plan.yaml", "setup": setup or {}, "objectives": [{"text": "Go.", "goal": one} for one in goals]}
    keys = {"components": "box.yaml", "captain": "absent", "threat_card": "fuse", "players": 1, "floors": storey}
    keys |= {"win": {"text": "Win.", "goal": win}} if win else {}
    return desk.document("burncycle-mission", dump_yaml(keys))


def any_goal(random, depth=2):
    shape = random.choice(["deed", "deed", "never", "all", "any", "in_order"]) if depth else "deed"
    if shape == "never":
        return {"never": any_goal(random, depth - 1)}
    if shape != "deed":
        return {shape: [any_goal(random, depth - 1) for _ in range(2)]}
    robot, cells = random.choice(["any", "any", "agent", "all"]), random.choice(["B1", "B1-B2", "B1-C2", "A1-A2"])
    alone = {"robot": robot.replace("all", "command-module")}
    return random.choice(
        [
            {"enter": {"cells": cells, "robot": robot}},
            {"hold": {"cells": cells, "robot": robot, "rounds": random.randint(1, 2)}},
            {"terminals": {"count": random.randint(1, 2), **alone}},
            {"caches": alone},
            {"carry": {"marker": "orb", "cells": cells, **alone}},
        ]
    )


def can_be_won(scenario):
    """Robots go anywhere at will, and the rules count their deeds."""
    table, floor = new_table(scenario), scenario.levels[0].floor
    robots = table.robots

    def go(robot, cell):
        robot.cell = cell
        if cell in table.markers:
            table.markers, robot.markers = (), ("orb",)
        yield from objectives.arrived(table, robot)

    def use(robot, verb):
        setattr(table, verb, getattr(table, verb) - {robot.cell})
        yield from objectives.happened(table, verb, robot)

    def begin():
        yield from objectives.arrived(table, *robots)
        yield from objectives.take_stock(table)

    def moves(shared, places):
        yield objectives.happened, table, "hold", *robots
        for robot, (at, _) in zip(robots, places, strict=True):
            yield from ((go, robot, cell) for cell in floor.walkable - {cell for cell, _ in places})
            yield from ((use, robot, verb) for verb, left in zip(STATE, shared[:2], strict=False) if at in left)

    stages = tuple(task.automaton.start for task in table.level.tasks)
    fresh = floor.terminals, floor.caches, tuple(table.level.markers.values()), stages, False
    starts = sorted(floor.outside)
    queue = [((fresh, [(cell, ()) for cell in cells]), (begin,)) for cells in (starts, starts[::-1])]
    seen = set()
    for (shared, places), (move, *arguments) in queue:
        vars(table).update(zip(STATE, shared, strict=True))
        for robot, place in zip(robots, places, strict=True):
            robot.cell, robot.markers = place
        try:
            assert not list(move(*arguments))
        except GameOverError:
            if table.outcome == WON:
                return True
            continue
        if floor_is_finished(table):
            return True
        state = tuple(getattr(table, key) for key in STATE), tuple((robot.cell, robot.markers) for robot in robots)
        if state not in seen:
            seen.add(state)
            queue += [(state, move) for move in moves(*state)]
    return False


def test_no_order_of_deeds_wins_a_mission_that_is_proved_to_clash(desk):
    seen = Counter()
    for seed in range(150):
        random = Random(seed)
        goals = [any_goal(random), random.choice([{"never": any_goal(random, 1)}, {"terminals": 1}])]
        win = random.choice([None, any_goal(random), any_goal(random, 0)])
        scenario = game_of(mission(desk, goals, win, {"markers": {"name": "orb", "at": "B2"}})).scenario
        obstacle, is_won = Survey(scenario, 0).obstacle(), can_be_won(scenario)
        assert not (obstacle and is_won), seed
        is_twice = isinstance(obstacle, Shortage) and obstacle.needs[0][0].after
        seen["twice" if is_twice else type(obstacle).__name__ if obstacle else is_won] += 1
    assert seen["twice"] > 2 and seen["Forbidden"] > 10 and seen[True] > 10, seen


def test_the_set_up_is_proved_to_end_the_game_just_when_it_does(desk):
    for threat in (4, 5, 6):
        path = mission(desk, [], {"enter": {"zone": "outside"}}, {"threat": threat})
        state, random = game_of(path).new_state(), Random(threat)
        while roll_on(state, random) is not None and state.outcome is None:
            state.apply(random.choice(state.legal_actions()))
        verdict = desk.run("solve", path, "--json").json["verdict"]
        assert (verdict, state.table.cause) == (("solvable", None) if threat < 5 else ("unsolvable", "threat"))


def test_a_detection_that_wins_before_the_set_up_is_over_is_not_proved_impossible(desk):
    setup = {"threat": 5, "guards": {"at": "B1", "facing": "south"}}
    path = mission(desk, [{"detected": {"at_most": 5}}], {"never": {"caches": 1}}, setup)
    desk.document("floor-plan", "rooms: {name: Hall, area: B1-B3}", "plan.yaml")
    desk.write(path, (desk.folder / path).read_text(encoding="utf-8") + "\nstart: Hall\n")
    assert desk.run("solve", path, "--json").json["verdict"] == "solvable"
