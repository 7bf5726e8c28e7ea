"""Draws the network mat, and the IPs and pings on it."""

import math

from playproof.authoring.games.burncycle.printing.plan_picture import CHIP_COLOURS, badge
from playproof.authoring.preview.boards import Scene, Spot
from playproof.authoring.printing.palette import INK, MUTED, RED, WHITE
from playproof.authoring.printing.svg import svg_disc, svg_document, svg_text
from playproof.engine.burncycle.table import Table
from playproof.engine.burncycle.web import Web
from playproof.engine.burncycle.words import PLAIN
from playproof.schemas.burncycle.security import Node
from playproof.schemas.language import Phrase

# From the access points in to the fourth layer.
_RADII = (560, 455, 340, 225, 110)


def _centre(web: Web, node: Node, radius: float = 0) -> tuple[float, float]:
    angle = 2 * math.pi * (node.place - 1) / web.sizes[node.layer]
    radius = radius or _RADII[node.layer]
    return round(radius * math.sin(angle)), round(-radius * math.cos(angle))


def _line(one: tuple[float, float], other: tuple[float, float]) -> str:
    return f'<path d="M{one[0]} {one[1]}L{other[0]} {other[1]}" stroke="{MUTED}" stroke-width="9"/>'


def network_scene(web: Web) -> Scene:
    parts = [f'<circle r="{radius}" fill="none" stroke="#c5cbd1" stroke-width="12"/>' for radius in _RADII[1:]]
    parts += [_line(_centre(web, inner), _centre(web, outer)) for inner, outer in web.outward.items()]
    for number, entry in enumerate(web.entries, 1):
        access = _centre(web, entry, _RADII[0])
        parts += [
            _line(access, _centre(web, entry)),
            svg_disc(*access, 36, WHITE, MUTED, 6),
            svg_text(number, *access, 48, MUTED),
        ]
    spots = {}
    for node, sort in web.sort.items():
        x, y = _centre(web, node)
        parts.append(badge(sort if sort in CHIP_COLOURS else "target", x, y, 76, CHIP_COLOURS.get(sort, INK)))
        spots[str(node)] = Spot(
            f"M{x - 48} {y}a48 48 0 1 0 96 0a48 48 0 1 0-96 0", (x, y), Phrase(sort, PLAIN.get(sort, sort))
        )
    return Scene(svg_document((-610, -610, 1220, 1220), "".join(parts)), spots)


def ips_and_pings(table: Table, colours: list[str]) -> str:
    web, parts = table.scenario.web, []
    for agent, colour in zip(table.agents, colours, strict=False):
        if not agent.banned:
            x, y = _centre(web, agent.ip) if agent.ip else _centre(web, web.entries[agent.access], _RADII[0])
            parts += [svg_disc(x, y, 52, colour, INK, 6), svg_text("IP", x, y, 56, WHITE)]
    return "".join([*parts, *(badge("ping", *_centre(web, ping), 100, RED) for ping in table.pings)])
