"""One game at the screen: its moves, who plays each seat, and who is looking."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from playproof.authoring.playing.picking import Menu, Pick
from playproof.authoring.playing.tabletop import Move, Tabletop
from playproof.authoring.usage import OptionError
from playproof.engine.core import records
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Strength
from playproof.engine.core.flow import CHANCE, Table
from playproof.schemas import limits
from playproof.schemas.language import Phrase

Player = Literal["person"] | Strength
# What of chance is entered by a person.
ByHand = Literal["nothing", "dice", "everything"]
Help = Literal["undo", "hints", "secrets", "opened"]


@dataclass
class Sitting:
    tabletop: Tabletop[Any]
    start: Table
    players: dict[str, Player]
    seed: int
    by_hand: ByHand = "nothing"
    # Those past `at` are kept until another move takes their place.
    moves: list[Move[Any]] = field(default_factory=list)
    at: int = 0
    # The seat of the person who is looking. None while the screen is being handed over.
    screen: str | None = None
    shows_secrets: bool = False
    helps: set[Help] = field(default_factory=set)
    picks: list[Pick] = field(default_factory=list)

    @property
    def table(self) -> Table:
        table: Table = self.moves[self.at - 1].after if self.at else self.start
        return table

    @property
    def actions(self) -> list[Action]:
        return [move.action for move in self.moves[: self.at]]

    @property
    def people(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player == "person"]

    @property
    def sees_all(self) -> bool:
        return self.shows_secrets or bool(self.table.outcome) or not self.people

    @property
    def is_covered(self) -> bool:
        return self.screen is None and not self.sees_all

    @property
    def view(self) -> Table:
        return self.table if self.sees_all else self.table.view(str(self.screen))

    def _is_by_hand(self, table: Table) -> bool:
        if table.turn != CHANCE:
            return self.players[table.turn] == "person"
        return self.by_hand == "everything" or (self.by_hand == "dice" and table.options()[0].verb == "roll")

    @property
    def waits_for(self) -> Literal["no one", "click", "hand-over", "bot", "go-ahead"]:
        table = self.table
        if table.outcome:
            return "no one"
        if self._is_by_hand(table):
            return "click" if self.sees_all or (self.screen and table.turn in (self.screen, CHANCE)) else "hand-over"
        return "go-ahead" if self.at < len(self.moves) or table.turn == CHANCE else "bot"

    @property
    def menu(self) -> Menu:
        return Menu(self.tabletop, self.table, self.view, self.picks[-1] if self.picks else Pick())

    def follow(self, step: Pick | Action) -> None:
        if isinstance(step, Pick):
            self.picks.append(step)
        else:
            self.play_on(step)

    def play_on(self, action: Action | None = None) -> None:
        """Drops the moves that were taken back, plays `action`, and then chance for as long as it needs no one."""
        if self.at >= limits.MOVES_ON_THE_PAGE:
            raise OptionError(
                Phrase("a game on the page has at most {n} moves", "une partie compte ici {n} coups au plus")(
                    n=limits.MOVES_ON_THE_PAGE
                )
            )
        if self.at < len(self.moves):
            self.helps.add("undo")
            del self.moves[self.at :]
        if action:
            self._play(action)
        while not self.table.outcome and self.table.turn == CHANCE and not self._is_by_hand(self.table):
            # The same seed and the same moves give the same dice, so taking a move back is no second roll.
            self._play(Random(f"{self.seed} {CHANCE} {self.at}").choice(self.table.options()))
        self.go_to(self.at)

    def _play(self, action: Action) -> None:
        (after := self.table.copy()).apply(action)
        self.moves.append(Move(self.table, action, after))
        self.at += 1

    def go_to(self, at: int) -> None:
        self.at, self.picks = at, []
        table, people = self.table, self.people
        if len(people) == 1 or not self.tabletop.has_secrets(table):
            self.screen = table.turn if table.turn in people else self.screen or next(iter(people), None)

    @property
    def last_by_hand(self) -> int | None:
        """The latest move that a person made, which is the one to undo."""
        return next((at for at in reversed(range(self.at)) if self._is_by_hand(self.moves[at].before)), None)

    def sit_down(self) -> None:
        self.screen = self.table.turn if self.table.turn in self.people else self.people[0]

    def record(self) -> str:
        return records.write(self.start, self.actions)
