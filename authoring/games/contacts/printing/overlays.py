"""Scans and drone shapes to lay over the board, at its scale."""

import math
from collections.abc import Iterable

from playproof.authoring.games.contacts.printing.map_picture import HEX, HEX_MM
from playproof.authoring.printing.palette import AMBER, GREEN, INK, RED
from playproof.authoring.printing.press import Press, Section, pooled
from playproof.authoring.printing.svg import Window, svg_document, svg_text
from playproof.authoring.printing.tiling import OVERRUN, Tiling
from playproof.engine.contacts.areas import SHAPES
from playproof.schemas.contacts.abilities import Reach, Skill
from playproof.schemas.language import Phrase

_RING_COLOURS = (GREEN, AMBER, RED, "#7a3fb0")
_ADVICE = Phrase(
    "Print on tracing paper or film, and cut round the outline. Each ring is numbered with its scan's level.",
    "Imprimez sur calque ou transparent, et découpez le contour. Chaque anneau porte le niveau de son scan.",
)
_RADIUS = HEX / math.sqrt(3)


def section(skills: Iterable[Skill], widened: bool) -> Section:
    """`widened` says whether a card can add a ring to the scans."""
    return pooled(_overlays, ([skill.reach for skill in skills], widened))


def _overlays(needs: list[tuple[list[Reach], bool]], press: Press) -> list[Section]:
    """One overlay with a ring for each level of scan, and one for each shape of drone."""
    reaches = [reach for need, _ in needs for reach in need]
    found = []
    if level := max((reach.scan + widened for need, widened in needs for reach in need if reach.scan), default=0):
        span = range(-level, level + 1)
        rings = {(q, r): max(abs(q), abs(r), abs(q + r)) for q in span for r in span if q + r in span}
        found.append(_overlay(Phrase("Scan overlay", "Gabarit de scan"), rings, _ADVICE, press))
    for shape in dict.fromkeys(reach.anywhere for reach in reaches if reach.anywhere not in (None, "cell", "pair")):
        assert shape
        advice = Phrase("Print on tracing paper or film, and cut it out.", "Imprimez sur calque, et découpez.")
        found.append(
            _overlay(Phrase("Drone overlay", "Gabarit de drone"), dict.fromkeys(SHAPES[shape], 0), advice, press)
        )
    return found


def _overlay(title: Phrase, rings: dict[tuple[int, int], int], advice: Phrase, press: Press) -> Section:
    centres = {(q, r): ((q + r / 2) * HEX, r * HEX * math.sqrt(3) / 2) for q, r in rings}
    body = ""
    for (q, r), (x, y) in centres.items():
        ring = rings[q, r]
        colour = _RING_COLOURS[(ring - 1) % len(_RING_COLOURS)] if ring else INK
        corners = [
            f"{x + _RADIUS * math.cos(turn):.1f} {y + _RADIUS * math.sin(turn):.1f}"
            for turn in (math.radians(60 * corner - 30) for corner in range(7))
        ]
        body += (
            f'<path d="M{"L".join(corners)}" fill="{colour}" fill-opacity=".1" stroke="{colour}" stroke-width=".6"/>'
        )
        for side, (dq, dr) in enumerate(((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))):
            if rings.get((q + dq, r + dr), ring + 1) > ring:
                edge = f"M{corners[side]}L{corners[side + 1]}"
                body += f'<path d="{edge}" stroke="{colour}" stroke-width="4" stroke-linecap="round"/>'
        body += svg_text(str(ring), x, y + 28, 24, colour) if ring else ""
    xs, ys = zip(*centres.values(), strict=True)
    left, top = min(xs) - HEX / 2 - 4, min(ys) - _RADIUS - 4
    bounds: Window = (left, top, max(xs) + HEX / 2 + 4 - left, max(ys) + _RADIUS + 4 - top)
    tiling = Tiling.of(bounds[2] * HEX_MM / HEX, bounds[3] * HEX_MM / HEX, press.paper)
    data = {
        "tiling": tiling,
        "overrun": OVERRUN,
        # The centre of a cell, in widths and heights of the picture.
        "stamp": ((xs[0] - left) / bounds[2], (ys[0] - top) / bounds[3]),
        "picture": press.picture(svg_document(bounds, body)),
        "labels": {"sheet": Phrase("sheet", "feuille")},
    }
    return Section("contacts-overlay", data, title, advice)
