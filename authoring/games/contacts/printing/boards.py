"""The board to play on, and the Alien's tracking sheet."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from playproof.authoring.games.contacts.printing.map_art import map_art
from playproof.authoring.games.contacts.printing.map_picture import (
    HEX,
    HEX_MM,
    OVERRUN,
    MapArt,
    MapPicture,
    terrain_swatch,
)
from playproof.authoring.games.contacts.printing.token_sheet import TokenSheet
from playproof.authoring.games.contacts.reading import drawn_map_of
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.printing.own_rules import Track
from playproof.authoring.printing.press import Facts, Press, Printout, Section, pooled
from playproof.authoring.printing.tiling import CAPTION, EDGE, between_cells
from playproof.engine.contacts import words
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import priced
from playproof.schemas import nouns
from playproof.schemas.contacts.hex_map import STOCK_TERRAINS, HexMap, OwnTerrain
from playproof.schemas.contacts.pieces import BaseRules
from playproof.schemas.language import Phrase, counted, joined
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document

GAME = "1ers Contacts"
DETECTIONS = 3
_SCALE = HEX_MM / HEX
# The height of the strip of tracks and legend, and the room above it.
_STRIP_MM, _GAP_MM = 44, 6
# A designer's own terrains go under the rest of the legend, so many to a row.
_OWN_TERRAINS_IN_A_ROW, _ROW_MM = 3, 13
# Past this many cells, two tracking sheets to a page would be too small to write on.
_MOST_CELLS_ON_HALF_A_PAGE = 170


@dataclass
class Board:
    """What a document needs of a map. All those of a pack that use one map share its board and its tracking sheet."""

    map: Document[HexMap]
    name: str
    # The title of the document.
    title: str
    # With the tokens that lie on it at set-up.
    picture: MapPicture
    rules: BaseRules
    days: int
    # The last space of that track.
    detections: int = DETECTIONS
    # The tracks of secret counters, and the names and numbers of the tokens that the Alien notes.
    secret_tracks: Sequence[Track] = ()
    secret_tokens: Sequence[tuple[Phrase, int]] = ()

    @property
    def section(self) -> Section:
        return pooled(_board_sections, self)


def is_owned(piece: Any, press: Press) -> bool:
    """Whether a map or a piece is left out of the pack, because it is in the players' box."""
    return bool(piece.in_box) and press.options.components != "all"


def named_in_box(document: Document[HexMap], name: str, press: Press) -> list[Phrase | str]:
    return [Phrase("the board “{name}”", "le plateau « {name} »")(name=name)] * is_owned(document.model, press)


def print_map(document: Document[HexMap], press: Press) -> Printout:
    landscape, rules = drawn_map_of(document).landscape, STOCK.rules.with_terrains(document.model.terrains)
    name = press.text(document, ("name",), document.model.name)
    board = landscape.board
    check_terrain_names(document, (), document.model.terrains, press)
    art = map_art(document, press)
    sections = (
        []
        if press.measuring
        else [Board(document, name, name, MapPicture(landscape, art=art), rules, landscape.days).section]
    )
    facts: Facts = [
        (Phrase("Length", "Durée"), counted(landscape.days, words.DAY)),
        (Phrase("Size", "Taille"), f"{board.columns} × {board.rows}"),
        (Phrase("Cities", "Villes"), str(landscape.terrain["city"].bit_count())),
    ]
    sort = Phrase("A map for {game}", "Un plan pour {game}")(game=GAME)
    return Printout(
        name,
        sort,
        sections,
        facts,
        cover_art(landscape, art, press),
        games=[GAME],
        from_box=named_in_box(document, name, press),
    )


def check_terrain_names(document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain], press: Press) -> None:
    """Reports those that can't be printed. `at` leads to what holds the `terrains`."""
    for key, terrain in terrains.items():
        press.text(document, (*at, "terrains", key, "name"), terrain.name or key)


