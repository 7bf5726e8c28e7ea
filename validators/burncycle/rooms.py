"""Checks one room by itself, on a plan or on a tile, and lays it on a mat."""

from collections.abc import Callable, Iterable
from typing import Any

from playproof.engine.burncycle.floor import Cells, Post, Room, edge_between
from playproof.engine.core.board import Board
from playproof.schemas.burncycle.components import Components
from playproof.schemas.burncycle.rooms import SIDES, DoorPlace, RoomKeys
from playproof.schemas.cells import Position
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.values import canonical_name
from playproof.validators.burncycle import codes, shapes
from playproof.validators.document import Document
from playproof.validators.rules import values


def check_room(document: Document[Any], path: KeyPath, room: RoomKeys, name: Phrase) -> None:
    """For a room whose area is whole and of a size that fits a board."""
    shape = shapes.shape_of(room.area)
    if (count := shapes.pieces(shape)) > 1:
        document.report(codes.IN_PIECES, (*path, "area"), room=name, n=count)
    cells = set(shapes.positions_in(shape))
    extent = listed(room.area, most=4)

    def is_inside(at: Position, *key: str | int) -> bool:
        if at not in cells:
            problem = Phrase("{cell} is not in {room}", "{cell} n’est pas dans {room}")(cell=at, room=name)
            fix = Phrase("the room covers {extent}", "la salle couvre {extent}")(extent=extent)
            document.report(codes.MISPLACED, (*path, *key), problem=problem, fix=fix)
        return at in cells

    for key in ("terminals", "caches", "hiding", "objectives", "posts"):
        seen: set[Position] = set()
        for index, item in enumerate(getattr(room, key)):
            at, place = (item.at, (key, index, "at")) if key == "posts" else (item, (key, index))
            if is_inside(at, *place) and at in seen:
                document.report(values.REPEATED_NAME, (*path, *place), name=at)
            seen.add(at)
    safe: set[Position] = set()
    for index, area in enumerate(room.safe_zone):
        if all(is_inside(corner, "safe_zone", index) for corner in area) and all(
            is_inside(at, "safe_zone", index) for at in area.positions()
        ):
            safe.update(area.positions())
    zone_is_known = document.intact(*path, "safe_zone") and bool(safe) == bool(room.safe_zone)
    for index, door in enumerate(room.doors if zone_is_known else ()):
        if shapes.next_to(door.at, door.side) in cells or is_inside(door.at, "doors", index):
            check_door(document, (*path, "doors", index), door, lambda at: (at in cells, room.safe or at in safe))


def check_door(document: Document[Any], path: KeyPath, door: DoorPlace, area_at: Callable[[Position], object]) -> None:
    def has_wall(place: DoorPlace) -> bool:
        return area_at(place.at) != area_at(shapes.next_to(*place))

    if has_wall(door):
        return
    nearby = [DoorPlace(door.at, side) for side in SIDES]
    ahead = door
    for _ in range(30):
        ahead = DoorPlace(shapes.next_to(*ahead), door.side)
        if has_wall(ahead):
            nearby.insert(0, ahead)
            break
    walls = [quoted(place) for place in nearby if has_wall(place) and min(place.at) >= 0]
    fix = Phrase("the nearest walls are at {walls}", "les murs les plus proches sont en {walls}")
    elsewhere = Phrase("move it to a cell that has a wall", "déplacez-la sur une case qui a un mur")
    document.report(
        codes.DOOR_ON_NO_WALL, path, door=quoted(door), fix=fix(walls=listed(walls, OR)) if walls else elsewhere
    )


def tile_number(kit: Components, tile: str) -> int:
    """It is the same on every plan, so that one printed tile serves them all."""
    return list(kit.rooms).index(tile) + 1


def laid(
    room: RoomKeys, name: Phrase, board: Board, placement: shapes.Placement, tile: str | None, turn: int, number: int
) -> Room:
    """What is not in the room, or not on the board, is left out."""
    shape = shapes.shape_of(room.area)
    own = frozenset(board.cell_at[at] for at in shapes.positions_in(placement.shape(shape)))

    def cells(positions: Iterable[Position]) -> Cells:
        return own.intersection(board.cell_at.get(placement.position(at), -1) for at in positions)

    doors = set()
    for door in room.doors:
        at = placement.position(door.at)
        beyond = shapes.next_to(at, placement.side(door.side))
        if at in board.cell_at and beyond in board.cell_at:
            doors.add(edge_between(board.cell_at[at], board.cell_at[beyond]))
    posts = tuple(
        Post(cell, SIDES.index(placement.side(post.facing)), "abcdz".index(post.order or "z"), post.mandatory)
        for post in room.posts
        for cell in cells([post.at])
    )
    safe = own if room.safe else frozenset()
    if room.safe_zone:
        safe |= cells(shapes.positions_in(shapes.shape_of(room.safe_zone).intersection(shape)))
    aliases = frozenset(canonical_name(word) for word in (name.en, name.fr, tile) if word)
    tokens = cells(room.terminals), cells(room.caches), cells(room.hiding), cells(room.objectives)
    return Room(
        name, aliases, own, safe, *tokens, posts, room.inspection, room.reserve, frozenset(doors), tile, turn, number
    )
