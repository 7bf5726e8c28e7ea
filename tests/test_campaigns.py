"""Campaigns: their branches, what they carry, the proof of each start, and what they print."""

import random

import pytest
from support import PROJECT, page_text

PIECES = """
kind: contacts-components
counters: {mud: {max: 2}}
equipment:
  stilts: {side: alien, name: Stilts, effect: {alien_costs: {mountain: 1}}}
  whistle: {side: agents, name: Whistle, effect: {agent_extra_steps: 1}}
"""
# No mountain can be entered without the Stilts.
SUMMIT = "mission: {text: Climb., goal: {camp: {terrain: mountain}}}"
BOGGED = "event: {triggers: {when: morning, if: {counter: mud, at_least: 2}, then: {win: agents}}}"
SPLASHING = "event: {triggers: {when: detected, then: {add: {mud: 1}}}}"


def campaign(desk, text, one="", two="", three=""):
    desk.write("pieces.yaml", PIECES)
    for name, keys in {"one": one, "two": two, "three": three}.items():
        desk.document("secret-file", f"{keys}\ntitle: File {name}\ncomponents: pieces.yaml", f"{name}.yaml")
    return desk.write("pack.yaml", f"kind: pack\nname: Saga\n{text}\n")


def check(desk, text, **scenarios):
    return desk.run("check", campaign(desk, text, **scenarios), "--json")


def after_one(branches, counters=""):
    return f"episodes:\n- scenario: one.yaml\n  after: {branches}\n- two.yaml\n{counters}"


MUD = "counters: {mud: {max: 2}}"


def test_a_scenario_that_needs_a_card_passes_only_if_every_route_gives_it(desk):
    assert check(desk, after_one("{give: stilts}"), two=SUMMIT).found == []
    assert desk.run("check", "two.yaml", "--json").codes == ["mission-unsolvable"]
    assert desk.run("check", ".", "--json").found == []
    lost = check(desk, after_one("{winner: alien, give: stilts}"), two=SUMMIT).only
    assert (lost["code"], lost["file"], lost["line"]) == ("mission-unsolvable", "two.yaml", 1)
    assert "with nothing carried" in lost["message"] and "if the Agents win in `one`" in lost["help"]


def test_a_game_that_nobody_wins_is_a_route_too(desk):
    lost = check(desk, after_one("{winner: [alien, agents], give: stilts}"), two=SUMMIT).only
    assert "if neither side wins in `one`" in lost["help"]


def test_a_card_is_kept_until_it_is_taken_back(desk):
    text = "episodes:\n- {scenario: one.yaml, after: {give: stilts}}\n- {scenario: two.yaml, after: %s}\n- three.yaml"
    assert check(desk, text % "{text: Onwards.}", three=SUMMIT).found == []
    lost = check(desk, text % "{winner: agents, take: stilts}", three=SUMMIT).only
    assert "the Alien wins in `one`, then the Agents win in `two`" in lost["help"]


@pytest.mark.parametrize("change", ["add: {mud: 5}", "set: {mud: 2}"])
def test_a_counter_that_a_branch_raises_starts_the_next_scenario(desk, change):
    lost = check(desk, after_one(f"{{winner: agents, {change}}}", MUD), two=BOGGED).only
    assert lost["code"] == "mission-unsolvable" and lost["message"].startswith("with Mud at 2: ")
    assert "by this branch" in desk.run("check", "pack.yaml").output


def test_a_trigger_is_idle_only_if_it_is_so_under_every_start(desk):
    slow = "event: {triggers: {when: morning, if: {counter: mud, at_least: 2}, then: {announce: zone}}}"
    assert check(desk, after_one("{winner: agents, add: {mud: 2}}", MUD), two=slow).found == []
    assert "in each of the 2 ways" in desk.run("check", "pack.yaml").output
    assert check(desk, after_one("{winner: agents, add: {mud: 1}}", MUD), two=slow).codes == ["trigger-never-fires"]


def test_a_value_that_a_game_only_might_leave_is_a_warning(desk):
    doubt = check(desk, f"episodes: [one.yaml, two.yaml]\n{MUD}", one=SPLASHING, two=BOGGED)
    assert doubt.status == 0 and doubt.only["code"] == "episode-may-be-unsolvable"
    assert "with Mud at 2" in doubt.only["message"]
    assert "two.yaml: solvable" not in desk.run("check", "pack.yaml").output
    # Here the value does not matter.
    lost = check(desk, after_one("{winner: alien, give: stilts}", MUD), one=SPLASHING, two=SUMMIT)
    assert lost.codes == ["mission-unsolvable"]


def test_a_house_rule_may_move_a_counter(desk):
    text = after_one("[{if: {counter: mud, at_least: 1}, next: two}, {next: end}]", MUD)
    assert check(desk, text).codes == ["branch-never-taken", "episode-unreachable"]
    assert check(desk, text, one="house_rules: Add 1 to Mud if it rains.").found == []


