"""Checking the stock Secret Files, and whole random games of 1ers Contacts."""

import runpy
import time
from random import Random

from benchmarks.measuring import PLAYPROOF, PROJECT, Bench
from playproof.engine.core.bots import playing

CHECKED_GAMES, TIMED_GAMES = 10_000, 1_000


def run(bench: Bench) -> None:
    ours = bench.cost([PLAYPROOF, "check", "--strict", "content/contacts/secret-files"])
    units = ours.seconds / bench.unit
    job = "`check` of the twelve stock Secret Files"
    bench.row(job, f"{ours}; {units:.2f} units", "", "2 units", units <= 2, bench.runs)

    hunts = runpy.run_path(str(PROJECT / "tests" / "contacts" / "random_hunts.py"))
    scenarios, started = hunts["stock_scenarios"](), time.process_time()
    for seed in range(TIMED_GAMES):
        list(playing(hunts["random_hunt"](scenarios, Random(seed)), {}, Random(seed)))
    rate = TIMED_GAMES / (time.process_time() - started)
    bench.row("random games of 1ers Contacts, random teams and cards", f"{rate:.0f} games a second", "")

    for seed in range(CHECKED_GAMES):
        hunts["play_and_check"](scenarios, seed)
    bench.row(f"{CHECKED_GAMES:,} such games", "all end legally, replay, and never lose track of the Alien", "", "all")
