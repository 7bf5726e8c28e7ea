"""Runs whole processes, and measures their CPU time and peak memory. It needs a Unix."""

import io
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
PLAYPROOF = str(Path(sys.executable).with_name("playproof"))
CASES = PROJECT / "tests" / "cases"
PEERS = PROJECT / "benchmarks" / "peers"
RELEASE = "1bfd43d"
RELEASED = PROJECT / "build" / RELEASE / "playproof"
# A child's peak memory is never less than its parent's, so a small process starts what is measured.
_LAUNCHER = """
import os, sys
quiet = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=[quiet]), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass
class Bench:
    runs: int
    missed: int = 0
    _unit: float | None = None

    def cost(self, command: Sequence[object], statuses: Sequence[int] = (0,), runs: int | None = None) -> Cost:
        """The median of several runs."""
        costs = []
        for _ in range(runs or self.runs):
            launch = [sys.executable, "-I", "-S", "-c", _LAUNCHER, *map(str, command)]
            report = subprocess.run(launch, stdout=subprocess.PIPE, cwd=PROJECT, check=True)
            status, seconds, peak = map(float, report.stdout.split())
            if status not in statuses:
                raise RuntimeError(f"{command[:3]} failed")
            costs.append(Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)))
        return Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))

    def clingo(self, files: Sequence[Path], runs: int | None = None) -> Cost:
        return self.cost([sys.executable, PEERS / "secret_file_reference.py", *files], runs=runs)

    @property
    def unit(self) -> float:
        """The clingo peer's CPU time on the `secret-files` cases."""
        self._unit = self._unit or self.clingo(secret_file_cases()).seconds
        return self._unit

    def row(self, job: str, ours: object, beside: object, target: str = "", met: bool = True, runs: object = 1) -> None:
        """`runs` is how many measurements the row's figures are the median of."""
        self.missed += not met
        print(f"| {job} | {ours} | {beside} | {target}{'' if met else ': **missed**'} | {runs} |", flush=True)


def unpack_release() -> None:
    """Puts the first release in RELEASED, from the project's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(RELEASED, filter="data")


def secret_file_cases() -> list[Path]:
    return [path for path in sorted((CASES / "secret-files").glob("*.yaml")) if "map" not in path.name]
