"""The `secret-file` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.kinds.hex_map import stock_components
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer
from playproof.engine.core.records import Record
from playproof.schemas.secret_file import SecretFile
from playproof.validators.contacts.secret_files import give_advice, read_secret_file
from playproof.validators.contacts.solvability import prove
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[SecretFile]) -> Scenario | None:
    return read_secret_file(document, stock_components())


def _scenario(document: Document[SecretFile]) -> Scenario:
    scenario = document.once(_read)
    assert scenario
    return scenario


def _proved(document: Document[SecretFile]) -> tuple[Proof, Answer]:
    return prove(document, _scenario(document), SolveOptions(explain=True))


def _review(document: Document[SecretFile]) -> None:
    give_advice(document, _scenario(document))
    document.proof, _ = document.once(_proved)


def _solve(document: Document[SecretFile], options: SolveOptions) -> Proof:
    return prove(document, _scenario(document), options)[0]


def _game(document: Document[SecretFile], record: Record) -> Hunt:
    record.chosen({"agents": ["off"]})
    return Hunt(_scenario(document))


def _print(document: Document[SecretFile], press: "Press") -> "Printout":
    from playproof.authoring.printing.contacts.secret_files import print_secret_file

    return print_secret_file(document, _scenario(document), *document.once(_proved), press)


KIND = Kind(SecretFile, _read, _review, _print, _solve, _game)
