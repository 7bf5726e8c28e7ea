"""Draws a theatre's grid under its satellites as SVG, for the notes, the preview and heat maps."""

import textwrap
from collections.abc import Iterator

from playproof.authoring.games.dark_agent.printing.looks import (
    NEUTRAL,
    SEAT_COLOURS,
    TYPES,
    Look,
    colour_of,
    icon_of,
    set_up_looks,
)
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import WHITE
from playproof.authoring.printing.svg import svg_disc, svg_document, svg_text
from playproof.engine.dark_agent.scenario import NOBODY, Scenario
from playproof.engine.dark_agent.table import Table
from playproof.schemas.cells import column_name
from playproof.schemas.language import Language, say
from playproof.validators.dark_agent.kit import Kit
from playproof.validators.dark_agent.theatres import Operation

CELL = 100
# Above the grid: the columns' letters, then space.
_LETTERS, _SPACE = 30, 62
_SATELLITES_ACROSS = 3


def corner(scenario: Scenario, cell: int) -> tuple[int, int]:
    at = scenario.position(cell)
    return CELL * at.column, CELL * at.row


def _card(scenario: Scenario, cell: int, look: Look, language: Language) -> str:
    (x, y), (name, colour, icon, is_known) = corner(scenario, cell), look
    ink, lines = WHITE if is_known else colour, textwrap.wrap(say(name, language), 15, max_lines=2, placeholder="…")
    paint = f'fill="{colour}" fill-opacity="{1 if is_known else 0.14}"'
    return (
        f'<rect x="{x + 5}" y="{y + 5}" width="90" height="90" rx="7" {paint}/>'
        + icon_svg(icon, x + 50, y + 36, 38, ink)
        + "".join(svg_text(line, x + 50, y + 68 + 14 * row, 14, ink) for row, line in enumerate(lines))
    )


def _satellites(column: int, owners: tuple[int, ...]) -> Iterator[str]:
    for index, owner in enumerate(owners):
        row, place = divmod(index, _SATELLITES_ACROSS)
        x, y = CELL * column + 22 + 28 * place, 17 + 28 * row - _LETTERS - _SPACE
        yield svg_disc(x, y, 13, NEUTRAL if owner == NOBODY else SEAT_COLOURS[owner], rim_width=0)
        yield icon_svg("satellite", x, y, 17, WHITE)


def zones(operation: Operation, language: Language) -> str:
    """The set-up before the deal, at the lowest player count, to lay over the `frame`."""
    scenario = operation.first
    parts = [_card(scenario, cell, look, language) for cell, look in enumerate(set_up_looks(operation))]
    for column in range(scenario.columns):
        parts += _satellites(column, (NOBODY,) * scenario.neutral_satellites.count(column))
    return "".join(parts)


def position(table: Table, kit: Kit, language: Language) -> str:
    """The cards and satellites of a game under way, to lay over the `frame`."""
    parts = [part for column, owners in enumerate(table.space) for part in _satellites(column, owners)]
    for cell, card in enumerate(table.grid):
        if card:
            piece = table.piece_at(cell)
            parts.append(_card(table.scenario, cell, Look(piece.name, colour_of(piece), icon_of(piece, kit)), language))
    return "".join(parts)


def frame(scenario: Scenario, overlay: str = "", with_space: bool = True) -> str:
    """Space, and the names of the columns and rows."""
    width, top = CELL * scenario.columns, -_LETTERS - _SPACE * with_space
    night = TYPES["dark-agent"].colour
    body = f'<rect y="{top}" width="{width}" height="{_SPACE}" rx="7" fill="{night}"/>' if with_space else ""
    body += "".join(svg_text(column_name(at), CELL * at + 50, -13, 20, NEUTRAL) for at in range(scenario.columns))
    body += "".join(svg_text(row + 1, -14, CELL * row + 50, 20, NEUTRAL) for row in range(scenario.rows))
    return svg_document((-30, top - 8, width + 38, CELL * scenario.rows - top + 12), body + overlay)
