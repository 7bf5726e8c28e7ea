"""Painting a map, and placing a Secret File's tokens, routes and goal cells on it."""

import string
from collections.abc import Iterator
from functools import partial
from typing import Any

from playproof.authoring.editing import Editor
from playproof.authoring.games.contacts.printing.components import type_colour
from playproof.authoring.games.contacts.printing.map_picture import MapArt, MapPicture, terrain_swatch
from playproof.authoring.games.contacts.reading import read_scenario
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.games.contacts.tabletop import scene_of
from playproof.authoring.preview.boards import Scene, Spot
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import WHITE
from playproof.authoring.printing.svg import svg_disc, svg_document
from playproof.authoring.studio import canvas
from playproof.authoring.studio.canvas import Canvas, Gesture, Tool, cells_named, listed_at
from playproof.authoring.usage import OptionError
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import Landscape
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, HexMap
from playproof.schemas.language import Phrase, joined
from playproof.schemas.model import KeyPath
from playproof.validators.components import own_components
from playproof.validators.contacts.maps import read_map
from playproof.validators.contacts.terrains import terrains_of
from playproof.validators.document import Document
from playproof.validators.rules import files
from playproof.validators.source import Span

_TERRAIN, _ZONES = Phrase("Terrain", "Terrain"), Phrase("Zones", "Zones")
_SORTS = {"at": Phrase("Tokens", "Pions"), "route": Phrase("Routes", "Trajets")}
_GOALS = Phrase("Cells of rules", "Cases des règles")
_TOKENS = ("event", "tokens")


def canvas_of(document: Document[Any]) -> Canvas | None:
    is_a_map = isinstance(document.model, HexMap)
    map_document = document if is_a_map else document.linked.get(("map",))
    if not map_document or not (drawn := map_document.once(read_map)):
        return None
    landscape, picture = drawn.landscape, MapPicture(drawn.landscape)
    board, scene = landscape.board, scene_of(landscape)
    everywhere = (Position(column, row) for row in range(board.rows) for column in range(board.columns))
    holes = {str(at): picture.centre_of(at) for at in everywhere if at not in board.cell_at}
    spots = {name: Spot(picture.outline(centre), centre) for name, centre in holes.items()} | dict(scene.cells)
    tools, places = list(_map_tools(map_document, landscape)), dict[Span, list[str]]()
    if is_a_map:
        drawings = filter(None, (drawn.grid, drawn.zones))
        places = {drawing.span(at): [str(at)] for drawing in drawings for at in board.cell_at}
    elif typed := Editor.of(document):
        own = (linked.model for linked in own_components(document))
        catalogue = Catalogue(STOCK, *own, terrains=terrains_of(document))
        tools += [*_goal_tools(document, typed), *_token_tools(document, typed, catalogue, picture)]
        if scenario := document.once(read_scenario):
            wheres = document.model.places_outside_triggers()
            places = {document.span(*at): board.names(scenario.select(where, 0)) for at, where in wheres}
    return Canvas(Scene(scene.svg, spots), tools, picture.overlay, ("map",), places=places, refused=[files.OVER_LIMIT])


def _map_tools(document: Document[HexMap], landscape: Landscape) -> Iterator[Tool]:
    for symbol, terrain in sorted(document.model.symbols.items(), key=lambda pair: pair[1] in landscape.own_terrains):
        swatch = terrain_swatch(landscape, terrain, False, MapArt())
        yield Tool(_TERRAIN, landscape.look(terrain).name, "stroke", partial(_paint, symbol), document, swatch)
    yield Tool(_TERRAIN, Phrase("no cell", "pas de case"), "stroke", partial(_paint, NO_CELL), document)
    zones = sorted(zone for zone in landscape.zones if zone.isalnum())
    for zone in [*zones, *[letter for letter in string.ascii_uppercase if letter not in zones][:1]]:
        holds = landscape.board.names(landscape.zones.get(zone, 0))
        yield Tool(_ZONES, zone, "stroke", partial(_paint_zone, zone), document, holds=holds)
    yield from canvas.size_tools(document, _resize)


def _zones(editor: Editor) -> dict[Position, str]:
    rows = enumerate(canvas.rows_at(editor, "zones"))
    return {Position(x, y): zone for y, row in rows for x, zone in enumerate(row) if zone != NO_CELL}


def _paint(symbol: str, editor: Editor, gesture: Gesture) -> Editor:
    """A cell that is new joins the nearest zone."""
    zones = _zones(editor)

    def zone_of(at: Position) -> str:
        nearest = min(zones, key=lambda other: abs(other.column - at.column) + abs(other.row - at.row), default=None)
        return zones[nearest] if nearest else "A"

    changed = {at: zone_of(at) for at in gesture.cells if at not in zones and symbol != NO_CELL}
    changed |= {at: NO_CELL for at in gesture.cells if symbol == NO_CELL}
    editor = canvas.painted(editor, "grid", dict.fromkeys(gesture.cells, symbol))
    return canvas.painted(editor, "zones", changed) if changed else editor


