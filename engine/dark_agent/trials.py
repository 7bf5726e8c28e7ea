"""Actions tried out on a copy of the table, for the planner and the bots."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from random import Random

from playproof.engine.core.actions import Action
from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import captures, effects, orbits, triggers, words
from playproof.engine.dark_agent.scenario import OWNER_NAMES
from playproof.engine.dark_agent.table import Cells, Table
from playproof.engine.dark_agent.turns import Defence


@dataclass
class Trial:
    """Some actions that are being tried, and the table that they lead to."""

    table: Table
    budget: Budget
    # For the cards that triggers draw and discard.
    random: Random
    actions: list[Action] = field(default_factory=list)
    # The chance that every attack so far, from the start of the game, turns out as it did.
    luck: float = 1.0
    # What the planner makes of the table as it stands, once it has looked.
    worth: float | None = None

    def play(self, action: Action) -> bool:
        """Plays `action` if it is legal, with any draws that it triggers, and says whether it was."""
        self.budget.spend()
        if is_legal := self.table.why_not(action) is None:
            self.table.play(action)
            self.actions.append(action)
            self.worth = None
            if self.table.is_reacting:
                events = self.table.events
                self.actions += triggers.settle_draws(self.table, self.random)
                self.table.events = events
        return is_legal

    def roll(self, wins: bool) -> None:
        """Settles the attack under way with the lowest roll, or with the highest."""
        defence = self.table.question
        assert isinstance(defence, Defence)
        odds = captures.odds_on(self.table, defence.cell)
        self.play(self.table.options()[0 if wins else -1])
        self.luck *= captures.chance_of(self.table.events[0].kind, odds)

    def branch(self) -> "Trial":
        return Trial(self.table.copy(), self.budget, self.random, [], self.luck)

    def follow(self, branch: "Trial") -> None:
        self.table, self.luck, self.worth = branch.table, branch.luck, branch.worth
        self.actions += branch.actions

    def look_at(self, cells: Sequence[int]) -> None:
        """At the start of a turn, changes orbit and spots as many of `cells` as the rules allow."""
        table, columns, pieces = self.table, self.table.scenario.columns, self.table.scenario.pieces
        cells = cells[: len(table.origin)]
        self._steer([cell % columns for cell in cells])
        for cell in cells:
            if orbits.why_not_spot(table, cell) is words.TOO_DEEP:
                # A card lasts for the whole turn, so it goes before the token.
                held = [card for card in table.hands[table.seat] if pieces[card].effect == "super-satellites"]
                self.play(Action("use", "", (held[0],)) if held else Action("super", "", (), (cell % columns,)))
            self.play(Action("spot", "", (), (cell,)))

    def _steer(self, wanted: list[int]) -> None:
        table = self.table
        spare, missing = list(table.unmoved), list[int]()
        for column in wanted:
            (spare.remove if column in spare else missing.append)(column)
        for ends in zip(spare, missing, strict=False):
            if not self.play(Action("move", "", (), ends)):
                any(self.play(Action("swap", "", (OWNER_NAMES[other],), ends)) for other in table.space[ends[1]])
        if orbits.must_move(table):
            self.play(self.random.choice(table.options()))


def card_plays(table: Table, pick: Callable[[list[Cells]], list[Cells]]) -> tuple[bool, Collection[Action]]:
    """Whether a special is due, and some plays to try: the double agent, and each card on the targets picked."""
    if table.outcome:
        return False, ()
    due = table.ready and (effects.unresolved(table, only_first=True) or effects.unresolved(table, only_first=False))
    plays = [Action("recruit", "", (), (at,)) for at in table.spotted if table.double_agent == table.seat and not due]
    for card in due or dict.fromkeys(table.ready + table.hands[table.seat]):
        plays += [Action("use", "", (card,), cells) for cells in pick(list(effects.targets(table, card)))]
    return bool(due), dict.fromkeys(plays)
