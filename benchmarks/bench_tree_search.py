"""Why the experts of Dark Agent and burncycle do not use the tree search: what it gains there, and what it costs."""

from collections.abc import Mapping
from math import exp
from random import Random
from time import process_time

from benchmarks.measuring import PROJECT, Bench
from playproof.authoring import balance
from playproof.engine.burncycle import planner
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, Options, playing
from playproof.engine.core.tree_search import TreeSearch
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.table import Table
from playproof.engine.dark_agent.turns import ORBIT
from tests.burncycle.tabletop import game_of
from tests.contacts.bot_games import Rate
from tests.dark_agent.staging import table_of

THEATRE = PROJECT / "content/dark-agent/theatres/open-city.yaml"
MISSION = PROJECT / "content/burncycle/missions/any-other-business.yaml"
_OPENINGS, _STEPS = 4, 150


class SearchingSpymaster(TreeSearch[Table]):
    """It searches its changes of orbit, among those of a few `casual` bots, by the points at the end of its turn."""

    def __init__(self, seat: str, random: Random) -> None:
        super().__init__(seat, lambda _, random: bot_for("casual", random), random, _STEPS, _OPENINGS)
        self._followed = self.guide(seat, random)

    def choose(self, view: Table, options: Options) -> Action:
        if view.question != ORBIT or view.unmoved != view.origin:
            return self._followed.choose(view, options)
        guides = (self.guide(self.seat, self.random) for _ in range(_OPENINGS))
        by_action = {guide.choose(view.copy(), options): guide for guide in guides}
        self._followed = by_action[action := self.best_action(view, list(by_action))]
        return action

    def worth(self, table: Table, players: Mapping[str, Bot]) -> float | None:
        if table.outcome or table.turn in (self.seat, "chance"):
            return super().worth(table, players)
        return 1 / (1 + exp((sum(table.scores) - 2 * table.scores[table.seats.index(self.seat)]) / 5))


def theatre(bench: Bench, games: int = 30) -> None:
    wins, first, start = 0, table_of(THEATRE, 2), process_time()
    for seed in range(games):
        table, random = first.copy(), Random(seed)
        seat, rival = table.seats[seed % 2], table.seats[1 - seed % 2]
        list(playing(table, {seat: SearchingSpymaster(seat, random), rival: bot_for("expert", random)}, random))
        wins += table.outcome == seat
    middle = process_time()
    balance(THEATRE, games=games, players=2, bots="expert")
    ours = f"{Rate.of(wins, games)}; {(middle - start) / games:.2f} s a game"
    beside = f"two experts: {(process_time() - middle) / games:.2f} s a game"
    bench.row(f"Dark Agent: wins of the tree search against `expert`, over {games} games", ours, beside)


def mission(bench: Bench, games: int = 6) -> None:
    """There is no score to stop early on, so a game must be imagined to its end: on average, half of one."""
    first = game_of(MISSION, "players: 2")
    routes = Routes(first.scenario)
    seconds, choices = {}, 0
    for level in ("casual", "expert"):
        start, choices = process_time(), 0
        for seed in range(games):
            table, random = first.copy(), Random(seed)
            bot = planner.bot_for(level, routes, random)
            choices += sum(table.turn == "team" for _ in planner.attempt(table, bot, random))
        seconds[level] = process_time() - start
    imagined = 10 * seconds["expert"] / choices / (seconds["casual"] / games / 2)
    job = f"burncycle: imagined games for each choice, at ten times the cost of `expert`, over {games} games"
    bench.row(job, f"{imagined:.2f}", f"{choices / games:.0f} choices a game; a comparison takes at least 2")


def run(bench: Bench) -> None:
    theatre(bench)
    mission(bench)