def cover_art(landscape: Landscape, art: MapArt, press: Press) -> Section | None:
    return press.cover_art(MapPicture(landscape, name_size=0, framed=False, low_ink=press.options.low_ink, art=art).svg)


def _board_sections(needs: list[Board], press: Press) -> list[Section]:
    by_map: dict[object, list[Board]] = {}
    for need in needs:
        by_map.setdefault(need.map.path.resolve(), []).append(need)
    sections, homeless = [], []
    for uses in by_map.values():
        if is_owned(uses[0].map.model, press):
            homeless += _strips([use for use in uses if _outgrows_the_box(use)], press)
        else:
            board, strips = _board(uses[0], _strips(uses, press), press)
            sections.append(board)
            homeless += strips
        sections.append(_tracking_sheet(uses, press))
    return [*sections, *([TokenSheet(strips=homeless).section] if homeless else [])]


def _outgrows_the_box(use: Board) -> bool:
    """Whether the tracks and the terrain's rules of a published board are not enough."""
    landscape = use.picture.landscape
    is_longer = use.days > landscape.days or use.detections > DETECTIONS
    return is_longer or bool(landscape.own_terrains) or use.rules != STOCK.rules


def _board(use: Board, strips: list[dict[str, Any]], press: Press) -> tuple[Section, list[dict[str, Any]]]:
    """The board, cut between hexes, with the strips that fit under its pieces. Also gives those that do not."""
    picture = MapPicture(use.picture.landscape, framed=False, low_ink=press.options.low_ink, art=use.picture.art)
    centres = {cell: (x * _SCALE, y * _SCALE) for cell, (x, y) in picture.centres.items()}
    wide, tall = picture.cell_size
    pieces, is_landscape = between_cells(centres, (wide * _SCALE, tall * _SCALE), press.paper)
    name_of, sheets, strips = picture.landscape.board.name, [], list(strips)
    caption = Phrase(
        "{name} · sheet {n}/{total} · {first} to {last}", "{name} · feuille {n}/{total} · de {first} à {last}"
    )
    for number, piece in enumerate(pieces, 1):
        left, top, width, height = (side * _SCALE for side in picture.window_on(piece, OVERRUN))
        room = press.paper[not is_landscape] - 2 * EDGE - CAPTION - height - _GAP_MM
        sheet = {
            "picture": press.picture(picture.svg(piece)),
            "width": width,
            "height": height,
            "stamp": (centres[max(piece)][0] - left, centres[max(piece)][1] - top),
            "caption": caption(
                name=use.name, n=number, total=len(pieces), first=name_of(min(piece)), last=name_of(max(piece))
            ),
            "strip": strips.pop(0) if strips and strips[0]["height"] <= room else None,
        }
        sheets.append(sheet)
    advice = Phrase(
        "Cut along the dashes between the hexes, fit the pieces together, and tape the back.",
        "Coupez les pointillés entre les cases, emboîtez les morceaux, et scotchez au dos.",
    )
    data = {"sheets": sheets, "landscape": is_landscape, "top": EDGE + CAPTION - OVERRUN * _SCALE, "gap": _GAP_MM}
    title = Phrase("Board: {name}", "Plateau : {name}")(name=use.name)
    section = Section("contacts-board", data, title, advice if pieces[1:] else Phrase("One sheet.", "Une feuille."))
    return section.in_pieces(sheets=lambda sheet: sheet["caption"]), strips


