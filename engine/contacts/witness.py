"""The Witness's one question: about the Alien's cell, or about the steps that it last spent."""

from collections.abc import Sequence

from pydantic import ValidationError

from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.clues import Clue
from playproof.engine.contacts.table import Step, Table
from playproof.engine.core.board import holds
from playproof.engine.core.game import IllegalActionError
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.hex_map import TERRAIN_SYMBOLS
from playproof.schemas.language import Phrase

_KEYS = ("cells", "terrain", "zone", "token")


def _where(words: Sequence[str]) -> Where:
    """`terrain forest zone b`, and after `within N of`, another such list."""
    keys: dict[str, object] = {}
    values: list[str] = []
    for index, word in enumerate(words):
        if word == "within" and words[index + 2 : index + 3] == ("of",):
            keys["near"] = {"within": words[index + 1], "of": _where(words[index + 3 :])}
            break
        if word in _KEYS:
            values = keys[word] = []
        else:
            values.append(word)
    return Where.model_validate(keys if words and words[0] in (*_KEYS, "within") else {})


def _steps_asked(action: Action) -> int | None:
    is_about_steps = len(action.names) == 2 and action.names[0] == "steps" and action.names[1].isdecimal()
    return min(99, int(action.names[1][:9])) if is_about_steps else None


class Ask(Step):
    seat = "agents"
    rule = Phrase(
        "the Witness asks one question, about where the Alien is or the steps of its last move",
        "le Témoin pose une question, sur la case de l’Alien ou les pas de son dernier déplacement",
    )

    def options(self, table: Table) -> Sequence[Action]:
        """The plainest questions. Any WHERE can be asked."""
        questions = [
            *(("zone", zone.lower()) for zone in table.landscape.zones),
            *(("terrain", terrain) for terrain in TERRAIN_SYMBOLS.values()),
            *(("steps", str(steps)) for steps in range(1, table.scenario.steps + 1)),
        ]
        return [Action("ask", names=question) for question in questions]

    def check(self, table: Table, action: Action) -> None:
        if action.verb == "ask" and _steps_asked(action) is not None:
            return
        try:
            places = [where for _, where in _where(action.names if action.verb == "ask" else ()).walk(())]
        except ValidationError:
            raise self.refusal(table, self.rule, action) from None
        scenario = table.scenario
        for where in places:
            tokens = [[pair for pair in scenario.tokens if pair[0].is_called(name)] for name in where.token]
            if any(token.secret or kind.no_questions for called in tokens for token, kind in called):
                raise IllegalActionError(
                    Phrase(
                        "the Witness may not ask about the saucer or a secret token",
                        "le Témoin ne peut rien demander sur la soucoupe ni sur un pion secret",
                    ),
                    Phrase("ask about cells, terrain or a zone", "interrogez sur des cases, un terrain ou une zone"),
                )
            zones = [zone.upper() in scenario.landscape.zones for zone in where.zone]
            if not all([*tokens, *zones, *map(scenario.board.area, where.cells)]):
                problem = Phrase("this question names what is not on the board", "ce qui est nommé n’est pas en jeu")
                raise self.refusal(table, problem, action)

    def run(self, table: Table, action: Action) -> None:
        if (steps := _steps_asked(action)) is not None:
            table.clues += (Clue("spent", table.day, 1 << steps if steps == table.steps_spent else ~(1 << steps)),)
        else:
            cells = table.scenario.select(_where(action.names), table.day)
            table.tell(cells, holds(cells, table.alien))
