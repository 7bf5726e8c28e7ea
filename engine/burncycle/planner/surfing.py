"""The best way for an IP to use the chips that are left."""

from collections.abc import Sequence
from functools import cache

from playproof.engine.burncycle.objectives import Deed
from playproof.engine.burncycle.planner.bans import Bans
from playproof.engine.burncycle.planner.economy import worth
from playproof.engine.burncycle.rules.network import beats_pings, ip_stops
from playproof.engine.burncycle.rules.turn import ip_move
from playproof.engine.burncycle.table import Table
from playproof.engine.core.actions import Action
from playproof.schemas.burncycle.security import Node

# Where to be when the next turn comes: near the hubs that push the threat back.
_RESTING = {1: 0.3, 2: 1.0, 3: 0.9, 4: 1.1}
_ROUTE = Action("route")


def best_move(table: Table, wanted: Sequence[Deed], bans: Bans, most_chips: float) -> Action:
    """It looks `most_chips` ahead, and gives thought to the next turn only if that is beyond the last chip."""
    agent, web = table.agent, table.scenario.web
    chips = [slot.chip for slot in table.cycle[table.tracker + 1 :] if not slot.degraded]
    cards = [table.scenario.kit.network_cards[name] for name in agent.network_cards]
    level = 0.8 if agent.network_level <= table.ceo_level + 1 else 0.2
    is_hungry = agent.energy < 6 or any(deed.verb == "shut_down" for deed in wanted)
    hubs = {1: level, 2: 2.0 if table.threat else 0.0, 3: 2.5 if is_hungry else 1.0}
    hubs[4] = sum(hubs.values())
    for layer in hubs:
        hubs[layer] += 8 * any(deed.verb == "hubs" and deed.what in (None, str(layer)) for deed in wanted)
        hubs[layer] -= 2 * bans.price("hubs", agent, what=str(layer))
    sought = [int(deed.what) for deed in wanted if deed.verb == "hubs" and deed.what]
    caught = -30 if bans.concern("detected") else -1.5

    @cache
    def landing(node: Node) -> tuple[float, Node | None]:
        if node in table.pings and not beats_pings(table, agent):
            return caught, None
        gain = 1.5 * (node in table.pings) + (hubs[node.layer] if web.sort[node] == "hub" else 0)
        gain += sum(
            worth(table, card.effect) for card in cards if (card.layer, card.node) == (node.layer, web.sort[node])
        )
        return gain, None if node == web.core else node

    @cache
    def best(start: Node | None, at: int) -> tuple[float, Action]:
        if at == min(len(chips), most_chips):
            layer = start.layer if start else 0
            resting = _RESTING.get(layer, 0) if most_chips > at else 0
            return (-2 * min(abs(layer - goal) for goal in sought) if sought else resting), _ROUTE
        choices = []
        for node in ip_stops(table, agent, start, chips[at]):
            gain, end = landing(node)
            # Of two equal moves, the one that moves on finds new hubs sooner.
            choices.append((gain + best(end, at + 1)[0] + 0.05, ip_move(node)))
        return max([*choices, (best(start, at + 1)[0], ip_move(None))])

    return best(agent.ip, 0)[1]
