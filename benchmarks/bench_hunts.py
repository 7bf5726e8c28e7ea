"""Checking the stock Secret Files, and whole random games of 1ers Contacts."""

import runpy
import time
from pathlib import Path
from random import Random

from benchmarks.measuring import PLAYPROOF, PROJECT, Bench, Cost
from playproof.engine.core.bots import playing

CHECKED_GAMES, TIMED_GAMES = 10_000, 1_000
RELEASED, SECRET_FILES = PROJECT / "tests/released/1bfd43d", "content/contacts/secret-files"


def run(bench: Bench) -> None:
    def check(*files: Path) -> Cost:
        # With `--strict`, a start that is left undecided fails the run.
        return bench.cost([PLAYPROOF, "check", "--strict", *files])

    def row(job: str, cost: Cost, most: int) -> None:
        units, target = cost.seconds / bench.unit, f"{most} unit{'s' * (most > 1)}"
        bench.row(job, f"{cost}; {units:.2f} units", "", target, units <= most, bench.runs)

    stock = sorted((PROJECT / SECRET_FILES).glob("*.yaml"))
    released = [path for path in stock if (RELEASED / SECRET_FILES / path.name).exists()]
    row(f"`check` of the {len(released)} Secret Files of the first release", check(*released), 4)
    cost, name = max((check(path), path.stem) for path in stock)
    row(f"`check` of the dearest of the {len(stock)} stock Secret Files, `{name}`", cost, 1)

    hunts = runpy.run_path(str(PROJECT / "tests" / "contacts" / "random_hunts.py"))
    scenarios, started = hunts["stock_scenarios"](), time.process_time()
    for seed in range(TIMED_GAMES):
        list(playing(hunts["random_hunt"](scenarios, Random(seed)), {}, Random(seed)))
    rate = TIMED_GAMES / (time.process_time() - started)
    bench.row("random games of 1ers Contacts, random teams and cards", f"{rate:.0f} games a second", "")

    for seed in range(CHECKED_GAMES):
        hunts["play_and_check"](scenarios, seed)
    bench.row(f"{CHECKED_GAMES:,} such games", "all end legally, replay, and never lose track of the Alien", "", "all")
