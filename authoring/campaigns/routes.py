"""Follows every way through a campaign, to find all that each episode can start with.

Any side may win any episode. A counter that a scenario's triggers change may end on any value that they could give it,
which is perhaps more values than real games reach. So what is never found here never happens, while what is found is
certain only if it rests on no such value.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from playproof.authoring.kinds import Playable
from playproof.schemas import limits
from playproof.schemas.pack import Branch, Episode
from playproof.schemas.triggers import Counter
from playproof.validators.document import Document
from playproof.validators.house_rules import house_rules_of
from playproof.validators.triggers import possible_values


class TooManyStatesError(Exception):
    """The campaign can be in more states than the limit."""


class Start(NamedTuple):
    """What a campaign hands to one scenario: cards, and the values of the counters that the scenario has."""

    cards: tuple[str, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, eq=False)
class Stage:
    """An episode with its scenario, and the episode that each of its branches leads to. None is the campaign's end."""

    episode: Episode
    document: Document[Any]
    game: Playable
    targets: Sequence[int | None]
    # Where it leads when no branch fits.
    below: int | None


class State(NamedTuple):
    """All that a campaign remembers as an episode begins."""

    episode: int
    cards: frozenset[str]
    counters: tuple[tuple[str, int], ...]
    # The counters whose value here is one that a game might leave, and perhaps none does.
    guessed: frozenset[str] = frozenset()
    # Whether a branch on the way here tested such a value.
    took_a_guess: bool = False

    def without(self, counters: frozenset[str]) -> "State":
        """What is left if the values of those counters are not known."""
        return State(self.episode, self.cards, tuple(pair for pair in self.counters if pair[0] not in counters))


class Step(NamedTuple):
    """How a state was first reached: from which, by whose win, and by which branch if any."""

    before: State
    winner: str
    branch: int | None


@dataclass
class Routes:
    """Every state of a campaign, nearest first."""

    stages: Sequence[Stage]
    counters: Mapping[str, Counter]
    steps: dict[State, Step | None] = field(default_factory=dict)
    # The branches that some state takes, by the index of their episode and their own.
    taken: set[tuple[int, int | None]] = field(default_factory=set)
    # The states that lead to each state. Those under None lead to the end.
    _sources: dict[State | None, set[State]] = field(default_factory=dict)
    _endings: dict[tuple[int, Start], dict[str, set[int]]] = field(default_factory=dict)

    @property
    def first(self) -> State:
        return State(0, frozenset(), tuple((name, counter.start) for name, counter in self.counters.items()))

    def explore(self) -> None:
        self.steps[self.first], waiting, tried = None, deque([self.first]), 0
        while waiting:
            for step, state in self._sequels(waiting.popleft()):
                self.taken.add((step.before.episode, step.branch))
                self._sources.setdefault(state, set()).add(step.before)
                if state and state not in self.steps:
                    self.steps[state] = step
                    waiting.append(state)
                if (tried := tried + 1) > limits.CAMPAIGN_OUTCOMES:
                    raise TooManyStatesError

    def start_of(self, state: State) -> Start:
        own = self.stages[state.episode].game.counters
        return Start(tuple(sorted(state.cards)), tuple(pair for pair in state.counters if pair[0] in own))

    def starts(self, episode: int) -> dict[Start, list[State]]:
        """Each way in which an episode can start, with the states that give it."""
        found: dict[Start, list[State]] = {}
        for state in self.steps:
            if state.episode == episode:
                found.setdefault(self.start_of(state), []).append(state)
        return found

    def way_to(self, state: State) -> list[Step]:
        """One of the shortest."""
        way = []
        while step := self.steps[state]:
            way.append(step)
            state = step.before
        return way[::-1]

    def endless(self) -> list[State]:
        """The states that can surely come about, and from which nothing leads to the end."""
        ending, waiting = set[State](), list[State | None]([None])
        while waiting:
            found = self._sources.get(waiting.pop(), set()) - ending
            ending |= found
            waiting += found
        guesses = {state.guessed for state in self.steps if state not in ending}
        hopeful = {state.without(guessed) for state in ending for guessed in guesses}
        return [
            state
            for state in self.steps
            if not state.took_a_guess and state.without(state.guessed) not in hopeful and state not in ending
        ]

    def after(self, state: State, winner: str, ending: Mapping[str, int]) -> State | None:
        """Where a game leads, given the values on which it left its counters. None is the campaign's end."""
        return self._sequel(state, winner, ending, state.guessed)[1]

    def _sequels(self, state: State) -> Iterator[tuple[Step, State | None]]:
        endings = self._ending_values(state)
        guessed = state.guessed | {name for name, values in endings.items() if len(values) > 1}
        for ending in product(*map(sorted, endings.values())):
            for winner in self.stages[state.episode].game.winners:
                yield self._sequel(state, winner, dict(zip(endings, ending, strict=True)), guessed)

    def _sequel(
        self, state: State, winner: str, ending: Mapping[str, int], guessed: frozenset[str]
    ) -> tuple[Step, State | None]:
        stage, values = self.stages[state.episode], {name: ending.get(name, value) for name, value in state.counters}
        index, tested = _first_that_fits(stage.episode.after, winner, values)
        after = State(0, state.cards, tuple(values.items()), guessed, state.took_a_guess or bool(tested & guessed))
        if index is not None:
            after = self._changed(after, stage.episode.after[index])
        target = stage.below if index is None else stage.targets[index]
        return Step(state, winner, index), None if target is None else after._replace(episode=target)

    def _ending_values(self, state: State) -> dict[str, set[int]]:
        """For each of the campaign's counters that the scenario has, a set that holds any value that it can end on."""
        stage, start = self.stages[state.episode], self.start_of(state)
        if (key := (state.episode, start)) not in self._endings:
            counters = {name: each.value for name, each in stage.game.counters.items()}
            counters |= {name: counters[name].model_copy(update={"start": value}) for name, value in start.counters}
            possible = possible_values(counters, stage.game.triggers)
            carried = (card for name, card in stage.game.cards.items() if name in start.cards)
            if house_rules_of(stage.document) or any(card.is_house_rule for card in carried):
                # The players may move a counter by a rule that no proof knows.
                possible = {name: set(range(counter.max + 1)) for name, counter in counters.items()}
            self._endings[key] = {name: possible[name] for name, _ in start.counters}
        return self._endings[key]

    def _changed(self, state: State, branch: Branch) -> State:
        counters = tuple(
            (name, max(0, min(self.counters[name].max, branch.set.get(name, value) + branch.add.get(name, 0))))
            for name, value in state.counters
        )
        cards = state.cards.difference(branch.take).union(branch.give)
        return state._replace(cards=cards, counters=counters, guessed=state.guessed.difference(branch.set))


def _first_that_fits(branches: Sequence[Branch], winner: str, values: Mapping[str, int]) -> tuple[int | None, set[str]]:
    """The index of the branch that is taken, and the counters that were tested to find it."""
    tested: set[str] = set()
    for index, branch in enumerate(branches):
        if winner in (branch.winner or (winner,)):
            tested.update(str(test.counter) for test in branch.conditions)
            if all(test.at_least <= values[str(test.counter)] <= test.at_most for test in branch.conditions):
                return index, tested
    return None, tested