def _paint_zone(zone: str, editor: Editor, gesture: Gesture) -> Editor:
    return canvas.painted(editor, "zones", dict.fromkeys(_zones(editor).keys() & gesture.cells, zone))


def _resize(across: int, down: int, editor: Editor, _: Gesture) -> Editor:
    editor = canvas.resized(editor, "grid", across, down, lambda beside: NO_CELL if beside == NO_CELL else ".")
    return canvas.resized(editor, "zones", across, down, str)


def _entries(editor: Editor, name: str, key: str) -> Iterator[KeyPath]:
    """The places of the cells of each entry of tokens of that type, which stand `at` them or have them as `route`."""
    for index in range(len(listed_at(editor, _TOKENS))):
        is_that_type = str(editor.get((*_TOKENS, index, "type"))).lower() == name
        if is_that_type and editor.get((*_TOKENS, index, key)) is not None:
            yield (*_TOKENS, index, key)


def _token_tools(document: Document[Any], typed: Editor, catalogue: Catalogue, picture: MapPicture) -> Iterator[Tool]:
    """Also lays the tokens on `picture`. They are read as typed, so that they show while the file has an error."""
    cell_at = picture.landscape.board.cell_at
    for key, group in _SORTS.items():
        for name, token in catalogue.tokens.items():
            colour, held = type_colour(catalogue, name), list[str]()
            for path in _entries(typed, name, key):
                cells = [cell_at[at] for at in cells_named(typed.get(path)) if at in cell_at]
                held += map(picture.landscape.board.name, cells)
                picture.trail(cells * (key == "route"), colour)
                for day, cell in enumerate(cells, 1):
                    picture.token(cell, token.icon, colour, str(day) * (key == "route"))
            swatch = svg_document(
                (-30, -30, 60, 60), svg_disc(0, 0, 28, colour) + icon_svg(token.icon, 0, 0, 36, WHITE)
            )
            yield Tool(group, token.name.phrase, "stroke", partial(_place, name, key), document, swatch, held)


def _place(name: str, key: str, editor: Editor, gesture: Gesture) -> Editor:
    entries, others = list(_entries(editor, name, key)), listed_at(editor, _TOKENS)
    if not entries:
        return editor.set(_TOKENS, [*others, {"type": name, key: list(dict.fromkeys(gesture.spots))}])
    path = next((path for path in entries if gesture.cells[0] in cells_named(editor.get(path))), entries[-1])
    if {*cells_named(editor.get(path))} <= {*gesture.cells} and gesture.cells[0] in cells_named(editor.get(path)):
        editor = editor.delete(path[:-1] if others[1:] else _TOKENS)
        return editor if editor.get(("event",)) else editor.delete(("event",))
    return canvas.toggled(editor, path, gesture.cells)


def _lists_of_cells(value: object, at: KeyPath) -> Iterator[KeyPath]:
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in parts:
        yield from [(*at, step)] if str(step).lower() == "cells" else _lists_of_cells(part, (*at, step))


def _goal_tools(document: Document[Any], typed: Editor) -> Iterator[Tool]:
    for path in _lists_of_cells(typed.get(()), ()):
        word = next(step for step in reversed(path[:-1] or path) if isinstance(step, str))
        name = joined([word, Phrase("line {line}", "ligne {line}")(line=document.span(*path).line)], ", ")
        holds = list(map(str, cells_named(typed.get(path))))
        yield Tool(_GOALS, name, "stroke", partial(_choose_cells, path), document, holds=holds)
    yield Tool(_GOALS, Phrase("+ a camp to reach", "+ un campement à atteindre"), "stroke", _add_camp, document)


def _choose_cells(path: KeyPath, editor: Editor, gesture: Gesture) -> Editor:
    if (edited := canvas.toggled(editor, path, gesture.cells)).get(path) is None:
        raise OptionError(
            Phrase(
                "it needs one cell at least: add another first",
                "il faut une case au moins : ajoutez-en d’abord une autre",
            )
        )
    return edited


def _add_camp(editor: Editor, gesture: Gesture) -> Editor:
    goal, camp = ("mission", "goal"), {"camp": {"cells": list(dict.fromkeys(gesture.spots))}}
    for key in ("all", "in_order"):
        if isinstance(parts := editor.get((*goal, key)), list):
            return editor.insert((*goal, key, len(parts)), camp)
    earlier = editor.get(goal)
    return editor.set(goal, {"all": [earlier, camp]} if isinstance(earlier, dict) else camp)
