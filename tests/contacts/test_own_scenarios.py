"""Scenarios with rules of their own, as fans would write them: each is proved, played by bots and printed."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "own_rules"
SCENARIOS = sorted(path for path in FOLDER.glob("*.yaml") if path.stem != "pieces")
WITH_A_HOUSE_RULE = {"bluff", "decoy", "dragon"}


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_it_is_proved_played_and_printed(desk, path):
    solved = desk.run("solve", path, "--json").json
    assert (solved["verdict"], solved["undecided_starts"]) == ("solvable", [])
    assert bool(solved["not_played"]) == (path.stem in WITH_A_HOUSE_RULE)
    assert desk.run("balance", path, "--games", "2", "--jobs", "1", "--json").json["games"] == 2
    assert desk.run("export", path, "-o", "out").status == 0 and desk.pages()
