"""What each side may not know: taking it off the table for a view, and drawing it again at random for a search."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from operator import itemgetter
from random import Random
from typing import TypeVar

from playproof.engine.contacts import days, knowledge, missions, placements, set_up
from playproof.engine.contacts.knowledge import Clue
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import Changes, Time, referee_of, token_names
from playproof.engine.contacts.scenario import Mark, Placement, Scenario
from playproof.engine.contacts.set_up import Deck, EndOfDeal
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.triggers import Tracks
from playproof.schemas.contacts.secret_file import Side

AnyTable = TypeVar("AnyTable", bound=Table)

# It stands for a card that is face down.
HIDDEN = ""
# And this for the value of a secret counter.
UNKNOWN = -1
# A guess that fits all that was seen is looked for among this many moves of the Alien.
MOST_MOVES_TRIED = 1500


def _other_side(seat: str) -> Side:
    return "agents" if seat == "alien" else "alien"


def _decks_being_dealt(table: Table) -> list[Deck]:
    return [step.deck for step in table.steps if isinstance(step, EndOfDeal)]


@lru_cache(maxsize=256)
def _seen_from_behind(scenario: Scenario, side: Side, hand: tuple[str, ...]) -> tuple[str, ...]:
    """A hand as the other side knows it."""
    given, equipment = scenario.file.equipment.of(side).given_cards, scenario.catalogue.equipment
    return tuple(name if name in given or equipment[name].halfway else HIDDEN for name in hand)


@lru_cache(maxsize=64)
def _placement_seen(scenario: Scenario, seat: str, placement: Placement) -> Placement:
    hidden = scenario.tokens_hidden_from(seat)
    return tuple((index, 0 if index in hidden else cells) for index, cells in placement)


def hidden_from(table: AnyTable, seat: str) -> AnyTable:
    """In the view's scenario, a token that is hidden from `seat` lies on every cell where it might."""
    view, scenario, other = table.copy(), table.scenario, _other_side(seat)
    view.goals, view.stages, view.events = {}, (), ()
    if seat == "agents":
        view.routes, view.steps_spent, view.carried = (), 0, 0
    if scenario.triggers.counters or table.reports:
        _hide_changes(view, seat)
    if hand := table.hands[other]:
        view.hands = {**table.hands, other: _seen_from_behind(scenario, other, hand)}
    if not table.routes and (decks := _decks_being_dealt(table)):
        view.drawn = tuple(HIDDEN if decks[0].side == other else name for name in table.drawn)
        # Mission cards are shown once both sides have chosen theirs.
        if decks[0].of_missions:
            secret = set(scenario.catalogue.mission_deck(other)) - set(scenario.given_missions)
            view.missions = tuple(HIDDEN if name in secret else name for name in table.missions)
    if table.placement:
        view.placement = _placement_seen(scenario, seat, table.placement)
    if table.placement or table.reports:
        view.scenario = scenario.known_to(seat, view.placement, view.changes.marks)
    return view


def _hide_changes(view: Table, seat: str) -> None:
    own, hidden = view.scenario.triggers, view.scenario.tokens_hidden_from(seat)
    tracks, secret = view.changes.tracks, own.secret_counters
    if seat == "agents":
        counters = tuple(UNKNOWN if name in secret else value for name, value in own.values(tracks).items())
        tracks = Tracks(counters, own.start.fired)
        view.history = tuple((day, event) for day, event in view.history if event.name not in secret)
    view.changes = Changes(tracks, tuple(mark for mark in view.changes.marks if mark.token not in hidden))


def possible_cells(table: Table) -> Mask:
    """Where the Alien may be, for all that the Agents know. The Alien can work this out too."""
    return _possible_by_day(table)[-1]


def _possible_by_day(table: Table) -> list[Mask]:
    return knowledge.possible_cells(table.scenario, table.placement, table.seen_moves, table.clues, table.reports)


