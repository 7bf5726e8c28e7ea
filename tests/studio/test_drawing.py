"""Each gesture is one small edit."""

import shutil
from pathlib import Path
from random import Random

import pytest
from studio.sitting_down import Studio
from support import PROJECT, read_yaml

from playproof.authoring.catalogue import stock_documents


def values(name):
    return read_yaml(Path(name).read_text(encoding="utf-8-sig"), typed=False)


def rows(name, key="grid"):
    return ["".join(row.split()) for row in values(name)[key].splitlines()]


def documents():
    return {path: path.read_bytes() for path in Path().glob("*.yaml")}


def test_painting_a_stock_map_copies_it_and_one_undo_takes_all_back(desk):
    stock = stock_documents("hex-map")["gull-bay"]
    desk.write("gull-bay.yaml", "kind: deck\nname: In the way\ncards: [{title: A}]\n")
    desk.document("secret-file", "map: gull-bay  # the bay")
    before, original, studio = documents(), stock.read_bytes(), Studio()
    assert not studio.draw("Terrain/lake", "C1", "D1")
    assert "map: gull-bay-1.yaml  # the bay" in studio.opened["text"]
    assert rows("gull-bay-1.yaml")[0] == "ffllc..ffm" and stock.read_bytes() == original
    after = documents()
    assert not studio.must("undo")["can_undo"] and documents() == before
    assert studio.must("redo") and documents() == after


def test_a_maps_terrain_zones_holes_and_size_stay_in_step(desk):
    studio = Studio("twitchers")
    studio.must("open", file="gull-bay.yaml")
    for tool, *spots in [("Terrain/city", "A8"), ("Terrain/no cell", "J1"), ("Zones/D", "A1", "B1", "J8")]:
        assert not studio.draw(tool, *spots)
    for tool in ("+ row", "+ column", "+ column", "− column"):
        assert not studio.draw(f"Size/{tool}")
    grid, zones = rows("gull-bay.yaml"), rows("gull-bay.yaml", "zones")
    assert (grid[0], zones[0], grid[7][0], zones[7][0]) == ("ff..c..ff--", "DDABBBBBB--", "c", "A")
    assert (len(grid), len(zones)) == (9, 9) and desk.run("check", "gull-bay.yaml").status == 0


def test_tokens_routes_and_goal_cells_are_placed_by_clicking(desk):
    desk.document("secret-file", "mission: {text: Go., goal: {camp: {cells: B1-C2}}}")
    studio = Studio()
    assert not studio.draw("Tokens/stargate", "B1")
    assert "two" in desk.run("check", ".").output and studio.tools["Tokens/stargate"]["holds"] == ["B1"]
    for tool, *spots in [
        ("Tokens/stargate", "E2"),
        ("Routes/demonstration", "A3", "B3"),
        ("Routes/demonstration", "C3"),
    ]:
        assert not studio.draw(tool, *spots)
    assert not studio.draw("Cells of rules/camp, line 1", "B1") and not studio.draw(
        "Cells of rules/+ a camp to reach", "F2"
    )
    file = values("example.yaml")
    assert file["event"]["tokens"] == [
        {"type": "stargate", "at": ["B1", "E2"]},
        {"type": "demonstration", "route": ["A3", "B3", "C3"]},
    ]
    assert file["mission"]["goal"] == {"all": [{"camp": {"cells": ["C1", "B2", "C2"]}}, {"camp": {"cells": ["F2"]}}]}
    assert not studio.draw("Tokens/stargate", "B1", "E2") and len(values("example.yaml")["event"]["tokens"]) == 1


def test_a_floor_is_laid_out_and_what_does_not_fit_is_refused(desk):
    desk.write("plan.yaml", "kind: floor-plan\nname: Loft\nsize: {columns: 10, rows: 8}\n")
    studio = Studio()
    steps = [("Tiles/Lift", "A1"), ("Rooms/Move", "A1", "H2"), ("Rooms/Turn", "H2"), ("Rooms/Draw", "D5", "B3")]
    steps += [("Rooms/Draw", "D5", "E5"), ("Fittings/Terminal", "B3"), ("Fittings/Cache", "C3"), ("Mat/Outside", "A8")]
    for tool, *spots in steps:
        assert not studio.draw(tool, *spots)
    for tool, spot, side in [("Door", "A4", 1), ("Post", "F7", 0), ("Post", "F7", 3), ("Post", "C4", 2)]:
        assert not studio.draw(f"Fittings/{tool}", spot, side=side)
    assert not studio.draw("Rooms/Move", "C4", "C5")
    plan = values("plan.yaml")
    assert plan["posts"] == [{"at": "F7", "facing": "west", "number": "1"}]
    assert plan["rooms"] == [
        {"tile": "lift", "at": "H2", "turn": "90"},
        {"name": "Room 1", "area": ["B4-D6", "D6-E6"], "terminals": ["B4"], "caches": ["C4"], "doors": ["B5 west"]}
        | {"posts": [{"at": "C5", "facing": "south", "mandatory": "true"}]},
    ]
    before = documents()
    assert "Room 1" in studio.draw("Rooms/Move", "H2", "C4")
    assert "wall" in studio.draw("Fittings/Door", "F1", side=2)
    assert "on the tile" in studio.draw("Fittings/Terminal", "H2")
    assert "no room" in studio.draw("Rooms/Remove", "A1") and documents() == before
    assert not studio.draw("Fittings/Door", "B5", side=3) and "doors" not in values("plan.yaml")["rooms"][1]
    assert not studio.draw("Rooms/Remove", "H2") and desk.run("check", "plan.yaml").status == 0


