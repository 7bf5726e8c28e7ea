"""`solve`, and the wins that it keeps."""

from pathlib import Path
from random import Random

import pytest
from burncycle.plain_floors import write_plain_mission
from burncycle.tabletop import game_of
from support import read_yaml

from playproof.authoring.catalogue import stock_documents
from playproof.engine.burncycle.planner.policy import Planner
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.solver import planned_game
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

RECORDS = Path(__file__).parent / "records"
MISSIONS = stock_documents("burncycle-mission")


@pytest.mark.parametrize("name", MISSIONS)
def test_each_stock_mission_has_a_kept_win_at_each_player_count(desk, name):
    first, last = read_yaml(MISSIONS[name].read_text(encoding="utf-8"))["players"].split("-")
    for players in range(int(first), int(last) + 1):
        record = RECORDS / f"{name}-{players}.txt"
        assert f"players: {players}\ndifficulty: standard" in record.read_text(encoding="utf-8")
        assert desk.run("replay", MISSIONS[name], record, "--json").json["outcome"] == "team"


def test_a_win_is_told_round_by_round_and_its_record_replays(desk):
    path = desk.document("burncycle-mission")
    told = desk.run("solve", path, "--record", "win.txt").output
    assert "at attempt" in told and "round 1, floor 1, threat" in told and "done: “Use a terminal.”" in told
    assert "the team wins" in desk.run("replay", path, "win.txt").output
    assert "manche 1, étage 1" in desk.run("solve", path, "--lang", "fr").output
    assert desk.run("solve", path, "--json").json == desk.run("solve", path, "--json").json


@pytest.mark.parametrize("seed", range(100, 106))
def test_plain_floors_are_won(desk, seed):
    assert desk.run("solve", write_plain_mission(desk.folder, seed), "--json").json["verdict"] == "solvable"


@pytest.mark.parametrize(
    "goal",
    [
        "{enter: {room: Canteen, robot: all}}",
        "{hold: {room: Canteen, robot: all}}",
        "{carry: {marker: orb, zone: outside, robot: command-module}}",
        "{hubs: {layer: 4, count: 2}}",
        "{shut_down: 2}",
        "{all: [{terminals: {room: Reception}}, {never: {hold: Reception}}]}",
        "{all: [{terminals: 1}, {detected: {at_most: 0}}]}",
        "{in_order: [{enter: Canteen}, {enter: Mail room}, {enter: Canteen}]}",
    ],
)
def test_the_planner_understands_each_goal(desk, goal):
    setup = "{markers: {name: orb, at: H6}}"
    text = f"floors: {{plan: halcyon-1, setup: {setup}, objectives: {{text: Go., goal: {goal}}}}}"
    assert desk.solve("burncycle-mission", text).json["verdict"] == "solvable"


@pytest.mark.parametrize("seed", range(100, 104))
def test_plain_floors_with_a_ban_are_won(desk, seed):
    path = write_plain_mission(desk.folder, seed, floors=1, bans=True)
    assert "never" in path.read_text() and desk.run("solve", path, "--json").json["verdict"] == "solvable"


@pytest.mark.parametrize(
    ("goal", "ban"),
    [
        ("{terminals: {room: Reception}}", "{enter: {room: Reception, robot: agent}}"),
        ("{terminals: 1}", "{hold: Canteen}"),
        ("{enter: Reception}", "{hold: Reception}"),
        ("{terminals: 1}", "{terminals: {room: Reception}}"),
        ("{terminals: 1}", "{terminals: {robot: agent}}"),
        ("{terminals: 1}", "{terminals: 2}"),
        ("{caches: 1}", "{caches: {robot: agent}}"),
        ("{caches: 2}", "{caches_each: 1}"),
        ("{enter: Reception}", "{enter: {room: Reception, robot: all}}"),
        ("{terminals: 1}", "{carry: {marker: orb}}"),
        ("{carry: {marker: orb, zone: outside}}", "{carry: {marker: orb, robot: agent}}"),
        ("{hubs: {layer: 3}}", "{hubs: {layer: 1}}"),
        ("{hubs: 2}", "{hubs: 3}"),
        ("{terminals: 1}", "{shut_down: guard}"),
        ("{enter: Reception}", "{all: [{enter: Reception}, {hubs: 1}]}"),
        ("{enter: Reception}", "{never: {caches: 1}}"),
    ],
)
def test_the_planner_keeps_each_sort_of_ban(desk, goal, ban):
    objective = f"{{text: Go., goal: {{all: [{goal}, {{never: {ban}}}]}}}}"
    text = f"floors: {{plan: halcyon-1, setup: {{markers: {{name: orb, at: E8}}}}, objectives: {objective}}}"
    solved = desk.solve("burncycle-mission", text).json
    causes = {loss["cause"] for count in solved["by_players"] for loss in count["losses"]}
    assert solved["verdict"] == "solvable" and "objective" not in causes