def guessed_by(view: AnyTable, seat: str, random: Random) -> AnyTable:
    """Secrets are drawn until they fit all that was seen.

    If that takes too long, the guess gives the same view, but its past may not explain every clue and report.
    """
    hopeful, effort = _hopeful_cells(view) if seat == "agents" else [], count()
    while True:
        table = view.copy()
        _guess_cards(table, _other_side(seat), random)
        _guess_tokens(table, seat, random)
        if set_up.fix_goals in table.steps:
            return table
        past = table.copy()
        past.day, past.carried, past.changes = 0, 0, Changes(table.scenario.triggers.start)
        past.scenario, past.history, past.routes = table.scenario.changed(()), (), ()
        set_up.fix_goals(past)
        is_started = set_up.Start() not in table.steps and table.scenario.starts
        retracing = _Retracing(table, hopeful, random, effort, is_strict=next(effort) < MOST_MOVES_TRIED)
        if not (found := retracing.from_the_start(past) if is_started else past):
            continue
        for secret in ("routes", "steps_spent", "carried", "goals", "stages"):
            setattr(table, secret, getattr(found, secret))
        table.changes = found.changes if retracing.is_strict else _as_seen(found.changes, view, seat)
        table.scenario = found.scenario.changed(table.changes.marks)
        if seat == "agents":
            unseen = (pair for pair in found.history if pair[1].name in table.scenario.triggers.secret_counters)
            table.history = tuple(sorted((*table.history, *unseen), key=itemgetter(0)))
        if table.outcome or table.turn == seat or table.options():
            return table


def _as_seen(guess: Changes, view: Table, seat: str) -> Changes:
    """What the view shows, and the guess for the rest."""
    hidden, tracks = view.scenario.tokens_hidden_from(seat), view.changes.tracks
    if seat == "agents":
        pairs = zip(tracks.counters, guess.tracks.counters, strict=True)
        tracks = Tracks(tuple(guessed if seen == UNKNOWN else seen for seen, guessed in pairs), guess.tracks.fired)
    return Changes(tracks, (*view.changes.marks, *(mark for mark in guess.marks if mark.token in hidden)))


def _guess_cards(table: Table, side: Side, random: Random) -> None:
    def guessed(cards: tuple[str, ...], deck: Deck) -> tuple[str, ...]:
        drawn = random.sample(deck.left(table), cards.count(HIDDEN))
        return tuple(name or drawn.pop() for name in cards)

    table.missions = guessed(table.missions, Deck(side, of_missions=True))
    table.set_hand(side, guessed(table.hands[side], Deck(side, of_missions=False)))
    if table.drawn:
        table.drawn = guessed(table.drawn, _decks_being_dealt(table)[0])


def _guess_tokens(table: Table, seat: str, random: Random) -> None:
    scenario, placed = table.scenario, dict(table.placement)
    for index in (index for index in scenario.tokens_hidden_from(seat) if index in placed):
        free = list(cells_in(placements.free_cells(scenario, index, tuple(placed.items()))))
        wanted = placements.how_many(scenario, index) - table.steps.count(set_up.Place(index))
        placed[index] = union(1 << cell for cell in random.sample(free, min(wanted, len(free))))
    table.placement = tuple(placed.items())
    table.scenario = scenario.placed(table.placement)


def _hopeful_cells(view: Table) -> list[Mask]:
    """By day, the camps that fit the clues so far and can lead to those of the days after."""
    hopeful = _possible_by_day(view)
    for day in range(len(view.seen_moves), 0, -1):
        hopeful[day - 1] &= _origins(view, day, hopeful[day])
    return hopeful


def _origins(table: Table, day: int, camps: Mask) -> Mask:
    scenario, move = table.scenario, table.seen_moves[day - 1]
    return scenario.walk(day, move.rules, scenario.most_steps_carried).without(move.closed).origins(camps)


