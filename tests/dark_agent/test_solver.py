"""Verdicts, records, and what holds in every game."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from dark_agent.staging import table_of
from support import PROJECT, completed

from playproof.authoring import load
from playproof.engine.core import records
from playproof.engine.core.actions import Action
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.engine.dark_agent import solver
from playproof.engine.dark_agent.obstacles import bounds_of
from playproof.engine.dark_agent.planner import Planner
from playproof.engine.dark_agent.scenario import EMPTY
from playproof.engine.dark_agent.solver import LONG_SHOT, STEPS, is_ruled_out, luck_of, solve, try_everything
from playproof.engine.dark_agent.turns import Turn

STOCK = sorted((PROJECT / "content/dark-agent/theatres").glob("*.yaml"))
ONLY_VESTS = "decks: {equipment: vest, objectives: scientist}\ncopies: {vest: 20}"
# Small enough for every game to be tried.
TINY = f"rounds: 1\n{ONLY_VESTS}\nrules: {{satellites: 2, super_satellites: 0, orbit_moves: 1, sight: own}}"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("path", STOCK, ids=lambda path: path.stem)
def test_a_stock_theatre_is_solvable_and_its_record_replays(desk, path, players):
    solved = desk.run("solve", path, "--players", players, "--record", "win.txt", "--json").json
    assert (solved["verdict"], solved["players"]) == ("solvable", {str(players): "solvable"})
    assert solved["diagnostics"] == []
    assert f"players: {players}" in (desk.folder / "win.txt").read_text(encoding="utf-8")
    required = table_of(path).scenario.required
    assert f"{required} objectives of {required} captured" in desk.run("replay", path, "win.txt").output


def test_solve_gives_the_exact_odds_of_every_target(desk):
    odds = desk.solve("theatre").json["odds"]
    assert odds["prisoner"] == {"1": "1/1296", "2": "1/81", "3": "1/16", "4": "16/81", "5": "625/1296", "6": "1"}
    assert "(Dark Agent): 1 → 1/46656" in desk.run("solve", "example.yaml").output


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (f"grid: |\n  1 2\n  E E\n  E E\n  O E\n{TINY}", 5, "A4 can never be spotted"),
        (f"grid: |\n  1 O 2\n  E E E\n{ONLY_VESTS}", 2, "guarded for good"),
        ("rules: {die: [50, 60]}", 1, "takes an attack of 50"),
        ("decks: {agents: [], specials: sentinel}", 1, "no agent can ever attack"),
        (f"rules: {{satellites: 1}}\ngrid: |\n  1 O E 2\n  E E E E\n{ONLY_VESTS}", 1, "one satellite"),
        (
            "rounds: 1\ngrid: |\n  1 O O\n  E O 2\nobjectives: 3\nrules: {satellites: 2}\n"
            "copies: {satellite-briefcase: 0}",
            1,
            "a turn takes 1 at most",
        ),
        (f"{TINY}\ngrid: |\n  1 E 2\n  E O E", 1, "every possible game"),
    ],
)
def test_unsolvable_comes_with_its_proof_at_the_line_to_change(desk, text, line, reason):
    solved = desk.solve("theatre", text)
    assert (solved.status, solved.json["verdict"], solved.found) == (1, "unsolvable", [("mission-unsolvable", line)])
    assert reason in solved.json["reason"] and "guessed rules" in solved.json["assumed"]


def test_check_does_not_repeat_the_verdicts_reason_as_a_warning(desk):
    assert desk.check("theatre", f"grid: |\n  1 O 2\n  E E E\n{ONLY_VESTS}").codes == ["mission-unsolvable"]


def test_the_nearest_fixes_are_ones_that_work(desk):
    text = "grid: |\n  1 O E O 2\n  E E O E E\nrules: {satellites: 2}\ncopies: {satellite-briefcase: 0}\n"
    assert "becomes solvable" not in desk.solve("theatre", text + "rounds: 1\nobjectives: 3").only["help"]
    offered = desk.check("theatre", text + "rounds: 1\nobjectives: 3").only["help"]
    longer, fewer = re.findall(r"`(\w+: \d)`", offered)
    assert desk.solve("theatre", f"{text}{longer}\nobjectives: 3").status == 0
    assert desk.solve("theatre", f"{text}rounds: 1\n{fewer}").status == 0


def test_the_verdict_covers_each_player_count(desk):
    text = f"players: [2, 3]\ngrid: |\n  1 O 3 2\n  E E E E\n{ONLY_VESTS}"
    solved = desk.solve("theatre", text).json
    assert solved["players"] == {"2": "solvable", "3": "unsolvable"} and solved["reason"].startswith("with 3 players")
    assert desk.solve("theatre", text, "--players", 2).status == 0
    refused = desk.run("solve", desk.document("theatre", text), "--players", 4)
    assert refused.status == 2 and "not `4`" in refused.output


# Agents of level 1 and nothing to strengthen them, against two objectives of four dice.
WEAK = """grid: |
  1 O E O 2
  E E E E E
