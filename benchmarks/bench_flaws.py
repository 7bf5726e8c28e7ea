"""Tries to refute the plans that `check` warns of, by playing every game against them on small random files."""

import runpy
from tempfile import TemporaryDirectory

from benchmarks.measuring import PROJECT, Bench

FILES, MOST_TABLES = 1_200, 3_000


def run(bench: Bench) -> None:
    check_one = runpy.run_path(str(PROJECT / "tests" / "contacts" / "random_flaws.py"))["check_one"]
    with TemporaryDirectory() as folder:
        # A game that refutes a warning stops the run.
        searched = [is_whole for seed in range(FILES) for _, is_whole in check_one(folder, seed, MOST_TABLES)]
    found = f"{len(searched)} found, none refuted; {sum(searched)} were played against every reply"
    bench.row(f"flaws of {FILES:,} small random Secret Files", found, "", "none refuted")
