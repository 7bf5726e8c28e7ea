"""Checking and solving burncycle missions, and the share of plain floors that the planner wins."""

import tempfile
from pathlib import Path

from benchmarks.measuring import PLAYPROOF, Bench
from playproof import authoring
from tests.burncycle.plain_floors import write_plain_mission

STOCK = "content/burncycle/missions"
PLAIN_MISSIONS = range(1000, 1060)


def run(bench: Bench) -> None:
    unit = f"clingo: {bench.unit:.2f} s, the unit"

    def row(job: str, arguments: list[str], target: int, status: int = 0) -> None:
        ours = bench.cost([PLAYPROOF, "solve", "--json", *arguments], statuses=[status])
        share = ours.seconds / bench.unit
        met = share <= target and ours.megabytes < 500
        bench.row(job, f"{ours}; {share:.2f} units", unit, f"{target} units", met, bench.runs)

    # With no time to play, `solve` loads, checks and tries the proofs at every player count, and stops there.
    row("burncycle: static checks, three floors", [f"{STOCK}/dead-weight.yaml", "--seconds", "0"], 1, status=3)
    row("burncycle: `solve`, one floor, 1–4 players", [f"{STOCK}/small-print.yaml"], 4)
    row("burncycle: `solve`, three floors, 1–4 players", [f"{STOCK}/dead-weight.yaml"], 15)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        sizes = [write_plain_mission(folder, side, 3, 2, columns=side, rows=side) for side in (31, 98)]
        small, large = (bench.cost([PLAYPROOF, "solve", "--seconds", "0", path], statuses=[3]) for path in sizes)
        growth = large.seconds / small.seconds
        job = "burncycle: static checks, three floors of 9,604 cells"
        bench.row(job, f"{large}; {growth:.1f} times", f"961 cells: {small}", "10 times", growth <= 10, bench.runs)

        for bans, which in ((False, "1–3 floors, 1–4 players"), (True, "the same with a `never` on each floor")):
            solved = [authoring.solve(write_plain_mission(folder, seed, bans=bans)) for seed in PLAIN_MISSIONS]
            wins = sum(solution.verdict == "solvable" for solution in solved)
            attempts = sum(int(str(solution.facts["attempts"])) for solution in solved)
            job = f"burncycle: {len(solved)} generated missions, {which}"
            bench.row(job, f"{wins} won, in {attempts} attempts", "", "95%", wins >= 0.95 * len(solved))
