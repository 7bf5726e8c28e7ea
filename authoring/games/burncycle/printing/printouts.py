"""What each of the three kinds adds to a pack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from playproof.authoring.games.burncycle.printing import plans, set_up_words
from playproof.authoring.games.burncycle.printing.changes import changes_page
from playproof.authoring.games.burncycle.printing.component_cards import SORTS, Chosen, component_piles
from playproof.authoring.games.burncycle.printing.mats import Underlay, as_floor, printed_on, underlay
from playproof.authoring.games.burncycle.printing.mission_card import mission_card, objective_lines
from playproof.authoring.games.burncycle.printing.notes import notes
from playproof.authoring.games.burncycle.printing.plan_picture import PlanPicture
from playproof.authoring.games.burncycle.printing.rule_words import Names
from playproof.authoring.games.burncycle.printing.shared_sheets import shared_sheets
from playproof.authoring.games.burncycle.printing.special_rules import note_cards_wording, special_rules, tracks_page
from playproof.authoring.games.burncycle.printing.tiles import CutOuts
from playproof.authoring.games.burncycle.reading import floor_of, heist_of, proved, stock_kit
from playproof.authoring.printing.art import cover_picture
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.burncycle import words
from playproof.engine.burncycle.floor import Cells, Floor, Room
from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core.squares import square_board
from playproof.schemas.burncycle import conditions
from playproof.schemas.burncycle.components import DECKS, PROFILES, Components, title_of
from playproof.schemas.burncycle.conditions import models_in
from playproof.schemas.burncycle.floor_plan import FloorPlan, Mat
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.triggers import OwnRules
from playproof.schemas.cells import Position
from playproof.schemas.language import Phrase, joined
from playproof.schemas.model import KeyPath
from playproof.schemas.players import in_short
from playproof.validators.burncycle import rooms, shapes
from playproof.validators.burncycle.components import kit_of
from playproof.validators.burncycle.own_rules import floor_index
from playproof.validators.components import defined_in, own_components
from playproof.validators.document import Document

GAME = "burncycle"
_MAT = Phrase("the floor mat", "le tapis Étage")
# Past this many, the cards of one sort that are in the box are named by their sort.
_MOST_CARDS_NAMED = 3
_Names = list[Phrase | str]


def _is_owned(in_box: bool, press: Press) -> bool:
    return in_box and press.options.components != "all"


def _add_tile(cut_outs: CutOuts, key: str, kit: Components, name: str) -> None:
    """Lays it unturned on a mat of its own, with a cell to spare all round for its doors."""
    tile, number = kit.rooms[key], rooms.tile_number(kit, key)
    shape = shapes.shape_of(tile.area)
    placement = shapes.Placement(shape, Position(1, 1))
    last = shapes.corners(placement.shape(shape)).last
    board = square_board(last.column + 2, last.row + 2)
    room = rooms.laid(tile, title_of(key, tile.name), board, placement, key, 0, number)
    cut_outs.tiles[key, tile, name, number] = Floor(1, board, frozenset(), {}, (), (), [room]), room, name


class _Plan:
    """One floor's page, and what it takes from the pack and from the players' box."""

    def __init__(self, document: Document[FloorPlan], picture: PlanPicture, mat: Mat | None, press: Press) -> None:
        """`mat` is the mission's, which comes before the plan's."""
        plan, floor = document.model, picture.floor
        self.picture, self.press, self.kit = picture, press, kit_of(document, stock_kit())
        self.name = press.text(document, ("name",), plan.name)
        self.rooms = dict(zip(floor.rooms, plans.room_names(document, floor, press), strict=True))
        self.owned: list[Room] = []
        for typed, room in zip(plan.rooms, floor.rooms, strict=True):
            follows = self.kit.rooms[room.tile] if room.tile else plan
            if _is_owned((typed if typed.given("in_box") else follows).in_box, press):
                self.owned.append(room)
        self.under: Underlay = underlay(floor, plan.in_box, mat or self.kit.mat, press)
        picture.lie_on(self.under)

    @property
    def from_box(self) -> _Names:
        return [*[_MAT] * (self.under.is_owned and self.under.is_known), *(self.rooms[room] for room in self.owned)]

    def supply(self, cut_outs: CutOuts, action_cells: Cells = frozenset()) -> None:
        cut_outs.cell_size = cut_outs.cell_size or self.kit.cell_size
        cut_outs.markers |= self.under.markers + Counter(action=len(action_cells))
        if self.under.is_printed:
            cut_outs.mats[printed_on(self.under.mat)] = self.under.mat
        for room, name in self.rooms.items():
            if room in self.owned:
                continue
            if room.tile:
                _add_tile(cut_outs, room.tile, self.kit, name)
            else:
                cut_outs.tiles[room] = self.picture.floor, room, name

    def page(self, before: _Names, after: _Names, objectives: Sequence[Phrase | str] = ()) -> Section:
        steps = [*before, *set_up_words.floor_steps(self.picture.floor, self.under), *after]
        names = list(self.rooms.values())
        return plans.plan_section(self.picture, self.name, names, self.owned, steps, objectives, self.press)


def _written_in(holders: Iterable[Document[Components]]) -> dict[str, dict[str, tuple[Document[Any], KeyPath]]]:
    defined = defined_in(holders, SORTS)
    return {key: {name: (holder, (key, name)) for name, holder in defined[key].items()} for key in SORTS}


def _without_owned(chosen: Chosen, kit: Components, press: Press) -> tuple[Chosen, _Names]:
    """The cards to print, and the names of those that are in the players' box. One without values always is."""
    printed: dict[str, dict[str, tuple[Document[Any], KeyPath]]] = {key: {} for key in chosen}
    from_box: _Names = []
    for key, places in chosen.items():
        names: _Names = []
        for name, (holder, at) in places.items():
            piece = getattr(kit, key)[name]
            if not (_is_owned(piece.in_box, press) or getattr(piece, "stand_in", None)):
                printed[key][name] = holder, at
            elif getattr(piece, "count", 1):
                names.append(press.text(holder, (*at, "name"), piece.name or press.say(title_of(name, None))))
        deck = Phrase("the {sort} cards", "les cartes {sort}")(sort=SORTS[key].title)
        many = Phrase("the guards", "les gardes") if key == "guards" else deck
        from_box += names if key in PROFILES or len(names) <= _MOST_CARDS_NAMED else [many]
    return printed, from_box


