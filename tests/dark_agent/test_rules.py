"""Each rule of Dark Agent, and each setting that changes one."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from dark_agent.staging import Stage, roll_on, table_of
from support import PROJECT

from playproof.engine.dark_agent.captures import capture_odds
from playproof.engine.dark_agent.rounds import Launch
from playproof.engine.dark_agent.scenario import NOBODY

STOCK = PROJECT / "content/dark-agent/theatres"


def dealt(name, players, seed=0):
    table = roll_on(table_of(STOCK / f"{name}.yaml", players), Random(seed))
    return table, [table.scenario.pieces[card] for card in table.grid]


def launch_all(table):
    """The seats in the order in which they launch."""
    order = []
    while isinstance(table.question, Launch):
        order.append(table.turn)
        table.apply(table.options()[0])
    return order


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deal_fills_each_zone_from_its_deck(players):
    table, grid = dealt("open-city", players)
    letters = {"agent": "A", "neutral": "A", "sentinel": "S"}
    drawn = "".join(letters.get(piece.type, piece.type[0].upper()) for piece in grid)
    assert drawn == "EASESAE" + "SOEAEOS" + "AESDSEA" + "SOESEOS" + "ESAOESE"
    assert sorted((p.owner, p.level) for p in grid if p.type == "agent") == [(seat, 1) for seat in range(players)]
    assert sum(column.count(NOBODY) for column in table.space) == {2: 7, 3: 5, 4: 3}[players]


def test_fixed_cards_and_posts_stay_put_while_the_rest_is_shuffled():
    grids = [[piece.label for piece in dealt("polar-station", 3, seed)[1]] for seed in range(4)]
    kept = {(grid[1], grid[3], grid[5], grid[10], grid[28]) for grid in grids}
    assert kept == {("blue/recruit", "green/recruit", "red/recruit", "neutral-agent", "control-centre")}
    assert len(set(map(tuple, grids))) == 4


def test_satellites_are_launched_from_the_last_player_into_columns_with_room():
    table, _ = dealt("open-city", 3)
    assert launch_all(table) == ["red", "green", "blue"] * 3 and table.turn == "blue"
    assert [len(column) for column in table.space] == [3, 3, 3, 3, 1, 0, 1]


def test_satellites_may_be_launched_all_at_once(desk):
    table = table_of(desk.folder / desk.document("theatre", "rules: {launch: all-at-once}"))
    assert launch_all(roll_on(table, Random(0))) == ["green"] * 3 + ["blue"] * 3


def test_a_captured_agent_may_go_back_to_its_owner():
    stage = Stage("A1 b3, B1 g2", rules="captured_agents: returned").play("spot A1; spot B1; attack B1; roll 1 1")
    assert stage.holds("B1", "-") and stage.table.scores == [3, 0] and stage.piece("g2") in stage.table.reserves[1]


def test_the_change_of_orbit_is_compulsory_and_comes_first():
    stage = Stage(moved=False).refuses("spot A1", "compulsory").refuses("end", "compulsory")
    stage.refuses("move A A", "new orbits").play("move A B").refuses("move B A", "new orbits")
    stage.play("spot B1").refuses("move C D", "no place")


def test_each_satellite_moves_once_and_orbit_moves_limits_how_many():
    Stage(moved=False).play("move A D").refuses("move D E", "can still move").play("move B D; move C D")
    Stage(moved=False, rules="orbit_moves: 1").play("move A D").refuses("move B D", "no more")


def test_a_full_column_takes_a_swap_unless_it_is_a_super_satellite():
    stage = Stage(space="b b b ggg rrn", players=3, moved=False)
    stage.refuses("move A E", "no room").refuses("swap A D green", "one colour").refuses("swap A B blue", "no such")
    stage.play("swap A E red; swap B E neutral")
    assert stage.table.space == ((2,), (NOBODY,), (0,), (1, 1, 1), (0, 0, 2))
    Stage(rules="column_capacity: 4", space="b b b ggg -", moved=False).play("move A D")


def test_a_player_with_no_legal_change_of_orbit_goes_on():
    Stage(space="bbb ggg rrr yyy ggg", players=4, moved=False).play("spot A1; end")


def test_a_satellite_spots_one_card_as_deep_as_its_column_has_satellites():
    stage = Stage(space="b bgn b g -").refuses("spot A2", "so far").refuses("spot B4", "so far")
    stage.refuses("spot D1", "no satellite").play("spot B3").refuses("spot B1", "no satellite")
    Stage(space="b bgn b g -", rules="sight: own").refuses("spot B2", "so far").play("spot B1")


def test_three_of_a_colour_see_the_whole_column():
    Stage(space="bbb - - - -").play("spot A5").refuses("spot A5", "already").play("spot A4; spot A1")


def test_the_super_satellite_token_serves_once_on_one_column_and_adds_no_marker():
    stage = Stage(space="bb b g - -").refuses("super C", "no satellite").play("super A; spot A5; spot A4")
    stage.refuses("spot A3", "no satellite").refuses("spot B2", "so far").refuses("super B", "no super-satellite")
    Stage(rules="super_satellites: 2").play("super A; super B; spot A5; spot B5")


def test_spotting_is_over_once_the_second_phase_begins():
    Stage("A1 adrenaline").play("spot A1; use adrenaline").refuses("spot B1", "no place")


def test_equipment_is_collected_kept_used_once_and_replaced():
    stage = Stage("A1 adrenaline, B1 explosive").play("spot A1; spot B1; use explosive")
    stage.refuses("use explosive", "can't use").play("end")
    assert stage.names(stage.table.hands[0]) == ["adrenaline"] and stage.names(stage.table.discards) == ["explosive"]
    stage.refuses("deal B1 boat", "can't be dealt").refuses("deal A1 sentinel", "can't be dealt")
    assert stage.play("deal A1 boat; deal B1 vest").holds("A1", "boat")
    assert stage.table.turn == "green" and not stage.table.spotted and not stage.table.perks


@pytest.mark.parametrize(("rules", "laid"), [("", "explosive"), ("reshuffle: false", "-")])
def test_an_empty_deck_is_made_again_from_the_discards(rules, laid):
    stage = Stage("A1 explosive", rules=rules)
    stage.table.decks = ((),) * 5
    assert stage.play("spot A1; use explosive; end").refill().holds("A1", laid)


@pytest.mark.parametrize(("rules", "attack"), [("", 5), ("attack: highest", 3)])
def test_the_attack_comes_from_the_spotted_agents(rules, attack):
    assert Stage("A1 b2, B1 b3, D1 b5, C1 g5", rules=rules).play("spot A1; spot B1; spot C1").attack() == attack


def test_an_attack_needs_a_spotted_agent_and_a_spotted_target():
    stage = Stage("A1 b2, B1 sentinel, C1 sentinel").play("spot B1").refuses("attack B1", "none of the player's")
    stage.play("spot A1").refuses("attack C1", "not spotted").refuses("attack A1", "nothing to capture")


@pytest.mark.parametrize(
    ("target", "dice", "points"),
    [("g2", 2, 2), ("g3", 3, 3), ("g5", 4, 5), ("neutral-agent", 2, 1), ("sentinel", 2, 2), ("dark-agent", 6, 7)],
)
def test_a_target_is_captured_if_no_die_shows_more_than_the_attack(target, dice, points):
    won, lost = (Stage(f"A1 b3, B1 {target}").play("spot A1; spot B1; attack B1") for _ in range(2))
    won.refuses("roll 3", "not the dice").refuses("roll 7" + " 3" * (dice - 1), "not the dice")
    assert won.play("roll" + " 3" * dice).holds("B1", "-") and won.table.scores == [3 + points, 0]
    assert won.table.turn == "blue"
    assert lost.play("roll 4" + " 1" * (dice - 1)).refill().holds("B1", target) and lost.table.turn == "green"


def test_the_die_and_the_test_of_a_capture_are_settings():
    line = "spot A1; spot B1; attack B1; roll "
    assert Stage("A1 b3, B1 sentinel", rules="capture: total").play(line + "2 2").holds("B1", "sentinel")
    assert Stage("A1 b3, B1 sentinel", rules="capture: total").play(line + "2 1").holds("B1", "-")
    assert Stage("A1 b3, B1 sentinel", rules="die: [0, 9]").play(line + "0 9").holds("B1", "sentinel")
    below = "capture: each-die-below"
    assert Stage("A1 b3, B1 sentinel", rules=below).play(line + "3 1").holds("B1", "sentinel")
    assert Stage("A1 b3, B1 sentinel", rules=below).play(line + "2 2").holds("B1", "-")


@pytest.mark.parametrize("rules", ["", "capture: total, die: [0, 1, 1, 3]", "capture: each-die-below"])
def test_the_odds_are_the_share_of_rolls_that_capture(rules):
    for level in (1, 2, 3, 5):
        stage = Stage(f"A1 b{level}, B1 g3", rules=rules).play("spot A1; spot B1; attack B1")
        rolls, wins = stage.table.options(), 0
        assert sorted(tuple(map(int, roll.names)) for roll in rolls) == sorted(
            product(stage.scenario.settings.die, repeat=3)
        )
        for roll in rolls:
            (after := stage.table.copy()).apply(roll)
            wins += bool(after.captured[0])
        assert capture_odds(stage.scenario.settings, 3, level) == Fraction(wins, len(rolls))


@pytest.mark.parametrize(("setting", "recalled"), [("all", {2, 3}), ("highest", {3}), ("none", set())])
def test_a_failure_recalls_active_agents_but_not_the_invulnerable_one(setting, recalled):
    stage = Stage("A1 b1, A2 b2, A3 b3, D4 sentinel", "bbb - - - -", hands="sniper-rifle",
                  rules=f"failure_recalls: {setting}, die: [1, 20]")  # fmt: skip
    stage.play("spot A1; spot A2; spot A3; use sniper-rifle D4; attack D4; roll 1 20")
    assert {stage.scenario.pieces[index].level for index in stage.table.reserves[0]} == {5, *recalled}


def test_the_lowest_agent_is_invulnerable():
    Stage("A1 b5, B1 g1").play("spot A1; spot B1").refuses("attack B1", "invulnerable")
    stage = Stage("A1 b5, B1 g1", rules="capture_invulnerable: true")
    assert stage.play("spot A1; spot B1; attack B1; roll 5").holds("B1", "-")


@pytest.mark.parametrize(
    ("neighbour", "rules", "guards"),
    [
        ("D1 sentinel", "", True),
        ("C2 g1", "", True),
        ("C2 b2", "", False),
        ("C2 neutral-agent", "", False),
        ("C2 dark-agent", "", False),
        ("C2 neutral-agent", "guards: neutral", True),
        ("D2 sentinel", "", False),
        ("D2 sentinel", "diagonal_guards: true", True),
        ("C5 sentinel", "", False),
    ],
)
def test_a_guard_next_to_an_objective_stops_the_attack(neighbour, rules, guards):
    stage = Stage(f"A1 b3, C1 scientist, {neighbour}", rules=rules).play("spot A1; spot C1")
    stage.refuses("attack C1", "guard") if guards else stage.play("attack C1")


@pytest.mark.parametrize(
    ("rules", "dice"), [("", 3), ("failure_attempts: 0", 4), ("attempt_dice: 2", 2), ("failure_attempts: 8", 1)]
)
def test_a_failure_leaves_attempt_markers_that_take_dice_away(rules, dice):
    stage = Stage("A1 b1, B1 scientist, D1 g5", "b bg b - g", rules=rules)
    stage.play("spot A1; spot B1; attack B1; roll 1 1 1 2; move E D; spot D1; spot B1; end").play("vote war; vote war")
    stage.play("move C E; spot A1; spot B1; attack B1")
    assert len(stage.table.options()) == 6**dice


def test_the_bonus_goes_to_whoever_took_the_latest_objective():
    stage = Stage("A1 b1, B3 scientist, D1 g1, E3 prisoner", "b bnn - g gnn", rules="last_objective_bonus: 4")
    assert stage.play("spot A1; spot B3; attack B3; roll 1 1 1 1").table.scores == [1 + 5 + 4, 1]
    stage.play("end").refill().skip_orbit()
    assert stage.play("spot D1; spot E3; attack E3; roll 1 1 1 1").table.scores == [1 + 5, 1 + 5 + 4]


def test_the_game_ends_with_the_last_required_objective():
    line = "spot A1; spot B1; attack B1; roll 1 1 1 1"
    stage = Stage("A1 b1, B1 scientist", required=1).play(line)
    assert (stage.table.outcome, stage.table.scores) == ("blue", [1 + 5 + 3, 0])
    stage = Stage("A1 b1, B1 scientist", required=1, rules="finish_round: true").play(line).play("end").refill()
    assert stage.table.turn == "green" and stage.pass_turn().table.outcome == "blue"


@pytest.mark.parametrize(("cells", "outcome"), [("A1 b2, B1 g3", "green"), ("A1 b2, B1 g2", "tie")])
def test_the_game_ends_after_ten_rounds_and_agents_on_the_theatre_score(cells, outcome):
    stage = Stage(cells, rules="un_vote: false")
    for _ in range(10):
        assert stage.table.outcome is None
        stage.pass_round()
    assert stage.table.outcome == outcome


@pytest.mark.parametrize(
    ("votes", "rotates"),
    [
        ("vote peace; vote peace; vote war", True),
        ("vote peace; vote war; vote war", False),
        ("vote peace; vote war; roll 3", True),
        ("vote war; vote peace; roll 4", False),
    ],
)
def test_peace_sends_the_nearest_strip_to_the_far_end(votes, rotates):
    stage = Stage("A1 b1, B2 sentinel, C5 prisoner", players=votes.count("vote")).pass_round().play(votes)
    places = ("A5", "B1", "C4") if rotates else ("A1", "B2", "C5")
    assert all(map(stage.holds, places, ("b1", "sentinel", "prisoner"))) and stage.table.round == 2


def test_a_vote_is_hidden_from_the_others_until_all_have_voted():
    peace, war = (Stage(players=3).pass_round().play(f"vote {side}").table for side in ("peace", "war"))
    assert peace.view("green") == war.view("green") and peace.view("blue") != war.view("blue")


def test_the_last_player_starts_the_next_round_and_play_goes_clockwise():
    stage = Stage(players=3, rules="un_vote: false")
    assert [stage.pass_turn().table.seat for _ in range(11)][2:] == [2, 0, 1, 1, 2, 0, 0, 1, 2]


@pytest.mark.parametrize(
    ("cells", "rules", "first"),
    [
        ("A1 g2", "", "blue"),
        ("A1 b2", "", "green"),
        ("", "", "green"),
        ("A1 b2", "duel_first_player: most-points", "blue"),
    ],
)
def test_with_two_players_the_points_decide_who_starts(cells, rules, first):
    assert Stage(cells, rules=rules).pass_round().play("vote war; vote war").table.turn == first
