"""Runs the benchmarks and prints the table of docs/benchmarks.md: python -m benchmarks PEERS [NAME…]"""

import argparse
import compileall
import importlib
import sys
from pathlib import Path

from benchmarks.measuring import PROJECT, Bench

names = [path.stem.removeprefix("bench_") for path in sorted(Path(__file__).parent.glob("bench_*.py"))]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("peers", type=Path, help="the folder of the peers' scripts")
parser.add_argument("names", nargs="*", help=f"some of: {', '.join(names)}")
parser.add_argument("--runs", type=int, default=5)
parser.add_argument("--protograf-python", default=sys.executable, help="a Python that has protograf 0.5.2")
arguments = parser.parse_args()

# The peers' libraries were byte-compiled when they were installed, which an editable install leaves to the first run.
for folder in ("authoring", "engine", "schemas", "validators"):
    compileall.compile_dir(PROJECT / folder, quiet=1)

bench = Bench(arguments.peers.resolve(), arguments.protograf_python, arguments.runs)
print("| Job | playproof | Beside | Target |\n|---|---|---|---|")
for name in arguments.names or names:
    importlib.import_module(f"benchmarks.bench_{name}").run(bench)
sys.exit(1 if bench.missed else 0)