class _Retracing:
    """One attempt to play the Alien's side of the game again, in a way that fits all that was seen.

    The routes are those on `table` if it has them, and are else drawn at random among the `hopeful` cells. An attempt
    that is not strict takes the first trail that comes, and so always finds one.
    """

    def __init__(
        self, table: Table, hopeful: list[Mask], random: Random, effort: Iterator[int], is_strict: bool
    ) -> None:
        self.table, self.hopeful, self.random, self.effort, self.is_strict = table, hopeful, random, effort, is_strict
        self._tried: set[object] = set()
        self._sprung = {} if table.routes else self._sprung_traps()
        self._quiet = [] if table.routes else self._quiet_cells()

    def _visits(self, with_surprise: bool) -> Iterator[tuple[int, Cell]]:
        """The days and cells of the Agents' stops, with or without an effect that no token in sight explains."""
        scenario = self.table.scenario
        hidden = [scenario.tokens[index][0] for index in scenario.tokens_hidden_from("agents")]
        laid = [token for token in hidden if token.spare]
        waits = [one for one in scenario.triggers.written if one.when.visit]
        if not any(token.is_called(name) for one in waits for name in token_names(one, False) for token in laid):
            return
        referee, marks, tracks = referee_of(scenario.changed(())), tuple[Mark, ...](), scenario.triggers.start
        for moment, seen in self.table.reports:
            if moment.deed and moment.deed.kind == Happening.VISIT and (cell := moment.deed.cell) is not None:
                plain = referee.react(Changes(tracks, marks), 0, moment, cell).seen
                if with_surprise == (plain._replace(counters=()) != seen._replace(counters=())):
                    yield moment.day, cell
            marks += seen.marks

    def _sprung_traps(self) -> dict[Cell, list[Mask]]:
        """For each cell where an Agent met a hidden token: by day, the camps that can still lead to one there."""
        found = {}
        for last_day, cell in self._visits(with_surprise=True):
            leads = [0] * len(self.hopeful)
            for day in range(min(last_day, len(leads) - 1), 0, -1):
                leads[day] |= self.hopeful[day] & 1 << cell
                leads[day - 1] = self.hopeful[day - 1] & _origins(self.table, day, leads[day])
            if leads[0]:
                found[cell] = leads
        return found

    def _quiet_cells(self) -> list[Mask]:
        """By day, the cells where an Agent will stop later and meet nothing."""
        visits = [(day, cell) for day, cell in self._visits(with_surprise=False) if cell not in self._sprung]
        return [mask_of(cell for later, cell in visits if later > day) for day in range(len(self.hopeful))]

    def _in_order(self, past: Table, day: int, cells: Mask) -> Iterator[Cell]:
        """Camps at random, but first those that would explain what the Agents have met, and have not."""
        favoured, camped = cells & ~self._quiet[day] if day else cells, past.camps[1:]
        for cell, leads in self._sprung.items():
            favoured &= -1 if cell in camped else leads[day]
        for part in (favoured, cells & ~favoured):
            yield from self.random.sample(list(cells_in(part)), part.bit_count())

    def from_the_start(self, start: AnyTable) -> AnyTable | None:
        table, starts = self.table, start.scenario.starts
        if not (table.routes or self.is_strict or starts & self.hopeful[0]):
            starts = self.hopeful[0]
        for cell in table.routes[0] if table.routes else self._in_order(start, 0, self.hopeful[0] & starts):
            past = start.copy()
            past.routes = ((cell,),)
            if found := self._onward(past):
                return found
        return None

    def _onward(self, past: AnyTable) -> AnyTable | None:
        table = self.table
        # Trying a camp once, whatever else came before it, may miss a trail. It keeps each attempt short.
        explained = self._sprung and frozenset(self._sprung).intersection(past.camps[1:])
        if (key := (past.day, past.alien, past.carried, past.changes.tracks, explained or None)) in self._tried:
            return None
        self._tried.add(key)
        if past.day < table.day:
            if past.day:
                days.close_day(past)
            past.day += 1
            if not self._fits(past, "morning"):
                return None
        if len(past.routes) > len(table.seen_moves):
            return past
        move = table.seen_moves[past.day - 1]
        walk = days.open_walk(past, move).without(move.closed)
        for route in table.routes[past.day : past.day + 1] or self._routes(past, walk, ~days.no_camp(past, move)):
            if self.is_strict and next(self.effort) > MOST_MOVES_TRIED:
                return None
            moved = past.copy()
            moved.routes, moved.steps_spent = (*past.routes, route), walk.spent_on(route)
            if self._fits(moved, "move") and self._fits(moved, "agents") and (found := self._onward(moved)):
                return found
        return None

    def _fits(self, past: Table, time: Time) -> bool:
        """Plays one part of a day again on `past`. False if that shows something else, or ends a game that went on."""
        table, referee, scenario = self.table, referee_of(past.scenario.changed(())), past.scenario
        if referee.is_idle and time == "move":
            for event in missions.events_of_day(scenario, past.day, past.routes[-1], past.carried, table.history):
                past.happen(event)
            past.carried = missions.picked_up(scenario, past.day, past.carried, past.alien)
        for moment, seen in table.reports:
            if (moment.day, moment.time) == (past.day, time):
                if moment.deed and moment.deed.kind != Happening.CAPTURED:
                    past.happen(moment.deed)
                route = past.routes[-1]
                reaction = referee.react(past.changes, past.carried, moment, past.alien, route, past.steps_spent)
                if self.is_strict and reaction.seen != seen:
                    return False
                past.follow(reaction)
        is_over = time != "morning" and scenario.file.mission.ends_game and past.goals["alien"].is_met
        return not (self.is_strict and is_over and not table.outcome)

    def _routes(self, past: Table, walk: Walk, allowed: Mask) -> Iterator[Route]:
        """Routes that fit the day's clues. A camp gets several only if triggers may tell them apart."""
        day, random = past.day, self.random
        told = [clue for clue in self.table.clues if clue.day == day]
        walk = walk.without(union(clue.cells for clue in told if clue.about == "avoided"))
        ends, waves = self.hopeful[day] & allowed, walk.waves(1 << past.alien)
        heeds_routes = any(one.when.cross or one.when.steps for one in past.scenario.triggers.written)
        listed = heeds_routes or any(clue.about in ("crossed", "spent") for clue in told)
        every = _every_route(walk, past.alien, told, random) if listed else {}
        for end in self._in_order(past, day, ends & union(waves[1:])):
            routes = every.get(end, []) if listed else [_any_route(walk, waves, end, random)]
            yield from random.sample(routes, len(routes))
        if not self.is_strict:
            yield (next(self._in_order(past, day, ends or self.hopeful[day] or 1 << past.alien)),)


