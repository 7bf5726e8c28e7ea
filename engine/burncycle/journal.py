"""A recorded game as a person would tell it: what happened in each round, and where each robot went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.table import Happening, Table
from playproof.engine.burncycle.words import TOLD
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.language import Phrase


@dataclass
class Round:
    number: int
    storey: int
    threat: int = 0
    events: list[Phrase] = field(default_factory=list)
    # Where each robot that moved began and ended the round.
    walks: dict[int, tuple[Cell, Cell]] = field(default_factory=dict)


@dataclass
class Journal:
    rounds: list[Round]
    # For each floor, each robot's cells in order.
    trails: list[list[list[Cell]]]


def robot_name(scenario: Scenario, index: int) -> Phrase:
    name = scenario.robots[index]
    return title_of(name, (scenario.captives.get(name) or scenario.kit.robots[name]).name)


def journal_of(tables: Sequence[Table]) -> Journal:
    """From the table at the start of a game, and after each action."""
    scenario = tables[0].scenario
    journal = Journal([], [[[] for _ in scenario.robots] for _ in scenario.levels])
    for before, after in pairwise(tables):
        for robot, trail in zip(after.robots, journal.trails[after.storey], strict=False):
            if robot.cell >= 0 and trail[-1:] != [robot.cell]:
                trail.append(robot.cell)
        if not before.round or any(robot.cell < 0 for robot in before.robots):
            continue
        if len(journal.rounds) < before.round:
            journal.rounds.append(Round(before.round, before.storey))
        this = journal.rounds[-1]
        this.threat = after.threat
        if after.storey == before.storey:
            this.events += told(before, after)
            for old, new in zip(before.robots, after.robots, strict=True):
                if old.cell != new.cell:
                    this.walks[old.number] = this.walks.get(old.number, (old.cell, old.cell))[0], new.cell
    return journal


def told(before: Table, table: Table) -> Iterator[Phrase]:
    """The sentences for what the latest action made happen. A robot that security already knew of is not news."""
    known = {robot.name for robot in before.robots if robot.token is not None}
    team = {name: who for who, name in enumerate(table.scenario.robots)}
    events = sorted(dict.fromkeys(table.events), key=lambda event: team.get(event.piece, 0))
    for kind, sentence in TOLD.items():
        for event in events:
            if event.kind == kind and (kind != Happening.DETECTED or (event.amount and event.piece not in known)):
                name: Phrase | str = (
                    table.level.tasks[event.amount].aim.text.phrase if kind == Happening.OBJECTIVE_MET else event.name
                )
                name = table.title(event.name) if kind == Happening.ACTION else name
                yield sentence(name=name, cell=table.floor.names.get(event.cell or 0), robot=table.title(event.piece))
