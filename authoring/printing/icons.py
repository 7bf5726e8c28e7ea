"""The stock icons, as SVG for maps and as native shapes for Typst, which draws those twice as fast."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

from playproof.validators.diagnostics import nearest

GRID = 24
# An icon in a text.
TAG = re.compile(r"<(\w[\w -]{0,40})>")
# Only to tell a designer the icon's real name. Those that are the same in French are left out.
_FRENCH = """
    alarm:alarme alien:extraterrestre arrow:flèche atom:atome barrier:barrière bars:barreaux bike:vélo
    binoculars:jumelles boat:bateau bolt:éclair/foudre box:boîte/caisse briefcase:mallette card:carte check:coche
    circle:cercle/rond clock:horloge coin:pièce/monnaie cross:croix crosshair:viseur diamond:losange/diamant die:dé
    drop:goutte eye:œil/oeil flag:drapeau flame:flamme/feu flask:fiole gear:engrenage/rouage heart:cœur/coeur
    hex:hexagone hiding:cachette hut:cabane/hutte key:clé/clef leaf:feuille lock:cadenas mask:masque moon:lune
    mountain:montagne net:filet news-camera:caméra paw:patte pawn:pion physical:physique placard:pancarte
    saucer:soucoupe sentry:sentinelle shield:bouclier skull:crâne spy:espion square:carré star:étoile
    stargate:portail step:pas sun:soleil swap:échange sword:épée target:cible tech:technique tent:tente
    utility:utilitaire wing:aile
"""
FRENCH_NAMES = {icon: words.split("/") for icon, words in (entry.split(":") for entry in _FRENCH.split())}


@lru_cache(maxsize=1024)
def named_in_french(word: str) -> str | None:
    """Accents and a plural make no difference."""
    icons = {name + end: icon for icon, names in FRENCH_NAMES.items() for name in names for end in ("", "s", "x")}
    return icons.get(nearest(word, icons, 1) or "")


def icon_meant(word: str, cutoff: float = 0.74) -> str | None:
    """The stock icon whose name was misspelt, or given in French."""
    return named_in_french(word) or nearest(word, stock_icons(), cutoff)


@cache
def stock_icons() -> dict[str, dict[str, str]]:
    """For each icon, the path data of its `line` and its `solid`."""
    # The common sheet comes last, so that no game changes another's icons.
    here = Path(__file__).parent
    sheets = [*sorted(here.parent.glob("games/*/icons.svg")), here / "icons.svg"]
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
