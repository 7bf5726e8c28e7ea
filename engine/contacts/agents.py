"""One Agent's turn: a mimic takes a form, then the Agent moves, then it uses its expertise and its skill."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import areas, words
from playproof.engine.contacts.areas import CompiledSkill
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.knowledge import Clue
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Pawn, Table
from playproof.engine.core.actions import Action, Choice, Refusal
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of
from playproof.engine.core.flow import Event, Question
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.hex_map import Terrain

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Move, Skill
    from playproof.schemas.contacts.components import Agent

# Where the route matters, every route up to this length is an option, and one to each cell beyond it.
LONGEST_LISTED = 3


class Abilities(NamedTuple):
    """What an Agent can do today, once its form and the cards in force are counted."""

    move: "Move"
    steps: int
    # How many times it moves: 0, 1 or 2.
    moves: int
    skills: "tuple[Skill, ...]"
    expertise: "tuple[Skill, ...]"
    scan_range: int
    route_matters: bool


@dataclass(frozen=True, eq=False)
class CompiledAbilities:
    """`Abilities` on one day's board, as play reads them. All the days and games on which they are alike share one."""

    landscape: Landscape
    # Where the Agent may stand, barriers and other Agents aside.
    ground: Mask
    steps: int
    moves: int
    flies: bool
    carries: bool
    teleports: bool
    skills: tuple[CompiledSkill, ...]
    expertise: tuple[CompiledSkill, ...]
    scan_range: int
    route_matters: bool
    _stops: dict[Cell, Mask] = field(default_factory=dict, init=False)

    @property
    def walks_a_route(self) -> bool:
        return self.route_matters and not (self.flies or self.teleports)

    def stops(self, here: Cell, barriers: Mask = 0) -> Mask:
        """The other cells on which its walk or its teleport can end. Agents pass through each other."""
        if barriers or (found := self._stops.get(here)) is None:
            found = self.ground & ~barriers & ~(1 << here)
            if not self.teleports:
                found &= self.landscape.board.flood(1 << here, found, self.steps)
            if not barriers:
                self._stops[here] = found
        return found

    def covered(self, cells: Sequence[Cell]) -> Mask:
        """The cells that a move walks through or flies over."""
        if not self.flies or len(cells) == 1:
            return mask_of(cells)
        take_off, landing = cells[:2]
        lines = areas.lines_from(self.landscape.board, take_off)
        return next(line[landing] for line in lines if landing in line) | 1 << take_off


_shared = lru_cache(maxsize=1024)(CompiledAbilities)


def card_of(table: Table, slot: int) -> "Agent":
    pawn = table.team[slot]
    return table.scenario.catalogue.agents[pawn.form or pawn.name]


@lru_cache(maxsize=256)
def skills_on(catalogue: Catalogue, card: str) -> tuple[CompiledSkill, ...]:
    """Those that an equipment card lets an Agent use at once."""
    return areas.compiled(catalogue.equipment[card].use, catalogue.rules)


def abilities_of(table: Table, slot: int) -> CompiledAbilities:
    pawn = table.team[slot]
    name = skills_from = pawn.form or pawn.name
    if not (table.this_turn or table.swapped or table.on_agents):
        return _abilities(table.scenario, table.day, table.missions, name, name, (), ())
    if slot in table.swapped:
        pawn = table.team[next((other for other in table.swapped if other != slot), slot)]
        skills_from = pawn.form or pawn.name
    active: tuple[str | int, ...] = ()
    for effect in table.this_turn:
        if not effect.slots or slot in effect.slots:
            active += (effect.card or effect.face,)
    own: tuple[Effect, ...] = ()
    for whose, given, first_day, last_day in table.on_agents:
        if whose == slot and first_day <= table.day <= last_day:
            own += (given,)
    return _abilities(table.scenario, table.day, table.missions, name, skills_from, active, own)


