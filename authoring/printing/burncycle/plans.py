"""The floor-plan page, and room tiles at play size."""

from collections.abc import Iterator, Sequence
from typing import Any

from playproof.authoring.printing.burncycle.plan_picture import CHIP_COLOURS, GREEN, PlanPicture, swatch
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import BLUE, MUTED
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.tiling import Tiling
from playproof.engine.burncycle.floor import Floor, Room
from playproof.engine.burncycle.scenario import Level
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.language import Phrase, counted, joined
from playproof.validators.burncycle.components import TOKENS
from playproof.validators.components import own_components
from playproof.validators.document import Document

# Assumed: a cell takes a 39 mm chip.
CELL_MM = 40
_LEGEND = {
    "door": Phrase("Door", "Porte"),
    "terminals": Phrase("Terminal", "Terminal"),
    "caches": Phrase("Cache", "Cache"),
    "hiding": Phrase("Hiding spot", "Cachette"),
    "objectives": Phrase("Objective", "Objectif"),
    "post": Phrase("Corridor post", "Poste de couloir"),
    "mandatory": Phrase("Mandatory", "Obligatoire"),
    "room-post": Phrase("Room post", "Poste de salle"),
    "safe": Phrase("Safe zone", "Zone sécurisée"),
}


def room_names(document: Document[FloorPlan], floor: Floor, press: Press) -> list[str]:
    """Checked where the designer wrote them."""
    names = []
    for index, (typed, room) in enumerate(zip(document.model.rooms, floor.rooms, strict=True)):
        holders: list[Document[Any]] = [one for one in own_components(document) if typed.tile in one.model.rooms]
        if typed.name:
            names.append(press.text(document, ("rooms", index, "name"), typed.name))
        elif holders and typed.tile:
            written = holders[-1].model.rooms[typed.tile].name or press.say(room.name)
            names.append(press.text(holders[-1], ("rooms", typed.tile, "name"), written))
        else:
            names.append(press.say(room.name))
    return names


def with_setup(level: Level) -> PlanPicture:
    picture, floor = PlanPicture(level.floor), level.floor
    for door in level.setup.unlocked:
        picture.mark_door(floor.edge_at(door), GREEN)
    for at in level.setup.mainframes:
        picture.mark(floor.board.cell_at[at], "star", GREEN)
    for cell in level.markers.values():
        picture.mark(cell, "flag", BLUE)
    for guard in level.setup.guards:
        rank = None if guard.captain else guard.level or floor.number
        picture.guard(floor.board.cell_at[guard.at], SIDES.index(guard.facing), rank)
    return picture


def parts_list(floor: Floor) -> list[Phrase]:
    mandatory = sum(post.mandatory for room in floor.rooms for post in room.posts)
    parts = [
        (len(floor.rooms), Phrase("room", "salle")),
        (len(floor.terminals), TOKENS["terminals"]),
        (len(floor.caches), TOKENS["caches"]),
        (
            sum(bool(room.inspection) for room in floor.rooms),
            Phrase("inspection marker", "marqueur Inspection|marqueurs Inspection"),
        ),
        (
            mandatory,
            Phrase("guard on a mandatory post|guards on mandatory posts", "garde obligatoire|gardes obligatoires"),
        ),
    ]
    return [counted(number, noun) for number, noun in parts if number]


def plan_section(
    picture: PlanPicture, name: str, names: Sequence[str], remarks: Sequence[Phrase | str], press: Press
) -> Section:
    floor = picture.floor

    def lie(room: Room) -> Phrase:
        columns, rows = zip(*(floor.board.positions[cell] for cell in room.cells), strict=True)
        corner = floor.board.positions[min(room.cells)]._replace(column=min(columns), row=min(rows))
        turned = Phrase(", turned {turn}° clockwise", ", tournée de {turn}° à droite")(turn=room.turn)
        return joined([corner, turned if room.turn else ""], "")

    data = {
        "kicker": Phrase("Floor {n}", "Étage {n}")(n=floor.number),
        "name": name,
        "picture": press.picture(picture.svg()),
        "legend": [{"picture": press.picture(swatch(key)), "name": text} for key, text in _LEGEND.items()],
        "rooms": [{"name": text, "lie": lie(room)} for text, room in zip(names, floor.rooms, strict=True)],
        "parts": parts_list(floor),
        "remarks": remarks,
        "labels": {
            "rooms": Phrase("Rooms, by their top left corner", "Salles, par leur coin haut gauche"),
            "parts": Phrase("Parts", "Matériel"),
            "remarks": Phrase("In this mission", "Dans cette mission"),
        },
    }
    return Section("burncycle-plan", data, Phrase("Floor plan: {name}", "Plan d’étage : {name}")(name=name))


def _pieces(floor: Floor, room: Room, name: str, number: int, press: Press) -> Iterator[dict[str, object]]:
    svg, (left, _, columns, rows) = PlanPicture(floor).tile(room, number)
    width, height, first = columns * CELL_MM, rows * CELL_MM, min(room.cells)
    # The info bar lies along the top row.
    run = next(length for length in range(1, columns + 1) if first + length not in room.cells)
    bar = {
        "name": name,
        "x": (floor.board.positions[first].column - left) * CELL_MM,
        "width": min(run, 2) * CELL_MM,
        "icons": [*[("die", MUTED)] * room.inspection, *((chip, CHIP_COLOURS[chip]) for chip in room.reserve)],
    }
    tiling = Tiling.of(width, height, press.paper)
    for column, row in tiling.tiles():
        size = {"width": width, "height": height, "tiling": tiling, "column": column, "row": row}
        yield {"picture": press.picture(svg), "bar": bar, **size}


def tile_sections(rooms: Sequence[tuple[Floor, Room, str]], title: str, press: Press) -> list[Section]:
    if not rooms:
        return []
    by_height = sorted(
        enumerate(rooms), key=lambda item: -len({item[1][0].board.positions[cell].row for cell in item[1][1].cells})
    )
    pieces = [piece for number, room in by_height for piece in _pieces(*room, number, press)]
    data = {"pieces": pieces, "icons": curves_of(["die", *CHIP_COLOURS])}
    advice = Phrase(
        "Cut each one out along its outer wall. A cell is {mm} mm wide.",
        "Découpez chacune le long de son mur extérieur. Une case mesure {mm} mm.",
    )
    heading = Phrase("Room tiles: {title}", "Tuiles de salle : {title}")
    return [Section("burncycle-tiles", data, heading(title=title), advice(mm=CELL_MM))]
