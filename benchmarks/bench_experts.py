"""The 1ers Contacts `expert` beside that of the first release, and beside plain plans."""

from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.bench_bots_speed import both_versions, meeting
from benchmarks.measuring import CASES, RELEASE, Bench
from playproof.engine.contacts import flaws, solver
from playproof.engine.contacts.bots.planned import PlannedBot, seat_of
from playproof.engine.contacts.game import Hunt
from playproof.engine.core.bots import playing
from playproof.engine.core.verdicts import Budget
from tests.contacts.bot_games import STOCK, Rate, bots, outcomes, read

# The flaw cases, and the stock files on which a plain plan does best.
PLANNED = [CASES / "flaws/one-pass.yaml", CASES / "flaws/two-cells.yaml", STOCK["king-of-the-mountains"]]
_PLANS_TRIED = 3


def run(bench: Bench) -> None:
    beside_the_release(bench)
    for path in PLANNED:
        beside_plans(bench, path)


def _ends(ends: Counter[str]) -> str:
    return f"Alien {ends['alien']}, Agents {ends['agents']}, neither {ends['neither']}"


def beside_the_release(bench: Bench, games: int = 25) -> None:
    """`games` is for each Secret File and each pairing."""
    today, released, names = both_versions()
    total, seconds, old_seconds = games * len(names), 0.0, 0.0
    old_wins, new_wins = Counter[str](), Counter[str]()
    with today.process, released.process:
        for name in names:
            (now, ends), (before, old_ends) = (one.ask("pace", name, games, "expert") for one in (today, released))
            seconds, old_seconds = seconds + now, old_seconds + before
            old_wins.update(old_ends)
            for seat, other in (("alien", "agents"), ("agents", "alien")):
                new_wins[seat] += sum(meeting(released, other, name, seed, "expert") == seat for seed in range(games))
            ours, beside = f"{_ends(Counter(ends))}; {now:.1f} s", f"{_ends(Counter(old_ends))}; {before:.1f} s"
            bench.row(f"`{name}`: {games} games between experts", ours, f"{RELEASE}: {beside}")
    ours = f"{seconds / total:.2f} s, {seconds / old_seconds:.1f} times as much"
    job, beside = f"CPU time of a game between experts, over {total}", f"{RELEASE}: {old_seconds / total:.2f} s"
    bench.row(job, ours, beside, "10 times", seconds <= 10 * old_seconds)
    for seat, wins in new_wins.items():
        new, old = Rate.of(wins, total), Rate.of(old_wins[seat], total)
        job = f"Wins of the `expert` {seat} against the release's other expert, over {total} games"
        bench.row(job, new, f"{RELEASE}: {old}", "intervals apart", new.low > old.high)


def beside_plans(bench: Bench, path: Path, games: int = 30) -> None:
    """The expert Agents, and the plan that does best against `casual`, each against the expert Alien."""
    scenario = read(path)
    likely = flaws.likely_plans(solver.solve(scenario, Budget()).cases, _PLANS_TRIED)
    every = [plans for plans in likely if seat_of(plans[0]) == "agents"]

    def planned(index: int, alien: str) -> Counter[str]:
        ends = Counter[str]()
        for seed in range(games):
            table, agents = Hunt.begin(scenario), PlannedBot(every[index], Random(f"agents {seed}"))
            list(playing(table, bots(seed, alien) | {"agents": agents}, Random(seed)))
            ends[str(table.outcome)] += 1
        return ends

    screened = [planned(index, "casual") for index in range(len(every))]
    best = max(range(len(every)), key=lambda index: screened[index]["agents"] - screened[index]["alien"])
    plan, expert = planned(best, "expert"), outcomes(scenario, games, alien="expert", agents="expert")
    wins_more = Rate.of(plan["agents"], games).low > expert["agents"] / games
    loses_less = Rate.of(plan["alien"], games).high < expert["alien"] / games
    job = f"`{path.stem}`: `expert` Agents, over {games} games"
    bench.row(job, _ends(expert), f"a plan: {_ends(plan)}", "no worse", not (wins_more or loses_less))
