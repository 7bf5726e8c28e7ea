"""Whether the bots of Dark Agent and burncycle rank as their names say, and feel burncycle's difficulty."""

import tempfile
from itertools import pairwise
from pathlib import Path

from benchmarks.measuring import PROJECT, Bench
from playproof.authoring import Rate, balance
from playproof.engine.core.bots import STRENGTHS, Strength

THEATRE = PROJECT / "content/dark-agent/theatres/open-city.yaml"
MISSION = PROJECT / "content/burncycle/missions/any-other-business.yaml"
THEATRE_GAMES, MISSION_GAMES = 120, 300


def _words(rate: Rate) -> str:
    return f"{rate.rate:.0%} ({rate.low:.0%} to {rate.high:.0%})"


def _rank(bench: Bench, job: str, rates: dict[Strength, Rate]) -> None:
    """`rates` should rise."""
    for (lower, low), (higher, high) in pairwise(rates.items()):
        bench.row(f"{job}, {higher}", _words(high), f"{lower}: {_words(low)}", "intervals apart", high.low > low.high)


def theatres(bench: Bench) -> None:
    for players, seat in ((2, "blue"), (2, "green"), (4, "yellow")):
        rates = {
            level: balance(THEATRE, games=THEATRE_GAMES, players=players, bots=f"{seat}={level}").outcomes[seat]
            for level in STRENGTHS
        }
        _rank(bench, f"`open-city`: {seat}'s wins among {players}, the others casual", rates)


def missions(bench: Bench) -> None:
    rates = {level: balance(MISSION, games=MISSION_GAMES, bots=level).outcomes["team"] for level in STRENGTHS}
    _rank(bench, "`any-other-business`: the team's wins", rates)
    with tempfile.TemporaryDirectory() as folder:

        def at(difficulty: str) -> Rate:
            copy = Path(folder, "mission.yaml")
            copy.write_text(f"{MISSION.read_text(encoding='utf-8')}difficulty: {difficulty}\n", encoding="utf-8")
            return balance(copy, games=MISSION_GAMES, bots="expert").outcomes["team"]

        hard, standard, simplified = at("hard"), rates["expert"], at("simplified")
    ours = f"simplified {_words(simplified)}, standard {_words(standard)}, hard {_words(hard)}"
    is_falling = simplified.rate > standard.rate > hard.rate and simplified.low > hard.high
    bench.row("`any-other-business`: expert wins by difficulty", ours, "", "falling, with the ends apart", is_falling)


def run(bench: Bench) -> None:
    theatres(bench)
    missions(bench)
