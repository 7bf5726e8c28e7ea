"""A scenario drawn on its map: its tokens, and the small map of a Secret File, from which a board is set up."""

from collections.abc import Collection
from typing import NamedTuple

from playproof.authoring.games.contacts.printing.components import FACE_DOWN, token_colour
from playproof.authoring.games.contacts.printing.event_rules import token_title
from playproof.authoring.games.contacts.printing.map_art import token_pictures
from playproof.authoring.games.contacts.printing.map_picture import MapArt, MapPicture
from playproof.authoring.games.contacts.printing.token_sheet import Disc
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import GREEN, INK, RED
from playproof.authoring.printing.press import Press
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Cell, Mask, cells_in, holds, union
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase
from playproof.validators.components import own_components
from playproof.validators.document import Document

# More names than this would hide the map.
_MOST_LABELS, _MOST_NAMED_TOGETHER = 20, 6
# The letters and numbers round the map are this share of its size, whatever its number of cells.
_FRAME_SHARE = 1 / 28


class _Region(NamedTuple):
    """How a sort of place is outlined. The dashes tell them apart in black and white too."""

    colour: str
    dashes: str
    remark: Phrase


_MISSION = _Region(RED, "none", Phrase("Red line: the mission's cells.", "Trait rouge : les cases de la mission."))
_START = _Region(GREEN, "14 15", Phrase("Green dashes: the start area.", "Tirets verts : le secteur de départ."))
_OTHER = _Region(INK, "0 14.4", Phrase("Black dots: the event's cells.", "Points noirs : les cases de l’événement."))


def with_tokens(
    scenario: Scenario, day: int = 0, all_of_them: bool = False, to_play_on: bool = False, art: MapArt | None = None
) -> MapPicture:
    """The map on `day`, with the tokens that the file puts on given cells or with `all_of_them`.

    A map `to_play_on` only shows where to lay those that play can move or turn over.
    """
    picture = MapPicture(scenario.landscapes[day], art=art or MapArt())
    _lay_tokens(picture, scenario, day, all_of_them, to_play_on)
    return picture


def _lay_tokens(picture: MapPicture, scenario: Scenario, day: int, all_of_them: bool, to_play_on: bool) -> None:
    for index, (token, token_type) in enumerate(scenario.tokens):
        alike = [other for other, (same, _) in enumerate(scenario.tokens) if same.type == token.type]
        mark, colour = str(alike.index(index) + 1) if len(alike) > 1 else "", token_colour(scenario, index)
        face_up, face_down = scenario.token_sides(index, day) if token.at or all_of_them else (0, 0)
        for cell in cells_in(face_up | face_down):
            if to_play_on and scenario.may_move(token.label):
                picture.spot(cell, token_type.icon, colour)
            else:
                sort = token.type if holds(face_up, cell) else ""
                picture.token(cell, token_type.icon, colour if holds(face_up, cell) else FACE_DOWN, mark, sort)


def set_up_map(
    document: Document[SecretFile], scenario: Scenario, art: MapArt, press: Press
) -> tuple[str, list[object]]:
    """The small map's picture, and the entries of its key.

    It draws every cell that the file names, so that a published board, which has no coordinates, can be set up too.
    """
    landscape = scenario.landscape
    images = token_pictures(own_components(document), press)
    size = max(MapPicture(landscape, framed=False).bounds[2:]) * _FRAME_SHARE
    picture = MapPicture(landscape, name_size=0, frame_size=size, low_ink=press.options.low_ink, art=art)
    choices = _few_choices(scenario)
    regions = _regions(scenario, choices)
    for region, cells in regions.items():
        picture.region(cells, region.colour, region.dashes)
    changed, has_routes = _mark_changes(picture, scenario), _mark_routes(picture, scenario)
    _lay_tokens(picture, scenario, 0, all_of_them=False, to_play_on=False)
    key: list[object] = []
    labelled = 0
    for index, (token, token_type) in enumerate(scenario.tokens):
        disc = Disc(token_type.icon, token_colour(scenario, index), token_title(scenario, index))
        for cell in cells_in(choices.get(index, 0)):
            picture.spot(cell, disc.icon, disc.colour, size=1.3)
        if token.at or token.route or index in choices:
            labelled |= scenario.token_cells(index) | choices.get(index, 0)
            key.append({**disc.data, "image": images.get(token.type), "curves": curves_of([disc.icon])[disc.icon]})
    # Names would bury a crowd of cells that stand side by side.
    labelled |= union(cells for cells in (changed, *regions.values()) if cells.bit_count() <= _MOST_NAMED_TOGETHER)
    for cell in cells_in(labelled if labelled.bit_count() <= _MOST_LABELS else 0):
        picture.label(cell)
    remarks = {
        Phrase("Dashed disc: where that token may go.", "Disque en tirets : case possible pour ce pion."): choices,
        Phrase(
            "Small hexagon: new terrain, from the day shown.", "Petit hexagone : nouveau terrain, dès le jour indiqué."
        ): changed,
        Phrase(
            "Numbers on a route: the day of each stop.", "Numéros d’un trajet : le jour de chaque étape."
        ): has_routes,
        **{region.remark: cells for region, cells in regions.items()},
    }
    # What lies on the map must stand out from it.
    picture.pale = bool(picture.overlays)
    return press.picture(picture.svg()), [*key, *(remark for remark, is_needed in remarks.items() if is_needed)]


def _few_choices(scenario: Scenario) -> dict[int, Mask]:
    """For each entry of tokens that someone places on one of a few given cells, those cells."""
    listed = (index for index, (token, _) in enumerate(scenario.tokens) if token.among and token.among.cells)
    return {index: cells for index in listed if 0 < (cells := scenario.placing_area(index)).bit_count() <= _MOST_LABELS}


def _regions(scenario: Scenario, choices: Collection[int]) -> dict[_Region, Mask]:
    """The cells that the file names, but for those that get a marker of their own."""
    regions = dict.fromkeys((_OTHER, _START, _MISSION), 0)
    for path, where in scenario.file.places():
        region = _MISSION if path[0] != "event" else _START if path[1] == "start" else _OTHER
        if path[:2] != ("event", "changes") and not (path[:2] == ("event", "tokens") and path[2] in choices):
            regions[region] |= union(map(scenario.board.area, where.cells))
    return regions


def _mark_changes(picture: MapPicture, scenario: Scenario) -> Mask:
    """Draws the first change of each cell whose terrain changes on a set day, and gives those cells."""
    marked = 0
    for day, landscape in enumerate(scenario.landscapes):
        for terrain, cells in landscape.terrain.items():
            changed = cells & ~scenario.landscape.of([terrain]) & ~marked
            marked |= changed
            for cell in cells_in(changed):
                picture.marker(cell, terrain)
                picture.badge(cell, str(day), INK, radius=20, shift=(24, 24))
    return marked


def _mark_routes(picture: MapPicture, scenario: Scenario) -> bool:
    """Draws where each moving token stands, day by day. Says whether there is any."""
    moving = [index for index, (token, _) in enumerate(scenario.tokens) if token.route]
    for index in moving:
        colour = token_colour(scenario, index)
        stops: list[Cell] = [
            cell for day in range(1, scenario.days + 1) for cell in cells_in(scenario.token_cells(index, day))
        ]
        picture.trail(stops, colour)
        for cell in dict.fromkeys(stops[1:]):
            picture.badge(cell, str(stops.index(cell) + 1), colour, radius=24)
        picture.token(stops[0], scenario.tokens[index][1].icon, colour, sort=scenario.tokens[index][0].type)
    return bool(moving)
