"""The studio loses no work, writes only where it may, and runs the long jobs."""

import os
from pathlib import Path

import pytest
from previewing import previewing
from studio.sitting_down import Studio

from playproof.authoring.loading.stock import CONTENT


def test_a_file_that_another_program_changed_is_never_overwritten_unseen(desk):
    studio = Studio("hex-map")
    name, text, stamp = (studio.opened[key] for key in ("file", "text", "stamp"))
    assert not studio.draw("Terrain/lake", "A1")
    desk.write(name, theirs := f"# Theirs.\n{text}")
    for request in (
        {"do": "save", "text": "mine"},
        {"do": "draw", "name": "Terrain/lake", "spots": ["A2"]},
        {"do": "undo"},
    ):
        answer = studio.ask(**request, stamp=stamp)
        assert "changed" in answer["refusal"] and answer["text"] == theirs
    assert Path(name).read_text(encoding="utf-8") == theirs


def test_a_half_written_text_is_saved_as_it_is_and_a_run_of_typing_is_one_undo(desk):
    desk.write("é.yaml", saved := b"\xef\xbb\xbfkind: deck\r\nname: A\r\n")
    studio = Studio()
    for typed in ("kind: deck\nname: [A\n", "kind: deck\nname: [Aé\n"):
        assert studio.must("save", text=typed)["text"] == typed
    assert Path("é.yaml").read_bytes() == "\ufeffkind: deck\r\nname: [Aé\r\n".encode()
    assert not studio.must("undo")["can_undo"] and Path("é.yaml").read_bytes() == saved


@pytest.mark.parametrize(
    "name", ["../other.yaml", "run.py", "link.yaml", "away/a.yaml", "C:\\a.yaml", "/a.yaml", "a\0.yaml", "script.yaml"]
)
@pytest.mark.skipif(os.name == "nt", reason="only an administrator can make links there")
def test_nothing_is_written_but_documents_inside_the_folder(desk, name):
    desk.document("deck", name="work/deck.yaml")
    for file in ("other.yaml", "work/run.py"):
        desk.write(file, "")
    for link, target in {"link.yaml": "../other.yaml", "away": "..", "script.yaml": "run.py", "out": ".."}.items():
        Path("work", link).symlink_to(target)
    before, studio = (
        [desk.snapshot("work"), sorted(Path().iterdir()), Path("other.yaml").read_bytes()],
        Studio(folder="work"),
    )
    assert studio.opened["files"] == ["deck.yaml"]
    assert "not a document of this folder" in studio.ask("save", file=name, text="x", stamp="")["refusal"]
    assert "leads out" in studio.ask("export", file="")["refusal"]
    assert [desk.snapshot("work"), sorted(Path().iterdir()), Path("other.yaml").read_bytes()] == before


def test_only_the_studio_writes_and_only_with_the_token(desk):
    request = {"do": "new", "name": "deck"}
    with previewing(".") as preview:
        assert preview.post("/studio", request).status == 404
    with previewing("work", command="studio") as studio:
        assert studio.post("/studio", request, **{"X-Playproof-Token": "guess"}).status == 403
        assert not list(Path("work").iterdir())
        assert studio.post("/studio", request).status == 200 and Path("work/deck.yaml").exists()
        assert studio.post("/studio", request).status == 409
    assert desk.run("studio", CONTENT / "contacts").status == 2


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_starter_can_be_drawn_on(desk, language):
    shown = Studio(language=language).must("gallery")["gallery"]
    assert {"secret-file", "burncycle-mission", "theatre", "deck", "twitchers", "open-city"} <= {
        one[0] for one in shown
    }
    for name in (name for name, shelf, _ in shown if shelf == shown[0][1]):
        Path(name).mkdir()
        assert Studio(name, name, language).tools


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ki", "kind"),
        ("kind: ", "secret-file"),
        ("kind: secret-file\nma", "map"),
        ("kind: secret-file\nmap: ", "gull-bay"),
        ("kind: secret-file\nlogbook: |\n  event: [\nmission:\n  # goal: x\n  goal:\n    all:\n      - ca", "camp"),
        ("kind: secret-file\nmission:\n  goal: {all: [{cross: {zone: A}}, {camp: {terrain: [lake, ", "forest"),
        ("kind: secret-file\nevent:\n  tokens:\n    - type: hut\n      ro", "route"),
        ("kind: layout\nfront:\n  - {text: 'a: {b', x: 1,\n     ali", "align"),
    ],
)
def test_completion_follows_a_half_written_text(desk, typed, offered):
    found = Studio().must("suggest", text=f"{typed}\nzzz: 1", number=len(typed))["suggestions"]
    assert offered in [word for word, *_ in found]
    assert offered in ("kind", "map") or "title" not in [word for word, *_ in found]


def test_the_key_at_the_cursor_is_described_in_the_designers_language(desk):
    text = "kind: hex-map\ndays: 6"
    assert (
        Studio(language="fr").must("suggest", text=text, number=text.index("ys"))["about"].startswith("`days` La durée")
    )


def test_a_fix_is_a_button(desk):
    desk.document("secret-file", "agents: [yellow, gren]")
    studio = Studio()
    assert "unknown-name" in studio.side_panel()
    (fix,) = studio.fixes
    assert "agents: [yellow, green]" in studio.must("fix", name=fix)["text"]
    assert "changed" in studio.ask("fix", name=fix)["refusal"]


def test_a_flaws_remedy_is_a_button_and_is_undone_like_any_edit(desk):
    desk.document("secret-file", "mission: {text: Go., goal: {camp: {cells: E5}, on_day: 3}}")
    studio = Studio()
    before = studio.opened["text"]
    assert "ambush" in studio.side_panel()
    studio.must("fix", name=next(iter(studio.fixes)))
    assert "ambush" not in studio.side_panel()
    assert studio.must("undo")["text"] == before


def test_balance_can_be_stopped_and_keeps_its_games(desk):
    studio = Studio("salad-days")
    studio.must("balance", choices={"games": 100_000})
    assert "still running" in studio.ask("export")["refusal"]
    studio.must("stop", name="balance")
    assert "(interrupted)" in studio.finished("balance")["lines"][0]
    assert "goes from 1" in studio.ask("balance", choices={"games": 0})["refusal"]


def test_a_proposal_of_the_tuner_is_applied_and_undone(desk):
    studio = Studio("salad-days")
    before = studio.opened["text"]
    studio.must("tune", choices={"games": 300, "target": "alien=10%"})
    proposal = studio.finished("balance")["proposals"][0]
    added = [line[1:] for line in proposal["diff"].splitlines() if line.startswith("+")]
    after = studio.must("apply", number=0)["text"]
    assert after != before and all(line in after for line in added)
    assert studio.must("undo")["text"] == before