@pytest.mark.parametrize(
    ("branch", "code", "marked", "words"),
    [
        ("{next: tow}", "unknown-name", "tow", "did you mean `two`?"),
        ("{winner: aliens, next: end}", "unknown-name", "aliens", "did you mean `alien`?"),
        ("{give: stilt}", "unknown-name", "stilt", "did you mean `stilts`?"),
        ("{take: stilts}", "unknown-name", "stilts", "a `give` hands out"),
        ("{add: {mood: 1}}", "unknown-name", "mood", "`mud`"),
        ("{if: {counter: muds, at_least: 1}, next: end}", "unknown-name", "muds", "`mud`"),
        ("{set: {mud: 3}}", "conflicting-values", "3", "never goes above 2"),
        ("{winner: alien}", "conflicting-values", "{winner", "`next`"),
    ],
)
def test_a_bad_branch_gets_one_error_at_its_word(desk, branch, code, marked, words):
    found = check(desk, after_one(branch, MUD)).only
    assert (found["code"], found["line"]) == (code, 5) and words in found["words"]
    assert found["column"] == len("  after: ") + branch.index(marked) + 1


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("episodes: [one.yaml, heron-valley]", "wrong-kind", "under `contents`"),
        ("episodes: one.yaml\ncounters: {mud: {max: 5}}", "conflicting-values", "up to 2 in `one.yaml`"),
        (f"contents: one.yaml\n{MUD}", "conflicting-values", "without `episodes`"),
        ("description: Empty.", "missing-key", "`contents`"),
        ("episodes: [{scenario: one.yaml, after: {give: stilts}}, salad-days]", "conflicting-values", "no such card"),
        ("episodes: [{scenario: one.yaml, after: {next: one}}, one.yaml]", "conflicting-values", "two things"),
    ],
)
def test_a_bad_campaign_is_refused_for_its_cause(desk, text, code, words):
    found = check(desk, text).only
    assert found["code"] == code and words in found["words"]


def test_a_scenario_may_be_two_episodes_and_next_may_name_a_file(desk):
    text = "episodes:\n- {scenario: one.yaml, after: {winner: alien, next: again}}\n"
    text += "- {scenario: two.yaml, after: {next: Two.yaml, winner: agents}}\n- {scenario: one.yaml, name: again}"
    assert check(desk, text).found == []


def test_too_many_starts_are_refused(desk):
    counters = "counters: {a: {max: 20}, b: {max: 20}}"
    moving = f"event:\n  {counters}\n  triggers: [{{when: detected, then: {{add: {{a: 1}}}}}}, "
    moving += "{when: visit, then: {add: {b: 1}}}]"
    found = check(desk, f"episodes: [one.yaml, two.yaml]\n{counters}", one=moving, two=moving).only
    assert found["code"] == "over-limit" and found["line"] == 3


@pytest.mark.parametrize("seed", range(6))
def test_unreached_episodes_are_those_that_no_run_of_winners_reaches(desk, seed):
    dice, count = random.Random(seed), 5
    branches = [
        [
            (
                dice.choice(["alien", "agents", "neither"]),
                dice.randrange(2),
                dice.randrange(-1, 3),
                dice.randrange(count),
            )
            for _ in range(8)
        ]
        for _ in range(count)
    ]
    seen = {(0, 0)}
    for _ in range(count * 3):
        for episode, score in list(seen):
            for winner in ("alien", "agents", "neither"):
                fitting = ((add, to) for who, least, add, to in branches[episode] if who == winner and score >= least)
                add, to = next(fitting, (0, episode + 1))
                seen |= {(to, max(0, min(2, score + add)))} if to < count else set()
    line = "{winner: %s, if: {counter: score, at_least: %d}, add: {score: %d}, next: e%d}"
    episodes = "".join(
        f"- {{scenario: one.yaml, name: e{n}, after: [{', '.join(line % one for one in own)}]}}\n"
        for n, own in enumerate(branches)
    )
    found = check(desk, f"episodes:\n{episodes}counters: {{score: {{max: 2}}}}").found
    unreached = {line - 4 for code, line in found if code == "episode-unreachable"}
    assert unreached == set(range(count)) - {episode for episode, _ in seen}


@pytest.mark.parametrize(
    ("kind", "winner", "outline"),
    [("theatre", "tie", "2 players · 10 rounds"), ("burncycle-mission", "corporation", "2 players · 1 floor")],
)
def test_every_game_can_branch(desk, kind, winner, outline):
    desk.document(kind, "", "one.yaml")
    desk.write(
        "pack.yaml", f"kind: pack\nname: Saga\nepisodes: {{scenario: one.yaml, after: {{winner: {winner}, next: one}}}}"
    )
    assert desk.run("export", "pack.yaml", "-o", "out").status == 0
    assert "Play it again" in desk.printed() and outline in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("kind", "when", "effect"), [("theatre", "turn", "points: -1"), ("burncycle-mission", "round-end", "threat: 1")]
)
def test_every_game_starts_with_the_campaigns_counter(desk, kind, when, effect):
    trigger = f"triggers: {{when: {when}, if: {{counter: alarm, at_least: 2}}, then: {{{effect}}}}}"
    desk.document(kind, f"counters: {{alarm: {{max: 2}}}}\n{trigger}", "one.yaml")
    for start, codes in ((1, ["trigger-never-fires"]), (2, [])):
        desk.write(
            "pack.yaml", f"kind: pack\nname: Saga\nepisodes: one.yaml\ncounters: {{alarm: {{max: 2, start: {start}}}}}"
        )
        assert desk.run("check", "pack.yaml", "--json").codes == codes


