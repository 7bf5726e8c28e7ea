import random
from itertools import product

import pytest
from contacts.exhaustive import Rulebook
from contacts.hunts import game_of, play, write_file
from contacts.puzzles import CARDS, EVENTS, VERBS, Puzzle
from contacts.random_rules import EFFECTS, GOALS, ON_TRIAL, OWNERS, WHENS, TightRules, scenario_of, write

from playproof.authoring import solve
from playproof.engine.contacts import solver
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.verdicts import Budget


@pytest.mark.parametrize("verb", VERBS)
def test_the_solver_agrees_with_exhaustive_search_on_each_goal_with_each_event_and_card(desk, verb):
    chance, verdicts = random.Random(verb), set()
    for event, card in product(EVENTS, CARDS):
        while not (answer := Rulebook(*(documents := Puzzle.random(chance, verb, event, card).documents())).answer()):
            pass
        solution, (starts, earliest) = solve(write(desk, documents), explain=True), answer
        assert solution.verdict == ("solvable" if starts else "unsolvable"), documents
        assert (solution.facts["winning_starts"], solution.facts["earliest_day"]) == (starts, earliest), documents
        verdicts.add(solution.verdict)
    assert verdicts == {"solvable", "unsolvable"}


def verdict_where_it_matters(desk, **wishes):
    """Draws a few files, and gives the solver the first whose answer rests on the `token` or trigger on trial."""
    chance = random.Random(str(wishes))
    for _ in range(30):
        documents = TightRules.drawn(chance, **wishes)
        without = Rulebook(*documents)
        if token := wishes.get("token"):
            without.types[[entry["type"] for entry in without.entries].index(token)] = {}
        else:
            without.triggers = [pair for pair in without.triggers if pair[1].get("text") != ON_TRIAL]
        answer = Rulebook(*documents).answer(patience=1000)
        matters = answer and without.answer(patience=1000) not in (answer, None)
        if matters and (scenario := scenario_of(desk, documents)):
            # Not through `solve`, which holds back "unsolvable" if a detection by an Agent could help the Alien.
            found = solver.solve(scenario, Budget())
            assert found.verdict == ("solvable" if answer[0] else "unsolvable"), documents
            assert (sorted(scenario.board.names(found.winning_starts)), found.earliest_day) == answer, documents
            return found.verdict
    return None


@pytest.mark.parametrize("effect", EFFECTS)
def test_the_solver_agrees_with_exhaustive_search_on_each_effect_of_a_trigger(desk, effect):
    goal = "counter" if effect in ("add", "set") else "camp"
    verdicts = [verdict_where_it_matters(desk, when=when, effect=effect, goal=goal) for when in WHENS]
    assert verdicts.count(None) < len(verdicts) / 2


@pytest.mark.parametrize("owner", OWNERS)
def test_the_solver_agrees_with_exhaustive_search_on_each_goal_wherever_a_trigger_is_written(desk, owner):
    verdicts = [verdict_where_it_matters(desk, goal=goal, owner=owner) for goal in GOALS]
    assert verdicts.count(None) < len(verdicts) / 2


def test_the_solver_agrees_with_exhaustive_search_on_tokens_that_jump_move_drift_and_hide(desk):
    goals = {"stargate": "cross", "patrol": "camp", "herd": "camp", "balloon": "camp", "cloud": "detected"}
    verdicts = [verdict_where_it_matters(desk, token=token, effect="switch_off", goal=goals[token]) for token in goals]
    assert verdicts.count(None) < len(verdicts) / 2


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


EGG = "event: {rules: {days: 3, alien_steps: 1}, tokens: {type: egg, at: B1}}\n"


@pytest.mark.parametrize(
    ("goal", "outcome"),
    [
        ("{in_order: [{fetch: egg}, {fetch: egg}]}", "neither"),
        ("{fetch: egg, on_day: 3}", "neither"),
        ("{never: {fetch: egg, on_day: 3}}", "alien"),
        ("{camp: {cells: [B1, I6]}, count: 2}", "neither"),
        ("{never: {camp: {cells: [B1, I6]}, count: 2}}", "alien"),
        ("{in_order: [{camp: {cells: B1}}, {camp: {cells: B1}}]}", "alien"),
    ],
)
def test_a_repeated_camp_is_no_new_cell_and_picks_up_nothing(desk, goal, outcome):
    text = f"{EGG}equipment: {{alien: {{given: b12}}}}\nmission: {{text: a, goal: {goal}}}"
    assert play(game_of(desk, text, "agents: off"), "start A1/move B1/move C1/play b12/move B1").outcome == outcome


@pytest.mark.parametrize(
    ("closed", "cards", "verdict"),
    [
        ("city", "{agents: {given: curfew}}", "unsolvable"),
        ("forest", "{agents: {given: dragnet}}", "unsolvable"),
        ("forest", "{alien: {given: hermit}}", "solvable"),
    ],
)
def test_only_the_aliens_own_card_opens_what_the_event_has_closed(desk, closed, cards, verdict):
    text = f"event: {{rules: {{alien_cannot_enter: {closed}}}}}\nmission_cards: {cards}\n"
    file = write_file(desk, text + f"mission: {{text: a, goal: {{camp: {{terrain: {closed}}}}}}}")
    assert solve(file).verdict == verdict


def test_the_agents_equipment_does_not_open_what_the_event_has_closed(desk):
    card = "equipment: {toll: {side: agents, name: Toll, effect: {alien_costs: {forest: 4}}}}"
    desk.document("contacts-components", card, "mine.yaml")
    text = "components: mine.yaml\nagents: yellow\nequipment: {agents: {given: toll}}\n"
    lines = "start B1/deploy yellow D4/move B2/play toll/yellow to E4/yellow pass/move B3"
    assert play(game_of(desk, text), lines).steps_spent == 4
    assert "can't enter B3" in play(game_of(desk, text + "event: {rules: {alien_cannot_enter: forest}}"), lines)


def test_a_goal_of_many_variants_spends_the_budget_on_each_stage_that_it_builds(desk, monkeypatch):
    stages, build = [], Automaton._stage
    monkeypatch.setattr(Automaton, "_stage", lambda self, progress: stages.append(0) or build(self, progress))
    parts = (f"{{any: [{{never: {{camp: {{cells: {c}2-{c}5}}}}}}, {{camp: {{cells: {c}7}}}}]}}" for c in "ABCDEFGH")
    outcome = desk.check("secret-file", f"mission: {{text: a, goal: {{all: [{', '.join(parts)}]}}}}")
    assert outcome.status == 0 and 0 < len(stages) < 3000
