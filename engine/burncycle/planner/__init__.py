"""A planner that plays the team from its view alone: `Planner` answers one question at a time, and never rolls a die.

`errands` says who goes where, `routes` how far that is, `steps` where a move should end, `actions` what to do with
the next chip, `economy` what to buy, `surfing` where the IP goes, and `choices` settles the rest.
"""

from collections.abc import Iterator
from random import Random

from playproof.engine.burncycle.planner.policy import Planner
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.planner.situation import FAR_SIGHT, SHORT_SIGHT
from playproof.engine.burncycle.table import TEAM, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Bot, RandomBot, Strength, playing

# Hubs can hold the threat back for ever, so a game that lasts this long on one floor is given up.
MOST_ROUNDS_A_FLOOR = 40


def bot_for(strength: Strength, routes: Routes, random: Random) -> Bot:
    """The team's bot for one game. Games of one scenario can share `routes`, which only saves work."""
    if strength == "random":
        return RandomBot(random)
    return Planner(routes, random, FAR_SIGHT if strength == "expert" else SHORT_SIGHT)


def attempt(table: Table, bot: Bot, dice: Random) -> Iterator[Action]:
    """Plays on `table` until the game ends or stalls, and yields each action once it is played."""
    arrivals = {table.storey: table.round}
    for action in playing(table, {TEAM: bot}, dice):
        yield action
        if table.turn == TEAM and table.round - arrivals.setdefault(table.storey, table.round) > MOST_ROUNDS_A_FLOOR:
            return
