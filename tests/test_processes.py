"""Other processes: what they may run, and how they end."""

import json
import os
import re
import subprocess
import sys
import time

import pytest
from previewing import previewing
from support import PROJECT

from playproof.authoring.processes import Worker, WorkerLostError


def test_a_worker_gives_back_results_and_exceptions_from_the_working_folder(desk):
    with Worker() as worker:
        assert worker.call(os.getpid) != os.getpid()
        assert worker.call(os.write, 1, b"noise") == 5
        with pytest.raises(ZeroDivisionError):
            worker.call(divmod, 1, 0)
        assert desk.folder.samefile(worker.call(os.getcwd))
        assert worker.call(bytes.upper, b"a\r\n" * 100_000) == b"A\r\n" * 100_000


def test_a_worker_that_dies_or_overruns_says_so():
    with Worker() as worker, pytest.raises(WorkerLostError):
        worker.call(os._exit, 3)
    with Worker() as worker, pytest.raises(TimeoutError):
        worker.call(time.sleep, 600, seconds=0)


def plant_modules(desk):
    for name in ("struct", "pickle", "webbrowser", "yaml"):
        desk.write(f"{name}.py", f"open({str(desk.folder / 'ran')!r}, 'w').close()")


@pytest.mark.parametrize("flags", [[], ["-E"]])
def test_workers_import_nothing_from_the_working_folder(desk, flags):
    plant_modules(desk)
    # As in a notebook, the caller's own path ends up holding the working folder.
    script = f"""if True:
        import os, sys
        del sys.path[0]
        from playproof.authoring import balance
        balance({desk.document("secret-file")!r}, games=1, bots="random")
        sys.path[:0] = ["", os.getcwd()]
        print(balance("example.yaml", games=200, jobs=2, bots="random").games)
    """
    done = subprocess.run([sys.executable, *flags, "-c", script], capture_output=True)
    assert (json.loads(done.stdout), done.stderr, (desk.folder / "ran").exists()) == (200, b"", False)


def test_the_preview_imports_nothing_from_the_working_folder(desk):
    plant_modules(desk)
    with previewing(desk.document("secret-file")) as preview:
        assert preview.settled()["verdicts"][0]["verdict"] == "solvable"
    assert not (desk.folder / "ran").exists()


def test_no_other_file_starts_a_process():
    starts = re.compile(
        r"(import|from) (subprocess|multiprocessing|webbrowser|pty)\b|ProcessPool|to_process|(open|run)_process"
        r"|create_subprocess|os\.(system|popen|fork|exec|spawn|posix_spawn|startfile)|click\.(launch|edit|echo_via)"
    )
    sources = [
        path for top in ("authoring", "engine", "schemas", "validators") for path in (PROJECT / top).rglob("*.py")
    ]
    assert [path.name for path in sources if starts.search(path.read_text("utf-8"))] == ["processes.py"]
