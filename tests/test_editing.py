"""The editor changes one value, and nothing else."""

import copy
import random

import pytest
from support import read_yaml

from playproof.authoring.editing import CannotEditError, Editor
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.validators.source import Source

HEXES = "a: | # map\n  A  B\n   C  D\n\n# next\nb: 1\n"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("a: 1 # why\n", ("set", ("a",), 10), "a: 10 # why\n"),
        ("a: 1\n", ("set", ("a",), "Go: now #1"), 'a: "Go: now #1"\n'),
        ("A: {b: 1}\n", ("set", ("a", "c", "d"), 2), "A: {b: 1, c: {d: 2}}\n"),
        ("a: {}\n", ("set", ("a", "c"), True), "a: {c: true}\n"),
        ("a:\nb: 1", ("set", ("a", "c"), 2), "a: {c: 2}\nb: 1"),
        ("a: 1", ("set", ("b", "c"), [2, 3]), "a: 1\nb: {c: [2, 3]}"),
        ("a: 1", ("set", ("b", "c", "d"), 2), "a: 1\nb:\n  c: {d: 2}"),
        ("a:\n  b: >\n    so\n\n# c\nc: 1\n", ("set", ("a", "d"), 2), "a:\n  b: >\n    so\n  d: 2\n\n# c\nc: 1\n"),
        ("a: >- # c\n    so\n    on\n", ("set", ("a",), "off"), "a: >- # c\n    off\n"),
        ("a:\n- b: 1 # b\n- b: 2\n", ("set", ("a", 0, "c"), 3), "a:\n- b: 1 # b\n  c: 3\n- b: 2\n"),
        ("a: {b: 1}\n", ("set", ("a", 0, "b"), 3), "a: {b: 3}\n"),
        ("a: [x, y, z]\n", ("set", ("a",), ["x", "y"]), "a: [x, y]\n"),
        ("a: [x, y, z]\n", ("set", ("a",), ["y", "z"]), "a: [y, z]\n"),
        ("a:\n  - x # one\nb: 1\n", ("set", ("a",), ["x", "y"]), "a:\n  - x # one\n  - y\nb: 1\n"),
        ("a: x, y # us\n", ("set", ("a",), ["x"]), "a: [x] # us\n"),
        ("a: &n {b: 1}\nc: *n\n", ("set", ("c",), 2), "a: &n {b: 1}\nc: 2\n"),
        ("a: &n {b: 1}\nc: {<<: *n}\n", ("set", ("c", "b"), 2), "a: &n {b: 1}\nc: {<<: *n, b: 2}\n"),
        ("a: &n x\nb:\n- *n\n", ("insert", ("b", 1), "y"), "a: &n x\nb:\n- *n\n- y\n"),
        ("a:\n  # x\n  - x\n", ("insert", ("a", 0), {"b": 1}), "a:\n  - {b: 1}\n  # x\n  - x\n"),
        ("a: [\n  x # x\n]\n", ("insert", ("a", 1), "y"), "a: [\n  x, # x\n  y\n]\n"),
        ("a: 1\n", ("insert", ("b", 0), "y"), "a: 1\nb: [y]\n"),
        ("a: # us\n- x\nb: 1\n", ("delete", ("a", 0)), "a: [] # us\nb: 1\n"),
        ("a:\n- b: 1\n  c: 2\n", ("delete", ("a", 0, "b")), "a:\n- c: 2\n"),
        ("a:\n- x # 1\n- x # 2\n", ("delete", ("a", 0)), "a:\n- x # 2\n"),
        ("a: [\n  x, # x\n  y,\n]\n", ("delete", ("a", 0)), "a: [\n  y,\n]\n"),
        ("a:\n- x\n# y\n- 'y' # 2\n", ("move", ("a", 1), ("a", 0)), "a:\n# y\n- 'y' # 2\n- x\n"),
        ("a:\n  b: 1 # b\n  c: 2\n", ("move", ("a", "b"), ("b",)), "a:\n  c: 2\nb: 1 # b\n"),
        ("a: [x, y]\nb:\n- z\n", ("move", ("a", 0), ("b", 1)), "a: [y]\nb:\n- z\n- x\n"),
        (HEXES, ("draw", ("a",), ["AB", "CE"]), HEXES.replace("D", "E")),
        (HEXES, ("draw", ("a",), ["AB", "CD", "EF", "GH"]), HEXES.replace("D\n", "D\n  E  F\n   G  H\n")),
        (HEXES, ("draw", ("a",), ["ABX", "CDY"]), HEXES.replace("B", "B  X").replace("D", "D  Y")),
        (HEXES, ("draw", ("a",), ["A"]), HEXES.replace("  B\n   C  D", "")),
        (HEXES, ("set", ("a",), " A\nB\n"), "a: |2 # map\n   A\n  B\n\n# next\nb: 1\n"),
        ("a: |\n  |A|B|\n", ("draw", ("a",), ["ABC", "DEF"]), "a: |\n  |A|B|C|\n  |D|E|F|\n"),
        ("a: A B # map\n", ("draw", ("a",), ["AB", "CD"]), "a: | # map\n  A B\n  C D\n"),
        ("\ufeffa: 1\r\nb: 2\nc: 3", ("set", ("d",), 4), "\ufeffa: 1\r\nb: 2\nc: 3\r\nd: 4"),
    ],
)
def test_an_edit_touches_only_its_value(before, edit, after):
    assert getattr(Editor(before), edit[0])(*edit[1:]).text == after


