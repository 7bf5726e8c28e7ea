"""A scenario drawn on its map: its tokens, and the small map of a Secret File, from which a board is set up."""

from playproof.authoring.games.contacts.printing.components import FACE_DOWN, token_colour
from playproof.authoring.games.contacts.printing.event_rules import token_title
from playproof.authoring.games.contacts.printing.map_art import scenario_art, token_pictures
from playproof.authoring.games.contacts.printing.map_picture import MapArt, MapPicture
from playproof.authoring.games.contacts.printing.token_sheet import Disc
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import INK
from playproof.authoring.printing.press import Press
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Cell, Mask, cells_in, holds, union
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase
from playproof.validators.components import own_components
from playproof.validators.document import Document

# More names than this would hide the map.
_MOST_LABELS = 14
# The letters and numbers round the map are this share of its size, whatever its number of cells.
_FRAME_SHARE = 1 / 28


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


def set_up_map(document: Document[SecretFile], scenario: Scenario, press: Press) -> tuple[str, list[object]]:
    """The small map's picture, and the entries of its key.

    A published board has no coordinates, so for one the cells that the file names are outlined too.
    """
    landscape, art = scenario.landscape, scenario_art(document, press)
    images = token_pictures(own_components(document), press)
    size = max(MapPicture(landscape, framed=False).bounds[2:]) * _FRAME_SHARE
    picture = MapPicture(landscape, name_size=0, frame_size=size, low_ink=press.options.low_ink, art=art)
    named = _named_cells(scenario) if document.linked["map",].model.in_box else 0
    picture.highlight(named, INK)
    has_changes = _mark_changes(picture, scenario)
    has_routes = _mark_routes(picture, scenario)
    _lay_tokens(picture, scenario, 0, all_of_them=False, to_play_on=False)
    key: list[object] = []
    labelled = 0
    for index, (token, token_type) in enumerate(scenario.tokens):
        if token.at or token.route:
            labelled |= scenario.token_cells(index)
            disc = Disc(token_type.icon, token_colour(scenario, index), token_title(scenario, index))
            key.append({**disc.data, "image": images.get(token.type), "curves": curves_of([disc.icon])[disc.icon]})
    for cells in (labelled | named, labelled):
        if cells.bit_count() <= _MOST_LABELS:
            for cell in cells_in(cells):
                picture.label(cell)
            break
    remarks = {
        Phrase(
            "Small hexagons: new terrain, from the day shown.",
            "Petits hexagones : terrain changé, dès le jour indiqué.",
        ): has_changes,
        Phrase("Along a line: the day of each stop.", "Le long d’un trait : le jour de chaque étape."): has_routes,
        Phrase("Outlined: the cells that this file names.", "Entourées : les cases citées dans ce dossier."): named,
    }
    # What lies on the map must stand out from it.
    picture.pale = bool(picture.overlays)
    return press.picture(picture.svg()), [*key, *(remark for remark, is_needed in remarks.items() if is_needed)]


def _named_cells(scenario: Scenario) -> Mask:
    return union(scenario.board.area(area) for _, where in scenario.file.places() for area in where.cells)


def _mark_changes(picture: MapPicture, scenario: Scenario) -> bool:
    """Draws the first change of each cell whose terrain changes on a set day. Says whether there is any."""
    marked = 0
    for day, landscape in enumerate(scenario.landscapes):
        for terrain, cells in landscape.terrain.items():
            changed = cells & ~scenario.landscape.of([terrain]) & ~marked
            marked |= changed
            for cell in cells_in(changed):
                picture.marker(cell, terrain)
                picture.badge(cell, str(day), INK, radius=20, shift=(24, 24))
    return bool(marked)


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
