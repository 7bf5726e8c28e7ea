"""The 1ers Contacts bots: their strengths against each other, known effects, and the stock labels."""

from itertools import pairwise
from time import process_time

from benchmarks.measuring import Bench
from tests.contacts.bot_games import STOCK, Rate, known_effects, outcomes, rate, stock


def run(bench: Bench) -> None:
    strengths(bench)
    effects(bench)
    labels(bench)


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


def labels(bench: Bench, games: int = 1000) -> None:
    for name in STOCK:
        start, ends = process_time(), outcomes(stock(name), games)
        pace = games / (process_time() - start)
        share, label = Rate.of(ends["alien"], ends["alien"] + ends["agents"]), stock(name).file.favours
        found = "alien" if share.share >= 0.55 else "agents" if share.share <= 0.45 else "neither"
        beside = f"{ends['neither'] / games:.0%} won by neither; {pace:.0f} games per CPU second"
        bench.row(f"`{name}`: the Alien's share of wins", share, beside, f"`favours: {label}`", found == label)
