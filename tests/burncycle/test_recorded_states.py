"""The table after the last line of a record, where a replay's outcome alone would not show a wrong rule."""

import pytest
from burncycle.tabletop import game_of
from support import PROJECT

from playproof.engine.core import records

FAULTS = PROJECT / "tests" / "cases" / "faults"


def tables_of(folder):
    text = (FAULTS / folder / "game.txt").read_text(encoding="utf-8")
    return [
        table for _, table in records.play(game_of(FAULTS / folder / "mission.yaml", text), records.Record.parse(text))
    ]


def last_table(folder):
    return tables_of(folder)[-1]


def test_an_agent_that_a_reward_revives_in_front_of_a_guard_is_detected_at_once():
    bolts = [table.robots[0] for table in tables_of("revived-unseen")]
    shut_down = max(line for line, bolt in enumerate(bolts) if not bolt.energy)
    assert (bolts[shut_down + 1].energy, bolts[shut_down + 1].detected, bolts[-1].detected) == (3, True, True)


def test_a_guard_that_faces_a_blank_wall_does_not_see_a_robot_go_through_a_door():
    table = last_table("seen-through-wall")
    bolt, names = table.robots[0], table.floor.names
    assert (names[bolt.cell], names[bolt.token], bolt.detected) == ("C2", "C1", False)


def test_two_guards_in_file_both_advance():
    table = last_table("guards-in-file")
    assert [(guard.name, table.floor.names[guard.cell]) for guard in table.guards] == [
        ("hamster", "G1"),
        ("bollard", "H1"),
    ]


@pytest.mark.parametrize(("settings", "seen", "written"), [("", 3, 2), ("format: 2", 3, 2), ("format: 1", 4, 1)])
def test_the_stock_walker_sees_three_cells_but_in_a_record_from_before_the_errata(desk, settings, seen, written):
    game = game_of(desk.document("burncycle-mission"), settings)
    assert game.scenario.kit.guards["walker"].range == seen
    assert records.write(game, []).startswith(f"format: {written}\n")
