"""Lays out the Agents' patrols, one Agent after another, to do as much of a task as they surely can.

Every patrol is legal whatever the Alien does. The search keeps only its best few tries each day, so it may miss a
better one: it proposes, and proves nothing.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from playproof.engine.contacts import areas, deals
from playproof.engine.contacts.agents import Abilities, abilities_under, ground, stops
from playproof.engine.contacts.plans import Patrol, Turn
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.board import Cell, Mask, cells_in, first_cell, holds, mask_of, union
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.abilities import Move, Skill
from playproof.schemas.contacts.components import Agent
from playproof.schemas.contacts.effects import Effect

_TRIES_KEPT = 8
# Walks are tried one by one, so only for this many cells, and of this many steps.
_FEW_CELLS, _SHORT_WALK = 5, 3


class Task(Protocol):
    """What patrols are for. Its progress is any value of its own."""

    def wanted(self, day: int, verb: str) -> Mask:
        """The cells on which it helps to `stand`, to `capture`, to `detect` or to `block` that day."""

    def begin(self, others: Sequence[Patrol]) -> Hashable: ...

    def after(self, progress: Any, day: int, stood: Mask, verb: str, area: Mask) -> Hashable: ...

    def score(self, progress: Any) -> tuple[int, ...]:
        """Higher is better."""


class _Use(NamedTuple):
    """A way to use a skill, or none: on which wanted cells, from which cells, and coming from which."""

    verb: str = ""
    area: Mask = 0
    stands: Mask = -1
    origins: Mask = -1


# The task's progress, and the Agent's barrier.
_Try = tuple[Hashable, Mask]


class _Day:
    """What one Agent is sure to be able to do, on any day that has the same ground and rules."""

    def __init__(self, scenario: Scenario, day: int, abilities: Abilities, open_cells: Mask, budget: Budget) -> None:
        self.landscape, self.rules, self.board = scenario.landscapes[day], scenario.catalogue.rules, scenario.board
        self.abilities, self.open_cells, self.budget = abilities, open_cells, budget
        self._ends: dict[tuple[Mask, Mask], Mask] = {}
        self._uses: dict[tuple[str, Mask, Mask], list[_Use]] = {}
        self._routes: dict[tuple[Cell, Mask], dict[tuple[Mask, Cell], Route]] = {}
        self._areas: dict[str, dict[Mask, Mask]] = {}
        # A record names a skill by its verb, and the first that fits is used.
        self.skills: dict[str, Skill] = {
            skill.verb: skill for skill in reversed((*abilities.expertise, *abilities.skills))
        }

    def ends(self, origins: Mask, barrier: Mask) -> Mask:
        """Where a move from one of `origins` can end. An Agent that can move has to."""
        if not (origins and self.abilities.moves):
            return origins
        if (origins, barrier) not in self._ends:
            self.budget.spend()
            move, open_cells = self.abilities.move, self.open_cells & ~barrier
            reached = stops(self.landscape, open_cells, move, self.abilities.steps, origins)
            if origins.bit_count() == 1:
                take_offs = cells_in(reached & ~origins) if move.fly else ()
                reached = (reached | union(map(self.board.star, take_offs)) & open_cells) & ~origins
            else:
                alone = origins if move.fly or move.teleport else origins & ~self.board.beside(origins)
                reached = 0 if alone == origins else self._in_a_crowd(origins & ~alone, open_cells)
                reached |= union(self.ends(1 << cell, barrier) for cell in cells_in(alone))
            self._ends[origins, barrier] = reached
        return self._ends[origins, barrier]

    def _in_a_crowd(self, origins: Mask, open_cells: Mask) -> Mask:
        """Each of these origins is a step away from another, so none is ruled out."""
        return stops(self.landscape, open_cells, self.abilities.move, self.abilities.steps, origins)

    def _aims(self, skill: Skill, cell: Cell) -> areas.Aims:
        return areas.aims(skill.reach, areas.Vantage(self.landscape, self.rules, cell, 0, self.abilities.scan_range))

    def _walks(self, origin: Cell, barrier: Mask) -> dict[tuple[Mask, Cell], Route]:
        """By the cells that they cover, and their end."""
        if (origin, barrier) not in self._routes:
            steps = min(self.abilities.steps, _SHORT_WALK)
            routes = self.board.routes(origin, self.open_cells & ~barrier, steps, steps)
            self.budget.spend(len(routes) // 20)
            self._routes[origin, barrier] = {(mask_of(route), route[-1]): route for route in routes}
        return self._routes[origin, barrier]

    def uses(self, verb: str, wanted: Mask, barrier: Mask) -> list[_Use]:
        if not (wanted and (skill := self.skills.get(verb))):
            return []
        if (key := (verb, wanted, barrier * skill.reach.path)) not in self._uses:
            stands = self.landscape.of(skill.when_on) if skill.when_on else self.board.everywhere
            find = self._walked if skill.reach.path else self._aimed
            self._uses[key] = list(find(skill, wanted, stands, barrier))
        return self._uses[key]

    def _aimed(self, skill: Skill, wanted: Mask, stands: Mask, _: Mask) -> Iterator[_Use]:
        if skill.verb not in self._areas:
            by_area = self._areas[skill.verb] = {}
            for cell in cells_in(stands & -stands if skill.reach.anywhere else stands):
                for area in self._aims(skill, cell).values():
                    by_area[area] = stands if skill.reach.anywhere else by_area.get(area, 0) | 1 << cell
        self.budget.spend(len(self._areas[skill.verb]) // 20)
        by_part: dict[Mask, Mask] = {}
        for area, cells in self._areas[skill.verb].items():
            if area & wanted:
                by_part[area & wanted] = by_part.get(area & wanted, 0) | cells & ~(area if skill.block else 0)
        return (_Use(skill.verb, part, cells) for part, cells in by_part.items())

    def _walked(self, skill: Skill, wanted: Mask, stands: Mask, barrier: Mask) -> Iterator[_Use]:
        found: dict[tuple[Mask, Cell], Mask] = {}
        move = self.abilities.move
        can_walk = self.abilities.moves and not (move.fly or move.teleport or skill.reach.pick)
        if can_walk and wanted.bit_count() <= _FEW_CELLS:
            for origin in cells_in(self.board.within(wanted, _SHORT_WALK - 1)):
                self.budget.spend(len(walks := self._walks(origin, barrier)) // 80)
                for cells, end in walks:
                    if (part := cells & wanted) and part != 1 << end:
                        found[part, end] = found.get((part, end), 0) | 1 << origin
        return (_Use(skill.verb, part, stands & 1 << end, origins) for (part, end), origins in found.items())

    def turn(self, origin: Cell, cell: Cell, use: _Use, barrier: Mask) -> Turn:
        if not use.verb:
            return Turn(cell)
        if (skill := self.skills[use.verb]).reach.path:
            walks = self._walks(origin, barrier).values()
            route = next(one for one in walks if one[-1] == cell and not use.area & ~mask_of(one))
            return Turn(cell, route, use.verb, (), use.area)
        aim = next(aim for aim, area in self._aims(skill, cell).items() if not use.area & ~area)
        return Turn(cell, (), use.verb, aim, use.area)


class Planner:
    def __init__(self, scenario: Scenario, hindrances: Sequence[Effect], may_detect: bool, budget: Budget) -> None:
        """The patrols hold even if all the `hindrances` do, every day."""
        self.scenario, self._hindrances, self._may_detect, self._budget = scenario, hindrances, may_detect, budget
        self._reshaped = deals.reshaped(scenario)
        self._days: dict[object, list[_Day]] = {}

    def _days_of(self, agent: Agent) -> list[_Day]:
        def is_sure(skill: Skill) -> bool:
            return not (self._reshaped and (skill.when_on or skill.reach.scan or skill.reach.lines))

        def useful(skills: tuple[Skill, ...]) -> tuple[Skill, ...]:
            may_detect = self._may_detect and not any(skill.reach.trail for skill in skills)
            return tuple(one for one in skills if may_detect or not one.detect) if all(map(is_sure, skills)) else ()

        scenario, alike = self.scenario, dict[object, _Day]()
        if (key := (agent.move, useful(agent.skills), useful(agent.expertise))) not in self._days:
            days = []
            for day in range(scenario.days + 1):
                abilities = abilities_under([*scenario.effects(day, scenario.given_missions), *self._hindrances], *key)
                open_cells = -1
                for changed in (scenario, *self._reshaped):
                    open_cells &= ground(changed, day, agent.move)
                fresh = _Day(scenario, day, abilities, open_cells, self._budget)
                days.append(alike.setdefault((scenario.landscapes[day], abilities, open_cells), fresh))
            self._days[key] = days
        return self._days[key]

    def patrols(self, task: Task, sure: Sequence[str], contrary: bool = False) -> tuple[Patrol, ...] | None:
        """For the `sure` Agents, the ablest first unless `contrary`, then for the best picks to fill the team."""
        agents, done = self.scenario.catalogue.agents, list[Patrol]()
        in_turn = [[name] for name in sorted(sure, key=lambda name: _rank(agents[name]), reverse=True)]
        others = sorted((name for name in agents if name not in sure), key=lambda name: _rank(agents[name]))
        picks = [[name for name in reversed(others) if not agents[name].mimics]]
        picks *= self.scenario.file.agents.size - len(sure)
        for names in picks + in_turn[::-1] if contrary else in_turn + picks:
            taken = {*sure, *(name for patrol in done for name in (patrol.agent, *patrol.lent))}
            tried = (self._best(task, name, done, taken) for name in names if name in sure or name not in taken)
            if not (best := max(filter(None, tried), key=lambda found: found[0], default=None)):
                return None
            done.append(best[1])
        return tuple(done)

    def _best(self, task: Task, name: str, others: list[Patrol], taken: set[str]) -> tuple[Any, Patrol] | None:
        agents, lent = self.scenario.catalogue.agents, list[str]()
        if (agent := agents[name]).mimics:
            # It changes form each day, so it is only sure to walk as far as the slowest.
            forms = [form for form, one in agents.items() if not (form in taken or one.mimics or one.move.teleport)]
            lent = sorted(forms, key=lambda form: -agents[form].move.steps)[: agent.mimics]
            if len(lent) < agent.mimics:
                return None
            agent = agent.model_copy(
                update={"move": Move(steps=agents[lent[-1]].move.steps), "skills": (), "expertise": ()}
            )
        found = self._search(task, self._days_of(agent), others)
        return found and (found[0], Patrol(name, found[1], lent=tuple(lent)))

    def _search(self, task: Task, days: list[_Day], others: list[Patrol]) -> tuple[Any, tuple[Turn, ...]] | None:
        held = [*(mask_of(patrol.turns[day].cell for patrol in others) for day in range(len(days))), 0]
        barred = [_barriers(others, day) for day in range(len(days) + 1)]
        deadlocks = [_deadlocks(others, day) for day in range(len(days))]
        # For each day and each try: the cells where it can stand, and the ways in which it got to them.
        tries: list[dict[_Try, Mask]] = [{(task.begin(others), 0): 0}]
        sources: list[dict[_Try, list[tuple[Mask, _Try, _Use]]]] = []
        for day, today in enumerate(days):
            stands, found = task.wanted(day, "stand"), dict[_Try, list[tuple[Mask, _Try, _Use]]]()
            # Agents relieve each other only where that serves the task.
            free = ~(held[day] | barred[day + 1] | (held[day - 1] | held[day + 1]) & ~stands)
            for before, origins in tries[-1].items():
                progress, own = before
                barrier, uses = own | barred[day], [_Use()]
                if day:
                    for verb in ("capture", "detect"):
                        uses += today.uses(verb, task.wanted(day, verb), barrier)
                    # Only the first Agent has a barrier, and for good, so that the others can plan round it.
                    uses += [] if own or others else today.uses("block", task.wanted(day, "block"), 0)
                self._budget.spend(1 + len(uses) // 2)
                for use in uses:
                    cells = today.ends(origins & use.origins, barrier) if day else self.scenario.cities
                    cells &= free & use.stands
                    for cell, origin in deadlocks[day].items():
                        if holds(cells, cell) and origins & origin:
                            cells &= today.ends(origins & use.origins & ~origin, barrier) | ~(1 << cell)
                    for part in filter(None, (cells & ~stands, *(1 << cell for cell in cells_in(cells & stands)))):
                        after = task.after(progress, day, part & stands, use.verb, use.area)
                        key = after, use.area if use.verb == "block" else own
                        found.setdefault(key, []).append((part, before, use))
            if not found:
                return None
            cells_of = {key: union(part for part, _, _ in ways) for key, ways in found.items()}
            kept = sorted(found, key=lambda key: (task.score(key[0]), cells_of[key].bit_count()), reverse=True)
            # The try that has committed itself least is always kept: it can still go anywhere.
            freest = max(kept, key=lambda key: (not key[1], cells_of[key].bit_count()))
            tries.append({key: cells_of[key] for key in (*kept[:_TRIES_KEPT], freest)})
            sources.append(found)
        key = next(iter(tries[-1]))
        score, cell, turns = task.score(key[0]), first_cell(tries[-1][key]), []
        for day in range(len(days) - 1, 0, -1):
            _, key, use = next(way for way in sources[day][key] if holds(way[0], cell))
            origins = tries[day][key] & use.origins & ~deadlocks[day].get(cell, 0)
            barrier, near = key[1] | barred[day], self.scenario.board.nearest_first(origins, cell)
            origin = next(one for one in near if holds(days[day].ends(1 << one, barrier), cell))
            turns.append(days[day].turn(origin, cell, use, barrier))
            cell = origin
        return score, (Turn(cell), *reversed(turns))


def _rank(agent: Agent) -> tuple[bool, bool, int]:
    skills = (*agent.skills, *agent.expertise)
    return any(skill.block for skill in skills), any(skill.capture for skill in skills), agent.move.steps


def _barriers(patrols: Sequence[Patrol], day: int) -> Mask:
    return union(turn.area for patrol in patrols for turn in patrol.turns[: day + 1] if turn.verb == "block")


def _deadlocks(patrols: Sequence[Patrol], day: int) -> dict[Cell, Mask]:
    """For each cell that an Agent leaves that day, the origin from which another can't take it.

    That is where the first is going, or the one that it waits for: each would need the other to move first.
    """
    moves = {patrol.turns[day - 1].cell: patrol.turns[day].cell for patrol in patrols} if day else {}
    ends = moves
    for _ in patrols:
        ends = {cell: moves.get(end, end) for cell, end in ends.items()}
    return {cell: 1 << end for cell, end in ends.items()}
