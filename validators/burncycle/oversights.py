"""Warns of what a mission may hold, but seldom on purpose."""

import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from playproof.engine.burncycle.floor import Floor
from playproof.schemas import limits
from playproof.schemas.burncycle.components import BY_NAME
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import Phrase, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.players import in_short
from playproof.schemas.values import canonical_name
from playproof.validators.burncycle import codes
from playproof.validators.burncycle.floors import LaidFloor
from playproof.validators.components import has_all_components, own_components
from playproof.validators.diagnostics import Label
from playproof.validators.document import Document

_MISSIONS_OWN = [key for key in (*BY_NAME, "replaces", "network", "dice", "numbers") if key != "rooms"]


def check_oversights(document: Document[Mission], plans: Sequence[LaidFloor | None]) -> None:
    _check_components(document)
    for index, plan in enumerate(plans[: limits.FLOORS]):
        _check_players(document, index)
        if plan:
            _check_room_names(document, index, plan.floor)
            _check_order(document, index)


def _check_order(document: Document[Mission], index: int) -> None:
    below, plan = (document.linked.get(("floors", at, "plan")) for at in (index - 1, index))
    plans = [document.linked.get(("floors", at, "plan")) for at in range(len(document.model.floors))]
    numbers = [one.model.floor for one in plans if one and one.model.given("floor")]
    if document.model.start.room and len(numbers) == len(plans) and all(high > low for high, low in pairwise(numbers)):
        # The team starts inside, and works its way down.
        return
    if below and plan and below.intact("floor") and plan.intact("floor") and plan.model.floor <= below.model.floor:
        said = Phrase("it is floor {n}", "c’est l’étage {n}")(n=plan.model.floor)
        unsaid = Phrase("with no `floor`, it is floor 1", "sans `floor`, c’est l’étage 1")
        label = Label(plan.span("floor"), said) if plan.model.given("floor") else Label(plan.span("name"), unsaid)
        floors = {"floor": plan.model.floor, "before": below.model.floor}
        document.report(codes.FLOOR_ORDER, ("floors", index, "plan"), related=[label], **floors)


def _check_components(document: Document[Mission]) -> None:
    seen = set(own_components(document))
    for at, plan in document.linked.items() if has_all_components(document) else ():
        for box in own_components(plan):
            if box not in seen and not box.stock and (keys := box.model.given(*_MISSIONS_OWN)):
                file = Path(os.path.relpath(box.path, document.path.parent)).as_posix()
                document.report(codes.PLAN_ONLY, at, file=quoted(file), keys=listed(map(quoted, keys)))
            seen.add(box)


def _check_players(document: Document[Mission], index: int) -> None:
    counts = document.model.player_counts
    for place, objective in enumerate(document.model.floors[index].objectives):
        if set(objective.players).isdisjoint(counts) and document.intact("players"):
            path = ("floors", index, "objectives", place, "players")
            document.report(codes.NEVER_APPLIES, path, players=in_short(counts))


def _rooms_named(mission: Mission, index: int) -> Iterator[tuple[KeyPath, str]]:
    if mission.start.room and not index:
        yield ("start", "room"), mission.start.room
    for at, aim in mission.aims(index):
        for path, goal in aim.goals(at):
            for place, name in enumerate(goal.place.room if goal.place and not goal.place.cells else ()):
                yield (*path, goal.verb, "room", place), name


def _check_room_names(document: Document[Mission], index: int, floor: Floor) -> None:
    for path, name in _rooms_named(document.model, index):
        cells = [floor.names[min(room.cells)] for room in floor.rooms if canonical_name(name) in room.aliases]
        if len(cells) > 1:
            document.report(codes.SHARED_NAME, path, name=quoted(name), n=len(cells), cells=listed(cells, most=4))
