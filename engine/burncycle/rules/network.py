"""The network: IPs, hubs, pings and bans."""

from playproof.engine.burncycle.rules.asking import Flow, discard, roll
from playproof.engine.burncycle.rules.awareness import detect
from playproof.engine.burncycle.rules.objectives import gain_energy, happened
from playproof.engine.burncycle.rules.table import Robot, Table, without
from playproof.engine.burncycle.rules.threat import advance_threat, conduct
from playproof.schemas.burncycle.security import Node

HIGHEST_LEVEL = 6
PING_STEPS = 3


def clamped(level: int) -> int:
    return max(1, min(HIGHEST_LEVEL, level))


def add_ping(table: Table) -> None:
    if len(table.pings) < table.scenario.kit.numbers["pings"]:
        table.pings += (table.scenario.web.core,)


def remove_ping(table: Table, node: Node) -> None:
    at = table.pings.index(node)
    table.pings = table.pings[:at] + table.pings[at + 1 :]


def ip_stops(table: Table, agent: Robot, start: Node | None, chip: str) -> list[Node]:
    others = [other.ip for other in table.agents if other.ip and other is not agent]
    return table.scenario.web.stops(start, agent.access, chip, table.pings, others)


def beats_pings(table: Table, agent: Robot) -> bool:
    return agent.network_level > table.ceo_level or agent.network_level == HIGHEST_LEVEL


def _clash(table: Table, agent: Robot) -> Flow[None]:
    """Between an IP and each ping on its node."""
    while agent.ip in table.pings:
        assert agent.ip
        if beats_pings(table, agent):
            remove_ping(table, agent.ip)
            agent.network_level = clamped(agent.network_level - 1)
        else:
            agent.ip = None
            table.ceo_level = clamped(table.ceo_level - 1)
            yield from detect(table, agent)


def land(table: Table, agent: Robot, node: Node) -> Flow[None]:
    # A network card's effect may touch the pings.
    from playproof.engine.burncycle.rules.effects import play_effect

    agent.ip = node
    yield from _clash(table, agent)
    if not agent.ip:
        return
    if (sort := table.scenario.web.sort[node]) == "hub":
        if node.layer in (1, 4):
            agent.network_level = clamped(agent.network_level + 1)
        if node.layer in (2, 4):
            yield from advance_threat(table, -1)
        if node.layer in (3, 4):
            yield from gain_energy(table, agent, 1)
        if node.layer == 4:
            agent.ip = None
        yield from happened(table, "hubs", agent, what=str(node.layer))
        yield from conduct(table, agent, "hub")
    for name in agent.network_cards:
        card = table.scenario.kit.network_cards[name]
        if (card.layer, card.node) == (node.layer, sort):
            agent.network_cards = without(agent.network_cards, name)
            discard(table, "network_cards", name)
            yield from play_effect(table, card.effect, agent)


def swap_with_ping(table: Table, agent: Robot, card: str, ping: Node) -> Flow[None]:
    assert agent.ip
    agent.network_cards = without(agent.network_cards, card)
    discard(table, "network_cards", card)
    remove_ping(table, ping)
    table.pings += (agent.ip,)
    yield from land(table, agent, ping)


def _in_order(table: Table) -> list[Node]:
    """From the outside in. On a layer, the one with most room ahead goes first, then the others anticlockwise."""
    order = []
    for layer, size in table.scenario.web.sizes.items():
        if pings := [ping for ping in table.pings if ping.layer == layer]:
            room = {one: min((other.place - one.place - 1) % size for other in pings) for one in pings}
            first = max(sorted(pings), key=room.__getitem__)
            order += [ping for _, ping in sorted(((first.place - ping.place) % size, ping) for ping in pings)]
    return order


def _move_ping(table: Table, origin: Node, to: Node) -> Flow[bool]:
    """Whether it met an IP."""
    remove_ping(table, origin)
    table.pings += (to,)
    met = [agent for agent in table.agents if agent.ip == to]
    for agent in met:
        yield from _clash(table, agent)
    for agent in table.agents:
        if agent.ip and to in table.pings and table.scenario.web.entries[agent.access] == to:
            agent.ip, agent.banned = None, True
    return bool(met)


def _transfer_outwards(table: Table) -> Flow[None]:
    for ping in _in_order(table):
        if ping in table.pings and (to := table.scenario.web.outward.get(ping)) and to not in table.pings:
            yield from _move_ping(table, ping, to)


def activate_pings(table: Table) -> Flow[None]:
    web = table.scenario.web
    if not (order := _in_order(table)):
        add_ping(table)
    for ping in order:
        for _ in range(PING_STEPS):
            if ping not in table.pings or (to := web.after[ping]) in table.pings:
                break
            if (yield from _move_ping(table, ping, to)) or web.sort[to] == "hub":
                break
            ping = to
    hubs = {ping for ping in table.pings if web.sort[ping] == "hub"}
    for _ in hubs:
        (face,) = yield from roll("ping-die", table.scenario.kit.dice.ping)
        result, *transfer = face.split("-")
        if result == "threat":
            yield from advance_threat(table, 1)
        elif result == "level":
            table.ceo_level = clamped(table.ceo_level + 1)
        else:
            add_ping(table)
        if transfer:
            yield from _transfer_outwards(table)
    if not hubs:
        yield from _transfer_outwards(table)
