"""Laying out a floor: its tiles and rooms, and their doors, posts and fittings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from playproof.authoring.editing import Editor
from playproof.authoring.games.burncycle.printing.plan_picture import swatch
from playproof.authoring.games.burncycle.printing.plans import LEGEND
from playproof.authoring.games.burncycle.reading import lay_out, stock_kit
from playproof.authoring.games.burncycle.tabletop import scene_of
from playproof.authoring.studio import canvas
from playproof.authoring.studio.canvas import CELL_NAME, Canvas, Gesture, Tool, cells_named, listed_at
from playproof.authoring.usage import OptionError
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.rooms import CHIPS, SIDES, DoorPlace
from playproof.schemas.cells import Position, Rectangle, parse_cell
from playproof.schemas.language import Language, Phrase, say
from playproof.schemas.model import KeyPath
from playproof.validators.burncycle import codes
from playproof.validators.burncycle.components import kit_of
from playproof.validators.burncycle.floors import LaidFloor
from playproof.validators.burncycle.shapes import next_to
from playproof.validators.document import Document
from playproof.validators.rules import files, values

_REFUSED = (
    *(codes.OVERLAP, codes.OFF_THE_MAT, codes.IN_PIECES, codes.DOOR_ON_NO_WALL, codes.MISPLACED, codes.TILE_TWICE),
    *(values.REPEATED_NAME, files.OVER_LIMIT),
)
_ROOMS, _FITTINGS, _MAT = Phrase("Rooms", "Salles"), Phrase("Fittings", "Aménagement"), Phrase("Mat", "Tapis")
_ON_THE_TILE = Phrase(
    "that is printed on the tile: draw a room of your own to choose it",
    "cela est imprimé sur la tuile : dessinez votre propre salle pour le choisir",
)


def canvas_of(document: Document[Any], view: int, language: Language) -> Canvas | None:
    floors = [] if isinstance(document.model, FloorPlan) else range(len(document.model.floors))
    named_at = ("floors", min(view, len(floors) - 1), "plan")
    plan = document.linked.get(named_at) if floors else document
    if not plan or not isinstance(plan.model, FloorPlan) or not (laid := plan.once(lay_out)):
        return None
    floor, views = laid.floor, [Phrase("Floor {n}", "Étage {n}")(n=index + 1) for index in floors]
    rooms = enumerate(floor.rooms if laid.has_all_rooms else ())
    places = {plan.span("rooms", index): [floor.names[cell] for cell in room.cells] for index, room in rooms}
    tools = list(_Plan(plan, laid, language).tools())
    return Canvas(scene_of(floor), tools, "", named_at, views, places, _REFUSED)


@dataclass
class _Plan:
    document: Document[FloorPlan]
    laid: LaidFloor
    language: Language

    def tools(self) -> Iterator[Tool]:
        tool: Callable[..., Tool] = partial(Tool, document=self.document)
        yield tool(_ROOMS, Phrase("Move", "Déplacer"), "drag", self._move)
        yield tool(_ROOMS, Phrase("Turn", "Tourner"), "click", self._turn)
        yield tool(_ROOMS, Phrase("Draw", "Dessiner"), "rectangle", self._draw)
        yield tool(_ROOMS, Phrase("Remove", "Retirer"), "click", self._remove)
        for key, edit in (("door", self._door), ("post", self._post), ("safe", self._safe)):
            name = Phrase("Post", "Poste") if key == "post" else LEGEND[key]
            yield tool(_FITTINGS, name, "click", edit, swatch=swatch(key, False))
        for key in ("terminals", "caches", "hiding", "objectives"):
            yield tool(_FITTINGS, LEGEND[key], "click", partial(self._fit, key), swatch=swatch(key, False))
        for key in ("outside", *CHIPS):
            path = ("icons", key) if key in CHIPS else (key,)
            yield tool(_MAT, LEGEND[key], "stroke", partial(_toggle, path), swatch=swatch(key, False))
        yield from canvas.size_tools(self.document, self._resize)
        used = {room.tile for room in self.document.model.rooms}
        for key, tile in kit_of(self.document, stock_kit()).rooms.items():
            if key not in used:
                yield tool(Phrase("Tiles", "Tuiles"), title_of(key, tile.name), "click", partial(_lay, key))

    def _room_at(self, at: Position) -> int | None:
        if not self.laid.has_all_rooms:
            raise OptionError(Phrase("mend the rooms in the text first", "corrigez d’abord les salles dans le texte"))
        floor = self.laid.floor
        room = floor.room_at.get(floor.board.cell_at.get(at, -1))
        return floor.rooms.index(room) if room else None

    def _is_a_tile(self, index: int) -> bool:
        return bool(self.document.model.rooms[index].tile)

    def _clicked(self, gesture: Gesture, must_be_drawn: bool = False) -> int:
        if (index := self._room_at(gesture.cells[0])) is None:
            raise OptionError(
                Phrase("there is no room on {cell}", "il n’y a pas de salle en {cell}")(cell=gesture.spots[0])
            )
        if must_be_drawn and self._is_a_tile(index):
            raise OptionError(_ON_THE_TILE)
        return index

    def _move(self, editor: Editor, gesture: Gesture) -> Editor:
        path, start, end = ("rooms", self._clicked(gesture)), gesture.cells[0], gesture.cells[-1]

        def moved(name: str) -> str:
            column, row = (at + to - origin for at, origin, to in zip(parse_cell(name), start, end, strict=True))
            if min(column, row) < 0:
                raise OptionError(Phrase("it would be off the mat", "elle sortirait du tapis"))
            return str(Position(column, row))

        def shifted(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: part if key.lower() in ("name", "tile") else shifted(part) for key, part in value.items()}
            if isinstance(value, list):
                return list(map(shifted, value))
            return value and CELL_NAME.sub(lambda name: moved(name[0]), value)

        return editor.set(path, shifted(editor.get(path)))

    def _turn(self, editor: Editor, gesture: Gesture) -> Editor:
        if not self._is_a_tile(index := self._clicked(gesture)):
            raise OptionError(Phrase("only a tile can be turned", "seule une tuile peut tourner"))
        turn = (self.document.model.rooms[index].turn + 90) % 360
        return editor.set(("rooms", index, "turn"), turn) if turn else editor.delete(("rooms", index, "turn"))

    def _draw(self, editor: Editor, gesture: Gesture) -> Editor:
        """A rectangle that starts in a drawn room makes that room larger."""
        ends = list(zip(gesture.cells[0], gesture.cells[-1], strict=True))
        area = str(Rectangle(Position(*map(min, ends)), Position(*map(max, ends))))
        if self._room_at(gesture.cells[0]) is not None:
            path = ("rooms", self._clicked(gesture, must_be_drawn=True), "area")
            return editor.set(path, [*listed_at(editor, path), area])
        taken = {say(room.name, self.language) for room in self.laid.floor.rooms}
        names = (say(Phrase("Room {n}", "Salle {n}")(n=number), self.language) for number in count(1))
        room = {"name": next(name for name in names if name not in taken), "area": area}
        return editor.set(("rooms",), [*listed_at(editor, ("rooms",)), room])

    def _remove(self, editor: Editor, gesture: Gesture) -> Editor:
        return editor.delete(("rooms", self._clicked(gesture)) if self.document.model.rooms[1:] else ("rooms",))

    def _fit(self, key: str, editor: Editor, gesture: Gesture) -> Editor:
        return canvas.toggled(editor, ("rooms", self._clicked(gesture, must_be_drawn=True), key), gesture.cells[:1])

    def _safe(self, editor: Editor, gesture: Gesture) -> Editor:
        path = ("rooms", index := self._clicked(gesture, must_be_drawn=True), "safe")
        return editor.delete(path) if self.document.model.rooms[index].safe else editor.set(path, True)

    def _door(self, editor: Editor, gesture: Gesture) -> Editor:
        """It goes on the wall nearest the pointer, or is taken off it."""
        here = DoorPlace(gesture.cells[0], SIDES[gesture.side])
        spellings = [here, DoorPlace(next_to(*here), SIDES[(gesture.side + 2) % 4])]
        plan, floor = self.document.model, self.laid.floor
        if spellings[1].at not in floor.board.cell_at:
            raise OptionError(Phrase("a door there would lead nowhere", "une porte ici ne mènerait nulle part"))
        holders: dict[KeyPath, Any] = {(): plan, **{("rooms", index): room for index, room in enumerate(plan.rooms)}}
        for path, holder in holders.items():
            if {*holder.doors} & {*spellings}:
                kept = [str(door) for door in holder.doors if door not in spellings]
                return canvas.with_items(editor, (*path, "doors"), kept)
        if tuple(sorted(floor.board.cell_at[door.at] for door in spellings)) in floor.drawn_doors:
            raise OptionError(_ON_THE_TILE)
        rooms = ((self._room_at(door.at), door) for door in spellings)
        drawn = ((("rooms", at), door) for at, door in rooms if at is not None and not self._is_a_tile(at))
        path, door = next(drawn, ((), here))
        return editor.set((*path, "doors"), [*map(str, holders[path].doors), str(door)])

    def _post(self, editor: Editor, gesture: Gesture) -> Editor:
        """It faces the side nearest the pointer. A click on that same side takes it away."""
        at, facing = gesture.cells[0], SIDES[gesture.side]
        is_in_a_room = self._room_at(at) is not None
        path = ("rooms", self._clicked(gesture, must_be_drawn=True), "posts") if is_in_a_room else ("posts",)
        posts = listed_at(editor, path)
        for index in range(len(posts)):
            if cells_named(editor.get((*path, index, "at"))) == [at]:
                if str(editor.get((*path, index, "facing"))).lower() != facing:
                    return editor.set((*path, index, "facing"), facing)
                return editor.delete((*path, index) if posts[1:] else path)
        taken = {post.number for post in self.laid.floor.posts}
        more = {"mandatory": True} if is_in_a_room else {"number": min({*range(1, 10)} - taken, default=9)}
        return editor.set(path, [*posts, {"at": str(at), "facing": facing, **more}])

    def _resize(self, across: int, down: int, editor: Editor, _: Gesture) -> Editor:
        size = self.document.model.size
        return editor.set(("size",), {"columns": max(1, size.columns + across), "rows": max(1, size.rows + down)})


def _toggle(path: KeyPath, editor: Editor, gesture: Gesture) -> Editor:
    return canvas.toggled(editor, path, gesture.cells)


def _lay(tile: str, editor: Editor, gesture: Gesture) -> Editor:
    return editor.set(("rooms",), [*listed_at(editor, ("rooms",)), {"tile": tile, "at": gesture.spots[0]}])
