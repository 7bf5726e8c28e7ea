"""A click on the Play tab, beside a cold check; and the page's memory over many games."""

import http.client
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.bench_preview import megabytes
from benchmarks.measuring import PLAYPROOF, Bench

_SCENARIOS = {"twitchers": "alien", "small-print": "team", "border-post": "blue"}
_CLICKS, _GAMES, _WARM_UP, _FLAT = 300, 100, 20, 1.03


@dataclass
class Page:
    """What the browser would be to a running command."""

    process: int
    port: int
    token: str

    def ask(self, path: str, request: object = None) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        headers = {"Origin": f"http://127.0.0.1:{self.port}", "X-Playproof-Token": self.token}
        connection.request("POST" if request else "GET", path, json.dumps(request) if request else None, headers)
        return json.loads(connection.getresponse().read())

    def checked(self, state: Any = None) -> Any:
        """The first state, from `state` on, in which all has been checked."""
        state = state or self.ask("/state")
        while state["phase"] != "done":
            state = self.ask(f"/state?after={state['version']}")
        return state


@contextmanager
def opened(*args: object) -> Iterator[Page]:
    with subprocess.Popen([PLAYPROOF, *map(str, args), "--no-open"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            ((port, token),) = re.findall(r":(\d+)/#token=([\w-]+)", server.stdout.readline())
            yield Page(server.pid, int(port), token)
        finally:
            server.terminate()


def cold_check(scenario: object, runs: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run([PLAYPROOF, "check", str(scenario)], capture_output=True, check=False)
        return time.perf_counter() - start

    return median(once() for _ in range(runs))


def _game(page: Page, seat: str, seed: int) -> Iterator[float]:
    """Plays a seat by random clicks against casual bots, and yields the time that each click took."""
    random, (board,) = Random(seed), page.ask("/boards")
    answer = page.ask("/play", {"do": "start", "file": board["file"], "players": {seat: "person"}, "seed": seed})
    while (game := answer["game"])["waits_for"] != "no one":
        request: dict[str, object] = {"do": "bot"}
        if game["waits_for"] == "click":
            clicks: list[dict[str, object]] = [{"do": "cell", "spot": spot} for spot in game["lit"]]
            request = random.choice([*clicks, *({"do": "button", "number": at} for at in range(len(game["buttons"])))])
        known, start = [picture["stamp"] for picture in game["pictures"]], time.perf_counter()
        answer = page.ask("/play", {**request, "version": answer["version"], "scenes": known})
        if "refusal" in answer:
            raise RuntimeError(answer["refusal"])
        if request["do"] != "bot":
            yield time.perf_counter() - start


def run(bench: Bench) -> None:
    for scenario, seat in _SCENARIOS.items():
        check, seconds, seed = cold_check(scenario, bench.runs), list[float](), 0
        with opened("play", scenario) as page:
            page.checked()
            while len(seconds) < _CLICKS:
                seconds += _game(page, seat, seed := seed + 1)
        usual, slow = median(seconds), quantiles(seconds, n=20)[-1]
        ours = f"{1000 * usual:.0f} ms by the clock; 19 in 20 under {1000 * slow:.0f} ms"
        runs = f"{len(seconds)} clicks; the check {bench.runs}"
        bench.row(f"A click in `{scenario}`", ours, f"cold check: {check:.2f} s", "0.1", slow <= check / 10, runs)
    with opened("play", "twitchers") as page:
        page.checked()
        memory = [megabytes(page.process) for seed in range(_GAMES) if list(_game(page, "alien", seed))]
    early, most = memory[_WARM_UP], max(memory[_WARM_UP:])
    ours, beside = f"{memory[-1]:.0f} MB, {most:.0f} MB at most", f"after {_WARM_UP} games: {early:.0f} MB"
    bench.row(f"The page's memory after {_GAMES} games", ours, beside, f"{_FLAT} times", most <= _FLAT * early)
