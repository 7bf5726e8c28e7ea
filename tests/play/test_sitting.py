"""A game on the page: secrets, refusals, going back, bots, and saving."""

import json

import pytest
from play.visiting import EVERYONE, visiting
from previewing import previewing

from playproof.authoring.catalogue import KINDS
from playproof.authoring.preview import passes
from playproof.authoring.preview.passes import Job
from playproof.authoring.printing.options import PrintOptions
from playproof.validators.contacts.codes import AMBUSH

AGAINST_A_BOT = {"alien": "person", "agents": "casual"}


def alien_to_move(visitor, **fields):
    visitor.must("start", players=AGAINST_A_BOT, **fields)
    while not visitor.game["chapter"].endswith("1"):
        visitor.let_bots_play()
        if visitor.game["chapter"] == "Set-up":
            visitor.click(*list(visitor.game["lit"])[:1]) if visitor.game["lit"] else visitor.must("button")


def test_a_route_is_drawn_a_step_at_a_time_with_its_cost_and_a_wrong_cell_says_why():
    with visiting("salad-days") as visitor:
        alien_to_move(visitor)
        before, here = visitor.answer, visitor.game["actor"]
        assert "0 of 5 steps" in visitor.game["prompt"]
        assert visitor.ask("cell", spot="H8")["refusal"] == f"H8 is not next to {here}."
        assert {**visitor.answer, "refusal": ""} == {**before, "refusal": ""}
        spot, offer = next(iter(visitor.game["lit"].items()))
        visitor.click(spot)
        assert f"{offer['cost']} of 5 steps" in visitor.game["prompt"] and visitor.game["trail"] == [spot]
        assert visitor.must("back")["game"] == before["game"]
        visitor.click(spot)
        visitor.press(f"Camp on {spot}")
        assert f"The Alien camps on {spot}." in visitor.log


def test_a_stale_request_changes_nothing():
    with visiting("salad-days") as visitor:
        alien_to_move(visitor)
        old, (first, second, *_) = visitor.answer["version"], visitor.game["lit"]
        visitor.click(first)
        game = visitor.game
        assert "moved on" in visitor.ask("cell", spot=second, version=old)["refusal"]
        for request in (
            {"do": "button", "number": 99},
            {"do": "go-to", "number": 999},
            {"do": "bot"},
            {"do": "sit-down"},
        ):
            assert "can't be done" in visitor.ask(**request)["refusal"]
        assert "no such scenario" in visitor.ask("start", file="../other.yaml")["refusal"]
        assert "Line 2 of the record" in visitor.ask("start", record="\nfly away")["refusal"]
        assert visitor.game == game


def test_going_back_keeps_the_later_moves_until_another_is_played_and_the_record_says_so(desk):
    with visiting("salad-days") as visitor:
        alien_to_move(visitor)
        start, (first, second, *_) = visitor.game["at"], visitor.game["lit"]
        assert visitor.must("hint")["hint"]["covers"]
        visitor.click(first, first)
        visitor.let_bots_play()
        whole = visitor.game["log"]
        assert visitor.must("go-to", number=start + 2)["game"]["waits_for"] == "go-ahead"
        assert visitor.must("undo")["game"]["at"] == start and visitor.game["log"] == whole
        visitor.click(second, second)
        assert len(visitor.game["log"]) == start + 1
        assert "every secret" in visitor.ask("save")["refusal"]
        visitor.must("secrets", number=1)
        record = visitor.must("save", remark="Tight.\nmove Z9")["download"]["text"]
    assert "# seat agents: casual\n# help: hints, secrets, undo\n# remark: Tight.\n# remark: move Z9\n" in record
    assert record.endswith(f"move {second}\n")
    assert desk.run("replay", "salad-days", desk.write("game.txt", record)).status == 0


@pytest.mark.parametrize("scenario", ["salad-days", "border-post"])
def test_one_seed_gives_one_game_between_bots(scenario):
    with visiting(scenario) as visitor:
        logs = []
        for seed in (3, 3, 4):
            visitor.must("start", seed=seed)
            for _ in range(25):
                visitor.must("bot") if visitor.game["waits_for"] == "bot" else None
            logs.append(visitor.log)
    assert logs[0] == logs[1] != logs[2]


def test_a_vote_is_hidden_until_all_hands_are_raised(desk):
    desk.run("solve", "open-city", "--record", "won.txt")
    record = (desk.folder / "won.txt").read_text(encoding="utf-8").partition("vote")[0]
    seen = []
    with visiting("open-city") as visitor:
        for side in ("peace", "war"):
            visitor.must("start", players=EVERYONE, record=record)
            visitor.press(f"Vote for {side}")
            assert visitor.game["waits_for"] == "hand-over"
            visitor.take_the_screen()
            seen.append(visitor.game)
        assert seen[0] == seen[1]
        visitor.press("Vote for war")
        assert "Blue: war, Green: war." in visitor.log


