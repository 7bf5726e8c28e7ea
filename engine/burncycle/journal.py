"""A recorded game as a person would tell it: what happened in each round, and where each robot went."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from playproof.engine.burncycle.game import Infiltration, single_steps
from playproof.engine.burncycle.rules.objectives import is_met
from playproof.engine.burncycle.rules.table import Table
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core.board import Cell
from playproof.engine.core.records import Record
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
    return title_of(scenario.team[index], scenario.kit.robots[scenario.team[index]].name)


def journal_of(scenario: Scenario, record: str) -> Journal:
    state = Infiltration(scenario).new_state()
    journal = Journal([], [[[] for _ in scenario.team] for _ in scenario.levels])
    for line in (step for typed in Record.parse(record).actions for step in single_steps(typed.text)):
        before = state.table.clone()
        state.apply(line)
        after = state.table
        for robot, trail in zip(after.robots, journal.trails[after.storey], strict=True):
            if robot.cell >= 0 and trail[-1:] != [robot.cell]:
                trail.append(robot.cell)
        if not before.round or before.module.cell < 0:
            continue
        if len(journal.rounds) < before.round:
            journal.rounds.append(Round(before.round, before.storey))
        this = journal.rounds[-1]
        this.threat = after.threat
        if line == "reboot":
            this.events.append(Phrase("the team reboots", "l’équipe redémarre"))
        if after.storey == before.storey:
            this.events += _changes(before, after)
            for old, new in zip(before.robots, after.robots, strict=True):
                if old.cell != new.cell:
                    this.walks[old.index] = this.walks.get(old.index, (old.cell, old.cell))[0], new.cell
    return journal


def _changes(before: Table, after: Table) -> Iterator[Phrase]:
    floor = after.floor
    for door in sorted(after.unlocked - before.unlocked):
        yield Phrase("door {door} opens", "la porte {door} s’ouvre")(door=floor.door_name(door))
    for wall in after.broken - before.broken:
        yield Phrase("wall {wall} falls", "le mur {wall} tombe")(wall=floor.door_name(wall))
    for cell in before.terminals - after.terminals:
        yield Phrase("terminal {cell} is used", "le terminal {cell} est utilisé")(cell=floor.names[cell])
    for cell in before.caches - after.caches:
        yield Phrase("cache {cell} is taken", "la cache {cell} est prise")(cell=floor.names[cell])
    for guard in before.guards:
        if all(other.number != guard.number for other in after.guards):
            yield Phrase("the unit on {cell} is shut down", "l’unité en {cell} est éteinte")(
                cell=floor.names[guard.cell]
            )
    for old, new in zip(before.robots, after.robots, strict=True):
        name = robot_name(after.scenario, old.index)
        if old.token is None and new.token is not None:
            yield Phrase("{robot} is detected", "la sécurité repère {robot}")(robot=name)
        if old.energy and not new.energy:
            yield Phrase("{robot} shuts down", "{robot} s’éteint")(robot=name)
    for index, task in enumerate(after.level.tasks):
        if is_met(after, index) and not is_met(before, index):
            yield Phrase("done: “{text}”", "accompli : « {text} »")(text=task.aim.text.phrase)
