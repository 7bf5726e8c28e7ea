"""The proofs that goals clash, against a search of every order in which deeds could be done."""

from collections import Counter
from random import Random

from burncycle.tabletop import game_of
from support import dump_yaml

from playproof.engine.burncycle.proofs import Shortage, Survey
from playproof.engine.burncycle.rules import objectives
from playproof.engine.burncycle.rules.inventory import pick_up_markers
from playproof.engine.burncycle.rules.questions import in_turn
from playproof.engine.burncycle.rules.set_up import floor_is_finished
from playproof.engine.burncycle.table import WON, Happening, announce, did
from playproof.engine.core.bots import playing
from playproof.engine.core.flow import Event, later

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
STATE = ("terminals", "caches", "stages", "win_is_open")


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


def go(table, who, cell):
    table.change(who, cell=cell)
    pick_up_markers(table, who)
    did(table, Happening.ENTER, who)


def use(table, who, stock, kind):
    setattr(table, stock, getattr(table, stock) - {table.robots[who].cell})
    table.then(later(objectives.count, Event(kind, piece=table.robots[who].name), stock))


def moves(table):
    yield later(announce, Event(Happening.ROUND_END))
    free = table.floor.walkable - {robot.cell for robot in table.robots}
    for robot in table.robots:
        yield from (later(go, robot.number, cell) for cell in free)
        for stock, kind in (("terminals", Happening.TERMINAL), ("caches", Happening.CACHE)):
            if robot.cell in getattr(table, stock):
                yield later(use, robot.number, stock, kind)


def can_be_won(start):
    """Robots go anywhere at will, and the rules count their deeds."""
    queue, seen, starts = [], set(), sorted(start.floor.outside)
    for cells in (starts, starts[::-1]):
        table = start.copy()
        table.robots = tuple(robot._replace(cell=cell) for robot, cell in zip(table.robots, cells, strict=True))
        queue.append((table, in_turn(objectives.count_places, objectives.take_stock)))
    for before, move in queue:
        table = before.copy()
        table.steps, table.events = (move,), ()
        table.settle()
        if table.outcome == WON or (not table.outcome and floor_is_finished(table)):
            return True
        state = *(getattr(table, key) for key in STATE), *((robot.cell, robot.markers) for robot in table.robots)
        if not table.outcome and state not in seen:
            seen.add(state)
            queue += [(table, move) for move in moves(table)]
    return False


def test_no_order_of_deeds_wins_a_mission_that_is_proved_to_clash(desk):
    seen = Counter()
    for seed in range(150):
        random = Random(seed)
        goals = [any_goal(random), random.choice([{"never": any_goal(random, 1)}, {"terminals": 1}])]
        win = random.choice([None, any_goal(random), any_goal(random, 0)])
        start = game_of(mission(desk, goals, win, {"markers": {"name": "orb", "at": "B2"}}))
        # With no proof to refute, the search has only to show that it finds wins.
        if not (obstacle := Survey(start.scenario, 0).obstacle()) and seen[True] > 10:
            continue
        is_won = can_be_won(start)
        assert not (obstacle and is_won), seed
        is_twice = isinstance(obstacle, Shortage) and obstacle.needs[0][0].after
        seen["twice" if is_twice else type(obstacle).__name__ if obstacle else is_won] += 1
    assert seen["twice"] > 2 and seen["Forbidden"] > 10 and seen[True] > 10, seen


def test_the_set_up_is_proved_to_end_the_game_just_when_it_does(desk):
    for threat in (4, 5, 6):
        path = mission(desk, [], {"enter": {"zone": "outside"}}, {"threat": threat})
        table = game_of(path)
        list(playing(table, {}, Random(threat)))
        verdict = desk.run("solve", path, "--json").json["verdict"]
        assert (verdict, table.cause) == (("solvable", None) if threat < 5 else ("unsolvable", "threat"))


def test_a_detection_that_wins_before_the_set_up_is_over_is_not_proved_impossible(desk):
    setup = {"threat": 5, "guards": {"at": "B1", "facing": "south"}}
    path = mission(desk, [{"detected": {"at_most": 5}}], {"never": {"caches": 1}}, setup)
    desk.document("floor-plan", "rooms: {name: Hall, area: B1-B3}", "plan.yaml")
    desk.write(path, (desk.folder / path).read_text(encoding="utf-8") + "\nstart: Hall\n")
    assert desk.run("solve", path, "--json").json["verdict"] == "solvable"