def print_floor(document: Document[FloorPlan], press: Press) -> Printout:
    floor = floor_of(document)
    plan = _Plan(document, PlanPicture(floor, press.options.low_ink), None, press)
    cut_outs, sections = CutOuts(plan.name, None), []
    if not press.measuring:
        plan.supply(cut_outs)
        sections = [plan.page([], []), *cut_outs.sections]
    facts: Facts = [
        (Phrase("Floor", "Étage"), str(floor.number)),
        (Phrase("Size", "Taille"), f"{floor.board.columns} × {floor.board.rows}"),
        (Phrase("Parts", "Matériel"), joined(plans.parts_list(floor), ", ")),
    ]
    sort = Phrase("A floor plan for {game}", "Un plan d’étage pour {game}")(game=GAME)
    art = press.cover_art(plan.picture.svg)
    return Printout(plan.name, sort, sections, facts, art, games=[GAME], from_box=plan.from_box)


def print_components(document: Document[Components], press: Press) -> Printout:
    own, kit = document.model, stock_kit().overlaid([document.model])
    title = title_of_set(document, press)
    cut_outs = CutOuts(title, kit.cell_size)
    chosen, from_box = _without_owned(_written_in([document]), kit, press)
    for key, tile in own.rooms.items():
        name = press.text(document, ("rooms", key, "name"), tile.name or press.say(title_of(key, None)))
        if _is_owned(kit.rooms[key].in_box, press):
            from_box.append(name)
        elif not press.measuring:
            _add_tile(cut_outs, key, kit, name)
    if kit.mat and not press.measuring:
        under = underlay(as_floor(kit.mat), False, kit.mat, press)
        from_box += [_MAT] * under.is_owned
        cut_outs.mats = {printed_on(under.mat): under.mat} if under.is_printed else {}
    called = Names.of(kit, [model for _, model in models_in(own) if isinstance(model, OwnRules)])
    note_cards_wording(chosen, called, press)
    sections = [
        *changes_page(stock_kit(), [own], press),
        *tracks_page(document, title, press),
        *shared_sheets(component_piles(called, chosen), press),
        *cut_outs.sections,
    ]
    facts: Facts = [(sort.title, str(len(getattr(own, key)))) for key, sort in SORTS.items() if getattr(own, key)]
    if own.rooms:
        facts.insert(0, (Phrase("Room tiles", "Tuiles de salle"), str(len(own.rooms))))
    return Printout(title, COMPONENTS_FOR(game=GAME), sections, facts, games=[GAME], from_box=from_box)


