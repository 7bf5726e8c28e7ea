"""Checks that a floor plan can be laid out, and builds its floor."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from shapely.geometry.base import BaseGeometry

from playproof.engine.burncycle.floor import Floor, Post, Room, edge_between
from playproof.engine.burncycle.reach import Layout
from playproof.engine.core.board import Board, Cell
from playproof.engine.core.squares import square_board
from playproof.schemas import limits
from playproof.schemas.burncycle.components import Components, title_of
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.rooms import SIDES, RoomKeys
from playproof.schemas.cells import Position
from playproof.schemas.language import Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.validators.burncycle import codes, rooms, shapes
from playproof.validators.burncycle.components import TOKENS, kit_is_sound, tile_is_sound
from playproof.validators.cells import BOARD_LIMIT, on_board
from playproof.validators.diagnostics import Label, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import files, values

_OUTSIDE = Phrase("the outside", "l’extérieur")


@dataclass(frozen=True)
class _Placed:
    path: KeyPath
    name: Phrase
    keys: RoomKeys
    placement: shapes.Placement
    tile: str | None
    turn: int

    @property
    def where(self) -> KeyPath:
        return (*self.path, "at" if self.tile else "area")


@dataclass(frozen=True)
class LaidFloor:
    floor: Floor
    # Whether every room is where it was meant to be, so that a mission can be checked against them.
    has_all_rooms: bool
    is_sound: bool


def read_floor(document: Document[FloorPlan], kit: Components) -> LaidFloor | None:
    plan = document.model
    if not document.intact("size"):
        return None
    if plan.size.columns * plan.size.rows > limits.BOARD_CELLS:
        document.report(files.OVER_LIMIT, ("size",), limit=BOARD_LIMIT)
        return None
    board = square_board(plan.size.columns, plan.size.rows)
    areas = [area for index, area in enumerate(plan.outside) if on_board(document, ("outside", index), board, area)]
    outside = frozenset(board.cell_at[at] for at in shapes.positions_in(shapes.shape_of(areas)))
    placed = [room for index in range(len(plan.rooms)) if (room := _place(document, index, board, kit))]
    kept = _without_overlaps(document, placed, shapes.shape_of(areas))
    # Rooms written in place are numbered like offices: 201 is the first of floor 2.
    written = count(100 * plan.floor + 1)
    laid = []
    for room in kept:
        number = rooms.tile_number(kit, room.tile) if room.tile else next(written)
        laid.append(rooms.laid(room.keys, room.name, board, room.placement, room.tile, room.turn, number))
    typed = document.tree.at("rooms")
    # A room that could not be read at all has left the list.
    lost_rooms = not document.intact("rooms") and all(document.intact("rooms", i) for i in range(len(plan.rooms)))
    has_all_rooms = len(kept) == len(plan.rooms) and not lost_rooms and not typed.has_dropped_keys
    walls_are_known = has_all_rooms and len(areas) == len(plan.outside) and document.intact("outside")
    floor = _furnished(document, board, outside, laid, walls_are_known)
    for key in ("terminals", "caches"):
        _check_count(document, key, list(zip(kept, laid, strict=True)), kit.numbers[key])
    _check_mandatory_posts(document, floor, kit)
    is_sound = has_all_rooms and not document.tree.damaged and kit_is_sound(document) and not document.has_errors
    return LaidFloor(floor, has_all_rooms, is_sound)


def _place(document: Document[FloorPlan], index: int, board: Board, kit: Components) -> _Placed | None:
    room, path = document.model.rooms[index], ("rooms", index)
    if not room.tile:
        fits = [on_board(document, (*path, "area", place), board, area) for place, area in enumerate(room.area)]
        if not all(fits) or not document.intact(*path, "area"):
            return None
        name = title_of("", room.name)
        rooms.check_room(document, path, room, name)
        return _Placed(path, name, room, shapes.Placement(shapes.shape_of(room.area)), None, 0)
    if room.tile not in kit.rooms:
        if kit_is_sound(document):
            what, fix = Phrase("a room tile", "une tuile de salle"), suggestion(room.tile, kit.rooms)
            fix += Phrase(
                " (for a tile of your own, name its file under `components` in this plan: the mission's don't count)",
                " (pour une tuile à vous, nommez son fichier sous `components` dans ce plan : ceux de la mission "
                "ne comptent pas)",
            )
            document.report(values.UNKNOWN_NAME, (*path, "tile"), name=quoted(room.tile), what=what, fix=fix)
        return None
    if any(other.tile == room.tile for other in document.model.rooms[:index]):
        document.report(codes.TILE_TWICE, (*path, "tile"), tile=quoted(room.tile))
    tile = kit.rooms[room.tile]
    if not tile_is_sound(document, room.tile) or not document.intact(*path, "turn"):
        return None
    name, shape = title_of(room.tile, room.name or tile.name), shapes.shape_of(tile.area)
    placement = shapes.Placement(shape, room.at, room.turn)
    first, last = shapes.corners(placement.shape(shape))
    if first not in board.cell_at or last not in board.cell_at:
        corner = Position(board.columns - 1, board.rows - 1)
        document.report(codes.OFF_THE_MAT, (*path, "at"), room=name, first=first, last=last, corner=corner)
        return None
    return _Placed(path, name, tile, placement, room.tile, room.turn)


def _without_overlaps(document: Document[FloorPlan], placed: list[_Placed], outside: BaseGeometry) -> list[_Placed]:
    covered = [outside, *(room.placement.shape(shapes.shape_of(room.keys.area)) for room in placed)]
    clashing = set()
    for later, earlier, shared in shapes.overlaps(covered):
        room = placed[later - 1]
        other, at = (placed[earlier - 1].name, placed[earlier - 1].where) if earlier else (_OUTSIDE, ("outside",))
        related = [Label(document.span(*at), Phrase("{other} is here", "{other} est ici")(other=other))]
        cells = listed(shared, most=4)
        document.report(codes.OVERLAP, room.where, room=room.name, other=other, cells=cells, related=related)
        clashing.add(later - 1)
    return [room for index, room in enumerate(placed) if index not in clashing]


def _furnished(
    document: Document[FloorPlan], board: Board, outside: frozenset[Cell], laid: list[Room], walls_are_known: bool
) -> Floor:
    """With the doors, posts and icons that belong to no room."""
    plan = document.model
    part_at: dict[Cell, object] = {cell: (room, cell in room.safe) for room in laid for cell in room.cells}
    part_at |= dict.fromkeys(outside, "outside")
    doors, posts, icons = [], dict[Cell, Post](), dict[Cell, str]()
    for index, door in enumerate(plan.doors):
        beyond = shapes.next_to(*door)
        if on_board(document, ("doors", index), board, door.at) and beyond in board.cell_at:
            doors.append(edge_between(board.cell_at[door.at], board.cell_at[beyond]))
            if walls_are_known:
                rooms.check_door(document, ("doors", index), door, lambda at: part_at.get(board.cell_at.get(at, -1)))
    for index, post in enumerate(plan.posts):
        if on_board(document, path := ("posts", index, "at"), board, post.at):
            if (cell := board.cell_at[post.at]) in part_at:
                problem = Phrase("{cell} is not a corridor cell", "{cell} n’est pas une case de couloir")
                fix = Phrase(
                    "move the post to a corridor, or list it under a room's own `posts`",
                    "déplacez le poste dans un couloir, ou mettez-le sous les `posts` d’une salle",
                )
                document.report(codes.MISPLACED, path, problem=problem(cell=post.at), fix=fix)
            elif cell in posts:
                document.report(values.REPEATED_NAME, path, name=post.at)
            posts[cell] = Post(cell, SIDES.index(post.facing), post.number)
    for chip, cells in plan.icons:
        for index, at in enumerate(cells):
            if on_board(document, place := ("icons", chip, index), board, at):
                if board.cell_at[at] in icons:
                    document.report(values.REPEATED_NAME, place, name=at)
                elif board.cell_at[at] not in outside and document.intact("outside"):
                    problem = Phrase("{cell} is not an outside cell", "{cell} n’est pas une case extérieure")
                    fix = Phrase("a room lists its icons under `reserve`", "une salle a ses icônes sous `reserve`")
                    document.report(codes.MISPLACED, place, problem=problem(cell=at), fix=fix)
                icons[board.cell_at[at]] = chip
    return Floor(plan.floor, board, outside, icons, doors, list(posts.values()), laid)


def _check_count(document: Document[FloorPlan], key: str, laid: list[tuple[_Placed, Room]], owned: int) -> None:
    """Reports at the room that takes the last token, and one more."""
    total, so_far = sum(len(getattr(room, key)) for _, room in laid), 0
    for placed, room in laid:
        so_far += len(getattr(room, key))
        if so_far > owned:
            path = (*placed.path, "tile" if placed.tile else key)
            document.report(values.NOT_IN_THE_BOX, path, wanted=counted(total, TOKENS[key]), owned=owned)
            return


def guards_owned(kit: Components) -> Counter[int]:
    owned = Counter[int]()
    for guard in kit.guards.values():
        owned[guard.level] += guard.count
    return owned


def guards_of_level(number: int, level: int) -> Phrase:
    return Phrase("{guards} of level {level}", "{guards} de niveau {level}")(
        guards=counted(number, TOKENS["guards"]), level=level
    )


def _check_mandatory_posts(document: Document[FloorPlan], floor: Floor, kit: Components) -> None:
    wanted = sum(post.mandatory for room in floor.rooms for post in room.posts)
    if wanted > (owned := guards_owned(kit)[floor.number]):
        document.report(values.NOT_IN_THE_BOX, ("rooms",), wanted=guards_of_level(wanted, floor.number), owned=owned)


def review_floor(document: Document[FloorPlan], floor: Floor) -> None:
    layout = Layout(floor)
    spread = layout.spread(floor.corridors)
    main = max(spread, key=spread.__getitem__, default=None)
    index_of = {room: index for index, room in enumerate(floor.rooms)}
    for area in floor.areas:
        if area <= floor.corridors and layout.region_at[min(area)] != main:
            beside = {floor.room_at.get(way.to) for cell in area for way in floor.exits[cell]}
            last = max((index_of[room] for room in beside if room), default=None)
            path: KeyPath = ("outside",)
            if last is not None:
                path = ("rooms", last, "at" if floor.rooms[last].tile else "area")
            document.report(codes.CUT_OFF, path, cells=listed([floor.names[cell] for cell in sorted(area)], most=4))
