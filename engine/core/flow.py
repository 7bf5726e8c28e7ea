"""The flow of play that every game shares: a table, and a queue of steps that says what happens next on it.

A step is either a rule, which is any function of the table, or a `Question`, which waits for a seat or for chance.
Either may put more steps at the front of the queue. Replay, play by hand and the bots' games need nothing else. Each
game's solver and bots also read its own table, but whatever they find is played through this interface.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Concatenate, Generic, NamedTuple, ParamSpec, Self, TypeVar

from playproof.engine.core.actions import Action, Choice, Refusal, RefusedError, Throws, Verb
from playproof.engine.core.board import Cell
from playproof.schemas.language import Phrase

AnyTable = TypeVar("AnyTable", bound="Table")
Values = ParamSpec("Values")

# The seat of dice and decks. Its options are equally likely, so a record replays without a seed.
CHANCE = "chance"


class Event(NamedTuple):
    """Something that has just happened, for goals and accounts of the game to listen to."""

    # One of the game's own enumeration.
    kind: str
    cell: Cell | None = None
    # Who did it or underwent it, and the card or token concerned.
    piece: str = ""
    name: str = ""
    amount: int = 0


class Piece(NamedTuple):
    """A pawn, token or card that stands on a cell."""

    sort: str
    name: str
    cell: str


class Scene(NamedTuple):
    """A table in terms that name no game, with cells by name. It is what a view becomes in JSON."""

    pieces: Sequence[Piece]
    # Numbers, such as the day; named piles and hands, with an empty name for a hidden card; and sets of cells.
    tracks: Mapping[str, int]
    cards: Mapping[str, Sequence[str]]
    areas: Mapping[str, Sequence[str]]


class Later(NamedTuple):
    """A rule and its values, waiting in the queue. Unlike a closure, it can be compared and pickled."""

    rule: Callable[..., None]
    values: tuple[object, ...]

    def __call__(self, table: "Table") -> None:
        self.rule(table, *self.values)


def later(rule: Callable[Concatenate[AnyTable, Values], None], *values: Values.args, **_: Values.kwargs) -> Later:
    return Later(rule, values)


@dataclass(frozen=True)
class Question(Generic[AnyTable]):
    """A step that waits for an action."""

    asks: ClassVar[str] = CHANCE
    # The reason for refusing an action that is not among the options.
    rule: ClassVar[Refusal]

    def seat(self, table: AnyTable) -> str:
        return self.asks

    def is_due(self, table: AnyTable) -> bool:
        """A question that is not due when its time comes is skipped."""
        return True

    def options(self, table: AnyTable) -> Sequence[Action]:
        """Whole actions, for bots and chance. Where many routes lead to one cell, this may list only one."""
        raise NotImplementedError

    def choices(self, table: AnyTable, begun: Action | None) -> Iterable[Choice]:
        """What can be picked after `begun`. Every legal action can be reached, and no beginning is a dead end."""
        options = self.options(table)
        if not isinstance(options, Throws):
            return map(Choice, options)
        shown = begun.names if begun else ()
        is_last = len(shown) + 1 == len(options.dice)
        return (Choice(Action("roll", "", (*shown, face)), is_last) for face in options.dice[len(shown)])

    def why_not(self, table: AnyTable, action: Action) -> Refusal | None:
        return None if action in self.options(table) else self.rule

    def play(self, table: AnyTable, action: Action) -> None:
        raise NotImplementedError


Step = Callable[[Any], None] | Later | Question[Any]


@dataclass(kw_only=True)
class Table:
    """A game in progress, secrets included. A field is replaced and never changed in place, so copies are shallow."""

    verbs: ClassVar[Mapping[str, Verb]]

    steps: tuple[Step, ...] = ()
    # Who or what has won. None while the game goes on.
    outcome: str | None = None
    # What the latest action made happen.
    events: tuple[Event, ...] = ()
    # Those of the latest step that triggers have yet to hear.
    unheard: tuple[Event, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def question(self) -> Question[Any] | None:
        return step if self.steps and isinstance(step := self.steps[0], Question) else None

    @property
    def turn(self) -> str:
        """The seat that acts next, or CHANCE. Once the game is over it is CHANCE, with no options."""
        return step.seat(self) if self.steps and isinstance(step := self.steps[0], Question) else CHANCE

    def options(self) -> Sequence[Action]:
        return question.options(self) if (question := self.question) else ()

    def choices(self, begun: Action | None = None) -> Iterable[Choice]:
        return question.choices(self, begun) if (question := self.question) else ()

    def why_not(self, action: Action) -> Refusal | None:
        if self.steps and isinstance(step := self.steps[0], Question):
            return step.why_not(self, action)
        return self.game_over()

    def apply(self, action: Action) -> None:
        """Plays `action` and all that follows by itself, or raises RefusedError and changes nothing."""
        if refusal := self.why_not(action):
            raise RefusedError(refusal, None if refusal.fix else self.hint(action))
        self.play(action)

    def play(self, action: Action) -> None:
        """Like `apply`, for an action that is known to be legal."""
        question = self.steps[0]
        assert isinstance(question, Question)
        self.steps, self.events = self.steps[1:], ()
        question.play(self, action)
        self.settle()

    def settle(self) -> None:
        """Runs the steps that need no one, up to the next question or the end."""
        while (self.steps or self.unheard) and not self.outcome:
            if self.unheard:
                events, self.unheard = self.unheard, ()
                self.hear(events)
                continue
            step = self.steps[0]
            if not isinstance(step, Question):
                self.steps = self.steps[1:]
                step(self)
            elif not step.is_due(self):
                self.steps = self.steps[1:]
            elif action := self.foregone(step):
                self.steps = self.steps[1:]
                step.play(self, action)
            else:
                return
        self.steps = ()

    def then(self, *steps: Step) -> None:
        """These come next, in this order, before all that was already waiting."""
        self.steps = steps + self.steps

    def happen(self, event: Event) -> None:
        """A game extends this to let its goals listen."""
        self.events += (event,)

    def hear(self, events: Sequence[Event]) -> None:
        """See `TableWithTriggers`."""

    def line(self, action: Action) -> str:
        return self.verbs[action.verb].line(action, self.cell_name)

    def said(self, action: Action) -> Phrase:
        return self.verbs[action.verb].said(action, self.cell_name, self.title)

    # The rest is for each game to give, or to override.

    @property
    def seats(self) -> Sequence[str]:
        raise NotImplementedError

    @property
    def settings(self) -> Mapping[str, str]:
        """What a record must state, besides its actions, for this same game to be set up again."""
        raise NotImplementedError

    def foregone(self, question: Question[Any]) -> Action | None:
        """The answer to a question that is settled without being asked, and so has no line in a record."""
        return None

    def cell_name(self, cell: Cell) -> str:
        raise NotImplementedError

    def title(self, name: str) -> Phrase | str:
        """The printed name of a card or a piece. Any other word comes back as it is."""
        raise NotImplementedError

    def read(self, text: str) -> Action:
        """The reverse of `line`, for text as a person types it. It raises RefusedError if that means nothing."""
        raise NotImplementedError

    def hint(self, refused: Action) -> Phrase:
        """Some legal lines to write instead."""
        raise NotImplementedError

    def game_over(self) -> Refusal:
        raise NotImplementedError

    def summary(self) -> Phrase:
        """Where the game stands, in a sentence."""
        raise NotImplementedError

    def result(self, seat: str) -> float:
        """How well a finished game went for `seat`, from 0 to 1."""
        return float(self.outcome == seat)

    def view(self, seat: str) -> Self:
        """A copy of the table without what `seat` does not know."""
        return self.copy()

    def resampled(self, seat: str, random: Random) -> Self:
        """Of the view of `seat`: a whole table, with its secrets drawn at random, that gives this same view."""
        return self.copy()

    def scene(self) -> Scene:
        raise NotImplementedError
