"""The speed and memory of `balance`, beside each engine's random play, and the cost of `tune`."""

import json
import subprocess
import time

from benchmarks.measuring import PLAYPROOF, Bench

# Each scenario, how many games to time, and the least games a CPU second.
TIMED = [("salad-days", 1000, 200), ("open-city", 90, 0), ("lights-out", 24, 0)]
POOLED_GAMES, FEW_GAMES = 3000, 300


def _rate(bench: Bench, name: str, games: int, bots: str) -> float:
    """Less the cost of starting, and of loading and proving the file."""
    command = [PLAYPROOF, "balance", name, "--json", "--jobs", 1, "--bots", bots, "--games"]
    many, one = (bench.cost([*command, count], runs=1).seconds for count in (games + 1, 1))
    return games / (many - one)


def _wall_seconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def run(bench: Bench) -> None:
    for name, games, least in TIMED:
        casual, random = _rate(bench, name, games, "casual"), _rate(bench, name, games, "random")
        job, target = f"casual games of `{name}`", f"{least} a CPU second" if least else ""
        bench.row(job, f"{casual:.0f} a CPU second", f"random play: {random:.0f}", target, casual >= least)

    command = [PLAYPROOF, "balance", "salad-days", "--json"]
    one, two = (_wall_seconds([*command, "--games", str(POOLED_GAMES), "--jobs", jobs]) for jobs in "12")
    ours = f"{two:.1f} s, {one / two:.2f} times as fast"
    bench.row(f"{POOLED_GAMES:,} games in two jobs", ours, f"one job: {one:.1f} s", "1.7 times", one / two >= 1.7)

    few, many = (bench.cost([*command, "--jobs", 1, "--games", n], runs=1) for n in (FEW_GAMES, 10 * FEW_GAMES))
    ours, beside = f"{many.megabytes:.1f} MB", f"{FEW_GAMES} games: {few.megabytes:.1f} MB"
    is_flat = many.megabytes <= 1.05 * few.megabytes
    bench.row(f"memory of {10 * FEW_GAMES:,} games", ours, beside, "no more, within 5%", is_flat)

    tune = [PLAYPROOF, "tune", "salad-days", "--target", "alien=40%", "--json"]
    tuned = json.loads(subprocess.run(tune, stdout=subprocess.PIPE).stdout)
    ours = f"{tuned['games']:,} games, {len(tuned['proposals'])} proposals"
    bench.row("`tune salad-days --target alien=40%`", ours, "", "30,000 games", tuned["games"] <= 30_000)
