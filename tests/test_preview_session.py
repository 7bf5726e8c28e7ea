"""The preview while files are half saved or locked, while it searches, and as it ends."""

import gc
import os
import signal
import subprocess
import unicodedata
from concurrent.futures import CancelledError
from pathlib import Path

import anyio
import pytest
from previewing import PATIENCE, endless_review, previewing
from support import PROJECT

from playproof.authoring.catalogue import KINDS
from playproof.authoring.preview import passes
from playproof.authoring.preview import session as sessions
from playproof.authoring.preview.session import Sketcher
from playproof.authoring.preview.watching import Watcher
from playproof.authoring.printing.options import PrintOptions
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core import progress


def job(path):
    return passes.Job(KINDS, path, None, PrintOptions())


def beside_a_session(path, act):
    async def run():
        session = sessions.Session(job(path))
        with anyio.fail_after(PATIENCE):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(session.run)
                await act(session)
                tasks.cancel_scope.cancel()
        return session

    return anyio.run(run)


async def until(is_so):
    while not is_so():
        await anyio.sleep(0.02)


def test_a_search_that_never_ends_does_not_hold_up_the_redraw_and_leaves_nothing(desk, monkeypatch):
    monkeypatch.setattr(passes, "review_apart", endless_review)
    searching = desk.folder / "searching"

    async def edit(session):
        await until(lambda: searching.exists() and searching.stat().st_size)
        scratch = Path(searching.read_text(encoding="utf-8"))
        assert (scratch / "unfinished").exists()
        desk.document("hex-map", "name: After")
        await until(lambda: b"After" in session.boards)
        assert not scratch.exists()

    session = beside_a_session(desk.folder / desk.document("hex-map", "name: Before"), edit)
    assert "After" in desk.printed(desk.write("shown.pdf", session.pdf))


def test_a_save_that_deletes_and_then_writes_shows_no_error(desk, monkeypatch):
    path, sketches, sketch = desk.folder / desk.document("hex-map", "name: Before"), [], passes.sketch
    monkeypatch.setattr(sessions, "_DOUBT_SECONDS", PATIENCE)
    monkeypatch.setattr(passes, "sketch", lambda job: sketches.append(sketch(job)) or sketches[-1])

    async def save(session):
        await until(lambda: session.pdf)
        path.unlink()
        await until(lambda: sketches[-1].pdf is None)
        await anyio.sleep(0.1)
        assert (session.state["broken"], session.state["problems"]) == (False, [])
        desk.document("hex-map", "name: After")
        await until(lambda: b"After" in session.boards)

    beside_a_session(path, save)


def test_a_table_is_read_once_the_spreadsheet_lets_go_of_it(desk, monkeypatch):
    desk.write("cards.csv", "title\nFreed\n")
    locked, open_file = {"cards.csv"}, Path.open

    def as_on_windows(path, *args, **settings):
        if path.name in locked:
            raise PermissionError(13, "Permission denied")
        return open_file(path, *args, **settings)

    async def unlock(session):
        await until(lambda: session.state["phase"] == "waiting")
        assert [problem["code"] for problem in session.state["problems"]] == ["file-unreadable"]
        locked.clear()
        await until(lambda: session.pdf)

    monkeypatch.setattr(Path, "open", as_on_windows)
    session = beside_a_session(desk.folder / desk.document("deck", "cards: cards.csv"), unlock)
    assert "freed" in desk.printed(desk.write("shown.pdf", session.pdf)).lower()


def test_a_file_is_followed_however_its_name_was_typed(desk):
    async def save():
        watcher = Watcher(desk.folder / desk.document("deck"))
        watcher.follow({desk.folder / "Forêt.png"}, is_broken=False)
        with anyio.fail_after(PATIENCE):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(watcher.run)
                await watcher.saved.wait()
                watcher.saved = anyio.Event()
                desk.write(unicodedata.normalize("NFD", "forêt.PNG"), "")
                await watcher.saved.wait()
                watcher.close()
                tasks.cancel_scope.cancel()

    anyio.run(save)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("phase", ["drawing", "checking", "done"])
def test_ctrl_c_stops_it_quietly(desk, phase):
    (scratch := desk.folder / "scratch").mkdir()
    settings = {"stderr": subprocess.PIPE, "start_new_session": True, "env": {**os.environ, "TMPDIR": str(scratch)}}
    with previewing(PROJECT / "examples/first-secret-file", **settings) as preview:
        state = preview.json("/state")
        while state["phase"] not in (phase, "done"):
            state = preview.json(f"/state?after={state['version']}")
        # As a terminal does: to the process that searches too.
        os.killpg(preview.process.pid, signal.SIGINT)
        assert preview.process.communicate(timeout=PATIENCE)[1] == b""
        assert (preview.process.returncode, list(scratch.iterdir())) == (0, [])


def test_closing_drops_a_long_sketch(monkeypatch):
    sketcher = Sketcher()

    def long_sketch(job):
        with progress.task(None, 2) as advance:
            advance(1)
            sketcher.close()
            with pytest.raises(CancelledError):
                advance(1)

    monkeypatch.setattr(passes, "sketch", long_sketch)
    anyio.run(sketcher.sketch, None)


def test_no_scenario_outlives_its_save(desk):
    def scenarios():
        return sum(type(one) in (Scenario, Landscape) for one in gc.get_objects())

    passes.free_memory()
    before = scenarios()
    passes.review(job(desk.folder / desk.document("secret-file")))
    assert scenarios() > before
    passes.free_memory()
    assert scenarios() == before
