"""A Tiled map as cells, with what each of its tiles stands for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from playproof.authoring.importers import tiled_files
from playproof.authoring.importers.tiled_files import Layer, Part, Tile, Tileset
from playproof.authoring.loading.workspace import Workspace
from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.language import OR, Phrase, counted, joined, listed, quoted
from playproof.validators.diagnostics import MistakeError, nearest
from playproof.validators.rules import files, tiled
from playproof.validators.source import Source, Span

MOST_TILES = 1_000_000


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

    def meaning(self, typed: str) -> str | None:
        meanings = {form: word for word, forms in self.words.items() for form in (word, *forms)}
        # At this cutoff only letter case and accents may differ.
        form = nearest("-".join(typed.replace("_", " ").split()), meanings, cutoff=1)
        return meanings[form] if form else None

    def of_part(self, part: Part) -> str | None:
        said = [part.properties.get("terrain", ""), part.class_]
        said += [name for name, value in part.properties.items() if value.lower() == "true"]
        return next(filter(None, map(self.meaning, filter(None, said))), None)

    def of_option(self, typed: str) -> str:
        if not (word := self.meaning(typed)):
            raise UnknownTerrainError(typed, self.words)
        return word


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
        if sum(piece.width * piece.height for layer in layers for piece in layer.pieces) > MOST_TILES:
            limit = Phrase("{n} tiles in all layers together", "{n} tuiles pour l’ensemble des calques")
            raise MistakeError(files.OVER_LIMIT.at(self.whole, limit=limit(n=MOST_TILES)))
        laid = [(layer, layer.tiles(self.whole)) for layer in layers]
        shown = [at for layer, tiles in laid if layer.visible for at in tiles]
        if not shown:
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
        self._tiles: dict[int, Tile] = {}
        self._unread_tilesets: list[Phrase] = []
        for tileset in file.tilesets:
            self._read_tileset(tileset, path, Workspace([path], root))

    def _limit_cells(self, cells: int) -> None:
        if cells > limits.BOARD_CELLS:
            limit = Phrase("{n} cells for a board", "{n} cases par plateau")(n=limits.BOARD_CELLS)
            raise MistakeError(files.OVER_LIMIT.at(self.whole, limit=limit))

    def _read_tileset(self, tileset: Tileset, path: Path, workspace: Workspace) -> None:
        """One that can't be read matters only if the options leave its tiles unmapped."""
        tiles = tileset.tiles
        try:
            if tileset.source:
                tiles = tiled_files.read(workspace.resolve(path, tileset.source, self.whole), Tileset).tiles
        except MistakeError as mistake:
            unread = Phrase(
                ". The tileset {name} was not read: {cause}", ". Le jeu de tuiles {name} n’a pas été lu : {cause}"
            )
            self._unread_tilesets.append(unread(name=quoted(tileset.source), cause=mistake.finding.message))
        self._tiles |= {tileset.firstgid + tile.id: tile for tile in tiles}

    def moved(self, at: Position) -> Position:
        return Position(at.column - self.origin.column, at.row - self.origin.row)

    def holds(self, at: Position) -> bool:
        return 0 <= at.column < self.columns and 0 <= at.row < self.rows

    def tile(self, gid: int) -> Tile:
        return self._tiles.get(gid) or Tile()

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
            places[gid].append(at)
        found = {gid: chosen.get(gid) or vocabulary.of_part(self.tile(gid)) or other for gid in sorted(places)}
        if unmapped := [gid for gid, word in found.items() if not word]:
            raise MistakeError(
                tiled.UNMAPPED.at(
                    self.whole,
                    tiles=listed(self._described(gid, places[gid]) for gid in unmapped),
                    gid=unmapped[0],
                    example=next(iter(vocabulary.words)),
                    words=listed(map(quoted, vocabulary.words), OR) + joined(self._unread_tilesets, ""),
                )
            )
        return {gid: word for gid, word in found.items() if word}

    def _described(self, gid: int, places: list[Position]) -> Phrase:
        said = self.tile(gid).properties.get("terrain") or self.tile(gid).class_
        return Phrase("{gid} ({said}{cells}, from {first})", "{gid} ({said}{cells}, dès {first})")(
            gid=gid,
            said=f"{quoted(said)}, " if said else "",
            cells=counted(len(places), Phrase("cell", "case")),
            first=min(places, key=lambda at: at[::-1]),
        )


def as_yaml(text: str) -> str:
    """A user's text as a value on one line, quoted if it needs to be."""
    line = " ".join(text.encode(errors="replace").decode().split())
    return yaml.safe_dump([line], allow_unicode=True, default_flow_style=True, width=float("inf")).strip()[1:-1]
