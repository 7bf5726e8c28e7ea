"""The course of a game: the deal, the launch, each round's turns and refills, the UN vote, and the end."""

from dataclasses import dataclass

from playproof.engine.core.actions import Action, Throws
from playproof.engine.core.flow import Event, later
from playproof.engine.dark_agent import orbits, words
from playproof.engine.dark_agent.scenario import DECKS, EMPTY, EQUIPMENT, SEATS
from playproof.engine.dark_agent.table import Happening, Table, minus, put
from playproof.engine.dark_agent.turns import ORBIT, OneVerb

PEACE, WAR = Action("vote", "", ("peace",)), Action("vote", "", ("war",))
_HIGHEST_FOR_PEACE = 3


def set_up(table: Table) -> None:
    scenario = table.scenario
    for seat, cell in scenario.posts.items():
        if seat < scenario.players and scenario.agents[seat]:
            table.deploy(scenario.agents[seat][0], cell)
    launchers = list(reversed(range(scenario.players))) * scenario.settings.satellites
    if scenario.settings.launch == "all-at-once":
        launchers.sort(reverse=True)
    agents = (DealAgent(scenario.agents[seat][0]) for seat in scenario.shuffled_seats)
    table.then(*agents, _fill_zones, *map(Launch, launchers), start_round)


@dataclass(frozen=True)
class DealAgent(OneVerb):
    """Chance picks the cell of a player's first agent."""

    verb, rule = "deal", words.BAD_DEAL
    agent: str

    def options(self, table: Table) -> list[Action]:
        return [Action("deal", "", (self.agent,), (at,)) for at in table.scenario.open_posts if not table.grid[at]]

    def play(self, table: Table, action: Action) -> None:
        table.deploy(self.agent, action.cells[0])
        table.happen(Event(Happening.DEALT, action.cells[0], name=self.agent))


@dataclass(frozen=True)
class Deal(OneVerb):
    """Chance lays a card of a deck on an empty cell."""

    verb, rule = "deal", words.BAD_DEAL
    deck: int
    cell: int

    def options(self, table: Table) -> list[Action]:
        """One action for each copy of a card, so that all are equally likely."""
        by_card = {card: Action("deal", "", (card,), (self.cell,)) for card in set(table.decks[self.deck])}
        return [by_card[card] for card in table.decks[self.deck]]

    def play(self, table: Table, action: Action) -> None:
        table.decks = put(table.decks, self.deck, minus(table.decks[self.deck], action.names[0]))
        table.grid = put(table.grid, self.cell, action.names[0])
        table.happen(Event(Happening.DEALT, self.cell, name=action.names[0]))


def _fill_zones(table: Table) -> None:
    zones = table.scenario.zones
    table.then(*(Deal(list(DECKS).index(zones[cell]), cell) for cell, card in enumerate(table.grid) if not card))


@dataclass(frozen=True)
class Launch(OneVerb):
    """A player places a satellite at set-up."""

    verb, rule = "launch", words.FULL
    player: int

    def seat(self, table: Table) -> str:
        return SEATS[self.player]

    def options(self, table: Table) -> list[Action]:
        return [Action("launch", "", (), (at,)) for at in range(len(table.space)) if orbits.has_room(table, at)]

    def play(self, table: Table, action: Action) -> None:
        orbits.add_satellite(table, action.cells[0], self.player)
        table.happen(Event(Happening.LAUNCHED, action.cells[0], SEATS[self.player]))


def clockwise(table: Table) -> list[int]:
    return [(table.first_player + step) % table.scenario.players for step in range(table.scenario.players)]


def start_round(table: Table) -> None:
    table.then(*(later(_take_turn, seat) for seat in clockwise(table)), _end_round)
    table.happen(Event(Happening.ROUND_BEGINS, amount=table.round))


def _take_turn(table: Table, seat: int) -> None:
    table.seat = seat
    table.then(_refill, _start_turn, ORBIT, _end_turn)


def _refill(table: Table) -> None:
    """Lays equipment on the empty cells, for as long as there is any."""
    if EMPTY in table.grid:
        if not table.decks[EQUIPMENT] and table.scenario.settings.reshuffle:
            table.decks, table.discards = put(table.decks, EQUIPMENT, table.discards), ()
        if table.decks[EQUIPMENT]:
            table.then(Deal(EQUIPMENT, table.grid.index(EMPTY)), _refill)


def _start_turn(table: Table) -> None:
    table.origin = table.unmoved = orbits.columns_of(table)
    for card in table.captured[table.seat]:
        if table.scenario.pieces[card].type == "objective":
            table.grant(card)
    table.report(Happening.TURN_BEGINS)


def _end_turn(table: Table) -> None:
    if table.token_heir is not None:
        table.double_agent, table.token_heir = table.token_heir, None
    table.origin = table.unmoved = table.looked = table.boosted = table.borrowed = ()
    table.spotted = table.active = table.moved = table.perks = table.ready = table.granted = table.aims = ()
    table.attack_bonus = 0
    table.report(Happening.TURN_ENDS)
    if table.ends_at_once:
        table.then(score)


def score(table: Table) -> None:
    """Ends the game on points."""
    scores = table.scores
    table.outcome = "tie" if scores.count(max(scores)) > 1 else SEATS[scores.index(max(scores))]


def _end_round(table: Table) -> None:
    if table.is_won or table.round == table.scenario.rounds:
        score(table)
    elif table.scenario.settings.un_vote:
        table.then(*map(Vote, clockwise(table)), _count_votes, _next_round)
    else:
        _next_round(table)


@dataclass(frozen=True)
class Vote(OneVerb):
    """A player votes at the UN. It raises no event, since hands are raised together."""

    verb, rule = "vote", words.NOT_NOW
    player: int

    def seat(self, table: Table) -> str:
        return SEATS[self.player]

    def options(self, table: Table) -> list[Action]:
        return [PEACE, WAR]

    def play(self, table: Table, action: Action) -> None:
        table.votes = put(table.votes, self.player, action.names[0])


def _count_votes(table: Table) -> None:
    pieces, lead = table.scenario.pieces, 0
    for vote, held in zip(table.votes, table.captured, strict=True):
        lead += -1 if vote == "war" else 1 + sum(pieces[card].amount for card in held if pieces[card].effect == "vote")
    table.votes = ("",) * table.scenario.players
    if lead:
        _declare(table, lead > 0)
    else:
        table.then(TieBreak())


class TieBreak(OneVerb):
    """A die settles a tied vote."""

    verb, rule = "roll", words.BAD_ROLL

    def options(self, table: Table) -> Throws:
        return Throws((tuple("123456"),))

    def play(self, table: Table, action: Action) -> None:
        _declare(table, int(action.names[0]) <= _HIGHEST_FOR_PEACE)


def rotate_strips(table: Table) -> None:
    table.grid = table.grid[table.scenario.columns :] + table.grid[: table.scenario.columns]


def _declare(table: Table, is_peace: bool) -> None:
    if is_peace:
        rotate_strips(table)
    table.happen(Event(Happening.PEACE if is_peace else Happening.WAR))


def _next_round(table: Table) -> None:
    table.round += 1
    table.first_player = clockwise(table)[-1]
    if table.scenario.players == 2 and len(set(points := table.scores)) == 2:
        pick = min if table.scenario.settings.duel_first_player == "fewest-points" else max
        table.first_player = points.index(pick(points))
    start_round(table)
