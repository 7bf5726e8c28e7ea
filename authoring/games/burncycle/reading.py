"""Reads, reviews and solves the documents of burncycle."""

from dataclasses import replace
from functools import cache

from playproof.authoring.kinds import Reader
from playproof.authoring.loading.stock import stock_values
from playproof.authoring.usage import one_of
from playproof.engine.burncycle.floor import Floor
from playproof.engine.burncycle.game import FORMAT_BEFORE_ERRATA, RECORD_FORMAT, Infiltration
from playproof.engine.burncycle.scenario import STOCK_CAPTAIN
from playproof.engine.core.records import Record
from playproof.schemas.burncycle.components import Components
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.schemas.burncycle.mission import DIFFICULTIES, PLAYER_COUNTS, Mission
from playproof.validators.burncycle.components import check_recounts, kit_of, read_components
from playproof.validators.burncycle.floors import LaidFloor, read_floor, review_floor
from playproof.validators.burncycle.missions import Heist, give_advice, read_mission
from playproof.validators.burncycle.oversights import check_oversights
from playproof.validators.burncycle.own_rules import review_own_rules
from playproof.validators.burncycle.solvability import Answer, prove
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

_STOCK_FILES = ("basics", "rooms", "security", "robots", "decks")


@cache
def stock_kit(with_errata: bool = True) -> Components:
    names = (*_STOCK_FILES, "errata") if with_errata else _STOCK_FILES
    first, *others = (Components.model_validate(stock_values("burncycle/components", name)) for name in names)
    return first.overlaid(others)


def _read_components(document: Document[Components]) -> Components | None:
    check_recounts(document, stock_kit())
    return read_components(document)


def lay_out(document: Document[FloorPlan]) -> LaidFloor | None:
    return read_floor(document, kit_of(document, stock_kit()))


def _read_floor(document: Document[FloorPlan]) -> Floor | None:
    laid = document.once(lay_out)
    return laid.floor if laid and laid.is_sound else None


def floor_of(document: Document[FloorPlan]) -> Floor:
    return document.sound(_read_floor)


def _review_floor(document: Document[FloorPlan]) -> None:
    review_floor(document, floor_of(document))


def read_scenario(document: Document[Mission]) -> Heist | None:
    plans = [document.linked.get(("floors", index, "plan")) for index in range(len(document.model.floors))]
    laid = [plan.once(lay_out) if plan else None for plan in plans]
    check_oversights(document, laid)
    return read_mission(document, laid, kit_of(document, stock_kit()))


def heist_of(document: Document[Mission]) -> Heist:
    return document.sound(read_scenario)


def drawn_captains(document: Document[Mission]) -> dict[str, Heist]:
    """The mission under each captain that may be drawn for it, starting with the one that it is solved against.

    If it names none, these are the stock captains with whom it can be set up.
    """
    mission = document.model
    heists = {mission.captain or STOCK_CAPTAIN: heist_of(document)}
    for name in [name for name in stock_kit().captains if not mission.captain and name not in heists]:
        # What is wrong with another captain is no mistake of the designer's, so it is reported to copies.
        named = document.afresh()
        named.model = mission.model_copy(update={"captain": name})
        named.linked = {at: replace(one, findings=[]) for at, one in document.linked.items()}
        if heist := read_scenario(named):
            heists[name] = heist
    return heists


def proved(document: Document[Mission]) -> tuple[Proof, list[Answer]]:
    return prove(document, heist_of(document), SolveOptions(explain=True))


def _review(document: Document[Mission]) -> None:
    scenario = heist_of(document).scenario(document.model.player_counts[0])
    give_advice(document, scenario)
    review_own_rules(document, scenario)
    document.proof, _ = document.once(proved)


def _solve(document: Document[Mission], options: SolveOptions) -> Proof:
    if options.players is not None:
        one_of("--players", options.players, PLAYER_COUNTS)
    return prove(document, heist_of(document), options)[0]


def _game(document: Document[Mission], record: Record) -> Infiltration:
    mission = document.model
    counts = [str(players) for players in dict.fromkeys([*mission.player_counts, *PLAYER_COUNTS])]
    difficulties: list[str] = list(dict.fromkeys([mission.difficulty, *DIFFICULTIES]))
    formats = [RECORD_FORMAT, FORMAT_BEFORE_ERRATA]
    chosen = record.chosen({"format": formats, "players": counts, "difficulty": difficulties})
    (difficulty,) = (known for known in DIFFICULTIES if known == chosen["difficulty"])
    heist = heist_of(document)
    if chosen["format"] == FORMAT_BEFORE_ERRATA:
        heist = replace(heist, kit=kit_of(document, stock_kit(with_errata=False)))
    return Infiltration.begin(heist.scenario(int(chosen["players"]), difficulty), chosen["format"])


COMPONENTS = Reader(Components, _read_components)
FLOORS = Reader(FloorPlan, _read_floor, _review_floor)
MISSIONS = Reader(Mission, read_scenario, _review, _solve, _game)
