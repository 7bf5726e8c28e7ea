"""Seeded missions on plain floors, as a newcomer might lay them out: rectangular rooms, a door or two in each."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random

from playproof.schemas.cells import Position

At = tuple[int, int]
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def name(cell: At) -> str:
    return str(Position(*cell))


def beside(cell: At, side: str) -> At:
    return cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]


def block(random: Random, inside: set[At], taken: set[At], width: int, height: int) -> set[At]:
    for _ in range(50):
        left, top = random.choice(sorted(inside))
        cells = {(left + across, top + down) for across in range(width) for down in range(height)}
        if cells <= inside - taken:
            return cells
    return set()


def is_joined(cells: set[At]) -> bool:
    found = [min(cells)]
    for cell in found:
        found += [to for side in SIDES if (to := beside(cell, side)) in cells and to not in found]
    return len(found) == len(cells)


def doors(random: Random, cells: set[At], corridors: set[At], count: int) -> list[str]:
    ways = [f"{name(cell)} {side}" for cell in sorted(cells) for side in SIDES if beside(cell, side) in corridors]
    return random.sample(ways, min(count, len(ways)))


def plain_floor(random: Random, number: int, safe: list[set[At]], columns: int, rows: int) -> dict[str, object]:
    inside = {(column, row) for column in range(1, columns) for row in range(rows - 1)}
    everywhere = {(column, row) for column in range(columns) for row in range(rows)}
    while True:
        blocks = list(safe)
        for _ in range(random.randint(3, 5)):
            size = random.randint(2, 4), random.randint(2, 3)
            blocks += filter(None, [block(random, inside, set().union(*blocks), *size)])
        corridors = inside - set().union(*blocks)
        entrances = doors(random, everywhere - inside, corridors, random.randint(1, 2))
        if (
            len(blocks) > 4
            and entrances
            and is_joined(corridors)
            and all(doors(random, b, corridors, 1) for b in blocks)
        ):
            break
    rooms = []
    for index, cells in enumerate(blocks):
        room: dict[str, object] = {"name": f"Room {index}", "area": f"{name(min(cells))}-{name(max(cells))}"}
        room["doors"] = doors(random, cells, corridors, 1 if index < 2 else random.randint(1, 2))
        spots = [name(cell) for cell in random.sample(sorted(cells), min(4, len(cells)))]
        if index < 2:
            room["safe"] = True
        else:
            room |= {"terminals": spots[0], "caches": spots[1:3], "hiding": random.choice(spots)}
            room |= {"inspection": random.randint(0, 2), "reserve": random.choice(["tech", "utility", "physical"])}
            room["posts"] = {"at": spots[3], "facing": random.choice(list(SIDES)), "mandatory": random.random() < 0.15}
        rooms.append(room)
    posts = [
        {"at": name(cell), "facing": random.choice(list(SIDES)), "number": post}
        for post, cell in enumerate(random.sample(sorted(corridors), 3), 1)
    ]
    return {
        "kind": "floor-plan",
        "name": f"Floor {number}",
        "floor": number,
        "size": {"columns": columns, "rows": rows},
        "outside": [f"A1-A{rows}", f"B{rows}-{name((columns - 1, rows - 1))}"],
        "doors": entrances,
        "posts": posts,
        "rooms": rooms,
    }


def plain_goal(random: Random) -> object:
    room = f"Room {random.randint(2, 4)}"
    return random.choice(
        [
            {"terminals": random.randint(1, 2)},
            {"caches": random.randint(1, 3)},
            {"caches_each": 1},
            {"enter": {"room": room, "robot": "command-module"}},
            {"enter": {"room": room, "robot": "any"}},
            {"all": [{"terminals": 1}, {"caches": 1}]},
            {"in_order": [{"terminals": 1}, {"enter": {"room": room}}]},
        ]
    )


def plain_ban(random: Random, goal: dict) -> tuple[object, str | None]:
    """Something that `goal`, a plain one, can do without, and the room in which that needs a marker.

    Each of rooms 2 to 4 opens on the corridors, which are all joined, and has a terminal and two caches. So a team
    can shun any one of them and still find two terminals and four caches, and the command module can do it all alone.
    Only `caches_each` asks for more. No plain goal needs a hub, a strike, a marker, or a stay in a room.
    """
    spare = random.choice([room for room in ("Room 2", "Room 3", "Room 4") if room not in str(goal)])
    bans = [
        {"hubs": 1},
        {"hubs": {"layer": random.randint(1, 4)}},
        {"shut_down": "guard"},
        {"hold": spare},
        {"terminals": {"room": spare}},
        {"terminals": {"robot": random.choice(["agent", "command-module"])}},
        {"terminals": 3},
        {"enter": {"room": spare, "robot": "all"}},
        {"all": [{"enter": spare}, {"hubs": 1}]},
    ]
    if "caches_each" not in goal:
        bans += [
            {"enter": spare},
            {"enter": {"room": spare, "robot": "command-module"}},
            {"enter": {"room": ["Room 2", "Room 3", "Room 4"], "robot": "agent"}},
            {"caches": {"room": spare}},
            {"caches": {"robot": random.choice(["agent", "command-module"])}},
            {"carry": {"marker": "bait"}},
            {"in_order": [{"enter": spare}, {"enter": {"zone": "safe"}}]},
            {"any": [{"enter": spare}, {"shut_down": "guard"}]},
        ]
    ban = random.choice(bans)
    return ban, spare if "carry" in ban else None


def with_ban(random: Random, storey: dict, plan: dict) -> dict:
    """The same floor of a mission, with a `never` that leaves a way to win."""
    (objective,) = storey["objectives"]
    ban, marked = plain_ban(random, objective["goal"])
    markers = [{"name": "bait", "at": room["caches"][0]} for room in plan["rooms"] if room["name"] == marked]
    objective = objective | {"goal": {"all": [objective["goal"], {"never": ban}]}}
    return storey | {"objectives": [objective]} | ({"setup": {"markers": markers}} if markers else {})


def write_plain_mission(
    folder: Path,
    seed: int,
    floors: int | None = None,
    players: int | None = None,
    goal: Callable[[Random], object] = plain_goal,
    columns: int = 12,
    rows: int = 10,
    bans: bool = False,
) -> Path:
    random = Random(seed)
    inside = {(column, row) for column in range(1, columns) for row in range(rows - 1)}
    while True:
        stairs = block(random, inside, set(), 2, 2)
        lift = block(random, inside, stairs, *random.choice([(1, 2), (2, 1)]))
        if is_joined(inside - stairs - lift):
            break
    storeys = []
    for number in range(1, 1 + (floors or random.randint(1, 3))):
        plan = plain_floor(random, number, [stairs, lift], columns, rows)
        (folder / f"plan-{seed}-{number}.yaml").write_text(json.dumps(plan), encoding="utf-8")
        objective = {"text": "Do it.", "goal": goal(random), "reward": 3}
        storeys.append({"plan": f"plan-{seed}-{number}.yaml", "objectives": [objective]})
        if bans:
            storeys[-1] = with_ban(Random(f"ban {seed} {number}"), storeys[-1], plan)
    mission = {"kind": "burncycle-mission", "title": "Plain", "story": "None.", "floors": storeys}
    path = folder / f"mission-{seed}.yaml"
    path.write_text(json.dumps({**mission, "players": players or random.randint(1, 4)}), encoding="utf-8")
    return path
