"""Each special, piece of equipment and objective, with the rulebook's worked examples."""

import pytest
from dark_agent.staging import Stage

from playproof.engine.dark_agent.rounds import TieBreak
from playproof.engine.dark_agent.scenario import NOBODY


@pytest.mark.parametrize(
    ("card", "how"),
    [
        ("jet-pack", {"cells": "C1 jet-pack"}),
        ("prisoner", {"captured": "prisoner"}),
        ("prisoner", {"cells": "C1 prisoner"}),
    ],
    ids=["jet-pack just collected", "prisoner held", "prisoner spotted"],
)
def test_the_rulebooks_swap_raises_the_attack_from_2_to_7(card, how):
    stage = Stage(**{**how, "cells": "A1 b2, B1 g3, E5 b5," + how.get("cells", "")}).play("spot A1; spot B1; spot C1")
    assert stage.attack() == 2
    assert stage.play(f"use {card} E5 B1").attack() == 7 and stage.holds("E5", "g3")
    stage.refuses(f"use {card} B1 E5", "can't use")


def test_the_rulebooks_boat_and_rifle_clear_the_way_to_an_objective():
    stage = Stage("A1 sniper-rifle, B2 scientist, C2 sentinel, E4 b1, E5 b2", hands="boat").play("spot A1; spot B2")
    assert stage.refuses("use sniper-rifle C2", "none of the player's").attack() == 0
    assert stage.play("use boat A1").refuses("attack B2", "guard").attack() == 3
    assert stage.play("use sniper-rifle C2").attack("C2") == 3 + 2
    assert stage.play("attack C2; roll 5 5").attack("B2") == 3
    stage.play("attack B2; roll 3 1 2 3")
    assert stage.names(stage.table.captured[0]) == ["scientist", "sentinel"] and stage.table.bonus_holder == 0


def test_the_rifle_spots_a_spy_too_but_without_its_bonus():
    stage = Stage("A1 b3, E4 g2, E5 prisoner, E1 dark-agent", hands="sniper-rifle").play("spot A1")
    stage.refuses("use sniper-rifle E5", "can't act").refuses("use sniper-rifle E1", "can't act")
    assert stage.play("use sniper-rifle E4; attack E4").attack("E4") == 3


def test_the_jet_pack_trades_with_a_sentinel_or_a_rival_and_the_agent_stays_active():
    stage = Stage("A1 b2, E4 sentinel, E5 neutral-agent, D4 dark-agent, D5 b3", hands="jet-pack").play("spot A1")
    for other in ("E5", "D4", "D5", "B1"):
        stage.refuses(f"use jet-pack A1 {other}", "can't act")
    stage.refuses("use jet-pack A1", "two cells").play("use jet-pack A1 E4; attack A1")
    assert stage.attack() == 2 and stage.holds("E4", "b2")


def test_adrenaline_counts_the_best_active_agent_again():
    assert Stage("A1 b2, B1 b3, E5 b5", hands="adrenaline").play("spot A1; spot B1; use adrenaline").attack() == 8


def test_the_vest_keeps_agents_on_the_theatre_after_a_failure():
    stage = Stage("A1 b2, B1 sentinel", hands="vest").play("spot A1; spot B1; use vest; attack B1; roll 6 6")
    assert stage.holds("A1", "b2") and stage.table.turn == "green" and not stage.table.hands[0]


def test_a_rivals_vest_is_lost_in_place_of_its_agent():
    stage = Stage("A1 b5, B1 g2", hands="|vest").play("spot A1; spot B1; attack B1; roll 1 1")
    assert stage.holds("B1", "g2") and stage.table.hands == ((), ()) and stage.table.captured == ((), ())
    stage.refuses("attack B1", "not spotted")
    stage = Stage("A1 b5, B1 g2", hands="|vest", rules="vest_saves_agent: false")
    assert stage.play("spot A1; spot B1; attack B1; roll 1 1").holds("B1", "-") and stage.table.hands[1]


