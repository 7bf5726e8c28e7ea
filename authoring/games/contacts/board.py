"""A hex map, or a Secret File with its reach, winning starts, the plan that breaks it, and its winning game."""

from collections.abc import Iterator
from typing import Any

from playproof.authoring.games.contacts import reading
from playproof.authoring.games.contacts.printing.event_rules import token_title
from playproof.authoring.games.contacts.printing.secret_files import counters_on
from playproof.authoring.games.contacts.printing.set_up_map import with_tokens
from playproof.authoring.games.contacts.tabletop import DAY, scene_of
from playproof.authoring.kinds import reader_of
from playproof.authoring.preview.boards import SET_UP, Board, Layer, Opening, Step
from playproof.authoring.printing.palette import AMBER, BLUE, GREEN, RED
from playproof.engine.contacts.bots.planned import example_game
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.plans import AlienPlan, Plan
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solo_game import Mobility
from playproof.engine.contacts.solver import Win
from playproof.engine.core.board import Cell, Mask, union
from playproof.schemas.language import COLON, NOTHING, Language, Phrase, joined, listed
from playproof.validators.contacts import codes
from playproof.validators.contacts.maps import DrawnMap
from playproof.validators.contacts.solvability import winning_line
from playproof.validators.document import Document


def draw(document: Document[Any], language: Language) -> Board:
    read = document.once(reader_of(document).read)
    if isinstance(read, DrawnMap):
        return Board([scene_of(read.landscape)], [Step(SET_UP)])
    assert isinstance(read, Scenario)
    win = document.once(reading.proved)[1].win if document.proof else None
    scenario = win.table.scenario if win else read
    days = range(len(win.table.routes) if win else 1)
    landscapes = list(dict.fromkeys(scenario.landscapes[day] for day in days))
    return Board(
        [scene_of(landscape) for landscape in landscapes],
        [_step(scenario, win, day, landscapes) for day in days],
        list(_layers(document, scenario, win)) if document.proof else [],
        list(_plans(document)) if document.proof else [],
    )


def _step(scenario: Scenario, win: Win | None, day: int, landscapes: list[Landscape]) -> Step:
    picture, caption = with_tokens(scenario, day, all_of_them=bool(win)), NOTHING
    if win:
        routes = win.table.routes
        picture.routes(routes[: day + 1])
        caption = list(winning_line(win))[day - len(routes)].capitalised()
        caption = joined(filter(None, [caption, counters_on(win.table, day)]), " · ")
        if not day and scenario.placement:
            caption = joined([caption, _placements(scenario)], " · ")
    title = DAY(day=day) if day else SET_UP
    return Step(title, landscapes.index(scenario.landscapes[day]), picture.overlay, caption)


def _placements(scenario: Scenario) -> Phrase:
    """Where the winning game has the players put their tokens, the secret ones too."""
    placed = (
        joined([token_title(scenario, index), listed(scenario.board.names(cells))], COLON)
        for index, cells in scenario.placement
    )
    return joined(placed, " · ")


def _plans(document: Document[Any]) -> Iterator[Opening]:
    for flaw in document.once(reading.flaws_of):
        title = Phrase("The plan behind “{code}”", "Le plan derrière « {code} »")(code=flaw.finding.rule.code)
        if flaw.plans:
            yield Opening(title, example_game(reading.scenario_of(document), flaw.plans)[0])
        elif flaw.win:
            yield Opening(title, flaw.win.record)


def _layers(document: Document[Any], scenario: Scenario, win: Win | None) -> Iterator[Layer]:
    def named(cells: Mask, number: int | None = None) -> dict[str, int | None]:
        return dict.fromkeys(scenario.board.names(cells), number)

    reached = 1 << win.line.start if win else scenario.starts
    origin = scenario.board.name(win.line.start) if win else Phrase("any start", "tout départ")
    first_days = named(reached, 0)
    for day, cells in enumerate(Mobility(scenario).spreading(reached), 1):
        first_days |= named(cells & ~reached, day)
        reached = cells
    reach = Phrase("Reach by day, from {origin}", "Portée par jour, depuis {origin}")(origin=origin)
    yield Layer("reach", reach, BLUE, first_days)
    starts = document.once(reading.proved)[1].winning_starts
    yield Layer("starts", Phrase("Winning starts", "Départs gagnants"), GREEN, named(starts), dotted=True)
    flaws = document.once(reading.flaws_of)
    ambush = union(flaw.cells for flaw in flaws if flaw.finding.rule is codes.AMBUSH)
    yield Layer("ambush", Phrase("Ambush cells", "Cases d’embuscade"), RED, named(ambush))
    if plans := [flaw.plans[0] for flaw in flaws if flaw.plans]:
        # Where a cell is used twice, the earlier day is the one shown.
        stops = sorted((pair for plan in plans for pair in _stops(plan)), reverse=True)
        title = Phrase("The plan that breaks it, by day", "Le plan qui le casse, par jour")
        yield Layer("plan", title, AMBER, {scenario.board.name(cell): day for day, cell in stops})


def _stops(plan: Plan) -> Iterator[tuple[int, Cell]]:
    """The Alien's camps or, of each Agent that the plan counts on, its cells and its barrier up to its last duty."""
    if isinstance(plan, AlienPlan):
        yield from enumerate(plan.line.camps)
        return
    for patrol in plan.patrols:
        for day, turn in enumerate(patrol.on_duty):
            yield from ((day, cell) for cell in (turn.cell, *turn.aim * (turn.verb == "block")))
