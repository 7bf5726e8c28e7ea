"""The network: IPs, pings and bans."""

from playproof.engine.burncycle.rules.awareness import detect
from playproof.engine.burncycle.rules.questions import roll
from playproof.engine.burncycle.rules.threat import advance_threat
from playproof.engine.burncycle.table import Robot, Step, Table, without
from playproof.engine.burncycle.web import stops
from playproof.engine.core.flow import later
from playproof.schemas.burncycle.security import Node

HIGHEST_LEVEL = 6
PING_STEPS = 3


def change_level(table: Table, who: int | None, by: int) -> None:
    """Changes the network level of an agent or, for None, of the CEO."""
    if who is None:
        table.ceo_level = max(1, min(HIGHEST_LEVEL, table.ceo_level + by))
    else:
        table.change(who, network_level=max(1, min(HIGHEST_LEVEL, table.robots[who].network_level + by)))


def add_ping(table: Table) -> None:
    if len(table.pings) < table.scenario.kit.numbers["pings"]:
        table.pings += (table.scenario.web.core,)


def remove_ping(table: Table, node: Node) -> None:
    table.pings = without(table.pings, node)


def ip_stops(table: Table, agent: Robot, start: Node | None, chip: str) -> list[Node]:
    others = tuple([other.ip for other in table.agents if other.ip and other.number != agent.number])
    return list(stops(table.scenario.web, start, agent.access, chip, table.pings, others))


def beats_pings(table: Table, agent: Robot) -> bool:
    return agent.network_level > table.ceo_level or agent.network_level == HIGHEST_LEVEL


def set_ip(table: Table, who: int, node: Node | None) -> None:
    table.change(who, ip=node)


def clash(table: Table, who: int) -> None:
    """Settles the clash between an IP and each ping on its node."""
    while (node := table.robots[who].ip) and node in table.pings:
        if beats_pings(table, table.robots[who]):
            remove_ping(table, node)
            change_level(table, who, -1)
        else:
            set_ip(table, who, None)
            change_level(table, None, -1)
            detect(table, who)


def _in_order(table: Table) -> list[Node]:
    """From the outside in. On a layer, the one with most room ahead goes first, then the others anticlockwise."""
    order = []
    for layer, size in table.scenario.web.sizes.items():
        if pings := [ping for ping in table.pings if ping.layer == layer]:
            room = {one: min((other.place - one.place - 1) % size for other in pings) for one in pings}
            first = max(sorted(pings), key=room.__getitem__)
            order += [ping for _, ping in sorted(((first.place - ping.place) % size, ping) for ping in pings)]
    return order


def _move_ping(table: Table, origin: Node, to: Node | None, left: int = 0) -> None:
    """Moves a ping if it can, and `left` more nodes clockwise, unless it meets an IP or a hub."""
    if to and origin in table.pings and to not in table.pings:
        web, table.pings = table.scenario.web, (*without(table.pings, origin), to)
        met = [later(clash, agent.number) for agent in table.agents if agent.ip == to]
        goes_on = left > 0 and not met and web.sort[to] != "hub"
        table.then(*met, later(_ban, to), *[later(_move_ping, to, web.after[to], left - 1)] * goes_on)


def _ban(table: Table, node: Node) -> None:
    for agent in table.agents:
        if agent.ip and node in table.pings and table.scenario.web.entries[agent.access] == node:
            table.change(agent.number, ip=None, banned=True)


def _transfer_outwards(table: Table) -> None:
    table.then(*(later(_move_ping, ping, table.scenario.web.outward.get(ping)) for ping in _in_order(table)))


def activate_pings(table: Table) -> None:
    moves = [later(_move_ping, ping, table.scenario.web.after[ping], PING_STEPS - 1) for ping in _in_order(table)]
    table.then(*moves, *[add_ping] * (not moves), _work_the_hubs)


def _work_the_hubs(table: Table) -> None:
    hubs = {ping for ping in table.pings if table.scenario.web.sort[ping] == "hub"}
    rolls = [later(roll, "ping-die", (table.scenario.kit.dice.ping,), _obey)] * len(hubs)
    table.then(*rolls, *[_transfer_outwards] * (not hubs))


def _obey(table: Table, faces: tuple[str, ...]) -> None:
    result, *transfer = faces[0].split("-")
    steps: dict[str, Step] = {"threat": later(advance_threat, 1), "level": later(change_level, None, 1)}
    table.then(steps.get(result, add_ping), *[_transfer_outwards] * bool(transfer))