def test_binoculars_put_two_attempt_markers_on_an_objective():
    stage = Stage("A1 b2, B1 scientist", hands="binoculars").play("spot A1; spot B1")
    stage.refuses("use binoculars A1", "can't act").play("use binoculars B1; attack B1; roll 2 2")
    assert stage.table.objectives_taken == 1 and not stage.table.attempts


def test_the_explosive_gets_past_guards():
    stage = Stage("A1 b2, B1 scientist, C1 sentinel, B2 g1", hands="explosive").play("spot A1; spot B1")
    stage.refuses("attack B1", "guard").play("use explosive; attack B1")


def test_the_satellite_briefcase_borrows_a_rival_satellite_once_in_a_column():
    stage = Stage("D2 b3", "bbb n - gg g", hands="satellite-briefcase satellite-briefcase")
    stage.refuses("use satellite-briefcase B1", "no rival").refuses("use satellite-briefcase D3", "so far")
    assert stage.play("use satellite-briefcase D2").attack() == 3
    stage.refuses("use satellite-briefcase D1", "already borrowed").play("use satellite-briefcase E1")


def test_the_satellite_briefcase_may_be_limited_by_row_instead():
    stage = Stage("", "bbb n - gg g", hands="satellite-briefcase satellite-briefcase", rules="borrow_once_per: row")
    stage.play("use satellite-briefcase D1").refuses("use satellite-briefcase E1", "for that row")
    assert stage.play("use satellite-briefcase D2").table.spotted == (stage.cell("D1"), stage.cell("D2"))


@pytest.mark.parametrize(("rules", "agent"), [("", "b2"), ("reinforce_with: highest", "b5")])
def test_the_boat_brings_in_an_agent_from_the_board(rules, agent):
    stage = Stage("A1 b1, B1 sentinel", hands="boat", rules=rules).refuses("use boat B1", "can't act")
    assert stage.play("use boat E5").holds("E5", agent) and stage.names(stage.table.discards) == ["boat", "vest"]


def test_a_reinforcement_needs_an_agent_in_reserve_and_may_need_an_empty_cell():
    Stage("A1 b1, A2 b2, A3 b3, A4 b5", hands="boat").refuses("use boat E5", "no agent left")
    stage = Stage("E4 -", hands="boat", rules="reinforce_over_equipment: false")
    stage.refuses("use boat E5", "can't act").play("use boat E4")


def test_support_must_be_resolved_at_any_time_and_stays():
    stage = Stage("A1 support, B1 adrenaline").play("spot A1; spot B1; use adrenaline").refuses("end", "resolved")
    stage.play("use support B1").refuses("use support E5", "can't use").play("end")
    assert stage.holds("A1", "support") and stage.holds("B1", "b1")
    Stage("A1 support, E1 b1, E2 b2, E3 b3, E4 b5").play("spot A1; end")


def test_media_moves_three_different_figures_before_anything_else():
    stage = Stage("A1 media, B2 b2, C3 sentinel, E4 g1, E1 dark-agent", hands="adrenaline").play("spot A1; spot B1")
    stage.refuses("use adrenaline", "resolved").refuses("use media E1 D1", "can't act")
    stage.refuses("use media C3 C5", "reach").play("use media B2 B1").refuses("use media B1 C1", "already been moved")
    assert stage.attack() == 2
    stage.play("use media C3 C4").refuses("end", "resolved").play("use media E4 E5; use adrenaline; end")
    assert stage.holds("C4", "sentinel") and stage.holds("C3", "vest") and stage.holds("A1", "media")


@pytest.mark.parametrize(("spy", "attack", "heir"), [("g3", 3, 1), ("neutral-agent", 2, NOBODY)])
def test_the_double_agent_turns_a_spy_and_its_token_passes_on(spy, attack, heir):
    stage = Stage(f"A1 double-agent, B1 {spy}, C1 scientist").play("spot B1; spot C1")
    stage.refuses("recruit B1", "does not hold").play("spot A1; recruit B1").refuses("recruit B1", "does not hold")
    assert stage.attack() == attack
    stage.play("attack C1; roll 6 6 6 6")
    assert stage.table.double_agent == heir and stage.holds("B1", spy)


