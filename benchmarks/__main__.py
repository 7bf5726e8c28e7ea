"""Runs the benchmarks and prints the table of docs/benchmarks.md: python -m benchmarks [NAME…]"""

import argparse
import compileall
import importlib
import sys
from pathlib import Path

from benchmarks.measuring import PROJECT, Bench

names = [path.stem.removeprefix("bench_") for path in sorted(Path(__file__).parent.glob("bench_*.py"))]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", help=f"some of: {', '.join(names)}")
parser.add_argument("--runs", type=int, default=5, help="of each quick job")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(names):
    parser.error(f"there is no benchmark {', '.join(sorted(unknown))}: choose from {', '.join(names)}")

# The peers' libraries were byte-compiled when they were installed, which an editable install leaves to the first run.
for folder in ("authoring", "engine", "schemas", "validators"):
    compileall.compile_dir(PROJECT / folder, quiet=1)

bench = Bench(arguments.runs)
print("| Job | playproof | Beside | Target | Runs |\n|---|---|---|---|---|")
for name in arguments.names or names:
    importlib.import_module(f"benchmarks.bench_{name}").run(bench)
sys.exit(1 if bench.missed else 0)