def test_the_game_goes_on_with_the_scenario_that_it_began_with(desk):
    with visiting(desk.document("secret-file", "title: First")) as visitor:
        first = visitor.must("start", players=EVERYONE)["game"]["fingerprint"]
        desk.document("secret-file", "# A remark.\ntitle: First")
        assert visitor.must("start", players=EVERYONE)["game"]["fingerprint"] == first
        desk.document("secret-file", "title: [")
        assert visitor.ask("start")["refusal"] and visitor.must("sit-down")["game"]["fingerprint"] == first
        desk.document("secret-file", "title: Second")
        assert visitor.must("start")["game"]["fingerprint"] != first


def test_a_result_alone_is_noted_with_its_camps(desk):
    with visiting("salad-days") as visitor:
        assert visitor.ask("note", result="alien", camps="b2, Z99")["refusal"] == "Not on the board: `Z99`."
        assert "how the game ended" in visitor.ask("note", result="blue")["refusal"]
        record = visitor.must("note", result="agents", camps="b2 - c4")["download"]["text"]
    assert "# result: agents\n# camps: B2 C4\n" in record
    assert desk.run("replay", "salad-days", desk.write("game.txt", record)).status == 0


def test_only_the_page_that_has_the_token_is_answered():
    look = {"do": "look"}
    with previewing("salad-days", command="play") as preview:
        assert json.loads(preview.post("/play", look).body)["game"] is None
        strangers = [{"X-Playproof-Token": "é"}, {"X-Playproof-Token": ""}, {"Origin": "http://other.example"}]
        assert [preview.post("/play", look, **headers).status for headers in strangers] == [403] * 3
        assert preview.post("/play", look, Host="other.example", Origin="http://other.example").status == 400
        bodies = [b"[" * 100_000, b"\xff", {"do": "fly"}, {"do": "look", "more": 1}, {"do": "cell", "spot": "A" * 99}]
        assert [preview.post("/play", body).status for body in bodies] == [400] * 5
        assert preview.post("/play", {"do": "start", "record": " " * 1_100_000}).status == 413
        assert preview.post("/play", {"do": "undo"}).status == 409
        assert [preview.get(path).status for path in ("/play", "/cards?card=../x")] == [405, 404]


def test_play_refuses_what_is_no_scenario(desk):
    outcome = desk.run("play", desk.document("deck"), "--no-open")
    assert outcome.status == 2 and "playproof preview" in outcome.output


def test_balance_keeps_peoples_games_apart_by_version_company_and_help(desk):
    with visiting(desk.document("secret-file", "version: 1")) as visitor:
        desk.write("games/old.txt", visitor.must("note", result="agents")["download"]["text"])
        desk.document("secret-file", "version: 2")
        noted = visitor.must("note", result="alien", remark="Too easy.")["download"]["text"]
    desk.write("games/a.TXT", ("\ufeff" + noted.replace("\n", "\r\n")).encode())
    desk.write("games/b.txt", noted.replace("Too easy.", "Again.").replace("# result: alien", "#Result : ALIEN"))
    desk.write("games/bot.txt", noted.replace("agents: person", "agents: expert"))
    desk.write("games/helped.txt", f"# help: undo\n{noted}")
    desk.write("games/other.txt", "# scenario: another\n# version: 0000\n# result: alien")
    desk.write("games/x-copy.txt", noted)
    desk.write("games/x-illegal.txt", "start Z99")
    desk.run("solve", "example.yaml", "--record", "games/x-solved.txt")
    desk.write("games/x-unfinished.txt", noted.replace("# result: alien\n", ""))
    found = desk.run("balance", "example.yaml", "--games", 2, "--played", "games", "--json").json
    assert found["games"] == 2
    cohorts = [(one["is_this_version"], one["bots"], one["helped"], one["games"]) for one in found["played"]]
    assert cohorts == [
        (True, {}, False, 2),
        (True, {}, True, 1),
        (True, {"agents": "expert"}, False, 1),
        (False, {}, False, 1),
    ]
    assert [one["code"] for one in found["diagnostics"]] == ["game-not-counted"] * 4
    said = desk.run("balance", "example.yaml", "--games", 2, "--played", "games").output
    assert "People: 2 games, this version" in said and "> Too easy." in said


def test_the_plan_behind_a_flaw_can_be_opened(desk):
    with visiting(desk.document("secret-file", AMBUSH.example.bad)) as visitor:
        (board,) = json.loads(passes.review(Job(KINDS, visitor.path, None, PrintOptions())).boards)
        (record,) = [one["record"] for one in board["openings"] if "ambush" in one["title"]]
        visitor.must("start", record=record)
    assert visitor.game["at"] == 0 and visitor.game["waits_for"] == "go-ahead"
    assert "The Alien wins" not in visitor.log and "Day 1" in str(visitor.game["log"])
