"""Turns the engine's choices into lit cells and buttons, and a few clicks into one action."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from playproof.authoring.playing.tabletop import Tabletop
from playproof.engine.core.actions import Action, Choice
from playproof.engine.core.flow import Table
from playproof.schemas.language import NOTHING, OR, Phrase, joined

# A longer list of buttons is folded into groups, except for the groups that are this small.
_MOST_BUTTONS, _FEW = 16, 2


class Pick(NamedTuple):
    """How far a player has got with an action."""

    # As the engine knows it, for an action that it takes a step at a time.
    begun: Action | None = None
    # The verb, the piece and the first names that have been chosen.
    group: Action | None = None
    spots: tuple[str, ...] = ()


class Offer(NamedTuple):
    """A button or a lit cell, and what it leads to."""

    words: Phrase
    leads_to: Pick | Action
    covers: Sequence[str] = ()
    card: str = ""
    cost: int | None = None


class _Candidate(NamedTuple):
    choice: Choice
    # The spots that have yet to be clicked.
    left: tuple[str, ...]

    @property
    def action(self) -> Action:
        return self.choice.action


def _grouped(candidates: Iterable[_Candidate], key: Callable[[Action], Hashable]) -> dict[Any, list[_Candidate]]:
    groups: dict[Any, list[_Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(key(candidate.action), []).append(candidate)
    return groups


@dataclass
class Menu:
    """What the player whose turn it is can click, after `pick`."""

    tabletop: Tabletop[Any]
    table: Table
    view: Table
    pick: Pick

    @cached_property
    def _candidates(self) -> list[_Candidate]:
        begun, group, clicked = self.pick
        done, found = len(self.tabletop.spots(self.view, begun)) if begun else 0, []
        for choice in dict.fromkeys(self.table.choices(begun)):
            action = choice.action
            if not group or (action[:2] == group[:2] and action.names[: len(group.names)] == group.names):
                found.append(_Candidate(choice, tuple(self.tabletop.spots(self.view, action)[done:])))
        for spot in clicked:
            found = [self._after(one, spot) for one in found if spot in self._next_spots(one)]
        return found

    def _next_spots(self, candidate: _Candidate) -> tuple[str, ...]:
        return candidate.left if candidate.action.verb in self.tabletop.unordered else candidate.left[:1]

    @staticmethod
    def _after(candidate: _Candidate, spot: str) -> _Candidate:
        at = candidate.left.index(spot)
        return candidate._replace(left=candidate.left[:at] + candidate.left[at + 1 :])

    def _cards(self, action: Action) -> list[str]:
        return self.table.verbs[action.verb].touched(action, "card")

    @cached_property
    def _by_actor(self) -> dict[tuple[str, str | None], list[_Candidate]]:
        """The candidates that take a cell. One that plays a card waits until that card is chosen."""
        is_narrowed = any(self.pick) or len({one.action[:3] for one in self._candidates}) == 1
        on_cells = (one for one in self._candidates if one.left and (is_narrowed or not self._cards(one.action)))
        return _grouped(on_cells, lambda action: self.tabletop.actor(self.view, action))

    @cached_property
    def _on_the_board(self) -> list[_Candidate]:
        return next(iter(self._by_actor.values()), [])

    @property
    def actor_spot(self) -> str | None:
        """Where the pawn stands whose cells are lit."""
        if self.pick.begun:
            return self.tabletop.actor(self.view, self.pick.begun)[1]
        return next((spot for _, spot in self._by_actor), None)

    @property
    def trail(self) -> list[str]:
        """The spots that have been clicked so far."""
        begun = self.tabletop.spots(self.view, self.pick.begun) if self.pick.begun else ()
        return [*begun, *self.pick.spots]

    @cached_property
    def lit(self) -> dict[str, Offer]:
        reached: dict[str, list[_Candidate]] = {}
        for candidate in self._on_the_board:
            for spot in self._next_spots(candidate):
                reached.setdefault(spot, []).append(self._after(candidate, spot))
        offers = {spot: self._click(spot, candidates) for spot, candidates in reached.items()}
        # A second click on the end of a route stops there.
        if self.trail and len(ended := [one for one in self._candidates if not one.left]) == 1:
            offers.setdefault(self.trail[-1], self._offer(ended[0].choice))
        return offers

    def _click(self, spot: str, candidates: list[_Candidate]) -> Offer:
        first = candidates[0]
        if all(one.action == first.action for one in candidates):
            choice = Choice(first.action, all(one.choice.is_whole for one in candidates))
            if not (first.left and choice.is_whole):
                return self._offer(choice)
        sorts = _grouped(candidates, lambda action: action._replace(cells=()))
        words = joined((self.tabletop.words(self.view, action) for action in list(sorts)[:3]), OR)
        # The pawn stays the same, though another could take this cell too.
        group = self.pick.group or (next(iter(sorts)) if len(sorts) == 1 else None)
        return Offer(words + "…", Pick(self.pick.begun, group, (*self.pick.spots, spot)))

    def _offer(self, choice: Choice) -> Offer:
        tabletop, view, action = self.tabletop, self.view, choice.action
        leads_to = action if choice.is_whole else Pick(action)
        covers, card = tabletop.covered(view, action), tabletop.card(view, action)
        return Offer(tabletop.words(view, action), leads_to, covers, card, tabletop.cost(view, action))

    @cached_property
    def pawns(self) -> dict[str, Offer]:
        """The other pawns that could act, by where they stand."""
        if self.trail:
            return {}
        everyone = (replace(self, pick=Pick()) if self.pick.group else self)._by_actor
        others = {spot: own[0].action for (_, spot), own in everyone.items() if spot and spot != self.actor_spot}
        return {spot: self._group(action._replace(cells=())) for spot, action in others.items()}

    def _group(self, group: Action) -> Offer:
        words = self.tabletop.words(self.view, group) + "…"
        return Offer(words, self.pick._replace(group=group), card=self.tabletop.card(self.view, group))

    @cached_property
    def buttons(self) -> list[Offer]:
        return list(self._buttons(self._candidates, len(self.pick.group.names) if self.pick.group else 0))

    def _buttons(self, candidates: list[_Candidate], depth: int) -> Iterator[Offer]:
        def key(action: Action) -> Action:
            # Cards are told apart at once, and so are actions that take cells.
            names = (
                len(action.names) if action.cells and depth else max(depth, bool(action.cells or self._cards(action)))
            )
            return Action(action.verb, action.piece, action.names[:names])

        groups, is_short = _grouped(candidates, key), sum(not one.left for one in candidates) <= _MOST_BUTTONS
        if len(groups) == 1 and any(len(one.action.names) > depth for one in candidates):
            yield from self._buttons(candidates, depth + 1)
            return
        for group, members in groups.items():
            on_cells = [one for one in members if one.left]
            if not on_cells and (is_short or len(members) <= _FEW or len(groups) == 1):
                yield from (self._offer(one.choice) for one in members)
            elif not on_cells:
                yield self._group(group)
            else:
                yield from (self._offer(one.choice) for one in members if not one.left)
                if len(on_cells) <= _FEW and not self.pick.begun and all(one.choice.is_whole for one in on_cells):
                    yield from (self._offer(one.choice) for one in on_cells)
                elif len(groups) > 1 and not self.pick.begun:
                    yield self._group(group)

    def why_not(self, spot: str) -> Phrase:
        """What the rules say of a click on a spot that is not lit."""
        tabletop, cell = self.tabletop, self.tabletop.cell_at(self.view, spot)
        for candidate in self._on_the_board if cell is not None else ():
            action, at = candidate.action, len(candidate.action.cells) - len(candidate.left)
            tried = action._replace(cells=(*action.cells[:at], cell or 0, *action.cells[at + 1 :]))
            if at >= 0 and spot in tabletop.spots(self.view, tried):
                return tabletop.refusal(self.table, tried)
        return NOTHING
