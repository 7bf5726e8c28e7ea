"""Checks that a mission can be set up on its floors with the pieces in the box."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playproof.engine.burncycle.floor import Cells, Floor
from playproof.engine.burncycle.scenario import STOCK_CAPTAIN, Deployment, Scenario, deployments
from playproof.engine.core.goals import TooIntricateError
from playproof.schemas import limits
from playproof.schemas.burncycle.components import Components, title_of
from playproof.schemas.burncycle.conditions import Where, models_in
from playproof.schemas.burncycle.goal import Goal
from playproof.schemas.burncycle.mission import PLAYER_COUNTS, Difficulty, Mission
from playproof.schemas.cells import Position
from playproof.schemas.language import OR, Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.values import canonical_name
from playproof.validators.burncycle import codes
from playproof.validators.burncycle.components import TOKENS, kit_is_sound
from playproof.validators.burncycle.floors import LaidFloor, guards_of_level, guards_owned
from playproof.validators.burncycle.own_rules import check_own_rules, floor_index
from playproof.validators.cells import on_board
from playproof.validators.document import Document
from playproof.validators.rules import files, values

_PUBLISHED = Phrase(
    " (`components: rulebook` adds Byte, Access, Bit and Crucible; for another published one, list its name in the "
    "file that `playproof new burncycle-components` writes)",
    " (`components: rulebook` ajoute Byte, Access, Bit et Crucible ; pour une autre pièce du jeu publié, inscrivez "
    "son nom dans le fichier qu’écrit `playproof new burncycle-components`)",
)


@dataclass(frozen=True)
class Heist:
    """A mission that can be set up, before a player count is chosen."""

    mission: Mission
    floors: Sequence[Floor]
    kit: Components

    def scenario(self, players: int, difficulty: Difficulty | None = None) -> Scenario:
        return Scenario(self.mission, self.floors, self.kit, players, difficulty or self.mission.difficulty)


def read_mission(document: Document[Mission], plans: Sequence[LaidFloor | None], kit: Components) -> Heist | None:
    mission = document.model
    if len(plans) > limits.FLOORS:
        limit = Phrase("{n} floors in a mission", "{n} étages par mission")(n=limits.FLOORS)
        document.findings.append(files.OVER_LIMIT.at(document.span("floors", limits.FLOORS, "plan"), limit=limit))
    if kit_is_sound(document) and _check_names(document, kit):
        check_own_rules(document, kit)
    _check_places(document, plans)
    for index, plan in enumerate(plans):
        if not plan:
            continue
        for at, aim in mission.aims(index):
            for path, goal in aim.goals(at):
                _check_goal(document, (*path, goal.verb), goal, index, plan)
        if _check_setup(document, index, plan, kit) and plan.is_sound and kit_is_sound(document):
            _check_security(document, index, plan.floor, kit)
        if index and (below := plans[index - 1]) and below.is_sound and plan.is_sound:
            _check_alignment(document, index, below.floor, plan.floor)
    if plans[0]:
        _check_start(document, plans[0])
    floors = [plan.floor for plan in plans if plan and plan.is_sound]
    if len(floors) < len(plans) or document.has_errors:
        return None
    heist = Heist(mission, floors, kit)
    return heist if _is_within_limits(document, heist) else None


def _check_names(document: Document[Mission], kit: Components) -> bool:
    """Whether the captain, the threat card and the robots are all known."""
    mission, robot = document.model, Phrase("a robot", "un robot")
    if mission.captain:
        document.knows(("captain",), mission.captain, kit.captains, Phrase("a captain", "un capitaine"), _PUBLISHED)
    if mission.threat_card:
        what = Phrase("a threat card", "une carte Menace")
        document.knows(("threat_card",), mission.threat_card, kit.threat_cards, what, _PUBLISHED)
    if mission.command_module:
        document.knows(("command_module",), mission.command_module, kit.robots, robot, _PUBLISHED)
    document.knows_each(("agents",), mission.agents, kit.robots, robot, _PUBLISHED)
    if mission.command_module in mission.agents and mission.command_module in kit.robots:
        path = ("agents", mission.agents.index(mission.command_module))
        document.report(values.REPEATED_NAME, path, name=quoted(mission.command_module))
    robots = {*mission.agents, *filter(None, [mission.command_module])}
    has_security = mission.captain in (None, *kit.captains) and mission.threat_card in (None, *kit.threat_cards)
    return has_security and robots <= kit.robots.keys()


def _check_places(document: Document[Mission], plans: Sequence[LaidFloor | None]) -> None:
    """Those of triggers, actions and tests. One that is for the whole mission has to be on some floor."""
    for at, place in models_in(document.model):
        if not isinstance(place, Where):
            continue
        index = floor_index(document.model, at)
        wanted = plans if index is None else plans[index : index + 1]
        if len(laid := [plan for plan in wanted if plan]) < len(wanted):
            continue
        for number, name in enumerate(place.room):
            has_it = (
                plan for plan in laid if any(canonical_name(name or "?") in one.aliases for one in plan.floor.rooms)
            )
            _check_room(document, (*at, "room", number), name, next(has_it, laid[0]))
        for number, area in enumerate(place.cells):
            plan = next((plan for plan in laid if plan.floor.board.area(area)), laid[0])
            on_board(document, (*at, "cells", number), plan.floor.board, area)


def _check_room(document: Document[Mission], path: KeyPath, name: str, plan: LaidFloor) -> None:
    rooms = plan.floor.rooms
    if plan.has_all_rooms and not (name and any(canonical_name(name) in room.aliases for room in rooms)):
        names = dict.fromkeys(word for room in rooms for word in (room.name.en, room.name.fr) if word)
        document.knows(path, name, names, Phrase("a room of this floor", "une salle de cet étage"))


def _check_goal(document: Document[Mission], path: KeyPath, goal: Goal, index: int, plan: LaidFloor) -> None:
    for place, name in enumerate(goal.place.room if goal.place else ()):
        _check_room(document, (*path, "room", place), name, plan)
    for place, area in enumerate(goal.place.cells if goal.place else ()):
        on_board(document, (*path, "cells", place), plan.floor.board, area)
    if goal.carry and document.intact("floors", index, "setup"):
        markers = [marker.name for marker in document.model.floors[index].setup.markers]
        what = Phrase("a marker of this floor's `setup`", "un marqueur du `setup` de cet étage")
        document.knows((*path, "marker"), goal.carry.marker, markers, what)


def _check_start(document: Document[Mission], plan: LaidFloor) -> None:
    if (room := document.model.start.room) is not None:
        _check_room(document, ("start", "room"), room, plan)
    elif plan.is_sound and document.intact("start") and not plan.floor.outside & plan.floor.walkable:
        problem = Phrase(
            "the robots can't start outside: that takes outside cells, on floor 1",
            "les robots ne peuvent pas partir de l’extérieur : il faut des cases extérieures, à l’étage 1",
        )
        fix = Phrase("name a room under `start`", "nommez une salle sous `start`")
        path: KeyPath = ("start",) if document.model.given("start") else ("floors", 0, "plan")
        document.report(values.CONFLICT, path, problem=problem, fix=fix)


def _check_setup(document: Document[Mission], index: int, plan: LaidFloor, kit: Components) -> bool:
    setup, floor, errors = document.model.floors[index].setup, plan.floor, len(document.findings)
    at: KeyPath = ("floors", index, "setup")

    def refuse(path: KeyPath, problem: Phrase, cell: object, choices: list[str]) -> None:
        fix = Phrase("this floor has them at {cells}", "cet étage en a en {cells}")(cells=listed(choices, OR, most=6))
        remove = Phrase("remove it", "retirez-le")
        if plan.is_sound:
            document.report(codes.MISPLACED, path, problem=problem(cell=cell), fix=fix if choices else remove)

    for place, door in enumerate(setup.unlocked):
        path = (*at, "unlocked", place)
        if on_board(document, path, floor.board, door.at) and floor.edge_at(door) not in floor.doors:
            doors = [floor.door_name(edge) for edge in sorted(floor.doors)]
            refuse(path, Phrase("there is no door at {cell}", "il n’y a pas de porte en {cell}"), door, doors)
    for place, cell in enumerate(setup.mainframes):
        path = (*at, "mainframes", place)
        if on_board(document, path, floor.board, cell) and floor.board.cell_at[cell] not in floor.terminals:
            terminals = [floor.names[terminal] for terminal in sorted(floor.terminals)]
            refuse(
                path, Phrase("there is no terminal on {cell}", "il n’y a pas de terminal en {cell}"), cell, terminals
            )
    cells: dict[KeyPath, Position | None] = {("guards", place): one.at for place, one in enumerate(setup.guards)}
    cells |= {("markers", place): one.at for place, one in enumerate(setup.markers)}
    cells |= {("captives", name): one.at for name, one in setup.captives.items()}
    for keys, spot in cells.items():
        path = (*at, *keys, "at")
        if spot and on_board(document, path, floor.board, spot) and floor.board.cell_at[spot] not in floor.walkable:
            refuse(path, Phrase("{cell} is outside, above the ground", "{cell} est à l’extérieur, en étage"), spot, [])
    for key, field in (("guards", "at"), ("markers", "name")):
        seen = set()
        for place, item in enumerate(getattr(setup, key)):
            if (value := getattr(item, field)) in seen:
                document.report(values.REPEATED_NAME, (*at, key, place, field), name=quoted(value))
            seen.add(value)
    if len(setup.markers) > (owned := kit.numbers["markers"]):
        wanted = counted(len(setup.markers), TOKENS["markers"])
        document.report(values.NOT_IN_THE_BOX, (*at, "markers"), wanted=wanted, owned=owned)
    return len(document.findings) == errors and all(spot in floor.board.cell_at for spot in cells.values() if spot)


def _check_security(document: Document[Mission], index: int, floor: Floor, kit: Components) -> None:
    name, path = document.model.captain or STOCK_CAPTAIN, ("floors", index, "plan")
    if name not in kit.captains or not document.intact("captain"):
        return
    captain = kit.captains[name]
    wanted = {posting.post for posting in captain.security if posting.floor == floor.number}
    if lacking := sorted(wanted - {post.number for post in floor.posts}):
        title = title_of(name, captain.name)
        if played := captain.stand_in:
            title += Phrase(" (played as {stock})", " (joué comme {stock})")(
                stock=title_of(played, kit.captains[played].name)
            )
        document.report(codes.MISSING_POST, path, captain=title, posts=listed(lacking), floor=floor.number)
    units, owned = deployments(floor, captain, document.model.floors[index].setup), guards_owned(kit)
    for level, count in Counter(unit.level for unit in units if unit.level).items():
        if count > owned[level]:
            document.report(values.NOT_IN_THE_BOX, path, wanted=guards_of_level(count, level), owned=owned[level])
    _check_holders_and_captives(document, index, floor, units)


def _check_holders_and_captives(document: Document[Mission], index: int, floor: Floor, units: list[Deployment]) -> None:
    setup, at = document.model.floors[index].setup, ("floors", index, "setup")
    add_it = Phrase("place one under `setup: guards`", "placez-en un sous `setup: guards`")
    guards = {floor.board.positions[unit.cell] for unit in units if unit.level}
    for place, marker in enumerate(setup.markers):
        if marker.held_by == "captain" and all(unit.level for unit in units):
            problem = Phrase("no captain starts on this floor", "aucun capitaine ne débute à cet étage")
            document.report(values.CONFLICT, (*at, "markers", place, "held_by"), problem=problem, fix=add_it)
        elif marker.held_by == "guard" and marker.at not in guards:
            problem = Phrase("no guard starts on {cell}", "aucun garde ne débute en {cell}")(cell=marker.at)
            document.report(values.CONFLICT, (*at, "markers", place, "at"), problem=problem, fix=add_it)
    taken = {unit.cell for unit in units} | floor.safe
    for name, captive in setup.captives.items():
        if (cell := floor.board.cell_at[captive.at]) in taken:
            problem = Phrase("{cell} is taken, or is in a safe zone", "{cell} est occupée, ou en zone sécurisée")
            fix = Phrase("lay the captive on another cell", "placez le captif sur une autre case")
            document.report(values.CONFLICT, (*at, "captives", name, "at"), problem=problem(cell=captive.at), fix=fix)
        taken |= {cell}


def _check_alignment(document: Document[Mission], index: int, below: Floor, floor: Floor) -> None:
    def names(of: Floor, zone: Cells) -> tuple[str, ...]:
        return tuple(of.names[cell] for cell in sorted(zone))

    here = {names(floor, zone) for zone in floor.safe_zones}
    if lost := [zone for zone in below.safe_zones if names(below, zone) not in here]:
        rooms = [below.room_at[min(zone)] for zone in lost]
        zones = [
            room.name + " (" + listed(names(below, zone), most=4) + ")" for room, zone in zip(rooms, lost, strict=True)
        ]
        document.report(codes.MISALIGNED, ("floors", index, "plan"), zones=listed(zones, most=4))


def _is_within_limits(document: Document[Mission], heist: Heist) -> bool:
    mission = heist.mission
    goals = [aim.goal for index in range(len(mission.floors)) for _, aim in mission.aims(index) if aim.goal]
    try:
        if sum(1 for goal in goals for _ in goal.walk(())) <= limits.GOAL_PARTS:
            return all(map(heist.scenario, PLAYER_COUNTS))
        limit = Phrase("{n} parts in a mission's goals", "{n} parties dans les buts d’une mission")(n=limits.GOAL_PARTS)
    except TooIntricateError:
        limit = Phrase("{n} variants of one goal", "{n} variantes d’un même but")(n=limits.GOAL_VARIANTS)
    document.report(files.OVER_LIMIT, ("floors",), limit=limit)
    return False


def keenest_range(scenario: Scenario, level: int | None) -> int:
    """The longest range that a unit of this level may have. None is the captain."""
    guards = [guard.range for guard in scenario.kit.guards.values() if guard.level == level and guard.count]
    return max(guards, default=0) if level else scenario.captain.range


def give_advice(document: Document[Mission], scenario: Scenario) -> None:
    for index, level in enumerate(scenario.levels):
        floor = level.floor
        for unit in level.units:
            seen, _ = floor.sight(unit.cell, unit.facing, keenest_range(scenario, unit.level))
            if watched := sorted((seen & level.starts) - floor.hiding):
                path = ("start",) if not index and document.model.given("start") else ("floors", index, "plan")
                cells = listed([floor.names[cell] for cell in watched], most=4)
                document.report(codes.WATCHED_START, path, guard=floor.names[unit.cell], cells=cells)
