"""Dark Agent behind the shared interface.

Chance deals the grid and the players launch their satellites. In a turn a player changes orbit, spots cards, then
uses cards and attacks in any order. A round ends with the UN vote. The game ends at the round limit, or with the
required objectives, and the highest score wins.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from playproof.engine.core.actions import Action, Refusal, RefusedError
from playproof.engine.core.flow import Event, Piece, Scene
from playproof.engine.dark_agent import rounds, triggers, words
from playproof.engine.dark_agent.scenario import EMPTY, EQUIPMENT, NOBODY, OWNER_NAMES, SEATS, Scenario
from playproof.engine.dark_agent.table import Table
from playproof.schemas.cells import column_name
from playproof.schemas.dark_agent.components import MOST_DICE
from playproof.schemas.dark_agent.triggers import Condition, Consequence
from playproof.schemas.language import OR, Phrase, counted, joined, listed, quoted

_FACES = frozenset(map(str, range(100)))
_TITLES = {"neutral": words.NEUTRAL, **dict(zip(SEATS, words.COLOURS, strict=True)), **words.SIDES}


class Espionage(Table):
    verbs = words.VERBS

    @classmethod
    def begin(cls, scenario: Scenario) -> Self:
        table = cls(
            scenario,
            grid=tuple(scenario.fixed.get(cell, EMPTY) for cell in range(len(scenario.zones))),
            space=tuple((NOBODY,) * scenario.neutral_satellites.count(column) for column in range(scenario.columns)),
            decks=tuple(scenario.decks.values()),
            reserves=scenario.agents,
            hands=((),) * scenario.players,
            captured=((),) * scenario.players,
            supers=(scenario.settings.super_satellites,) * scenario.players,
            votes=("",) * scenario.players,
            awards=(0,) * scenario.players,
            tracks=scenario.triggers.start,
        )
        rounds.set_up(table)
        table.settle()
        return table

    @property
    def seats(self) -> Sequence[str]:
        return SEATS[: self.scenario.players]

    @property
    def settings(self) -> Mapping[str, str]:
        return {"players": str(self.scenario.players)}

    def raises(self, index: int, event: Event) -> bool:
        return triggers.raises(self, self.scenario.own_rules[index], event)

    def passes(self, condition: Condition, event: Event) -> bool:
        return triggers.passes(self, condition, event)

    def carry_out(self, index: int, effect: Consequence, event: Event) -> None:
        triggers.carry_out(self, self.scenario.own_rules[index], effect, event)

    def cell_name(self, cell: int) -> str:
        return str(self.scenario.position(cell))

    def title(self, name: str) -> Phrase | str:
        return piece.name if (piece := self.scenario.pieces.get(name)) else _TITLES.get(name, name)

    def read(self, text: str) -> Action:
        verb, *typed = re.findall(r"[^\s,;>]+", text.lower()) or [""]
        if verb not in self.verbs:
            raise RefusedError(words.NOT_AN_ACTION(word=quoted(verb), verbs=listed(map(quoted, self.verbs), OR)))
        blanks = re.findall("{([a-z]+)", self.verbs[verb].notation) * (MOST_DICE if verb == "roll" else 1)
        example = f"{verb} {words.EXAMPLES[verb]}".strip()
        if not (1 if verb in ("use", "roll") else len(blanks)) <= len(typed) <= len(blanks):
            raise RefusedError(words.MISWRITTEN(verb=verb, example=example))
        places = self.scenario.places
        known = {"card": self.scenario.pieces, "other": ("neutral", *self.seats), "words": _FACES, "word": words.SIDES}
        filled = list(zip(blanks, typed, strict=False))
        for blank, word in filled:
            if word not in (known.get(blank) or places.get(blank, ())):
                raise RefusedError(words.WRONG_WORD(word=quoted(word), what=words.BLANKS[blank], example=example))
        cells = tuple(places[blank][word] for blank, word in filled if blank in places)
        return Action(verb, "", tuple(word for blank, word in filled if blank in known), cells)

    def hint(self, refused: Action) -> Phrase:
        legal = self.options()[:200]
        alike = list(dict.fromkeys([other for other in legal if other.verb == refused.verb] or legal))
        return words.LEGAL_HERE(lines=listed((quoted(self.line(other)) for other in alike[:6]), OR))

    def game_over(self) -> Refusal:
        return words.GAME_OVER(summary=self.summary())

    def summary(self) -> Phrase:
        head = words.TIED if self.outcome else words.GOING_ON
        return words.SUMMARY(
            head=words.WON(colour=_TITLES[self.outcome]) if self.outcome in SEATS else head,
            round=self.round,
            taken=counted(self.objectives_taken, words.OBJECTIVE),
            required=self.scenario.required,
            points=joined((joined(pair, " ") for pair in zip(words.COLOURS, self.scores, strict=False)), ", "),
        )

    def result(self, seat: str) -> float:
        if self.ended_by == "win":
            return super().result(seat)
        scores = self.scores
        return (scores[SEATS.index(seat)] == max(scores)) / scores.count(max(scores))

    def view(self, seat: str) -> Self:
        """The table without the others' votes, which are its only secret."""
        view = self.copy()
        if any(self.votes):
            view.votes = tuple(vote if voter == seat else "" for voter, vote in zip(SEATS, self.votes, strict=False))
        return view

    def resampled(self, seat: str, random: Random) -> Self:
        table, waiting = self.view(seat), [step.player for step in self.steps if isinstance(step, rounds.Vote)]
        if waiting:
            sides = enumerate(table.votes)
            table.votes = tuple(vote or ("" if at in waiting else random.choice([*words.SIDES])) for at, vote in sides)
        return table

    def scene(self) -> Scene:
        """The table as plain data. A satellite's place is its column's letter."""
        name = self.cell_name
        pieces = [Piece(self.piece_at(cell).type, card, name(cell)) for cell, card in enumerate(self.grid) if card]
        pieces += [Piece("attempt", card, name(self.grid.index(card))) for card in self.attempts]
        pieces += [Piece("aim", f"+{bonus}", name(cell)) for cell, bonus in self.aims]
        pieces += [Piece("super-satellite", SEATS[self.seat], column_name(column)) for column in self.boosted]
        for column, owners in enumerate(self.space):
            pieces += [Piece("satellite", OWNER_NAMES[owner], column_name(column)) for owner in owners]
        tracks = {"round": self.round, "objectives": self.objectives_taken, "deck": len(self.decks[EQUIPMENT])}
        tracks |= {f"counter-{key}": value for key, value in self.triggers.values(self.tracks).items()}
        tracks |= {"attack-bonus": self.attack_bonus} if self.scenario.own_rules else {}
        cards: dict[str, Sequence[str]] = {"discards": self.discards, "in-force": self.perks, "ready": self.ready}
        tokens = {"first-player": self.first_player, "double-agent": self.double_agent, "bonus": self.bonus_holder}
        for at, (seat, points) in enumerate(zip(self.seats, self.scores, strict=True)):
            tracks |= {f"{seat}-points": points, f"{seat}-super-satellites": self.supers[at]}
            cards |= {f"{seat}-agents": self.reserves[at], f"{seat}-equipment": self.hands[at]}
            cards |= {f"{seat}-captures": self.captured[at], f"{seat}-vote": self.votes[at].split()}
            cards[f"{seat}-tokens"] = [token for token, holder in tokens.items() if holder == at]
        areas = {"spotted": self.spotted, "active": self.active, "moved": self.moved}
        return Scene(pieces, tracks, cards, {area: list(map(name, cells)) for area, cells in areas.items()})
