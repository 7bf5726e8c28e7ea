"""The course of a game: the deal, the launch, refills, turns, the UN vote, the end and the score."""

from playproof.engine.dark_agent import captures, orbits
from playproof.engine.dark_agent.scenario import DECKS, EMPTY, EQUIPMENT, NOBODY, Scenario
from playproof.engine.dark_agent.spotting import grant
from playproof.engine.dark_agent.table import Action, Table, minus, put

TIE_DIE = (1, 2, 3, 4, 5, 6)
_HIGHEST_FOR_PEACE = 3
_DECK_NUMBERS = {deck: number for number, deck in enumerate(DECKS)}


def new_table(scenario: Scenario) -> Table:
    players, columns = scenario.players, scenario.columns
    table = Table(
        grid=tuple(scenario.labelled.get(scenario.fixed.get(cell, ""), EMPTY) for cell in range(len(scenario.zones))),
        space=tuple((NOBODY,) * scenario.neutral_satellites.count(column) for column in range(columns)),
        decks=tuple(scenario.decks.values()),
        reserves=tuple(scenario.agents(seat) for seat in range(players)),
        hands=((),) * players,
        captured=((),) * players,
        supers=(scenario.settings.super_satellites,) * players,
        votes=(None,) * players,
        queue=scenario.shuffled_seats,
    )
    for seat, cell in scenario.posts.items():
        if seat < players and table.reserves[seat]:
            _post(table, seat, cell)
    _after_deal(scenario, table)
    return table


def _post(table: Table, seat: int, cell: int) -> None:
    table.grid = put(table.grid, cell, table.reserves[seat][0])
    table.reserves = put(table.reserves, seat, table.reserves[seat][1:])


def _deck_for(scenario: Scenario, table: Table, cell: int) -> int:
    return _DECK_NUMBERS[scenario.zones[cell]] if table.stage == "deal" else EQUIPMENT


def deals(scenario: Scenario, table: Table) -> list[Action]:
    """One for each copy of a card, so that all are equally likely."""
    if table.stage == "deal" and table.queue:
        agent = table.reserves[table.seat][0]
        return [Action("deal", (cell, agent)) for cell in scenario.open_posts if table.grid[cell] == EMPTY]
    cell = table.grid.index(EMPTY)
    deck = table.decks[_deck_for(scenario, table, cell)]
    by_card = {card: Action("deal", (cell, card)) for card in set(deck)}
    return [by_card[card] for card in deck]


def deal(scenario: Scenario, table: Table, cell: int, card: int) -> None:
    if table.stage == "deal" and table.queue:
        _post(table, table.seat, cell)
        table.queue = table.queue[1:]
    else:
        deck = _deck_for(scenario, table, cell)
        table.decks, table.grid = put(table.decks, deck, minus(table.decks[deck], card)), put(table.grid, cell, card)
    (_after_deal if table.stage == "deal" else _refill)(scenario, table)


def _after_deal(scenario: Scenario, table: Table) -> None:
    if EMPTY not in table.grid:
        table.stage, table.queue = "launch", tuple(reversed(range(scenario.players))) * scenario.settings.satellites
        if scenario.settings.launch == "all-at-once":
            table.queue = tuple(sorted(table.queue, reverse=True))


def launch(scenario: Scenario, table: Table, column: int) -> None:
    orbits.add_satellite(table, column, table.seat)
    table.queue = table.queue[1:]
    if not table.queue:
        _start_round(scenario, table)


def _clockwise(scenario: Scenario, table: Table) -> tuple[int, ...]:
    return tuple((table.first_player + step) % scenario.players for step in range(scenario.players))


def _start_round(scenario: Scenario, table: Table) -> None:
    table.queue = _clockwise(scenario, table)
    _refill(scenario, table)


def _refill(scenario: Scenario, table: Table) -> None:
    """Asks chance for the next equipment card or, once no more can be laid, starts the turn."""
    if EMPTY in table.grid:
        if not table.decks[EQUIPMENT] and scenario.settings.reshuffle:
            table.decks, table.discards = put(table.decks, EQUIPMENT, table.discards), ()
        if table.decks[EQUIPMENT]:
            table.stage = "refill"
            return
    start_turn(scenario, table)


def start_turn(scenario: Scenario, table: Table) -> None:
    table.stage = "orbit"
    table.origin = table.unmoved = orbits.columns_of(table, table.seat)
    for index in table.captured[table.seat]:
        if scenario.pieces[index].type == "objective":
            grant(scenario, table, index)


def is_won(scenario: Scenario, table: Table) -> bool:
    return table.objectives_taken >= scenario.required


def end_turn(scenario: Scenario, table: Table) -> None:
    if table.token_heir is not None:
        table.double_agent = table.token_heir
    table.clear_turn()
    table.queue = table.queue[1:]
    won = is_won(scenario, table)
    if table.queue and (scenario.settings.finish_round or not won):
        _refill(scenario, table)
    elif won or table.round == scenario.rounds:
        table.stage = "over"
    elif scenario.settings.un_vote:
        table.stage, table.queue = "vote", _clockwise(scenario, table)
    else:
        _next_round(scenario, table, peace=False)


def roll(scenario: Scenario, table: Table, *faces: int) -> None:
    if table.stage == "tie":
        _next_round(scenario, table, peace=faces[0] <= _HIGHEST_FOR_PEACE)
    elif not captures.settle(scenario, table, faces) or (
        is_won(scenario, table) and not scenario.settings.finish_round
    ):
        end_turn(scenario, table)
    else:
        table.stage, table.target = "act", 0


def vote(scenario: Scenario, table: Table, peace: int) -> None:
    table.votes, table.queue = put(table.votes, table.seat, bool(peace)), table.queue[1:]
    if table.queue:
        return
    lead = 0
    for for_peace, held in zip(table.votes, table.captured, strict=True):
        extra = sum(scenario.pieces[index].amount for index in held if scenario.pieces[index].effect == "vote")
        lead += 1 + extra if for_peace else -1
    table.votes = (None,) * scenario.players
    if lead:
        _next_round(scenario, table, peace=lead > 0)
    else:
        table.stage = "tie"


def _next_round(scenario: Scenario, table: Table, peace: bool) -> None:
    if peace:
        table.grid = table.grid[scenario.columns :] + table.grid[: scenario.columns]
    table.round += 1
    table.first_player = _clockwise(scenario, table)[-1]
    if scenario.players == 2 and len(set(points := scores(scenario, table))) == 2:
        pick = min if scenario.settings.duel_first_player == "fewest-points" else max
        table.first_player = points.index(pick(points))
    _start_round(scenario, table)


def scores(scenario: Scenario, table: Table) -> list[int]:
    """By seat: its captures, its agents on the theatre, and the bonus if it took the latest objective."""
    points = [sum(scenario.pieces[index].points for index in pile) for pile in table.captured]
    for index in table.grid:
        if index != EMPTY and (piece := scenario.pieces[index]).owner != NOBODY:
            points[piece.owner] += piece.points
    if table.bonus_holder != NOBODY:
        points[table.bonus_holder] += scenario.settings.last_objective_bonus
    return points
