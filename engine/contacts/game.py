"""1ers Contacts behind the shared interface. docs/records.md gives its notation.

Each day the Alien moves in secret and camps, then every Agent moves and uses a skill. The Agents win by capturing
it. If it is free after the last day it wins if its mission is met, and otherwise neither side does. A Secret File
and Mission cards may change all of that. With the Agents off the board, this is the game that verdicts are about.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from playproof.engine.contacts import days, secrets, set_up, words
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Table
from playproof.engine.core.actions import Action, Refusal, RefusedError
from playproof.engine.core.board import Cell, cells_in
from playproof.engine.core.flow import Piece, Question, Scene
from playproof.engine.core.records import Record
from playproof.schemas.cells import parse_cell
from playproof.schemas.contacts.secret_file import SIDES, Side
from playproof.schemas.language import COLON, NOTHING, OR, Phrase, listed, quoted
from playproof.schemas.model import NotAValueError

_LONGEST_CHALLENGE = 20
# The detection track stops here. Goals use the real count.
_MARKER_SPACES = 3


class Hunt(Table):
    verbs = words.VERBS

    @classmethod
    def begin(cls, scenario: Scenario, with_agents: bool = True, wins: Mapping[Side, int] | None = None) -> Self:
        table = cls(scenario, with_agents, wins or {}, steps=(set_up.lay_out, days.dawn))
        table.settle()
        return table

    @classmethod
    def of_record(cls, scenario: Scenario, record: Record) -> Self:
        counts = [str(count) for count in range(_LONGEST_CHALLENGE + 1)]
        chosen = record.chosen({"agents": ["on", "off"], **{f"{side}_wins": counts for side in SIDES}})
        return cls.begin(scenario, chosen["agents"] == "on", {side: int(chosen[f"{side}_wins"]) for side in SIDES})

    @property
    def seats(self) -> Sequence[str]:
        return "alien", "agents"

    @property
    def settings(self) -> Mapping[str, str]:
        wins = {f"{side}_wins": str(count) for side, count in self.wins.items() if count}
        return {"agents": "on" if self.with_agents else "off", **wins}

    @property
    def mission_met_on(self) -> int | None:
        """For a game that the Alien has won."""
        if self.scenario.file.mission.ends_game:
            return self.day
        automaton, last = self.goals["alien"]
        return next((day for day, stage in enumerate((*self.stages, last)) if automaton.is_met(stage, last)), None)

    def foregone(self, question: Question[Any]) -> Action | None:
        if not self.promised or question.seat(self) != "agents":
            return None
        action, self.promised = self.promised[0], self.promised[1:]
        # A trigger may have made the rest of the promise impossible.
        if question.why_not(self, action):
            self.promised = ()
            return None
        return action

    def cell_name(self, cell: Cell) -> str:
        return self.scenario.board.name(cell)

    def title(self, name: str) -> Phrase | str:
        pieces = self.scenario.catalogue
        piles = pieces.agents, pieces.equipment, pieces.mission_cards, pieces.tokens
        return next((title.phrase for pile in piles if name in pile and (title := pile[name].name)), name)

    def read(self, text: str) -> Action:
        typed = [word for word in re.split(r"[\s,;>]+", text.lower()) if word]
        is_an_agents = len(typed) > 1 and typed[0] not in words.SIDE_VERBS and typed[1] in words.AGENT_VERBS
        agent = typed.pop(0) if is_an_agents else ""
        if not typed or not (agent or typed[0] in words.SIDE_VERBS):
            verbs, agent_verbs = ", ".join(words.SIDE_VERBS), ", ".join(words.AGENT_VERBS)
            raise RefusedError(words.NOT_AN_ACTION(text=quoted(text), verbs=verbs, agent_verbs=agent_verbs))
        verb, *rest = typed
        names = len(rest) if verb == "ask" else int(bool(re.search("{(card|other|word)}", self.verbs[verb].notation)))
        if verb == "play":
            # A card's own name, such as b03, looks like a cell.
            names += sum(not looks_like_a_cell(word) for word in rest[1:])
        cells = tuple(self._cell_named(name) for word in rest[names:] for name in word.split("-") if name)
        return Action(verb, agent, tuple(rest[:names]), cells)

    def _cell_named(self, word: str) -> Cell:
        try:
            return self.scenario.board.cell_at[parse_cell(word)]
        except (NotAValueError, KeyError):
            raise RefusedError(words.NOT_A_CELL(word=quoted(word.upper()))) from None

    def hint(self, refused: Action) -> Phrase:
        options = self.options()
        alike = [other for other in options if refused.piece and other.piece == refused.piece] or list(options)
        alike.sort(key=lambda one: (one.piece != refused.piece, one.verb != refused.verb, one.names != refused.names))
        return words.COULD_WRITE(lines=listed((quoted(self.line(option)) for option in alike[:3]), OR))

    def game_over(self) -> Refusal:
        return words.GAME_OVER(how=self.summary())

    def summary(self) -> Phrase:
        if not (self.outcome and self.ending):
            return words.GOING_ON(day=self.day)
        is_spoilt = self.outcome == "neither" and self.ending != "mission-missed"
        how = words.ENDINGS[self.ending](day=self.day) + (words.WITHOUT_THEIR_GOAL if is_spoilt else NOTHING)
        return words.WINNERS[self.outcome] + COLON + how

    def view(self, seat: str) -> Self:
        return secrets.hidden_from(self, seat)

    def resampled(self, seat: str, random: Random) -> Self:
        return secrets.guessed_by(self, seat, random)

    def scene(self) -> Scene:
        scenario, name = self.scenario, self.cell_name
        placed = dict(self.placement)
        stands = [("camp", str(day), cell) for day, cell in enumerate(self.camps)]
        stands += [("alien", "alien", cell) for cell in self.camps[-1:]]
        stands += [("agent", pawn.name, pawn.cell) for pawn in self.team if pawn.cell is not None]
        stands += [("barrier", pawn.name, pawn.barrier) for pawn in self.team if pawn.barrier is not None]
        for index, (token, kind) in enumerate(scenario.tokens):
            is_unknown = token.by and not placed.get(index)
            on, off = (0, 0) if is_unknown else scenario.token_sides(index, self.day)
            stands += [("token", token.label, cell) for cell in cells_in(on & ~(self.carried * kind.carried))]
            stands += [("token-off", token.label, cell) for cell in cells_in(off)]
        counters = scenario.triggers.values(self.changes.tracks)
        return Scene(
            [Piece(sort, which, name(cell)) for sort, which, cell in stands],
            {"day": self.day, "detections": self.detections, "marker": min(_MARKER_SPACES, self.detections)}
            | {f"counter-{name}": value for name, value in counters.items() if value != secrets.UNKNOWN},
            {"alien": self.hands["alien"], "agents": self.hands["agents"], "missions": self.missions}
            | {"drawn": self.drawn, "played": self.played},
            {"possible": scenario.board.names(secrets.possible_cells(self))},
        )


def looks_like_a_cell(word: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{1,3}\d+", word))