def test_the_sheet_the_rules_and_the_post(desk):
    text = f"""
episodes:
- scenario: one.yaml
  teaser: A [b]wet start.
  after:
  - {{winner: agents, if: {{counter: mud, at_most: 0}}, text: They dry off., give: whistle, add: {{mud: 1}}}}
  - {{winner: alien, next: end}}
- two.yaml
{MUD}
rules: [{{title: Seats, text: Swap sides after each game.}}, Bring biscuits.]
"""
    assert desk.run("export", campaign(desk, text, one=SPLASHING), "-o", "out").status == 0
    pages = [page_text(page) for page in desk.pages()]
    (sheet,) = (page for page in pages if "Begin with episode 1" in page)
    assert "The Agents win and Mud is 0 They dry off. Tick “Whistle” and add 1 to Mud. Episode 2" in sheet
    assert (
        "The Alien wins The end The Agents win Episode 2 Neither side wins Episode 2" in sheet
        and "Whistle for the Agents" in sheet
    )
    assert any("Seats Swap sides after each game." in page and "Bring biscuits." in page for page in pages)
    assert any("Whistle" in page and "1 extra step" in page for page in pages)
    assert "this counter starts at the value on" in desk.printed() and "add the cards kept" in desk.printed()
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert "[b]1. File one[/b] (Yellow and Green · 6 days)\nA ［b］wet start.\n" in post
    assert "A campaign of 2 episodes" in post and "dry off" not in post


def balance(desk, *args):
    return desk.run("balance", *args, "--games", 12, "--jobs", 1, "--json")


def test_bots_play_whole_campaigns_and_hand_on_what_each_game_left(desk):
    rising = "event: {triggers: {when: morning, on_days: 1, then: {add: {mud: 1}}}}"
    campaign(desk, after_one("{winner: alien, give: stilts, add: {mud: 1}}", MUD), one=rising, two=BOGGED)
    figures = balance(desk, ".").json
    first = figures["by"]["episode"]["1/one"]
    wins = round(12 * first["outcomes"]["alien"]["rate"])
    starts = figures["by"]["2/two"]
    assert 0 < wins < 12 and figures["length"]["mean"] == 2
    assert {start: group["games"] for start, group in starts.items()} == {"mud=1": 12 - wins, "stilts mud=2": wins}
    assert starts["stilts mud=2"]["outcomes"]["agents"]["rate"] == 1
    assert desk.run("balance", "pack.yaml", "--games", 12, "--jobs", 2, "--json").json["by"] == figures["by"]
    shown = desk.run("balance", "pack.yaml", "--games", 12, "--jobs", 1, "--pdf", "out.pdf").output
    assert "12 campaigns by casual bots" in shown and "with Stilts and Mud at 2" in shown
    assert "2. File two" in desk.printed("out.pdf")
    assert desk.run("tune", "pack.yaml", "--target", "alien=50%", "--json").codes == ["wrong-kind"]


def test_bots_give_up_an_episode_that_they_never_win(desk):
    sudden = "event: {triggers: {when: morning, then: {win: alien}}}\nhouse_rules: No biting."
    figures = balance(desk, campaign(desk, after_one("{winner: alien, next: one}"), one=sudden)).json
    assert figures["causes"]["1/one/given-up"]["rate"] == 1 and figures["not_played"] == ["No biting."]


def test_a_pack_without_episodes_is_played_in_order_whatever_its_games(desk):
    desk.document("theatre", "rounds: 2", "spies.yaml")
    pack = campaign(desk, "contents: [one.yaml, heron-valley, spies.yaml]")
    by = desk.run("balance", pack, "--games", 2, "--jobs", 1, "--json").json["by"]
    assert list(by["episode"]) == ["1/one"] and "tie" in by["episode-2"]["2/spies"]["outcomes"]
    assert balance(desk, campaign(desk, "contents: heron-valley")).codes == ["wrong-kind"]
    assert balance(desk, campaign(desk, after_one("{next: tow}"))).codes == ["unknown-name"]


def test_the_post_quotes_each_episode_as_it_is_played_in_the_campaign(desk):
    pack = campaign(desk, after_one("{give: stilts}"), two=SUMMIT)
    assert desk.run("export", pack, "-o", "out", "--balance", 4).status == 0
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert "Saga: 4 campaigns by casual bots" in post and "• 2. File two: " in post and "4 games" not in post


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_example_is_a_short_pack(desk, language):
    example = PROJECT / "examples/last-bus-home"
    assert desk.run("export", example, "-o", "out", "--strict", "--language", language).status == 0
    assert len(desk.pages()) <= 13
