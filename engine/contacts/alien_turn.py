"""The Alien's turn: one move that ends on a new cell, and at most one card, before it or after."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from playproof.engine.contacts import cards, missions, words
from playproof.engine.contacts.actions import END, Action
from playproof.engine.contacts.clues import Clue, Stride
from playproof.engine.contacts.pace import Pace, Played
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Quest, Step, Table
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.board import Cell, Mask, holds, mask_of
from playproof.engine.core.game import IllegalActionError
from playproof.schemas.language import Phrase


@lru_cache(maxsize=1024)
def _pace(scenario: Scenario, day: int, in_play: tuple[str, ...], boosts: tuple[Played, ...]) -> Pace:
    return scenario.pace(day, in_play, boosts)


def stride_of(table: Table) -> Stride:
    boosts = tuple([Played(boost.effect, boost.by_agents) for boost in table.next_move if boost.effect])
    pace, occupied = _pace(table.scenario, table.day, table.missions, boosts), table.agent_cells
    return Stride(pace, table.barriers | (0 if pace.through_agents else occupied), occupied)


def walk_of(table: Table, stride: Stride) -> Walk:
    scenario = table.scenario
    return scenario.walk(table.day, stride.pace, scenario.steps_from(table.carried)).without(stride.closed)


def no_camp(table: Table, stride: Stride) -> Mask:
    earlier = table.routes[-1:] if stride.pace.camp_again else table.routes
    return stride.occupied | mask_of(route[-1] for route in earlier)


def _can_move(table: Table) -> bool:
    scenario, stride = table.scenario, stride_of(table)
    walk, allowed = scenario.walk(table.day, stride.pace, scenario.steps_from(table.carried)), ~no_camp(table, stride)
    # One step is nearly always enough, and quicker to find.
    near = walk.board.beside(1 << table.alien) & ~stride.closed & ~walk.gates
    if near & walk.costs.get(1, 0) & allowed:
        return True
    return bool(walk_of(table, stride).reach_from(table.alien) & allowed)


class Cornered(Step):
    def run(self, table: Table, action: Action) -> None:
        if not _can_move(table) and not cards.plays(table, "alien"):
            table.captured(
                Phrase("the Alien has no legal move on day {day}", "l’Alien ne peut plus bouger au jour {day}")
            )


@dataclass(frozen=True)
class AlienTurn(Step):
    seat = "alien"
    rule = Phrase("it is the Alien's turn, and it must move", "c’est au tour de l’Alien, et il doit se déplacer")

    @classmethod
    def opening(cls) -> tuple[Step, ...]:
        return Cornered(), cls()

    def options(self, table: Table) -> Sequence[Action]:
        stride = stride_of(table)
        routes = walk_of(table, stride).routes(table.alien)
        barred = no_camp(table, stride)
        moves = [Action("move", cells=route) for end, route in routes.items() if not holds(barred, end)]
        return moves + cards.plays(table, "alien")

    def check(self, table: Table, action: Action) -> None:
        if action.verb == "play":
            cards.check(self, table, "alien", action)
        elif action.verb != "move" or not action.cells:
            raise self.refusal(table, self.rule, action)

    def run(self, table: Table, action: Action) -> None:
        if action.verb == "play":
            table.then(*self.opening())
            cards.play(table, "alien", action)
        else:
            table.then(AfterMoving())
            _move(table, action.cells)


class AfterMoving(Step):
    seat = "alien"
    rule = Phrase(
        "the Alien holds a card, so it must now play it or write `end`",
        "l’Alien a une carte en main : il doit maintenant la jouer ou écrire `end`",
    )

    def is_due(self, table: Table) -> bool:
        return table.with_agents and cards.may_still_play(table, "alien")

    def options(self, table: Table) -> Sequence[Action]:
        return [END, *cards.plays(table, "alien")]

    def check(self, table: Table, action: Action) -> None:
        if action.verb == "play":
            cards.check(self, table, "alien", action)
        elif action != END:
            raise self.refusal(table, self.rule, action)

    def run(self, table: Table, action: Action) -> None:
        if action != END:
            cards.play(table, "alien", action)


def _move(table: Table, route: Route) -> None:
    scenario, day, stride = table.scenario, table.day, stride_of(table)
    table.steps_spent = _cost(table, stride, route)
    table.routes += (route,)
    table.strides += (stride,)
    table.next_move = tuple(boost for boost in table.next_move if boost.lasting)
    _reveal(table, stride, route)
    automaton, stage = table.quests["alien"]
    for cell in route if missions.CROSS in automaton.events else ():
        stage = automaton.after(stage, missions.CROSS, day, cell)
    stage = missions.after_camping(scenario, automaton, stage, day, table.alien, table.carried)
    table.carried = missions.picked_up(scenario, table.carried, table.alien)
    table.quests = {**table.quests, "alien": Quest(automaton, stage)}
    for watch in scenario.watches(day):
        table.try_detection(watch)
    if scenario.file.mission.ends_game and table.quests["alien"].is_met:
        table.finish("alien", Phrase("it meets its mission on day {day}", "il accomplit sa mission au jour {day}"))
    table.look_for_agents_win()


def _reveal(table: Table, stride: Stride, route: Route) -> None:
    for terrain in stride.pace.reveals:
        if terrain not in table.revealed:
            cells = table.landscape.terrain[terrain]
            first = next((cell for cell in route if holds(cells, cell)), None)
            table.clues += (
                Clue("avoided", table.day, cells) if first is None else Clue("crossed", table.day, 1 << first),
            )
            table.revealed += () if first is None else (terrain,)


def _cost(table: Table, stride: Stride, route: Route) -> int:
    """The steps that `route` spends, if it is a legal move."""
    walk, name = walk_of(table, stride), table.scenario.board.name
    here, spent, index = table.alien, 0, 0
    while index < len(route):
        cell = route[index]
        if cell not in walk.board.neighbours[here]:
            problem = Phrase("{cell} is not next to {here}", "{cell} n’est pas à côté de {here}")
            fix = Phrase(
                "list each cell that the move enters, in order, without the camp that it leaves",
                "donnez dans l’ordre chaque case où entre le déplacement, sans le campement quitté",
            )
            raise IllegalActionError(problem(cell=name(cell), here=name(here)), fix)
        if (cost := walk.cost(cell)) is None:
            problem = Phrase("the Alien can't enter {cell}, {why}", "l’Alien ne peut pas entrer en {cell}, {why}")
            fix = Phrase("go round it", "contournez cette case")
            raise IllegalActionError(problem(cell=name(cell), why=_obstacle(table, stride, cell)), fix)
        entered = walk.entering(cell)
        if route[index : index + len(entered)] != entered:
            ends = {"cell": name(cell), "twin": name(entered[-1])}
            problem = Phrase(
                "the stargate on {cell} always leads to {twin}", "la porte en {cell} mène toujours en {twin}"
            )
            raise IllegalActionError(
                problem(**ends), Phrase("write `{cell} {twin}`", "écrivez `{cell} {twin}`")(**ends)
            )
        here, spent, index = entered[-1], spent + cost, index + len(entered)
    if spent > walk.steps:
        problem = Phrase(
            "this move costs {spent} steps, and the Alien has {steps}",
            "ce déplacement coûte {spent} pas, et l’Alien en a {steps}",
        )
        fix = Phrase("stop sooner, or take cheaper ground", "arrêtez-vous plus tôt, ou prenez un terrain moins coûteux")
        raise IllegalActionError(problem(spent=spent, steps=walk.steps), fix)
    if holds(no_camp(table, stride), here):
        problem = Phrase(
            "the Alien has camped on {cell} before, and never camps twice on a cell",
            "l’Alien a déjà campé en {cell}, et ne campe jamais deux fois sur une case",
        )
        if holds(stride.occupied, here):
            problem = Phrase(
                "the Alien can't stop on {cell}, an Agent's cell", "l’Alien ne peut finir sur l’Agent en {cell}"
            )
        fix = Phrase("end the move on another cell", "terminez le déplacement sur une autre case")
        raise IllegalActionError(problem(cell=name(here)), fix)
    return spent


def _obstacle(table: Table, stride: Stride, cell: Cell) -> Phrase:
    terrain = table.landscape.terrain_at(cell)
    if terrain not in dict(stride.pace.costs):
        return words.A_TERRAIN[terrain]
    if holds(stride.closed & stride.occupied, cell):
        return Phrase("where an Agent stands", "où se tient un Agent")
    if holds(table.barriers | table.scenario.blocked("alien", table.day), cell):
        return Phrase("which a barrier or a token closes", "fermée par une barrière ou un pion")
    return Phrase("a stargate whose other end is closed", "une porte dont l’autre extrémité est fermée")
