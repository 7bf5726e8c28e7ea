"""Solving Secret Files, beside clingo."""

import sys

from benchmarks.measuring import CASES, PLAYPROOF, Bench, secret_file_cases


def run(bench: Bench) -> None:
    cases = secret_file_cases()
    ours = bench.cost([PLAYPROOF, "solve", "--json", *cases], statuses=[1])
    share = ours.seconds / bench.unit
    job = f"`solve` of the {len(cases)} `secret-files` cases"
    bench.row(job, f"{ours}; {share:.2f} units", f"clingo: {bench.unit:.2f} s, the unit", "0.5 units", share <= 0.5)

    large = CASES / "large" / "file.yaml"
    ours, peer = bench.cost([PLAYPROOF, "solve", "--json", large]), bench.clingo([large])
    share = ours.seconds / peer.seconds
    met = share <= 0.2 and ours.megabytes < 300
    bench.row(
        "`solve` of a 40 × 40 map, 12 days", f"{ours}; {share:.2f} of the peer", f"clingo: {peer}", "0.2, 300 MB", met
    )

    ours, bare = bench.cost([PLAYPROOF, "check", "examples/first-secret-file"]), bench.cost([sys.executable, "-c", ""])
    bench.row("`check` of the first example", ours, f"bare Python: {bare.seconds:.2f} s")
