"""A theatre's grid under its satellites: the set-up as it is printed, then a winning game turn by turn."""

import textwrap
from collections.abc import Iterator
from typing import Any, cast

from playproof.authoring.kinds.theatre import operation_of
from playproof.authoring.preview.boards import SET_UP, Board, BoardMaker, Layer, Scene, Step, square
from playproof.authoring.printing.dark_agent.looks import NEUTRAL, SEAT_COLOURS, colour_of, icon_of
from playproof.authoring.printing.dark_agent.theatres import print_theatre
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.palette import AMBER
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.svg import svg_document, svg_text
from playproof.engine.core import records
from playproof.engine.dark_agent.game import COLOURS, Match, MatchState
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Scenario
from playproof.engine.dark_agent.table import Table
from playproof.schemas.cells import column_name
from playproof.schemas.language import Language, Phrase, say, verbatim
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.document import Document

# Above the grid: the columns' letters, then space.
_LETTERS, _SPACE = 30, 62
_SATELLITES_ACROSS = 3


def _card(scenario: Scenario, cell: int, name: str, icon: str, colour: str, is_known: bool = True) -> str:
    x, y = (100 * length for length in scenario.position(cell))
    ink, lines = "#fff" if is_known else colour, textwrap.wrap(name, 15, max_lines=2, placeholder="…")
    paint = f'fill="{colour}" fill-opacity="{1 if is_known else 0.14}"'
    return (
        f'<rect x="{x + 5}" y="{y + 5}" width="90" height="90" rx="7" {paint}/>'
        + icon_svg(icon, x + 50, y + 36, 38, ink)
        + "".join(svg_text(line, x + 50, y + 68 + 14 * row, 14, ink) for row, line in enumerate(lines))
    )


def _satellites(column: int, owners: tuple[int, ...]) -> Iterator[str]:
    for index, owner in enumerate(owners):
        row, place = divmod(index, _SATELLITES_ACROSS)
        x, y = 100 * column + 22 + 28 * place, 17 + 28 * row - _LETTERS - _SPACE
        yield f'<circle cx="{x}" cy="{y}" r="13" fill="{NEUTRAL if owner == NOBODY else SEAT_COLOURS[owner]}"/>'
        yield icon_svg("satellite", x, y, 17, "#fff")


def _scene(scenario: Scenario) -> Scene:
    width, top = 100 * scenario.columns, -_LETTERS - _SPACE
    body = f'<rect y="{top}" width="{width}" height="{_SPACE}" rx="7" fill="#15181d"/>'
    body += "".join(svg_text(column_name(at), 100 * at + 50, -13, 20, NEUTRAL) for at in range(scenario.columns))
    body += "".join(svg_text(row + 1, -14, 100 * row + 50, 20, NEUTRAL) for row in range(scenario.rows))
    window = -30, top - 8, width + 38, 100 * scenario.rows - top + 12
    places = map(scenario.position, range(len(scenario.zones)))
    return Scene(
        svg_document(window, body),
        {str(at): square(100 * at.column, 100 * at.row) for at in places},
    )


def _set_up(operation: Operation, language: Language) -> Step:
    scenario, diagram = operation.first, print_theatre(operation, Press(PrintOptions(), language)).art
    assert diagram
    parts = [
        _card(scenario, cell, say(look["name"], language), look["icon"], look["colour"], look["fixed"])
        for cell, look in enumerate(cast(list[dict[str, Any]], diagram.data["cells"]))
    ]
    for column in range(scenario.columns):
        parts += _satellites(column, (NOBODY,) * scenario.neutral_satellites.count(column))
    caption = Phrase("With {n} players. Pale cells are dealt.", "À {n} joueurs. Les cases pâles sont distribuées.")
    return Step(SET_UP, overlay="".join(parts), caption=caption(n=scenario.players))


def _position(operation: Operation, scenario: Scenario, table: Table, language: Language) -> str:
    parts = [part for column, owners in enumerate(table.space) for part in _satellites(column, owners)]
    for cell, index in enumerate(table.grid):
        if index != EMPTY:
            piece = scenario.pieces[index]
            icon = icon_of(piece, operation.kit)
            parts.append(_card(scenario, cell, say(piece.name, language), icon, colour_of(piece)))
    return "".join(parts)


def _turns(operation: Operation, text: str, language: Language) -> Iterator[Step]:
    """The deal, then each turn just before its spotting markers are taken off."""
    record = records.Record.parse(text)
    scenario = operation.scenarios[int(record.settings["players"].text)]
    tables = [cast(MatchState, state).table.copy() for state in records.play(Match(scenario), record)]
    first = next(index for index, table in enumerate(tables) if table.stage not in ("deal", "launch"))
    yield Step(Phrase("The deal", "La donne"), overlay=_position(operation, scenario, tables[first], language))
    for index, line in enumerate(record.actions):
        if line.text == "end":
            table, actions = tables[index], " · ".join(action.text for action in record.actions[first:index])
            title = Phrase("Round {n}, {seat}", "Manche {n}, {seat}")(n=table.round, seat=COLOURS[table.seat])
            cells = dict.fromkeys(str(scenario.position(cell)) for cell in table.spotted)
            spotted = Layer("spotted", Phrase("Spotted cells", "Cases repérées"), AMBER, cells)
            yield Step(title, 0, _position(operation, scenario, table, language), verbatim(actions), [spotted])
            first = index + 1
    if rest := " · ".join(action.text for action in record.actions[first:]):
        yield Step(Phrase("The end", "La fin"), 0, _position(operation, scenario, tables[-1], language), verbatim(rest))


def _draw(document: Document[Any], language: Language) -> Board:
    operation = operation_of(document)
    record = document.proof and document.proof.record
    steps = [_set_up(operation, language), *(_turns(operation, record, language) if record else ())]
    return Board([_scene(operation.first)], steps)


BOARD = BoardMaker(_draw)
