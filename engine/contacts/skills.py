"""Using a skill: detections, captures, barriers and the dog."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playproof.engine.contacts import areas
from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.clues import Clue
from playproof.engine.contacts.profiles import profile_of
from playproof.engine.contacts.table import Step, Table
from playproof.engine.core.board import Mask, cells_in, holds, mask_of
from playproof.schemas.language import Phrase

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Skill


@dataclass(frozen=True)
class UseSkill(Step):
    slot: int
    skills: "tuple[Skill, ...]"
    path: Mask = 0
    seat = "agents"
    rule = Phrase(
        "this Agent now uses one of its skills within its reach, or passes",
        "cet Agent utilise maintenant une de ses compétences, dans sa portée, ou passe",
    )

    def aims(self, table: Table, verb: str | None = None) -> Iterator[tuple["Skill", areas.Aims]]:
        cell, landscape, rules = table.cell_of(self.slot), table.landscape, table.scenario.catalogue.rules
        for skill in self.skills:
            if (verb and skill.verb != verb) or (skill.when_on and not holds(landscape.of(skill.when_on), cell)):
                continue
            reach = skill.reach
            scan_range = profile_of(table, self.slot).scan_range if reach.scan else 0
            aims = areas.aims(reach, areas.Vantage(landscape, rules, cell, self.path * reach.path, scan_range))
            if skill.block:
                taken = table.agent_cells
                aims = {cells: area for cells, area in aims.items() if not area & taken}
            yield skill, aims

    def _chosen(self, table: Table, action: Action) -> tuple["Skill", Mask] | None:
        """The first skill that `action` fits, and the cells that it covers."""
        for skill, aims in self.aims(table, action.verb):
            cells = action.cells if skill.reach.trail else tuple(sorted(action.cells))
            if cells in aims:
                return skill, aims[cells]
        return None

    def is_due(self, table: Table) -> bool:
        return bool(self.skills)

    def options(self, table: Table) -> Sequence[Action]:
        name = table.team[self.slot].name
        uses = (
            Action(verb, name, (), cells) for skill, aims in self.aims(table) for verb in [skill.verb] for cells in aims
        )
        return [*dict.fromkeys(uses), Action("pass", name)]

    def check(self, table: Table, action: Action) -> None:
        name = table.team[self.slot].name
        if action != Action("pass", name) and (action.agent != name or not self._chosen(table, action)):
            raise self.refusal(table, self.rule, action)

    def run(self, table: Table, action: Action) -> None:
        if not (chosen := self._chosen(table, action)):
            return
        skill, cells = chosen
        if skill.block:
            table.set_pawn(self.slot, table.team[self.slot]._replace(barrier=action.cells[0]))
        elif skill.capture:
            table.try_capture(cells)
        elif skill.reach.trail:
            _sniff(table, cells & ~table.barriers)
        else:
            table.try_detection(cells & ~table.barriers)
        table.look_for_agents_win()


def _sniff(table: Table, cells: Mask) -> None:
    if table.rehearsing:
        return
    for day in reversed(range(len(table.routes))):
        if traces := cells & mask_of(table.routes[day]):
            table.then(NameTrace(day, traces, cells))
            return
    table.clues += tuple(Clue("avoided", day, cells) for day in range(len(table.routes)))


@dataclass(frozen=True)
class NameTrace(Step):
    day: int
    traces: Mask
    sniffed: Mask
    seat = "alien"
    rule = Phrase(
        "the dog has found a trail: the Alien names a sniffed cell that it crossed on the latest such day",
        "le chien a une piste : l’Alien nomme une case flairée qu’il a traversée le jour le plus récent",
    )

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("trace", cells=(cell,)) for cell in cells_in(self.traces)]

    def run(self, table: Table, action: Action) -> None:
        since = (Clue("avoided", day, self.sniffed) for day in range(self.day + 1, len(table.routes)))
        table.clues += (Clue("crossed", self.day, 1 << action.cells[0]), *since)
        table.detected()
        table.look_for_agents_win()
