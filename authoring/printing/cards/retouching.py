"""Changes a picture that has been made ready: its colour, its opacity, or which part of a drawing shows."""

import io
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from playproof.authoring.printing.cards.pictures import Picture
from playproof.authoring.printing.press import bytes_of

_SVG = "{http://www.w3.org/2000/svg}"


class Retouch(NamedTuple):
    # What an SVG's `currentColor` stands for.
    ink: str
    dye: str | None = None
    opacity: float = 1
    element: str = ""


class NoSuchElementError(Exception):
    def __init__(self, known: list[str]) -> None:
        self.known = known


def retouched(picture: Picture, retouch: Retouch) -> Picture:
    is_plain = retouch == Retouch(retouch.ink)
    if picture.suffix != ".svg" and retouch.element:
        raise NoSuchElementError([])
    if is_plain and picture.suffix != ".svg":
        return picture
    content = bytes_of(picture.content)
    if picture.suffix != ".svg":
        return Picture(_photograph(content, retouch._replace(ink="")), ".png", picture.pixels)
    return picture if is_plain and b"currentColor" not in content else Picture(_drawing(content, retouch), ".svg")


@lru_cache(maxsize=16)
def _photograph(content: bytes, retouch: Retouch) -> bytes:
    from PIL import Image, ImageChops, ImageColor, ImageOps

    with Image.open(io.BytesIO(content)) as opened:
        image = ImageOps.exif_transpose(opened).convert("RGBA")
    glass = (*ImageColor.getrgb(retouch.dye or "white")[:3], round(255 * retouch.opacity))
    ImageChops.multiply(image, Image.new("RGBA", image.size, glass)).save(png := io.BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


@lru_cache(maxsize=64)
def _drawing(content: bytes, retouch: Retouch) -> bytes:
    root = ElementTree.fromstring(content)
    root.attrib.setdefault("color", retouch.ink)
    if retouch.element:
        _keep_only(root, retouch.element)
    if retouch.dye or retouch.opacity < 1:
        whole = Element(f"{_SVG}g", opacity=f"{retouch.opacity:g}")
        whole[:], root[:] = root[:], [whole]
        if retouch.dye:
            red, green, blue = (channel / 255 for channel in bytes.fromhex(retouch.dye[1:]))
            dye = ElementTree.SubElement(
                root, f"{_SVG}filter", {"id": "playproof-dye", "color-interpolation-filters": "sRGB"}
            )
            matrix = f"{red:.3f} 0 0 0 0 0 {green:.3f} 0 0 0 0 0 {blue:.3f} 0 0 0 0 0 1 0"
            ElementTree.SubElement(dye, f"{_SVG}feColorMatrix", values=matrix)
            whole.set("filter", "url(#playproof-dye)")
    svg: bytes = ElementTree.tostring(root, "utf-8")
    return svg


def _keep_only(root: Element, name: str) -> None:
    """All the rest becomes definitions, which the element may still refer to. It keeps its place on the page."""
    by_id = {part.attrib["id"]: part for part in root.iter() if "id" in part.attrib}
    if (kept := by_id.get(name)) is None:
        raise NoSuchElementError(list(by_id))
    parents = {child: parent for parent in root.iter() for child in parent}
    is_a_definition = False
    while kept is not root:
        parent, others = parents[kept], Element(f"{_SVG}defs")
        is_a_definition |= kept.tag in (f"{_SVG}symbol", f"{_SVG}defs")
        # A drawing program saves a hidden layer so.
        kept.set("style", kept.get("style", "") + ";display:inline")
        others[:] = [sibling for sibling in parent if sibling is not kept]
        parent[:], kept = [others, kept], parent
    if is_a_definition:
        ElementTree.SubElement(root, f"{_SVG}use", href=f"#{name}")
