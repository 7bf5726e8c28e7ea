"""Objectives as automata over the deeds of robots."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from playproof.engine.burncycle.floor import Cells, Floor
from playproof.engine.core import goals
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import cells_in
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Combined, Goal, Never, Tally
from playproof.schemas.burncycle import goal as words
from playproof.schemas.burncycle.conditions import Condition, Place
from playproof.schemas.burncycle.mission import Aim, Objective
from playproof.schemas.burncycle.triggers import OwnAction
from playproof.schemas.model import KeyPath
from playproof.schemas.values import canonical_name

# The automaton's periods and targets go unused: a deed judges its own place, and every deed ends a period.
_ALWAYS = (1, 1)


@dataclass(frozen=True)
class Deed:
    """What one tally counts."""

    verb: str
    # The indexes of the robots whose doing counts. The agents come first, then the module, then captives.
    robots: frozenset[int]
    cells: Cells
    # Whether every robot must be on the cells at once.
    together: bool = False
    # A marker's name, a hub's layer or the sort of unit, where only that one counts.
    what: str | None = None
    # How many robots need as many for themselves out of the same stock.
    rivals: int = 1
    # What must be true as it is done. For the verb `state`, there is nothing else to do.
    tests: tuple[Condition, ...] = ()


@lru_cache(maxsize=1024)
def cells_of(floor: Floor, place: Place, among: Cells | None = None) -> Cells:
    cells = floor.walkable if among is None else among
    if place.room:
        names = set(map(canonical_name, filter(None, place.room)))
        cells &= {cell for room in floor.rooms if room.aliases & names for cell in room.cells}
    if place.cells:
        cells &= {cell for area in set(place.cells) for cell in cells_in(floor.board.area(area))}
    if place.zone:
        zones = {"objective": floor.objectives, "safe": floor.safe, "outside": floor.outside}
        zones |= {"terminal": floor.terminals, "cache": floor.caches, "hiding": floor.hiding}
        cells &= zones.get(place.zone, floor.corridors)
    return cells


def _variants_within(goal: Goal) -> int:
    bans = [ban for ban in goals.demands(goal) if isinstance(ban, Never)]
    return len(goals.variants(goal)) + sum(_variants_within(ban.part) for ban in bans)


class Task:
    """An objective or a winning condition, for a team of a given size."""

    def __init__(
        self, aim: Aim, at: KeyPath, floor: Floor, robots: int, captives: int, actions: Mapping[str, OwnAction]
    ) -> None:
        self.aim = aim
        self.at = at
        self.reward = aim.reward if isinstance(aim, Objective) else 0
        self.is_win = not isinstance(aim, Objective) and aim.goal is not None
        self.is_optional = isinstance(aim, Objective) and aim.optional
        self.deeds: dict[Tally, Deed] = {}
        self._floor = floor
        self._team = frozenset(range(robots))
        self._captives = frozenset(range(robots, robots + captives))
        self._actions = actions
        self._tests: tuple[Condition, ...] = ()
        self.goal = goals.from_model(aim.goal, (*at, "goal"), self._own_verb) if aim.goal else goals.ALREADY_MET
        self.automaton = Automaton(self.goal)
        self.verbs = {deed.verb for deed in self.deeds.values()}

    @cached_property
    def weight(self) -> int:
        """The work of following the goal by one deed, in cells searched. Choices between bans multiply it."""
        return 1 + _variants_within(self.goal) * len(self.deeds) // 32

    def after(self, stage: int, tallies: Iterable[Tally]) -> int:
        """The stage that follows one deed, which counts for each of `tallies`."""
        for tally in tallies:
            stage = self.automaton.after(stage, Event(tally.event), 0)
        return self.automaton.next_period(stage, 0)

    def _tally(self, deed: Deed, count: int, at: KeyPath) -> Tally:
        tally = Tally(str(len(self.deeds)), _ALWAYS, count, at=at)
        self.deeds[tally] = replace(deed, tests=self._tests)
        return tally

    def _who(self, word: str) -> frozenset[int]:
        module = frozenset([len(self._team) - 1])
        sorts = {"agent": self._team - module, "command-module": module, "captive": self._captives}
        return sorts.get(word, self._team | self._captives)

    def _own_verb(self, goal: words.Goal, at: KeyPath) -> Goal:
        floor, team, verb = self._floor, self._who("any"), goal.verb
        at, self._tests = (*at, verb), goal.tests
        cells = cells_of(floor, goal.place) if goal.place else floor.walkable
        if tokens := goal.terminals or goal.caches:
            stock = floor.terminals if goal.terminals else floor.caches
            return self._tally(Deed(verb, self._who(tokens.robot), cells & stock), tokens.count, at)
        if goal.caches_each:
            deeds = [
                Deed("caches", frozenset([robot]), floor.caches, rivals=len(self._team)) for robot in sorted(self._team)
            ]
            return Combined("all", tuple(self._tally(deed, goal.caches_each, at) for deed in deeds), at)
        if visit := goal.enter or goal.hold:
            deed = Deed(verb, self._who(visit.robot), cells, together=visit.robot == "all")
            return self._tally(deed, goal.hold.rounds if goal.hold else 1, at)
        if goal.carry:
            return self._tally(Deed(verb, self._who(goal.carry.robot), cells, what=goal.carry.marker), 1, at)
        if goal.shut_down:
            return self._tally(Deed(verb, team, cells, what=goal.shut_down.unit), goal.shut_down.count, at)
        if goal.hubs:
            layer = str(goal.hubs.layer) if goal.hubs.layer else None
            return self._tally(Deed(verb, team, cells, what=layer), goal.hubs.count, at)
        if goal.action:
            place = self._actions[goal.action.name].at
            deed = Deed(verb, team, cells_of(floor, place) if place else cells, what=goal.action.name)
            return self._tally(deed, goal.action.count, at)
        if goal.repair:
            return self._tally(Deed(verb, team, cells, what=goal.repair), 1, at)
        if not goal.detected:
            return self._tally(Deed("state", team, cells), 1, at)
        return Never(self._tally(Deed(verb, team, cells), goal.detected.at_most + 1, at), at)
