"""Plays bots' games for the benchmark, with whichever playproof it finds. It reads one JSON request from each line.

`pace` and `balance` work with any version. `begin` and `choose` lend a bot of the first release to another's game.
"""

import gc
import json
import sys
from collections import Counter
from random import Random
from time import process_time
from typing import Any

from contacts import bot_games

from playproof import authoring

game: dict[str, Any] = {}
# As the `playproof` command of each version does.
gc.set_threshold(200_000)


def source() -> str:
    return str(authoring.__file__)


def pace(name: str, games: int, level: str = "casual") -> tuple[float, Counter[str]]:
    """The time includes all that the bots work out about the file."""
    scenario = bot_games.stock(name)
    assert scenario.catalogue.equipment
    start, ends = process_time(), bot_games.outcomes(scenario, games, alien=level, agents=level)
    return process_time() - start, ends


def balance(path: str, games: int) -> float:
    authoring.balance(path, games=1, bots="random")
    start = process_time()
    authoring.balance(path, games=games, bots="casual")
    return process_time() - start


def begin(name: str, seat: str, seed: int, level: str) -> None:
    hunt = bot_games.Hunt(bot_games.stock(name))
    bot = bot_games.bot_for(seat, level, Random(f"{seat} {seed}"))
    game.update(hunt=hunt, state=hunt.new_state(), seat=seat, bot=bot)


def choose(played: list[str]) -> str:
    hunt, state = game["hunt"], game["state"]
    for line in played:
        state.apply(hunt.parse(line, state))
    return str(hunt.notation(game["bot"].choose(state.view(game["seat"]), state.legal_actions)))


for request in sys.stdin:
    job, *values = json.loads(request)
    print(json.dumps(globals()[job](*values)), flush=True)
