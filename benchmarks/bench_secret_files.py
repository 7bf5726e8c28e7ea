"""Solving Secret Files, beside clingo."""

import sys
from pathlib import Path
from statistics import median_low

from benchmarks.measuring import CASES, PLAYPROOF, Bench, Cost, secret_file_cases


def _in_turns(bench: Bench, files: list[Path]) -> tuple[Cost, Cost]:
    """Ours and clingo's, run alternately so that a machine whose speed drifts treats both alike."""
    solve = [PLAYPROOF, "solve", "--json", *files]
    pairs = [(bench.cost(solve, statuses=[0, 1], runs=1), bench.clingo(files, runs=1)) for _ in range(bench.runs)]
    ours, peers = zip(*pairs, strict=True)
    return median_low(ours), median_low(peers)


def run(bench: Bench) -> None:
    cases = secret_file_cases()
    ours, peer = _in_turns(bench, cases)
    share = ours.seconds / peer.seconds
    job = f"`solve` of the {len(cases)} `secret-files` cases"
    beside = f"clingo: {peer.seconds:.2f} s, the unit"
    bench.row(job, f"{ours}; {share:.2f} units", beside, "0.5 units", share <= 0.5, bench.runs)

    large = CASES / "large" / "file.yaml"
    ours, peer = _in_turns(bench, [large])
    share = ours.seconds / peer.seconds
    met = share <= 0.2 and ours.megabytes < 300
    job = "`solve` of a 40 × 40 map, 12 days"
    bench.row(job, f"{ours}; {share:.2f} of the peer", f"clingo: {peer}", "0.2, 300 MB", met, bench.runs)

    ours, bare = bench.cost([PLAYPROOF, "check", "examples/first-secret-file"]), bench.cost([sys.executable, "-c", ""])
    bench.row("`check` of the first example", ours, f"bare Python: {bare.seconds:.2f} s", runs=bench.runs)
