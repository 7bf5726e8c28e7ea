"""The network mat as tables."""

from functools import lru_cache

from playproof.schemas.burncycle.rooms import CHIPS
from playproof.schemas.burncycle.security import Network, Node


class Web:
    def __init__(self, network: Network) -> None:
        self.sizes = {layer: len(ring) for layer, ring in enumerate(network.layers, 1)}
        self.sort: dict[Node, str] = {
            Node(layer, place): sort
            for layer, ring in enumerate(network.layers, 1)
            for place, sort in enumerate(ring, 1)
        }
        self.after = {node: Node(node.layer, node.place % self.sizes[node.layer] + 1) for node in self.sort}
        self.outward = {inner: outer for outer, inner in network.transfers}
        self.transfers: dict[Node, list[Node]] = {node: [] for node in self.sort}
        for outer, inner in network.transfers:
            self.transfers[outer].append(inner)
            self.transfers[inner].append(outer)
        self.entries = [Node(1, place) for place in network.access]
        self.core = Node(4, network.layers[3].index("hub") + 1)


@lru_cache(maxsize=4096)
def stops(
    web: Web, start: Node | None, access: int, chip: str, pings: tuple[Node, ...], ips: tuple[Node, ...]
) -> tuple[Node, ...]:
    """Where one chip can take an IP. It jumps the other `ips`, and leaving its access point is its one transfer."""
    if start is None:
        ahead = [(web.entries[access], True)]
    else:
        ahead = [(web.after[start], False), *((node, True) for node in web.transfers[start])]
    found, seen = [], set()
    for node, transferred in ahead:
        if (node, transferred) in seen:
            continue
        seen.add((node, transferred))
        if node in ips:
            ahead.append((web.after[node], transferred))
        elif chip not in CHIPS or node in pings or web.sort[node] in ("hub", chip):
            found.append(node)
        else:
            ahead.append((web.after[node], transferred))
            ahead += [(other, True) for other in web.transfers[node] if not transferred]
    return tuple(node for node in dict.fromkeys(found) if node != start)
