"""1ers Contacts behind the shared interface.

Each day the Alien moves in secret and camps, then every Agent moves and uses a skill. The Agents win by capturing
it. If it is free after the last day it wins if its mission is met, and otherwise neither side does. A Secret File
and Mission cards may change all of that. With the Agents off the board, this is the game that verdicts are about.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playproof.engine.contacts import actions, set_up
from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.days import Dawn
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.views import View, view_of
from playproof.engine.core.board import Cell
from playproof.engine.core.game import IllegalActionError, State
from playproof.engine.core.records import Record
from playproof.schemas.contacts.secret_file import SIDES, Side
from playproof.schemas.language import COLON, Phrase

_WINNERS = {
    "alien": Phrase("the Alien wins", "l’Alien gagne"),
    "agents": Phrase("the Agents win", "les Agents gagnent"),
    "neither": Phrase("neither side wins", "personne ne gagne"),
}
_LONGEST_CHALLENGE = 20


@dataclass
class HuntState:
    scenario: Scenario
    table: Table

    @property
    def turn(self) -> str:
        return (self.table.steps[0].seat if self.table.steps else None) or "alien"

    @property
    def outcome(self) -> str | None:
        return self.table.outcome

    @property
    def camps(self) -> list[Cell]:
        return [route[-1] for route in self.table.routes]

    @property
    def mission_met_on(self) -> int | None:
        """For a game that the Alien has won."""
        if self.scenario.file.mission.ends_game:
            return self.table.day
        automaton, last = self.table.quests["alien"]
        return next((day for day, stage in enumerate(self.table.stages) if automaton.is_met(stage, last)), None)

    def legal_actions(self) -> Sequence[Action]:
        return [] if self.outcome else self.table.steps[0].options(self.table)

    def apply(self, action: Action) -> None:
        if self.outcome:
            raise IllegalActionError(
                Phrase("the game is over: ", "la partie est finie : ") + self.summary(),
                Phrase("remove this line and those after it", "retirez cette ligne et les suivantes"),
            )
        table = self.table.copy()
        table.advance(action)
        self.table = table

    def view(self, seat: str) -> View:
        return view_of(self.table, seat, self.scenario)

    def copy(self) -> "HuntState":
        return HuntState(self.scenario, self.table)

    def summary(self) -> Phrase:
        if self.outcome and self.table.ending:
            return _WINNERS[self.outcome] + COLON + self.table.ending
        going_on = Phrase("the game is not over: it is day {day}", "la partie n’est pas finie : c’est le jour {day}")
        return going_on(day=self.table.day)


@dataclass(frozen=True)
class Hunt:
    scenario: Scenario
    with_agents: bool = True
    # Challenge mode: each win of a side gives it one more Mission card in the games that follow.
    wins: Mapping[Side, int] = field(default_factory=dict)
    seats = ("alien", "agents")

    @classmethod
    def of_record(cls, scenario: Scenario, record: Record) -> "Hunt":
        counts = [str(count) for count in range(_LONGEST_CHALLENGE + 1)]
        chosen = record.chosen({"agents": ["on", "off"], **{f"{side}_wins": counts for side in SIDES}})
        return cls(scenario, chosen["agents"] == "on", {side: int(chosen[f"{side}_wins"]) for side in SIDES})

    @property
    def settings(self) -> Mapping[str, str]:
        wins = {f"{side}_wins": str(count) for side, count in self.wins.items() if count}
        return {"agents": "on" if self.with_agents else "off", **wins}

    def new_state(self) -> HuntState:
        table = set_up.lay_out(self.scenario, self.with_agents, self.wins)
        table.steps += (Dawn(),)
        table.settle()
        return HuntState(self.scenario, table)

    def notation(self, action: Action) -> str:
        return actions.notation(action, self.scenario.board)

    def parse(self, text: str, state: State[Action]) -> Action:
        return actions.parse(text, self.scenario.board)