objectives: 2
decks: {equipment: vest, objectives: [scientist, diplomatic-briefcase]}
copies: {vest: 20}
"""


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(solver, "_STEPS_FOR_BETTER_ODDS", 2_000)


def test_a_win_that_needs_luck_is_a_warning_with_its_odds(desk, short_search):
    checked = desk.check("theatre", f"rounds: 1\n{WEAK}")
    assert (checked.status, checked.found) == (0, [("win-needs-luck", 1)])
    assert "1 time in 1,679,616" in checked.only["words"] and "odds of 1/1296" in checked.only["words"]
    solved = desk.solve("theatre", f"rounds: 1\n{WEAK}")
    assert (solved.status, solved.json["verdict"], solved.codes) == (0, "solvable", ["win-needs-luck"])
    accepted = f"rounds: 1\n{WEAK}allow: win-needs-luck"
    assert desk.check("theatre", accepted).codes == desk.solve("theatre", accepted).codes == []


@pytest.mark.parametrize(("die", "chance"), [("[1, 2, 2]", "1 time in 6,561"), ("[1, 2]", "1 time in 256")])
def test_captures_that_are_each_above_one_in_a_hundred_can_be_a_long_shot_together(desk, short_search, die, chance):
    text = f"rounds: 1\n{WEAK}rules: {{die: {die}, failure_attempts: 0}}"
    assert chance in desk.check("theatre", text).only["words"]


def test_a_theatre_is_no_long_shot_when_failures_have_time_to_wear_the_dice_down(desk):
    assert desk.check("theatre", f"rounds: 10\n{WEAK}").codes == []
    answer = solve(table_of(desk.folder / "example.yaml").scenario, Budget(STEPS))
    assert LONG_SHOT <= answer.luck <= Fraction(1, 36)


def test_the_luck_of_a_game_counts_its_failures_and_its_captures(desk):
    table = table_of(desk.folder / desk.document("theatre", f"rounds: 1\n{WEAK}fixed: {{scientist: B1}}"))
    actions = []
    while table.turn == "chance":
        actions.append(table.options()[0])
        table.apply(actions[-1])
    launch = "launch E; launch A; launch C; launch C; launch D; launch D"
    blue = "move C B; spot A1; spot B1; attack B1; roll 6 1 1 1"
    green = "move C B; spot E1; spot D1; attack D1; roll 1 1 1 1"
    actions += [table.read(line) for line in f"{launch}; {blue}; {green}".split(";")]
    assert luck_of(table.scenario, actions) == Fraction(1295, 1296) * Fraction(1, 1296)


def test_a_win_is_found_that_needs_the_double_agent(desk):
    text = "decks: {agents: [], specials: double-agent}"
    assert desk.solve("theatre", text, "--record", "win.txt").status == 0
    assert "\nrecruit " in (desk.folder / "win.txt").read_text(encoding="utf-8")


def test_drawing_from_a_huge_deck_is_paid_for_from_the_budget(desk):
    cards = "".join(f"\n  gadget{n}: {{type: equipment, name: G, count: 99, effect: protect}}" for n in range(100))
    desk.document("dark-agent-components", f"cards:{cards}", "cards.yaml")
    scenario, budget = table_of(desk.folder / desk.document("theatre", "components: cards.yaml")).scenario, Budget(10)
    with pytest.raises(OutOfBudgetError):
        Planner(scenario, Random(0), 0).game(budget)
    assert budget.left < -30


def test_a_search_that_is_cut_short_is_undecided(desk):
    solved = desk.solve("theatre", "", "--seconds", 0)
    assert (solved.status, solved.json["verdict"]) == (3, "undecided")


def test_trying_everything_finds_a_win_that_replays(desk):
    start = table_of(desk.folder / desk.document("theatre", f"{TINY}\ngrid: |\n  1 E 2\n  O E E"))
    actions = try_everything(start.scenario, Budget())
    assert records.proved(start, actions)[1].is_won


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fly A", "not an action"),
        ("launch", "launch C"),
        ("launch Z", "not a column"),
        ("spot A1", "`launch A`"),
    ],
)
def test_replay_names_the_line_that_is_wrong(desk, line, words):
    desk.document("theatre", f"grid: |\n  1 O\n  E 2\n{ONLY_VESTS}")
    desk.write("game.txt", f"players: 2\nDeal b1, Scientist\ndeal A2 vest\n{line}\n")
    found = desk.run("replay", "example.yaml", "game.txt", "--json").only
    assert (found["code"], found["line"]) == ("illegal-record", 4) and words in found["words"]


def cards_on(table):
    piles = [table.grid, table.discards, *table.decks, *table.reserves, *table.hands, *table.captured]
    return Counter(card for pile in piles for card in pile if card != EMPTY)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_conserve_cards_and_satellites_and_replay(players):
    for seed, path in enumerate(STOCK):
        start, random = table_of(path, players), Random(seed * players)
        scenario, table, played = start.scenario, start.copy(), []
        box = Counter({card: piece.count for card, piece in scenario.pieces.items()})
        while table.outcome is None:
            legal = table.options()
            # Ending a turn is put off, so that cards get used.
            action = random.choice(legal if len(legal) > 99 else [a for a in legal if a.verb != "end"] or legal)
            table.apply(action)
            played.append(action)
            assert cards_on(table) == box and max(map(len, table.space)) <= 3
        assert sum(map(len, table.space)) == 3 * players + len(scenario.neutral_satellites)
        assert records.proved(start, played)[1] == table


def test_the_legal_actions_are_all_those_that_the_rules_allow():
    start, random = table_of(STOCK[0], 3), Random(1)
    scenario, table = start.scenario, start.copy()
    cells, columns = range(len(scenario.zones)), range(scenario.columns)
    fixed = [Action("end"), *(Action(verb, cells=(cell,)) for verb in ("spot", "attack", "recruit") for cell in cells)]
    fixed += [Action("super", cells=(a,)) for a in columns]
    fixed += [Action("move", cells=(a, b)) for a in columns for b in columns]
    fixed += [Action("swap", "", (who,), (a, b)) for a in columns for b in columns for who in ("neutral", *table.seats)]
    aims = [(), *((a,) for a in cells), *((a, b) for a in cells for b in cells)]
    while table.outcome is None:
        legal = table.options()
        if isinstance(table.question, Turn) and random.random() < 0.15:
            uses = [Action("use", "", (card,), at) for card in {*table.ready, *table.hands[table.seat]} for at in aims]
            assert sorted(legal) == sorted(action for action in fixed + uses if table.why_not(action) is None)
        table.apply(random.choice(legal))


def small_theatre(random):
    cells = random.sample("12OO" + "".join(random.choices("SE", k=8)), 12)
    width = random.choice([3, 4])
    rows = "".join(f"\n  {' '.join(cells[start : start + width])}" for start in range(0, 12, width))
    equipment = [
        "vest",
        *random.sample(["adrenaline", "jet-pack", "explosive", "boat", "sniper-rifle", "binoculars"], 1),
    ]
    return f"""grid: |{rows}
