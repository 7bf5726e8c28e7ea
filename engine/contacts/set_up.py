"""Set-up: the team, the cards, the tokens, the secret start, the Agents' cities, and the announced zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from playproof.engine.contacts import missions, placements, words
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.referee import Changes
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import GoalProgress, Pawn, Table
from playproof.engine.core.actions import Action, Refusal
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import Mask, cells_in, holds
from playproof.engine.core.flow import Question, Step
from playproof.schemas.contacts.secret_file import SIDES, Side

# Games share their goals' automata. One that counts different cells gains stages with every game, so past this many
# the games to come are given new ones.
MOST_STAGES_KEPT = 5000


def lay_out(table: Table) -> None:
    """In a challenge, each earlier win of a side gives it one more Mission card."""
    scenario, file = table.scenario, table.scenario.file
    table.missions, table.changes = scenario.given_missions, Changes(scenario.triggers.start)
    table.hands = {side: file.equipment.of(side).given_cards for side in SIDES}
    if table.with_agents:
        table.team = tuple(map(Pawn, file.agents.named))
    table.then(*_steps_of_set_up(scenario, table.with_agents, tuple(table.wins.get(side, 0) for side in SIDES)))


@lru_cache(maxsize=64)
def _steps_of_set_up(scenario: Scenario, with_agents: bool, wins: tuple[int, ...]) -> tuple[Step, ...]:
    file, steps = scenario.file, list[Step]()
    if with_agents:
        picks = ["alien"] * file.agents.alien_chooses + ["agents"] * file.agents.size
        steps += [*map(Recruit, picks[: file.agents.size - len(file.agents.named)]), Lend()]
        for side, extra in zip(SIDES, wins, strict=True):
            deal = file.mission_cards.of(side)
            steps += _dealing(Deck(side, True), max(deal.draw, bool(extra)) + extra, deal.kept + extra)
        for side in SIDES:
            steps += _dealing(Deck(side, False), file.equipment.of(side).draw, file.equipment.of(side).kept)
    for index in placements.placing_order(scenario):
        steps += [Place(index)] * placements.how_many(scenario, index)
    return *steps, fix_goals, Start(), *[Deploy()] * (file.agents.size * with_agents), _announce_zone


@lru_cache(maxsize=1024)
def _naming(verb: str, names: tuple[str, ...], cells: Mask | None = None) -> tuple[Action, ...]:
    """An action for each name or, given `cells`, for each name on each cell. Every game's set-up lists the same."""
    places = [()] if cells is None else [(cell,) for cell in cells_in(cells)]
    return tuple(Action(verb, "", (name,), place) for name in names for place in places)


@dataclass(frozen=True)
class Recruit(Question[Table]):
    side: str
    rule = words.MUST_RECRUIT

    def seat(self, table: Table) -> str:
        return self.side

    def options(self, table: Table) -> Sequence[Action]:
        return _naming("recruit", tuple(table.reserve))

    def play(self, table: Table, action: Action) -> None:
        table.team += (Pawn(action.names[0]),)


class Lend(Question[Table]):
    asks, rule = "agents", words.MUST_LEND

    def _borrower(self, table: Table) -> int | None:
        agents = table.scenario.catalogue.agents
        return next((slot for slot, pawn in enumerate(table.team) if len(pawn.lent) < agents[pawn.name].mimics), None)

    def is_due(self, table: Table) -> bool:
        return self._borrower(table) is not None and bool(self.options(table))

    def options(self, table: Table) -> Sequence[Action]:
        agents = table.scenario.catalogue.agents
        return _naming("lend", tuple(name for name in table.reserve if not agents[name].mimics))

    def play(self, table: Table, action: Action) -> None:
        slot = self._borrower(table)
        assert slot is not None
        table.set_pawn(slot, table.team[slot]._replace(lent=table.team[slot].lent + action.names))
        table.then(self)


class Deck(NamedTuple):
    """One side's Mission cards, or its equipment."""

    side: Side
    of_missions: bool

    def left(self, table: Table) -> list[str]:
        catalogue = table.scenario.catalogue
        deck = catalogue.mission_deck(self.side) if self.of_missions else catalogue.deck(self.side)
        out = {*table.drawn, *table.played, *(table.missions if self.of_missions else table.hands[self.side])}
        return list(filterfalse(out.__contains__, deck))

    def take(self, table: Table, cards: tuple[str, ...]) -> None:
        if self.of_missions:
            table.missions += cards
        else:
            table.set_hand(self.side, table.hands[self.side] + cards)


def _dealing(deck: Deck, draw: int, keep: int) -> list[Step]:
    return [*[Draw(deck)] * draw, *[Keep(deck)] * (keep if keep < draw else 0), EndOfDeal(deck, keep >= draw)]