@pytest.fixture
def few_attempts(monkeypatch):
    monkeypatch.setattr("playproof.engine.burncycle.solver.MOST_ATTEMPTS", 5)


def test_a_hopeless_clock_is_undecided_and_says_where_the_attempts_died(desk, few_attempts):
    desk.document("burncycle-components", "threat_cards: {fuse: {limit: 2}}", "box.yaml")
    text = """
        components: box.yaml
        threat_card: fuse
        floors:
          - plan: halcyon-1
            setup: {threat: 1}
            objectives: {text: Sit tight., goal: {hold: {zone: outside, rounds: 9}}}
    """
    outcome = desk.solve("burncycle-mission", text)
    assert (outcome.status, outcome.found) == (3, [("mission-undecided", 6)])
    assert "on floor 1 around round 1, where the threat ran out with “Sit tight.” still" in outcome.json["reason"]
    assert outcome.only["help"].startswith("lower the set-up's `threat`")
    assert outcome.json["by_players"][0]["losses"][0] == {"floor": 1, "round": 1, "cause": "threat"}


def test_a_forfeited_objective_is_named_at_its_line(desk, few_attempts):
    text = """
        floors:
          - plan: halcyon-1
            objectives:
              - {text: Use a terminal., goal: {terminals: 1}}
              - {text: Fly., goal: {never: {all: [{enter: {zone: outside}}, {hold: {cells: A1-L10}}]}}}
              - {text: Sit tight., goal: {hold: {zone: outside}}}
    """
    found = desk.solve("burncycle-mission", text).only
    assert (found["code"], found["line"]) == ("mission-undecided", 5)
    assert "“Fly.” was forfeited" in found["message"] and "`never`" in found["help"]


def test_a_goal_with_many_variants_uses_up_the_planners_steps_sooner(desk, monkeypatch):
    def decisions(choices):
        parts = [f"{{any: [{{never: {{hubs: {50 + n}}}}}, {{hubs: {70 + n}}}]}}" for n in range(choices)]
        goal = f"{{all: [{{hold: {{zone: outside, rounds: 90}}}}, {', '.join(parts)}]}}"
        text = f"floors: {{plan: halcyon-1, objectives: {{text: Go., goal: {goal}}}}}"
        game = game_of(desk.document("burncycle-mission", text))
        asked = []
        monkeypatch.setattr(type(game), "view", lambda table, seat: asked.append(seat) or table.copy())
        with pytest.raises(OutOfBudgetError):
            planned_game(game, Routes(game.scenario), 0, Budget(150))
        return len(asked)

    assert 0 < decisions(8) < decisions(1) / 2


def test_no_time_gives_undecided(desk):
    assert desk.solve("burncycle-mission", "", "--seconds", "0").json["verdict"] == "undecided"


def test_the_policy_plays_from_views_that_it_can_not_use_to_touch_the_game():
    table = game_of(MISSIONS["small-print"])
    dice, planner = Random(1), Planner(Routes(table.scenario), Random(1))
    while table.outcome is None:
        view = table.view("team")
        action = planner.choose(view, table.options) if table.turn == "team" else dice.choice(table.options())
        assert view == table.view("team")
        view.change(0, energy=-1)
        view.threat = -1
        assert table.robots[0].energy >= 0 <= table.threat
        table.apply(action)
    assert table.outcome == "team"


def test_the_planner_breaks_out_of_a_sealed_start_to_reach_a_guard(desk):
    posts = ", ".join(f"{{at: {cell}, facing: east, number: {n}}}" for n, cell in enumerate(["C2", "C5", "C8"], 1))
    desk.document("floor-plan", f"posts: [{posts}]\nrooms: {{name: Crate, area: I7-J8, safe: true}}", "plan.yaml")
    text = "start: Crate\nfloors: {plan: plan.yaml, objectives: {text: Go., goal: {shut_down: guard}}}"
    assert "falls" in desk.run("solve", desk.document("burncycle-mission", text)).output
