"""Why an action is refused, by the rule that it breaks."""

from playproof.engine.contacts import words
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.walking import Route, Walk
from playproof.engine.core.board import Cell
from playproof.engine.core.game import ActionError, IllegalActionError, InvalidActionError
from playproof.schemas.language import Phrase, listed, quoted


def not_an_action(text: str) -> ActionError:
    return InvalidActionError(
        Phrase("{text} is not an action", "{text} n’est pas une action")(text=quoted(text)),
        Phrase("write `start B2` or `move C2 D2`", "écrivez `start B2` ou `move C2 D2`"),
    )


def not_a_cell(word: str) -> ActionError:
    return InvalidActionError(
        Phrase("{word} is not a cell of this map", "{word} n’est pas une case de ce plan")(word=quoted(word.upper())),
        Phrase("write a column letter and a row number", "écrivez une lettre de colonne et un numéro de rangée"),
    )


def game_over(ending: Phrase) -> ActionError:
    return IllegalActionError(
        Phrase("the game is over: {ending}", "la partie est finie : {ending}")(ending=ending),
        Phrase("remove this line and those after it", "retirez cette ligne et les suivantes"),
    )


def out_of_turn(day: int) -> ActionError:
    return IllegalActionError(
        Phrase(
            "the start camp is chosen once, before any move", "le campement de départ se choisit une fois, au début"
        ),
        Phrase("write `{verb}` here", "écrivez `{verb}` ici")(verb="move" if day else "start"),
    )


def bad_start(scenario: Scenario, cell: Cell) -> ActionError:
    return IllegalActionError(
        Phrase("the Alien may not start on {cell}", "l’Alien ne peut pas partir de {cell}")(
            cell=scenario.board.name(cell)
        ),
        Phrase("it may start on {cells}", "il peut partir de {cells}")(
            cells=listed(scenario.board.names(scenario.starts), most=8)
        ),
    )


def check_route(scenario: Scenario, walk: Walk, camps: list[Cell], route: Route) -> int:
    """The steps that `route` spends, if it is a legal move from the last of `camps`."""
    name = scenario.board.name
    here, spent, index = camps[-1], 0, 0
    while index < len(route):
        cell = route[index]
        if cell not in scenario.board.neighbours[here]:
            raise IllegalActionError(
                Phrase("{cell} is not next to {here}", "{cell} n’est pas à côté de {here}")(
                    cell=name(cell), here=name(here)
                ),
                Phrase(
                    "list each cell that the move enters, in order, without the camp that it leaves",
                    "donnez dans l’ordre chaque case où entre le déplacement, sans le campement quitté",
                ),
            )
        if (cost := walk.cost(cell)) is None:
            raise IllegalActionError(
                Phrase("the Alien can't enter {cell}, {terrain}", "l’Alien ne peut pas entrer en {cell}, {terrain}")(
                    cell=name(cell), terrain=words.A_TERRAIN[scenario.landscape.terrain_at(cell)]
                ),
                Phrase("go round it", "contournez cette case"),
            )
        entered = walk.entering(cell)
        if route[index : index + len(entered)] != entered:
            values = {"cell": name(cell), "twin": name(entered[-1])}
            raise IllegalActionError(
                Phrase("the stargate on {cell} always leads to {twin}", "la porte en {cell} mène toujours en {twin}")(
                    **values
                ),
                Phrase("write `{cell} {twin}`", "écrivez `{cell} {twin}`")(**values),
            )
        here, spent, index = entered[-1], spent + cost, index + len(entered)
    if spent > walk.steps:
        raise IllegalActionError(
            Phrase(
                "this move costs {spent} steps, and the Alien has {steps}",
                "ce déplacement coûte {spent} pas, et l’Alien en a {steps}",
            )(spent=spent, steps=walk.steps),
            Phrase("stop sooner, or take cheaper ground", "arrêtez-vous plus tôt, ou prenez un terrain moins coûteux"),
        )
    if here in camps:
        raise IllegalActionError(
            Phrase(
                "the Alien has camped on {cell} before, and never camps twice on a cell",
                "l’Alien a déjà campé en {cell}, et ne campe jamais deux fois sur une case",
            )(cell=name(here)),
            Phrase("end the move on another cell", "terminez le déplacement sur une autre case"),
        )
    return spent
