"""Reduces a designer's picture to the pixels that its box needs, and draws it once. This runs within a trial."""

import base64
import io
import math
import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from playproof.authoring.printing.options import DPI
from playproof.authoring.printing.trials import UnusableError, draw
from playproof.schemas import limits
from playproof.schemas.measures import INCH

# Finer than the shops' 300 dpi, so that drawing the picture again for them does not soften it.
_PIXELS_PER_MM = 400 / INCH
# A picture that is only a little too fine is left as it was saved.
_WORTH_REDUCING = 0.8
_FORMATS = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "GIF": "gif", "WEBP": "webp"}
_EMBEDDED = tuple(f"data:image/{sort}" for sort in ("png", "jpeg", "jpg", "gif", "webp"))
_EXIF_ORIENTATION = 0x0112
# Typst takes its time to scale a photograph, which can go wrong only if it is shown very large.
_HARMLESS_SQUARE_MM, _GLANCE_PPI = 100_000, 10
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / INCH, "cm": 960 / INCH, "in": 96}


class TooManyPixelsError(UnusableError):
    pass


class LinkedError(UnusableError):
    pass


class DamagedInsideError(UnusableError):
    pass


class Ready(NamedTuple):
    # None if the file will do as it is.
    content: bytes | None
    suffix: str
    # Before it was reduced, and the right way up.
    pixels: tuple[int, int] | None = None
    has_text: bool = False


def ready_photograph(content: bytes, folder: Path, width: float, height: float, fit: str, is_printed: bool) -> Ready:
    def mm_per_pixel(across: int, down: int) -> float:
        return (max if fit == "cover" else min)(width / across, height / down)

    ready = _reduced(content, mm_per_pixel, is_printed)
    assert ready.pixels
    scale = mm_per_pixel(*ready.pixels)
    is_harmless = math.prod(ready.pixels) * scale**2 < _HARMLESS_SQUARE_MM
    if is_harmless and _is_too_fine(scale):
        # Typst will see only the reduced copy, which is written here and is sound.
        return ready
    (folder / (name := f"picture{ready.suffix}")).write_bytes(ready.content or content)
    job = {"picture": name, "size": (width, height), "fit": fit}
    # A PDF takes a JPEG as it is, with a reader of its own. Of the others it takes the pixels that were just drawn.
    draw(folder, job, _GLANCE_PPI if is_harmless else DPI, as_pdf=ready.suffix == ".jpeg")
    return ready


def _is_too_fine(mm_per_pixel: float) -> bool:
    return mm_per_pixel * _PIXELS_PER_MM <= _WORTH_REDUCING


def _reduced(content: bytes, mm_per_pixel: Callable[[int, int], float], is_printed: bool = True) -> Ready:
    from PIL import Image

    warnings.simplefilter("ignore")
    try:
        image: Image.Image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except Image.DecompressionBombError:
        raise TooManyPixelsError from None
    (width, height), sort = image.size, _FORMATS[str(image.format)]
    if width * height > limits.IMAGE_PIXELS:
        raise TooManyPixelsError
    orientation = image.getexif().get(_EXIF_ORIENTATION)
    pixels = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
    if not (is_printed and _is_too_fine(mm_per_pixel(*pixels))):
        image.draft(None, (1, 1))
        image.load()
        return Ready(None, f".{sort}", pixels)

    scale = mm_per_pixel(*pixels) * _PIXELS_PER_MM
    size = max(1, round(width * scale)), max(1, round(height * scale))
    profile, exif = image.info.get("icc_profile"), Image.Exif()
    if orientation:
        exif[_EXIF_ORIENTATION] = orientation
    drafted = image.draft(None, size)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        grey_or_colour = "L" if image.mode in ("1", "L") else "RGB"
        image = image.convert(grey_or_colour + "A" * image.has_transparency_data)
    image = image.resize(size, Image.Resampling.LANCZOS, drafted and drafted[1], reducing_gap=3)
    sort = "jpeg" if sort == "jpeg" else "png"
    quality = {"quality": 93, "subsampling": 0} if sort == "jpeg" else {"compress_level": 1}
    image.save(output := io.BytesIO(), sort, icc_profile=profile, exif=exif if orientation else b"", **quality)
    return Ready(output.getvalue(), f".{sort}", pixels)


