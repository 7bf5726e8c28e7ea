"""A floor plan, or a mission's floors and the planner's win, with what the guards see."""

from collections.abc import Iterator
from typing import Any

from playproof.authoring.games.burncycle.printing.plans import with_setup
from playproof.authoring.games.burncycle.reading import stock_kit
from playproof.authoring.games.burncycle.tabletop import position, scene_of, sight_layers
from playproof.authoring.kinds import reader_of
from playproof.authoring.preview.boards import Board, Step
from playproof.engine.burncycle.floor import Floor
from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.journal import journal_of
from playproof.engine.burncycle.rules.awareness import sight
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core import records
from playproof.schemas.language import Language, Phrase
from playproof.validators.burncycle.components import kit_of
from playproof.validators.burncycle.missions import Heist, keenest_range
from playproof.validators.burncycle.solvability import round_line
from playproof.validators.document import Document

_FLOOR = Phrase("Floor {n}", "Étage {n}")


def draw(document: Document[Any], language: Language) -> Board:
    read = document.once(reader_of(document).read)
    if isinstance(read, Floor):
        return Board([scene_of(read)], [_bare_floor(document, read)])
    assert isinstance(read, Heist)
    scenario = read.scenario(read.mission.player_counts[0])
    played = (
        list(_rounds(scenario, document.proof.record, language)) if document.proof and document.proof.record else []
    )
    steps = [
        step
        for storey in range(len(scenario.levels))
        for step in (_set_up(scenario, storey), *(step for step in played if step.scene == storey))
    ]
    return Board([scene_of(level.floor) for level in scenario.levels], steps)


def _bare_floor(document: Document[Any], floor: Floor) -> Step:
    guards = kit_of(document, stock_kit()).guards.values()
    keenest = max((guard.range for guard in guards if guard.level == floor.number and guard.count), default=0)
    posts = [*floor.posts, *(post for room in floor.rooms for post in room.posts if post.mandatory)]
    caption = Phrase(
        "As if this floor's keenest guard stood on every red post.",
        "Comme si le garde le plus vigilant de l’étage occupait chaque poste rouge.",
    )
    sights = [floor.sight(post.cell, post.facing, keenest) for post in posts if post.cell in floor.walkable]
    return Step(_FLOOR(n=floor.number), caption=caption, layers=sight_layers(floor, sights))


def _set_up(scenario: Scenario, storey: int) -> Step:
    level = scenario.levels[storey]
    picture, floor = with_setup(level), level.floor
    for unit in level.units:
        picture.guard(unit.cell, unit.facing, unit.level)
    sights = [floor.sight(unit.cell, unit.facing, keenest_range(scenario, unit.level)) for unit in level.units]
    caption = Phrase(
        "The set-up. Each guard sees as far as the keenest of its level.",
        "La mise en place. Chaque garde voit aussi loin que le plus vigilant de son niveau.",
    )
    return Step(_FLOOR(n=floor.number), storey, picture.overlay, caption, sight_layers(floor, sights))


def _rounds(scenario: Scenario, text: str, language: Language) -> Iterator[Step]:
    """Each round as it ends, on the floor where it began."""
    replayed = records.tables_of(Infiltration.begin(scenario), records.Record.parse(text))
    journal, tables = journal_of(replayed), dict[tuple[int, int], list[Infiltration]]()
    for table in replayed:
        tables.setdefault((table.round, table.storey), []).append(table)
    for told in journal.rounds:
        during = tables[told.number, told.storey]
        last = tables.get((told.number + 1, told.storey), during[-1:])[0]
        title = Phrase("Round {n}", "Manche {n}")(n=told.number)
        layers = sight_layers(last.floor, (sight(last, guard) for guard in last.guards))
        overlay = position([*during, last], language)
        yield Step(title, told.storey, overlay, round_line(scenario, told).capitalised(), layers)
