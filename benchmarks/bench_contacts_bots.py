"""The 1ers Contacts bots: their strengths against each other, and known effects."""

from itertools import pairwise

from benchmarks.measuring import Bench
from tests.contacts.bot_games import known_effects, rate, stock


def run(bench: Bench) -> None:
    strengths(bench)
    effects(bench)


def strengths(bench: Bench) -> None:
    for name in ("salad-days", "solar-flare"):
        for side in ("alien", "agents"):
            levels = [("random", 200), ("casual", 400), ("expert", 100)]
            rates = [(level, rate(side, stock(name), games, **{side: level})) for level, games in levels]
            for (weaker, below), (stronger, above) in pairwise(rates):
                job = f"`{name}`: wins of `{stronger}` {side} against `casual`"
                bench.row(job, above, f"`{weaker}`: {below}", "intervals apart", above.low > below.high)


def effects(bench: Bench) -> None:
    for name, side, with_cause, without in known_effects():
        above, below = rate(side, with_cause, 500), rate(side, without, 500)
        bench.row(
            f"Wins of the {side} with {name}", above, f"without: {below}", "intervals apart", above.low > below.high
        )