def _any_route(walk: Walk, waves: list[Mask], end: Cell, random: Random) -> Route:
    spent = random.choice([spent for spent, wave in enumerate(waves) if spent and holds(wave, end)])
    route: Route = ()
    while spent:
        entered = walk.twins.get(end, end)
        route, spent = walk.entering(entered) + route, spent - (walk.cost(entered) or 0)
        end = random.choice(list(cells_in(walk.board.beside(1 << entered) & waves[spent])))
    return route


def _every_route(walk: Walk, origin: Cell, told: list[Clue], random: Random) -> dict[Cell, list[Route]]:
    """By their end, routes that fit the clues: one for each number of steps."""
    found: dict[Cell, list[Route]] = {}
    queue: list[tuple[Route, int, tuple[Clue, ...]]] = [((), 0, tuple(one for one in told if one.about == "crossed"))]
    seen = set()
    while queue:
        route, spent, to_cross = queue.pop(random.randrange(len(queue)))
        if route and not to_cross and all(clue.cells >> spent & 1 for clue in told if clue.about == "spent"):
            found.setdefault(route[-1], []).append(route)
        for entered, cost in walk.single_steps((origin, *route)[-1], walk.steps - spent):
            left, too_soon = to_cross, False
            for cell in entered if left else ():
                left = tuple(clue for clue in left if not holds(clue.cells, cell))
                too_soon |= any(holds(clue.first_of, cell) for clue in left)
            if not too_soon and (entered[-1], spent + cost, left) not in seen:
                seen.add((entered[-1], spent + cost, left))
                queue.append((route + entered, spent + cost, left))
    return found
