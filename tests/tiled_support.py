"""Writes Tiled maps, in TMX and in JSON, and reads what `import` makes of them."""

import base64
import gzip
import json
import struct
import zlib
from xml.sax.saxutils import quoteattr

import zstandard
from support import read_yaml

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of

TERRAINS = ["field", "forest", "city", "lake", "mountain"]
SMALL = [[1, 2, 3], [0, 4, 5]]
SMALL_GRID = [[".", "f", "c"], ["-", "l", "m"]]
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def layer(rows, name="ground", packing=None, **rest):
    data = [gid for row in rows for gid in row]
    if packing is not None:
        data = base64.b64encode(PACKERS[packing](struct.pack(f"<{len(data)}I", *data))).decode()
        rest |= {"encoding": "base64", "compression": packing}
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": data, **rest}


def tiled_map(*layers, classes=TERRAINS, **rest):
    tiles = [{"id": index, "type": word} for index, word in enumerate(classes)]
    head = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd", "tilewidth": 32, "tileheight": 32}
    size = {key: layers[0].get(key, 1) for key in ("width", "height")}
    return {
        **head,
        **size,
        "tilesets": [{"firstgid": 1, "image": "gone.png", "tiles": tiles}],
        "layers": layers,
        **rest,
    }


def tmx(part, tag="map"):
    """The same map as Tiled writes it in XML."""
    part, inner = dict(part), ""
    if tag == "layer":
        tag = {"tilelayer": "layer"}.get(kind := part.pop("type"), kind)
    if properties := part.pop("properties", None):
        inner += f"<properties>{''.join(tmx(entry, 'property') for entry in properties)}</properties>"
    for key in ("tilesets", "tiles", "layers", "objects"):
        inner += "".join(tmx(child, key[:-1]) for child in part.pop(key, ()))
    for key in ("tileset", "object"):
        inner += tmx(part.pop(key), key) if key in part else ""
    data = part.pop("data", "")
    data = data if isinstance(data, str) else ",\n".join(map(str, data))
    data += "".join(tmx(chunk, "chunk") for chunk in part.pop("chunks", ()))
    if tag == "layer":
        packing = f' compression="{part.pop("compression")}"' if part.get("compression") else ""
        data = f'<data encoding="{part.pop("encoding", "csv")}"{packing}>\n{data}\n</data>'
    attributes = "".join(f" {k}={quoteattr(str(int(v) if isinstance(v, bool) else v))}" for k, v in part.items())
    return f"<{tag}{attributes}>{inner}{data}</{tag}>\n"


def importer(desk, form):
    def run(content, *args):
        text = tmx(content) if form == "tmx" else json.dumps(content)
        return desk.run("import", desk.write(f"vallée.{form}", text.encode()), "-o", "map.yaml", *args)

    return run


def written(desk):
    return read_yaml((desk.folder / "map.yaml").read_text(encoding="utf-8"))


def drawn(desk, key="grid"):
    return [row.split() for row in written(desk)[key].splitlines()]


def loaded(desk):
    (document,) = Project.open(KINDS, [desk.folder / "map.yaml"]).documents
    return document.once(reader_of(document).read)
