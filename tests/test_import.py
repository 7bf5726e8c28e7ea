import base64
import gzip
import json
import math
import random
import struct
import zlib
from xml.sax.saxutils import quoteattr

import pytest
import yaml
import zstandard

from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.schemas.cells import Position

TERRAINS = ["field", "forest", "city", "lake", "mountain"]
SMALL = [[1, 2, 3], [0, 4, 5]]
SMALL_GRID = [[".", "f", "c"], ["-", "l", "m"]]
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def layer(rows, name="ground", packing=None, **rest):
    data = [gid for row in rows for gid in row]
    if packing is not None:
        data = base64.b64encode(PACKERS[packing](struct.pack(f"<{len(data)}I", *data))).decode()
        rest |= {"encoding": "base64", "compression": packing}
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": data, **rest}


def tiled_map(*layers, classes=TERRAINS, **rest):
    tiles = [{"id": index, "type": word} for index, word in enumerate(classes)]
    head = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd", "tilewidth": 32, "tileheight": 32}
    size = {key: layers[0].get(key, 1) for key in ("width", "height")}
    return {
        **head,
        **size,
        "tilesets": [{"firstgid": 1, "image": "gone.png", "tiles": tiles}],
        "layers": layers,
        **rest,
    }


def tmx(part, tag="map"):
    """The same map as Tiled writes it in XML."""
    part, inner = dict(part), ""
    if tag == "layer":
        tag = {"tilelayer": "layer"}.get(kind := part.pop("type"), kind)
    if properties := part.pop("properties", None):
        inner += f"<properties>{''.join(tmx(entry, 'property') for entry in properties)}</properties>"
    for key in ("tilesets", "tiles", "layers", "objects"):
        inner += "".join(tmx(child, key[:-1]) for child in part.pop(key, ()))
    data = part.pop("data", "")
    data = data if isinstance(data, str) else ",\n".join(map(str, data))
    data += "".join(tmx(chunk, "chunk") for chunk in part.pop("chunks", ()))
    if tag == "layer":
        packing = f' compression="{part.pop("compression")}"' if part.get("compression") else ""
        data = f'<data encoding="{part.pop("encoding", "csv")}"{packing}>\n{data}\n</data>'
    attributes = "".join(f" {k}={quoteattr(str(int(v) if isinstance(v, bool) else v))}" for k, v in part.items())
    return f"<{tag}{attributes}>{inner}{data}</{tag}>\n"


@pytest.fixture(params=["tmx", "tmj"])
def bring(desk, request):
    def run(content, *args):
        text = tmx(content) if request.param == "tmx" else json.dumps(content)
        return desk.run("import", desk.write(f"vallée.{request.param}", text.encode()), "-o", "map.yaml", *args)

    return run


def written(desk):
    return yaml.safe_load((desk.folder / "map.yaml").read_text(encoding="utf-8"))


def drawn(desk, key="grid"):
    return [row.split() for row in written(desk)[key].splitlines()]


def loaded(desk):
    (document,) = Project.open([desk.folder / "map.yaml"]).documents
    return document.once(kind_of(document).read)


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
        (tiled_map(layer(SMALL), width="wide"), "tiled-malformed", "`width`"),
        (tiled_map(layer(SMALL), width=2), "tiled-malformed", "larger than the map"),
        (tiled_map(layer(SMALL, height=3)), "tiled-malformed", "3 × 3"),
        (tiled_map(layer(SMALL, packing="zlib") | {"data": "AAAA"}), "tiled-malformed", "`ground`"),
        (tiled_map(layer([[1] * 99_999], packing="zstd", width=2)), "tiled-malformed", "2 × 1"),
        (tiled_map(layer(SMALL), width=101, height=100), "over-limit", "10000 cells"),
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


FLOOR_WORDS = [
    "corridor",
    "outside",
    "room",
    "room",
    "safe",
    "terminal",
    "door-south",
    "door-west",
    "tech",
    "post-east",
]


def floor(*objects):
    ground = [[0, 3, 3, 4, 4], [2, 3, 1, 4, 4], [2, 1, 1, 1, 1], [2, 1, 1, 1, 1]]
    marks = [[0, 0, 6, 0, 0], [9, 7, 0, 7, 0], [0, 8, 10, 0, 0], [0, 0, 0, 0, 0]]
    things = {"type": "objectgroup", "objects": objects}
    return tiled_map(layer(ground), layer(marks), things, classes=FLOOR_WORDS, orientation="orthogonal")


def test_a_floor_plan_from_tiles_and_objects(desk, bring):
    lift = {"name": "Lift: B", "type": "safe", "x": 97, "y": 95, "width": 62, "height": 33}
    door = {"gid": 8, "x": 96, "y": 128, "width": 32, "height": 32}
    guard = {"type": "post-north", "x": 140, "y": 40, "properties": [{"name": "mandatory", "value": "true"}]}
    assert bring(floor(lift, door, guard)).status == 0
    assert written(desk) == {
        "kind": "floor-plan",
        "name": "vallée",
        "floor": 1,
        "size": {"columns": 5, "rows": 4},
        "outside": ["A1-A4"],
        "icons": {"tech": ["A2"]},
        "doors": ["B3 west"],
        "posts": [{"at": "C3", "facing": "east", "number": 1}],
        "rooms": [
            {"name": "Room 1", "area": ["B1-C1", "B2"], "terminals": ["C1"], "doors": ["B2 south"]},
            {
                "name": "Room 2",
                "area": ["D1-E2"],
                "doors": ["D2 south"],
                "posts": [{"at": "E2", "facing": "north", "mandatory": True}],
            },
            {"name": "Lift: B", "area": ["D4-E4"], "safe": True, "doors": ["D4 west"]},
        ],
    }
    assert len(loaded(desk).rooms) == 3


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        ({"type": "cache", "x": 40, "y": 100}, "only a room can hold `cache` B4"),
        ({"type": "sofa", "x": 40, "y": 100}, "`sofa` B4"),
        ({"type": "room", "x": 0, "y": 0, "width": 1e300, "height": 5}, "off the map"),
    ],
)
def test_nothing_on_a_floor_is_dropped_in_silence(bring, thing, words):
    assert words in bring(floor(thing), "--json").only["message"]
