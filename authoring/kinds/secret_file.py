"""The `secret-file` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind, kind_of
from playproof.authoring.kinds.contacts_stock import STOCK
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer
from playproof.engine.core.records import Record
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.validators.components import has_all_components, own_components
from playproof.validators.contacts.secret_files import give_advice, read_secret_file
from playproof.validators.contacts.solvability import prove
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout, Section
    from playproof.validators.contacts.design import Flaw


def _read(document: Document[SecretFile]) -> Scenario | None:
    readable = [linked for linked in own_components(document) if linked.once(kind_of(linked).read)]
    is_whole = has_all_components(document) and readable == own_components(document)
    scenario = read_secret_file(
        document, Catalogue(STOCK, *(linked.model for linked in readable)) if is_whole else None
    )
    if scenario and readable:
        from playproof.validators.contacts.components import check_against_map

        for linked in readable:
            check_against_map(linked, document, scenario)
    return None if any(linked.has_errors for linked in readable) else scenario


def scenario_of(document: Document[SecretFile]) -> Scenario:
    return document.sound(_read)


def proved(document: Document[SecretFile]) -> tuple[Proof, Answer]:
    return prove(document, scenario_of(document), SolveOptions(explain=True))


def flaws_of(document: Document[SecretFile]) -> "list[Flaw]":
    from playproof.validators.contacts.design import find_flaws

    return find_flaws(document, document.once(proved)[1])


def _review(document: Document[SecretFile]) -> None:
    give_advice(document, scenario_of(document))
    document.proof, _ = document.once(proved)
    document.findings += [flaw.finding for flaw in document.once(flaws_of)]


def _solve(document: Document[SecretFile], options: SolveOptions) -> Proof:
    return prove(document, scenario_of(document), options)[0]


def _game(document: Document[SecretFile], record: Record) -> Hunt:
    return Hunt.of_record(scenario_of(document), record)


def _print(document: Document[SecretFile], press: "Press") -> "Printout":
    from playproof.authoring.printing.contacts.notes import designers_notes
    from playproof.authoring.printing.contacts.secret_files import print_secret_file

    printout = print_secret_file(document, scenario_of(document), press)
    if press.options.notes:
        printout.notes += designers_notes(printout.title, *document.once(proved), document.once(flaws_of), press)
    return printout


def _storyboard(document: Document[SecretFile], record: Record, press: "Press") -> "list[Section]":
    from playproof.authoring.printing.contacts.notes import storyboard

    return storyboard(press.text(document, ("title",), document.model.title), _game(document, record), record, press)


KIND = Kind(SecretFile, _read, _review, _print, _solve, _game, _storyboard)
