"""What each side may not know: taking it off the table for a view, and drawing it again at random for a search."""

from collections.abc import Iterator
from operator import itemgetter
from random import Random
from typing import TypeVar

from playproof.engine.contacts import days, knowledge, missions, placements, set_up
from playproof.engine.contacts.knowledge import Clue
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import Changes, Time, referee_of
from playproof.engine.contacts.set_up import Deck, EndOfDeal
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.board import Cell, Mask, cells_in, holds, union
from playproof.engine.core.triggers import Tracks
from playproof.schemas.contacts.secret_file import Side

AnyTable = TypeVar("AnyTable", bound=Table)

# It stands for a card that is face down.
HIDDEN = ""
# And this for the value of a secret counter.
UNKNOWN = -1


def _other_side(seat: str) -> Side:
    return "agents" if seat == "alien" else "alien"


def _decks_being_dealt(table: Table) -> list[Deck]:
    return [] if table.routes else [step.deck for step in table.steps if isinstance(step, EndOfDeal)]


def hidden_from(table: AnyTable, seat: str) -> AnyTable:
    """In the view's scenario, a token that is hidden from `seat` lies on every cell where it might."""
    view, scenario, other = table.copy(), table.scenario, _other_side(seat)
    view.goals, view.stages, view.events = {}, (), ()
    if seat == "agents":
        view.routes, view.steps_spent, view.carried = (), 0, 0
    if scenario.triggers.counters or table.reports:
        _hide_changes(view, seat)
    if hand := table.hands[other]:
        given, equipment = scenario.file.equipment.of(other).given_cards, scenario.catalogue.equipment
        view.set_hand(other, [name if name in given or equipment[name].halfway else HIDDEN for name in hand])
    if decks := _decks_being_dealt(table):
        view.drawn = tuple(HIDDEN if decks[0].side == other else name for name in table.drawn)
        # Mission cards are shown once both sides have chosen theirs.
        if decks[0].of_missions:
            secret = set(scenario.catalogue.mission_deck(other)) - set(scenario.given_missions)
            view.missions = tuple(HIDDEN if name in secret else name for name in table.missions)
    if table.placement:
        hidden = scenario.tokens_hidden_from(seat)
        view.placement = tuple((index, 0 if index in hidden else cells) for index, cells in table.placement)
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
    """Secrets are drawn until they fit. The true ones do, so this ends."""
    hopeful = _hopeful_cells(view) if seat == "agents" else []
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
        if not (found := next(_pasts(table, past, hopeful, random), None) if is_started else past):
            continue
        for secret in ("scenario", "changes", "routes", "steps_spent", "carried", "goals", "stages"):
            setattr(table, secret, getattr(found, secret))
        if seat == "agents":
            unseen = (pair for pair in found.history if pair[1].name in table.scenario.triggers.secret_counters)
            table.history = tuple(sorted((*table.history, *unseen), key=itemgetter(0)))
        if table.outcome or table.turn == seat or table.options():
            return table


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
        count = placements.how_many(scenario, index) - table.steps.count(set_up.Place(index))
        placed[index] = union(1 << cell for cell in random.sample(free, min(count, len(free))))
    table.placement = tuple(placed.items())
    table.scenario = scenario.placed(table.placement)


def _hopeful_cells(view: Table) -> list[Mask]:
    """By day, the camps that fit the clues so far and can lead to those of the days after."""
    scenario, hopeful = view.scenario, _possible_by_day(view)
    for day, move in reversed(list(enumerate(view.seen_moves, 1))):
        walk = scenario.walk(day, move.rules, scenario.most_steps_carried)
        hopeful[day - 1] &= walk.without(move.closed).origins(hopeful[day])
    return hopeful


def _pasts(table: Table, start: AnyTable, hopeful: list[Mask], random: Random) -> Iterator[AnyTable]:
    """Plays the Alien's side of the game again from `start`, in the ways that fit all that was seen.

    The routes are those on `table` if it has them, and are else drawn at random among the `hopeful` cells.
    """
    tried = set()

    def onward(past: AnyTable) -> Iterator[AnyTable]:
        # Trying a camp once, whatever came before it, may miss a trail. It keeps each attempt short.
        if (key := (past.day, past.alien, past.carried, past.changes.tracks)) in tried:
            return
        tried.add(key)
        if past.day < table.day:
            if past.day:
                days.close_day(past)
            past.day += 1
            if not _fits(past, table, "morning"):
                return
        if len(past.routes) > len(table.seen_moves):
            yield past
            return
        move, told = table.seen_moves[past.day - 1], [clue for clue in table.clues if clue.day == past.day]
        walk = days.open_walk(past, move).without(move.closed)
        routes = table.routes[past.day : past.day + 1] or _routes(
            walk, past.alien, hopeful[past.day] & ~days.no_camp(past, move), told, random
        )
        for route in routes:
            moved = past.copy()
            moved.routes, moved.steps_spent = (*past.routes, route), walk.spent_on(route)
            if _fits(moved, table, "move") and _fits(moved, table, "agents"):
                yield from onward(moved)

    starts = list(table.routes[0] if table.routes else cells_in(hopeful[0] & start.scenario.starts))
    for cell in random.sample(starts, len(starts)):
        past = start.copy()
        past.routes = ((cell,),)
        yield from onward(past)


def _fits(past: Table, table: Table, time: Time) -> bool:
    """Plays one part of a day again on `past`. False if that shows something else, or ends a game that went on."""
    referee, scenario = referee_of(past.scenario.changed(())), past.scenario
    if referee.is_idle:
        moved = missions.events_of_day(scenario, past.day, past.routes[-1], past.carried, table.history)
        for event in moved if time == "move" else ():
            past.happen(event)
        past.carried = (
            missions.picked_up(scenario, past.day, past.carried, past.alien) if time == "move" else past.carried
        )
    for moment, seen in table.reports:
        if (moment.day, moment.time) == (past.day, time):
            if moment.deed and moment.deed.kind != Happening.CAPTURED:
                past.happen(moment.deed)
            reaction = referee.react(past.changes, past.carried, moment, past.alien, past.routes[-1], past.steps_spent)
            if reaction.seen != seen:
                return False
            past.follow(reaction)
    return bool(
        table.outcome or time == "morning" or not (scenario.file.mission.ends_game and past.goals["alien"].is_met)
    )


def _routes(walk: Walk, origin: Cell, ends: Mask, told: list[Clue], random: Random) -> list[Route]:
    """Routes to `ends` that fit the day's clues, in a random order: one to each cell for each number of steps."""
    walk = walk.without(union(clue.cells for clue in told if clue.about == "avoided"))
    found: list[Route] = []
    queue: list[tuple[Route, int, tuple[Clue, ...]]] = [((), 0, tuple(one for one in told if one.about == "crossed"))]
    seen = set()
    while queue:
        route, spent, to_cross = queue.pop(random.randrange(len(queue)))
        if route and not to_cross and all(clue.cells >> spent & 1 for clue in told if clue.about == "spent"):
            found += [route] * holds(ends, route[-1])
        for entered, cost in walk.single_steps((origin, *route)[-1], walk.steps - spent):
            left, too_soon = to_cross, False
            for cell in entered if left else ():
                left = tuple(clue for clue in left if not holds(clue.cells, cell))
                too_soon |= any(holds(clue.first_of, cell) for clue in left)
            if not too_soon and (entered[-1], spent + cost, left) not in seen:
                seen.add((entered[-1], spent + cost, left))
                queue.append((route + entered, spent + cost, left))
    return random.sample(found, len(found))
