"""The `floor-plan` row of the table of kinds."""

from typing import TYPE_CHECKING

from playproof.authoring.kinds import Kind
from playproof.authoring.kinds.burncycle_components import stock_kit
from playproof.engine.burncycle.floor import Floor
from playproof.schemas.burncycle.floor_plan import FloorPlan
from playproof.validators.burncycle.components import kit_of
from playproof.validators.burncycle.floors import LaidFloor, read_floor, review_floor
from playproof.validators.document import Document

if TYPE_CHECKING:
    from playproof.authoring.printing.press import Press, Printout


def lay_out(document: Document[FloorPlan]) -> LaidFloor | None:
    return read_floor(document, kit_of(document, stock_kit()))


def _read(document: Document[FloorPlan]) -> Floor | None:
    laid = document.once(lay_out)
    return laid.floor if laid and laid.is_sound else None


def floor_of(document: Document[FloorPlan]) -> Floor:
    return document.sound(_read)


def _review(document: Document[FloorPlan]) -> None:
    review_floor(document, floor_of(document))


def _print(document: Document[FloorPlan], press: "Press") -> "Printout":
    from playproof.authoring.printing.burncycle.printouts import print_floor

    return print_floor(document, floor_of(document), press)


KIND = Kind(FloorPlan, _read, _review, _print)
