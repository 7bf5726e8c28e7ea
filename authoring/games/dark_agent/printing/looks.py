"""How a theatre looks: the colours and icons of its cards, and its grid as SVG for notes, preview and heat maps."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from playproof.authoring.printing.icons import icon_svg, stock_icons
from playproof.authoring.printing.palette import RED, WHITE
from playproof.authoring.printing.svg import svg_disc, svg_document, svg_text
from playproof.engine.dark_agent.scenario import DECKS, NOBODY, Piece, Scenario
from playproof.engine.dark_agent.table import Table
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.cells import column_name
from playproof.schemas.language import Language, Phrase, say
from playproof.validators.dark_agent.catalogue import Catalogue
from playproof.validators.dark_agent.theatres import POSTS, Operation

GAME = "Dark Agent"
SEAT_COLOURS = ("#1f63b5", "#1f7f4a", "#c0362c", "#a87400")
NEUTRAL = "#69727d"
CELL = 100
# Above the grid: the columns' letters, then space.
_LETTERS, _SPACE = 30, 62
SPACE_TOP = -_LETTERS - _SPACE
_SATELLITES_ACROSS = 3


class Look(NamedTuple):
    name: Phrase
    colour: str
    icon: str
    # On the set-up diagram: whether the card is known, or dealt.
    fixed: bool = True


TYPES = {
    "agent": Look(Phrase("Agent", "Agent"), NEUTRAL, "spy"),
    "neutral": Look(Phrase("Agent of no agency", "Agent sans agence"), NEUTRAL, "spy"),
    "sentinel": Look(Phrase("Guard", "Garde"), "#5b4a3a", "sentry"),
    "dark-agent": Look(Phrase("Most wanted", "Ennemi public"), "#15181d", "spy"),
    "special": Look(Phrase("Special", "Carte spéciale"), "#6d3fa0", "star"),
    "equipment": Look(Phrase("Equipment", "Équipement"), "#17707a", "gear"),
    "objective": Look(Phrase("Objective", "Objectif"), "#c2560f", "flag"),
}
ZONE_NAMES = {
    "dark_agent": Phrase("Dark Agent", "Dark Agent"),
    "neutrals": Phrase("Agents", "Agents"),
    "equipment": Phrase("Equipment", "Équipement"),
    "objectives": Phrase("Objectives", "Objectifs"),
    "specials": Phrase("Specials, sentinels", "Spéciales, sentinelles"),
}
_EFFECT_ICONS = {
    "attack": "sword",
    "boost": "bolt",
    "protect": "shield",
    "ignore-guards": "dynamite",
    "super-satellites": "satellite",
    "double-agent": "mask",
    "vote": "briefcase",
    "attempts": "binoculars",
    "borrow-satellite": "briefcase",
    "snipe": "crosshair",
    "reinforce": "parachute",
    "swap": "jet-pack",
    "move": "news-camera",
}


def colour_of(piece: Piece) -> str:
    return TYPES[piece.type].colour if piece.owner == NOBODY else SEAT_COLOURS[piece.owner]


def icon_of(piece: Piece, catalogue: Catalogue) -> str:
    """An unknown icon is reported where the card is printed."""
    own = catalogue.cards[piece.key].card.icon
    return own if own and own in stock_icons() else _EFFECT_ICONS.get(piece.effect, TYPES[piece.type].icon)


def set_up_looks(operation: Operation) -> list[Look]:
    """For each cell: its fixed card, its player's agent, or its zone."""
    scenario, looks = operation.first, []
    for cell, (zone, symbol) in enumerate(zip(scenario.zones, operation.grid.symbols, strict=True)):
        look = TYPES[DECKS[zone][0]]
        if cell in scenario.fixed:
            piece = scenario.pieces[scenario.fixed[cell]]
            looks.append(Look(piece.name, colour_of(piece), icon_of(piece, operation.catalogue)))
        elif symbol in POSTS and (seat := POSTS.index(symbol)) < max(operation.scenarios):
            looks.append(Look(COLOURS[seat], SEAT_COLOURS[seat], look.icon))
        else:
            looks.append(look._replace(name=ZONE_NAMES[zone], fixed=False))
    return looks


