"""burncycle behind the shared interface. An action is one line of a record."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass

from playproof.engine.burncycle import refusals, words
from playproof.engine.burncycle.rules import setup
from playproof.engine.burncycle.rules.asking import TEAM, Flow, Question, Rolls
from playproof.engine.burncycle.rules.corporation import corporation_turn
from playproof.engine.burncycle.rules.table import GameOverError, Table
from playproof.engine.burncycle.rules.turn import player_turn
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.core.game import IllegalActionError, State
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.language import Phrase

# A record's format says whether the stock pieces that it names are those of the errata.
RECORD_FORMAT, FORMAT_BEFORE_ERRATA = "2", "1"
_OVER = Question(TEAM, "over", ())


@dataclass(frozen=True)
class View:
    """The team sees the whole table, and what it is being asked."""

    table: Table
    question: Question


def _next_stretch(table: Table) -> Flow[None]:
    """Set-up, one player's turn or the corporation's. Between two of these the table is the whole state."""
    if not table.round:
        yield from setup.set_up(table)
    elif table.turns == table.scenario.players:
        yield from corporation_turn(table)
    else:
        yield from player_turn(table)
        if setup.floor_is_finished(table):
            yield from setup.finish_floor(table)


class Play:
    """A game in progress. A rule in mid-flow can't be copied, so a copy replays the stretch that it is in."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._begin_stretch()
        self._send(None)

    def _begin_stretch(self) -> None:
        self._checkpoint, self._played = self.table.clone(), list[str]()
        self._flow = _next_stretch(self.table)

    def _send(self, line: str | None) -> None:
        while True:
            try:
                self.question = next(self._flow) if line is None else self._flow.send(line)
                return
            except StopIteration:
                self._begin_stretch()
                line = None
            except GameOverError:
                self.question = _OVER
                return

    @property
    def turn(self) -> str:
        return self.question.seat

    @property
    def outcome(self) -> str | None:
        return self.table.outcome

    def legal_actions(self) -> Sequence[str]:
        return self.question.options

    def apply(self, action: str) -> None:
        if action in self.question.options:
            self._played.append(action)
            self._send(action)
            return
        steps = single_steps(action)
        if len(steps) == 1:
            raise IllegalActionError(*refusals.why_not(self.table, self.question, action))
        checkpoint, played = self._checkpoint, list(self._played)
        try:
            for step in steps:
                self.apply(step)
        except IllegalActionError:
            self._rewind(checkpoint, played)
            raise

    def _rewind(self, checkpoint: Table, played: list[str]) -> None:
        self.table = checkpoint.clone()
        self._begin_stretch()
        self._send(None)
        for action in played:
            self.apply(action)

    def view(self, seat: str) -> View:
        return View(self.table.clone(), self.question)

    def copy(self) -> "Play":
        twin = copy(self)
        twin._rewind(self._checkpoint, self._played)
        return twin

    def summary(self) -> Phrase:
        return words.standing(self.table, self.question)


def single_steps(action: str) -> list[str]:
    """`step bolt E5 F5` stands for two steps."""
    verb, *rest = action.split(" ")
    return [f"step {rest[0]} {cell}" for cell in rest[1:]] if verb == "step" and len(rest) > 2 else [action]


class Infiltration:
    seats = (TEAM,)

    def __init__(self, scenario: Scenario, record_format: str = RECORD_FORMAT) -> None:
        self.scenario = scenario
        self._format = record_format

    @property
    def settings(self) -> Mapping[str, str]:
        return {"format": self._format, "players": str(self.scenario.players), "difficulty": self.scenario.difficulty}

    def new_state(self) -> Play:
        return Play(setup.new_table(self.scenario))

    def notation(self, action: str) -> str:
        return action

    def parse(self, text: str, state: State[str]) -> str:
        """In any letter case, with commas or spaces, and with the short forms that `_completed` fills in."""
        assert isinstance(state, Play)
        if text in state.question.options:
            return text
        typed = re.sub(r"[,;]", " ", text.lower()).split()
        refusals.check_verb(typed[0] if typed else text)
        return _completed(typed, state)


def _completed(typed: list[str], state: Play) -> str:
    verb, *rest = typed
    options, floor = state.question.options, state.table.floor
    if isinstance(options, Rolls):
        if len(rest) == len(options.dice):
            pairs = zip(rest, options.dice, strict=True)
            rest = [f"{face}r" if face not in faces and f"{face}r" in faces else face for face, faces in pairs]
    elif verb == "dice":
        rest += ["0"] * (3 - len(rest))
    elif verb == "step":
        rest[1:] = [cell.upper() for cell in rest[1:]]
    elif verb == "unlock":
        for door in floor.doors:
            if rest in ([floor.names[at].lower(), SIDES[floor.facing(at, to)]] for at, to in (door, door[::-1])):
                rest = floor.door_name(door).lower().split()
    line = " ".join([verb, *rest])
    return line if isinstance(options, Rolls) else next((one for one in options if one.lower() == line), line)
