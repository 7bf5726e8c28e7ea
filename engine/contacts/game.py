"""The Alien's game with the Agents off the board.

It picks a start camp, then moves once a day and camps where it stops, never twice on a cell. With no legal move it
is captured. If it is free after the last day, it wins if its mission is met; otherwise neither side does.
"""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

from playproof.engine.contacts import refusals
from playproof.engine.contacts.scenario import CAMP, CROSS, Scenario
from playproof.engine.contacts.walking import Route
from playproof.engine.core.automaton import Stage
from playproof.engine.core.board import Cell, cells_in, holds, mask_of
from playproof.engine.core.game import State
from playproof.schemas.cells import parse_cell
from playproof.schemas.language import Phrase
from playproof.schemas.model import NotAValueError


class Start(NamedTuple):
    cell: Cell


class Move(NamedTuple):
    route: Route


Action = Start | Move


class HuntState:
    turn = "alien"

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        # Both by day; day 0 is the start camp alone.
        self.routes: tuple[Route, ...] = ()
        self.stages: tuple[Stage, ...] = (scenario.automaton.start,)

    @property
    def day(self) -> int:
        return len(self.routes)

    @property
    def camps(self) -> list[Cell]:
        return [route[-1] for route in self.routes]

    @property
    def outcome(self) -> str | None:
        if self.day > self.scenario.days:
            return "neither" if self.mission_met_on is None else "alien"
        return None if self._open_camps() else "agents"

    @property
    def mission_met_on(self) -> int | None:
        is_met = self.scenario.automaton.is_met
        return next((day for day, stage in enumerate(self.stages) if is_met(stage, self.stages[-1])), None)

    def _open_camps(self) -> int:
        if not self.routes:
            return self.scenario.starts
        return self.scenario.walks[self.day].reach_from(self.camps[-1]) & ~mask_of(self.camps)

    def legal_actions(self) -> Sequence[Action]:
        if self.outcome:
            return []
        if not self.routes:
            return [Start(cell) for cell in cells_in(self._open_camps())]
        walk = self.scenario.walks[self.day]
        return [Move(walk.route(self.camps[-1], cell)) for cell in cells_in(self._open_camps())]

    def apply(self, action: Action) -> None:
        if self.outcome:
            raise refusals.game_over(self.summary())
        if isinstance(action, Start) != (self.day == 0):
            raise refusals.out_of_turn(self.day)
        if isinstance(action, Start):
            if not holds(self.scenario.starts, action.cell):
                raise refusals.bad_start(self.scenario, action.cell)
            self.routes = ((action.cell,),)
            return
        refusals.check_route(self.scenario, self.scenario.walks[self.day], self.camps, action.route)
        automaton, stage = self.scenario.automaton, self.stages[-1]
        for cell in action.route:
            stage = automaton.after(stage, CROSS, self.day, cell)
        stage = automaton.after(stage, CAMP, self.day, action.route[-1])
        self.stages += (automaton.next_period(stage, self.day),)
        self.routes += (action.route,)

    def view(self, seat: str) -> object:
        return self.routes

    def copy(self) -> Self:
        return copy(self)

    def summary(self) -> Phrase:
        return {
            "alien": Phrase(
                "the Alien wins, with its mission met on day {met}", "l’Alien gagne, sa mission accomplie au jour {met}"
            ),
            "agents": Phrase(
                "the Agents win: the Alien has no legal move on day {day}",
                "les Agents gagnent : l’Alien n’a aucun déplacement possible au jour {day}",
            ),
            "neither": Phrase(
                "neither side wins: the Alien is free, but has not met its mission",
                "personne ne gagne : l’Alien est libre, mais n’a pas accompli sa mission",
            ),
            None: Phrase("the game is not over: it is day {day}", "la partie n’est pas finie : c’est le jour {day}"),
        }[self.outcome](met=self.mission_met_on, day=self.day)


@dataclass(frozen=True)
class Hunt:
    scenario: Scenario
    seats = ("alien",)

    @property
    def settings(self) -> Mapping[str, str]:
        return {"agents": "off"}

    def new_state(self) -> HuntState:
        return HuntState(self.scenario)

    def notation(self, action: Action) -> str:
        if isinstance(action, Start):
            return f"start {self.scenario.board.name(action.cell)}"
        return " ".join(["move", *map(self.scenario.board.name, action.route)])

    def parse(self, text: str, state: State[Action]) -> Action:
        verb, *words = re.split(r"[\s,;>-]+", text.strip().lower())
        cells = tuple(self._cell(word) for word in words if word)
        if verb == "start" and len(cells) == 1:
            return Start(cells[0])
        if verb == "move" and cells:
            return Move(cells)
        raise refusals.not_an_action(text)

    def _cell(self, word: str) -> Cell:
        try:
            return self.scenario.board.cell_at[parse_cell(word)]
        except (NotAValueError, KeyError):
            raise refusals.not_a_cell(word) from None
