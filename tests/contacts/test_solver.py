import json
import random

import pytest
from contacts.exhaustive import Puzzle

from playproof.authoring import solve


@pytest.mark.parametrize("seed", range(8))
def test_the_solver_agrees_with_exhaustive_search(desk, seed):
    chance, verdicts = random.Random(seed), set()
    for _ in range(60):
        puzzle = Puzzle.random(chance)
        for name, document in zip(("map.yaml", "file.yaml"), puzzle.documents(), strict=True):
            desk.write(name, json.dumps(document))
        solution, (starts, earliest) = solve("file.yaml", explain=True), puzzle.answer()
        assert solution.verdict == ("solvable" if starts else "unsolvable"), puzzle
        assert (solution.facts["winning_starts"], solution.facts["earliest_day"]) == (starts, earliest), puzzle
        verdicts.add(solution.verdict)
    assert verdicts == {"solvable", "unsolvable"}


def open_plain(side, cities):
    rows = [["."] * side for _ in range(side)]
    for column, row in cities:
        rows[row][column] = "c"
    drawings = {"grid": map("".join, rows), "zones": ["A" * side] * side}
    return "".join(f"{key}: |\n" + "".join(f"  {row}\n" for row in lines) for key, lines in drawings.items())


@pytest.mark.parametrize(
    ("side", "days", "goal", "verdict"),
    [
        (5, 24, "{camp: {cells: A1}}", "solvable"),
        (5, 25, "{camp: {cells: A1}}", "unsolvable"),
        (30, 12, "{in_order: [{camp: {terrain: city}, count: 2}, {camp: {terrain: city}, count: 2}]}", "unsolvable"),
        (30, 12, "{in_order: [{camp: {cells: J9}}, {camp: {terrain: city}}, {camp: {cells: J9}}]}", "unsolvable"),
        (12, 6, "{cross: {terrain: field}, count: 30}", "solvable"),
        (12, 6, "{cross: {terrain: field}, count: 31}", "unsolvable"),
    ],
)
def test_goals_that_defeat_a_plain_search_are_settled_within_the_budget(desk, side, days, goal, verdict):
    desk.document("hex-map", f"days: {days}\n{open_plain(side, [(1, 1), (3, 2), (2, 4)])}", "map.yaml")
    answer = desk.solve("secret-file", f"map: map.yaml\nmission: {{text: a, goal: {goal}}}").json
    assert (answer["verdict"], answer["undecided_starts"]) == (verdict, [])