def _cards_of(document: Document[Mission], scenario: Scenario, press: Press) -> Chosen:
    """The designer's own components, and the stock ones that the mission is played with, which no box holds."""
    mission, kit, everything = document.model, scenario.kit, press.options.components == "all"
    used: dict[str, Iterable[str]] = {
        "captains": [scenario.captain_name],
        "threat_cards": [scenario.threat_name],
        "robots": scenario.team if everything else [*mission.agents, *filter(None, [mission.command_module])],
        **{key: getattr(kit, key) if everything else () for key in ("guards", *DECKS)},
    }
    named = {"captains": mission.captain, "threat_cards": mission.threat_card}

    def is_wanted(key: str, name: str) -> bool:
        """Not the other captains or threat cards of a mission that names its own, nor idle pieces from the box."""
        piece = getattr(kit, key).get(name)
        if not piece or name in used[key] or key not in PROFILES:
            return bool(piece)
        if piece.stand_in:
            return False
        return everything or not (piece.in_box or (named.get(key) and not press.measuring))

    return {
        key: {name: (document, ("kind",)) for name in used[key] if not press.measuring}
        | {name: place for name, place in own.items() if is_wanted(key, name)}
        for key, own in _written_in(own_components(document)).items()
    }


def _named_cells(scenario: Scenario, index: int) -> Cells:
    """Those that the mission's goals and rules give by their coordinates, and that bear no marker."""
    mission, level = scenario.mission, scenario.levels[index]
    places = [
        place
        for at, place in models_in(mission)
        if isinstance(place, conditions.Place) and place.cells and floor_index(mission, at) in (None, index)
    ]
    return frozenset().union(*(cells_of(level.floor, place) for place in places)) - level.action_cells


def _challenge(mission: Mission) -> Facts:
    if not mission.challenge:
        return []
    label, among_experts = words.CHALLENGES[mission.challenge], mission.challenge_among_experts
    if among_experts and among_experts != mission.challenge:
        both = Phrase("{label}; among experts, {other}", "{label} ; entre experts, {other}")
        label = both(label=label, other=words.CHALLENGES[among_experts])
    return [(Phrase("Challenge", "Défi"), label)]


def print_mission(document: Document[Mission], press: Press) -> Printout:
    heist = heist_of(document)
    mission, scenario = document.model, heist.scenario(document.model.player_counts[-1])
    title, kit = press.text(document, ("title",), mission.title), scenario.kit
    pictures = [plans.with_setup(level, press.options.low_ink) for level in scenario.levels]
    boxes = [linked.model for linked in own_components(document)]
    own = [model for box in boxes for _, model in models_in(box) if isinstance(model, OwnRules)]
    called = Names.of(kit, [*own, *(source.rules for source in scenario.rulebook.sources)], scenario)
    small_plan = None if press.measuring else pictures[0].svg().encode()
    card, has_rules = mission_card(document, scenario, called, small_plan, press)
    sections = [*changes_page(stock_kit(), boxes, press), *special_rules(document, scenario, called, title, press)]
    chosen, from_box = _without_owned(_cards_of(document, scenario, press), kit, press)
    cut_outs = CutOuts(title, kit.cell_size)
    for index, (level, picture) in enumerate(zip(scenario.levels, pictures, strict=True)):
        plan = _Plan(document.linked["floors", index, "plan"], picture, kit.mat, press)
        from_box += plan.from_box
        if not press.measuring:
            picture.outline(_named_cells(scenario, index))
            plan.supply(cut_outs, level.action_cells)
            steps = [
                set_up_words.security_step(scenario, level),
                *set_up_words.special_steps(document, index, called, press),
                *set_up_words.closing_steps(scenario, index, called),
            ]
            objectives = [] if has_rules else objective_lines(document, index, called, press)
            sections.append(plan.page([set_up_words.opening_step(scenario, index)], steps, objectives))
    note_cards_wording(chosen, called, press)
    sections += [*shared_sheets([card, *component_piles(called, chosen)], press), *cut_outs.sections]
    facts: Facts = [
        (Phrase("Players", "Joueurs"), in_short(mission.player_counts)),
        (Phrase("Floors", "Étages"), str(len(heist.floors))),
        (Phrase("Complexity", "Complexité"), f"{mission.complexity} / 3"),
        *_challenge(mission),
        (Phrase("Difficulty", "Difficulté"), words.DIFFICULTIES[mission.difficulty]),
    ]
    if mission.corporation:
        facts.insert(
            0, (Phrase("Corporation", "Corporation"), press.text(document, ("corporation",), mission.corporation))
        )
    sort = Phrase("A mission for {game}", "Une mission pour {game}")(game=GAME)
    art = cover_picture(Place(document, ("image",)), mission.image, press) or press.cover_art(pictures[0].svg)
    printout = Printout(title, sort, sections, facts, art, games=[GAME], from_box=list(dict.fromkeys(from_box)))
    if press.options.notes and not press.measuring:
        printout.notes += notes(title, *document.once(proved), press)
    return printout