def test_the_double_agent_turns_neither_a_sentinel_nor_the_dark_agent_and_keeps_till_later():
    stage = Stage("A1 double-agent, B1 sentinel, C1 dark-agent").play("spot A1; spot B1; spot C1")
    stage.refuses("recruit B1", "only a rival").refuses("recruit C1", "only a rival").play("end")
    assert stage.table.double_agent == 0


@pytest.mark.parametrize(("rules", "holder"), [("", 1), ("steal_double_agent: true", 0)])
def test_the_token_is_not_taken_from_another_player(rules, holder):
    stage = Stage("A1 double-agent", rules=rules)
    stage.table.double_agent = 1
    assert stage.play("spot A1").table.double_agent == holder


def test_the_prisoner_serves_once_a_turn_even_if_spotted_and_then_captured():
    stage = Stage("A1 b2, B1 prisoner, D5 b3, E5 sentinel", rules="un_vote: false")
    stage.play("spot A1; spot B1; use prisoner D5 E5; attack B1; roll 1 1 1 1")
    stage.refuses("use prisoner E5 D5", "can't use").pass_round().pass_turn()
    stage.play("move A D; use prisoner E5 D5")


def test_the_scientist_makes_all_its_holders_agents_invulnerable():
    stage = Stage("A1 b2, B1 g2, C1 sentinel", captured="scientist|scientist").play("spot A1; spot B1; spot C1")
    assert stage.refuses("attack B1", "invulnerable").play("attack C1; roll 6 6").holds("A1", "b2")


def test_the_nuclear_deterrent_adds_two_from_its_capture_on():
    stage = Stage("A1 b1, B1 nuclear-deterrent").play("spot A1; spot B1")
    assert stage.attack() == 1 and stage.play("attack B1; roll 1 1 1 1").attack() == 3
    later = Stage("A1 b1, B1 nuclear-deterrent", rules="powers_at_once: false")
    assert later.play("spot A1; spot B1; attack B1; roll 1 1 1 1").attack() == 1
    assert Stage("A1 b1", captured="nuclear-deterrent").play("spot A1").attack() == 3
    assert Stage("A1 b1", captured="|nuclear-deterrent").play("spot A1").attack() == 1


def test_the_control_centre_makes_every_satellite_a_super_satellite():
    Stage(captured="control-centre").refuses("super A", "already sees").play("spot A5; spot B5; spot C4")


def test_the_diplomatic_briefcase_doubles_a_vote_for_peace_only():
    peace, war = (Stage("A1 b1", captured="diplomatic-briefcase").pass_round() for _ in range(2))
    assert peace.play("vote peace; vote war").holds("A5", "b1")
    assert isinstance(war.play("vote war; vote peace").table.question, TieBreak)


def test_any_effect_goes_on_a_new_card_of_any_type():
    cards = """
        radar: {type: equipment, name: Radar, effect: super-satellites},
        armoury: {type: special, name: Armoury, effect: attack, amount: 4},
        smoke: {type: equipment, name: Smoke, effect: move, amount: 2, targets: dark-agent, reach: 0},
        sniper-rifle: {reach: 2, amount: 3}"""
    stage = Stage("A5 b1, B1 armoury, C5 sentinel, D5 sentinel, E1 dark-agent, E2 dark-agent", cards=cards,
                  hands="radar smoke sniper-rifle")  # fmt: skip
    assert stage.play("use radar; spot A5; spot B1").attack() == 5
    assert stage.refuses("use sniper-rifle D5", "reach").play("use sniper-rifle C5").attack("C5") == 8
    stage.play("use smoke E1 A1; use smoke E2 A2").refuses("use smoke A1 A3", "can't use")
