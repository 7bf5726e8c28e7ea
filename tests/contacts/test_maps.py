import pytest

ALL_FIELDS = "grid: |\n  . . . c\n  . . . .\n  . . . .\n  . . . c\nzones: |\n" + "  AAAA\n" * 4


@pytest.mark.parametrize(
    ("layout", "neighbours"),
    [
        ("hexes: pointy\nshifted: even", ["A2", "B1", "B3", "C1", "C2", "C3"]),
        ("hexes: pointy\nshifted: odd", ["A1", "A2", "A3", "B1", "B3", "C2"]),
        ("hexes: flat\nshifted: even", ["A2", "A3", "B1", "B3", "C2", "C3"]),
        ("hexes: flat\nshifted: odd", ["A1", "A2", "B1", "B3", "C1", "C2"]),
    ],
)
def test_the_four_layouts(desk, layout, neighbours):
    desk.document("hex-map", f"{layout}\n{ALL_FIELDS}", "map.yaml")
    text = "map: map.yaml\nevent: {rules: {days: 1, alien_steps: 1}}\nmission: {text: a, goal: {camp: {cells: B2}}}"
    assert desk.solve("secret-file", text).json["winning_starts"] == neighbours


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("grid: |\n  c . f .\n   . . Ж c\n  c . . .", "unknown-symbol", (3, 8)),
        ("grid: |\n  c . f . # the north\n   . . . c\n  c . . .", "unknown-symbol", (2, 11)),
        ("grid: |\n  c . f .\n   … c\n  c . . .", "unknown-symbol", (3, 4)),
        ("grid: |\n  c . f .\n   field . . c\n  c . . .", "unknown-symbol", (3, 5)),
        ("grid: |\n  c . f .\n   . , . c\n  c . . .", "unknown-symbol", (3, 6)),
        ("grid: |\n  c . f\n   . . . c\n  c . . .", "drawing-shape", (2, 3)),
        ("grid:\n  c . f .\n  . . . c\n  c . . .", "drawing-shape", (1, 1)),
        ("grid: >\n  c . f .\n  . . . c\n  c . . .", "drawing-shape", (1, 1)),
        ("grid: [c . f .]", "invalid-value", (1, 7)),
        ("zones: |\n  A A B B\n  A A B B", "drawing-shape", (1, 1)),
        ("zones: |\n  A A B B\n  A A B\n  A A B B", "drawing-shape", (3, 3)),
        ("zones: |\n  A A B B\n  A A * B\n  A A B B", "unknown-symbol", (3, 7)),
        ("zones: |\n  A A B B\n  A A B B\n  A . B B", "cell-without-zone", (4, 5)),
        ("zones: |\n  A A B B\n  A A B B\n  A A B A", "zone-in-pieces", (4, 9)),
        ("grid: |\n" + f"  {'.' * 101}\n" * 100, "over-limit", (1, 7)),
    ],
)
def test_a_drawings_mistake_is_marked_at_its_symbol(desk, text, code, place):
    found = desk.check("hex-map", text).only
    assert (found["code"], (found["line"], found["column"])) == (code, place)


def test_spacing_separators_letter_case_and_empty_rows_change_nothing(desk):
    file = desk.document("secret-file", "map: map.yaml\nmission: {text: a, goal: {camp: {zone: B, terrain: forest}}}")
    desk.document("hex-map", name="map.yaml")
    clean = desk.run("solve", file, "--json")
    desk.document(
        "hex-map", "grid: |\n  C.F.\n\n  .\t.\t.\tc\n      c; .; .; .\nzones: |\n" + "  a,a,b,b\n" * 3, "map.yaml"
    )
    assert clean.status == 0 and desk.run("solve", file, "--json") == clean


def test_a_faulty_map_hides_no_mistake_of_the_file_that_uses_it(desk):
    desk.document("hex-map", "grid: |\n  c . x .\n  . . . c\n  c . . .", "map.yaml")
    assert desk.check("secret-file", "map: map.yaml").codes == [*["cell-off-board"] * 3, "unknown-symbol"]


def test_a_gap_is_no_cell_but_distance_is_measured_across_it(desk):
    desk.document("hex-map", "grid: c c . - . .\nzones: A A A - B B\ndays: 1", "map.yaml")
    goal = "map: map.yaml\nmission: {text: a, goal: {camp: %s}}"
    assert desk.solve("secret-file", goal % "{cells: D1}").codes == ["cell-off-board"]
    near = "{zone: B, near: {of: {cells: C1}, within: 2}}"
    assert desk.solve("secret-file", goal % near).json["camps"] == ["F1", "E1"]


def test_a_file_can_allow_a_warning_of_its_map(desk):
    desk.document("hex-map", "zones: |\n  A A B B\n  A A B B\n  A A B A", "map.yaml")
    text = "map: map.yaml\nmission: {text: a, goal: {camp: {cells: B2}}}"
    assert "zone-in-pieces" in desk.check("secret-file", text).codes
    assert "zone-in-pieces" not in desk.check("secret-file", text + "\nallow: zone-in-pieces").codes
