"""The board to play on, and the Alien's tracking sheet."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from playproof.authoring.games.contacts.printing.map_picture import HEX, MapPicture, terrain_swatch
from playproof.authoring.games.contacts.reading import drawn_map_of
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import ink_on
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.authoring.printing.svg import Window
from playproof.authoring.printing.tiling import OVERRUN, Tiling
from playproof.engine.contacts import words
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.walking import priced
from playproof.schemas import nouns
from playproof.schemas.contacts.hex_map import HexMap
from playproof.schemas.contacts.pieces import BaseRules
from playproof.schemas.language import Phrase, counted, inflected
from playproof.validators.document import Document

GAME = "1ers Contacts"
# Across the flats: a 20 mm pawn and a small marker fit side by side with the cell's name showing.
HEX_MM = 28
DETECTIONS = 3
_STRIP_MM = 32
_NARROWEST_BOARD_MM = 250
# Past this many cells, two tracking sheets to a page would be too small to write on.
_MOST_CELLS_ON_HALF_A_PAGE = 170


class Disc(NamedTuple):
    icon: str
    colour: str
    name: Phrase | str

    @property
    def data(self) -> dict[str, object]:
        return {**self._asdict(), "ink": ink_on(self.colour)}


def print_map(document: Document[HexMap], press: Press) -> Printout:
    landscape, rules = drawn_map_of(document).landscape, STOCK.rules
    name = press.text(document, ("name",), document.model.name)
    board = landscape.board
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


def cover_art(landscape: Landscape, press: Press) -> Section | None:
    return press.cover_art(MapPicture(landscape, name_size=0, framed=False).svg)


def tiled(
    draw: Callable[[Window], str], bounds: Window, name: str, press: Press, strip: bool = False
) -> dict[str, Any]:
    """A picture at play size, cut into sheets. With `strip`, there is room under it for the tracks and the legend."""
    scale = HEX_MM / HEX
    left, top, map_width, map_height = bounds
    width = max(map_width * scale, _NARROWEST_BOARD_MM * strip)
    left -= (width / scale - map_width) / 2
    tiling = Tiling.of(width, map_height * scale + _STRIP_MM * strip, press.paper)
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
        "strip-height": _STRIP_MM * strip,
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
    data = tiled(picture.svg, picture.bounds, name, press, strip=True)
    data.update(days=days, legend=_legend(rules, press), detections=[*map(str, range(detections)), f"{detections}+"])
    data.update(tokens=[token.data for token in tokens], icons=curves_of(token.icon for token in tokens))
    advice = Phrase(
        "Cut along the corner marks, lay the sheets edge to edge so that the half targets meet, and tape the back.",
        "Coupez selon les repères d’angle, posez les feuilles bord à bord en complétant les cibles, scotchez au dos.",
    )
    title = Phrase("Board: {name}", "Plateau : {name}")(name=name)
    return Section(
        "contacts-board", data, title, advice if data["pictures"][1:] else Phrase("One sheet.", "Une feuille.")
    )


def _legend(rules: BaseRules, press: Press) -> list[dict[str, object]]:
    entries: list[dict[str, object]] = []
    for terrain, noun in words.TERRAIN.items():
        if terrain in (costs := priced(rules.alien_costs)):
            cost = counted(costs[terrain], nouns.STEP)
        elif terrain in rules.agent_terrain:
            cost = Phrase("Agents only", "Agents seuls")
        else:
            cost = Phrase("no entry", "interdit")
        picture = press.picture(terrain_swatch(terrain))
        entries.append({"picture": picture, "name": inflected(1, noun).capitalised(), "cost": cost})
    return entries


def tracking_section(picture: MapPicture, name: str, days: int, press: Press) -> Section:
    picture.pale, picture.name_size = True, 20
    data = {
        "name": name,
        "picture": press.picture(picture.svg()),
        "copies": 2 if len(picture.centres) <= _MOST_CELLS_ON_HALF_A_PAGE and days <= 12 else 1,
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
