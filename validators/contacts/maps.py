"""Checks of a hex map by itself."""

from dataclasses import dataclass
from typing import Any

from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import priced
from playproof.engine.core.board import Mask, first_cell
from playproof.schemas.contacts.hex_map import HexMap
from playproof.schemas.contacts.pieces import BaseRules
from playproof.schemas.language import Phrase, listed
from playproof.validators.contacts import codes, drawings, terrains
from playproof.validators.diagnostics import Rule
from playproof.validators.document import Document
from playproof.validators.drawings import Drawing


@dataclass(frozen=True)
class DrawnMap:
    """A landscape, with the drawings that tell where each cell was typed."""

    landscape: Landscape
    grid: Drawing
    zones: Drawing | None
    # If not, the map has been patched: its size is right, but its terrain and zones can't be relied on.
    is_sound: bool

    def report(self, rule: Rule, drawing: Drawing, cells: Mask, /, **values: Any) -> None:
        board = self.landscape.board
        span = drawing.span(board.positions[first_cell(cells)])
        drawing.document.findings.append(rule.at(span, cells=listed(board.names(cells), most=6), **values))


def read_map(document: Document[HexMap]) -> DrawnMap | None:
    """Even a faulty map comes back if its size is known, so that cells named elsewhere can be checked against it."""
    errors_elsewhere = len(document.findings)
    terrains.check_definitions(document, ("terrains",), document.model.terrains)
    grid = drawings.read_grid(document)
    if not grid:
        return None
    zones = drawings.read_zones(document, grid)
    zone_rows = zones.rows if zones else ["?" * len(row) for row in grid.rows]
    landscape = Landscape.drawn(document.model, grid.rows, zone_rows)
    is_whole = document.is_whole() and not document.has_doubtful_keys
    is_sound = bool(zones) and is_whole and len(document.findings) == errors_elsewhere
    if is_sound and not landscape.terrain["city"]:
        is_sound = False
        none, team = Phrase("no city", "0 ville"), Phrase("the Agents to start on", "le départ des Agents")
        document.findings.append(codes.FEW_CITIES.at(document.tree.key_span("grid"), cities=none, agents=team))
    return DrawnMap(landscape, grid, zones, is_sound)


def review_map(drawn: DrawnMap, rules: BaseRules) -> None:
    """The warnings, for a map without errors."""
    landscape, board = drawn.landscape, drawn.landscape.board
    assert drawn.zones
    rules = rules.with_terrains(landscape.own_terrains)
    starts = landscape.of(rules.start_terrain)
    for zone, cells in landscape.zones.items():
        if len(pieces := board.pieces(cells)) > 1:
            drawn.report(codes.SPLIT_ZONE, drawn.zones, pieces[-1], zone=zone, n=len(pieces))
        if not cells & starts:
            drawn.report(codes.ZONE_WITHOUT_START, drawn.zones, cells, zone=zone)
    open_cells = landscape.of(list(priced(rules.alien_costs)))
    if lost := open_cells & ~board.beside(board.flood(starts, open_cells)):
        drawn.report(codes.ALIEN_CUT_OFF, drawn.grid, lost)
    walkable = landscape.of(rules.agent_terrain)
    if lost := walkable & ~board.flood(landscape.terrain["city"], walkable):
        drawn.report(codes.AGENTS_CUT_OFF, drawn.grid, lost)