def corner(scenario: Scenario, cell: int) -> tuple[int, int]:
    at = scenario.position(cell)
    return CELL * at.column, CELL * at.row


def card_at(x: int, y: int, look: Look, language: Language) -> str:
    name, colour, icon, is_known = look
    ink, lines = WHITE if is_known else colour, textwrap.wrap(say(name, language), 15, max_lines=2, placeholder="…")
    paint = f'fill="{colour}" fill-opacity="{1 if is_known else 0.14}"'
    return (
        f'<rect x="{x + 5}" y="{y + 5}" width="90" height="90" rx="7" {paint}/>'
        + icon_svg(icon, x + 50, y + 36, 38, ink)
        + "".join(svg_text(line, x + 50, y + 68 + 14 * row, 14, ink) for row, line in enumerate(lines))
    )


def captured(scenario: Scenario, cell: int, card: str, stamp: str, catalogue: Catalogue, language: Language) -> str:
    """The ghost of a card, on the cell that it was taken from."""
    piece, (x, y) = scenario.pieces[card], corner(scenario, cell)
    ghost = card_at(x, y, Look(piece.name, colour_of(piece), icon_of(piece, catalogue), False), language)
    band = f'<rect x="{x + 8}" y="{y + 8}" width="84" height="20" rx="4" fill="{RED}"/>'
    return ghost + band + svg_text(stamp, x + 50, y + 18, 16, WHITE)


def _satellites(column: int, owners: tuple[int, ...]) -> Iterator[str]:
    for index, owner in enumerate(owners):
        row, place = divmod(index, _SATELLITES_ACROSS)
        x, y = CELL * column + 22 + 28 * place, 17 + 28 * row - _LETTERS - _SPACE
        yield svg_disc(x, y, 13, NEUTRAL if owner == NOBODY else SEAT_COLOURS[owner], rim_width=0)
        yield icon_svg("satellite", x, y, 17, WHITE)


def zones(operation: Operation, language: Language) -> str:
    """The set-up before the deal, at the lowest player count, to lay over the `frame`."""
    scenario = operation.first
    parts = [card_at(*corner(scenario, cell), look, language) for cell, look in enumerate(set_up_looks(operation))]
    for column in range(scenario.columns):
        parts += _satellites(column, (NOBODY,) * scenario.neutral_satellites.count(column))
    return "".join(parts)


def position(table: Table, catalogue: Catalogue, language: Language) -> str:
    """The cards and satellites of a game under way, to lay over the `frame`."""
    parts = [part for column, owners in enumerate(table.space) for part in _satellites(column, owners)]
    for cell, card in enumerate(table.grid):
        if card:
            piece = table.piece_at(cell)
            parts.append(
                card_at(
                    *corner(table.scenario, cell),
                    Look(piece.name, colour_of(piece), icon_of(piece, catalogue)),
                    language,
                )
            )
    return "".join(parts)


def frame(columns: int, rows: int, overlay: str = "", with_space: bool = True) -> str:
    """Space, and the names of the columns and rows."""
    width, top = CELL * columns, -_LETTERS - _SPACE * with_space
    night = TYPES["dark-agent"].colour
    body = f'<rect y="{top}" width="{width}" height="{_SPACE}" rx="7" fill="{night}"/>' if with_space else ""
    body += "".join(svg_text(column_name(at), CELL * at + 50, -13, 20, NEUTRAL) for at in range(columns))
    body += "".join(svg_text(row + 1, -14, CELL * row + 50, 20, NEUTRAL) for row in range(rows))
    return svg_document((-30, top - 8, width + 38, CELL * rows - top + 12), body + overlay)
