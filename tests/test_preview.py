import io
import json
import shutil
import socket
from xml.etree import ElementTree

import pytest
from PIL import Image
from previewing import previewing
from support import PROJECT

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.preview import passes
from playproof.authoring.printing.options import PrintOptions
from playproof.validators.contacts.codes import AMBUSH
from playproof.validators.rules import printing
from playproof.validators.solution import Proof


def job(path):
    return passes.Job(KINDS, path, None, PrintOptions())


def codes(state):
    return [problem["code"] for problem in state["problems"]]


def layer(holder, key):
    return next(layer["cells"] for layer in holder["layers"] if layer["key"] == key)


def test_a_deck_is_shown_as_exported_and_follows_its_table_and_pictures(desk):
    shutil.copytree(PROJECT / "examples/spreadsheet-deck", "deck")
    table, picture = desk.folder / "deck/cards.csv", desk.folder / "deck/art/coast.svg"
    with previewing("deck/far-trails.yaml", "--paper", "letter", "--language", "fr") as preview:
        first = preview.settled()
        desk.run("export", "deck/far-trails.yaml", "-o", "out", "--paper", "letter", "--language", "fr")
        assert preview.get("/pack.pdf").body == (desk.folder / "out/pack.pdf").read_bytes()
        assert (len(first["pages"]), preview.json("/boards")) == (len(desk.pages()), [])
        assert Image.open(io.BytesIO(preview.get("/pages/3").body)).size == pytest.approx((1224, 1584), abs=1)

        # As editors save: a new file takes the place of the old one.
        desk.write("deck/cards.tmp", table.read_bytes().replace("Éboulis".encode(), b"Moraine"))
        table.with_suffix(".tmp").replace(table)
        second = preview.settled(lambda state: state["pack"] != first["pack"])
        assert "moraine" in desk.printed(desk.write("shown.pdf", preview.get("/pack.pdf").body)).lower()

        picture.rename("coast.svg")
        broken = preview.settled(lambda state: state["broken"])
        assert (set(codes(broken)), broken["pack"]) == ({"file-not-found"}, second["pack"])
        (desk.folder / "coast.svg").rename(picture)
        assert preview.settled(lambda state: not state["broken"])["pack"] == second["pack"]


def test_a_folder_takes_in_new_files(desk):
    (desk.folder / "work").mkdir()
    with previewing("work") as preview:
        assert codes(preview.settled()) == ["no-document"]
        desk.document("hex-map", "name: Fresh", name="work/maps/fresh.yaml")
        assert preview.settled(lambda state: state["pages"])["broken"] is False
        assert [board["name"] for board in preview.json("/boards")] == ["Fresh"]


def test_a_file_that_was_never_there_is_noticed(desk):
    with previewing(desk.document("secret-file", "map: ../maps/new.yaml", name="files/a.yaml")) as preview:
        assert codes(preview.settled()) == ["file-not-found"]
        desk.write("maps/new.yaml", stock_documents("hex-map")["heron-valley"].read_bytes())
        assert preview.settled(lambda state: not state["broken"])["pages"]


def test_it_serves_only_its_own_output_and_only_under_its_own_name(desk):
    desk.write("anyio.py", "open('was-run', 'w')")
    with previewing(desk.document("layout")) as preview:
        assert preview.settled()["pages"] == []
        assert not (desk.folder / "was-run").exists()
        for path in ("/example.yaml", "/../server.py", "/%2e%2e/server.py", "/pages/0", "/pages/1", "/pack.pdf"):
            assert preview.get(path).status == 404
        hosts = ["localhost", f"127.0.0.1:{preview.port}", "other.example", "localhost.other.example", ""]
        assert [preview.get("/state", Host=host).status for host in hosts] == [200, 200, 400, 400, 400]
        assert "default-src 'self'" in preview.get("/").getheader("Content-Security-Policy")


