"""What each side may not know: taking it off the table for a view, and drawing it again at random for a search."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from playproof.engine.contacts import clues, days, missions, placements, set_up
from playproof.engine.contacts.clues import Clue
from playproof.engine.contacts.set_up import Deck, EndOfDeal
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.board import Cell, Mask, cells_in, holds, union
from playproof.schemas.contacts.secret_file import Side

AnyTable = TypeVar("AnyTable", bound=Table)

# It stands for a card that is face down.
HIDDEN = ""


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
        view.scenario = scenario.known_to(seat, view.placement)
    return view


def possible_cells(table: Table) -> Mask:
    """Where the Alien may be, for all that the Agents know. The Alien can work this out too."""
    return clues.possible_cells(table.scenario.known_to(None, table.placement), table.seen_moves, table.clues)[-1]


def guessed_by(view: AnyTable, seat: str, random: Random) -> AnyTable:
    """Secrets are drawn until they fit. The true ones do, so this ends."""
    while True:
        table = view.copy()
        _guess_cards(table, _other_side(seat), random)
        _guess_tokens(table, seat, random)
        if set_up.fix_goals in table.steps:
            return table
        if seat == "agents" and set_up.Start() not in table.steps and table.scenario.starts:
            table.routes = next(_trails(table, random), ())
            if not table.routes:
                continue
        if _recount(table) and (table.outcome or table.turn == seat or table.options()):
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


def _trails(table: Table, random: Random) -> Iterator[tuple[Route, ...]]:
    """The Alien's routes, day by day, that fit every clue. They come in a random order."""
    scenario, moves = table.scenario, table.seen_moves
    tried = set()
    hopeful = clues.possible_cells(scenario, moves, table.clues)
    for day in range(len(moves), 0, -1):
        walk = scenario.walk(day, moves[day - 1].rules, scenario.most_steps_carried)
        hopeful[day - 1] &= walk.without(moves[day - 1].closed).origins(hopeful[day])

    def onward(routes: tuple[Route, ...], camped: Mask, carried: Mask) -> Iterator[tuple[Route, ...]]:
        if (day := len(routes)) > len(moves):
            yield routes
            return
        move, here = moves[day - 1], routes[-1][-1]
        # Trying a camp once, whatever came before it, may miss a trail. It keeps each attempt short.
        if (day, here, carried) in tried:
            return
        tried.add((day, here, carried))
        walk = scenario.walk(day, move.rules, scenario.steps_from(carried)).without(move.closed)
        ends = hopeful[day] & ~(1 << here if move.rules.camp_again else camped)
        for route in _routes(walk, here, ends, [clue for clue in table.clues if clue.day == day], random):
            load = missions.picked_up(scenario, carried, route[-1])
            yield from onward((*routes, route), camped | 1 << route[-1], load)

    starts = list(cells_in(hopeful[0]))
    for start in random.sample(starts, len(starts)):
        yield from onward(((start,),), 1 << start, 0)


def _routes(walk: Walk, origin: Cell, ends: Mask, told: list[Clue], random: Random) -> list[Route]:
    """One route that fits the day's clues to each of `ends` that has any, in a random order."""
    walk = walk.without(union(clue.cells for clue in told if clue.about == "avoided"))
    found: dict[Cell, Route] = {}
    queue: list[tuple[Route, int, tuple[Clue, ...]]] = [((), 0, tuple(one for one in told if one.about == "crossed"))]
    seen = set()
    while queue:
        route, spent, to_cross = queue.pop(random.randrange(len(queue)))
        if route and not to_cross and all(clue.cells >> spent & 1 for clue in told if clue.about == "spent"):
            found.setdefault(route[-1], route)
        for entered, cost in walk.single_steps((origin, *route)[-1], walk.steps - spent):
            left, too_soon = to_cross, False
            for cell in entered if left else ():
                left = tuple(clue for clue in left if not holds(clue.cells, cell))
                too_soon |= any(holds(clue.first_of, cell) for clue in left)
            if not too_soon and (entered[-1], spent + cost, left) not in seen:
                seen.add((entered[-1], spent + cost, left))
                queue.append((route + entered, spent + cost, left))
    routes = [route for end, route in found.items() if holds(ends, end)]
    return random.sample(routes, len(routes))


def _recount(table: Table) -> bool:
    """Tells fresh goals all that has happened. False if the Alien would have won by now, and has not."""
    again = table.copy()
    set_up.fix_goals(again)
    again.carried = 0
    for again.day, route in enumerate(table.routes[1:], 1):
        for event in missions.events_of_day(again.scenario, again.day, route, again.carried, table.history):
            again.happen(event)
        again.carried = missions.picked_up(again.scenario, again.carried, route[-1])
        if again.scenario.file.mission.ends_game and again.goals["alien"].is_met and not table.outcome:
            return False
        if again.day < table.day:
            days.close_day(again)
    table.goals, table.stages, table.carried = again.goals, again.stages, again.carried
    if table.seen_moves:
        rules, before = table.seen_moves[-1].rules, len(table.seen_moves)
        table.steps_spent = table.scenario.walk(before, rules).spent_on(table.routes[-1])
    return True
