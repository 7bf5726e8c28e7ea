"""The stock icons, as SVG for maps and as native shapes for Typst, which draws those twice as fast."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

GRID = 24


@cache
def stock_icons() -> dict[str, dict[str, str]]:
    """For each icon, the path data of its `line` and its `solid`."""
    # A game adds its own in icons-GAME.svg. The common sheet sorts last, so that no game changes another's.
    sheets = sorted(Path(__file__).parent.glob("icons*.svg"))
    symbols = [symbol for sheet in sheets for symbol in ElementTree.parse(sheet).getroot()]
    return {symbol.attrib["id"]: {path.attrib["class"]: path.attrib["d"] for path in symbol} for symbol in symbols}


def icon_svg(name: str, x: float, y: float, size: float, colour: str) -> str:
    """Centred on x, y."""
    paint = {
        "line": f'fill="none" stroke="{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"',
        "solid": f'fill="{colour}" fill-rule="evenodd"',
    }
    paths = "".join(f'<path d="{data}" {paint[style]}/>' for style, data in stock_icons()[name].items())
    return f'<g transform="translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / GRID:.4f})">{paths}</g>'


def curves_of(names: Iterable[str]) -> dict[str, dict[str, list[list[object]]]]:
    return {name: icon_curves(name) for name in sorted(set(names))}


def icon_curves(name: str) -> dict[str, list[list[object]]]:
    """Each path as pen strokes: an operator, then points in fractions of the icon's size."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    curves = {}
    for style, data in stock_icons()[name].items():
        parse_path(data, pen := RecordingPen())
        curves[style] = [
            [operator, *([round(x / GRID, 4), round(y / GRID, 4)] for x, y in points)]
            for operator, points in pen.value
            if operator != "endPath"
        ]
    return curves
