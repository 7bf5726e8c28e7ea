"""Solving Dark Agent's stock theatres, beside clingo, and the speed of its engine."""

import sys

from benchmarks.measuring import PLAYPROOF, PROJECT, Bench

THEATRES = PROJECT / "content" / "dark-agent" / "theatres"
GAMES = 200
_RANDOM_GAMES = """
import pathlib, random, sys
from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.core import records
from playproof.engine.core.bots import playing
(theatre,) = Project.open(KINDS, [pathlib.Path(sys.argv[1])]).documents
start = reader_of(theatre).game(theatre, records.Record.parse("players: 4"))
for seed in range(int(sys.argv[2])):
    list(playing(start.copy(), {}, random.Random(seed)))
"""


def run(bench: Bench) -> None:
    for path in sorted(THEATRES.glob("*.yaml")):
        ours = bench.cost([PLAYPROOF, "solve", "--json", path])
        share = ours.seconds / bench.unit
        job, beside = f"`solve` of `{path.stem}` at 2, 3 and 4 players", f"clingo: {bench.unit:.2f} s, the unit"
        met = share <= 2 and ours.megabytes < 300
        bench.row(job, f"{ours}; {share:.2f} units", beside, "2 units, 300 MB", met, bench.runs)
    ours = bench.cost([sys.executable, "-c", _RANDOM_GAMES, THEATRES / "open-city.yaml", GAMES])
    job = f"{GAMES} random four-player games of `open-city`"
    bench.row(job, f"{ours}; {ours.seconds / bench.unit:.2f} units", "", runs=bench.runs)
