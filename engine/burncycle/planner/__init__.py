"""A planner that plays the team from its view alone: `Planner` answers one question at a time, and never rolls a die.

`errands` says who goes where, `routes` how far that is, `steps` where a move should end, `actions` what to do with
the next chip, `economy` what to buy, `surfing` where the IP goes, and `choices` settles the rest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from playproof.engine.burncycle.planner.policy import Planner
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.table import TEAM, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, Options, RandomBot, Strength, playing

# Hubs can hold the threat back for ever, so a game that lasts this long on one floor is given up.
MOST_ROUNDS_A_FLOOR = 40
# The share of its decisions that a casual team makes at random.
_SLIPS = 0.1


@dataclass
class _CasualTeam:
    planner: Planner
    slips: Random

    def choose(self, view: Table, options: Options) -> Action:
        return self.slips.choice(options()) if self.slips.random() < _SLIPS else self.planner.choose(view, options)


def bot_for(strength: Strength, routes: Routes, random: Random, slips: Random) -> Bot:
    """The team's bot for one game. Games of one scenario can share `routes`, which only saves work."""
    if strength == "random":
        return RandomBot(random)
    return Planner(routes, random) if strength == "expert" else _CasualTeam(Planner(routes, random), slips)


def attempt(table: Table, bot: Bot, dice: Random) -> Iterator[Action]:
    """Plays on `table` until the game ends or stalls, and yields each action once it is played."""
    arrivals = {table.storey: table.round}
    for action in playing(table, {TEAM: bot}, dice):
        yield action
        if table.turn == TEAM and table.round - arrivals.setdefault(table.storey, table.round) > MOST_ROUNDS_A_FLOOR:
            return
