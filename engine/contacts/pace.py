"""What the rules in force allow the Alien on one move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from playproof.schemas.contacts.effects import Costs, Effect
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import BaseRules


class Pace(NamedTuple):
    # Before what it carries is counted. It may be below 1.
    steps: int
    costs: tuple[tuple[Terrain, int], ...]
    reveals: tuple[Terrain, ...] = ()
    through_agents: bool = False
    camp_again: bool = False


class Played(NamedTuple):
    """The effect of a card or of a face of the die."""

    effect: Effect
    by_agents: bool = False


def priced(costs: Costs) -> dict[Terrain, int]:
    return {cast(Terrain, terrain): cost for terrain, cost in vars(costs).items() if cost}


def pace_under(rules: BaseRules, event: Sequence[Effect], played: Iterable[Played]) -> Pace:
    """The Alien's move under the event's rules, then under what has been played.

    Where two effects set the same thing, the later one holds. Gains and losses add up. A cost on one of the Agents'
    cards never opens terrain that the event has closed.
    """
    closed = {terrain for effect in event for terrain in effect.alien_cannot_enter}
    steps, extra, costs = rules.alien_steps, 0, priced(rules.alien_costs)
    reveals: tuple[Terrain, ...] = ()
    through_agents = camp_again = False
    for effect, by_agents in (*map(Played, event), *played):
        steps, extra = effect.alien_steps or steps, extra + effect.alien_extra_steps
        for terrain, cost in priced(effect.alien_costs).items() if effect.alien_costs else ():
            if terrain in costs or not (by_agents and terrain in closed):
                costs[terrain] = cost
        for terrain in effect.alien_cannot_enter:
            costs.pop(terrain, None)
        reveals += effect.alien_reveals
        through_agents |= effect.through_agents
        camp_again |= effect.camp_again
    return Pace(steps + extra, tuple(costs.items()), reveals, through_agents, camp_again)
