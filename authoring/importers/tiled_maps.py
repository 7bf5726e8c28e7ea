"""A Tiled map as cells, with what each of its tiles stands for."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from playproof.authoring import editing
from playproof.authoring.importers import tiled_files
from playproof.authoring.importers.tiled_files import GID_BITS, Layer, Object, Part, Template, Tile, Tileset
from playproof.authoring.loading.workspace import Workspace
from playproof.schemas import limits, nouns
from playproof.schemas.cells import Position
from playproof.schemas.language import OR, Phrase, counted, joined, listed, quoted
from playproof.validators.cells import BOARD_LIMIT
from playproof.validators.diagnostics import MistakeError, nearest
from playproof.validators.rules import files, tiled
from playproof.validators.source import Source, Span

_BLANK = Tile()
_ROOM_FOR_A_TILESET = 10_000

MOST_TILES = 1_000_000
# Of a cell. A smaller offset is a shadow or a relief.
_MOST_DRIFT = 0.3


class Sheet(NamedTuple):
    """What matters of a tileset."""

    tiles: Mapping[int, Tile]
    alignment: str = ""
    # Why it could not be read.
    trouble: Phrase | None = None


class Links:
    """The tilesets and object templates that a Tiled map refers to. They may not lie outside the project."""

    def __init__(self, path: Path, root: Path | None, tilesets: Iterable[Tileset], highest_gid: int) -> None:
        self._path, self._whole, self._workspace = path, Span(Source(str(path))), Workspace({}, [path], root)
        self._sheet_files: dict[Path, Sheet] = {}
        self._templates: dict[Path, Object] = {}
        self._template_names: dict[str, Object] = {}
        self._sheets = {0: Sheet({}), **{tileset.firstgid: self._sheet(tileset, path) for tileset in tilesets}}
        self._starts = sorted(self._sheets)
        # A template's tile that is in none of the map's tilesets gets a number well past those in use.
        self._borrowed: dict[int, tuple[Sheet, int]] = {}
        self._first_spare = max(highest_gid, *self._starts) + _ROOM_FOR_A_TILESET

    def sheet(self, gid: int) -> Sheet:
        return self._find(gid)[0]

    def tile(self, gid: int) -> Tile:
        sheet, number = self._find(gid)
        return sheet.tiles.get(number, _BLANK)

    def template(self, name: str) -> Object:
        try:
            if name not in self._template_names:
                self._template_names[name] = self._template(self._workspace.resolve(self._path, name, self._whole))
        except MistakeError as mistake:
            problem = Phrase("the template {name} was not read: {cause}", "le modèle {name} n’a pas été lu : {cause}")
            fix = Phrase(
                "bring the template into the project (see also --root), or detach its objects from it in Tiled",
                "placez le modèle dans le projet (voir aussi --root), ou détachez-en les objets dans Tiled",
            )
            problem = problem(name=quoted(name), cause=mistake.finding.message)
            raise MistakeError(tiled.NOT_IMPORTED.at(self._whole, problem=problem, fix=fix)) from None
        return self._template_names[name]

    def _find(self, gid: int) -> tuple[Sheet, int]:
        gid &= GID_BITS
        start = self._starts[bisect_right(self._starts, gid) - 1]
        return self._borrowed.get(gid) or (self._sheets[start], gid - start)

    def _sheet(self, tileset: Tileset, holder: Path) -> Sheet:
        if not tileset.source:
            return _sheet_of(tileset)
        try:
            path = self._workspace.resolve(holder, tileset.source, self._whole).resolve()
        except MistakeError as mistake:
            return _unread(tileset.source, mistake)
        if path not in self._sheet_files:
            try:
                self._sheet_files[path] = _sheet_of(tiled_files.read(path, Tileset))
            except MistakeError as mistake:
                self._sheet_files[path] = _unread(tileset.source, mistake)
        return self._sheet_files[path]

    def _template(self, path: Path) -> Object:
        """Its tile is numbered as in the map, and no longer as in the template."""
        if (real := path.resolve()) not in self._templates:
            template = tiled_files.read(path, Template)
            thing = self._templates[real] = template.object
            if thing.gid:
                tileset = template.tileset or Tileset()
                sheet, number = self._sheet(tileset, path), (thing.gid & GID_BITS) - tileset.firstgid
                thing.gid = thing.gid & ~GID_BITS | self._gid_of(sheet, number)
        return self._templates[real]

    def _gid_of(self, sheet: Sheet, number: int) -> int:
        gid = next((start + number for start, known in self._sheets.items() if known is sheet), 0)
        if gid >= self._first_spare or self.sheet(gid) is not sheet:
            gid = self._first_spare + len(self._borrowed)
            self._borrowed[gid] = sheet, number
        return gid


def _unread(name: str, mistake: MistakeError) -> Sheet:
    trouble = Phrase("The tileset {name} was not read: {cause}", "Le jeu de tuiles {name} n’a pas été lu : {cause}")
    return Sheet({}, trouble=trouble(name=quoted(name), cause=mistake.finding.message))


def _sheet_of(tileset: Tileset) -> Sheet:
    tiles = {tile.id: tile for tile in tileset.tiles}
    for wangset in tileset.wangsets:
        names = {str(number): colour.name for number, colour in enumerate(wangset.colors, 1)}
        for painted in wangset.wangtiles:
            if len(painted.colours) == 1 and (name := names.get(min(painted.colours))):
                tiles.setdefault(painted.tileid, Tile()).brushes.append(name)
    return Sheet(tiles, tileset.objectalignment)


class UnknownTerrainError(ValueError):
    """An option names something that this sort of map does not have."""

    def __init__(self, word: str, known: Iterable[str]) -> None:
        self.word, self.known = word, list(known)


@dataclass(frozen=True)
class Choices:
    """`--tile` and `--other`."""

    tiles: Mapping[int, str]
    other: str | None


@dataclass(frozen=True)
class Vocabulary:
    # Each of our words, with the other ways of writing it.
    words: Mapping[str, tuple[str, ...]]

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {form: word for word, forms in self.words.items() for form in (word, *forms)}

    def meaning(self, typed: str) -> str | None:
        # At this cutoff only letter case and accents may differ.
        form = nearest("-".join(typed.replace("_", " ").split()), self._meanings, cutoff=1)
        return self._meanings[form] if form else None

    def of_part(self, part: Part) -> str | None:
        said = [part.properties.get("terrain", ""), part.class_]
        said += [name for name, value in part.properties.items() if value.lower() == "true"]
        said += part.brushes if isinstance(part, Tile) else []
        return next(filter(None, map(self.meaning, filter(None, said))), None)

    def of_option(self, typed: str) -> str:
        if not (word := self.meaning(typed)):
            raise UnknownTerrainError(typed, self.words)
        return word


class Placed(NamedTuple):
    layer: Layer
    # With all that it takes from its template.
    thing: Object
    as_saved: Object
    template: Object | None


class TiledMap:
    """A1 is the map's top left cell or, on an infinite map, that of the rectangle round its tiles."""

    def __init__(self, path: Path, root: Path | None) -> None:
        self.whole = Span(Source(str(path)))
        self.file = file = tiled_files.read(path, tiled_files.Map)
        self.name = " ".join((file.properties.get("name") or path.stem).split())
        layers = [layer for top in file.layers for layer in top.flattened()]
        self._limit_cells(0 if file.infinite else file.width * file.height)
        # An infinite map's layer gives its whole extent, even when it has no tile.
        layers = [layer for layer in layers if layer.chunks or layer.data or layer.objects or not file.infinite]
        self.limit_tiles(sum(piece.width * piece.height for layer in layers for piece in layer.pieces))
        laid = [(layer, layer.tiles(self.whole)) for layer in layers]
        shown = [at for layer, tiles in laid if layer.visible for at in tiles]
        has_objects = any(thing.visible for layer in layers if layer.visible for thing in layer.objects)
        if not shown and (file.infinite or not has_objects):
            raise self.refusal(
                Phrase("no visible layer of this map has a tile", "aucun calque visible de cette carte n’a de tuile"),
                Phrase(
                    "paint the map on a tile layer, and show it", "peignez la carte sur un calque de tuiles visible"
                ),
            )
        self.origin, self.columns, self.rows = Position(0, 0), file.width, file.height
        if file.infinite:
            columns, rows = zip(*shown, strict=True)
            self.origin = Position(min(columns), min(rows))
            self.columns, self.rows = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
            self._limit_cells(self.columns * self.rows)
        elif not all(map(self.holds, shown)):
            raise tiled_files.malformed(self.whole, Phrase("a layer is larger than the map", "un calque en déborde"))
        self.layers: list[tuple[Layer, dict[Position, int]]] = [
            (layer, {self.moved(at): gid for at, gid in tiles.items()}) for layer, tiles in laid
        ]
        gids = [gid for layer, tiles in laid for gid in (*tiles.values(), *(thing.gid for thing in layer.objects))]
        self.links = Links(path, root, file.tilesets, max(gid & GID_BITS for gid in gids))
        # Tilesets that could not be read, though no option names their tiles one by one.
        self.troubles: list[Phrase] = []

    def limit_tiles(self, tiles: int) -> None:
        if tiles > MOST_TILES:
            limit = Phrase("{n} tiles in all layers together", "{n} tuiles pour l’ensemble des calques")
            raise MistakeError(files.OVER_LIMIT.at(self.whole, limit=limit(n=MOST_TILES)))

    def _limit_cells(self, cells: int) -> None:
        if cells > limits.BOARD_CELLS:
            raise MistakeError(files.OVER_LIMIT.at(self.whole, limit=BOARD_LIMIT))

    def objects(self) -> Iterator[Placed]:
        """Those that are shown, from the bottom up."""
        for layer, _ in self.layers:
            for saved in layer.objects if layer.visible else ():
                template = self.links.template(saved.template) if saved.template and saved.visible else None
                if (thing := saved.over(template) if template else saved).visible:
                    yield Placed(layer, thing, saved, template)

    def require_on_grid(self, layers: Iterable[Layer]) -> None:
        """A layer that was dragged shows its tiles on other cells than those that hold them."""
        across, down = self.file.tilewidth * _MOST_DRIFT, self.file.tileheight * _MOST_DRIFT
        moved = [quoted(layer.name) for layer in layers if abs(layer.offsetx) > across or abs(layer.offsety) > down]
        if moved:
            problem = Phrase("these layers lie off the grid: {names}", "ces calques sont décalés : {names}")
            raise self.refusal(
                problem(names=listed(moved, most=8)),
                Phrase(
                    "in Tiled, set their offset and that of their groups to 0, then cut and paste tiles to move them",
                    "dans Tiled, annulez leur décalage et celui de leurs groupes, puis coupez et collez les tuiles",
                ),
            )

    def moved(self, at: Position) -> Position:
        return Position(at.column - self.origin.column, at.row - self.origin.row)

    def holds(self, at: Position) -> bool:
        return 0 <= at.column < self.columns and 0 <= at.row < self.rows

    def tile(self, gid: int) -> Tile:
        return self.links.tile(gid)

    def refusal(self, problem: Phrase, fix: Phrase) -> MistakeError:
        return MistakeError(tiled.NOT_IMPORTED.at(self.whole, problem=problem, fix=fix))

    def meanings(
        self, used: Iterable[tuple[Position, int]], vocabulary: Vocabulary, choices: Choices
    ) -> dict[int, str]:
        """The word for each tile in use. All those that have none are listed in one error."""
        chosen = {gid: vocabulary.of_option(word) for gid, word in choices.tiles.items()}
        other = vocabulary.of_option(choices.other) if choices.other is not None else None
        places = defaultdict(list)
        for at, gid in used:
            places[gid & GID_BITS].append(at)
        found = {gid: chosen.get(gid) or vocabulary.of_part(self.tile(gid)) or other for gid in sorted(places)}
        troubles = (self.links.sheet(gid).trouble for gid in found if gid not in chosen)
        self.troubles = list(dict.fromkeys(filter(None, troubles)))
        if unmapped := [gid for gid, word in found.items() if not word]:
            raise MistakeError(
                tiled.UNMAPPED.at(
                    self.whole,
                    tiles=listed(self._described(gid, places[gid]) for gid in unmapped),
                    gid=unmapped[0],
                    example=next(iter(vocabulary.words)),
                    words=joined([listed(map(quoted, vocabulary.words), OR), *self.troubles], ". "),
                )
            )
        return {gid: word for gid, word in found.items() if word}

    def _described(self, gid: int, places: list[Position]) -> Phrase:
        tile = self.tile(gid)
        said = tile.properties.get("terrain") or tile.class_ or next(iter(tile.brushes), "")
        return Phrase("{gid} ({said}{cells}, from {first})", "{gid} ({said}{cells}, dès {first})")(
            gid=gid,
            said=f"{quoted(said)}, " if said else "",
            cells=counted(len(places), nouns.CELL),
            first=min(places, key=lambda at: at[::-1]),
        )


def as_yaml(text: str) -> str:
    """A user's text as a value on one line, quoted if it needs to be."""
    return editing.as_yaml(" ".join(text.encode(errors="replace").decode().split()))
