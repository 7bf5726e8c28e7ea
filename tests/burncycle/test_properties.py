"""Seeded properties of the proofs, the rules and the planner."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from burncycle.plain_floors import SIDES, name, write_plain_mission
from burncycle.tabletop import game_of
from support import dump_yaml, read_yaml

from playproof.engine.burncycle import solver
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.proofs import Survey
from playproof.engine.burncycle.reach import tours
from playproof.engine.burncycle.rules.awareness import is_watched
from playproof.engine.core import records
from playproof.engine.core.verdicts import Budget

COLUMNS, ROWS = 4, 3


def warren(seed):
    """A small floor that is nearly all one-cell rooms: its doors, and the cells to enter."""
    random = Random(seed)
    cells = [(column, row) for column in range(1, COLUMNS) for row in range(ROWS)]
    doors = [(cell, side) for cell in cells for side in SIDES if random.random() < 0.07]
    return cells, doors, random.sample(cells, random.randint(1, 3))


def write_warren(desk, seed, turns=0):
    cells, doors, targets = warren(seed)

    def turned(cell):
        (column, row), rows, columns = cell, ROWS, COLUMNS
        for _ in range(turns):
            column, row, rows, columns = rows - 1 - row, column, columns, rows
        return name((column, row))

    def door(cell, side):
        return f"{turned(cell)} {list(SIDES)[(list(SIDES).index(side) + turns) % 4]}"

    plan = {
        "kind": "floor-plan",
        "name": "Warren",
        "size": dict(zip(("columns", "rows"), (ROWS, COLUMNS) if turns % 2 else (COLUMNS, ROWS), strict=True)),
        "outside": [turned((0, row)) for row in range(ROWS)],
        "rooms": [
            {"name": name(cell), "area": turned(cell), "doors": [door(*one) for one in doors if one[0] == cell]}
            for cell in cells
        ],
    }
    desk.write("plan.yaml", dump_yaml(plan))
    captain = "{move: 0, range: 0, patrol: post, durability: 20, action: {pings: 1}, security: []}"
    desk.document("burncycle-components", f"captains: {{absent: {captain}}}", "box.yaml")
    goal = {"all": [{"enter": name(cell)} for cell in targets]}
    keys = {"floors": {"plan": "plan.yaml"}, "win": {"text": "Go.", "goal": goal}, "players": 1}
    return desk.document("burncycle-mission", dump_yaml(keys) + "components: box.yaml\ncaptain: absent")


def strikes_by_brute_force(seed):
    cells, doors, targets = warren(seed)
    outside = [(0, row) for row in range(ROWS)]
    pairs = [(a, b) for a, b in combinations(outside + cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    passages = [(cell, (cell[0] + SIDES[side][0], cell[1] + SIDES[side][1])) for cell, side in doors]
    passages = [(a, b) for a, b in passages if b in outside + cells]
    for strikes in range(4):
        for broken in combinations(pairs, strikes):
            found = list(outside)
            for cell in found:
                found += [
                    b if a == cell else a for a, b in (*passages, *broken) if cell in (a, b) and {a, b} - set(found)
                ]
            if set(targets) <= set(found):
                return strikes
    return None


def strikes(scenario):
    survey = Survey(scenario, 0)
    breach = survey.breach(list(survey.needs.values()), survey.start)
    assert bool(breach) == (survey.obstacle() is None)
    return len(breach.links) if breach else None, [
        (tour.there.strikes, tour.there.doors) for tour in tours(survey.level)
    ]


def test_strikes_agree_with_brute_force_and_the_planner_wins_nothing_impossible(desk):
    seen = Counter()
    for seed in range(30):
        game = game_of(write_warren(desk, seed))
        fewest, _ = strikes(game.scenario)
        assert fewest == strikes_by_brute_force(seed), seed
        table = game.copy()
        solver.planned_game(table, Routes(game.scenario), seed, Budget())
        seen[fewest, table.outcome == "team"] += 1
    assert not seen[None, True] and min(seen[None, False], seen[1, True], seen[2, True], seen[3, True]) > 0


@pytest.mark.parametrize("seed", range(6))
def test_turning_a_whole_floor_changes_no_verdict(desk, seed):
    def findings(turns):
        path = write_warren(desk, seed, turns)
        return desk.run("solve", path, "--json").json["verdict"], strikes(game_of(path).scenario)

    assert findings(0) == findings(1) == findings(2) == findings(3)


def every_goal(random):
    room = f"Room {random.randint(2, 4)}"
    return random.choice(
        [
            {"any": [{"shut_down": "guard"}, {"caches": 3}]},
            {"hold": {"room": room, "robot": "agent", "rounds": 2}},
            {"all": [{"hubs": {"layer": 3}}, {"caches": 1}, {"never": {"terminals": 1}}]},
            {"all": [{"terminals": {"robot": "command-module"}}, {"detected": {"at_most": 8}}]},
        ]
    )


def keeps_the_invariants(table, fresh):
    cells = [unit.cell for unit in (*table.robots, *table.guards) if unit.cell >= 0]
    assert len(set(cells)) == len(cells) and table.floor.walkable.issuperset(cells)
    assert all(0 <= robot.energy <= 10 and 1 <= robot.network_level <= 6 for robot in table.robots)
    assert all(robot.token == robot.cell for robot in table.robots if robot.detected)
    in_play = Counter([*(slot.chip for slot in table.cycle), *(chip for one in table.robots for chip in one.reserve)])
    assert all(left >= 0 and left + in_play[chip] == 5 for chip, left in table.supply.items())
    assert len(table.broken) <= 3 and len(table.pings) <= 4 and min(table.pool) >= 0
    held = {
        "keypads": len(table.keypads),
        "imperatives": sum(bool(robot.imperative) for robot in table.robots),
        "network_cards": sum(len(robot.network_cards) for robot in table.robots),
    }
    for deck, count in held.items():
        assert len(table.draw_piles[deck]) + len(table.discards[deck]) + count == len(fresh.draw_piles[deck])


@pytest.mark.parametrize("seed", range(8))
def test_random_play_and_the_planners_keep_the_invariants_and_replay(desk, seed):
    difficulty = ["standard", "hard", "simplified"][seed % 3]
    game = game_of(write_plain_mission(desk.folder, seed, goal=every_goal), f"difficulty: {difficulty}")
    planned = solver.planned_game(game.copy(), Routes(game.scenario), seed, Budget())
    # Random play from the start seldom leaves the doorstep, so it also takes over from the planner.
    for opening in (0, len(planned) // 2, len(planned)):
        random, table, played, fresh = Random(seed), game.copy(), [], game
        while table.outcome is None:
            assert len(played) < 20_000
            played.append(planned[len(played)] if len(played) < opening else random.choice(table.options()))
            table.apply(played[-1])
            keeps_the_invariants(table, fresh)
        assert records.replay(game, records.Record.parse(records.write(game, played))) == table


# Agents shut down and revive, ranges grow and shrink, and guards come and go, far more often than with the stock.
UPHEAVAL = """
    captains:
      restless: {move: 1, range: 4, patrol: post, durability: 9, action: {vanish: true, guards_advance: 1, degrade: 1},
                 security: [{floor: 1, post: 1}, {floor: 1, post: 2}, {floor: 2, post: 3}]}
    threat_cards:
      upheaval:
        limit: 60
        standard:
