"""Actions as the lines of a record."""

import re

from playproof.engine.core.game import InvalidActionError
from playproof.engine.dark_agent.scenario import NOBODY, SEATS, Scenario
from playproof.engine.dark_agent.table import Action
from playproof.schemas.cells import column_name
from playproof.schemas.dark_agent.components import MOST_DICE
from playproof.schemas.language import OR, Phrase, listed, quoted

# For each verb: the sorts of its values, how many of them it needs, and an example.
_VERBS: dict[str, tuple[tuple[str, ...], int, str]] = {
    "deal": (("cell", "card"), 2, "deal B2 vest"),
    "launch": (("column",), 1, "launch C"),
    "move": (("column", "column"), 2, "move A C"),
    "swap": (("column", "column", "owner"), 3, "swap A C green"),
    "super": (("column",), 1, "super C"),
    "spot": (("cell",), 1, "spot C2"),
    "use": (("card", "cell", "cell"), 1, "use jet-pack A1 C2"),
    "recruit": (("cell",), 1, "recruit C2"),
    "attack": (("cell",), 1, "attack C2"),
    "roll": (("face",) * MOST_DICE, 1, "roll 2 1 4 4"),
    "end": ((), 0, "end"),
    "vote": (("side",), 1, "vote peace"),
}
_SORTS = {
    "cell": Phrase("a cell of this theatre", "une case de ce théâtre"),
    "column": Phrase("a column of this theatre", "une colonne de ce théâtre"),
    "card": Phrase("a card in use", "une carte en jeu"),
    "owner": Phrase("a player's colour or `neutral`", "la couleur d’un joueur ou `neutral`"),
    "face": Phrase("a number", "un nombre"),
    "side": Phrase("`peace` or `war`", "`peace` ou `war`"),
}


class Notation:
    def __init__(self, scenario: Scenario) -> None:
        self._words: dict[str, dict[int, str]] = {
            "cell": {cell: str(scenario.position(cell)) for cell in range(len(scenario.zones))},
            "column": {column: column_name(column) for column in range(scenario.columns)},
            "card": {index: piece.label for index, piece in enumerate(scenario.pieces)},
            "owner": {NOBODY: "neutral", **dict(enumerate(SEATS[: scenario.players]))},
            "face": {face: str(face) for face in range(100)},
            "side": {0: "war", 1: "peace"},
        }
        self._values = {
            sort: {word.lower(): value for value, word in words.items()} for sort, words in self._words.items()
        }

    def write(self, action: Action) -> str:
        sorts = _VERBS[action.verb][0]
        return " ".join([action.verb, *(self._words[sort][n] for sort, n in zip(sorts, action.values, strict=False))])

    def read(self, text: str) -> Action:
        verb, *words = re.findall(r"[^\s,;>]+", text.lower()) or [""]
        if verb not in _VERBS:
            raise InvalidActionError(
                Phrase("{word} is not an action of this game", "{word} n’est pas une action de ce jeu")(
                    word=quoted(verb)
                ),
                Phrase("start the line with {verbs}", "commencez la ligne par {verbs}")(
                    verbs=listed(map(quoted, _VERBS), OR)
                ),
            )
        sorts, needed, example = _VERBS[verb]
        fix = Phrase("write, for example, `{example}`", "écrivez par exemple `{example}`")
        if not needed <= len(words) <= len(sorts):
            problem = Phrase("this is not how `{verb}` is written", "ce n’est pas ainsi que s’écrit `{verb}`")
            raise InvalidActionError(problem(verb=verb), fix(example=example))
        for sort, word in zip(sorts, words, strict=False):
            if word not in self._values[sort]:
                problem = Phrase("{word} is not {what}", "{word} n’est pas {what}")
                raise InvalidActionError(problem(word=quoted(word), what=_SORTS[sort]), fix(example=example))
        return Action(verb, tuple(self._values[sort][word] for sort, word in zip(sorts, words, strict=False)))
