"""What each of the three kinds adds to a pack."""

from collections.abc import Iterable
from typing import Any

from playproof.authoring.games.burncycle.printing import plans
from playproof.authoring.games.burncycle.printing.changes import changes_page
from playproof.authoring.games.burncycle.printing.component_cards import SORTS, component_piles
from playproof.authoring.games.burncycle.printing.mission_card import mission_card, setup_lines
from playproof.authoring.games.burncycle.printing.notes import notes
from playproof.authoring.games.burncycle.printing.plan_picture import PlanPicture
from playproof.authoring.games.burncycle.printing.rule_words import Names
from playproof.authoring.games.burncycle.printing.shared_sheets import Pile, shared_sheets
from playproof.authoring.games.burncycle.printing.special_rules import note_cards_wording, special_rules, tracks_page
from playproof.authoring.games.burncycle.printing.tiles import Tiles, tile_sections
from playproof.authoring.games.burncycle.reading import floor_of, heist_of, proved, stock_kit
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.press import Facts, Press, Printout
from playproof.engine.burncycle import words
from playproof.engine.burncycle.floor import Floor, Room
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core.squares import square_board
from playproof.schemas.burncycle.components import DECKS, Components, title_of
from playproof.schemas.burncycle.conditions import models_in
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.triggers import OwnRules
from playproof.schemas.cells import Position
from playproof.schemas.language import Phrase, joined
from playproof.schemas.model import KeyPath
from playproof.schemas.players import in_short
from playproof.validators.burncycle import rooms, shapes
from playproof.validators.burncycle.components import kit_of
from playproof.validators.components import defined_in, own_components
from playproof.validators.document import Document

GAME = "burncycle"


def _tiles_of(document: Document[FloorPlan], floor: Floor, names: list[str]) -> Tiles:
    """Each before it is turned, the stock ones too, which no box holds. A tile has one key on every floor."""
    kit, tiles = kit_of(document, stock_kit()), Tiles()
    for room, name in zip(floor.rooms, names, strict=True):
        if room.tile:
            tiles[room.tile, kit.rooms[room.tile], name] = _alone(room.tile, kit, name)
        else:
            tiles[room] = floor, room, name
    return tiles


def _alone(key: str, kit: Components, name: str) -> tuple[Floor, Room, str]:
    """A tile on a mat of its own, with a cell to spare all round for its doors."""
    tile = kit.rooms[key]
    shape = shapes.shape_of(tile.area)
    placement = shapes.Placement(shape, Position(1, 1))
    last = shapes.corners(placement.shape(shape)).last
    board = square_board(last.column + 2, last.row + 2)
    room = rooms.laid(tile, title_of(key, tile.name), board, placement, key)
    return Floor(1, board, frozenset(), {}, (), (), [room]), room, name


def _written_in(holders: Iterable[Document[Components]]) -> dict[str, dict[str, tuple[Document[Any], KeyPath]]]:
    defined = defined_in(holders, SORTS)
    return {key: {name: (holder, (key, name)) for name, holder in defined[key].items()} for key in SORTS}


def print_floor(document: Document[FloorPlan], press: Press) -> Printout:
    floor = floor_of(document)
    name, picture = press.text(document, ("name",), document.model.name), PlanPicture(floor, press.options.low_ink)
    names, sections = plans.room_names(document, floor, press), []
    if not press.measuring:
        tiles = tile_sections(_tiles_of(document, floor, names), name)
        sections = [plans.plan_section(picture, name, names, [], press), *tiles]
    facts: Facts = [
        (Phrase("Floor", "Étage"), str(floor.number)),
        (Phrase("Size", "Taille"), f"{floor.board.columns} × {floor.board.rows}"),
        (Phrase("Parts", "Matériel"), joined(plans.parts_list(floor), ", ")),
    ]
    sort = Phrase("A floor plan for {game}", "Un plan d’étage pour {game}")(game=GAME)
    return Printout(name, sort, sections, facts, press.cover_art(picture.svg), games=[GAME])


