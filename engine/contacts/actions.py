"""Actions and their notation. docs/records.md lists them."""

import re
from typing import NamedTuple

from playproof.engine.core.board import Board, Cell
from playproof.engine.core.game import InvalidActionError
from playproof.schemas.cells import parse_cell
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import NotAValueError

# How many names follow each verb; the words after those are cells. None: all that do not look like cells.
SIDE_VERBS: dict[str, int | None] = {
    **dict.fromkeys(("recruit", "lend", "draw", "keep", "place", "deploy", "roll"), 1),
    **dict.fromkeys(("start", "move", "trace", "end"), 0),
    "play": None,
    "ask": 99,
}
# These follow an Agent's name.
AGENT_VERBS = {"becomes": 1, **dict.fromkeys(("to", "carry", "detect", "capture", "block", "pass"), 0)}


class Action(NamedTuple):
    verb: str
    agent: str = ""
    names: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


END = Action("end")


def notation(action: Action, board: Board) -> str:
    return " ".join(filter(None, (action.agent, action.verb, *action.names, *map(board.name, action.cells))))


def parse(text: str, board: Board) -> Action:
    words = [word for word in re.split(r"[\s,;>]+", text.lower()) if word]
    agent = words.pop(0) if len(words) > 1 and words[0] not in SIDE_VERBS and words[1] in AGENT_VERBS else ""
    verbs = AGENT_VERBS if agent else SIDE_VERBS
    if not words or words[0] not in verbs:
        raise InvalidActionError(
            Phrase("{text} is not an action", "{text} n’est pas une action")(text=quoted(text)),
            Phrase(
                "start with one of {verbs}, or with an Agent and one of {agent_verbs}",
                "commencez par l’un de {verbs}, ou par un Agent suivi de l’un de {agent_verbs}",
            )(verbs=", ".join(SIDE_VERBS), agent_verbs=", ".join(AGENT_VERBS)),
        )
    verb, *rest = words
    names = verbs[verb]
    if names is None:
        # A card's own name, such as b03, looks like a cell.
        names = 1 + sum(not looks_like_a_cell(word) for word in rest[1:])
    cells = tuple(cell_named(name, board) for word in rest[names:] for name in word.split("-") if name)
    return Action(verb, agent, tuple(rest[:names]), cells)


def looks_like_a_cell(word: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{1,3}\d+", word))


def cell_named(word: str, board: Board) -> Cell:
    try:
        return board.cell_at[parse_cell(word)]
    except (NotAValueError, KeyError):
        raise InvalidActionError(
            Phrase("{word} is not a cell of this map", "{word} n’est pas une case de ce plan")(
                word=quoted(word.upper())
            ),
            Phrase("write a column letter and a row number", "écrivez une lettre de colonne et un numéro de rangée"),
        ) from None