def ready_drawing(content: bytes, folder: Path, width: float, height: float, fit: str) -> Ready:
    try:
        # Some programs write UTF-8 whatever they declare.
        root = ElementTree.fromstring(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        root = ElementTree.fromstring(content)
    scales = dict(_plain_images(root, width, height, fit))
    for element in root.iter():
        for key, link in _links(element):
            if link.startswith(_EMBEDDED):
                element.set(key, _embedded(link, element, scales.get(element)))
            elif _tag(element) == "image" or not (_tag(element) == "a" or link.startswith("#")):
                raise LinkedError
    (folder / "picture.svg").write_bytes(svg := ElementTree.tostring(root, "utf-8"))
    draw(folder, {"picture": "picture.svg", "size": (width, height), "fit": fit}, DPI)
    has_text = any(_tag(part) in ("text", "flowRoot") and "".join(part.itertext()).strip() for part in root.iter())
    return Ready(svg, ".svg", has_text=has_text)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _links(element: Element) -> list[tuple[str, str]]:
    return [(key, link.strip()) for key, link in element.items() if key.rpartition("}")[2] == "href"]


def _embedded(link: str, element: Element, mm_per_unit: float | None) -> str:
    """The link to a picture inside a drawing, reduced if it is known how large the picture is shown."""
    width, height = _length(element, "width"), _length(element, "height")

    def mm_per_pixel(across: int, down: int) -> float:
        return mm_per_unit * max(width / across, height / down) if mm_per_unit and width and height else math.inf

    header, _, data = link.partition(",")
    try:
        content = unquote_to_bytes(data)
        content = base64.b64decode(content + b"==") if "base64" in header.lower() else content
        ready = _reduced(content, mm_per_pixel)
    except (OSError, SyntaxError, ValueError):
        raise DamagedInsideError from None
    return f"data:image/{ready.suffix[1:]};base64,{base64.b64encode(ready.content or content).decode()}"


def _length(element: Element, key: str) -> float | None:
    found = re.fullmatch(rf"({_NUMBER})([a-z]*)", element.get(key, "").strip())
    return float(found[1]) * _UNITS[found[2]] if found and found[2] in _UNITS else None


def _plain_images(root: Element, width: float, height: float, fit: str) -> Iterator[tuple[Element, float]]:
    """The images that only groups enclose, each with the most millimetres that one of its units may cover.

    What a pattern, a `use` or a style sheet places could be of any size, and is left out.
    """
    across, down = _length(root, "width"), _length(root, "height")
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))][2:] or [across or 0, down or 0]
    styles = (f"{part.get('style', '')} {part.text if _tag(part) == 'style' else ''}" for part in root.iter())
    if len(view) != 2 or min(view) <= 0 or any("transform" in style for style in styles):
        return
    across, down = across or view[0], down or view[1]
    zoom = (max if fit == "cover" else min)(width / across, height / down) * max(across / view[0], down / view[1])
    reused = {link[1:] for element in root.iter() for _, link in _links(element) if link.startswith("#")}
    waiting = [(root, zoom)]
    while waiting:
        element, scale = waiting.pop()
        if element.get("id") not in reused:
            scale *= _stretch(element.get("transform", ""))
            if _tag(element) == "image":
                yield element, scale
            elif element is root or _tag(element) in ("g", "a", "switch"):
                waiting += [(child, scale) for child in element]


def _stretch(transform: str) -> float:
    """The most that a `transform` lengthens anything."""
    stretch = 1.0
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", transform):
        numbers = [float(number) for number in re.findall(_NUMBER, arguments)]
        if name == "scale" and numbers:
            stretch *= max(map(abs, numbers))
        elif name == "matrix" and len(numbers) == 6:
            a, b, c, d = numbers[:4]
            stretch *= (math.hypot(a + d, b - c) + math.hypot(a - d, b + c)) / 2
        elif name not in ("translate", "rotate"):
            return math.inf
    return stretch
