import json

import pytest
from tiled_support import importer, layer, loaded, tiled_map, tmx, written


@pytest.fixture(params=["tmx", "tmj"])
def bring(desk, request):
    return importer(desk, request.param)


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
        ({"type": "room", "x": 40, "y": 40, "width": 32, "rotation": 45}, "slanted"),
        ({"type": "door-north", "x": 40, "y": 100, "rotation": 90}, "undo the turn"),
    ],
)
def test_nothing_on_a_floor_is_dropped_in_silence(bring, thing, words):
    assert words in bring(floor(thing), "--json").only["words"]


ACROSS, DOWN, DIAGONALLY = 1 << 31, 1 << 30, 1 << 29


def hall(*objects, marks=((0, 0, 0),) * 3, **tileset):
    things = {"type": "objectgroup", "objects": objects}
    classes = ["couloir", "door-north", "Poste Nord"]
    content = tiled_map(layer([[1] * 3] * 3), layer(marks), things, classes=classes, orientation="orthogonal")
    content["tilesets"][0] |= tileset
    return content


def test_every_faulty_object_is_in_the_one_error(desk):
    line = '<object id="7" type="door-north" x="40" y="40"><polyline points="0,0 32,0"/></object></objectgroup>'
    desk.write("a.tmx", tmx(hall({"type": "sofa"})).replace("</objectgroup>", line))
    message = desk.run("import", "a.tmx", "-o", "a.yaml", "--json").only["message"]
    assert "nothing: `sofa` A1" in message
    assert "off the map: `door-north` (ID 7)" in message


def test_a_floor_of_objects_alone(desk, bring):
    things = {"type": "objectgroup", "objects": [{"type": "salle", "x": 32, "width": 64, "height": 32}]}
    bring(tiled_map(layer([[0, 0, 0]]), things, orientation="orthogonal"))
    assert (written(desk)["outside"], written(desk)["rooms"][0]["area"]) == (["A1"], ["B1-C1"])


def test_a_flipped_tile_faces_the_way_it_is_shown(desk, bring):
    flips = [0, DOWN, DIAGONALLY, DIAGONALLY | ACROSS, ACROSS, DIAGONALLY | DOWN]
    gids = [2 | flip for flip in flips]
    bring(hall(marks=[gids[:3], [0, 0, 0], gids[3:]]))
    assert written(desk)["doors"] == ["A1 north", "B1 south", "C1 west", "A3 east", "B3 north", "C3 west"]


@pytest.mark.parametrize(
    ("thing", "alignment", "door"),
    [
        ({}, "unspecified", "B1 north"),
        ({}, "topleft", "B2 north"),
        ({}, "bottomright", "A1 north"),
        ({"x": 48, "y": 80}, "center", "B3 north"),
        ({"rotation": 90}, "unspecified", "B2 east"),
        ({"rotation": -90, "gid": 2 | DOWN}, "unspecified", "A1 east"),
        ({"width": 0, "height": 0}, "unspecified", "B1 north"),
    ],
)
def test_a_tile_object_lies_where_it_is_shown(desk, bring, thing, alignment, door):
    bring(hall({"gid": 2, "x": 32, "y": 32, "width": 32, "height": 32, **thing}, objectalignment=alignment))
    assert written(desk)["doors"] == [door]


def test_a_door_drawn_across_a_wall_is_in_that_wall(desk, bring):
    across = {"x": 32, "y": 60, "width": 32, "height": 8}
    bring(hall({"type": "door-south", **across}, {"type": "door-north", **across}))
    assert written(desk)["doors"] == ["B2 south", "B3 north"]


def test_objects_move_with_their_layer_and_its_group(desk, bring):
    content = hall({"type": "door-east", "x": 16, "y": 16})
    *tiles, things = content["layers"]
    bring(content | {"layers": [*tiles, {"type": "group", "offsetx": 64, "layers": [things | {"offsety": 32}]}]})
    assert written(desk)["doors"] == ["C2 east"]


def number(value):
    return {"properties": [{"name": "number", "value": value}]}


@pytest.mark.parametrize("write", [lambda template: tmx(template, "template"), json.dumps], ids=["tx", "tj"])
@pytest.mark.parametrize("in_the_map", [True, False])
def test_objects_take_what_they_lack_from_their_template_then_their_tile(desk, bring, write, in_the_map):
    desk.write("sets/marks.tsj", json.dumps({"tiles": [{"id": 1, "type": "post-north", **number(7)}]}))
    tile = {"gid": 2, "width": 32, "height": 32}
    for name, thing in {"plain": tile, "east": {**tile, "type": "post-east", "rotation": 90, **number(5)}}.items():
        template = {"tileset": {"firstgid": 1, "source": "../sets/marks.tsj"}, "object": thing}
        desk.write(f"mes modèles/{name}.tx", write(template))
    plain, east = {"template": "mes modèles/plain.tx"}, {"template": "mes modèles/east.tx"}
    content = hall(
        {**plain, "x": 0, "y": 32},
        {**east, "x": 32, "y": 0},
        {**east, "x": 96, "y": 32, "rotation": 180, **number(2)},
        {"template": "gone.tx", "visible": False},
    )
    content["tilesets"] += [{"firstgid": 11, "source": "sets/marks.tsj"}] * in_the_map
    assert bring(content).status == 0
    assert written(desk)["posts"] == [
        {"at": "A1", "facing": "north", "number": 7},
        {"at": "B1", "facing": "east", "number": 5},
        {"at": "C2", "facing": "south", "number": 2},
    ]


@pytest.mark.parametrize(
    ("name", "words"), [("gone.tx", "no file"), ("../door.tx", "outside this project"), ("set.tsx", "no `object`")]
)
def test_a_template_that_cannot_be_read_stops_the_import(desk, bring, name, words):
    desk.write("../door.tx", '<template><object type="door-north"/></template>')
    desk.write("set.tsx", "<tileset/>")
    outcome = bring(hall({"template": name}), "--json")
    assert outcome.status == 1
    assert words in outcome.only["message"]


def test_objects_count_towards_the_limit_on_tiles(bring):
    things = {"type": "objectgroup", "objects": [{"type": "room", "width": 3200, "height": 3200}] * 500}
    content = tiled_map(layer([[1] * 100] * 100), things, classes=["corridor"], orientation="orthogonal")
    assert bring(content, "--json").codes == ["over-limit"]
