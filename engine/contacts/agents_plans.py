"""Searches for patrols against which the Alien has no winning line, or which meet the Agents' own goal first.

The mission suggests where to look: at the cells of one of its parts, at one day's camps, at the passes. Patrols are
laid out to stop every known winning line. The solver then finds one more, or proves that there is none.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import deals, missions, placements
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.opposed import EasiestMobility, Obstacles, OpposedGame
from playproof.engine.contacts.patrols import Planner, Task
from playproof.engine.contacts.plans import AgentsPlan, Patrol
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.search import Search, WinningLine
from playproof.engine.contacts.solver import Case
from playproof.engine.contacts.threat import is_fixed, tallies_in
from playproof.engine.core.automaton import Automaton, Stage
from playproof.engine.core.board import Cell, Mask, cells_in, first_cell, mask_of, union
from playproof.engine.core.flow import Event
from playproof.engine.core.goals import Combined, Goal, Never, Tally, demands
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.triggers import Trigger

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

# A place of no more cells than this is covered whole, and not only where a known line goes. Scans cover more.
_SMALL_PLACE, _PLACE_TO_SCAN = 7, 30
# How many times patrols are laid out again for a line that escaped: in a narrow focus, and in a broad one.
_MANY_ROUNDS, _FEW_ROUNDS = 12, 2
_STEPS_FOR_A_GLANCE = 150


class Attempt(NamedTuple):
    """Patrols, and what they were laid out to do."""

    # `camps` are covered or are swept by `scans`, a `way` is barred, or the Agents' own `goal` is rushed.
    aim: str
    plan: AgentsPlan
    obstacles: Sequence[Obstacles]
    is_proved: bool
    # The share of the known winning lines that it stops.
    promise: float = 1


class _Line(NamedTuple):
    """A winning line as the Agents could stop it: by day, its camp, that camp if it must last the night, its route."""

    camps: list[Mask]
    nights: list[Mask]
    routes: list[Mask]


class _Focus(NamedTuple):
    """Where to stop the Alien: by day, cells that it camps on or, for a `way`, enters."""

    aim: str
    cells: tuple[Mask, ...]
    rounds: int = _MANY_ROUNDS

    @property
    def is_small(self) -> bool:
        return union(self.cells).bit_count() <= (_PLACE_TO_SCAN if self.aim == "scans" else _SMALL_PLACE)


def known_to_agents(case: Case, but_the_aliens: bool = False) -> Placement:
    matter = placements.bearing(case.scenario)
    tokens = [(pair, case.scenario.tokens[pair[0]][0]) for pair in case.scenario.placement if pair[0] in matter]
    known = [(pair, token) for pair, token in tokens if not token.secret or token.by == "agents"]
    return tuple(pair for pair, token in known if not (but_the_aliens and token.by == "alien"))


def _hindrance(effect: Effect) -> Effect:
    """The part of an effect that holds the Agents back."""
    losses = {key: min(0, getattr(effect, key)) for key in ("agent_extra_steps", "scan_range")}
    return Effect().model_copy(update={**losses, "no_skill": effect.no_skill})


def _upsets_agents(card: "Card") -> bool:
    """Whether an Alien's card can stop, move or change an Agent."""
    pins = card.effect and (card.effect.no_move or card.effect.moves_twice)
    return bool(card.replace or card.push or card.move or card.skills or card.swap_skills or pins)


def may_draw_an_escape(scenario: Scenario) -> bool:
    """Whether the Alien may be dealt a card that holds the Agents back."""
    return any(
        _upsets_agents(card) or (card.effect and _hindrance(card.effect) != _hindrance(Effect()))
        for card in deals.drawn_cards(scenario, "alien")
    )


def _wants_detections(goal: Goal, helps: bool = True) -> bool:
    """Whether being detected can help to meet a goal, as under a `never` it does."""
    return any(
        _wants_detections(part.part, not helps)
        if isinstance(part, Never)
        else helps and part.event == Happening.DETECTED
        for part in demands(goal)
    )