@dataclass(frozen=True)
class EndOfDeal:
    deck: Deck
    keeps_all: bool

    def __call__(self, table: Table, /) -> None:
        self.deck.take(table, table.drawn if self.keeps_all else ())
        table.drawn = ()


@dataclass(frozen=True)
class Draw(Question[Table]):
    deck: Deck
    rule = words.MUST_DRAW

    def is_due(self, table: Table) -> bool:
        return bool(self.deck.left(table))

    def options(self, table: Table) -> Sequence[Action]:
        return _naming("draw", tuple(self.deck.left(table)))

    def play(self, table: Table, action: Action) -> None:
        table.drawn += action.names


@dataclass(frozen=True)
class Keep(Question[Table]):
    deck: Deck
    rule = words.MUST_KEEP

    def seat(self, table: Table) -> str:
        return self.deck.side

    def is_due(self, table: Table) -> bool:
        return bool(table.drawn)

    def options(self, table: Table) -> Sequence[Action]:
        return _naming("keep", table.drawn)

    def play(self, table: Table, action: Action) -> None:
        table.drawn = tuple(name for name in table.drawn if name not in action.names)
        self.deck.take(table, action.names)


@dataclass(frozen=True)
class Place(Question[Table]):
    index: int
    rule = words.MUST_PLACE

    def seat(self, table: Table) -> str:
        return str(table.scenario.tokens[self.index][0].by)

    def options(self, table: Table) -> Sequence[Action]:
        label = table.scenario.tokens[self.index][0].label
        cells = placements.free_cells(table.scenario, self.index, table.placement)
        return _naming("place", (label,), cells)

    def play(self, table: Table, action: Action) -> None:
        placed = dict(table.placement)
        table.placement = tuple({**placed, self.index: placed.get(self.index, 0) | 1 << action.cells[0]}.items())


@lru_cache(maxsize=128)
def fresh_goals(scenario: Scenario, side: Side, cards: tuple[str, ...], with_agents: bool) -> dict[str, GoalProgress]:
    """One side's goals, before the first day. `cards` are the Mission cards that set that side a goal."""
    if side == "alien":
        goals = {"alien": missions.or_by_trigger(scenario, missions.alien_goal(scenario, cards))}
    else:
        goals = missions.agents_goals(scenario, cards, with_agents)
    automata = {name: Automaton(goal, once_a_period=Happening.CAMP) for name, goal in goals.items()}
    return {name: GoalProgress(automaton, automaton.start) for name, automaton in automata.items()}


def cards_with_a_goal(scenario: Scenario, side: Side, cards: Sequence[str]) -> tuple[str, ...]:
    goal_of = attrgetter("goal" if side == "alien" else "agents_goal")
    return tuple(name for name in cards if goal_of(scenario.catalogue.mission_cards[name]))


def drop_overgrown_goals(table: Table) -> None:
    for goal in table.goals.values():
        if goal.stage > MOST_STAGES_KEPT:
            fresh_goals.cache_clear()


def fix_goals(table: Table) -> None:
    """With the tokens and Mission cards settled, every goal can be turned into cells."""
    table.scenario = table.scenario.placed(table.placement)
    table.goals = {}
    for side in ("alien", "agents"):
        cards = cards_with_a_goal(table.scenario, side, table.missions)
        table.goals = {**table.goals, **fresh_goals(table.scenario, side, cards, table.with_agents)}
    table.stages = (table.goals["alien"].stage,)
    if not table.scenario.starts:
        table.captured("no-start")


class Start(Question[Table]):
    asks, rule = "alien", words.MUST_START

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("start", cells=(cell,)) for cell in cells_in(table.scenario.starts)]

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        is_legal = action[:3] == ("start", "", ()) and len(action.cells) == 1
        return None if is_legal and holds(table.scenario.starts, action.cells[0]) else self.rule

    def play(self, table: Table, action: Action) -> None:
        table.routes = (action.cells,)


class Deploy(Question[Table]):
    asks, rule = "agents", words.MUST_DEPLOY

    def options(self, table: Table) -> Sequence[Action]:
        waiting = tuple(pawn.name for pawn in table.team if pawn.cell is None)
        return _naming("deploy", waiting, table.scenario.cities & ~table.agent_cells)

    def play(self, table: Table, action: Action) -> None:
        slot = table.slot_of(action.names[0])
        assert slot is not None
        table.set_pawn(slot, table.team[slot]._replace(cell=action.cells[0]))


def _announce_zone(table: Table) -> None:
    table.tell(table.landscape.zones[table.landscape.zone_at(table.alien)])