def print_components(document: Document[Components], press: Press) -> Printout:
    own, kit = document.model, stock_kit().overlaid([document.model])
    title = title_of_set(document, press)
    names = {
        key: press.text(document, ("rooms", key, "name"), tile.name or press.say(title_of(key, None)))
        for key, tile in own.rooms.items()
    }
    tiles: Tiles = {
        (key, kit.rooms[key], name): _alone(key, kit, name) for key, name in names.items() if not press.measuring
    }
    called = Names.of(kit, [model for _, model in models_in(own) if isinstance(model, OwnRules)])
    note_cards_wording(_written_in([document]), called, press)
    sections = [
        *changes_page(stock_kit(), [own], press),
        *tracks_page(document, title, press),
        *shared_sheets(component_piles(called, _written_in([document])), press),
        *tile_sections(tiles, title),
    ]
    facts: Facts = [(sort.title, str(len(getattr(own, key)))) for key, sort in SORTS.items() if getattr(own, key)]
    if own.rooms:
        facts.insert(0, (Phrase("Room tiles", "Tuiles de salle"), str(len(own.rooms))))
    return Printout(title, COMPONENTS_FOR(game=GAME), sections, facts, games=[GAME])


def _cards_of(document: Document[Mission], scenario: Scenario, called: Names, press: Press) -> Iterable[Pile]:
    """The designer's own components, and the stock ones that the mission names, which no box holds."""
    mission, kit, everything = document.model, scenario.kit, press.options.components == "all"
    stock: dict[str, Iterable[str]] = {
        "captains": [scenario.captain_name] * (everything or bool(mission.captain)),
        "threat_cards": [scenario.threat_name] * (everything or bool(mission.threat_card)),
        "robots": scenario.team if everything else [*mission.agents, *filter(None, [mission.command_module])],
        **{key: getattr(kit, key) if everything else () for key in ("guards", *DECKS)},
    }
    # A mission that names its captain or its threat card has no use for the designer's others.
    named = {"captains": mission.captain, "threat_cards": mission.threat_card}
    used = {key: stock[key] for key, name in named.items() if name and not (everything or press.measuring)}
    chosen = {
        key: {name: (document, ("kind",)) for name in stock[key] if not press.measuring}
        | {name: place for name, place in own.items() if name in used.get(key, getattr(kit, key))}
        for key, own in _written_in(own_components(document)).items()
    }
    note_cards_wording(chosen, called, press)
    return component_piles(called, chosen)


def print_mission(document: Document[Mission], press: Press) -> Printout:
    heist = heist_of(document)
    mission, scenario = document.model, heist.scenario(document.model.player_counts[-1])
    title, pictures = (
        press.text(document, ("title",), mission.title),
        [plans.with_setup(level, press.options.low_ink) for level in scenario.levels],
    )
    card = mission_card(document, scenario, None if press.measuring else pictures[0].svg().encode(), press)
    sections = changes_page(stock_kit(), [linked.model for linked in own_components(document)], press)
    own = [
        model for box in own_components(document) for _, model in models_in(box.model) if isinstance(model, OwnRules)
    ]
    called = Names.of(scenario.kit, [*own, *(source.rules for source in scenario.rulebook.sources)], heist.floors)
    sections += special_rules(document, scenario, called, title, press)
    tiles: Tiles = {}
    for index, picture in enumerate(pictures):
        plan = document.linked["floors", index, "plan"]
        name, names = press.text(plan, ("name",), plan.model.name), plans.room_names(plan, picture.floor, press)
        if not press.measuring:
            sections.append(plans.plan_section(picture, name, names, list(setup_lines(document, index, press)), press))
            tiles |= _tiles_of(plan, picture.floor, names)
    sections += shared_sheets([card, *_cards_of(document, scenario, called, press)], press)
    sections += tile_sections(tiles, title)
    facts: Facts = [
        (Phrase("Players", "Joueurs"), in_short(mission.player_counts)),
        (Phrase("Floors", "Étages"), str(len(heist.floors))),
        (Phrase("Complexity", "Complexité"), f"{mission.complexity} / 3"),
        (Phrase("Difficulty", "Difficulté"), words.DIFFICULTIES[mission.difficulty]),
    ]
    if mission.corporation:
        facts.insert(
            0, (Phrase("Corporation", "Corporation"), press.text(document, ("corporation",), mission.corporation))
        )
    sort = Phrase("A mission for {game}", "Une mission pour {game}")(game=GAME)
    printout = Printout(title, sort, sections, facts, press.cover_art(pictures[0].svg), games=[GAME])
    if press.options.notes and not press.measuring:
        printout.notes += notes(title, *document.once(proved), press)
    return printout
