import json
import math
import random

import pytest
from tiled_support import PACKERS, SMALL, SMALL_GRID, TERRAINS, drawn, importer, layer, loaded, tiled_map, tmx, written

from playproof.schemas.cells import Position


@pytest.fixture(params=["tmx", "tmj"])
def bring(desk, request):
    return importer(desk, request.param)


def tiled_centre(column, row, axis, index):
    along, line = (column, row) if axis == "y" else (row, column)
    return along + 0.5 * (line % 2 == (index == "odd")), line * math.sqrt(3) / 2


@pytest.mark.parametrize("origin", [None, (-3, -1), (2, 5), (-1, 4)])
@pytest.mark.parametrize(("axis", "index"), [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")])
def test_every_cell_keeps_its_terrain_and_its_neighbours(desk, bring, axis, index, origin):
    chance = random.Random(f"{axis} {index} {origin}")
    rows = [[3] * 5, *([chance.randint(0, 5) for _ in range(5)] for _ in range(3)), [1] * 5]
    ground = layer([[gid | chance.randrange(16) << 28 if gid else 0 for gid in row] for row in rows])
    left, top = origin or (0, 0)
    if origin:
        ground["chunks"] = [{"x": left, "y": top, "width": 5, "height": 5, "data": ground.pop("data")}]
    assert bring(tiled_map(ground, staggeraxis=axis, staggerindex=index, infinite=bool(origin))).status == 0
    landscape = loaded(desk).landscape
    board = landscape.board
    assert {at: landscape.terrain_at(cell) for cell, at in board.positions.items()} == {
        Position(column, row): TERRAINS[gid - 1]
        for row, gids in enumerate(rows)
        for column, gid in enumerate(gids)
        if gid
    }
    centres = {cell: tiled_centre(at.column + left, at.row + top, axis, index) for cell, at in board.positions.items()}
    for cell, centre in centres.items():
        assert set(board.neighbours[cell]) == {
            other for other in centres if 0 < math.dist(centre, centres[other]) < 1.1
        }


@pytest.mark.parametrize("packing", [None, *PACKERS])
def test_every_way_of_storing_a_layer(desk, bring, packing):
    assert bring(tiled_map(layer(SMALL, packing=packing))).status == 0
    assert (drawn(desk), drawn(desk, "zones")) == (SMALL_GRID, [["A", "B", "C"], ["-", "B", "C"]])
    assert (written(desk)["name"], written(desk)["days"]) == ("vallée", 6)


def test_an_old_map_with_one_element_for_each_tile(desk):
    data = '<data><tile gid="1"/><tile/><tile gid="2"/></data>'
    text = f'<map orientation="hexagonal" width="3" height="1"><layer width="3" height="1">{data}</layer></map>'
    desk.run("import", desk.write("old.tmx", text), "-o", "map.yaml", "--tile", "2=city", "--other", "lake")
    assert drawn(desk) == [["l", "-", "c"]]


def test_terrain_comes_from_options_then_properties_then_classes(desk, bring):
    content = tiled_map(layer([[1, 2, 3, 4, 5, 6, 7]]), classes=["Forêt", "tree", "", "city", "CITY", "", ""])
    tiles = content["tilesets"][0]["tiles"]
    tiles[1]["properties"] = [{"name": "Terrain", "value": "Mountain"}]
    tiles[2]["properties"] = [{"name": "lake", "type": "bool", "value": "true"}]
    assert bring(content, "--tile", "4,6=-", "--other", "field").status == 0
    assert drawn(desk) == [list("fml-c-.")]


def test_the_topmost_visible_tile_counts(desk, bring):
    hidden = {"type": "group", "visible": False, "layers": [layer([[5, 5]])]}
    bring(tiled_map(layer([[1, 1]]), {"type": "group", "layers": [layer([[0, 3]])]}, hidden))
    assert drawn(desk) == [[".", "c"]]


def test_unmapped_tiles_are_listed_in_one_error(desk, bring):
    outcome = bring(tiled_map(layer([[1, 9, 2], [9, 17, 1]]), classes=["field", "swamp"]), "--json")
    assert (outcome.status, outcome.codes) == (1, ["tiled-unmapped"])
    assert "2 (`swamp`, 1 cell, from C1), 9 (2 cells, from B1) and 17 (1 cell, from B2)" in outcome.only["words"]
    assert not (desk.folder / "map.yaml").exists()


def test_a_tileset_in_a_file_of_its_own(desk, bring):
    content = tiled_map(layer([[11, 13]]), tilesets=[{"firstgid": 11, "source": "sets/land.tsx"}])
    assert "there is no file `sets/land.tsx`" in bring(content, "--json").only["help"]
    desk.write(
        "sets/land.tsx",
        '<tileset><image source="x.png"/><tile id="0" class="lake"/><tile id="2" type="city"/></tileset>',
    )
    assert (bring(content).status, drawn(desk)) == (0, [["l", "c"]])


def test_a_tileset_outside_the_project_needs_root(desk, bring):
    desk.write("../land.tsj", json.dumps({"tiles": [{"id": 0, "type": "city"}]}))
    content = tiled_map(layer([[1]]), tilesets=[{"firstgid": 1, "source": "../land.tsj"}])
    assert "outside this project" in bring(content, "--json").only["help"]
    assert bring(content, "--root", "..").status == 0


def test_other_does_not_hide_a_lost_tileset(bring):
    outcome = bring(tiled_map(layer([[1]]), tilesets=[{"firstgid": 1, "source": "land.tsx"}]), "--other", "city")
    assert outcome.status == 0
    assert "`land.tsx` was not read" in outcome.output


def test_a_tileset_that_has_grown_does_not_speak_for_the_next(bring):
    content = tiled_map(layer([[1, 3]]))
    content["tilesets"].append({"firstgid": 3})
    assert "3 (1 cell, from B1)" in bring(content, "--json").only["message"]


@pytest.mark.parametrize("name", ["land.tsx", "land.tsj"])
def test_tiles_of_the_terrain_brush(desk, bring, name):
    marks, names = [[0, 1] * 4, [2] * 8, [0, 1, 0, 2] * 2], ["Forêt", "Lake"]
    colours = "".join(f'<wangcolor name="{colour}"/>' for colour in names)
    tiles = "".join(f'<wangtile tileid="{n}" wangid="{",".join(map(str, mark))}"/>' for n, mark in enumerate(marks))
    desk.write("land.tsx", f"<tileset><wangsets><wangset>{colours}{tiles}</wangset></wangsets></tileset>")
    tiles = [{"tileid": n, "wangid": mark} for n, mark in enumerate(marks)]
    desk.write("land.tsj", json.dumps({"wangsets": [{"colors": [{"name": n} for n in names], "wangtiles": tiles}]}))
    bring(tiled_map(layer([[1, 2, 3]]), tilesets=[{"firstgid": 1, "source": name}]), "--other", "city")
    assert drawn(desk) == [["f", "l", "c"]]


def test_labels_and_shadows_do_not_matter(desk, bring):
    bring(tiled_map(layer(SMALL, offsety=-4), {"type": "objectgroup", "objects": [{"name": "Le Puy", "x": 5}]}))
    assert drawn(desk) == SMALL_GRID


def test_the_file_is_linked_to_its_schema(desk, bring):
    bring(tiled_map(layer(SMALL)))
    schema = desk.folder / (desk.folder / "map.yaml").read_text(encoding="utf-8").splitlines()[0].split("$schema=")[1]
    assert "grid" in json.loads(schema.read_text(encoding="utf-8"))["properties"]
    schema.write_text("mine")
    (desk.folder / "map.yaml").unlink()
    assert (bring(tiled_map(layer(SMALL))).status, schema.read_text()) == (0, "mine")


def test_zones_come_from_their_layer(desk, bring):
    zones = layer([[6, 7, 8], [6, 7, 9]], name="Zones", visible=False)
    bring(tiled_map(layer(SMALL), zones, classes=[*TERRAINS, "zone b", "", "A"]))
    assert (drawn(desk), drawn(desk, "zones")) == (SMALL_GRID, [["B", "C", "A"], ["-", "C", "D"]])


def test_a_cell_without_a_zone_is_named(bring):
    assert "B2" in bring(tiled_map(layer(SMALL), layer([[6, 6, 6], [0, 0, 6]], name="zones")), "--json").only["message"]


@pytest.mark.parametrize("name", ["Col: l’été #1", "no", "{a: [b]}", "- x\ndays: 1"])
def test_a_name_stays_text(desk, bring, name):
    bring(tiled_map(layer(SMALL), properties=[{"name": "name", "value": name}, {"name": "days", "value": 7}]))
    assert (written(desk)["name"], written(desk)["days"]) == (" ".join(name.split()), 7)


def test_nothing_is_overwritten(desk, bring):
    desk.write("map.yaml", "mine")
    outcome = bring(tiled_map(layer(SMALL)), "--json")
    assert (outcome.status, outcome.codes, written(desk)) == (1, ["output-not-written"], "mine")


def test_what_is_left_to_do_is_announced(bring):
    outcome = bring(tiled_map(layer([[1, 1, 1]])), "--lang", "fr")
    assert outcome.status == 0
    assert "1 erreur" in outcome.output


@pytest.mark.parametrize(
    ("args", "words"),
    [(["--tile", "forest"], "3=forest"), (["--other", "forrest"], "`forest`?"), (["--tile=1=f", "--tile=1=c"], "two")],
)
def test_wrong_options(bring, args, words):
    outcome = bring(tiled_map(layer(SMALL)), *args)
    assert outcome.status == 2
    assert words in outcome.output


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (tiled_map(layer(SMALL), orientation="staggered"), "tiled-not-imported", "isometric"),
        (tiled_map(layer([[0]])), "tiled-not-imported", "no visible layer"),
        (tiled_map(layer(SMALL), layer(SMALL, "woods", offsetx=32)), "tiled-not-imported", "grid: `woods`"),
        (tiled_map(layer(SMALL), {"type": "objectgroup", "objects": [{"gid": 3}]}), "tiled-not-imported", "`city`"),
        (tiled_map(layer(SMALL), width="wide"), "tiled-malformed", "`width`"),
        (tiled_map(layer(SMALL), width=2), "tiled-malformed", "larger than the map"),
        (tiled_map(layer(SMALL, height=3)), "tiled-malformed", "3 × 3"),
        (tiled_map(layer(SMALL, packing="zlib") | {"data": "AAAA"}), "tiled-malformed", "`ground`"),
        (tiled_map(layer([[1] * 99_999], packing="zstd", width=2)), "tiled-malformed", "2 × 1"),
        (tiled_map(layer(SMALL), width=101, height=100), "over-limit", "10,000 cells"),
        (tiled_map(layer(SMALL, width=10**6), width=3), "over-limit", "all layers"),
        (tiled_map(layer(SMALL), name="x" * 5_000_000), "over-limit", "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_map_that_cannot_be_imported(bring, content, code, words):
    outcome = bring(content, "--json")
    assert (outcome.status, outcome.codes) == (1, [code])
    assert words in outcome.only["message"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "tiled-malformed", 1),
        ("<map>\n<layer>\n</map>", "tiled-malformed", 3),
        ('{"width": 3,\n"height"}', "tiled-malformed", 2),
        ('<tileset name="land"/>', "tiled-malformed", 1),
        ("<map>" + "<group>" * 2000 + "</group>" * 2000 + "</map>", "over-limit", 1),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_map(desk, text, code, line):
    assert desk.run("import", desk.write("a.tmx", text), "-o", "map.yaml", "--json").found == [(code, line)]


def test_damage_never_gives_a_traceback(desk):
    chance, content = random.Random(1), tiled_map(layer(SMALL), layer(SMALL, "zones", "gzip"))
    for number in range(150):
        text = chance.choice([tmx, json.dumps])(content)
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "-", "9999", '"', "x", "[]"]) + text[at + chance.randrange(3) :]
        outcome = desk.run("import", desk.write("a.tmx", text), "-o", f"{number}.yaml", "--json")
        assert outcome.json["ok"] == (desk.folder / f"{number}.yaml").exists() == (not outcome.diagnostics)