@lru_cache(maxsize=8192)
def _abilities(
    scenario: Scenario,
    day: int,
    missions: tuple[str, ...],
    name: str,
    skills_from: str,
    active: tuple[str | int, ...],
    own: tuple[Effect, ...],
) -> CompiledAbilities:
    """`active` has the cards and the faces of the die that bear on the Agent, and `own` what triggers did to it."""
    catalogue = scenario.catalogue
    effects = [*scenario.effects(day, missions), *own]
    move, skills = catalogue.agents[name].move, _agents_skills(catalogue, skills_from)[0]
    for one in active:
        if isinstance(one, int):
            effects.append(catalogue.die[one - 1])
            continue
        card = catalogue.equipment[one]
        move, skills = card.move or move, areas.compiled(card.skills, catalogue.rules) or skills
        effects += [card.effect] if card.effect else []
    today, expertise = abilities_under(effects, move, ()), _agents_skills(catalogue, name)[1]
    skills = () if any(effect.no_skill for effect in effects) else skills
    return _shared(
        scenario.landscapes[day],
        ground(scenario, day, move),
        today.steps,
        today.moves,
        move.fly,
        move.carry,
        bool(move.teleport),
        skills,
        expertise,
        today.scan_range,
        any(skill.follows_path for skill in (*skills, *expertise)),
    )


@lru_cache(maxsize=256)
def _agents_skills(catalogue: Catalogue, name: str) -> tuple[tuple[CompiledSkill, ...], tuple[CompiledSkill, ...]]:
    """An Agent's skills, and its expertise."""
    agent = catalogue.agents[name]
    return areas.compiled(agent.skills, catalogue.rules), areas.compiled(agent.expertise, catalogue.rules)


def abilities_under(
    effects: Iterable[Effect], move: "Move", skills: "tuple[Skill, ...]", expertise: "tuple[Skill, ...]" = ()
) -> Abilities:
    extra = scan_range = 0
    pinned = silenced = twice = False
    for effect in effects:
        extra, scan_range = extra + effect.agent_extra_steps, scan_range + effect.scan_range
        pinned, silenced, twice = pinned or effect.no_move, silenced or effect.no_skill, twice or effect.moves_twice
    moves = 0 if pinned else 1 + twice
    skills = () if silenced else skills
    route_matters = any(skill.reach.path for skill in (*skills, *expertise))
    return Abilities(move, max(1, move.steps + extra), moves, skills, expertise, scan_range, route_matters)


def ground(scenario: Scenario, day: int, move: "Move") -> Mask:
    """Where an Agent that moves like this may stand, barriers and other Agents aside."""
    return _ground(scenario, day, move.teleport, move.onto)


@lru_cache(maxsize=1024)
def _ground(scenario: Scenario, day: int, teleport: Terrain | None, onto: tuple[Terrain, ...]) -> Mask:
    terrain = [teleport] if teleport else [*scenario.catalogue.rules.agent_terrain, *onto]
    return scenario.landscapes[day].of(terrain) & ~scenario.blocked("agents", day)


def ground_now(table: Table, move: "Move") -> Mask:
    return ground(table.scenario, table.day, move) & ~table.barriers


def stops(landscape: Landscape, open_cells: Mask, move: "Move", steps: int, origins: Mask) -> Mask:
    """Where a walk or a teleport can end. Agents pass through each other."""
    return open_cells if move.teleport else landscape.board.flood(origins, open_cells, steps) & open_cells


