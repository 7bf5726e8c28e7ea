"""What a `casual` bot must never get wrong."""

from collections import Counter
from copy import copy
from pathlib import Path
from random import Random

import pytest
from contacts.bot_games import STOCK, bots, changed, play, read, stock
from contacts.hunts import game_of, hunt

from playproof.engine.contacts.bots import bot_for
from playproof.engine.contacts.days import AgentsTurn
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.contacts.set_up import Keep
from playproof.engine.core.board import cells_in, mask_of
from playproof.engine.core.bots import candidates, playing
from playproof.schemas.contacts.secret_file import Deal, Deals, Team

OWN_RULES = Path(__file__).with_name("own_rules")


def ends(game, games, **strengths):
    return Counter(play(game, seed, **strengths)[1] for seed in range(games))


def choice(table, seed=0):
    return bot_for(table.turn, "casual", Random(seed)).choose(table.view(table.turn), table.options)


@pytest.mark.parametrize("name", STOCK)
def test_the_alien_alone_meets_every_stock_mission(name):
    assert ends(Hunt.begin(stock(name), with_agents=False), 8) == {"alien": 8}


@pytest.mark.parametrize("name", ["noise", "parts", "scorched", "triangle"])
def test_the_alien_alone_meets_missions_with_triggers(name):
    assert ends(Hunt.begin(read(OWN_RULES / f"{name}.yaml"), with_agents=False), 4) == {"alien": 4}


def test_the_alien_does_not_corner_itself(desk):
    """At one step a day, the spur that ends at A1 is a dead end."""
    board = "days: 6\ngrid: |\n  . . . . . m c\n   m m m . . m m\nzones: |\n  AAAABBC\n  AAAABBC\n"
    rules = "event: {rules: {alien_steps: 1}}\nmission: {text: a, goal: stay free}"
    assert ends(game_of(desk, f"agents: green\n{rules}", "agents: off", board), 30) == {"alien": 30}


@pytest.mark.parametrize("how", ["given", "drawn"])
@pytest.mark.parametrize(
    "goal",
    [
        "{all: [{camp: {cells: C3}, on_day: 2}, {camp: {cells: C3}, on_day: 5}]}",
        # Going back to a camp that has counted is no progress.
        "{camp: {cells: A1-E2}, count: 6}",
    ],
)
def test_the_alien_knows_what_a_repeated_camp_is_worth(desk, how, goal):
    cards = "equipment: {alien: {given: b12}}" * (how == "given")
    game = game_of(desk, f"agents: green\n{cards}\nmission: {{text: a, goal: {goal}}}", "agents: off")
    game.set_hand("alien", ["b12"])
    assert ends(game, 20) == {"alien": 20}


@pytest.mark.parametrize("name", ["king-of-the-mountains", "open-audition"])
def test_few_games_are_thrown_to_neither_side(name):
    """In one, an obstacle ends a mission with no day to spare. In the other, a capture can come too soon."""
    assert ends(Hunt.begin(stock(name)), 150)["neither"] <= 30


def can_try(table, cells, before=0):
    """By brute force: whether the Agents yet to play can try all those cells. Each turn must try one at least."""
    if not cells or not table.steps:
        return not cells
    if isinstance(table.question, AgentsTurn):
        if cells == before:
            return False
        before = cells
    for action in (action for action in table.options() if action.verb in ("to", "capture", "pass")):
        after, left = table.copy(), cells
        after.play(action)
        for clue in after.clues[len(table.clues) :]:
            left &= clue.cells
        if can_try(after, left, before):
            return True
    return False


@pytest.mark.parametrize("team", [("yellow", "pink"), ("green", "white", "red"), ("black", "blue")])
def test_the_agents_never_miss_a_certain_capture(team):
    start, found = Hunt.begin(changed(stock("salad-days"), agents=Team(named=team))), 0
    for seed in range(25):
        table, random = start.copy(), Random(seed)
        next(_ for _ in playing(table, {}, random) if isinstance(table.question, AgentsTurn))
        near = list(cells_in(possible_cells(table) & table.scenario.board.within(1 << table.alien, 2)))
        table.tell(mask_of([table.alien, *random.choices(near, k=2)]))
        # With the Alien off the board, every try fails and shows its cells.
        empty = table.copy()
        empty.routes, empty.steps = (*table.routes[:-1], (9999,)), table.steps[:1]
        if can_try(empty, possible_cells(table)):
            found += 1
            list(playing(table, bots(seed), random))
            assert (table.outcome, table.day) == ("agents", 1), seed
    assert found >= 4


