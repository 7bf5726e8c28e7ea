"""A game that is played by hand, one choice at a time. This is what `playproof.authoring.play` returns."""

from copy import copy
from typing import Any

from playproof.engine.core import records
from playproof.engine.core.actions import Action, Choice, RefusedError
from playproof.engine.core.flow import Table
from playproof.schemas.language import SEMICOLON, Language, say

# It ends the text of a choice that only begins an action.
_UNFINISHED = " ..."


class Match:
    def __init__(self, table: Table, language: Language = "en") -> None:
        self._table, self._language = table, language
        self._begun: Action | None = None
        self._lines: list[str] = []

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._table.seats)

    @property
    def turn(self) -> str:
        return self._table.turn

    @property
    def outcome(self) -> str | None:
        return self._table.outcome

    def _choices(self) -> dict[str, Choice]:
        line = self._table.line
        return {line(one.action) + _UNFINISHED * (not one.is_whole): one for one in self._table.choices(self._begun)}

    def choices(self) -> list[str]:
        """Whole lines of a record, and the beginnings of long ones, which end in three dots."""
        return list(self._choices())

    def choose(self, text: str) -> None:
        """Takes a listed choice or any whole line. What the rules refuse raises ValueError, and changes nothing."""
        if text.endswith(_UNFINISHED) and (choice := self._choices().get(text)):
            self._begun = choice.action
            return
        table, lines = self._table.copy(), list(self._lines)
        try:
            for action in records.actions_of(table, text.partition("#")[0].strip()):
                before = table.copy()
                table.apply(action)
                records.add_line(lines, before, action)
        except RefusedError as refused:
            raise ValueError(say(refused.problem + SEMICOLON + refused.fix, self._language)) from None
        self._table, self._lines, self._begun = table, lines, None

    def view(self, seat: str) -> dict[str, Any]:
        """All that `seat` knows of the table, as plain data."""
        if seat not in self.seats:
            raise ValueError(f"seat must be one of {self.seats}")
        pieces, tracks, cards, areas = self._table.view(seat).scene()
        return {
            "seat": seat,
            "turn": self.turn,
            "outcome": self.outcome,
            "pieces": [piece._asdict() for piece in pieces],
            "tracks": dict(tracks),
            "cards": {name: list(pile) for name, pile in cards.items()},
            "areas": {name: list(cells) for name, cells in areas.items()},
        }

    def copy(self) -> "Match":
        return copy(self)

    def record(self) -> str:
        """The game so far, as text that `replay` takes."""
        return records.text_of(self._table, self._lines)
