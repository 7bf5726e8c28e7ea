"""A theatre's grid under its satellites: the set-up as it is printed, then a winning game turn by turn."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from playproof.authoring.games.dark_agent.printing import looks
from playproof.authoring.games.dark_agent.reading import operation_of
from playproof.authoring.preview.boards import SET_UP, Board, Layer, Scene, Step, square
from playproof.authoring.printing.palette import AMBER
from playproof.engine.core import records
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.turns import END, ORBIT
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.language import Language, Phrase, verbatim
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.document import Document


def _scene(scenario: Scenario) -> Scene:
    cells = range(len(scenario.zones))
    spots = {str(scenario.position(cell)): square(*looks.corner(scenario, cell)) for cell in cells}
    return Scene(looks.frame(scenario), spots)


def _set_up(operation: Operation, language: Language) -> Step:
    caption = Phrase("With {n} players. Pale cells are dealt.", "À {n} joueurs. Les cases pâles sont distribuées.")
    return Step(SET_UP, overlay=looks.zones(operation, language), caption=caption(n=operation.first.players))


def _turns(operation: Operation, text: str, language: Language) -> Iterator[Step]:
    """The deal, then each turn just before its spotting markers are taken off."""
    played = records.play(Espionage.begin(operation.first), Record.parse(text))
    table, lines = next(table for _, table in played if table.question == ORBIT), list[str]()
    drawn = partial(looks.position, catalogue=operation.catalogue, language=language)
    yield Step(Phrase("The deal", "La donne"), overlay=drawn(table))
    for action, after in played:
        if action == END:
            title = Phrase("Round {n}, {seat}", "Manche {n}, {seat}")(n=table.round, seat=COLOURS[table.seat])
            cells = dict.fromkeys(map(table.cell_name, table.spotted))
            spotted = Layer("spotted", Phrase("Spotted cells", "Cases repérées"), AMBER, cells)
            yield Step(title, 0, drawn(table), verbatim(" · ".join(lines)), [spotted])
        table, lines = after, [] if action == END else [*lines, table.line(action)]
    if lines:
        yield Step(Phrase("The end", "La fin"), 0, drawn(table), verbatim(" · ".join(lines)))


def draw(document: Document[Any], language: Language) -> Board:
    operation = operation_of(document)
    record = document.proof and document.proof.record
    steps = [_set_up(operation, language), *(_turns(operation, record, language) if record else ())]
    return Board([_scene(operation.first)], steps)
