"""Reads, reviews and solves the documents of Dark Agent."""

from collections.abc import Iterable
from functools import cache

from playproof.authoring.kinds import Reader
from playproof.authoring.loading.stock import open_stock
from playproof.authoring.usage import one_of
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.schemas.dark_agent.components import Components
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.validators.components import own_components
from playproof.validators.dark_agent.catalogue import Catalogue
from playproof.validators.dark_agent.flaws import review_theatre
from playproof.validators.dark_agent.solvability import prove
from playproof.validators.dark_agent.theatres import Operation, read_theatre
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions


@cache
def _base() -> Document[Components]:
    return open_stock(Components, "dark-agent/components", "base")


def catalogue_with(documents: Iterable[Document[Components]]) -> Catalogue:
    catalogue = Catalogue()
    for document in (_base(), *documents):
        catalogue.add(document)
    return catalogue


def read_catalogue(document: Document[Components]) -> Catalogue | None:
    catalogue = catalogue_with([document])
    return None if document.has_errors else catalogue


def read_scenario(document: Document[Theatre]) -> Operation | None:
    return read_theatre(document, catalogue_with(own_components(document)))


def operation_of(document: Document[Theatre]) -> Operation:
    return document.sound(read_scenario)


def _solve(document: Document[Theatre], options: SolveOptions) -> Proof:
    operation = operation_of(document)
    if options.players is not None:
        one_of("--players", options.players, list(operation.scenarios))
    return prove(operation, options)


def proved(document: Document[Theatre]) -> Proof:
    return _solve(document, SolveOptions(explain=True))


def _review(document: Document[Theatre]) -> None:
    document.proof = document.once(proved)
    review_theatre(operation_of(document), document.proof.finding)


def _game(document: Document[Theatre], record: Record) -> Espionage:
    scenarios = operation_of(document).scenarios
    chosen = record.chosen({"players": [str(players) for players in scenarios]})
    return Espionage.begin(scenarios[int(chosen["players"])])


COMPONENTS = Reader(Components, read_catalogue)
THEATRES = Reader(Theatre, read_scenario, _review, _solve, _game)
