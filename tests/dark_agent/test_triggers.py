"""A designer's own rules in a theatre: how they are played, checked, proved and printed."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from dark_agent.staging import Stage, table_of
from support import PROJECT

from playproof.authoring import load, play
from playproof.engine.core import records
from playproof.engine.core.bots import playing
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.engine.dark_agent import solver
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.obstacles import bounds_of

EXAMPLE = PROJECT / "examples/dark-agent-own-rules"
DUEL = "A1 b1, B1 sentinel, C1 prisoner, E3 scientist"
SPOT = "spot A1; spot B1"
WIN, LOSE = f"{SPOT}; attack B1; roll 1 1", f"{SPOT}; attack B1; roll 6 6"


def staged(*triggers, cells=DUEL, **more):
    return Stage(cells, own=f"counters: {{alarm: {{max: 3}}}}\ntriggers: [{', '.join(triggers)}]", **more)


def alarm(stage):
    return stage.table.scene().tracks["counter-alarm"]


@pytest.mark.parametrize(
    ("when", "lines", "firings"),
    [
        ("round", "end", 1),
        ("turn", "end", 2),
        ("turn-end", "end", 1),
        ("spot", SPOT, 2),
        ("{spot: sentinel}", SPOT, 1),
        ("{collect: vest}", "spot A2", 1),
        ("{use: equipment}", "spot A2; use vest", 1),
        ("capture", WIN, 1),
        ("capture", LOSE, 0),
        ("{capture: objective}", WIN, 0),
        ("fail", LOSE, 1),
        ("fail", WIN, 0),
    ],
)
def test_each_event_raises_its_triggers(when, lines, firings):
    assert alarm(staged(f"{{when: {when}, then: {{add: {{alarm: 1}}}}}}").play(lines).refill()) == firings


@pytest.mark.parametrize(("vote", "value"), [("peace", 1), ("war", 2)])
def test_a_vote_raises_its_triggers(vote, value):
    stage = staged("{when: peace, then: {set: {alarm: 1}}}", "{when: war, then: {set: {alarm: 2}}}").pass_round()
    assert alarm(stage.play(f"vote {vote}; vote {vote}")) == value


@pytest.mark.parametrize(
    ("guard", "points"),
    [
        ("if: {counter: alarm, at_least: 2}", 1),
        ("if: {holds: boat}", 2),
        ("if: {holds: objective}", 0),
        ("if: {on_theatre: scientist}", 2),
        ("if: {on_theatre: dark-agent}", 0),
        ("on_rounds: 2", 0),
        ("times: 1", 1),
    ],
)
def test_a_trigger_fires_only_if_it_may_and_sees_what_earlier_ones_did(guard, points):
    rules = "{when: spot, then: {add: {alarm: 1}}}", f"{{when: spot, {guard}, then: {{points: 1}}}}"
    assert staged(*rules, hands="boat").play(SPOT).table.awards == (points, 0)


@pytest.mark.parametrize(
    ("who", "awards"),
    [("player", (2, 0, 0)), ("rivals", (0, 2, 2)), ("everyone", (2, 2, 2)), ("leader", (0, 2, 0)), ("last", (0, 0, 2))],
)
def test_points_go_to_whom_they_are_for_and_count(who, awards):
    stage = staged(f"{{when: {{spot: agent}}, then: {{who: {who}, points: 2}}}}", players=3, captured="|prisoner")
    before = stage.table.scores
    assert tuple(now - then for now, then in zip(stage.play(SPOT).table.scores, before, strict=True)) == awards


def test_cards_are_discarded_and_drawn_by_chance_and_the_turn_goes_on():
    stage = staged("{when: capture, then: [{who: rivals, discard: 2}, {draw: 1}]}", hands="|boat").play(WIN)
    stage.refuses("discard vest", "does not hold").play("discard boat").refuses("draw prisoner", "not in the equipment")
    assert stage.play("draw explosive").table.hands == (("explosive",), ()) and stage.table.discards == ("boat",)
    assert stage.table.turn == "blue"


def test_an_attack_bonus_lasts_the_turn():
    stage = staged("{when: {spot: sentinel}, then: {attack: 2, super_satellites: 1}}").play(SPOT)
    assert (stage.attack(), stage.table.supers) == (3, (2, 1))
    assert stage.play("end").table.attack_bonus == 0


@pytest.mark.parametrize(
    ("when", "marked"), [("{spot: objective}", ("prisoner",)), ("{spot: sentinel}", ("prisoner", "scientist"))]
)
def test_attempt_markers_go_on_the_objective_concerned_or_on_all(when, marked):
    stage = staged(f"{{when: {when}, then: [{{attempts: 3}}, {{attempts: -2}}]}}")
    assert stage.play("spot B1; spot C1").table.attempts == marked


def test_the_strips_move():
    assert staged("{when: turn-end, then: {rotate: true}}").play("end").holds("B5", "sentinel")


@pytest.mark.parametrize(("effect", "winner"), [("end", "green"), ("win", "blue")])
def test_a_trigger_ends_the_game(effect, winner):
    table = staged(f"{{when: spot, then: {{{effect}: true}}}}", captured="|prisoner").play("spot A1").table
    assert (table.outcome, table.result(winner), table.is_won) == (winner, 1, effect == "win")


def test_the_last_turn_still_has_its_end():
    stage = Stage(
        "A1 b5, C1 prisoner",
        own="triggers: {when: turn-end, then: {who: rivals, points: 50}}",
        rules="finish_round: false",
        required=1,
    )
    assert stage.play("spot A1; spot C1; attack C1; roll 1 1 1 1").table.outcome == "green"


def test_a_cards_trigger_is_about_itself_or_works_for_its_holder():
    cards = (
        "bribe: {type: equipment, name: B, triggers: {when: use, then: {points: 1}}},"
        "prisoner: {triggers: {when: round, then: {points: 10}}},"
        "recruit: {triggers: {when: turn-end, then: {points: 50}}}"
    )
    stage = Stage("A1 b1", cards=cards, hands="bribe vest", captured="|prisoner")
    assert stage.play("use vest").table.awards == (0, 10)
    assert stage.play("use bribe; end").pass_turn().table.awards == (51, 10)


COUNTED = "counters: {alarm: {max: 3}}\ntriggers:\n  - {when: fail, then: {add: {alarm: 1}}, times: 2}\n  - "


@pytest.mark.parametrize(
    ("trigger", "code", "words"),
    [
        ("{when: turn, then: {add: {alrm: 1}}}", "unknown-name", "did you mean `alarm`"),
        ("{when: turn, if: {counter: alarme, at_most: 1}, then: {points: 1}}", "unknown-name", "did you mean `alarm`"),
        ("{when: {capture: prisonner}, then: {points: 1}}", "unknown-name", "did you mean `prisoner`"),
        ("{when: captur, then: {points: 1}}", "unknown-name", "did you mean `capture`"),
        ("{when: spot, then: {rotate: true}}", "conflict", "`rotate` can't follow"),
        ("{when: war, then: {who: rivals, points: 1}}", "conflict", "`rivals` can't follow"),
        ("{when: turn, then: {points: 0}}", "conflict", "does nothing"),
        ("{when: turn, if: {counter: alarm, at_least: 3}, then: {draw: 1}}", "trigger-never-fires", "above 2"),
        ("{when: {collect: objective}, then: {draw: 1}}", "trigger-never-fires", "no such equipment"),
        ("{when: turn, if: {holds: special}, then: {draw: 1}}", "trigger-never-fires", "can be held"),
        ("{when: war, on_rounds: 10, then: {draw: 1}}", "trigger-never-fires", "has no vote"),
        ("{when: war, then: {draw: 1}}\nrules: {un_vote: no}", "trigger-never-fires", "no UN vote"),
    ],
)
def test_a_mistake_in_a_trigger_is_reported_once_on_its_line(desk, trigger, code, words):
    found = desk.check("theatre", COUNTED + trigger).only
    assert code in found["code"] and found["line"] == 4 and words in found["words"]


def test_the_limit_on_triggers_counts_those_of_the_cards(desk):
    many = ", ".join(["{when: turn, then: {points: 1}}"] * 21)
    desk.document("dark-agent-components", f"cards: {{vest: {{triggers: [{many}]}}}}", "cards.yaml")
    assert "40 triggers" in desk.check("theatre", f"components: cards.yaml\ntriggers: [{many}]").only["words"]


HOPELESS = "rules: {die: [12, 13]}\nrounds: 3\ncounters: {files: {max: 3}}\ntriggers:\n  - "


@pytest.mark.parametrize(
    ("effect", "verdict"),
    [("attack: -1", "unsolvable"), ("draw: 1", "unsolvable"), ("attack: 20", "solvable"), ("attempts: 1", "undecided")],
)
def test_only_an_effect_that_could_help_stops_a_proof(desk, monkeypatch, effect, verdict):
    monkeypatch.setattr(solver, "STEPS", 3_000)
    text = f"{HOPELESS}{{when: turn, then: {{{effect}}}}}".replace("[12, 13]", "[21]" if "20" in effect else "[60]")
    solved = desk.solve("theatre", text + "\ncopies: {adrenaline: 0}")
    assert solved.json["verdict"] == verdict
    if verdict == "undecided":
        assert solved.found == [("mission-undecided", 5)] == desk.check("theatre", text).found


def test_the_planner_works_a_counter_up_to_a_win(desk):
    text = HOPELESS.replace("[12, 13]", "[60]") + (
        "{when: {spot: objective}, then: {add: {files: 1}}}\n"
        "  - {when: turn-end, if: {counter: files, at_least: 3}, then: {win: true}}"
    )
    assert "by a trigger's `win`" in desk.solve("theatre", text, "--record", "win.txt").json["reason"]
    assert desk.run("replay", "example.yaml", "win.txt", "--json").json["outcome"] in ("blue", "green")
    assert desk.export("theatre", text, "--notes").status == 0


@pytest.mark.parametrize(("points", "attacks"), [(0, False), (40, True)])
def test_a_bot_weighs_what_an_attack_would_fire(points, attacks):
    stage = staged("{when: fail, then: {points: -1}}", f"{{when: capture, then: {{points: {points or -1}}}}}")
    table = stage.play(SPOT).table
    assert (bot_for("casual", Random(0)).choose(table, table.options).verb == "attack") == attacks


def random_trigger(random):
    event = random.choice(["round", "turn", "turn-end", "war", "spot", "collect", "use", "capture", "fail"])
    effects = [
        {"points": -1},
        {"draw": 1},
        {"discard": 1},
        {"end": True},
        {"add": {"a": 1}},
        {"draw": 2, "who": "last"},
    ]
    effects += [{key: amount} for key in ("attempts", "super_satellites") for amount in (-1, 3)]
    if event in ("turn", "spot", "collect", "use", "capture"):
        effects += [{"attack": -1}, {"attack": 2}, {"attack": 4}]
    effects.append({"rotate": True} if event in ("round", "turn", "turn-end", "war") else {"win": True})
    guard = random.choice(
        [{}, {}, {}, {"times": 1}, {"if": {"counter": "a", "at_least": 1}}, {"if": {"holds": "vest"}}]
    )
    return {"when": event, **guard, "then": random.sample(effects, random.randint(1, 2))}


def with_random_triggers(desk, random, text, *given):
    triggers = json.dumps([*given, *(random_trigger(random) for _ in range(random.randint(1, 3 - len(given))))])
    path = desk.folder / desk.document("theatre", f"{text}\ncounters: {{a: {{max: 2}}}}\ntriggers: {triggers}")
    assert not load(path).diagnostics
    return table_of(path)


def tiny_theatre(random):
    rows = random.choice(["1 2|O E", "E E|1 2|O E", "E E|1 2|O E", "1 O|2 E"]).replace("|", "\n  ")
    equipment = random.choice(["vest", "vest", "explosive", "adrenaline"])
    return f"""grid: |\n  {rows}