@pytest.mark.parametrize(
    ("team", "card", "told"),
    [
        ("yellow, green", "", ["B3", "C5"]),
        ("green", "a04", ["F2"]),
        ("green", "a08", ["H3"]),
        ("green", "a09", ["F2"]),
        ("green", "a09", ["F4", "F5"]),
        ("green", "a11", ["D7"]),
        ("red", "", ["E4", "F4", "F5"]),
    ],
)
def test_the_agents_combine_moves_skills_and_cards_for_a_capture(desk, team, card, told):
    for seed in range(6):
        near = {"B3": "B2", "F2": "F1", "H3": "H2", "F4": "F3", "D7": "E7", "E4": "E3"}[told[0]]
        table = hunt(desk, team, near, f"move {told[0]}", agents=card)
        table.tell(sum(1 << table.read(f"start {name}").cells[0] for name in told))
        list(playing(table, bots(seed), Random(seed)))
        assert (table.outcome, table.day) == ("agents", 1)


def kept(scenario, side, drawn):
    table = Hunt.begin(changed(scenario, mission_cards=Deals(**{side: Deal(draw=2, keep=1)})))
    for name in drawn:
        table.apply(table.read(f"draw {name}"))
    assert isinstance(table.question, Keep)
    return {choice(table, seed).names[0] for seed in range(12)}


@pytest.mark.parametrize(
    ("team", "hopeless", "other"),
    [
        (("pink", "red"), "paperwork", "dragnet"),
        (("white",), "divers", "door-to-door"),
        (("white", "red"), "low-profile", "divers"),
    ],
)
def test_the_agents_keep_a_mission_card_that_their_team_can_meet(team, hopeless, other):
    assert kept(changed(stock("salad-days"), agents=Team(named=team)), "agents", (hopeless, other)) == {other}


def test_the_alien_keeps_a_mission_card_that_it_can_meet(desk):
    """There is one city in reach, and the Tourist needs two."""
    board = "days: 4\ngrid: |\n  . . f f . . m c\n   . c f . . . m m\nzones: |\n  AAAABBCC\n  AAAABBCC\n"
    scenario = game_of(desk, "agents: green\nmission: {text: a, goal: stay free}", board=board).scenario
    assert kept(scenario, "alien", ("tourist", "botanist")) == {"botanist"}


def test_the_alien_avoids_what_an_announcement_would_give_away(desk):
    def long_moves(then):
        rules = f"event: {{counters: {{n: {{max: 9, secret: true}}}}, triggers: {{when: {{steps: 4}}, then: {then}}}}}"
        game, count = game_of(desk, f"agents: green\n{rules}\nmission: {{text: a, goal: stay free}}"), 0
        for seed in range(10):
            table = game.copy()
            moves = playing(table, bots(seed, agents="random"), Random(seed))
            count += sum(action.verb == "move" and table.steps_spent >= 4 for action in moves)
        return count

    assert long_moves("{announce: cell}") * 3 < long_moves("{add: {n: 1}}")


@pytest.mark.parametrize(("then", "is_sought"), [("{win: agents}", True), ("{win: alien}", False)])
def test_the_agents_weigh_a_trigger_by_its_effect(desk, then, is_sought):
    cells = "I3" if is_sought else "C2-F6"
    rules = f"event: {{triggers: {{when: {{visit: {{cells: {cells}}}}}, then: {then}}}}}"
    game, fired = game_of(desk, f"agents: yellow\n{rules}\nmission: {{text: a, goal: stay free}}"), 0
    for seed in range(15):
        table = game.copy()
        list(playing(table, bots(seed), Random(seed)))
        fired += table.ending == "trigger"
    assert fired >= 13 if is_sought else fired == 0


def test_a_bot_joins_a_game_at_any_point_and_offers_legal_candidates():
    table, several = Hunt.begin(stock("twitchers")), 0
    for _ in playing(table, bots(3), Random(3)):
        if (seat := table.turn) in table.seats:
            offered = candidates(copy(bot_for(seat, "casual", Random(0))), table.view(seat), table.options, 3)
            assert 1 <= len(offered) == len(set(offered)) <= 3
            assert not any(map(table.why_not, offered))
            several += len(offered) > 1
    assert several >= 5
