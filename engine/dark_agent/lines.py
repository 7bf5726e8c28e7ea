"""A line of play that is being tried out, for the planner and the bots."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import captures, orbits
from playproof.engine.dark_agent.game import MatchState
from playproof.engine.dark_agent.table import Action


@dataclass
class Line:
    state: MatchState
    budget: Budget
    actions: list[Action] = field(default_factory=list)
    # The chance that every attack so far, from the start of the game, turns out as it did.
    luck: float = 1.0

    def play(self, action: Action) -> bool:
        self.budget.spend()
        if played := self.state.attempt(action):
            self.actions.append(action)
        return played

    def roll(self, wins: bool) -> None:
        """Settles the attack under way with the lowest roll, or with the highest."""
        roll = self.state.legal_actions()[0 if wins else -1]
        self.luck *= captures.chance_of(self.state.scenario, self.state.table, roll.values)
        self.play(roll)

    def branch(self) -> "Line":
        return Line(self.state.copy(), self.budget, luck=self.luck)

    def follow(self, branch: "Line") -> None:
        self.state, self.luck = branch.state, branch.luck
        self.actions += branch.actions

    def look_at(self, cells: Sequence[int], random: Random) -> None:
        """Changes orbit and spots as many of `cells` as the rules allow."""
        columns = self.state.scenario.columns
        cells = cells[: len(self.state.table.origin)]
        self._steer([cell % columns for cell in cells], random)
        for cell in cells:
            if self.state.why_not(Action("spot", (cell,))) is orbits.TOO_DEEP:
                self._look_further(cell % columns)
            self.play(Action("spot", (cell,)))

    def _look_further(self, column: int) -> None:
        """A card lasts for the whole turn, so it goes before the token."""
        scenario, table = self.state.scenario, self.state.table
        lenses = [card for card in table.hands[table.seat] if scenario.pieces[card].effect == "super-satellites"]
        self.play(Action("use", (lenses[0],)) if lenses else Action("super", (column,)))

    def _steer(self, wanted: list[int], random: Random) -> None:
        table = self.state.table
        spare, missing = list(table.unmoved), list[int]()
        for column in wanted:
            (spare.remove if column in spare else missing.append)(column)
        for start, end in zip(spare, missing, strict=False):
            ways = [Action("move", (start, end)), *(Action("swap", (start, end, other)) for other in table.space[end])]
            any(self.play(way) for way in ways)
        if orbits.must_move(self.state.scenario, table):
            self.play(random.choice(self.state.legal_actions()))