rounds: 1
decks: {{equipment: {equipment}, objectives: scientist}}
copies: {{{equipment}: 4}}
rules:
  satellites: 2
  super_satellites: 0
  column_capacity: 2
  failure_attempts: 0
  guards: {random.choice(["rival", "sentinel", "sentinel"])}
  capture: {random.choice(["total", "each-die"])}
  launch: all-at-once
  die: [{random.choice([1, 1, 1, 2])}, 6]"""


HELPS = {"attack": 3, "attempts": 3, "super_satellites": 2, "rotate": True, "win": True}


@pytest.mark.parametrize("effect", [*HELPS, "draw"])
def test_no_proof_or_warning_is_contradicted_by_trying_every_game(desk, effect):
    """Each effect that can help must, in some theatre, make a win of what is proved lost without triggers."""
    random, seen = Random(effect), Counter()
    for _ in range(40 if effect in HELPS else 16):
        given = {"when": "turn", "then": {effect: HELPS.get(effect, 1)}}
        start = with_random_triggers(desk, random, tiny_theatre(random), given)
        scenario, bounds = start.scenario, bounds_of(start.scenario)
        if solver.is_ruled_out(bounds_of(replace(scenario, own_rules=()))):
            with suppress(OutOfBudgetError):
                win = solver.try_everything(scenario, Budget(600 if effect in HELPS else 4_000))
                if win:
                    assert records.proved(start, win)[1].is_won
                    assert not solver.is_ruled_out(bounds) and not bounds.obstacles
                seen["proved" if solver.is_ruled_out(bounds) else "rescued" if win else "lost"] += 1
    assert seen["rescued" if effect in HELPS else "proved"] >= 3, seen


def test_bots_and_the_planner_play_legal_games_with_any_triggers(desk):
    random = Random(5)
    for number in range(24):
        start = with_random_triggers(desk, random, "rounds: 3")
        table, box = start.copy(), Counter({card: piece.count for card, piece in start.scenario.pieces.items()})
        bots = {"blue": bot_for("expert" if number % 4 else "random", random), "green": bot_for("casual", random)}
        assert records.proved(start, list(playing(table, bots, random)))[1].outcome == table.outcome is not None
        piles = [table.grid, table.discards, *table.decks, *table.reserves, *table.hands, *table.captured]
        assert Counter(card for pile in piles for card in pile if card) == box
        with suppress(OutOfBudgetError):
            if win := solver.Planner(start.scenario, random, 0, number % 2 * 20).game(Budget(2_000)):
                assert records.proved(start, win)[1].is_won


def test_a_seat_sees_the_counters():
    assert play(EXAMPLE / "embassy-ball.yaml").view("blue")["tracks"]["counter-alarm"] == 0


@pytest.mark.parametrize(
    ("language", "sentences", "played"),
    [
        (
            "en",
            [
                "When you capture a sentinel, if Alarm is 2 or less, draw 1 equipment card.",
                "When you capture this card, each rival discards 1 equipment card at random.",
                "the doors are locked. You lose 3 points",
                "Alarm 0 1 2 3 4 5 6",
                "Dance card Offer a rival any trade",
            ],
            "As played: At the end of your turn, if Alarm is 6 or more, lose 3 points, then the game ends at once.",
        ),
        (
            "fr",
            ["Quand votre attaque échoue, ajoutez 1 à Alarme.", "Au début des manches 3 et 5, déplacez les réglettes"],
            "si Alarme vaut 6 ou plus, perdez 3 points, puis la partie s’arrête aussitôt.",
        ),
    ],
)
def test_the_example_prints_its_rules_and_the_notes_show_what_was_reworded(desk, language, sentences, played):
    assert desk.run("export", EXAMPLE, "-o", "out", "--strict", "--notes", "--language", language).status == 0
    assert [sentence for sentence in sentences if sentence not in desk.printed()] == []
    assert played in desk.printed("out/notes.pdf") and played not in desk.printed()


def test_a_cards_text_is_a_house_rule_only_if_nothing_on_the_card_is_played(desk):
    cards = "cards: {vest: {text: Stay put.}, truce: {type: special, name: Truce, text: Shake hands.}}"
    desk.document("dark-agent-components", cards, "cards.yaml")
    assert desk.solve("theatre", "components: cards.yaml").json["not_played"] == ["Truce: Shake hands."]
    assert desk.solve("theatre", "components: cards.yaml\ncopies: {truce: 0}").json["not_played"] == []
    desk.export("theatre", "components: cards.yaml", "--notes")
    assert "Stay put." in desk.printed() and "recalls none" not in desk.printed()
    assert "Stay put. As played: This turn, your agents stay in place" in desk.printed("out/notes.pdf")
