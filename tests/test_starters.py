"""`new` and `list`."""

import re

import pytest
from support import read_yaml

STARTERS = [
    "hex-map",
    "secret-file",
    "deck",
    "floor-plan",
    "burncycle-mission",
    "theatre",
    "pack",
    "contacts-components",
    "dark-agent-components",
]


def read(desk, name):
    return read_yaml((desk.folder / name).read_text(encoding="utf-8"))


def assert_flawless(desk, folder):
    outcome = desk.run("check", folder, "--strict", "--json")
    assert (outcome.status, outcome.diagnostics) == (0, [])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("kind", STARTERS)
def test_a_starter_exports_strictly_in_its_language(desk, kind, language):
    assert desk.run("new", kind, "Mes idées/été 1", "--lang", language).status == 0
    outcome = desk.run("export", "Mes idées/été 1", "-o", "out", "--strict")
    assert outcome.status == 0, outcome.output
    data = read(desk, f"Mes idées/été 1/{kind}.yaml")
    assert (data["kind"], data["language"]) == (kind, language)
    assert (data.get("title") or data["name"]).lower() in desk.printed().lower()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_lines_that_a_starter_offers_in_comments_work(desk, language):
    desk.run("new", "pack", ".", "--lang", language)
    for path in desk.folder.glob("*.yaml"):
        desk.write(path.name, re.sub(r"(?m)^# ([a-z]+:( .*)?$|  )", r"\1", path.read_text(encoding="utf-8")))
    assert "tokens" in read(desk, "secret-file.yaml")["event"] and "licence" in read(desk, "pack.yaml")
    assert_flawless(desk, ".")


@pytest.mark.parametrize(
    ("mine", "args"),
    [
        ("here/secret-file.yaml", ["secret-file", "here"]),
        ("here/hex-map.yaml", ["secret-file", "here", "--seed", "1"]),
        ("here/low-water.yaml", ["secret-file", "here", "--from", "low-water"]),
        ("here/deck.yaml/inside.txt", ["deck", "here"]),
        ("here", ["deck", "here"]),
    ],
)
def test_nothing_is_ever_replaced(desk, mine, args):
    desk.write(mine, "a week's work")
    before = desk.snapshot()
    outcome = desk.run("new", *args)
    assert (outcome.status, desk.snapshot()) == (1, before)
    assert "output-not-written" in outcome.output


def test_a_second_starter_builds_on_what_the_folder_has(desk):
    desk.run("new", "hex-map", "here", "--seed", "5")
    desk.write("here/.playproof/secret-file.schema.json", "{}")
    before = desk.snapshot()
    assert "kept" in desk.run("new", "secret-file", "here").output
    desk.document("deck", name="here/cartes #2, été.yaml")
    desk.run("new", "pack", "here")
    assert before.items() <= desk.snapshot().items()
    assert read(desk, "here/pack.yaml")["contents"] == ["cartes #2, été.yaml", "secret-file.yaml"]
    assert_flawless(desk, "here")


def test_all_that_is_listed_can_be_copied_with_its_boards(desk):
    documents = desk.run("list", "--json", "--lang", "fr").json["documents"]
    assert {"kind": "secret-file", "name": "low-water", "title": "Basse mer"} in documents
    for kind, name in {entry["kind"]: entry["name"] for entry in reversed(documents)}.items():
        assert desk.run("new", kind, kind, "--from", name).status == 0
        assert read(desk, f"{kind}/{name}.yaml")["kind"] == kind
    for floor in read(desk, next(desk.folder.glob("burncycle-mission/act-*")))["floors"]:
        assert read(desk, f"burncycle-mission/{floor['plan']}")["kind"] == "floor-plan"


def test_a_copy_plays_on_its_own_copy_of_the_map(desk):
    desk.run("new", "secret-file", ".", "--from", "Low Water")
    assert_flawless(desk, ".")
    path = desk.folder / "gull-bay.yaml"
    desk.write(path.name, path.read_text(encoding="utf-8").replace("days: 6", "days: 2"))
    assert desk.run("check", "low-water.yaml").status == 1


def test_list_names_the_pieces_of_a_game(desk):
    assert re.search(r"b03 +Hoverboard \(alien\)", desk.run("list", "contacts-components").output)
    assert "Hoverboard" not in desk.run("list").output
    pieces = desk.run("list", "burncycle-components", "--json").json["pieces"]
    assert {"kind": "burncycle-components", "key": "rooms", "name": "lift", "title": "Lift"} in pieces
    assert "new deck" in desk.run("list", "deck").output


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["secret-file", "--from", "low-watter"], "`low-water`"),
        (["secret-file", "--from", "gull-bay"], "`new hex-map`"),
        (["deck", "--from", "anything"], "not a stock `deck`"),
        (["layout"], "`plain`"),
        (["hex-map", "--from", "gull-bay", "--seed", "0"], "one or the other"),
        (["theatre", "--seed", "0"], "neither"),
        (["hex-map", "--size", "4x9"], "from 5 to 40"),
        (["hex-map", "--size", ""], "from 5 to 40"),
        (["floor-plan", "--size", "9x99999"], "from 8 to 26"),
        (["floor-plan", "--size", "large"], "12x10"),
        (["hex-map", "--above", "halcyon-1"], "`new floor-plan`"),
        (["floor-plan", "--above", "halcyon-1", "--size", "12x10"], "leave out"),
        (["floor-plan", "--above", "halcyon-3"], "no higher"),
        (["floor-plan", "--above", "."], "floor-plan.yaml"),
    ],
)
def test_wrong_usage_names_the_fix_and_writes_nothing(desk, args, words):
    outcome = desk.run("new", args[0], "here", *args[1:])
    assert (outcome.status, desk.snapshot()) == (2, {})
    assert words in outcome.output


