"""From a brush stroke to the redrawn board and to the new verdict, beside a cold check; and memory over many edits."""

import tempfile
import time
from itertools import cycle
from statistics import median

from benchmarks.bench_play import cold_check, opened
from benchmarks.bench_preview import megabytes
from benchmarks.measuring import Bench

_SCENARIOS = ("salad-days", "twitchers", "king-of-the-mountains")
_STROKES, _EDITS, _WARM_UP, _FLAT = 20, 500, 100, 1.03


def _paint(scenario: str, strokes: int, checked_every: int) -> tuple[list[float], list[float], list[float]]:
    """The seconds to each board, those to each verdict that was waited for, and the memory then."""
    boards, verdicts, memory = [], [], []
    with tempfile.TemporaryDirectory() as folder, opened("studio", folder) as page:
        shown, state = page.ask("/studio", {"do": "new", "name": scenario}), page.ask("/state")
        while not state["verdicts"]:
            state = page.ask(f"/state?after={state['version']}")
        for number, terrain in zip(range(1, strokes + 1), cycle(("city", "field")), strict=False):
            stroke = {"do": "draw", "name": f"Terrain/{terrain}", "spots": ["C3", "D3", "E3"]}
            passes, start = page.ask("/state")["passes"], time.perf_counter()
            shown = page.ask("/studio", {"file": shown["file"], "stamp": shown["stamp"], **stroke})
            boards.append(time.perf_counter() - start)
            if "refusal" in shown:
                raise RuntimeError(shown["refusal"])
            if number % checked_every == 0:
                while state["passes"] <= passes or not state["verdicts"] or state["phase"] == "drawing":
                    state = page.ask(f"/state?after={state['version']}")
                verdicts.append(time.perf_counter() - start)
                state = page.checked(state)
                memory.append(megabytes(page.process))
    return boards, verdicts, memory


def run(bench: Bench) -> None:
    for scenario in _SCENARIOS:
        check, (boards, verdicts, _) = cold_check(scenario, bench.runs), _paint(scenario, _STROKES, 1)
        for end, seconds, target in (("board", median(boards), 0.2), ("verdict", median(verdicts), 1)):
            bench.row(
                f"A stroke on `{scenario}` to the new {end}",
                f"{seconds:.2f} s by the clock; {seconds / check:.2f} of the check",
                f"cold check: {check:.2f} s",
                str(target),
                seconds <= target * check,
                f"{_STROKES} strokes; the check {bench.runs}",
            )
    _, _, memory = _paint("twitchers", _EDITS, 10)
    early, most = memory[_WARM_UP // 10 - 1], max(memory[_WARM_UP // 10 :])
    ours, beside = f"{memory[-1]:.0f} MB, {most:.0f} MB at most", f"after {_WARM_UP} edits: {early:.0f} MB"
    bench.row(f"The studio's memory after {_EDITS} edits", ours, beside, f"{_FLAT} times", most <= _FLAT * early)
