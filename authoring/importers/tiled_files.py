"""Tiled's files. TMX is given the shape of Tiled's JSON, so that one model reads both."""

# No library does this job. pytiled-parser 2.2.9 fails on maps that Tiled saves (XML layers, an empty layer of an
# infinite map), and it opens any path and unpacks without a bound, so a guard would have to read the whole map first.
# PyTMX 3.32 reads neither JSON nor infinite maps, and pytmx-ng 3.35 skips the chunks at negative positions.

import base64
import json
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from xml.etree import ElementTree

import zstandard
from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from playproof.authoring.loading.reading import read_source
from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files, tiled
from playproof.validators.source import Source, Span

# The four highest bits say how a tile is flipped and turned.
GID_BITS = 0x0FFFFFFF
_LAYER_TAGS = ("layer", "objectgroup", "group")
# JSON's lists, and where XML keeps their items.
_LISTS = {
    "tilesets": "tileset",
    "tiles": "tile",
    "objects": "object",
    "wangsets": "wangsets/wangset",
    "colors": "wangcolor",
    "wangtiles": "wangtile",
}
_ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32


def _by_name(properties: Any) -> Any:
    if isinstance(properties, list) and all(isinstance(entry, dict) for entry in properties):
        properties = {entry.get("name"): entry.get("value", "") for entry in properties}
    if isinstance(properties, dict):
        return {str(name).strip().lower(): str(value).strip() for name, value in properties.items()}
    return properties


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str = ""
    # Tiled 1.9 alone writes `class` for a tile or an object.
    class_: str = Field("", validation_alias=AliasChoices("class", "type"))
    properties: Annotated[dict[str, str], BeforeValidator(_by_name)] = Field(default_factory=dict)
    visible: bool = True


class Tile(Part):
    id: int = 0
    # From each Wang set that marks it with a single terrain, that terrain.
    brushes: list[str] = Field(default_factory=list)


class WangTile(BaseModel):
    tileid: int = 0
    wangid: list[int] | str = ""

    @property
    def colours(self) -> set[str]:
        """Those of its edges and corners, counted from 1."""
        return set(self.wangid.split(",") if isinstance(self.wangid, str) else map(str, self.wangid)) - {"0"}


class WangSet(BaseModel):
    """What Tiled's Terrain Brush paints with."""

    colors: list[Part] = Field(default_factory=list)
    wangtiles: list[WangTile] = Field(default_factory=list)


class Tileset(Part):
    firstgid: int = 1
    source: str = ""
    objectalignment: str = "unspecified"
    tiles: list[Tile] = Field(default_factory=list)
    wangsets: list[WangSet] = Field(default_factory=list)


class Object(Part):
    id: int = 0
    gid: int = 0
    x: float = 0
    y: float = 0
    width: float = Field(0, ge=0)
    height: float = Field(0, ge=0)
    rotation: float = 0
    polygon: Any = Field(None, validation_alias=AliasChoices("polygon", "polyline"))
    template: str = ""

    def over(self, template: "Object") -> "Object":
        own = {key: value for key, value in self if key in self.model_fields_set and value != ""}
        return template.model_copy(update={**own, "properties": template.properties | self.properties})


class Template(Part):
    object: Object
    tileset: Tileset | None = None


class Chunk(BaseModel):
    x: int = 0
    y: int = 0
    width: int = Field(0, ge=0)
    height: int = Field(0, ge=0)
    data: list[int] | str | None = None