@dataclass(frozen=True)
class MoveAgent(Question[Table]):
    slot: int
    # Moves already made this turn, and the cells that they covered.
    made: int = 0
    path: Mask = 0
    asks, rule = "agents", words.BAD_AGENT_MOVE

    def forms(self, table: Table) -> list[str]:
        """The Agents among which a mimic has yet to choose."""
        pawn = table.team[self.slot]
        return [] if pawn.form or not pawn.lent else [name for name in pawn.lent if name not in pawn.spent]

    def options(self, table: Table) -> Sequence[Action]:
        name, abilities = table.team[self.slot].name, abilities_of(table, self.slot)
        if forms := self.forms(table):
            return [Action("becomes", name, (form,)) for form in forms]
        moves = list(self.moves(table, abilities)) if abilities.moves else []
        # An Agent that can't move says so by naming its own cell.
        return moves or [Action("to", name, cells=(table.cell_of(self.slot),))]

    def choices(self, table: Table, begun: Action | None) -> Iterator[Choice]:
        abilities, here, board = abilities_of(table, self.slot), table.cell_of(self.slot), table.scenario.board
        open_cells, free = abilities.ground & ~table.barriers, ~table.agent_cells

        def can_go_on(route: tuple[Cell, ...]) -> bool:
            left = abilities.steps - len(route)
            return bool(board.flood(board.beside(1 << (here, *route)[-1]) & open_cells, open_cells, left - 1) & free)

        if self.forms(table) or not (abilities.moves and abilities.walks_a_route and can_go_on(())):
            yield from super().choices(table, begun)
            return
        so_far = begun.cells if begun else ()
        onward = [(*so_far, cell) for cell in board.neighbours[(here, *so_far)[-1]] if holds(open_cells, cell)]
        for route in filter(None, (so_far, *onward)):
            action = Action("to", table.team[self.slot].name, (), route)
            if holds(free, route[-1]):
                yield Choice(action)
            if len(so_far) < len(route) < abilities.steps and can_go_on(route):
                yield Choice(action, is_whole=False)

    def moves(self, table: Table, abilities: CompiledAbilities) -> Iterator[Action]:
        name, here, board = table.team[self.slot].name, table.cell_of(self.slot), table.scenario.board
        open_cells = abilities.ground & ~table.barriers
        free = open_cells & ~table.agent_cells
        if abilities.walks_a_route:
            routes = board.routes(here, open_cells, abilities.steps, LONGEST_LISTED)
            yield from (Action("to", name, (), route) for route in routes if holds(free, route[-1]))
            return
        reached = abilities.stops(here, table.barriers)
        yield from (Action("to", name, (), (cell,)) for cell in cells_in(reached & free))
        for take_off in cells_in(reached) if abilities.flies else ():
            yield from self.flights(table, abilities, take_off)

    def flights(self, table: Table, abilities: CompiledAbilities, take_off: Cell, to: Mask = -1) -> Iterator[Action]:
        name, here, board = table.team[self.slot].name, table.cell_of(self.slot), table.scenario.board
        room = abilities.ground & ~table.barriers
        free = room & ~table.agent_cells & to
        passenger = next((slot for slot, pawn in enumerate(table.team) if pawn.cell == take_off), None)
        if passenger is None or not abilities.carries:
            room = 0
        elif not (standing := card_of(table, passenger).move).teleport:
            room = ground_now(table, standing)
        room &= ~(table.agent_cells & ~(1 << here | 1 << take_off))
        for landing in (cell for line in areas.lines_from(board, take_off) for cell in line if free >> cell & 1):
            yield Action("to", name, (), (take_off, landing))
            for cell in cells_in(room & board.beside(1 << landing)) if room else ():
                yield Action("carry", name, (), (take_off, landing, cell))

    def _is_plainly_legal(self, table: Table, abilities: CompiledAbilities, action: Action) -> bool:
        """Whether `action` is a flight, a route spelt out cell by cell or, if that is enough, the end of one."""
        route, here, barriers = action.cells, table.cell_of(self.slot), table.barriers
        if route and (abilities.flies or (len(route) == 1 and not abilities.route_matters)):
            if not abilities.stops(here, barriers) >> route[0] & 1:
                return False
            if len(route) > 1:
                return action in self.flights(table, abilities, route[0], 1 << route[1])
            return action.verb == "to" and not table.agent_cells >> route[0] & 1
        if action.verb != "to" or abilities.teleports or not 0 < len(route) <= abilities.steps:
            return False
        neighbours, closed = table.scenario.board.neighbours, barriers | ~abilities.ground
        unbroken = all(cell in neighbours[before] for before, cell in zip((here, *route), route, strict=False))
        return unbroken and not mask_of(route) & closed and not holds(table.agent_cells, route[-1])

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        name, abilities = table.team[self.slot].name, abilities_of(table, self.slot)
        may_move = action.piece == name and abilities.moves and not self.forms(table)
        if (may_move and self._is_plainly_legal(table, abilities, action)) or action in (
            options := self.options(table)
        ):
            return None
        if action.piece != name:
            return words.MUST_FINISH(name=name)
        if self.forms(table) or not abilities.moves:
            return words.MUST_BECOME if self.forms(table) else words.PINNED
        is_an_end = len(action.cells) == 1 and action.cells in {option.cells[-1:] for option in options}
        return words.ROUTE_MATTERS if abilities.route_matters and is_an_end else self.rule

    def play(self, table: Table, action: Action) -> None:
        pawn = table.team[self.slot]
        table.acted += (self.slot,)
        if action.verb == "becomes":
            spent = (*pawn.spent, action.names[0])
            table.set_pawn(self.slot, pawn._replace(form=action.names[0], spent=spent * (len(spent) < len(pawn.lent))))
            table.then(self)
            return
        abilities, landing = abilities_of(table, self.slot), action.cells[-1]
        if action.verb == "carry":
            take_off, landing, drop = action.cells
            slot = next(slot for slot, other in enumerate(table.team) if other.cell == take_off)
            table.set_pawn(slot, table.team[slot]._replace(cell=drop))
        table.set_pawn(self.slot, Pawn(pawn.name, landing, *pawn[2:]))
        if abilities.flies:
            table.try_capture(mask_of(action.cells), self.slot)
        path = self.path | abilities.covered(action.cells)
        if self.made + 1 < abilities.moves:
            table.then(MoveAgent(self.slot, self.made + 1, path))
            return
        table.happen(visit := Event(Happening.VISIT, landing, pawn.name))
        table.try_capture(1 << landing, self.slot)
        if table.react("agents", visit, self.slot):
            abilities = abilities_of(table, self.slot)
        for skills in (abilities.skills, abilities.expertise):
            if skills:
                table.then(_use_of(self.slot, skills, path * abilities.route_matters))
        table.look_for_agents_win()


