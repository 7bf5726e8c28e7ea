"""The tilesets and object templates that a Tiled map refers to. They may not lie outside the project."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.importers import tiled_files
from playproof.authoring.importers.tiled_files import GID_BITS, Object, Template, Tile, Tileset
from playproof.authoring.loading.workspace import Workspace
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import tiled
from playproof.validators.source import Source, Span

_BLANK = Tile()
_ROOM_FOR_A_TILESET = 10_000


class Sheet(NamedTuple):
    """What matters of a tileset."""

    tiles: Mapping[int, Tile]
    alignment: str = ""
    # Why it could not be read.
    trouble: Phrase | None = None


class Links:
    def __init__(self, path: Path, root: Path | None, tilesets: Iterable[Tileset], highest_gid: int) -> None:
        self._path, self._whole, self._workspace = path, Span(Source(str(path))), Workspace([path], root)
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
