"""From a save to the new picture, beside a cold export; and the preview's memory over many saves."""

import http.client
import json
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.measuring import PLAYPROOF, PROJECT, Bench

_SAVES, _WARM_UP = 200, 40
# Resident memory wavers by a megabyte or two between saves.
_FLAT = 1.03
_Save = Callable[[int], Path]


def _secret_file(folder: Path) -> _Save:
    shutil.copytree(PROJECT / "examples" / "first-secret-file", folder, dirs_exist_ok=True)
    path = folder / "spare-parts.yaml"
    text = path.read_text(encoding="utf-8")

    def save(number: int) -> Path:
        path.write_text(text.replace("Spare Parts", f"Spare Parts {number}"), encoding="utf-8")
        return path

    return save


def _deck(folder: Path) -> _Save:
    def save(number: int) -> Path:
        cards = (
            f"  - {{title: Card {card}, text: 'Draw **{card}** cards, then gain {card or number} <star>.'}}\n"
            for card in range(100)
        )
        (path := folder / "deck.yaml").write_text(
            f"kind: deck\nname: Bench\ncards:\n{''.join(cards)}", encoding="utf-8"
        )
        return path

    return save


_PROJECTS = {"a Secret File": _secret_file, "a 100-card deck": _deck}


def megabytes(process: int) -> float:
    """Of a process and its children."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(number) for number in line.split()] for line in table.splitlines()]
    return sum(size for own, parent, size in rows if process in (own, parent)) / 1000


def _follow(save: _Save, port: int, process: int) -> tuple[list[float], list[float]]:
    """The time of each save, and the memory once each tenth one has been checked in full."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    def get(path: str) -> bytes:
        connection.request("GET", path)
        return connection.getresponse().read()

    def until(state: dict[str, Any], key: str, is_wanted: Callable[[Any], bool]) -> dict[str, Any]:
        while not is_wanted(state[key]):
            state = json.loads(get(f"/state?after={state['version']}"))
            if state["phase"] == "failed" or state["broken"]:
                raise RuntimeError(state["problems"])
        return state

    state, seconds, memory = until(json.loads(get("/state")), "phase", "done".__eq__), [], []
    for number in range(1, _SAVES + 1):
        start = time.perf_counter()
        save(number)
        state = until(state, "pack", state["pack"].__ne__)
        get("/boards")
        # The first page after the cover and the contents.
        get("/pages/3")
        seconds.append(time.perf_counter() - start)
        state = until(state, "phase", "done".__eq__)
        if number % 10 == 0:
            memory.append(megabytes(process))
    return seconds, memory


def _cold_export(path: Path) -> float:
    start = time.perf_counter()
    subprocess.run([PLAYPROOF, "export", path, "-o", path.parent / "out"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def run(bench: Bench) -> None:
    for name, project in _PROJECTS.items():
        with tempfile.TemporaryDirectory() as scratch:
            save = project(Path(scratch))
            path = save(0)
            export = median(_cold_export(path) for _ in range(bench.runs))
            with subprocess.Popen([PLAYPROOF, "preview", path, "--no-open"], stdout=subprocess.PIPE) as server:
                try:
                    assert server.stdout
                    (port,) = re.findall(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
                    seconds, memory = _follow(save, int(port), server.pid)
                finally:
                    server.terminate()
        redraw, early, most = median(seconds), memory[_WARM_UP // 10 - 1], max(memory[_WARM_UP // 10 :])
        ours = f"{redraw:.2f} s by the clock, {max(seconds):.2f} s at worst"
        job, runs = f"Saving {name} to its new picture", f"{len(seconds)} saves; the export {bench.runs}"
        bench.row(job, ours, f"cold export: {export:.2f} s", "less", redraw < export, runs)
        bench.row(
            f"Preview's memory after {_SAVES} saves of {name}",
            f"{memory[-1]:.0f} MB, {most:.0f} MB at most",
            f"after {_WARM_UP} saves: {early:.0f} MB",
            f"{_FLAT} times",
            most <= _FLAT * early,
        )
