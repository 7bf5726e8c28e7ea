"""The `burncycle-mission` row of the table of kinds."""

from dataclasses import replace
from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.kinds.burncycle_components import stock_kit
from playproof.authoring.kinds.floor_plan import lay_out
from playproof.authoring.usage import one_of
from playproof.engine.burncycle.game import FORMAT_BEFORE_ERRATA, RECORD_FORMAT, Infiltration
from playproof.engine.core.records import Record
from playproof.schemas.burncycle.mission import DIFFICULTIES, PLAYER_COUNTS, Mission
from playproof.validators.burncycle.components import kit_of
from playproof.validators.burncycle.missions import Heist, give_advice, read_mission
from playproof.validators.burncycle.oversights import check_oversights
from playproof.validators.burncycle.solvability import Answer, prove
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def _read(document: Document[Mission]) -> Heist | None:
    plans = [document.linked.get(("floors", index, "plan")) for index in range(len(document.model.floors))]
    laid = [plan.once(lay_out) if plan else None for plan in plans]
    check_oversights(document, laid)
    return read_mission(document, laid, kit_of(document, stock_kit()))


def heist_of(document: Document[Mission]) -> Heist:
    return document.sound(_read)


def _proved(document: Document[Mission]) -> tuple[Proof, list[Answer]]:
    return prove(document, heist_of(document), SolveOptions(explain=True))


def _review(document: Document[Mission]) -> None:
    give_advice(document, heist_of(document).scenario(document.model.player_counts[0]))
    document.proof, _ = document.once(_proved)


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
    return Infiltration(heist.scenario(int(chosen["players"]), difficulty), chosen["format"])


def _print(document: Document[Mission], press: "Press") -> "Printout":
    from playproof.authoring.printing.burncycle.notes import notes
    from playproof.authoring.printing.burncycle.printouts import print_mission

    printout = print_mission(document, heist_of(document), press)
    if press.options.notes and not press.measuring:
        printout.notes += notes(printout.title, *document.once(_proved), press)
    return printout


KIND = Kind(Mission, _read, _review, _print, _solve, _game)
