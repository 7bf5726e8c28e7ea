"""The board to play on, and the Alien's tracking sheet."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from playproof.authoring.games.contacts.printing.map_picture import HEX, MapPicture, terrain_swatch
from playproof.authoring.games.contacts.reading import drawn_map_of
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.own_rules import Track
from playproof.authoring.printing.palette import ink_on
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.authoring.printing.svg import Window
from playproof.authoring.printing.tiling import OVERRUN, Tiling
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
# Across the flats: a 20 mm pawn and a small marker fit side by side with the cell's name showing.
HEX_MM = 28
DETECTIONS = 3
_STRIP_MM = 32
# A designer's own terrains go under the rest of the legend, so many to a row.
_OWN_TERRAINS_IN_A_ROW, _ROW_MM = 4, 13
_NARROWEST_BOARD_MM = 250
# Past this many cells, two tracking sheets to a page would be too small to write on.
_MOST_CELLS_ON_HALF_A_PAGE = 170


class Disc(NamedTuple):
    icon: str
    colour: str
    name: Phrase | str
    # A token's face-down side is crossed out, and a track's marker is small.
    form: Literal["token", "face-down", "marker"] = "token"

    @property
    def data(self) -> dict[str, object]:
        return {**self._asdict(), "ink": ink_on(self.colour)}


def print_map(document: Document[HexMap], press: Press) -> Printout:
    landscape, rules = drawn_map_of(document).landscape, STOCK.rules.with_terrains(document.model.terrains)
    name = press.text(document, ("name",), document.model.name)
    board = landscape.board
    check_terrain_names(document, (), document.model.terrains, press)
    sections = (
        [
            board_section(MapPicture(landscape), name, landscape.days, rules, press),
            tracking_section(MapPicture(landscape), name, landscape.days, press),
        ]
        if not press.measuring
        else []
    )
    facts: Facts = [
        (Phrase("Length", "Durée"), counted(landscape.days, words.DAY)),
        (Phrase("Size", "Taille"), f"{board.columns} × {board.rows}"),
        (Phrase("Cities", "Villes"), str(landscape.terrain["city"].bit_count())),
    ]
    sort = Phrase("A map for {game}", "Un plan pour {game}")(game=GAME)
    return Printout(name, sort, sections, facts, cover_art(landscape, press), games=[GAME])


def check_terrain_names(document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain], press: Press) -> None:
    """Reports those that can't be printed. `at` leads to what holds the `terrains`."""
    for key, terrain in terrains.items():
        press.text(document, (*at, "terrains", key, "name"), terrain.name or key)


def cover_art(landscape: Landscape, press: Press) -> Section | None:
    return press.cover_art(MapPicture(landscape, name_size=0, framed=False, low_ink=press.options.low_ink).svg)


def tiled(draw: Callable[[Window], str], bounds: Window, name: str, press: Press, strip: float = 0) -> dict[str, Any]:
    """A picture at play size, cut into sheets. `strip` is the room under it for the tracks and the legend, in mm."""
    scale = HEX_MM / HEX
    left, top, map_width, map_height = bounds
    width = max(map_width * scale, _NARROWEST_BOARD_MM * bool(strip))
    left -= (width / scale - map_width) / 2
    tiling = Tiling.of(width, map_height * scale + strip, press.paper)
    size = (tiling.tile_width + 2 * OVERRUN) / scale, (tiling.tile_height + 2 * OVERRUN) / scale
    pictures = []
    for column, row in tiling.tiles():
        x, y = column * tiling.tile_width - OVERRUN, row * tiling.tile_height - OVERRUN
        pictures.append(press.picture(draw((left + x / scale, top + y / scale, *size))))
    return {
        "name": name,
        "tiling": tiling,
        "overrun": OVERRUN,
        "pictures": pictures,
        "strip-height": strip,
        "labels": {
            "day": Phrase("Day", "Journée"),
            "detection": Phrase("Detections", "Détections"),
            "sheet": Phrase("sheet", "feuille"),
        },
    }


def board_section(
    picture: MapPicture,
    name: str,
    days: int,
    rules: BaseRules,
    press: Press,
    tokens: Sequence[Disc] = (),
    detections: int = DETECTIONS,
) -> Section:
    """`tokens` are those that are printed on it, and `detections` the last space of that track."""
    landscape, picture.low_ink = picture.landscape, press.options.low_ink
    own = [_legend_entry(landscape, terrain, rules, press) for terrain in landscape.own_terrains]
    strip = _STRIP_MM + _ROW_MM * math.ceil(len(own) / _OWN_TERRAINS_IN_A_ROW)
    data = tiled(picture.svg, picture.bounds, name, press, strip)
    data.update(legend=[_legend_entry(landscape, terrain, rules, press) for terrain in STOCK_TERRAINS], terrains=own)
    data.update(days=days, detections=[*map(str, range(detections)), f"{detections}+"])
    data.update(tokens=[token.data for token in tokens], icons=curves_of(token.icon for token in tokens))
    advice = Phrase(
        "Cut along the corner marks, lay the sheets edge to edge so that the half targets meet, and tape the back.",
        "Coupez selon les repères d’angle, posez les feuilles bord à bord en complétant les cibles, scotchez au dos.",
    )
    title = Phrase("Board: {name}", "Plateau : {name}")(name=name)
    return Section(
        "contacts-board", data, title, advice if data["pictures"][1:] else Phrase("One sheet.", "Une feuille.")
    )


def _legend_entry(landscape: Landscape, terrain: str, rules: BaseRules, press: Press) -> dict[str, object]:
    """A terrain's picture and name, what it costs the Alien, and who may enter it."""
    steps, lets_agents = priced(rules.alien_costs).get(terrain), terrain in rules.agent_terrain
    cost = Phrase("Agents only", "Agents seuls") if lets_agents else Phrase("no entry", "interdit")
    if steps:
        cost = counted(steps, nouns.STEP)
    if steps and terrain in landscape.own_terrains:
        who = Phrase("open to all", "ouvert à tous") if lets_agents else Phrase("Alien only", "Alien seul")
        start = [Phrase("may start here", "départ possible")] * (terrain in rules.start_terrain)
        cost = joined([cost, who, *start], " · ")
    picture = press.picture(terrain_swatch(landscape, terrain, press.options.low_ink))
    return {"picture": picture, "name": landscape.look(terrain).name.capitalised(), "cost": cost}


def tracking_section(
    picture: MapPicture,
    name: str,
    days: int,
    press: Press,
    tracks: Sequence[Track] = (),
    tokens: Sequence[tuple[Phrase, int]] = (),
) -> Section:
    """`tracks` are those of secret counters, and `tokens` the names and numbers of those that the Alien notes."""
    picture.pale, picture.name_size, picture.low_ink = True, 20, press.options.low_ink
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