@pytest.mark.parametrize(("seed", "size"), list(enumerate([(5, 5), (10, 9), (10, 9), (5, 40), (17, 6), (22, 18)])))
def test_a_fresh_map_has_its_size_and_terrain_that_clusters(desk, seed, size):
    desk.run("new", "secret-file", ".", "--seed", seed, "--size", "{}x{}".format(*size))
    assert_flawless(desk, ".")
    rows = ["".join(line.split()) for line in read(desk, "hex-map.yaml")["grid"].splitlines()]
    assert (len(rows[0]), len(rows)) == size
    assert set("".join(rows)) == set(".fclm") and not any("cc" in row for row in rows)
    if min(size) > 8:
        # Scattered at random, about a fifth of the forests and a tenth of the rest would have a twin to their right.
        pairs = [(row[at], row[at + 1]) for row in rows for at in range(len(row) - 1) if row[at] in "flm"]
        assert sum(one == other for one, other in pairs) > len(pairs) / 3


@pytest.mark.parametrize(("seed", "size"), list(enumerate([(8, 8), (12, 10), (12, 10), (8, 26), (21, 15)])))
def test_a_fresh_floor_has_its_size_and_rooms_with_doors(desk, seed, size):
    desk.run("new", "floor-plan", ".", "--seed", seed, "--size", "{} × {}".format(*size), "--lang", "fr")
    assert_flawless(desk, ".")
    plan = read(desk, "floor-plan.yaml")
    assert tuple(plan["size"].values()) == size
    assert len({room["name"] for room in plan["rooms"]}) == len(plan["rooms"]) > 3
    assert all(room["doors"] for room in plan["rooms"]) and plan["doors"]
    assert [room["name"] for room in plan["rooms"] if room.get("safe")] == ["Escalier"]


# Two wings with a yard between them, a safe zone in a corner of a room, and a lift that the stairs shut in.
ODD_FLOOR = """
kind: floor-plan
name: Two wings
size: {columns: 14, rows: 9}
outside: [G1-H9, A9-F9, M1-N3]
doors: [F4 east, I4 west]
posts: [{at: D1, facing: south, number: 1}, {at: J8, facing: north, number: 2}, {at: L1, facing: south, number: 3}]
rooms:
  - {name: Lift, area: A1, doors: A1 east, safe: true}
  - {name: Stairs, area: [B1-B2, A2], doors: B2 east, safe: true}
  - {name: Hall, area: K5-N8, doors: [K5 west, M7 west], safe_zone: M7-N8, terminals: K8, caches: L5}
"""


@pytest.mark.parametrize("ground", ["starter", "fresh", "odd"])
def test_a_mission_can_be_won_over_the_floors_drawn_above_its_own(desk, ground):
    desk.run("new", "burncycle-mission", ".", *(["--seed", "4", "--size", "9x11"] if ground == "fresh" else []))
    if ground == "odd":
        desk.write("floor-plan.yaml", ODD_FLOOR)
    mission = (desk.folder / "burncycle-mission.yaml").read_text(encoding="utf-8").replace("1-4", "3")
    for below in ("floor-plan.yaml", "floor-plan-2.yaml"):
        output = desk.run("new", "floor-plan", ".", "--above", below, "--seed", "1").output
        mission += re.search(r"  - plan: .*\n", output)[0] + "    objectives: {text: Hack., goal: {terminals: 1}}\n"
    desk.write("burncycle-mission.yaml", mission)
    assert_flawless(desk, ".")
    first, second, third = (read(desk, f"floor-plan{end}.yaml") for end in ("", "-2", "-3"))
    assert (second["floor"], third["floor"], third["size"]) == (2, 3, first["size"])
    assert second["rooms"] != third["rooms"] and all(room["doors"] for room in third["rooms"])


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (ODD_FLOOR.replace("A1 east", "A1 eats"), 1, "below.yaml:8"),
        ("kind: deck\nname: Cards\ncards: [{title: One}]", 1, "`floor-plan`"),
        (ODD_FLOOR.partition("rooms:")[0], 2, "no safe zone"),
        (ODD_FLOOR.replace("14", "27"), 2, "from 8 to 26"),
    ],
    ids=["mistake", "deck", "no way up", "wide"],
)
def test_a_floor_that_nothing_can_go_above_says_why(desk, text, status, words):
    outcome = desk.run("new", "floor-plan", "here", "--above", desk.write("below.yaml", text))
    assert outcome.status == status and words in outcome.output
    assert not (desk.folder / "here").exists()


@pytest.mark.parametrize("kind", ["hex-map", "floor-plan"])
def test_the_seed_that_a_file_records_draws_it_again(desk, kind):
    def drawn(folder, *args):
        desk.run("new", kind, folder, "--size", "11", *args)
        return (desk.folder / folder / f"{kind}.yaml").read_text(encoding="utf-8")

    first = drawn("first")
    seed = int(re.search(r"--seed (\d+) --size 11x11", first)[1])
    assert drawn("again", "--seed", seed) == first
    assert drawn("other", "--seed", seed + 1).partition("language:")[2] != first.partition("language:")[2]


def test_a_file_name_is_not_taken_for_the_folder(desk):
    outcome = desk.run("new", "deck", "cards.yaml")
    assert (outcome.status, desk.snapshot()) == (2, {}) and "write `cards`" in outcome.output
