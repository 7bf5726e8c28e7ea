"""Reads, reviews and solves the documents of 1ers Contacts."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.kinds import Reader
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer
from playproof.engine.core.records import Record
from playproof.schemas.contacts.hex_map import HexMap, OwnTerrain
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.model import KeyPath
from playproof.validators.components import has_all_components, own_components
from playproof.validators.contacts.maps import DrawnMap, read_map, review_map
from playproof.validators.contacts.secret_files import give_advice, read_secret_file
from playproof.validators.contacts.solvability import prove
from playproof.validators.contacts.terrains import check_icons, terrains_of
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Components
    from playproof.validators.contacts.design import Flaw


def read_components(document: "Document[Components]") -> "Components | None":
    from playproof.authoring.printing.icons import stock_icons
    from playproof.validators.contacts.components import check_components

    check_components(document, stock_icons())
    return None if document.tree.damaged or document.has_errors else document.model


def _check_terrain_icons(document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain]) -> None:
    if any(terrain.icon for terrain in terrains.values()):
        from playproof.authoring.printing.icons import stock_icons

        check_icons(document, at, terrains, stock_icons())


def _read_map(document: Document[HexMap]) -> DrawnMap | None:
    drawn = document.once(read_map)
    _check_terrain_icons(document, ("terrains",), document.model.terrains)
    return drawn if drawn and drawn.is_sound else None


def drawn_map_of(document: Document[HexMap]) -> DrawnMap:
    return document.sound(_read_map)


def _review_map(document: Document[HexMap]) -> None:
    review_map(drawn_map_of(document), STOCK.rules)


def read_scenario(document: Document[SecretFile]) -> Scenario | None:
    readable = [linked for linked in own_components(document) if linked.once(read_components)]
    is_whole = has_all_components(document) and readable == own_components(document)
    catalogue = Catalogue(STOCK, *(linked.model for linked in readable), terrains=terrains_of(document))
    _check_terrain_icons(document, ("event", "terrains"), document.model.event.terrains)
    scenario = read_secret_file(document, catalogue if is_whole else None)
    if scenario and readable:
        from playproof.validators.contacts.components import check_against_map

        for linked in readable:
            check_against_map(linked, document, scenario)
    return None if any(linked.has_errors for linked in readable) else scenario


def scenario_of(document: Document[SecretFile]) -> Scenario:
    return document.sound(read_scenario)


def proved(document: Document[SecretFile]) -> tuple[Proof, Answer]:
    return prove(document, scenario_of(document), SolveOptions(explain=True))


def flaws_of(document: Document[SecretFile]) -> "list[Flaw]":
    from playproof.validators.contacts.design import find_flaws

    return find_flaws(document, document.once(proved)[1])


def _review(document: Document[SecretFile]) -> None:
    give_advice(document, scenario_of(document))
    if scenario_of(document).file.event.triggers:
        from playproof.validators.contacts.idle_triggers import warn_of_idle

        warn_of_idle(document, scenario_of(document))
    document.proof, _ = document.once(proved)
    document.findings += [flaw.finding for flaw in document.once(flaws_of)]


def _solve(document: Document[SecretFile], options: SolveOptions) -> Proof:
    return prove(document, scenario_of(document), options)[0]


def game_of(document: Document[SecretFile], record: Record) -> Hunt:
    return Hunt.of_record(scenario_of(document), record)


MAPS = Reader(HexMap, _read_map, _review_map)
SECRET_FILES = Reader(SecretFile, read_scenario, _review, _solve, game_of)