def test_a_port_in_use(desk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = desk.run("preview", desk.document("hex-map"), "--no-open", "--port", taken.getsockname()[1])
    assert outcome.status == 2
    assert "leave out --port" in outcome.output


@pytest.mark.parametrize("kind", [name for name in KINDS if KINDS[name].printer])
def test_every_kind_is_drawn_as_exported_without_a_search(desk, monkeypatch, kind):
    path = desk.folder / desk.document(kind)
    if KINDS[kind].reader().solver:
        path = next(iter(stock_documents(kind).values()))
    with monkeypatch.context() as patch:
        patch.setattr(Proof, "__init__", lambda *_, **__: pytest.fail("the sketch searched"))
        sketch = passes.sketch(job(path))
    assert desk.run("export", path, "-o", "out").status == 0
    assert sketch.pdf == (desk.folder / "out/pack.pdf").read_bytes()
    assert len(json.loads(sketch.boards)) == bool(KINDS[kind].board) or kind == "pack"


def reviewed_board(path):
    (board,) = json.loads(passes.review(job(path)).boards)
    for step in board["steps"]:
        scene = board["scenes"][step["scene"]]
        ElementTree.fromstring(scene["svg"].replace("</svg>", step["overlay"] + "</svg>"))
        assert all(cell in scene["cells"] for one in (*board["layers"], *step["layers"]) for cell in one["cells"])
    return board


def test_a_secret_file_has_the_solvers_starts_camps_and_ambush(desk):
    path = desk.folder / desk.document("secret-file", AMBUSH.example.bad)
    board, solved = reviewed_board(path), desk.run("solve", path, "--json").json
    warning = next(one for one in desk.run("check", path, "--json").diagnostics if "ambush" in one["code"])
    assert sorted(layer(board, "starts")) == sorted(solved["winning_starts"])
    assert layer(board, "ambush")
    assert all(cell in warning["message"] for cell in layer(board, "ambush"))
    assert layer(board, "reach")[solved["camps"][1]] == 1
    for day, (step, camp) in enumerate(zip(board["steps"], solved["camps"], strict=True)):
        assert camp in step["caption"]
        assert layer(board, "reach")[camp] <= day


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("agents: turquoise\nmission: {text: a, goal: {cross: {cells: E5}, on_day: 4}}", {"D3": 0, "E5": 3}),
        ("mission: {text: a, goal: {camp: {cells: D1}}, ends_game: true}", {"C1": 0, "D1": 1}),
    ],
)
def test_the_plan_that_breaks_a_secret_file_is_drawn_by_day(desk, text, days):
    assert layer(reviewed_board(desk.folder / desk.document("secret-file", text)), "plan").items() >= days.items()


def test_an_unsolvable_scenario_is_still_drawn(desk):
    path = desk.folder / desk.document("secret-file", "mission: {text: Swim., goal: {camp: {terrain: lake}}}")
    review = passes.review(job(path))
    assert [verdict["verdict"] for verdict in review.verdicts] == ["unsolvable"]
    assert passes.sketch(job(path)).pdf
    assert layer(json.loads(review.boards)[0], "starts") == {}


def test_text_that_overflows_is_still_drawn(desk):
    sketch = passes.sketch(job(desk.folder / desk.document("deck", f"cards: [{{title: Long, text: {'word ' * 900}}}]")))
    assert [problem.code for problem in sketch.problems] == [printing.OVERFLOW.code]
    assert sketch.pdf


def test_a_theatre_tells_each_turn_in_words_and_shows_what_was_captured(desk):
    desk.run("solve", "border-post", "--record", "game.txt")
    lines = (desk.folder / "game.txt").read_text(encoding="utf-8").splitlines()
    path = stock_documents("theatre")["border-post"]
    (board,) = json.loads(passes.review(passes.Job(KINDS, path, None, PrintOptions(fallback_language="fr"))).boards)
    turns = [step for step in board["steps"] if step["title"].startswith("Manche") and "ONU" not in step["title"]]
    assert len(turns) == lines.count("end") + (lines[-1] != "end") > 1
    assert next(line for line in lines if line.startswith("spot ")).split()[1] in layer(turns[0], "spotted")
    captures = [step for step in turns if " capture " in step["caption"]]
    assert captures and all("CAPTURE" in step["overlay"] for step in captures)
    assert "1 objectif sur " in "".join(step["caption"] for step in captures)
    assert "a gagné" in board["steps"][-1]["caption"]


def test_the_set_up_names_the_secret_placements():
    board = reviewed_board(stock_documents("secret-file")["twitchers"])
    assert "Lookout hut: " in board["steps"][0]["caption"]


def test_a_title_with_a_mistake_is_not_shown_as_it_was_mended(desk):
    review = passes.review(job(desk.folder / desk.document("secret-file", "title: Letters: Home")))
    assert [verdict["file"] for verdict in review.verdicts] == ["example"]


def test_a_scenario_that_the_pack_leaves_out_is_named(desk):
    desk.document("secret-file", name="in.yaml")
    desk.document("pack", "contents: [in.yaml]", "pack.yaml")
    assert passes.sketch(job(desk.folder)).left_out == ""
    desk.document("secret-file", name="out.yaml")
    assert "`out.yaml`" in passes.sketch(job(desk.folder)).left_out


def test_one_mistyped_cell_is_one_error(desk):
    shutil.copytree(PROJECT / "examples/spreadsheet-deck", "deck")
    table = desk.folder / "deck/cards.csv"
    table.write_bytes(table.read_bytes().replace(b",forest,", b",forrest,", 1))
    assert desk.run("check", "deck", "--json").codes == ["field-breaks-schema"]


def test_a_mission_shows_what_guards_see_round_by_round(desk):
    steps = reviewed_board(stock_documents("burncycle-mission")["lights-out"])["steps"]
    assert [step["title"] for step in steps[:3]] == ["Floor 1", "Round 1", "Round 2"]
    assert len({tuple(layer(step, "sight")) for step in steps}) > 1


def test_a_guard_sees_ahead_of_its_post(desk):
    plan = "size: {columns: 30, rows: 1}\noutside: []\ndoors: []\nrooms: []\nicons: {}\n"
    plan += "posts: [{at: O1, facing: east, number: 1}]"
    (board,) = json.loads(passes.sketch(job(desk.folder / desk.document("floor-plan", plan))).boards)
    seen = list(layer(board["steps"][0], "sight"))
    assert 0 < seen.index("O1") < len(seen) // 2
