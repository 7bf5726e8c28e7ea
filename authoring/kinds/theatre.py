"""The `theatre` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.kinds.dark_agent_components import kit_with
from playproof.authoring.usage import one_of
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.validators.components import own_components
from playproof.validators.dark_agent.flaws import review_theatre
from playproof.validators.dark_agent.solvability import prove
from playproof.validators.dark_agent.theatres import Operation, read_theatre
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[Theatre]) -> Operation | None:
    return read_theatre(document, kit_with(own_components(document)))


def operation_of(document: Document[Theatre]) -> Operation:
    return document.sound(_read)


def _solve(document: Document[Theatre], options: SolveOptions) -> Proof:
    operation = operation_of(document)
    if options.players is not None:
        one_of("--players", options.players, list(operation.scenarios))
    return prove(operation, options)


def _proved(document: Document[Theatre]) -> Proof:
    return _solve(document, SolveOptions(explain=True))


def _review(document: Document[Theatre]) -> None:
    document.proof = document.once(_proved)
    review_theatre(operation_of(document), document.proof.finding)


def _game(document: Document[Theatre], record: Record) -> Espionage:
    scenarios = operation_of(document).scenarios
    chosen = record.chosen({"players": [str(players) for players in scenarios]})
    return Espionage.begin(scenarios[int(chosen["players"])])


def _print(document: Document[Theatre], press: "Press") -> "Printout":
    from playproof.authoring.printing.dark_agent.notes import notes
    from playproof.authoring.printing.dark_agent.theatres import print_theatre

    printout = print_theatre(operation_of(document), press)
    if press.options.notes and not press.measuring:
        printout.notes += notes(printout.title, operation_of(document), document.once(_proved), press)
    return printout


KIND = Kind(Theatre, _read, _review, _print, _solve, _game)