# A frozen question is slow to make, and this one is asked for at every turn.
first_move = cache(MoveAgent)


@dataclass(frozen=True)
class UseSkill(Question[Table]):
    slot: int
    skills: tuple[CompiledSkill, ...]
    path: Mask = 0
    asks, rule = "agents", words.MUST_USE_SKILL

    def aims(self, table: Table, verb: str | None = None) -> list[tuple[CompiledSkill, areas.Aims]]:
        cell, landscape, found = table.cell_of(self.slot), table.landscape, []
        for skill in self.skills:
            if verb and skill.verb != verb:
                continue
            aims = skill.aims(landscape, cell, self.path, skill.is_scan and abilities_of(table, self.slot).scan_range)
            if skill.verb == "block":
                taken = table.agent_cells
                aims = areas.Aims({cells: area for cells, area in aims.items() if not area & taken})
            found.append((skill, aims))
        return found

    def chosen(self, table: Table, action: Action) -> tuple[CompiledSkill, Mask] | None:
        """The first skill that `action` fits, and the cells that it covers."""
        for skill, aims in self.aims(table, action.verb):
            cells = action.cells if skill.is_trail or not action.cells else tuple(sorted(action.cells))
            if cells in aims:
                return skill, aims[cells]
        return None

    def options(self, table: Table) -> Sequence[Action]:
        name = table.team[self.slot].name
        uses = (Action(skill.verb, name, (), cells) for skill, aims in self.aims(table) for cells in aims)
        return [*dict.fromkeys(uses), Action("pass", name)]

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        name = table.team[self.slot].name
        is_legal = action == ("pass", name, (), ()) or (action.piece == name and self.chosen(table, action))
        return None if is_legal else self.rule

    def play(self, table: Table, action: Action) -> None:
        if action.verb == "pass" or not (chosen := self.chosen(table, action)):
            return
        skill, cells = chosen
        if skill.verb == "block":
            table.set_pawn(self.slot, table.team[self.slot]._replace(barrier=action.cells[0]))
        elif skill.verb == "capture":
            table.try_capture(cells, self.slot)
        elif not skill.is_trail:
            table.try_detection(cells & ~table.barriers, self.slot)
        elif not table.rehearsing:
            _sniff(table, cells & ~table.barriers, self.slot)
        table.look_for_agents_win()


_use_of = lru_cache(maxsize=1024)(UseSkill)


def _sniff(table: Table, cells: Mask, slot: int) -> None:
    if any(cells & mask_of(route) for route in table.routes):
        table.then(NameTrace(cells, slot))
    else:
        table.clues += tuple(Clue("avoided", day, cells) for day in range(len(table.routes)))


@dataclass(frozen=True)
class NameTrace(Question[Table]):
    sniffed: Mask
    slot: int
    asks, rule = "alien", words.MUST_TRACE

    def _latest_day(self, table: Table) -> int:
        return max((day for day, route in enumerate(table.routes) if self.sniffed & mask_of(route)), default=0)

    def options(self, table: Table) -> Sequence[Action]:
        traces = self.sniffed & mask_of(table.routes[self._latest_day(table)])
        return [Action("trace", cells=(cell,)) for cell in cells_in(traces)]

    def play(self, table: Table, action: Action) -> None:
        latest = self._latest_day(table)
        since = (Clue("avoided", day, self.sniffed) for day in range(latest + 1, len(table.routes)))
        table.clues += (Clue("crossed", latest, 1 << action.cells[0]), *since)
        table.detected(self.slot)
        table.look_for_agents_win()