class Hunters:
    """The Agents' search, for placements of the tokens that they can't tell apart."""

    def __init__(self, cases: Sequence[Case], budget: Budget) -> None:
        self.cases, self.budget, self.scenario = cases, budget, cases[0].scenario
        scenario, self.placement = self.scenario, known_to_agents(cases[0])
        self._days = range(scenario.days + 1)
        self._unchosen = [*deals.drawn_mission_effects(scenario), *deals.faces(scenario)]
        self._unchosen += deals.triggered_effects(scenario)
        held = deals.effects_of(deals.sure_cards(scenario, "alien"))
        hindrances = [_hindrance(effect) for effect in (*held, *self._unchosen)]
        self._planner = Planner(self._with_every_blocker(), hindrances, self._detection_fails_it, budget)
        # The verdict leaves out these effects, and any of them may open another way to win.
        unsolved = [card for card in deals.sure_cards(scenario, "alien") if card.targets or card.halfway]
        more = deals.effects_of([*unsolved, *deals.drawn_cards(scenario, "alien")])
        self._more = [one for one in (*more, *deals.drawn_mission_effects(scenario)) if one.changes_the_walk]
        standing = [effect for day in self._days for effect in scenario.effects(day, scenario.given_missions)]
        self._every_effect = [*held, *self._unchosen, *self._more, *standing]
        self._lines = [self._line(case, line) for case in cases for line in case.lines[:2]]

    def _with_every_blocker(self) -> Scenario:
        """A token that blocks Agents, if they can't count on its cell, is put on every cell where it might be."""
        scenario, known = self.scenario, dict(self.placement)
        placed = [(index, cells, "agents" in scenario.tokens[index][1].blocks) for index, cells in scenario.placement]
        return scenario.placed(
            tuple((i, scenario.placing_area(i) if blocks and i not in known else cells) for i, cells, blocks in placed)
        )

    @cached_property
    def can_prove(self) -> bool:
        """Whether all the rules are within the proof. Cards that the Alien may draw are the caller's to judge."""
        scenario = self.scenario
        return not (
            _wants_detections(self.cases[0].goal)
            or any(map(_upsets_agents, deals.sure_cards(scenario, "alien")))
            or any(effect.no_move for effect in self._unchosen)
            or any(effect.moves_twice for effect in self._every_effect)
            or any("agents" in kind.blocks and scenario.may_move(token.label) for token, kind in scenario.tokens)
            or (deals.counts_steps(scenario) and any(effect.alien_costs for effect in self._more))
            or any(self._may_spoil(*unsolved) for unsolved in deals.unsolved_triggers(scenario))
        )

    def _may_spoil(self, index: int, trigger: Trigger) -> bool:
        """Whether a trigger that the solver does not follow in full may let the Alien past the patrols."""
        if trigger.when.detected:
            # Patrols then detect nothing, so only a token can raise it.
            return deals.is_unsolved_for_tokens(self.scenario, index)
        only_wins = all(effect.win == "agents" and len(effect.model_fields_set) == 1 for effect in trigger.then)
        return not (trigger.when.captured or (trigger.when.visit and only_wins))

    @cached_property
    def _captures_count(self) -> bool:
        effects = (one for _, trigger in deals.triggers(self.scenario) if trigger.when.captured for one in trigger.then)
        return not any(effect.survive or effect.win == "alien" for effect in effects)

    @cached_property
    def _detection_fails_it(self) -> bool:
        """Whether one detection, on any day and any cell, leaves the Alien no way to win."""
        scenario, goal = self.scenario, self.cases[0].goal
        if (
            not any(tally.event == Happening.DETECTED for tally in tallies_in(goal))
            or any(kind.hides for _, kind in scenario.tokens)
            or any(trigger.when.detected or trigger.when.captured for _, trigger in deals.triggers(scenario))
        ):
            return False
        automaton = Automaton(missions.or_by_trigger(scenario, goal), budget=self.budget)
        after = (automaton.after(automaton.start, Event(Happening.DETECTED), day) for day in self._days[1:])
        return all(stage == automaton.lost for stage in after)

    def _may_be_foreseen(self, plan: AgentsPlan) -> bool:
        """Whether an Oracle, which makes one Agent play first, may upset a relay."""
        scenario = self.scenario
        given = [scenario.catalogue.equipment[name] for name in scenario.file.equipment.alien.given_cards]
        may_detect = plan.detects or deals.is_watched(scenario)
        return any(
            plan.has_relays(0)
            if card in given or not card.halfway
            else (may_detect or not card.halfway.at_least) and plan.has_relays(scenario.days // 2)
            for card in deals.possible_cards(scenario, "alien")
            if card.foresee
        )

    @cached_property
    def _games(self) -> list[OpposedGame]:
        games = []
        for case in self.cases:
            mobility = EasiestMobility(case.scenario, self._more) if self._more else case.mobility
            goal = missions.alien_goal(case.scenario, case.scenario.given_missions, mobility.may_camp_again)
            games.append(OpposedGame(mobility, goal, self.budget))
        return games

    def _line(self, case: Case, line: WinningLine) -> _Line:
        moves = [
            (origin, move) for origin, move in zip(line.camps, line.moves, strict=False) if not move.way.state.winner
        ]
        camps = [0, *(1 << move.camp for _, move in moves)]
        routes = [0, *(mask_of(move.route or move.way.walk.routes(origin)[move.camp]) for origin, move in moves)]
        may_end_at_once = case.scenario.file.mission.ends_game or len(line.moves) < case.scenario.days
        nights = camps[: -1 if may_end_at_once and len(moves) == len(line.moves) else None]
        padding = [0] * len(self._days)
        return _Line(camps + padding, (nights if self._captures_count else []) + padding, routes + padding)

    def _escape(self, obstacles: Sequence[Obstacles]) -> _Line | None:
        """A winning line in spite of the obstacles. None is a proof."""
        # One that gives them a wide berth tells more, and is quick to find where there is room for it.
        board = self.scenario.board
        close = [one.caught | one.taken | one.closed for one in obstacles]
        for case, avoided in product(self.cases[:2], ([board.within(cells, 1) for cells in close], close)):
            glance = self.budget.allowance(_STEPS_FOR_A_GLANCE)
            line, left = None, glance.left
            with suppress(OutOfBudgetError):
                line = case.search.avoiding(avoided, glance).any_line() if case.search else None
            self.budget.spend(left - glance.left)
            if line and not _is_stopped(found := self._line(case, line), obstacles):
                return found
        for case, game in zip(self.cases, self._games, strict=True):
            if line := Search(game.against(obstacles)).any_line():
                return self._line(case, line)
        return None

    def attempts(self, team: Sequence[str], camps_only: bool = False) -> Iterator[Attempt]:
        """The best patrols for each way to go about it, the plainest ways first."""
        if not camps_only and (attempt := self._rush(team)):
            yield attempt
        for focus in dict.fromkeys(self._focuses()):
            if camps_only and focus.aim != "camps":
                return
            if attempt := self._interception(focus, team):
                yield attempt

    def _focuses(self) -> Iterator[_Focus]:
        scenario, days, everywhere = self.scenario, self._days, self.scenario.board.everywhere
        places: dict[object, list[Mask]] = {}
        for case in self.cases:
            for key, cells in _places(case):
                places[key] = [one | other for one, other in zip(places.get(key, cells), cells, strict=True)]
        tables = sorted(places.values(), key=lambda cells: union(cells).bit_count())
        tables.append([union(cells[day] for cells in tables) for day in days])
        small = [tuple(cells) for cells in tables if union(cells).bit_count() <= _SMALL_PLACE]
        yield from (_Focus("camps", cells) for cells in small)
        yield from (_Focus("camps", tuple(everywhere * (day == only) for day in days)) for only in days[1:])
        yield from (_Focus("scans", tuple(cells), _FEW_ROUNDS) for cells in tables if self._detection_fails_it)
        yield from (_Focus("way", cells) for cells in small)
        open_cells = self.cases[0].mobility.open_cells
        gates = union(union(scenario.stargates(day)) for day in days)
        passes = [_passes(scenario, day, open_cells) | gates for day in days]
        yield from (_Focus("way", tuple(cells & 1 << cell for cells in passes)) for cell in cells_in(union(passes)))
        yield _Focus("way", tuple(passes))
        yield from (_Focus("camps", tuple(cells), _FEW_ROUNDS) for cells in tables if tuple(cells) not in small)
        yield _Focus("way", tuple(everywhere for _ in days), _FEW_ROUNDS)

    def _interception(self, focus: _Focus, team: Sequence[str]) -> Attempt | None:
        through_agents = any(effect.through_agents for effect in self._every_effect)
        attempt = None
        for _ in range(focus.rounds):
            at_best = [Obstacles(cells, cells, cells * (focus.aim == "way")) for cells in focus.cells]
            if not all(_is_stopped(line, at_best) for line in self._lines):
                break
            task = _Interception(focus, self._lines, self._captures_count, through_agents)
            for contrary in (False, True)[: 1 + (task.is_small and self.scenario.file.agents.size > 1)]:
                if not (plan := self._plan(task, team, contrary)):
                    return attempt
                plan = plan._replace(patrols=task.with_duties(plan.patrols))
                obstacles = task.obstacles(plan.patrols)
                promise = sum(_is_stopped(line, obstacles) for line in self._lines) / len(self._lines)
                attempt = Attempt(focus.aim if self._captures_count else "way", plan, obstacles, False, promise)
                if promise == 1:
                    break
            if not attempt or attempt.promise < 1:
                break
            if not (line := self._escape(attempt.obstacles)):
                return self._pruned(attempt, task)
            attempt = attempt._replace(promise=len(self._lines) / (len(self._lines) + 1))
            self._lines.append(line)
        return attempt

    def _plan(self, task: Task, team: Sequence[str], contrary: bool) -> AgentsPlan | None:
        patrols = self._planner.patrols(task, team, contrary)
        return AgentsPlan(self.placement, patrols) if patrols else None

    def _is_sure(self, plan: AgentsPlan) -> bool:
        return self.can_prove and not self._may_be_foreseen(plan)

    def _pruned(self, attempt: Attempt, task: "_Interception") -> Attempt:
        """Relieves the Agents of the duties that the proof can do without: all of one Agent's, then one cell's."""
        patrols = attempt.plan.patrols
        slots = range(len(patrols) - 1, -1, -1)
        by_cell = [(slot, 1 << cell) for slot in slots for cell in cells_in(union(patrols[slot].duties))]
        with suppress(OutOfBudgetError):
            for slot, cells in (*((slot, -1) for slot in slots), *by_cell):
                lighter = patrols[slot]._replace(duties=tuple(duty & ~cells for duty in patrols[slot].duties))
                obstacles = task.obstacles(fewer := (*patrols[:slot], lighter, *patrols[slot + 1 :]))
                if obstacles == attempt.obstacles or (
                    all(_is_stopped(line, obstacles) for line in self._lines) and not self._escape(obstacles)
                ):
                    patrols, attempt = fewer, attempt._replace(obstacles=obstacles)
        return attempt._replace(plan=attempt.plan._replace(patrols=patrols), is_proved=self._is_sure(attempt.plan))

    def _rush(self, team: Sequence[str]) -> Attempt | None:
        scenario = self.scenario
        if not (goal := _goal_to_rush(scenario)):
            return None
        task = _Rush(Automaton(goal, budget=self.budget))
        for contrary in (False, True):
            if (plan := self._plan(task, team, contrary)) and (day := task.met_on(plan.patrols)):
                obstacles = [Obstacles(scenario.board.everywhere * (on == day)) for on in self._days]
                plan = plan._replace(patrols=task.with_duties(plan.patrols, day)).until(day)
                # A Mission card asks for more, and a capture by mishap before it is met would win nothing.
                names = (*scenario.given_missions, *deals.drawn_missions(scenario))
                may_need_more = any(scenario.catalogue.mission_cards[name].agents_goal for name in names)
                is_proved = self._is_sure(plan) and not may_need_more and not self._escape(obstacles)
                return Attempt("goal", plan, obstacles, is_proved)
        return None


def _is_stopped(line: _Line, obstacles: Sequence[Obstacles]) -> bool:
    return any(
        night & one.caught or camp & one.taken or route & one.closed
        for camp, night, route, one in zip(*line, obstacles, strict=False)
    )


def _places(case: Case) -> Iterator[tuple[object, list[Mask]]]:
    """The cells, by day, of each thing that the mission or a trigger that bears on it asks for."""
    scenario, days = case.scenario, range(case.scenario.days + 1)
    for tally in (part for part in demands(case.goal) if isinstance(part, Tally)):
        if tally.event != Happening.COUNTER:
            now = [scenario.select(tally.place, day) if isinstance(tally.place, Where) else -1 for day in days]
            yield tally.at, [cells & place for cells, place in zip(tally.targets, now, strict=True)]
        if tally.event == Happening.DELIVER:
            yield tally.name, [scenario.called(tally.name) * bool(day) for day in days]
    for index in case.mobility.referee.triggers:
        if (when := scenario.triggers.written[index].when).place or when.fetch:
            yield index, [scenario.select(when.place, day) if when.place else scenario.cargo for day in days]


def _passes(scenario: Scenario, day: int, open_cells: Mask) -> Mask:
    """The cells whose open neighbours are not joined to each other round them."""
    board = scenario.board
    open_cells &= scenario.walk(day, scenario.move_rules(day, scenario.given_missions)).open_cells if day else 0

    def is_narrow(cell: Cell) -> bool:
        ring = board.beside(1 << cell) & open_cells
        return board.flood(ring & -ring, ring) != ring

    return mask_of(filter(is_narrow, cells_in(open_cells & board.beside(board.everywhere & ~open_cells))))


class _Interception:
    """The task of stopping the known lines within a focus. Its progress is the set of those stopped, as bits."""

    def __init__(self, focus: _Focus, lines: Sequence[_Line], captures_count: bool, through_agents: bool) -> None:
        self._bars_routes, self._through_agents = focus.aim == "way", through_agents
        days, known = range(len(focus.cells)), (1 << len(lines)) - 1
        self._first_spare = len(lines)
        if focus.is_small:
            # Each cell and day counts as a line of its own, to choose between patrols that stop the real ones.
            points = ([1 << at if on == day else 0 for on in days] for day in days for at in cells_in(focus.cells[day]))
            # A night counts twice, so that an Agent who can cover the cells every day does just that.
            lines = list(lines)
            for point in points:
                nights = point if captures_count and not self._bars_routes else []
                lines += [_Line(point, nights, point), _Line([], nights, [])]
        # By day and cell, the lines that spend the night there, that camp there, and that enter it.
        self._nights, self._camps, self._routes = tables = [[dict[Cell, int]() for _ in days] for _ in range(3)]
        for bit, line in enumerate(lines):
            for table, by_day in zip(tables, (line.nights, line.camps, line.routes * self._bars_routes), strict=True):
                for day, cells in zip(days, by_day, strict=False):
                    for cell in cells_in(cells & focus.cells[day]):
                        table[day][cell] = table[day].get(cell, 0) | 1 << bit
        self.is_small = union(mask_of(row) for table in tables for row in table).bit_count() <= _SMALL_PLACE
        self._known = known
        # A barrier would hide the Alien from a scan.
        verbs = "stand", "capture", "detect" if focus.aim == "scans" else "block"
        self._stopped = {verb: [self._table(day, verb) for day in days] for verb in verbs}

    def _rows(self, day: int, verb: str) -> Iterator[tuple[int, str, dict[Cell, int]]]:
        """What doing that to a cell does: on which day, as which sort of obstacle, and to which lines."""
        if verb != "block":
            yield day, "caught", self._nights[day]
        for later in range(day + 1, len(self._camps))[: {"capture": 0, "detect": 0, "stand": 1}.get(verb)]:
            yield later, "taken", self._camps[later]
            if verb == "block" or not self._through_agents:
                yield later, "closed", self._routes[later]

    def _table(self, day: int, verb: str) -> tuple[Mask, dict[Cell, int]]:
        found: dict[Cell, int] = {}
        for _, _, row in self._rows(day, verb):
            for cell, bits in row.items():
                found[cell] = found.get(cell, 0) | bits
        return mask_of(found), found

    def wanted(self, day: int, verb: str) -> Mask:
        return self._stopped[verb][day][0] if verb in self._stopped else 0

    def begin(self, others: Sequence[Patrol]) -> int:
        progress = 0
        for day, turn in (pair for patrol in others for pair in enumerate(patrol.turns)):
            progress = self.after(progress, day, 1 << turn.cell & self.wanted(day, "stand"), turn.verb, turn.area)
        return progress

    def after(self, progress: int, day: int, stood: Mask, verb: str, area: Mask) -> int:
        if stood:
            progress |= self._stopped["stand"][day][1][first_cell(stood)]
        for cell in cells_in(area):
            progress |= self._stopped[verb][day][1][cell]
        return progress

    def score(self, progress: int) -> tuple[int, ...]:
        return (progress & self._known).bit_count(), progress.bit_count()

    def obstacles(self, patrols: Sequence[Patrol]) -> list[Obstacles]:
        """Only their duties, so that a proof rests on nothing that its plan does not tell."""
        found = [Obstacles()] * len(self._camps)
        for day, (turn, duty) in (
            pair for one in patrols for pair in enumerate(zip(one.turns, one.duties, strict=True))
        ):
            for verb, cells in (("stand", 1 << turn.cell & duty), (turn.verb, turn.area & duty)):
                for on, sort, row in self._rows(day, verb) if cells else ():
                    found[on] = found[on]._replace(**{sort: getattr(found[on], sort) | cells & mask_of(row)})
        return found

    def with_duties(self, patrols: Sequence[Patrol]) -> tuple[Patrol, ...]:
        def duties(patrol: Patrol) -> tuple[Mask, ...]:
            return tuple(1 << one.cell & self.wanted(day, "stand") | one.area for day, one in enumerate(patrol.turns))

        return tuple(patrol._replace(duties=duties(patrol)) for patrol in patrols)


def _goal_to_rush(scenario: Scenario) -> Goal | None:
    """What wins for the Agents at once, if it may be met by visits alone whatever else happens."""
    goals = missions.agents_goals(scenario, scenario.given_missions)
    ways: list[Goal] = [Combined("all", tuple(goals.values()))] * ("agents at once" in goals)
    ways = [goal for goal in ways if is_fixed(scenario, goal)]
    days, earlier = range(scenario.days + 1), set[str | None]()
    for index, trigger in deals.triggers(scenario):
        place, is_plain = trigger.when.visit, scenario.triggers.owners[index].key == "event" and not trigger.conditions
        earlier |= {effect.win for effect in trigger.then if place}
        if not (place and is_plain and earlier - {None} == {"agents"} and any(one.win for one in trigger.then)):
            continue
        if not (scenario.may_change(place) or any(one.here or one.agents or one.token for _, one in place.walk(()))):
            cells = (scenario.select(place, day) * (day in (trigger.on_days or days[1:])) for day in days)
            ways.append(Tally(Happening.VISIT, tuple(cells), 1))
    bans = [part for goal in ways for part in demands(goal) if isinstance(part, Never)]
    if not ways or any(tally.event != Happening.VISIT for ban in bans for tally in tallies_in(ban)):
        return None
    return Combined("any", tuple(ways))


class _Rush:
    """The task of meeting a goal by visits. Its progress is the goal's stage, and the nearest that it has come."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton, self._others = automaton, list[Patrol]()

    def wanted(self, day: int, verb: str) -> Mask:
        visits = (tally for tally in self._automaton.tallies if tally.event == Happening.VISIT)
        return union(tally.targets[day] for tally in visits) if verb == "stand" and day else 0

    def begin(self, others: Sequence[Patrol]) -> tuple[Stage, tuple[int, ...]]:
        self._others = list(others)
        return self._automaton.start, (0, -self._automaton.distance(self._automaton.start), 0)

    def after(
        self, progress: tuple[Stage, tuple[int, ...]], day: int, stood: Mask, verb: str, area: Mask
    ) -> tuple[Stage, tuple[int, ...]]:
        (stage, best), automaton = progress, self._automaton
        if best[0] or not day:
            return progress
        for cell in (*(patrol.turns[day].cell for patrol in self._others), *cells_in(stood)):
            stage = automaton.after(stage, Event(Happening.VISIT, cell), day)
        if automaton.is_met(stage):
            return automaton.start, (1, 0, -day)
        if stage != automaton.lost:
            best = max(best, (0, -automaton.distance(stage), -day))
        return automaton.next_period(stage, day), best

    def score(self, progress: tuple[Stage, tuple[int, ...]]) -> tuple[int, ...]:
        return progress[1]

    def met_on(self, patrols: Sequence[Patrol]) -> int | None:
        progress = self.begin(patrols)
        for day in range(len(patrols[0].turns)):
            progress = self.after(progress, day, 0, "", 0)
        return -progress[1][2] if progress[1][0] else None

    def with_duties(self, patrols: Sequence[Patrol], last_day: int) -> tuple[Patrol, ...]:
        """Only the visits that bring the goal nearer."""
        automaton, stage, duties = self._automaton, self._automaton.start, {one.agent: [0] for one in patrols}
        for day in range(1, last_day + 1):
            for patrol in patrols:
                before, cell = stage, patrol.turns[day].cell
                stage = stage if automaton.is_met(stage) else automaton.after(stage, Event(Happening.VISIT, cell), day)
                duties[patrol.agent].append((stage != before) << cell)
            stage = automaton.next_period(stage, day)
        return tuple(patrol._replace(duties=tuple(duties[patrol.agent])) for patrol in patrols)