def _strips(uses: Sequence[Board], press: Press) -> list[dict[str, Any]]:
    """The tracks and the legend. Documents share a strip unless they disagree about a terrain."""
    groups: list[tuple[dict[str, object], list[Board]]] = []
    for use in uses:
        landscape = use.picture.landscape
        terrains = (*STOCK_TERRAINS, *landscape.own_terrains)
        legend: dict[str, object] = {name: _legend_entry(use.picture, name, use.rules, press) for name in terrains}
        for known, users in groups:
            if all(known.get(name, entry) == entry for name, entry in legend.items()):
                known.update(legend)
                users.append(use)
                break
        else:
            groups.append((legend, [use]))
    strips = []
    for legend, users in groups:
        own = [entry for name, entry in legend.items() if name not in STOCK_TERRAINS]
        detections = max(use.detections for use in users)
        strip = {
            "name": joined([use.title for use in users], " · ") if groups[1:] else users[0].name,
            "height": _STRIP_MM + _ROW_MM * math.ceil(len(own) / _OWN_TERRAINS_IN_A_ROW),
            "days": max(use.days for use in users),
            "detections": [*map(str, range(detections)), f"{detections}+"],
            "legend": [legend[name] for name in STOCK_TERRAINS],
            "terrains": own,
            "labels": {"day": Phrase("Day", "Journée"), "detection": Phrase("Detections", "Détections")},
        }
        strips.append(strip)
    return strips


def _legend_entry(board: MapPicture, terrain: str, rules: BaseRules, press: Press) -> dict[str, object]:
    """A terrain's picture and name, what it costs the Alien, and who may enter it."""
    landscape = board.landscape
    steps, lets_agents = priced(rules.alien_costs).get(terrain), terrain in rules.agent_terrain
    cost = Phrase("Agents only", "Agents seuls") if lets_agents else Phrase("no entry", "interdit")
    if steps:
        cost = counted(steps, nouns.STEP)
    if steps and terrain in landscape.own_terrains:
        who = Phrase("open to all", "ouvert à tous") if lets_agents else Phrase("Alien only", "Alien seul")
        start = [Phrase("may start here", "départ possible")] * (terrain in rules.start_terrain)
        cost = joined([cost, who, *start], " · ")
    picture = press.picture(terrain_swatch(landscape, terrain, press.options.low_ink, board.art))
    return {"picture": picture, "name": landscape.look(terrain).name.capitalised(), "cost": cost}


def _tracking_sheet(uses: Sequence[Board], press: Press) -> Section:
    """It has room for the secrets of every use, and shows the tokens only if they all have the same."""
    name, days, picture = uses[0].name, max(use.days for use in uses), uses[0].picture
    overlays = picture.overlays if all(use.picture.overlays == picture.overlays for use in uses) else []
    picture = replace(picture, pale=True, name_size=20, low_ink=press.options.low_ink, overlays=overlays)
    tracks: list[Track] = []
    most: dict[Phrase, int] = {}
    for use in uses:
        tracks += [track for track in use.secret_tracks if track not in tracks]
        most |= {token: max(count, most.get(token, 0)) for token, count in use.secret_tokens}
    tokens = list(most.items())
    is_small = len(picture.centres) <= _MOST_CELLS_ON_HALF_A_PAGE and days <= 12
    spaces = [*(int(str(track["max"])) + 1 for track in tracks), *(2 * count for _, count in tokens)]
    # So many spaces, with the gaps between their rows, fit on one line under the map.
    is_brief = sum(max(space, 5) + 1 for space in spaces) <= 23
    data = {
        "name": name,
        "picture": press.picture(picture.svg()),
        "copies": 2 if is_small and is_brief else 1,
        "tracks": tracks,
        "tokens": tokens,
        "days": days,
        "heading": Phrase("The Alien's trail", "La piste de l’Alien"),
        "columns": [Phrase("Day", "Jour"), Phrase("Camp", "Camp"), Phrase("Seen?", "Vu ?")],
        "start": Phrase("Start", "Départ"),
    }
    advice = Phrase(
        "The Alien draws its moves on one, out of the Agents' sight. Print one for each game.",
        "L’Alien y trace ses déplacements à l’abri des regards. Il en faut une par partie.",
    )
    title = Phrase("Tracking sheet: {name}", "Feuille de route : {name}")(name=name)
    return Section("contacts-tracking", data, title, advice)
