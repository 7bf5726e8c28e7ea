import json
import random
from pathlib import Path

import pytest
from contacts.exhaustive import COSTS, Puzzle, name

from playproof.authoring import solve
from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.engine.core.records import Record


@pytest.mark.parametrize("seed", range(8))
def test_the_solver_agrees_with_exhaustive_search(desk, seed):
    chance, verdicts = random.Random(seed), set()
    for _ in range(60):
        puzzle = Puzzle.random(chance)
        for path, document in zip(("map.yaml", "file.yaml"), puzzle.documents(), strict=True):
            desk.write(path, json.dumps(document))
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


def random_extras(chance, puzzle, file):
    """Adds a random event, cards and an ending to a file, with a goal that may use them."""
    cells = [name(cell) for cell, symbol in puzzle.cells.items() if symbol in COSTS and cell not in puzzle.gates]
    chance.shuffle(cells)
    event, goals = file["event"], [puzzle.random_goal(chance, 1), {"detected": {"at_most": chance.randrange(2)}}]
    for kind in chance.sample(["part", "bike", "hut", "saucer"], min(2, len(cells) // 3)):
        where = (
            {"at": cells.pop()}
            if chance.random() < 0.7
            else {"by": "alien", "among": {"cells": [cells.pop(), cells.pop()]}}
        )
        event["tokens"].append({"type": kind, **where})
        goals.append({"camp": {"near": {"of": {"token": kind}}}, "count": 2})
        if kind in ("part", "bike"):
            goals += [{"fetch": kind}, {"deliver": {"token": kind, "to": {"terrain": "field"}}}]
    terrain = {"of": {"terrain": chance.choice(["lake", "forest"])}, "becomes": chance.choice(["field", "lake"])}
    event["changes"] = {
        "from_day": chance.randint(1, puzzle.days),
        **chance.choice([{"terrain": terrain}, {"alien_extra_steps": -1}]),
    }
    event["die"] = [chance.randint(1, puzzle.days)] * (chance.random() < 0.15)
    file["equipment"] = {"alien": {"given": chance.sample(["b10", "b11", "b12", "b12", "b07"], 1)}}
    goal = {chance.choice(["all", "any", "in_order"]): chance.sample(goals, 2)}
    # The rules list one route to each cell, so routes can't be told apart here.
    goal = json.loads(json.dumps(goal).replace("cross", "camp"))
    file["mission"].update(goal=goal, ends_game=chance.random() < 0.3)


def every_win(state):
    if state.outcome == "alien":
        yield state
    for action in state.legal_actions():
        twin = state.copy()
        twin.apply(action)
        yield from every_win(twin)


@pytest.mark.parametrize("seed", range(4))
def test_with_events_and_cards_the_solver_agrees_with_every_game_that_the_rules_allow(desk, seed):
    chance, verdicts = random.Random(seed), set()
    for _ in range(25):
        puzzle = Puzzle.random(chance)
        puzzle.days, puzzle.steps = min(puzzle.days, 3), min(puzzle.steps, 2)
        board, file = puzzle.documents()
        random_extras(chance, puzzle, file)
        desk.write("map.yaml", json.dumps(board))
        (document,) = Project.open([Path(desk.write("file.yaml", json.dumps(file)))]).documents
        wins = list(every_win(kind_of(document).game(document, Record.parse("agents: off")).new_state()))
        starts = sorted({win.scenario.board.name(win.camps[0]) for win in wins})
        solution = solve("file.yaml", explain=True)
        assert solution.facts["winning_starts"] == starts, file
        assert solution.facts["earliest_day"] == min((win.mission_met_on for win in wins), default=None), file
        verdicts.add(solution.verdict)
    assert verdicts == {"solvable", "unsolvable"}