def test_the_floor_above_is_added_and_opened(desk):
    studio = Studio("floor-plan")
    assert studio.must("go-up")["file"] == "floor-plan-2.yaml" and "floor: 2" in studio.opened["text"]


def test_a_theatre_is_painted_and_a_players_cell_moves(desk):
    desk.document("theatre")
    studio = Studio()
    assert not studio.draw("Zones/Dark Agent", "C1", "C2") and not studio.draw("Players' agents/Blue", "A2")
    assert rows("example.yaml") == ["AOD2", "1SDE"]
    assert "smaller" in studio.draw("Size/− row")


def test_a_box_is_moved_and_resized_over_a_card_and_keeps_its_equal_margins_if_it_can(desk):
    desk.document("layout", "front:\n  - {text: $title, x: 5, y: 5, height: 9}  # name", "layout.yaml")
    desk.document("deck", "layout: layout.yaml\ncards: [{title: Rope}]")
    studio = Studio()
    studio.must("open", file="layout.yaml")
    (box,) = studio.tools.values()
    assert not studio.draw(box["key"], box["name"], shift=[20, 101, -20, 101])
    assert "{text: $title, x: 7, y: 15, height: 9}  # name" in studio.opened["text"]
    assert not studio.draw(box["key"], box["name"], shift=[0, 0, -195, 30])
    assert "{text: $title, x: 7, y: 15, height: 12, width: 30}  # name" in studio.opened["text"]
    assert "off the card" in studio.draw(box["key"], box["name"], shift=[900, 0, 900, 0])


# What a tool may change, by its group: the lines of these top-level keys.
TOUCHED = {
    **{"Terrain": ("grid", "zones"), "Zones": ("grid", "zones"), "Players' agents": ("grid",), "Boxes": ("front",)},
    **{"Size": ("grid", "zones", "size"), "Tokens": ("event",), "Routes": ("event",), "Tiles": ("rooms",)},
    **{"Cells of rules": ("event", "mission"), "Rooms": ("rooms",), "Mat": ("outside", "icons")},
    "Fittings": ("rooms", "doors", "posts"),
}


def without(content, keys):
    """A file's lines with their ends, except those of some keys. Comments on lines of their own all stay."""
    kept, is_touched = [], False
    for line in content.splitlines(keepends=True):
        if line[:1].isalpha():
            is_touched = line.partition(b":")[0].decode() in keys
        if not is_touched or line.lstrip().startswith(b"#"):
            kept.append(line)
    return kept


@pytest.mark.parametrize("start", ["secret-file", "floor-plan", "theatre", "layout"])
def test_any_run_of_edits_leaves_the_other_lines_and_undoing_it_restores_the_files(desk, start):
    random = Random(start)
    if start == "layout":
        shutil.copytree(PROJECT / "examples/spreadsheet-deck", ".", dirs_exist_ok=True)
    studio = Studio(None if start == "layout" else start)
    for path, content in documents().items():
        path.write_bytes(b"\xef\xbb\xbf# Mine.\r\n" + content.replace(b"\n", b"\r\n"))
    studio.must("open")
    original, edits = documents(), 0
    for _ in range(8 if start == "layout" else 40):
        before, tool = documents(), random.choice(list(studio.tools.values()))
        spots = random.sample(list(studio.opened["canvas"]["scene"]["cells"]), random.randint(1, 3))
        shift = [random.uniform(-15, 15) for _ in range(4)]
        refusal = studio.draw(tool["key"], *spots, side=random.randrange(4), shift=shift)
        after, keys = documents(), TOUCHED[tool["group"]]
        assert after == before or not refusal
        edits += after != before
        for path, content in before.items():
            assert without(after[path], keys) == without(content, keys), tool["key"]
            if tool["gesture"] in ("stroke", "box") and tool["group"] != "Cells of rules":
                # Each cell of a stroke is on one row of the grid, and on one of the zones.
                assert len({*content.splitlines()} - {*after[path].splitlines()}) <= 2 * len(spots), tool["key"]
            assert b"\n" not in after[path].replace(b"\r\n", b"")
    assert edits >= 4
    for _ in range(edits):
        studio.must("undo")
    assert documents() == original and not studio.opened["can_undo"]
