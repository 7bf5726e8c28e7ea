"""Tiled's files. TMX is given the shape of Tiled's JSON, so that one model reads both."""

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


class Tileset(Part):
    firstgid: int = 1
    source: str = ""
    tiles: list[Tile] = Field(default_factory=list)


class Object(Part):
    gid: int = 0
    x: float = 0
    y: float = 0
    width: float = Field(0, ge=0)
    height: float = Field(0, ge=0)
    rotation: float = 0
    polygon: object = None


class Chunk(BaseModel):
    x: int = 0
    y: int = 0
    width: int = Field(0, ge=0)
    height: int = Field(0, ge=0)
    data: list[int] | str | None = None


class Layer(Part, Chunk):
    encoding: Literal["", "csv", "base64"] = ""
    compression: Literal["", "gzip", "zlib", "zstd"] = ""
    chunks: list[Chunk] = Field(default_factory=list)
    objects: list[Object] = Field(default_factory=list)
    layers: list["Layer"] = Field(default_factory=list)

    @property
    def pieces(self) -> list[Chunk]:
        return self.chunks or ([] if self.data is None else [self])

    def flattened(self, shown: bool = True) -> Iterator["Layer"]:
        """Itself and all in it, from the bottom up. What lies in a hidden group is hidden."""
        yield self.model_copy(update={"visible": shown and self.visible})
        for inner in self.layers:
            yield from inner.flattened(shown and self.visible)

    def tiles(self, whole: Span) -> dict[Position, int]:
        """The number of the tile on each cell that has one."""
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
                    found[Position(piece.x + index % piece.width, piece.y + index // piece.width)] = gid & GID_BITS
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


_KEYS = {key for model in (Map, Layer, Object, Tileset, Tile) for key in model.model_fields}


def _as_json(element: ElementTree.Element, depth: int = 0) -> dict[str, Any]:
    if depth > limits.NESTING:
        raise RecursionError
    found: dict[str, Any] = dict(element.attrib)
    found["properties"] = {
        entry.get("name"): entry.get("value", entry.text or "") for entry in element.findall("properties/property")
    }
    found["layers"] = [_as_json(child, depth + 1) for child in element if child.tag in _LAYER_TAGS]
    for key, tag in (("tilesets", "tileset"), ("tiles", "tile"), ("objects", "object")):
        found[key] = [_as_json(child, depth + 1) for child in element.findall(tag)]
    if element.find("polygon") is not None:
        found["polygon"] = True
    if (data := element.find("data")) is not None:
        chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in data.findall("chunk")]
        found |= {**data.attrib, "chunks": chunks, "data": _data(data)}
    return found


def _data(holder: ElementTree.Element) -> list[str] | str:
    return [tile.get("gid", "0") for tile in holder.findall("tile")] or (holder.text or "").strip()
