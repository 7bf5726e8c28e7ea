"""What the bots of both sides share: the choices of the set-up."""

from functools import lru_cache
from itertools import islice
from math import inf
from random import Random
from typing import TYPE_CHECKING, TypeVar

from playproof.engine.contacts.bots.errands import days_needed
from playproof.engine.contacts.bots.foresight import is_sure_start
from playproof.engine.contacts.bots.mission_guide import MissionGuide, guide_for
from playproof.engine.contacts.set_up import Keep, Lend, Place, Recruit
from playproof.engine.contacts.table import Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import cells_in
from playproof.engine.core.bots import Options
from playproof.schemas.contacts.effects import Effect

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Agent, Card

Item = TypeVar("Item")

_SET_UP = Recruit, Lend, Keep, Place
_TALK_ALONE = Effect(no_talking=True)
_PLACES_TRIED = 12
_STARTS_TRIED = 4


def some_of(items: list[Item], most: int, random: Random) -> list[Item]:
    """All of them, or else `most` drawn by lot."""
    return items if len(items) <= most else random.sample(items, most)


class Player:
    """It can join a game at any point, from a view alone, and `copy.copy` gives one that goes its own way."""

    # Whether it also does the slow work that seldom changes its choice.
    is_thorough = False

    def __init__(self, random: Random) -> None:
        self.random = random

    def play(self, view: Table, options: Options) -> Action:
        raise NotImplementedError

    def choose(self, view: Table, options: Options) -> Action:
        if isinstance(view.steps[0], _SET_UP):
            actions = list(options())
            self.random.shuffle(actions)
            return self._set_up(view, actions)
        return self.play(view, options)

    def candidates(self, view: Table, options: Options, most: int) -> list[Action]:
        """Its choices are drawn by lot, so it draws again."""
        return list(dict.fromkeys(self.choose(view.copy(), options) for _ in range(2 * most)))[:most]

    def _set_up(self, view: Table, actions: list[Action]) -> Action:
        step, catalogue = view.question, view.scenario.catalogue
        if isinstance(step, Recruit | Lend):
            return (min if view.turn == "alien" else max)(
                actions, key=lambda action: strength_of(catalogue.agents[action.names[0]]) * self.random.uniform(1, 2)
            )
        if isinstance(step, Keep) and not step.deck.of_missions:
            return max(actions, key=lambda action: _is_of_use(catalogue.equipment[action.names[0]]))
        if view.turn == "agents":
            return min(actions, key=lambda card: self._slowness(view, card)) if isinstance(step, Keep) else actions[0]
        if isinstance(step, Keep):
            return max(actions, key=lambda card: _ease(view, card) * self.random.uniform(1, 2))
        return next((action for action in actions[:_PLACES_TRIED] if _ease(view, action) >= 1), actions[0])

    def _slowness(self, view: Table, keep: Action) -> float:
        days = days_needed(view, (*filter(None, view.missions), *keep.names))
        return inf if days is None else days * self.random.uniform(1, 2)


def strength_of(agent: "Agent") -> float:
    """A rough rank: speed counts, and a skill that captures counts for more than one that detects."""
    skills = (*agent.skills, *agent.expertise)
    return agent.move.steps + agent.mimics / 2 + sum(2 if skill.capture else 1 for skill in skills)


def _is_of_use(card: "Card") -> bool:
    return not (card.effect and card.effect.no_talking and card.effect == _TALK_ALONE)


def _ease(view: Table, action: Action) -> float:
    """How well the Alien's mission goes with this Mission card or token, if the tokens still to come fall well.

    It is 0 if there is no hope, below 1 if no winning line is found, and grows with the days to spare.
    """
    scenario, placed, cards = view.scenario, dict(view.placement), view.missions
    if isinstance(view.question, Place):
        placed[view.question.index] = placed.get(view.question.index, 0) | 1 << action.cells[0]
    else:
        cards = (*filter(None, cards), *action.names)
        for index, (token, kind) in enumerate(scenario.tokens):
            if token.by and not kind.blocks and kind.detects is None:
                placed[index] = scenario.placing_area(index)
    return _ease_with(guide_for(scenario.placed(tuple(placed.items())), cards))


@lru_cache(maxsize=32)
def _ease_with(guide: MissionGuide) -> float:
    for cells, spare in guide.by_days_to_spare(0, guide.solo.start, guide.starts):
        for start in islice(cells_in(cells), _STARTS_TRIED):
            if is_sure_start(guide, guide.solo.start[0], start, 0):
                return 1 + spare
    return 0.1 * bool(guide.starts)