class Layer(Part, Chunk):
    encoding: Literal["", "csv", "base64"] = ""
    compression: Literal["", "gzip", "zlib", "zstd"] = ""
    offsetx: float = 0
    offsety: float = 0
    chunks: list[Chunk] = Field(default_factory=list)
    objects: list[Object] = Field(default_factory=list)
    layers: list["Layer"] = Field(default_factory=list)

    @property
    def pieces(self) -> list[Chunk]:
        return self.chunks or ([] if self.data is None else [self])

    def flattened(self) -> Iterator["Layer"]:
        """Itself and all in it, from the bottom up. What lies in a group is hidden and moved with it."""
        yield self
        for inner in self.layers:
            offset = {"offsetx": self.offsetx + inner.offsetx, "offsety": self.offsety + inner.offsety}
            yield from inner.model_copy(update={"visible": self.visible and inner.visible, **offset}).flattened()

    def tiles(self, whole: Span) -> dict[Position, int]:
        """The number of the tile on each cell that has one, with its flips."""
        found = {}
        for piece in self.pieces:
            try:
                gids = self._numbers(piece.data or [], piece.width * piece.height)
            except (ValueError, zlib.error, zstandard.ZstdError, struct.error):
                gids = []
            if len(gids) != piece.width * piece.height:
                damaged = Phrase(
                    "the layer {name} does not hold its {width} × {height} tiles",
                    "le calque {name} ne contient pas ses {width} × {height} tuiles",
                )
                raise malformed(whole, damaged(name=quoted(self.name), width=piece.width, height=piece.height))
            for index, gid in enumerate(gids):
                if gid & GID_BITS:
                    found[Position(piece.x + index % piece.width, piece.y + index // piece.width)] = gid
        return found

    def _numbers(self, data: list[int] | str, count: int) -> list[int]:
        if isinstance(data, list):
            return data
        if self.encoding != "base64":
            return [int(number) for number in data.replace(",", " ").split()]
        # One byte too many shows that there is too much, without unpacking the rest.
        packed, most = base64.b64decode(data), 4 * count + 1
        if self.compression == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        elif self.compression:
            packed = zlib.decompressobj(_ANY_ZLIB_HEADER).decompress(packed, most)
        return list(struct.unpack(f"<{count}I", packed))


class Map(Part):
    orientation: str
    width: int = Field(ge=0)
    height: int = Field(ge=0)
    tilewidth: float = Field(1, ge=1)
    tileheight: float = Field(1, ge=1)
    infinite: bool = False
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    layers: list[Layer]
    tilesets: list[Tileset] = Field(default_factory=list)


P = TypeVar("P", bound=Part)


def malformed(at: Span, cause: Phrase) -> MistakeError:
    return MistakeError(tiled.MALFORMED.at(at, cause=cause))


def read(path: Path, model: type[P]) -> P:
    source, whole = read_source(path, str(path)), Span(Source(str(path)))
    text = source.text.lstrip()
    skipped = len(source.text) - len(text)
    broken = Phrase("its {form} is broken or cut short", "son {form} est abîmé ou tronqué")
    if not text.startswith(("<", "{")):
        raise malformed(whole, Phrase("it is neither TMX nor JSON", "il n’est ni en TMX ni en JSON"))
    try:
        return model.model_validate(_as_json(ElementTree.fromstring(text)) if text[0] == "<" else json.loads(text))
    except ElementTree.ParseError as error:
        line = source.line(source.line_number(skipped) + error.position[0] - 1)
        start = min(line.start + error.position[1], line.end)
        raise malformed(Span(source, start, start + 1), broken(form="XML")) from None
    except json.JSONDecodeError as error:
        raise malformed(Span(source, skipped + error.pos, skipped + error.pos + 1), broken(form="JSON")) from None
    except ValidationError as error:
        first = error.errors()[0]
        key = next((step for step in reversed(first["loc"]) if isinstance(step, str) and step in _KEYS), "layers")
        lacks = Phrase("it has no {key}", "il n’a pas de {key}")
        wrong = Phrase("{key} has a value that Tiled does not write", "{key} a une valeur que Tiled n’écrit pas")
        raise malformed(whole, (lacks if first["type"] == "missing" else wrong)(key=quoted(key))) from None
    except RecursionError:
        limit = Phrase("{n} levels of nesting", "{n} niveaux d’imbrication")(n=limits.NESTING)
        raise MistakeError(files.OVER_LIMIT.at(whole, limit=limit)) from None
    except ValueError:
        raise malformed(whole, Phrase("a number is far too long", "un nombre est bien trop long")) from None


_KEYS = {key for model in (Map, Layer, Object, Template, Tileset, Tile) for key in model.model_fields}


def _as_json(element: ElementTree.Element, depth: int = 0) -> dict[str, Any]:
    if depth > limits.NESTING:
        raise RecursionError
    found: dict[str, Any] = dict(element.attrib)
    found["properties"] = {
        entry.get("name"): entry.get("value", entry.text or "") for entry in element.findall("properties/property")
    }
    found["layers"] = [_as_json(child, depth + 1) for child in element if child.tag in _LAYER_TAGS]
    for key, tag in _LISTS.items():
        found[key] = [_as_json(child, depth + 1) for child in element.findall(tag)]
    if element.tag == "template":
        found |= {key: found[f"{key}s"][0] for key in ("object", "tileset") if found[f"{key}s"]}
    if any(child.tag in ("polygon", "polyline") for child in element):
        found["polygon"] = True
    if (data := element.find("data")) is not None:
        chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in data.findall("chunk")]
        found |= {**data.attrib, "chunks": chunks, "data": _data(data)}
    return found


def _data(holder: ElementTree.Element) -> list[str] | str:
    return [tile.get("gid", "0") for tile in holder.findall("tile")] or (holder.text or "").strip()
