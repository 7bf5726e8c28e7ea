"""The floor-plan page."""

from collections.abc import Container, Sequence
from typing import Any

from playproof.authoring.games.burncycle.printing.plan_picture import PlanPicture, swatch
from playproof.authoring.printing.press import Press, Section, typeset
from playproof.engine.burncycle.floor import Floor, Room
from playproof.engine.burncycle.scenario import Level
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.language import Phrase, counted, joined
from playproof.validators.burncycle.components import TOKENS
from playproof.validators.components import own_components
from playproof.validators.document import Document

LEGEND = {
    "door": Phrase("Door", "Porte"),
    "unlocked": Phrase("Unlocked door", "Porte déverrouillée"),
    "terminals": Phrase("Terminal", "Terminal"),
    "mainframe": Phrase("Mainframe", "Mainframe"),
    "caches": Phrase("Cache", "Cache"),
    "hiding": Phrase("Hiding spot", "Cachette"),
    "objectives": Phrase("Objective", "Objectif"),
    "marker": Phrase("Marker to carry", "Marqueur à emporter"),
    "captive": Phrase("Captive robot", "Robot captif"),
    "action": Phrase("Special action", "Action spéciale"),
    "post": Phrase("Corridor post", "Poste de couloir"),
    "mandatory": Phrase("Mandatory post", "Poste obligatoire"),
    "room-post": Phrase("Room post", "Poste de salle"),
    "guard": Phrase("Extra guard, by level", "Garde en plus, par niveau"),
    "captain": Phrase("Captain", "Capitaine"),
    "blank": Phrase("Blank marker", "Marqueur vierge"),
    "named": Phrase("Named by a rule", "Cité par une règle"),
    "safe": Phrase("Safe zone", "Zone sécurisée"),
    "outside": Phrase("Outside", "Extérieur"),
    "physical": Phrase("Physical icon", "Icône Physique"),
    "tech": Phrase("Tech icon", "Icône Tech"),
    "utility": Phrase("Utility icon", "Icône Utilitaire"),
}
_TURNS = {
    90: Phrase("turned 90° clockwise", "quart de tour à droite"),
    180: Phrase("turned 180°", "demi-tour"),
    270: Phrase("turned 90° anticlockwise", "quart de tour à gauche"),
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


def with_setup(level: Level, low_ink: bool = False) -> PlanPicture:
    picture = PlanPicture(level.floor, low_ink)
    picture.set_up(level)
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
    picture: PlanPicture,
    name: str,
    names: Sequence[str],
    owned: Container[Room],
    steps: Sequence[Phrase | str],
    objectives: Sequence[Phrase | str],
    press: Press,
) -> Section:
    floor, symbols = picture.floor, picture.symbols()

    def lie(room: Room) -> Phrase:
        columns, rows = zip(*(floor.board.positions[cell] for cell in room.cells), strict=True)
        corner = floor.board.positions[min(room.cells)]._replace(column=min(columns), row=min(rows))
        parts = [corner, _TURNS[room.turn]] if room.turn else [corner]
        return joined([*parts, *[Phrase("from your box", "dans votre boîte")] * (room in owned)], ", ")

    rooms = sorted(zip(names, floor.rooms, strict=True), key=lambda pair: pair[1].number)
    data = {
        "kicker": Phrase("Floor {n}", "Étage {n}")(n=floor.number),
        "name": name,
        "picture": press.picture(picture.svg()),
        "legend": [
            {"picture": press.picture(swatch(key, picture.low_ink)), "name": text}
            for key, text in LEGEND.items()
            if key in symbols
        ],
        "rooms": [{"number": room.number, "name": text, "lie": lie(room)} for text, room in rooms],
        "steps": [typeset(press.say(step)) for step in steps],
        "objectives": objectives,
        "labels": {
            "rooms": Phrase("Rooms, by their top left corner", "Salles, repérées par leur coin supérieur gauche"),
            "steps": Phrase("Set-up", "Mise en place"),
            "objectives": Phrase("Objectives", "Objectifs"),
        },
    }
    return Section("burncycle-plan", data, Phrase("Floor plan: {name}", "Plan d’étage : {name}")(name=name))
