"""Each terrain's colour and drawing. A hex is 100 across, with its centre at 0, 0."""

import math

from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import INK, WHITE, ink_on
from playproof.engine.contacts.landscape import Landscape
from playproof.schemas.contacts.hex_map import Terrain

FILLS: dict[Terrain, tuple[str, ...]] = {
    "field": ("#f1e6b2", "#ede2a9", "#f3eabc"),
    "forest": ("#93c183", "#8dbc7d", "#99c689"),
    "city": ("#d9cfd6",),
    "lake": ("#8cc6e6",),
    "mountain": ("#bba893", "#b6a28c"),
}
WATER, BANK = "#3f97d0", "#e3f2fa"


def own_terrain_art(landscape: Landscape, terrain: Terrain, outline: str, low_ink: bool, drop: int = 7) -> str:
    """A hex of a designer's own terrain. Its icon is drawn `drop` below the centre, clear of the cell's name."""
    look = landscape.look(terrain)
    colour = look.colour or WHITE
    ground, ink = f'<path d="{outline}" fill="{colour}"/>', INK if low_ink else ink_on(colour)
    if low_ink:
        ground = f'<path d="{outline}" transform="scale(.94)" fill="#fff" stroke="{colour}" stroke-width="5"/>'
    # Without an icon, the number of its dots tells it from others of the same colour, and in black and white.
    count = 3 + list(landscape.own_terrains).index(terrain)
    spots = ((18 * math.sin(math.tau * n / count), drop - 18 * math.cos(math.tau * n / count)) for n in range(count))
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.2" fill="{ink}"/>' for x, y in spots)
    return f'{ground}<g opacity=".7">{icon_svg(look.icon, 0, drop, 46, ink) if look.icon else dots}</g>'


def _tufts(*places: tuple[int, int]) -> str:
    blades = "".join(f"M{x} {y}l-4-7M{x} {y}v-9M{x} {y}l4-7" for x, y in places)
    return f'<path d="{blades}" stroke="#bfae5f" stroke-width="1.6" stroke-linecap="round" fill="none"/>'


def _furrows(turn: int) -> str:
    lines = "".join(f"M{-24 + 3 * row} {row * 8}q20-6 {44 - 4 * row}-1" for row in range(4))
    style = 'stroke="#d6c67e" stroke-width="2.2" stroke-linecap="round" fill="none"'
    return f'<path d="{lines}" transform="rotate({turn})" {style}/>'


def _fir(x: int, y: int, size: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({size})"><path d="M-2 8h4v8h-4z" fill="#5c4630"/>'
        '<path d="M0-22L9-7H5L13 3H8L15 12H-15L-8 3H-13L-5-7H-9Z" fill="#3f7d4c"/>'
        '<path d="M0-22L9-7H5L13 3H8L15 12H0Z" fill="#2d6340"/></g>'
    )


def _oak(x: int, y: int, size: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({size})"><path d="M-2 4h4v12h-4z" fill="#5c4630"/>'
        '<circle cy="-4" r="13" fill="#417f48"/><circle cx="-3" cy="-7" r="9" fill="#579650"/></g>'
    )


def _peak(x: int, y: int, size: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({size})"><path d="M0-26L28 22H-28Z" fill="#8b7966"/>'
        '<path d="M0-26L28 22H7L1 8L5-4Z" fill="#67584b"/>'
        '<path d="M0-26L10-9L5-12L1-6L-4-12L-10-9Z" fill="#fff"/></g>'
    )


def _tower(x: int, width: int, height: int, colour: str) -> str:
    panes = "".join(
        f"M{across} {down}h3.4v4h-3.4z"
        for across in range(x + 3, x + width - 4, 6)
        for down in range(30 - height, 19, 8)
    )
    return f'<path d="M{x} 26v-{height}h{width}v{height}z" fill="{colour}"/><path d="{panes}" fill="#fff4cf"/>'


def _house(x: int) -> str:
    return (
        f'<g transform="translate({x} 30)"><path d="M-9 0v-13h18v13z" fill="#faf6ee"/>'
        '<path d="M-12-12L0-23L12-12Z" fill="#c25a45"/><path d="M-2 0v-8h4v8z" fill="#5d5670"/></g>'
    )


def _waves(*places: tuple[int, int]) -> str:
    crests = "".join(f"M{x} {y}q5 5 10 0q5 5 10 0q5 5 10 0" for x, y in places)
    return f'<path d="{crests}" stroke="#f2faff" stroke-width="2.4" stroke-linecap="round" fill="none"/>'


# Several of each, so that a map does not look stamped.
DRAWINGS: dict[Terrain, tuple[str, ...]] = {
    "field": (
        _tufts((-18, 6), (16, 16), (-4, 30)),
        _furrows(-12),
        _tufts((18, 0), (-14, 22)),
        _furrows(14) + _tufts((22, -6)),
        _tufts((-22, 14), (4, 4), (16, 28)),
    ),
    "forest": (
        _fir(-19, 0, 0.9) + _fir(18, -1, 0.95) + _fir(0, 17, 1.1),
        _oak(19, 0, 1) + _fir(-17, 2, 1) + _oak(1, 20, 1.05),
        _oak(-19, 1, 0.95) + _fir(4, 0, 0.9) + _fir(22, 11, 0.85) + _fir(-5, 23, 0.9),
    ),
    "city": (
        _tower(-27, 16, 34, "#77708c")
        + _tower(-9, 21, 46, "#5d5670")
        + _tower(14, 15, 28, "#77708c")
        + _house(-14)
        + _house(16),
    ),
    "lake": (_waves((-26, -6), (-4, 8), (-22, 22)), _waves((-6, -8), (-28, 7), (-10, 22))),
    "mountain": (_peak(17, 6, 0.72) + _peak(-8, 6, 1.05), _peak(-18, 7, 0.7) + _peak(7, 6, 1.08)),
}