""" + "".join(
    f"""
          - {{at: {at}, event: {{energy: -9}}}}
          - {{at: {at + 2}, threshold: {{guard_range: 2}}}}
          - {{at: {at + 5}, event: {{team_energy: 3, reinforce: 3, unlock: 1}}}}"""
    for at in range(2, 50, 7)
)


def test_no_robot_is_ever_in_plain_sight_and_undetected(desk):
    desk.document("burncycle-components", UPHEAVAL, "box.yaml")
    seen = Counter()
    for seed in range(12):
        path = write_plain_mission(desk.folder, seed, 2, 1 + seed % 2, lambda _: {"hold": {"zone": "corridor"}})
        pieces = {"components": "box.yaml", "captain": "restless", "threat_card": "upheaval"}
        path.write_text(dump_yaml(read_yaml(path.read_text()) | pieces))
        game = game_of(path, f"difficulty: {['standard', 'hard'][seed % 3 == 0]}")
        planned = solver.planned_game(game.copy(), Routes(game.scenario), seed, Budget())
        for opening in (len(planned) // 4, len(planned) // 2, len(planned)):
            random, table, played, begun = Random(seed), game.copy(), 0, None
            while table.outcome is None:
                before = table.copy()
                table.apply(planned[played] if played < opening else random.choice(table.options()))
                played += 1
                # Security first looks when a floor is set up, and no longer once the game is over.
                begun = table.storey if table.topic == "turn" else begun
                for old, robot in zip(before.robots, table.robots, strict=True):
                    if begun == table.storey and not table.outcome and robot.energy and is_watched(table, robot.cell):
                        assert robot.detected or robot.sneaking or robot.cell in table.floor.hiding, (seed, played)
                        seen["revived"] += not old.energy
                        seen["range"] += not old.detected and before.alert("guard_range") < table.alert("guard_range")
    assert seen["revived"] and seen["range"], seen