rounds: {random.randint(1, 3)}
objectives: {random.randint(1, 2)}
decks:
  equipment: {equipment}
  specials: [sentinel, {random.choice(["media", "support", "double-agent"])}]
  objectives: {random.sample(["prisoner", "scientist", "nuclear-deterrent", "control-centre"], 2)}
copies: {{vest: 9, sentinel: 9}}
rules:
  satellites: {random.choice([1, 2, 2, 2, 3, 3])}
  super_satellites: 0
  sight: {random.choice(["own", "all"])}
  un_vote: {random.choice(["yes", "no"])}
  die: [{random.choice([1, 1, 1, 1, 2, 3])}, 6]"""


def test_no_game_is_ever_won_where_the_bounds_prove_that_none_can_be(desk):
    random, seen = Random(7), Counter()
    for _ in range(60):
        path = desk.folder / desk.write("small.yaml", completed("theatre", small_theatre(random)).encode())
        assert not load(path).diagnostics
        scenario = table_of(path).scenario
        ruled_out = is_ruled_out(bounds_of(scenario))
        try:
            won = any(Planner(scenario, Random(seed), 0).game(Budget(5_000)) for seed in range(3))
        except OutOfBudgetError:
            won = False
        seen[ruled_out, won] += 1
    assert not seen[True, True] and seen[True, False] > 10 and seen[False, True] > 10


def test_a_card_that_lengthens_sight_is_played_before_spotting(desk):
    lens = "cards: {lens: {type: equipment, name: Lens, count: 4, effect: super-satellites}}"
    text = """
        components: cards.yaml
        grid: |
          1 E E 2
          E E E E
          E E E E
          E O E E
        rules: {un_vote: false, super_satellites: 0, column_capacity: 2, satellites: 2}
        rounds: 5
    """
    desk.document("dark-agent-components", lens, "cards.yaml")
    assert desk.solve("theatre", text, "--record", "win.txt").json["verdict"] == "solvable"
    assert "use lens" in (desk.folder / "win.txt").read_text(encoding="utf-8")
