"""What `balance` has to say of a burncycle mission: its clock, its captains, and the two levels of its bots."""

from collections import Counter
from random import Random

import pytest
from burncycle.tabletop import game_of

from playproof.authoring.balancing.arena import Played
from playproof.authoring.games.burncycle.arena import Burncycle
from playproof.engine.burncycle.planner import attempt, bot_for
from playproof.engine.burncycle.planner.errands import Agenda
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.planner.situation import FAR_SIGHT, SHORT_SIGHT, Situation

CLOCK = "components: firewall\nthreat_card: closing-time\n"


def balance(desk, text, games, *args):
    return desk.run("balance", desk.document("burncycle-mission", text), "--games", games, "--jobs", 1, *args)


def sizes(report, breakdown):
    return {group: figures["games"] for group, figures in report["by"][breakdown].items()}


@pytest.fixture
def rig(monkeypatch):
    """Replaces the bots by games whose threat peaks in given parts of the track, with so many games for each."""

    def rigged(**levels):
        def play(self, match):
            part = list(Counter(levels[match.bots["team"]]).elements())[match.number]
            outcome, cause = ("corporation", "threat") if part == "100" else ("team", "won")
            return Played(outcome, 1, cause, [("threat", part, outcome)])

        monkeypatch.setattr(Burncycle, "play", play)

    return rigged


def test_a_long_track_is_warned_of_and_the_advice_makes_a_clock(desk):
    idle = balance(desk, "threat_card: night-watch", 20, "--json", "--strict", "--pdf", "b.pdf")
    assert (idle.status, idle.found) == (1, [("idle-threat", 1)])
    assert "ran out in 0 of 20 games" in " ".join(desk.printed("b.pdf").split())
    late = "floors: {plan: halcyon-1, setup: {threat: 6}, objectives: {text: Go., goal: {terminals: 1}}}"
    tight = balance(desk, CLOCK + late, 20, "--json")
    assert (
        tight.codes == []
        and round(tight.json["causes"]["threat"]["rate"] * 20) == sizes(tight.json, "threat")["100"] > 0
    )


@pytest.mark.parametrize(
    ("peaks", "warns"),
    [
        ({"0-25": 40, "25-50": 5, "50-75": 4, "100": 1}, True),
        ({"0-25": 48, "100": 2}, False),
        ({"0-25": 44, "50-75": 6}, False),
        ({"0-25": 19}, False),
    ],
)
def test_the_threat_is_idle_if_it_stays_low_and_hardly_ever_runs_out(desk, rig, peaks, warns):
    rig(casual=peaks)
    assert balance(desk, "", sum(peaks.values()), "--json").codes == ["idle-threat"] * warns


@pytest.mark.parametrize(
    ("text", "bots", "warns"),
    [
        ("allow: idle-threat", "casual", False),
        ("components: box.yaml\nthreat_card: mine", "casual", False),
        ("", "random", False),
        ("", "both", False),
        ("triggers: {when: round-end, if: {threat: {at_least: 5}}, then: lose}", "casual", False),
        ("triggers: {when: round-end, then: {threat: 1}}", "casual", True),
    ],
)
def test_a_low_threat_is_not_always_idle(desk, rig, text, bots, warns):
    desk.document("burncycle-components", "threat_cards: {mine: {stand_in: brownout}}", "box.yaml")
    rig(random={"0-25": 20}, casual={"0-25": 20}, expert={"75-100": 20})
    assert balance(desk, text, 20, "--json", "--bots", bots).codes == ["idle-threat"] * warns


def test_a_threat_that_is_idle_at_both_levels_is_told_once(desk, rig):
    rig(casual={"0-25": 20}, expert={"0-25": 20})
    told = balance(desk, "", 20, "--bots", "both", "--lang", "fr").output
    assert told.count("la menace n’a presque pas compté") == 1


def test_each_stock_captain_meets_each_player_count_unless_one_is_named(desk, monkeypatch):
    met, play = [], Burncycle.play
    monkeypatch.setattr(Burncycle, "play", lambda arena, match: met.append(play(arena, match)) or met[-1])
    drawn = balance(desk, "players: 1-3", 9, "--json").json
    assert sizes(drawn, "captain") == {"millstone": 3, "switchboard": 3, "tollgate": 3}
    assert len({tuple(group[:2] for group in game.groups if group[0] in ("players", "captain")) for game in met}) == 9
    assert sizes(balance(desk, "captain: millstone", 2, "--json").json, "captain") == {"millstone": 2}


def test_a_captain_with_whom_the_mission_can_not_be_set_up_is_not_drawn(desk):
    # Only Tollgate and Switchboard have a guard on post 1.
    marker = "{name: badge, held_by: guard, at: G1}"
    text = f"floors: {{plan: halcyon-1, setup: {{markers: {marker}}}, objectives: {{text: Go., goal: {{hubs: 1}}}}}}"
    run = balance(desk, text, 4, "--json")
    assert (run.status, run.codes, sizes(run.json, "captain")) == (0, [], {"switchboard": 2, "tollgate": 2})


def test_a_captain_who_leaves_the_team_no_way_to_win_is_played_and_shown(desk):
    text = CLOCK + "floors: {plan: halcyon-1, objectives: {text: Go., goal: {shut_down: 4}}}"
    by_captain = balance(desk, text, 3, "--json").json["by"]["captain"]
    assert len(by_captain) == 3 and by_captain["millstone"]["outcomes"]["team"]["rate"] == 0


def test_a_casual_team_makes_no_random_slips(desk):
    """Once the robots are placed, chance breaks ties between cells for guards and nothing else."""
    start = game_of(desk.document("burncycle-mission", CLOCK))

    def game(level):
        draws, random = [], Random(1)
        bot, table = bot_for(level, Routes(start.scenario), random), start.copy()
        before, actions = random.getstate(), []
        for action in attempt(table, bot, Random(1)):
            draws += [action.verb] * (random.getstate() != before)
            before = random.getstate()
            actions.append(action)
        return actions, set(draws)

    (casual, drawn_for), (expert, _) = game("casual"), game("expert")
    assert casual != expert and drawn_for <= {"place", "push", "toward"}


@pytest.mark.parametrize(("goal", "heeds_all"), [("{terminals: 1}", False), ("{detected: {at_most: 0}}", True)])
def test_a_casual_team_heeds_far_guards_only_when_it_must_not_be_seen(desk, goal, heeds_all):
    text = f"floors: {{plan: halcyon-1, objectives: {{text: Go., goal: {{all: [{{caches: 1}}, {goal}]}}}}}}"
    table = game_of(desk.document("burncycle-mission", text))
    routes = Routes(table.scenario)
    next(action for action in attempt(table, bot_for("casual", routes, Random(1)), Random(1)) if action.verb == "turn")
    agenda = Agenda(table, routes)
    agenda.assign()
    short, far = (Situation(table, routes, agenda, 1, 1, one).journey(table.module) for one in (SHORT_SIGHT, FAR_SIGHT))
    assert len(far.mover.heeded) == len(table.guards) and (short.mover.heeded == far.mover.heeded) == heeds_all


def test_the_team_makes_way_for_a_captive_that_has_an_errand(desk):
    report = desk.run("balance", "lost-property", "--games", 3, "--bots", "expert", "--jobs", 1, "--json").json
    assert report["outcomes"]["team"]["rate"] == 1 and report["length"]["mean"] < 12
