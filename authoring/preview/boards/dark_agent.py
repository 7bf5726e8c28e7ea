"""A theatre's grid under its satellites: the set-up as it is printed, then a winning game turn by turn."""

from collections.abc import Iterator
from typing import Any

from playproof.authoring.kinds.theatre import operation_of
from playproof.authoring.preview.boards import SET_UP, Board, BoardMaker, Layer, Scene, Step, square
from playproof.authoring.printing.dark_agent import grid_picture
from playproof.authoring.printing.palette import AMBER
from playproof.engine.core import records
from playproof.engine.dark_agent.game import COLOURS, SETTING_UP, Match
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.table import Table
from playproof.schemas.language import Language, Phrase, verbatim
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.document import Document


def _scene(scenario: Scenario) -> Scene:
    cells = range(len(scenario.zones))
    spots = {str(scenario.position(cell)): square(*grid_picture.corner(scenario, cell)) for cell in cells}
    return Scene(grid_picture.frame(scenario), spots)


def _set_up(operation: Operation, language: Language) -> Step:
    caption = Phrase("With {n} players. Pale cells are dealt.", "À {n} joueurs. Les cases pâles sont distribuées.")
    return Step(SET_UP, overlay=grid_picture.zones(operation, language), caption=caption(n=operation.first.players))


def _turns(operation: Operation, text: str, language: Language) -> Iterator[Step]:
    """The deal, then each turn just before its spotting markers are taken off."""
    scenario, lines = operation.first, [line.text for line in records.Record.parse(text).actions]
    tables = Match(scenario).tables(text)

    def drawn(table: Table) -> str:
        return grid_picture.position(scenario, operation.kit, table, language)

    first = next(index for index, table in enumerate(tables) if table.stage not in SETTING_UP)
    yield Step(Phrase("The deal", "La donne"), overlay=drawn(tables[first]))
    for index, (line, table) in enumerate(zip(lines, tables, strict=False)):
        if line == "end":
            title = Phrase("Round {n}, {seat}", "Manche {n}, {seat}")(n=table.round, seat=COLOURS[table.seat])
            cells = dict.fromkeys(str(scenario.position(cell)) for cell in table.spotted)
            spotted = Layer("spotted", Phrase("Spotted cells", "Cases repérées"), AMBER, cells)
            yield Step(title, 0, drawn(table), verbatim(" · ".join(lines[first:index])), [spotted])
            first = index + 1
    if rest := " · ".join(lines[first:]):
        yield Step(Phrase("The end", "La fin"), 0, drawn(tables[-1]), verbatim(rest))


def _draw(document: Document[Any], language: Language) -> Board:
    operation = operation_of(document)
    record = document.proof and document.proof.record
    steps = [_set_up(operation, language), *(_turns(operation, record, language) if record else ())]
    return Board([_scene(operation.first)], steps)


BOARD = BoardMaker(_draw)