@pytest.mark.parametrize(
    ("text", "edit"),
    [
        ("a: &deal {draw: 2}\nb: *deal\n", ("set", ("b", "draw"), 3)),
        ("a: &deal {draw: 2}\nb: *deal\n", ("set", ("a", "draw"), 3)),
        ("a: &deal {draw: 2}\nb: *deal\n", ("delete", ("a",))),
        ("a:\n  b: 1 # kept\n  c: 2\n", ("set", ("a",), 3)),
        ("a: [x]\n", ("insert", ("a", 2), "y")),
        ("a: 1\n", ("insert", ("A",), 2)),
        ("a: 1\n", ("delete", ("b",))),
        ("a: [x\n", ("set", ("b",), 1)),
    ],
)
def test_an_edit_that_would_do_more_or_less_is_refused(text, edit):
    with pytest.raises(CannotEditError):
        getattr(Editor(text), edit[0])(*edit[1:])


DOCUMENT = """\
# A file.
title: "Low: tide"   # quoted
empty:
team: [yellow, {name: green, cards: [a, b]}]

# The map.
grid: |  # drawn
    A B
     C D
rooms:
- name: Lab  # first
  doors:
    - B2 west
    - [C1, C2]

  # Between keys.
  text: >
    Two
    lines
-   - nested
    - {}
boxes: [
  {x: 1, y: 2},  # one
  last
]
event:
    rules: {days: 3}
    text: plain and
      folded
# The end.
"""
VALUES = ["7", "a: b", "l'été #1", "", "null", "- x", "x\n y\n", "\u2028\x85", [], ["a", ["b"]], {"k": {"l": "m" * 90}}]


def places(value, path=()):
    for step, item in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else []):
        yield (*path, step), value
        yield from places(item, (*path, step))


def somewhere_new(values, chance):
    holders = [((), values), *((path, holder[path[-1]]) for path, holder in places(values))]
    path, holder = chance.choice([pair for pair in holders if isinstance(pair[1], list | dict)])
    return (*path, chance.randint(0, len(holder)) if isinstance(holder, list) else f"k{chance.random()}"), holder


def add(holder, step, value):
    holder.insert(step, value) if isinstance(holder, list) else holder.update({step: value})


def without_final_breaks(value):
    if isinstance(value, dict):
        return {key: without_final_breaks(item) for key, item in value.items()}
    return [*map(without_final_breaks, value)] if isinstance(value, list) else value and value.rstrip("\n")


def sections(text):
    """The lines of each top-level key, without the comments and blank lines that follow them."""
    tree, _ = read_tree(Source("", text.replace("\r\n", "\n")))
    lines, starts = text.splitlines(keepends=True), [span.line - 1 for span in tree.keys.values()]
    found = {key: lines[start:stop] for key, start, stop in zip(tree.keys, starts, [*starts[1:], None], strict=True)}
    for section in found.values():
        while section[-1].strip()[:1] in ("", "#"):
            section.pop()
    return {key: "".join(section) for key, section in found.items()}


@pytest.mark.parametrize("seed", range(12))
def test_a_run_of_edits_gives_the_wanted_values_and_leaves_the_rest_byte_for_byte(seed):
    chance, end = random.Random(seed), "\r\n" if seed % 2 else "\n"
    editor, values = Editor(DOCUMENT.replace("\n", end)), read_yaml(DOCUMENT, typed=False) | {"empty": None}
    for _ in range(15):
        before, value = editor.text, copy.deepcopy(chance.choice(VALUES))
        path, holder = chance.choice([*places(values)])
        to, verb = path, chance.choice(["set", "insert", "delete", "move"] if len(values) > 1 else ["insert"])
        if verb == "set" and isinstance(holder[path[-1]], list | dict):
            value = type(holder[path[-1]])() if chance.random() < 0.3 else copy.deepcopy(holder[path[-1]])
            add(value, 0 if isinstance(value, list) else "k", "new")
        if verb == "set":
            holder[path[-1]] = value
            editor = editor.set(path, value)
        elif verb == "insert":
            path, holder = to, _ = somewhere_new(values, chance)
            add(holder, path[-1], value)
            editor = editor.insert(path, value)
        elif verb == "delete":
            holder.pop(path[-1])
            editor = editor.delete(path)
        elif (value := holder[path[-1]]) is not None:
            holder.pop(path[-1])
            to, holder = somewhere_new(values, chance)
            add(holder, to[-1], value)
            editor = editor.move(path, to)
        tree, _ = read_tree(Source("", editor.text.replace(end, "\n")))
        assert without_final_breaks(tree.plain()) == without_final_breaks(values)
        assert all(lines in editor.text for key, lines in sections(before).items() if key not in (path[0], to[0]))
        assert editor.text.count("\n") == editor.text.count(end)
        assert all(f"# {comment}.{end}" in editor.text for comment in ("A file", "The map", "The end"))
